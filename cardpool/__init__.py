"""The cards of both games: per set, facts in JSON beside abilities in Python."""
