"""The coach writes one line: what to press now, what a new charm does, or the next thing to learn.

Before a serve the line stands in the field. Once the ball flies, it stands on the rail above, where it hides no play.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from arkanoid.game.modes.lessons import MOVE_LESSONS, Lesson, lesson_due, lessons_done
from arkanoid.game.modes.match import MISSED_SECONDS, Match, Phase
from arkanoid.game.state import events
from arkanoid.game.state.effects import CharmKind
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.ui.board.bosses import HINT_BOX
from arkanoid.ui.board.looks import charm_picture
from arkanoid.ui.board.readability import ABOVE_STRIP
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, faded
from arkanoid.ui.gfx.text import Style, shaped
from arkanoid.ui.gfx.theme import DANGER, FIELD, GOOD, MOONLIGHT, NIGHT, TEXT, gauge, panel, plate
from arkanoid.ui.multiplayer.seats import draw_seat_controls, fire_buttons, shows_seat_controls
from arkanoid.ui.shell.app import App
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.characters import FINISHING, TOGGLED_LESSONS
from arkanoid.ui.words.kinds import LESSONS, help_for, name_of

SERVE_LINE = Box.around(FIELD.centre_x, ABOVE_STRIP.bottom - 19, FIELD.width - 160, 38)
RAIL = Box(FIELD.x, 0, FIELD.width, FIELD.y)
RAIL_BESIDE_BOSS_HINT = Box(HINT_BOX.right, 0, FIELD.right - HINT_BOX.right, FIELD.y)
TEXT_SIZE = 20
RAIL_TEXT_SIZE = 18
REWIND_OFFER = Box.around(FIELD.centre_x, 500, 680, 140)
OFFER_FADE_SECONDS = 0.08
PRAISE_SECONDS = 0.9  # for which a lesson stays, in green, once it is done
NAMING_SECONDS = 3.0  # for which a new charm is explained


class Line(NamedTuple):
    """This is one line of advice, perhaps with a picture before it."""

    text: str
    tint: Tint = TEXT
    picture: str = ""


def _aiming_paddles(world: World) -> list[Paddle]:
    """Return the paddles that are aiming a strike, which their player has yet to finish."""
    return [paddle for paddle in world.paddles if paddle.spring.aiming and paddle.character.move in FINISHING]


def _lesson_key(charm: CharmKind) -> str:
    """Return the key that says, among the lessons done, that this charm has been explained."""
    return f"charm {charm.key}"


class Coach:
    """The coach follows a match and chooses its advice. One that does not teach only names buttons."""

    def __init__(self, app: App, match: Match, teaches: bool) -> None:
        self._app = app
        self._match = match
        self._teaches = teaches
        self._lesson: Lesson | None = None
        self._praise = Line("")
        self._praise_seconds_left = 0.0
        self._charms: deque[CharmKind] = deque()  # those that are waiting to be explained
        self._naming_seconds = 0.0  # for which the first of them has been shown

    def advance(self, happened: list[events.Event], dt: float) -> None:
        """Follow one step of play: note what the player has learnt, and choose the next lesson."""
        if not self._teaches:
            return
        self._note_new_charms(happened)
        self._note_lessons_done(happened, dt)
        self._time_naming(dt)
        if self._is_naming_charm or self._praise_seconds_left > 0:
            self._lesson = None
        else:
            self._lesson = lesson_due(self._match, self._app.store.lessons)

    def line(self) -> Line | None:
        """Return the most urgent line to show now, if there is one."""
        if self._match.phase is not Phase.PLAYING:
            return None
        world = self._match.world
        if advice := self._aiming_advice():
            return Line(advice)
        if world.life.serving:
            return Line(self._with_buttons(_("Press {button} to launch"), world.paddles))
        if self._is_naming_charm:
            charm = self._charms[0]
            # Translators: the name of a charm, and what it does.
            text = _("{name}: {effect}").format(name=name_of(charm), effect=help_for(charm))
            return Line(text, DANGER if charm.bad else TEXT, charm_picture(charm))
        if self._praise_seconds_left > 0:
            return self._praise
        return Line(self._lesson_text(self._lesson)) if self._lesson else None

    def draw(self, canvas: Canvas, seconds_early: float) -> None:
        """Draw the advice, for a frame that shows a moment `seconds_early` before the last step's end."""
        if self._match.phase is Phase.MISSED:
            self._draw_rewind_offer(canvas, self._match.phase_time - seconds_early)
        elif shows_seat_controls(self._match):
            draw_seat_controls(canvas, SERVE_LINE, self._app, self._match)
        elif line := self.line():
            world = self._match.world
            if world.life.serving:
                canvas.still(SERVE_LINE, _paint_in_field, line)
            else:
                canvas.still(RAIL_BESIDE_BOSS_HINT if world.boss else RAIL, _paint_on_rail, line)

    def _note_new_charms(self, happened: list[events.Event]) -> None:
        """Queue each charm that has been caught for the first time, to be explained."""
        for event in happened:
            if isinstance(event, events.CharmCaught):
                is_known = _lesson_key(event.kind) in self._app.store.lessons
                if not is_known and event.kind not in self._charms:
                    self._charms.append(event.kind)

    def _note_lessons_done(self, happened: list[events.Event], dt: float) -> None:
        """Store the lessons that the player has just done, and praise them for the one that was shown."""
        shown = self._lesson
        done = lessons_done(happened, shown)
        self._app.store.record_lessons(done)
        self._praise_seconds_left -= dt
        if shown and shown in done and shown is not Lesson.REWIND:
            self._praise = Line(self._lesson_text(shown), GOOD)
            self._praise_seconds_left = PRAISE_SECONDS
            self._app.sound.play(Interface.MENU_SELECT)

    def _time_naming(self, dt: float) -> None:
        """Count a charm as explained once its line has been on screen for long enough."""
        if self._is_naming_charm:
            self._naming_seconds += dt
            if self._naming_seconds >= NAMING_SECONDS:
                self._naming_seconds = 0.0
                self._app.store.record_lessons([_lesson_key(self._charms.popleft())])

    @property
    def _is_naming_charm(self) -> bool:
        """Return whether a new charm is waiting to be explained, and no more urgent line is in its way."""
        if not self._charms or self._match.phase is not Phase.PLAYING:
            return False
        world = self._match.world
        return not (world.life.serving or _aiming_paddles(world))

    def _aiming_advice(self) -> str:
        """Return how to finish the strike that is being aimed, or nothing if the player does not need telling."""
        aiming = _aiming_paddles(self._match.world)
        if not aiming:
            return ""
        move = aiming[0].character.move
        is_learning = self._teaches and MOVE_LESSONS[move] not in self._app.store.lessons
        if self._app.settings.spring_toggles:
            return self._with_buttons(_(FINISHING[move].toggled), aiming) if is_learning else ""
        players = self._app.input.players
        if held_over_pause := [paddle for paddle in aiming if players[paddle.index].aim_is_held]:
            # Translators: to send the aimed ball off, with the power of the spring.
            return self._with_buttons(_("Press {button} to strike"), held_over_pause)
        return _(FINISHING[move].held) if is_learning else ""

    def _lesson_text(self, lesson: Lesson) -> str:
        if lesson in TOGGLED_LESSONS and self._app.settings.spring_toggles:
            sentence = _(TOGGLED_LESSONS[lesson])
        else:
            sentence = _(LESSONS[lesson])
        return self._with_buttons(sentence, [paddle for paddle in self._match.world.paddles if paddle.spring.ready])

    def _with_buttons(self, sentence: str, paddles: Iterable[Paddle]) -> str:
        return sentence.format(button=fire_buttons(self._app, paddles))

    def _draw_rewind_offer(self, canvas: Canvas, age: float) -> None:
        """Draw the offer of a rewind, `age` seconds after the miss, with a bar for the time that is left."""
        opacity = clamp(age / OFFER_FADE_SECONDS, 0, 1)
        x = REWIND_OFFER.centre_x
        y = REWIND_OFFER.y + (44 if self._lesson else 56)
        room = REWIND_OFFER.width - 60
        able_to_pay = [paddle for paddle in self._match.world.paddles if paddle.spring.full]
        # Translators: to turn time back, and so undo a miss.
        offer = self._with_buttons(_("Press {button} to rewind"), able_to_pay)
        panel(canvas, REWIND_OFFER, faded(WHITE, opacity))
        canvas.text(offer, x, y, 30, faded(MOONLIGHT, opacity), "centre", bold=True, room=room)
        if self._lesson:
            canvas.text(_(LESSONS[self._lesson]), x, y + 33, 18, faded(TEXT, opacity), "centre", room=room)
        gauge(canvas, Box.around(x, REWIND_OFFER.bottom - 36, 360, 10), 1 - age / MISSED_SECONDS, MOONLIGHT)


def _paint_in_field(canvas: Canvas, box: Box, line: Line) -> None:
    """Paint a line of advice on a plate that is just wide enough for it."""
    width = min(shaped(line.text, Style(TEXT_SIZE)).width, box.width - 40)
    plate(canvas, Box.around(box.centre_x, box.centre_y, width + 40, box.height), faded(WHITE, 0.85))
    canvas.text(line.text, box.centre_x, box.centre_y, TEXT_SIZE, line.tint, "centre", room=width + 1)


def _paint_on_rail(canvas: Canvas, box: Box, line: Line) -> None:
    """Paint a line of advice, and its picture, on a plate that covers the round's name."""
    indent = box.height + 6 if line.picture else 0
    x = box.centre_x + indent / 2
    room = box.width - 20 - indent
    canvas.rectangle(box, NIGHT)  # since the name would show through the plate
    plate(canvas, box)
    width = canvas.text(line.text, x, box.centre_y, RAIL_TEXT_SIZE, line.tint, "centre", bold=True, room=room)
    if line.picture:
        canvas.picture(line.picture, Box(x - width / 2 - indent, box.y, box.height, box.height))
