"""The playing field. A unit is a pixel of a 1280x720 window; x runs right and y runs down from the ceiling."""

WIDTH = 936.0
HEIGHT = 696.0
PADDLE_TOP = 648.0
PADDLE_HEIGHT = 20.0
PADDLE_SPEED = 1100.0  # px/s, under keys or a stick: faster than any ball moves sideways
GRID_DEPTH = 552.0  # bricks stay above this line, which leaves room to play
BEAT_SECONDS = 0.5  # of the music, and of all that keeps time with it


def cell_size(columns: int, rows: int) -> tuple[float, float]:
    """A grid spans the field. Cells are twice as wide as high, within what reads well and what fits."""
    width = WIDTH / columns
    return width, min(max(width / 2, 12.0), 24.0, GRID_DEPTH / max(rows, 1))
