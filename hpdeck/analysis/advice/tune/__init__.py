"""The search for a better list: what may change, cheap screening, and a confirmation on fresh games."""
