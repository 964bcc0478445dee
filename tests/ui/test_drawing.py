"""The canvas, and whole screens as a real window shows them."""

import copy

import pytest
from PIL import ImageChops, ImageStat
from pyglet.window import key

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.ui.board.looks import brick_picture
from arkanoid.ui.campaign.starting import OPENING
from arkanoid.ui.gfx import scene
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box
from arkanoid.ui.gfx.text import Style, shaped
from arkanoid.ui.gfx.theme import FIELD
from arkanoid.ui.input.messages import Moved
from arkanoid.ui.play.screen import Autoplay
from arkanoid.ui.start.loading import load_pictures
from tests.ui.player import worst_difference


def render(canvas, describe):
    canvas.render(describe)
    return canvas.screenshot()


def assert_same_as_painted_afresh(player):
    """Check that repainting only what has changed has left the same picture as painting everything would."""
    patched = player.picture()
    player.app.canvas.resize(player.app.canvas.size)
    assert worst_difference(patched, player.picture()) <= 2


def start_game_and_paint_its_floor(player):
    player.choose("New game", "Start")
    for _ in range(10):  # scenery takes a few frames
        player.wait(0.2)


@pytest.mark.parametrize(("first_round", "size"), [(1, (1280, 720)), (20, (1000, 617)), (33, (800, 450))])
def test_repainting_only_what_changed_gives_the_same_picture_as_repainting_all(player, monkeypatch, first_round, size):
    monkeypatch.setattr(player.window, "get_framebuffer_size", lambda: size)
    player.app.push(Autoplay(player.app, first_round))
    for _ in range(60):
        player.wait(0.3)
    assert player.app.canvas.size == size
    assert_same_as_painted_afresh(player)


def test_drawing_does_not_change_the_world(player):
    player.app.push(Autoplay(player.app, 6))
    player.wait(12)
    before = copy.deepcopy(player.match)
    for alpha in (0, 0.5, 1):
        player.app.draw(alpha)
    assert player.match == before


def test_the_ball_is_drawn_between_its_last_two_places(player):
    player.choose("New game", "Start")
    player.wait(2)
    player.press(key.SPACE)
    player.wait(0.2)
    ball = player.match.world.balls[0]
    ball.prev_x, ball.prev_y = 100, 500
    ball.x, ball.y = 500, 500
    player.app.draw(0.25)
    assert min(player.app.canvas.screenshot().getpixel((FIELD.x + 200, FIELD.y + 500))) > 220


def test_a_mouse_paddle_is_drawn_where_the_mouse_is_before_any_step(player):
    player.choose("New game", "Start")
    player.wait(2)
    x = player.match.world.paddles[0].x
    player.app.receive([Moved(0, 0, -200)], 0)
    player.app.draw(0.0)
    assert player.match.world.paddles[0].x == x
    assert max(player.app.canvas.screenshot().getpixel((FIELD.x + x - 170, FIELD.y + 650))) > 200


@pytest.mark.parametrize("size", [(1280, 720), (800, 450), (500, 700), (1280, 400)])
def test_the_stage_keeps_its_proportions_in_any_window(window, size):
    canvas = Canvas(window.ctx, size)
    left, top, right, bottom = render(canvas, lambda: canvas.rectangle(STAGE, WHITE)).getbbox()
    assert (right - left) / (bottom - top) == pytest.approx(16 / 9, abs=0.01)
    assert canvas.to_stage(size[0] / 2, size[1] / 2) == pytest.approx((640, 360), abs=2)


@pytest.mark.parametrize("size", [(1, 1), (900, 2), (3, 600)])
def test_a_window_of_almost_no_size_is_drawn(window, size):
    def describe():
        canvas.text("Tiny", 9, 9, 16)
        canvas.rectangle(canvas.bounds, WHITE)

    canvas = Canvas(window.ctx, size)
    assert render(canvas, describe).getbbox()


def test_a_frame_that_overflows_the_sheets_is_drawn_whole(window):
    def describe(clutter):
        canvas.text("Before", 100, 100, 40)
        canvas.sprite("ball", 100, 200)
        for n in range(clutter):
            canvas.picture("glow", Box(2000, 0, 1200 + n, 1000))
            canvas.text(f"{n} " * 20, 2000, 0, 200)
        canvas.text("After", 100, 300, 40)

    canvas = Canvas(window.ctx, (640, 360))
    first = render(canvas, lambda: describe(0))
    assert all(render(canvas, lambda clutter=clutter: describe(clutter)) == first for clutter in (9, 9, 0))


def test_a_number_that_keeps_changing_takes_no_more_textures_and_leaves_the_pictures_alone(window):
    canvas = Canvas(window.ctx, (320, 180))
    ball = canvas.prepare("ball")
    first = render(canvas, lambda: canvas.text("Same", 100, 100, 64))
    textures_made, _textures_freed = window.ctx.stats.texture
    for score in range(10**6, 10**6 + 200):
        canvas.render(lambda score=score: canvas.text(f"{score:,}", 100, 100, 64))
    assert window.ctx.stats.texture[0] == textures_made
    assert canvas.prepare("ball") is ball
    assert render(canvas, lambda: canvas.text("Same", 100, 100, 64)) == first


def test_text_stays_within_its_room_and_other_scripts_have_letters(window):
    canvas = Canvas(window.ctx, (1280, 720))
    assert 180 < render(canvas, lambda: canvas.text("W" * 5000, 0, 100, 24, room=200)).getbbox()[2] <= 200
    assert render(canvas, lambda: canvas.text("Ж", 0, 100, 24)) != render(canvas, lambda: canvas.text("Ω", 0, 100, 24))
    assert render(canvas, lambda: [canvas.text(blank, 0, 100, 24) for blank in ("", " ", "\n\0")]).getbbox() is None


@pytest.mark.parametrize("size", [(640, 360), (1280, 720)])
@pytest.mark.parametrize(("align", "x"), [("left", 400), ("centre", 500), ("right", 600)])
def test_capitals_are_centred_on_their_place(window, size, align, x):
    canvas = Canvas(window.ctx, size)
    width = shaped("HHH", Style(44)).width
    left, top, right, bottom = render(canvas, lambda: canvas.text("HHH", x, 200, 44, align=align)).getbbox()
    middle = {"left": x + width / 2, "centre": x, "right": x - width / 2}[align]
    assert canvas.to_stage((left + right) / 2, (top + bottom) / 2) == pytest.approx((middle, 200), abs=1.5)


def test_the_kept_frame_fades_over_the_next(window):
    canvas = Canvas(window.ctx, (640, 360))
    render(canvas, lambda: canvas.rectangle(Box(0, 0, 1280, 360), (1, 0, 0, 1)))
    canvas.keep_frame()
    canvas.render(lambda: canvas.rectangle(STAGE, (0, 0, 1, 1)), 0.25)
    assert canvas.screenshot().getpixel((9, 9)) == pytest.approx((64, 0, 191), abs=1)
    assert canvas.screenshot().getpixel((9, 350)) == pytest.approx((0, 0, 191), abs=1)


@pytest.mark.parametrize(("lines", "frames"), [(3, 5), (40, scene.MOST_FRAMES_BEHIND + 1)])
def test_a_costly_page_comes_whole_after_a_few_frames(window, monkeypatch, lines, frames):
    monkeypatch.setattr(scene, "WORK_SECONDS", -1)  # one new line a frame
    canvas = Canvas(window.ctx, (640, 360))
    canvas.may_lag = True

    def page(canvas, box, word):
        for n in range(lines):
            canvas.text(f"{word} {n}", 100, 20 + 16 * n, 14)

    old = render(canvas, lambda: canvas.still(STAGE, page, "Old"))
    *waiting, new = [render(canvas, lambda: canvas.still(STAGE, page, "New")) for _ in range(frames)]
    assert all(picture == old for picture in waiting) and not canvas.lagging
    canvas.resize((640, 360))
    assert old != new == render(canvas, lambda: canvas.still(STAGE, page, "New"))


def test_a_large_repaint_is_spread_over_frames_and_never_shows_in_part(window, monkeypatch):
    canvas = Canvas(window.ctx, (1280, 720))
    canvas.may_lag = True

    def page(canvas, box, tint):
        canvas.rectangle(box, tint)

    def colours(tint):
        return [colour for _, colour in render(canvas, lambda: canvas.still(STAGE, page, tint)).getcolors()]

    assert colours((1, 0, 0, 1)) == [(255, 0, 0)]
    monkeypatch.setattr(scene, "WORK_SECONDS", -1)  # one band a frame
    shown = [colours((0, 1, 0, 1)) for _ in range(scene.BANDS + 2)]
    assert shown == [[(255, 0, 0)]] * (scene.BANDS + 1) + [[(0, 255, 0)]]
    assert not canvas.lagging


def test_old_scenery_stands_until_the_new_is_whole(window):
    def paint(canvas, tint):
        for y in (0, 360):
            canvas.rectangle(Box(0, y, 1280, 360), tint)
            yield

    canvas = Canvas(window.ctx, (640, 360))
    red = (1, 0, 0, 1)
    green = (0, 1, 0, 1)
    tints = [red, green, green, green]
    shown = [render(canvas, lambda tint=tint: canvas.scenery(paint, tint)).getcolors() for tint in tints]
    assert [colour for [(_, colour)] in shown] == [(255, 0, 0)] * 3 + [(0, 255, 0)]


@pytest.mark.parametrize("ratio", [1, 1.1, 1.25, 2])
def test_a_scaled_desktop_is_filled_to_the_last_pixel(window, monkeypatch, ratio):
    monkeypatch.setattr(window, "get_pixel_ratio", lambda: ratio)
    canvas = Canvas(window.ctx, (1003, 567))
    assert render(canvas, lambda: canvas.rectangle(canvas.bounds, WHITE)).getcolors() == [(1003 * 567, (255,) * 3)]


def test_no_brick_differs_by_colour_alone(window):
    canvas = Canvas(window.ctx, (1280, 720))
    patterns = set()
    for name in BRICKS:
        face = render(
            canvas, lambda name=name: canvas.picture(brick_picture(name, 144, 72), Box(0, 0, 144, 72))
        ).convert("L")
        edges = ImageChops.difference(face, ImageChops.offset(face, 2, 2)).crop((36, 18, 108, 54))
        _weakest, strongest = edges.getextrema()
        patterns.add(bytes(value > strongest // 2 for value in edges.reduce(3).tobytes()))
    assert len(patterns) == len(BRICKS)


@pytest.mark.parametrize("size", [(320, 180), (1280, 720), (1366, 768), (1920, 1080), (2560, 1440), (3840, 2160)])
def test_every_picture_fits_on_one_sheet_with_room_to_spare(window, size):
    canvas = Canvas(window.ctx, size)
    ball = canvas.prepare("ball")
    assert list(load_pictures(canvas))[-1] > 0.9
    assert canvas.prepare("glow", Box(0, 0, 1000, 120)).texture is ball.texture


@pytest.mark.parametrize("frames_between", [0, 1, 2, 4])
def test_screens_changed_in_quick_succession_leave_nothing_behind(player, frames_between):
    player.choose("New game", "Start")
    for button in (key.ESCAPE, key.ESCAPE, key.ESCAPE, key.DOWN, key.ENTER, key.ESCAPE):
        player.press(button)
        for _ in range(frames_between):
            player.send()
    player.wait(0.5)
    assert_same_as_painted_afresh(player)


@pytest.mark.parametrize("low_effects", [False, True])
def test_a_dialog_shows_what_is_behind_it_whole_and_as_it_is_now(player, low_effects):
    def assert_current():
        player.wait(0.5)
        assert_same_as_painted_afresh(player)

    player.start(low_effects=low_effects)
    player.app.store.record_lessons([OPENING])
    player.choose("Level packs")
    while player.app.screen.reading:
        player.app.receive([], 0)
    player.press(key.ENTER)
    assert_current()
    player.choose("Play", "Start")
    player.press(key.P)
    player.wait(0.5)
    player.app.pop()
    player.match.player.score = 1000
    player.press(key.P)
    assert_current()


@pytest.mark.parametrize(
    ("settings", "lit", "moved"),
    [({}, True, True), ({"shake": False}, True, False), ({"flashes": False}, False, True)],
)
def test_a_blast_flashes_and_shakes_only_as_the_settings_allow(player, settings, lit, moved):
    player.start(**settings)
    start_game_and_paint_its_floor(player)
    before = player.picture()
    player.app.screen.board.effects.explode(640, 520, 100, shake=9)
    after = player.picture()
    beside_blast = (670, 500, 690, 540)
    far_from_blast = (20, 40, 140, 240)
    brighter = ImageStat.Stat(after.crop(beside_blast)).mean[0] - ImageStat.Stat(before.crop(beside_blast)).mean[0]
    assert (brighter > 20) == lit
    assert (worst_difference(before.crop(far_from_blast), after.crop(far_from_blast)) > 8) == moved


@pytest.mark.parametrize("low_effects", [False, True])
def test_the_room_stands_still_with_low_effects(player, low_effects):
    player.start(low_effects=low_effects)
    start_game_and_paint_its_floor(player)
    before = player.picture()
    player.wait(0.6)
    side = (FIELD.right - 100, 475, 1280, 720)
    assert (worst_difference(before.crop(side), player.picture().crop(side)) == 0) == low_effects


@pytest.mark.parametrize("size", [(1280, 540), (800, 600)])
def test_panelling_fills_a_window_of_other_proportions(player, monkeypatch, size):
    monkeypatch.setattr(player.window, "get_framebuffer_size", lambda: size)
    player.wait(0.1)
    picture = player.picture()
    width, height = size
    for x, y in ((0, 0), (width - 60, height - 60)):
        red, _, blue = ImageStat.Stat(picture.crop((x, y, x + 60, y + 60))).mean
        assert red > blue + 10
