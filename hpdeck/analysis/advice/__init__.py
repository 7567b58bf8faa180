"""What to keep and what to change."""
