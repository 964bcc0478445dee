"""This module makes the reports of `arkanoid check`: every error, and warnings about levels that may not play well.

To be fast on thousands of levels, it holds a set of cells as one integer, called a mask, with a bit for each cell. The
bits run row by row from the top left. Each row ends in one extra bit that is never set, so that no shift wraps round.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Grid, Level
from arkanoid.game.state.levels.outside import bricks_in_field, cells_outside
from arkanoid.language import _, ngettext
from arkanoid.packs import clockwork_check
from arkanoid.packs.format.errors import path_text, printable
from arkanoid.packs.load import Reading, packs_at

_LISTED_CELLS = 3  # A warning names at most this many cells,
_LISTED_NUMBERS = 6  # or this many bricks of a part.

# These tables are for `str.translate`. Each turns a symbol into "1" if its cell is of that sort, and else into "0".
_BREAKABLE = str.maketrans({EMPTY: "0"} | {kind.symbol: "1" if kind.breakable else "0" for kind in BRICKS.values()})
_PASSABLE = _BREAKABLE | str.maketrans({EMPTY: "1"})
_FILLED = dict.fromkeys(range(ord("!"), ord("~") + 1), "1") | str.maketrans({EMPTY: "0"})


@dataclass(frozen=True, slots=True)
class PlayReport:
    """This tells how the pilot fared in one level. The names of its fields are keys of `check --play --json`."""

    cleared: bool
    seconds: float
    par: int  # seconds
    lives_lost: int


@dataclass(frozen=True, slots=True)
class LevelReport:
    """This is the report on one valid level. The names of its fields are keys of `check --json`."""

    name: str
    breakable: int  # the number of bricks that must be broken
    moving: int  # the number of bricks that move, fall or open
    boss: str
    warnings: list[str]


@dataclass(frozen=True, slots=True)
class PlayedLevelReport(LevelReport):
    """This is the report on a level that the pilot has played too."""

    play: PlayReport


@dataclass(frozen=True, slots=True)
class Report:
    """This is the report on one pack. The names of its fields are keys of `check --json`."""

    path: str
    errors: list[str]
    levels: Sequence[LevelReport]


class _SealedBricks(NamedTuple):
    """These are the breakable bricks that no ball can reach, because unbreakable ones are in the way."""

    in_grid: int  # a mask
    in_shapes: Counter[str]  # how many are in rings and spokes, by the name of their part


def check_reading(reading: Reading) -> list[LevelReport]:
    """Return the report on each level of a pack that could be read."""
    return [check_level(level, reading.warnings.get(index, ())) for index, level in enumerate(reading.pack.levels)]


def check_paths(
    paths: Iterable[Path | str], check: Callable[[Reading], Sequence[LevelReport]] = check_reading
) -> list[Report]:
    """Return a report on each pack. A folder or zip of several packs or LBreakout sets gives one for each of them."""
    reports = []
    for path in paths:
        for pack_path, reading in packs_at(Path(path)):
            reports.append(Report(path_text(pack_path), reading.errors, check(reading)))
    return reports


def check_level(level: Level, reading_warnings: Iterable[str] = ()) -> LevelReport:
    """Return the report on one level. Any warnings that came up while it was read are listed first."""
    breakable = bricks_in_field(level).translate(_BREAKABLE).count("1")
    warnings = list(reading_warnings)
    if not (breakable or level.boss):
        warnings.append(_("This level has no bricks to break."))
    if level.parts:
        warnings += _outside_brick_warnings(level)
    warnings += _sealed_brick_warnings(level)
    if level.boss and clockwork_check.reach_search(level).finish().is_boss_unreached:
        warnings.append(_("Walls keep the ball away from the boss."))
    warnings += _loose_charm_warnings(level)
    moving = 0
    if level.parts:
        moving = _count_moving_bricks(level)
        warnings += clockwork_check.straying_part_warnings(level)
        warnings += clockwork_check.idle_part_warnings(level)
    return LevelReport(level.name, breakable, moving, level.boss, warnings)


def sealed_cells(level: Level) -> set[tuple[int, int]]:
    """Return the (column, row) of each breakable brick that no ball from below can touch, whatever else it breaks."""
    return set(_cells_in(_find_sealed_bricks(level).in_grid, level))


def format_reports(reports: Iterable[Report]) -> str:
    """Return the reports as text for a terminal, with a line of totals if there are several."""
    reports = list(reports)
    lines = []
    for report in reports:
        lines.append(f"{report.path}: {_describe_totals([report])}")
        lines += ["  " + _("error: {cause}").format(cause=error) for error in report.errors]
        # Levels with errors are missing from a report, so the numbers of the others would be wrong.
        template = _("warning: {name}: {cause}") if report.errors else _("warning: level {number}, {name}: {cause}")
        for number, level in enumerate(report.levels, 1):
            if isinstance(level, PlayedLevelReport):
                lines.append(f"  {level.name}: {describe_play(level.play)}")
            lines += ["  " + template.format(number=number, name=level.name, cause=cause) for cause in level.warnings]
    if len(reports) > 1:
        packs = ngettext("{count:,} pack", "{count:,} packs", len(reports)).format(count=len(reports))
        lines.append(f"{packs}: {_describe_totals(reports)}")
    return "\n".join(map(printable, lines))


def describe_play(play: PlayReport) -> str:
    """Return the pilot's time against par."""
    # Translators: how long a computer player took to clear a level, and the time that wins its medal.
    template = _("{seconds} s (goal: {par} s)") if play.cleared else _("not finished in {seconds} s (goal: {par} s)")
    return template.format(seconds=round(play.seconds), par=play.par)


def _describe_totals(reports: list[Report]) -> str:
    levels = [level for report in reports for level in report.levels]
    bricks = sum(level.breakable for level in levels)
    errors = sum(len(report.errors) for report in reports)
    warnings = sum(len(level.warnings) for level in levels)
    totals = (
        ngettext("{count:,} level", "{count:,} levels", len(levels)).format(count=len(levels)),
        ngettext("{count:,} breakable brick", "{count:,} breakable bricks", bricks).format(count=bricks),
        ngettext("{count:,} error", "{count:,} errors", errors).format(count=errors),
        ngettext("{count:,} warning", "{count:,} warnings", warnings).format(count=warnings),
    )
    return ", ".join(totals)


def _count_moving_bricks(level: Level) -> int:
    """Count the bricks that move, can fall, or open as a shutter."""
    laid_out = layout(level)
    rigs = [rig for rig in laid_out.rigs if rig.travels or rig.can_fall or rig.part.shutter]
    return sum(1 for rig in rigs for slot in rig.slots if laid_out.bricks[slot.cell] != EMPTY)


def _outside_brick_warnings(level: Level) -> Iterator[str]:
    """Yield a warning for each part with breakable bricks that stay outside the field, and say which those are."""
    laid_out = layout(level)
    outside = cells_outside(laid_out.rigs)
    for rig in laid_out.rigs:
        numbers = [
            str(number)
            for number, slot in enumerate(rig.slots, 1)
            if slot.cell in outside and laid_out.bricks[slot.cell].translate(_BREAKABLE) == "1"
        ]
        if count := len(numbers):
            warning = ngettext(
                "{count} brick of part '{name}' never enters the field, so it does not count (number {numbers}).",
                "{count} bricks of part '{name}' never enter the field, so they do not count (numbers {numbers}).",
                count,
            )
            listed = numbers[:_LISTED_NUMBERS] + (["..."] if count > _LISTED_NUMBERS else [])
            yield warning.format(count=count, name=rig.part.name, numbers=", ".join(listed))


def _sealed_brick_warnings(level: Level) -> Iterator[str]:
    """Yield a warning about the sealed-in bricks of the grid, and one for each part that has such bricks."""
    sealed = _find_sealed_bricks(level)
    if count := sealed.in_grid.bit_count():
        warning = ngettext(
            "Walls keep the ball away from {count:,} brick ({places}).",
            "Walls keep the ball away from {count:,} bricks ({places}).",
            count,
        )
        yield warning.format(count=count, places=_describe_cells(sealed.in_grid, level))
    for name, count in sealed.in_shapes.items():
        warning = ngettext(
            "Walls keep the ball away from {count} brick of part '{name}'.",
            "Walls keep the ball away from {count} bricks of part '{name}'.",
            count,
        )
        yield warning.format(count=count, name=name)


def _loose_charm_warnings(level: Level) -> Iterator[str]:
    """Yield warnings about charms that lie on no brick, and so will hardly ever drop."""
    if level.charms:
        loose = _mask(level.charms, _FILLED) & ~_mask(level.bricks, _FILLED)
        if count := loose.bit_count():
            warning = ngettext(
                "{count:,} charm is not on a brick, so it will not drop ({places}).",
                "{count:,} charms are not on bricks, so they will not drop ({places}).",
                count,
            )
            yield warning.format(count=count, places=_describe_cells(loose, level))
    for part in level.parts:
        pairs = (pair for shape in part.shapes for pair in zip(shape.bricks, shape.charms, strict=False))
        if any(brick == EMPTY and charm != EMPTY for brick, charm in pairs):
            yield _("A charm of part '{name}' is not on a brick, so it will not drop.").format(name=part.name)


def _find_sealed_bricks(level: Level) -> _SealedBricks:
    """Find the sealed-in bricks. If parts or bells may open a way to them, that takes a much slower search."""
    if not clockwork_check.needs_reach_search(level):
        return _SealedBricks(_sealed_in_still_grid(level), Counter())
    laid_out = layout(level)
    grid_cell_count = level.columns * laid_out.rows
    in_grid = 0
    in_shapes: Counter[str] = Counter()
    for cell in clockwork_check.reach_search(level).finish().unreached_cells:
        # A part's bricks have cells past the end of the grid, even those that the level draws in the grid.
        drawn_cell = laid_out.drawn_at.get(cell, cell)
        if drawn_cell < grid_cell_count:
            row, column = divmod(drawn_cell, level.columns)
            in_grid |= 1 << (row * _bits_per_row(level) + column)
        else:
            slot = laid_out.slots[cell - grid_cell_count]
            in_shapes[level.parts[slot.rig].name] += 1
    return _SealedBricks(in_grid, in_shapes)


def _sealed_in_still_grid(level: Level) -> int:
    """Return a mask of the breakable bricks that a flood from below does not reach through gaps and breakable ones."""
    bits_per_row = _bits_per_row(level)
    whole_row = (1 << level.columns) - 1
    row_below_grid = whole_row << (level.rows * bits_per_row)
    reached = clockwork_check.flood(row_below_grid, _mask(level.bricks, _PASSABLE), bits_per_row)
    return _mask(level.bricks, _BREAKABLE) & ~reached


def _bits_per_row(level: Level) -> int:
    return level.columns + 1


def _mask(grid: Grid, table: dict[int, str]) -> int:
    """Return a mask of the cells whose symbols the table turns into "1"."""
    digits = "\n".join(grid).translate(table).replace("\n", "0")
    return int(digits[::-1], 2)  # The digits are reversed, because the first cell is the lowest bit.


def _cells_in(mask: int, level: Level) -> Iterator[tuple[int, int]]:
    """Yield the (column, row) of each cell in a mask, in reading order."""
    while mask:
        lowest_bit = mask & -mask
        row, column = divmod(lowest_bit.bit_length() - 1, _bits_per_row(level))
        yield column, row
        mask ^= lowest_bit


def _describe_cells(mask: int, level: Level) -> str:
    """Name the first few cells of a mask by row and column, counted from 1."""
    descriptions = [
        _("row {row}, column {column}").format(row=row + 1, column=column + 1)
        for column, row in islice(_cells_in(mask, level), _LISTED_CELLS)
    ]
    if mask.bit_count() > _LISTED_CELLS:
        descriptions.append("...")
    return "; ".join(descriptions)
