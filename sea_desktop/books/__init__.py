"""Finding entries in a rulebook that the user owns. Nothing here is specific to one book."""
