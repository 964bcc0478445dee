"""The data that a game is made of. It can all be copied and saved. `world.py` holds the rest together."""
