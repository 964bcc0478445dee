"""The report's moving lanes: each policy's worst moment on a display, played in slow motion."""

import json
from html import escape

from arkanoid.lab.figures import Results
from arkanoid.lab.stories import STORIES

FIRST_DISPLAY = "75 Hz"  # where the policies differ at a glance
SCRIPT = """
const canvas = document.getElementById("lanes"), pen = canvas.getContext("2d");
const display = document.getElementById("display"), rate = document.getElementById("rate");
const LEFT = 150, TRACK = 800, LANE = 64, TALLEST = 17, REST_MS = 60;  // a pixel is a millisecond
const [INK, FAINT, RULE, BALL, WRONG] = ["#1c2330", "#5b6575", "#d9dee6", "#2463c9", "#c8321e"];
let time = TRACK / 2, before = 0;
if (matchMedia("(prefers-reduced-motion: reduce)").matches) rate.value = "0";

function disc(x, y, radius, colour, hollow) {
  pen.beginPath();
  pen.arc(LEFT + x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = pen.strokeStyle = colour;
  hollow ? pen.stroke() : pen.fill();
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
    pen.fillRect(LEFT + shown - 1, y + 28.5, 2, -Math.max(-TALLEST, Math.min(error, TALLEST)));
  });
  disc(seen.at(-1)[1], y, 7, BALL);
  disc(time, y, 10, INK, true);
}

function draw(now) {
  const lanes = DISPLAYS[display.selectedIndex], width = LEFT + TRACK + 12, height = LANE * lanes.length + 8;
  time = (time + Math.min(now - before, 100) * rate.value) % (TRACK + REST_MS);
  before = now;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  canvas.style.width = width + "px";
  pen.scale(devicePixelRatio, devicePixelRatio);
  lanes.forEach((lane, n) => drawLane(lane, 18 + LANE * n));
  requestAnimationFrame(draw);
}
const tell = () => document.getElementById("story").textContent = display.value;
display.onchange = () => { tell(); time = +rate.value ? 0 : TRACK; };
tell();
requestAnimationFrame(draw);
"""


def lanes(results: Results) -> str:
    displays = list(next(iter(results.values())))
    data = [
        [
            {
                "name": name,
                "note": f"{runs[display].error_ms:.2f} ms, {runs[display].fps:.0f} FPS",
                "frames": [[round(1e3 * seconds, 1) for seconds in frame] for frame in runs[display].worst],
            }
            for name, runs in results.items()
        ]
        for display in displays
    ]
    options = "".join(
        f'<option value="{escape(STORIES.get(name, ""))}"{" selected" * (name == FIRST_DISPLAY)}>{escape(name)}'
        for name in displays
    )
    script_data = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")  # or a name could end the script
    return f"""<p class="controls"><label>Display <select id="display">{options}</select></label>
<label>Speed <select id="rate"><option value="1">real time<option value="0.25">a quarter
<option value="0.1" selected>a tenth<option value="0">stopped</select></label></p>
<p id="story"></p>
<div class="wide"><canvas id="lanes" role="img" aria-label="A ball in a lane for each policy"></canvas></div>
<noscript><p>The lanes need JavaScript. The rest of the page does not.</p></noscript>
<script>const DISPLAYS = {script_data};{SCRIPT}</script>"""
