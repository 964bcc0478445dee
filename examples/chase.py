"""A ball that chases the mouse, on this project's loop. F3 hides the overlay, F4 changes the policy, F5 hitches."""

import arcade

from arkanoid.desktop import run
from arkanoid.motion import move_towards

SPEED = 400  # pixels a second


class Chase(arcade.View):
    """The whole game. It moves by `delta_time`, so it can ask for an update on every refresh."""

    def __init__(self) -> None:
        super().__init__(background_color=arcade.color.DARK_SLATE_GRAY)
        self.ball = arcade.Vec2(300, 100)
        self.goal = arcade.Vec2(700, 500)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.goal = arcade.Vec2(x, y)

    def on_update(self, delta_time: float) -> None:
        self.ball, _ = move_towards(self.ball, self.goal, SPEED, delta_time)

    def on_draw(self) -> None:
        self.clear()
        arcade.draw_circle_filled(*self.ball, 20, arcade.color.GOLD)


if __name__ == "__main__":
    window = arcade.Window(800, 600, "Chase")
    window.show_view(Chase())
    run(window, per_frame=True, overlay=True, min_fps=55)  # in place of arcade.run()
