"""Drive the real window at random, end it in every way, and check that nothing crashes, hangs or is lost.

Needs Linux with Xvfb, openbox, xdotool and xmessage. A seed repeats the choices, but not their timing.
"""

import argparse
import random
import signal
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from arkanoid.game.modes import Campaign, Turns
from arkanoid.game.state.level import Level
from arkanoid.loop import POLICIES
from arkanoid.packs.load import load_pack, packs_in
from arkanoid.packs.save import save_pack
from arkanoid.store.store import Store
from tests.driving import environment, running, session, wait_for, xvfb

# With no other binding, a stray click or key cannot open the window manager's menus.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard><mouse/></openbox_config>"""
KEYS = [
    *["Return"] * 10,
    *["Down", "Up", "space", "Escape"] * 4,
    *"Left Right Tab BackSpace Delete Prior Next p f t r b e l m 7 bracketright F3 F4 shift+F4 F5".split(),  # noqa: SIM905
    *(f"ctrl+{letter}" for letter in "zysnd"),
]
SIZES = [(1, 1), (481, 271), (333, 777), (1280, 720), (1280, 720), (799, 451), (500, 2000), (3000, 300), (3840, 2160)]
ENDINGS = ["SIGTERM", "SIGINT", "close", "SIGKILL", "SIGKILL while saving"]
ENDS_A_SAVE = {"TextEntry", "GameOver", "Ending"}
SECONDS_PER_START = 8, 24


class Abuse:
    def __init__(self, display, home, seed):
        self.display, self.home, self.chance = display, home, random.Random(seed)
        self.data = home / "arkanoid"
        self.tiny = self.data / "levels/tiny"
        save_pack((Level("One", ("R",)),), self.tiny)
        self.actions, self.screens, self.endings = Counter(), Counter(), Counter()

    def play_once(self):
        flags, ending = self.prepare(), self.chance.choice(ENDINGS)
        before = Store(self.data, read_only=True)
        with session(self.display, self.home, *flags) as game:
            wait_for(lambda: game.frames or game.process.poll() is not None, "the first frame")
            until = time.monotonic() + self.chance.uniform(*SECONDS_PER_START)
            while time.monotonic() < until and game.process.poll() is None:
                self.act(game)
            ending = ending if game.process.poll() is None else "Quit"
            unsaved_since = self.end(game, ending)
            status, output = game.finish()
        screens = {frame["screen"] for frame in game.frames}
        self.screens.update(screens)
        self.endings[ending] += 1
        story = f"{flags}, ended by {ending}: {output}"
        assert status in (0, -signal.SIGKILL * ("KILL" in ending)), story
        assert all(line.startswith(("Saved the levels", "You need")) for line in output.splitlines()), story
        self.check_files(before, bool(screens & ENDS_A_SAVE), unsaved_since, story)

    def prepare(self):
        """The flags of one start, and sometimes a saved game that is about to be lost."""
        chance, store = self.chance, Store(self.data)
        if chance.random() < 0.4:
            match = chance.choice((Campaign, Turns)).start(load_pack(self.tiny))
            match.player.lives, match.player.score = 1, chance.randrange(9000)
            match.world.balls.clear()
            store.save_game(match)
        store.flush()
        tiny = ("--levels", self.tiny)
        straight_in = [(*tiny, "--round", 1), ("--round", 33), ("--autopilot",), ("edit", self.data / "levels/a")]
        start = chance.choice([(), tiny, tiny, *straight_in])
        return *start, "--loop", chance.choice(list(POLICIES)), "--min-fps", chance.choice((0, 0, 0, 0, 0, 55))

    def act(self, game):
        chance, window = self.chance, self.window(game)

        def point():
            return "mousemove", "--window", window, chance.randrange(1280), chance.randrange(720)

        button, key = chance.choice((1, 1, 1, 2, 3)), chance.choice(("Left", "Right", "Down", "space", "f"))
        back = "sleep", 0.2, "windowactivate", window
        actions = {
            "key": (50, ("key", chance.choice(KEYS))),
            "menu row": (10, ("key", *[chance.choice(("Up", "Down"))] * chance.randint(1, 3), "Return")),
            "burst of keys": (4, ("key", "--delay", 0, *chance.choices(KEYS, k=6))),
            "held key": (4, ("keydown", key, "sleep", 0.5, "keyup", key)),
            "click": (12, (*point(), "click", button)),
            "drag": (5, (*point(), "mousedown", button, *point(), "sleep", 0.03, *point(), "mouseup", button)),
            "wheel": (4, ("click", "--repeat", 3, "--delay", 5, chance.choice((4, 5)))),
            "resize": (2, ("windowsize", window, *chance.choice(SIZES), "windowmove", window, 0, 0)),
            "fullscreen": (1, ("key", chance.choice(("F11", "alt+Return")), "sleep", 0.2)),
            "minimise": (1, ("windowminimize", window, *back)),
            "focus": (1, ("search", "--name", "^xmessage$", "windowactivate", *back)),
            "stop": (1, ()),
        }
        if game.frames[-1]["screen"] == "Title":  # Esc goes to Quit, where random keys would end most starts early
            actions["key"] = actions["menu row"] = 20, ("key", "Escape", *["Down"] * chance.randint(1, 8), "Return")
        [name] = chance.choices(list(actions), [weight for weight, _ in actions.values()])
        self.actions[name] += 1
        if name == "stop":
            game.process.send_signal(signal.SIGSTOP)
            time.sleep(chance.uniform(0.05, 0.8))
            game.process.send_signal(signal.SIGCONT)
        else:
            game.xdotool("windowactivate", window, *actions[name][1])

    def end(self, game, ending):
        """Answers when the editor was given new work, which must then be saved."""
        if ending == "Quit":
            return None
        self.settle(game)
        unsaved_since = time.time() if "saving" not in ending and game.frames[-1]["screen"] == "Editor" else None
        if unsaved_since:
            game.xdotool("key", "ctrl+n")
            self.settle(game)
            if ending == "SIGKILL":
                wait_for(lambda: self.levels_written > unsaved_since, "a copy of the unsaved work")
        if ending == "close":
            game.xdotool("key", "alt+F4")
            return unsaved_since
        if "saving" in ending:  # a pause saves the game, and Ctrl+S the levels
            game.xdotool("key", "--delay", 2, *["p", "ctrl+d", "ctrl+s"] * self.chance.randint(1, 8))
        game.process.send_signal(getattr(signal, ending.split()[0]))
        return unsaved_since

    def settle(self, game):
        """Wait for frames, which a game that has hung does not show."""
        wanted = len(game.frames) + 8

        def shown():
            game.xdotool("windowactivate", self.window(game))
            return len(game.frames) >= wanted or game.process.poll() is not None

        wait_for(shown, "frames")

    def window(self, game):
        """Any number will do for a window that has just gone."""
        return [1, *game.xdotool("search", "--name", "^Hourbreak$").split()][-1]

    def check_files(self, before, save_may_end, unsaved_since, story):
        after, tiny = Store(self.data, read_only=True), load_pack(self.tiny)
        settings = Store(self.home / "arkanoid", read_only=True)
        assert not [*after.notices, *settings.notices, *self.home.rglob("crash-*")], story
        assert after.has_save or save_may_end or not before.has_save, story
        assert after.best_score(tiny) >= before.best_score(tiny), story
        assert not any(reading.errors for _, reading in packs_in(self.data / "levels", loose_files=True)), story
        assert self.levels_written > (unsaved_since or 0), story

    @property
    def levels_written(self):
        return max(file.stat().st_mtime for file in self.data.glob("levels/*/*.toml"))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.abuse", description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--seed", type=int, default=0)
    options, started = parser.parse_args(), time.monotonic()
    with xvfb() as display, tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "rc.xml").write_text(OPENBOX_CONFIG)
        quiet = {"env": environment(display, home), "stderr": subprocess.DEVNULL}
        with running(["openbox", "--config-file", home / "rc.xml", "--startup", f"touch {home}/ready"], **quiet):
            wait_for((home / "ready").exists, "the window manager")
            abuse = Abuse(display, home, options.seed)
            with running(["xmessage", "-buttons", "", "Something else to look at"], **quiet):
                try:
                    while time.monotonic() - started < 60 * options.minutes:
                        abuse.play_once()
                finally:
                    print(f"{(time.monotonic() - started) / 60:.1f} minutes, {abuse.actions.total():,} actions")
                    for title in ("actions", "endings", "screens"):
                        counts = getattr(abuse, title).most_common()
                        print(f"{title}: {', '.join(f'{name} {count}' for name, count in counts)}")


if __name__ == "__main__":
    main()
