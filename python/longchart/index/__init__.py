"""Splits inputs into passages, embeds each distinct one into LanceDB, and retrieves within one input."""

from longchart.index.passages import split_passages
from longchart.index.retriever import Hit, Retriever, Search

__all__ = ["Hit", "Retriever", "Search", "split_passages"]
