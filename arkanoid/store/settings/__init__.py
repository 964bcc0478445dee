"""The player's settings and key bindings, and the file that holds them."""
