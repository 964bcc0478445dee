"""The Warden, the eye at the dial's centre.

It aims at the place where a falling ball will land, and times the blow to come just after the ball has left. The player
returns the ball, steps into the gap that every attack leaves close by, and has time to get back. An attack that would
clash with a landing after all is called off.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import copysign
from typing import Self

from arkanoid.game.state.bodies import Ball, Body
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BeamFired, BossEnraged, BossFired, BossWarned
from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.level import Difficulty
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import Boss, Threat, Touch, World
from arkanoid.game.systems.bosses import wound
from arkanoid.game.systems.collision import sweep_box
from arkanoid.motion import move_towards

BOSS_WIDTH = 240.0
BOSS_HEIGHT = 140.0
BOSS_Y = 130.0
PATROL = 260.0  # px either side of the middle, which leaves a way past for the ball
SHOT_RADIUS = 8.0
BEAM_HALF_WIDTH = 22.0
CHARGE_SECONDS = 0.45
LEAST_NOTICE_SECONDS = 1.15  # from the first signal to the blow
DODGE_SECONDS = 0.6  # from the ball's landing to the blow
BLOW_SECONDS = 0.2  # for which a beam is lit; shots pass sooner
CLASH_SECONDS = 0.45  # a landing this near to the blow calls it off
GAP_MARGIN = 45.0  # px to spare at each end of a paddle in the gap


@dataclass(frozen=True, slots=True)
class Attack:
    beams: bool
    lanes: tuple[float, ...]  # px from the ball's landing place; those that fall in the gap are left out


@dataclass(frozen=True, slots=True)
class Stage:
    speed: float  # px/s
    rest_seconds: float
    attacks: tuple[Attack, ...]  # taken in turn


_VOLLEY = Attack(False, (-48, -24, 0, 24, 48))
_CURTAIN = Attack(False, tuple(range(-910, 911, 70)))
STAGES = (
    Stage(45.0, 2.5, (_VOLLEY,)),
    Stage(80.0, 1.5, (Attack(True, (0,)), _VOLLEY)),
    Stage(115.0, 0.3, (_CURTAIN, Attack(True, tuple(range(-540, 541, 180))))),
)


@dataclass(slots=True)
class Shot(Body):
    vx: float  # px/s
    vy: float


@dataclass(slots=True)
class Beam:
    x: float
    warning: float  # seconds until it lights
    half_width: float = BEAM_HALF_WIDTH
    lit: bool = False


@dataclass
class Warden(Boss):
    side: float = 1.0  # the way that it is gliding
    charge: float = 0.0
    rest: float = STAGES[0].rest_seconds
    attacks: int = 0  # made so far
    blow_in: float | None = None  # seconds until the present attack reaches the paddles' level
    lanes: list[float] = field(default_factory=list)  # where it will
    shots: list[Shot] = field(default_factory=list)
    beams: list[Beam] = field(default_factory=list)

    ball_speed_limit = 560.0  # px/s: any faster, and keys could not both dodge and get back

    @classmethod
    def enter(cls, difficulty: Difficulty) -> Self:
        return cls(WIDTH / 2, BOSS_Y, WIDTH / 2, BOSS_Y, difficulty.boss_health, difficulty.boss_health)

    @property
    def phase(self) -> int:
        return min((self.max_health - self.health) * len(STAGES) // self.max_health, len(STAGES) - 1)

    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Touch | None:
        return sweep_box(x - self.x, y - self.y, dx, dy, BOSS_WIDTH / 2 + radius, BOSS_HEIGHT / 2 + radius)

    def hit(self, world: World, x: float, y: float, owner: int) -> bool:
        phase, wounded = self.phase, wound(world, self, x, y, owner)
        if self.phase != phase:
            world.events.append(BossEnraged(self.x, self.y))
        return wounded

    def deflect(self, world: World, ball: Ball, touch: Touch) -> None:
        ball.idle = 0.0
        if touch.nx:
            ball.head(-ball.dx, copysign(ball.dx, ball.dy))  # at 45 degrees, which outruns it
        else:
            ball.dy = -ball.dy

    def step(self, world: World, dt: float) -> None:
        self.x, arrived = move_towards(self.x, WIDTH / 2 + self.side * PATROL, STAGES[self.phase].speed, dt)
        if arrived:
            self.side = -self.side
        if self.blow_in is None:
            self.rest -= dt
            if self.rest <= 0:
                self._plan(world)
            return
        self.blow_in -= dt
        if self.blow_in < -BLOW_SECONDS or _clashes(world, self.blow_in):
            self.stand_down()
        else:
            self._carry_out(world, self.blow_in, dt)

    def threat(self) -> Threat | None:
        return None if self.blow_in is None else Threat(self.blow_in, self.lanes, BEAM_HALF_WIDTH)

    def strikes(self, paddle: Paddle) -> bool:
        lit = (beam for beam in self.beams if beam.lit)
        passing = (shot for shot in self.shots if shot.y < PADDLE_TOP + PADDLE_HEIGHT)
        burnt = any(paddle.touches(beam.x, PADDLE_TOP, beam.half_width, PADDLE_HEIGHT) for beam in lit)
        return burnt or any(paddle.touches(shot.x, shot.y, SHOT_RADIUS, SHOT_RADIUS) for shot in passing)

    def stand_down(self) -> None:
        self.blow_in, self.charge, self.rest = None, 0.0, STAGES[self.phase].rest_seconds
        self.lanes, self.shots, self.beams = [], [], []

    def parts(self) -> Sequence[Body]:
        return self.shots

    def _plan(self, world: World) -> None:
        seconds, x = min(_landings(world), default=(0.0, 0.0))
        blow_in = seconds + DODGE_SECONDS
        if blow_in < LEAST_NOTICE_SECONDS or _clashes(world, blow_in):
            return
        attacks = STAGES[self.phase].attacks
        attack = attacks[self.attacks % len(attacks)]
        room = max(paddle.width for paddle in world.paddles) / 2 + GAP_MARGIN
        half_gap = room + BEAM_HALF_WIDTH
        gaps = [gap for gap in (x - half_gap, x + half_gap) if room <= gap <= WIDTH - room]
        if not gaps:
            return  # a paddle has grown too wide to dodge
        gap = world.chance(Purpose.BOSS).pick(gaps)
        self.attacks += 1
        self.blow_in = blow_in
        self.lanes = [x + lane for lane in attack.lanes if 0 < x + lane < WIDTH and abs(x + lane - gap) > half_gap - 1]
        if attack.beams:
            self.beams = [Beam(lane, blow_in) for lane in self.lanes]
        world.events.append(BossWarned(self.x, self.y))

    def _carry_out(self, world: World, blow_in: float, dt: float) -> None:
        for beam in self.beams:
            beam.warning = max(blow_in, 0.0)
            if blow_in <= 0 and not beam.lit:
                beam.lit = True
                world.events.append(BeamFired(beam.x, PADDLE_TOP))
        for shot in self.shots:
            shot.x += shot.vx * dt
            shot.y += shot.vy * dt
        if not self.beams and not self.shots:
            self.charge, charged = move_towards(self.charge, 1.0, 1 / CHARGE_SECONDS, dt)
            if charged:
                x, y = self.x, self.y
                fall = (PADDLE_TOP - SHOT_RADIUS - y) / blow_in
                self.shots = [Shot(x, y, x, y, (lane - x) / blow_in, fall) for lane in self.lanes]
                self.charge = 0.0
                world.events.append(BossFired(x, y))


def _landings(world: World) -> list[tuple[float, float]]:
    """The seconds and the x of each ball that is on its way down from the boss's depth."""
    falling = (b for b in world.balls if b.dy > 0 and BOSS_Y + BOSS_HEIGHT / 2 < b.y < PADDLE_TOP and not b.held)
    return [(distance / world.ball_speed, x) for distance, x in (b.landing(world.ball_radius) for b in falling)]


def _clashes(world: World, blow_in: float) -> bool:
    if world.traits.frozen:
        return True
    early, late = blow_in - CLASH_SECONDS, blow_in + BLOW_SECONDS + CLASH_SECONDS
    return any(early < seconds < late for seconds, _ in _landings(world))
