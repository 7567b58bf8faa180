"""The rules of play, as functions of the state."""
