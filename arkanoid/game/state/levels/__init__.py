"""A level, from the form that its file gives (`level`, `parts`) to its bricks in play (`grid`, `clockwork`, `rigs`).

`layout` turns the one into the other.
"""
