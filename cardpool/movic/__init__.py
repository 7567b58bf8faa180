"""The 2026 Japanese Card Game."""
