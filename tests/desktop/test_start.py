"""What is changed in pyglet and Arcade before the window opens, seen from inside the real command."""

import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from tests import driving

pytestmark = pytest.mark.only("linux")

# It runs the command, and prints some facts as the window closes.
PROGRAM = """
import json, sys
from arkanoid.cli import main
from arkanoid.desktop import start

import_arcade = start.import_arcade

def import_and_watch(mute):
    import_arcade(mute)
    import arcade, pyglet
    arcade.utils.get_raspberry_pi_info = lambda: (sys.argv[1] == "Raspberry Pi", "", "")
    close = arcade.Window.close

    def report_and_close(window):
        facts = {
            "version": pyglet.gl.gl_info.get_version_string(),
            "error": window.ctx.error,
            "programs": window.ctx.stats.program[0],
            "checks_each_call": pyglet.gl.glFinish.errcheck is not None,
            "scaling": pyglet.options.dpi_scaling,
            "sound": type(pyglet.media.get_audio_driver()).__name__,
            "decoders": [name for name in start.SLOW_DECODERS if name in sys.modules],
        }
        print(json.dumps(facts))
        close(window)

    arcade.Window.close = report_and_close

start.import_arcade = import_and_watch
sys.exit(main(sys.argv[2:]))
"""


def play(display, home, computer, **variables):
    """Return the facts and the last picture of a round that waits for its first launch. It must print nothing else."""
    picture = home / f"{computer}.png"
    flags = ["--round=1", "--seed=1", "--mute", "--min-fps=0", "--quit-after=3", f"--screenshot={picture}"]
    env = driving.environment(display, home / computer) | variables
    done = subprocess.run([sys.executable, "-c", PROGRAM, computer, *flags], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    with Image.open(picture) as image:
        return json.loads(done.stdout), np.asarray(image.convert("RGB"), int)


@driving.ON_A_REAL_CLOCK
def test_the_options_take_effect_and_opengl_es_shows_the_same_picture(display, tmp_path):
    facts, usual_picture = play(display, tmp_path, "PC")
    assert "ES" not in facts.pop("version")
    assert facts == {
        "error": None,
        "programs": 2,  # the game's own, and none of Arcade's sixteen
        "checks_each_call": False,
        "scaling": "platform",
        "sound": "SilentDriver",
        "decoders": [],
    }

    facts, picture = play(display, tmp_path, "Raspberry Pi", MESA_GLES_VERSION_OVERRIDE="3.1")
    assert facts["version"].startswith("OpenGL ES 3.1")
    assert facts["error"] is None
    assert np.mean(np.abs(picture - usual_picture) > 8) < 0.05  # the clockwork and the lamps have moved a little
