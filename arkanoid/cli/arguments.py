"""Every command and flag, and how the value of each flag is read.

A reader that needs another package imports it only when its flag is given, so that no other command's start is slowed.
"""

import argparse
import math
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TypeVar

from arkanoid import __version__
from arkanoid.cli.errors import UsageError, complain

if TYPE_CHECKING:
    from arkanoid.game.modes.codes import Code
    from arkanoid.game.state.character import Character

Number = TypeVar("Number", int, float)
AddFlag = Callable[..., object]  # This is a parser's `add_argument`.

SMALLEST_SIDE_PIXELS = 160
LARGEST_SIDE_PIXELS = 8192
PACK_HELP = "a pack's folder or zip, a level file, an LBreakout set, or a bundled pack: tower or station"


class Parser(argparse.ArgumentParser):
    """A parser that reports a mistake in one line, without the whole usage."""

    def error(self, message: str) -> NoReturn:
        complain(f"{message.rstrip('.')}. See '{self.prog} --help'.", self.prog, in_window=self.prog == "arkanoid")
        self.exit(UsageError.status)


def parse(words: list[str]) -> argparse.Namespace:
    """Read the command line. For `launch`, all that follows "--" belongs to the script."""
    end = words.index("--") if "--" in words else len(words)
    if "launch" not in words[:end]:
        return _parser().parse_args(words)
    return _parser().parse_args(words[:end], argparse.Namespace(script_arguments=words[end + 1 :]))


def _parser() -> Parser:
    """Return the parser of all commands. It stores the command's name as `command`, which by default is "play"."""
    parser = Parser(prog="arkanoid", description="Hourbreak, a brick-breaker with a replaceable main loop.")
    parser.set_defaults(command="play", path=None, picks=None)
    parser.add_argument("--version", action="version", version=f"arkanoid {__version__}")
    _add_game_flags(parser.add_argument)
    _add_window_flags(parser.add_argument)
    _add_language_flag(parser.add_argument)
    parser.add_argument("--autopilot", action="store_true", help="let the computer play; nothing is stored")
    commands = parser.add_subparsers(title="commands (leave the command out to play)", metavar="COMMAND")

    def add_command(name: str, summary: str) -> AddFlag:
        # A flag given before the command's name must not be reset by the command's own default.
        command = commands.add_parser(name, help=summary, description=summary, argument_default=argparse.SUPPRESS)
        command.set_defaults(command=name)
        return command.add_argument

    add_command("loops", "list the loop policies, with the strength and weakness of each")
    add = add_command("lab", "compare the loop policies on simulated displays, or on a recording of real frames")
    add("--out", type=_path, metavar="DIR", default=None, help="also write an HTML report and a CSV file there")
    _add_lab_flags(add)
    add = add_command("probe", "measure the policies on this computer's display, and recommend one")
    add("--json", action="store_true", default=False, help="print JSON")
    add = add_command("launch", "run any Arcade game on this loop, without changing it")
    add("script", type=_path, metavar="SCRIPT", help="the game's Python file; its own arguments go after --")
    add("--smooth", action="store_true", default=False, help="draw sprites smoothly between the game's updates")
    add("--per-frame", action="store_true", default=False, help="update on every refresh (needs delta_time motion)")
    add("--overlay", action="store_true", default=False, help="show frame times")
    _add_loop_flags(add)
    add = add_command("simulate", "let a computer player play with no window, and print how it did")
    _add_game_flags(add)
    pilots = ("perfect", "expert", "human", "novice", "aimless")
    add("--pilot", choices=pilots, default="perfect", help="the computer player's skill (default perfect)")
    about_picks = "how upgrades and roads are chosen in a run (default planned)"
    add("--picks", choices=("planned", "random"), default=None, help=about_picks)
    add("--limit-lives", action="store_true", default=False, help="end the game when the lives run out")
    about_dt = "the length of one step (default 1/60)"
    add("--dt", type=_number(float, 0.0001, 0.25), metavar="SECONDS", default=1 / 60, help=about_dt)
    add("--json", action="store_true", default=False, help="print JSON")
    add = add_command("check", "find errors in levels, and bricks that no ball can reach")
    add("paths", type=_pack_path, nargs="+", metavar="PATH", help=PACK_HELP)
    add("--play", action="store_true", default=False, help="also let the computer play and time every level")
    add("--json", action="store_true", default=False, help="print JSON")
    _add_language_flag(add)
    add = add_command("edit", "open the level editor")
    about_path = "a folder or .toml file, new or existing"
    add("path", type=_pack_path, nargs="?", metavar="PATH", default=None, help=about_path)
    _add_window_flags(add)
    _add_language_flag(add)
    return parser


def _add_language_flag(add: AddFlag) -> None:
    about = "such as en, de, es, fr, id, pt, ru or zh; all but English are machine translations"
    add("--language", type=_language, metavar="CODE", help=about)


def _add_game_flags(add: AddFlag) -> None:
    add("--levels", type=_pack_path, metavar="PATH", help=PACK_HELP)
    add("--round", type=_number(int, 1), metavar="N", help="start at this round")
    add("--seed", type=int, metavar="N", help="make chance repeat: the same number gives the same game")
    add("--mode", choices=("campaign", "run"), help="play a pack of levels (the default), or start a run")
    add("--code", type=_code, help="start the run that has this code")
    add("--tier", type=_tier, metavar="N", help="a run's difficulty, from 1 to 12")
    add("--character", type=_character, metavar="KEY", help="who plays a run, such as mender")
    add("--coop", action="store_true", help="play with two paddles at once")


def _add_lab_flags(add: AddFlag) -> None:
    loops = "a built-in policy to compare, or FILE.py:CLASS to add your own; may be repeated"
    add("--loop", action="append", dest="loops", metavar="NAME", default=[], help=loops)
    add("--json", action="store_true", default=False, help="print JSON")
    add("--hz", type=_number(float, 20, 1000), metavar="N", help="use one display of this refresh rate (default 60)")
    add("--sync", choices=("vsync", "variable", "compositor", "none"), help="how it shows frames (default vsync)")
    add("--draw-ms", type=_number(float, 0.1, 200), metavar="MS", help="the time to draw one frame (default 2)")
    add("--update-ms", type=_number(float, 0, 50), metavar="MS", help="the time for one update (default 0.05)")
    captures = "measure a PresentMon, CapFrameX or MangoHud capture or a frame log, and replay the policies on it"
    add("--capture", type=_path, metavar="FILE", default=None, help=captures)
    add("--process", metavar="NAME", default="", help="the capture's process, by name or id (default the busiest)")


def _add_loop_flags(add: AddFlag) -> None:
    add("--loop", metavar="NAME", help="the loop policy (see 'arkanoid loops'), or FILE.py:CLASS for your own")
    add("--max-fps", type=_max_fps, metavar="N", help="show at most this many frames a second; 0 for no cap")
    add("--no-vsync", action="store_true", help="do not wait for the display")
    add("--quit-after", type=_number(float, 0), metavar="SECONDS", help="close after this time")
    add("--frame-log", type=_new_file, metavar="FILE", help="write a CSV file with a row for each frame")


def _add_window_flags(add: AddFlag) -> None:
    _add_loop_flags(add)
    add("--size", type=_size, metavar="WxH", help="the window's size (default 1280x720)")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--mute", action="store_true", help="make no sound")
    add("--min-fps", type=_number(float, 0), metavar="N", help="warn at the start below this FPS (default 55)")
    add("--slow", type=_number(float, 1, 1000), metavar="N", help="imitate a computer that is N times slower")
    add("--screenshot", type=_new_file, metavar="FILE", help="save the last frame on exit")


def _number(kind: type[Number], least: float, most: float = math.inf) -> Callable[[str], Number]:
    """Return a reader of finite numbers from `least` to `most`. A float may be written as a fraction, such as 1/60."""

    def read(text: str) -> Number:
        with suppress(ValueError, ZeroDivisionError):
            numerator, _, denominator = text.partition("/")
            is_fraction = kind is float and denominator
            value = kind(float(numerator) / float(denominator)) if is_fraction else kind(text)
            if least <= value <= most and value < math.inf:
                return value
        noun = "whole number" if kind is int else "number"
        span = f"from {least:g} to {most:g}" if most < math.inf else f"of {least:g} or more"
        raise argparse.ArgumentTypeError(f"{text!r} is not a {noun} {span}")

    return read


def _max_fps(text: str) -> float:
    """Read a cap on the frame rate, where 0 stands for no cap."""
    from arkanoid.loop.frame_cap import LEAST_MAX_FPS, MOST_MAX_FPS

    return 0.0 if text.strip() == "0" else _number(float, LEAST_MAX_FPS, MOST_MAX_FPS)(text)


def _size(text: str) -> tuple[int, int]:
    """Read a window's size, such as 1280x720."""
    found = re.fullmatch(r"(\d{1,5})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,5})", text.strip())
    if not found or not all(SMALLEST_SIDE_PIXELS <= int(side) <= LARGEST_SIDE_PIXELS for side in found.groups()):
        limits = f"each side from {SMALLEST_SIDE_PIXELS} to {LARGEST_SIDE_PIXELS}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720, with {limits}")
    return int(found[1]), int(found[2])


def _code(text: str) -> "Code":
    """Read the code of a run."""
    from arkanoid.game.modes.codes import Code, WrongCode

    try:
        return Code.read(text)
    except WrongCode as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _tier(text: str) -> int:
    from arkanoid.game.kinds.tiers import TOP_TIER

    return _number(int, 1, TOP_TIER)(text)


def _character(text: str) -> "Character":
    """Read the key of a character, in any case."""
    from arkanoid.game.kinds.characters import CHARACTERS

    if character := CHARACTERS.get(text.strip().lower()):
        return character
    raise argparse.ArgumentTypeError(f"{text!r} is not one of the characters: {', '.join(CHARACTERS)}")


def _language(text: str) -> str:
    """Return the code of the game's language that is nearest to a tag such as pt-BR."""
    from arkanoid.language import code_for, codes

    if code := code_for(text):
        return code
    raise argparse.ArgumentTypeError(f"{text!r} is not one of the game's languages: {', '.join(codes())}")


def _path(text: str) -> Path:
    """Read a path and expand its ~. No shell does that in --out=~/x, and on Windows none does it at all."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (unlike Path's method, this never raises)


def _pack_path(text: str) -> Path:
    """Read the path of a pack, or the name of a bundled one."""
    from arkanoid.packs.places import path_or_bundled

    return path_or_bundled(os.path.expanduser(text))  # noqa: PTH111 (unlike Path's method, this never raises)


def _new_file(text: str) -> Path:
    """Read the path of a file that is to be written. Its folder must exist."""
    path = _path(text)
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (unlike Path's method, this never raises)
        raise argparse.ArgumentTypeError(f"{text!r} cannot be written: name a file in a folder that exists")
    return path
