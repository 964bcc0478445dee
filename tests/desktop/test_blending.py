"""What `smooth=True` shows, read from the pixels of a real window."""

import gc
import sys
import weakref
from dataclasses import dataclass
from itertools import pairwise
from types import ModuleType

import arcade
import pyglet
import pytest
from arcade.sprite_list import sprite_list as arcade_lists
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from arkanoid.desktop import run, smooth
from arkanoid.desktop.blending.blender import LEFT_OUT, Blender
from arkanoid.loop import Policy

WIDTH = 400
HEIGHT = 320
RED = (255, 0, 0)
GREEN = (0, 255, 0)
BLUE = (0, 0, 255)
KEPT = []  # A window that is collected makes Arcade forget the current one.


@pytest.fixture(scope="module")
def small_window(window):
    opened = arcade.Window(WIDTH, HEIGHT, antialiasing=False)
    KEPT.append(opened)
    yield opened
    opened.close()
    pyglet.clock.unschedule(opened._dispatch_frame)
    window.switch_to()
    arcade.set_window(window)
    window.ctx.activate(window.ctx)
    window.driver.pump(0)
    window.take_input()  # what it heard of the other's coming and going


class Stage:
    """Plays the part of the loop, and looks at what was drawn."""

    def __init__(self, window, blender):
        self.window = window
        self.blender = blender
        self.on_draw = None

    def start(self, on_draw):
        self.on_draw = on_draw
        self.draw(1.0)

    def update(self, *things, x=0, y=0):
        """Begin an update, and move these things in it."""
        self.blender.before_update()
        for thing in things:
            thing.position = thing.position[0] + x, thing.position[1] + y

    def draw(self, share):
        with self.blender.drawing(share):
            self.window.clear()
            self.on_draw()
        return self

    def box(self, colour=RED):
        """Return the rectangle round all that has this colour."""
        left, top, right, bottom = arcade.get_image().getchannel(colour.index(255)).getbbox()
        return arcade.LRBT(left, right, HEIGHT - bottom, HEIGHT - top)

    def x(self, colour=RED):
        return self.box(colour).x


@pytest.fixture
def stage(small_window):
    small_window.default_camera.use()
    with Blender() as blender:
        yield Stage(small_window, blender)


def square(x=100, y=100, colour=RED, width=10, height=10):
    return arcade.SpriteSolidColor(width, height, x, y, colour)


def list_of(*sprites, **options):
    made = arcade.SpriteList(**options)
    made.extend(sprites)
    return made


@pytest.fixture(params=["list", "lazy list", "list kept in textures", "scene", "draw_sprite"])
def drawer(request, monkeypatch):
    """Return a function that makes an `on_draw` for one sprite, in each of the ways that games draw one."""
    if request.param == "list kept in textures":
        monkeypatch.setattr(arcade_lists, "SpriteListBufferData", arcade_lists.SpriteListTextureData)

    def make(sprite):
        if request.param == "draw_sprite":
            return lambda: arcade.draw_sprite(sprite, pixelated=True)
        if request.param == "scene":
            scene = arcade.Scene()
            scene.add_sprite("player", sprite)
            return scene.draw
        sprites = list_of(sprite, lazy=request.param == "lazy list")
        return lambda: sprites.draw(pixelated=True)

    return make


# Sprites, however they are drawn.


def test_a_sprite_is_drawn_between_its_last_two_places(stage, drawer):
    sprite = square()
    stage.start(drawer(sprite))
    stage.update(sprite, x=40, y=-20)
    seen = [stage.draw(share).box().center for share in (0.0, 0.25, 0.5, 1.0)]
    assert seen == [(100, 100), (110, 95), (120, 90), (140, 80)]
    stage.update()
    assert stage.draw(0.25).box().center == (140, 80)


@pytest.mark.parametrize("steps", [(8, 40), (40, 8), (0, 40), (40, 0), (8, 0, 40)])
def test_of_several_updates_only_the_last_is_blended(stage, drawer, steps):
    sprite = square()
    stage.start(drawer(sprite))
    for step in steps:
        stage.update(sprite, x=step)
    assert stage.draw(0.5).x() == 100 + sum(steps) - steps[-1] / 2


@pytest.mark.parametrize(("start", "end"), [(330, 30), (30, 330), (-30, 750), (150, -150)])
def test_a_sprite_turns_the_short_way_round(stage, drawer, start, end):
    sprite = square(width=80, height=4)
    sprite.angle = start
    stage.start(drawer(sprite))
    stage.update()
    sprite.angle = end
    assert stage.draw(0.0).box().height > 30
    assert stage.draw(0.25).box().height == pytest.approx(24, abs=2)
    assert stage.draw(0.5).box().size == (80, 4)


def test_an_about_turn_does_not_spin(stage, drawer):
    sprite = square(width=80, height=4)
    stage.start(drawer(sprite))
    stage.update()
    sprite.angle = 180
    assert stage.draw(0.5).box().size == (80, 4)


def test_a_sprite_grows_smoothly(stage, drawer):
    sprite = square()
    stage.start(drawer(sprite))
    stage.update()
    sprite.size = 30, 50
    assert stage.draw(0.5).box().size == (20, 30)


def test_a_mirrored_sprite_is_not_squeezed(stage, drawer):
    sprite = square()
    stage.start(drawer(sprite))
    stage.update()
    sprite.scale_x = -1
    assert stage.draw(0.5).box().size == (10, 10)


def test_the_next_picture_of_an_animation_is_not_stretched(stage, drawer):
    sprite = arcade.Sprite(arcade.make_soft_square_texture(10, RED, outer_alpha=255), center_x=100, center_y=100)
    stage.start(drawer(sprite))
    stage.update(sprite, x=20)
    sprite.texture = arcade.make_soft_square_texture(30, RED, outer_alpha=255)
    assert stage.draw(0.5).box() == arcade.XYWH(110, 100, 30, 30)


@pytest.mark.parametrize(
    ("x", "y", "seen"), [(100, 0, (150, 100)), (102, 10, (202, 110)), (0, 80, (100, 140)), (10, -82, (110, 18))]
)
def test_a_move_of_more_than_a_quarter_of_the_view_is_a_jump(stage, drawer, x, y, seen):
    sprite = square()
    stage.start(drawer(sprite))
    stage.update(sprite, x=x, y=y)
    assert stage.draw(0.5).box().center == seen


@pytest.mark.parametrize("width", [64, 200])
def test_a_tile_of_scrolling_ground_slides_on_as_it_goes_back(stage, drawer, width):
    tile = square(width=width)
    stage.start(drawer(tile))
    stage.update(tile, x=-8)
    stage.draw(0.5)
    stage.update(tile, x=width - 8)
    assert stage.draw(0.5).x() == tile.center_x + 4


@pytest.mark.parametrize(("there", "back"), [(40, -40), (2, -20)])
def test_a_bounce_is_not_taken_for_a_tile_that_goes_back(stage, drawer, there, back):
    sprite = square(width=64)
    stage.start(drawer(sprite))
    stage.update(sprite, x=there)
    stage.draw(0.5)
    stage.update(sprite, x=back)
    assert stage.draw(0.5).x() == 100 + there + back / 2


def test_a_place_that_is_no_number_is_a_jump(stage, drawer):
    sprite = square(x=float("inf"))
    sprite.angle = float("nan")
    stage.start(drawer(sprite))
    stage.update()
    sprite.position = 100, 100
    sprite.angle = 0
    assert stage.draw(0.5).x() == 100


def test_a_move_between_updates_shows_at_once(stage, drawer):
    sprite = square()
    stage.start(drawer(sprite))
    stage.update()
    stage.draw(0.25)
    sprite.center_x = 140
    assert stage.draw(0.5).x() == 140
    sprite.center_x = 180
    stage.update()
    assert stage.draw(0.25).x() == 180


def test_a_sprite_that_on_draw_fixes_to_another_stays_with_it(stage, drawer):
    player = square(colour=GREEN, y=200)
    gun = square()
    draw_gun = drawer(gun)

    def on_draw():
        gun.center_x = player.center_x
        draw_gun()
        arcade.draw_sprite(player)

    stage.start(on_draw)
    for updates in (1, 0, 2, 1):
        for _ in range(updates):
            stage.update(player, x=20)
        stage.draw(0.5)
        assert stage.x(RED) == stage.x(GREEN) == player.center_x - 10


def test_a_sprite_that_is_stamped_in_several_places_stays_in_them(stage, drawer):
    life = square()
    draw_life = drawer(life)

    def on_draw():
        for life.center_x in (100, 120, 140):
            draw_life()

    stage.start(on_draw)
    stage.update()
    assert stage.draw(0.5).box() == arcade.LRBT(95, 145, 95, 105)


def test_a_sprite_that_was_not_drawn_for_a_while_appears_where_it_is(stage, drawer):
    sprite = square()
    on_draw = drawer(sprite)
    stage.start(on_draw)
    stage.start(lambda: None)
    stage.update(sprite, x=40)
    stage.on_draw = on_draw
    assert stage.draw(0.5).x() == 140


def test_draw_sprite_is_blended_where_a_game_has_imported_it_by_name(small_window, monkeypatch):
    game = ModuleType("a_game")
    monkeypatch.setitem(sys.modules, game.__name__, game)
    exec("from arcade import *", vars(game))
    sprite = square()
    small_window.default_camera.use()
    with Blender() as blender:
        stage = Stage(small_window, blender)
        stage.start(lambda: game.draw_sprite(sprite))
        stage.update(sprite, x=40)
        assert stage.draw(0.5).x() == 120
    assert game.draw_sprite is arcade.draw_sprite


# Lists that change.


@pytest.mark.parametrize("in_update", [True, False])
def test_a_sprite_that_takes_a_freed_slot_does_not_streak(stage, in_update):
    old = square()
    sprites = list_of(old)
    stage.start(sprites.draw)
    stage.update(old, x=20)
    if not in_update:
        stage.draw(0.25)
    sprites.remove(old)
    sprites.append(square(x=160))
    assert stage.draw(0.5).box() == arcade.XYWH(160, 100, 10, 10)


def test_a_list_that_grows_and_is_cleared_goes_on_blending(stage):
    sprite = square()
    sprites = list_of(sprite)
    stage.start(sprites.draw)
    stage.update(sprite, x=20)
    sprites.extend(square(y=200, colour=GREEN) for _ in range(600))
    assert stage.draw(0.5).x() == 110
    assert stage.box(GREEN) == arcade.XYWH(100, 200, 10, 10)
    last = sprites[-1]
    stage.update(last, x=20)
    sprites.clear(capacity=1)
    sprites.append(last)
    assert stage.draw(0.5).x(GREEN) == 110


ROWS = 12
CHANGES = st.lists(
    st.tuples(
        st.sampled_from(["append", "insert", "replace", "remove", "to front", "reverse", "refill", "move"]),
        st.integers(0, ROWS - 1),
    ),
    max_size=8,
)


def change(sprites, name, sprite):
    if name == "move":
        sprite.center_x += 20 if sprite.center_x < 200 else -4
    elif name == "reverse":
        sprites.reverse()
    elif name == "refill":
        kept = sorted(sprites, key=lambda each: each.center_x)
        sprites.clear()
        sprites.extend(kept)
    elif sprite in sprites:
        if name in ("remove", "to front"):
            sprites.remove(sprite)
        if name == "to front":
            sprites.append(sprite)
    elif name == "append":
        sprites.append(sprite)
    elif name == "insert":
        sprites.insert(0, sprite)
        sprites.swap(0, 0)  # Arcade's `insert` does not send the new order to the GPU.
    elif name == "replace" and sprites:
        sprites[0] = sprite


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(frames=st.lists(st.lists(CHANGES, min_size=1, max_size=2), min_size=1, max_size=3))
def test_each_sprite_is_blended_from_its_own_place_however_the_list_changes(stage, frames):
    rows = [square(x=20 + 8 * row, y=10 + 20 * row) for row in range(ROWS)]
    sprites = list_of(*rows[: ROWS // 2])
    stage.start(sprites.draw)
    for updates in frames:
        for changes in updates:
            stage.update()
            before = {sprite: sprite.center_x for sprite in sprites}
            for name, row in changes:
                change(sprites, name, rows[row])
        stage.draw(0.5)
        picture = arcade.get_image().getchannel("R")
        for sprite in rows:
            top = HEIGHT - sprite.center_y
            left = (before.get(sprite, sprite.center_x) + sprite.center_x) / 2 - 5
            wanted = (left, 0, left + 10, 1) if sprite in sprites else None
            assert picture.crop((0, top, WIDTH, top + 1)).getbbox() == wanted


# Cameras.


def test_a_camera_is_drawn_between_its_last_two_states(stage):
    camera = arcade.Camera2D(position=(100, 100))
    sprites = list_of(square(width=80, height=4))
    stage.start(lambda: (camera.use(), sprites.draw()))
    stage.update(camera, x=40, y=-20)
    assert stage.draw(0.25).box() == arcade.XYWH(190, 165, 80, 4)
    stage.update()
    camera.position = 100, 100
    stage.update()
    camera.zoom = 2
    assert stage.draw(0.5).box() == arcade.XYWH(200, 160, 120, 6)
    camera.angle = 330
    stage.update()
    camera.angle = 30
    assert stage.draw(0.5).box() == arcade.XYWH(200, 160, 160, 8)


def test_a_blended_camera_looks_as_a_camera_in_that_state_does(stage):
    camera = arcade.Camera2D(position=(100, 100), viewport=arcade.LBWH(40, 20, 300, 200))
    sprites = list_of(square(x=130, width=80))
    stage.start(lambda: (camera.use(), sprites.draw()))
    stage.update(camera, x=20)
    camera.angle = 60
    blended = stage.draw(0.5).box()
    camera.position = 110, 100
    camera.angle = 30
    assert stage.draw(1.0).box() == blended


@pytest.mark.parametrize("follows", ["in on_update", "in on_draw", "with use in on_update", "after another camera"])
def test_a_camera_that_follows_the_player_keeps_it_still(stage, follows):
    player = square()
    sprites = list_of(player, square(x=150, y=150, colour=GREEN))
    camera = arcade.Camera2D(position=player.position)
    other_camera = arcade.Camera2D()
    camera.use()

    def on_draw():
        if follows == "after another camera":
            with other_camera.activate():
                pass
        if follows in ("in on_draw", "after another camera"):
            camera.position = player.position
        if follows != "with use in on_update":
            camera.use()
        sprites.draw()

    stage.start(on_draw)
    for updates, share in [(1, 0.25), (0, 0.75), (1, 0.0), (2, 0.5), (0, 0.75), (3, 0.25), (1, 1.0)]:
        for _ in range(updates):
            stage.update(player, x=8)
            if follows in ("in on_update", "with use in on_update"):
                camera.position = player.position
            if follows == "with use in on_update":
                camera.use()
        stage.draw(share)
        assert stage.x(RED) == 200
        assert stage.x(GREEN) == 200 + 150 - (player.center_x - 8 * (1 - share))


def test_a_camera_that_some_frames_use_once_more_stays_blended(stage):
    camera = arcade.Camera2D()
    sprites = list_of(square())
    stage.start(lambda: (camera.use(), sprites.draw()))
    stage.update(camera, x=40)
    stage.on_draw = lambda: (camera.use(), camera.use(), sprites.draw())
    assert stage.draw(0.5).x() == 80


def test_a_camera_that_shakes_in_on_draw_is_blended_between_its_shaken_places(stage):
    camera = arcade.Camera2D()
    sprites = list_of(square())
    shake = [8]

    def on_draw():
        camera.position += (shake[0], 0)
        camera.use()
        camera.position -= (shake[0], 0)
        sprites.draw()

    stage.start(on_draw)
    stage.update(camera, x=20)
    shake[0] = -4
    assert [stage.draw(share).x() for share in (0.0, 0.5, 1.0)] == [92, 88, 84]


def test_a_camera_that_moves_in_every_frame_is_drawn_as_it_is(stage):
    camera = arcade.Camera2D()
    sprites = list_of(square(x=200))

    def on_draw():
        camera.position += (10, 0)
        camera.use()
        sprites.draw()

    stage.start(on_draw)
    seen = []
    for share in (0.6, 0.0, 0.4, 0.8, 0.2):
        if share < 0.4:
            stage.update()
        seen.append(stage.draw(share).x())
    assert seen == [180, 170, 160, 150, 140]


def test_zoom_narrows_the_view_by_which_a_jump_is_judged(stage):
    camera = arcade.Camera2D(position=(100, 100), zoom=4)
    sprite = square(x=60)
    stage.start(lambda: (camera.use(), arcade.draw_sprite(sprite)))
    stage.update(sprite, x=80)
    assert stage.draw(0.5).x() == 360
    stage.update(camera, x=40)
    assert stage.draw(0.5).x() == 200


# The game's own state.


@pytest.mark.parametrize("fails", [False, True])
def test_the_game_sees_only_its_own_state(stage, fails):
    sprite = square()
    sprites = list_of(sprite, use_spatial_hash=True)
    camera = arcade.Camera2D()
    probe = square(x=180)

    def state():
        return {
            "sprite": (sprite.position, sprite.angle, sprite.size, sprite.left),
            "camera": (camera.position, camera.zoom, camera.unproject((0, 0))),
            "hits": [arcade.check_for_collision_with_list(probe, sprites, method) for method in (1, 2, 3)],
        }

    def on_draw():
        camera.use()
        sprites.draw()
        seen.append(state())

    seen = []
    stage.start(on_draw)
    stage.update(sprite, camera, x=80)
    sprite.angle = 30
    sprite.size = 12, 12
    wanted = state()
    assert wanted["hits"] == [[sprite]] * 3
    camera.use()
    view = stage.window.view
    if fails:
        with pytest.raises(KeyError), stage.blender.drawing(0.0):
            on_draw()
            raise KeyError
    else:
        stage.draw(0.0)
    assert seen[-1] == state() == wanted
    assert stage.window.view == view
    assert smooth.share() == 1


def test_a_list_whose_draw_fails_gets_its_own_arrays_back(stage):
    sprite = square()
    sprites = list_of(sprite)
    stage.start(sprites.draw)
    stage.update(sprite, x=80)
    with pytest.raises(ValueError, match="length"), stage.blender.drawing(0.0):
        sprites.draw(filter=(1, 2, 3))
    assert arcade.check_for_collision_with_list(square(x=180), sprites, method=2) == [sprite]


def test_what_is_drawn_outside_on_draw_is_not_blended(stage, drawer):
    sprite = square()
    stage.start(drawer(sprite))
    stage.update(sprite, x=40)
    stage.draw(0.0)
    stage.window.clear()
    stage.on_draw()
    assert stage.x() == 140


def test_arcade_is_left_as_it_was(small_window):
    def functions():
        return arcade.SpriteList.draw, arcade.Camera2D.use, arcade.draw_sprite, arcade.draw.draw_sprite

    before = functions()
    with pytest.raises(KeyError), Blender():
        assert functions() != before
        raise KeyError
    assert functions() == before
    assert Blender.running is None


def test_nothing_that_the_game_drops_is_kept(stage):
    left_out_before = len(LEFT_OUT)
    things = [arcade.Camera2D(), square(), list_of(square(), square())]
    stage.start(lambda: (things[0].use(), arcade.draw_sprite(things[1]), things[2].draw()))
    smooth.leave_out(things[0])
    smooth.teleport(things[1])
    removed = weakref.ref(things[2].pop())
    stage.update()
    stage.draw(0.5)
    gc.collect()
    assert removed() is None
    references = [weakref.ref(thing) for thing in things]
    things.clear()
    stage.window.default_camera.use()
    stage.start(lambda: None)
    gc.collect()
    assert [reference() for reference in references] == [None] * 3
    assert len(LEFT_OUT) <= left_out_before


# What a game can say and ask.


@pytest.mark.parametrize("in_update", [True, False])
def test_a_teleport_is_not_blended_and_the_next_step_is(stage, drawer, in_update):
    sprite = square()
    stage.start(drawer(sprite))
    stage.update(sprite, x=20)
    if not in_update:
        stage.draw(0.0)
    sprite.center_x = 160
    smooth.teleport(sprite)
    assert [stage.draw(share).x() for share in (0.25, 0.75)] == [160, 160]
    stage.update(sprite, x=20)
    assert stage.draw(0.5).x() == 170


@pytest.mark.parametrize(("mark", "lasts"), [(smooth.teleport, False), (smooth.leave_out, True)])
@pytest.mark.parametrize("marked", ["sprite", "list", "camera"])
def test_a_mark_holds_for_the_thing_that_has_it(stage, mark, lasts, marked):
    sprite = square()
    things = {"sprite": sprite, "list": list_of(sprite, square(y=200, colour=GREEN)), "camera": arcade.Camera2D()}
    stage.start(lambda: (things["camera"].use(), things["list"].draw()))
    for update in (1, 2):
        stage.update(*things["list"], x=20)
        things["camera"].position -= (8, 0)
        if update == 1:
            mark(things[marked])
        stage.draw(0.5)
        holds = update == 1 or lasts
        unblended = 100 + 28 * update
        camera_lag = 0 if holds and marked == "camera" else 4
        assert stage.x(RED) == unblended - camera_lag - (0 if holds and marked != "camera" else 10)
        assert stage.x(GREEN) == unblended - camera_lag - (0 if holds and marked == "list" else 10)


def test_shapes_can_be_drawn_at_the_blended_position(stage):
    @dataclass
    class Ball:
        position: tuple[float, float]

    sprite = square()
    sprites = list_of(sprite)
    ball = Ball((100, 200))
    shares = []

    def on_draw():
        sprites.draw()
        arcade.draw_point(*smooth.position(sprite), GREEN, size=4)
        arcade.draw_point(*smooth.position(ball), BLUE, size=4)
        shares.append(smooth.share())

    stage.start(on_draw)
    stage.update(sprite, ball, x=40)
    stage.draw(0.25)
    assert stage.x(RED) == stage.x(GREEN) == stage.x(BLUE) == 110
    assert shares[-1] == 0.25
    assert smooth.position(sprite) == (140, 100)


def test_the_functions_for_games_are_harmless_without_smooth(small_window):
    sprite = square()
    for thing in (sprite, list_of(sprite), arcade.Camera2D()):
        smooth.teleport(thing)
        smooth.leave_out(thing)
    assert smooth.position(sprite) == (100, 100)
    assert smooth.share() == 1


# Through `run`.


@pytest.mark.parametrize(("hertz", "step"), [(144, 5), (120, 6), (80, 9)])
def test_run_moves_an_unchanged_game_evenly(small_window, hertz, step):
    sprite = square(x=20)
    sprites = list_of(sprite)
    seen = []

    class Game(arcade.View):
        def on_update(self, delta_time):
            sprite.center_x += 12

        def on_draw(self):
            self.clear()
            sprites.draw()
            seen.append(Stage(small_window, None).x())

    class PerfectDisplay(Policy):
        def step(self):
            self.host.now = lambda: len(seen) / hertz  # so that the computer's own speed plays no part
            self.host.poll()
            self.host.update(1 / hertz)
            self.host.draw(1.0)
            self.host.present()
            return len(seen) < 12

    small_window.default_camera.use()
    small_window.show_view(Game())
    run(small_window, PerfectDisplay, smooth=True)
    small_window.hide_view()
    assert [after - before for before, after in pairwise(seen)] == [step] * 11
    assert Blender.running is None
