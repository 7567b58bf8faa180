"""The rules, as functions of a state. `game.py` puts them behind the shared interface."""
