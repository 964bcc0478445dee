"""What upgrades commonly cost, given the percentage."""

from arkanoid.game.state.traits import BoardTraits, BodyTraits, Traits


def faster(percent: int) -> Traits:
    return Traits(board=BoardTraits(ball_speed=1 + percent / 100))


def narrower(percent: int) -> Traits:
    return Traits(body=BodyTraits(width=1 - percent / 100))
