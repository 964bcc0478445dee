"""The pick, which follows each round of a run: three upgrades on offer, what medals can buy, and the build so far."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from pyglet.window import mouse

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.modes import Run
from arkanoid.game.modes.run import PICK_MEDALS, REDRAW_MEDALS
from arkanoid.game.state.effects import Upgrade
from arkanoid.game.state.tally import Medal
from arkanoid.language import _, ngettext
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.board import build_strip
from arkanoid.ui.board.gauges import draw_medal
from arkanoid.ui.board.upgrades.icons import colour_of, draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.pen import ALIGN_SHARE, Align
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, faded, light
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, FAINT, GOLD, GOOD, TEXT, highlight, plate
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Moved, Pressed
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words import upgrades
from arkanoid.ui.words.kinds import name_of

OFFER = Box.around(PAGE.centre_x, 304, 340, 372)  # the middle one
OFFER_PITCH = 364
BUTTONS = [Box.around(PAGE.centre_x + side * OFFER_PITCH, 526, OFFER.width, 44) for side in (-1, 1)]
LIVES_LEFT = Box(106, 54, 280, 28)
NEXT_ROUND = Box(894, 54, 280, 28)
MEDALS_LEFT = Box.around(PAGE.centre_x, 526, OFFER.width, 48)
BUILD = Box(70, 558, 1140, build_strip.HEIGHT)
ADVICE = BUILD._replace(y=BUILD.y + build_strip.ROW_HEIGHT + 8, height=44)
GUARD_SECONDS = 0.5  # Nothing is chosen for this long after a new offer, or after a press that came too soon.
COMMAND_FOR_ACTION: dict[Action | None, Command] = {  # so that the hands that were playing need not move
    Action.LEFT: Command.LEFT,
    Action.RIGHT: Command.RIGHT,
    Action.PRECISE: Command.DOWN,
    Action.FIRE: Command.ACCEPT,
    Action.PAUSE: Command.PAUSE,
}


class Row(IntEnum):
    """These are the rows of things that can be pointed at, from the top."""

    OFFER = 0
    BUTTONS = 1
    BUILD = 2


class Focus(NamedTuple):
    """The focus is the thing that is pointed at."""

    row: Row
    column: int


FIRST_FOCUS = Focus(Row.OFFER, 1)


class _Purchase(NamedTuple):
    """A purchase is something that medals can buy."""

    label: str
    cost: int
    is_possible: bool
    advice: str


class _Offered(NamedTuple):
    """This is an upgrade on offer, and how it stands to the build."""

    upgrade: Upgrade
    times_held: int
    family_held: int  # how many upgrades of its family the build has
    is_usable: bool


class Pick(Framed):
    """This screen lets the player take an upgrade. It closes when the run has no offer left."""

    holds_work = True

    def __init__(
        self, app: App, run: Run, save: Callable[[], None], pause: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(app, "", PAGE)
        self._run = run
        self._save = save
        self._pause = pause
        self._leave = leave
        self._next_round = run.make_round(run.world.round.number + 1, run.code.seed)
        self.focus: Focus | None = None  # There is none at first, so that a stray press takes nothing.
        self._guard_seconds = GUARD_SECONDS
        self._show_offer()

    @property
    def scene(self) -> str | None:
        return self.beneath.scene

    def reword(self) -> None:
        run = self._run
        self.title = _("Take an upgrade") if run.picks == 1 else _("Take one now, and another next")
        about_redraw = _("Spend medals on three other upgrades. One of them will suit what you hold.")
        about_pick = _("Spend medals to take one of these, and then one of three more.")
        self._purchases = (
            # Translators: a button that replaces the three upgrades on offer.
            _Purchase(_("Redraw"), REDRAW_MEDALS, run.can_redraw, about_redraw),
            # Translators: a button that lets the player take one more upgrade.
            _Purchase(_("Another pick"), PICK_MEDALS, run.can_add_pick, about_pick),
        )

    def back(self) -> None:
        self._pause()

    def offer_box(self, index: int) -> Box:
        """Return the place of an upgrade on offer. However many there are, they are centred."""
        return OFFER._replace(x=OFFER.x + (index - (len(self._run.offer) - 1) / 2) * OFFER_PITCH)

    def on_show_view(self) -> None:
        self._guard_seconds = GUARD_SECONDS

    def on_real_time(self, seconds: float) -> None:
        self._guard_seconds -= seconds

    def handle(self, message: Message) -> bool:
        controls = self.app.input
        is_guarded = self._guard_seconds > 0
        match message:
            case ButtonDown() if is_guarded and controls.action(message) is Action.FIRE:
                self._guard_seconds = GUARD_SECONDS
            case Pressed(button=mouse.LEFT) if is_guarded:
                self._guard_seconds = GUARD_SECONDS
            case ButtonDown() if not controls.command(message) and controls.action(message) in COMMAND_FOR_ACTION:
                self.handle(COMMAND_FOR_ACTION[controls.action(message)])
            case Command.PAUSE:
                self._pause()
            case Command.LEFT | Command.RIGHT:
                self._move_sideways(message)
            case Command.UP | Command.DOWN:
                self._change_row(1 if message is Command.DOWN else -1)
            case Moved():
                self._follow_mouse(message)
            case Pressed(x, y, mouse.LEFT) if target := self._focus_at(x, y):
                self._choose(target)
            case Command.ACCEPT if not is_guarded:
                self._choose(self.focus or Focus(Row.OFFER, min(FIRST_FOCUS.column, len(self._run.offer) - 1)))
            case _:
                super().handle(message)
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        run = self._run
        for index, upgrade in enumerate(run.offer):
            family = [held for held in run.build if held.family is upgrade.family]
            offered = _Offered(upgrade, run.build.count(upgrade), len(family), run.can_take(upgrade))
            canvas.still(self.offer_box(index), _paint_offered, offered, self.focus == Focus(Row.OFFER, index))
        for index, purchase in enumerate(self._purchases):
            canvas.still(BUTTONS[index], _paint_button, purchase, self.focus == Focus(Row.BUTTONS, index))
        self._draw_outlook(canvas)
        canvas.still(MEDALS_LEFT, _paint_medals_left, run.medals)
        self._strip.draw(canvas)
        if self._strip.index is None:
            canvas.still(ADVICE, paint_paragraph, self._advice())

    def _draw_outlook(self, canvas: Canvas) -> None:
        """Draw the lives that are left and what comes next, since both bear on the choice."""
        lives = self._run.player.lives
        lives_text = ngettext("{count} life left", "{count} lives left", lives).format(count=lives)
        if boss := BOSSES.get(self._next_round.level.boss):
            next_text = _("Next: {boss}").format(boss=name_of(boss))
        else:
            next_text = _("Next: round {number}").format(number=self._next_round.number)
        canvas.still(LIVES_LEFT, _paint_corner_text, lives_text, "left")
        canvas.still(NEXT_ROUND, _paint_corner_text, next_text, "right")

    def _advice(self) -> str:
        """Return a sentence on the upgrade's family or the button that is pointed at."""
        if not self.focus:
            return _("An upgrade lasts for the whole run. Those of one family work well together.")
        if self.focus.row is Row.OFFER:
            return upgrades.family_help(self._run.offer[self.focus.column].family)
        return self._purchases[self.focus.column].advice

    def _show_offer(self) -> None:
        """Bring the title, the buttons and the build up to date with the run."""
        self._strip = build_strip.BuildStrip(BUILD, self._run.build)
        self.reword()

    def _boxes(self, row: Row) -> list[Box]:
        """Return the places of the buttons, or of the upgrades on offer."""
        if row is Row.BUTTONS:
            return BUTTONS
        return [self.offer_box(index) for index in range(len(self._run.offer))]

    def _focus_at(self, x: float, y: float) -> Focus | None:
        """Return the upgrade on offer or the button that is under a point."""
        for row in (Row.OFFER, Row.BUTTONS):
            for column, box in enumerate(self._boxes(row)):
                if box.contains(x, y):
                    return Focus(row, column)
        return None

    def _move_sideways(self, command: Command) -> None:
        row, column = self.focus or FIRST_FOCUS
        if row is Row.BUILD:
            self._strip.handle(command)
            self._point_at(Focus(row, self._strip.index or 0))
        else:
            by = 1 if command is Command.RIGHT else -1
            self._point_at(Focus(row, (column + by) % len(self._boxes(row))))

    def _change_row(self, by: int) -> None:
        """Move the focus down or up a row. Between the offer and the buttons, it stays on the right if it was there."""
        row, column = self.focus or FIRST_FOCUS
        rows = list(Row) if self._strip.held else [Row.OFFER, Row.BUTTONS]
        new_row = rows[(row + by) % len(rows)]
        stays_right = Row.BUILD not in (row, new_row) and column == len(self._boxes(row)) - 1
        self._point_at(Focus(new_row, len(self._boxes(new_row)) - 1 if stays_right else 0))

    def _follow_mouse(self, moved: Moved) -> None:
        if self._strip.handle(moved):
            self._point_at(Focus(Row.BUILD, self._strip.index or 0))
        elif target := self._focus_at(moved.x, moved.y):
            self._point_at(target)

    def _point_at(self, target: Focus) -> None:
        if self.focus != target:
            self.app.sound.play(Interface.MENU_MOVE)
        self.focus = target
        self._strip.index = target.column if target.row is Row.BUILD else None

    def _choose(self, target: Focus) -> None:
        """Take an upgrade or buy something. A thing that was not yet pointed at is only pointed at."""
        if self.focus != target:
            self._point_at(target)
        elif target.row is Row.OFFER:
            self._run.take(self._run.offer[target.column])
            self._after_choice(Interface.MEDAL)
        elif target.row is Row.BUTTONS and self._purchases[target.column].is_possible:
            buy = self._run.redraw if target.column == 0 else self._run.add_pick
            buy()
            self._after_choice(Interface.MENU_SELECT)
        else:
            self.app.sound.play(Interface.MENU_REFUSE)

    def _after_choice(self, sound: Interface) -> None:
        """Save the run, and show its next offer, or go back to play if it has none."""
        self.app.sound.play(sound)
        self._save()
        if self._run.offer:
            self.focus = None
            self._guard_seconds = GUARD_SECONDS
            self._show_offer()
        else:
            self._leave()


def _paint_offered(canvas: Canvas, box: Box, offered: _Offered, chosen: bool) -> None:
    """Paint an upgrade on offer: its family, picture, name and effect. One that the build cannot use is dim."""
    upgrade = offered.upgrade
    colour = colour_of(upgrade)
    x = box.centre_x
    room = box.width - 36
    _paint_offer_plate(canvas, box, colour, chosen, glows=offered.is_usable)
    family = upgrades.family_name(upgrade.family).upper()
    canvas.text(family, x, box.y + 28, 14, colour, "centre", bold=True, spacing=1.5, room=room)
    draw_upgrade(canvas, upgrade, x, box.y + 110, 128, WHITE if offered.is_usable else faded(WHITE, 0.4))
    text_tint = TEXT if offered.is_usable else DIM
    name_tint = GOLD if chosen and offered.is_usable else text_tint
    canvas.text(upgrades.name_of(upgrade), x, box.y + 198, 28, name_tint, "centre", bold=True, room=room)
    paint_paragraph(canvas, Box(box.x + 18, box.y + 220, room, 94), _effect_text(offered), 20, text_tint)
    for index, (note, tint) in enumerate(_footnotes(offered)):
        canvas.text(note, x, box.bottom - 26 - 20 * index, 16, tint, "centre", bold=True, room=room)


def _paint_offer_plate(canvas: Canvas, box: Box, colour: Tint, chosen: bool, glows: bool) -> None:
    """Paint the ground of an upgrade on offer, in its family's colour. The chosen one is brighter, with a gold edge."""
    plate(canvas, box)
    canvas.rectangle(box.inset(7), faded(colour, 0.07 if chosen else 0.04))
    if glows:
        canvas.sprite("glow", box.centre_x, box.y + 112, light(colour, 1.0 if chosen else 0.5), (box.width - 16, 216))
    if chosen:
        canvas.outline(box.inset(2), GOLD, 3)
    else:
        canvas.outline(box.inset(7), faded(colour, 0.35), 1)


def _effect_text(offered: _Offered) -> str:
    """Return what taking an upgrade would do, or why it cannot be used."""
    if offered.is_usable:
        return upgrades.sentence_for(offered.upgrade, offered.times_held + 1)
    if offered.times_held:
        return _("You hold all that you can of this. Choose it to redraw for nothing.")
    return _("You hold nothing that this works on. Choose it to redraw for nothing.")


def _footnotes(offered: _Offered) -> list[tuple[str, Tint]]:
    """Return the notes at the foot of a usable upgrade, the lowest first: its drawback, and how it suits the build."""
    if not offered.is_usable:
        return []
    upgrade = offered.upgrade
    notes = []
    if upgrade.price:
        # Translators: under an upgrade that has a drawback.
        notes.append((_("Has a price"), DANGER))
    if offered.times_held:
        # Translators: the player holds this upgrade, and taking it again makes it stronger.
        grade = _("Raises it to grade {next} of {most}")
        notes.append((grade.format(next=offered.times_held + 1, most=upgrade.most_times), GOOD))
    elif count := offered.family_held:
        # Translators: {count} upgrades of the same family are in the player's build.
        suits = ngettext("You hold {count} of this family", "You hold {count} of this family", count)
        notes.append((suits.format(count=count), colour_of(upgrade)))
    return notes


def _paint_button(canvas: Canvas, box: Box, purchase: _Purchase, chosen: bool) -> None:
    """Paint a purchase and its price in medals, faintly if it cannot be made."""
    if chosen:
        highlight(canvas, box)
    else:
        plate(canvas, box)
    possible = purchase.is_possible
    y = box.centre_y
    canvas.text(purchase.label, box.x + 22, y, 20, TEXT if possible else FAINT, bold=True, room=box.width - 100)
    canvas.text(str(purchase.cost), box.right - 50, y, 20, GOLD if possible else FAINT, "right", bold=True)
    draw_medal(canvas, Medal.CHAIN, box.right - 32, y + 1, 0.4, faded(WHITE, 1 if possible else 0.4))


def _paint_corner_text(canvas: Canvas, box: Box, text: str, align: Align) -> None:
    canvas.text(text, box.x + box.width * ALIGN_SHARE[align], box.centre_y, 18, DIM, align, room=box.width)


def _paint_medals_left(canvas: Canvas, box: Box, medals: int) -> None:
    text = ngettext("{count} medal to spend", "{count} medals to spend", medals).format(count=medals)
    width = canvas.text(text, box.centre_x + 18, box.centre_y, 20, BRASS, "centre", bold=True, room=box.width - 44)
    draw_medal(canvas, Medal.CHAIN, box.centre_x - width / 2 - 4, box.centre_y + 1, 0.5)
