"""`arkanoid` and `arkanoid edit`, which open the game's window."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from arkanoid.cli.errors import CommandError, UsageError
from arkanoid.cli.games import chosen_pack, paddle_count, wants_run
from arkanoid.cli.policies import chosen_policy
from arkanoid.language import ENGLISH, speak
from arkanoid.loop.catalogue import name_of
from arkanoid.packs.format.errors import PackError
from arkanoid.store.store import Store
from arkanoid.ui.start.launch import LaunchError, play
from arkanoid.ui.start.plan import Launch
from arkanoid.ui.words import languages

if TYPE_CHECKING:
    from arkanoid.packs.editing.draft import Draft

# Each of these flags is a field of `Launch` under the same name.
LAUNCH_FLAGS = (
    "code",
    "tier",
    "character",
    "seed",
    "size",
    "mute",
    "min_fps",
    "slow",
    "autopilot",
    "quit_after",
    "screenshot",
    "frame_log",
)


def play_or_edit(options: Namespace) -> None:
    """Open the window on the game or on the editor, and return when it has closed."""
    overrides = _overridden_settings(options)
    policy = None
    if options.loop is not None:
        policy = chosen_policy(options.loop)
        overrides["loop"] = name_of(policy)
    is_run = wants_run(options)
    if is_run and options.round and not options.autopilot:
        raise UsageError("A run always starts at round 1. Leave out --round, or add --autopilot to watch that round.")
    store = open_store(options)
    if not options.autopilot:
        _refuse_what_is_locked(options, store)
    pack = chosen_pack(options)
    given = {flag: getattr(options, flag) for flag in LAUNCH_FLAGS if getattr(options, flag) is not None}
    try:
        draft = _open_draft(options, store) if options.command == "edit" else None
        paddles = paddle_count(options)
        play(Launch(pack, overrides, policy, draft, options.round, run=is_run, paddle_count=paddles, **given), store)
    except (PackError, LaunchError) as error:
        raise CommandError(error) from error


def open_store(options: Namespace) -> Store:
    """Open what the player has stored, and switch to their language, which the stored settings may name."""
    store = Store(read_only=options.autopilot)
    wanted = options.language or store.settings.language
    spoken = languages.chosen(wanted)
    speak(spoken)
    if store.notices and spoken != ENGLISH:  # The notices were worded before the language was known.
        store = Store(read_only=options.autopilot)
    if code := languages.lacking_font(wanted):
        _tell_of_missing_font(store, code, was_asked_for=bool(options.language))
    return store


def _tell_of_missing_font(store: Store, code: str, was_asked_for: bool) -> None:
    """Say that a language has no font. This is said only once, unless a flag asks for the language again."""
    lesson = f"no font for {code}"
    if was_asked_for or lesson not in store.lessons:
        store.notices.append(languages.font_notice(code))
        store.record_lessons([lesson])


def _open_draft(options: Namespace, store: Store) -> "Draft":
    """Open the pack that is to be edited. The import is here, as it would delay the game's first frame by a tenth."""
    from arkanoid.packs.editing.draft import Draft

    return Draft.open(options.path, store.levels_folder)


def _refuse_what_is_locked(options: Namespace, store: Store) -> None:
    """Refuse a tier or a character that the Run page would refuse, since a win with it would open others."""
    if options.tier and options.tier > store.runs.open_tiers:
        raise CommandError(f"Tier {options.tier} is locked. Your highest open tier is {store.runs.open_tiers}.")
    if options.character and not store.runs.is_unlocked(options.character):
        raise CommandError(f"The {options.character.key} is locked. Run > Feats says how to unlock each character.")


def _overridden_settings(options: Namespace) -> dict[str, Any]:
    """Return the settings that the flags replace until the game is closed."""
    overrides: dict[str, Any] = {}
    if options.fullscreen or options.size:
        overrides["fullscreen"] = options.fullscreen
    if options.no_vsync:
        overrides["vsync"] = False
    if options.max_fps is not None:
        overrides["max_fps"] = options.max_fps
    if options.language:
        overrides["language"] = options.language
    return overrides
