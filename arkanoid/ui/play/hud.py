# mypy: disable-error-code="arg-type,union-attr"
"""What is written on the clock's case either side of the field, and the banners across it."""

import math
from functools import lru_cache
from itertools import islice

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.match import Match
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.paddle import CharmKind, Paddle
from arkanoid.language import _, numeral, pgettext
from arkanoid.motion import clamp, ease_out
from arkanoid.packs.library import shown_name
from arkanoid.ui.board import gauges
from arkanoid.ui.board.board import Board
from arkanoid.ui.board.looks import charm_picture
from arkanoid.ui.board.scenery import WHEELS, draw_wheel
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, Tint, faded
from arkanoid.ui.gfx.text import LEAST_SIZE, Style, shaped
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, FIELD, GOLD, GOOD, TEXT, clock_text, panel, plate
from arkanoid.ui.multiplayer import hud_parts
from arkanoid.ui.words.kinds import AIDS, name_of

# The places that assets/source/art/tower/case.py paints.
LEFT_PANEL, RIGHT_PANEL = (Box.around(x, 371, 112, 202) for x in (78, 1202))
LEFT_BAY, RIGHT_BAY = (Box.around(x, 597, 132, 204) for x in (78, 1202))
DIAL = Box.around(1202, 334, 96, 96)
BARREL = Box.around(78, 643, 116, 116)
CARTOUCHE = Box.around(STAGE.centre_x, 12, 330, 24)

HAND_REACH = 36
HAND_STEPS = 120
CHARM_ROW = 29
NAME_ROW = 24
MOST_NAMED_CHARMS = 7
CHARM_COLUMNS = 4
LINE = 21
HINT_WIDTH = LEFT_BAY.width - 20
BANNER = Box.around(FIELD.centre_x, 490, 460, 124)
BANNER_FADE_SECONDS = 0.25

Hints = tuple[tuple[str, str], ...]


def draw(
    canvas: Canvas, board: Board, alpha: float, best_score: int = 0, best_time: float | None = None, hints: Hints = ()
) -> None:
    match, world, time, plain = board.match, board.match.world, board.time(alpha), board.effects.settings.low_effects
    first, together = world.paddles[0], match.paddle_count > 1
    covered = together or RIGHT_BAY.y + CHARM_ROW * len(first.active_charms) > WHEELS[1].y
    draw_wheel(canvas, WHEELS[1], time, at_rest=plain or covered)
    _draw_players(canvas, match, best_score)
    _draw_round(canvas, match, best_time)
    if together:
        _draw_pair(canvas, match)
    else:
        gauges.draw_spring_gauge(canvas, BARREL, first)
        _draw_charms(canvas, RIGHT_BAY, first, MOST_NAMED_CHARMS)
    if world.aid.level:
        canvas.still(LEFT_BAY._replace(height=WHEELS[0].y - LEFT_BAY.y), _paint_help, _(AIDS[world.aid.level]))
    elif hints and world.life.serving:
        rows = _hint_rows(hints)
        canvas.still(LEFT_BAY._replace(height=LINE * len(rows) + 20), _paint_keys, rows)
    else:
        gauges.draw_goals(canvas, LEFT_BAY._replace(height=3 * gauges.GOAL_ROW + 12), world)


def draw_banner(canvas: Canvas, title: str, subtitle: str, age: float, seconds: float) -> None:
    shown = ease_out(clamp(min(age, seconds - age) / BANNER_FADE_SECONDS, 0, 1))
    box = BANNER._replace(y=BANNER.y - 16 * (1 - shown))
    x, room = box.centre_x, box.width - 60
    panel(canvas, box, faded(WHITE, shown))
    canvas.text(title, x, box.y + (48 if subtitle else 62), 38, faded(GOLD, shown), "centre", bold=True, room=room)
    canvas.text(subtitle, x, box.y + 86, 20, faded(TEXT, shown), "centre", room=room)


def _row(panel: Box, y: float, height: float = LINE) -> Box:
    return Box(panel.x, y - height / 2, panel.width, height)


def _draw_players(canvas: Canvas, match: Match, best_score: int) -> None:
    player, in_turns = match.player, len(match.players) > 1
    if in_turns:
        hud_parts.draw_name(canvas, _row(LEFT_PANEL, 292, 24), match, match.turn)
        hud_parts.draw_rivals(canvas, LEFT_PANEL._replace(y=372), match)
    else:
        canvas.still(_row(LEFT_PANEL, 300), _paint_title, _("Score"), BRASS)
    score_y, size, spares_y = (320, 26, 353) if in_turns else (332, 32, 374)
    canvas.still(_row(LEFT_PANEL, score_y, size + 8), _paint_score, player.score, size)
    canvas.still(_row(LEFT_PANEL, spares_y, 34), _paint_spares, player.lives)
    if not in_turns:
        way = _("Daily run") if isinstance(match, Daily) else name_of(match.difficulty)  # which is always the same
        canvas.still(_row(LEFT_PANEL, 412, 44), _paint_difficulty, way)
    best = max(best_score, *(each.score for each in match.players))
    # Translators: the best score. This and its neighbours have room for about 8 letters.
    canvas.still(_row(LEFT_PANEL, 449), _paint_pair, _("Best"), numeral(best), GOLD)


def _draw_round(canvas: Canvas, match: Match, best_time: float | None) -> None:
    world, level = match.world, match.world.round.level
    rounds = match.length if isinstance(match, Run) else len(match.pack.levels)
    if world.boss:
        # Translators: that the boss can still take.
        label, left, whole = _("Hits left"), world.boss.health, world.boss.max_health
    else:
        label, left, whole = _("Bricks"), world.grid.remaining, _breakable_bricks(level)
    done = round(clamp(1 - left / max(whole, 1), 0, 1) * HAND_STEPS)
    canvas.still(
        CARTOUCHE,
        _paint_name,
        world.round.number,
        rounds,
        (shown_name(match.pack, level.name) if match.pack else _(level.name)),
    )
    canvas.still(DIAL, _paint_dial, world.round.number, done)
    canvas.still(_row(RIGHT_PANEL, 407), _paint_pair, label, str(left), TEXT)
    canvas.still(_row(RIGHT_PANEL, 428), _paint_pair, _("Time"), clock_text(world.timing.real_seconds), TEXT)
    # Translators: the best time for this round.
    record = _("Fastest"), clock_text(best_time) if best_time else "\N{EN DASH}"
    last = (_("Medals"), str(match.medals)) if isinstance(match, Run) else record  # a run's boards never come again
    canvas.still(_row(RIGHT_PANEL, 449), _paint_pair, *last, GOLD)


def _draw_pair(canvas: Canvas, match: Match) -> None:
    """Each has half of the bay for their charms."""
    hud_parts.draw_barrels(canvas, BARREL, match.world)
    half = RIGHT_BAY.height / 2
    for paddle in match.world.paddles:
        head = RIGHT_BAY._replace(y=RIGHT_BAY.y + half * paddle.index, height=NAME_ROW)
        hud_parts.draw_name(canvas, head, match, paddle.index, on_plate=True)
        _draw_charms(canvas, head._replace(y=head.bottom, height=half - NAME_ROW), paddle, 3)


def _draw_charms(canvas: Canvas, bay: Box, paddle: Paddle, rows: int) -> None:
    columns = 1 if len(paddle.active_charms) <= rows else CHARM_COLUMNS
    width, height = bay.width / columns, bay.height // rows
    for n, (kind, running) in enumerate(islice(paddle.active_charms.items(), rows * columns)):
        row, column = divmod(n, columns)
        box = Box(bay.x + column * width, bay.y + row * height, width, height)
        share = min(math.ceil(running.seconds) / kind.seconds, 1)
        canvas.still(box, _paint_charm, kind, share, running.stack, columns == 1)


@lru_cache(maxsize=2)
def _breakable_bricks(level: Level) -> int:
    return sum(BRICKS.by_symbol[symbol].breakable for symbol in level.all_bricks if symbol != ".")


def _paint_title(canvas: Canvas, box: Box, title: str, tint: Tint) -> None:
    canvas.text(title.upper(), box.centre_x, box.centre_y, 14, tint, "centre", bold=True, spacing=1.5, room=box.width)


def _paint_score(canvas: Canvas, box: Box, score: int, size: int) -> None:
    text = numeral(score)
    size = min(size, int(box.width * 1.9 / len(text)))
    canvas.text(text, box.centre_x, box.centre_y, size, TEXT, "centre", bold=True, room=box.width)


def _paint_spares(canvas: Canvas, box: Box, lives: int) -> None:
    canvas.sprite("paddle/life", box.x + 38, box.centre_y)
    canvas.text(str(lives), box.x + 80, box.centre_y, 24, TEXT, bold=True, room=32)


def _paint_difficulty(canvas: Canvas, box: Box, name: str) -> None:
    canvas.picture("ui/flourish", Box.around(box.centre_x, box.y + 10, box.width, 12))
    canvas.text(name, box.centre_x, box.bottom - 10, 15, DIM, "centre", room=box.width)


def _paint_pair(canvas: Canvas, box: Box, label: str, value: str, tint: Tint) -> None:
    """If they do not both fit, both shrink."""
    style = Style(16, bold=True)
    wanted, other = shaped(value, style).width, shaped(label, Style(15)).width
    share = max((box.width - 6) / (wanted + other or 1), style.least_size / style.size)
    room = min(wanted * share + 0.5, box.width * (0.75 if label else 0.98))
    width = canvas.text(value, box.right - 2, box.centre_y, 16, tint, "right", bold=True, room=room)
    canvas.text(label, box.x, box.centre_y, 15, DIM, room=box.width - width - 6)


def _paint_name(canvas: Canvas, box: Box, number: int, rounds: int | None, name: str) -> None:
    text = _("Round {number} of {rounds} · {name}") if rounds else _("Round {number}, endless · {name}")
    text = text.format(number=number, rounds=rounds, name=name)
    canvas.text(text, box.centre_x, box.centre_y, 15, TEXT, "centre", bold=True, room=box.width)


def _paint_dial(canvas: Canvas, box: Box, number: int, done: int) -> None:
    """Its hand goes round once as the board is cleared."""
    x, y, turn = box.centre_x, box.centre_y, done / HAND_STEPS * math.tau
    canvas.sprite("ui/dial-hand", x + HAND_REACH * math.sin(turn), y - HAND_REACH * math.cos(turn), angle=turn)
    canvas.text(str(number), x, y, 28 if number < 100 else 20, TEXT, "centre", bold=True)


def _paint_charm(canvas: Canvas, box: Box, kind: CharmKind, share: float, stack: int, named: bool) -> None:
    side = box.height - 1 if named else 24
    plate(canvas, box)
    canvas.picture(charm_picture(kind), Box.around(box.x + 17, box.y + side / 2 + 1, side, side))
    x = box.x + (34 if named else 4)
    if named:
        times = f"\N{MULTIPLICATION SIGN}{stack}" if stack > 1 else ""
        room = box.right - x - 8 - canvas.text(times, box.right - 6, box.centre_y - 2, 15, GOLD, "right")
        canvas.text(name_of(kind), x, box.centre_y - 2, 15, TEXT, bold=True, room=room)
    canvas.rectangle(
        Box(x, box.bottom - (7 if named else 5), (box.right - x - 6) * share, 2), DANGER if kind.bad else GOLD
    )


@lru_cache(maxsize=2)
def _hint_rows(hints: Hints) -> Hints:
    """Keys that cannot stand beside their action go under it."""
    rows: list[tuple[str, str]] = []
    for action, keys in hints:
        fits = shaped(f"{action}  {keys}", Style(LEAST_SIZE + 1, bold=True)).width <= HINT_WIDTH
        rows += [(action, keys)] if fits else [(action, ""), ("", keys)]
    return tuple(rows)


def _paint_keys(canvas: Canvas, box: Box, hints: Hints) -> None:
    plate(canvas, box)
    for n, (action, keys) in enumerate(hints):
        _paint_pair(canvas, Box(box.x + 11, box.y + 10 + n * LINE, HINT_WIDTH, LINE), action, keys, TEXT)


def _paint_help(canvas: Canvas, box: Box, text: str) -> None:
    lines = canvas.wrapped(text, 15, box.width - 16)[:4]
    plate(canvas, box._replace(height=LINE * len(lines) + 38))
    _paint_title(canvas, _row(box, box.y + 18), pgettext("aid that the game is giving", "Help"), GOOD)
    for n, line in enumerate(lines):
        canvas.text(line, box.centre_x, box.y + 40 + n * LINE, 15, TEXT, "centre")
