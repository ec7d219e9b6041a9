"""A Session: one evening of play, before, during and after."""
