"""The world, which is the whole state of one round, and the interface of the things in it that can be hit."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf, prod
from typing import ClassVar, NamedTuple

from arkanoid.game.state.bodies import Ball, Body, Shot
from arkanoid.game.state.chance import Chance, Purpose
from arkanoid.game.state.copying import copied
from arkanoid.game.state.effects import Charm, CharmKind, Upgrade, combos_in
from arkanoid.game.state.events import Event
from arkanoid.game.state.field import Point
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import Round, Rule
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.status import Aid, AidMeter, Hatching, Idleness, Life, Progress, Timing, UpgradeState
from arkanoid.game.state.tally import Chain
from arkanoid.game.state.timers import Timers
from arkanoid.game.state.traits import Traits, combine_traits
from arkanoid.motion import clamp, lerp

SPEED_PER_FLOOR = 0.08  # the share that each floor after the first adds to the balls' speed
LEAST_PADDLE_WIDTH = 70.0  # px
MOST_PADDLE_WIDTH = 280.0


class Touch(NamedTuple):
    """A touch says how far a moving thing goes before it meets a surface, and which way the surface faces."""

    distance: float
    nx: float  # (nx, ny) points out of the surface, and has a length of 1
    ny: float
    soft: bool = True  # False for armour, which is not worth aiming at


@dataclass
class Target(Body, ABC):
    """A target is anything that can be hit and is not a brick, such as a pest or a boss.

    Balls, shots and the autopilot know it only by this interface.
    """

    vital: ClassVar[bool] = False  # the round cannot end until it is beaten, so the autopilot aims at it
    fleeting: ClassVar[bool] = False  # it disappears when a life or the round ends

    @abstractmethod
    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Touch | None:
        """Return where a ball that flies from (x, y) along (dx, dy) first touches the target, if it does.

        A touch that is farther away than `reach` may be left out.
        """

    @abstractmethod
    def hit(self, world: "World", x: float, y: float, owner: int) -> bool:
        """Take a hit at this point, and return whether that brought the round nearer to its end."""

    @abstractmethod
    def step(self, world: "World", dt: float) -> None:
        """Move and act for `dt` seconds."""

    def crush(self, world: "World", x: float, y: float, owner: int) -> bool:
        """Take a hit from a falling weight. By default that is like any other hit."""
        return self.hit(world, x, y, owner)

    def aim_points(self) -> Sequence[Point]:
        """Return the points that are worth aiming at."""
        return [(self.x, self.y)]

    def deflect(self, world: "World", ball: Ball, touch: Touch) -> None:
        """Turn a ball that has touched the target. By default it rebounds as light does from a mirror."""
        inwards = 2 * (ball.dx * touch.nx + ball.dy * touch.ny)
        ball.head(ball.dx - inwards * touch.nx, ball.dy - inwards * touch.ny)


class Threat(NamedTuple):
    """A threat says when and where a boss's attack will land, so that the autopilot can dodge it."""

    seconds: float  # until it reaches the paddles
    lanes: Sequence[float]  # the x of each missile or beam
    half_width: float  # of each lane


@dataclass
class Boss(Target):
    """A boss is a target with health. The round is won when that runs out. This base class never attacks."""

    health: int
    max_health: int
    safe_until: float = 0.0  # it cannot be damaged again before the world's time reaches this

    vital = True
    ball_speed_limit: ClassVar[float] = inf  # px/s

    def threat(self) -> Threat | None:
        """Return the attack that the boss is signalling, if any."""
        return None

    def hits_paddle(self, paddle: Paddle) -> bool:
        """Return whether an attack is landing on this paddle now, which costs a life."""
        return False

    def stand_down(self) -> None:
        """Call off any attack."""

    def hear(self, world: "World", event: Event) -> None:
        """React to an event. The boss is told of every one."""

    def settle(self) -> None:
        """Remember where its parts are before a step, so that they can be drawn between two steps."""


@dataclass(slots=True)
class World:
    """The world is everything in one round. Its fields with `init=False` follow from the others, and are not saved."""

    round: Round

    # The things on the field.
    grid: BrickGrid
    paddles: list[Paddle]
    targets: list[Target]
    prizes: dict[int, CharmKind]  # the charm that the level has put in a cell, until that drops
    balls: list[Ball] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    charms: list[Charm] = field(default_factory=list)  # those that are falling

    # Time and chance.
    time: float = 0.0  # "the world's time": seconds since the round began, which pass slowly while a strike is aimed
    timing: Timing = field(default_factory=Timing)
    timers: Timers = field(default_factory=Timers)
    streams: dict[Purpose, Chance] = field(default_factory=dict)

    # How the round stands.
    life: Life = field(default_factory=Life)
    chain: Chain = field(default_factory=Chain)
    progress: Progress = field(default_factory=Progress)
    hatching: Hatching = field(default_factory=Hatching)
    idleness: Idleness = field(default_factory=Idleness)
    aid: AidMeter = field(default_factory=AidMeter)
    upgrades: UpgradeState = field(default_factory=UpgradeState)

    # What follows from the rest.
    boss: Boss | None = field(init=False)  # one of the targets
    ball_radius: float = field(init=False)
    traits: Traits = field(init=False)  # of all the paddles together
    events: list[Event] = field(init=False, default_factory=list, compare=False)  # of the step that is under way

    def __post_init__(self) -> None:
        self.boss = self._find_boss()
        self.ball_radius = self.grid.ball_radius
        if self.round.level.parts:
            self.grid.mount(layout(self.round.level).rigs)
        self.update_traits()

    def copy(self) -> "World":
        """Return a world that is equal to this one, and can be played on without changing it."""
        twin = copied(self)
        twin.boss = twin._find_boss()  # or else it would be a second copy, apart from the one among the targets
        return twin

    def update_traits(self) -> None:
        """Work out the traits of each paddle and of the world again, after a change of charms or upgrades.

        In the world's traits, an upgrade that several paddles have counts once.
        """
        all_upgrades: Counter[Upgrade] = Counter()
        all_charm_traits = []
        pair_rules = self.round.difficulty.pair_rules if len(self.paddles) > 1 else ()
        rule_traits = _rule_traits(self.round.rules + pair_rules)
        for paddle in self.paddles:
            upgrades = Counter([*paddle.upgrades, *combos_in(paddle.upgrades)])
            charm_traits = _charm_traits(paddle)
            build_traits = _build_traits(tuple(upgrades.items()))
            paddle.traits = combine_traits([build_traits, paddle.character.traits, rule_traits, *charm_traits])
            width = self.round.difficulty.paddle_width * paddle.traits.body.width * (1 - self.life.wear)
            if stance := self.upgrades.stances.get(paddle.index):
                width *= prod(stance.widths.values())
            paddle.width = clamp(width, LEAST_PADDLE_WIDTH, MOST_PADDLE_WIDTH)
            all_upgrades |= upgrades
            all_charm_traits += charm_traits
        self.traits = combine_traits([_build_traits(tuple(all_upgrades.items())), rule_traits, *all_charm_traits])
        self.upgrades.amounts = {upgrade: upgrade.amount(times) for upgrade, times in all_upgrades.items()}
        self.chain.links_per_multiple = self.traits.chain.links_per_multiple

    @property
    def ball_speed(self) -> float:
        """The speed of every ball that is not on a strike, in px/s."""
        difficulty = self.round.difficulty
        floor_factor = 1 + SPEED_PER_FLOOR * (self.round.floor - 1)
        speed = lerp(difficulty.serve_speed, difficulty.top_speed, self.life.pace)
        speed = speed * floor_factor * self.traits.board.ball_speed
        if self.upgrades.ball_speeds:
            speed *= prod(self.upgrades.ball_speeds.values())
        if self.boss:
            speed = min(speed, self.boss.ball_speed_limit)
        return min(speed * self.round.haste, self.traits.rules.most_speed)

    @property
    def bricks_left(self) -> int:
        """How many bricks have yet to be destroyed, counting the spare ones that are still to be laid."""
        return self.grid.remaining + self.progress.spare_bricks

    @property
    def share_left(self) -> float:
        """The share that is left of the boss's health or, if there is no boss, of the breakable bricks."""
        if self.boss:
            return self.boss.health / self.boss.max_health
        return self.bricks_left / (self.progress.starting_bricks or 1)

    def aim_points(self) -> list[Point]:
        """Return the points that are worth aiming at, on all the targets that have to be beaten."""
        return [point for target in self.targets if target.vital for point in target.aim_points()]

    def guns(self, paddle: Paddle) -> int:
        """Return how many pairs of guns a paddle has. Aid lends one pair to a paddle that has none."""
        own_guns = paddle.traits.body.guns
        if not own_guns and self.aid.level >= Aid.GUNS:
            return 1
        return own_guns

    def chance(self, purpose: Purpose) -> Chance:
        """Return this round's stream of random numbers for a purpose."""
        if purpose not in self.streams:
            self.streams[purpose] = Chance.stream(self.round.seed, self.round.number, purpose)
        return self.streams[purpose]

    def remove(self, target: Target) -> None:
        """Take a target off the field. This makes a new list, because a loop may be going over the old one."""
        self.targets = [other for other in self.targets if other is not target]

    def _find_boss(self) -> Boss | None:
        return next((target for target in self.targets if isinstance(target, Boss)), None)


def _charm_traits(paddle: Paddle) -> list[Traits]:
    """Return the traits of a paddle's active charms, each as many times as it is stacked."""
    traits = []
    for kind, active in paddle.active_charms.items():
        stack = min(active.stack, kind.stacks)  # a damaged save may claim a stack that would fill the memory
        traits += [kind.traits] * stack
    return traits


@lru_cache(maxsize=2)
def _rule_traits(rules: tuple[Rule, ...]) -> Traits:
    return combine_traits([rule.traits for rule in rules])


@lru_cache(maxsize=8)
def _build_traits(build: tuple[tuple[Upgrade, int], ...]) -> Traits:
    """Return the combined traits of some upgrades, each given with the number of times that it was taken.

    The result is cached, because it is needed again at every charm, while the upgrades seldom change.
    """
    return combine_traits([traits for upgrade, times in build for traits in upgrade.traits_when_taken(times)])
