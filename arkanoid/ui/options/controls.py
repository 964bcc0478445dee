"""The options for the controls: a page for each device, and the prompt for a new button."""

from collections.abc import Sequence
from functools import partial

from arkanoid.language import N_, NP_, _
from arkanoid.store.settings.bindings import (
    CONTROLS,
    KEYS,
    LEFT_HALF,
    MENU_KEYS,
    MENU_PAD,
    MOUSE,
    PAD,
    RIGHT_HALF,
    SHORTCUTS,
    Action,
    Scheme,
)
from arkanoid.store.settings.keys import KEY_NAMES, MOUSE_NAMES, PAD_NAMES
from arkanoid.store.settings.values import STICKS, Settings
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import gauge
from arkanoid.ui.input.buttons import Press, name_in
from arkanoid.ui.input.key_names import STICK_NAMES, action_label, bound_label, button_label
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Pressed
from arkanoid.ui.options.rows import cycled, percentage, switch
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog, MenuPage, opens

SENSITIVITY_STEP = 0.25
SPEED_STEP = 0.1
PROMPT_SECONDS = 8.0  # then the prompt closes, as a player with only that device has no other way to cancel
PROMPTS = {
    KEY_NAMES: N_("Press the key that you want, or wait to cancel."),
    MOUSE_NAMES: N_("Press the mouse button that you want, or wait to cancel."),
    PAD_NAMES: N_("Press the gamepad button that you want, or wait to cancel."),
}


def spring_row(app: App) -> Item:
    """Return the row that says whether the spring's button is held or toggled. Two pages have it."""
    note = _("Hold the button and let go to strike. Or press once to slow time, and again to strike.")
    ways = NP_("how to strike", "Hold"), NP_("how to strike", "Press twice")
    # Translators: the button with which the player aims and strikes.
    return switch(app, _("Strike button"), "spring_toggles", note, ways)


class ControlOptions(MenuPage):
    """The page of speeds for each device, which leads to the pages of buttons."""

    def __init__(self, app: App) -> None:
        def page(title: str, note: str, *schemes: Scheme, rows: Sequence[Item] = ()) -> Item:
            return Item(title, lambda: app.push(Buttons(app, title, schemes, rows)), note=note)

        mouse_note = _("At 100%, the paddle moves as far as the mouse pointer.")
        keys_note = _("How fast the keys or the D-pad move the paddle. This is not an assist.")
        stick_note = _("How fast a gamepad's stick moves the paddle. This is not an assist.")
        half_note = _("The keys for one player, when two people share the keyboard.")
        stick_row = Item(
            # Translators: its value follows, such as "Left stick".
            _("Move with"),
            value=lambda: _(STICK_NAMES[app.settings.stick]),
            adjust=self._change_stick,
            note=_("The buttons for left and right also work."),
        )
        items = [
            spring_row(app),
            percentage(app, _("Mouse sensitivity"), "mouse_sensitivity", SENSITIVITY_STEP, mouse_note),
            # Translators: how fast the keys move the paddle.
            percentage(app, _("Key speed"), "key_speed", SPEED_STEP, keys_note),
            # Translators: how fast a gamepad's stick moves the paddle.
            percentage(app, _("Stick speed"), "stick_speed", SPEED_STEP, stick_note),
            # Translators: the keys of the keyboard.
            page(_("Keys"), _("Choose the key for each action."), KEYS),
            page(_("Mouse"), _("Choose the mouse button for each action."), MOUSE),
            page(_("Gamepad"), _("Choose the stick, and the button for each action."), PAD, MENU_PAD, rows=[stick_row]),
            page(_("Left half of the keyboard"), half_note, LEFT_HALF),
            page(_("Right half of the keyboard"), half_note, RIGHT_HALF),
            page(_("Menus and shortcuts"), _("Choose the keys for menus and for shortcuts."), MENU_KEYS, SHORTCUTS),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Controls"), items)

    def _change_stick(self, by: int) -> None:
        self.app.change(stick=cycled(STICKS, self.app.settings.stick, by))


class Buttons(MenuPage):
    """A page with a row for each action of some schemes, under any other `rows` that it is given."""

    def __init__(self, app: App, title: str, schemes: Sequence[Scheme], rows: Sequence[Item]) -> None:
        self._schemes = schemes
        self._settings = [name for scheme in schemes for name, control in CONTROLS.items() if control.scheme is scheme]
        app.window.system.survey_keys()  # so that the keys are named as the present layout has them
        items = [*rows, *(_binding_row(app, setting) for setting in self._settings)]
        # Translators: a button that brings back the usual keys.
        reset = Item(_("Reset"), self._reset, note=_("Undo all your changes on this page."))
        super().__init__(app, title, [*items, reset, Item(_("Back"), self.back)])

    def _reset(self) -> None:
        """Give every action on this page its usual button."""
        _rebind(self.app, {setting: CONTROLS[setting].usual for setting in self._settings})
        if PAD in self._schemes:
            self.app.change(stick=Settings().stick)


def _binding_row(app: App, setting: str) -> Item:
    """Return the row that shows one action's button, and asks for a new one when it is chosen."""
    scheme = CONTROLS[setting].scheme
    action = CONTROLS[setting].action
    if scheme is MENU_KEYS:
        note = _("The arrow keys, Enter and Esc always work too.")
    elif scheme is SHORTCUTS:
        note = _("Alt+Enter works too, unless you use both keys to play.") if action is Action.FULLSCREEN else ""
    else:
        note = _("If you choose a button that is in use, the two actions swap buttons.")
    label = action_label(scheme, action)
    prompt = opens(app, partial(ButtonPrompt, setting=setting))
    return Item(label, prompt, lambda: bound_label(app.input.bindings, scheme, action), note=note)


def _rebind(app: App, buttons: dict[str, str]) -> None:
    """Bind these buttons, and tell the player the new button of any other action that had to give one up."""
    before = app.settings.bound()
    app.change(**buttons)
    for setting, button in app.settings.bound().items():
        if button != before[setting] and setting not in buttons:
            control = CONTROLS[setting]
            bindings = app.input.bindings
            news = _("{key} was in use, so “{action}” has moved to {other}.").format(
                key=button_label(bindings, control.scheme, before[setting]),
                action=action_label(control.scheme, control.action),
                other=button_label(bindings, control.scheme, button),
            )
            app.toasts.say(news)


class ButtonPrompt(Dialog):
    """A dialog that waits for the new button of one action.

    Esc cancels it. So does going back on another device, or waiting.
    """

    def __init__(self, app: App, setting: str) -> None:
        self._setting = setting
        self._control = CONTROLS[setting]
        self._seconds_left = PROMPT_SECONDS
        scheme = self._control.scheme
        title = action_label(scheme, self._control.action)
        super().__init__(app, title, _(PROMPTS[scheme.names]), [Item(_("Cancel"), self.back)])
        self.box = self.box._replace(height=self.box.height + 22)  # room for the gauge of the time left

    def claims(self, press: Press) -> bool:
        """Claim every key while a key is asked for, so that even a shortcut's key can be chosen."""
        return self._control.scheme.names is KEY_NAMES

    def handle(self, message: Message) -> bool:
        """Take a press on the device in question as the answer. Anything else works the dialog as usual."""
        if not isinstance(message, ButtonDown | Pressed):
            return super().handle(message)
        button = name_in(self._control.scheme, message)
        if button is None or self._is_escape(message) or self._clicks_cancel(message):
            return super().handle(message)
        self._try_to_bind(button)
        return True

    def _is_escape(self, press: Press) -> bool:
        """Return whether a key is asked for and this press is Esc, which cancels."""
        return self.claims(press) and self.app.input.command(press, claimed=True) is Command.BACK

    def _try_to_bind(self, button: str) -> None:
        """Bind the button and close the dialog, or say why the action cannot have it."""
        scheme = self._control.scheme
        if button not in scheme.names.known:
            if scheme.names is KEY_NAMES:  # on a gamepad it is a stick that was brushed, which needs no message
                self.app.toasts.say(_("The game cannot use that key. Try another."))
        elif not self._control.may_have(button):
            label = button_label(self.app.input.bindings, scheme, button)
            self.app.toasts.say(_("The menus need {key}. Try another.").format(key=label))
        else:
            _rebind(self.app, {self._setting: button})
            self.back()

    def on_real_time(self, seconds: float) -> None:
        super().on_real_time(seconds)
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.back()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        gauge(canvas, Box.around(self.box.centre_x, self.box.bottom - 36, 240, 10), self._seconds_left / PROMPT_SECONDS)

    def _clicks_cancel(self, press: Press) -> bool:
        """Return whether a press is a click on the Cancel row."""
        return isinstance(press, Pressed) and bool(self.menu and self.menu.index_at(press.x, press.y) is not None)
