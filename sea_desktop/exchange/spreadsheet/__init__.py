"""Catalog entries from spreadsheets: a source gives grids, a layout says what each column is, and rows amend a pack."""

from sea_desktop.exchange.spreadsheet.sources import is_spreadsheet

__all__ = ["is_spreadsheet"]
