"""Dated formats and the rules that a deck is checked against."""
