"""One board in one round. Fields made with `init=False` follow from the rest, and are not saved."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from math import inf
from typing import ClassVar, NamedTuple

from arkanoid.game.state.bodies import Ball, Body, Bolt
from arkanoid.game.state.chance import Chance, Purpose
from arkanoid.game.state.events import Event
from arkanoid.game.state.field import GATES_X
from arkanoid.game.state.grid import BrickGrid
from arkanoid.game.state.level import Round
from arkanoid.game.state.paddle import Capsule, CapsuleKind, Paddle
from arkanoid.game.state.traits import Traits, fold
from arkanoid.motion import Timer, lerp

LARGEST_BALL_RADIUS = 7.0
BALL_RADIUS_IN_CELLS = 0.4  # so that a ball fits a gap of one cell
ZONE_SPEED = 0.05  # the share that each zone adds to the ball's speeds
WIDTH_STEP = 18.0  # px


class Touch(NamedTuple):
    distance: float
    nx: float  # the unit normal of the surface, pointing out
    ny: float


@dataclass
class Target(Body, ABC):
    """Anything off the grid that can be hit. Balls, bolts and the pilot know it by this interface alone."""

    vital: ClassVar[bool] = False  # it has to be beaten, so it is worth aiming at
    fleeting: ClassVar[bool] = False  # it goes when a life or the round ends

    @abstractmethod
    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Touch | None:
        """Where something that goes along a unit direction first touches it. It need not look beyond `reach`."""

    @abstractmethod
    def hit(self, world: "World", x: float, y: float, owner: int) -> bool:
        """Take a blow at this place. True if that brought the round nearer its end."""

    @abstractmethod
    def step(self, world: "World", dt: float) -> None: ...

    def deflect(self, world: "World", ball: Ball, touch: Touch) -> None:
        inwards = 2 * (ball.dx * touch.nx + ball.dy * touch.ny)
        ball.head(ball.dx - inwards * touch.nx, ball.dy - inwards * touch.ny)


class Threat(NamedTuple):
    seconds: float  # until it reaches the paddles
    lanes: Sequence[float]  # the x of each blow
    half_width: float


@dataclass
class Boss(Target):
    """The round ends with its health. The methods are those of a boss that never attacks."""

    health: int
    max_health: int
    safe_until: float = 0.0  # world time

    vital = True
    ball_speed_limit: ClassVar[float] = inf

    def threat(self) -> Threat | None:
        """The attack that it is signalling, for the pilot to dodge."""
        return None

    def strikes(self, paddle: Paddle) -> bool:
        return False

    def stand_down(self) -> None:
        """Call off any attack."""

    def parts(self) -> Sequence[Body]:
        """What else of it moves."""
        return ()


class Help(IntEnum):
    NONE = 0
    NUDGE = 1  # rebounds turn a little, which breaks an orbit
    LASER = 2  # the paddles can shoot, hidden bricks show and healing stops
    DRILL = 3  # shots pass through every kind of wall


@dataclass(slots=True)
class Gates:
    timer: Timer
    gaps: list[float] = field(default_factory=lambda: [0.0] * len(GATES_X))  # 0 when shut, 1 when open
    opening: int | None = None


@dataclass(slots=True)
class Drops:
    prizes: dict[int, CapsuleKind]  # what each cell has yet to drop
    last: CapsuleKind | None = None
    life_dropped: bool = False


@dataclass(slots=True)
class World:
    round: Round
    grid: BrickGrid
    paddles: list[Paddle]
    targets: list[Target]
    drops: Drops
    gates: Gates
    balls: list[Ball] = field(default_factory=list)
    bolts: list[Bolt] = field(default_factory=list)
    capsules: list[Capsule] = field(default_factory=list)
    streams: dict[Purpose, Chance] = field(default_factory=dict)
    time: float = 0.0
    stopped: bool = False  # by a lost life, until the next serve, or by the end of the round
    serving: bool = True
    pace: float = 0.0  # 0 at the speed of a serve, 1 at top speed
    ceiling_touched: bool = False
    exit_open: bool = False
    dry_seconds: float = 0.0
    help: Help = Help.NONE
    boss: Boss | None = field(init=False)  # one of the targets
    ball_radius: float = field(init=False)
    traits: Traits = field(init=False)  # of all the paddles together
    events: list[Event] = field(init=False, default_factory=list, compare=False)  # of the step under way

    def __post_init__(self) -> None:
        self.boss = next((target for target in self.targets if isinstance(target, Boss)), None)
        narrowest = min(self.grid.cell_width, self.grid.cell_height)
        self.ball_radius = min(LARGEST_BALL_RADIUS, BALL_RADIUS_IN_CELLS * narrowest)
        self.refold()

    def refold(self) -> None:
        for paddle in self.paddles:
            paddle.traits = fold([effect.traits for effect in (*paddle.upgrades, *paddle.effects)])
            paddle.width = (self.round.difficulty.paddle_width + paddle.width_steps * WIDTH_STEP) * paddle.traits.width
        self.traits = fold([paddle.traits for paddle in self.paddles])

    @property
    def ball_speed(self) -> float:
        difficulty, pace = self.round.difficulty, self.pace if self.traits.pace is None else self.traits.pace
        speed = lerp(difficulty.serve_speed, difficulty.top_speed, pace) * (1 + ZONE_SPEED * (self.round.zone - 1))
        return min(speed, self.boss.ball_speed_limit) if self.boss else speed

    def armed(self, paddle: Paddle) -> bool:
        return paddle.traits.armed or self.help >= Help.LASER

    def chance(self, purpose: Purpose) -> Chance:
        if purpose not in self.streams:
            self.streams[purpose] = Chance.stream(self.round.seed, self.round.number, purpose)
        return self.streams[purpose]

    def remove(self, target: Target) -> None:
        self.targets = [other for other in self.targets if other is not target]  # a loop may be going over the old list
