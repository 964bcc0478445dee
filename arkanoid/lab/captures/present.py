"""Every format of capture is read into the same record of a frame."""

from math import isnan, nan
from typing import NamedTuple


class Present(NamedTuple):
    """A present is one frame that the game handed to the display. Times are in seconds, and NaN where unknown."""

    interval: float  # since the last frame was presented
    elapsed: float  # since the file's last row, which is longer ago where the file leaves frames out
    work: float  # from the end of the last present to the start of this one
    presenting: float
    latency: float = nan  # from the start of present to the screen; NaN if the frame was dropped
    gap: float = nan  # since the last frame that was shown
    step: float = nan  # of game time, likewise
    resting: bool = False  # the game says that it is paused, or that it shows a menu which stands still
    generated: bool = False  # the driver was adding frames of its own between the game's

    @property
    def dropped(self) -> bool:
        return isnan(self.latency)
