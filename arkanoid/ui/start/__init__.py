"""How the game starts: the launch, the loading screen and the title."""
