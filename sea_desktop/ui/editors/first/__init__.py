"""Editors for the first edition."""
