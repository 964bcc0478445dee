"""These modules do all that the editor can do to levels and packs. They know nothing of the screen.

Levels never change: each edit is a function that returns a new level.
"""
