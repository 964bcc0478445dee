"""This module draws what upgrades keep along the bottom edge of the field, below the paddles and out of the way."""

from arkanoid.game.kinds.upgrades import care, clockwork
from arkanoid.game.state.effects import Family, Habit
from arkanoid.game.state.world import World
from arkanoid.game.systems.upgrades.stances import SWING_MARKS, SWINGING_SECONDS, seconds_since_swing
from arkanoid.ui.board.readability import effect_tint, line_tint
from arkanoid.ui.board.upgrades.families import STRAND_WIDTH, draw_strand
from arkanoid.ui.board.upgrades.icons import FAMILY_COLOURS
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box
from arkanoid.ui.gfx.theme import FIELD

EDGE = Box(FIELD.x, FIELD.bottom - STRAND_WIDTH / 2, FIELD.width, STRAND_WIDTH / 2)
CLOCKWORK_COLOUR = FAMILY_COLOURS[Family.CLOCKWORK]
MARK_SIZE = 5, 20
MARK_Y = FIELD.bottom - 14
SWING_GAUGE_HEIGHT = 3
KEEPER_HEIGHT = 5


def draw(canvas: Canvas, world: World, world_time: float) -> None:
    """Draw the Parachute while it is packed, the Goalkeeper while it runs, and the marks for a swing."""
    if care.parachute_ready(world):
        canvas.still(EDGE, _paint_parachute)
    if clockwork.KEEPER in world.upgrades.amounts and clockwork.swingers(world, clockwork.PENDULUM):
        left, right = clockwork.keeper_span(world, world_time)
        keeper = Box(FIELD.x + left, FIELD.bottom - KEEPER_HEIGHT, right - left, KEEPER_HEIGHT)
        canvas.rectangle(keeper, effect_tint(CLOCKWORK_COLOUR))
    if any(upgrade.habit is Habit.SWING for upgrade in world.upgrades.amounts):
        _draw_swing_marks(canvas, world)


def _paint_parachute(canvas: Canvas, box: Box) -> None:
    scale = box.height / STRAND_WIDTH
    draw_strand(canvas, Family.CARE, (box.x, box.centre_y), (box.right, box.centre_y), WHITE, scale)


def _draw_swing_marks(canvas: Canvas, world: World) -> None:
    """Draw the two marks, the one to swing to brighter, and between them a bar that shrinks until the machines stop."""
    stances = world.upgrades.stances.values()
    for side, x in zip((-1, 1), SWING_MARKS, strict=True):
        is_next = any(stance.side != side for stance in stances)
        tint = effect_tint(CLOCKWORK_COLOUR) if is_next else line_tint(CLOCKWORK_COLOUR)
        canvas.rectangle(Box.around(FIELD.x + x, MARK_Y, *MARK_SIZE), tint)
    share_left = 1 - min(seconds_since_swing(world, paddle) for paddle in world.paddles) / SWINGING_SECONDS
    if share_left > 0:
        left_mark, right_mark = SWING_MARKS
        gauge = Box.around(FIELD.centre_x, MARK_Y, (right_mark - left_mark) * share_left, SWING_GAUGE_HEIGHT)
        canvas.rectangle(gauge, line_tint(CLOCKWORK_COLOUR))
