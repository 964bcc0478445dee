"""The choice of road, which follows the pick: two levels to choose from, and the boss that lies ahead."""

from collections.abc import Callable

from pyglet.window import mouse

from arkanoid.game.boards import RUN_ROUNDS, next_boss
from arkanoid.game.modes import Run
from arkanoid.game.modes.roads import Road, tier_of_round
from arkanoid.game.state.levels.level import Level
from arkanoid.game.systems.enemies.bosses import BossKind
from arkanoid.language import _
from arkanoid.ui.board.bosses import paint_boss_portrait
from arkanoid.ui.board.bricks.thumbnail import paint_thumbnail
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint, faded
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, GOLD, GOOD, TEXT, plate
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Moved, Pressed
from arkanoid.ui.runs.pick import COMMAND_FOR_ACTION, lives_left
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words import tiers
from arkanoid.ui.words.kinds import help_for, name_of
from arkanoid.ui.words.levels import generated_name

CARDS = [Box(x, 130, 424, 416) for x in (60, 496)]
BOSS = Box(932, 130, 288, 416)
THUMBNAIL_HEIGHT = 214
LINE_HEIGHT = 28
LIVES_LINE = Box(70, 568, 1140, 28)
NOTE = Box(70, 604, 1140, 56)
GUARD_SECONDS = 0.3  # Nothing is chosen for this long, so that a double press in the pick does not choose a road too.


class RoadChoice(Framed):
    """This screen lets the player take a road. It points at the safer one, so one press is enough to go on."""

    holds_work = True

    def __init__(self, app: App, run: Run, save: Callable[[], None], pause: Callable[[], None]) -> None:
        super().__init__(app, "", PAGE)
        self._run = run
        self._save = save
        self._pause = pause
        self._roads = run.roads
        self._number = run.world.round.number + 1
        self._boss_round, self._boss = next_boss(run.world.round.seed, self._number)
        self._levels: list[Level] = []  # of the roads, as far as they have been generated
        self._guard_seconds = GUARD_SECONDS
        self.focus = 0
        self.reword()

    @property
    def scene(self) -> str | None:
        return self.beneath.scene

    def reword(self) -> None:
        self.title = _("Choose a road to round {number}").format(number=self._number)

    def back(self) -> None:
        self._pause()

    def on_show_view(self) -> None:
        self._guard_seconds = GUARD_SECONDS

    def on_real_time(self, seconds: float) -> None:
        """Generate one level in each frame, after the first, so that no frame has to pay for both."""
        has_been_shown = self._guard_seconds < GUARD_SECONDS
        self._guard_seconds -= seconds
        if has_been_shown and len(self._levels) < len(self._roads):
            self._levels.append(self._run.preview(self._roads[len(self._levels)]).level)

    def handle(self, message: Message) -> bool:
        controls = self.app.input
        match message:
            case ButtonDown() if not controls.command(message) and controls.action(message) in COMMAND_FOR_ACTION:
                self.handle(COMMAND_FOR_ACTION[controls.action(message)])
            case Command.PAUSE:
                self._pause()
            case Command.LEFT | Command.RIGHT:
                self._point_at(1 if message is Command.RIGHT else 0)
            case Moved(x, y) if (index := _card_at(x, y)) is not None:
                self._point_at(index)
            case Pressed(x, y, mouse.LEFT) if (index := _card_at(x, y)) is not None:
                self._point_at(index)
                self._take()
            case Command.ACCEPT:
                self._take()
            case _:
                super().handle(message)
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        for index, (card, road) in enumerate(zip(CARDS, self._roads, strict=True)):
            level = self._levels[index] if index < len(self._levels) else None
            canvas.still(card, _paint_card, road, level)
            if index == self.focus:  # It is not a part of the card, or each move would paint both levels again.
                canvas.outline(card.inset(2), GOLD, 3)
        canvas.still(BOSS, _paint_boss, self._boss, self._boss_round)
        canvas.still(LIVES_LINE, _paint_line, lives_left(self._run), BRASS)
        canvas.still(NOTE, paint_paragraph, self._note(), 18)

    def _note(self) -> str:
        """Return the tier of the next round with its newest rule, and what else is special about an endless round."""
        tier = tier_of_round(self._run.tier, self._number)
        note = tiers.tier_line(tier)
        return f"{note}\n{tiers.endless_sentence()}" if self._number > RUN_ROUNDS else note

    def _point_at(self, index: int) -> None:
        if self.focus != index:
            self.app.sound.play(Interface.MENU_MOVE)
        self.focus = index

    def _take(self) -> None:
        if self._guard_seconds <= 0:
            self.app.sound.play(Interface.MENU_SELECT)
            self._run.take_road(self._roads[self.focus])
            self._save()
            self.app.pop()


def _card_at(x: float, y: float) -> int | None:
    return next((index for index, card in enumerate(CARDS) if card.contains(x, y)), None)


def _paint_card(canvas: Canvas, box: Box, road: Road, level: Level | None) -> None:
    """Paint a road: what kind it is, its level if that is ready, and its risks and reward."""
    colour = DANGER if road.is_risky else GOOD
    plate(canvas, box)
    canvas.outline(box.inset(7), faded(colour, 0.35), 1)
    room = box.width - 36
    heading = _("The risky road") if road.is_risky else _("The safer road")
    canvas.text(heading.upper(), box.centre_x, box.y + 28, 16, colour, "centre", bold=True, spacing=1.5, room=room)
    picture = Box(box.x + 18, box.y + 48, room, THUMBNAIL_HEIGHT)
    if level:
        paint_thumbnail(canvas, picture, level)
        name = generated_name(level.name)
        canvas.text(name, box.centre_x, picture.bottom + 24, 24, TEXT, "centre", bold=True, room=room)
    for index, (text, tint) in enumerate(_terms(road)):
        line = Box(picture.x, picture.bottom + 48 + index * LINE_HEIGHT, room, LINE_HEIGHT)
        _paint_line(canvas, line, text, tint)


def _paint_boss(canvas: Canvas, box: Box, boss: BossKind, number: int) -> None:
    """Paint the next boss. It has no plate under it, as it cannot be chosen."""
    room = box.width - 24
    heading = _("Boss in round {number}").format(number=number)
    canvas.text(heading.upper(), box.centre_x, box.y + 28, 16, BRASS, "centre", bold=True, spacing=1.5, room=room)
    paint_boss_portrait(canvas, boss, box.centre_x, box.y + 48 + THUMBNAIL_HEIGHT / 2)
    name_y = box.y + 72 + THUMBNAIL_HEIGHT
    canvas.text(name_of(boss), box.centre_x, name_y, 24, TEXT, "centre", bold=True, room=room)
    paint_paragraph(canvas, Box(box.x + 12, name_y + 24, room, 3 * LINE_HEIGHT), help_for(boss), 19)


def _terms(road: Road) -> list[tuple[str, Tint]]:
    """Return a line for each of a road's risks, and one for its reward."""
    lines = [(tiers.risk_line(risk), DANGER) for risk in road.risks]
    if road.reward:
        return [*lines, (tiers.reward_line(road.reward), GOLD)]
    return lines or [(_("No risk and no reward."), DIM)]


def _paint_line(canvas: Canvas, box: Box, text: str, tint: Tint) -> None:
    canvas.text(text, box.centre_x, box.centre_y, 19, tint, "centre", room=box.width)
