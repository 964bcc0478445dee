"""The size of the playing field. Lengths are in pixels of a 1280x720 window. x runs right, and y runs down."""

WIDTH = 936.0
HEIGHT = 696.0
PADDLE_TOP = 648.0
PADDLE_HEIGHT = 20.0
PADDLE_SPEED = 1100.0  # px/s with keys or a stick, which is faster than any ball moves sideways
GRID_DEPTH = 552.0  # bricks stay above this line, which leaves room to play
BEAT_SECONDS = 0.5  # the beat of the music, which clockwork, bosses and some upgrades follow

LEAST_CELL_HEIGHT = 12.0
MOST_CELL_HEIGHT = 24.0

Point = tuple[float, float]


def cell_size(columns: int, rows: int) -> tuple[float, float]:
    """Return the width and the height of a cell, in a grid that is as wide as the field.

    A cell is half as high as it is wide, unless that would be hard to see, look clumsy, or make the grid too deep.
    """
    width = WIDTH / columns
    height = min(max(width / 2, LEAST_CELL_HEIGHT), MOST_CELL_HEIGHT)
    return width, min(height, GRID_DEPTH / max(rows, 1))
