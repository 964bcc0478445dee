"""A game in play, whatever its mode: the play screen, the HUD, the pause menu, and starting or resuming a game."""
