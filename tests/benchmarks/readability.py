"""Take twenty pictures of real play for a reader who does not know the game, and write down what is really in them.

Run `python -m tests.benchmarks.readability FOLDER`, with a display. The pictures and probes.json go into the folder,
and the answers into FOLDER-truth.json beside it. A *probe* is a point of which the reader says whether it is solid.
Give the reader that folder and readability_questions.md. Then add `--score ANSWERS.json` to count its mistakes.
"""

import argparse
import json
import math
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from arkanoid.game.modes import Campaign, Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.runs import skip_round
from arkanoid.game.systems.enemies.pests import PEST_RADIUS, Pest
from arkanoid.loop import STEP
from arkanoid.packs.load import builtin_pack
from arkanoid.store.store import Store
from arkanoid.ui.sound import Sound
from arkanoid.ui.start.launch import open_window

SIZE = (1280, 720)
SCENERY_FRAMES = 10
PROBES_OF_EACH_KIND = 4
CLEARANCE = 14  # pixels between a probe that is not solid and anything that is
BOSS_CLEARANCE = 110  # the same for a boss, whose hands and shutters reach beyond its body
PROBE_GAP = 45  # pixels between two probes, and between a probe and a ball or a charm
PASSABLE_FOLDERS = ("clockwork/", "upgrade/", "scenery/")
WAIT_SECONDS = 6  # for a charm to fall, after a moment's time has come
NEAR_ENOUGH = 30  # pixels between a reader's point and the thing that it means


class Moment(NamedTuple):
    """A moment is the first step, after so many seconds of a round, at which a charm is falling."""

    mode: type
    round_number: int
    seconds: float
    paddle_count: int = 1


MOMENTS = (
    *(Moment(Campaign, number, 12) for number in (3, 9, 17, 20, 26, 30, 40, 44)),
    *(Moment(Campaign, number, 12) for number in (12, 24, 48)),
    *(Moment(Run, number, 5) for number in (9, 10, 11, 14, 18)),
    *(Moment(Campaign, number, 10, paddle_count=2) for number in (14, 34)),
    *(Moment(Run, number, 5, paddle_count=2) for number in (10, 15)),
)


class Thing(NamedTuple):
    """This is a named point of the stage: the middle of a picture that was drawn, or of something solid."""

    name: str
    x: float
    y: float


def start_play(app, mode, round_number, seed, paddle_count=1):
    """Open the real play screen at a round, with a perfect pilot in each player's place, and return the screen."""
    from arkanoid.ui.play.screen import play_screen  # This must wait for the window, which sets pyglet's options.

    if mode is Run:
        match = Run.of(Code.of(seed), paddle_count=paddle_count)
        while match.world.round.number < round_number:
            skip_round(match)
    else:
        match = mode.start(builtin_pack(), first_round=round_number, seed=seed, paddle_count=paddle_count)
    play = play_screen(app, match, saves=False)
    pilots = [Autopilot(seed + owner, owner=owner) for owner in range(paddle_count)]
    play._controls = lambda dt: [pilot.controls(match.world, dt) for pilot in pilots]
    play._late_places = dict
    app.push(play)
    return play


def play_until(app, moment, seed):
    """Play up to a moment, or until the round is three quarters done, and return the world."""
    match = start_play(app, moment.mode, moment.round_number, seed, moment.paddle_count).match
    while True:
        app.update(STEP)
        world = match.world
        if match.phase is not Phase.PLAYING or world.life.serving:
            continue
        overdue = world.timing.real_seconds - moment.seconds
        has_charm = any(charm.age > 0.5 and charm.y < 620 for charm in world.charms)
        if (overdue > 0 and has_charm) or overdue > WAIT_SECONDS or world.share_left < 0.25:
            return world


def drawn_things(app):
    """Draw a whole frame anew, and return the middle of each sprite and piece in it."""
    canvas = app.canvas
    things = []

    def sprite(name, x, y, *details, **named_details):
        things.append(Thing(name, x, y))
        type(canvas).sprite(canvas, name, x, y, *details, **named_details)

    def group(pieces, x, y, angle, *details, **named_details):
        cos, sin = math.cos(angle), math.sin(angle)
        for piece in pieces:
            things.append(Thing(piece.picture, x + piece.x * cos - piece.y * sin, y + piece.x * sin + piece.y * cos))
        type(canvas).group(canvas, pieces, x, y, angle, *details, **named_details)

    canvas.sprite = sprite
    canvas.group = group
    canvas.repaint()
    for _ in range(SCENERY_FRAMES):
        app.draw(1.0)
    del canvas.sprite, canvas.group
    return sorted(set(things))


def solid_boxes(world, field):
    """Return the name and the upright box on the stage of everything solid, as [name, left, top, right, bottom]."""
    from arkanoid.game.state.levels.rigs import Pose

    grid = world.grid
    reaches = []
    for cell, brick in enumerate(grid.cells):
        if grid.is_solid(cell):
            x, y, angle = grid.place(cell)
            half_width = grid.cell_width / 2 if cell < grid.fixed_cells else grid.slot(cell).half_width
            reach_x, reach_y = Pose.at(x, y, angle).spans(half_width, grid.cell_height / 2)
            reaches.append(("brick" if brick.visible else "hidden brick", x, y, reach_x, reach_y))
    reaches += [("pest", pest.x, pest.y, PEST_RADIUS, PEST_RADIUS) for pest in world.targets if isinstance(pest, Pest)]
    if world.boss:
        reaches += [("boss", disc.x, disc.y, disc.radius, disc.radius) for disc in world.boss.discs]
    return [
        [name, field.x + x - reach_x, field.y + y - reach_y, field.x + x + reach_x, field.y + y + reach_y]
        for name, x, y, reach_x, reach_y in reaches
    ]


def spread_out(candidates, kept, movers, random):
    """Return the kept probes, filled up with candidates of as many different names as there are."""
    chosen = list(kept)
    candidates = random.sample(candidates, len(candidates))
    while candidates and len(chosen) < PROBES_OF_EACH_KIND:
        names = [probe.name for probe in chosen]
        thing = min(candidates, key=lambda thing: (thing.name == "backdrop", names.count(thing.name)))
        candidates.remove(thing)
        taken = [*movers, *((probe.x, probe.y) for probe in chosen)]
        if all(math.dist((thing.x, thing.y), point) > PROBE_GAP for point in taken):
            chosen.append(thing)
    return chosen


def choose_probes(drawn, boxes, movers, field, earlier, random):
    """Return the probes of a picture in a shuffled order. Each of the `earlier` ones stays if it is still true."""

    def is_clear(thing):
        for name, left, top, right, bottom in boxes:
            gap = BOSS_CLEARANCE if name == "boss" else CLEARANCE
            if left - gap < thing.x < right + gap and top - gap < thing.y < bottom + gap:
                return False
        return True

    room = field.inset(12)._replace(height=field.height - 90)
    solid = [Thing(name, (left + right) / 2, (top + bottom) / 2) for name, left, top, right, bottom in boxes]
    solid = [thing for thing in solid if thing.name != "hidden brick" and room.contains(thing.x, thing.y)]
    passable = [thing for thing in drawn if thing.name.startswith(PASSABLE_FOLDERS)]
    passable += [Thing("backdrop", x, y) for x in range(230, 1100, 82) for y in range(80, 620, 90)]
    passable = [thing for thing in passable if room.contains(thing.x, thing.y) and is_clear(thing)]
    solid_points = [[round(thing.x), round(thing.y)] for thing in solid]
    kept_solid = [probe for probe in earlier if probe["solid"] and probe["at"] in solid_points]
    kept_passable = [probe for probe in earlier if not probe["solid"] and is_clear(Thing("", *probe["at"]))]
    probes = []
    for is_solid, things, kept_probes in ((True, solid, kept_solid), (False, passable, kept_passable)):
        kept = [Thing(probe["name"], *probe["at"]) for probe in kept_probes]
        for thing in spread_out(things, kept, movers, random):
            probes.append({"at": [round(thing.x), round(thing.y)], "solid": is_solid, "name": thing.name})
    random.shuffle(probes)
    return probes


def take(window, moment, number, earlier_probes):
    """Play up to a moment as a new player would see it, and return its picture and its truth."""
    from arkanoid.ui.gfx.theme import FIELD  # These must wait for the window, which sets pyglet's options.
    from arkanoid.ui.mode_table import MODE_TABLE
    from arkanoid.ui.shell.app import App

    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Store(folder), Sound(mute=True), builtin_pack(), {"shake": False})
        app.modes = MODE_TABLE
        world = play_until(app, moment, seed=number)
        app.receive([], 1.0)
        drawn = drawn_things(app)
        picture = app.canvas.screenshot()
        app.store.flush()
    balls = [[FIELD.x + ball.x, FIELD.y + ball.y] for ball in world.balls]
    charms = [{"at": [FIELD.x + charm.x, FIELD.y + charm.y], "bad": charm.kind.bad} for charm in world.charms]
    boxes = solid_boxes(world, FIELD)
    movers = balls + [charm["at"] for charm in charms]
    probes = choose_probes(drawn, boxes, movers, FIELD, earlier_probes, Random(number))
    title = f"{moment.mode.__name__}, round {moment.round_number}, {moment.paddle_count} paddles"
    return picture, {"moment": title, "balls": balls, "charms": charms, "solid": boxes, "probes": probes}


def count_pairs(real_points, given_points):
    """Return how many of a reader's points are on a real thing. The nearest pairs go first, and none is used twice."""
    distances = sorted(
        (math.dist(real, given), real_index, given_index)
        for real_index, real in enumerate(real_points)
        for given_index, given in enumerate(given_points)
    )
    pairs = {}
    for distance, real_index, given_index in distances:
        if distance <= NEAR_ENOUGH and real_index not in pairs and given_index not in pairs.values():
            pairs[real_index] = given_index
    return len(pairs)


def score(truths, answers):
    """Return how many things of each kind the pictures hold, and how many mistakes the reader made about them."""
    counts = Counter()
    for name, truth in truths.items():
        answer = answers[name]
        charms = [charm["at"] for charm in truth["charms"]]
        for kind, real, given in (
            ("balls", truth["balls"], answer["balls"]),
            ("things to catch", charms, answer["catch"]),
        ):
            found = count_pairs(real, given)
            counts[kind] += len(real)
            counts[f"missed {kind}"] += len(real) - found
            counts[f"false {kind}"] += len(given) - found
        for probe, said_solid in zip(truth["probes"], answer["solid"], strict=True):
            counts["probes"] += 1
            counts["solid probes taken for passable"] += probe["solid"] and not said_solid
            counts["passable probes taken for solid"] += said_solid and not probe["solid"]
    return dict(counts)


def truth_file(folder):
    return folder.with_name(f"{folder.name}-truth.json")


def take_all(folder, earlier):
    """Write the pictures, their probes and their truth. `earlier` is the truth of a set whose probes should stay."""
    folder.mkdir(parents=True, exist_ok=True)
    window = open_window(SIZE, vsync=False, mute=True)
    window.appear(SIZE, fit=False)
    truths = {}
    for number, moment in enumerate(MOMENTS, 1):
        name = f"{number:02}"
        picture, truths[name] = take(window, moment, number, earlier[name]["probes"] if earlier else [])
        picture.save(folder / f"{name}.png", compress_level=1)
        window.ctx.gc()
    points = {name: [probe["at"] for probe in truth["probes"]] for name, truth in truths.items()}
    (folder / "probes.json").write_text(json.dumps(points))
    truth_file(folder).write_text(json.dumps(truths))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.readability", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--like", type=Path, metavar="TRUTH", help="keep the probes of this earlier set")
    parser.add_argument("--score", type=Path, metavar="ANSWERS", help="take no pictures, and count a reader's mistakes")
    arguments = parser.parse_args()
    if arguments.score:
        truths = json.loads(truth_file(arguments.folder).read_text())
        for kind, count in score(truths, json.loads(arguments.score.read_text())).items():
            print(f"{count:4} {kind}")
    else:
        take_all(arguments.folder, json.loads(arguments.like.read_text()) if arguments.like else {})


if __name__ == "__main__":
    main()
