"""This package draws pictures and text in two dimensions, cheaply enough for a software renderer.

Screens draw on the `Canvas` of `canvas.py`. Only `theme.py` knows anything of the game.
"""
