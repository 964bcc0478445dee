"""Keeps the music on the beat of the moving bricks, which slowed time, pauses and lost lives all shift."""

from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.motion import clamp, damp

OFF_SECONDS = 0.045  # an error that the ear can hear, and well above a step's jitter: correcting starts here
ON_SECONDS = 0.01  # the error at which correcting stops
STEADYING_SECONDS = 0.04  # the half-life with which the measured error is smoothed
EAGERNESS = 5.0  # the share by which the pitch rises for each second that the music is behind
MOST_HURRY = 0.19  # a minor third, so it is back on the beat in about a second
LOWEST_PITCH = 0.55  # nearer an octave down, small speakers would lose the tune


def music_for(game_speed: float) -> tuple[float, int]:
    """Return the pitch at which music keeps time with a game at this speed, and its beats to each of the game's.

    In a very slow game the music plays two beats for each, as it would otherwise be too low.
    """
    beats = 1 if game_speed >= LOWEST_PITCH else 2
    return game_speed * beats, beats


class Metronome:
    """Measures how far the music is off the game's beat, and says how to bend its pitch to get back.

    Its owner keeps `played` up to date.
    """

    def __init__(self) -> None:
        self.played = 0.0  # seconds of the track
        self.is_off = False  # whether the music is off the beat, and being corrected
        self._smoothed_behind = 0.0

    def behind(self, clock: float) -> float:
        """Return the seconds by which the music's nearest beat comes after the clock's, negative if it comes before."""
        return (clock - self.played + BEAT_SECONDS / 2) % BEAT_SECONDS - BEAT_SECONDS / 2

    def hurry(self, clock: float | None, dt: float) -> float:
        """Return what to multiply the pitch by. Small errors are ignored, so the music is nearly always in tune."""
        behind = 0.0 if clock is None else self.behind(clock)
        self._smoothed_behind = damp(self._smoothed_behind, behind, STEADYING_SECONDS, dt)
        tolerance = ON_SECONDS if self.is_off else OFF_SECONDS
        self.is_off = clock is not None and abs(self._smoothed_behind) > tolerance
        return 1 + clamp(EAGERNESS * self._smoothed_behind, -MOST_HURRY, MOST_HURRY) if self.is_off else 1.0
