"""This package draws the small things that move about the field, and the marks that show where a ball will go."""
