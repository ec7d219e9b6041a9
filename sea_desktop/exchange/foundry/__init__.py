"""Actors and items of the `svnsea2e` system for Foundry VTT, in and out."""
