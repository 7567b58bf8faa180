"""One rule for every kind of file: each card, count and zone word is in the deck, or in a problem that points at it.

The readers decide what a list means. This pass trusts none of their decisions: it takes the whole input as words,
crosses off what the deck holds, and reports what is left.
"""
