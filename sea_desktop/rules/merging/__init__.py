"""Comparing and merging two versions of a document, of any kind."""
