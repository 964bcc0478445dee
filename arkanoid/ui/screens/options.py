"""Options and key bindings. Each change applies at once and is stored."""

from functools import partial

from pyglet.window import key

from arkanoid.language import N_, _
from arkanoid.loop import POLICIES
from arkanoid.motion import clamp
from arkanoid.store.keys import NAMES, RESERVED
from arkanoid.store.settings import DEFAULT_KEYS, RANGES
from arkanoid.ui.app import App
from arkanoid.ui.input import Action
from arkanoid.ui.key_names import ACTIONS, key_label
from arkanoid.ui.loop_words import about
from arkanoid.ui.menu import Item
from arkanoid.ui.messages import ButtonDown, Message, Pad
from arkanoid.ui.screens.base import Dialog, MenuPage, opens
from arkanoid.ui.screens.loops import Loops

RESERVED_KEYS = [getattr(key, name) for name in RESERVED]
VOLUME_STEP = 0.1
SENSITIVITY_STEP = 0.25


class Options(MenuPage):
    def __init__(self, app: App) -> None:
        self.app = app
        items = [
            self._volume(_("Music"), "music_volume"),
            self._volume(_("Sounds"), "effects_volume"),
            self._switch(_("Fullscreen"), "fullscreen", _("F11 or Alt+Enter does this at any time.")),
            self._switch(
                _("Effects"), "low_effects", _("Low leaves out particles, trails and fades."), (N_("Full"), N_("Low"))
            ),
            self._switch(_("Shake"), "shake", _("Explosions jolt the picture.")),
            self._switch(_("Flashes"), "flashes", _("Hits and explosions flare up.")),
            Item(
                _("Mouse sensitivity"),
                value=lambda: f"{app.settings.mouse_sensitivity:.0%}",
                adjust=partial(self._nudge, "mouse_sensitivity", SENSITIVITY_STEP),
                note=_("At 100% the paddle moves as far as the pointer would."),
            ),
            Item(
                _("Loop"),
                value=lambda: app.policy_name,
                adjust=self._change_loop,
                note=lambda: about(app.policy),
            ),
            self._switch(_("Vsync"), "vsync", _("Waits for the display, so that the picture does not tear.")),
            Item(_("Compare the loops"), opens(app, Loops), note=_("See in slow motion how each one moves a ball.")),
            Item(_("Keys"), opens(app, Keys)),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Options"), items)

    def _switch(self, label: str, setting: str, note: str, words: tuple[str, str] = (N_("Off"), N_("On"))) -> Item:
        app = self.app
        return Item(
            label,
            value=lambda: _(words[bool(getattr(app.settings, setting))]),
            adjust=lambda by: app.change(**{setting: not getattr(app.settings, setting)}),
            note=note,
        )

    def _volume(self, label: str, setting: str) -> Item:
        def volume() -> float:
            return float(getattr(self.app.settings, setting))

        return Item(label, value=volume, adjust=partial(self._nudge, setting, VOLUME_STEP))

    def _nudge(self, setting: str, step: float, by: int) -> None:
        wanted = getattr(self.app.settings, setting) + by * step
        self.app.change(**{setting: round(clamp(wanted, *RANGES[setting]), 2)})

    def _change_loop(self, by: int) -> None:
        name = self.app.next_policy(by)
        (self.app.change if name in POLICIES else self.app.override)(loop=name)  # a user's own code is never stored


class Keys(MenuPage):
    def __init__(self, app: App) -> None:
        note = _("The mouse and a gamepad always work as well, and Esc always pauses.")
        items = [
            Item(_(label), opens(app, partial(KeyPrompt, action=action)), partial(_bound_key, app, action), note=note)
            for action, label in ACTIONS.items()
        ]
        reset = Item(_("Reset"), lambda: app.change(keys=dict(DEFAULT_KEYS)))
        super().__init__(app, _("Keys"), [*items, reset, Item(_("Back"), self.back)])


def _bound_key(app: App, action: Action) -> str:
    return key_label(app.settings.keys[action])


class KeyPrompt(Dialog):
    def __init__(self, app: App, action: Action) -> None:
        super().__init__(app, _(ACTIONS[action]), _("Press the key that you want."), [Item(_("Cancel"), self.back)])
        self._action = action

    def handle(self, message: Message) -> bool:
        if not isinstance(message, ButtonDown) or isinstance(message.button, Pad) or message.button in RESERVED_KEYS:
            return super().handle(message)
        name, settings = key.symbol_string(message.button), self.app.settings
        if name not in NAMES:
            self.app.toasts.say(_("That key has no name that can be stored. Try another."))
            return True
        keys = settings.changed({self._action: name}).keys
        self.app.change(keys=keys)
        for action, moved_to in keys.items() - settings.keys.items() - {(self._action, name)}:
            news = _("{key} was in use, so “{action}” is now {other}.")
            self.app.toasts.say(
                news.format(key=key_label(name), action=_(ACTIONS[Action(action)]), other=key_label(moved_to))
            )
        self.back()
        return True
