"""Ways to play. A mode is a subclass of `Match`, and is named here so that a saved game can find it."""

from arkanoid.game.modes.ranked import Campaign, Turns
from arkanoid.game.modes.run import Daily, Run
from arkanoid.game.modes.tower import Climb
from arkanoid.game.modes.unranked import Attract, Exhibition, Practice, Solo, Trial

__all__ = ["Attract", "Campaign", "Climb", "Daily", "Exhibition", "Practice", "Run", "Solo", "Trial", "Turns"]
