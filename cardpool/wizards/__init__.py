"""The 2001 Trading Card Game and its Revival."""
