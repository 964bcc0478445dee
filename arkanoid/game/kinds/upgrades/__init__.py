"""Every upgrade. Each family has a file of rows, and each row stands below the hooks that carry out its rule."""

from collections.abc import Sequence

from arkanoid.game.kinds.upgrades import blasts, casework, chains, clockwork, luck, many_balls, shots, strikes
from arkanoid.game.state.effects import Upgrade
from arkanoid.game.state.kind import Table

# Offers are drawn from the rows in this order, so a change of order changes every run.
_FAMILY_FILES = (chains, many_balls, blasts, strikes, shots, luck, clockwork, casework)

UPGRADES = Table(Upgrade, {name: value for file in _FAMILY_FILES for name, value in vars(file).items()})


def unlocked(unlocks: int) -> list[Upgrade]:
    """Return the upgrades that a player can be offered after so many unlocks."""
    return [upgrade for upgrade in UPGRADES.values() if upgrade.unlock <= unlocks]


def can_take(upgrade: Upgrade, held: Sequence[Upgrade]) -> bool:
    """Return whether an upgrade would add anything to those that a player holds."""
    has_what_it_needs = upgrade.needs is None or any(upgrade.needs in other.makes for other in held)
    return has_what_it_needs and held.count(upgrade) < upgrade.most_times
