"""Drive the real window at random, end it in every way, and check that nothing crashes, hangs or is lost.

Needs Linux with Xvfb, openbox, xdotool and xmessage. A seed repeats the choices, but not their timing.
It has no gamepad: tests/ui/test_monkey.py has.
"""

import argparse
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter, deque
from contextlib import ExitStack, suppress
from pathlib import Path

from arkanoid.desktop.start import import_arcade
from arkanoid.game.modes import Run
from arkanoid.game.state.levels.level import Level
from arkanoid.language import ENGLISH, codes
from arkanoid.loop import POLICIES
from arkanoid.packs.load import load_pack
from arkanoid.store.store import Store
from tests import brinks
from tests.benchmarks.abuse_losses import REMARK, Holdings
from tests.driving import WINE, Game, environment, running, session, wait_for, xvfb
from tests.packs.pack_files import save_pack

# With no other binding, a stray click or key cannot open the window manager's menus.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard><mouse/></openbox_config>"""
KEYS = [
    *["Return"] * 10,
    *["Down", "Up", "space", "Escape"] * 4,
    *"Left Right Tab BackSpace Delete Prior Next p f t r b e l m w a o 2 3 4 7 bracketright F3 F4 shift+F4 F5".split(),  # noqa: SIM905
    *(f"ctrl+{letter}" for letter in "zysndacv"),
]
SIZES = [(1, 1), (481, 271), (333, 777), (1280, 720), (1280, 720), (799, 451), (500, 2000), (3000, 300), (3840, 2160)]
ENDINGS = ["SIGTERM", "SIGINT", "close", "SIGKILL", "SIGKILL while saving"]
GAME_NEWS = "Saved the levels", "You need", "Your display shows", "No font for", r".*exports.*\.zip", ".*lbreakout"
SHELL_NEWS = r".*wine\.sh: line .* (Killed|Terminated) ", r" *\d+ Done ", "Terminated$"
HARMLESS = re.compile("|".join((*GAME_NEWS, *SHELL_NEWS)))
SECONDS_PER_START = 10, 28
LAUNCH_SECONDS = 120  # on a busy machine, Wine takes long over the imports
SAVES_KEPT = 3
HURRY = "keydown", "f", *("key", "space", "sleep", 0.4) * 6, "keyup", "f"
# Those beyond the menus have further keys.
ROUTES = {name: ("key", "--delay", 40, *brinks.keys_for(route)) for name, route in brinks.ROUTES.items()}
ROUTES |= {
    "TestPlay": (*ROUTES["Editor"], "space", "t"),
    "Overview": (*ROUTES["Editor"], "o"),
    "PracticeOver": (*ROUTES["Practice"], "Return", *HURRY * 2),
    "TowerMap": ROUTES["Practice"],
}
RESUME = "key", *brinks.keys_for([brinks.CONTINUE])


class Abuse:
    def __init__(self, display, home, seed, game):
        self.display, self.home, self.chance, self.game = display, home, random.Random(seed), game
        self.data = home / "arkanoid"
        self.tiny = self.data / "levels/tiny"
        save_pack((Level("One", ("R" * 12,)),), self.tiny)
        self.packs = load_pack(self.tiny), brinks.tower()
        self.actions, self.screens, self.endings, self.faults = Counter(), Counter(), Counter(), 0
        self.latest = deque(maxlen=12)  # actions
        self.resumes = False  # at the next sight of the title

    def play_once(self):
        flags, ending = self.prepare(), self.chance.choice(ENDINGS)
        before = Holdings(self.data, self.packs)
        with session(self.display, self.home, *flags, command=self.game.command) as game:
            wait_for(lambda: game.frames or game.process.poll() is not None, "the first frame", LAUNCH_SECONDS)
            assert game.frames, game.finish()
            self.pid = self.find_process(game)
            until = time.monotonic() + self.chance.uniform(*SECONDS_PER_START)
            while time.monotonic() < until and game.process.poll() is None:
                self.act(game)
            ending = ending if game.process.poll() is None else "Quit"
            unsaved_since = self.end(game, ending)
            status, output = game.finish()
        screens = [frame["screen"] for frame in game.frames]
        self.screens.update(set(screens))
        self.endings[ending] += 1
        after, story = Holdings(self.data, self.packs), f"{flags}, ended by {ending} at {screens[-1:]}: {output}"
        assert status == 0 or (self.kills(ending) and status % 128 in self.deaths(ending)), f"{status}, {story}"
        assert not (lost := [*after.lost_since(before, set(screens)), *self.home.rglob("crash-*")]), f"{lost}, {story}"
        assert self.levels_written > (unsaved_since or 0), story
        if screens[-1] == "Pick" and "Dialog" not in screens and not self.kills(ending):
            assert any(saved.load().offer for saved in after.saves.values() if issubclass(saved.mode, Run)), story
        assert all(map(HARMLESS.match, output.splitlines())), story

    def kills(self, ending):
        """Windows has no SIGTERM, and so Wine ends a program at once."""
        return "KILL" in ending or (ending == "SIGTERM" and self.game.system == "wine")

    def deaths(self, ending):
        """As Python and as a shell report them."""
        number = getattr(signal, ending.split()[0])
        return -number % 128, number

    def find_process(self, game):
        """The one with the window, which under Wine or in a frozen build is not the one that was started."""
        pid = game.process.pid
        if self.game.system == "wine":
            return int(game.xdotool("getwindowpid", game.window))
        return int([pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()][-1])

    def signal(self, game, number):
        if game.process.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def prepare(self):
        """The flags of one start, and the newest saved game."""
        chance, settings = self.chance, self.data / "settings.toml"
        if chance.random() < 0.3 or not settings.exists():  # or ever fewer keys would have their usual use
            settings.write_text(f"{REMARK}\n")
        store = Store(self.data)
        for _, slot in store.saved_games()[SAVES_KEPT:]:
            store.delete_game(slot)
        store.save_game(match := brinks.brink(chance, self.packs[0]))
        store.flush()
        tiny, run = ("--levels", self.tiny), ("--mode", "run")
        straight_in = [(*tiny, "--round", 1), ("--round", 36), ("--coop",), run, ("edit", self.data / "levels/a")]
        shows = [("--autopilot",), ("--autopilot", "--coop", *run, "--round", 3)]
        self.resumes = chance.random() < 0.6
        its_pack = () if match.pack is brinks.tower() else chance.choice(((), tiny)) if isinstance(match, Run) else tiny
        start = its_pack if self.resumes else chance.choice([(), (), *[tiny] * 4, *straight_in, *shows])
        if chance.random() < 0.1:  # it may complain, and GAME_NEWS is in English
            return *start, "--language", ENGLISH
        language = chance.choice(((), ("--language", chance.choice(codes()))))
        return *start, *language, "--loop", chance.choice(list(POLICIES)), "--min-fps", 0

    def act(self, game):
        chance, window, screen = self.chance, self.window(game), game.frames[-1]["screen"]

        def point():
            return "mousemove", "--window", window, chance.randrange(1280), chance.randrange(720)

        button, key = chance.choice((1, 1, 1, 2, 3)), chance.choice(("Left", "Right", "Down", "space", "f", "a"))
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
            **self.aimed_at(screen),
        }
        [name] = chance.choices(list(actions), [weight for weight, _ in actions.values()])
        self.actions[name] += 1
        self.latest.append(f"{time.time():.1f} {screen}: {' '.join(map(str, actions[name][1])) or name}")
        if name == "stop":
            self.signal(game, signal.SIGSTOP)
            time.sleep(chance.uniform(0.05, 0.8))
            self.signal(game, signal.SIGCONT)
        else:
            game.xdotool("windowactivate", window, *actions[name][1])

    def aimed_at(self, screen):
        """Further actions, for the screens that chance alone would seldom get past."""
        match screen:
            case "Loading" if self.resumes:
                return {"wait": (1000, ("sleep", 0.2))}
            case "Title" if self.resumes:
                self.resumes = False
                return {"route": (1000, (*RESUME, "sleep", 0.3))}
            case "Title":  # Esc goes to Quit, where random keys would end most starts early
                [name] = self.chance.choices(list(ROUTES), [(1 + self.screens[name]) ** -2 for name in ROUTES])
                return {"route": (400, (*ROUTES[name], "sleep", 0.3))}
            case "Join":
                return {"join": (25, ("key", "w", "w", "Up", "Up", "sleep", 0.9))}
            case "Play":
                return {"hurry": (10, HURRY)}
            case "CodeEntry":
                return {"code": (10, ("key", *["BackSpace"] * 12, *"0005za", "Return"))}
            case "GameOver" | "RunWon":
                return {"give up": (40, ("sleep", 0.7, "key", "Escape", "Return"))}
        return {}

    def end(self, game, ending):
        """Answers when the editor was given new work, which must then be saved."""
        if ending == "Quit":
            return None
        self.settle(game)
        unsaved_since = time.time() if "saving" not in ending and game.frames[-1]["screen"] == "Editor" else None
        if unsaved_since:
            game.xdotool("key", "ctrl+n")
            self.settle(game)
            if self.kills(ending):
                wait_for(lambda: self.levels_written > unsaved_since, "a copy of the unsaved work")
        if ending == "close":
            game.xdotool("key", "alt+F4")
            return unsaved_since
        if "saving" in ending:  # a pause saves the game, and Ctrl+S the levels
            game.xdotool("key", "--delay", 2, *["p", "ctrl+d", "ctrl+s"] * self.chance.randint(1, 8))
        self.signal(game, getattr(signal, ending.split()[0]))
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

    @property
    def levels_written(self):
        return max(file.stat().st_mtime for file in self.data.glob("levels/*/*.toml"))


def report(abuse, minutes, clean_minutes):
    print(f"{minutes:.1f} minutes, {abuse.actions.total():,} actions, {abuse.endings.total()} endings")
    print(f"{abuse.faults} faults, and none in the last {clean_minutes:.1f} minutes")
    for title in ("actions", "endings", "screens"):
        print(f"{title}: {', '.join(f'{name} {count}' for name, count in getattr(abuse, title).most_common())}")
    logged = {getattr(screen, "logged_as", name) for name, screen in brinks.every_screen().items()}
    missed = sorted(logged - set(abuse.screens))
    print(f"{len(logged) - len(missed)} of {len(logged)} screens; not reached: {', '.join(missed) or 'none'}")


def stop_wine(display, home):
    subprocess.run([WINE, "stop"], env=environment(display, home), check=False)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.abuse", description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", metavar="COMMAND", help="abuse this, such as a frozen build or the game under Wine")
    options = parser.parse_args()
    game = Game(options.game)
    with ExitStack() as closing:
        display, home = closing.enter_context(xvfb()), Path(closing.enter_context(tempfile.TemporaryDirectory()))
        (home / "rc.xml").write_text(OPENBOX_CONFIG)
        quiet = {"env": environment(display, home), "stderr": subprocess.DEVNULL}
        openbox = "openbox", "--config-file", home / "rc.xml", "--startup", f"touch {home}/ready"
        closing.enter_context(running(openbox, **quiet))
        wait_for((home / "ready").exists, "the window manager")
        closing.enter_context(running(["xmessage", "-buttons", "", "Something else to look at"], **quiet))
        if game.system == "wine":
            closing.callback(stop_wine, display, home)
        abuse = Abuse(display, home, options.seed, game)
        started = clean_since = time.monotonic()
        os.environ["DISPLAY"] = display
        import_arcade(mute=True)  # for the report's list of screens
        closing.callback(lambda: report(abuse, *((time.monotonic() - since) / 60 for since in (started, clean_since))))
        while time.monotonic() - started < 60 * options.minutes:
            try:
                abuse.play_once()
            except (AssertionError, subprocess.TimeoutExpired):
                abuse.faults, clean_since = abuse.faults + 1, time.monotonic()
                traceback.print_exc()
                kept = shutil.copytree(home, tempfile.mkdtemp(prefix="abuse-"), symlinks=True, dirs_exist_ok=True)
                print(*abuse.latest, f"The files are kept in {kept}", sep="\n", file=sys.stderr)
                for log in home.rglob("crash-*"):
                    log.unlink()
                if game.system == "wine":
                    stop_wine(display, home)
    sys.exit(abuse.faults > 0)


if __name__ == "__main__":
    main()
