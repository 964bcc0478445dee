"""Where the game begins once it has loaded: at the title, or wherever the command line says."""

from arkanoid.game.modes.codes import Code
from arkanoid.packs.load import read_pack
from arkanoid.ui.board.demo import Demo
from arkanoid.ui.campaign.starting import begin
from arkanoid.ui.editor import Editor
from arkanoid.ui.levels.browser import open_dropped
from arkanoid.ui.play.screen import Autoplay
from arkanoid.ui.runs.menu import begin_run
from arkanoid.ui.shell.app import App
from arkanoid.ui.start.last_time import tell_news
from arkanoid.ui.start.plan import Launch
from arkanoid.ui.start.title import Title


def enter(app: App, launch: Launch, demo: Demo) -> None:
    app.on_drop = open_dropped
    _open_first_screen(app, launch, demo)
    if not launch.autopilot:
        tell_news(app)


def _open_first_screen(app: App, launch: Launch, demo: Demo) -> None:
    if draft := launch.draft:
        app.store.recognise(read_pack(draft.path).pack)
        app.swap(Editor(app, draft))
        return
    app.swap(Title(app, demo))
    if launch.autopilot:
        code = (launch.code or Code.of(launch.seed or 0)) if launch.run else None
        app.push(Autoplay(app, launch.first_round or 1, launch.paddle_count, code))
    elif launch.run:
        begin_run(app, launch.paddle_count, launch.code)
    elif launch.first_round or launch.paddle_count > 1:
        begin(app, first_round=launch.first_round or 1, paddle_count=launch.paddle_count)
