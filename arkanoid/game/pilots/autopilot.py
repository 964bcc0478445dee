"""The autopilot is a computer player. It has only what a keyboard gives, so its paddle is no faster than a player's."""

from collections import deque
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from arkanoid.game.pilots.button import Button
from arkanoid.game.pilots.fingers import FINGERS
from arkanoid.game.pilots.fingers.finger import Finger, Reflexes
from arkanoid.game.pilots.partners import share_balls, stand_aside
from arkanoid.game.pilots.skills import PERFECT, Skill
from arkanoid.game.state.bodies import Ball, bounce_direction
from arkanoid.game.state.character import Move
from arkanoid.game.state.field import PADDLE_SPEED, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Controls, Paddle
from arkanoid.game.state.status import Aid
from arkanoid.game.state.world import Threat, World
from arkanoid.game.systems.charms import FALL_SPEED
from arkanoid.game.systems.collision import sweep
from arkanoid.game.systems.foresight import predict_path
from arkanoid.game.systems.shots import MUZZLE_INSET, SHOT_SPEED
from arkanoid.motion import clamp

DECISION_SECONDS = 0.08  # It looks at the world this often.
EARLY_SECONDS = 0.15  # It means to be under a ball this long before the ball lands.
AIM_TRIES = 8  # It tries this many places on the paddle for each bounce.
AIM_DISTANCE = 1500.0  # It foresees this many pixels of the ball's path after a bounce.
CHARM_SECONDS = 1.0  # It goes only for charms that land within this time,
MOST_CHARMS = 3  # and considers at most this many.
MOST_MOVING_TARGETS = 3  # It considers shots at this many moving bricks.
DODGE_MARGIN = 30.0  # It keeps this many pixels clear of a boss's attack.
FIDGET_DISTANCE = 2.0  # A ghostly paddle is solid only while it moves, so it keeps moving by this many pixels.
EAGERNESS = 5.0  # It would begin a move about this many times a second, while the spring allows one.

# Most steps ask for one of these, so they are made only once.
_WAITING = Controls()
_FIRING = Controls(fire=True)


class Decision(NamedTuple):
    """A decision is an x to steer to, and the time on the pilot's clock from which the pilot acts on it."""

    acts_at: float
    x: float


class Landing(NamedTuple):
    """A landing says in how many seconds, and at which x, the paddle is next needed.

    `ball` is the ball that will land there. It is None while the ball is still rising, when the rest is only a guess.
    """

    seconds: float
    x: float
    ball: Ball | None


class Errand(NamedTuple):
    """An errand is an x that is worth a visit between two bounces, and the seconds until its work there is done."""

    x: float
    seconds: float


class Autopilot:
    """An autopilot plays one paddle. With the same seed and the same world, it always plays alike.

    Several times a second it decides where the paddle should be. It acts on each decision after its skill's delay, as a
    person would.
    """

    def __init__(self, seed: int = 0, skill: Skill = PERFECT, owner: int = 0) -> None:
        self._owner = owner  # This is the index of its paddle.
        self._random = Random(seed)
        self._skill = skill
        self._button = Button(self._random, skill)
        self._finger: Finger | None = None  # It makes any move but aiming, which the button does with more foresight.
        self._clock = 0.0
        self._next_decision_at = 0.0
        self._decisions: deque[Decision] = deque()  # It has made these, but does not yet act on them.
        self._goal_x: float | None = None
        # It keeps one aim for as long as the ball is due to land at the same x.
        self._aimed_landing_x = inf
        self._aim_offset = 0.0  # from the landing to the middle of the paddle, in pixels
        # It works out the columns that are worth shooting only when the bricks have changed.
        self._columns_to_shoot: list[float] = []
        self._columns_valid_for: object = None

    def controls(self, world: World, dt: float) -> Controls:
        """Return the controls for the next step of `dt` seconds. Call it exactly once for each step."""
        paddle = world.paddles[self._owner]
        if self._clock >= self._next_decision_at:
            self._decide(world, paddle, dt)
        while self._decisions and self._decisions[0].acts_at <= self._clock:
            self._goal_x = self._decisions.popleft().x
        fire = self._button.is_down(self._clock)
        if self._finger and not world.life.stopped:
            fire = self._finger.is_down(world, paddle, self._clock, dt)
        self._clock += dt

        distance = 0.0 if self._goal_x is None else self._goal_x - paddle.x
        if distance == 0 and paddle.traits.body.ghostly:
            distance = FIDGET_DISTANCE
        if distance == 0 or dt == 0:
            return _FIRING if fire else _WAITING
        move = clamp(distance / (PADDLE_SPEED * dt), -1.0, 1.0)
        return Controls(move, None, fire)

    def _decide(self, world: World, paddle: Paddle, dt: float) -> None:
        """Look at the world, queue the next place to steer to, and plan the next press of the button."""
        self._next_decision_at = self._clock + DECISION_SECONDS
        half_width = paddle.width / 2
        goal_x = self._choose_goal(world, paddle, max(dt, DECISION_SECONDS))
        goal_x = clamp(goal_x, half_width, WIDTH - half_width)
        self._decisions.append(Decision(self._clock + self._skill.delay_seconds, goal_x))
        if paddle.character.move is Move.AIM or world.life.stopped:
            self._button.plan(world, paddle, self._clock, dt)

    def _plan_move(self, world: World, paddle: Paddle) -> list[Errand]:
        """Let a finger plan the character's move, and return the errand that this needs, if any."""
        skill = self._skill
        if self._finger is None:
            reflexes = Reflexes(skill.delay_seconds, skill.error_seconds, EAGERNESS)
            self._finger = FINGERS[paddle.character.move](self._random, reflexes)
        if world.life.stopped or world.life.serving:
            self._finger.lift()
        elif skill.strikes:
            self._finger.consider_strike(paddle, self._clock, is_threatened=False)
        flying = [ball for ball in world.balls if not ball.held and ball.y < PADDLE_TOP]
        x = self._finger.look(world, paddle, flying, self._clock)
        return [Errand(x, 0.0)] if x is not None and skill.aims else []

    def _choose_goal(self, world: World, paddle: Paddle, seconds_to_next_decision: float) -> float:
        """Return the x at which the paddle should be.

        It dodges a boss's attack, unless a ball lands first. Otherwise it runs an errand if there is time, or else goes
        to meet the next ball.
        """
        delay = self._skill.delay_seconds
        duties = share_balls(world, paddle)
        landing = _next_landing(world, paddle, duties.balls)
        move_errands = [] if paddle.character.move is Move.AIM else self._plan_move(world, paddle)

        threat = world.boss.threat() if world.boss else None
        if threat:
            ball_lands_first = landing.ball is not None and 0 <= landing.seconds - delay < threat.seconds
            if not ball_lands_first:
                return _nearest_safe_x(paddle, threat)

        free_seconds = landing.seconds - EARLY_SECONDS - seconds_to_next_decision - delay
        for errand in move_errands + self._errands(world, paddle):
            seconds_out = max(errand.seconds, abs(errand.x - paddle.x) / PADDLE_SPEED)
            seconds_back = abs(errand.x - landing.x) / PADDLE_SPEED
            if seconds_out + seconds_back < free_seconds:
                return errand.x

        if landing.ball is not None:
            return self._meeting_x(world, paddle, landing)
        self._aimed_landing_x = inf
        if duties.partner_x is not None:
            return stand_aside(paddle, landing.x, duties.partner_x)
        return landing.x

    def _meeting_x(self, world: World, paddle: Paddle, landing: Landing) -> float:
        """Return where to stand to bounce a falling ball as aimed, give or take this pilot's error.

        The aim and the error are chosen once for each landing, or the paddle would jitter.
        """
        if abs(landing.x - self._aimed_landing_x) > 1:
            self._aimed_landing_x = landing.x
            error = self._random.gauss(0.0, self._skill.error_seconds * world.ball_speed)
            self._aim_offset = error - self._choose_contact(world, paddle, landing) * paddle.width / 2
        return landing.x + self._aim_offset

    def _choose_contact(self, world: World, paddle: Paddle, landing: Landing) -> float:
        """Return where the ball should meet the paddle, from -1 at its left end to 1 at its right.

        It tries random places until one would send the ball to something breakable, and otherwise keeps the last.
        """
        half_width = paddle.width / 2
        share = self._skill.aiming_share
        # Near a wall, the paddle cannot bring every part of itself under the ball.
        leftmost = clamp((landing.x - (WIDTH - half_width)) / half_width, -share, share)
        rightmost = clamp((landing.x - half_width) / half_width, -share, share)
        y = PADDLE_TOP - world.ball_radius
        for _ in range(AIM_TRIES):
            contact = self._random.uniform(leftmost, rightmost)
            path = predict_path(world, landing.x, y, *bounce_direction(contact), AIM_DISTANCE, landing.seconds)
            if not self._skill.aims or any(turn.useful for turn in path):
                break
        return contact

    def _errands(self, world: World, paddle: Paddle) -> list[Errand]:
        """Return the errands that there are, best first: good charms to catch, and then a place to shoot from."""
        errands: list[Errand] = []
        for charm in world.charms:
            seconds = (PADDLE_TOP - charm.y) / FALL_SPEED
            if not charm.kind.bad and 0 < seconds < CHARM_SECONDS and len(errands) < MOST_CHARMS:
                errands.append(Errand(charm.x, seconds))
        if world.guns(paddle) and self._skill.aims:
            shooting_x = self._nearest_shooting_x(world, paddle)
            if shooting_x is not None:
                errands.append(Errand(shooting_x, 0.0))
        return errands

    def _nearest_shooting_x(self, world: World, paddle: Paddle) -> float | None:
        """Return the nearest place at which one of the paddle's two guns is under a target, or None if there is none.

        The targets are whatever must be beaten, or else the fixed bricks, or else the moving ones.
        """
        targets = [x for x, _ in world.aim_points()] or self._fixed_targets(world) or _moving_targets(world)
        half_width = paddle.width / 2
        gun_offset = half_width - MUZZLE_INSET
        tolerance = world.grid.cell_width / 2
        places = [x + side * gun_offset for x in targets for side in (-1, 1)]
        reachable = [x for x in places if half_width - tolerance < x < WIDTH - half_width + tolerance]
        return min(reachable, key=lambda x: abs(x - paddle.x), default=None)

    def _fixed_targets(self, world: World) -> list[float]:
        """Return the middle x of each column in which a shot would damage a fixed brick."""
        grid = world.grid
        shots_drill = world.aid.level >= Aid.DRILL  # Then they pass the lowest brick of a column.
        state = (grid, grid.revision, shots_drill)
        if state != self._columns_valid_for:
            self._columns_valid_for = state
            self._columns_to_shoot = []
            for column in range(grid.columns):
                bricks = [brick for brick in grid.cells[column : grid.fixed_cells : grid.columns] if brick]
                within_reach = bricks if shots_drill else bricks[-1:]
                if any(brick.hits_left for brick in within_reach):
                    self._columns_to_shoot.append((column + 0.5) * grid.cell_width)
        return self._columns_to_shoot


def _moving_targets(world: World) -> list[float]:
    """Return, for a few moving bricks, the x at which each will be when a shot fired now reaches its height."""
    grid = world.grid
    cells = (slot.cell for slot in reversed(grid.slots) if grid.breakable(slot.cell))
    targets = []
    for cell in islice(cells, MOST_MOVING_TARGETS):
        _, y = grid.centre(cell)
        x, _, _ = grid.place(cell, grid.clock + (PADDLE_TOP - y) / SHOT_SPEED)
        targets.append(x)
    return targets


def _next_landing(world: World, paddle: Paddle, balls: list[Ball]) -> Landing:
    """Return the soonest landing of these balls. With no ball in flight, it never comes, and is where the paddle is.

    While there are other balls to play, a ball that the paddle cannot reach in time is given up.
    """
    soonest = Landing(inf, paddle.x, None)
    for ball in balls:
        is_steered = paddle.spring.steering and ball.aimed_by == paddle.index  # It comes down only after that.
        if ball.held or ball.y > PADDLE_TOP or is_steered:
            continue
        if ball.dy > 0:
            distance, x = ball.landing(world.ball_radius)
            seconds = distance / world.ball_speed
            out_of_reach = abs(x - paddle.x) - paddle.width / 2 > (seconds + DECISION_SECONDS) * PADDLE_SPEED
            if seconds < soonest.seconds and not (out_of_reach and len(world.balls) > 1):
                soonest = Landing(seconds, x, ball)
        else:
            seconds = _least_seconds_to_come_back(world, ball)
            if seconds < soonest.seconds:
                # The best place to wait is halfway between the ball and the middle of the field.
                soonest = Landing(seconds, (ball.x + WIDTH / 2) / 2, None)
    return soonest


def _least_seconds_to_come_back(world: World, ball: Ball) -> float:
    """Return how soon a rising ball could be back at the paddles, if it turned round at the first thing in its way.

    Where bricks move, one might come into its way at any moment, so the ball is taken to turn round at once.
    """
    rise = 0.0
    if not world.grid.live_rigs:
        contact = sweep(world.grid, ball.x, ball.y, ball.dx, ball.dy, world.ball_radius, WIDTH)
        if contact:
            rise = contact.distance * -ball.dy
    return (PADDLE_TOP - ball.y + 2 * rise) / (world.ball_speed * -ball.dy)


def _nearest_safe_x(paddle: Paddle, threat: Threat) -> float:
    """Return the nearest place that a boss's attack will miss, or the paddle's own place if there is none."""
    half_width = paddle.width / 2
    clearance = half_width + threat.half_width + DODGE_MARGIN

    def is_safe(x: float) -> bool:
        is_in_field = half_width <= x <= WIDTH - half_width
        return is_in_field and all(abs(x - lane) > clearance - 1 for lane in threat.lanes)

    beside_lanes = [lane + side * clearance for lane in threat.lanes for side in (-1, 1)]
    safe_places = filter(is_safe, [paddle.x, *beside_lanes])
    return min(safe_places, key=lambda x: abs(x - paddle.x), default=paddle.x)
