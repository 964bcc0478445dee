"""Take the README's picture and animation. Run `python -m assets.source.screenshot`, with a display."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from arkanoid.game.state.world import World
from arkanoid.loop import STEP
from arkanoid.packs.load import builtin_pack
from arkanoid.store.store import Store
from arkanoid.ui.sound import Sound
from arkanoid.ui.start.launch import open_window

if TYPE_CHECKING:
    from arkanoid.ui.shell.app import App

DOCS = Path(__file__).parents[2] / "docs"
SIZE = (1280, 720)
PICTURE_ROUND = 17
ANIMATION_ROUND = 23
SEEDS = 200  # It tries this many for a lively moment.
SHARD_SECONDS = 0.12  # It waits this long after a brick breaks, so that the shards have spread.
SCENERY_FRAMES = 10  # A new backdrop takes this many frames to be painted.
ANIMATION_SIZE = (800, 450)
ANIMATION_SECONDS = 4
FRAMES_PER_SECOND = 20


def is_lively(world: World) -> bool:
    """Return whether a moment is worth showing: a charm is in clear view, and a struck ball is in flight."""
    charm_in_view = any(330 < charm.y < 560 for charm in world.charms)
    return charm_in_view and any(ball.strike_power for ball in world.balls)


def play_until_lively(app: "App", round_number: int) -> None:
    """Let the autopilot play a round, with one seed after another, and draw the first lively moment.

    A brick must have just broken, and most of the level must still stand.
    """
    from arkanoid.ui.play.screen import Autoplay  # This must wait for the window, which sets pyglet's options.

    shard_steps = round(SHARD_SECONDS / STEP)
    for seed in range(SEEDS):
        app.seed = seed
        play = Autoplay(app, round_number)
        app.push(play)
        world = play.match.world
        bricks_left = [world.grid.remaining] * (shard_steps + 1)  # after each step so far
        while bricks_left[-1] > 0.7 * bricks_left[0] and not play.match.ended:
            app.update(STEP)
            bricks_left.append(world.grid.remaining)
            has_fresh_shards = bricks_left[-shard_steps - 1] > bricks_left[-shard_steps]
            if has_fresh_shards and is_lively(world):
                for _ in range(SCENERY_FRAMES):
                    app.receive([], 1.0)
                    app.draw(1.0)
                return
    raise SystemExit("No seed gave a lively moment: loosen `is_lively`.")


def next_frame(app: "App") -> Image.Image:
    """Play on for one frame of the animation, and return its picture."""
    for _ in range(round(1 / FRAMES_PER_SECOND / STEP)):
        app.update(STEP)
    app.draw(1.0)
    return app.canvas.screenshot().resize(ANIMATION_SIZE, Image.Resampling.LANCZOS)


def main() -> None:
    window = open_window(SIZE, vsync=False, mute=True)
    window.appear(SIZE, fit=False)
    from arkanoid.ui.shell.app import App  # This must wait for the window, which sets pyglet's options.

    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Store(folder, read_only=True), Sound(mute=True), builtin_pack(), {"shake": False})
    play_until_lively(app, PICTURE_ROUND)
    app.canvas.screenshot().save(DOCS / "play.png", optimize=True)
    play_until_lively(app, ANIMATION_ROUND)
    first, *rest = (next_frame(app) for _ in range(ANIMATION_SECONDS * FRAMES_PER_SECOND))
    first.save(
        DOCS / "play.webp", append_images=rest, duration=1000 // FRAMES_PER_SECOND, quality=55, minimize_size=True
    )


if __name__ == "__main__":
    main()
