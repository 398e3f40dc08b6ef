"""Loads downloaded data sets into the warehouse's raw tables, and reads small files of records."""

from longchart.load.loader import SOURCES, LoadedFile, load
from longchart.load.records import read_records

__all__ = ["SOURCES", "LoadedFile", "load", "read_records"]
