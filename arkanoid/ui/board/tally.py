"""The end of a round: three lines are counted up in turn, and each may be stamped with its medal."""

from arkanoid.game.kinds.medals import tally
from arkanoid.game.modes.match import Match
from arkanoid.game.modes.records import NewRecords
from arkanoid.game.state.tally import Medal, TallyLine
from arkanoid.language import _, ngettext, numeral
from arkanoid.motion import clamp, ease_out, lerp
from arkanoid.ui.board import assisted
from arkanoid.ui.board.board import BREAK_UP_SECONDS
from arkanoid.ui.board.gauges import UNWON_MEDAL_TINT, draw_medal
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded, light
from arkanoid.ui.gfx.theme import BRASS, DIM, FAINT, FIELD, GOLD, GOOD, TEXT, clock_text, panel
from arkanoid.ui.multiplayer import pair_table
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.kinds import MEDALS

BOX = Box.around(FIELD.centre_x, 330, 660, 390)
COLUMN = 200
OPEN_SECONDS = 0.25
LINE_SECONDS = 0.45  # the count, with the stamp at its end
FALL_SECONDS = 0.14  # of a medal
GLEAM_SECONDS = 0.5
LEGEND_ROOM = DEEDS_ROOM = 30
COUNTS = 6  # that a line shows on its way up
NOTHING_NEW = NewRecords(False, frozenset())


def _age(match: Match) -> float:
    """A beaten boss breaks up first."""
    return match.phase_time - (BREAK_UP_SECONDS if match.world.boss else 0)


def _counted(age: float, place: int) -> float:
    """From 0 to 1 for the line in that place, and on past both."""
    return (age - OPEN_SECONDS) / LINE_SECONDS - place


def sound_due(match: Match, dt: float) -> Interface | None:
    """For the step of `dt` that has just been taken."""
    for place, line in enumerate(tally(match.world)):
        before, now = (COUNTS * _counted(_age(match) - ago, place) // 1 for ago in (dt, 0))
        if before < COUNTS <= now and line.won:
            return Interface.MEDAL
        if before < now and 0 < now < COUNTS and line.points:
            return Interface.TALLY_TICK
    return None


def draw(canvas: Canvas, match: Match, filed: NewRecords, early: float) -> None:
    """The frame shows a moment `early` seconds before the last step's end."""
    age = _age(match) - early
    if age <= 0:
        return
    shown = ease_out(min(age / OPEN_SECONDS, 1))
    box = BOX._replace(y=BOX.y - 16 * (1 - shown) - DEEDS_ROOM * (match.paddle_count > 1))
    pair_table.draw_round(canvas, match, shown)
    marked = match.timed and match.player.round_assisted
    panel(canvas, box._replace(height=box.height + LEGEND_ROOM * marked), faded(WHITE, shown))
    if marked and shown == 1:
        assisted.paint_legend(canvas, Box.around(box.centre_x, box.bottom - 10, box.width - 50, 24))
    canvas.text(_("Round clear"), box.centre_x, box.y + 50, 36, faded(GOLD, shown), "centre", bold=True)
    canvas.sprite("ui/flourish", box.centre_x, box.y + 86, faded(WHITE, shown))
    for place, line in enumerate(tally(match.world)):
        x, y, counted = box.centre_x + (place - 1) * COLUMN, box.y + 160, _counted(age, place)
        draw_medal(canvas, line.medal, x, y, 1, faded(UNWON_MEDAL_TINT, shown))
        _draw_words(canvas, line, x, y + 66, shown, counted)
        if line.won:
            _draw_stamp(canvas, line.medal, x, y, (counted - 1) * LINE_SECONDS)
        if marked and counted >= 1 and (line.won or _news(line.medal, filed)):
            assisted.draw_mark(canvas, x + 36, y + 30)
        if counted >= 1 and (news := _news(line.medal, filed)):
            canvas.text(news, x, y + 186, 17, GOOD, "centre", bold=True, room=COLUMN - 10)


def _news(medal: Medal, filed: NewRecords) -> str:
    if medal is Medal.TIME and filed.best_time:
        return _("Your best time")
    return _("New medal") if medal in filed.new_medals else ""


def _figures(line: TallyLine) -> tuple[str, str]:
    """What was done, and what was asked."""
    if line.medal is Medal.TIME:
        return clock_text(line.result), _("Par {time}").format(time=clock_text(line.goal))
    count = round(line.result)
    if line.medal is Medal.CHAIN:
        # Translators: the length of chain that earns the medal.
        return str(count), _("Goal {links}").format(links=line.goal)
    return ngettext("{count} miss", "{count} misses", count).format(count=count) if count else _("No miss"), ""


def _draw_words(canvas: Canvas, line: TallyLine, x: float, y: float, shown: float, counted: float) -> None:
    (result, goal), room = _figures(line), COLUMN - 10
    name = _(MEDALS[line.medal]).upper()
    canvas.text(name, x, y, 14, faded(BRASS, shown), "centre", bold=True, spacing=1.5, room=room)
    canvas.text(result, x, y + 29, 28, faded(TEXT, shown), "centre", bold=True, room=room)
    canvas.text(goal, x, y + 56, 17, faded(DIM, shown), "centre", room=room)
    if counted > 0:
        points = line.points * min(int(counted * COUNTS), COUNTS) // COUNTS
        canvas.text(
            f"+{numeral(points)}", x, y + 90, 24, GOLD if line.points else FAINT, "centre", bold=True, room=room
        )


def _draw_stamp(canvas: Canvas, medal: Medal, x: float, y: float, landed: float) -> None:
    """`landed` is in seconds ago."""
    if landed >= 0:
        gleam = clamp(landed / GLEAM_SECONDS, 0, 1)
        canvas.sprite("glow", x, y - 9, light(GOLD, 0.5), (150, 150))
        if gleam < 1:
            canvas.sprite("ring", x, y - 9, light(GOLD, 1 - gleam), (lerp(60, 160, ease_out(gleam)),) * 2)
        draw_medal(canvas, medal, x, y, 1)
    elif landed > -FALL_SECONDS:
        fallen = (1 + landed / FALL_SECONDS) ** 2
        scale = lerp(2.4, 1, fallen)
        canvas.sprite(f"medal/{medal}", x, y, faded(WHITE, fallen), (64 * scale, 84 * scale), 0.4 * (1 - fallen))
