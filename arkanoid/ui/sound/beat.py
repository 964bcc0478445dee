"""Finds how far the music is off the beat of the moving bricks, which slowed time, pauses and lost lives all shift."""

from typing import NamedTuple

from arkanoid.game.state.field import BEAT_SECONDS

TOLERANCE_SECONDS = 0.015  # A driver starts a voice up to 12 ms early or late, and the two must stay under 30 ms.
WINDOW_SECONDS = 0.15  # The error is judged once in this time.
STEADY_SECONDS = 0.006  # The clock is steady if the errors of two windows are this close.
LOWEST_PITCH = 0.55  # nearer an octave down, small speakers would lose the tune


class Direction(NamedTuple):
    """What the play asks of the music in one frame."""

    intensity: int = 0  # how many layers to add
    tuning: float = 1.0  # multiplies the pitch of the music and of the effects, so that they stay in one key
    bend: float = 1.0  # multiplies the music's pitch alone, while time itself is bent
    clock: float | None = None  # the time whose beats the music should keep, in the music's own seconds


def music_for(game_speed: float) -> tuple[float, int]:
    """Return the pitch at which music keeps time with a game at this speed, and its beats to each of the game's.

    In a very slow game the music plays two beats for each, as it would otherwise be too low.
    """
    beats = 1 if game_speed >= LOWEST_PITCH else 2
    return game_speed * beats, beats


def to_nearest_beat(seconds: float) -> float:
    """Return a difference of time without its whole beats, so that it is at most half a beat either way."""
    return (seconds + BEAT_SECONDS / 2) % BEAT_SECONDS - BEAT_SECONDS / 2


class Metronome:
    """Watches how far the music is behind a clock, and says when it should skip to get back on the beat.

    A clock that has just come back is followed at once. After that the music skips only when the clock has been off
    by the same time for two windows. So neither a late frame nor a game that runs too slowly makes it stutter.
    """

    def __init__(self) -> None:
        self._has_clock = False
        self._window: list[float] = []  # the errors so far
        self._window_seconds = 0.0
        self._last_error: float | None = None  # of the window before

    def skip_due(self, behind: float | None, dt: float) -> float:
        """Return the seconds by which the music should skip forwards or back, which is usually 0.

        `behind` is this frame's error, or None if there is no clock to follow.
        """
        is_new = not self._has_clock
        self._has_clock = behind is not None
        if behind is None:
            self._begin_window(last_error=None)
            return 0.0
        error = behind if is_new else self._steady_error(behind, dt)
        return error if abs(error) > TOLERANCE_SECONDS else 0.0

    def _steady_error(self, behind: float, dt: float) -> float:
        """Return the error at the end of a window, if it agrees with the one before. Otherwise return 0."""
        self._window.append(behind)
        self._window_seconds += dt
        if self._window_seconds < WINDOW_SECONDS:
            return 0.0
        error = max(self._window)  # The clock moves in steps, so most readings of it are a little old.
        is_steady = self._last_error is not None and abs(to_nearest_beat(error - self._last_error)) < STEADY_SECONDS
        self._begin_window(last_error=error)
        return error if is_steady else 0.0

    def _begin_window(self, last_error: float | None) -> None:
        self._last_error = last_error
        self._window.clear()
        self._window_seconds = 0.0
