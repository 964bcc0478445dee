"""Opens the first screen once the game has loaded: the title, or whatever the command line asks for."""

from arkanoid.game.kinds.characters import MENDER
from arkanoid.game.modes.codes import Code
from arkanoid.packs.load import read_pack
from arkanoid.ui.campaign.starting import begin
from arkanoid.ui.editor import Editor
from arkanoid.ui.levels.browser import open_dropped
from arkanoid.ui.mode_table import MODE_TABLE
from arkanoid.ui.play.screen import Autoplay
from arkanoid.ui.runs.starting import begin_run
from arkanoid.ui.shell.app import App
from arkanoid.ui.start.demo import Demo
from arkanoid.ui.start.last_time import tell_news
from arkanoid.ui.start.plan import Launch
from arkanoid.ui.start.title import Title


def enter(app: App, launch: Launch, demo: Demo) -> None:
    """Connect the app to the screens that are built on it, open the first one, and tell any news from last time."""
    app.modes = MODE_TABLE
    app.on_drop = open_dropped
    if draft := launch.draft:
        app.store.recognise(read_pack(draft.path).pack)
        app.swap(Editor(app, draft))
    else:
        app.swap(Title(app, demo))
        _start_requested_game(app, launch)
    if not launch.autopilot:
        tell_news(app)


def _start_requested_game(app: App, launch: Launch) -> None:
    """Start a game over the title, if the command line asks for one."""
    first_round = launch.first_round or 1
    if launch.autopilot:
        code = (launch.code or Code.of(launch.seed or 0)) if launch.run else None
        app.push(Autoplay(app, first_round, launch.paddle_count, code, launch.tier or 1, launch.character or MENDER))
    elif launch.run:
        begin_run(app, launch.paddle_count, launch.code, launch.tier, launch.character)
    elif launch.first_round or launch.paddle_count > 1:
        begin(app, first_round=first_round, paddle_count=launch.paddle_count)
