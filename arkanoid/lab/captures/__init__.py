"""This package measures and replays real frames, from the captures of other tools and from our own frame log."""
