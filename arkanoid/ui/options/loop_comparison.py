"""The loop policies side by side on a simulated display, in slow motion, with one dot for each frame."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from arkanoid.lab import race
from arkanoid.lab.displays import Display
from arkanoid.language import N_, _, ngettext
from arkanoid.loop import DEFAULT, POLICIES
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint, faded
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, GOLD, GOOD, TEXT
from arkanoid.ui.input.key_names import shortcut_label
from arkanoid.ui.input.messages import Message, Moved
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.words.loops import about

T = TypeVar("T")

SLOWER = 10
FELT_SPEED_SHARE = 0.03
REST_SECONDS = 3.0  # at the end of a run, to look at the whole of it
LANES = Box(56, 172, 1168, 35 * len(POLICIES))
TRACK = Box(210, LANES.y, 740, LANES.height)
UNITS_A_SECOND = 0.94 * TRACK.width / race.SECONDS  # which leaves room to be seen running ahead
DOT = 9
FIRST_ROW = Box(56, 494, 550, 36)
# The error in seconds up to which a dot has each tint. The eye notices about 2 ms.
# Translators: these three describe motion from frame to frame.
GRADES = ((0.00025, GOOD, N_("even")), (0.002, GOLD, N_("a little off")), (float("inf"), DANGER, N_("a jolt")))


class Choice(NamedTuple):
    name: str
    watch: str  # what to watch for


DISPLAYS = {
    Display("", 74.97, 75): Choice(
        N_("75 Hz"),
        N_("Watch for doubled dots: whole steps of 1/60 s do not fit this display, so some frames stand still."),
    ),
    Display("", 143.86, 144): Choice(
        N_("144 Hz"),
        N_("Watch fixed run away: it takes a whole step for each frame, and here frames come much sooner."),
    ),
    Display("", 59.95): Choice(
        N_("60 Hz"),
        N_("Watch the colours: on this display every loop does well, but those that trust the clock shake a little."),
    ),
    Display("", 50): Choice(
        N_("50 Hz, said to be 60"), N_("Watch tick and fixed fall behind the line: they believe in 60 frames a second.")
    ),
}
# By the share of a refresh that a frame's work takes.
COMPUTERS = {
    # Translators: a computer.
    0.15: Choice(N_("Fast"), ""),
    0.9: Choice(
        N_("Barely fast enough"),
        N_("Watch the gaps: frames that are sometimes late jolt more than frames that always are."),
    ),
    1.35: Choice(
        N_("Too slow"),
        N_("Watch the line: with half of the frames gone, most loops take longer strides to keep up with it."),
    ),
}
HITCH = N_(
    "Watch the moment after the freeze: most loops leap to catch up, while steady walks on and makes it up later."
)


class Loops(Framed):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Loops"), PAGE)
        self.lanes: dict[str, race.Lane] = {}
        self._display, self._load, self._hitch = next(iter(DISPLAYS)), next(iter(COMPUTERS)), False
        self._chosen = app.policy_name if app.policy_name in POLICIES else DEFAULT
        self._seconds = 0.0
        items = [
            # Translators: a noun: the monitor.
            Item(_("Display"), value=lambda: _(DISPLAYS[self._display].name), adjust=self._change_display),
            Item(_("Computer"), value=lambda: _(COMPUTERS[self._load].name), adjust=self._change_computer),
            # Translators: a button that makes one frame late.
            Item(_("Hitch"), value=lambda: _("On") if self._hitch else _("Off"), adjust=self._change_hitch),
            Item(_("Explain"), value=lambda: self._chosen, adjust=self._change_chosen),
            Item(_("Back"), self.back),
        ]
        self.menu = Menu(app.sound, items, FIRST_ROW, size=20)

    def handle(self, message: Message) -> bool:
        if isinstance(message, Moved):
            pointed = (name for n, name in enumerate(POLICIES) if _row(n).contains(message.x, message.y))
            self._chosen = next(pointed, self._chosen)
        return super().handle(message)

    def on_real_time(self, seconds: float) -> None:
        super().on_real_time(seconds)
        self._seconds = (self._seconds + seconds) % (race.SECONDS * SLOWER + REST_SECONDS)
        if name := next((name for name in POLICIES if name not in self.lanes), None):  # one a frame
            display = replace(self._display, draw=self._load / self._display.hz)
            self.lanes[name], self._seconds = race.lane(POLICIES[name], display, self._hitch), 0.0

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        watch = HITCH if self._hitch else COMPUTERS[self._load].watch or DISPLAYS[self._display].watch
        canvas.still(Box(LANES.x, 124, LANES.width, 30), paint_paragraph, _(watch), 20, TEXT)
        canvas.still(Box(LANES.x, LANES.bottom + 6, LANES.width, 28), _paint_key)
        canvas.still(
            Box(636, FIRST_ROW.y + 6, 580, 170),
            _paint_about,
            shortcut_label(self.app.input.bindings, Action.NEXT_LOOP),
            self._chosen,
        )
        now = min(self._seconds / SLOWER, race.SECONDS)
        for n, name in enumerate(POLICIES):
            lane = self.lanes.get(name)
            canvas.still(_row(n), _paint_lane, name, lane, name == self._chosen)
            if lane:
                dots = tuple(dot for dot in lane.dots if dot.shown <= now)
                canvas.still(_row(n)._replace(x=TRACK.x - DOT, width=TRACK.width + 2 * DOT), _paint_dots, dots)
                if (x := TRACK.x + dots[-1].game_time * UNITS_A_SECOND) <= TRACK.right:
                    canvas.sprite("ball", x, _row(n).centre_y + 5, size=(2 * DOT + 2, 2 * DOT + 2))
        canvas.rectangle(Box(TRACK.x + now * UNITS_A_SECOND - 1, TRACK.y, 2, TRACK.height), faded(TEXT, 0.7))

    def _change_display(self, by: int) -> None:
        self._display, self.lanes = _turned(list(DISPLAYS), self._display, by), {}

    def _change_computer(self, by: int) -> None:
        self._load, self.lanes = _turned(list(COMPUTERS), self._load, by), {}

    def _change_hitch(self, by: int) -> None:
        self._hitch, self.lanes = not self._hitch, {}

    def _change_chosen(self, by: int) -> None:
        self._chosen = _turned(list(POLICIES), self._chosen, by)


def _turned(choices: Sequence[T], chosen: T, by: int) -> T:
    return choices[(choices.index(chosen) + by) % len(choices)]


def _row(n: int) -> Box:
    height = LANES.height / len(POLICIES)
    return LANES._replace(y=LANES.y + n * height, height=height)


def _tint(dot: race.Dot) -> Tint:
    return next(tint for most, tint, _name in GRADES if dot.error <= most)


def _paint_lane(canvas: Canvas, box: Box, name: str, lane: race.Lane | None, chosen: bool) -> None:
    canvas.rectangle(box.inset(1), faded(BRASS, 0.2 if chosen else 0.06))
    canvas.text(name, box.x + 12, box.centre_y, 20, GOLD if chosen else TEXT, bold=True, room=TRACK.x - box.x - 24)
    if lane:
        jolts = sum(_tint(dot) == DANGER for dot in lane.dots)
        counted = ngettext("{count} jolt", "{count} jolts", jolts).format(count=jolts) if jolts else _("No jolts")
        speed, true_speed = _("Speed {share:.0%}").format(share=lane.speed), abs(lane.speed - 1) <= FELT_SPEED_SHARE
        canvas.text(counted, TRACK.right + 30, box.centre_y, 16, DANGER if jolts else GOOD, room=110)
        canvas.text(speed, box.right - 12, box.centre_y, 16, DIM if true_speed else DANGER, "right", room=130)


def _paint_dots(canvas: Canvas, box: Box, dots: tuple[race.Dot, ...]) -> None:
    """A frame that shows no movement is put on top of the last."""
    last_x, pile = -1.0, 0
    for dot in dots:
        x = TRACK.x + dot.game_time * UNITS_A_SECOND
        last_x, pile = x, min(pile + 1, 2) if abs(x - last_x) < 1 else 0
        if x <= TRACK.right:
            _dot(canvas, x, box.centre_y + 5 - pile * (DOT - 1), _tint(dot))


def _dot(canvas: Canvas, x: float, y: float, tint: Tint) -> None:
    canvas.sprite("ball", x, y, tint, (DOT + 2, DOT + 2))


def _paint_key(canvas: Canvas, box: Box) -> None:
    key = _("Each dot is one frame of a moving ball, ten times slower than life. The upright line is real time.")
    x = box.right - 12
    for _most, tint, name in reversed(GRADES):
        x -= canvas.text(_(name), x, box.centre_y, 16, tint, "right", room=130) + 12
        _dot(canvas, x, box.centre_y, tint)
        x -= 24
    canvas.text(key, box.x + 12, box.centre_y, 16, DIM, room=x - box.x - 12)


def _paint_about(canvas: Canvas, box: Box, shortcut: str, name: str) -> None:
    canvas.text(name, box.centre_x, box.y + 18, 24, GOLD, "centre", bold=True)
    paint_paragraph(canvas, Box(box.x, box.y + 40, box.width, 84), about(POLICIES[name]), 20, TEXT)
    note = _("These displays are simulated. To feel a loop on yours, press {key} in a game.").format(key=shortcut)
    paint_paragraph(canvas, Box(box.x, box.bottom - 30, box.width, 23), note)
