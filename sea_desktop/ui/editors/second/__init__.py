"""Editors for the second edition."""
