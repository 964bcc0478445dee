"""Contrast ratios as WCAG 2 defines them, read from screenshots."""

import numpy as np
import pytest

from arkanoid.game import modes
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.game.state.paddle import Charm
from arkanoid.game.systems.enemies.pests import Pest
from arkanoid.ui.gfx.pen import ALIGN_SHARE, Pen
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import FIELD
from arkanoid.ui.play.screen import Play
from tests.flash_meter import LINEAR, LUMINANCE

KINDS = [kind for kind in BRICKS.values() if not kind.hidden]


def settled(player):
    """The luminance of each pixel, and the flare that WCAG adds to it."""
    for _ in range(10):
        player.app.receive([], 0.06)
        player.app.draw()
    return LINEAR[np.asarray(player.picture())] @ LUMINANCE + 0.05


def within(pixels, box):
    return pixels[max(round(box.y), 0) : round(box.bottom), max(round(box.x), 0) : round(box.right)]


def of_words(player):
    """For each line on the screen: the middle of its strokes against what is round them."""
    pixels, lines, text = settled(player), [], Pen.text

    def note(pen, words, x, y, size, tint=None, align="left", **options):
        width = text(pen, words, x, y, size, tint, align, **options)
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
    """For each kind: the brightest tenth of its box, against the field there when it is empty."""
    symbols = "".join(f"{kind.symbol}." for kind in KINDS).ljust(52, ".")
    level = Level("All", tuple(row for n in range(0, 52, 13) for row in ("." * 13, symbols[n : n + 13])), floor=floor)
    match = modes.Practice.start(Pack("all", "All", (level,)))
    match.enter(Phase.PLAYING)
    player.app.push(Play(player.app, match, saves=False))
    world, grid, boxes = match.world, match.world.grid, {}
    for cell, brick in enumerate(grid.cells):
        if brick:
            boxes["brick", brick.kind.key] = Box.around(*grid.centre(cell), grid.cell_width, grid.cell_height)
    for n, kind in enumerate(CHARMS.values()):
        x, y = 60 + n % 16 * 54, 260 + n // 16 * 60
        world.charms.append(Charm(x, y, x, y, kind))
        boxes["bad charm" if kind.bad else "good charm", kind.key] = Box.around(x, y, 34, 34)
    for n, kind in enumerate(PESTS.values()):
        world.targets.append(Pest(300 + 110 * n, 460, 300 + 110 * n, 460, kind, 1, age=1))
        boxes["pest", kind.key] = Box.around(300 + 110 * n, 460, 40, 40)
    boxes["ball", ""] = Box.around(world.balls[0].x, world.balls[0].y, 18, 18)
    boxes["paddle", ""] = Box.around(world.paddles[0].x, world.paddles[0].y, world.paddles[0].width, 20)
    shown = settled(player)
    world.charms, world.targets, world.balls, world.paddles[0].x = [], [], [], 0
    for cell in range(len(grid.cells)):
        grid.put(cell, None)
    empty = settled(player)
    boxes = {name: box._replace(x=FIELD.x + box.x, y=FIELD.y + box.y) for name, box in boxes.items()}
    return {name: np.percentile(within(shown, box), 90) / np.median(within(empty, box)) for name, box in boxes.items()}
