"""Plays the music. Its pitch bends only while time is bent.

To get back to its pitch or onto the beat, a second voice starts at the right place, and the first fades into it.
"""

import time
from pathlib import Path

from arkanoid.motion import move_towards
from arkanoid.ui.sound import samples
from arkanoid.ui.sound.beat import Direction, Metronome, to_nearest_beat
from arkanoid.ui.sound.mixer import RATE, Mixer
from arkanoid.ui.sound.voice import LATENCY_SECONDS, Voice

FADE_SECONDS = 0.2  # into silence, and under a jingle
CROSS_FADE_SECONDS = 0.1
SOFT_START_BYTES = RATE // 50 * samples.FRAME_BYTES  # A driver does not glide to a voice's first gain.
PREPARED_FRAMES = round(0.3 * RATE)  # beyond what the driver has read, which covers a skip forwards
BEND_RATE = 2.0  # of the music's pitch, a second
DUCKED_LEVEL = 0.3  # of the music, under a jingle


class _Playhead:
    """One voice, which plays a track from some place in it. It starts and stops only at level 0."""

    def __init__(self) -> None:
        self.voice = Voice(RATE)
        self.level = 0.0  # of its fade, from 0 to 1
        self.pitch = 1.0
        self.next_frame = 0  # the first that the driver has not read yet
        self._place = 0.0  # the seconds of the track that had been played at `_placed_at`
        self._placed_at = 0.0
        self._silent_seconds = 0.0

    @property
    def place(self) -> float:
        """The seconds of the track that have been played. It goes by real time, as the device plays through a stall."""
        return self._place + (time.perf_counter() - self._placed_at) * self.pitch

    def start(self, mixer: Mixer, place: float, pitch: float) -> None:
        """Begin to play, silently, from so many seconds into a track."""
        first_frame = self.next_frame = round(place * RATE)

        def read(byte_count: int) -> bytes:
            start = self.next_frame
            self.next_frame += byte_count // samples.FRAME_BYTES
            stereo = mixer.read(start, self.next_frame - start)
            return _with_soft_start(stereo) if start == first_frame else stereo

        self.set_pitch(pitch)
        self._place = place
        self.voice.set_gain(0.0)
        self.voice.insert(read)
        self.voice.set_playing(True)
        self._placed_at = time.perf_counter()

    def set_pitch(self, pitch: float) -> None:
        self._place = self.place
        self._placed_at = time.perf_counter()
        self.pitch = pitch
        self.voice.set_pitch(pitch)

    def fade_out(self, seconds: float, dt: float) -> None:
        """Take one step of a fade that lasts so long. Then give the driver time to play the silence, and stop."""
        self._silent_seconds = 0.0 if self.level else self._silent_seconds + dt
        self.level, _ = move_towards(self.level, 0.0, 1 / seconds, dt)
        if self._silent_seconds > LATENCY_SECONDS:
            self.voice.set_playing(False)


def _with_soft_start(stereo: bytes) -> bytes:
    start = samples.fade(samples.unpack(stereo[:SOFT_START_BYTES]), 0.0, 1.0)
    return samples.pack(start) + stereo[SOFT_START_BYTES:]


class Music:
    """One track at a time, on two playheads. The levels of the two never add up to more than 1."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._track: str | None = None
        self._mixer: Mixer | None = None
        self._places: dict[str | None, float] = {}  # the seconds from which each track will go on
        self._head = _Playhead()
        self._spare = _Playhead()  # It is silent, or fading out.
        self._is_heard = False  # whether the head is playing, and not fading out
        self._metronome = Metronome()
        self._gain = 0.0
        self._ducking = 1.0

    def set_gain(self, gain: float, dt: float, *, ducked: bool) -> None:
        """Set the volume for the next `update`. Music that is `ducked` fades to a lower one."""
        self._ducking, _ = move_towards(self._ducking, DUCKED_LEVEL if ducked else 1.0, 1 / FADE_SECONDS, dt)
        self._gain = gain * self._ducking

    def update(self, dt: float, track: str | None, direction: Direction, *, held: bool) -> None:
        """Take one step towards playing `track` as directed. Music that is `held` fades out and keeps its place."""
        is_wanted = self._gain > 0 and not held
        self._spare.fade_out(CROSS_FADE_SECONDS, dt)
        if self._is_heard and (track != self._track or not is_wanted):
            self._places[self._track] = self._head.place
            self._is_heard = False
        if self._is_heard:
            self._follow(direction, dt)
        elif self._head.voice.playing:
            self._head.fade_out(FADE_SECONDS, dt)
        elif track != self._track:
            self._change_track(track)
        elif track and is_wanted and not self._spare.voice.playing:
            place = self._places.get(track, 0.0)
            self._play_from(place + (_behind(place, direction, dt) or 0.0), direction)
        for playhead in (self._spare, self._head):  # The one that is getting quieter goes first.
            playhead.voice.set_gain(self._gain * playhead.level)

    def _change_track(self, track: str | None) -> None:
        """Open another track. When the old one comes back, it will begin its next pass, and so have another tune."""
        if self._mixer and self._track in self._places:
            pass_seconds = self._mixer.pass_frames / RATE
            self._places[self._track] += -self._places[self._track] % pass_seconds
        self._track = track
        self._mixer = Mixer(self._folder / track) if track else None

    def _follow(self, direction: Direction, dt: float) -> None:
        """Keep the playing track at its intensity, at its pitch and on the beat."""
        assert self._mixer
        head = self._head
        head.level, _ = move_towards(head.level, 1 - self._spare.level, 1 / CROSS_FADE_SECONDS, dt)
        self._mixer.intensity = direction.intensity
        self._mixer.prepare(head.next_frame, PREPARED_FRAMES)
        if direction.bend != 1:
            pitch, _ = move_towards(head.pitch, direction.tuning * direction.bend, BEND_RATE, dt)
            head.set_pitch(pitch)
        if self._spare.voice.playing:
            return
        behind = _behind(head.place, direction, dt)
        if skip := self._metronome.skip_due(behind, dt):
            self._play_from(head.place + skip, direction)
        elif direction.bend == 1 and head.pitch != direction.tuning:
            self._play_from(head.place + (behind or 0.0), direction)

    def _play_from(self, place: float, direction: Direction) -> None:
        """Start the spare playhead at a place in the track and at the true pitch, and make it the head."""
        assert self._mixer
        self._spare.start(self._mixer, place, direction.tuning)
        self._head, self._spare = self._spare, self._head
        self._is_heard = True

    def close(self) -> None:
        self._head.voice.close()
        self._spare.voice.close()


def _behind(place: float, direction: Direction, dt: float) -> float | None:
    """Return the seconds by which a place in the music is behind the clock's nearest beat, if there is a clock."""
    if direction.clock is None:
        return None
    return to_nearest_beat(direction.clock + dt * direction.tuning - place)  # The clock was read before this frame.
