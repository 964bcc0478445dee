"""A walk through every screen. A new screen, or a new thing that one can say, needs a place at one of these stops."""

import os
from dataclasses import fields, replace
from itertools import cycle
from unittest.mock import patch

from pyglet.window import key

from arkanoid.desktop.input.messages import PadGuessed
from arkanoid.game.boards.boss_rooms import BOSS_ROOMS
from arkanoid.game.boards.generator import MOTIFS_BY_FLOOR, NAME_JOINER
from arkanoid.game.boards.settings import SETTINGS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.tiers import TOP_TIER
from arkanoid.game.kinds.upgrades import COMBOS, RETIRED, UPGRADES
from arkanoid.game.modes import Campaign, Run, Solo
from arkanoid.game.modes.codes import Code, tidied
from arkanoid.game.modes.fairness import FreePauses
from arkanoid.game.modes.feats import FEATS, Standing
from arkanoid.game.modes.lessons import Lesson
from arkanoid.game.modes.match import Phase
from arkanoid.game.modes.records import Win
from arkanoid.game.state import events
from arkanoid.game.state.effects import ActiveCharm, Family
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.game.state.paddle import PaddleStats
from arkanoid.game.state.status import Aid
from arkanoid.loop import POLICIES
from arkanoid.packs.load import builtin_pack
from arkanoid.ui.campaign.starting import begin, new_match
from arkanoid.ui.editor.toolbox import KINDS
from arkanoid.ui.help import screen as help_pages
from arkanoid.ui.input.messages import ButtonDown, Command, Moved, Pad
from arkanoid.ui.levels.browser import open_editor
from arkanoid.ui.play.pause import Pause
from arkanoid.ui.play.saved_games import SavedGames
from arkanoid.ui.play.screen import Autoplay, Play
from arkanoid.ui.runs.combo import NewCombo
from arkanoid.ui.runs.play import RunPlay
from arkanoid.ui.runs.replaced import Replaced
from arkanoid.ui.runs.rules_page import RulesPage
from arkanoid.ui.shell.pages import MenuPage
from arkanoid.ui.start.last_time import LastTime
from arkanoid.ui.start.loading import Loading
from arkanoid.ui.start.plan import Launch
from arkanoid.ui.start.title import IDLE_SECONDS
from arkanoid.ui.words.feats import announcement
from tests.game.test_code_meanings import CODES_OF_OTHER_VERSIONS
from tests.packs.pack_files import save_pack
from tests.ui.pads import Gamepad

# A user's own words are in Cyrillic here, so that they are not taken for English that was left untranslated.
PACK = Pack("один", "Один", (Level("Стена", ("R",), author="Юля"),))
WIDE = replace(PACK, levels=(Level("Стена", ("RRRRRRRRRRRR",) * 9),) * 2)
TOWER = builtin_pack()
STATION = builtin_pack("station")
HIGH_SCORE = 123_450
STOPS = []


def stop(visit):
    STOPS.append(visit)
    return visit


def walk(reader):
    for visit in STOPS:
        visit(reader)


def read_toasts(reader):
    while reader.app.toasts:
        reader.app.toasts.advance(60)
        reader.look()


def read_pages(reader):
    """Read every note and value of this page, and of each that it leads to."""
    app = reader.app
    page = reader.app.screen
    reader.read_notes()
    for index, item in enumerate(page.menu.items):
        if item.adjust and item.value and "Language" not in reader.spoken.senses.get(item.label, ()):
            reader.read_values(item.label)
        elif item.choose and item.choose != page.back and isinstance(page, MenuPage):
            reader.choose_row(index)
            if page in app.screens[:-1] and getattr(app.screen, "menu", None):
                read_pages(reader)
            if page not in app.screens:
                app.push(page)
            app.return_to(page)
            read_toasts(reader)


def serve(reader):
    """Wait until the round's banner has gone, with the ball still on the paddle."""
    reader.wait(0.5)
    reader.match.phase_time = 60
    reader.wait(0.05)


def lose(reader, score=HIGH_SCORE):
    serve(reader)
    reader.press(key.SPACE)
    reader.match.player.score = score
    reader.match.player.lives = 1
    reader.match.world.balls.clear()


def arrive(reader, screen):
    """Wait until a screen is shown and takes input, and read what is shown on the way."""
    for _ in range(200):
        if reader.screen == screen:
            return reader.wait(0.75)
        reader.wait(0.25)
    raise AssertionError(f"still at {reader.screen}, not {screen}")


def give_no_name(reader):
    arrive(reader, "TextEntry")
    reader.press(key.ENTER)


def read_names(reader, names):
    """Show each of these as the name of the level in play."""
    world = reader.match.world
    played = world.round
    for name in names:
        world.round = replace(played, level=replace(played.level, name=name))
        reader.look()
    world.round = played


def win(reader):
    """Win a level of one brick."""
    serve(reader)
    ball = reader.match.world.balls[0]
    world = reader.match.world
    reader.press(key.SPACE, key.W, key.UP)
    ball.x = world.paddles[0].x
    ball.y = 100
    ball.dx = 0.28
    ball.dy = -0.96


@stop
def loading(reader):
    reader.start(PACK)
    reader.app.push(screen := Loading(reader.app, Launch(PACK, min_fps=1000)))
    reader.look()
    screen._progress = 1.0
    reader.look()
    for second in range(6):
        screen.presented(second, 1.0)
    screen.on_real_time(0)
    reader.read_notes()


@stop
def title_and_help(reader):
    reader.start(TOWER)
    reader.send(PadGuessed("Пульт"))
    read_toasts(reader)
    reader.choose("Help")
    for _ in help_pages.TABS:
        reader.press(*[key.DOWN] * len(Family), key.RIGHT)
    reader.click(0, 0)  # which changes the button that is named
    reader.press(key.ESCAPE)
    reader.app.screen.on_real_time(IDLE_SECONDS + 1)
    reader.look()
    reader.app.push(Autoplay(reader.app, 1))
    reader.look()


@stop
def options(reader):
    reader.start(PACK)
    reader.choose("Options")
    read_pages(reader)


@stop
def frame_times(reader):
    reader.start(PACK)
    reader.press(key.F3, *[key.F4] * len(POLICIES))


@stop
def the_tower(reader):
    reader.start(TOWER)
    reader.app.store.record_reached(TOWER, len(TOWER.levels))
    reader.choose("Map")
    for _ in range(len(TOWER.levels) + 4):
        reader.send(Command.LEFT)
    reader.app.go_home()
    reader.choose("New game")
    reader.read_values("Floor", "Difficulty")
    reader.choose("Start")
    assert reader.screen == "Interlude"


@stop
def names_of_levels(reader):
    for pack in (TOWER, STATION):
        reader.start(pack)
        reader.app.store.record_reached(pack, len(pack.levels))
        begin(reader.app, first_round=len(pack.levels))
        reader.wait(0.5)
        read_names(reader, [level.name for level in pack.levels])
        reader.app.go_home()
    reader.choose("Practice")
    for _ in pack.levels:
        reader.send(Command.RIGHT)


@stop
def bosses(reader):
    reader.start(TOWER)
    for number in (number for number, level in enumerate(TOWER.levels, 1) if level.boss):
        reader.app.go_home(Play(reader.app, new_match(reader.app, Solo, number), saves=False))
        serve(reader)


@stop
def play(reader):
    reader.start(WIDE)
    for difficulty in DIFFICULTIES:
        reader.app.change(difficulty=difficulty)
        reader.app.go_home()
        begin(reader.app)
        if reader.screen == "Dialog":
            reader.choose("Replace it")
        serve(reader)
    reader.press(Pad.DPAD_LEFT)  # each device has its own hints
    reader.send(Moved(600, 600, 9))
    reader.send(Command.PAUSE)
    reader.choose("Resume")
    reader.click(0, 0)
    reader.match.player.score = HIGH_SCORE
    for lesson in Lesson:
        reader.wait(0.05)
        if lesson is not Lesson.REWIND:
            reader.app.store.record_lessons([lesson])
    world = reader.match.world
    coach = reader.app.screen.coach
    for charm in CHARMS.values():
        coach._charms.appendleft(charm)
        world.paddles[0].active_charms = {charm: ActiveCharm(charm.seconds, charm.stacks)} if charm.seconds else {}
        reader.look()
    coach._charms.clear()
    world.paddles[0].active_charms = {}
    for world.aid.level in reversed(Aid):
        reader.look()
    world.paddles[0].spring.charge = 1.0
    world.balls = []
    reader.wait(0.2)
    assert reader.match.phase is Phase.MISSED


@stop
def losing_and_saved_games(reader):
    reader.start(PACK)
    reader.choose("New game", "Start")
    lose(reader)
    give_no_name(reader)
    arrive(reader, "GameOver")
    reader.choose("Continue")
    reader.send(Command.PAUSE)
    reader.choose("Save and leave", "New game", "Start", "Keep it and go back")
    reader.app.go_home(SavedGames(reader.app))
    reader.send(Command.ACCEPT)
    reader.choose("Delete", "Delete it")


@stop
def taking_turns(reader):
    reader.start(PACK)
    reader.choose("New game", "Players", "Players", "Names")
    read_pages(reader)
    reader.choose("Back", "Start")
    for score, _player in enumerate(reader.match.players):
        arrive(reader, "Handover")
        reader.choose("Ready")
        lose(reader, HIGH_SCORE + score)
        give_no_name(reader)
        arrive(reader, "GameOver")
        reader.read_notes()
        reader.choose_row(1)
    arrive(reader, "Standings")
    reader.choose("Next")


@stop
def playing_together(reader):
    reader.start(PACK)
    reader.choose("New game")
    reader.read_values("Players")
    reader.choose("Players", "Start")
    reader.press(key.UP, key.UP)
    (pad := Gamepad(reader)).press("a", "a")
    arrive(reader, "Play")
    serve(reader)
    pad.unplug()
    reader.choose("Resume")
    pad.plug()
    pad.press("a")
    reader.app.return_to(play := next(screen for screen in reader.app.screens if isinstance(screen, Play)))
    for paddle in play.match.world.paddles:
        paddle.stats = PaddleStats(*[120] * len(fields(PaddleStats)))
    win(reader)
    give_no_name(reader)
    arrive(reader, "Ending")
    reader.choose("Next")


@stop
def with_assists(reader):
    reader.start(PACK, spring_toggles=True, game_speed=0.9, pests=False)
    reader.choose("Help")
    reader.press(key.RIGHT, key.RIGHT, key.ESCAPE)
    reader.choose("New game", "Start")
    win(reader)
    give_no_name(reader)
    arrive(reader, "Ending")
    reader.choose("Next")
    read_pages(reader)
    reader.app.go_home()
    reader.look()
    reader.choose("Practice")


@stop
def warnings_of_marks(reader):
    """Show each warning in the tallest pause menu, which is a pair's."""
    reader.start(WIDE)
    match = new_match(reader.app, Campaign, 1, paddle_count=2)
    reader.app.push(play := Play(reader.app, match, saves=False))
    match.world.life.serving = False
    del match.world.balls[1:]
    ball = match.world.balls[0]
    ball.held = False
    ball.place(20, 600)
    ball.head(0.01, 1)
    for total, late, match.in_play in ((0, 0, False), (-1, 1, False), (1, -1, False), (1, 1, True)):
        match.player.free_pauses = FreePauses(total, late, catch_marks=True)
        reader.app.return_to(play, Pause(reader.app, play))
        reader.read_notes()
    reader.start(WIDE)
    begin(reader.app)
    reader.match.world.life.serving = False
    for _ in range(4):
        reader.app.receive([], 0.2)
        reader.app.update(0.01)
    reader.look()
    reader.app.go_home(LastTime(reader.app, ["Новость"], []))
    reader.look()


@stop
def aiming(reader):
    for toggles in (False, True):
        reader.start(WIDE, spring_toggles=toggles)
        begin(reader.app)
        serve(reader)
        reader.press(key.SPACE)
        reader.app.store.record_lessons([Lesson.AIM, Lesson.CHAIN])
        reader.wait(0.1)
        reader.send(ButtonDown(key.SPACE, 0))
        reader.wait(0.3)
        reader.app.interrupt()
        reader.choose("Resume")


@stop
def winning(reader):
    reader.start(PACK)
    reader.choose("New game", "Start")
    win(reader)
    give_no_name(reader)
    arrive(reader, "Ending")
    world = reader.match.world
    for level in (level for level in TOWER.levels if level.boss):
        world.round = replace(world.round, level=level)
        reader.look()
    reader.choose("Next")
    reader.app.go_home()
    reader.choose("Practice")
    reader.send(Command.ACCEPT)
    win(reader)
    arrive(reader, "PracticeOver")
    reader.choose("Play it again")
    lose(reader)
    arrive(reader, "PracticeOver")


def clear_round(reader):
    reader.match.enter(Phase.CLEARED)
    reader.match.phase_time = 60
    reader.wait(0.7)


def earn_feats(reader, run, game):
    """Earn several feats at once, as the round in play might."""
    run.world.chain.best = 999
    run.world.progress.rewinds = 1
    reader.app.store.runs.record_feats(game, Standing(run.world, run.tier, 0, 0, 0))


def take_an_upgrade(reader):
    """Take whichever upgrade is of use, as the daily run's differ from day to day."""
    arrive(reader, "Pick")
    reader.press(key.DOWN, key.RIGHT, key.UP)
    run = reader.match
    run.take(next(filter(run.can_take, run.offer)))
    reader.app.pop()
    if run.roads:
        reader.wait(0.5)
        reader.press(key.RIGHT, key.ENTER)


@stop
def tiers_and_roads(reader):
    """Read every risk and reward, and the rules of an endless round, which are the most that a round can have."""
    reader.start(PACK)
    reader.app.push(RunPlay(reader.app, Run.of(Code(1), TOP_TIER), saves=False))
    run = reader.match
    for number in (1, 2, 4, 5, 6, 8, 12):
        run.world.round = replace(run.world.round, number=number)
        run.endless = number == run.length
        run.medals = 0
        clear_round(reader)
        while run.picks > 1:
            run.take(next(filter(run.can_take, run.offer)))
        take_an_upgrade(reader)
    serve(reader)
    run.world.idleness.seconds = 5
    reader.app.screen.report([events.RebuildBegan(0, 0), events.PaddleDented(0, 0)])
    reader.look()
    reader.send(Command.PAUSE)
    reader.choose("Rules of this round", "Back")
    reader.app.push(RulesPage(reader.app, Run.of(Code(1), TOP_TIER, paddle_count=2)))
    reader.look()
    reader.app.pop()


@stop
def feats_and_wins(reader):
    reader.start(PACK)
    reader.app.store.runs.record_win(Win("game", "mender", 1, assisted=True))
    reader.choose("Run")
    reader.read_values("Character")
    reader.read_values("Tier")
    reader.choose("Wins", "Back", "Feats")
    for _ in FEATS:
        reader.send(Command.DOWN)
    for earned in ([*FEATS.values()][:1], [*FEATS.values()][:4]):
        reader.app.toasts.say(announcement(earned))
        reader.look()
    reader.send(Command.BACK)
    reader.choose("Enter a code")
    for code in ("000-5ZA", *CODES_OF_OTHER_VERSIONS):
        reader.app.screen.text = tidied(code)
        reader.press(key.ENTER)
    reader.app.go_home()
    old_run = Run.of(Code(1))
    old_run.replaced = list(RETIRED)
    old_run.build.extend(dict.fromkeys(RETIRED.values()))
    reader.app.push(Replaced(reader.app, old_run, then=reader.look))
    while old_run.replaced:
        reader.choose("Next")


@stop
def a_run(reader):
    reader.start(PACK)
    reader.choose("Run")
    reader.read_values("Players")
    reader.choose("Best runs")
    read_pages(reader)
    reader.choose("Back", "Enter a code")
    for code in ("222", "2222"):
        reader.type(code)
        reader.press(key.ENTER)
    reader.app.go_home()
    for start in ("New run", "Daily run"):
        reader.choose("Run", start)
        run = reader.match
        serve(reader)
        run.player.score = HIGH_SCORE
        reader.send(Command.PAUSE)
        reader.choose("Save and leave", "Run", start, "Continue it", "Resume")
        run = reader.match
        run.world.round = replace(run.world.round, number=3)  # before a boss
        earn_feats(reader, run, reader.app.screen.game)
        clear_round(reader)
        take_an_upgrade(reader)
        run.world.round = replace(run.world.round, number=run.length)
        serve(reader)
        clear_round(reader)
        arrive(reader, "RunWon")
        reader.choose("End the run here")
        give_no_name(reader)
        arrive(reader, "RunOver")
        reader.choose("Copy the code", "Next")
        reader.app.go_home()
    reader.choose("Run", "New run")
    reader.match.world.round = replace(reader.match.world.round, number=reader.match.length)
    clear_round(reader)
    arrive(reader, "RunWon")
    reader.choose("Play on")
    take_an_upgrade(reader)
    lose(reader, 1)
    give_no_name(reader)


@stop
def upgrades_and_generated_levels(reader):
    reader.start(PACK)
    reader.choose("Run", "New run")
    run = reader.match
    kinds = list(UPGRADES.values())
    reader.wait(0.5)
    motifs = [motif.name for motifs in MOTIFS_BY_FLOOR for motif in motifs]
    names = [motif + NAME_JOINER + setting.name for motif, setting in zip(motifs, cycle(SETTINGS))]
    read_names(reader, names + [room.name for room in BOSS_ROOMS])
    clear_round(reader)
    run.picks = 2
    reader.app.screen.reword()
    for held in ([], kinds[::2], kinds[1::2]):
        run.world.paddles[0].upgrades = held
        for first in range(0, len(kinds), 3):
            run.offer = kinds[first : first + 3]
            for _ in run.offer:
                reader.send(Command.RIGHT)
    for combo in COMBOS.values():
        reader.app.push(NewCombo(reader.app, combo))
        reader.look()
        reader.app.pop()
    reader.send(Command.PAUSE)
    for _ in kinds:
        reader.send(Command.RIGHT)
    reader.choose("End the run here", "Back", "Save and leave", "Run", "Back")


def hide_installed_sets(reader):
    """Let the browser list all packs but the LBreakout sets, which differ from one computer to the next."""
    browser = reader.app.screen
    browser.reading = (entry for entry in browser.reading or () if entry.source != "lbreakout")
    while browser.reading:
        reader.send()


@stop
def packs(reader):
    reader.start(PACK)
    save_pack(PACK.levels, reader.app.store.levels_folder / "щи")
    (reader.app.store.levels_folder / "ю.toml").write_text("bricks = 'Ю'", "utf-8")
    reader.choose("Editor", "An existing pack")
    browser = reader.app.screen
    hide_installed_sets(reader)
    for _ in browser.cards:
        reader.send(Command.ACCEPT)
        reader.app.return_to(browser)
        reader.send(Command.RIGHT)
    reader.type("??")


@stop
def installing_and_removing(reader):
    reader.start(PACK)
    app = reader.app
    gift = reader.home / "посылка" / "щи"
    save_pack(PACK.levels[:1], app.store.levels_folder / "щи")
    save_pack(PACK.levels * 2, gift)
    reader.choose("Level packs")
    with patch.dict(os.environ, HOME=str(gift.parent), USERPROFILE=str(gift.parent)):
        reader.press(key.TAB, key.ENTER)
    app.screen.open(gift.parent)
    reader.press(key.ENTER, key.RIGHT, key.ENTER)
    reader.choose("Replace the old one")
    hide_installed_sets(reader)
    read_toasts(reader)
    reader.press(key.ENTER)
    reader.choose("Remove the pack")
    reader.choose("OK")
    hide_installed_sets(reader)
    reader.press(key.TAB, key.RIGHT, key.RIGHT, key.RIGHT, key.ENTER)


@stop
def editor(reader):
    reader.start(PACK)
    save_pack(PACK.levels, reader.app.store.levels_folder / "щи")
    open_editor(reader.app, reader.app.store.levels_folder / "щи")
    toolbox = reader.app.screen.toolbox
    press = reader.press
    choose = reader.choose
    for kinds in KINDS.values():
        for _ in kinds:
            toolbox.cycle_kind(1)
            reader.look()
        toolbox.switch_layer()
    press(key.M, key.L, key.SPACE, key.T)
    serve(reader)
    press(key.ESCAPE, key.TAB)
    reader.read_values("Floor", "Pest", "Boss")
    choose("Author")
    reader.type("Я")
    press(key.ENTER, key._2)
    choose("Paste", "Copy")
    reader.read_values("Tool")
    press(key.TAB, key.S, key.SPACE, key._3)
    for motion in ("Rings", "Spokes", "Slide", "Turn", "Swing", "Shutter"):
        choose(motion)
        if motion == "Rings":
            reader.read_values("Brick", "Charm")
        choose(motion)
    choose("Carried by", "Hang from a brick")
    press(key.SPACE, key.ESCAPE, key.K, key.ENTER, key.ESCAPE, key.ESCAPE, key._4)
    choose("Copy as text", "Paste a level")
    read_toasts(reader)
    choose("Export a zip")
    reader.finish_check()
    press(key.RIGHT, key.ENTER)
    choose("Copy the path")
    read_toasts(reader)
    choose("Pack name")
    press(key.ENTER)
    choose("All levels")
    press(key.M, key.M, key.ESCAPE, key.ESCAPE)
    choose("Save and close")
    read_toasts(reader)
