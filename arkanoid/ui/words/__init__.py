"""What the player reads about each thing in the rules, and which language it is in."""
