"""The three rules of ui/board/readability.py, measured on frames of real play."""

from itertools import combinations

import numpy as np
import pytest

from arkanoid.game.modes import Campaign, Run
from arkanoid.game.modes.match import Phase
from arkanoid.game.state import events
from arkanoid.loop import STEP
from arkanoid.packs.load import builtin_pack
from arkanoid.ui.board.actors import aiming, balls
from arkanoid.ui.board.bosses import HEALTH_BOX, HINT_BOX
from arkanoid.ui.board.contrast import HIGH_CONTRAST
from arkanoid.ui.board.placing import PADDLE_TOP_Y, on_stage, stage_position
from arkanoid.ui.board.readability import ABOVE_STRIP
from arkanoid.ui.gfx.pen import ALIGN_SHARE, Pen
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import FIELD
from tests.benchmarks.readability import score, solid_boxes, start_play
from tests.flash_meter import LINEAR, LUMINANCE
from tests.ui.contrasts import within

STRIP = Box(FIELD.x, ABOVE_STRIP.bottom, FIELD.width, PADDLE_TOP_Y - ABOVE_STRIP.bottom)
BUSY_GAMES = pytest.mark.parametrize(
    ("mode", "round_number", "paddle_count"), [(Campaign, 17, 1), (Campaign, 34, 2), (Run, 11, 1), (Run, 15, 2)]
)


@pytest.fixture
def app(player):
    player.start(shake=False)
    return player.app


def run_for(app, seconds):
    for _ in range(round(seconds / STEP)):
        app.update(STEP)


def moments(app, play, count=20):
    """Play on, and yield the world a few times a second while a ball is flying."""
    run_for(app, 3)
    for _ in range(count):
        run_for(app, 0.3)
        if play.match.phase is Phase.PLAYING and not play.match.world.life.serving:
            yield play.match.world


def settle(app):
    """Draw until the backdrop is there, and the last screen has faded out."""
    app.receive([], 1.0)
    for _ in range(10):
        app.draw(1.0)


def luminance(app):
    return LINEAR[np.asarray(app.canvas.screenshot())] @ LUMINANCE


def on_black(app, draw):
    """Return the luminance of a frame that holds only what `draw(canvas)` draws."""
    canvas = app.canvas

    def describe():
        canvas.scenery(_paint_black)
        draw(canvas)

    for _ in range(2):  # the first frame may only paint the scenery
        canvas.render(describe)
    return luminance(app)


def _paint_black(canvas):
    canvas.rectangle(canvas.bounds, (0, 0, 0, 1))
    yield


def without(pixels, boxes):
    pixels = pixels.copy()
    for box in boxes:
        within(pixels, box)[:] = 0
    return pixels


def around(bodies, side):
    return [Box.around(*stage_position(body, 1), side, side) for body in bodies]


def boxes_of_things_in_play(world):
    """Return a box around each thing that can be hit or caught, and around each ball and each shutter."""
    grid = world.grid
    open_cells = [cell for cell, brick in enumerate(grid.cells) if brick and not grid.is_solid(cell)]
    solid = [
        Box(left, top, right - left, bottom - top) for _name, left, top, right, bottom in solid_boxes(world, FIELD)
    ]
    return [
        *(box.inset(-6) for box in solid),
        *(Box.around(*on_stage(*grid.centre(cell)), 80, 80) for cell in open_cells),  # they take a moment to grow dim
        *around([*world.targets, *world.charms, *world.shots, *world.balls], 70),
    ]


def texts_drawn(app):
    """Return each line of text in a frame, with its box. A shadow has the same text and place, and is left out."""
    lines = []
    draw_text = Pen.text

    def note(pen, text, x, y, size, tint=None, align="left", **options):
        width = draw_text(pen, text, x, y, size, tint, align, **options)
        box = Box(x - width * ALIGN_SHARE[align], y - 0.4 * size, width, 0.8 * size)
        if lines and lines[-1][0] == text and abs(lines[-1][1].x - box.x) < 2:
            lines.pop()
        if text:
            lines.append((text, box))
        return width

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Pen, "text", note)
        app.screen.draw(app.canvas, 1.0)  # outside a frame, still patches are painted at once
    app.canvas.take_quads()
    return lines


@BUSY_GAMES
def test_the_ball_is_twice_as_bright_as_anything_that_it_passes_through(
    app, monkeypatch, mode, round_number, paddle_count
):
    monkeypatch.setattr(aiming, "draw", lambda *_: None)  # the player has to read these marks, so they are not dim
    monkeypatch.setattr(balls, "_draw_trail", lambda *_: None)  # a trail is a part of its ball
    play = start_play(app, mode, round_number, seed=3, paddle_count=paddle_count)
    settle(app)
    measured = 0
    for world in moments(app, play):
        app.draw(1.0)
        pixels = luminance(app)
        middles = [within(pixels, box).max() for box in around(world.balls, 8) if FIELD.contains(box.x, box.bottom)]
        passable = within(without(pixels, boxes_of_things_in_play(world)), ABOVE_STRIP)
        assert all(middle > 0.95 for middle in middles)
        assert passable.max() < 0.5
        measured += 1
    assert measured >= 5


def test_a_heap_of_explosions_is_no_brighter_than_one_effect_may_be(app):
    play = start_play(app, Campaign, 1, seed=1)
    effects = play.board.effects
    for _ in range(20):
        effects.explode(FIELD.centre_x, 300, size=100, shake=0)
    assert 0.1 < on_black(app, lambda canvas: effects.draw(canvas, effects.time + 0.02)).max() < 0.5


@pytest.mark.parametrize("colour_filter", [None, HIGH_CONTRAST], ids=["usual", "high contrast"])
@pytest.mark.parametrize("round_number", [3, 17, 30, 44])
def test_framework_can_be_seen_but_is_far_dimmer_than_the_bricks(app, round_number, colour_filter):
    play = start_play(app, Campaign, round_number, seed=1)
    app.canvas.set_colour_filter(colour_filter)
    run_for(app, 1)
    world = play.match.world
    pixels = on_black(app, lambda canvas: play.board.draw(canvas, 1.0))
    framework = within(without(pixels, boxes_of_things_in_play(world)), ABOVE_STRIP).max()
    bricks = [
        pixels[round(top) : round(bottom), round(left) : round(right)].max()
        for name, left, top, right, bottom in solid_boxes(world, FIELD)
        if name == "brick"
    ]
    assert 0.02 < framework < 0.15
    assert framework < np.median(bricks) / 4


def test_no_level_draws_outside_the_field(app):
    for number, level in enumerate(builtin_pack().levels, 1):
        if level.parts or level.boss:
            play = start_play(app, Campaign, number, seed=1)
            run_for(app, 1)
            pixels = on_black(app, lambda canvas, board=play.board: board.draw(canvas, 1.0))
            boss_labels = [HINT_BOX, HEALTH_BOX] if level.boss else []
            assert not without(pixels, [FIELD, *boss_labels]).any(), level.name


def test_a_strike_and_its_sparks_stay_inside_the_field_even_in_a_corner(app):
    play = start_play(app, Campaign, 1, seed=1)
    run_for(app, 4)
    world = play.match.world
    ball = world.balls[0]
    ball.x = ball.prev_x = ball.y = ball.prev_y = 12
    ball.aimed_by = 0
    world.paddles[0].spring.hand = 1.0
    effects = play.board.effects
    for y in (12, 640):
        effects.react(events.Exploded(12, y), world)
    effects.advance(0.15)
    pixels = on_black(app, lambda canvas: play.board.draw(canvas, 1.0))
    assert within(pixels, Box(FIELD.x + 40, FIELD.y + 40, 40, 40)).any()
    assert not without(pixels, [FIELD]).any()


@pytest.mark.parametrize(("round_number", "paddle_count"), [(11, 1), (15, 2)])
def test_upgrades_draw_nothing_in_the_strip(app, round_number, paddle_count):
    play = start_play(app, Run, round_number, seed=3, paddle_count=paddle_count)
    board = play.board
    shown = 0
    for _world in moments(app, play, count=12):
        pixels = on_black(app, lambda canvas: board._upgrade_view.draw(canvas, play.match, 1.0, board.time(1.0)))
        assert not within(pixels, STRIP).any()
        shown += within(pixels, ABOVE_STRIP).any()
    assert shown >= 5


def test_shards_of_the_lowest_bricks_do_not_fall_into_the_strip(app):
    effects = start_play(app, Campaign, 1, seed=1).board.effects
    for x in range(300, 1000, 100):
        effects.spill_cogs(x, STRIP.y - 60, spread=50)
    for age in (0.1, 0.25, 0.4):
        pixels = on_black(app, lambda canvas, age=age: effects.draw(canvas, effects.time + age))
        assert within(pixels, ABOVE_STRIP).any()
        assert not within(pixels, STRIP).any()


@BUSY_GAMES
def test_no_text_is_in_the_strip_or_over_another_in_the_field(app, mode, round_number, paddle_count):
    play = start_play(app, mode, round_number, seed=3, paddle_count=paddle_count)
    seen = set()
    for _ in range(200):
        run_for(app, 0.1)
        if play.match.phase is not Phase.PLAYING:
            continue
        in_field = [(text, box) for text, box in texts_drawn(app) if box.overlaps(FIELD)]
        assert not [text for text, box in in_field if box.overlaps(STRIP)]
        assert not [(a, b) for (a, box), (b, other) in combinations(in_field, 2) if box.overlaps(other)]
        seen.update(text for text, _box in in_field)
    assert len(seen) > 5


def test_a_relay_and_a_hint_are_still_shown_beside_the_field(app):
    start_play(app, Campaign, 34, seed=3, paddle_count=2)
    beside = set()
    for _ in range(60):
        run_for(app, 0.25)
        beside.update(text for text, box in texts_drawn(app) if not box.overlaps(FIELD))
    assert any(text.startswith("Relay +") for text in beside)
    assert any("chain multiplies" in text or "to aim" in text or "that way" in text for text in beside)


def test_a_readers_mistakes_are_counted():
    probes = [{"solid": True}, {"solid": True}, {"solid": False}]
    truth = {"balls": [[100, 100], [120, 100]], "charms": [{"at": [300, 300]}], "probes": probes}
    answer = {"balls": [[110, 100]], "catch": [[310, 290], [305, 300], [600, 600]], "solid": [True, False, False]}
    assert score({"01": truth}, {"01": answer}) == {
        "balls": 2,
        "missed balls": 1,
        "false balls": 0,
        "things to catch": 1,
        "missed things to catch": 0,
        "false things to catch": 2,
        "probes": 3,
        "solid probes taken for passable": 1,
        "passable probes taken for solid": 0,
    }
