"""The pages of the high scores: reading a mode's tables from the store, and drawing them in each layout."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from arkanoid.game.kinds.characters import CHARACTERS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.tiers import TIERS
from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.match import Match
from arkanoid.game.modes.records import TableKey
from arkanoid.game.state.levels.level import Difficulty, Pack
from arkanoid.language import _, numeral
from arkanoid.packs.library import shown_name
from arkanoid.store.records.runs import RunScore
from arkanoid.store.records.tables import TABLE_LENGTH, Score
from arkanoid.store.store import Store
from arkanoid.ui.board import assisted, build_strip
from arkanoid.ui.board.portraits import draw_portrait
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint, faded
from arkanoid.ui.gfx.text import Style, shaped
from arkanoid.ui.gfx.theme import BRASS, DIM, FAINT, GOLD, GOOD, TEXT
from arkanoid.ui.multiplayer.choices import with_together
from arkanoid.ui.play.mode_row import ModeRow, ScoreLayout
from arkanoid.ui.shell.pages import paint_paragraph
from arkanoid.ui.words import default_names
from arkanoid.ui.words.kinds import name_of
from arkanoid.ui.words.tiers import tier_name

NAME_ROOM = 156
COLUMN_WIDTH = 360
COLUMN_PITCH = 388
COLUMN_HEAD_HEIGHT = 52
RUNS_HEAD_HEIGHT = 38
BUILD_X = 750  # from the left of a table of runs
PICTURE_SIZE = 30
PICTURE_PITCH = PICTURE_SIZE + 2


@dataclass(frozen=True)
class ScorePage(ABC):
    """A page is as many scores as the screen shows at once."""

    title: str
    mode: type[Match]
    paddle_count: int
    table: TableKey | None  # None if the page shows several

    @property
    @abstractmethod
    def scores(self) -> Sequence[Score]: ...

    @abstractmethod
    def draw(self, canvas: Canvas, box: Box) -> None: ...

    @property
    def has_assisted(self) -> bool:
        return any(score.assisted for score in self.scores)


class Column(NamedTuple):
    """A column holds a pack's high scores at one difficulty."""

    difficulty: Difficulty
    scores: tuple[Score, ...]


@dataclass(frozen=True)
class PackPage(ScorePage):
    """This page shows a pack's high scores, with a column for each difficulty."""

    pack_name: str
    columns: tuple[Column, ...]

    @property
    def scores(self) -> Sequence[Score]:
        return [score for column in self.columns for score in column.scores]

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.still(Box(200, box.y + 4, 880, 28), paint_paragraph, self.pack_name, 20)
        for index, column in enumerate(self.columns):
            place = Box(box.x + 6 + index * COLUMN_PITCH, box.y + 38, COLUMN_WIDTH, box.height - 38)
            canvas.still(place, _paint_column, name_of(column.difficulty), column.scores)


class RunLine(NamedTuple):
    """This is one run on a page."""

    label: str  # its place or its day
    score: RunScore
    is_best: bool = False


@dataclass(frozen=True)
class RunsPage(ScorePage):
    """This page shows runs, each with its code and its build."""

    lines: tuple[RunLine, ...]

    @property
    def scores(self) -> Sequence[Score]:
        return [line.score for line in self.lines]

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.still(box, _paint_runs, self.lines)


def read_pages(
    store: Store, row: ModeRow, pack: Pack, paddle_count: int, with_assisted: bool, wanted: TableKey | None = None
) -> list[ScorePage]:
    """Return a mode's pages for a number of paddles, in the layout that its row names.

    Runs have many tables, so an empty one gets a page only if it is the first or is `wanted`.
    """
    title = with_together(_(row.label), paddle_count)
    match row.scores:
        case ScoreLayout.PACK:
            columns = tuple(
                Column(each, tuple(store.high_scores(pack, row.mode.table_for(each, paddle_count), with_assisted)))
                for each in DIFFICULTIES.values()
            )
            return [PackPage(title, row.mode, paddle_count, None, shown_name(pack), columns)]
        case ScoreLayout.RUNS:
            return [
                RunsPage(name, row.mode, paddle_count, table, _ranked_lines(store, table, with_assisted))
                for table, name in _run_tables(title, paddle_count).items()
                if table in (Run.table_of(1, paddle_count), wanted) or store.high_scores(None, table)
            ]
        case ScoreLayout.DAYS:
            return [
                RunsPage(title if number == 1 else f"{title} ({number})", row.mode, paddle_count, None, lines)
                for number, lines in enumerate(_in_pages(_daily_lines(store, paddle_count, with_assisted)), 1)
            ]
    return []


def run_table_name(tier: int, endless: bool) -> str:
    """Return the name of a table of runs."""
    # Translators: the endless rounds that can follow a won run.
    return _("{tier}, endless").format(tier=tier_name(tier)) if endless else tier_name(tier)


def _run_tables(mode: str, paddle_count: int) -> dict[TableKey, str]:
    """Return every table of runs with its title. The last three are those of release 2.0.0, which had no tiers."""
    names = {
        Run.table_of(tier, paddle_count, endless): run_table_name(tier, endless)
        for endless in (False, True)
        for tier in TIERS
    }
    names |= {TableKey(each.key, paddle_count): f"{name_of(each)} (2.0)" for each in DIFFICULTIES.values()}
    return {table: _("{mode}, {difficulty}").format(mode=mode, difficulty=name) for table, name in names.items()}


def _runs_in(store: Store, table: TableKey, with_assisted: bool) -> list[RunScore]:
    return cast("list[RunScore]", store.high_scores(None, table, with_assisted))


def _ranked_lines(store: Store, table: TableKey, with_assisted: bool) -> tuple[RunLine, ...]:
    """Return the best runs of a table, each labelled with its place."""
    runs = _runs_in(store, table, with_assisted)
    return tuple(RunLine(str(place), score, is_best=place == 1) for place, score in enumerate(runs, 1))


def _daily_lines(store: Store, paddle_count: int, with_assisted: bool) -> list[RunLine]:
    """Return the best daily runs, each labelled with its day, the latest first."""
    return [
        RunLine(day.isoformat(), score)
        for day in store.days_played(paddle_count)
        for score in _runs_in(store, Daily.table_on(day, paddle_count), with_assisted)
    ]


def _in_pages(lines: list[RunLine]) -> list[tuple[RunLine, ...]]:
    """Cut lines into pages. There is always at least one, even if it is empty."""
    return [tuple(lines[start : start + TABLE_LENGTH]) for start in range(0, len(lines), TABLE_LENGTH)] or [()]


def _paint_column(canvas: Canvas, box: Box, title: str, scores: tuple[Score, ...]) -> None:
    """Paint ten numbered places under a heading, and a score in each place that has one."""
    canvas.text(title, box.x + 10, box.y + 22, 24, BRASS, bold=True)
    canvas.text(_("Round"), box.right - 128, box.y + 25, 16, DIM, "right")
    canvas.text(_("Score"), box.right - 10, box.y + 25, 16, DIM, "right")
    line_height = (box.height - COLUMN_HEAD_HEIGHT) / TABLE_LENGTH
    for index in range(TABLE_LENGTH):
        row = Box(box.x, box.y + COLUMN_HEAD_HEIGHT + index * line_height, box.width, line_height - 4)
        is_filled = index < len(scores)
        _paint_rule(canvas, row._replace(y=row.y - 2), is_first=index == 0)
        canvas.text(str(index + 1), row.x + 30, row.centre_y, 16, DIM if is_filled else FAINT, "right")
        if is_filled:
            _paint_score(canvas, row, scores[index], GOLD if index == 0 else TEXT)


def _paint_rule(canvas: Canvas, row: Box, is_first: bool) -> None:
    """Paint the thin line along the top of a row. The one under the headings is stronger."""
    canvas.rectangle(row._replace(height=1), faded(BRASS, 0.8 if is_first else 0.25))


def _paint_score(canvas: Canvas, row: Box, entry: Score, tint: Tint) -> None:
    y = row.centre_y
    _paint_name(canvas, default_names.shown(entry.name), row.x + 42, y, tint)
    canvas.text(str(entry.round), row.right - 128, y, 16, DIM, "right")
    room = 112 - assisted.MARK_ROOM if entry.assisted else 112
    width = canvas.text(numeral(entry.score), row.right - 10, y, 20, tint, "right", bold=True, room=room)
    if entry.assisted:
        assisted.draw_mark(canvas, row.right - 12 - width - assisted.MARK_ROOM / 2, y)


def _paint_name(canvas: Canvas, name: str, x: float, y: float, tint: Tint) -> None:
    """Paint a name. A long one, such as a pair's, is smaller and may take two lines."""
    if shaped(name, Style(20, bold=True)).width <= NAME_ROOM:
        canvas.text(name, x, y, 20, tint, bold=True, room=NAME_ROOM)
        return
    first, *rest = canvas.wrapped(name, 14, NAME_ROOM - 12) or [""]
    canvas.text(first, x, y - 7 if rest else y, 14, tint, bold=True, room=NAME_ROOM)
    canvas.text(" ".join(rest), x, y + 8, 14, tint, bold=True, room=NAME_ROOM)


def _paint_runs(canvas: Canvas, box: Box, lines: tuple[RunLine, ...]) -> None:
    """Paint a table of runs, or say that there are none."""
    y = box.y + 20
    canvas.text(_("Score"), box.x + 380, y, 16, BRASS, "right", room=110)
    canvas.text(_("Round"), box.x + 476, y, 16, BRASS, "right", room=88)
    # Translators: heads a narrow column: the longest chain of broken bricks.
    canvas.text(_("Chain"), box.x + 560, y, 16, BRASS, "right", room=78)
    canvas.text(_("Code"), box.x + 582, y, 16, BRASS, room=120)
    canvas.text(_("Upgrades"), box.x + BUILD_X, y, 16, BRASS, room=380)
    line_height = (box.height - RUNS_HEAD_HEIGHT) // TABLE_LENGTH
    for index in range(min(len(lines) + 1, TABLE_LENGTH)):
        row = Box(box.x, box.y + RUNS_HEAD_HEIGHT + index * line_height, box.width, line_height)
        _paint_rule(canvas, row, is_first=index == 0)
        if index < len(lines):
            _paint_run(canvas, row, lines[index])
    if not lines:
        paint_paragraph(canvas, box._replace(y=box.centre_y - 14, height=60), _("There are no scores here yet."), 20)


def _paint_run(canvas: Canvas, row: Box, line: RunLine) -> None:
    """Paint one run. Its round is green if it was won."""
    run = line.score
    x, y = row.x, row.centre_y
    tint = GOLD if line.is_best else TEXT
    canvas.text(line.label, x + 88, y, 16, DIM, "right")
    canvas.text(default_names.shown(run.name), x + 102, y, 20, tint, bold=True, room=NAME_ROOM)
    canvas.text(numeral(run.score), x + 380, y, 20, tint, "right", bold=True, room=116)
    if run.assisted:
        assisted.draw_mark(canvas, x + 392, y)
    canvas.text(str(run.round), x + 476, y, 18, GOOD if run.won else DIM, "right", bold=run.won)
    canvas.text(numeral(run.chain), x + 560, y, 18, DIM, "right", room=78)
    canvas.text(run.code, x + 582, y, 16, TEXT, room=126)
    if run.character in CHARACTERS:
        draw_portrait(canvas, CHARACTERS[run.character], x + BUILD_X - 22, y, PICTURE_SIZE)
    _paint_build(canvas, row._replace(x=x + BUILD_X, width=row.width - BUILD_X), run)


def _paint_build(canvas: Canvas, box: Box, run: RunScore) -> None:
    """Paint a run's upgrades in a row. The last place counts any that do not fit, or have been retired since."""
    count = len(set(run.build))
    places = int(box.width // PICTURE_PITCH)
    shown = build_strip.held_in(run.upgrades)[: places if count <= places else places - 1]
    for index, each in enumerate(shown):
        place = Box(box.x + index * PICTURE_PITCH, box.centre_y - PICTURE_SIZE / 2, PICTURE_SIZE, PICTURE_SIZE)
        build_strip.paint_held(canvas, place, each.upgrade, each.times)
    if len(shown) < count:
        x = box.x + (len(shown) + 0.5) * PICTURE_PITCH
        canvas.text(f"+{count - len(shown)}", x, box.centre_y, 16, DIM, "centre")
