"""Measures the CPU time that `smooth=True` adds to a frame. It needs a display.

xvfb-run -a uv run python -m tests.benchmarks.blending

Every frame follows an update, which is the worst case: a frame without one only blends. The sprites lie outside the
window, so that a software renderer's painting does not drown the difference.
"""

import time
from contextlib import ExitStack, nullcontext
from statistics import median
from typing import NamedTuple

import arcade

from arkanoid.desktop.blending.blender import Blender

FRAMES = 200


class Case(NamedTuple):
    still: int = 0
    moving: int = 0
    speed: int = 1
    turning: bool = False
    growing: bool = False
    replaced: int = 0  # in each update
    one_by_one: bool = False
    camera: bool = False


CASES = {
    "1,000 moving": Case(moving=1000),
    "1,000 moving and turning": Case(moving=1000, turning=True),
    "1,000 moving, turning and growing": Case(moving=1000, turning=True, growing=True),
    "1,000 moving, 10 replaced in each update": Case(moving=1000, replaced=10),
    "1,000 moving by 30 units in each update": Case(moving=1000, speed=30),
    "10,000 moving": Case(moving=10_000),
    "10,000 still": Case(still=10_000),
    "10,000 still and 1 moving, in one list": Case(still=10_000, moving=1),
    "10,000 still, under a moving camera": Case(still=10_000, camera=True),
    "100 moving, each by `draw_sprite`": Case(moving=100, one_by_one=True),
}


class Game:
    def __init__(self, case):
        self.case = case
        self.camera = arcade.Camera2D()
        self.sprites = arcade.SpriteList()
        self.sprites.extend(new_sprite() for _ in range(case.still))
        self.moving = [new_sprite() for _ in range(case.moving)]
        self.sprites.extend(self.moving)

    def update(self):
        for _ in range(self.case.replaced):
            self.sprites.remove(self.moving.pop(0))
            self.moving.append(new_sprite())
            self.sprites.append(self.moving[-1])
        for sprite in self.moving:
            sprite.position = sprite.center_x - self.case.speed, sprite.center_y - 1
            if self.case.turning:
                sprite.angle += 1
            if self.case.growing:
                sprite.size = sprite.width + 0.1, sprite.height + 0.1
        self.camera.position += (1, 0)

    def draw(self):
        if self.case.camera:
            self.camera.use()
        if self.case.one_by_one:
            for sprite in self.sprites:
                arcade.draw_sprite(sprite)
        else:
            self.sprites.draw()


def new_sprite():
    return arcade.SpriteSolidColor(4, 4, -100, -100)


def frame_milliseconds(window, case, smooth, updates=True):
    """Return the median CPU time of a frame, without the game's own update."""
    window.default_camera.use()
    game = Game(case)
    times = []
    with ExitStack() as closing:
        blender = closing.enter_context(Blender()) if smooth else None
        for frame in range(FRAMES):
            seconds = 0.0
            if updates or frame == 1:
                started = time.thread_time()
                if smooth:
                    blender.before_update()
                seconds = time.thread_time() - started
                game.update()
            started = time.thread_time()
            with blender.drawing(0.5) if smooth else nullcontext():
                game.draw()
            times.append(seconds + time.thread_time() - started)
            window.ctx.finish()
    return median(times) * 1000


def main():
    window = arcade.Window(320, 240)
    print("| Sprites | Added ms, after an update | Added ms, between updates |\n|---|---:|---:|")
    for name, case in CASES.items():
        after = frame_milliseconds(window, case, True) - frame_milliseconds(window, case, False)
        between = frame_milliseconds(window, case, True, False) - frame_milliseconds(window, case, False, False)
        print(f"| {name} | {after:.2f} | {between:.2f} |", flush=True)


if __name__ == "__main__":
    main()
