"""Drive the real window at random, end it in every way, and check that nothing crashes, hangs or is lost.

It needs Linux with Xvfb, openbox, xdotool and xmessage. A seed repeats the choices, but not their timing. It uses no
gamepad, but tests/ui/test_monkey.py does.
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
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from arkanoid.desktop.start import import_arcade
from arkanoid.game.modes import Run
from arkanoid.game.state.levels.level import Level
from arkanoid.language import ENGLISH, codes
from arkanoid.loop import POLICIES
from arkanoid.packs.load import load_pack
from arkanoid.store.store import Store
from tests import brinks
from tests.benchmarks.abuse_losses import REMARK, StoredState
from tests.driving import WINE, Game, environment, running, session, wait_for, xvfb
from tests.packs.pack_files import save_pack

# With no other binding, a stray click or key cannot open the window manager's menus.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard><mouse/></openbox_config>"""
# A key that is listed more often is pressed more often.
KEYS = [
    *["Return"] * 10,
    *["Down", "Up", "space", "Escape"] * 4,
    *"Left Right Tab BackSpace Delete Prior Next p f t r b e l m w a o 2 3 4 7 bracketright F3 F4 shift+F4 F5".split(),  # noqa: SIM905
    *(f"ctrl+{letter}" for letter in "zysndacv"),
]
SIZES = [(1, 1), (481, 271), (333, 777), (1280, 720), (1280, 720), (799, 451), (500, 2000), (3000, 300), (3840, 2160)]
ENDINGS = ["SIGTERM", "SIGINT", "close", "SIGKILL", "SIGKILL while saving"]
# The game, and the shell that starts Wine, may print lines that begin with these patterns. Any other line is a fault.
GAME_MESSAGES = "Saved the levels", "You need", "Your display shows", "No font for", r".*exports.*\.zip", ".*lbreakout"
SHELL_MESSAGES = r".*wine\.sh: line .* (Killed|Terminated) ", r" *\d+ Done ", "Terminated$"
HARMLESS_OUTPUT = re.compile("|".join((*GAME_MESSAGES, *SHELL_MESSAGES)))
SECONDS_PER_START = 10, 28
LAUNCH_SECONDS = 120  # On a busy machine, Wine takes this long over the imports.
SAVES_KEPT = 3
# These are xdotool's commands to serve several times with the fast-forward key held.
HURRY = "keydown", "f", *("key", "space", "sleep", 0.4) * 6, "keyup", "f"
# A route is xdotool's commands to get from the title to a screen. Screens that lie beyond the menus need further keys.
ROUTES = {name: ("key", "--delay", 40, *brinks.keys_for(route)) for name, route in brinks.ROUTES.items()}
ROUTES |= {
    "TestPlay": (*ROUTES["Editor"], "space", "t"),
    "Overview": (*ROUTES["Editor"], "o"),
    "PracticeOver": (*ROUTES["Practice"], "Return", *HURRY * 2),
    "TowerMap": ROUTES["Practice"],
}
RESUME = "key", *brinks.keys_for([brinks.CONTINUE])


class Action(NamedTuple):
    """An action is some commands for xdotool, with a weight that says how often it is chosen."""

    weight: float
    commands: tuple


class Abuse:
    """An abuse starts the game again and again in one home folder, and counts what it has done to it."""

    def __init__(self, display, home, seed, game):
        self.display = display
        self.home = home
        self.chance = random.Random(seed)
        self.game = game
        self.data = home / "arkanoid"
        self.tiny = self.data / "levels/tiny"
        save_pack((Level("One", ("R" * 12,)),), self.tiny)
        self.packs = load_pack(self.tiny), brinks.tower()
        self.actions = Counter()
        self.screens = Counter()
        self.endings = Counter()
        self.faults = 0
        self.latest_actions = deque(maxlen=12)
        self.will_resume = False  # It will choose Continue when it next sees the title.

    def play_once(self):
        """Start the game, act at random for a while, end it somehow, and assert that all went well."""
        flags = self.prepare_start()
        ending = self.chance.choice(ENDINGS)
        before = StoredState(self.data, self.packs)
        with session(self.display, self.home, *flags, command=self.game.command) as game:
            wait_for(lambda: game.frames or game.process.poll() is not None, "the first frame", LAUNCH_SECONDS)
            assert game.frames, game.finish()
            self.pid = self.find_process(game)
            until = time.monotonic() + self.chance.uniform(*SECONDS_PER_START)
            while time.monotonic() < until and game.process.poll() is None:
                self.act(game)
            if game.process.poll() is not None:
                ending = "Quit"
            unsaved_since = self.end(game, ending)
            status, output = game.finish()
        screens = [frame["screen"] for frame in game.frames]
        self.screens.update(set(screens))
        self.endings[ending] += 1

        story = f"{flags}, ended by {ending} at {screens[-1:]}: {output}"
        was_killed = self.is_sudden(ending) and status % 128 in self.exit_statuses(ending)
        assert status == 0 or was_killed, f"{status}, {story}"
        after = StoredState(self.data, self.packs)
        losses = [*after.lost_since(before, set(screens)), *self.home.rglob("crash-*")]
        assert not losses, f"{losses}, {story}"
        assert self.levels_written_at > (unsaved_since or 0), story
        if screens[-1] in ("Pick", "RoadChoice") and "Dialog" not in screens and not self.is_sudden(ending):
            assert any(saved.load().is_choosing for saved in after.saves.values() if issubclass(saved.mode, Run)), story
        assert all(map(HARMLESS_OUTPUT.match, output.splitlines())), story

    def is_sudden(self, ending):
        """Return whether an ending gives the game no chance to save. Under Wine, even SIGTERM gives none."""
        return "KILL" in ending or (ending == "SIGTERM" and self.game.system == "wine")

    def exit_statuses(self, ending):
        """Return the statuses, modulo 128, by which Python and a shell report a death by this ending's signal."""
        number = getattr(signal, ending.split()[0])
        return -number % 128, number

    def find_process(self, game):
        """Return the id of the process that has the window.

        Under Wine or in a frozen build, that is not the process that was started.
        """
        pid = game.process.pid
        if self.game.system == "wine":
            return int(game.xdotool("getwindowpid", game.window))
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return int(children[-1]) if children else pid

    def signal(self, game, number):
        """Send a signal to the game's own process, if that is still running."""
        if game.process.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def prepare_start(self):
        """Tidy the stored files, save a new game that is on the brink of some event, and return flags to start with."""
        settings = self.data / "settings.toml"
        # The settings are reset now and then, or random rebinding would leave ever fewer keys with their usual use.
        if self.chance.random() < 0.3 or not settings.exists():
            settings.write_text(f"{REMARK}\n")
        store = Store(self.data)
        for _, slot in store.saved_games()[SAVES_KEPT:]:
            store.delete_game(slot)
        match = brinks.brink(self.chance, self.packs[0])
        store.save_game(match)
        store.flush()
        self.will_resume = self.chance.random() < 0.6
        return *self.choose_start_flags(match), *self.choose_other_flags()

    def choose_start_flags(self, saved_match):
        """Return the flags that say what to open. To resume the saved game, they must name its pack."""
        tiny = "--levels", self.tiny
        run = "--mode", "run"
        if saved_match.pack is brinks.tower():
            resuming = ()
        elif isinstance(saved_match, Run):
            resuming = self.chance.choice(((), tiny))
        else:
            resuming = tiny
        if self.will_resume:
            return resuming
        at_title = [(), (), tiny, tiny, tiny, tiny]
        straight_in = [(*tiny, "--round", 1), ("--round", 36), ("--coop",), run, ("edit", self.data / "levels/a")]
        on_autopilot = [("--autopilot",), ("--autopilot", "--coop", *run, "--round", 3)]
        return self.chance.choice(at_title + straight_in + on_autopilot)

    def choose_other_flags(self):
        """Return the flags for a random language and loop policy."""
        if self.chance.random() < 0.1:
            # Without --min-fps 0 the game may complain of its speed, and GAME_MESSAGES knows only the English for that.
            return "--language", ENGLISH
        language = self.chance.choice(((), ("--language", self.chance.choice(codes()))))
        return *language, "--loop", self.chance.choice(list(POLICIES)), "--min-fps", 0

    def act(self, game):
        """Do one random thing to the game."""
        window = self.window(game)
        screen = game.frames[-1]["screen"]
        actions = self.usual_actions(window) | self.actions_for(screen)
        [name] = self.chance.choices(list(actions), [action.weight for action in actions.values()])
        commands = actions[name].commands
        self.actions[name] += 1
        self.latest_actions.append(f"{time.time():.1f} {screen}: {' '.join(map(str, commands)) or name}")
        if name == "stop":
            self.signal(game, signal.SIGSTOP)
            time.sleep(self.chance.uniform(0.05, 0.8))
            self.signal(game, signal.SIGCONT)
        else:
            game.xdotool("windowactivate", window, *commands)

    def usual_actions(self, window):
        """Return, by name, the actions that suit any screen, each with fresh random keys and places."""
        chance = self.chance

        def point():
            return "mousemove", "--window", window, chance.randrange(1280), chance.randrange(720)

        button = chance.choice((1, 1, 1, 2, 3))
        key = chance.choice(("Left", "Right", "Down", "space", "f", "a"))
        back = "sleep", 0.2, "windowactivate", window
        return {
            "key": Action(50, ("key", chance.choice(KEYS))),
            "menu row": Action(10, ("key", *[chance.choice(("Up", "Down"))] * chance.randint(1, 3), "Return")),
            "burst of keys": Action(4, ("key", "--delay", 0, *chance.choices(KEYS, k=6))),
            "held key": Action(4, ("keydown", key, "sleep", 0.5, "keyup", key)),
            "click": Action(12, (*point(), "click", button)),
            "drag": Action(5, (*point(), "mousedown", button, *point(), "sleep", 0.03, *point(), "mouseup", button)),
            "wheel": Action(4, ("click", "--repeat", 3, "--delay", 5, chance.choice((4, 5)))),
            "resize": Action(2, ("windowsize", window, *chance.choice(SIZES), "windowmove", window, 0, 0)),
            "fullscreen": Action(1, ("key", chance.choice(("F11", "alt+Return")), "sleep", 0.2)),
            "minimise": Action(1, ("windowminimize", window, *back)),
            "focus": Action(1, ("search", "--name", "^xmessage$", "windowactivate", *back)),
            "stop": Action(1, ()),
        }

    def actions_for(self, screen):
        """Return further actions for this screen, if it is one that chance alone would seldom get past."""
        match screen:
            case "Loading" if self.will_resume:
                return {"wait": Action(1000, ("sleep", 0.2))}
            case "Title" if self.will_resume:
                self.will_resume = False
                return {"route": Action(1000, (*RESUME, "sleep", 0.3))}
            case "Title":  # Random keys would soon choose Quit here. So it heads for a screen that it has seldom seen.
                [name] = self.chance.choices(list(ROUTES), [(1 + self.screens[name]) ** -2 for name in ROUTES])
                return {"route": Action(400, (*ROUTES[name], "sleep", 0.3))}
            case "Join":
                return {"join": Action(25, ("key", "w", "w", "Up", "Up", "sleep", 0.9))}
            case "Play":
                return {"hurry": Action(10, HURRY)}
            case "CodeEntry":
                return {"code": Action(10, ("key", *["BackSpace"] * 12, *"0005za", "Return"))}
            case "GameOver" | "RunWon":
                return {"give up": Action(40, ("sleep", 0.7, "key", "Escape", "Return"))}
        return {}

    def end(self, game, ending):
        """End the game in this way.

        If the editor is open, it is first given new work, which must then be saved. Return the time of that, or else
        None.
        """
        if ending == "Quit":
            return None
        self.wait_for_frames(game)
        unsaved_since = time.time() if "saving" not in ending and game.frames[-1]["screen"] == "Editor" else None
        if unsaved_since:
            game.xdotool("key", "ctrl+n")
            self.wait_for_frames(game)
            if self.is_sudden(ending):
                wait_for(lambda: self.levels_written_at > unsaved_since, "a copy of the unsaved work")
        if ending == "close":
            game.xdotool("key", "alt+F4")
            return unsaved_since
        if "saving" in ending:  # A pause saves the game, and Ctrl+S saves the levels.
            game.xdotool("key", "--delay", 2, *["p", "ctrl+d", "ctrl+s"] * self.chance.randint(1, 8))
        self.signal(game, getattr(signal, ending.split()[0]))
        return unsaved_since

    def wait_for_frames(self, game):
        """Wait until the game shows a few more frames or ends. This fails if the game has hung."""
        wanted = len(game.frames) + 8

        def shown():
            game.xdotool("windowactivate", self.window(game))
            return len(game.frames) >= wanted or game.process.poll() is not None

        wait_for(shown, "frames")

    def window(self, game):
        """Return the id of the game's window. If that has just closed, any number will do."""
        windows = game.xdotool("search", "--name", "^Hourbreak$").split()
        return windows[-1] if windows else 1

    @property
    def levels_written_at(self):
        """Return the time at which any of the player's levels was last written."""
        return max(file.stat().st_mtime for file in self.data.glob("levels/*/*.toml"))


def print_report(abuse, minutes, clean_minutes):
    """Print what was done, how many faults were found, and which screens were never reached."""
    print(f"{minutes:.1f} minutes, {abuse.actions.total():,} actions, {abuse.endings.total()} endings")
    print(f"{abuse.faults} faults, and none in the last {clean_minutes:.1f} minutes")
    for title in ("actions", "endings", "screens"):
        print(f"{title}: {', '.join(f'{name} {count}' for name, count in getattr(abuse, title).most_common())}")
    logged = {getattr(screen, "logged_as", name) for name, screen in brinks.every_screen().items()}
    missed = sorted(logged - set(abuse.screens))
    print(f"{len(logged) - len(missed)} of {len(logged)} screens; not reached: {', '.join(missed) or 'none'}")


def stop_wine(display, home):
    subprocess.run([WINE, "stop"], env=environment(display, home), check=False)


@contextmanager
def private_desktop(display, home):
    """Run a window manager on the display, and another window that can take the focus from the game."""
    (home / "rc.xml").write_text(OPENBOX_CONFIG)
    quiet = {"env": environment(display, home), "stderr": subprocess.DEVNULL}
    with running(("openbox", "--config-file", home / "rc.xml", "--startup", f"touch {home}/ready"), **quiet):
        wait_for((home / "ready").exists, "the window manager")
        with running(["xmessage", "-buttons", "", "Something else to look at"], **quiet):
            yield


def record_fault(abuse):
    """Count and print the fault that is being handled, keep a copy of the files, and clear up for the next start."""
    abuse.faults += 1
    traceback.print_exc()
    kept = shutil.copytree(abuse.home, tempfile.mkdtemp(prefix="abuse-"), symlinks=True, dirs_exist_ok=True)
    print(*abuse.latest_actions, f"The files are kept in {kept}", sep="\n", file=sys.stderr)
    for log in abuse.home.rglob("crash-*"):
        log.unlink()
    if abuse.game.system == "wine":
        stop_wine(abuse.display, abuse.home)


def keep_playing(abuse, minutes):
    """Start and end the game for so many minutes. The report is printed even if that is interrupted."""
    started = time.monotonic()
    clean_since = started
    try:
        while time.monotonic() - started < 60 * minutes:
            try:
                abuse.play_once()
            except (AssertionError, subprocess.TimeoutExpired):
                clean_since = time.monotonic()
                record_fault(abuse)
    finally:
        now = time.monotonic()
        print_report(abuse, (now - started) / 60, (now - clean_since) / 60)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.abuse", description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", metavar="COMMAND", help="abuse this, such as a frozen build or the game under Wine")
    options = parser.parse_args()
    game = Game(options.game)
    with xvfb() as display, tempfile.TemporaryDirectory() as folder, private_desktop(display, Path(folder)):
        abuse = Abuse(display, Path(folder), options.seed, game)
        os.environ["DISPLAY"] = display
        import_arcade(mute=True)  # The report needs this to list the screens.
        try:
            keep_playing(abuse, options.minutes)
        finally:
            if game.system == "wine":
                stop_wine(display, abuse.home)
    sys.exit(1 if abuse.faults else 0)


if __name__ == "__main__":
    main()
