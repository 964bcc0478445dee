"""This package draws a round of play. Drawing reads the world and never changes it.

Start at `board.py`, which calls everything else in the order of drawing. Two arguments recur throughout:

- `alpha` says when the frame is, from 0 at the start of the world's last step to 1 at its end.
- `time` is the seconds for which animations have run. It slows down when the world does.
"""
