"""This is a model of a person who plays with a mouse. The game's balance is measured with it.

It sees the field late, and its hand is noisy. It watches only a few balls, foresees rebounds only from the side walls,
and never leads a moving brick. Change the game to suit it, and never the reverse.
"""

from collections import deque
from math import atan2, copysign, degrees, dist, inf
from random import Random
from typing import NamedTuple

from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.pilots.autopilot import Decision
from arkanoid.game.pilots.fingers import FINGERS
from arkanoid.game.pilots.fingers.finger import Reflexes, seen_targets
from arkanoid.game.pilots.habits import NO_HABITS, Habits, habitual_grip, may_strike, place_between_bounces, wants_charm
from arkanoid.game.pilots.skills import Limits
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.effects import Charm
from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Controls, Paddle
from arkanoid.game.state.world import Threat, World
from arkanoid.game.systems.spring import SLOW_TEMPO
from arkanoid.motion import clamp, lerp

# Seeing.
LOOK_SECONDS = 0.06  # It looks at the field this often.
USUAL_SPEED = 550.0  # px/s: with a faster ball, it misjudges a landing by more
WALL_ERROR = 1.6  # A rebound from a wall multiplies its error by this.
SAME_LANDING = 8  # px: it judges a landing afresh when that moves to another stretch of this length
NOTICED_Y = 430.0  # It notices a charm that has fallen below this.

# Steering.
HAND_LAG_SECONDS = 0.05  # The hand closes on its goal at a rate that would take this long.
WAITING_PULL = 0.4  # It waits for a rising ball this share of the way from the ball to the middle.
SPARE_SECONDS = 0.55  # It leaves the next ball, for a charm or a move, only with this long to spare besides travel.
BAD_CHARM_NEAR = 25.0  # It avoids a bad charm that would fall this near to the paddle,
BAD_CHARM_CLEARANCE = 40.0  # and leaves it this much room.
DODGE_CLEARANCE = 22.0  # px
DODGE_STEP = 10  # px between the places that it considers for a dodge
COMMITTED_SHARE = 0.8  # It leaves a ball in order to dodge once that is within this share of its delay of landing.

# The button.
REWIND_SECONDS = 0.5  # It asks for a rewind this long after the miss.


class Judgement(NamedTuple):
    """A judgement is how a person misjudges one landing, and how they mean to bounce the ball there."""

    ball: Ball
    stretch: int  # of the paddles' line, in which the ball will land
    speed_error: float  # in standard deviations
    slant_error: float  # in standard deviations
    grip: float  # from -1 at the paddle's left end to 1 at its right


class Meeting(NamedTuple):
    """A meeting says where the paddle should be for the next ball, and in how many seconds that lands."""

    x: float
    seconds: float


class Interest(NamedTuple):
    """This says whether a person bothers about one falling charm."""

    charm: Charm
    minded: bool


class Person:
    """A person plays one paddle of a match. With the same seed and the same match, it always plays alike."""

    def __init__(self, match: Match, seed: int, limits: Limits, owner: int = 0, habits: Habits = NO_HABITS) -> None:
        self._match = match
        self._owner = owner
        self._limits = limits
        self._habits = habits
        self._random = Random(seed)
        reflexes = Reflexes(limits.delay_seconds, limits.release_error_seconds, limits.eagerness)
        self._finger = FINGERS[match.world.paddles[owner].character.move](self._random, reflexes)
        self._clock = 0.0
        self._next_look_at = 0.0
        self._decisions: deque[Decision] = deque()
        self._mouse_x = match.world.paddles[owner].x
        self._goal_x = self._mouse_x
        self._judgement: Judgement | None = None
        self._interests: list[Interest] = []
        self._will_dodge: bool | None = None  # It is decided once for each attack.
        self._will_rewind: bool | None = None  # It is decided once for each miss.

    def controls(self, world: World, dt: float) -> Controls:
        """Return the controls for the next step of `dt` seconds. Call it exactly once for each step."""
        self._clock += dt
        paddle = world.paddles[self._owner]
        fire = False
        if self._match.phase is Phase.PLAYING:
            self._will_rewind = None
            if self._clock >= self._next_look_at:
                self._look(world, paddle)
            fire = self._finger.is_down(world, paddle, self._clock, dt)
        elif self._match.phase is Phase.MISSED:
            self._finger.lift()
            if self._will_rewind is None:
                self._will_rewind = self._random.random() < self._limits.rewind_chance
            fire = self._will_rewind and self._match.phase_time > REWIND_SECONDS
        else:
            self._finger.lift()
            self._decisions.clear()
        self._move_mouse(dt)
        return Controls(target_x=self._mouse_x, fire=fire)

    def _move_mouse(self, dt: float) -> None:
        """Act on the decisions that are due, and move the mouse towards the goal. A long move is a less exact one."""
        while self._decisions and self._decisions[0].acts_at <= self._clock + 1e-6:
            x = self._decisions.popleft().x
            self._goal_x = x + self._random.gauss(0, self._limits.hand_error) * abs(x - self._mouse_x)
        wanted = (self._goal_x - self._mouse_x) * min(1, dt / HAND_LAG_SECONDS)
        most = self._limits.hand_speed * dt
        self._mouse_x = clamp(self._mouse_x + clamp(wanted, -most, most), 0, WIDTH)

    def _look(self, world: World, paddle: Paddle) -> None:
        """Look at the field, decide where to steer to, and perhaps begin a strike."""
        self._next_look_at = self._clock + LOOK_SECONDS
        balls = _balls_to_watch(world, paddle)
        meeting = self._next_meeting(world, paddle, balls)
        goal_x = self._mind_charms(world, paddle, meeting)
        move_x = self._finger.look(world, paddle, balls[: self._limits.balls_watched], self._clock)
        if move_x is not None and self._has_time_to_visit(move_x, meeting):
            goal_x = move_x
        threat = world.boss.threat() if world.boss else None
        if threat:
            goal_x = self._dodge(paddle, threat, meeting, goal_x)
        else:
            self._will_dodge = None
        self._decisions.append(Decision(self._clock + self._limits.delay_seconds, goal_x))
        if balls and may_strike(self._habits, world, paddle):
            self._finger.consider_strike(paddle, self._clock, is_threatened=threat is not None)

    def _next_meeting(self, world: World, paddle: Paddle, balls: list[Ball]) -> Meeting:
        """Return where it believes that it must be for the next of the balls that it can attend to."""
        limits = self._limits
        falling = [ball for ball in balls[: limits.balls_watched] if ball.dy > 0.05 and not ball.strike_power]
        if not falling:
            self._judgement = None
            return Meeting(lerp(balls[0].x, WIDTH / 2, WAITING_PULL) if balls else self._mouse_x, inf)
        ball = min(falling, key=lambda each: each.landing(world.ball_radius)[0])
        distance, x = ball.landing(world.ball_radius)
        judgement = self._judge(world, ball, x)
        speed = world.ball_speed * max(world.timing.tempo, SLOW_TEMPO)
        speed_error = judgement.speed_error * limits.landing_error * speed / USUAL_SPEED
        slant_error = judgement.slant_error * limits.slant_error * abs(ball.dx) * distance
        meets_wall = abs(ball.x + ball.dx * distance - x) > 2
        if meets_wall:
            slant_error *= WALL_ERROR
        return Meeting(x + speed_error + slant_error - judgement.grip * paddle.width / 2, distance / speed)

    def _judge(self, world: World, ball: Ball, x: float) -> Judgement:
        """Return its judgement of a ball that will land at x. It keeps one for as long as the landing stays put."""
        stretch = round(x / SAME_LANDING)
        judgement = self._judgement
        if judgement is None or judgement.ball is not ball or judgement.stretch != stretch:
            speed_error = self._random.gauss(0, 1)
            slant_error = self._random.gauss(0, 1)
            judgement = Judgement(ball, stretch, speed_error, slant_error, self._choose_grip(world, x))
            self._judgement = judgement
        return judgement

    def _choose_grip(self, world: World, x: float) -> float:
        """Return the place on the paddle that sends a ball from x towards the nearest target, as far as it dares."""
        targets = seen_targets(world, self._random) if self._limits.aiming_share else []
        if not targets:
            return 0.0
        target_x, target_y = min(targets, key=lambda target: dist(target, (x, PADDLE_TOP)))
        angle = degrees(atan2(target_x - x, PADDLE_TOP - target_y))
        grip = max(abs(angle) - 6, 3) / 56  # A ball leaves at 6 degrees from the centre, and at 56 more from an end.
        dared = self._limits.aiming_share
        return habitual_grip(self._habits, copysign(min(grip, dared), angle), dared)

    def _mind_charms(self, world: World, paddle: Paddle, meeting: Meeting) -> float:
        """Return where to steer to: the meeting, or else under a good charm or away from a bad one if there is time."""
        if not world.charms:
            self._interests.clear()
        goal_x = self._follow_habits(world, paddle, meeting)
        for charm in world.charms:
            if not (NOTICED_Y < charm.y < PADDLE_TOP and self._minds(charm)):
                continue
            if not self._has_time_to_visit(charm.x, meeting):
                continue
            if wants_charm(self._habits, paddle, charm):
                goal_x = charm.x
            elif abs(charm.x - goal_x) < paddle.width / 2 + BAD_CHARM_NEAR:
                goal_x = charm.x + copysign(paddle.width / 2 + BAD_CHARM_CLEARANCE, goal_x - charm.x)
        return goal_x

    def _follow_habits(self, world: World, paddle: Paddle, meeting: Meeting) -> float:
        """Return where its habits would have it be, if there is time before the meeting, or else the meeting's x."""
        x = place_between_bounces(self._habits, world, paddle)
        return x if x is not None and self._has_time_to_visit(x, meeting) else meeting.x

    def _has_time_to_visit(self, x: float, meeting: Meeting) -> bool:
        return meeting.seconds > SPARE_SECONDS + abs(x - meeting.x) / self._limits.hand_speed

    def _minds(self, charm: Charm) -> bool:
        """Return whether it bothers about a charm. That is decided when it first notices the charm."""
        for interest in self._interests:
            if interest.charm is charm:
                return interest.minded
        minded = self._random.random() < self._limits.charm_chance
        self._interests.append(Interest(charm, minded))
        return minded

    def _dodge(self, paddle: Paddle, threat: Threat, meeting: Meeting, goal_x: float) -> float:
        """Return the nearest place that an attack will miss, or `goal_x` if it does not dodge just now."""
        if self._will_dodge is None:
            self._will_dodge = self._random.random() < self._limits.dodge_chance
        ball_comes_first = COMMITTED_SHARE * self._limits.delay_seconds <= meeting.seconds <= threat.seconds
        if ball_comes_first or not self._will_dodge:
            return goal_x
        half_width = paddle.width / 2
        room = half_width + threat.half_width + DODGE_CLEARANCE
        places = range(int(half_width), int(WIDTH - half_width) + 1, DODGE_STEP)
        safe_places = [x for x in places if all(abs(x - lane) > room for lane in threat.lanes)]
        return min(safe_places, key=lambda x: abs(x - self._mouse_x), default=goal_x)


def _balls_to_watch(world: World, paddle: Paddle) -> list[Ball]:
    """Return the balls in flight, lowest first. Each of a pair watches their own half, if that has a ball."""
    balls = [ball for ball in world.balls if not ball.held and ball.y < PADDLE_TOP]
    balls.sort(key=lambda ball: -ball.y)
    if len(world.paddles) == 1:
        return balls
    return [ball for ball in balls if (ball.x < WIDTH / 2) == (paddle.index == 0)] or balls
