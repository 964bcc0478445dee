"""The lab's charts, as SVG that needs no script, style sheet or font file."""

import math
from html import escape

from arkanoid.lab.figures import UNSEEN_MS, Results, mean_error_ms

INK, FAINT, RULE, ACCENT, WRONG = "#1c2330", "#5b6575", "#d9dee6", "#2463c9", "#c8321e"
WORST_MS = 10.0  # the top of the colour scale
CHARACTER_PX = 7  # a generous mean width
MEAN = "geometric mean"


def error_map(results: Results) -> str:
    """A grid of animation errors: a row for each display and a column for each policy."""
    displays = list(next(iter(results.values())))
    left, top, row_px = max(215, CHARACTER_PX * max(map(len, displays))), 72, 23
    column_px = max(92, *(CHARACTER_PX * len(name) + 10 for name in results))
    parts = [
        _text(12, 22, "Animation error on simulated displays, RMS in ms", size=15, weight="bold"),
        _text(12, 40, "Paler is smoother. A percentage is the game's speed, where it is not true.", fill=FAINT),
    ]
    for row, display in enumerate([*displays, MEAN]):
        y = top + row * row_px + (6 if display == MEAN else 0)
        weight = "bold" if display == MEAN else "normal"
        parts.append(_text(left - 8, y + 15, display, anchor="end", weight=weight))
        for column, by_display in enumerate(results.values()):
            x = left + column * column_px
            error = mean_error_ms(by_display) if display == MEAN else by_display[display].error_ms
            label = f"{error:.2f}"
            if display != MEAN and not by_display[display].true_speed:
                label += f" · {by_display[display].speed:.0%}"
            depth = min(math.log(max(error / UNSEEN_MS, 1), WORST_MS / UNSEEN_MS), 1)
            fill = f"hsl({45 - 40 * depth:.0f},85%,{97 - 62 * depth**2:.0f}%)"
            parts.append(f'<rect x="{x}" y="{y}" width="{column_px - 2}" height="{row_px - 2}" fill="{fill}"/>')
            ink = "white" if depth > 0.85 else INK
            parts.append(_text(x + column_px / 2, y + 15, label, anchor="middle", fill=ink, weight=weight))
    parts += [
        _text(left + (column + 0.5) * column_px, top - 8, name, anchor="middle", weight="bold")
        for column, name in enumerate(results)
    ]
    return _svg(left + len(results) * column_px + 10, top + (len(displays) + 1) * row_px + 16, parts)


def frame_times(results: Results, display: str) -> str:
    """How long each policy's frames take as the run goes on, all to the same scale."""
    width, height, across = 245, 130, 4
    paces = [runs[display].pace for runs in results.values()]
    end, longest = (max(values) for values in zip(*(point for pace in paces for point in pace), strict=True))
    parts = [_text(0, 16, f"Frame time over {end:.0f} s on: {display}", size=15, weight="bold")]
    for n, (name, runs) in enumerate(results.items()):
        x, y, figures = n % across * width, 30 + (n // across + 1) * height, runs[display]
        points = " ".join(
            f"{x + (width - 30) * time / end:.1f},{y - 12 - (height - 55) * seconds / longest:.1f}"
            for time, seconds in figures.pace
        )
        colour = WRONG if figures.spirals else ACCENT
        outcome = f"up to {figures.longest_ms:,.0f} ms, at {figures.speed:.0%} speed"
        parts += [
            _text(x, y - height + 20, name, weight="bold"),
            _text(x, y - height + 36, outcome, fill=FAINT),
            f'<path d="M{x} {y - 12}h{width - 30}" stroke="{RULE}"/>',
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>',
        ]
    return _svg(across * width, 30 + math.ceil(len(results) / across) * height, parts)


def _text(
    x: float, y: float, words: str, anchor: str = "start", fill: str = INK, size: int = 12, weight: str = "normal"
) -> str:
    style = f'text-anchor="{anchor}" fill="{fill}" font-size="{size}" font-weight="{weight}"'
    return f'<text x="{x:g}" y="{y:g}" {style}>{escape(words)}</text>'


def _svg(width: int, height: int, parts: list[str]) -> str:
    size = f'width="{width}" height="{height}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" font-family="sans-serif">'
    return "\n".join([start, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])
