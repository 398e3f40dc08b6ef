"""Failures that the user can act on."""


class LongchartError(Exception):
    """Says what went wrong, where, and what to do next. Never holds record text."""


class WarehouseBusyError(LongchartError):
    """Another process holds the warehouse file."""
