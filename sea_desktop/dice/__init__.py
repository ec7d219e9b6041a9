"""Dice and chances. Nothing here knows of characters."""
