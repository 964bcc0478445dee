"""Feats, which are the goals of runs. Each unlocks a character or an upgrade."""

from arkanoid.game.state.effects import Upgrade

LOCKED_UPGRADES: tuple[Upgrade, ...] = ()
