"""The modes, which are the ways to play. Each is a subclass of `Match`, with a row in `ui/mode_table.py`."""

from arkanoid.game.modes.campaign import Campaign, Climb, Turns
from arkanoid.game.modes.practice import Attract, Exhibition, Practice, Solo, Trial
from arkanoid.game.modes.run import Daily, Run

__all__ = ["Attract", "Campaign", "Climb", "Daily", "Exhibition", "Practice", "Run", "Solo", "Trial", "Turns"]
