"""What can be bound to what. Each scheme is a table of settings.toml, and no button has two actions at one time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import chain

from arkanoid.language import _
from arkanoid.store.settings.keys import KEY_NAMES, MOUSE_NAMES, PAD_NAMES, Names


class Action(StrEnum):
    """What a button can be bound to. Its value is its name in the settings."""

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
    """A situation in which buttons are read: play by one player, play by two together, or a menu."""

    ALONE = auto()
    TOGETHER = auto()
    MENUS = auto()


@dataclass(frozen=True, eq=False)
class Scheme:
    """One table of bindings: the actions that a device, or a part of one, has in some contexts."""

    table: str  # its name in the file, which is also its field of `Settings`
    names: Names  # of the buttons that its kind of device has
    contexts: frozenset[Context]
    usual: dict[str, str]  # the default button of each action
    fixed: Mapping[str, Action] = field(default_factory=dict)  # buttons that keep their action, so that nobody is stuck

    def setting(self, action: str) -> str:
        """Return the name of the setting for one action, such as "pad.fire". For the keys it is just "fire"."""
        return str(action) if self is KEYS else f"{self.table}.{action}"

    def meets(self, other: "Scheme") -> bool:
        """Return whether one press could be meant for both schemes, so that they must not share a button."""
        return self.names is other.names and not self.contexts.isdisjoint(other.contexts)


def _playing(*buttons: str) -> dict[str, str]:
    """Return a table with these buttons for left, right, fire, precise, fast-forward and pause."""
    actions = Action.LEFT, Action.RIGHT, Action.FIRE, Action.PRECISE, Action.FAST_FORWARD, Action.PAUSE
    return dict(zip(map(str, actions), buttons, strict=True))


_ALONE = frozenset([Context.ALONE])
_TOGETHER = frozenset([Context.TOGETHER])
_MENUS = frozenset([Context.MENUS])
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
# A new file has the tables in this order. The keys are last, so that a line added at its end belongs to them.
SCHEMES = {scheme.table: scheme for scheme in (SHORTCUTS, MENU_KEYS, MENU_PAD, PAD, MOUSE, LEFT_HALF, RIGHT_HALF, KEYS)}


@dataclass(frozen=True)
class Control:
    """One action in one scheme, which has exactly one button. `CONTROLS` has each by the name of its setting."""

    scheme: Scheme
    action: Action

    @property
    def usual(self) -> str:
        """The default button."""
        return self.scheme.usual[self.action]

    def may_have(self, button: str) -> bool:
        """Return whether the button can be bound to this control, which it cannot if it is fixed to another action."""
        return self.scheme.fixed.get(button, self.action) is self.action


CONTROLS = {
    scheme.setting(action): Control(scheme, Action(action)) for scheme in SCHEMES.values() for action in scheme.usual
}


def checked_button(setting: str, typed: object) -> str:
    """Return the stored name of a button as typed. Raises ValueError with the cause if the control cannot have it."""
    control = CONTROLS[setting]
    button = control.scheme.names.checked(setting, typed, control.usual)
    if not control.may_have(button):
        raise ValueError(in_use(button, setting))
    return button


def in_use(button: str, setting: str) -> str:
    """Return the message that says that a button is reserved, and so cannot be bound to this setting."""
    return _("{name} already has another use, so it cannot be the key for {action}").format(name=button, action=setting)


def rivals(setting: str, button: str, bound: Mapping[str, str]) -> list[str]:
    """Return the other controls in `bound` that a press of this button would work as well as `setting`."""
    meets = CONTROLS[setting].scheme.meets
    return [
        name
        for name, its_button in bound.items()
        if its_button == button and name != setting and meets(CONTROLS[name].scheme)
    ]


def rebind(bound: dict[str, str], setting: str, button: str) -> None:
    """Give a control a button, in `bound`. Any control that had it gets the freed button, or another that is free."""
    freed = bound[setting]
    bound[setting] = button
    for loser in rivals(setting, button, bound):
        control = CONTROLS[loser]
        candidates = chain((freed, control.usual), control.scheme.names.spare)
        bound[loser] = next(
            candidate for candidate in candidates if control.may_have(candidate) and not rivals(loser, candidate, bound)
        )
