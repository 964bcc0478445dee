"""The patches to pyglet's sound drivers, tried through the game's own `Sound` on a real PulseAudio server or XAudio2.

A process can open only one driver, so each scene runs this file as a script.
"""

import ctypes.util
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import pytest
import soundfile

from arkanoid.desktop.start import import_arcade
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.state import events
from arkanoid.ui.sound import EFFECTS, Sound, cues
from arkanoid.ui.sound.beat import Direction
from tests.driving import ON_A_REAL_CLOCK, PATIENCE_SECONDS, running, wait_for

RATE = 44100
QUIET = 30  # of 32,767
SHORT_SECONDS = 0.16  # by default PulseAudio waits for more than this before it plays
SHORT_EFFECTS = [name for name in cues.INTERFACE if soundfile.info(EFFECTS / f"{name}.ogg").duration < SHORT_SECONDS]
SLOW_GAME = 0.75
TUNINGS = (SLOW_GAME, 0.9, 1.0)
# With no OpenAL device, pyglet goes on to its own driver for PulseAudio.
OPENAL_SETTINGS = {"PulseAudioDriver": "none", "OpenALDriver": "pulse"}


# The scenes.


def run_frame(sound):
    import pyglet

    pyglet.clock.tick()
    pyglet.app.platform_event_loop.step(0)
    sound.update(1 / 60)
    time.sleep(1 / 60)


def driver():
    import pyglet.media

    return pyglet.media.get_audio_driver()


def short_effects(sound):
    for name in SHORT_EFFECTS:
        sound.play(name)
        for _ in range(30):
            run_frame(sound)


def until_told_to_stop(sound):
    sound.music("title")
    while not Path("stop").exists():
        sound.play("menu_move")
        run_frame(sound)


def chain_note_in_a_slow_game(sound):
    pitches = set()
    for frame in range(20):
        sound.direct(Direction(tuning=SLOW_GAME))
        run_frame(sound)
        if frame == 0:
            sound.hear([events.BrickBroken(0, 0, 0, BRICKS["garnet"], 0, link=1)])
        if frame >= 10:
            pitches.add(min(voice.frequency for voice in driver()._xa2_driver.active_voices))
    assert pitches == {SLOW_GAME}, pitches


def notes_at_changing_speeds(sound):
    for tuning in TUNINGS:
        for frame in range(50):
            sound.direct(Direction(tuning=tuning))
            run_frame(sound)
            if frame == 0:
                sound.hear([events.BrickBroken(0, 0, 0, BRICKS["garnet"], 0, link=3)])


def music_behind_the_clock(sound):
    """The patches to every driver: half a second is decoded ahead, and nothing is cut to follow the wall clock."""
    sound.music("title")
    while not driver().worker.players:
        run_frame(sound)
    [music] = driver().worker.players
    assert music._buffered_data_ideal_size == music.source.audio_format.bytes_per_second // 2
    for _ in range(music.audio_sync_required_measurements):
        assert music.get_audio_time_diff(music.player.time - 5) == (0, False)


def perform(scene, driver_name):
    import_arcade(mute=False)
    if type(driver()).__name__ != driver_name:
        sys.exit(f"no {driver_name}")
    sound = Sound(mute=False)
    list(sound.load())
    globals()[scene](sound)
    sound.close()


# The tests.


def start(scene, driver_name, folder, **variables):
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "HOME": str(folder)} | variables
    command = [sys.executable, __file__, scene, driver_name]
    return running(command, cwd=folder, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def finish(scene):
    """Return all that a scene printed. It must succeed."""
    printed = scene.communicate(timeout=PATIENCE_SECONDS)[0]
    if printed.startswith("no "):
        pytest.skip(f"there is {printed}")
    assert scene.returncode == 0, printed
    return printed


class Server:
    """A private PulseAudio server, whose output is recorded."""

    def __init__(self, folder, channels=1):
        self.folder = folder
        self.channels = channels
        self.socket = folder / "socket"
        self.address = f"unix:{self.socket}"
        self.recording = folder / "recording"

    @contextmanager
    def running(self):
        self.socket.unlink(missing_ok=True)
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--load=module-null-sink"]
        command.append(f"--load=module-native-protocol-unix socket={self.socket} auth-anonymous=1")
        env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)}
        record = ["parec", f"--server={self.address}", "--latency-msec=10", f"--rate={RATE}"]
        record.append(f"--channels={self.channels}")
        with running(command, env=env, stderr=subprocess.DEVNULL) as process, self.recording.open("wb") as file:
            wait_for(self.socket.exists, "the sound server")
            with running(record, env=env, stdout=file, stderr=subprocess.DEVNULL):
                wait_for(lambda: self.recording.stat().st_size, "the recording")
                yield process

    def sounds(self):
        """Return the stretches of sound that there have been between silences."""
        samples = np.fromfile(self.recording, np.int16)
        loud = np.flatnonzero(np.abs(samples) > QUIET)
        return np.split(samples, loud[np.diff(loud, prepend=-RATE) > RATE / 5])[1:]

    def count_sounds(self):
        return len(self.sounds())


@pytest.fixture
def server():
    if not (shutil.which("pulseaudio") and shutil.which("parec") and ctypes.util.find_library("openal")):
        pytest.skip("needs pulseaudio and libopenal1")
    with tempfile.TemporaryDirectory() as folder:  # the path of a socket must be short
        yield Server(Path(folder))


def start_on(server, scene, driver_name):
    variables = {"PULSE_SERVER": server.address, "ALSOFT_DRIVERS": OPENAL_SETTINGS[driver_name]}
    return start(scene, driver_name, server.folder, **variables)


@ON_A_REAL_CLOCK
@pytest.mark.only("linux")
def test_short_effects_are_heard_on_pulseaudio(server):
    with server.running(), start_on(server, "short_effects", "PulseAudioDriver") as scene:
        assert finish(scene) == ""
        assert server.count_sounds() == len(SHORT_EFFECTS) > 0


@ON_A_REAL_CLOCK
@pytest.mark.only("linux")
def test_the_pitch_follows_each_change_of_game_speed_on_pulseaudio(server):
    with server.running(), start_on(server, "notes_at_changing_speeds", "PulseAudioDriver") as scene:
        assert finish(scene) == ""
        pitches = [np.abs(np.fft.rfft(note, RATE)).argmax() for note in server.sounds()]
    assert pitches == pytest.approx([440 * tuning for tuning in TUNINGS], abs=2)


@pytest.mark.only("linux")
@pytest.mark.parametrize("driver_name", OPENAL_SETTINGS)
@pytest.mark.parametrize("comes_back", [True, False])
def test_the_game_outlives_its_sound_server_and_is_heard_when_one_comes_back(server, driver_name, comes_back):
    with ExitStack() as closing:
        first = closing.enter_context(server.running())
        scene = closing.enter_context(start_on(server, "until_told_to_stop", driver_name))
        wait_for(server.count_sounds, "sound")
        first.kill()
        time.sleep(0.3)
        if comes_back:
            closing.enter_context(server.running())
            wait_for(server.count_sounds, "sound from the new server", seconds=10)
        (server.folder / "stop").touch()
        printed = finish(scene).splitlines()
    assert [line for line in printed if not line.startswith(("AL lib:", "[ALSOFT]"))] == []
    assert len(printed) <= 3  # OpenAL itself says once that the server has gone


@pytest.mark.only("win32")
def test_a_chain_note_keeps_its_pitch_on_xaudio2(tmp_path):
    with start("chain_note_in_a_slow_game", "XAudio2Driver", tmp_path) as scene:
        assert finish(scene) == ""


def test_music_is_decoded_half_a_second_ahead_and_never_cut(tmp_path):
    driver_name = "XAudio2Driver" if sys.platform == "win32" else "OpenALDriver"
    with start("music_behind_the_clock", driver_name, tmp_path, ALSOFT_DRIVERS="null") as scene:
        assert finish(scene) == ""


if __name__ == "__main__":
    perform(*sys.argv[1:])
