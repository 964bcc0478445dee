"""A race is half a second of each policy on a simulated display, for the game's Loops screen."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from arkanoid.lab.displays import Display
from arkanoid.lab.machine import frames_of
from arkanoid.loop import Policy

WARM_UP_SECONDS = 4.0  # for a policy to learn the display; the later half gives its speed
SECONDS = 0.5
HITCH_AT_SECONDS = 0.12
HITCH_SECONDS = 0.1


class Dot(NamedTuple):
    """A dot is one frame, with its times in seconds from the start of the race."""

    shown: float
    game_time: float
    error: float  # how far its move was from an even one at the lane's own speed


class Lane(NamedTuple):
    """A lane holds one policy's frames in the race, and the speed at which it runs the game."""

    dots: tuple[Dot, ...]
    speed: float


def lane(policy: type[Policy], display: Display, hitch: bool) -> Lane:
    if hitch:
        display = replace(display, hitch_at=(WARM_UP_SECONDS + HITCH_AT_SECONDS,), hitch=HITCH_SECONDS)
    frames = frames_of(policy, display, WARM_UP_SECONDS + 2 * SECONDS)
    settled = [frame for frame in frames if WARM_UP_SECONDS / 2 < frame.shown <= WARM_UP_SECONDS]
    first = settled[0]
    start = settled[-1]
    speed = (start.game_time - first.game_time) / (start.shown - first.shown)
    dots = [Dot(0.0, 0.0, 0.0)]
    for before, frame in pairwise(frames):
        if 0 < frame.shown - start.shown <= SECONDS:
            error = frame.game_time - before.game_time - speed * (frame.shown - before.shown)
            dots.append(Dot(frame.shown - start.shown, frame.game_time - start.game_time, abs(error) / speed))
    return Lane(tuple(dots), speed)
