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
    parts, errors = read_parts(clockwork)
    details = {"groups": tuple(groups.split()), "parts": tuple(part for part, _ in parts)} | details
    made = Level("Scene", tuple(drawing.replace(BALL, EMPTY).split()), tuple(charms.split()), **details)
    assert not (errors or faults(made))
    return made


def scene(drawing, charms="", *, heading=(1, -1), number=1, difficulty=NORMAL, seed=0, floor=1, paddles=1, **details):
    """A world from rows of brick symbols. Each `o` is a ball in flight; with none, one waits on the paddle."""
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
    length = math.hypot(*heading)
    ball = Ball(x, y, x, y, heading[0] / length, heading[1] / length, owner)
    world.balls = [ball] if alone else [*world.balls, ball]
    world.life.serving = False
    return ball


def give(world, *keys, owner=0):
    for key in keys:
        catch(world, world.paddles[owner], CHARMS[key])


def effects(world, owner=0):
    return {kind.key: running.seconds for kind, running in world.paddles[owner].active_charms.items()}


def pests(world):
    return only(Pest, world.targets)


def step(world, controls, dt):
    """`controls` are for every paddle alike, or a list with one for each."""
    return rounds.step(world, controls if isinstance(controls, list) else [controls] * len(world.paddles), dt)


def run(world, seconds, controls=IDLE, dt=1 / 60):
    events = []
    for _ in range(round(seconds / dt)):
        events += step(world, controls, dt)
        check_balls(world)
    return events


def run_until(world, kind, controls=IDLE, dt=1 / 60, seconds=60):
    """The events up to and with the first step that reports one of this kind."""
    events = []
    for _ in range(round(seconds / dt)):
        events += (latest := run(world, dt, controls, dt))
        if only(kind, latest):
            return events
    raise AssertionError(f"no {kind.__name__} in {seconds} s")


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def points_in(events):
    return sum(feat.points for feat in only(ScoreEvent, events))


def check_balls(world):
    """No ball is outside the field or inside a brick. It shares no code with the collisions that it checks."""
    grid, r = world.grid, world.ball_radius - 1e-4
    for ball in world.balls:
        x, y = ball.x, ball.y
        assert r <= x <= WIDTH - r and r <= y <= HEIGHT, f"{ball} is outside the field"
        if y - r < grid.rows * grid.cell_height:
            for row in (int((y - r) / grid.cell_height), min(int((y + r) / grid.cell_height), grid.rows - 1)):
                for column in (int((x - r) / grid.cell_width), int((x + r) / grid.cell_width)):
                    assert grid.cells[row * grid.columns + column] is None, f"{ball} is inside a brick"
        for slot in grid.slots:
            if grid.is_solid(slot.cell):
                centre_x, centre_y, angle = grid.place(slot.cell)
                off = complex(x - centre_x, y - centre_y) * cmath.rect(1, -angle)
                clear = abs(off.real) >= slot.half_width + r or abs(off.imag) >= slot.half_height + r
                assert clear, f"{ball} is inside a moving brick"
