"""What a player reads about each loop policy. Their docstrings are for programmers."""

from arkanoid.language import N_, _
from arkanoid.loop import Policy, low_latency, published, steady

ABOUT: dict[type[Policy], str] = {
    published.Variable: N_("Moves the game by the time that the last frame took. True speed, but a little shaky."),
    published.Fixed: N_(
        "Moves the game by one step a frame. Smooth at 60 frames a second, and the wrong speed at any other rate."
    ),
    published.SemiFixed: N_(
        "Moves the game by the time that the last frame took, in small slices. True speed, but a little shaky."
    ),
    published.Accumulator: N_("Moves the game in whole steps only. A frame may get none or two, so motion judders."),
    published.Balatro: N_("Moves the game by an average of recent frames. Calm, but it hurries after every hitch."),
    published.Tick: N_(
        "Moves the game in whole steps, trusting the display's stated rate. Perfect at 60 Hz; elsewhere it judders."
    ),
    steady.Steady: N_(
        "Measures the display and moves the game by the same amount in each frame. Even motion at true speed."
    ),
    low_latency.LowLatency: N_(
        "Like steady, but reads your input at the last moment. Quicker to respond, for a rare missed frame."
    ),
}


def about(policy: type[Policy]) -> str:
    """Return the player's description of a policy. For a user's own policy, that is its docstring."""
    return _(ABOUT[policy]) if policy in ABOUT else " ".join((policy.__doc__ or "").split())
