"""The rules that a run can add to a round: those of its tier, the risks of its roads, and those of its endless rounds.

Each number here is a knob for the game's balance. A greater one makes its rule harsher, unless it says otherwise.
"""

from math import radians

from arkanoid.game.kinds import charms
from arkanoid.game.state.events import CharmCaught, Event, PaddleHit, Struck, WallHit
from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.kind import Table
from arkanoid.game.state.levels.level import Rule
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import BallTraits, BoardTraits, BodyTraits, RuleTraits, SpringTraits, Traits
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.wear import wear_paddles

DENTS_PER_LIFE = 2  # A greater number is kinder.
# Wear is a share of the paddle's width.
LATE_SECONDS = 60
LATE_WEAR = 0.015
STRIKE_WEAR = 0.006
BOUNCE_WEAR = 0.005
SPEED_PER_MULTIPLE = 0.02
WALL_TURN = radians(9)
CHARM_TIME_LOST = 0.5
NARROW_PERCENT = 20
FAST_PERCENT = 12
ENDLESS_NARROWING = 0.04
RUN_DOWN_SECONDS = 8  # A greater number is kinder.


def _wear_when_late(world: World, paddle: Paddle, hit: PaddleHit) -> None:
    if world.timing.real_seconds > LATE_SECONDS:
        wear_paddles(world, LATE_WEAR)


def _wears(trigger: type[Event], share: float) -> Traits:
    """Return traits that wear the paddles by this share at each event of one type."""
    return Traits(hooks=on(trigger, lambda world, paddle, event: wear_paddles(world, share)))


def _flatten_at_side_wall(world: World, paddle: Paddle, hit: WallHit) -> None:
    """Turn the ball that has just left a side wall, so that it flies flatter."""
    is_side = min(hit.x, WIDTH - hit.x) < hit.y
    flying = [ball for ball in world.balls if not ball.held and not ball.strike_power]
    if is_side and flying:
        ball = min(flying, key=lambda ball: abs(ball.x - hit.x) + abs(ball.y - hit.y))
        ball.head(ball.dx, ball.dy, WALL_TURN)


def _shorten_good_charm(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    if not caught.kind.bad and (active := paddle.active_charms.get(caught.kind)):
        active.seconds -= CHARM_TIME_LOST * min(caught.kind.seconds, active.seconds)


# The rules of the tiers.
DENTS = Rule("dents", traits=Traits(rules=RuleTraits(dents_per_life=DENTS_PER_LIFE)))
LATE = Rule("late", traits=Traits(hooks=on(PaddleHit, _wear_when_late)))
KEPT_PACE = Rule("kept_pace", traits=Traits(rules=RuleTraits(keeps_pace=True)))
RACING_CHAIN = Rule("racing_chain", traits=Traits(rules=RuleTraits(speed_per_multiple=SPEED_PER_MULTIPLE)))
NO_SPARES = Rule("no_spares", traits=Traits(rules=RuleTraits(banned_charms=(charms.SPARE,))))
WORN_BY_STRIKES = Rule("worn_by_strikes", traits=_wears(Struck, STRIKE_WEAR))
FLAT_WALLS = Rule("flat_walls", traits=Traits(hooks=on(WallHit, _flatten_at_side_wall)))
SHORT_CHARMS = Rule("short_charms", traits=Traits(hooks=on(CharmCaught, _shorten_good_charm)))
WORN_BY_BOUNCES = Rule("worn_by_bounces", traits=_wears(PaddleHit, BOUNCE_WEAR))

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
