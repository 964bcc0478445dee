"""Real frames: captures from other tools and our own frame log, measured and replayed."""
