"""The first edition (1999)."""
