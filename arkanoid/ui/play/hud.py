"""The HUD is what is written on the clock's case on either side of the field. The banners across it are here too."""

import math
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.modes.match import Match
from arkanoid.game.state.character import Character
from arkanoid.game.state.effects import CharmKind
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.levels.outside import bricks_in_field
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.language import _, numeral, pgettext
from arkanoid.motion import clamp, ease_out
from arkanoid.packs.library import shown_name
from arkanoid.ui.board import gauges
from arkanoid.ui.board.board import Board
from arkanoid.ui.board.looks import character_picture, charm_picture
from arkanoid.ui.board.scenery import WHEELS, draw_wheel
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, Tint, faded
from arkanoid.ui.gfx.text import LEAST_SIZE, Style, shaped
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, FIELD, GOLD, GOOD, TEXT, clock_text, panel, plate
from arkanoid.ui.multiplayer import hud_parts
from arkanoid.ui.words.kinds import AIDS, name_of
from arkanoid.ui.words.levels import generated_name

# These are the places that assets/source/art/tower/case.py paints.
LEFT_PANEL = Box.around(78, 371, 112, 202)
RIGHT_PANEL = Box.around(1202, 371, 112, 202)
LEFT_BAY = Box.around(78, 597, 132, 204)
RIGHT_BAY = Box.around(1202, 597, 132, 204)
DIAL = Box.around(1202, 334, 96, 96)
SPRING_GAUGE = Box.around(78, 643, 116, 116)
NAME_PLATE = Box.around(STAGE.centre_x, 12, 330, 24)
NEWS_PLATE = Box.around(RIGHT_BAY.centre_x, RIGHT_BAY.y - 15, 144, 28)

HAND_REACH = 36
HAND_STEPS = 120  # in one turn of the dial's hand
CHARM_ROW_HEIGHT = 29
CHARM_COLUMNS = 4  # when there are too many charms to name
LINE_HEIGHT = 21
HINT_WIDTH = LEFT_BAY.width - 20
BANNER = Box.around(FIELD.centre_x, 490, 460, 124)
BANNER_FADE_SECONDS = 0.25


class Hint(NamedTuple):
    """A hint names an action, and the buttons that do it."""

    action: str
    buttons: str


class Notes(NamedTuple):
    """These are the things that the HUD shows and that the match does not know."""

    best_score: int = 0
    best_time: float | None = None
    hints: tuple[Hint, ...] = ()  # shown before a serve
    caption: str = ""  # in place of the difficulty
    mode_line: tuple[str, str] | None = None  # a label and a value, in place of the best time


NO_NOTES = Notes()


def draw(canvas: Canvas, board: Board, alpha: float, notes: Notes = NO_NOTES) -> None:
    """Draw the whole HUD."""
    match = board.match
    _draw_scores(canvas, match, notes)
    _draw_round(canvas, match, notes)
    hud_parts.draw_springs(canvas, SPRING_GAUGE, match)
    _draw_right_bay(canvas, board, alpha)
    _draw_left_bay(canvas, match.world, notes.hints)
    if news := board.effects.news:
        canvas.still(NEWS_PLATE, _paint_news, news.text, news.tint)


def draw_banner(canvas: Canvas, title: str, subtitle: str, age: float, seconds: float) -> None:
    """Draw a banner across the field, `age` seconds into its life of `seconds`. It fades in and out."""
    opacity = ease_out(clamp(min(age, seconds - age) / BANNER_FADE_SECONDS, 0, 1))
    box = BANNER._replace(y=BANNER.y - 16 * (1 - opacity))
    room = box.width - 60
    title_y = box.y + (48 if subtitle else 62)
    panel(canvas, box, faded(WHITE, opacity))
    canvas.text(title, box.centre_x, title_y, 38, faded(GOLD, opacity), "centre", bold=True, room=room)
    canvas.text(subtitle, box.centre_x, box.y + 86, 20, faded(TEXT, opacity), "centre", room=room)


def level_name(match: Match) -> str:
    """Return the name of the level in play. The game's own levels are translated, and a user's are not."""
    name = match.world.round.level.name
    return shown_name(match.pack, name) if match.pack else generated_name(name)


def _row(panel: Box, y: float, height: float = LINE_HEIGHT) -> Box:
    """Return a row as wide as a panel, with its middle at `y`."""
    return Box(panel.x, y - height / 2, panel.width, height)


def _draw_scores(canvas: Canvas, match: Match, notes: Notes) -> None:
    """Draw the left panel: the score, the lives, the difficulty and the best score."""
    layout = hud_parts.score_layout(match)
    if layout.has_labels:
        canvas.still(_row(LEFT_PANEL, 300), _paint_heading, _("Score"), BRASS)
        canvas.still(_row(LEFT_PANEL, 412, 44), _paint_caption, notes.caption or name_of(match.world.round.difficulty))
    hud_parts.draw_turns(canvas, LEFT_PANEL, match)
    score_row = _row(LEFT_PANEL, layout.score_y, layout.score_size + 8)
    canvas.still(score_row, _paint_score, match.player.score, layout.score_size)
    canvas.still(
        _row(LEFT_PANEL, layout.lives_y, 34), _paint_lives, match.player.lives, match.world.paddles[0].character
    )
    best = max(notes.best_score, *(player.score for player in match.players))
    # Translators: the best score. This and its neighbours have room for about 8 letters.
    canvas.still(_row(LEFT_PANEL, 449), _paint_labelled, _("Best"), numeral(best), GOLD)


def _draw_round(canvas: Canvas, match: Match, notes: Notes) -> None:
    """Draw the round's name over the field, and in the right panel how far it has come and how long it has taken."""
    world = match.world
    if world.boss:
        # Translators: how much more damage the boss can take. There is room for about 8 letters.
        label = pgettext("of a boss", "Health")
        left = world.boss.health
        at_first = world.boss.max_health
    else:
        # Translators: the bricks that are still to be broken. There is room for about 8 letters.
        label = pgettext("still left", "Bricks")
        left = world.bricks_left
        at_first = int(_breakable_bricks(world.round.level) * world.round.work)
    hand_step = round(clamp(1 - left / max(at_first, 1), 0, 1) * HAND_STEPS)
    canvas.still(NAME_PLATE, _paint_round_name, world.round.number, match.round_count, level_name(match))
    canvas.still(DIAL, _paint_dial, world.round.number, hand_step)
    canvas.still(_row(RIGHT_PANEL, 407), _paint_labelled, label, str(left), TEXT)
    time_label = pgettext("taken so far", "Time")
    canvas.still(_row(RIGHT_PANEL, 428), _paint_labelled, time_label, clock_text(world.timing.real_seconds), TEXT)
    canvas.still(_row(RIGHT_PANEL, 449), _paint_labelled, *(notes.mode_line or _best_time_line(notes.best_time)), GOLD)


def _best_time_line(seconds: float | None) -> tuple[str, str]:
    # Translators: the best time for this round.
    return _("Fastest"), clock_text(seconds) if seconds else "\N{EN DASH}"


def _draw_right_bay(canvas: Canvas, board: Board, alpha: float) -> None:
    """Draw each paddle's active charms, over a wheel that turns only while they leave it uncovered."""
    match = board.match
    bays = hud_parts.charm_bays(RIGHT_BAY, match)
    lowest = bays[-1]
    charms_end = lowest.box.y + CHARM_ROW_HEIGHT * len(lowest.paddle.active_charms)
    is_covered = lowest.name_box is not None or charms_end > WHEELS[1].y
    draw_wheel(canvas, WHEELS[1], board.time(alpha), at_rest=board.effects.settings.low_effects or is_covered)
    for bay in bays:
        if bay.name_box:
            hud_parts.draw_name(canvas, bay.name_box, match, bay.paddle.index, on_plate=True)
        _draw_charms(canvas, bay.box, bay.paddle, bay.rows)


def _draw_left_bay(canvas: Canvas, world: World, hints: tuple[Hint, ...]) -> None:
    """Draw the aid that the game is giving, or else the keys before a serve, or else the goals for medals."""
    if world.aid.level:
        canvas.still(LEFT_BAY._replace(height=WHEELS[0].y - LEFT_BAY.y), _paint_aid, _(AIDS[world.aid.level]))
    elif hints and world.life.serving:
        rows = _hint_rows(hints)
        canvas.still(LEFT_BAY._replace(height=LINE_HEIGHT * len(rows) + 20), _paint_hints, rows)
    else:
        gauges.draw_goals(canvas, LEFT_BAY._replace(height=3 * gauges.GOAL_ROW + 12), world)


def _draw_charms(canvas: Canvas, bay: Box, paddle: Paddle, rows: int) -> None:
    """Draw a paddle's active charms: named if each can have a row, and otherwise as a grid of pictures."""
    named = len(paddle.active_charms) <= rows
    columns = 1 if named else CHARM_COLUMNS
    width = bay.width / columns
    height = bay.height // rows
    for index, (charm, active) in enumerate(islice(paddle.active_charms.items(), rows * columns)):
        row, column = divmod(index, columns)
        box = Box(bay.x + column * width, bay.y + row * height, width, height)
        share_left = min(math.ceil(active.seconds) / charm.seconds, 1)  # It is repainted only once a second.
        canvas.still(box, _paint_charm, charm, share_left, active.stack, named)


@lru_cache(maxsize=2)
def _breakable_bricks(level: Level) -> int:
    return sum(1 for symbol in bricks_in_field(level) if symbol != "." and BRICKS.by_symbol[symbol].breakable)


def _paint_heading(canvas: Canvas, box: Box, text: str, tint: Tint) -> None:
    canvas.text(text.upper(), box.centre_x, box.centre_y, 14, tint, "centre", bold=True, spacing=1.5, room=box.width)


def _paint_score(canvas: Canvas, box: Box, score: int, size: int) -> None:
    """Paint a score, in smaller digits the longer it is."""
    text = numeral(score)
    size = min(size, int(box.width * 1.9 / len(text)))
    canvas.text(text, box.centre_x, box.centre_y, size, TEXT, "centre", bold=True, room=box.width)


def _paint_lives(canvas: Canvas, box: Box, lives: int, character: Character) -> None:
    canvas.sprite(character_picture(character, "whole"), box.x + 38, box.centre_y, size=(77, 34))
    canvas.text(str(lives), box.x + 80, box.centre_y, 24, TEXT, bold=True, room=32)


def _paint_caption(canvas: Canvas, box: Box, caption: str) -> None:
    canvas.picture("ui/flourish", Box.around(box.centre_x, box.y + 10, box.width, 12))
    canvas.text(caption, box.centre_x, box.bottom - 10, 15, DIM, "centre", room=box.width)


def _paint_labelled(canvas: Canvas, box: Box, label: str, value: str, tint: Tint) -> None:
    """Paint a label on the left and its value on the right. If they do not both fit, both shrink."""
    value_style = Style(16, bold=True)
    value_width = shaped(value, value_style).width
    label_width = shaped(label, Style(15)).width
    scale = max((box.width - 6) / (value_width + label_width or 1), value_style.least_size / value_style.size)
    most_room = box.width * (0.75 if label else 0.98)
    room = min(value_width * scale + 0.5, most_room)
    painted_width = canvas.text(value, box.right - 2, box.centre_y, 16, tint, "right", bold=True, room=room)
    canvas.text(label, box.x, box.centre_y, 15, DIM, room=box.width - painted_width - 6)


def _paint_round_name(canvas: Canvas, box: Box, number: int, round_count: int | None, name: str) -> None:
    text = _("Round {number} of {rounds} · {name}") if round_count else _("Round {number}, endless · {name}")
    text = text.format(number=number, rounds=round_count, name=name)
    canvas.text(text, box.centre_x, box.centre_y, 15, TEXT, "centre", bold=True, room=box.width)


def _paint_news(canvas: Canvas, box: Box, text: str, tint: Tint) -> None:
    plate(canvas, box)
    canvas.text(text, box.centre_x, box.centre_y, 18, tint, "centre", bold=True, room=box.width - 12)


def _paint_dial(canvas: Canvas, box: Box, number: int, hand_step: int) -> None:
    """Paint the round's number, and a hand that goes round it once as the level is cleared."""
    x, y = box.centre_x, box.centre_y
    angle = hand_step / HAND_STEPS * math.tau
    canvas.sprite("ui/dial-hand", x + HAND_REACH * math.sin(angle), y - HAND_REACH * math.cos(angle), angle=angle)
    canvas.text(str(number), x, y, 28 if number < 100 else 20, TEXT, "centre", bold=True)


def _paint_charm(canvas: Canvas, box: Box, charm: CharmKind, share_left: float, stack: int, named: bool) -> None:
    """Paint an active charm's picture over a bar for its time. If it is `named`, add its name and its stack."""
    side = box.height - 1 if named else 24
    left = box.x + (34 if named else 4)
    plate(canvas, box)
    canvas.picture(charm_picture(charm), Box.around(box.x + 17, box.y + side / 2 + 1, side, side))
    if named:
        times = f"\N{MULTIPLICATION SIGN}{stack}" if stack > 1 else ""
        times_width = canvas.text(times, box.right - 6, box.centre_y - 2, 15, GOLD, "right")
        room = box.right - left - (11 + times_width if times else 8)
        canvas.text(name_of(charm), left, box.centre_y - 2, 15, TEXT, bold=True, room=room)
    bar = Box(left, box.bottom - (7 if named else 5), (box.right - left - 6) * share_left, 2)
    canvas.rectangle(bar, DANGER if charm.bad else GOLD)


@lru_cache(maxsize=2)
def _hint_rows(hints: tuple[Hint, ...]) -> tuple[Hint, ...]:
    """Return the hints as rows. Buttons that do not fit beside their action get a row under it."""
    rows = []
    for hint in hints:
        width = shaped(f"{hint.action}  {hint.buttons}", Style(LEAST_SIZE + 1, bold=True)).width
        if width <= HINT_WIDTH:
            rows.append(hint)
        else:
            rows += [Hint(hint.action, ""), Hint("", hint.buttons)]
    return tuple(rows)


def _paint_hints(canvas: Canvas, box: Box, hints: tuple[Hint, ...]) -> None:
    plate(canvas, box)
    for index, hint in enumerate(hints):
        row = Box(box.x + 11, box.y + 10 + index * LINE_HEIGHT, HINT_WIDTH, LINE_HEIGHT)
        _paint_labelled(canvas, row, hint.action, hint.buttons, TEXT)


def _paint_aid(canvas: Canvas, box: Box, text: str) -> None:
    """Paint what the game is doing for a player who is stuck."""
    lines = canvas.wrapped(text, 15, box.width - 16)[:4]
    plate(canvas, box._replace(height=LINE_HEIGHT * len(lines) + 38))
    _paint_heading(canvas, _row(box, box.y + 18), pgettext("aid that the game is giving", "Aid"), GOOD)
    for index, line in enumerate(lines):
        canvas.text(line, box.centre_x, box.y + 40 + index * LINE_HEIGHT, 15, TEXT, "centre")
