"""The editor's lower panel: what is painted, and with which tool."""

import math
from collections.abc import Collection
from enum import Enum

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state.levels.grid import BrickKind
from arkanoid.game.state.paddle import CharmKind
from arkanoid.language import N_, _
from arkanoid.packs.editing.painting import Layer
from arkanoid.ui.board.looks import brick_picture, charm_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, TEXT, highlight, plate
from arkanoid.ui.shell.pages import paint_paragraph
from arkanoid.ui.words.kinds import help_for, name_of

PANEL = Box(11, 578, 946, 134)
BRICK_LAYER: Layer = "bricks"
CHARM_LAYER: Layer = "charms"
LAYER_NAMES = {BRICK_LAYER: N_("Bricks"), CHARM_LAYER: N_("Charms")}
KINDS: dict[Layer, Collection[BrickKind | CharmKind]] = {
    BRICK_LAYER: BRICKS.values(),
    CHARM_LAYER: CHARMS.values(),
}
SWATCH_ROWS = 2
SWATCHES = Box(20, 620, 672, 68)
MIRROR_BUTTON = Box(836, 587, 112, 32)
NAME, HELP, ADVICE = Box(700, 623, 248, 24), Box(700, 646, 248, 42), Box(20, 687, 928, 20)
CHARM_ADVICE = N_("Bricks drop charms by chance. Once you place one, only those that you place will drop.")
FIXED_CHARM_ADVICE = N_("Only the charms that you placed will drop. Erase them all to get random ones back.")
SELECT_ADVICE = N_("Drag over bricks, or click a part, to select. Drag the selection to move it. Space or A drags too.")
BRICK_ADVICE = N_("Right button erases. Middle button picks. Tab or Start goes to the menu.")


class Tool(Enum):
    """Its value is its key."""

    PAINT = "B"
    RECTANGLE = "R"
    FILL = "F"
    ERASE = "E"
    SELECT = "S"


TOOL_NAMES = {
    # Translators: tools, on buttons with room for about 11 letters.
    Tool.PAINT: N_("Paint"),
    Tool.RECTANGLE: N_("Rectangle"),
    Tool.FILL: N_("Fill"),
    Tool.ERASE: N_("Erase"),
    Tool.SELECT: N_("Select"),
}


class Toolbox:
    def __init__(self) -> None:
        self.layer: Layer = BRICK_LAYER
        self.tool = Tool.PAINT
        self.mirror = False
        self._chosen: dict[Layer, int] = {BRICK_LAYER: 0, CHARM_LAYER: 0}

    @property
    def kind(self) -> BrickKind | CharmKind:
        return [*KINDS[self.layer]][self._chosen[self.layer]]

    @property
    def brick(self) -> BrickKind | CharmKind:
        return [*KINDS[BRICK_LAYER]][self._chosen[BRICK_LAYER]]

    def switch_mirror(self) -> None:
        self.mirror = not self.mirror

    def switch_layer(self) -> None:
        self.layer = CHARM_LAYER if self.layer == BRICK_LAYER else BRICK_LAYER

    def cycle_kind(self, by: int) -> None:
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
            if swatch_box(n).contains(x, y):
                self._choose(n)
        for n, tool in enumerate(Tool):
            if _tool_button(n).contains(x, y):
                self.tool = tool
        self.mirror ^= MIRROR_BUTTON.contains(x, y)

    def draw(self, canvas: Canvas, advice: str, charms_fixed: bool) -> None:
        """With no `advice`, it gives its own."""
        canvas.still(PANEL, plate)
        for n, layer in enumerate(KINDS):
            chosen = layer == self.layer
            canvas.still(_tab(n), _paint_button, _(LAYER_NAMES[layer]), "" if chosen else "L", chosen)
        for n, tool in enumerate(Tool):
            canvas.still(_tool_button(n), _paint_button, _(TOOL_NAMES[tool]), tool.value, tool is self.tool)
        # Translators: paints both halves of the level at once.
        canvas.still(MIRROR_BUTTON, _paint_button, _("Mirror"), "M", self.mirror)
        canvas.still(SWATCHES, _paint_swatches, self.layer)
        canvas.outline(swatch_box(self._chosen[self.layer]), GOLD, 2)
        canvas.still(NAME, paint_paragraph, name_of(self.kind), 17, GOLD)
        canvas.still(HELP, paint_paragraph, help_for(self.kind), 15, TEXT)
        canvas.still(ADVICE, paint_paragraph, advice or _(self._advice(charms_fixed)), 14, GOLD if advice else DIM)

    def _advice(self, charms_fixed: bool) -> str:
        if self.tool is Tool.SELECT:
            return SELECT_ADVICE
        return BRICK_ADVICE if self.layer == BRICK_LAYER else FIXED_CHARM_ADVICE if charms_fixed else CHARM_ADVICE

    def _choose(self, index: int) -> None:
        self._chosen[self.layer] = index
        if self.tool in (Tool.ERASE, Tool.SELECT):
            self.tool = Tool.PAINT


def _tab(n: int) -> Box:
    return Box(20 + n * 108, 587, 104, 32)


def swatch_box(n: int) -> Box:
    columns = math.ceil(max(map(len, KINDS.values())) / SWATCH_ROWS)
    (row, column), width, height = divmod(n, columns), SWATCHES.width / columns, SWATCHES.height / SWATCH_ROWS
    return Box(SWATCHES.x + column * width, SWATCHES.y + row * height, width, height)


def _tool_button(n: int) -> Box:
    return Box(244 + n * 118, 587, 114, 32)


def _paint_swatches(canvas: Canvas, area: Box, layer: Layer) -> None:
    for n, kind in enumerate(KINDS[layer]):
        x, y = swatch_box(n).centre_x, swatch_box(n).centre_y
        if isinstance(kind, BrickKind):
            width = int(swatch_box(n).width) - 4
            canvas.picture(brick_picture(kind.key, width, 24), Box.around(x, y, width, 24))
        else:
            canvas.sprite(charm_picture(kind), x, y, size=(34, 34))


def _paint_button(canvas: Canvas, box: Box, label: str, key: str, lit: bool) -> None:
    (highlight if lit else plate)(canvas, box)
    room = box.width - 28 - canvas.text(key, box.right - 10, box.centre_y, 16, BRASS, "right")
    canvas.text(label, box.x + 10, box.centre_y, 16, TEXT if lit else DIM, bold=True, room=room)
