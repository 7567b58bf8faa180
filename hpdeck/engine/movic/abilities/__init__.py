"""The vocabulary that cards are defined in. Every node runs, describes itself and adds to a profile."""
