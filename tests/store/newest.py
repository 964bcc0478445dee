"""Reads a saved game back."""


def newest_game(store):
    """Return a fresh copy of the match that was saved last, or None."""
    return next((entry.saved.load() for entry in store.saved_games()), None)
