"""Every kind of capsule: the traits that it lends a paddle, and what catching it does at once."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial
from math import radians

from arkanoid.game.state.bodies import FLATTEST, MOST_BALLS, STEEPEST
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BrickBroken, ExtraLife
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.kind import Table
from arkanoid.game.state.paddle import CapsuleKind, Paddle
from arkanoid.game.state.traits import Traits
from arkanoid.game.state.world import World
from arkanoid.game.systems.effects import allowed, catch, let_fall, on
from arkanoid.game.systems.paddles import new_ball, release
from arkanoid.motion import clamp

ARCADE_POINTS = 1000
SLOW_PACE = 0.5  # that a Slow capsule takes off
LOWEST_PACE = -0.3
SPLIT = radians(20)
WIDTH_STEPS = (-2, 6)  # the limits of Narrow and Widen
BONUS_SECONDS = 7.0


class Group(Enum):
    ARCADE = auto()
    BALL = auto()
    PACE = auto()
    PULL = auto()


def _slow(world: World, paddle: Paddle) -> None:
    world.pace = max(world.pace - SLOW_PACE, LOWEST_PACE)
    world.ceiling_touched = True  # or the ceiling would undo it at once


def _open_exit(world: World, paddle: Paddle) -> None:
    world.exit_open = True


def _disrupt(world: World, paddle: Paddle) -> None:
    ball = min(world.balls, key=lambda ball: ball.y)
    release(world, ball)
    for turn in (-SPLIT, SPLIT)[: max(MOST_BALLS - len(world.balls), 0)]:
        twin = replace(ball, owner=paddle.index)
        # Where a turn would pass the limit, go twice as far the other way, so that the three always part.
        twin.head(ball.dx, ball.dy, turn if STEEPEST <= ball.angle + turn <= FLATTEST else -2 * turn)
        world.balls.append(twin)


def _add_life(world: World, paddle: Paddle) -> None:
    world.events.append(ExtraLife(paddle.x, PADDLE_TOP, owner=paddle.index))


def _shower(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    if broken.cell not in world.drops.prizes:
        let_fall(world, POINTS_1000, broken.x, broken.y)


def _resize(world: World, paddle: Paddle, steps: int) -> None:
    paddle.width_steps = int(clamp(paddle.width_steps + steps, *WIDTH_STEPS))


def _add_ball(world: World, paddle: Paddle) -> None:
    if len(world.balls) < MOST_BALLS:
        release(world, new_ball(world, paddle))


def _surprise(world: World, paddle: Paddle) -> None:
    kinds = [kind for kind in CAPSULES.values() if kind is not SURPRISE and (kind is LIFE or not kind.odds)]
    catch(world, paddle, world.chance(Purpose.EFFECTS).pick([kind for kind in kinds if allowed(world, kind)]))


def _joker(world: World, paddle: Paddle) -> None:
    falling, world.capsules = world.capsules, []
    for capsule in falling:
        if not capsule.kind.bad and capsule.kind is not SURPRISE:
            catch(world, paddle, capsule.kind)
            catch(world, paddle, capsule.kind)


def _purge(world: World, paddle: Paddle) -> None:
    paddle.effects = {kind: left for kind, left in paddle.effects.items() if left is None}


def _add_time(world: World, paddle: Paddle) -> None:
    paddle.effects = {kind: None if left is None else left + BONUS_SECONDS for kind, left in paddle.effects.items()}


_arcade = partial(CapsuleKind, group=Group.ARCADE, points=ARCADE_POINTS)

LASER = _arcade("laser", "L", odds=2, seconds=None, traits=Traits(armed=True))
ENLARGE = _arcade("enlarge", "E", odds=2, seconds=None, traits=Traits(width=1.5))
CATCH = _arcade("catch", "C", odds=2, seconds=None, traits=Traits(sticky=True))
SLOW = _arcade("slow", "S", odds=2, on_catch=_slow)
BREAK = _arcade("break", "B", odds=1, on_catch=_open_exit)
DISRUPT = _arcade("disrupt", "D", odds=2, on_catch=_disrupt)
LIFE = CapsuleKind("life", "P", odds=1, points=ARCADE_POINTS, on_catch=_add_life)
POINTS_200 = CapsuleKind("points200", "0", points=200)
POINTS_500 = CapsuleKind("points500", "1", points=500)
POINTS_1000 = CapsuleKind("points1000", "2", points=1000)
POINTS_2000 = CapsuleKind("points2000", "3", points=2000)
POINTS_5000 = CapsuleKind("points5000", "4", points=5000)
POINTS_10000 = CapsuleKind("points10000", "5", points=10000)
SHOWER = CapsuleKind("shower", "$", seconds=20, traits=Traits(hooks=on(BrickBroken, _shower)))
WIDEN = CapsuleKind("widen", "+", on_catch=partial(_resize, steps=1))
NARROW = CapsuleKind("narrow", "-", bad=True, on_catch=partial(_resize, steps=-1))
STICKY = CapsuleKind("sticky", "K", seconds=20, traits=Traits(sticky=True))
ENERGY = CapsuleKind("energy", "N", seconds=5, group=Group.BALL, traits=Traits(ploughs=True))
EXTRA_BALL = CapsuleKind("ball", "O", on_catch=_add_ball)
FLOOR = CapsuleKind("floor", "_", seconds=10, traits=Traits(floor=True))
FREEZE = CapsuleKind("freeze", "F", bad=True, seconds=1, stacks=False, traits=Traits(frozen=True))
GUN = CapsuleKind("gun", "G", seconds=5, traits=Traits(armed=True))
SURPRISE = CapsuleKind("random", "?", on_catch=_surprise)
FAST = CapsuleKind("fast", ">", bad=True, seconds=20, group=Group.PACE, traits=Traits(pace=1.0))
CRAWL = CapsuleKind("crawl", "<", seconds=20, group=Group.PACE, traits=Traits(pace=LOWEST_PACE))
JOKER = CapsuleKind("joker", "J", on_catch=_joker)
DARKNESS = CapsuleKind("darkness", "Z", bad=True, seconds=20, traits=Traits(dark=True))
CHAOS = CapsuleKind("chaos", "X", bad=True, seconds=10, traits=Traits(scatters=True))
GHOST = CapsuleKind("ghost", "~", bad=True, seconds=20, traits=Traits(ghostly=True))
PURGE = CapsuleKind("purge", "!", bad=True, on_catch=_purge)
TIME = CapsuleKind("time", "T", on_catch=_add_time)
BLAST = CapsuleKind("blast", "*", seconds=10, group=Group.BALL, traits=Traits(blasts=True))
MAGNET = CapsuleKind("magnet", "M", seconds=20, group=Group.PULL, traits=Traits(pulls_good=True))
JINX = CapsuleKind("jinx", "Q", bad=True, seconds=20, group=Group.PULL, traits=Traits(pulls_bad=True))
WEAK = CapsuleKind("weak", "W", bad=True, seconds=10, group=Group.BALL, traits=Traits(dud_chance=0.4))

CAPSULES: Table[CapsuleKind] = Table(CapsuleKind, globals())
