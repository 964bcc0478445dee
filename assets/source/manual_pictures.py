"""Take the pictures of the player's manual. Run `python -m assets.source.manual_pictures`, with a display."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from arkanoid.game.modes import Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.pilots.runs import PLANNED, skip_round
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.state.events import RoundCleared
from arkanoid.loop import STEP
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.load import BUILTIN, builtin_pack
from arkanoid.store.store import Store
from arkanoid.ui.sound import Sound
from arkanoid.ui.start.launch import open_window
from assets.source.screenshot import DOCS, SCENERY_FRAMES, SIZE

if TYPE_CHECKING:
    from arkanoid.ui.runs.play import RunPlay
    from arkanoid.ui.shell.app import App

FOLDER = DOCS / "pictures"
PICTURE_SIZE = (960, 540)
QUALITY = 70
STRIKE_ROUND = 5
AIMING_SECONDS = 0.42  # It waits this long after time has slowed, so that the clock hand points upwards.
MOST_WAIT_SECONDS = 180
PICK_ROUND = 2
CODE = Code(7)
EDITED_LEVEL = 14
TOAST_SECONDS = 20.0  # Any message has gone by then.


def save_picture(app: "App", name: str) -> None:
    """Let the screen finish appearing, and save its picture."""
    for _ in range(SCENERY_FRAMES):
        app.receive([], 1.0)
        app.draw(1.0)
    picture = app.canvas.screenshot().resize(PICTURE_SIZE, Image.Resampling.LANCZOS)
    picture.save(FOLDER / f"{name}.webp", quality=QUALITY)


def show_a_strike(app: "App") -> None:
    """Let the autopilot play until it is aiming a strike."""
    from arkanoid.ui.play.screen import Autoplay  # This must wait for the window, which sets pyglet's options.

    app.push(play := Autoplay(app, STRIKE_ROUND))
    aimed_for = 0.0
    for _ in range(round(MOST_WAIT_SECONDS / STEP)):
        app.update(STEP)
        aimed_for = aimed_for + STEP if play.match.world.paddles[0].spring.aiming else 0.0
        if aimed_for >= AIMING_SECONDS:
            save_picture(app, "strike")
            return
    raise SystemExit("The autopilot never aimed for so long: lower AIMING_SECONDS.")


def play_up_to(play: "RunPlay", last_round: int) -> None:
    """Let the autopilot play a run until it has cleared this round, and record the feats that it earns."""
    run = play.run
    while True:
        result = play_round(run, STEP)
        cleared = RoundCleared(0, 0, 0, number=run.world.round.number, seconds=result.game_seconds)
        run.file_round(play.app.store, cleared, play.game)
        if cleared.number == last_round:
            return
        skip_round(run)


def show_a_run(app: "App") -> None:
    """Show the Run page, and then a pick, a choice of road and the end of one run."""
    # These must wait for the window, which sets pyglet's options.
    from arkanoid.ui.input.messages import ButtonDown, Command, Pad
    from arkanoid.ui.runs.menu import RunMenu
    from arkanoid.ui.runs.play import RunPlay

    app.store.runs.choose_tier(3)
    app.push(RunMenu(app))
    save_picture(app, "run-page")

    run = Run.of(CODE)
    app.push(play := RunPlay(app, run, saves=False))
    play_up_to(play, PICK_ROUND)
    run.open_pick()
    play.interrupt()
    save_picture(app, "pick")

    while run.offer:
        run.take(PLANNED.upgrade(run))
    app.pop()
    play.interrupt()
    save_picture(app, "roads")

    run.take_road(PLANNED.road(run))
    app.pop()
    play_up_to(play, run.length)
    run.next_round()
    play.end()
    app.receive([], 2.0)  # The offer to play on takes no input at first.
    app.receive([Command.DOWN, Command.ACCEPT], STEP)
    app.receive([], 2.0)
    app.receive([ButtonDown(Pad.START, 0)], STEP)  # to give no name
    save_picture(app, "earnings")


def show_the_editor(app: "App") -> None:
    """Show a copy of the campaign in the editor, with a wheel selected, and then the check before an export."""
    # These must wait for the window, which sets pyglet's options.
    from pyglet.window import key

    from arkanoid.ui.editor import Editor
    from arkanoid.ui.editor.export_check import ExportCheck
    from arkanoid.ui.input.messages import ButtonDown, ButtonUp

    def press(*buttons: int, modifiers: int = 0) -> None:
        for button in buttons:
            app.receive([ButtonDown(button, modifiers), ButtonUp(button)], STEP)

    app.push(Editor(app, Draft.open(BUILTIN, Path("my-levels"))))
    press(*[key.PAGEDOWN] * (EDITED_LEVEL - 1), key._3, key.DOWN, key.RIGHT)
    app.receive([], TOAST_SECONDS)
    save_picture(app, "editor")

    press(key.E, modifiers=key.MOD_CTRL)
    while isinstance(app.screen, ExportCheck) and not app.screen.check.is_done:
        app.receive([], STEP)
    save_picture(app, "export-check")


def main() -> None:
    window = open_window(SIZE, vsync=False, mute=True)
    window.appear(SIZE, fit=False)
    from arkanoid.ui.mode_table import MODE_TABLE  # These must wait for the window, which sets pyglet's options.
    from arkanoid.ui.shell.app import App

    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Store(folder, read_only=True), Sound(mute=True), builtin_pack(), {"shake": False})
    app.modes = MODE_TABLE
    show_a_strike(app)
    show_a_run(app)
    show_the_editor(app)


if __name__ == "__main__":
    main()
