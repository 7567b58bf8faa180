"""Two-player engines for both games, and what they share."""
