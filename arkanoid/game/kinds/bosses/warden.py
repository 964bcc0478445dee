"""The Warden, the eye at the dial's centre, behind twelve shutters and two sweeping hands. It is beaten by siege.

The shutters open in turn, on the beat, and all together when it fires a beam. A strike breaks one until the next phase.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import atan2, cos, hypot, pi, sin, tau
from typing import Self

from arkanoid.game.state import events
from arkanoid.game.state.field import BEAT_SECONDS, WIDTH
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.world import Touch, World
from arkanoid.game.systems.collision import SKIN, sweep_box, sweep_circle
from arkanoid.game.systems.enemies.attacks import Attack
from arkanoid.game.systems.enemies.bosses import Disc, Fighter, Reach, Stage, is_strike

X, Y = WIDTH / 2, 306.0  # as the backdrop has it
EYE_RADIUS = 60.0
RING_RADIUS = 94.0  # to the outside of the shutters
SHUTTERS = 12
OPEN_OF_SIX = (4, 3, 2)  # in each phase
TURN_SECONDS = 2 * BEAT_SECONDS  # and then the next shutter opens
GLARE_SECONDS = 0.9  # for which a beam leaves it open
HANDS = ((140.0, 48 * BEAT_SECONDS), (168.0, 16 * BEAT_SECONDS))  # the length of each, and its seconds for a turn
HAND_HALF_WIDTH = 6.0
REACH = Reach(X - HANDS[1][0], Y - HANDS[1][0], X + HANDS[1][0], Y + HANDS[1][0])

_VOLLEY = Attack((0, 44, 88), half_width=12.0)
_CURTAIN = Attack(tuple(range(-910, 911, 70)), half_width=12.0)
_BEAM = Attack((0,), half_width=22.0, beams=True)
_FAN = Attack(tuple(range(-540, 541, 180)), half_width=22.0, beams=True)


def hands(age: float) -> list[tuple[float, float]]:
    """The length of each, and its angle clockwise from twelve. They start at ten to two."""
    return [
        (length, tau * age / seconds + start) for (length, seconds), start in zip(HANDS, (pi / 3, -pi / 3), strict=True)
    ]


@dataclass
class Warden(Fighter):
    broken: list[int] = field(default_factory=list)  # shutters, by their hour

    stages = (Stage(2.5, (_BEAM, _VOLLEY)), Stage(1.5, (_VOLLEY, _BEAM, _CURTAIN)), Stage(0.3, (_CURTAIN, _FAN)))

    @classmethod
    def enter(cls, difficulty: Difficulty) -> Self:
        return cls(X, Y, X, Y, difficulty.boss_health, difficulty.boss_health)

    def shape(self) -> Sequence[Disc]:
        return [Disc(self.x, self.y, EYE_RADIUS, soft=True)]

    def is_open(self, hour: int, age: float) -> bool:
        firing = self.attack is not None and self.attack.beams
        in_turn = (hour - int(age // TURN_SECONDS)) % 6 < OPEN_OF_SIX[self.phase]
        return in_turn or firing or self.dazed > 0 or hour in self.broken

    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Touch | None:
        across, down = x - self.x, y - self.y
        if hypot(across, down) > reach + radius + HANDS[1][0]:
            return None
        touches = [super().sweep(x, y, dx, dy, radius, reach), self._sweep_shutters(across, down, dx, dy, radius)]
        touches += [_sweep_hand(across, down, dx, dy, radius, *hand) for hand in hands(self.age)]
        return min(filter(None, touches), default=None)

    def parry(self, world: World, x: float, y: float, owner: int) -> bool:
        across, down = x - self.x, y - self.y
        on_ring = abs(hypot(across, down) - RING_RADIUS - world.ball_radius) < SKIN
        if not (on_ring and is_strike(world, x, y)):
            return super().parry(world, x, y, owner)
        self.broken.append(_hour(across, down))
        world.events.append(events.BossChipped(x, y, owner=owner))
        return True

    def hear(self, world: World, event: events.Event) -> None:
        if isinstance(event, events.BossEnraged):
            self.broken = []
        elif isinstance(event, events.BeamFired):
            self.dazed = max(self.dazed, GLARE_SECONDS)

    def _sweep_shutters(self, x: float, y: float, dx: float, dy: float, radius: float) -> Touch | None:
        """They stop only what comes from outside, so that no ball is ever shut in."""
        if hypot(x, y) < RING_RADIUS + radius or not (touch := sweep_circle(x, y, dx, dy, RING_RADIUS + radius)):
            return None
        inwards = touch.nx * dx + touch.ny * dy < 0
        return touch._replace(soft=False) if inwards and not self.is_open(_hour(touch.nx, touch.ny), self.age) else None


def _hour(x: float, y: float) -> int:
    return round(atan2(x, -y) / tau * SHUTTERS) % SHUTTERS


def _sweep_hand(x: float, y: float, dx: float, dy: float, radius: float, length: float, angle: float) -> Touch | None:
    """In the hand's own frame, in which the part of it outside the shutters is an upright box."""
    c, s, half = cos(angle), sin(angle), (length - RING_RADIUS) / 2
    place = x * c + y * s, y * c - x * s + RING_RADIUS + half
    touch = sweep_box(*place, dx * c + dy * s, dy * c - dx * s, HAND_HALF_WIDTH + radius, half + radius)
    return touch and Touch(touch.distance, touch.nx * c - touch.ny * s, touch.ny * c + touch.nx * s, soft=False)
