"""This peer draws a wall of plain bricks and a ball under `arcade.run()`, with no multisampling."""

import os
import time
from pathlib import Path

import arcade


class Stock(arcade.Window):
    """This window writes a row of the frame log each time that it shows a frame."""

    def __init__(self, log):
        super().__init__(1280, 720, antialiasing=False)
        self.log = log
        self.sprites = arcade.SpriteList()
        for row in range(6):
            for column in range(13):
                self.sprites.append(arcade.SpriteSolidColor(46, 22, 352 + column * 48, 600 - row * 24))
        self.ball = arcade.SpriteCircle(7, arcade.color.WHITE, center_y=200)
        self.sprites.append(self.ball)

    def on_update(self, delta_time):
        self.ball.center_x = (self.ball.center_x + 360 * delta_time) % 1280

    def on_draw(self):
        self.clear()
        self.sprites.draw()

    def flip(self):
        super().flip()
        print(time.time(), time.process_time(), time.thread_time(), sep=",", file=self.log, flush=True)


if __name__ == "__main__":
    with Path(os.environ["FRAME_LOG"]).open("w") as rows:
        print("unix_time,cpu,main_cpu", file=rows)
        Stock(rows)
        arcade.run()
