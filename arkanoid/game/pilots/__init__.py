"""Pilots are computer players. They play the title's demo and `arkanoid simulate`, and they measure the game's balance.

`autopilot` steers a paddle, `button` works its button, and `partners` shares the balls out between two pilots. `person`
is a model of someone with a mouse. `skills` says how well each plays. `simulate` and `runs` let them play with no
window.
"""
