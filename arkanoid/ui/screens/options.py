"""Options and key bindings. Each change applies at once and is stored."""

from functools import partial

from pyglet.window import key

from arkanoid.loop import POLICIES
from arkanoid.motion import clamp
from arkanoid.store.keys import NAMES, RESERVED
from arkanoid.store.settings import DEFAULT_KEYS, RANGES
from arkanoid.ui.app import App
from arkanoid.ui.input import key_label
from arkanoid.ui.menu import Item
from arkanoid.ui.messages import ButtonDown, Message
from arkanoid.ui.screens.base import Dialog, MenuPage, opens

RESERVED_KEYS = [getattr(key, name) for name in RESERVED]
VOLUME_STEP = 0.1
SENSITIVITY_STEP = 0.25
ACTIONS = {
    "left": "Move left",
    "right": "Move right",
    "precise": "Move slowly",
    "fire": "Launch and fire",
    "fast_forward": "Fast-forward",
    "pause": "Pause",
}


class Options(MenuPage):
    def __init__(self, app: App) -> None:
        self.app = app
        items = [
            self._volume("Music", "music_volume"),
            self._volume("Sounds", "effects_volume"),
            self._switch("Fullscreen", "fullscreen", "F11 or Alt+Enter does this at any time."),
            self._switch("Effects", "low_effects", "Low leaves out particles, trails and fades.", ("Full", "Low")),
            self._switch("Shake", "shake", "Explosions jolt the picture."),
            self._switch("Flashes", "flashes", "Hits and explosions flare up."),
            Item(
                "Mouse sensitivity",
                value=lambda: f"{app.settings.mouse_sensitivity:.0%}",
                adjust=partial(self._nudge, "mouse_sensitivity", SENSITIVITY_STEP),
                note="At 100% the paddle moves as far as the pointer would.",
            ),
            Item(
                "Loop",
                value=lambda: app.policy_name,
                adjust=self._change_loop,
                note=lambda: " ".join((app.policy.__doc__ or "").split()),
            ),
            self._switch("Vsync", "vsync", "Waits for the display, so that the picture does not tear."),
            Item("Keys", opens(app, Keys)),
            Item("Back", self.back),
        ]
        super().__init__(app, "Options", items)

    def _switch(self, label: str, setting: str, note: str, words: tuple[str, str] = ("Off", "On")) -> Item:
        app = self.app
        return Item(
            label,
            value=lambda: words[bool(getattr(app.settings, setting))],
            adjust=lambda by: app.change(**{setting: not getattr(app.settings, setting)}),
            note=note,
        )

    def _volume(self, label: str, setting: str) -> Item:
        def volume() -> float:
            return float(getattr(self.app.settings, setting))

        return Item(
            label, value=volume, adjust=partial(self._nudge, setting, VOLUME_STEP), note=lambda: f"{volume():.0%}"
        )

    def _nudge(self, setting: str, step: float, by: int) -> None:
        wanted = getattr(self.app.settings, setting) + by * step
        self.app.change(**{setting: round(clamp(wanted, *RANGES[setting]), 2)})

    def _change_loop(self, by: int) -> None:
        name = self.app.next_policy(by)
        (self.app.change if name in POLICIES else self.app.override)(loop=name)  # a user's own code is never stored


class Keys(MenuPage):
    def __init__(self, app: App) -> None:
        note = "The mouse and a gamepad always work as well, and Esc always pauses."
        items = [
            Item(label, opens(app, partial(KeyPrompt, action=action)), partial(_bound_key, app, action), note=note)
            for action, label in ACTIONS.items()
        ]
        reset = Item("Reset", lambda: app.change(keys=dict(DEFAULT_KEYS)))
        super().__init__(app, "Keys", [*items, reset, Item("Back", self.back)])


def _bound_key(app: App, action: str) -> str:
    return key_label(app.settings.keys[action])


class KeyPrompt(Dialog):
    def __init__(self, app: App, action: str) -> None:
        super().__init__(app, ACTIONS[action], "Press the key that you want.", [Item("Cancel", self.back)])
        self._action = action

    def handle(self, message: Message) -> bool:
        if not isinstance(message, ButtonDown) or isinstance(message.button, str) or message.button in RESERVED_KEYS:
            return super().handle(message)
        name, settings = key.symbol_string(message.button), self.app.settings
        if name not in NAMES:
            self.app.toasts.say("That key has no name that can be stored. Try another.")
            return True
        keys = settings.changed({self._action: name}).keys
        self.app.change(keys=keys)
        for action, moved_to in keys.items() - settings.keys.items() - {(self._action, name)}:
            self.app.toasts.say(f"{key_label(name)} was in use, so “{ACTIONS[action]}” is now {key_label(moved_to)}.")
        self.back()
        return True
