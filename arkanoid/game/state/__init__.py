"""What a game is made of, as data that can be copied and saved."""
