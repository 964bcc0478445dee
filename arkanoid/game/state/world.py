"""One board in one round. Fields made with `init=False` follow from the rest, and are not saved."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from typing import ClassVar, NamedTuple

from arkanoid.game.state.bodies import Ball, Body, Shot
from arkanoid.game.state.chance import Chance, Purpose
from arkanoid.game.state.copying import copied
from arkanoid.game.state.events import Event
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import Round
from arkanoid.game.state.paddle import Charm, CharmKind, Paddle, Upgrade
from arkanoid.game.state.spring import Chain
from arkanoid.game.state.status import Aid, AidMeter, Hatching, Life, Progress, Timing, UpgradeState
from arkanoid.game.state.timers import Timers
from arkanoid.game.state.traits import Traits, fold
from arkanoid.motion import clamp, lerp

FLOOR_SPEED = 0.08  # the share that each floor adds to the ball's speeds
PADDLE_WIDTHS = (70.0, 280.0)  # px, whatever is in force


class Touch(NamedTuple):
    distance: float
    nx: float  # the unit normal of the surface, pointing out
    ny: float
    soft: bool = True  # or else it is armour, and not worth aiming at


@dataclass
class Target(Body, ABC):
    """Anything off the grid that can be hit. Balls, rivets and the pilot know it by this interface alone."""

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

    def crush(self, world: "World", x: float, y: float, owner: int) -> bool:
        """Take a blow from a falling weight."""
        return self.hit(world, x, y, owner)

    def aim_points(self) -> Sequence[tuple[float, float]]:
        """The places to aim at."""
        return [(self.x, self.y)]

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

    def hear(self, world: "World", event: Event) -> None:
        """It is told every event, as hooks are."""

    def settle(self) -> None:
        """Note where the rest of it is before a step, as a `Body` does."""


@lru_cache(maxsize=8)  # every charm refolds a build that has not changed
def _fold_upgrades(build: tuple[tuple[Upgrade, int], ...]) -> Traits:
    return fold([traits for upgrade, times in build for traits in upgrade.traits_when_taken(times)])


@dataclass(slots=True)
class World:
    round: Round
    grid: BrickGrid
    paddles: list[Paddle]
    targets: list[Target]
    prizes: dict[int, CharmKind]  # what each cell has yet to drop
    balls: list[Ball] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    charms: list[Charm] = field(default_factory=list)
    streams: dict[Purpose, Chance] = field(default_factory=dict)
    chain: Chain = field(default_factory=Chain)
    time: float = 0.0  # seconds as the board feels them
    timers: Timers = field(default_factory=Timers)
    timing: Timing = field(default_factory=Timing)
    life: Life = field(default_factory=Life)
    progress: Progress = field(default_factory=Progress)
    hatching: Hatching = field(default_factory=Hatching)
    aid: AidMeter = field(default_factory=AidMeter)
    upgrades: UpgradeState = field(default_factory=UpgradeState)
    boss: Boss | None = field(init=False)  # one of the targets
    ball_radius: float = field(init=False)
    traits: Traits = field(init=False)  # of all the paddles together
    events: list[Event] = field(init=False, default_factory=list, compare=False)  # of the step under way

    def __post_init__(self) -> None:
        self.boss = next((target for target in self.targets if isinstance(target, Boss)), None)
        self.ball_radius = self.grid.ball_radius
        if self.round.level.parts:
            self.grid.mount(layout(self.round.level).rigs)
        self.update_traits()

    def copy(self) -> "World":
        twin = copied(self)
        twin.boss = next((target for target in twin.targets if isinstance(target, Boss)), None)
        return twin

    def update_traits(self) -> None:
        """An upgrade that several paddles have counts once for the board."""
        fitted: Counter[Upgrade] = Counter()
        all_charms = []
        for paddle in self.paddles:
            # A saved game is folded before it is checked, and a damaged one may claim any stack.
            stacks = ((kind, min(running.stack, kind.stacks)) for kind, running in paddle.active_charms.items())
            charms = [kind.traits for kind, stack in stacks for _ in range(stack)]
            all_charms += charms
            fitted |= (own := Counter(paddle.upgrades))
            paddle.traits = fold([_fold_upgrades(tuple(own.items())), *charms])
            paddle.width = clamp(self.round.difficulty.paddle_width * paddle.traits.body.width, *PADDLE_WIDTHS)
        self.traits = fold([_fold_upgrades(tuple(fitted.items())), *all_charms])
        self.upgrades.amounts = {upgrade: upgrade.amount(times) for upgrade, times in fitted.items()}
        self.chain.links_per_multiple = self.traits.chain.links_per_multiple

    @property
    def ball_speed(self) -> float:
        difficulty, faster = self.round.difficulty, 1 + FLOOR_SPEED * (self.round.floor - 1)
        speed = (
            lerp(difficulty.serve_speed, difficulty.top_speed, self.life.pace) * faster * self.traits.board.ball_speed
        )
        return (min(speed, self.boss.ball_speed_limit) if self.boss else speed) * self.round.haste

    @property
    def share_left(self) -> float:
        """Of what has to be broken."""
        return (
            self.boss.health / self.boss.max_health
            if self.boss
            else self.grid.remaining / (self.progress.starting_bricks or 1)
        )

    def aim_points(self) -> list[tuple[float, float]]:
        """The places to aim at, on all that has to be beaten."""
        return [mark for target in self.targets if target.vital for mark in target.aim_points()]

    def guns(self, paddle: Paddle) -> int:
        return paddle.traits.body.guns or (1 if self.aid.level >= Aid.GUNS else 0)

    def chance(self, purpose: Purpose) -> Chance:
        if purpose not in self.streams:
            self.streams[purpose] = Chance.stream(self.round.seed, self.round.number, purpose)
        return self.streams[purpose]

    def remove(self, target: Target) -> None:
        self.targets = [other for other in self.targets if other is not target]  # a loop may be going over the old list
