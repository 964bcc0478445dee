"""Measures how far a game falls behind real time, since a slow game is an easy one whatever the cause."""

LEAST_SPEED = 0.95  # of real time; a display that is a little slower than it says stays above this
WARNING_SECONDS = 0.5  # more than a loop that repays its hitches is ever behind
MOST_SECONDS = 1.5


class Lag:
    """The seconds that a game has lost by running below `LEAST_SPEED`. It wins them back by running above that."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._warned = False

    def add_real_time(self, seconds: float) -> None:
        self._seconds += seconds * LEAST_SPEED

    def add_game_time(self, seconds: float) -> None:
        """Count the time that the loop gave to the game. Running fast saves up nothing for later."""
        self._seconds = max(self._seconds - seconds, 0.0)

    def take_warning(self) -> bool:
        """Return whether to warn the player now. That is once, until the game has caught up again."""
        if self._seconds == 0:
            self._warned = False
        if self._warned or self._seconds < WARNING_SECONDS:
            return False
        self._warned = True
        return True

    def take_excess(self) -> bool:
        """Return whether the game has fallen too far behind. The count then starts again from the warning."""
        if self._seconds < MOST_SECONDS:
            return False
        self._seconds = WARNING_SECONDS
        return True
