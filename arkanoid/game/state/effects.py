"""Charms and upgrades, the two sorts of effect that change the rules for a paddle."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from arkanoid.game.state.bodies import Body
from arkanoid.game.state.kind import AnyPaddle, AnyWorld, Kind
from arkanoid.game.state.traits import NO_TRAITS, Traits


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect(Kind):
    """An effect is a charm or an upgrade. A paddle has the effect's traits for as long as it has the effect."""

    traits: Traits = NO_TRAITS


class Family(StrEnum):
    """A family is a group of upgrades that suit one way of playing. Its value is the name of its pictures' files."""

    CHAINS = "chains"
    MANY_BALLS = "many_balls"
    BLASTS = "blasts"
    STRIKES = "strikes"
    SHOTS = "shots"
    LUCK = "luck"
    CLOCKWORK = "clockwork"
    CARE = "care"


class Habit(StrEnum):
    """A habit is something that a player does, and that an upgrade rewards."""

    CHAIN = auto()  # keep the chain going
    JUGGLE = auto()  # keep several balls in play
    EDGE = auto()  # bounce the ball off the paddle's edge
    MIDDLE = auto()  # bounce it off the middle
    STRIKE = auto()  # spend the spring on strikes
    SAVE = auto()  # keep the spring full
    STILL = auto()  # stand still
    SWING = auto()  # swing the paddle from side to side
    CATCH = auto()  # catch every charm

    def clashes_with(self, other: "Habit") -> bool:
        """Return whether a player cannot keep both habits at once."""
        return {self, other} in _CLASHES


_CLASHES = (
    {Habit.EDGE, Habit.MIDDLE},
    {Habit.STRIKE, Habit.SAVE},
    {Habit.STILL, Habit.SWING},
    {Habit.STILL, Habit.CATCH},
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Upgrade(Effect):
    """An upgrade is an effect that the player picks between the rounds of a run, and keeps until the run ends.

    The upgrades that a player has taken are called the build.
    """

    family: Family = Family.CARE
    # The number that its rule uses and its sentence shows: when it has been taken once, twice, and so on.
    amounts: tuple[int, ...] = ()
    scaled: Callable[[int], Traits] | None = None  # makes more traits from the amount
    price: int = 0  # the number in its drawback, a percentage or seconds; 100 if something is lost altogether
    costs: Callable[[int], Traits] | None = None  # makes the traits that take the price
    makes: tuple[Family, ...] = ()  # it supplies what these families work on: balls, blasts or shots
    needs: Family | None = None  # it is of use only beside an upgrade that `makes` this
    habit: Habit | None = None  # the way of playing that it rewards
    combo: "Combo | None" = None  # what it makes together with the one other upgrade that names the same combo

    @property
    def most_times(self) -> int:
        """How many times it can be taken."""
        return len(self.amounts) or 1

    def amount(self, times: int = 1) -> int:
        """Return its amount once it has been taken so many times. That is 0 if it is not taken, or has no amounts."""
        if not times or not self.amounts:
            return 0
        return self.amounts[min(times, self.most_times) - 1]

    def traits_when_taken(self, times: int) -> list[Traits]:
        """Return all the traits that it brings once it has been taken so many times.

        An upgrade with amounts grows stronger through its amount. Any other does so by bringing its traits again.
        """
        traits = [self.traits] if self.amounts else [self.traits] * times
        if self.scaled:
            traits.append(self.scaled(self.amount(times)))
        if self.costs:
            traits.append(self.costs(self.price))
        return traits


@dataclass(frozen=True, eq=False, kw_only=True)
class Combo(Upgrade):
    """A combo is an upgrade that is never offered. It comes by itself to a player who holds both of its parts."""


def combos_in(build: Iterable[Upgrade]) -> list[Combo]:
    """Return the combos of which a build holds both parts."""
    parts_held = Counter(upgrade.combo for upgrade in dict.fromkeys(build) if upgrade.combo)
    return [combo for combo, count in parts_held.items() if count > 1]


@dataclass(frozen=True, eq=False, kw_only=True)
class CharmKind(Effect):
    """A charm is an effect that falls from a brick. Once a paddle catches it, it acts at once or for some seconds."""

    seconds: float = 0.0  # for which it stays active
    adds_time: bool = True  # whether catching it again adds to the time left, or only starts that afresh
    stacks: int = 1  # how many times over its traits can be active at once
    bad: bool = False  # whether the player would rather avoid it
    points: int = 0
    on_catch: Callable[[AnyWorld, AnyPaddle], None] | None = None


@dataclass(slots=True)
class Charm(Body):
    """This is a charm that is falling."""

    kind: CharmKind
    age: float = 0.0  # seconds


@dataclass(slots=True)
class ActiveCharm:
    """This is a charm that has been caught and has not yet run out."""

    seconds: float  # that are left
    stack: int = 1  # how many times over its traits are active
    cause: str = ""  # the key of the upgrade that lent it, if it was not caught
