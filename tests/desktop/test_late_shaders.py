import arcade


def test_arcades_own_drawing_still_works_in_our_window(window):
    """A player's loop file may draw with it."""
    window.ctx.screen.use()
    window.default_camera.use()
    window.clear()
    sprites = arcade.SpriteList()
    sprites.append(arcade.SpriteSolidColor(20, 20, 100, 100, (0, 255, 0)))
    sprites.draw()
    arcade.draw_circle_filled(200, 100, 10, (255, 0, 0))
    assert [arcade.get_pixel(x, 100)[:3] for x in (100, 150, 200)] == [(0, 255, 0), (0, 0, 0), (255, 0, 0)]
