"""Keeping the music on the clockwork's beat, which slowed time, pauses and lost lives all shift."""

from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.motion import clamp, damp

OFF_SECONDS = 0.045  # about where the ear parts two sounds, and well above the jitter of a step
ON_SECONDS = 0.01
STEADYING_SECONDS = 0.04  # a half-life
EAGERNESS = 5.0  # the share of pitch for each second that it is behind
MOST_HURRY = 0.19  # a minor third, so it is back on the beat in about a second
LOWEST_PITCH = 0.55  # nearer an octave down, small speakers would lose the tune


def music_for(game_speed: float) -> tuple[float, int]:
    """The pitch at which music keeps time with a game at this speed, and its beats to each of the clockwork's."""
    beats = 1 if game_speed >= LOWEST_PITCH else 2
    return game_speed * beats, beats


class Metronome:
    """It follows the music by adding up the time for which that has played, at each pitch."""

    def __init__(self) -> None:
        self.played = 0.0  # seconds of the track
        self.is_off = False
        self._behind = 0.0

    def behind(self, clock: float) -> float:
        """The seconds by which the music's nearest beat comes after the clockwork's."""
        return (clock - self.played + BEAT_SECONDS / 2) % BEAT_SECONDS - BEAT_SECONDS / 2

    def hurry(self, clock: float | None, dt: float) -> float:
        """What to multiply the pitch by. Small errors are let be, so that the music is nearly always in tune."""
        behind = 0.0 if clock is None else self.behind(clock)
        self._behind = damp(self._behind, behind, STEADYING_SECONDS, dt)
        self.is_off = clock is not None and abs(self._behind) > (ON_SECONDS if self.is_off else OFF_SECONDS)
        return 1 + clamp(EAGERNESS * self._behind, -MOST_HURRY, MOST_HURRY) if self.is_off else 1.0
