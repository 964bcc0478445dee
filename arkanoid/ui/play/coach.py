"""The one line over the field: what to press now, a charm caught for the first time, or the next thing to learn."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from arkanoid.game.modes.lessons import Lesson, lesson_due, lessons_done
from arkanoid.game.modes.match import MISSED_SECONDS, Match, Phase
from arkanoid.game.state import events
from arkanoid.game.state.paddle import CharmKind, Paddle
from arkanoid.game.state.world import World
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.board.looks import charm_picture
from arkanoid.ui.board.player_styles import PLAYER_STYLES, draw_badge
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, faded
from arkanoid.ui.gfx.text import Style, shaped
from arkanoid.ui.gfx.theme import DANGER, FIELD, GOOD, MOONLIGHT, TEXT, gauge, panel, plate
from arkanoid.ui.input.key_names import in_sentence, moving_label
from arkanoid.ui.shell.app import App
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.kinds import LESSONS, help_for, name_of

LINE = Box.around(FIELD.centre_x, FIELD.y + 572, FIELD.width - 160, 38)  # under the lowest bricks
SEAT_HEIGHT = 66
TEXT_SIZE = 20
OFFER = Box.around(FIELD.centre_x, 500, 680, 140)
PRAISE_SECONDS = 0.9  # for which a lesson stays, in green, once it is done
NAMING_SECONDS = 3.0


class Line(NamedTuple):
    text: str
    tint: Tint = TEXT
    picture: str = ""


def aiming(world: World) -> bool:
    return any(paddle.spring.hand is not None for paddle in world.paddles)


def _key(charm: CharmKind) -> str:
    return f"charm {charm.key}"


class Coach:
    def __init__(self, app: App, match: Match, teaches: bool) -> None:
        """One that does not teach stores nothing."""
        self._app, self._match, self._teaches = app, match, teaches
        self._lesson: Lesson | None = None
        self._praised, self._praise_left = Line(""), 0.0
        self._charms: deque[CharmKind] = deque()  # waiting to be named
        self._named_for = 0.0

    def advance(self, happened: list[events.Event], dt: float) -> None:
        if not self._teaches:
            return
        store, shown = self._app.store, self._lesson
        for event in happened:
            if isinstance(event, events.CharmCaught) and _key(event.kind) not in store.lessons:
                self._charms += [event.kind] * (event.kind not in self._charms)
        done = lessons_done(happened, shown)
        store.record_lessons(done)
        self._praise_left -= dt
        if shown and shown in done and shown is not Lesson.REWIND:
            self._praised, self._praise_left = Line(self._teach(shown), GOOD), PRAISE_SECONDS
            self._app.sound.play(Interface.MENU_SELECT)
        if self._naming:
            self._named_for += dt
            if self._named_for >= NAMING_SECONDS:
                self._named_for = 0.0
                store.record_lessons([_key(self._charms.popleft())])
        self._lesson = None if self._naming or self._praise_left > 0 else lesson_due(self._match, store.lessons)

    def line(self) -> Line | None:
        if self._match.phase is not Phase.PLAYING:
            return None
        world, players = self._match.world, self._app.input.players
        if aimers := [paddle for paddle in world.paddles if paddle.spring.hand is not None]:
            learning = self._teaches and Lesson.STRIKE not in self._app.store.lessons
            if self._app.settings.spring_toggles:
                if learning:
                    return Line(self._words(_("Press {button} again when the hand points at bricks"), aimers))
            elif waiting := [paddle for paddle in aimers if players[paddle.index].aim_is_held]:
                return Line(self._words(_("Press {button} to strike"), waiting))
            elif learning:
                return Line(_("Let go when the hand points at bricks"))
        if world.life.serving:
            return Line(self._words(_("Press {button} to launch"), world.paddles))
        if self._naming:
            kind = self._charms[0]
            text = _("{name}: {effect}").format(name=name_of(kind), effect=help_for(kind))
            return Line(text, DANGER if kind.bad else TEXT, charm_picture(kind))
        if self._praise_left > 0:
            return self._praised
        return Line(self._teach(self._lesson)) if self._lesson else None

    def draw(self, canvas: Canvas, early: float) -> None:
        """The frame shows a moment `early` seconds before the last step's end."""
        if self._match.phase is Phase.MISSED:
            self._draw_offer(canvas, self._match.phase_time - early)
        elif self._match.paddle_count > 1 and self._match.phase is Phase.PLAYING and self._match.world.life.serving:
            self._draw_seats(canvas)
        elif line := self.line():
            canvas.still(LINE, _paint_line, line)

    @property
    def _naming(self) -> bool:
        world = self._match.world
        return bool(self._charms) and self._match.phase is Phase.PLAYING and not (world.life.serving or aiming(world))

    def _teach(self, lesson: Lesson) -> str:
        toggles = lesson is Lesson.STRIKE and self._app.settings.spring_toggles
        sentence = _("Press {button} to slow time and aim") if toggles else _(LESSONS[lesson])
        return self._words(sentence, (paddle for paddle in self._match.world.paddles if paddle.spring.ready))

    def _words(self, sentence: str, paddles: Iterable[Paddle]) -> str:
        """With the buttons of those paddles' players, or of all if there are none."""
        hands = self._app.input
        players = [hands.players[paddle.index] for paddle in paddles] or hands.players
        first, *others = dict.fromkeys(in_sentence(hands.bindings, p.device.scheme, Action.FIRE) for p in players)
        # Translators: two players' buttons, as {button} in "Press {button} to launch".
        return sentence.format(button=_("{one} or {other}").format(one=first, other=others[0]) if others else first)

    def _draw_seats(self, canvas: Canvas) -> None:
        """Before the serve, each player is told their own controls."""
        world, hands, width = self._match.world, self._app.input, LINE.width / self._match.paddle_count
        for paddle, player in zip(world.paddles, hands.players, strict=True):
            lines = [_("Move: {buttons}").format(buttons=moving_label(hands.bindings, player.device.scheme))]
            if any(ball.held and ball.owner == paddle.index for ball in world.balls):
                lines.append(self._words(_("Press {button} to launch"), [paddle]))
            box = Box(LINE.x + paddle.index * width + 8, LINE.bottom - SEAT_HEIGHT, width - 16, SEAT_HEIGHT)
            canvas.still(box, _paint_seat, paddle.index, tuple(lines))

    def _draw_offer(self, canvas: Canvas, age: float) -> None:
        shown, x, room = clamp(age / 0.08, 0, 1), OFFER.centre_x, OFFER.width - 60
        panel(canvas, OFFER, faded(WHITE, shown))
        offer = self._words(
            _("Press {button} to turn back time"), (p for p in self._match.world.paddles if p.spring.full)
        )
        y = OFFER.y + (44 if self._lesson else 56)
        canvas.text(offer, x, y, 30, faded(MOONLIGHT, shown), "centre", bold=True, room=room)
        if self._lesson:
            canvas.text(_(LESSONS[self._lesson]), x, y + 33, 18, faded(TEXT, shown), "centre", room=room)
        gauge(canvas, Box.around(x, OFFER.bottom - 36, 360, 10), 1 - age / MISSED_SECONDS, MOONLIGHT)


def _paint_seat(canvas: Canvas, box: Box, seat: int, lines: tuple[str, ...]) -> None:
    width = min(max(shaped(line, Style(TEXT_SIZE)).width for line in lines), box.width - 76)
    box = Box.around(box.centre_x, box.centre_y, width + 76, box.height)
    plate(canvas, box, faded(WHITE, 0.85))
    draw_badge(canvas, seat, box.x + 30, box.centre_y, 34)
    for n, line in enumerate(lines):
        y = box.centre_y + (n - (len(lines) - 1) / 2) * 25
        canvas.text(line, box.x + 58, y, TEXT_SIZE, TEXT if n else PLAYER_STYLES[seat].bright, room=width + 1)


def _paint_line(canvas: Canvas, box: Box, line: Line) -> None:
    indent = 36 if line.picture else 0
    width = min(shaped(line.text, Style(TEXT_SIZE)).width, box.width - 40 - indent)
    box = Box.around(box.centre_x, box.centre_y, width + 40 + indent, box.height)
    plate(canvas, box, faded(WHITE, 0.85))
    if line.picture:
        canvas.sprite(line.picture, box.x + 28, box.centre_y, size=(30, 30))
    canvas.text(line.text, box.x + 20 + indent, box.centre_y, TEXT_SIZE, line.tint, room=width + 1)
