"""Decks: reading, writing, editing and comparing them."""
