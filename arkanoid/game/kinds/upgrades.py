"""Effects that a mode can give a paddle for the rest of a match. Today's modes give none."""

from arkanoid.game.state.kind import Table
from arkanoid.game.state.paddle import Upgrade

UPGRADES = Table(Upgrade, globals())
