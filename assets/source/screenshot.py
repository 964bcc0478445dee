"""Takes the README's picture and animation. Run `python -m assets.source.screenshot`, with a display."""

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
PICTURE_ROUND, ANIMATION_ROUND = 17, 23
SEEDS = 200
SHARD_SECONDS = 0.12  # after a hit, for its shards to spread
SCENERY_FRAMES = 10  # for a new backdrop to be painted
ANIMATION_SIZE, ANIMATION_SECONDS, FRAMES_PER_SECOND = (800, 450), 4, 20


def lively(world: World) -> bool:
    charm_in_view = any(330 < charm.y < 560 for charm in world.charms)
    return charm_in_view and any(ball.strike_power for ball in world.balls)


def play_until_lively(app: "App", number: int) -> None:
    from arkanoid.ui.play.screen import Autoplay

    shard_steps = round(SHARD_SECONDS / STEP)
    for app.seed in range(SEEDS):
        app.push(play := Autoplay(app, number))
        world = play.match.world
        counts = [world.grid.remaining] * (shard_steps + 1)
        while counts[-1] > 0.7 * counts[0] and not play.match.ended:
            app.update(STEP)
            counts.append(world.grid.remaining)
            if lively(world) and counts[-shard_steps - 1] > counts[-shard_steps]:
                for _ in range(SCENERY_FRAMES):
                    app.receive([], 1.0)
                    app.draw(1.0)
                return
    raise SystemExit("No seed gave a lively moment: loosen `lively`.")


def next_frame(app: "App") -> Image.Image:
    for _ in range(round(1 / FRAMES_PER_SECOND / STEP)):
        app.update(STEP)
    app.draw(1.0)
    return app.canvas.screenshot().resize(ANIMATION_SIZE, Image.Resampling.LANCZOS)


def main() -> None:
    window = open_window(SIZE, vsync=False, mute=True)
    window.appear(SIZE, fit=False)
    from arkanoid.ui.shell.app import App  # after the window, which sets pyglet's options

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
