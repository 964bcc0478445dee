"""The rules that a run can add to a round: those of its tier, the risks of its roads, and those of its endless rounds.

Each number here is a knob for the game's balance. A greater one makes its rule harsher, unless it says otherwise.
"""

from math import radians

from arkanoid.game.kinds import charms
from arkanoid.game.state.events import PaddleHit, Struck
from arkanoid.game.state.kind import Table
from arkanoid.game.state.levels.level import Rule
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import BallTraits, BoardTraits, BodyTraits, RuleTraits, SpringTraits, Traits
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.spring import charge_spring
from arkanoid.game.systems.wear import wear_paddles
from arkanoid.motion import lerp

MOST_SPEED = 1000.0  # px/s
LATE_SECONDS = 60  # A greater number is kinder.
LATE_WEAR = 0.015  # a share of the paddle's width
STRIKE_PACE = 0.15  # the share of the way to top speed that a strike adds
BOUNCE_DRAIN = 0.08  # a share of a full spring
SWAY = radians(70)  # per second
BOUNCE_WEAR = 0.025
NARROW_PERCENT = 25
FAST_PERCENT = 15
PAIR_NARROWING = 0.25
PAIR_HASTE = 0.2
ENDLESS_NARROWING = 0.04
RUN_DOWN_SECONDS = 8  # A greater number is kinder.


def _wear_when_late(world: World, paddle: Paddle, hit: PaddleHit) -> None:
    if world.timing.real_seconds > LATE_SECONDS:
        wear_paddles(world, LATE_WEAR)


def _speed_up(world: World, paddle: Paddle, struck: Struck) -> None:
    world.life.pace = lerp(world.life.pace, 1.0, STRIKE_PACE)


def _drain_spring(world: World, paddle: Paddle, hit: PaddleHit) -> None:
    charge_spring(world, paddle, -BOUNCE_DRAIN)


def _wear(world: World, paddle: Paddle, hit: PaddleHit) -> None:
    wear_paddles(world, BOUNCE_WEAR)


# The rules of the tiers.
BASICS = Rule("basics", traits=Traits(rules=RuleTraits(dents_per_life=1, most_speed=MOST_SPEED)))
NO_SPARES = Rule("no_spares", traits=Traits(rules=RuleTraits(banned_charms=(charms.SPARE,))))
LATE = Rule("late", traits=Traits(hooks=on(PaddleHit, _wear_when_late)))
NO_DENTS = Rule("no_dents", traits=Traits(rules=RuleTraits(dents_per_life=-1)))
HASTY_STRIKES = Rule("hasty_strikes", traits=Traits(hooks=on(Struck, _speed_up)))
LEAKY_SPRING = Rule("leaky_spring", traits=Traits(hooks=on(PaddleHit, _drain_spring)))
SWAYING = Rule("swaying", traits=Traits(rules=RuleTraits(sway=SWAY)))
WEARING = Rule("wearing", traits=Traits(hooks=on(PaddleHit, _wear)))

# The rule for a pair, whose second paddle would otherwise save nearly every ball that the first one misses.
PAIR = Rule(
    "pair", traits=Traits(body=BodyTraits(width=1 - PAIR_NARROWING), board=BoardTraits(ball_speed=1 + PAIR_HASTE))
)

# The risks of roads.
NARROW = Rule("narrow", traits=Traits(body=BodyTraits(width=1 - NARROW_PERCENT / 100)))
FAST = Rule("fast", traits=Traits(board=BoardTraits(ball_speed=1 + FAST_PERCENT / 100)))
NO_REWIND = Rule("no_rewind", traits=Traits(spring=SpringTraits(never_full=True)))
WILD = Rule("wild", traits=Traits(balls=BallTraits(scatters=True)))
RISKS = (NARROW, FAST, NO_REWIND, WILD)

# The rules of the endless rounds. Each such round has `NARROWER` once more than the one before.
RUNS_DOWN = Rule("runs_down", traits=Traits(rules=RuleTraits(run_down_seconds=RUN_DOWN_SECONDS)))
NARROWER = Rule("narrower", traits=Traits(body=BodyTraits(width=1 - ENDLESS_NARROWING)))

RULES = Table(Rule, globals())
