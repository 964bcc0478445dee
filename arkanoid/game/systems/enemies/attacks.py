"""How bosses attack, so that a player never has to choose between saving the ball and dodging.

An attack is aimed at the place where a falling ball will land, and timed to arrive just after the ball has left. The
player bounces the ball, steps into the gap that every attack leaves close by, and has time to get back. If an attack
turns out to clash with a ball's landing after all, it is called off.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from arkanoid.game.state.bodies import STRIKE_SPEED, Ball
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.field import PADDLE_SPEED, PADDLE_TOP, WIDTH, Point
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import predict_path
from arkanoid.motion import clamp, ease_out, lerp

LEAST_NOTICE_SECONDS = 1.15  # from the first signal to the impact
FLIGHT_SECONDS = 0.8  # of a missile
DODGE_SECONDS = 0.65  # from the ball's landing to the impact
IMPACT_SECONDS = 0.2  # for which the lanes are deadly
REACTION_SECONDS = 0.35  # allowed on top of the time that the paddle needs between a landing and the gap
GAP_MARGIN = 45.0  # px to spare at each end of a paddle that stands in the gap


@dataclass(frozen=True, slots=True)
class Attack:
    """An attack is a pattern of lanes. A missile or a beam comes down each lane, and costs a life if it hits."""

    lanes: tuple[float, ...]  # px from the ball's landing, away from the gap; any that fall in the gap are left out
    half_width: float  # of each lane
    beams: bool = False  # or else missiles
    pincer: bool = False  # the gap is where the ball lands, so the player has to stay there


@dataclass(slots=True)
class ActiveAttack:
    """This is an attack that has been aimed and is under way."""

    seconds: float  # until the impact, and negative after it
    gap: float  # the x of a safe place
    lanes: list[float]  # the x of each
    half_width: float
    beams: bool
    muzzles: list[Point] = field(default_factory=list)  # where each missile set out; empty until they have

    def missiles(self, earlier: float = 0.0) -> Iterator[Point]:
        """Yield where each missile is now, or was so many seconds earlier.

        They fly sideways first and come straight down at the end, so that none cuts across the gap.
        """
        flown = clamp(1 - (self.seconds + earlier) / FLIGHT_SECONDS, 0.0, 1.0)
        for (x, y), lane in zip(self.muzzles, self.lanes, strict=False):
            yield lerp(x, lane, ease_out(flown)), lerp(y, PADDLE_TOP, flown * flown)


class _Landing(NamedTuple):
    """A landing says when and where a falling ball will be level with the paddles."""

    seconds: float
    x: float
    ball: Ball


def plan_attack(world: World, attack: Attack) -> ActiveAttack | None:
    """Aim an attack at the next ball's landing. Return None if this is not a fair moment for it."""
    landing = min(_landings(world), key=lambda landing: landing.seconds, default=None)
    if not landing or landing.seconds + DODGE_SECONDS < LEAST_NOTICE_SECONDS or not _has_clear_way(world, landing):
        return None
    room = max(paddle.width for paddle in world.paddles) / 2 + GAP_MARGIN
    half_gap = room + attack.half_width
    sides_with_room = [side for side in (-1, 1) if room <= landing.x - side * half_gap <= WIDTH - room]
    side = world.chance(Purpose.BOSS).pick(sides_with_room)
    gap = clamp(landing.x, room, WIDTH - room) if attack.pincer else landing.x - side * half_gap
    all_lanes = (landing.x + side * lane for lane in attack.lanes)
    lanes = [x for x in all_lanes if 0 < x < WIDTH and abs(x - gap) > half_gap - 1]
    planned = ActiveAttack(landing.seconds + DODGE_SECONDS, gap, lanes, attack.half_width, attack.beams)
    return planned if lanes and not is_unfair(world, planned) else None


def is_unfair(world: World, attack: ActiveAttack) -> bool:
    """Return whether a player with keys could not both bounce every ball and be in the gap at the impact."""
    room = max(paddle.width for paddle in world.paddles) / 2 + attack.half_width
    has_outgrown_gap = any(abs(lane - attack.gap) < room + GAP_MARGIN / 2 for lane in attack.lanes)
    if world.traits.body.frozen or has_outgrown_gap:
        return True
    for landing in _landings(world):
        seconds_to_gap = REACTION_SECONDS + abs(landing.x - attack.gap) / PADDLE_SPEED
        if attack.seconds - seconds_to_gap < landing.seconds < attack.seconds + IMPACT_SECONDS + seconds_to_gap:
            return True
    return False


def _landings(world: World) -> Iterator[_Landing]:
    """Yield the landing of each ball that is on its way down, supposing that it meets only the side walls."""
    for ball in world.balls:
        if ball.dy > 0 and ball.y < PADDLE_TOP and not ball.held:
            distance, x = ball.landing(world.ball_radius)
            speed = world.ball_speed * (STRIKE_SPEED if ball.strike_power else 1.0)
            yield _Landing(distance / speed, x, ball)


def _has_clear_way(world: World, landing: _Landing) -> bool:
    """Return whether a ball will really land there, with no brick or boss turning it on the way."""
    ball = landing.ball
    *_, end = predict_path(world, ball.x, ball.y, ball.dx, ball.dy, inf)
    return abs(end.x - landing.x) < 1 and end.y > PADDLE_TOP - 2 * world.ball_radius
