"""Enemies come in by the gates, feel their way round bricks, and only ever deflect the ball."""

from collections.abc import Callable
from dataclasses import dataclass

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import EnemyDestroyed, GateOpened
from arkanoid.game.state.field import GATES_X, HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.world import Target, Touch, World
from arkanoid.game.systems.collision import sweep_circle
from arkanoid.game.systems.paddles import paddle_at
from arkanoid.motion import clamp, move_towards

ENEMY_RADIUS = 15.0
CORE = 11.0  # px: half of the square that bricks stop, which fits a corridor one row high
MOST_ENEMIES = 3
ENEMY_POINTS = 100
GATE_SPEED = 2.0  # openings per second
FEEL_SPEED = 70.0  # px/s
FEEL_SECONDS = 0.5  # clear of bricks before it takes up its own manner again
LATE_Y = PADDLE_TOP - 200  # below this there is no time to react, so an enemy always knocks the ball upwards


@dataclass(frozen=True, eq=False, kw_only=True)
class EnemyKind(Kind):
    velocity: Callable[["Enemy", World], tuple[float, float]]  # px/s, in the open


@dataclass
class Enemy(Target):
    kind: EnemyKind
    side: float  # -1 or 1: the way that it goes round things
    age: float = 0.0
    feeling: float = FEEL_SECONDS
    climbing: bool = False

    fleeting = True

    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Touch | None:
        if abs(y - self.y) > reach + radius + ENEMY_RADIUS:
            return None
        return sweep_circle(x - self.x, y - self.y, dx, dy, radius + ENEMY_RADIUS)

    def hit(self, world: World, x: float, y: float, owner: int | None) -> bool:
        world.remove(self)
        world.events.append(EnemyDestroyed(self.x, self.y, ENEMY_POINTS, self.kind, owner=owner))
        return False

    def deflect(self, world: World, ball: Ball, touch: Touch) -> None:
        if not world.paddles[ball.owner].traits.ploughs:
            ball.head(touch.nx, -abs(touch.ny) if ball.y > LATE_Y else touch.ny)

    def step(self, world: World, dt: float) -> None:
        self.age += dt
        _move(world, self, dt)
        if self.y > HEIGHT + ENEMY_RADIUS:
            world.remove(self)
        elif self.y > LATE_Y and (paddle := paddle_at(world, self.x, self.y, ENEMY_RADIUS, ENEMY_RADIUS)):
            self.hit(world, self.x, self.y, paddle.index)


def step_gates(world: World, kind: EnemyKind, dt: float) -> None:
    gates = world.gates
    if gates.timer.advance(dt) and sum(isinstance(target, Enemy) for target in world.targets) < MOST_ENEMIES:
        clear = [gate for gate, x in enumerate(GATES_X) if not world.grid.blocks(x, CORE, CORE)]
        if clear:
            gates.opening = world.chance(Purpose.ENEMIES).pick(clear)
            world.events.append(GateOpened(GATES_X[gates.opening], 0.0))
    if gates.opening is None and not any(gates.gaps):
        return
    for gate, x in enumerate(GATES_X):
        opening = gate == gates.opening
        gates.gaps[gate], arrived = move_towards(gates.gaps[gate], float(opening), GATE_SPEED, dt)
        if opening and arrived:
            gates.opening = None
            world.targets.append(Enemy(x, 0.0, x, 0.0, kind, world.chance(Purpose.ENEMIES).side()))


def _move(world: World, enemy: Enemy, dt: float) -> None:
    if enemy.feeling <= 0:
        vx, vy = enemy.kind.velocity(enemy, world)
        x = clamp(enemy.x + vx * dt, ENEMY_RADIUS, WIDTH - ENEMY_RADIUS)
        if _try(world, enemy, x, max(enemy.y + vy * dt, CORE)):
            return
        enemy.feeling = FEEL_SECONDS
    # Down if it can, else along; at a dead end up and over, and failing that back the other way.
    stride = FEEL_SPEED * dt
    if not enemy.climbing and _try(world, enemy, enemy.x, enemy.y + stride):
        enemy.feeling -= dt
        return
    enemy.feeling = FEEL_SECONDS
    along = enemy.x + enemy.side * stride
    in_field = ENEMY_RADIUS <= along <= WIDTH - ENEMY_RADIUS
    if in_field and _try(world, enemy, along, enemy.y):
        enemy.climbing = False
    elif in_field and enemy.y - stride >= CORE and _try(world, enemy, enemy.x, enemy.y - stride):
        enemy.climbing = True
    elif world.grid.blocks(enemy.x, enemy.y, CORE):
        enemy.hit(world, enemy.x, enemy.y, None)  # a brick has grown on it
    else:
        enemy.side, enemy.climbing = -enemy.side, False


def _try(world: World, enemy: Enemy, x: float, y: float) -> bool:
    if world.grid.blocks(x, y, CORE):
        return False
    enemy.x, enemy.y = x, y
    return True
