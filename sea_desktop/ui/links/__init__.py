"""Mentions in the window: writing them, following them, and where a document appears."""
