"""The parts that paddles, bosses, clockwork and the hero are put together from: which show, and where."""

import math
from typing import NamedTuple

import pytest

from arkanoid.game.kinds.bricks import preview_grid
from arkanoid.game.kinds.upgrades import clockwork
from arkanoid.game.modes import Practice
from arkanoid.game.systems.charms import give_upgrade
from arkanoid.ui.board import town
from arkanoid.ui.board.actors.paddles import PaddleView
from arkanoid.ui.board.bosses import AT_REST, boss_view
from arkanoid.ui.board.bricks.clockwork import ClockworkView
from arkanoid.ui.gfx.atlas import natural_size
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE
from arkanoid.ui.gfx.theme import FIELD
from tests.game.scenes import give, level
from tests.ui.player import pack_of


class Sprite(NamedTuple):
    name: str
    x: float
    y: float
    size: tuple[float, float] | None


class NotingCanvas(Canvas):
    """This is a real canvas that also notes the sprites of each frame."""

    def sprites_of(self, describe):
        self._noted = []
        self.render(describe)
        return self._noted

    def sprite(self, name, x, y, tint=WHITE, size=None, angle=0.0):
        self._noted.append(Sprite(name, x, y, size))
        super().sprite(name, x, y, tint, size, angle)


@pytest.fixture
def canvas(window):
    return NotingCanvas(window.ctx, (1280, 720))


def paddle_pictures(canvas, world, ghost):
    paddle = world.paddles[0]
    view = PaddleView()
    view.advance(world, paddle, 1.0, alive=True)
    return [sprite.name for sprite in canvas.sprites_of(lambda: view.draw(canvas, paddle, 640, 0, WHITE, ghost))]


@pytest.mark.parametrize(
    ("equip", "picture", "count"),
    [
        (lambda world: give(world, "rivets"), "paddle/gun", 2),
        (lambda world: give_upgrade(world, world.paddles[0], clockwork.ROTOR), "upgrade/part/rotor", 1),
    ],
)
def test_equipment_shows_on_the_paddle_that_has_it_and_not_on_its_echo(canvas, equip, picture, count):
    world = Practice.start(pack_of("R")).world
    assert picture not in paddle_pictures(canvas, world, ghost=False)
    equip(world)
    assert paddle_pictures(canvas, world, ghost=False).count(picture) == count
    assert picture not in paddle_pictures(canvas, world, ghost=True)


def test_resin_shows_on_the_paddle_only_while_balls_stick(canvas):
    world = Practice.start(pack_of("R")).world
    assert "paddle/resin" not in paddle_pictures(canvas, world, ghost=False)
    give(world, "resin")
    assert "paddle/resin" in paddle_pictures(canvas, world, ghost=False)


def test_a_carried_part_is_joined_to_its_carrier_by_a_rod(canvas):
    parts = """
        cart: hub 4 6, slide right 3 every 8
        wheel: on cart, hub 9 14, ring "R" times 4 radius 1.5
    """
    grid = preview_grid(level("R............", clockwork=parts))
    canvas.render(lambda: ClockworkView().draw_bricks(canvas, grid, 1.0))
    cart, wheel = (grid.pose(rig, 1.0) for rig in grid.rigs)
    halfway = round(FIELD.x + (cart.x + wheel.x) / 2), round(FIELD.y + (cart.y + wheel.y) / 2)
    assert max(canvas.screenshot().getpixel(halfway)) > 60


@pytest.mark.parametrize("health_share", [1.0, 0.1])
@pytest.mark.parametrize("hurt", [False, True])
def test_the_wardens_lids_end_on_the_rim_of_its_eye(canvas, health_share, hurt):
    world = Practice.start(pack_of(".", boss="warden")).world
    boss = world.boss
    boss.health = math.ceil(health_share * boss.max_health)
    pose = AT_REST._replace(hurt=hurt)
    sprites = canvas.sprites_of(lambda: boss_view(world.round.level).body(canvas, boss, 1.0, 0.0, pose))
    lids = [sprite for sprite in sprites if sprite.name == "warden/lid"]
    shut_width, shut_height = natural_size("warden/lid")
    assert len(lids) == 2
    for lid in lids:
        width, height = lid.size
        assert math.hypot(width / shut_width, 1 - abs(height) / shut_height) == pytest.approx(1)


def test_the_hero_looks_up_as_its_ball_rises(canvas):
    def heights(time):
        return {sprite.name: sprite.y for sprite in canvas.sprites_of(lambda: town.draw_hero(canvas, time, glad=True))}

    in_hand = heights(0)
    in_the_air = heights(town.TOSS_SECONDS / 2)
    assert in_the_air["large/ball"] < in_hand["large/ball"]
    assert in_the_air["large/glad"] < in_hand["large/glad"]
