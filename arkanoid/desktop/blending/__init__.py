"""Draws an unchanged game's sprites and cameras between their last two states, for `run(window, smooth=True)`."""
