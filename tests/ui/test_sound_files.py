"""The music and effects that ship, as the game's own decoder reads them."""

import numpy as np
import pytest
import soundfile

from arkanoid.files import ASSETS
from arkanoid.ui.sound.vorbis import Vorbis

RATE = 44100
BEAT = RATE // 2
MUSIC = ASSETS / "sounds" / "music"
EFFECTS = ASSETS / "sounds" / "effects"
BEATS_IN_BAR = {"floor1": 4, "floor2": 4, "floor3": 3, "floor4": 4, "boss": 5}
TRACKS = ["title", *BEATS_IN_BAR, "ending"]
PENTATONIC = [0, 3, 5, 7, 10]  # semitones above A


def decode(file, channels=1):
    return np.frombuffer(Vorbis(file).read_all(), np.int16).reshape(-1, channels).astype(np.float32) / 2**15


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2))


def spectrum(samples, size):
    """Frequencies and their power, summed over stretches of `size` samples."""
    stretches = samples[: len(samples) // size * size].reshape(-1, size) * np.hanning(size)
    return np.fft.rfftfreq(size, 1 / RATE), (np.abs(np.fft.rfft(stretches)) ** 2).sum(axis=0)


@pytest.fixture(scope="module")
def tracks():
    return {name: decode(MUSIC / f"{name}.ogg", channels=2) for name in TRACKS}


@pytest.fixture(scope="module")
def effects():
    return {file.stem: decode(file)[:, 0] for file in sorted(EFFECTS.iterdir())}


@pytest.mark.parametrize(("folder", "channels", "most_bytes"), [(MUSIC, 2, 3_000_000), (EFFECTS, 1, 720_000)])
def test_files_have_the_format_that_is_played_and_fit_the_builds(folder, channels, most_bytes):
    files = list(folder.iterdir())
    assert {(info.samplerate, info.channels) for info in map(soundfile.info, files)} == {(RATE, channels)}
    assert sum(file.stat().st_size for file in files) <= most_bytes


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_lasts_a_minute_and_loops_without_a_click_or_a_gap(tracks, name):
    track = tracks[name]
    assert len(track) >= 60 * RATE
    step = np.abs(track[0] - track[-1]).max()
    first_attack = np.abs(track[: RATE // 50]).max()
    assert step < min(0.02, first_attack / 8)  # the encoder leaves a little, which the attack must cover
    assert decibels(track[-2000:]) > decibels(track) - 20


def test_tracks_are_equally_loud_and_leave_room_for_the_effects(tracks):
    levels = [decibels(track) for track in tracks.values()]
    assert min(levels) > -28
    assert max(levels) - min(levels) < 1.5
    assert max(np.abs(track).max() for track in tracks.values()) < 0.32


@pytest.mark.parametrize("name", BEATS_IN_BAR)
def test_play_has_whole_bars_with_a_tick_every_half_second_from_the_first_sample(tracks, name):
    track = tracks[name].mean(axis=1)
    assert len(track) % (BEAT * BEATS_IN_BAR[name]) == 0
    treble = np.diff(track, 3, append=track[:3])
    power = (treble.reshape(-1, 50, BEAT // 50) ** 2).mean(axis=2)  # of each 10 ms of each beat
    assert np.median(power, axis=0).argmax() == 0
    on_the_beat = power[:, 0]
    just_before = np.roll(power[:, -3], 1)
    assert np.mean(on_the_beat > 2 * just_before) > 0.9


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_is_in_tune_and_in_a_key_that_holds_the_chains_notes(tracks, name):
    hz, power = spectrum(tracks[name].mean(axis=1), 2**14)
    notes = (hz > 200) & (hz < 2000)
    semitones = 12 * np.log2(hz[notes] / 440)
    shares = power[notes] / power[notes].sum()
    assert shares[np.abs(semitones - semitones.round()) < 0.25].sum() > 0.85
    of_each = np.bincount(semitones.round().astype(int) % 12, shares)
    assert of_each[PENTATONIC].sum() > 0.6
    assert of_each[[4, 6, 11]].sum() < 0.03, "no key with all five notes has C#, D# or G#"


def test_effects_are_prompt_clean_and_under_the_limiter(effects):
    for name, effect in effects.items():
        assert 0.1 < np.abs(effect).max() < 0.6, name
        assert abs(effect[0]) < 0.03 and abs(effect[-1]) < 0.002, name
        if name.startswith(("hit_", "break_", "chain_0", "chain_1")):
            assert np.abs(effect[: RATE // 100]).max() > np.abs(effect).max() / 4, name
            assert len(effect) < 0.6 * RATE, name


def test_no_effect_is_shrill(effects):
    for name, effect in effects.items():
        power = np.abs(np.fft.rfft(effect)) ** 2
        assert power[np.fft.rfftfreq(len(effect), 1 / RATE) > 6000].sum() < 0.08 * power.sum(), name


def test_the_chain_climbs_the_pentatonic_scale_in_tune(effects):
    notes = [effects[f"chain_{number:02}"] for number in range(16)]
    pitches = np.array([np.abs(np.fft.rfft(note, 4 * RATE)).argmax() / 4 for note in notes])
    scale = [12 * octave + step for octave in range(-1, 3) for step in PENTATONIC]
    assert 12 * np.log2(pitches / 440) == pytest.approx(scale[3:19], abs=0.05)
