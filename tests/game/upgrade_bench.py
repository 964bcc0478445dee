"""The bench on which upgrades are tried, and the small plays that their tests are made of."""

from math import dist

from pytest import approx

from arkanoid.game import rounds
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.upgrades import UPGRADES, parts_of
from arkanoid.game.state.effects import Combo
from arkanoid.game.state.events import (
    AimBegan,
    BrickBroken,
    BrickHit,
    PaddleHit,
    Struck,
    UpgradeActed,
)
from arkanoid.game.state.field import HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.status import Earned
from arkanoid.game.state.tally import CHAIN_SECONDS
from arkanoid.game.systems.bricks import light_fuse
from arkanoid.game.systems.charms import let_fall
from arkanoid.game.systems.paddles import hold
from arkanoid.game.systems.upgrades.stances import MIDDLE_SHARE
from tests.game.scenes import FIRE, IDLE, only, run, run_until, scene, step, throw

DT = 1 / 30
COLUMNS = 18
WALL = " ".join(["R" * COLUMNS] * 10)
BRASS = WALL.replace("R", "3")
CORNER = "R" + "." * (COLUMNS - 1)
LOWEST_ROW = 9 * COLUMNS  # the first cell of a wall's lowest row
MIDDLE = MIDDLE_SHARE - 0.1  # a place on the paddle, as a grip
EDGE = MIDDLE_SHARE + 0.1


class Bench:
    """A bench makes worlds for a paddle that has taken one upgrade so many times, and holds that upgrade's numbers."""

    def __init__(self, kind, times):
        self.kind = kind
        self.build = parts_of(kind) if isinstance(kind, Combo) else [kind] * times
        self.amount = kind.amount(times)
        self.share = self.amount / 100
        self.price = kind.price / 100

    def __call__(self, drawing=WALL, *others, charms=False):
        """Return a world whose paddle has the upgrade, and any others named. No charms drop unless `charms` is set."""
        bare = scene(drawing, "" if charms else " ".join("." * len(row) for row in drawing.split()))
        bare.paddles[0].upgrades = self.build + [UPGRADES[key] for key in others]
        world = rounds.start(bare.round, bare.paddles)
        world.life.serving = False
        return world

    def acts(self, events):
        """Return the events in which this upgrade showed itself."""
        return [event for event in only(UpgradeActed, events) if event.upgrade is self.kind]

    def earned(self, world):
        return world.upgrades.earned.get(self.kind.key, Earned())

    def is_faster(self):
        return self().ball_speed == approx(scene(WALL).ball_speed * (1 + self.price))

    def is_narrower(self):
        return self().paddles[0].width == approx(scene(WALL).paddles[0].width * (1 - self.price))


def wait(world, seconds, controls=IDLE):
    """Let time pass with every ball kept on the paddle, so that all that happens is an upgrade's doing."""
    events = []
    for _ in range(round(seconds / DT)):
        for ball in world.balls:
            hold(world, ball, 0.0)
        events += step(world, controls, DT)
    return events


def hit_brick(world, cell):
    """Have a ball hit one brick from below, and return the events."""
    x, y = world.grid.centre(cell)
    throw(world, x, y + world.grid.cell_height / 2 + world.ball_radius + 1, (0.11, -1))
    return run(world, DT, dt=DT)


def hit_lowest_row(world, count):
    return [event for cell in range(LOWEST_ROW, LOWEST_ROW + count) for event in hit_brick(world, cell)]


def bounce(world, grip=0.0, alone=True):
    paddle = world.paddles[0]
    throw(world, paddle.x + grip * paddle.width / 2, PADDLE_TOP - world.ball_radius - 1, (0.11, 1), alone)
    return run_until(world, PaddleHit, dt=DT)


def lose(world, alone=True, x=78):
    throw(world, x, HEIGHT - 1, (0.11, 1), alone)
    return run(world, DT, dt=DT)


def miss(world):
    """Let the only ball fall past the paddle, and return the events."""
    throw(world, 78, PADDLE_TOP, (0.11, 1))
    return run(world, 0.2, dt=DT)


def swing(world):
    """Swing the paddle to the side of the field that it is not on, and return the events."""
    here, there = (200, 750) if world.paddles[0].x < WIDTH / 2 else (750, 200)
    return wait(world, DT, Controls(target_x=here)) + wait(world, DT, Controls(target_x=there))


def catching(world, key):
    let_fall(world, CHARMS[key], world.paddles[0].x, PADDLE_TOP)
    wait(world, DT)
    return world


def missing(world, key):
    let_fall(world, CHARMS[key], 50, HEIGHT)
    wait(world, 0.1)
    return world


def widening(world):
    """Return how many times as wide as a bare one the paddle is, after one more step."""
    wait(world, DT)
    return world.paddles[0].width / scene(WALL).paddles[0].width


def speeding(world):
    """Return how many times as fast as with no upgrade the balls are, after one more step."""
    wait(world, DT)
    bare = scene(WALL)
    bare.life.pace = world.life.pace
    return world.ball_speed / bare.ball_speed


def strike(world, y=400):
    """Aim and strike nearly straight up, and return the events."""
    throw(world, 494, y, (0.11, -1))
    events = run_until(world, AimBegan, FIRE, DT) + run(world, 14 * DT, FIRE, DT)
    return events + run_until(world, Struck, dt=DT)


def chain_of(world, links):
    world.chain.links = links
    world.chain.seconds = CHAIN_SECONDS
    return world


def blast(world, cell=4 * COLUMNS + 8):
    light_fuse(world, cell, 0)
    return wait(world, 0.6)


def count(kind, events):
    return len(only(kind, events))


def hits(events):
    return only(BrickHit | BrickBroken, events)


def are_nearest(damaged, place, world):
    """Return whether the bricks that were damaged are the ones nearest to a point, and each was hit once."""
    farthest = max(dist((hit.x, hit.y), place) for hit in damaged)
    cells = {hit.cell for hit in damaged}
    return set(world.grid.near(*place, farthest - 1)) <= cells and len(cells) == len(damaged)
