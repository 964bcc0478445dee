"""What upgrades commonly cost, given the percentage."""

from arkanoid.game.state.traits import Traits


def faster(percent: int) -> Traits:
    return Traits(speed=1 + percent / 100)


def narrower(percent: int) -> Traits:
    return Traits(width=1 - percent / 100)
