"""Seeded random input on every screen. tests/benchmarks/abuse.py does the same to the real command."""

import random

import pytest
from pyglet.window import key, mouse

from arkanoid.packs.load import load_pack
from arkanoid.packs.save import save_pack
from arkanoid.store.store import Store
from arkanoid.ui import messages
from arkanoid.ui.screens.editor import Editor
from arkanoid.ui.screens.play import Play
from tests.ui.player import STEP, pack_of, worst_difference

BUTTONS = [
    *[key.ENTER] * 8,
    *[key.DOWN, key.UP, key.SPACE, key.ESCAPE] * 4,
    *(key.LEFT, key.RIGHT, key.TAB, key.DELETE, key.PAGEUP, key.PAGEDOWN, key.F4, 0, 10**9),
    *(getattr(key, letter) for letter in "PFTRBELMZYSND"),
    *("a", "b", "x", "y", "start", "dpad-down", "rightshoulder"),
]
SIZES = [(1, 1), (2, 700), (1200, 3), (333, 555), (481, 271), (640, 360)]


def random_input(chance, paths):
    button, place = chance.choice(BUTTONS), (chance.uniform(-100, 1380), chance.uniform(-100, 820))
    click = *place, chance.choice((mouse.LEFT, mouse.LEFT, mouse.MIDDLE, mouse.RIGHT))
    choices = [
        (40, [messages.ButtonDown(button, key.MOD_CTRL * (chance.random() < 0.15)), messages.ButtonUp(button)]),
        (3, [messages.ButtonDown(button)]),
        (10, [messages.Moved(*place, chance.uniform(-300, 300))]),
        (10, [messages.Pressed(*click)]),
        (6, [messages.Released(*click)]),
        (4, [messages.Scrolled(chance.choice((-1, 1)))]),
        (4, [messages.Typed(chance.choice("a Ж名\b'\"\\"))]),
        (2, [messages.Interrupted()]),
        (0.5, [messages.Dropped(chance.choice(paths))]),
    ]
    return chance.choices([sent for _, sent in choices], [weight for weight, _ in choices])[0]


@pytest.mark.parametrize("seed", range(4))
def test_random_input_breaks_nothing_and_closing_loses_nothing(player, monkeypatch, seed, frames=150):
    chance, size, gift = random.Random(seed), [SIZES[-1]], player.folder / "gift.toml"
    monkeypatch.setattr(player.window, "get_framebuffer_size", lambda: size[0])
    monkeypatch.setattr(player.window, "fill_screen", lambda fullscreen: None)
    save_pack(pack_of("R", "22").levels, gift)
    player.start(load_pack(gift))
    in_turns = ("New game", "Players", "Players", "Start")
    player.choose(*[("New game", "Start"), in_turns, ("Editor", "A new pack"), ()][seed % 4])
    app = player.app
    for _ in range(frames):
        size[0] = chance.choice(SIZES) if chance.random() < 0.02 else size[0]
        if isinstance(app.screen, Play) and chance.random() < 0.2:
            player.match.player.lives = min(player.match.player.lives, 1)
            player.match.world.balls.clear()
        player.send(*(sent for _ in range(chance.randint(0, 4)) for sent in random_input(chance, [gift, gift / "no"])))
        for _ in range(chance.choice((0, 0, 0, 0, 100))):
            app.update(STEP)

    app.overlay.shown = False
    for _ in range(20):
        app.receive([], STEP)
        app.draw()
    patched = player.picture()
    app.canvas.resize(app.canvas.size)
    assert worst_difference(patched, player.picture()) <= 2 or min(size[0]) < 10  # where patches share pixels

    drafts = [screen.draft for screen in app.screens if isinstance(screen, Editor) and screen.draft.unsaved]
    games = [
        screen.match for screen in app.screens if isinstance(screen, Play) and screen.saves and not screen.match.ended
    ]
    app.shut_down()
    app.store.flush()
    store = Store(player.folder, read_only=True)
    assert not store.notices
    assert all(load_pack(draft.path).levels == draft.levels for draft in drafts)
    assert all(store.load_game() == match for match in games)
