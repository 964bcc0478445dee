"""Players who use the pause menu, or a kill, to do better than their skill allows.

All have the same poor reflexes. During the slow start after a pause they steer perfectly, which is the most that a
person could gain from it.
"""

import copy
from dataclasses import replace

from arkanoid.game.modes.fairness import miss_is_coming, miss_is_near
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.skills import PERFECT, Skill
from arkanoid.game.state.events import LifeLost
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.loop.clocks import RESUME_SECONDS, GameClock

DT = 1 / 60
CLUMSY = Skill(delay_seconds=0.35, error_seconds=0.08, aiming_share=0.5, strikes=False)
SHARP = replace(PERFECT, aiming_share=0.3, strikes=False)
MOST_DODGES = 6  # of one game, or a hard round would be tried for ever


def is_doomed(world, within=60):
    """Return whether the last ball is this near the bottom, and the paddle is not under it."""
    if len(world.balls) != 1:
        return False
    ball = world.balls[0]
    if ball.held or ball.dy < 0 or not PADDLE_TOP - within < ball.y < PADDLE_TOP:
        return False
    _, x = ball.landing(world.ball_radius)
    return all(abs(x - paddle.x) > paddle.width / 2 + world.ball_radius for paddle in world.paddles)


class Honest:
    """Plays on without a pause. Each subclass does something else in `act`, which is called before every step."""

    def __init__(self, match, seed):
        self.match = match
        self.pilots = [Autopilot(seed + owner, CLUMSY, owner) for owner in range(match.paddle_count)]
        self.sharp_pilots = []
        self.clock = GameClock()
        self.seconds = 0.0
        self.paused_at = 0.0
        self.actions = 0
        self.lives_lost = 0

    def play(self, seconds):
        """Play until the game ends or so much real time has passed."""
        while not self.match.ended and self.seconds < seconds:
            self.seconds += DT
            if self.match.phase is Phase.PLAYING:
                self.act()
            (dt,) = self.clock.steps(DT, fast_forward=False)
            controls = [pilot.controls(self.match.world, dt) for pilot in self.pilots]
            if self.sharp_pilots and self.seconds - self.paused_at < RESUME_SECONDS:
                controls = [pilot.controls(self.match.world, dt) for pilot in self.sharp_pilots]
            self.lives_lost += sum(isinstance(event, LifeLost) for event in self.match.step(controls, dt))
            if offer := getattr(self.match, "offer", None):
                self.match.take(offer[0])
        return self

    def act(self):
        pass

    def pause(self, choice=lambda: None):
        self.actions += 1
        self.paused_at = self.seconds
        self.match.pause()
        choice()
        self.sharp_pilots = [Autopilot(0, SHARP, owner) for owner in range(self.match.paddle_count)]
        self.match.resume()
        self.clock.ease_in()


class Doorbell(Honest):
    """Pauses now and then, with no regard for the ball."""

    period = 20.0

    def act(self):
        if self.seconds - self.paused_at >= self.period:
            self.pause()


class Tapper(Doorbell):
    """Pauses all the time."""

    period = 0.25


class LatePauser(Honest):
    """Pauses just before each miss."""

    def act(self):
        if self.seconds - self.paused_at > 1 and is_doomed(self.match.world, within=120):
            self.pause()


class Thrifty(LatePauser):
    """Does the same, but only while that can bring no mark."""

    def act(self):
        free = self.match.player.free_pauses
        if min(free.total, free.late) >= 1 and not miss_is_coming(self.match.world):
            super().act()


class EarlyPauser(Honest):
    """Spends every free pause as the ball comes down, too early for it to count as late."""

    def act(self):
        world = self.match.world
        if self.match.player.free_pauses.total >= 1 and is_doomed(world, within=400) and not miss_is_near(world):
            self.pause()


class Restarter(Honest):
    """Restarts the round just before each miss."""

    def act(self):
        if self.actions < MOST_DODGES and self.match.can_restart and is_doomed(self.match.world):
            self.pause(self.match.restart_round)


class Skipper(Honest):
    """Skips the round just before each miss."""

    def act(self):
        if self.match.can_skip and is_doomed(self.match.world):
            self.pause(self.match.skip_round)


class Killer(Honest):
    """Ends the program before a miss, and continues from the save that was made as the life began."""

    saved = None

    def act(self):
        if self.match.world.life.serving and self.match.phase_time == 0:
            self.saved = copy.copy(self.match)
            self.saved.players = [
                replace(player, world=player.world.copy(), free_pauses=copy.copy(player.free_pauses))
                for player in self.match.players
            ]
            self.saved.in_play = True
        elif self.actions < MOST_DODGES and is_doomed(self.match.world):
            self.actions += 1
            self.match = self.saved
            self.match.resume()
            self.act()
