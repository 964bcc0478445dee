"""The options for the controls."""

from functools import partial

from pyglet.window import key

from arkanoid.language import _
from arkanoid.store.bindings import KEYS, SHORTCUTS
from arkanoid.store.keys import NAMES
from arkanoid.ui.app import App
from arkanoid.ui.input import Action
from arkanoid.ui.key_names import ACTIONS, key_label
from arkanoid.ui.menu import Item
from arkanoid.ui.messages import ButtonDown, Message, Pad
from arkanoid.ui.screens.base import Dialog, MenuPage, opens
from arkanoid.ui.screens.options.rows import percentage

RESERVED_KEYS = [getattr(key, name) for name in ("ESCAPE", *SHORTCUTS.usual.values())]
SENSITIVITY_STEP = 0.25


class ControlOptions(MenuPage):
    def __init__(self, app: App) -> None:
        mouse = _("At 100% the mender moves as far as the pointer would.")
        items = [
            percentage(app, _("Mouse sensitivity"), "mouse_sensitivity", SENSITIVITY_STEP, mouse),
            Item(_("Keys"), opens(app, Keys), note=_("Choose the key for each action.")),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Controls"), items)


class Keys(MenuPage):
    def __init__(self, app: App) -> None:
        note = _("The mouse and a gamepad always work as well, and Esc always pauses.")
        items = [
            Item(_(label), opens(app, partial(KeyPrompt, action=action)), partial(_bound_key, app, action), note=note)
            for action, label in ACTIONS.items()
        ]
        reset = Item(_("Reset"), lambda: app.change(keys=dict(KEYS.usual)))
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
