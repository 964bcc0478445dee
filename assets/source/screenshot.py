"""Takes the README's picture. Run `python -m assets.source.screenshot` from the project's root, with a display."""

import tempfile
from pathlib import Path

from arkanoid.game.state.world import World
from arkanoid.loop import STEP
from arkanoid.packs.load import builtin_pack
from arkanoid.store.store import Store
from arkanoid.ui.launch import open_window
from arkanoid.ui.sound import Sound

PICTURE = Path(__file__).parents[2] / "docs" / "play.png"
ROUND = 7
SEEDS = 200
SHARD_STEPS = 9  # after a hit, for its shards to spread


def lively(world: World) -> bool:
    firing = all(300 < ball.y < 560 for ball in world.balls) and bool(world.armed(world.paddles[0]) and world.bolts)
    in_view = any(330 < capsule.y < 540 and abs(capsule.x - world.paddles[0].x) > 90 for capsule in world.capsules)
    return firing and in_view and bool(world.targets)


def main() -> None:
    window = open_window((1280, 720), vsync=False, mute=True)
    window.appear((1280, 720), fit=False)
    from arkanoid.ui.app import App  # after the window, which sets pyglet's options
    from arkanoid.ui.screens.play import Autoplay

    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Store(folder, read_only=True), Sound(mute=True), builtin_pack(), {})
    for app.seed in range(SEEDS):
        play = Autoplay(app, ROUND)
        app.swap(play)
        world = play.match.world
        counts = [world.grid.remaining] * (SHARD_STEPS + 1)
        while counts[-1] > 0.7 * counts[0]:
            app.update(STEP)
            counts.append(world.grid.remaining)
            if lively(world) and counts[-SHARD_STEPS - 1] > counts[-SHARD_STEPS]:
                app.draw(1.0)
                app.canvas.screenshot().save(PICTURE, optimize=True)
                return
    raise SystemExit("No seed gave a lively moment: loosen `lively`.")


if __name__ == "__main__":
    main()
