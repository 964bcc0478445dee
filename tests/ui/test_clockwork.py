"""Moving bricks as they are drawn, and the music's beat."""

import pytest
from PIL import ImageChops

from arkanoid.game import modes
from arkanoid.game.kinds.bricks import preview_grid
from arkanoid.game.state.levels.level import Pack
from arkanoid.ui.board.bricks.clockwork import ClockworkView
from arkanoid.ui.board.bricks.thumbnail import paint_thumbnail
from arkanoid.ui.editor.level_view import LEVEL_AREA
from arkanoid.ui.editor.preview import Preview
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import FIELD
from arkanoid.ui.play.screen import Play
from tests.game.machines import BUSY
from tests.game.scenes import level
from tests.store.test_clockwork import MACHINE
from tests.ui.player import worst_difference


def playing(player, layout):
    match = modes.Practice.start(Pack("test", "Test", (layout,)))
    player.app.push(Play(player.app, match, saves=False))
    player.wait(2)
    return match


def red_xs(player, alpha, y):
    """Return the x of each pixel of a red brick along a line across the field."""
    player.app.draw(alpha)
    picture = player.app.canvas.screenshot()
    line = [picture.getpixel((int(FIELD.x + x), int(FIELD.y + y))) for x in range(int(FIELD.width))]
    return [x for x, (red, green, _) in enumerate(line) if red > 110 and red > 2.2 * green]


def test_a_brick_is_drawn_between_two_steps(player):
    row = "." * 13
    grid = playing(
        player, level(f"{row} R............", groups=f"{row} a............", clockwork="a: slide right 9")
    ).world.grid
    grid.prev_clock = 0.5
    grid.clock = 1.5
    for alpha in (0, 0.5, 1):
        seen = red_xs(player, alpha, 31)
        x, _y, _angle = grid.place(grid.fixed_cells, 0.5 + alpha)
        assert (seen[0] + seen[-1]) / 2 == pytest.approx(x, abs=4)


def test_an_open_shutter_is_seen_to_be_open(player):
    grid = playing(player, level("RRRRRRRRRRRRR", groups="aaaaaaaaaaaaa", clockwork="a: shutter")).world.grid
    grid.clock = 0.5
    assert len(red_xs(player, 1, 7)) > 500
    grid.clock = 1.5
    assert len(red_xs(player, 1, 7)) < 20


@pytest.mark.parametrize("layout", [MACHINE, BUSY])
def test_parts_that_rest_and_move_leave_nothing_behind(player, layout):
    playing(player, layout)
    for _ in range(40):
        player.wait(0.17)
    patched = player.picture()
    player.app.canvas.resize(player.app.canvas.size)
    assert worst_difference(patched, player.picture()) <= 2


@pytest.mark.parametrize("motion", ["", "turn right"])
@pytest.mark.parametrize("place", ["play", "editor", "thumbnail"])
def test_a_part_is_cut_off_at_the_edge_of_its_field(player, place, motion):
    canvas = player.app.canvas
    thumbnail = Box(500, 300, 232, 140)
    field_box = {"play": FIELD, "editor": LEVEL_AREA, "thumbnail": thumbnail}[place]

    def picture(layout):
        def draw():
            if place == "play":
                view = ClockworkView()
                grid = preview_grid(layout)
                view.draw_frames(canvas, grid, 0.0)
                view.draw_bricks(canvas, grid, 0.0)
            elif place == "editor":
                Preview(LEVEL_AREA).draw_over(canvas, layout, 0.0, 20)
            else:
                canvas.still(thumbnail, paint_thumbnail, layout)

        canvas.repaint()
        canvas.render(draw)
        return canvas.screenshot()

    plain = picture(level("R" * 13))
    spokes = f'a: hub 7 9, spokes "RRRRRRRRRRRR" charms "OOOOOOOOOOOO" count 8 {motion}'
    drawn = ImageChops.difference(plain, picture(level("R" * 13, clockwork=spokes))).getbbox()
    assert drawn == pytest.approx((field_box.x, field_box.y, field_box.right, field_box.bottom), abs=1)
