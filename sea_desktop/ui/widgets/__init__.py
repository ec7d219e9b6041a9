"""Widgets, item models and delegates that every editor shares."""
