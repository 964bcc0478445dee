"""The real mix, as OpenAL's wave writer records it. Each scene runs this file as a script."""

import ctypes.util
import gc
import os
import random
import subprocess
import sys
import time
from itertools import product
from pathlib import Path

import numpy as np
import pytest
import soundfile

from arkanoid.desktop.start import import_arcade
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state import events, field
from arkanoid.ui import sound as package
from arkanoid.ui.sound import EFFECTS, MUSIC, Sound, cues
from arkanoid.ui.sound.beat import Direction
from arkanoid.ui.sound.levels import levels_for
from arkanoid.ui.sound.mixer import RATE as MUSIC_RATE
from arkanoid.ui.sound.vorbis import Vorbis

RATE = 44100
MIDDLE = field.WIDTH / 2
TONE_HZ = 200
TONE_HEIGHT = 0.3
TONE_SCENES = ("looping", "bending", "finding_the_beat")
TRUE_PEAK_LIMIT = 10 ** (-1 / 20)


def every_event(x=MIDDLE):
    kinds = [kind for kind in vars(events).values() if isinstance(kind, type) and issubclass(kind, events.Event)]
    others = (events.Event, events.ScoreEvent, events.BrickHit, events.BrickBroken, events.CharmCaught)
    made = [kind(x, 0, *[9] * (len(kind.__match_args__) - 2)) for kind in kinds if kind not in others]
    for brick in BRICKS.values():
        made += [events.BrickHit(x, 0, brick, 0), events.BrickBroken(x, 0, 0, brick, 0)]
    return made + [events.CharmCaught(x, 0, 0, charm) for charm in CHARMS.values()]


# The scenes.


def run_frames(sound, seconds, each_frame=list):
    import pyglet

    for _ in range(round(seconds * 60)):
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.step(0)
        sound.hear(each_frame())
        sound.update(1 / 60)
        time.sleep(1 / 60)


def panning(sound):
    for x in (0, MIDDLE, field.WIDTH):
        sound.hear([events.PaddleHit(x, 0)])
        run_frames(sound, 0.7)
    sound.set_volumes(1, 0.5)
    sound.suspend(True)
    sound.play("menu_select")
    run_frames(sound, 0.8)
    sound.set_volumes(1, 0)
    sound.hear([events.Exploded(0, 0)])
    run_frames(sound, 0.3)


def chain_of_bricks(sound):
    for link in (1, 2, 3, 4, 5, 1):
        sound.hear([events.BrickBroken(MIDDLE, 0, 0, BRICKS["garnet"], 0, link=link)])
        run_frames(sound, 0.7)


def multiball(sound):
    import pyglet.media

    def count_players():
        return sum(type(thing) is pyglet.media.Player for thing in gc.get_objects())

    players = count_players()
    dice = random.Random(1)
    at_a_wall = every_event(x=0)
    in_play = [event for event in at_a_wall if (cue := cues.cue_for(event)) and cue.rank < cues.Rank.JINGLE]
    sound.music("warden")
    run_frames(sound, 0.5)
    sound.hear([events.Exploded(0, 0), events.BrickBroken(0, 0, 0, BRICKS["powder"], 0)] * 200)
    run_frames(sound, 2, lambda: dice.choices(in_play, k=50))
    run_frames(sound, 1, lambda: dice.choices(in_play, k=1))
    sound.hear([events.BossDefeated(0, 0), events.RoundCleared(0, 0, 0, 1, 1), events.ExtraLife(0, 0)])
    run_frames(sound, 1, lambda: dice.choices(in_play, k=50))
    sound.suspend(True)
    run_frames(sound, 2.5)
    driver = pyglet.media.get_audio_driver()
    assert count_players() == players
    assert not driver.worker.players, "pyglet's thread should have nothing left to do"
    sound.close()
    assert not driver.context._sources


def looping(sound):
    """Play tracks that are a plain tone, in which any click shows."""
    for _ in range(4):
        sound.music("title")
        run_frames(sound, 0.5)
    sound.music("warden")
    run_frames(sound, 1)
    sound.suspend(True)
    run_frames(sound, 0.6)
    sound.suspend(False)
    run_frames(sound, 1)
    sound.music(None)
    run_frames(sound, 0.6)


def bending(sound):
    sound.music("title")
    run_frames(sound, 1)
    run_frames(sound, 1, lambda: sound.direct(Direction(bend=0.75)) or [])
    run_frames(sound, 1)


def finding_the_beat(sound):
    """Follow a clock that is set back now and then, as the clockwork is by a strike."""
    sound.music("title")
    for setback in (0.0, 0.2, 0.33):
        run_frames(sound, 0.1)
        run_frames(sound, 0.8, lambda back=setback: sound.direct(Direction(clock=time.perf_counter() - back)) or [])


def bounces(sound):
    for _ in range(8):
        sound.hear([events.WallHit(MIDDLE, 0)])
        run_frames(sound, 0.45)


def everything(sound):
    for track in cues.Track:
        sound.music(track)
        run_frames(sound, 0.05, every_event)
    for name in cues.INTERFACE:
        sound.play(name)
    run_frames(sound, 0.3)


def perform(scene, *options):
    mute = "mute" in options
    import_arcade(mute)
    if scene in TONE_SCENES:
        package.MUSIC = Path.cwd()
    sound = Sound(mute)
    progress = list(sound.load())
    assert progress == sorted(progress)
    assert progress[-1] == 1
    globals()[scene](sound)
    sound.close()


def launch(folder, *arguments, driver="wave"):
    # Floats and no limiter, so that a mix that would clip on Windows or macOS shows here.
    (folder / "alsoft.conf").write_text(
        f"[general]\nchannels=stereo\nsample-type=float32\nfrequency={RATE}\noutput-limiter=false\n"
        f"[wave]\nfile={folder / 'mix.wav'}\n"
    )
    settings = {"ALSOFT_CONF": str(folder / "alsoft.conf"), "ALSOFT_DRIVERS": driver}
    return subprocess.Popen(
        [sys.executable, __file__, *arguments],
        cwd=folder,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def assert_ends_quietly(process):
    printed, _ = process.communicate(timeout=60)
    assert (printed, process.returncode) == ("", 0)


@pytest.fixture(scope="module")
def mixes(tmp_path_factory):
    """Record every scene. They take real time, so they run side by side."""
    if sys.platform != "linux" or not ctypes.util.find_library("openal"):
        pytest.skip("needs OpenAL Soft's wave writer (libopenal1)")
    scenes = "panning", "chain_of_bricks", "bounces", "multiball", *TONE_SCENES
    folders = {scene: tmp_path_factory.mktemp(scene) for scene in scenes}
    tone = TONE_HEIGHT * np.cos(2 * np.pi * TONE_HZ * np.arange(round(0.4 * MUSIC_RATE)) / MUSIC_RATE)
    for scene, track in product(TONE_SCENES, ("title", "warden")):
        (folders[scene] / track).mkdir()
        soundfile.write(folders[scene] / track / "ground.ogg", np.c_[tone, tone], MUSIC_RATE, compression_level=0)
    for process in [launch(folder, scene) for scene, folder in folders.items()]:
        assert_ends_quietly(process)
    return {scene: soundfile.read(folder / "mix.wav")[0] for scene, folder in folders.items()}


def rms(samples):
    return np.sqrt(np.mean(samples**2, axis=0))


def sounds_in(mix):
    """Return the stretches of a mix between its silences."""
    loud = np.flatnonzero(np.abs(mix).max(axis=1) > 1e-3)
    return [mix[stretch[0] : stretch[-1]] for stretch in np.split(loud, np.flatnonzero(np.diff(loud) > RATE / 10) + 1)]


@pytest.mark.only("linux")
def test_effects_are_audible_and_panned(mixes):
    left, middle, right = (rms(sound) for sound in sounds_in(mixes["panning"])[:3])
    assert middle.min() > 0.02
    assert middle[0] == pytest.approx(middle[1], rel=0.05)
    assert left[0] > 2 * left[1]
    assert right[1] > 2 * right[0]


@pytest.mark.only("linux")
def test_menus_sound_while_suspended_and_follow_the_volume_down_to_silence(mixes):
    _, middle, _, menu = sounds_in(mixes["panning"])
    assert np.abs(menu).max() < np.abs(middle).max() / 2


@pytest.mark.only("linux")
def test_pitch_climbs_a_scale_over_a_chain_and_a_new_chain_starts_low(mixes):
    pitches = [np.abs(np.fft.rfft(sound[:, 0], RATE)).argmax() for sound in sounds_in(mixes["chain_of_bricks"])]
    semitones = [round(12 * np.log2(pitch / 440)) for pitch in pitches]
    assert semitones[:5] == [-5, -2, 0, 3, 5]
    assert semitones[5:] == [-5]


@pytest.mark.only("linux")
def test_a_din_at_full_volume_does_not_clip_and_then_falls_silent(mixes):
    mix = mixes["multiball"]
    between_samples = 4 * np.fft.irfft(np.fft.rfft(mix, axis=0), 4 * len(mix), axis=0)
    assert 0.3 < np.abs(between_samples).max() < TRUE_PEAK_LIMIT
    assert np.abs(mix[-RATE // 10 :]).max() < 1e-4


@pytest.mark.only("linux")
def test_music_loops_changes_and_pauses_without_a_click(mixes):
    mix = mixes["looping"]
    height = TONE_HEIGHT * levels_for(1, 1).music
    assert np.abs(np.diff(mix, axis=0)).max() < 2 * height * 2 * np.pi * TONE_HZ / RATE
    first = sounds_in(mix)[0][RATE // 2 : RATE * 3 // 2, 0]  # it passes its loop point twice
    assert np.abs(first).reshape(100, -1).max(axis=1).min() > 0.9 * height
    assert np.abs(mix[-RATE // 10 :]).max() < 1e-4


@pytest.mark.only("linux")
def test_music_bends_while_it_is_asked_to_and_then_comes_back(mixes):
    tone = sounds_in(mixes["bending"])[0][:, 0]
    ninths = np.array_split(tone, 9)
    pitches = [np.abs(np.fft.rfft(ninths[n], RATE)).argmax() for n in (1, 4, 8)]
    assert pitches == pytest.approx([TONE_HZ, 0.75 * TONE_HZ, TONE_HZ], abs=2)


@pytest.mark.only("linux")
def test_music_keeps_its_pitch_while_it_finds_the_beat(mixes):
    tone = mixes["finding_the_beat"][:, 0]
    rising = np.flatnonzero((tone[:-1] < 0) & (tone[1:] >= 0))
    periods = np.diff(rising)
    cents = 1200 * np.log2(RATE / TONE_HZ / periods)
    assert len(periods) > 2 * TONE_HZ
    assert np.mean(np.abs(cents) < 10) > 0.85  # A cross-fade shifts the phase of a plain tone, for a few periods.


@pytest.mark.only("linux")
def test_a_common_effect_has_another_note_each_time_and_stays_in_key(mixes):
    pitches = [np.abs(np.fft.rfft(sound[:, 0], RATE)).argmax() for sound in sounds_in(mixes["bounces"])]
    semitones = [round(12 * np.log2(pitch / 440)) for pitch in pitches]
    assert len(semitones) == 8
    assert all(np.diff(semitones))
    assert len(set(semitones)) >= 3
    assert {semitone % 12 for semitone in semitones} <= {0, 3, 5, 7, 10}


@pytest.mark.parametrize("driver", ["alsa", "none"])
def test_a_machine_without_a_device_plays_on_and_prints_nothing(tmp_path, monkeypatch, driver):
    (tmp_path / "alsa.conf").write_text("")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    assert_ends_quietly(launch(tmp_path, "everything", driver=driver))


def test_mute_opens_no_device(tmp_path):
    assert_ends_quietly(launch(tmp_path, "everything", "mute"))
    assert not (tmp_path / "mix.wav").exists()


def test_everything_has_a_sound_and_every_sound_is_used():
    names = {cue.name for cue in map(cues.cue_for, every_event()) if cue}
    names |= {cues.chain_note(count) for count in range(100)} | set(cues.INTERFACE)
    assert names == {file.stem for file in EFFECTS.iterdir()}
    assert set(cues.Track) == {file.stem for file in MUSIC.iterdir()}


def test_each_event_has_its_own_sound():
    names = [cue.name for cue in cues.EVENTS.values() if cue]
    assert len(set(names)) == len(names)


def test_a_track_wraps_round_exactly():
    loop = Vorbis(MUSIC / "title" / "ground.ogg")
    frames = loop.frames
    samples = np.frombuffer(loop.read_looping(0, frames + RATE), np.int16).reshape(-1, 2)
    assert np.array_equal(samples[frames:], samples[:RATE])


if __name__ == "__main__":
    perform(*sys.argv[1:])
