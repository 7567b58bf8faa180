"""Result objects as text, JSON and HTML."""
