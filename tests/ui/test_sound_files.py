"""The music and effects that ship, as the game's own decoder reads them."""

import numpy as np
import pytest
import soundfile

from arkanoid.files import ASSETS
from arkanoid.ui.sound.cues import Track
from arkanoid.ui.sound.levels import MUSIC_PEAK
from arkanoid.ui.sound.mixer import RATE as MUSIC_RATE
from arkanoid.ui.sound.vorbis import Vorbis

RATE = 44100
BEAT = MUSIC_RATE // 2
MUSIC = ASSETS / "sounds" / "music"
EFFECTS = ASSETS / "sounds" / "effects"
BEATS_IN_BAR = {"floor1": 4, "floor2": 4, "floor3": 3, "floor4": 4}
BEATS_IN_BAR |= {"counterweight": 3, "ratchet": 7, "ringers": 3, "warden": 5}
PENTATONIC = [0, 3, 5, 7, 10]  # semitones above A


def decode(file):
    """Return a file's samples, with a column for each channel."""
    return (
        np.array([np.frombuffer(channel, np.int16) for channel in Vorbis(file).read_channels()], np.float32).T / 2**15
    )


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2))


def spectrum(samples, size):
    """Frequencies and their power, summed over stretches of `size` samples."""
    stretches = samples[: len(samples) // size * size].reshape(-1, size) * np.hanning(size)
    return np.fft.rfftfreq(size, 1 / MUSIC_RATE), (np.abs(np.fft.rfft(stretches)) ** 2).sum(axis=0)


@pytest.fixture(scope="module", params=list(Track))
def name(request):
    return request.param


@pytest.fixture(scope="module")
def layers(name):
    """The layers of one track by name, each repeated to the length of the ground."""
    loops = {file.stem: decode(file) for file in (MUSIC / name).iterdir()}
    length = len(loops["ground"])
    assert not any(length % len(loop) for loop in loops.values()), "a layer would drift away from the others"
    return {layer: np.tile(loop, (length // len(loop), 1)) for layer, loop in loops.items()}


@pytest.fixture(scope="module")
def track(layers):
    """One track as it first plays."""
    return layers["ground"] + layers.get("tune1", 0)


@pytest.fixture(scope="module")
def effects():
    """Each take of each effect. All but the first have their number after the name."""
    takes = {}
    for file in sorted(EFFECTS.iterdir()):
        for number, take in enumerate(decode(file).T):
            takes[f"{file.stem} {number}" if number else file.stem] = take
    return takes


@pytest.mark.parametrize(("folder", "rate", "most_bytes"), [(MUSIC, MUSIC_RATE, 5_800_000), (EFFECTS, RATE, 850_000)])
def test_files_have_the_rate_that_is_played_and_fit_the_builds(folder, rate, most_bytes):
    files = list(folder.rglob("*.ogg"))
    assert {soundfile.info(file).samplerate for file in files} == {rate}
    assert sum(file.stat().st_size for file in files) <= most_bytes


def test_a_track_loops_without_a_click_or_a_gap(track):
    step = np.abs(track[0] - track[-1]).max()
    first_attack = np.abs(track[: MUSIC_RATE // 50]).max()
    steps_in_attack = np.abs(np.diff(track[: MUSIC_RATE // 50], axis=0))
    # The encoder leaves a small step, which the attack must cover.
    assert step < min(first_attack / 8, steps_in_attack.max() / 4)
    assert decibels(track[-1000:]) > decibels(track) - 20


def test_a_track_is_as_loud_as_the_others(track):
    assert decibels(track) == pytest.approx(-20.9, abs=0.5)


def test_no_choice_of_layers_takes_the_room_of_the_effects(layers):
    above = sum(np.maximum(layer, 0) for layer in layers.values())
    below = sum(np.minimum(layer, 0) for layer in layers.values())
    assert max(above.max(), -below.min()) < MUSIC_PEAK


@pytest.mark.parametrize("played", BEATS_IN_BAR)
def test_play_has_whole_bars_with_a_tick_every_half_second_from_the_first_sample(played):
    ground = decode(MUSIC / played / "ground.ogg").mean(axis=1)
    assert len(ground) % (BEAT * BEATS_IN_BAR[played]) == 0
    treble = np.diff(ground, 3, append=ground[:3])
    power = (treble.reshape(-1, 49, BEAT // 49) ** 2).mean(axis=2)  # of each 10 ms of each beat
    assert np.median(power, axis=0).argmax() == 0
    on_the_beat = power[:, 0]
    just_before = np.roll(power[:, -3], 1)
    assert np.mean(on_the_beat > 2 * just_before) > 0.9


def test_a_track_is_in_tune_and_in_a_key_that_holds_the_chains_notes(layers):
    pitched = sum(layer for part, layer in layers.items() if part != "climax")  # which is all drums
    hz, power = spectrum(pitched.mean(axis=1), 2**13)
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
