"""How a game in progress looks. Drawing reads the world and never changes it."""
