"""Cards. They are drawn from a stat block alone, so every kind has them."""
