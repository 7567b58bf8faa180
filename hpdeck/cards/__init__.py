"""Cards, printings, the pool, name matching and importers."""
