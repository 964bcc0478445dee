"""The pick, which follows each round of a run: three upgrades on offer, what medals can buy, and the build so far."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from pyglet.window import mouse

from arkanoid.game.boards import next_boss
from arkanoid.game.kinds.upgrades import completes_combo
from arkanoid.game.modes import Run
from arkanoid.game.modes.run import PICK_MEDALS, REDRAW_MEDALS
from arkanoid.game.state.effects import Upgrade
from arkanoid.game.state.tally import Medal
from arkanoid.language import _, ngettext
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.board import build_strip
from arkanoid.ui.board.gauges import draw_medal
from arkanoid.ui.board.upgrades.terms import EXPLANATIONS_HEIGHT, paint_explanations
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.pen import ALIGN_SHARE, Align
from arkanoid.ui.gfx.shapes import WHITE, Box, faded
from arkanoid.ui.gfx.theme import BRASS, DIM, FAINT, GOLD, TEXT, highlight, plate
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Moved, Pressed
from arkanoid.ui.runs.combo import NewCombo
from arkanoid.ui.runs.offered import Offered, advice_on, effect_of, paint_offered
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.kinds import name_of
from arkanoid.ui.words.terms import explanations_for

OFFER = Box.around(PAGE.centre_x, 279, 372, 330)  # the middle one
OFFER_PITCH = 384
EXPLANATIONS = Box(78, 447, 1124, EXPLANATIONS_HEIGHT)
BUTTONS = [Box.around(PAGE.centre_x + side * OFFER_PITCH, 550, OFFER.width, 42) for side in (-1, 1)]
LIVES_LEFT = Box(74, 54, 280, 28)
NEXT_ROUND = Box(926, 54, 280, 28)
MEDALS_LEFT = Box.around(PAGE.centre_x, 550, OFFER.width, 44)
BUILD = Box(70, 572, 1140, build_strip.HEIGHT)
ADVICE = BUILD._replace(y=BUILD.y + build_strip.ROW_HEIGHT + 2, height=44)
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
        self._next_number = run.world.round.number + 1
        self._boss_number, self._boss = next_boss(run.code.seed, self._next_number)
        self.focus: Focus | None = None  # There is none at first, so that a stray press takes nothing.
        self._guard_seconds = GUARD_SECONDS
        self._show_offer()

    @property
    def scene(self) -> str | None:
        return self.beneath.scene

    def reword(self) -> None:
        run = self._run
        self.title = _("Choose an upgrade") if run.picks == 1 else _("Choose the first of two upgrades")
        about_redraw = _("Spend medals to see three other upgrades. One of them will go well with yours.")
        about_pick = _("Spend medals to take two upgrades now: one of these, then one of three new ones.")
        self._purchases = (
            # Translators: a button that replaces the three upgrades on offer.
            _Purchase(_("New choices"), REDRAW_MEDALS, run.can_redraw, about_redraw),
            # Translators: a button that lets the player take one more upgrade.
            _Purchase(_("Take one more"), PICK_MEDALS, run.can_add_pick, about_pick),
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
        offer = tuple(Offered(upgrade, tuple(run.build)) for upgrade in run.offer)
        for index, offered in enumerate(offer):
            canvas.still(self.offer_box(index), paint_offered, offered, self.focus == Focus(Row.OFFER, index))
        canvas.still(EXPLANATIONS, _paint_terms_of, offer)
        for index, purchase in enumerate(self._purchases):
            canvas.still(BUTTONS[index], _paint_button, purchase, self.focus == Focus(Row.BUTTONS, index))
        self._draw_outlook(canvas)
        canvas.still(MEDALS_LEFT, _paint_medals_left, run.medals)
        self._strip.draw(canvas)
        if self._strip.index is None:
            canvas.still(ADVICE, paint_paragraph, self._advice())

    def _draw_outlook(self, canvas: Canvas) -> None:
        """Draw the lives that are left and what comes next, since both bear on the choice."""
        if self._boss_number == self._next_number:
            next_text = _("Next: {boss}").format(boss=name_of(self._boss))
        else:
            next_text = _("Next: round {number}").format(number=self._next_number)
        canvas.still(LIVES_LEFT, _paint_corner_text, lives_left(self._run), "left")
        canvas.still(NEXT_ROUND, _paint_corner_text, next_text, "right")

    def _advice(self) -> str:
        """Return a sentence on the upgrade's family or the button that is pointed at."""
        if not self.focus:
            return _("You keep an upgrade for the whole run. Upgrades of one family (one colour) work well together.")
        if self.focus.row is Row.OFFER:
            return advice_on(Offered(self._run.offer[self.focus.column], tuple(self._run.build)))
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
            self._take(self._run.offer[target.column])
        elif target.row is Row.BUTTONS and self._purchases[target.column].is_possible:
            buy = self._run.redraw if target.column == 0 else self._run.add_pick
            buy()
            self._after_choice(Interface.MENU_SELECT)
        else:
            self.app.sound.play(Interface.MENU_REFUSE)

    def _take(self, upgrade: Upgrade) -> None:
        """Take an upgrade, and celebrate if it completes a combo."""
        combo = upgrade.combo if completes_combo(upgrade, self._run.build) else None
        self._run.take(upgrade)
        self._after_choice(Interface.MEDAL)
        if combo:
            self.app.push(NewCombo(self.app, combo))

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


def lives_left(run: Run) -> str:
    lives = run.player.lives
    return ngettext("{count} life left", "{count} lives left", lives).format(count=lives)


def _paint_terms_of(canvas: Canvas, box: Box, offer: tuple[Offered, ...]) -> None:
    paint_explanations(canvas, box, explanations_for(map(effect_of, offer)))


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
