"""What bosses share: their row, how they are damaged, and `Fighter`, a boss made of discs that attacks in phases."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import hypot
from typing import ClassVar, NamedTuple

from arkanoid.game.state import events
from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP, Point
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import Boss, Threat, Touch, World
from arkanoid.game.systems.chain import add_link
from arkanoid.game.systems.collision import SKIN, sweep, sweep_circle
from arkanoid.game.systems.enemies.attacks import (
    FLIGHT_SECONDS,
    IMPACT_SECONDS,
    ActiveAttack,
    Attack,
    is_unfair,
    plan_attack,
)
from arkanoid.game.systems.spring import charge_spring

HIT_POINTS = 600  # for each point of health that a boss loses
SAFE_SECONDS = 0.5  # after being damaged, so that a pair of shots or a trapped ball counts only once
CHARGE_PER_HIT = 0.08  # for the spring, on top of what the link gives, since a boss's level has few bricks
PHASES = 3  # each takes an equal share of the health


class Reach(NamedTuple):
    """A boss's reach is the box in the field that it stays inside."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, eq=False, kw_only=True)
class BossKind(Kind):
    """This is a boss's row. A level names it by its key."""

    enter: Callable[[Difficulty], Boss]  # makes the boss at the start of a round
    reach: Reach


class Disc(NamedTuple):
    """A disc is one round piece of a boss's body."""

    x: float
    y: float
    radius: float
    soft: bool  # a hit here does damage; otherwise it is armour


class Stage(NamedTuple):
    """A stage says how a boss attacks during one phase."""

    rest_seconds: float  # between attacks
    attacks: tuple[Attack, ...]  # used in turn


def damage_boss(world: World, boss: Boss, x: float, y: float, owner: int, damage: int = 1) -> bool:
    """Take health from a boss and score that. Return False if it cannot be damaged just now.

    A boss's `hit` calls this when the hit is on a soft spot.
    """
    if world.time < boss.safe_until or not boss.health:
        return False
    damage = min(damage, boss.health)
    boss.health -= damage
    boss.safe_until = world.time + SAFE_SECONDS
    points = sum(HIT_POINTS * add_link(world, x, y, owner) for _ in range(damage))
    charge_spring(world, world.paddles[owner], CHARGE_PER_HIT)
    world.events.append(events.BossHit(x, y, points, owner=owner, link=world.chain.links))
    if not boss.health:
        boss.stand_down()
        world.events.append(events.BossDefeated(boss.x, boss.y, owner=owner))
    return True


def is_strike(world: World, x: float, y: float) -> bool:
    """Return whether the hit at this point comes from a ball that is on a strike."""
    return any(ball.strike_power and (ball.x, ball.y) == (x, y) for ball in world.balls)


@dataclass
class Fighter(Boss):
    """A fighter is a boss whose body is made of discs, and that makes fair attacks in three phases.

    A subclass says how it moves (`move`), where its discs then are (`shape`), and how it attacks (`stages`).
    """

    age: float = 0.0  # the clockwork's clock, which keeps it on the beat
    prev_age: float = 0.0  # before the last step, for drawing
    dazed: float = 0.0  # the seconds for which its guard is still down; it begins no attack meanwhile
    rest: float = 3.0  # the seconds until it looks for a chance to attack
    attacks_made: int = 0
    attack: ActiveAttack | None = None
    discs: Sequence[Disc] = field(init=False, compare=False)  # the latest result of `shape`

    stages: ClassVar[tuple[Stage, Stage, Stage]]  # one for each phase
    strike_damage: ClassVar[int] = 2
    ball_speed_limit = 560.0  # px/s: with a faster ball, a player with keys could not both dodge and get back

    def __post_init__(self) -> None:
        self.discs = self.shape()

    @abstractmethod
    def shape(self) -> Sequence[Disc]:
        """Return the discs of its body, where they are now."""

    def move(self, world: World, since: float) -> None:
        """Move for the time between the age `since` and its present age. By default it stands still."""

    def muzzle(self, lane: float) -> Point:
        """Return where the missile for a lane sets out."""
        return self.x, self.y

    def parry(self, world: World, x: float, y: float, owner: int) -> bool:
        """Take a hit on its armour, and return whether that was of any use to the player. By default it is not."""
        world.events.append(events.BossParried(x, y, owner=owner))
        return False

    @property
    def phase(self) -> int:
        """The phase of the fight, from 0. It rises as the health falls."""
        return min((self.max_health - self.health) * PHASES // self.max_health, PHASES - 1)

    def aim_points(self) -> Sequence[Point]:
        return [(disc.x, disc.y) for disc in self.discs if disc.soft] or super().aim_points()

    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Touch | None:
        """Return where a ball first touches one of its discs. A ball that is flying away from a disc ignores it."""
        first = None
        for disc_x, disc_y, disc_radius, soft in self.discs:
            is_leaving = (x - disc_x) * dx + (y - disc_y) * dy >= 0
            touch = None if is_leaving else sweep_circle(x - disc_x, y - disc_y, dx, dy, disc_radius + radius)
            if touch and touch.distance < reach:
                first = Touch(touch.distance, touch.nx, touch.ny, soft)
                reach = touch.distance
        return first

    def disc_at(self, world: World, x: float, y: float) -> Disc | None:
        """Return the disc that a ball at this point is touching, if any."""
        gap, disc = min((hypot(x - disc.x, y - disc.y) - disc.radius, disc) for disc in self.discs)
        return disc if gap <= world.ball_radius + SKIN else None

    def hit(self, world: World, x: float, y: float, owner: int) -> bool:
        """Take damage from a hit on a soft disc, and parry any other."""
        disc = self.disc_at(world, x, y)
        if disc and disc.soft:
            damage = self.strike_damage if is_strike(world, x, y) else 1
            return self.take_damage(world, x, y, owner, damage)
        return self.parry(world, x, y, owner)

    def take_damage(self, world: World, x: float, y: float, owner: int, damage: int) -> bool:
        """Lose health, and return whether any was lost. A new phase calls off the attack that is under way."""
        old_phase = self.phase
        was_damaged = damage_boss(world, self, x, y, owner, damage)
        if self.phase != old_phase and self.health:
            self._end_attack(world)
            world.events.append(events.BossEnraged(self.x, self.y))
        self.discs = self.shape()
        return was_damaged

    def daze(self, world: World, seconds: float) -> None:
        """Drop its guard for at least so long."""
        if not self.dazed:
            world.events.append(events.BossDazed(self.x, self.y))
        self.dazed = max(self.dazed, seconds)

    def step(self, world: World, dt: float) -> None:
        """Move, and then go on with the attack, rest, or try to begin the next attack."""
        since = self.age
        self.age = world.grid.clock
        self.dazed = max(self.dazed - dt, 0.0)
        if world.traits.board.still:
            self.daze(world, SAFE_SECONDS)
        self.move(world, since)
        self.discs = self.shape()
        self._push_balls_out(world)
        if self.attack:
            self._step_attack(world, self.attack, dt)
        elif self.rest > 0:
            self.rest -= dt
        elif not self.dazed:
            self._try_to_attack(world)

    def settle(self) -> None:
        self.prev_age = self.age

    def threat(self) -> Threat | None:
        return Threat(self.attack.seconds, self.attack.lanes, self.attack.half_width) if self.attack else None

    def hits_paddle(self, paddle: Paddle) -> bool:
        attack = self.attack
        if not attack or attack.seconds > 0:
            return False
        return any(paddle.touches(lane, PADDLE_TOP, attack.half_width, PADDLE_HEIGHT) for lane in attack.lanes)

    def stand_down(self) -> None:
        self.attack = None
        self.rest = self.stages[self.phase].rest_seconds

    def _try_to_attack(self, world: World) -> None:
        """Begin this phase's next attack, if the moment is fair."""
        attacks = self.stages[self.phase].attacks
        if attack := plan_attack(world, attacks[self.attacks_made % len(attacks)]):
            self.attack = attack
            self.attacks_made += 1
            world.events.append(events.BossWarned(self.x, self.y))

    def _step_attack(self, world: World, attack: ActiveAttack, dt: float) -> None:
        """Count an attack down: launch its missiles, land it, and end it once it is over or has become unfair."""
        seconds_before = attack.seconds
        attack.seconds -= dt
        if attack.seconds < -IMPACT_SECONDS or world.traits.board.still or is_unfair(world, attack):
            self._end_attack(world)
        elif attack.seconds <= 0 < seconds_before:
            impact = events.BeamFired if attack.beams else events.MissileBurst
            world.events += [impact(lane, PADDLE_TOP) for lane in attack.lanes]
        elif attack.seconds <= FLIGHT_SECONDS and not attack.beams and not attack.muzzles:
            attack.muzzles = [self.muzzle(lane) for lane in attack.lanes]
            world.events.append(events.BossFired(self.x, self.y))

    def _end_attack(self, world: World) -> None:
        """End any attack. Missiles that are still in the air burst where they are."""
        if self.attack and self.attack.seconds > 0:
            world.events += [events.MissileBurst(x, y) for x, y in self.attack.missiles()]
        self.stand_down()

    def _push_balls_out(self, world: World) -> None:
        """Push out any ball that a disc has moved onto, as far as bricks and walls allow."""
        radius = world.ball_radius
        for ball in world.balls:
            for disc in self.discs:
                apart = hypot(ball.x - disc.x, ball.y - disc.y)
                depth = disc.radius + radius - apart
                if depth > SKIN:
                    dx, dy = ((ball.x - disc.x) / apart, (ball.y - disc.y) / apart) if apart else (ball.dx, ball.dy)
                    if contact := sweep(world.grid, ball.x, ball.y, dx or SKIN, dy or SKIN, radius, depth):
                        depth = contact.distance
                    ball.x += dx * depth
                    ball.y += dy * depth
