"""Validate, search, convert and goldfish decks for both Harry Potter card games."""

__version__ = "1.0.0"
