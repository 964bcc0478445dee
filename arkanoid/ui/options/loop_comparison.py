"""The loop policies side by side on a simulated display, in slow motion, with one dot for each frame."""

from dataclasses import replace
from typing import NamedTuple

from arkanoid.lab import race
from arkanoid.lab.displays import Display
from arkanoid.language import N_, NP_, _, ngettext
from arkanoid.loop import DEFAULT, POLICIES
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint, faded
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, GOLD, GOOD, TEXT
from arkanoid.ui.input.key_names import shortcut_label
from arkanoid.ui.input.messages import Message, Moved
from arkanoid.ui.options.rows import cycled
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.words.loops import about

SLOWDOWN = 10  # how many times slower than life the race is shown
FELT_SPEED_SHARE = 0.03  # a player feels a speed that is wrong by more than this
REST_SECONDS = 3.0  # at the end of the race, so that the whole of it can be looked at
LANES = Box(56, 172, 1168, 35 * len(POLICIES))
TRACK = Box(210, LANES.y, 740, LANES.height)
UNITS_A_SECOND = 0.94 * TRACK.width / race.SECONDS  # the rest of the track shows a ball that runs ahead
DOT_SIZE = 9
FIRST_ROW = Box(56, 494, 550, 36)


class Grade(NamedTuple):
    """How well a frame was timed, and how its dot looks."""

    most_error: float  # seconds
    tint: Tint
    name: str


# The eye notices an error of about 2 ms.
GRADES = (
    Grade(0.00025, GOOD, NP_("motion", "smooth")),
    Grade(0.002, GOLD, NP_("motion", "a bit uneven")),
    Grade(float("inf"), DANGER, NP_("motion", "a jump")),
)


class Choice(NamedTuple):
    """The name of a simulated display or computer, and the advice that goes with it."""

    name: str
    watch: str  # what to watch for


DISPLAYS = {
    Display("", 74.97, 75): Choice(
        N_("75 Hz"),
        N_("Look for double dots. Steps of 1/60 of a second do not fit this display, so some frames do not move."),
    ),
    Display("", 143.86, 144): Choice(
        N_("144 Hz"),
        N_("The loop “fixed” runs too fast. It takes one step in each frame, and this display has more frames."),
    ),
    Display("", 59.95): Choice(
        N_("60 Hz"),
        N_("Look at the colours. Every loop does well on this display, but some shake a little."),
    ),
    Display("", 50): Choice(
        N_("50 Hz, reported as 60"),
        N_("The loops “tick” and “fixed” fall behind the line, because they expect 60 frames a second."),
    ),
}
# By the share of a refresh that a frame's work takes.
COMPUTERS = {
    0.15: Choice(NP_("computer", "Fast"), ""),
    0.9: Choice(
        NP_("computer", "Just fast enough"),
        N_("Look at the gaps. Motion is worse when some frames are late than when all are."),
    ),
    1.35: Choice(
        NP_("computer", "Too slow"),
        N_("Half of the frames are missing, so most loops take longer steps to keep up with the line."),
    ),
}
HITCH = N_("After the late frame, most loops jump to catch up. The loop “steady” catches up slowly.")


class Loops(Framed):
    """The screen on which the policies race. Each has a lane, in which a ball leaves a dot for every frame."""

    def __init__(self, app: App) -> None:
        # Translators: main loops: ways to time the game's frames.
        super().__init__(app, _("Loops"), PAGE)
        self.lanes: dict[str, race.Lane] = {}
        self._display = next(iter(DISPLAYS))
        self._work_share = next(iter(COMPUTERS))
        self._hitch = False
        self._explained = app.policy_name if app.policy_name in POLICIES else DEFAULT
        self._seconds = 0.0  # real time since the race began
        items = [
            # Translators: a noun: the monitor.
            Item(_("Display"), value=lambda: _(DISPLAYS[self._display].name), adjust=self._change_display),
            Item(_("Computer"), value=lambda: _(COMPUTERS[self._work_share].name), adjust=self._change_computer),
            # Translators: a switch that makes one frame come late.
            Item(_("Late frame"), value=lambda: _("On") if self._hitch else _("Off"), adjust=self._change_hitch),
            # Translators: a verb. The row chooses which loop is described.
            Item(_("Explain"), value=lambda: self._explained, adjust=self._change_explained),
            Item(_("Back"), self.back),
        ]
        self.menu = Menu(app.sound, items, FIRST_ROW, size=20)

    def handle(self, message: Message) -> bool:
        """Explain the policy whose lane the pointer is over, and work the menu."""
        if isinstance(message, Moved):
            pointed = (name for index, name in enumerate(POLICIES) if _lane_box(index).contains(message.x, message.y))
            self._explained = next(pointed, self._explained)
        return super().handle(message)

    def on_real_time(self, seconds: float) -> None:
        """Advance the race. If lanes are missing, simulate one of them, as all in one frame would make it late."""
        super().on_real_time(seconds)
        self._seconds = (self._seconds + seconds) % (race.SECONDS * SLOWDOWN + REST_SECONDS)
        if name := next((name for name in POLICIES if name not in self.lanes), None):
            display = replace(self._display, draw=self._work_share / self._display.hz)
            self.lanes[name] = race.lane(POLICIES[name], display, self._hitch)
            self._seconds = 0.0

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        watch = HITCH if self._hitch else COMPUTERS[self._work_share].watch or DISPLAYS[self._display].watch
        canvas.still(Box(LANES.x, 124, LANES.width, 30), paint_paragraph, _(watch), 20, TEXT)
        canvas.still(Box(LANES.x, LANES.bottom + 6, LANES.width, 28), _paint_legend)
        canvas.still(
            Box(636, FIRST_ROW.y + 6, 580, 170),
            _paint_about,
            shortcut_label(self.app.input.bindings, Action.NEXT_LOOP),
            self._explained,
        )
        now = min(self._seconds / SLOWDOWN, race.SECONDS)
        for index, name in enumerate(POLICIES):
            lane = self.lanes.get(name)
            canvas.still(_lane_box(index), _paint_lane, name, lane, name == self._explained)
            if lane:
                _draw_ball_and_dots(canvas, _lane_box(index), lane, now)
        canvas.rectangle(Box(TRACK.x + now * UNITS_A_SECOND - 1, TRACK.y, 2, TRACK.height), faded(TEXT, 0.7))

    def _change_display(self, by: int) -> None:
        self._display = cycled(list(DISPLAYS), self._display, by)
        self.lanes = {}

    def _change_computer(self, by: int) -> None:
        self._work_share = cycled(list(COMPUTERS), self._work_share, by)
        self.lanes = {}

    def _change_hitch(self, by: int) -> None:
        self._hitch = not self._hitch
        self.lanes = {}

    def _change_explained(self, by: int) -> None:
        self._explained = cycled(list(POLICIES), self._explained, by)


def _lane_box(index: int) -> Box:
    height = LANES.height / len(POLICIES)
    return LANES._replace(y=LANES.y + index * height, height=height)


def _tint(dot: race.Dot) -> Tint:
    """Return the colour that says how well a dot's frame was timed."""
    return next(grade.tint for grade in GRADES if dot.error <= grade.most_error)


def _draw_ball_and_dots(canvas: Canvas, box: Box, lane: race.Lane, now: float) -> None:
    """Draw a dot for each frame that a lane has shown by `now`, and the ball at the newest."""
    dots = tuple(dot for dot in lane.dots if dot.shown <= now)
    canvas.still(box._replace(x=TRACK.x - DOT_SIZE, width=TRACK.width + 2 * DOT_SIZE), _paint_dots, dots)
    x = TRACK.x + dots[-1].game_time * UNITS_A_SECOND
    if x <= TRACK.right:
        canvas.sprite("ball", x, box.centre_y + 5, size=(2 * DOT_SIZE + 2, 2 * DOT_SIZE + 2))


def _paint_lane(canvas: Canvas, box: Box, name: str, lane: race.Lane | None, chosen: bool) -> None:
    """Paint a lane's strip with the policy's name and, once it is simulated, its jolts and its speed."""
    canvas.rectangle(box.inset(1), faded(BRASS, 0.2 if chosen else 0.06))
    canvas.text(name, box.x + 12, box.centre_y, 20, GOLD if chosen else TEXT, bold=True, room=TRACK.x - box.x - 24)
    if lane:
        jolts = sum(_tint(dot) == DANGER for dot in lane.dots)
        # Translators: a sudden jerk in the ball's motion.
        counted = ngettext("{count} jump", "{count} jumps", jolts).format(count=jolts) if jolts else _("No jumps")
        speed = _("Speed {share:.0%}").format(share=lane.speed)
        true_speed = abs(lane.speed - 1) <= FELT_SPEED_SHARE
        canvas.text(counted, TRACK.right + 30, box.centre_y, 16, DANGER if jolts else GOOD, room=110)
        canvas.text(speed, box.right - 12, box.centre_y, 16, DIM if true_speed else DANGER, "right", room=130)


def _paint_dots(canvas: Canvas, box: Box, dots: tuple[race.Dot, ...]) -> None:
    """Paint the dots along a lane. The dot of a frame that shows no movement is piled on the one before."""
    last_x = -1.0
    pile = 0
    for dot in dots:
        x = TRACK.x + dot.game_time * UNITS_A_SECOND
        stood_still = abs(x - last_x) < 1
        pile = min(pile + 1, 2) if stood_still else 0
        last_x = x
        if x <= TRACK.right:
            _draw_dot(canvas, x, box.centre_y + 5 - pile * (DOT_SIZE - 1), _tint(dot))


def _draw_dot(canvas: Canvas, x: float, y: float, tint: Tint) -> None:
    canvas.sprite("ball", x, y, tint, (DOT_SIZE + 2, DOT_SIZE + 2))


def _paint_legend(canvas: Canvas, box: Box) -> None:
    """Paint the line that says what the dots and their colours mean."""
    key = _("Each dot is the ball in one frame, shown ten times slower. The line is real time.")
    x = box.right - 12
    for _most, tint, name in reversed(GRADES):
        x -= canvas.text(_(name), x, box.centre_y, 16, tint, "right", room=130) + 12
        _draw_dot(canvas, x, box.centre_y, tint)
        x -= 24
    canvas.text(key, box.x + 12, box.centre_y, 16, DIM, room=x - box.x - 12)


def _paint_about(canvas: Canvas, box: Box, shortcut: str, name: str) -> None:
    """Paint the description of one policy, and how to try it in a game."""
    canvas.text(name, box.centre_x, box.y + 18, 24, GOLD, "centre", bold=True)
    paint_paragraph(canvas, Box(box.x, box.y + 40, box.width, 84), about(POLICIES[name]), 20, TEXT)
    note = _("These displays are simulated. To try a loop on yours, press {key} in a game.").format(key=shortcut)
    paint_paragraph(canvas, Box(box.x, box.bottom - 30, box.width, 23), note)
