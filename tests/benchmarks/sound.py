"""Record the real game on autopilot, and print its pitch, beat, loudness, peak and cost. It needs Linux and ffmpeg.

Each scene is played in real time, so the machine should be quiet. docs/performance.md gives the method.
"""

import argparse
import json
import subprocess
import tempfile
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.ui.sound import MUSIC
from arkanoid.ui.sound.beat import music_for
from tests.benchmarks.parts import listening
from tests.benchmarks.parts.listening import RATE
from tests.benchmarks.parts.scenes import CROWD_POLICY, PACKS
from tests.benchmarks.parts.sound_probe import PIP_HZ
from tests.benchmarks.tables import print_table
from tests.desktop.test_sound_device import Server
from tests.driving import COMMAND, WINE, environment, xvfb
from tests.packs.pack_files import save_pack

# These are pyglet's names for its drivers. The last two run under Wine, after `packaging/wine.sh install`.
DRIVERS = ("openal", "pulse", "xaudio2", "directsound")
LOUDEST = {"music_volume": 1.0, "effects_volume": 1.0}
SETTLING_SECONDS = 1.0  # while the music fades in
PITCH_EVERY_SECONDS = 0.05
LATE_SECONDS = 1.5 / 60  # between two frames


class Scene(NamedTuple):
    """A scene is the game's arguments, the settings that differ from the defaults, and whether it has 100 balls."""

    arguments: str
    settings: dict
    is_crowded: bool = False


# These are recorded with the effects off, which would hide the music's pitch.
MUSIC_SCENES = {
    "round 13": Scene("--round 13 --seed 3", {"effects_volume": 0.0}),
    "round 48": Scene("--round 48 --seed 3", {"effects_volume": 0.0}),
    "round 13 at 80% speed": Scene("--round 13 --seed 3", {"effects_volume": 0.0, "game_speed": 0.8}),
}
MIX_SCENES = {
    "round 2": Scene("--round 2 --seed 3", {}),
    "round 13": Scene("--round 13 --seed 3", {}),
    "round 48": Scene("--round 48 --seed 3", {}),
    "100 balls, full volume": Scene("--mode run --coop --seed 1 --round 17", LOUDEST, is_crowded=True),
    "blasts, full volume": Scene("--levels blasts", LOUDEST, is_crowded=True),
}


@contextmanager
def recorder(driver, folder):
    """Yield the variables under which the game's sound goes to `mix.wav` in a folder."""
    file = folder / "mix.wav"
    if driver == "openal":
        # Floats and no limiter, so that a mix that would clip on another driver shows here.
        general = f"channels=stereo\nsample-type=float32\nfrequency={RATE}\noutput-limiter=false"
        (folder / "alsoft.conf").write_text(f"[general]\n{general}\n[wave]\nfile={file}\n")
        yield {"ALSOFT_CONF": str(folder / "alsoft.conf"), "ALSOFT_DRIVERS": "wave"}
    else:
        server = Server(folder, channels=2)
        with server.running():
            yield {"PULSE_SERVER": server.address}
        samples = np.fromfile(server.recording, np.int16)
        soundfile.write(file, samples[: len(samples) // 2 * 2].reshape(-1, 2), RATE)


def record(scene, driver, seconds, *, has_pips):
    """Play a scene, and return its stereo recording and the probe's notes."""
    under_wine = driver in DRIVERS[2:]
    with tempfile.TemporaryDirectory() as home, xvfb() as display:
        folder = Path(home)
        save_pack(PACKS["chains of 234 explosions"], folder / "blasts")
        bases = "Probe, Crowd" if scene.is_crowded else "Probe"
        fields = {"seconds": seconds, "notes_file": "notes.json", "settings": scene.settings, "has_pips": has_pips}
        policy = f"from tests.benchmarks.parts.sound_probe import Probe\nclass Probed({bases}):\n"
        policy += "".join(f"    {name} = {value!r}\n" for name, value in fields.items())
        (folder / "probed.py").write_text(CROWD_POLICY + policy)
        command = [WINE, "python", "-m", "arkanoid"] if under_wine else COMMAND
        # A small window leaves the processor to the sound.
        options = ["--autopilot", "--size", "640x360", "--loop", "probed.py:Probed", *scene.arguments.split()]
        with recorder(driver, folder) as variables:
            env = environment(display, home) | variables
            env |= {"PYGLET_AUDIO": driver, "PYTHONPATH": str(Path(__file__).parents[2])}
            subprocess.run([*command, *options], cwd=folder, env=env, check=True, stdout=subprocess.DEVNULL)
            if under_wine:
                subprocess.run([WINE, "stop"], env=env, check=True)
        return soundfile.read(folder / "mix.wav")[0], json.loads((folder / "notes.json").read_text())


@cache
def track(name):
    return listening.Track(MUSIC / name / "ground.ogg")


def music_figures(stereo, notes, game_speed):
    """Return how well a recording of the music keeps its pitch, and the beat of the clockwork."""
    mono = stereo.mean(axis=1)
    tuning, _ = music_for(game_speed)
    heard_pips = listening.tone_starts(mono, PIP_HZ)
    # The last pip may have been cut off, but the first is always there.
    offset = np.median([heard - noted for heard, noted in zip(heard_pips, notes["pips"], strict=False)])
    frames = [frame | {"time": frame["time"] + offset} for frame in notes["frames"]]
    times = np.array([frame["time"] for frame in frames])

    def frames_between(start, end):
        """Return the frames that span these seconds of the recording, or none if it is too near either end."""
        if start < times[0] + SETTLING_SECONDS or end > min(times[-1], len(mono) / RATE):
            return []
        return frames[np.searchsorted(times, start) - 1 : np.searchsorted(times, end) + 1]

    cents = []
    for start in np.arange(times[0], times[-1], PITCH_EVERY_SECONDS):
        span = frames_between(start, start + listening.PITCH_WINDOW_SECONDS)
        if span and not any(frame["is_bent"] for frame in span):
            cents.append(abs(listening.cents_off(mono, start, tuning)))
    lateness_ms = []
    for beat, name in clockwork_beats(frames):
        span = frames_between(*(beat + edge / tuning for edge in listening.BEAT_WINDOW))
        if span and all(frame["has_beat"] for frame in span):
            lateness_ms.append(abs(1e3 * track(name).lateness(mono, beat, tuning)))
    return {
        "FPS": len(times) / (times[-1] - times[0]),
        "within 10 cents, %": 100 * np.mean(np.array(cents) <= 10),
        "beats": len(lateness_ms),
        "within 30 ms, %": 100 * np.mean(np.array(lateness_ms) <= 30),
        "median ms": np.median(lateness_ms),
        "worst ms": max(lateness_ms),
    }


def clockwork_beats(frames):
    """Yield the time at which the clockwork passed each beat, and the name of the track that was playing."""
    for before, after in pairwise(frames):
        beat = after["clock"] // BEAT_SECONDS * BEAT_SECONDS
        if before["clock"] < beat:
            yield np.interp(beat, (before["clock"], after["clock"]), (before["time"], after["time"])), after["track"]


def mix_figures(stereo, notes):
    """Return the loudness and the peak of a recording, the CPU time that its sound took, and how many frames were late.

    A change of layer counts for the second that follows it, in which the layer is opened and first mixed.
    """
    loudness, peak = listening.loudness_and_peak(stereo)
    times = np.array([frame["time"] for frame in notes["frames"]])
    main_ms = np.array([1e3 * frame["sound_seconds"] for frame in notes["frames"]])
    is_late = np.diff(times, append=times[-1]) > LATE_SECONDS
    changes = [after["time"] for before, after in pairwise(notes["frames"]) if before["layers"] != after["layers"]]
    is_changing = np.array([any(0 <= time - change < 1 for change in changes) for time in times])
    # A slow machine shows fewer frames, and has as much sound to make. So the cost is spread over 60 a second.
    frames = 60 * (times[-1] - times[0])
    return {
        "LUFS": loudness,
        "true peak, dBFS": peak,
        "CPU ms a frame": (main_ms.sum() + 1e3 * notes["feeding_seconds"]) / frames,
        "in the worst frame": main_ms.max(),
        "changes of layer": len(changes),
        "worst ms at one": main_ms[is_changing].max(initial=0),
        "late frames at one, %": 100 * is_late[is_changing].sum() / max(is_changing.sum(), 1),
        "at other times, %": 100 * is_late[~is_changing].mean(),
    }


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.sound", description=__doc__)
    parser.add_argument("--driver", choices=DRIVERS, default=DRIVERS[0])
    parser.add_argument("--seconds", type=float, default=60, help="of each scene")
    parser.add_argument("--only", default="", metavar="WORDS", help='such as "music", "mix" or "mix, round 2"')
    options = parser.parse_args()
    music = {}
    for name, scene in MUSIC_SCENES.items():
        if options.only in f"music, {name}.":
            recording = record(scene, options.driver, options.seconds, has_pips=True)
            music[name] = music_figures(*recording, scene.settings.get("game_speed", 1.0))
    if music:
        print_table("music", music, decimals=1)
    mix = {}
    for name, scene in MIX_SCENES.items():
        if options.only in f"mix, {name}.":
            mix[name] = mix_figures(*record(scene, options.driver, options.seconds, has_pips=False))
    if mix:
        print_table("mix", mix)


if __name__ == "__main__":
    main()
