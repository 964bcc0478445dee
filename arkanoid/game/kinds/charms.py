"""Every kind of charm: the traits that it gives a paddle for a while, and what catching it does at once."""

from dataclasses import replace
from math import radians

from arkanoid.game.state.bodies import FLATTEST, MOST_BALLS, STEEPEST
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.effects import CharmKind
from arkanoid.game.state.events import BrickBroken, ExtraLife
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.kind import Table
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import BallTraits, BoardTraits, BodyTraits, CharmTraits, SpringTraits, Traits
from arkanoid.game.state.world import World
from arkanoid.game.systems.charms import catch, is_allowed, let_fall
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.paddles import release
from arkanoid.game.systems.spring import charge_spring

SPLIT_ANGLE = radians(20)  # between a ball and each of its twins
HOURGLASS_SECONDS = 8.0
WINDFALL_CHANCE = 0.3  # that a brick drops a coin


def _split_ball(world: World, paddle: Paddle) -> None:
    """Split the highest ball into three, as far as the limit on balls allows."""
    ball = min(world.balls, key=lambda ball: ball.y)
    release(world, ball)
    for turn in (-SPLIT_ANGLE, SPLIT_ANGLE):
        if len(world.balls) >= MOST_BALLS:
            break
        twin = replace(ball, owner=paddle.index, aimed_by=None)
        # If a turn would pass the limit on angles, go twice as far the other way, so that the three always part.
        twin.head(ball.dx, ball.dy, turn if STEEPEST <= ball.angle + turn <= FLATTEST else -2 * turn)
        world.balls.append(twin)


def _add_life(world: World, paddle: Paddle) -> None:
    """Report an extra life. The match keeps the count of lives, and adds it there."""
    world.events.append(ExtraLife(paddle.x, PADDLE_TOP, owner=paddle.index))


def _drop_coin(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    """By chance, let a coin fall from a destroyed brick."""
    if world.chance(Purpose.EFFECTS).happens(WINDFALL_CHANCE):
        let_fall(world, COIN, broken.x, broken.y)


def _catch_random_charm(world: World, paddle: Paddle) -> None:
    """Give the paddle any other charm that the difficulty allows."""
    kinds = [kind for kind in CHARMS.values() if kind is not RIDDLE and is_allowed(world, kind)]
    catch(world, paddle, world.chance(Purpose.EFFECTS).pick(kinds))


def _catch_good_charms(world: World, paddle: Paddle) -> None:
    """Give the paddle every good charm that is falling."""
    good = [charm.kind for charm in world.charms if not charm.kind.bad]
    world.charms = [charm for charm in world.charms if charm.kind.bad]
    for kind in good:
        catch(world, paddle, kind)


def _prolong_good_charms(world: World, paddle: Paddle) -> None:
    for kind, active in paddle.active_charms.items():
        if not kind.bad:
            active.seconds += HOURGLASS_SECONDS


def _fill_spring(world: World, paddle: Paddle) -> None:
    charge_spring(world, paddle, 1.0)


def _end_all_charms(world: World, paddle: Paddle) -> None:
    paddle.active_charms = {}


# The good charms.
REACH = CharmKind("reach", "+", seconds=20, stacks=3, traits=Traits(body=BodyTraits(width=1.3)))
RESIN = CharmKind("resin", "S", seconds=12, traits=Traits(body=BodyTraits(sticky=True)))
RIVETS = CharmKind("rivets", "R", seconds=8, stacks=3, traits=Traits(body=BodyTraits(guns=1)))
PEARLS = CharmKind("pearls", "O", on_catch=_split_ball)
LULL = CharmKind("lull", "<", seconds=10, stacks=2, traits=Traits(board=BoardTraits(ball_speed=0.8)))
EMBER = CharmKind("ember", "E", seconds=5, traits=Traits(balls=BallTraits(ploughs=True)))
POWDER = CharmKind("powder", "*", seconds=8, traits=Traits(balls=BallTraits(blasts=True)))
NET = CharmKind("net", "_", seconds=10, traits=Traits(board=BoardTraits(net=True)))
LODESTONE = CharmKind("lodestone", "L", seconds=20, traits=Traits(charms=CharmTraits(pulls_good=True)))
SPARE = CharmKind("spare", "^", on_catch=_add_life)
COIN = CharmKind("coin", "C", points=200)
WINDFALL = CharmKind("windfall", "$", seconds=8, traits=Traits(hooks=on(BrickBroken, _drop_coin)))
GATHER = CharmKind("gather", "G", on_catch=_catch_good_charms)
HOURGLASS = CharmKind("hourglass", "H", on_catch=_prolong_good_charms)
RIDDLE = CharmKind("riddle", "?", on_catch=_catch_random_charm)
ECHO = CharmKind("echo", "=", seconds=15, traits=Traits(body=BodyTraits(echoes=True)))
ENCORE = CharmKind("encore", "2", seconds=12, traits=Traits(balls=BallTraits(encores=True)))
KEY = CharmKind("key", "K", on_catch=_fill_spring)
STANDSTILL = CharmKind("standstill", "|", seconds=6, traits=Traits(board=BoardTraits(still=True)))
FORESIGHT = CharmKind("foresight", "F", seconds=15, traits=Traits(board=BoardTraits(shows_path=True)))
TOLL = CharmKind("toll", "T", seconds=10, traits=Traits(balls=BallTraits(tolls=True)))

# The bad charms.
PINCH = CharmKind("pinch", "-", bad=True, seconds=12, stacks=2, traits=Traits(body=BodyTraits(width=1 / 1.3)))
HASTE = CharmKind("haste", ">", bad=True, seconds=10, traits=Traits(board=BoardTraits(ball_speed=1.25)))
RUST = CharmKind("rust", "U", bad=True, seconds=1, adds_time=False, traits=Traits(body=BodyTraits(frozen=True)))
SNUFF = CharmKind("snuff", "Z", bad=True, seconds=8, traits=Traits(board=BoardTraits(dark=True)))
WOBBLE = CharmKind("wobble", "W", bad=True, seconds=8, traits=Traits(balls=BallTraits(scatters=True)))
FADE = CharmKind("fade", "~", bad=True, seconds=10, traits=Traits(body=BodyTraits(ghostly=True)))
JINX = CharmKind("jinx", "J", bad=True, seconds=15, traits=Traits(charms=CharmTraits(pulls_bad=True)))
DULL = CharmKind("dull", "D", bad=True, seconds=8, traits=Traits(balls=BallTraits(dud_chance=0.4)))
UNWIND = CharmKind("unwind", "!", bad=True, on_catch=_end_all_charms)
SLACK = CharmKind("slack", "V", bad=True, seconds=4, traits=Traits(spring=SpringTraits(drains=True)))

CHARMS: Table[CharmKind] = Table(CharmKind, globals())
