"""The usual prices of upgrades. Each function is a value for `Upgrade.costs`, and is given the upgrade's `price`."""

from arkanoid.game.state.traits import BoardTraits, BodyTraits, Traits


def faster_balls(percent: int) -> Traits:
    return Traits(board=BoardTraits(ball_speed=1 + percent / 100))


def narrower_paddle(percent: int) -> Traits:
    return Traits(body=BodyTraits(width=1 - percent / 100))
