"""What `arkanoid check` reports: every error, and warnings about levels that load but may not play well."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from arkanoid.game.kinds.bricks import BELL, BRICKS
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Grid, Level
from arkanoid.language import _, ngettext
from arkanoid.packs import clockwork_check
from arkanoid.packs.format.errors import path_text, printable
from arkanoid.packs.load import packs_at

_LISTED_CELLS = 3  # that a warning names

_BREAKABLE = str.maketrans({EMPTY: "0"} | {kind.symbol: str(int(kind.breakable)) for kind in BRICKS.values()})
_PASSABLE = _BREAKABLE | str.maketrans({EMPTY: "1"})
_FILLED = dict.fromkeys(range(ord("!"), ord("~") + 1), "1") | str.maketrans({EMPTY: "0"})


@dataclass(frozen=True, slots=True)
class LevelReport:
    name: str
    breakable: int
    moving: int
    boss: str
    warnings: list[str]


@dataclass(frozen=True, slots=True)
class Report:
    path: str
    errors: list[str]
    levels: list[LevelReport]


def check_paths(paths: Iterable[Path | str]) -> list[Report]:
    """A report for each pack. A folder or zip of packs or of LBreakout sets gives one for each of them."""
    reports = []
    for path in map(Path, paths):
        for place, reading in packs_at(path):
            levels = [check_level(level, reading.warnings.get(at, ())) for at, level in enumerate(reading.pack.levels)]
            reports.append(Report(path_text(place), reading.errors, levels))
    return reports


def check_level(level: Level, reading_warnings: Iterable[str] = ()) -> LevelReport:
    breakable = level.all_bricks.translate(_BREAKABLE).count("1")
    warnings = list(reading_warnings)
    if not (breakable or level.boss):
        warnings.append(_("There is nothing to break."))
    sealed, sealed_parts = _sealed(level)
    if sealed:
        warning = ngettext(
            "Walls seal in {count:,} brick ({places}).",
            "Walls seal in {count:,} bricks ({places}).",
            sealed.bit_count(),
        )
        warnings.append(_listed(warning, sealed, level))
    for name, count in sealed_parts.items():
        warning = ngettext(
            "Walls seal in {count} brick of '{name}'.", "Walls seal in {count} bricks of '{name}'.", count
        )
        warnings.append(warning.format(count=count, name=name))
    if loose := level.charms and _bits(level.charms, _FILLED) & ~_bits(level.bricks, _FILLED):
        warning = ngettext(
            "A charm has no brick in {count:,} empty cell ({places}).",
            "A charm has no brick in {count:,} empty cells ({places}).",
            loose.bit_count(),
        )
        warnings.append(_listed(warning, loose, level))
    for part in level.parts:
        cells = (pair for shape in part.shapes for pair in zip(shape.bricks, shape.charms, strict=False))
        if any(brick == EMPTY != charm for brick, charm in cells):
            warnings.append(_("A charm has no brick in a gap of '{name}'.").format(name=part.name))
    moving = 0
    if level.parts:
        laid = layout(level)
        rigs = [rig for rig in laid.rigs if rig.travels or rig.can_fall or rig.part.shutter]
        moving = sum(laid.bricks[slot.cell] != EMPTY for rig in rigs for slot in rig.slots)
        warnings += clockwork_check.strays(level)
    return LevelReport(level.name, breakable, moving, level.boss, warnings)


def sealed_cells(level: Level) -> set[tuple[int, int]]:
    """The (column, row) of each breakable brick that no ball from below can touch, whatever else it breaks."""
    return set(_cells(_sealed(level)[0], level))


def _bits(grid: Grid, table: dict[int, str]) -> int:
    """One integer with a bit for each cell. A closed bit ends each row, so that nothing wraps round."""
    return int("\n".join(grid).translate(table).replace("\n", "0")[::-1], 2)


def _cells(bits: int, level: Level) -> Iterator[tuple[int, int]]:
    while bits:
        row, column = divmod((bits & -bits).bit_length() - 1, level.columns + 1)
        yield column, row
        bits &= bits - 1


def _sealed(level: Level) -> tuple[int, Counter[str]]:
    """The bits of those in the grid, and how many there are in each part's rings and spokes."""
    bits, parts = 0, Counter[str]()
    if not (level.parts or BELL.symbol in level.all_bricks):
        return _sealed_when_still(level), parts
    laid = layout(level)
    fixed = level.columns * laid.rows
    for cell in clockwork_check.sealed(level):
        if (drawn := laid.drawn_at.get(cell, cell)) < fixed:
            bits |= 1 << drawn + drawn // level.columns
        else:
            parts[level.parts[laid.slots[cell - fixed].rig].name] += 1
    return bits, parts


def _sealed_when_still(level: Level) -> int:
    """A flood from below, each step of which moves its whole front at once."""
    stride, passable = level.columns + 1, _bits(level.bricks, _PASSABLE)
    reached, front = 0, (1 << level.columns) - 1 << level.rows * stride  # the row below the grid
    while front:
        reached |= front
        front = (front << 1 | front >> 1 | front << stride | front >> stride) & passable & ~reached
    return _bits(level.bricks, _BREAKABLE) & ~reached


def _listed(warning: str, bits: int, level: Level) -> str:
    places = [
        _("row {row}, column {column}").format(row=row + 1, column=column + 1)
        for column, row in islice(_cells(bits, level), _LISTED_CELLS)
    ]
    count = bits.bit_count()
    return warning.format(count=count, places="; ".join(places + ["..."] * (count > _LISTED_CELLS)))


def format_reports(reports: Iterable[Report]) -> str:
    """The reports for a terminal, with a line of totals if there are several."""
    reports = list(reports)
    lines = []
    for report in reports:
        lines.append(f"{report.path}: {_totals([report])}")
        lines += ("  " + _("error: {cause}").format(cause=error) for error in report.errors)
        for number, level in enumerate(report.levels, 1):
            # The numbers of the sound levels mean nothing while some of the others are missing.
            line = _("warning: {name}: {cause}") if report.errors else _("warning: level {number}, {name}: {cause}")
            lines += ("  " + line.format(number=number, name=level.name, cause=cause) for cause in level.warnings)
    if len(reports) > 1:
        packs = ngettext("{count:,} pack", "{count:,} packs", len(reports)).format(count=len(reports))
        lines.append(f"{packs}: {_totals(reports)}")
    return "\n".join(map(printable, lines))


def _totals(reports: list[Report]) -> str:
    levels = [level for report in reports for level in report.levels]
    bricks, errors = sum(level.breakable for level in levels), sum(len(report.errors) for report in reports)
    warnings = sum(len(level.warnings) for level in levels)
    totals = (
        ngettext("{count:,} level", "{count:,} levels", len(levels)).format(count=len(levels)),
        ngettext("{count:,} breakable brick", "{count:,} breakable bricks", bricks).format(count=bricks),
        ngettext("{count:,} error", "{count:,} errors", errors).format(count=errors),
        ngettext("{count:,} warning", "{count:,} warnings", warnings).format(count=warnings),
    )
    return ", ".join(totals)
