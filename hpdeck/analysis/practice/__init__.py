"""One game, played a choice at a time by a person or a program."""
