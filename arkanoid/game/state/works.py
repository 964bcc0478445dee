"""What a round's upgrades have under way."""

from dataclasses import dataclass, field

from arkanoid.game.state.paddle import Upgrade

BOSS = -1  # in place of a cell


@dataclass(slots=True)
class Works:
    counts: dict[Upgrade, float] = field(default_factory=dict)  # towards each one's next act; all paddles share them
    blows: list[tuple[float, int, int, int]] = field(default_factory=list)  # a heap of (world time, cell, owner, hits)
    strain: int = 0  # of the boss, from blows that have yet to add up to a wound
