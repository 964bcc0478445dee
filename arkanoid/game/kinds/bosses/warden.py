"""The Warden: an eye at the centre of the clock's dial, behind a ring of twelve shutters and two sweeping hands.

The shutters open in turn, on the beat, and all together when it fires a beam. A strike breaks a shutter until the next
phase.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import atan2, cos, hypot, pi, sin, tau
from typing import NamedTuple, Self

from arkanoid.game.state import events
from arkanoid.game.state.field import BEAT_SECONDS, WIDTH
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.world import Touch, World
from arkanoid.game.systems.collision import SKIN, sweep_box, sweep_circle
from arkanoid.game.systems.enemies.attacks import Attack
from arkanoid.game.systems.enemies.bosses import Disc, Fighter, Reach, Stage, is_strike

X, Y = WIDTH / 2, 306.0  # the centre of the dial in the backdrop
EYE_RADIUS = 60.0  # px
RING_RADIUS = 94.0  # to the outside of the shutters
SHUTTERS = 12  # one at each hour
OPEN_OF_SIX = (4, 3, 2)  # how many of every six shutters are open, in each phase
TURN_SECONDS = 2 * BEAT_SECONDS  # after which the open shutters move on by one
BEAM_DAZE_SECONDS = 0.9  # for which all the shutters stay open after a beam
SHORT_HAND_LENGTH = 140.0  # px
SHORT_HAND_SECONDS = 48 * BEAT_SECONDS  # for a whole turn
LONG_HAND_LENGTH = 168.0
LONG_HAND_SECONDS = 16 * BEAT_SECONDS
HAND_HALF_WIDTH = 6.0
REACH = Reach(X - LONG_HAND_LENGTH, Y - LONG_HAND_LENGTH, X + LONG_HAND_LENGTH, Y + LONG_HAND_LENGTH)

_VOLLEY = Attack((0, 44, 88), half_width=12.0)
_CURTAIN = Attack(tuple(range(-910, 911, 70)), half_width=12.0)
_BEAM = Attack((0,), half_width=22.0, beams=True)
_FAN = Attack(tuple(range(-540, 541, 180)), half_width=22.0, beams=True)


class Hand(NamedTuple):
    """This is one of the dial's hands at one moment."""

    length: float
    angle: float  # radians clockwise from twelve o'clock


def hands(age: float) -> list[Hand]:
    """Return the short hand and the long hand at an age of the boss. They start at ten to two."""
    return [
        Hand(SHORT_HAND_LENGTH, tau * age / SHORT_HAND_SECONDS + pi / 3),
        Hand(LONG_HAND_LENGTH, tau * age / LONG_HAND_SECONDS - pi / 3),
    ]


@dataclass
class Warden(Fighter):
    """This is the Warden in play. Its only disc is the eye; `sweep` adds the shutters and the hands."""

    broken: list[int] = field(default_factory=list)  # the hours of the shutters that strikes have broken

    stages = (
        Stage(2.5, (_BEAM, _VOLLEY)),
        Stage(1.5, (_VOLLEY, _BEAM, _CURTAIN)),
        Stage(0.3, (_CURTAIN, _FAN)),
    )

    @classmethod
    def enter(cls, difficulty: Difficulty) -> Self:
        """Make the boss for a new round."""
        return cls(X, Y, X, Y, difficulty.boss_health, difficulty.boss_health)

    def shape(self) -> Sequence[Disc]:
        return [Disc(self.x, self.y, EYE_RADIUS, soft=True)]

    def is_open(self, hour: int, age: float) -> bool:
        """Return whether the shutter at an hour lets a ball through, at an age of the boss."""
        is_its_turn = (hour - int(age // TURN_SECONDS)) % 6 < OPEN_OF_SIX[self.phase]
        is_firing_beams = self.attack is not None and self.attack.beams
        return is_its_turn or is_firing_beams or self.dazed > 0 or hour in self.broken

    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Touch | None:
        """Return where a ball first touches the eye, a closed shutter or a hand."""
        across, down = x - self.x, y - self.y
        if hypot(across, down) > reach + radius + LONG_HAND_LENGTH:
            return None
        touches = [
            super().sweep(x, y, dx, dy, radius, reach),
            self._sweep_shutters(across, down, dx, dy, radius),
            *(_sweep_hand(across, down, dx, dy, radius, hand) for hand in hands(self.age)),
        ]
        return min(filter(None, touches), default=None)

    def parry(self, world: World, x: float, y: float, owner: int) -> bool:
        """Take a hit on a shutter or a hand. A strike on a shutter breaks that shutter."""
        across, down = x - self.x, y - self.y
        is_on_shutter = abs(hypot(across, down) - RING_RADIUS - world.ball_radius) < SKIN
        if not (is_on_shutter and is_strike(world, x, y)):
            return super().parry(world, x, y, owner)
        self.broken.append(_hour_towards(across, down))
        world.events.append(events.BossChipped(x, y, owner=owner))
        return True

    def hear(self, world: World, event: events.Event) -> None:
        """Mend the shutters when a new phase begins, and leave them open for a moment after a beam."""
        if isinstance(event, events.BossEnraged):
            self.broken = []
        elif isinstance(event, events.BeamFired):
            self.dazed = max(self.dazed, BEAM_DAZE_SECONDS)

    def _sweep_shutters(self, x: float, y: float, dx: float, dy: float, radius: float) -> Touch | None:
        """Return where a ball, at (x, y) from the eye, touches a closed shutter.

        Shutters stop only what comes from outside, so that no ball is ever shut in.
        """
        if hypot(x, y) < RING_RADIUS + radius:
            return None
        touch = sweep_circle(x, y, dx, dy, RING_RADIUS + radius)
        if not touch:
            return None
        is_coming_in = touch.nx * dx + touch.ny * dy < 0
        if is_coming_in and not self.is_open(_hour_towards(touch.nx, touch.ny), self.age):
            return touch._replace(soft=False)
        return None


def _hour_towards(x: float, y: float) -> int:
    """Return the hour on the dial that is nearest to a direction from its centre. Twelve o'clock is 0."""
    return round(atan2(x, -y) / tau * SHUTTERS) % SHUTTERS


def _sweep_hand(x: float, y: float, dx: float, dy: float, radius: float, hand: Hand) -> Touch | None:
    """Return where a ball, at (x, y) from the eye, touches the part of a hand that is outside the shutters.

    The ball is turned into the hand's own frame, where that part is an upright box, and the result is turned back.
    """
    cosine, sine = cos(hand.angle), sin(hand.angle)
    half_length = (hand.length - RING_RADIUS) / 2
    box_x, box_y = x * cosine + y * sine, y * cosine - x * sine + RING_RADIUS + half_length
    box_dx, box_dy = dx * cosine + dy * sine, dy * cosine - dx * sine
    touch = sweep_box(box_x, box_y, box_dx, box_dy, HAND_HALF_WIDTH + radius, half_length + radius)
    if not touch:
        return None
    return Touch(touch.distance, touch.nx * cosine - touch.ny * sine, touch.ny * cosine + touch.nx * sine, soft=False)
