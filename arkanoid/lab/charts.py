"""This module draws the lab's charts, as SVG that needs no script, style sheet or font file."""

import math
from html import escape
from typing import NamedTuple

from arkanoid.lab.captures.stalls import Stall, Stalls
from arkanoid.lab.fairness import Flaw, flaw_of
from arkanoid.lab.figures import UNSEEN_MS, Results, displays_of, mean_error_ms

INK = "#1c2330"
FAINT = "#5b6575"
RULE = "#d9dee6"
ACCENT = "#2463c9"
WRONG = "#c8321e"
RECURRENCE_COLOURS = (WRONG, ACCENT, "#1d7a46", "#8a3fb5")
WORST_MS = 10.0  # the top of the colour scale
CHARACTER_PX = 7  # a generous mean width
MAP_TOP_PX = 72
MAP_ROW_PX = 23
MEAN = "geometric mean"


class MapCell(NamedTuple):
    """A cell of the error map has a label and two colours."""

    label: str
    fill: str
    ink: str = INK


def error_map(results: Results) -> str:
    """Draw a grid of animation errors, with a row for each display and a column for each policy."""
    displays = displays_of(results)
    left = max(215, CHARACTER_PX * max(map(len, displays)))
    column_px = max(100, CHARACTER_PX * max(map(len, results)) + 10)
    key = "Paler is more even. Grey does not count: the game's speed is wrong, or too few frames are drawn."
    parts = [
        _text(12, 22, "Animation error on simulated displays, RMS in ms", size=15, weight="bold"),
        _text(12, 40, key, fill=FAINT),
    ]
    for column, policy in enumerate(results):
        parts.append(_text(left + (column + 0.5) * column_px, MAP_TOP_PX - 8, policy, anchor="middle", weight="bold"))
    for row, display in enumerate([*displays, MEAN]):
        y = MAP_TOP_PX + row * MAP_ROW_PX
        weight = "normal"
        if display == MEAN:
            y += 6
            weight = "bold"
        parts.append(_text(left - 8, y + 15, display, anchor="end", weight=weight))
        for column, policy in enumerate(results):
            x = left + column * column_px
            cell = _shaded(mean_error_ms(results[policy])) if display == MEAN else _map_cell(results, policy, display)
            size = f'width="{column_px - 2}" height="{MAP_ROW_PX - 2}"'
            parts.append(f'<rect x="{x}" y="{y}" {size} fill="{cell.fill}"/>')
            parts.append(_text(x + column_px / 2, y + 15, cell.label, anchor="middle", fill=cell.ink, weight=weight))
    width = max(left + len(results) * column_px + 10, CHARACTER_PX * len(key))
    height = MAP_TOP_PX + (len(displays) + 1) * MAP_ROW_PX + 16
    return _svg(width, height, parts)


def frame_times(results: Results, display: str) -> str:
    """Draw how long each policy's frames take as the run goes on, all to the same scale."""
    panel_width = 245
    panel_height = 130
    panels_in_a_row = 4
    plot_width = panel_width - 30
    plot_height = panel_height - 55
    every_frame = [frame for runs in results.values() for frame in runs[display].frame_times]
    end = max(frame.shown for frame in every_frame)
    longest = max(frame.seconds for frame in every_frame)
    parts = [_text(0, 16, f"Frame time over {end:.0f} s on: {display}", size=15, weight="bold")]
    for index, (policy, runs) in enumerate(results.items()):
        run = runs[display]
        row, column = divmod(index, panels_in_a_row)
        left = column * panel_width
        top = 30 + row * panel_height
        floor = top + panel_height - 12
        points = " ".join(
            f"{left + plot_width * frame.shown / end:.1f},{floor - plot_height * frame.seconds / longest:.1f}"
            for frame in run.frame_times
        )
        colour = WRONG if run.spirals else ACCENT
        parts += [
            _text(left, top + 20, policy, weight="bold"),
            _text(left, top + 36, f"up to {run.longest_ms:,.0f} ms, at {run.speed:.0%} speed", fill=FAINT),
            f'<path d="M{left} {floor}h{plot_width}" stroke="{RULE}"/>',
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>',
        ]
    rows = math.ceil(len(results) / panels_in_a_row)
    return _svg(panels_in_a_row * panel_width, 30 + rows * panel_height, parts)


def stall_timeline(stalls: Stalls) -> str:
    """Draw a bar for each stall along the capture's time. Stalls that recur together share a colour."""
    left = 70
    plot_width = 900
    top = 20
    floor = 140
    longest = max(stall.seconds for stall in stalls.each)
    colours: dict[Stall, str] = {}
    for index, recurrence in enumerate(stalls.recurring):
        colours |= dict.fromkeys(recurrence.stalls, RECURRENCE_COLOURS[index % len(RECURRENCE_COLOURS)])
    parts = [
        _text(left - 8, top + 4, f"{1e3 * longest:,.0f} ms", anchor="end", fill=FAINT),
        _text(left - 8, floor + 4, "0", anchor="end", fill=FAINT),
        f'<path d="M{left} {top}h{plot_width}M{left} {floor}h{plot_width}" stroke="{RULE}"/>',
    ]
    for share in (0, 0.25, 0.5, 0.75, 1):
        label = f"{share * stalls.timeline_seconds:,.1f} s"
        parts.append(_text(left + share * plot_width, floor + 18, label, anchor="middle", fill=FAINT))
    for stall in stalls.each:
        x = left + plot_width * stall.started / stalls.timeline_seconds
        height = (floor - top) * stall.seconds / longest
        colour = colours.get(stall, FAINT)
        parts.append(f'<path d="M{x:.1f} {floor}v-{height:.1f}" stroke="{colour}" stroke-width="2"/>')
    return _svg(left + plot_width + 30, floor + 28, parts)


def _map_cell(results: Results, policy: str, display: str) -> MapCell:
    run = results[policy][display]
    flaw = flaw_of(results, policy, display)
    if flaw is None:
        return _shaded(run.error_ms)
    cause = f"{run.speed:.0%}" if flaw is Flaw.WRONG_SPEED else f"{run.fps:.0f} FPS"
    return MapCell(f"{run.error_ms:.2f} · {cause}", FAINT, "white")


def _shaded(error_ms: float) -> MapCell:
    """Colour an error on a logarithmic scale, from pale yellow to dark red."""
    depth = math.log(max(error_ms / UNSEEN_MS, 1), WORST_MS / UNSEEN_MS)
    depth = min(depth, 1)
    fill = f"hsl({45 - 40 * depth:.0f},85%,{97 - 62 * depth**2:.0f}%)"
    return MapCell(f"{error_ms:.2f}", fill, "white" if depth > 0.85 else INK)


def _text(
    x: float, y: float, words: str, anchor: str = "start", fill: str = INK, size: int = 12, weight: str = "normal"
) -> str:
    style = f'text-anchor="{anchor}" fill="{fill}" font-size="{size}" font-weight="{weight}"'
    return f'<text x="{x:g}" y="{y:g}" {style}>{escape(words)}</text>'


def _svg(width: int, height: int, parts: list[str]) -> str:
    size = f'width="{width}" height="{height}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" font-family="sans-serif">'
    return "\n".join([start, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])
