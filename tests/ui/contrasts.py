"""Contrast ratios as WCAG 2 defines them, read from screenshots."""

import numpy as np
import pytest

from arkanoid.game import modes
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.effects import Charm
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.game.systems.enemies.pests import Pest
from arkanoid.ui.gfx.pen import ALIGN_SHARE, Pen
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import FIELD
from arkanoid.ui.play.screen import Play
from tests.flash_meter import LINEAR, LUMINANCE

KINDS = [kind for kind in BRICKS.values() if not kind.hidden]


def settled_luminance(player):
    """Let the picture settle, and return each pixel's luminance plus the 0.05 that WCAG adds for glare."""
    for _ in range(10):
        player.app.receive([], 0.06)
        player.app.draw()
    return LINEAR[np.asarray(player.picture())] @ LUMINANCE + 0.05


def within(pixels, box):
    return pixels[max(round(box.y), 0) : round(box.bottom), max(round(box.x), 0) : round(box.right)]


def of_words(player):
    """Return the contrast of each line of text on the screen: that of its strokes against what is around them."""
    pixels = settled_luminance(player)
    lines = []
    draw_text = Pen.text

    def note(pen, words, x, y, size, tint=None, align="left", **options):
        width = draw_text(pen, words, x, y, size, tint, align, **options)
        if any(map(str.isalnum, words)):
            lines.append((words, Box(x - width * ALIGN_SHARE[align] - 2, y - size * 0.6, width + 4, size * 1.2)))
        return width

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Pen, "text", note)
        player.app.screen.draw(player.app.canvas, 1.0)  # outside a frame, still patches are painted at once
    player.app.canvas.take_quads()
    spreads = {words: np.percentile(within(pixels, box), (1, 50, 99)) for words, box in lines}
    return {words: max(light / ground, ground / dark) for words, (dark, ground, light) in spreads.items()}


def of_things(player, floor):
    """Return the contrast of each kind of thing in play: the brightest tenth of its box against the empty field."""
    match = modes.Practice.start(Pack("all", "All", (_level_of_every_brick(floor),)))
    match.enter(Phase.PLAYING)
    player.app.push(Play(player.app, match, saves=False))
    boxes = _show_everything(match.world)
    shown = settled_luminance(player)
    _empty_the_field(match.world)
    empty = settled_luminance(player)
    boxes = {name: box._replace(x=FIELD.x + box.x, y=FIELD.y + box.y) for name, box in boxes.items()}
    return {name: np.percentile(within(shown, box), 90) / np.median(within(empty, box)) for name, box in boxes.items()}


def _level_of_every_brick(floor):
    """Return a level with one brick of each kind, and empty cells all around each."""
    symbols = "".join(f"{kind.symbol}." for kind in KINDS).ljust(52, ".")
    rows = []
    for start in range(0, 52, 13):
        rows += ["." * 13, symbols[start : start + 13]]
    return Level("All", tuple(rows), floor=floor)


def _show_everything(world):
    """Add every charm and pest to the world. Return the box of each thing in the field, by its sort and its key."""
    grid = world.grid
    boxes = {}
    for cell, brick in enumerate(grid.cells):
        if brick:
            boxes["brick", brick.kind.key] = Box.around(*grid.centre(cell), grid.cell_width, grid.cell_height)
    for index, kind in enumerate(CHARMS.values()):
        row, column = divmod(index, 16)
        x, y = 60 + column * 54, 260 + row * 60
        world.charms.append(Charm(x, y, x, y, kind))
        boxes["bad charm" if kind.bad else "good charm", kind.key] = Box.around(x, y, 34, 34)
    for index, kind in enumerate(PESTS.values()):
        x, y = 300 + 110 * index, 460
        world.targets.append(Pest(x, y, x, y, kind, 1, age=1))
        boxes["pest", kind.key] = Box.around(x, y, 40, 40)
    ball = world.balls[0]
    paddle = world.paddles[0]
    boxes["ball", ""] = Box.around(ball.x, ball.y, 18, 18)
    boxes["paddle", ""] = Box.around(paddle.x, paddle.y, paddle.width, 20)
    return boxes


def _empty_the_field(world):
    world.charms = []
    world.targets = []
    world.balls = []
    world.paddles[0].x = 0
    for cell in range(len(world.grid.cells)):
        world.grid.put(cell, None)
