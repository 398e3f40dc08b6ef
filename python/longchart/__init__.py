"""Longchart: long patient records to LLM inputs, summaries and scores in SQL. See docs/python.md."""

from longchart.errors import LongchartError
from longchart.warehouse import Warehouse

__all__ = ["LongchartError", "Warehouse"]
