"""This module writes a study as files: a page that explains it, a chart and a table."""

import csv
from html import escape
from pathlib import Path

from arkanoid import TITLE
from arkanoid.lab import charts, tables
from arkanoid.lab.captures.stalls import Stalls
from arkanoid.lab.fairness import SLIDESHOW_FPS
from arkanoid.lab.figures import WORST_SECONDS, Results
from arkanoid.lab.lanes import lanes
from arkanoid.lab.stories import STORIES
from arkanoid.lab.study import Study

FORMULA_STARTS = tuple("=+-@\t\r")  # a spreadsheet runs a cell that begins with one of these
STYLE = """
body { font: 16px/1.55 sans-serif; color: #1c2330; background: white; max-width: 1000px; margin: auto; padding: 1em }
h2 { margin-top: 2em; border-bottom: 2px solid #d9dee6 }
p, ul { max-width: 50em }
li { margin: .5em 0 }
svg, canvas { max-width: 100%; height: auto }
canvas { min-width: 720px }
select { font: inherit; max-width: 100% }
#story { color: #5b6575 }
.controls label { display: inline-block; margin-right: 1.5em }
.wide { overflow-x: auto }
dl { display: grid; grid-template-columns: minmax(7em, 11em) minmax(0, 46em); gap: .6em 1em }
dt { font-weight: bold; overflow-wrap: anywhere }
dd { margin: 0 }
summary { cursor: pointer; padding: .2em 0 }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: 3px 12px; text-align: right; border-bottom: 1px solid #d9dee6 }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
"""
OVERALL = "<p>Over all displays: the error is a geometric mean, and press to picture and busy are medians.</p>"
MEANINGS = {
    "Error": f"{tables.ERROR_MEANING} So at 0.1 ms a fast ball is a tenth of a pixel out, which nobody sees; at 8 ms "
    "its steps of 17 pixels are 8 too long or too short, and it visibly shakes. The figure is the RMS over all frames.",
    "Game speed": "Game seconds per real second. Within 1% counts as true. At 240% a ball that should cross the screen "
    "in a second does it in 0.4.",
    "Press to picture": "From pressing a key, at any moment, to the first frame that shows a pixel of its effect. A "
    "press waits to be read, then for an update, then for the display. Keyboards and panels add their own delay.",
    "Longest frame": "The longest time for which the picture stood still. At 60 Hz it should be 17 ms.",
    "Busy": "The share of time that the loop spends neither asleep nor waiting for the display: heat and battery.",
    "Flaw": "A run does not count, however small its error, if the game's speed is wrong, if its frames grow ever "
    f"longer, or if it draws under {SLIDESHOW_FPS:g} FPS or under half as many frames as another policy.",
}


def write_report(study: Study, folder: Path) -> None:
    """Write report.html, figures.csv and errors.svg."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "report.html").write_text(_page(study), encoding="utf-8", errors="replace")
    (folder / "errors.svg").write_text(charts.error_map(study.results), encoding="utf-8", errors="replace")
    with (folder / "figures.csv").open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["policy", "display", *tables.PUBLIC_FIGURES])
        for policy, runs in study.results.items():
            safe_name = f"'{policy}" if policy.startswith(FORMULA_STARTS) else policy
            for display in runs:
                figures = tables.public_figures(study.results, policy, display)
                writer.writerow([safe_name, display, *(f"{value:.4f}" for value in figures.values())])


def _page(study: Study) -> str:
    title = escape(f"{TITLE} loop lab")
    about = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in study.about)
    advice = "".join(f"<li>{escape(paragraph)}</li>" for paragraph in study.advice.paragraphs)
    stalls = _stalls(study.capture.stalls) if study.capture else ""
    comparison = _comparison(study) if study.has_meaningful_figures else ""
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>{STYLE}</style>
<h1>{title}</h1>
<p>A game's main loop reads input, moves the game on by some time (<em>dt</em>) and draws. Motion looks even only if
each frame moves the game on by just as long as the last one stayed on screen. A <em>policy</em> is a rule for choosing
that time, and for when to draw and sleep. <em>Vsync</em> makes the loop wait for the display's next refresh.</p>
{about}
{stalls}
<h2>Advice</h2>
<ul>{advice}</ul>
{comparison}
</html>
"""


def _stalls(stalls: Stalls | None) -> str:
    if stalls is None or not stalls.each:
        return ""
    periods = {stall: f"{recurrence.period:.2f}" for recurrence in stalls.recurring for stall in recurrence.stalls}
    rows = [["at s", "length ms", "recurs every s"]]
    for stall in stalls.each:
        rows.append([f"{stall.started:.2f}", f"{1e3 * stall.seconds:.0f}", periods.get(stall, "")])
    return f"""<h2>Stalls</h2>
<p>Each bar is a stall, as tall as it was long. Stalls that recur together share a colour, and the rest are grey.</p>
{charts.stall_timeline(stalls)}
<details><summary>Every stall</summary>{_table(rows)}</details>"""


def _comparison(study: Study) -> str:
    results = study.results
    descriptions = {
        name: policy.__doc__ or "Your own policy. A docstring would stand here."
        for name, policy in study.policies.items()
    }
    return f"""<h2>Watch them</h2>
<p>Each blue ball should move at 1,000 pixels a second, like the ring. It leaves a dot for each frame.
<strong>Follow a ring with your eye</strong>: under a good policy the ball drops back and catches up in the same way
every frame. A red bar is a step that was too long (up) or too short (down), by that many pixels.
Each lane shows the {WORST_SECONDS:g} s around that policy's worst frame.</p>
{lanes(results)}
<h2>The policies</h2>
{_definitions(descriptions)}
<h2>The figures</h2>
{_table(tables.summary(results))}
{OVERALL if tables.has_several_displays(results) else ""}
{_definitions(MEANINGS)}
{_each_display(results) if tables.has_several_displays(results) else ""}
{_spiral(results)}"""


def _each_display(results: Results) -> str:
    details = "\n".join(
        f"<details><summary>{name[0].upper()}{name[1:]}</summary>{_table(tables.by_display(results, cell))}</details>"
        for name, cell in tables.CELLS.items()
        if name != "error ms"  # the map shows that
    )
    return f"""<h2>Display by display</h2>
<p>You choose the policy, but your players choose the display, so look for a column that is pale all the way down.</p>
{charts.error_map(results)}
{details}
<details><summary>What each display models</summary>{_definitions(STORIES)}</details>"""


def _spiral(results: Results) -> str:
    display = next((name for runs in results.values() for name, figures in runs.items() if figures.spirals), None)
    if display is None:
        return ""
    return f"""<h2>The spiral of death</h2>
<p>Some policies make up for a long frame with more updates. If an update takes longer than the time that it covers,
those updates make the next frame longer still, and the game grinds to a halt. The ways out are longer steps, or a limit
on the steps in a frame, past which the game slows down.</p>
{charts.frame_times(results, display)}"""


def _definitions(entries: dict[str, str]) -> str:
    items = "".join(f"<dt>{escape(term)}</dt><dd>{escape(text)}</dd>" for term, text in entries.items())
    return f"<dl>{items}</dl>"


def _table(rows: tables.Rows) -> str:
    def line(tag: str, row: list[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>\n"

    body = "".join(line("td", row) for row in rows[1:])
    return f'<div class="wide"><table>\n{line("th", rows[0])}{body}</table></div>'
