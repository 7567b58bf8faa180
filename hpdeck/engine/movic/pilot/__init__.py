"""A player that plays sensibly, judging cards by their profiles alone."""
