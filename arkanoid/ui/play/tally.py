"""The tally is the panel at the end of a round. It has a column for each of three medals: time, chain and no miss.

The columns count up their points in turn, and each is then stamped with its medal if that was won.
"""

import math

from arkanoid.game.kinds.medals import tally
from arkanoid.game.modes.match import Match
from arkanoid.game.modes.records import NewRecords
from arkanoid.game.state.tally import Medal, TallyLine
from arkanoid.language import _, ngettext, numeral
from arkanoid.motion import clamp, ease_out, lerp
from arkanoid.ui.board import assisted
from arkanoid.ui.board.board import BREAK_UP_SECONDS
from arkanoid.ui.board.gauges import MEDAL_HEIGHT, MEDAL_WIDTH, UNWON_MEDAL_TINT, draw_medal
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded, light
from arkanoid.ui.gfx.theme import BRASS, DIM, FAINT, FIELD, GOLD, GOOD, TEXT, clock_text, panel
from arkanoid.ui.multiplayer import pair_table
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.kinds import MEDALS

BOX = Box.around(FIELD.centre_x, 330, 660, 390)
COLUMN_WIDTH = 200
TEXT_ROOM = COLUMN_WIDTH - 10
OPEN_SECONDS = 0.25  # for the panel to fade in
COUNT_SECONDS = 0.45  # for one column to count up its points; its medal lands at the end
COUNT_STEPS = 6  # in which it does so
FALL_SECONDS = 0.14  # for a medal to fall onto the panel
GLEAM_SECONDS = 0.5  # for which a ring spreads from a medal that has landed
LEGEND_HEIGHT = 30  # that the panel gains, to explain the mark on records that were set with an assist
PAIR_TABLE_LIFT = 30  # by which the panel moves up, to leave room for the table of two players


def _seconds_shown(match: Match) -> float:
    """Return for how long the tally has been showing. It is negative while a beaten boss is still breaking up."""
    delay = BREAK_UP_SECONDS if match.world.boss else 0
    return match.phase_time - delay


def _count_progress(seconds_shown: float, column: int) -> float:
    """Return how far a column's count has come: below 0 before it begins, and above 1 after it ends."""
    return (seconds_shown - OPEN_SECONDS) / COUNT_SECONDS - column


def sound_due(match: Match, dt: float) -> Interface | None:
    """Return the sound, if any, that the tally made in the last `dt` seconds: a medal landing, or a counting tick."""
    seconds_shown = _seconds_shown(match)
    for column, line in enumerate(tally(match.world)):
        step_before = math.floor(COUNT_STEPS * _count_progress(seconds_shown - dt, column))
        step_now = math.floor(COUNT_STEPS * _count_progress(seconds_shown, column))
        if step_before < COUNT_STEPS <= step_now and line.won:
            return Interface.MEDAL
        if step_before < step_now and 0 < step_now < COUNT_STEPS and line.points:
            return Interface.TALLY_TICK
    return None


def draw(canvas: Canvas, match: Match, new_records: NewRecords, seconds_early: float) -> None:
    """Draw the tally as it was `seconds_early` before the end of the last step."""
    seconds_shown = _seconds_shown(match) - seconds_early
    if seconds_shown <= 0:
        return
    opacity = ease_out(min(seconds_shown / OPEN_SECONDS, 1))
    box = BOX._replace(y=BOX.y - 16 * (1 - opacity))  # it slides down as it fades in
    if pair_table.is_shown(match):
        box = box._replace(y=box.y - PAIR_TABLE_LIFT)
    was_assisted = match.timed and match.player.round_assisted
    pair_table.draw_round(canvas, match, opacity)
    _draw_panel(canvas, box, opacity, with_legend=was_assisted)
    for column, line in enumerate(tally(match.world)):
        x, y = box.centre_x + (column - 1) * COLUMN_WIDTH, box.y + 160
        progress = _count_progress(seconds_shown, column)
        draw_medal(canvas, line.medal, x, y, 1, faded(UNWON_MEDAL_TINT, opacity))
        _draw_column_text(canvas, line, x, y + 66, opacity, progress)
        if line.won:
            _draw_won_medal(canvas, line.medal, x, y, (progress - 1) * COUNT_SECONDS)
        if progress >= 1:
            news = _record_news(line.medal, new_records)
            if was_assisted and (line.won or news):
                assisted.draw_mark(canvas, x + 36, y + 30)
            if news:
                canvas.text(news, x, y + 186, 17, GOOD, "centre", bold=True, room=TEXT_ROOM)


def _draw_panel(canvas: Canvas, box: Box, opacity: float, with_legend: bool) -> None:
    """Draw the background and the heading, and if asked, the line that explains the mark of an assist."""
    height = box.height + LEGEND_HEIGHT if with_legend else box.height
    panel(canvas, box._replace(height=height), faded(WHITE, opacity))
    if with_legend and opacity == 1:
        assisted.paint_legend(canvas, Box.around(box.centre_x, box.bottom - 10, box.width - 50, 24))
    canvas.text(_("Round cleared"), box.centre_x, box.y + 50, 36, faded(GOLD, opacity), "centre", bold=True)
    canvas.sprite("ui/flourish", box.centre_x, box.y + 86, faded(WHITE, opacity))


def _record_news(medal: Medal, new_records: NewRecords) -> str:
    """Return the note under a column whose result is a new record, or else an empty string."""
    if medal is Medal.TIME and new_records.best_time:
        # Translators: the player has just beaten their fastest time.
        return _("Your best time")
    return _("New medal") if medal in new_records.new_medals else ""


def _result_and_goal(line: TallyLine) -> tuple[str, str]:
    """Return the text for what the player achieved, and the text for what the medal asked."""
    if line.medal is Medal.TIME:
        # Translators: the time that earns the medal.
        return clock_text(line.result), _("Goal {time}").format(time=clock_text(line.goal))
    count = round(line.result)
    if line.medal is Medal.CHAIN:
        # Translators: the length of chain that earns the medal.
        return str(count), _("Goal {links}").format(links=line.goal)
    if count:
        # Translators: lives that were lost. It stands under the heading "Lives".
        return ngettext("{count} lost", "{count} lost", count).format(count=count), ""
    # Translators: no life was lost. It stands under the heading "Lives".
    return _("None lost"), ""


def _draw_column_text(canvas: Canvas, line: TallyLine, x: float, y: float, opacity: float, progress: float) -> None:
    """Draw a medal's name, the result, the goal, and the points that have been counted so far."""
    name = _(MEDALS[line.medal]).upper()
    result, goal = _result_and_goal(line)
    canvas.text(name, x, y, 14, faded(BRASS, opacity), "centre", bold=True, spacing=1.5, room=TEXT_ROOM)
    canvas.text(result, x, y + 29, 28, faded(TEXT, opacity), "centre", bold=True, room=TEXT_ROOM)
    canvas.text(goal, x, y + 56, 17, faded(DIM, opacity), "centre", room=TEXT_ROOM)
    if progress > 0:
        steps_done = min(int(progress * COUNT_STEPS), COUNT_STEPS)
        points = line.points * steps_done // COUNT_STEPS
        tint = GOLD if line.points else FAINT
        canvas.text(f"+{numeral(points)}", x, y + 90, 24, tint, "centre", bold=True, room=TEXT_ROOM)


def _draw_won_medal(canvas: Canvas, medal: Medal, x: float, y: float, seconds_since_landing: float) -> None:
    """Draw a medal that falls onto the panel and then gleams. Before it lands, the seconds are negative."""
    if seconds_since_landing >= 0:
        gleam = clamp(seconds_since_landing / GLEAM_SECONDS, 0, 1)
        canvas.sprite("glow", x, y - 9, light(GOLD, 0.5), (150, 150))
        if gleam < 1:
            ring_side = lerp(60, 160, ease_out(gleam))
            canvas.sprite("ring", x, y - 9, light(GOLD, 1 - gleam), (ring_side, ring_side))
        draw_medal(canvas, medal, x, y, 1)
    elif seconds_since_landing > -FALL_SECONDS:
        fallen = (1 + seconds_since_landing / FALL_SECONDS) ** 2  # from 0 to 1
        scale = lerp(2.4, 1, fallen)
        size = MEDAL_WIDTH * scale, MEDAL_HEIGHT * scale
        canvas.sprite(f"medal/{medal}", x, y, faded(WHITE, fallen), size, angle=0.4 * (1 - fallen))
