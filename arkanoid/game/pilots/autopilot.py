"""A computer player. It has the keys only, `move` and `fire`, so it is no faster than a player."""

from collections import deque
from itertools import islice
from math import inf
from random import Random

from arkanoid.game.pilots.button import Thumb
from arkanoid.game.pilots.partners import share_out, stand_aside
from arkanoid.game.pilots.skills import PERFECT, Skill
from arkanoid.game.state.bodies import Ball, bounce_direction
from arkanoid.game.state.field import PADDLE_SPEED, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Controls, Paddle
from arkanoid.game.state.status import Aid
from arkanoid.game.state.world import Threat, World
from arkanoid.game.systems.charms import FALL_SPEED
from arkanoid.game.systems.collision import sweep
from arkanoid.game.systems.foresight import predict_path
from arkanoid.game.systems.shots import MUZZLE_INSET, SHOT_SPEED
from arkanoid.motion import clamp

GLANCE_SECONDS = 0.08  # between decisions
SPARE_SECONDS = 0.15  # it means to be under the ball this early
AIM_TRIES = 8
AIM_LENGTH = 1500.0  # px of a shot that it can foresee
GUN_TARGETS = 3
DODGE_MARGIN = 30.0  # px
FIDGET = 2.0  # px, which keeps a ghost paddle solid
_WAITING, _FIRING = Controls(), Controls(fire=True)  # most steps ask for one of these


class Autopilot:
    def __init__(self, seed: int = 0, skill: Skill = PERFECT, owner: int = 0) -> None:
        self._owner = owner  # the index of its paddle
        self._random = Random(seed)
        self._skill = skill
        self._clock = 0.0
        self._next_glance = 0.0
        self._decisions: deque[tuple[float, float]] = deque()  # (when it takes effect, x)
        self._goal: float | None = None
        self._thumb = Thumb(self._random, skill)
        self._landing_x = inf  # the landing that `_offset` was chosen for
        self._offset = 0.0
        self._columns: list[float] = []
        self._columns_for: object = None

    def controls(self, world: World, dt: float) -> Controls:
        paddle = world.paddles[self._owner]
        if self._clock >= self._next_glance:
            self._next_glance = self._clock + GLANCE_SECONDS
            half = paddle.width / 2
            goal = clamp(self._decide(world, paddle, max(dt, GLANCE_SECONDS)), half, WIDTH - half)
            self._decisions.append((self._clock + self._skill.delay_seconds, goal))
            self._thumb.glance(world, paddle, self._clock, dt)
        while self._decisions and self._decisions[0][0] <= self._clock:
            self._goal = self._decisions.popleft()[1]
        fire = self._thumb.is_down(self._clock)
        self._clock += dt
        gap = 0.0 if self._goal is None else self._goal - paddle.x
        if not gap and paddle.traits.body.ghostly:
            gap = FIDGET
        if not (gap and dt):
            return _FIRING if fire else _WAITING
        return Controls(clamp(gap / (PADDLE_SPEED * dt), -1.0, 1.0), None, fire)

    def _decide(self, world: World, paddle: Paddle, glance: float) -> float:
        balls, partners_landing = share_out(world, paddle) if len(world.paddles) > 1 else (world.balls, None)
        seconds, x, ball = self._next_landing(world, paddle, balls)
        threat = world.boss.threat() if world.boss else None
        if threat and not (ball and 0 <= seconds - self._skill.delay_seconds < threat.seconds):
            return _shelter(paddle, threat)
        spare = seconds - SPARE_SECONDS - glance - self._skill.delay_seconds
        here = paddle.x
        for errand, takes in self._errands(world, paddle):
            if max(takes, abs(errand - here) / PADDLE_SPEED) + abs(errand - x) / PADDLE_SPEED < spare:
                return errand
        if ball is None:
            self._landing_x = inf
            return x if partners_landing is None else stand_aside(paddle, x, partners_landing)
        if abs(x - self._landing_x) > 1:
            self._landing_x = x
            error = self._random.gauss(0.0, self._skill.error_seconds * world.ball_speed)
            self._offset = error - self._aim(world, paddle, x, seconds) * paddle.width / 2
        return x + self._offset

    def _next_landing(self, world: World, paddle: Paddle, balls: list[Ball]) -> tuple[float, float, Ball | None]:
        """When and where the paddle is next needed, and for which ball if it is already falling."""
        speed, here = world.ball_speed, paddle.x
        reach = paddle.width / 2
        best: tuple[float, float, Ball | None] = (inf, here, None)
        for ball in balls:
            if ball.held or ball.y > PADDLE_TOP:
                continue
            if ball.dy > 0:
                distance, x = ball.landing(world.ball_radius)
                seconds = distance / speed
                if abs(x - here) - reach > (seconds + GLANCE_SECONDS) * PADDLE_SPEED and len(world.balls) > 1:
                    continue
                if seconds < best[0]:
                    best = (seconds, x, ball)
            else:
                # It cannot be back before it has met something, and a moving brick might come at any moment.
                grid = world.grid
                ahead = (
                    None if grid.live_rigs else sweep(grid, ball.x, ball.y, ball.dx, ball.dy, world.ball_radius, WIDTH)
                )
                rise = ahead.distance * -ball.dy if ahead else 0.0
                seconds = (PADDLE_TOP - ball.y + 2 * rise) / (speed * -ball.dy)
                if seconds < best[0]:
                    best = (seconds, (ball.x + WIDTH / 2) / 2, None)
        return best

    def _errands(self, world: World, paddle: Paddle) -> list[tuple[float, float]]:
        """Places worth a visit between landings, best first, each with the seconds until its business is done."""
        here = paddle.x
        good = (c for c in world.charms if not c.kind.bad and c.y < PADDLE_TOP)
        errands = [(c.x, seconds) for c in good if (seconds := (PADDLE_TOP - c.y) / FALL_SPEED) < 1.0][:3]
        if world.guns(paddle) and self._skill.aims:
            half = paddle.width / 2
            muzzle = half - MUZZLE_INSET
            stands = [x + side * muzzle for x in self._gun_targets(world) for side in (-1, 1)]
            slack = world.grid.cell_width / 2
            stands = [x for x in stands if half - slack < x < WIDTH - half + slack]
            if stands:
                errands.append((min(stands, key=lambda x: abs(x - here)), 0.0))
        return errands

    def _gun_targets(self, world: World) -> list[float]:
        """The x of what has to be beaten, or else of each column in which a rivet would do damage."""
        grid, drill = world.grid, world.aid.level >= Aid.DRILL
        if self._columns_for != (state := (grid, grid.revision, drill)):
            self._columns_for, self._columns = state, []
            for column in range(grid.columns):
                bricks = [brick for brick in grid.cells[column : grid.fixed_cells : grid.columns] if brick]
                if any(brick.hits_left for brick in (bricks if drill else bricks[-1:])):
                    self._columns.append((column + 0.5) * grid.cell_width)
        return [x for x, _ in world.aim_points()] or self._columns or _moving_targets(world)

    def _aim(self, world: World, paddle: Paddle, x: float, seconds: float) -> float:
        """A place on the paddle that sends a ball landing there and then to something worth hitting, if any."""
        half, aiming_share = paddle.width / 2, self._skill.aiming_share
        low, high = (clamp((x - end) / half, -aiming_share, aiming_share) for end in (WIDTH - half, half))
        for _ in range(AIM_TRIES):
            grip = self._random.uniform(low, high)
            shot = predict_path(world, x, PADDLE_TOP - world.ball_radius, *bounce_direction(grip), AIM_LENGTH, seconds)
            if not self._skill.aims or any(turn.useful for turn in shot):
                break
        return grip


def _moving_targets(world: World) -> list[float]:
    """The x at which a rivet fired now would meet each of a few moving bricks."""
    grid = world.grid
    cells = islice((slot.cell for slot in reversed(grid.slots) if grid.breakable(slot.cell)), GUN_TARGETS)
    return [grid.place(cell, grid.clock + (PADDLE_TOP - grid.centre(cell)[1]) / SHOT_SPEED)[0] for cell in cells]


def _shelter(paddle: Paddle, threat: Threat) -> float:
    """The nearest place that the attack will miss."""
    half, here = paddle.width / 2, paddle.x
    room = half + threat.half_width + DODGE_MARGIN
    places = [here, *(lane + side * room for lane in threat.lanes for side in (-1, 1))]
    safe = [x for x in places if half <= x <= WIDTH - half and all(abs(x - lane) > room - 1 for lane in threat.lanes)]
    return min(safe, key=lambda x: abs(x - here), default=here)
