"""Turning public card data into our facts. The same code builds the bundled pool and takes in a user's newer data."""
