"""How balls and moving bricks move, and what happens when they meet."""
