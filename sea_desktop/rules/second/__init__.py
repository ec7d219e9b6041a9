"""The second edition (2016)."""
