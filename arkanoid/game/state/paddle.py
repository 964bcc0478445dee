"""A paddle, what its player asks of it, and the effects that it can have."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, field
from enum import StrEnum, auto
from operator import add
from typing import NamedTuple

from arkanoid.game.state.bodies import Body
from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP
from arkanoid.game.state.kind import AnyWorld, Kind
from arkanoid.game.state.spring import Spring
from arkanoid.game.state.traits import NO_TRAITS, Traits


@dataclass(slots=True)
class PaddleStats:
    bricks: int = 0
    boss_hits: int = 0  # blows that hurt a boss
    bounces: int = 0
    relays: int = 0
    strikes: int = 0
    charms: int = 0  # good ones

    def __add__(self, other: "PaddleStats") -> "PaddleStats":
        return PaddleStats(*map(add, astuple(self), astuple(other)))


GHOST_SECONDS = 0.2  # of standing still, and a ghostly paddle is gone


class Controls(NamedTuple):
    """For one paddle and one step. Keyboard, mouse, gamepad and autopilot all make one of these."""

    move: float = 0.0  # -1 (left) to 1 (right), as a share of the paddle's top speed
    target_x: float | None = None  # where a mouse puts the paddle's centre, at once; overrides `move`
    fire: bool = False  # whether the button is down: it launches a held ball, and works the mainspring


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect(Kind):
    traits: Traits = NO_TRAITS


class Family(StrEnum):
    """A way to win. Upgrades of one way feed each other."""

    CHAINS = auto()
    MANY_BALLS = "pearls"
    BLASTS = auto()
    STRIKES = "time"
    SHOTS = "guns"
    LUCK = "charms"
    CLOCKWORK = auto()
    CASEWORK = "case"  # for any build


@dataclass(frozen=True, eq=False, kw_only=True)
class Upgrade(Effect):
    """It outlasts lives and rounds. Players know it as a complication."""

    family: Family = Family.CASEWORK
    amounts: tuple[int, ...] = ()  # the number that its rule reads and its sentence gives: taken once, twice...
    scaled: Callable[[int], Traits] | None = None  # more traits, from that number
    price: int = 0  # the percentage by which something gets worse; 100 where it is lost outright
    costs: Callable[[int], Traits] | None = None  # the traits that take it
    unlock: int = 0  # its place in the order of unlocking; 0 if it is open from the start
    makes: tuple[Family, ...] = ()  # it brings pearls, blasts, rivets or a count of beats for others to work on
    needs: Family | None = None  # it is offered only to a build that makes these

    @property
    def most_times(self) -> int:
        """The times that it can be taken."""
        return len(self.amounts) or 1

    def amount(self, times: int = 1) -> int:
        return self.amounts[min(times, self.most_times) - 1] if times and self.amounts else 0

    def traits_when_taken(self, times: int) -> list[Traits]:
        """A row with amounts grows by them, and any other by being in force so many times."""
        traits = [self.traits] * (1 if self.amounts else times)
        return traits + [make(n) for make, n in ((self.scaled, self.amount(times)), (self.costs, self.price)) if make]


@dataclass(frozen=True, eq=False, kw_only=True)
class CharmKind(Effect):
    seconds: float = 0.0  # that its traits are in force
    adds_time: bool = True  # when it is caught again, rather than starting afresh
    stacks: int = 1  # the most times over that its traits can be in force
    bad: bool = False
    points: int = 0
    on_catch: Callable[[AnyWorld, "Paddle"], None] | None = None


@dataclass(slots=True)
class Charm(Body):
    kind: CharmKind
    age: float = 0.0


@dataclass(slots=True)
class ActiveCharm:
    """A charm that is in force."""

    seconds: float  # that are left
    stack: int = 1


@dataclass(slots=True)
class Paddle(Body):
    index: int  # in the world's list: the `owner` of its balls, rivets and events
    upgrades: list[Upgrade] = field(default_factory=list)
    active_charms: dict[CharmKind, ActiveCharm] = field(default_factory=dict)
    spring: Spring = field(default_factory=Spring)
    echo: Body | None = None  # where it was a second ago, while it has an echo
    trail: list[tuple[float, float]] = field(default_factory=list)  # for the echo: (the world's clock, x)
    left: float = 0.0  # the span that it swept in its last move, so that a flick of the mouse misses nothing
    right: float = 0.0
    moved_at: float = 0.0  # world time
    loaded_at: float = 0.0
    stats: PaddleStats = field(default_factory=PaddleStats)  # in this round; counted only for a pair
    traits: Traits = field(init=False)  # these two follow from the rest, by `World.refold`
    width: float = field(init=False)

    def amount(self, upgrade: Upgrade) -> int:
        return upgrade.amount(self.upgrades.count(upgrade))

    def solid(self, time: float) -> bool:
        return not self.traits.body.ghostly or time - self.moved_at < GHOST_SECONDS

    def touches(self, x: float, y: float, half_width: float, half_height: float) -> bool:
        return (
            PADDLE_TOP - half_height < y < PADDLE_TOP + PADDLE_HEIGHT + half_height
            and self.left - half_width < x < self.right + half_width
        )
