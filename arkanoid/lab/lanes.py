"""The report's lanes play each policy's worst moment on a display in slow motion."""

import json
from html import escape

from arkanoid.lab.figures import Figures, Results, displays_of
from arkanoid.lab.stories import STORIES

FIRST_DISPLAY = "75 Hz"  # where the policies differ at a glance
SCRIPT = """
const canvas = document.getElementById("lanes");
const pen = canvas.getContext("2d");
const display = document.getElementById("display");
const rate = document.getElementById("rate");
// A pixel is a millisecond.
const LEFT = 150;
const TRACK = 800;
const LANE = 64;
const TALLEST_BAR = 17;
const REST_MS = 60;
const INK = "#1c2330";
const FAINT = "#5b6575";
const RULE = "#d9dee6";
const BALL = "#2463c9";
const WRONG = "#c8321e";
let time = TRACK / 2;
let lastDrawn = 0;
if (matchMedia("(prefers-reduced-motion: reduce)").matches) rate.value = "0";

function disc(x, y, radius, colour, hollow) {
  pen.beginPath();
  pen.arc(LEFT + x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = pen.strokeStyle = colour;
  if (hollow) pen.stroke();
  else pen.fill();
}

function drawLane({name, note, frames}, y) {
  pen.fillStyle = INK;
  pen.font = "bold 14px sans-serif";
  pen.fillText(name, 0, y + 5, LEFT - 20);
  pen.fillStyle = FAINT;
  pen.font = "12px sans-serif";
  pen.fillText(note, 0, y + 22, LEFT - 20);
  pen.fillStyle = RULE;
  pen.fillRect(LEFT, y + 28, TRACK, 1);
  const seen = frames.filter(([shown]) => shown <= time);
  seen.forEach(([shown, game], n) => {
    disc(game, y, 1.6, FAINT);
    const error = n ? game - seen[n - 1][1] - (shown - seen[n - 1][0]) : 0;
    pen.fillStyle = WRONG;
    pen.fillRect(LEFT + shown - 1, y + 28.5, 2, -Math.max(-TALLEST_BAR, Math.min(error, TALLEST_BAR)));
  });
  disc(seen.at(-1)[1], y, 7, BALL);
  disc(time, y, 10, INK, true);
}

function draw(now) {
  const lanes = DISPLAYS[display.selectedIndex];
  const width = LEFT + TRACK + 12;
  const height = LANE * lanes.length + 8;
  time = (time + Math.min(now - lastDrawn, 100) * rate.value) % (TRACK + REST_MS);
  lastDrawn = now;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  canvas.style.width = width + "px";
  pen.scale(devicePixelRatio, devicePixelRatio);
  lanes.forEach((lane, n) => drawLane(lane, 18 + LANE * n));
  requestAnimationFrame(draw);
}

function tellStory() {
  document.getElementById("story").textContent = display.value;
}

display.onchange = () => {
  tellStory();
  time = rate.value === "0" ? TRACK : 0;
};
tellStory();
requestAnimationFrame(draw);
"""


def lanes(results: Results) -> str:
    """Return the HTML of the lanes, with their controls and their script."""
    displays = displays_of(results)
    data = [[_lane(policy, runs[display]) for policy, runs in results.items()] for display in displays]
    options = "".join(map(_option, displays))
    script_data = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")  # or a name could end the script
    return f"""<p class="controls"><label>Display <select id="display">{options}</select></label>
<label>Speed <select id="rate"><option value="1">real time<option value="0.25">a quarter
<option value="0.1" selected>a tenth<option value="0">stopped</select></label></p>
<p id="story"></p>
<div class="wide"><canvas id="lanes" role="img" aria-label="A ball in a lane for each policy"></canvas></div>
<noscript><p>The lanes need JavaScript. The rest of the page does not.</p></noscript>
<script>const DISPLAYS = {script_data};{SCRIPT}</script>"""


def _lane(policy: str, run: Figures) -> dict[str, object]:
    frames_ms = [[round(1e3 * moment.shown, 1), round(1e3 * moment.game_time, 1)] for moment in run.worst]
    return {"name": policy, "note": f"{run.error_ms:.2f} ms, {run.fps:.0f} FPS", "frames": frames_ms}


def _option(display: str) -> str:
    selected = " selected" if display == FIRST_DISPLAY else ""
    return f'<option value="{escape(STORIES.get(display, ""))}"{selected}>{escape(display)}'
