"""The editor's left panel: what is painted, and with which tool."""

import math
from collections.abc import Collection
from enum import Enum

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.capsules import CAPSULES
from arkanoid.game.state.grid import BrickKind
from arkanoid.game.state.paddle import CapsuleKind
from arkanoid.packs.editing import Layer
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint, faded, light
from arkanoid.ui.looks import brick_picture
from arkanoid.ui.screens.base import paint_paragraph
from arkanoid.ui.theme import DIM, TEXT, panel
from arkanoid.ui.view.actors import draw_capsule
from arkanoid.ui.words import help_for, name_of

PANEL = Box(16, 16, 272, 688)
KINDS: dict[Layer, Collection[BrickKind | CapsuleKind]] = {"bricks": BRICKS.values(), "capsules": CAPSULES.values()}
SWATCH_COLUMNS = 4
SWATCHES = Box(32, 78, 240, 324)
MIRROR_BUTTON = Box(32, 600, 240, 36)
CAPSULE_ADVICE = "With no capsule placed, bricks drop the usual seven by chance."
BRICK_ADVICE = "Right button erases.\nMiddle button picks."


class Tool(Enum):
    """Its value is its key."""

    PAINT = "B"
    RECTANGLE = "R"
    FILL = "F"
    ERASE = "E"


class Toolbox:
    def __init__(self) -> None:
        self.layer: Layer = "bricks"
        self.tool = Tool.PAINT
        self.mirror = False
        self._chosen: dict[Layer, int] = {"bricks": 0, "capsules": 0}

    @property
    def kind(self) -> BrickKind | CapsuleKind:
        return [*KINDS[self.layer]][self._chosen[self.layer]]

    def switch_layer(self) -> None:
        self.layer = "capsules" if self.layer == "bricks" else "bricks"

    def turn(self, by: int) -> None:
        self._choose((self._chosen[self.layer] + by) % len(KINDS[self.layer]))

    def pick(self, symbol: str) -> None:
        for n, kind in enumerate(KINDS[self.layer]):
            if kind.symbol == symbol:
                self._choose(n)

    def press(self, x: float, y: float) -> None:
        for n, layer in enumerate(KINDS):
            if _tab(n).contains(x, y):
                self.layer = layer
        for n in range(len(KINDS[self.layer])):
            if _swatch(n).contains(x, y):
                self._choose(n)
        for n, tool in enumerate(Tool):
            if _tool_button(n).contains(x, y):
                self.tool = tool
        self.mirror ^= MIRROR_BUTTON.contains(x, y)

    def draw(self, canvas: Canvas, accent: Tint) -> None:
        canvas.still(PANEL, panel, accent, 0.9)
        for n, layer in enumerate(KINDS):
            canvas.still(
                _tab(n), _paint_button, layer.title(), "" if layer == self.layer else "L", layer == self.layer, accent
            )
        canvas.still(SWATCHES, _paint_swatches, self.layer)
        canvas.frame(_swatch(self._chosen[self.layer]), TEXT, 2)
        canvas.still(Box(32, 412, 240, 28), paint_paragraph, name_of(self.kind), 20, TEXT)
        canvas.still(Box(32, 442, 240, 46), paint_paragraph, help_for(self.kind))
        for n, tool in enumerate(Tool):
            canvas.still(_tool_button(n), _paint_button, tool.name.title(), tool.value, tool is self.tool, accent)
        canvas.still(MIRROR_BUTTON, _paint_button, f"Mirror {'on' if self.mirror else 'off'}", "M", self.mirror, accent)
        canvas.still(Box(26, 646, 252, 46), paint_paragraph, BRICK_ADVICE if self.layer == "bricks" else CAPSULE_ADVICE)

    def _choose(self, index: int) -> None:
        self._chosen[self.layer] = index
        if self.tool is Tool.ERASE:
            self.tool = Tool.PAINT


def _tab(n: int) -> Box:
    return Box(32 + n * 122, 32, 118, 36)


def _swatch(n: int) -> Box:
    row, column = divmod(n, SWATCH_COLUMNS)
    width = SWATCHES.width / SWATCH_COLUMNS
    height = SWATCHES.height / math.ceil(max(map(len, KINDS.values())) / SWATCH_COLUMNS)
    return Box(SWATCHES.x + column * width, SWATCHES.y + row * height, width, height)


def _tool_button(n: int) -> Box:
    return Box(32 + n % 2 * 122, 520 + n // 2 * 40, 118, 36)


def _paint_swatches(canvas: Canvas, area: Box, layer: Layer) -> None:
    for n, kind in enumerate(KINDS[layer]):
        x, y = _swatch(n).centre_x, _swatch(n).centre_y
        if isinstance(kind, BrickKind):
            canvas.picture(brick_picture(kind), Box.around(x, y, 48, 24))
        else:
            draw_capsule(canvas, kind, x, y)


def _paint_button(canvas: Canvas, box: Box, label: str, key: str, lit: bool, accent: Tint) -> None:
    canvas.rectangle(box, light(accent, 0.25) if lit else faded(DIM, 0.12))
    if lit:
        canvas.frame(box, accent)
    canvas.text(label, box.x + 10, box.centre_y, 16, TEXT if lit else DIM, bold=True)
    canvas.text(key, box.right - 9, box.centre_y, 16, accent, "right")
