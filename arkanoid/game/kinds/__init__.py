"""The tables of the game's content. Each kind of thing is a row, and its special behaviour stands beside it."""
