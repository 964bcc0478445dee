"""This is the editor's lower panel, where the user chooses a tool and the brick or charm to paint with."""

import math
from collections.abc import Collection
from enum import Enum

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state.effects import CharmKind
from arkanoid.game.state.levels.grid import BrickKind
from arkanoid.language import N_, _
from arkanoid.packs.editing.painting import Layer
from arkanoid.ui.board.looks import brick_picture, charm_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, TEXT, highlight, plate
from arkanoid.ui.shell.pages import paint_paragraph
from arkanoid.ui.words.kinds import help_for, name_of

BRICK_LAYER: Layer = "bricks"
CHARM_LAYER: Layer = "charms"
LAYER_NAMES = {BRICK_LAYER: N_("Bricks"), CHARM_LAYER: N_("Charms")}
KINDS: dict[Layer, Collection[BrickKind | CharmKind]] = {
    BRICK_LAYER: BRICKS.values(),
    CHARM_LAYER: CHARMS.values(),
}

TOOLBOX_AREA = Box(11, 578, 946, 134)
PALETTE_AREA = Box(20, 620, 672, 68)  # The palette has a small picture, called a swatch, for each kind.
PALETTE_ROWS = 2
MIRROR_BUTTON = Box(836, 587, 112, 32)
STAMPS_BUTTON = Box(568, 655, 122, 32)  # where the palette of bricks has room to spare
STAMPS_KEY = "K"
KIND_NAME_AREA = Box(700, 623, 248, 24)
KIND_HELP_AREA = Box(700, 646, 248, 42)
ADVICE_AREA = Box(20, 687, 928, 20)

CHARM_ADVICE = N_("Bricks drop random charms. If you place a charm, only the charms that you place will drop.")
FIXED_CHARM_ADVICE = N_("Only the charms that you placed will drop. To get random charms again, erase them all.")


class Tool(Enum):
    """These are the editor's tools. Each value is the letter on the keyboard that chooses the tool."""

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
    """The toolbox holds and draws the user's choice of tool, of layer (bricks or charms) and of kind."""

    def __init__(self) -> None:
        self.layer: Layer = BRICK_LAYER
        self.tool = Tool.PAINT
        self.mirror = False  # whether both halves of the level are painted at once
        self._kind_index: dict[Layer, int] = {BRICK_LAYER: 0, CHARM_LAYER: 0}

    @property
    def kind(self) -> BrickKind | CharmKind:
        """Return the kind that is painted now."""
        return self._chosen_kind(self.layer)

    @property
    def brick_kind(self) -> BrickKind | CharmKind:
        """Return the chosen kind of brick, even while charms are being painted."""
        return self._chosen_kind(BRICK_LAYER)

    def choose_tool(self, tool: Tool) -> None:
        self.tool = tool

    def switch_mirror(self) -> None:
        self.mirror = not self.mirror

    def switch_layer(self) -> None:
        self.layer = CHARM_LAYER if self.layer == BRICK_LAYER else BRICK_LAYER

    def cycle_kind(self, steps: int) -> None:
        """Choose a kind that is some steps further along the palette, wrapping round at the ends."""
        self._choose_kind((self._kind_index[self.layer] + steps) % len(KINDS[self.layer]))

    def choose_symbol(self, symbol: str) -> None:
        """Choose the kind that has this symbol in the current layer, if there is one."""
        for index, kind in enumerate(KINDS[self.layer]):
            if kind.symbol == symbol:
                self._choose_kind(index)

    def has_stamps_button_at(self, x: float, y: float) -> bool:
        return self.layer == BRICK_LAYER and STAMPS_BUTTON.contains(x, y)

    def click(self, x: float, y: float) -> None:
        """Choose whichever layer, kind or tool is at a point of the screen, or switch the mirror."""
        for index, layer in enumerate(KINDS):
            if _layer_button(index).contains(x, y):
                self.layer = layer
        for index in range(len(KINDS[self.layer])):
            if swatch_box(index).contains(x, y):
                self._choose_kind(index)
        for index, tool in enumerate(Tool):
            if _tool_button(index).contains(x, y):
                self.tool = tool
        if MIRROR_BUTTON.contains(x, y):
            self.switch_mirror()

    def draw(self, canvas: Canvas, advice: str, usual_advice: str) -> None:
        """Draw the toolbox. Its bottom line shows `advice`, or if that is empty, the `usual_advice` dimly."""
        canvas.still(TOOLBOX_AREA, plate)
        self._draw_buttons(canvas)
        canvas.still(PALETTE_AREA, _paint_palette, self.layer)
        if self.layer == BRICK_LAYER:
            canvas.still(STAMPS_BUTTON, _paint_button, _("Stamps"), STAMPS_KEY, False)
        canvas.outline(swatch_box(self._kind_index[self.layer]), GOLD, 2)
        canvas.still(KIND_NAME_AREA, paint_paragraph, name_of(self.kind), 17, GOLD)
        canvas.still(KIND_HELP_AREA, paint_paragraph, help_for(self.kind), 15, TEXT)
        if advice:
            canvas.still(ADVICE_AREA, paint_paragraph, advice, 14, GOLD)
        else:
            canvas.still(ADVICE_AREA, paint_paragraph, usual_advice, 14, DIM)

    def _draw_buttons(self, canvas: Canvas) -> None:
        for index, layer in enumerate(KINDS):
            is_chosen = layer == self.layer
            shortcut = "" if is_chosen else "L"
            canvas.still(_layer_button(index), _paint_button, _(LAYER_NAMES[layer]), shortcut, is_chosen)
        for index, tool in enumerate(Tool):
            canvas.still(_tool_button(index), _paint_button, _(TOOL_NAMES[tool]), tool.value, tool is self.tool)
        # Translators: paints both halves of the level at once.
        canvas.still(MIRROR_BUTTON, _paint_button, _("Mirror"), "M", self.mirror)

    def _chosen_kind(self, layer: Layer) -> BrickKind | CharmKind:
        return list(KINDS[layer])[self._kind_index[layer]]

    def _choose_kind(self, index: int) -> None:
        """Choose a kind. The user wants to paint with it, so a tool that does not paint is put away."""
        self._kind_index[self.layer] = index
        if self.tool in (Tool.ERASE, Tool.SELECT):
            self.tool = Tool.PAINT


def swatch_box(index: int) -> Box:
    """Return where the palette shows the kind with this index. Both layers share one grid of swatches."""
    most_kinds = max(map(len, KINDS.values()))
    columns = math.ceil(most_kinds / PALETTE_ROWS)
    row, column = divmod(index, columns)
    width = PALETTE_AREA.width / columns
    height = PALETTE_AREA.height / PALETTE_ROWS
    return Box(PALETTE_AREA.x + column * width, PALETTE_AREA.y + row * height, width, height)


def _layer_button(index: int) -> Box:
    return Box(20 + index * 108, 587, 104, 32)


def _tool_button(index: int) -> Box:
    return Box(244 + index * 118, 587, 114, 32)


def _paint_palette(canvas: Canvas, area: Box, layer: Layer) -> None:
    for index, kind in enumerate(KINDS[layer]):
        box = swatch_box(index)
        if isinstance(kind, BrickKind):
            width = int(box.width) - 4
            canvas.picture(brick_picture(kind.key, width, 24), Box.around(box.centre_x, box.centre_y, width, 24))
        else:
            canvas.sprite(charm_picture(kind), box.centre_x, box.centre_y, size=(34, 34))


def _paint_button(canvas: Canvas, box: Box, label: str, shortcut: str, is_lit: bool) -> None:
    """Paint a button with its label on the left and its shortcut on the right."""
    if is_lit:
        highlight(canvas, box)
    else:
        plate(canvas, box)
    shortcut_width = canvas.text(shortcut, box.right - 10, box.centre_y, 16, BRASS, "right")
    room = box.width - 28 - shortcut_width
    canvas.text(label, box.x + 10, box.centre_y, 16, TEXT if is_lit else DIM, bold=True, room=room)
