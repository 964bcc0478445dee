"""Counting what each upgrade earns, in `world.upgrades.earned`.

Whatever an upgrade sets going, be it a ball, a shot, a timer or a lent charm, carries the upgrade's key as its `cause`.
The upgrade earns the points and the bricks that this thing brings, and the balls that it saves.
"""

from arkanoid.game.state.events import BrickBroken, Event, NetHit, PaddleHit, ScoreEvent, UpgradeActed
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.status import Earned
from arkanoid.game.state.world import World

ONE_SAVE = Earned(saves=1)
ONE_TIME = Earned(times=1)


def earn(world: World, cause: str, more: Earned) -> None:
    """Add to what the upgrade with the key `cause` has earned. An empty cause earns nothing."""
    if cause:
        earned = world.upgrades.earned
        earned[cause] = earned[cause] + more if cause in earned else more


def credit_events(world: World, cause: str, first: int) -> None:
    """Credit an upgrade with the points and the bricks of this step's events, from the index `first` on."""
    for event in world.events[first:]:
        if isinstance(event, ScoreEvent):
            earn(world, cause, Earned(points=event.points, bricks=int(isinstance(event, BrickBroken))))


def count_earnings(world: World, event: Event) -> None:
    """Count an upgrade's act, or a ball that was saved by a net, an echo or a width that an upgrade gave."""
    if isinstance(event, UpgradeActed):
        earn(world, event.upgrade.key, ONE_TIME)
    elif isinstance(event, NetHit):
        charms = (charm for paddle in world.paddles for charm in paddle.active_charms.items())
        earn(world, next((active.cause for kind, active in charms if kind.traits.board.net), ""), ONE_SAVE)
    elif isinstance(event, PaddleHit) and event.owner is not None:
        earn(world, _saver_of_bounce(world, world.paddles[event.owner], event.x), ONE_SAVE)


def _saver_of_bounce(world: World, paddle: Paddle, x: float) -> str:
    """Return the key of the upgrade without which a paddle would have missed a ball at x, if there is one."""
    needed_width = 2 * (abs(x - paddle.x) - world.ball_radius)
    if needed_width > paddle.width:
        return next((active.cause for kind, active in paddle.active_charms.items() if kind.traits.body.echoes), "")
    widths = {active.cause: kind.traits.body.width for kind, active in paddle.active_charms.items()}
    for upgrade in paddle.upgrades:
        if upgrade.scaled:
            widths[upgrade.key] = upgrade.scaled(paddle.amount(upgrade)).body.width
    if stance := world.upgrades.stances.get(paddle.index):
        widths |= stance.widths
    return next((cause for cause, factor in widths.items() if cause and paddle.width / factor < needed_width), "")
