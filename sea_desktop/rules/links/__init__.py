"""Who knows whom: mentions, appearances, renaming, and what the players have met."""
