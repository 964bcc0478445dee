"""The complications: effects that a run gives a paddle for good. Each way to win has a file of rows."""

from collections.abc import Sequence

from arkanoid.game.kinds.upgrades import blasts, casework, chains, clockwork, luck, many_balls, shots, strikes
from arkanoid.game.state.kind import Table
from arkanoid.game.state.paddle import Upgrade

_WAYS = (chains, many_balls, blasts, strikes, shots, luck, clockwork, casework)

UPGRADES = Table(Upgrade, {name: value for way in _WAYS for name, value in vars(way).items()})


def unlocked(unlocks: int) -> list[Upgrade]:
    return [upgrade for upgrade in UPGRADES.values() if upgrade.unlock <= unlocks]


def can_take(upgrade: Upgrade, held: Sequence[Upgrade]) -> bool:
    """Whether it would add anything to this build."""
    fed = upgrade.needs is None or any(upgrade.needs in other.makes for other in held)
    return fed and held.count(upgrade) < upgrade.most_times
