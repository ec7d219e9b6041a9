"""The page of a Session."""
