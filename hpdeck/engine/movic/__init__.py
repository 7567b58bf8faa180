"""The engine of the 2026 Japanese Card Game."""
