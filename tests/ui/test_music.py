"""How the music follows the play: its layers, its passes, its beat, and what the play screen asks of it."""

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game import modes
from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.tally import LINKS_PER_MULTIPLE
from arkanoid.ui.play.screen import Play
from arkanoid.ui.sound import MUSIC, levels
from arkanoid.ui.sound.beat import Metronome, to_nearest_beat
from arkanoid.ui.sound.cues import Track
from arkanoid.ui.sound.mixer import BLOCK_FRAMES, CALMING_SECONDS, RATE, Mixer
from tests.game.machines import BUSY
from tests.game.scenes import level

LAYER_HZ = {"ground": 200, "tune1": 400, "tune2": 600, "lift": 800, "climax": 1000}
HEIGHT = 0.1
PASS_SECONDS = 8
TRACKS_FOR_PLAY = [track for track in Track if track not in (Track.TITLE, Track.ENDING)]


@pytest.fixture(scope="module")
def tones(tmp_path_factory):
    """The folder of a track in which each layer is a plain tone of its own."""
    folder = tmp_path_factory.mktemp("tones")
    for name, hz in LAYER_HZ.items():
        tone = HEIGHT * np.sin(2 * np.pi * hz * np.arange(PASS_SECONDS * RATE) / RATE)
        soundfile.write(folder / f"{name}.ogg", np.c_[tone, tone] if name == "ground" else tone, RATE)
    return folder


def listen(mixer, start, seconds):
    packed = mixer.read(round(start * RATE), round(seconds * RATE))
    return np.frombuffer(packed, np.int16).reshape(-1, 2) / 2**15


def layers_in(stereo):
    heights = 2 * np.abs(np.fft.rfft(stereo, RATE, axis=0)).max(axis=1) / len(stereo)
    return {name for name, hz in LAYER_HZ.items() if heights[hz] > HEIGHT / 4}


def test_the_tunes_take_turns_and_then_play_together(tones):
    mixer = Mixer(tones)
    heard = [layers_in(listen(mixer, count * PASS_SECONDS, 1)) - {"ground"} for count in range(4)]
    assert heard == [{"tune1"}, {"tune2"}, {"tune1", "tune2"}, {"tune1"}]


@pytest.mark.parametrize(("intensity", "added"), [(0, set()), (1, {"lift"}), (2, {"lift", "climax"})])
def test_layers_join_on_the_next_beat_and_linger_before_they_leave(tones, intensity, added):
    mixer = Mixer(tones)
    calm = {"ground", "tune1"}
    listen(mixer, 0, 0.1)
    mixer.intensity = intensity
    assert layers_in(listen(mixer, 0.1, 0.3)) == calm
    assert layers_in(listen(mixer, BEAT_SECONDS - 0.1, 0.6)) == calm | added
    mixer.intensity = 0
    assert layers_in(listen(mixer, 1, 1)) == calm | added
    listen(mixer, 2, 2 * CALMING_SECONDS)
    assert not layers_in(listen(mixer, 2 + 2 * CALMING_SECONDS, 1)) & added


def test_no_change_of_layers_clicks(tones):
    mixer = Mixer(tones)
    seconds = []
    for start in range(3 * PASS_SECONDS):
        mixer.intensity = (9, 0, 0, 1, 0, 0, 0)[start % 7]
        seconds.append(listen(mixer, start, 1))
    bends = np.abs(np.diff(np.concatenate(seconds), 2, axis=0))
    steady_bend = sum(HEIGHT * (2 * np.pi * hz / RATE) ** 2 for hz in LAYER_HZ.values())
    assert bends.max() < 1.5 * steady_bend


@given(start=st.integers(-RATE, 30 * RATE), sizes=st.lists(st.integers(1, 2 * BLOCK_FRAMES), min_size=1, max_size=4))
def test_a_track_is_the_same_in_whatever_pieces_a_driver_reads_it(tones, start, sizes):
    mixer = Mixer(tones)
    pieces = [mixer.read(start + sum(sizes[:count]), size) for count, size in enumerate(sizes)]
    assert b"".join(pieces) == Mixer(tones).read(start, sum(sizes))


@pytest.mark.parametrize("track", TRACKS_FOR_PLAY)
def test_four_minutes_pass_before_a_track_repeats_even_if_play_adds_no_layer(track):
    mixer = Mixer(MUSIC / track)
    starts = range(0, 4 * 60 * RATE, mixer.pass_frames)
    assert len({mixer.read(start + RATE, RATE) for start in starts}) == len(starts) > 1


@given(music=st.floats(0, 1), effects=st.floats(0, 1))
def test_any_two_volumes_leave_room_for_an_effect_under_the_ceiling(music, effects):
    chosen = levels.levels_for(music, effects)
    assert chosen.music * levels.MUSIC_PEAK + chosen.headroom == pytest.approx(levels.CEILING)
    assert chosen.headroom >= chosen.effects * levels.EFFECT_PEAK - 1e-9
    assert max(chosen.music, chosen.effects) <= 1, "some drivers cannot amplify"


def follow(clock_at, fps, seconds=4):
    """Return the skips by which music follows a clock, and how far behind it the music ends."""
    metronome = Metronome()
    skips = []
    for frame in range(seconds * fps):
        behind = to_nearest_beat(clock_at(frame / fps) - frame / fps - sum(skips))
        if skip := metronome.skip_due(behind, 1 / fps):
            skips.append(skip)
    return skips, to_nearest_beat(clock_at(seconds) - seconds - sum(skips))


@pytest.mark.parametrize("jump", [-0.24, -0.1, 0.07, 0.249, 7.3])
@pytest.mark.parametrize("fps", [30, 144])
def test_one_skip_brings_the_music_back_to_the_beat(jump, fps):
    skips, behind = follow(lambda now: int(now * 60) / 60 + (jump if now > 1 else 0), fps)
    assert len(skips) == 1
    assert abs(behind) < 0.025


@pytest.mark.parametrize(
    "clock_at",
    [lambda now: now - (0.08 if 1 < now < 1.1 else 0), lambda now: 0.8 * now],
    ids=["a late frame", "a machine that is too slow"],
)
def test_the_music_does_not_stutter_after_an_unsteady_clock(clock_at):
    assert follow(clock_at, 60)[0] == []


def start_play(player, layout, monkeypatch):
    """Begin a round, and return a list that gains what the play screen asks of the music in each frame."""
    directions = []
    monkeypatch.setattr(player.app.sound, "direct", directions.append)
    player.app.push(Play(player.app, modes.Practice.start(Pack("test", "Test", (layout,))), saves=False))
    player.wait(2)
    return directions


def test_the_music_gains_layers_as_the_multiplier_rises(player, monkeypatch):
    directions = start_play(player, level("RRRRRRRRRRRRR"), monkeypatch)
    chain = player.match.world.chain
    intensities = []
    for multiplier in (1, 2, 3, 1):
        chain.links = (multiplier - 1) * LINKS_PER_MULTIPLE
        chain.seconds = 1.0
        player.wait(0.1)
        intensities.append(directions[-1].intensity)
    assert intensities == [0, 1, 2, 0]


@pytest.mark.parametrize("boss", BOSSES)
def test_each_boss_has_its_own_music_which_gains_a_layer_with_each_phase(player, monkeypatch, boss):
    directions = start_play(player, level("." * 13, boss=boss), monkeypatch)
    assert player.app.screen.music == boss
    fighter = player.match.world.boss
    full_health = fighter.health
    intensities = []
    for share in (1, 0.5, 0.1):
        fighter.health = round(share * full_health)
        player.wait(0.1)
        intensities.append(directions[-1].intensity)
    assert intensities == [0, 1, 2]


def test_the_music_bends_only_while_time_is_slowed_and_otherwise_follows_the_clockwork(player, monkeypatch):
    directions = start_play(player, BUSY, monkeypatch)
    world = player.match.world
    world.timing.tempo = 0.2
    player.wait(0.1)
    assert directions[-1].bend < 1
    assert directions[-1].clock is None
    player.wait(1)
    assert directions[-1].bend == 1
    assert directions[-1].clock == pytest.approx(world.grid.clock, abs=0.05)
