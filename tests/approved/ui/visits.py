"""These visits see what the tour of screens passes by: animations, the mouse, and screens that are full of records."""

from dataclasses import replace

from pyglet.window import key, mouse

from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes import Campaign, Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.tally import Medal
from arkanoid.ui.help import screen as help_pages
from arkanoid.ui.input.messages import Command, Moved, Pressed, Released, Scrolled
from arkanoid.ui.levels.browser import open_editor
from arkanoid.ui.play.screen import Play
from arkanoid.ui.runs.summary import RunOver, SummaryText
from tests.approved.scenes import EVERY_BRICK, ONE_BRICK, TOWER
from tests.packs.pack_files import save_pack
from tests.ui import tour

ARROWS = (Command.DOWN, Command.RIGHT, Command.DOWN, Command.LEFT, Command.UP, Command.LEFT, Command.UP, Command.RIGHT)
VISITS = []


def visit(function):
    VISITS.append(function)
    return function


def watch(reader, seconds):
    """Look at the screen four times a second."""
    for _ in range(round(4 * seconds)):
        reader.wait(0.23)


def explore(reader):
    """Move the pointer all over the screen, turn the wheel and press the arrows, without choosing anything."""
    for index in range(30):
        reader.send(Moved(40 + index * 457 % 1200, 30 + index * 23, 5))
    for message in (Scrolled(1), Scrolled(1), Scrolled(-1), *ARROWS):
        reader.send(message)


def drag(reader, start, end, button=mouse.LEFT):
    reader.send(Moved(*start, 5), Pressed(*start, button))
    reader.send(Moved(*end, 5))
    reader.send(Released(*end, button))


def edit(reader, levels):
    reader.start(tour.PACK)
    folder = reader.app.store.levels_folder / "pack"
    save_pack(levels, folder)
    open_editor(reader.app, folder)
    reader.wait(0.1)


def clear_round(reader, match):
    """Show the match, end its round at once, and skip the tally."""
    reader.app.go_home(Play(reader.app, match, saves=False))
    tour.serve(reader)
    match.enter(Phase.CLEARED)
    match.phase_time = 60
    reader.wait(0.1)


@visit
def title_and_menus(reader):
    reader.start(TOWER)
    watch(reader, 4)
    explore(reader)
    for label in ("New game", "Run", "High scores"):
        reader.app.go_home()
        reader.choose(label)
        explore(reader)


@visit
def help_with_the_mouse(reader):
    reader.start(TOWER, high_contrast=True)
    reader.choose("Help")
    for _ in help_pages.TABS:
        watch(reader, 0.5)
        for y in range(150, 650, 60):
            reader.send(Moved(y, y, 5))
        reader.send(Scrolled(1))


@visit
def story(reader):
    reader.start(TOWER)
    reader.choose("New game", "Start")
    watch(reader, 4.5)
    for number in (12, 36, 48):
        clear_round(reader, Campaign.start(TOWER, first_round=number))
        watch(reader, 6 if number == 48 else 4)


@visit
def medals_and_scores(reader):
    for pack, page in ((TOWER, "Map"), (tour.STATION, "Practice")):
        reader.start(pack)
        store = reader.app.store
        table = Campaign.start(pack).table
        medals = list(Medal)
        store.record_reached(pack, 7)
        for number in range(1, 7):
            assisted = number % 3 == 0
            store.record_time(pack, table, number, 40.0 + 7 * number, assisted)
            store.record_medals(pack, table, number, frozenset(medals[: number % 4 + 1]), assisted)
            store.record_score(pack, table, "A long name " * (number % 4) + "Jo", 1000 * number, number, assisted, "")
        for label in (page, "High scores"):
            reader.app.go_home()
            reader.choose(label)
            explore(reader)


@visit
def saved_games(reader):
    reader.start(tour.WIDE)
    for path in (("New game", "Start"), ("Run", "New run")):
        reader.choose(*path)
        tour.serve(reader)
        reader.send(Command.PAUSE)
        explore(reader)
        reader.choose("Save and leave")
        reader.app.store.flush()
    for command in (Command.RIGHT, Command.RIGHT, Command.LEFT):
        reader.app.screen.menu.index = 0
        reader.send(command)
    reader.choose("Saved games")
    explore(reader)


@visit
def picking_upgrades(reader):
    reader.start(tour.PACK)
    for assisted in (False, True):
        reader.app.override(landing_marker=assisted)
        reader.choose("Run", "New run")
        run = reader.match
        for upgrade in list(UPGRADES.values())[::2]:
            run.world.paddles[0].upgrades += [upgrade] * upgrade.most_times
        run.medals = 20
        tour.serve(reader)
        tour.clear_round(reader)
        tour.arrive(reader, "Pick")
        explore(reader)
        tour.take_an_upgrade(reader)
        tour.lose(reader)
        tour.give_no_name(reader)
        tour.arrive(reader, "RunOver")
        explore(reader)
        reader.app.go_home()
    reader.choose("Run", "Best runs")
    explore(reader)


@visit
def summaries_of_runs(reader):
    for paddle_count, has_feats in ((1, True), (2, False), (2, True)):
        reader.start(tour.PACK)
        run = Run.of(Code(7, 0), paddle_count=paddle_count)
        run.player.score = tour.HIGH_SCORE
        if has_feats:
            tour.earn_feats(reader, run, "this game")
        reader.app.push(RunOver(reader.app, run, "this game", SummaryText("Table", "Title", "News", [])))
        reader.wait(1)


@visit
def entering_text(reader):
    reader.start(tour.PACK)
    reader.choose("Run", "Enter a code")
    explore(reader)
    reader.app.go_home()
    reader.choose("New game", "Start")
    tour.lose(reader)
    tour.arrive(reader, "TextEntry")
    reader.type("Jo")
    explore(reader)


@visit
def painting_in_the_editor(reader):
    sealed = Level("Sealed", ("###...", "#R#RR.", "###..."), ("......", "...+O.", "......"))
    edit(reader, (EVERY_BRICK, sealed, ONE_BRICK))
    explore(reader)
    for index, tool in enumerate((key.B, key.R, key.F, key.E, key.S)):
        reader.press(tool)
        drag(reader, (200 + 60 * index, 150), (400 + 40 * index, 260))
    drag(reader, (500, 200), (560, 330))
    for shortcut in (key.C, key.V, key.Z, key.Y, key.A):
        reader.press(shortcut, modifiers=key.MOD_CTRL)
    for x in range(60, 940, 110):
        reader.click(x, 610 + x % 90)
    reader.press(key.PAGEDOWN)
    reader.wait(0.5)
    reader.press(key.L, key.O)
    drag(reader, (250, 200), (650, 200))


@visit
def clockwork_in_the_editor(reader):
    levels = [replace(TOWER.levels[number - 1], name="Level") for number in (9, 12, 20, 23, 33, 43, 47)]
    edit(reader, levels)
    for _ in levels:
        reader.press(key.P)
        watch(reader, 0.5)
        reader.press(key.P, key._3)
        for place in ((470, 160), (300, 230), (640, 300)):
            reader.click(*place)
        reader.press(key.PAGEDOWN)
    reader.press(key.O)
