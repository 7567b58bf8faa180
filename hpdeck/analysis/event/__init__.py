"""An organiser's deck check: submissions in, one verdict per player out."""
