"""After a round of a run: three cards, what medals can buy, and the build so far."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from pyglet.window import mouse

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.modes import Run
from arkanoid.game.modes.run import PICK_MEDALS, REDRAW_MEDALS
from arkanoid.game.state.paddle import Upgrade
from arkanoid.game.state.tally import Medal
from arkanoid.language import _, ngettext
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.board import build_strip
from arkanoid.ui.board.gauges import draw_medal
from arkanoid.ui.board.upgrades.icons import colour_of, draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.pen import ALIGN_SHARE, Align
from arkanoid.ui.gfx.shapes import WHITE, Box, faded, light
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, FAINT, GOLD, GOOD, TEXT, highlight, plate
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Moved, Pressed
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words import upgrades
from arkanoid.ui.words.kinds import name_of

CARD = Box.around(PAGE.centre_x, 304, 340, 372)
CARD_PITCH = 364
BUTTONS = [Box.around(PAGE.centre_x + side * CARD_PITCH, 526, CARD.width, 44) for side in (-1, 1)]
MARGINS = [Box(x, 54, 280, 28) for x in (106, 894)]
PURSE = Box.around(PAGE.centre_x, 526, CARD.width, 48)
BUILD = Box(70, 558, 1140, build_strip.HEIGHT)
ADVICE = BUILD._replace(y=BUILD.y + build_strip.ROW_HEIGHT + 8, height=44)
GUARD_SECONDS = 0.5  # since the cards were dealt, or fire was last mashed, in which nothing is chosen
AS_IN_MENUS: dict[Action | None, Command] = {
    Action.LEFT: Command.LEFT,
    Action.RIGHT: Command.RIGHT,
    Action.PRECISE: Command.DOWN,
    Action.FIRE: Command.ACCEPT,
    Action.PAUSE: Command.PAUSE,
}


class Row(IntEnum):
    CARDS = 0
    BUTTONS = 1
    BUILD = 2


class Purchase(NamedTuple):
    label: str
    cost: int
    possible: bool


class Pick(Framed):
    holds_work = True

    def __init__(self, app: App, run: Run, save: Callable[[], None], pause: Callable[[], None]) -> None:
        super().__init__(app, "", PAGE)
        self._run, self._save, self._pause = run, save, pause
        self.focus: tuple[Row, int] | None = None  # none at first, so that a stray press takes nothing
        self._guard = GUARD_SECONDS
        self._next = run.make_round(run.world.round.number + 1, run.code.seed)
        self._deal()

    @property
    def scene(self) -> str | None:
        return self.beneath.scene

    def reword(self) -> None:
        picks = self._run.picks
        self.title = _("Take a complication") if picks == 1 else _("Take one now, and another next")

    def back(self) -> None:
        self._pause()

    def card_box(self, index: int) -> Box:
        return CARD._replace(x=CARD.x + (index - (len(self._run.offer) - 1) / 2) * CARD_PITCH)

    def on_show_view(self) -> None:
        self._guard = GUARD_SECONDS

    def on_real_time(self, seconds: float) -> None:
        self._guard -= seconds

    def handle(self, message: Message) -> bool:
        hands, (row, index) = self.app.input, self.focus or (Row.CARDS, 1)
        match message:
            case ButtonDown() if self._guard > 0 and hands.action(message) is Action.FIRE:
                self._guard = GUARD_SECONDS
            case ButtonDown() if not hands.command(message) and (command := AS_IN_MENUS.get(hands.action(message))):
                self.handle(command)  # the hands that were playing need not move
            case Command.PAUSE:
                self._pause()
            case Command.LEFT | Command.RIGHT if row is Row.BUILD:
                self._strip.handle(message)
                self._point_at(row, self._strip.index or 0)
            case Command.LEFT | Command.RIGHT:
                self._point_at(row, (index + (1 if message is Command.RIGHT else -1)) % len(self._boxes(row)))
            case Command.UP | Command.DOWN:
                rows = Row.BUILD + bool(self._strip.held)
                to = Row((row + (1 if message is Command.DOWN else -1)) % rows)
                on_right = row is not Row.BUILD and to is not Row.BUILD and index == len(self._boxes(row)) - 1
                self._point_at(to, len(self._boxes(to)) - 1 if on_right else 0)
            case Moved(x, y):
                if self._strip.handle(message):
                    self._point_at(Row.BUILD, self._strip.index or 0)
                elif place := self._place_at(x, y):
                    self._point_at(*place)
            case Pressed(button=mouse.LEFT) if self._guard > 0:
                self._guard = GUARD_SECONDS
            case Pressed(x, y, mouse.LEFT) if place := self._place_at(x, y):
                self._choose(*place)
            case Command.ACCEPT if self._guard <= 0:
                self._choose(row, min(index, len(self._run.offer) - 1) if row is Row.CARDS else index)
            case _:
                super().handle(message)
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        run = self._run
        for n, kind in enumerate(run.offer):
            kin = sum(other.family is kind.family for other in run.build)
            look = kind, run.build.count(kind), kin, run.can_take(kind), self.focus == (Row.CARDS, n)
            canvas.still(self.card_box(n), _paint_card, *look)
        for n, purchase in enumerate(self._purchases):
            canvas.still(BUTTONS[n], _paint_button, purchase, self.focus == (Row.BUTTONS, n))
        for box, text, align in self._margins:
            canvas.still(box, _paint_margin, text, align)
        canvas.still(PURSE, _paint_purse, run.medals)
        self._strip.draw(canvas)
        if self._strip.index is None:
            canvas.still(ADVICE, paint_paragraph, self._advice)

    @property
    def _margins(self) -> tuple[tuple[Box, str, Align], ...]:
        """How the run stands and what comes next, which both bear on the choice."""
        number, lives, boss = self._next.number, self._run.player.lives, BOSSES.get(self._next.level.boss)
        left = ngettext("{count} life left", "{count} lives left", lives).format(count=lives)
        coming = (
            _("Next: {boss}").format(boss=name_of(boss)) if boss else _("Next: round {number}").format(number=number)
        )
        return (MARGINS[0], left, "left"), (MARGINS[1], coming, "right")

    @property
    def _advice(self) -> str:
        row, index = self.focus or (None, 0)
        if row is Row.CARDS:
            return upgrades.family_help(self._run.offer[index].family)
        if row is None:
            return _("A complication lasts for the whole run. Those of one colour work well together.")
        if index == 0:
            return _("Spend medals on three other cards. One of them will suit what you hold.")
        return _("Spend medals to take one of these, and then one of three more.")

    def _deal(self) -> None:
        run = self._run
        self._strip = build_strip.BuildStrip(BUILD, run.build)
        self._purchases = (
            # Translators: a button that replaces the three cards on offer.
            Purchase(_("Redraw"), REDRAW_MEDALS, run.can_redraw),
            # Translators: a button that lets the player take one more complication.
            Purchase(_("Another pick"), PICK_MEDALS, run.can_add_pick),
        )
        self.reword()

    def _boxes(self, row: Row) -> list[Box]:
        return BUTTONS if row is Row.BUTTONS else [*map(self.card_box, range(len(self._run.offer)))]

    def _place_at(self, x: float, y: float) -> tuple[Row, int] | None:
        places = ((row, n, box) for row in (Row.CARDS, Row.BUTTONS) for n, box in enumerate(self._boxes(row)))
        return next(((row, n) for row, n, box in places if box.contains(x, y)), None)

    def _point_at(self, row: Row, index: int) -> None:
        if self.focus != (row, index):
            self.app.sound.play(Interface.MENU_MOVE)
        self.focus, self._strip.index = (row, index), index if row is Row.BUILD else None

    def _choose(self, row: Row, index: int) -> None:
        run = self._run
        if self.focus != (row, index):
            self._point_at(row, index)
            return
        if row is Row.BUILD or (row is Row.BUTTONS and not self._purchases[index].possible):
            self.app.sound.play(Interface.MENU_REFUSE)
            return
        if row is Row.CARDS:
            run.take(run.offer[index])
        else:
            (run.redraw, run.add_pick)[index]()
        self.app.sound.play(Interface.MEDAL if row is Row.CARDS else Interface.MENU_SELECT)
        self._save()
        if run.offer:
            self.focus, self._guard = None, GUARD_SECONDS
            self._deal()
        else:
            self.app.pop()


def _paint_card(canvas: Canvas, box: Box, kind: Upgrade, held: int, kin: int, usable: bool, chosen: bool) -> None:
    """`held` counts it in the build, and `kin` all that are of its way."""
    x, colour, room = box.centre_x, colour_of(kind), box.width - 36
    plate(canvas, box)
    canvas.rectangle(box.inset(7), faded(colour, 0.07 if chosen else 0.04))
    canvas.sprite("glow", x, box.y + 112, light(colour, (1.0 if chosen else 0.5) * usable), (box.width - 16, 216))
    canvas.outline(box.inset(2 if chosen else 7), GOLD if chosen else faded(colour, 0.35), 3 if chosen else 1)
    family = upgrades.family_name(kind.family).upper()
    canvas.text(family, x, box.y + 28, 14, colour, "centre", bold=True, spacing=1.5, room=room)
    draw_upgrade(canvas, kind, x, box.y + 110, 128, WHITE if usable else faded(WHITE, 0.4))
    name = upgrades.name_of(kind)
    canvas.text(name, x, box.y + 198, 28, (GOLD if chosen else TEXT) if usable else DIM, "centre", bold=True, room=room)
    if usable:
        sentence = upgrades.sentence_for(kind, held + 1)
    elif held:
        sentence = _("You hold all that you can of this. Choose it to redraw for nothing.")
    else:
        sentence = _("You hold nothing that this works on. Choose it to redraw for nothing.")
    paint_paragraph(canvas, Box(box.x + 18, box.y + 220, room, 94), sentence, 20, TEXT if usable else DIM)
    # Translators: under a complication that has a drawback.
    notes = [(_("Has a price"), DANGER)] if kind.price else []
    if held:
        # Translators: the player holds this complication, and taking it again makes it stronger.
        notes.append((_("Raises it to grade {next} of {most}").format(next=held + 1, most=kind.most_times), GOOD))
    elif kin:
        # Translators: {count} complications of the same colour are in the player's build.
        suits = ngettext("You hold {count} of this colour", "You hold {count} of this colour", kin)
        notes.append((suits.format(count=kin), colour))
    for n, (note, tint) in enumerate(notes if usable else ()):
        canvas.text(note, x, box.bottom - 26 - 20 * n, 16, tint, "centre", bold=True, room=room)


def _paint_button(canvas: Canvas, box: Box, purchase: Purchase, chosen: bool) -> None:
    (highlight if chosen else plate)(canvas, box)
    label, cost, possible = purchase
    canvas.text(label, box.x + 22, box.centre_y, 20, TEXT if possible else FAINT, bold=True, room=box.width - 100)
    canvas.text(str(cost), box.right - 50, box.centre_y, 20, GOLD if possible else FAINT, "right", bold=True)
    draw_medal(canvas, Medal.CHAIN, box.right - 32, box.centre_y + 1, 0.4, faded(WHITE, 1 if possible else 0.4))


def _paint_margin(canvas: Canvas, box: Box, text: str, align: Align) -> None:
    canvas.text(text, box.x + box.width * ALIGN_SHARE[align], box.centre_y, 18, DIM, align, room=box.width)


def _paint_purse(canvas: Canvas, box: Box, medals: int) -> None:
    text = ngettext("{count} medal to spend", "{count} medals to spend", medals).format(count=medals)
    width = canvas.text(text, box.centre_x + 18, box.centre_y, 20, BRASS, "centre", bold=True, room=box.width - 44)
    draw_medal(canvas, Medal.CHAIN, box.centre_x - width / 2 - 4, box.centre_y + 1, 0.5)
