"""Pilots are computer players. They play the title's demo and `arkanoid simulate`, and they measure the game's balance.

`autopilot` steers a paddle, `button` works its button, and `partners` shares the balls out between two pilots. `skills`
says how well they play. `simulate` and `runs` let them play with no window.
"""
