"""The words that card definitions are written in. docs/wizards-abilities.md explains them."""
