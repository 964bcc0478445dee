"""Where random input starts from, so that it meets the screens which it would seldom find by itself."""

import importlib
import pkgutil
from datetime import date
from functools import cache

from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes import Campaign, Daily, Run, Turns
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import Phase
from arkanoid.packs.load import builtin_pack

tower = cache(builtin_pack)
NEW_GAME = -6
RUN = -5
LEVELS = -4
OPTIONS = -3
HELP = -2
CONTINUE = 0
# The row to choose in each menu, from the title on, with a saved game and a pack that is no tower.
ROUTES = {
    "Help": (HELP,),
    "NewGame": (NEW_GAME,),
    "Names": (NEW_GAME, 2, 1),
    "SavedGames": (NEW_GAME, -3),
    "HighScores": (NEW_GAME, -2),
    "RunMenu": (RUN,),
    "CodeEntry": (RUN, -5),
    "Feats": (RUN, -4),
    "Wins": (RUN, -3),
    "Practice": (LEVELS, 0),
    "Browser": (LEVELS, 1),
    "Editor": (LEVELS, 2, 0),
    "Options": (OPTIONS, 0),
    "Picture": (OPTIONS, 3),
    "Comfort": (OPTIONS, 4),
    "ControlOptions": (OPTIONS, 5),
    "Buttons": (OPTIONS, 5, 6),
    "ButtonPrompt": (OPTIONS, 5, 4, 2),
    "Timing": (OPTIONS, 6),
    "Loops": (OPTIONS, 6, -2),
}


def keys_for(route):
    """Return the keys that follow a route, by X11's names. Esc goes to the title's last row from any row."""
    keys = ["Escape", "Down"]
    for row in route:
        arrow = "Up" if row < 0 else "Down"
        keys += [arrow] * abs(row)
        keys.append("Return")
    return keys


def lose(match):
    match.player.lives = min(match.player.lives, 1)
    match.world.balls.clear()


def clear(match):
    match.enter(Phase.CLEARED)
    match.phase_time = 60


def _run(chance, paddle_count):
    code = Code.of(chance.randrange(1000))
    run = chance.choice(
        (Run.of(code, paddle_count=paddle_count), Daily.on(date(2026, 5, chance.randint(1, 3)), paddle_count))
    )
    number = chance.choice((1, 4, RUN_ROUNDS, RUN_ROUNDS, RUN_ROUNDS + 4))
    run.endless = number > RUN_ROUNDS
    run.medals = chance.choice((0, 3, 20))
    for kind in chance.choices(list(UPGRADES.values()), k=number - 1):
        if run.can_take(kind):
            run.give(kind)
    run._open_round(run.make_round(number, run.code.seed))
    return run


def brink(chance, pack):
    """Return a game in any mode, usually one that is about to be lost or to leave its round."""
    paddle_count = chance.choice((1, 1, 2))
    starts = (
        *[lambda: _run(chance, paddle_count)] * 4,
        lambda: Campaign.start(pack, paddle_count=paddle_count),
        lambda: Campaign.start(
            tower(), first_round=chance.choice((12, len(tower().levels))), paddle_count=paddle_count
        ),
        *[lambda: Turns.start(pack, player_count=chance.choice(Turns.player_counts))] * 2,
    )
    match = chance.choice(starts)()
    for player in match.players:
        player.lives = 1
        player.score = chance.randrange(9000)
        player.retired = player is not match.player and chance.random() < 0.6
    chance.choice((lose, lose, clear, clear, clear, lambda match: None))(match)
    return match


def every_screen():
    """Return every class of screen by its name, without those that are only bases of others."""
    from arkanoid import ui
    from arkanoid.ui.shell.screen import Screen

    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        importlib.import_module(module.name)
    found = [Screen]
    for screen in found:
        found += screen.__subclasses__()
    bases = {"Screen", "Framed", "MenuPage", "Overlaid", "Outcome", "Gallery", "InGame"}
    return {screen.__name__: screen for screen in found if screen.__name__ not in bases}
