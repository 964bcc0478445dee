"""This package synthesises every sound in assets/sounds.

Run `python -m assets.source.sound` from the project's root.
"""
