"""What bosses share: their row, their wounds, and a body of discs that fights in phases."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import hypot
from typing import ClassVar, NamedTuple

from arkanoid.game.state import events
from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import Boss, Threat, Touch, World
from arkanoid.game.systems.chain import add_link
from arkanoid.game.systems.collision import SKIN, sweep, sweep_circle
from arkanoid.game.systems.enemies.attacks import FLIGHT_SECONDS, IMPACT_SECONDS, ActiveAttack, Attack, clashes, plan
from arkanoid.game.systems.spring import wind

HIT_POINTS = 600
SAFE_SECONDS = 0.5  # after a wound, so that twin rivets or a pinned ball count once
WIND_PER_WOUND = 0.08  # on top of a link's, since a boss's room has few bricks
PHASES = 3


class Reach(NamedTuple):
    """The box that a boss may occupy, in the field."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, eq=False, kw_only=True)
class BossKind(Kind):
    enter: Callable[[Difficulty], Boss]
    reach: Reach


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    soft: bool  # a blow here wounds


class Stage(NamedTuple):
    rest_seconds: float  # between attacks
    attacks: tuple[Attack, ...]  # taken in turn


def damage_boss(world: World, boss: Boss, x: float, y: float, owner: int, wounds: int = 1) -> bool:
    """For a boss's `hit`, where the blow has found it open."""
    if world.time < boss.safe_until or not boss.health:
        return False
    wounds = min(wounds, boss.health)
    boss.health -= wounds
    boss.safe_until = world.time + SAFE_SECONDS
    points = sum(HIT_POINTS * add_link(world, x, y, owner) for _ in range(wounds))
    wind(world, world.paddles[owner], WIND_PER_WOUND)
    world.events.append(events.BossHit(x, y, points, owner=owner, link=world.chain.links))
    if not boss.health:
        boss.stand_down()
        world.events.append(events.BossDefeated(boss.x, boss.y, owner=owner))
    return True


def is_strike(world: World, x: float, y: float) -> bool:
    """Whether the blow at this place is from a ball that the mainspring has struck."""
    return any(ball.strike_power and (ball.x, ball.y) == (x, y) for ball in world.balls)


@dataclass
class Fighter(Boss):
    """A subclass says how it moves, where its discs then are, and what it throws in each phase."""

    age: float = 0.0  # the world's clockwork, which keeps it on the beat
    prev_age: float = 0.0
    dazed: float = 0.0  # seconds for which its guard is yet down
    rest: float = 3.0  # seconds until it looks for a chance to attack
    attacks: int = 0  # made so far
    attack: ActiveAttack | None = None
    discs: Sequence[Disc] = field(init=False, compare=False)

    stages: ClassVar[tuple[Stage, Stage, Stage]]
    strike_wounds: ClassVar[int] = 2
    ball_speed_limit = 560.0  # px/s: any faster, and keys could not both dodge and get back

    def __post_init__(self) -> None:
        self.discs = self.shape()

    @abstractmethod
    def shape(self) -> Sequence[Disc]: ...

    def move(self, world: World, since: float) -> None:
        """Catch up with `age`, from the earlier age given."""

    def muzzle(self, lane: float) -> tuple[float, float]:
        """Where the shot for a lane sets out."""
        return self.x, self.y

    def parry(self, world: World, x: float, y: float, owner: int) -> bool:
        """Take a blow on its armour."""
        world.events.append(events.BossParried(x, y, owner=owner))
        return False

    @property
    def phase(self) -> int:
        return min((self.max_health - self.health) * PHASES // self.max_health, PHASES - 1)

    def aim_points(self) -> Sequence[tuple[float, float]]:
        return [(disc.x, disc.y) for disc in self.discs if disc.soft] or super().aim_points()

    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Touch | None:
        first = None
        for at_x, at_y, size, soft in self.discs:
            leaving = (x - at_x) * dx + (y - at_y) * dy >= 0
            touch = None if leaving else sweep_circle(x - at_x, y - at_y, dx, dy, size + radius)
            if touch and touch.distance < reach:
                first, reach = Touch(touch.distance, touch.nx, touch.ny, soft), touch.distance
        return first

    def disc_at(self, world: World, x: float, y: float) -> Disc | None:
        """The one that a blow at this place has met."""
        gap, disc = min((hypot(x - disc.x, y - disc.y) - disc.radius, disc) for disc in self.discs)
        return disc if gap <= world.ball_radius + SKIN else None

    def hit(self, world: World, x: float, y: float, owner: int) -> bool:
        if (disc := self.disc_at(world, x, y)) and disc.soft:
            return self.hurt(world, x, y, owner, self.strike_wounds if is_strike(world, x, y) else 1)
        return self.parry(world, x, y, owner)

    def hurt(self, world: World, x: float, y: float, owner: int, wounds: int) -> bool:
        phase, wounded = self.phase, damage_boss(world, self, x, y, owner, wounds)
        if self.phase != phase and self.health:
            self._end_attack(world)
            world.events.append(events.BossEnraged(self.x, self.y))
        self.discs = self.shape()
        return wounded

    def daze(self, world: World, seconds: float) -> None:
        if not self.dazed:
            world.events.append(events.BossDazed(self.x, self.y))
        self.dazed = max(self.dazed, seconds)

    def step(self, world: World, dt: float) -> None:
        since, self.age = self.age, world.grid.clock
        self.dazed = max(self.dazed - dt, 0.0)
        if world.traits.board.still:
            self.daze(world, SAFE_SECONDS)
        self.move(world, since)
        self.discs = self.shape()
        self._shove_balls(world)
        if self.attack:
            self._carry_out(world, self.attack, dt)
        elif self.rest > 0:
            self.rest -= dt
        elif not self.dazed:
            attacks = self.stages[self.phase].attacks
            if blow := plan(world, attacks[self.attacks % len(attacks)]):
                self.attack, self.attacks = blow, self.attacks + 1
                world.events.append(events.BossWarned(self.x, self.y))

    def settle(self) -> None:
        self.prev_age = self.age

    def threat(self) -> Threat | None:
        return Threat(self.attack.seconds, self.attack.lanes, self.attack.half_width) if self.attack else None

    def strikes(self, paddle: Paddle) -> bool:
        if not self.attack or self.attack.seconds > 0:
            return False
        return any(
            paddle.touches(lane, PADDLE_TOP, self.attack.half_width, PADDLE_HEIGHT) for lane in self.attack.lanes
        )

    def stand_down(self) -> None:
        self.attack, self.rest = None, self.stages[self.phase].rest_seconds

    def _carry_out(self, world: World, blow: ActiveAttack, dt: float) -> None:
        before, blow.seconds = blow.seconds, blow.seconds - dt
        if blow.seconds < -IMPACT_SECONDS or world.traits.board.still or clashes(world, blow):
            self._end_attack(world)
        elif blow.seconds <= 0 < before:
            landed = events.BeamFired if blow.beams else events.MissileBurst
            world.events += [landed(lane, PADDLE_TOP) for lane in blow.lanes]
        elif blow.seconds <= FLIGHT_SECONDS and not (blow.beams or blow.muzzles):
            blow.muzzles = [self.muzzle(lane) for lane in blow.lanes]
            world.events.append(events.BossFired(self.x, self.y))

    def _end_attack(self, world: World) -> None:
        if self.attack and self.attack.seconds > 0:
            world.events += [events.MissileBurst(x, y) for x, y in self.attack.missiles()]
        self.stand_down()

    def _shove_balls(self, world: World) -> None:
        """Push out any ball that it has moved onto, as far as bricks and walls allow."""
        radius = world.ball_radius
        for ball in world.balls:
            for x, y, size, _ in self.discs:
                apart = hypot(ball.x - x, ball.y - y)
                if (depth := size + radius - apart) > SKIN:
                    dx, dy = ((ball.x - x) / apart, (ball.y - y) / apart) if apart else (ball.dx, ball.dy)
                    if contact := sweep(world.grid, ball.x, ball.y, dx or SKIN, dy or SKIN, radius, depth):
                        depth = contact.distance
                    ball.x, ball.y = ball.x + dx * depth, ball.y + dy * depth
