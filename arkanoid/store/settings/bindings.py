"""What can be bound to what. Each scheme is a table of settings.toml, and no button has two actions at one time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import chain

from arkanoid.language import _
from arkanoid.store.settings.keys import KEY_NAMES, MOUSE_NAMES, PAD_NAMES, Names


class Action(StrEnum):
    """Its value is its name in the settings."""

    LEFT = auto()
    RIGHT = auto()
    PRECISE = auto()
    FIRE = auto()
    FAST_FORWARD = auto()
    PAUSE = auto()
    UP = auto()
    DOWN = auto()
    CHOOSE = auto()
    BACK = auto()
    FULLSCREEN = "toggle_fullscreen"  # as a plain setting has the shorter name
    FRAME_TIMES = auto()
    NEXT_LOOP = auto()
    HITCH = auto()


class Context(StrEnum):
    ALONE = auto()
    TOGETHER = auto()
    MENUS = auto()


@dataclass(frozen=True, eq=False)
class Scheme:
    table: str  # in the file, and its field of `Settings`
    names: Names
    contexts: frozenset[Context]
    usual: dict[str, str]  # a button for each action
    fixed: Mapping[str, Action] = field(default_factory=dict)  # buttons that keep their action, so that nobody is stuck

    def setting(self, action: str) -> str:
        return str(action) if self is KEYS else f"{self.table}.{action}"

    def meets(self, other: "Scheme") -> bool:
        """Whether one press could be meant for both."""
        return self.names is other.names and not self.contexts.isdisjoint(other.contexts)


def _playing(*buttons: str) -> dict[str, str]:
    actions = Action.LEFT, Action.RIGHT, Action.FIRE, Action.PRECISE, Action.FAST_FORWARD, Action.PAUSE
    return dict(zip(map(str, actions), buttons, strict=True))


_ALONE, _TOGETHER, _MENUS = (frozenset([context]) for context in Context)
_ESCAPE = {"ESCAPE": Action.PAUSE}
_ARROWS = {"UP": Action.UP, "DOWN": Action.DOWN, "LEFT": Action.LEFT, "RIGHT": Action.RIGHT}

KEYS = Scheme("keys", KEY_NAMES, _ALONE, _playing("LEFT", "RIGHT", "SPACE", "LSHIFT", "F", "P"), _ESCAPE)
# These two name places, by what a US keyboard has there. They do without Shift, which wakes Windows' Sticky Keys, and
# without Space, which cheap keyboards lose beside two arrows.
LEFT_HALF = Scheme("left_half", KEY_NAMES, _TOGETHER, _playing("A", "D", "W", "S", "F", "TAB"), _ESCAPE)
RIGHT_HALF = Scheme("right_half", KEY_NAMES, _TOGETHER, _playing("LEFT", "RIGHT", "UP", "DOWN", "O", "P"), _ESCAPE)
MOUSE = Scheme("mouse", MOUSE_NAMES, _ALONE | _TOGETHER, {"fire": "LEFT", "fast_forward": "MIDDLE", "pause": "RIGHT"})
PAD = Scheme(
    "pad",
    PAD_NAMES,
    _ALONE | _TOGETHER,
    _playing("DPAD_LEFT", "DPAD_RIGHT", "A", "LEFT_SHOULDER", "RIGHT_SHOULDER", "START"),
)
MENU_KEYS = Scheme(
    "menu_keys",
    KEY_NAMES,
    _MENUS,
    {str(action): arrow for arrow, action in _ARROWS.items()} | {"choose": "SPACE", "back": "ESCAPE"},
    _ARROWS | {"ENTER": Action.CHOOSE, "NUM_ENTER": Action.CHOOSE, "ESCAPE": Action.BACK},
)
MENU_PAD = Scheme(
    "menu_pad",
    PAD_NAMES,
    _MENUS,
    {"choose": "A", "back": "B"},
    {f"DPAD_{arrow}": action for arrow, action in _ARROWS.items()} | {"START": Action.PAUSE},
)
SHORTCUTS = Scheme(
    "shortcuts",
    KEY_NAMES,
    frozenset(Context),
    {"toggle_fullscreen": "F11", "frame_times": "F3", "next_loop": "F4", "hitch": "F5"},
    MENU_KEYS.fixed,
)
# The keys are last, so that one added at the end of a new file is theirs.
SCHEMES = {s.table: s for s in (SHORTCUTS, MENU_KEYS, MENU_PAD, PAD, MOUSE, LEFT_HALF, RIGHT_HALF, KEYS)}


@dataclass(frozen=True)
class Control:
    scheme: Scheme
    action: Action

    @property
    def usual(self) -> str:
        return self.scheme.usual[self.action]

    def may_have(self, button: str) -> bool:
        return self.scheme.fixed.get(button, self.action) is self.action


CONTROLS = {s.setting(action): Control(s, Action(action)) for s in SCHEMES.values() for action in s.usual}


def checked_button(setting: str, typed: object) -> str:
    """A button's one name. Raises ValueError with the cause if the control cannot have it."""
    control = CONTROLS[setting]
    button = control.scheme.names.checked(setting, typed, control.usual)
    if not control.may_have(button):
        raise ValueError(in_use(button, setting))
    return button


def in_use(button: str, setting: str) -> str:
    return _("{name} has a use of its own, and cannot be the key for {action}").format(name=button, action=setting)


def rivals(setting: str, button: str, bound: Mapping[str, str]) -> list[str]:
    """The other controls that a press of this button would also work."""
    meets = CONTROLS[setting].scheme.meets
    return [name for name, has in bound.items() if has == button and name != setting and meets(CONTROLS[name].scheme)]


def rebind(bound: dict[str, str], setting: str, button: str) -> None:
    """A control that loses its button takes the freed one, or failing that another that is free."""
    freed, bound[setting] = bound[setting], button
    for loser in rivals(setting, button, bound):
        control = CONTROLS[loser]
        offers = chain((freed, control.usual), control.scheme.names.spare)
        bound[loser] = next(offer for offer in offers if control.may_have(offer) and not rivals(loser, offer, bound))
