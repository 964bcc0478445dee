"""Scenes drawn in ASCII, and the checks that must hold in all of them."""

import cmath
import math
from pathlib import Path

from arkanoid.game import rounds
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.modes import Trial
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import ScoreEvent
from arkanoid.game.state.field import HEIGHT, WIDTH
from arkanoid.game.state.levels.layout import faults
from arkanoid.game.state.levels.level import EMPTY, Level, Pack, Round
from arkanoid.game.state.paddle import Controls
from arkanoid.game.systems.charms import catch
from arkanoid.game.systems.enemies.pests import Pest
from arkanoid.packs.format.clockwork_text import read_parts

LBREAKOUT_SETS = Path("/usr/share/games/lbreakouthd/levels")
IDLE = Controls()
FIRE = Controls(fire=True)
BALL = "o"


def level(drawing, charms="", groups="", clockwork="", **details):
    """Return a level from rows of symbols, with spaces or line ends between the rows."""
    parts, errors = read_parts(clockwork)
    details = {"groups": tuple(groups.split()), "parts": tuple(part for part, _ in parts)} | details
    made = Level("Scene", tuple(drawing.replace(BALL, EMPTY).split()), tuple(charms.split()), **details)
    assert not (errors or faults(made))
    return made


def scene(drawing, charms="", *, heading=(1, -1), number=1, difficulty=NORMAL, seed=0, floor=1, paddles=1, **details):
    """Return a world from rows of brick symbols. Each `o` is a ball in flight. With none, one waits on the paddle."""
    world = rounds.start(
        Round(level(drawing, charms, **details), number, floor, difficulty, seed), rounds.new_paddles(paddles)
    )
    cells = [cell for cell, symbol in enumerate("".join(drawing.split())) if symbol == BALL]
    if cells:
        world.balls = []
    for cell in cells:
        throw(world, *world.grid.centre(cell), heading, alone=False)
    return world


def trial(drawing, **details):
    return Trial.start(Pack("test", "Test", (level(drawing, **details),)))


def throw(world, x, y, heading, alone=True, owner=0):
    """Put a ball in flight and return it. Unless `alone` is false, it replaces all other balls."""
    length = math.hypot(*heading)
    ball = Ball(x, y, x, y, heading[0] / length, heading[1] / length, owner)
    world.balls = [ball] if alone else [*world.balls, ball]
    world.life.serving = False
    return ball


def give(world, *keys, owner=0):
    """Have a paddle catch the charms with these keys."""
    for key in keys:
        catch(world, world.paddles[owner], CHARMS[key])


def effects(world, owner=0):
    """Return the seconds left of each of a paddle's active charms, by key."""
    return {kind.key: active.seconds for kind, active in world.paddles[owner].active_charms.items()}


def pests(world):
    return only(Pest, world.targets)


def step(world, controls, dt):
    """Play one step. `controls` are for every paddle alike, or are a list with one for each."""
    return rounds.step(world, controls if isinstance(controls, list) else [controls] * len(world.paddles), dt)


def run(world, seconds, controls=IDLE, dt=1 / 60):
    """Play for some seconds, checking the balls at each step, and return the events."""
    events = []
    for _ in range(round(seconds / dt)):
        events += step(world, controls, dt)
        check_balls(world)
    return events


def run_until(world, kind, controls=IDLE, dt=1 / 60, seconds=60):
    """Play until a step reports an event of this kind, and return all the events up to the end of that step."""
    events = []
    for _ in range(round(seconds / dt)):
        latest = run(world, dt, controls, dt)
        events += latest
        if only(kind, latest):
            return events
    raise AssertionError(f"no {kind.__name__} in {seconds} s")


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def points_in(events):
    return sum(event.points for event in only(ScoreEvent, events))


def count_bricks_to_break(world):
    """Count afresh the breakable bricks that ever enter the field."""
    breakable = {cell for cell, brick in enumerate(world.grid.cells) if brick and brick.hits_left}
    return len(breakable - world.grid.outside)


def check_balls(world):
    """Assert that no ball is outside the field or inside a brick. This shares no code with the collisions."""
    grid = world.grid
    radius = world.ball_radius - 1e-4
    for ball in world.balls:
        x, y = ball.x, ball.y
        assert radius <= x <= WIDTH - radius and radius <= y <= HEIGHT, f"{ball} is outside the field"
        if y - radius < grid.rows * grid.cell_height:
            for row in (int((y - radius) / grid.cell_height), min(int((y + radius) / grid.cell_height), grid.rows - 1)):
                for column in (int((x - radius) / grid.cell_width), int((x + radius) / grid.cell_width)):
                    assert grid.cells[row * grid.columns + column] is None, f"{ball} is inside a brick"
        for slot in grid.slots:
            if grid.is_solid(slot.cell):
                centre_x, centre_y, angle = grid.place(slot.cell)
                offset = complex(x - centre_x, y - centre_y) * cmath.rect(1, -angle)
                clear = abs(offset.real) >= slot.half_width + radius or abs(offset.imag) >= slot.half_height + radius
                assert clear, f"{ball} is inside a moving brick"
