"""What a player reads about each loop policy. Their docstrings are for programmers."""

from arkanoid.language import N_, _
from arkanoid.loop import Policy, low_latency, published, steady

ABOUT: dict[type[Policy], str] = {
    published.Variable: N_(
        "Moves the game by the time that the last frame took. The speed is right, but it shakes a little."
    ),
    published.Fixed: N_("Moves the game one step in each frame. The speed is right only at 60 frames a second."),
    published.SemiFixed: N_("Like “variable”, but in small steps. The speed is right, but it shakes a little."),
    published.Accumulator: N_("Moves the game in whole steps only. Some frames get none or two, so motion is uneven."),
    published.Balatro: N_(
        "Moves the game by the average time of recent frames. It is smooth, but speeds up after a late frame."
    ),
    published.Tick: N_(
        "Moves the game in whole steps, at the rate that the display reports. It is smooth only at 60 Hz."
    ),
    steady.Steady: N_(
        "Measures the display, and moves the game equally in each frame. It is smooth, and the speed is right."
    ),
    low_latency.LowLatency: N_(
        "Like “steady”, but it reacts to your controls sooner. Now and then it may miss a frame."
    ),
}


def about(policy: type[Policy]) -> str:
    """Return the player's description of a policy. For a user's own policy, that is its docstring."""
    return _(ABOUT[policy]) if policy in ABOUT else " ".join((policy.__doc__ or "").split())
