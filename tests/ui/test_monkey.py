"""Seeded random input on every screen. tests/benchmarks/abuse.py does the same to the real command.

For a longer hunt, give a range of seeds: MONKEY_SEEDS=100-400 pytest tests/ui/test_monkey.py
"""

import os
import random

import pytest
from pyglet.window import key, mouse

from arkanoid.game.modes.match import Phase
from arkanoid.language import speak
from arkanoid.packs.load import load_pack
from arkanoid.store.store import Store
from arkanoid.ui.editor import Editor
from arkanoid.ui.input import messages
from arkanoid.ui.input.messages import Pad
from arkanoid.ui.multiplayer.joining import Join
from arkanoid.ui.play.screen import Play
from arkanoid.ui.shell.pages import Overlaid
from arkanoid.ui.words import languages
from tests import brinks
from tests.packs.pack_files import save_pack
from tests.ui import pads
from tests.ui.player import STEP, pack_of, worst_difference

SEEDS = range(*map(int, os.environ.get("MONKEY_SEEDS", "0-4").split("-")))
BUTTONS = [
    *[key.ENTER] * 8,
    *[key.DOWN, key.UP, key.SPACE, key.ESCAPE] * 4,
    *[key.LEFT, key.RIGHT] * 2,
    *(key.TAB, key.DELETE, key.PAGEUP, key.PAGEDOWN, key.F3, key.F4, key.LSHIFT, 0, 10**9),
    *(getattr(key, letter) for letter in (*"PFTRBELMZYSNDWAVCO", "_1", "_2", "_3", "_4")),
    *(Pad.A, Pad.B, Pad.DPAD_DOWN, Pad.DPAD_RIGHT),
]
NAMED_KEYS = {"Escape": key.ESCAPE, "Up": key.UP, "Down": key.DOWN, "Return": key.ENTER}
SIZES = [(1, 1), (2, 700), (1200, 3), (333, 555), (481, 271), (320, 180)]
FAINT = 12  # of 255: in so small a window, the edge of a line may bleed out of its patch
TEXTS = [*"a Ж名\b'\"\\", "000-5za", "\b" * 12]


def random_input(chance, paths):
    button = chance.choice(BUTTONS)
    place = (chance.uniform(-100, 1380), chance.uniform(-100, 820))
    click = *place, chance.choice((mouse.LEFT, mouse.LEFT, mouse.MIDDLE, mouse.RIGHT, mouse.MOUSE4))
    control = key.MOD_CTRL if chance.random() < 0.15 else 0
    choices = [
        (40, [messages.ButtonDown(button, control), messages.ButtonUp(button)]),
        (3, [messages.ButtonDown(button)]),
        (10, [messages.Moved(*place, chance.uniform(-300, 300))]),
        (10, [messages.Pressed(*click)]),
        (6, [messages.Released(*click)]),
        (4, [messages.Scrolled(chance.choice((-1, 1)))]),
        (4, list(map(messages.Typed, chance.choice(TEXTS)))),
        (2, [messages.Interrupted()]),
        (0.3, [messages.Dropped(chance.choice(paths))]),
    ]
    return chance.choices([sent for _, sent in choices], [weight for weight, _ in choices])[0]


class Monkey:
    """A random player with keys, a mouse and two gamepads. It draws only some frames, as drawing is slow."""

    def __init__(self, player, chance, pack_file):
        self.player = player
        self.chance = chance
        self.pack_file = pack_file
        self.app = player.app
        self.window = player.window
        self.pads = [pads.Gamepad(self), pads.Gamepad(self)]
        self.unplugged = set()

    def send(self, *sent, steps=1):
        app = self.app
        before = self.app.screen
        games = self.games()
        app.receive(list(sent), STEP * steps)
        for game in games:
            if game not in app.screens and not game.match.ended:
                assert game.match in (entry.saved.load() for entry in app.store.saved_games())
        for _ in range(steps):
            app.update(STEP)
        if app.screen is not before or self.chance.random() < 0.1:
            self.player.send()

    def games(self):
        return [screen for screen in self.app.screens if isinstance(screen, Play) and screen.saves]

    def follow(self, route):
        for name in brinks.keys_for(route):
            self.send(messages.ButtonDown(NAMED_KEYS[name]), messages.ButtonUp(NAMED_KEYS[name]))

    def begin_anew(self):
        app = self.app
        chance = self.chance
        for screen in app.screens[:0:-1]:
            screen.shut_down()
        app.store.save_game(brinks.brink(chance, app.pack))
        app.change(language=chance.choice(languages.offered()), game_speed=chance.choice((0.5, 1.0)))
        app.change(**{name: chance.random() < 0.3 for name in ("high_contrast", "spring_toggles", "landing_marker")})
        speak(app.settings.language)
        app.canvas.repaint()
        app.go_home()
        self.follow(chance.choice([*brinks.ROUTES.values(), *[(brinks.CONTINUE,)] * len(brinks.ROUTES)]))

    def act(self):
        chance = self.chance
        screen = self.app.screen
        if isinstance(screen, Play) and screen.match.phase in (Phase.INTRO, Phase.PLAYING) and chance.random() < 0.2:
            chance.choice((brinks.lose, brinks.clear))(screen.match)
        elif isinstance(screen, Join) and chance.random() < 0.3:
            self.join()
        elif chance.random() < 0.15:
            self.use_pad(chance.choice(self.pads))
        else:
            inputs = (
                random_input(chance, [self.pack_file, self.pack_file / "no"]) for _ in range(chance.randint(0, 3))
            )
            self.send(*(sent for each in inputs for sent in each), steps=chance.choice((1, 1, 1, 1, 50)))

    def join(self):
        for pad in self.chance.sample(self.pads, self.chance.randint(1, 2)):
            pad.press("a", "a")
        self.send(*[messages.ButtonDown(key.W), messages.ButtonUp(key.W)] * 2, steps=50)

    def use_pad(self, pad):
        chance = self.chance
        if pad in self.unplugged:
            self.unplugged.remove(pad)
            pad.plug()
        elif chance.random() < 0.2:
            self.unplugged.add(pad)
            pad.unplug()
        elif chance.random() < 0.7:
            pad.press(chance.choice(("a", "a", *pads.BUTTONS)))
        else:
            pad.set(**{chance.choice(list(pads.AXES)): chance.choice((0, 0, 30, 100))})


def live_part(player):
    """Return a picture of the screen, or only of its dialog, as what is behind a dialog is not drawn anew."""
    picture = player.picture()
    screen = player.app.screen
    if not isinstance(screen, Overlaid):
        return picture
    left, top = player.app.canvas.to_stage(0, 0)
    right, _ = player.app.canvas.to_stage(1, 0)
    box = screen.box
    return picture.crop([n / (right - left) for n in (box.x - left, box.y - top, box.right - left, box.bottom - top)])


@pytest.fixture
def size(player, monkeypatch):
    """Return the window's size, inside a list so that a test can change it."""
    now = [SIZES[-1]]
    monkeypatch.setattr(player.window, "get_framebuffer_size", lambda: now[0])
    monkeypatch.setattr(player.window, "fill_screen", lambda fullscreen: None)
    monkeypatch.setattr("arkanoid.language._spoken", None)  # English is spoken again afterwards
    return now


@pytest.fixture
def monkey(player, size):
    save_pack(pack_of("R", "22").levels, pack_file := player.folder / "gift.toml")
    player.start(load_pack(pack_file))
    return Monkey(player, random.Random(0), pack_file)


def test_each_route_leads_to_its_screen(monkey):
    monkey.app.store.save_game(brinks.brink(monkey.chance, monkey.app.pack))
    reached = []
    for route in brinks.ROUTES.values():
        monkey.app.go_home()
        monkey.follow(route)
        reached.append(monkey.player.screen)
    assert reached == list(brinks.ROUTES)


@pytest.mark.parametrize("seed", SEEDS)
def test_random_input_breaks_nothing_and_closing_loses_nothing(monkey, size, seed, starts=4, acts=50):
    app = monkey.app
    player = monkey.player
    chance = monkey.chance
    chance.seed(seed)
    for _ in range(starts):
        monkey.begin_anew()
        for _ in range(acts):
            if chance.random() < 0.005:
                size[0] = chance.choice(SIZES)
            monkey.act()

    app.overlay.shown = False
    for _ in range(20):
        app.receive([], 3 * STEP)  # until the slowest fade has ended
        app.draw()
    patched = live_part(player)
    app.canvas.resize(app.canvas.size)
    assert min(size[0]) < 10 or worst_difference(patched, live_part(player)) <= FAINT  # or patches share pixels

    drafts = [screen.draft for screen in app.screens if isinstance(screen, Editor) and screen.draft.unsaved]
    games = [screen.match for screen in monkey.games() if not screen.match.ended]
    app.shut_down()
    app.store.flush()
    store = Store(player.folder, read_only=True)
    saved = [entry.saved.load() for entry in store.saved_games()]
    assert not store.notices
    assert all(load_pack(draft.path).levels == draft.levels for draft in drafts)
    assert all(match in saved for match in games)
    assert (store.settings.bound(), store.runs._file.value) == (app.settings.bound(), app.store.runs._file.value)
