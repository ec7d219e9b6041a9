"""Sea Desktop: an offline character builder for 7th Sea."""

__version__ = "1.0.0"
