"""A paddle, and what its player asks of it."""

from dataclasses import astuple, dataclass, field
from operator import add
from typing import NamedTuple

from arkanoid.game.state.bodies import Body
from arkanoid.game.state.character import MENDER, Character
from arkanoid.game.state.effects import ActiveCharm, CharmKind, Upgrade
from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP
from arkanoid.game.state.spring import Spring
from arkanoid.game.state.traits import Traits

GHOST_SECONDS = 0.2  # a ghostly paddle fades once it has stood still for this long


class Controls(NamedTuple):
    """The controls are what a player asks of one paddle for one step. Devices and the autopilot make them."""

    move: float = 0.0  # from -1 (left) to 1 (right), as a share of the paddle's top speed
    target_x: float | None = None  # where a mouse puts the paddle's centre at once; it overrides `move`
    fire: bool = False  # whether the button is down, which launches a held ball or aims a strike


@dataclass(slots=True)
class PaddleStats:
    """These are counts of what one paddle has done. Feats ask for them, and a pair is shown who did what."""

    bricks: int = 0
    boss_hits: int = 0
    bounces: int = 0
    relays: int = 0
    strikes: int = 0
    charms: int = 0  # only the good ones
    pests: int = 0
    blasts: int = 0

    def __add__(self, other: "PaddleStats") -> "PaddleStats":
        return PaddleStats(*map(add, astuple(self), astuple(other)))


class TrailPoint(NamedTuple):
    """This is where a paddle was at one moment."""

    real_seconds: float
    x: float


@dataclass(slots=True)
class Paddle(Body):
    """A paddle is what one player steers. It carries that player's character, upgrades, charms and spring."""

    index: int  # its place in `World.paddles`, which is the `owner` of its balls, shots and events
    upgrades: list[Upgrade] = field(default_factory=list)
    character: Character = MENDER
    active_charms: dict[CharmKind, ActiveCharm] = field(default_factory=dict)
    spring: Spring = field(default_factory=Spring)
    echo: Body | None = None  # a second paddle that repeats this one's moves a second later
    trail: list[TrailPoint] = field(default_factory=list)  # the moves that the echo has yet to repeat
    # The span that it swept in its last move, so that a flick of the mouse passes over nothing.
    left: float = 0.0
    right: float = 0.0
    moved_at: float = 0.0  # the world's time when it last moved
    loaded_at: float = 0.0  # the world's time when its guns can next fire
    stats: PaddleStats = field(default_factory=PaddleStats)  # of this round
    # `World.update_traits` works these out.
    traits: Traits = field(init=False)
    width: float = field(init=False)

    def amount(self, upgrade: Upgrade) -> int:
        """Return an upgrade's amount for this paddle, or 0 if the paddle does not have it."""
        return upgrade.amount(self.upgrades.count(upgrade))

    def solid(self, time: float) -> bool:
        """Return whether things can touch the paddle at this time. A ghostly paddle is solid only while it moves."""
        return not self.traits.body.ghostly or time - self.moved_at < GHOST_SECONDS

    def touches(self, x: float, y: float, half_width: float, half_height: float) -> bool:
        """Return whether the paddle touched a box around (x, y) anywhere along its last move."""
        return (
            PADDLE_TOP - half_height < y < PADDLE_TOP + PADDLE_HEIGHT + half_height
            and self.left - half_width < x < self.right + half_width
        )
