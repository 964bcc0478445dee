"""Saved games: what one holds (`saved_game`), whether it is safe to play (`checks`), and their files (`folder`)."""
