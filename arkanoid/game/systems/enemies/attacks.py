"""How bosses attack, so that a player never has to choose between the ball and a blow.

An attack is aimed at the place where a falling ball will land, and timed to come just after the ball has left. The
player returns the ball, steps into the gap that every attack leaves close by, and has time to get back. An attack that
would clash with a landing after all is called off.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf

from arkanoid.game.state.bodies import STRIKE_SPEED, Ball
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.field import PADDLE_SPEED, PADDLE_TOP, WIDTH
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import predict_path
from arkanoid.motion import clamp, ease_out, lerp

LEAST_NOTICE_SECONDS = 1.15  # from the first signal to the blow
FLIGHT_SECONDS = 0.8  # of a shot
DODGE_SECONDS = 0.65  # from the ball's landing to the blow
IMPACT_SECONDS = 0.2  # for which the lanes are deadly
REACTION_SECONDS = 0.35  # allowed on top of the way between a landing and the gap
GAP_MARGIN = 45.0  # px to spare at each end of a paddle in the gap


@dataclass(frozen=True, slots=True)
class Attack:
    lanes: tuple[float, ...]  # px from the landing, away from the gap; those that fall in the gap are left out
    half_width: float
    beams: bool = False  # or else shots
    pincer: bool = False  # the gap is at the landing, so the player has to stay put


@dataclass(slots=True)
class ActiveAttack:
    """An attack that is under way."""

    seconds: float  # until it lands, and negative afterwards
    gap: float  # the x of a place that is safe
    lanes: list[float]
    half_width: float
    beams: bool
    muzzles: list[tuple[float, float]] = field(default_factory=list)  # where each shot set out, once they have

    def missiles(self, earlier: float = 0.0) -> Iterator[tuple[float, float]]:
        """They are lobbed, and come straight down at the end, so that none cuts across the gap."""
        flown = clamp(1 - (self.seconds + earlier) / FLIGHT_SECONDS, 0.0, 1.0)
        for (x, y), lane in zip(self.muzzles, self.lanes, strict=False):
            yield lerp(x, lane, ease_out(flown)), lerp(y, PADDLE_TOP, flown * flown)


def plan(world: World, attack: Attack) -> ActiveAttack | None:
    """The attack, if this is a fair moment for it."""
    seconds, x, ball = min(_landings(world), key=lambda landing: landing[0], default=(0.0, 0.0, None))
    if ball is None or seconds + DODGE_SECONDS < LEAST_NOTICE_SECONDS or not _lands_at(world, ball, x):
        return None
    room = max(paddle.width for paddle in world.paddles) / 2 + GAP_MARGIN
    half_gap = room + attack.half_width
    sides = [side for side in (-1, 1) if room <= x - side * half_gap <= WIDTH - room]
    side = world.chance(Purpose.BOSS).pick(sides)
    gap = clamp(x, room, WIDTH - room) if attack.pincer else x - side * half_gap
    places = (x + side * lane for lane in attack.lanes)
    lanes = [place for place in places if 0 < place < WIDTH and abs(place - gap) > half_gap - 1]
    blow = ActiveAttack(seconds + DODGE_SECONDS, gap, lanes, attack.half_width, attack.beams)
    return blow if lanes and not clashes(world, blow) else None


def clashes(world: World, blow: ActiveAttack) -> bool:
    """Whether keys could no longer both meet every ball and be in the gap."""
    room = max(paddle.width for paddle in world.paddles) / 2 + blow.half_width
    if world.traits.body.frozen or any(abs(lane - blow.gap) < room + GAP_MARGIN / 2 for lane in blow.lanes):
        return True  # a charm has seized a paddle, or widened it
    for seconds, x, _ in _landings(world):
        way = REACTION_SECONDS + abs(x - blow.gap) / PADDLE_SPEED
        if blow.seconds - way < seconds < blow.seconds + IMPACT_SECONDS + way:
            return True
    return False


def _landings(world: World) -> Iterator[tuple[float, float, Ball]]:
    """The seconds and the x of each ball that is on its way down."""
    for ball in world.balls:
        if ball.dy > 0 and ball.y < PADDLE_TOP and not ball.held:
            distance, x = ball.landing(world.ball_radius)
            yield distance / (world.ball_speed * (STRIKE_SPEED if ball.strike_power else 1.0)), x, ball


def _lands_at(world: World, ball: Ball, x: float) -> bool:
    """Whether nothing is in its way."""
    *_, end = predict_path(world, ball.x, ball.y, ball.dx, ball.dy, inf)
    return abs(end.x - x) < 1 and end.y > PADDLE_TOP - 2 * world.ball_radius
