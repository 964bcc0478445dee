"""The command line. Each command imports what it needs, so that those without a window start at once."""

import argparse
import json
import math
import os
import re
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from arkanoid import TITLE, __version__

if TYPE_CHECKING:
    from arkanoid.game.state.level import Pack
    from arkanoid.loop import Policy

Number = TypeVar("Number", int, float)
SMALLEST_WINDOW, LARGEST_WINDOW = 160, 8192  # pixels along a side


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _complain(f"{message.rstrip('.')}. See '{self.prog} --help'.", self.prog, in_window=self.prog == "arkanoid")
        self.exit(2)


class CommandError(Exception):
    """A sentence for the user, and the status to exit with."""

    def __init__(self, message: object, status: int = 1) -> None:
        super().__init__(str(message))
        self.status = status


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")  # a level's name may be in a script that the terminal lacks
    options = _parser().parse_args(arguments)
    in_window = options.command in (_play, _edit)
    try:
        status: int = options.command(options) or 0
        print(end="", flush=True)
    except CommandError as error:
        _complain(str(error), in_window=in_window)
        return error.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python complains as it flushes on the way out
        return 1
    except OSError as error:
        _complain(f"{f'{error.filename}: ' if error.filename else ''}{error.strerror or error}.", in_window=in_window)
        return 1
    return status


def _complain(text: str, command: str = "arkanoid", *, in_window: bool) -> None:
    print(f"{command}: {text}", file=sys.stderr, flush=True)
    if in_window:
        from arkanoid.desktop.alert import alert_unless_seen

        alert_unless_seen(TITLE, text)


def _parser() -> Parser:
    parser = Parser(prog="arkanoid", description="A brick-breaker with its own replaceable main loop.")
    parser.set_defaults(command=_play, path=None)
    parser.add_argument("--version", action="version", version=f"arkanoid {__version__}")
    _add_game_flags(parser.add_argument)
    _add_window_flags(parser.add_argument)
    parser.add_argument("--autopilot", action="store_true", help="let the computer play; nothing is stored")
    commands = parser.add_subparsers(title="commands (with none, it plays)", metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int | None], summary: str) -> Callable[..., object]:
        # A flag given before the command's name must not be reset by the command's own default.
        sub = commands.add_parser(name, help=summary, description=summary, argument_default=argparse.SUPPRESS)
        sub.set_defaults(command=run)
        return sub.add_argument

    command("loops", _loops, "say what each loop policy does and costs")
    add = command("lab", _lab, "compare the loop policies on simulated displays")
    add("--out", type=_path, metavar="DIR", default=None, help="also write an HTML report and a CSV file there")
    add("--loop", metavar="FILE.py:CLASS", help="add a policy of your own")
    add = command("simulate", _simulate, "let the autopilot play each round, with no window")
    _add_game_flags(add)
    add("--pilot", choices=("perfect", "human", "aimless"), default="perfect", help="who plays (default perfect)")
    add("--dt", type=_number(float, 0.0001, 0.25), metavar="SECONDS", default=1 / 60, help="the step (default 1/60)")
    add("--json", action="store_true", default=False, help="print JSON")
    add = command("check", _check, "find errors and sealed-in bricks in levels")
    add("paths", type=_path, nargs="+", metavar="PATH", help="a pack's folder or zip, a level file or an LBreakout set")
    add("--json", action="store_true", default=False, help="print JSON")
    add = command("edit", _edit, "open the level editor")
    add("path", type=_path, nargs="?", metavar="PATH", default=None, help="a folder or .toml file, new or existing")
    _add_window_flags(add)
    return parser


def _add_game_flags(add: Callable[..., object]) -> None:
    add("--levels", type=_path, metavar="PATH", help="a pack's folder or zip, a level file or an LBreakout set")
    add("--round", type=_number(int, 1), metavar="N", help="go straight to this round")
    add("--seed", type=int, metavar="N", help="make chance repeatable")


def _add_window_flags(add: Callable[..., object]) -> None:
    add("--loop", metavar="NAME", help="the timing policy (see 'arkanoid loops'), or FILE.py:CLASS for your own")
    add("--size", type=_size, metavar="WxH", help="the window's size (default 1280x720)")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--no-vsync", action="store_true", help="do not wait for the display")
    add("--mute", action="store_true", help="make no sound")
    add("--min-fps", type=_number(float, 0), metavar="N", help="what the loading screen asks for (default 55)")
    add("--slow", type=_number(float, 1, 1000), metavar="N", help="emulate a computer N times slower")
    add("--quit-after", type=_number(float, 0), metavar="SECONDS", help="close by itself")
    add("--screenshot", type=_new_file, metavar="FILE", help="save the last frame on exit")
    add("--frame-log", type=_new_file, metavar="FILE", help="write CSV with a row for each presented frame")


def _number(kind: Callable[[str], Number], least: float, most: float = math.inf) -> Callable[[str], Number]:
    def parse(text: str) -> Number:
        try:
            top, _, bottom = text.partition("/")
            value = kind(text) if kind is int or not bottom else kind(str(float(top) / float(bottom)))
            if least <= value <= most and value < math.inf:
                return value
        except (ValueError, ZeroDivisionError):
            pass
        span = f"from {least:g} to {most:g}" if most < math.inf else f"of {least:g} or more"
        raise argparse.ArgumentTypeError(f"{text!r} is not a {'whole ' * (kind is int)}number {span}")

    return parse


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,5})", text.strip())
    if not found or not all(SMALLEST_WINDOW <= int(side) <= LARGEST_WINDOW for side in found.groups()):
        limits = f"each side from {SMALLEST_WINDOW} to {LARGEST_WINDOW}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720, with {limits}")
    return int(found[1]), int(found[2])


def _path(text: str) -> Path:
    """No shell expands the ~ in --out=~/x, and none at all does on Windows."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (this never raises)


def _new_file(text: str) -> Path:
    path = _path(text)
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (this never raises)
        raise argparse.ArgumentTypeError(f"{text!r} is not a file in a folder that exists")
    return path


def _pack(options: argparse.Namespace) -> "Pack":
    from arkanoid.packs.load import PackError, builtin_pack, load_pack

    try:
        pack = load_pack(options.levels) if options.levels else builtin_pack()
    except PackError as error:
        raise CommandError(error) from error
    if options.round and options.round > len(pack.levels):
        raise CommandError(f"There is no round {options.round}: the last of this pack is {len(pack.levels)}.", 2)
    return pack


def _policy(spec: str) -> "tuple[str, type[Policy]]":
    """Its name for display, and the policy."""
    from arkanoid.loop import POLICIES, PolicyError, load_policy

    try:
        policy = load_policy(spec)
    except PolicyError as error:
        raise CommandError(error, 2) from error
    own_name = policy.__name__ + " (yours)" * (policy.__name__ in POLICIES)
    return next((name for name, known in POLICIES.items() if known is policy), own_name), policy


def _loops(options: argparse.Namespace) -> None:
    from arkanoid.loop import describe

    print(describe())


def _lab(options: argparse.Namespace) -> None:
    from arkanoid.lab.compare import compare
    from arkanoid.lab.report import table, write_report
    from arkanoid.loop import POLICIES, PolicyError

    policies = POLICIES | dict([_policy(options.loop)] if options.loop else [])
    try:
        results = compare(policies)
    except PolicyError as error:
        raise CommandError(error) from error
    print(table(results))
    if options.out:
        write_report(results, options.out)
        print(f"\nThe report is in {options.out}.")


def _simulate(options: argparse.Namespace) -> None:
    from dataclasses import asdict

    from arkanoid.game.pilots.simulate import simulate
    from arkanoid.game.pilots.skills import SKILLS
    from arkanoid.packs.text import printable

    pack, started = _pack(options), time.perf_counter()
    rounds = simulate(pack, only_round=options.round, seed=options.seed or 0, dt=options.dt, skill=SKILLS[options.pilot])
    wall_seconds = time.perf_counter() - started
    if options.json:
        print(json.dumps({"rounds": list(map(asdict, rounds)), "wall_seconds": wall_seconds}))
        return
    print("round  cleared  seconds  lives lost    score  name")
    for number, result in enumerate(rounds, options.round or 1):
        cleared, name = "yes" if result.cleared else "no", printable(result.name)
        print(f"{number:5}  {cleared:>7}  {result.game_seconds:7.1f}  {result.lives_lost:10}  {result.score:7}  {name}")
    game_seconds = sum(result.game_seconds for result in rounds)
    cleared_count = sum(result.cleared for result in rounds)
    print(f"{cleared_count} of {len(rounds)} cleared: {game_seconds:,.0f} s of play in {wall_seconds:.2f} s")


def _check(options: argparse.Namespace) -> int:
    from dataclasses import asdict

    from arkanoid.packs.check import check_paths, format_reports

    reports = check_paths(options.paths)
    print(json.dumps(list(map(asdict, reports))) if options.json else format_reports(reports))
    return int(any(report.errors for report in reports))


def _edit(options: argparse.Namespace) -> None:
    _play(options, editing=True)


def _play(options: argparse.Namespace, editing: bool = False) -> None:
    overrides: dict[str, Any] = {"fullscreen": options.fullscreen} if options.fullscreen or options.size else {}
    if options.no_vsync:
        overrides["vsync"] = False
    policy = None
    if options.loop is not None:
        overrides["loop"], policy = _policy(options.loop)
    from arkanoid.packs.draft import Draft
    from arkanoid.packs.load import PackError
    from arkanoid.store.store import Store
    from arkanoid.ui.launch import LaunchError, play
    from arkanoid.ui.plan import Launch

    pack, store = _pack(options), Store(read_only=options.autopilot)
    flags = ("seed", "size", "mute", "min_fps", "slow", "autopilot", "quit_after", "screenshot", "frame_log")
    given = {flag: getattr(options, flag) for flag in flags if getattr(options, flag) is not None}
    try:
        draft = Draft.open(options.path, store.levels_folder) if editing else None
        play(Launch(pack, overrides, policy, draft, options.round, **given), store)
    except (PackError, LaunchError) as error:
        raise CommandError(error) from error
