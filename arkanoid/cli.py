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
    from arkanoid.game.modes.codes import Code
    from arkanoid.game.state.levels.level import Pack
    from arkanoid.loop import Policy
    from arkanoid.store.store import Store

Number = TypeVar("Number", int, float)
SMALLEST_WINDOW, LARGEST_WINDOW = 160, 8192  # pixels along a side
FURTHEST_RUN_ROUND = 40
PACK_HELP = "a pack's folder or zip, a level file, an LBreakout set, or a bundled pack: tower or station"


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
    options = _parse(sys.argv[1:] if arguments is None else list(arguments))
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


def _parse(words: list[str]) -> argparse.Namespace:
    """Read the command line. For `launch`, all that follows "--" belongs to the script."""
    end = words.index("--") if "--" in words else len(words)
    if "launch" not in words[:end]:
        return _parser().parse_args(words)
    return _parser().parse_args(words[:end], argparse.Namespace(script_arguments=words[end + 1 :]))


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
    _add_language_flag(parser.add_argument)
    parser.add_argument("--autopilot", action="store_true", help="let the computer play; nothing is stored")
    commands = parser.add_subparsers(title="commands (with none, it plays)", metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int | None], summary: str) -> Callable[..., object]:
        # A flag given before the command's name must not be reset by the command's own default.
        sub = commands.add_parser(name, help=summary, description=summary, argument_default=argparse.SUPPRESS)
        sub.set_defaults(command=run)
        return sub.add_argument

    command("loops", _loops, "say what each loop policy does and costs")
    add = command("lab", _lab, "compare the loop policies on simulated displays, or on a capture of real frames")
    add("--out", type=_path, metavar="DIR", default=None, help="also write an HTML report and a CSV file there")
    _add_lab_flags(add)
    add = command("probe", _probe, "measure the policies on this computer's display, and recommend one")
    add("--json", action="store_true", default=False, help="print JSON")
    add = command("launch", _launch, "run any Arcade game on this loop, without changing it")
    add("script", type=_path, metavar="SCRIPT", help="the game's Python file; its own arguments go after --")
    add("--smooth", action="store_true", default=False, help="draw on every refresh, with sprites in between")
    add("--per-frame", action="store_true", default=False, help="update on every refresh, if it moves by delta_time")
    add("--overlay", action="store_true", default=False, help="show frame times")
    _add_loop_flags(add)
    add = command("simulate", _simulate, "let the autopilot play each round, with no window")
    _add_game_flags(add)
    add("--pilot", choices=("perfect", "human", "aimless"), default="perfect", help="who plays (default perfect)")
    add("--dt", type=_number(float, 0.0001, 0.25), metavar="SECONDS", default=1 / 60, help="the step (default 1/60)")
    add("--json", action="store_true", default=False, help="print JSON")
    add = command("check", _check, "find errors and sealed-in bricks in levels")
    add("paths", type=_pack_path, nargs="+", metavar="PATH", help=PACK_HELP)
    add("--json", action="store_true", default=False, help="print JSON")
    _add_language_flag(add)
    add = command("edit", _edit, "open the level editor")
    add(
        "path", type=_pack_path, nargs="?", metavar="PATH", default=None, help="a folder or .toml file, new or existing"
    )
    _add_window_flags(add)
    _add_language_flag(add)
    return parser


def _add_language_flag(add: Callable[..., object]) -> None:
    about = "such as en, de, es, fr, id, pt, ru or zh, for this run; all but English are machine translations"
    add("--language", type=_language, metavar="CODE", help=about)


def _add_game_flags(add: Callable[..., object]) -> None:
    add("--levels", type=_pack_path, metavar="PATH", help=PACK_HELP)
    add("--round", type=_number(int, 1), metavar="N", help="go straight to this round")
    add("--seed", type=int, metavar="N", help="make chance repeatable")
    add("--mode", choices=("campaign", "run"), help="a pack's rounds (the default), or a run")
    add("--code", type=_code, help="the run that has this code")
    add("--coop", action="store_true", help="two menders on one board")


def _add_lab_flags(add: Callable[..., object]) -> None:
    loops = "add FILE.py:CLASS, or name the built-in policies to compare; may be repeated"
    add("--loop", action="append", dest="loops", metavar="NAME", default=[], help=loops)
    add("--json", action="store_true", default=False, help="print JSON")
    add("--hz", type=_number(float, 20, 1000), metavar="N", help="use one display of this refresh rate (default 60)")
    add("--sync", choices=("vsync", "variable", "compositor", "none"), help="what that display does (default vsync)")
    add("--draw-ms", type=_number(float, 0.1, 200), metavar="MS", help="what drawing a frame costs there (default 2)")
    add("--update-ms", type=_number(float, 0, 50), metavar="MS", help="what an update costs there (default 0.05)")
    captures = "measure a PresentMon, CapFrameX or MangoHud capture or a frame log, and replay the policies on it"
    add("--capture", type=_path, metavar="FILE", default=None, help=captures)
    add("--process", metavar="NAME", default="", help="the capture's process, by name or id (default the busiest)")


def _add_loop_flags(add: Callable[..., object]) -> None:
    add("--loop", metavar="NAME", help="the timing policy (see 'arkanoid loops'), or FILE.py:CLASS for your own")
    add("--max-fps", type=_max_fps, metavar="N", help="show at most this many frames a second; 0 for no cap")
    add("--no-vsync", action="store_true", help="do not wait for the display")
    add("--quit-after", type=_number(float, 0), metavar="SECONDS", help="close by itself")
    add("--frame-log", type=_new_file, metavar="FILE", help="write CSV with a row for each presented frame")


def _add_window_flags(add: Callable[..., object]) -> None:
    _add_loop_flags(add)
    add("--size", type=_size, metavar="WxH", help="the window's size (default 1280x720)")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--mute", action="store_true", help="make no sound")
    add("--min-fps", type=_number(float, 0), metavar="N", help="what the loading screen asks for (default 55)")
    add("--slow", type=_number(float, 1, 1000), metavar="N", help="emulate a computer N times slower")
    add("--screenshot", type=_new_file, metavar="FILE", help="save the last frame on exit")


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


def _max_fps(text: str) -> float:
    from arkanoid.loop.frame_cap import LEAST_MAX_FPS, MOST_MAX_FPS

    return 0.0 if text.strip() == "0" else _number(float, LEAST_MAX_FPS, MOST_MAX_FPS)(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,5})", text.strip())
    if not found or not all(SMALLEST_WINDOW <= int(side) <= LARGEST_WINDOW for side in found.groups()):
        limits = f"each side from {SMALLEST_WINDOW} to {LARGEST_WINDOW}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720, with {limits}")
    return int(found[1]), int(found[2])


def _code(text: str) -> "Code":
    from arkanoid.game.modes.codes import Code, WrongCode

    try:
        return Code.read(text)
    except WrongCode as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _language(text: str) -> str:
    from arkanoid.language import code_for, codes

    if code := code_for(text):
        return code
    raise argparse.ArgumentTypeError(f"{text!r} is not one of the game's languages: {', '.join(codes())}")


def _path(text: str) -> Path:
    """No shell expands the ~ in --out=~/x, and none at all does on Windows."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (this never raises)


def _pack_path(text: str) -> Path:
    from arkanoid.packs.places import path_or_bundled

    return path_or_bundled(os.path.expanduser(text))  # noqa: PTH111 (this never raises)


def _new_file(text: str) -> Path:
    path = _path(text)
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (this never raises)
        raise argparse.ArgumentTypeError(f"{text!r} is not a file in a folder that exists")
    return path


def _pack(options: argparse.Namespace) -> "Pack":
    from arkanoid.packs.format.errors import PackError
    from arkanoid.packs.load import builtin_pack, load_pack

    try:
        pack = load_pack(options.levels) if options.levels else builtin_pack()
    except PackError as error:
        raise CommandError(error) from error
    if options.round and options.round > len(pack.levels) and not _wants_run(options):
        raise CommandError(f"There is no round {options.round}: the last of this pack is {len(pack.levels)}.", 2)
    return pack


def _wants_run(options: argparse.Namespace) -> bool:
    if options.mode != "run" and not options.code:
        return False
    if options.code and (options.mode == "campaign" or options.seed is not None):
        raise CommandError("--code names a run and its seed, so it goes with neither --mode campaign nor --seed.", 2)
    if options.levels:
        raise CommandError("A run composes its own boards, so it does not go with --levels.", 2)
    if options.round and options.round > FURTHEST_RUN_ROUND:
        raise CommandError(f"In a run, --round goes up to {FURTHEST_RUN_ROUND}.", 2)
    return True


def _policy(spec: str) -> "tuple[str, type[Policy]]":
    """Its name for display, and the policy."""
    from arkanoid.loop import PolicyError, load_policy
    from arkanoid.loop.catalogue import name_of

    try:
        policy = load_policy(spec)
    except PolicyError as error:
        raise CommandError(error, 2) from error
    return name_of(policy), policy


def _loops(options: argparse.Namespace) -> None:
    from arkanoid.loop import describe

    print(describe())


def _lab(options: argparse.Namespace) -> None:
    from arkanoid.lab import tables
    from arkanoid.lab.captures.capture import load
    from arkanoid.lab.captures.table import CaptureError
    from arkanoid.lab.displays import EVERY_DISPLAY, own_display
    from arkanoid.lab.report import write_report
    from arkanoid.lab.study import study_capture, study_displays
    from arkanoid.loop import PolicyError

    own = {flag: value for flag, value in vars(options).items() if flag in ("hz", "sync", "draw_ms", "update_ms")}
    if own if options.capture else options.process:
        raise CommandError("--process goes with --capture, and --hz, --sync, --draw-ms and --update-ms without it.", 2)
    policies = _lab_policies([*filter(None, [options.loop]), *options.loops])
    try:
        if options.capture:
            capture = load(options.capture, options.process)
            study = study_capture(policies, capture)
            if options.json and capture.caveat:
                print(capture.caveat, file=sys.stderr)
        else:
            study = study_displays(policies, [own_display(**own)] if own else EVERY_DISPLAY)
    except (PolicyError, CaptureError) as error:
        raise CommandError(error) from error
    print(json.dumps(tables.as_json(study)) if options.json else tables.as_text(study))
    if options.out:
        write_report(study, options.out)
        print(f"\nThe report is {options.out / 'report.html'}.", file=sys.stderr if options.json else sys.stdout)


def _lab_policies(specs: list[str]) -> "dict[str, type[Policy]]":
    """Those that are named; and if all of them are the user's own, the built-in ones too."""
    from arkanoid.loop import POLICIES

    chosen: dict[str, type[Policy]] = {}
    for number, (name, policy) in enumerate(map(_policy, dict.fromkeys(specs)), 1):
        chosen[name if chosen.get(name, policy) is policy else f"{name} ({number})"] = policy
    return chosen if chosen.keys() & POLICIES else POLICIES | chosen


def _probe(options: argparse.Namespace) -> None:
    from arkanoid.ui.start.launch import LaunchError, open_window

    try:
        window = open_window(None, vsync=True, mute=True)
    except LaunchError as error:
        raise CommandError(error) from error
    from arkanoid.desktop.probe import probe  # it imports Arcade

    findings = probe(window)
    if findings is None:
        raise CommandError("The probe was cut short: leave its window open and in sight until it closes by itself.")
    print(json.dumps(findings.as_json()) if options.json else findings.as_text())


def _launch(options: argparse.Namespace) -> int:
    if getattr(sys, "frozen", False):
        advice = "install Hourbreak with pip beside your game, and run 'arkanoid launch' there"
        raise CommandError(f"This build cannot run other games. That needs the installed package: {advice}.")
    from arkanoid.desktop.launcher import launch
    from arkanoid.loop import DEFAULT

    if options.smooth and options.per_frame:
        raise CommandError("Choose either --smooth or --per-frame.", 2)
    if not options.script.is_file():
        raise CommandError(f"There is no file {options.script}. Name the Python file that starts the game.", 2)
    _name, policy = _policy(options.loop or DEFAULT)
    flags = ("smooth", "per_frame", "overlay", "max_fps", "quit_after")
    given = {flag: getattr(options, flag) for flag in flags}
    if options.frame_log:
        given["frame_log"] = options.frame_log.absolute()  # The game may change the working folder.
    return launch(options.script, options.script_arguments, policy=policy, vsync=not options.no_vsync, **given)


def _simulate(options: argparse.Namespace) -> None:
    from dataclasses import asdict

    from arkanoid.game.boards import RUN_ROUNDS
    from arkanoid.game.modes.codes import Code
    from arkanoid.game.pilots.runs import simulate_run
    from arkanoid.game.pilots.simulate import simulate
    from arkanoid.game.pilots.skills import SKILLS
    from arkanoid.packs.format.errors import printable

    pack, seed = None if _wants_run(options) else _pack(options), options.seed or 0
    how = {"dt": options.dt, "skill": SKILLS[options.pilot], "paddle_count": 1 + options.coop}
    code, build, started = options.code or Code.of(seed), {}, time.perf_counter()
    if pack:
        rounds = simulate(pack, only_round=options.round, seed=seed, **how)
    else:  # the rounds before the one asked for are played too, as they make its build
        run = simulate_run(code, last_round=options.round or RUN_ROUNDS, **how)
        rounds, build = run.rounds[(options.round or 1) - 1 :], {"upgrades": [kind.key for kind in run.upgrades]}
    wall_seconds = time.perf_counter() - started
    if options.json:
        print(json.dumps({**build, "rounds": list(map(asdict, rounds)), "wall_seconds": wall_seconds}))
        return
    print("round  cleared  seconds  lives lost    score  name")
    for number, result in enumerate(rounds, options.round or 1):
        cleared, name = "yes" if result.cleared else "no", printable(result.name)
        print(f"{number:5}  {cleared:>7}  {result.game_seconds:7.1f}  {result.lives_lost:10}  {result.score:7}  {name}")
    game_seconds = sum(result.game_seconds for result in rounds)
    cleared_count = sum(result.cleared for result in rounds)
    print(f"{cleared_count} of {len(rounds)} cleared: {game_seconds:,.0f} s of play in {wall_seconds:.2f} s")
    if build:
        print(f"Run {code}, with: {', '.join(build['upgrades']) or 'no complication yet'}")


def _check(options: argparse.Namespace) -> int:
    from dataclasses import asdict

    from arkanoid.language import ENGLISH, speak
    from arkanoid.packs.check import check_paths, format_reports

    speak(options.language or ENGLISH)  # never the system's, as scripts read this
    reports = check_paths(options.paths)
    print(json.dumps(list(map(asdict, reports))) if options.json else format_reports(reports))
    return int(any(report.errors for report in reports))


def _open_store(options: argparse.Namespace) -> "Store":
    """And start to speak the player's language, which it may hold."""
    from arkanoid.language import ENGLISH, speak
    from arkanoid.store.store import Store
    from arkanoid.ui.words import languages

    store = Store(read_only=options.autopilot)
    asked = options.language or store.settings.language
    speak(code := languages.chosen(asked))
    if store.notices and code != ENGLISH:  # they were worded before the language was known
        store = Store(read_only=options.autopilot)
    if asked and asked != code:
        store.notices.append(languages.NO_FONT.format(code=asked))
    return store


def _edit(options: argparse.Namespace) -> None:
    _play(options, editing=True)


def _play(options: argparse.Namespace, editing: bool = False) -> None:
    overrides: dict[str, Any] = {"fullscreen": options.fullscreen} if options.fullscreen or options.size else {}
    if options.no_vsync:
        overrides["vsync"] = False
    if options.max_fps is not None:
        overrides["max_fps"] = options.max_fps
    if options.language:
        overrides["language"] = options.language
    policy = None
    if options.loop is not None:
        overrides["loop"], policy = _policy(options.loop)
    from arkanoid.packs.editing.draft import Draft
    from arkanoid.packs.format.errors import PackError
    from arkanoid.ui.start.launch import LaunchError, play
    from arkanoid.ui.start.plan import Launch

    run = _wants_run(options)
    if run and options.round and not options.autopilot:
        raise CommandError("A run begins at its first round, so --round goes with it only under --autopilot.", 2)
    store = _open_store(options)
    pack = _pack(options)
    flags = ("code", "seed", "size", "mute", "min_fps", "slow", "autopilot", "quit_after", "screenshot", "frame_log")
    given = {flag: getattr(options, flag) for flag in flags if getattr(options, flag) is not None}
    try:
        draft = Draft.open(options.path, store.levels_folder) if editing else None
        play(
            Launch(pack, overrides, policy, draft, options.round, run=run, paddle_count=1 + options.coop, **given),
            store,
        )
    except (PackError, LaunchError) as error:
        raise CommandError(error) from error
