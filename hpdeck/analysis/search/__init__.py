"""The search language: tokens, a parser, the fields that it knows, and the cards that a query finds."""
