"""Runs of test games: seating the decks, playing them on any executor, and the figures that come out."""
