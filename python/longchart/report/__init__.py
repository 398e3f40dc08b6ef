"""One offline HTML page of findings, tables and figures. It holds no record text, so it can be shared."""

from longchart.report.page import report

__all__ = ["report"]
