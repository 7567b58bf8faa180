"""The Wizards game: its rules, the vocabulary that cards are written in, and its pilot."""
