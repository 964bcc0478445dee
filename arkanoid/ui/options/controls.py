"""The options for the controls: a page for each device, and the prompt for a new button."""

from collections.abc import Sequence
from functools import partial

from arkanoid.language import N_, _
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
from arkanoid.ui.options.rows import percentage, switch
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog, MenuPage, opens

SENSITIVITY_STEP = 0.25
SPEED_STEP = 0.1
PROMPT_SECONDS = 8.0  # so that a player with only the device in question can also decline
PROMPTS = {
    KEY_NAMES: N_("Press the key that you want, or wait to cancel."),
    MOUSE_NAMES: N_("Press the mouse button that you want, or wait to cancel."),
    PAD_NAMES: N_("Press the gamepad button that you want, or wait to cancel."),
}


def spring_row(app: App) -> Item:
    note = _("On Toggle, one press slows time and the next one strikes, so no button has to be held.")
    # Translators: two ways to work a button: keep it down, or press once to start and once to stop.
    return switch(app, _("Mainspring"), "spring_toggles", note, (N_("Hold"), N_("Toggle")))


class ControlOptions(MenuPage):
    def __init__(self, app: App) -> None:
        def page(title: str, note: str, *schemes: Scheme, rows: Sequence[Item] = ()) -> Item:
            return Item(title, lambda: app.push(Buttons(app, title, schemes, rows)), note=note)

        mouse = _("At 100% the mender moves as far as the pointer would.")
        keys = _("How fast a held key or direction button moves the mender. It leaves no mark on records.")
        stick = _("How fast a stick moves the mender at full tilt. It leaves no mark on records.")
        half = _("For two menders on one board. These keys keep their places on any layout.")
        steers = Item(
            _("Steer with"),
            value=lambda: _(STICK_NAMES[app.settings.stick]),
            adjust=self._change_stick,
            note=_("The buttons for left and right work beside it."),
        )
        items = [
            spring_row(app),
            percentage(app, _("Mouse sensitivity"), "mouse_sensitivity", SENSITIVITY_STEP, mouse),
            percentage(app, _("Key speed"), "key_speed", SPEED_STEP, keys),
            percentage(app, _("Stick speed"), "stick_speed", SPEED_STEP, stick),
            page(_("Keys"), _("Choose the key for each action."), KEYS),
            page(_("Mouse"), _("Choose the mouse button for each action."), MOUSE),
            page(_("Gamepad"), _("Choose the stick, and the button for each action."), PAD, MENU_PAD, rows=[steers]),
            page(_("Left half of the keyboard"), half, LEFT_HALF),
            page(_("Right half of the keyboard"), half, RIGHT_HALF),
            page(_("Menus and shortcuts"), _("The keys that work outside play too."), MENU_KEYS, SHORTCUTS),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Controls"), items)

    def _change_stick(self, by: int) -> None:
        self.app.change(stick=STICKS[(STICKS.index(self.app.settings.stick) + by) % len(STICKS)])


class Buttons(MenuPage):
    def __init__(self, app: App, title: str, schemes: Sequence[Scheme], rows: Sequence[Item]) -> None:
        self._schemes = schemes
        self._settings = [name for scheme in schemes for name, c in CONTROLS.items() if c.scheme is scheme]
        app.window.system.survey_keys()
        items = [*rows, *(_row(app, setting) for setting in self._settings)]
        reset = Item(_("Reset"), self._reset, note=_("Give everything on this page its usual button."))
        super().__init__(app, title, [*items, reset, Item(_("Back"), self.back)])

    def _reset(self) -> None:
        _rebind(self.app, {setting: CONTROLS[setting].usual for setting in self._settings})
        if PAD in self._schemes:
            self.app.change(stick=Settings().stick)


def _row(app: App, setting: str) -> Item:
    scheme, action = CONTROLS[setting].scheme, CONTROLS[setting].action
    if scheme is MENU_KEYS:
        note = _("The arrows, Enter and Esc always work as well.")
    elif scheme is SHORTCUTS:
        note = _("Alt+Enter works as well, unless you play with both keys.") if action is Action.FULLSCREEN else ""
    else:
        note = _("A button that is in use changes places with this one.")
    label = action_label(scheme, action)
    prompt = opens(app, partial(ButtonPrompt, setting=setting))
    return Item(label, prompt, lambda: bound_label(app.input.bindings, scheme, action), note=note)


def _rebind(app: App, buttons: dict[str, str]) -> None:
    """And say where any other action has gone."""
    before = app.settings.bound()
    app.change(**buttons)
    for setting, button in app.settings.bound().items():
        if button != before[setting] and setting not in buttons:
            control, bindings = CONTROLS[setting], app.input.bindings
            news = _("{key} was in use, so “{action}” is now {other}.").format(
                key=button_label(bindings, control.scheme, before[setting]),
                action=action_label(control.scheme, control.action),
                other=button_label(bindings, control.scheme, button),
            )
            app.toasts.say(news)


class ButtonPrompt(Dialog):
    """Esc cancels it, as do the other devices' ways back, and waiting."""

    def __init__(self, app: App, setting: str) -> None:
        self._setting, self._control, self._seconds = setting, CONTROLS[setting], PROMPT_SECONDS
        scheme = self._control.scheme
        title = action_label(scheme, self._control.action)
        super().__init__(app, title, _(PROMPTS[scheme.names]), [Item(_("Cancel"), self.back)])
        self.box = self.box._replace(height=self.box.height + 22)  # for the gauge

    def claims(self, press: Press) -> bool:
        return self._control.scheme.names is KEY_NAMES

    def handle(self, message: Message) -> bool:
        if not isinstance(message, ButtonDown | Pressed):
            return super().handle(message)
        control, button = self._control, name_in(self._control.scheme, message)
        escapes = control.scheme.names is KEY_NAMES and self.app.input.command(message, claimed=True) is Command.BACK
        if button is None or escapes or self._on_cancel(message):
            return super().handle(message)
        if button not in control.scheme.names.known:
            if control.scheme.names is KEY_NAMES:  # and not a stick, which was only brushed
                self.app.toasts.say(_("That key has no name that can be stored. Try another."))
        elif not control.may_have(button):
            label = button_label(self.app.input.bindings, control.scheme, button)
            self.app.toasts.say(_("{key} keeps its use in the menus. Try another.").format(key=label))
        else:
            _rebind(self.app, {self._setting: button})
            self.back()
        return True

    def on_real_time(self, seconds: float) -> None:
        super().on_real_time(seconds)
        self._seconds -= seconds
        if self._seconds <= 0:
            self.back()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        gauge(canvas, Box.around(self.box.centre_x, self.box.bottom - 36, 240, 10), self._seconds / PROMPT_SECONDS)

    def _on_cancel(self, press: Press) -> bool:
        return isinstance(press, Pressed) and bool(self.menu and self.menu.index_at(press.x, press.y) is not None)
