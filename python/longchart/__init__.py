"""Longchart: long patient records to LLM inputs, summaries and scores in SQL."""
