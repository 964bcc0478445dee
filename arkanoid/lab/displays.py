"""The simulated displays model what monitors, drivers and schedulers do to a loop. None is a measurement."""

from dataclasses import dataclass
from typing import Literal

# A compositor never makes present wait, and shows the newest finished frame at each refresh.
Sync = Literal["vsync", "variable", "compositor", "none"]


@dataclass(frozen=True)
class Display:
    """A display is a monitor and the computer behind it. Times are in seconds."""

    name: str
    hz: float = 60.0
    reported_hz: float = 60.0
    sync: Sync = "vsync"  # what the driver really does
    vsync_asked: bool = True
    update: float = 0.00005  # whatever its dt
    draw: float = 0.002  # the median
    draw_spread: float = 0.15  # log-normal sigma
    present_work: float = 0.0  # a software rasteriser's median time inside present
    margin: float = 0.0005  # how long before a refresh the compositor needs the frame
    queued: bool = False  # the driver holds one finished frame, so present returns a refresh early
    returns_twice: bool = False  # every other present returns without waiting
    wake_up: float = 0.0003  # mean lateness of a thread woken by a refresh
    stalled_share: float = 0.0  # of wake-ups that come a further 2 to 6 ms late
    oversleep: float = 0.0001  # mean
    oversleep_share: float = 0.0  # of the time asked for
    hitch_every: float = 0.0
    hitch_at: tuple[float, ...] = ()  # hitches of exactly `hitch`, at the same moments for every policy
    hitch: float = 0.04
    interlude: "Display | None" = None  # takes over, unreported, for the middle third of the run


DISPLAYS = (
    Display("60 Hz"),
    Display("59.94 Hz, reported as 59", 59.94, 59),
    Display("60 Hz, busy desktop", 59.95, wake_up=0.0008, stalled_share=0.03, oversleep=0.0006),
    Display("60 Hz, hitches", hitch_every=4),
    Display("60 Hz, compositor needs 7 ms", margin=0.007),
    Display("60 Hz, driver queues a frame", 59.95, queued=True, draw=0.006, draw_spread=0.3),
    Display("60 Hz, computer too slow", draw=0.022, draw_spread=0.08),
    Display("50 Hz, reported as 60", 50),
    Display("75 Hz", 74.97, 75),
    Display("120 Hz, rate unknown", 119.88, 0),
    Display("144 Hz", 143.86, 144),
    Display("240 Hz", 239.76, 240, draw=0.001, wake_up=0.0002),
    Display("moved to 144 Hz and back", interlude=Display("144 Hz", 144)),
    Display("present returns twice a refresh", 50, 50, returns_twice=True),
    Display("vsync stops and resumes", interlude=Display("no vsync", sync="none")),
    Display("driver ignores vsync", sync="none", draw=0.001),
    Display("no vsync, 52 FPS computer", sync="none", draw=0.019, draw_spread=0.08),
    Display("vsync off, coarse sleeps", sync="none", vsync_asked=False, draw=0.003, oversleep=0.0005),
    Display("variable refresh, uneven load", 144, 144, sync="variable", draw=0.009),
    Display("software rasteriser", reported_hz=0, sync="none", draw=0.0005, present_work=0.002),
)
COMPOSITORS = (
    Display("60 Hz, compositor takes the newest", 59.95, sync="compositor"),
    Display("144 Hz, compositor takes the newest", 143.86, 144, sync="compositor"),
)
# Frames that make their refresh only some of the time.
BORDERLINE = (
    Display("60 Hz, one frame in five late", 59.95, draw=0.014),
    Display("60 Hz, half of the frames late", draw=0.0155),
    Display("144 Hz, half of the frames late", 143.86, 144, draw=0.006),
    Display("60 Hz, late for a while", draw=0.004, interlude=Display("late", draw=0.0155)),
)
# A step of 1/60 s takes longer than 1/60 s, so a loop that catches up falls further behind.
COSTLY_UPDATE = Display("60 Hz, an update takes 18 ms", update=0.018)
EVERY_DISPLAY = (*DISPLAYS, *COMPOSITORS, *BORDERLINE, COSTLY_UPDATE)


def own_display(hz: float = 60.0, sync: Sync = "vsync", draw_ms: float = 2.0, update_ms: float = 0.05) -> Display:
    """Return the display that the lab's options describe."""
    kind = {"vsync": "", "variable": ", variable refresh", "compositor": ", compositor", "none": ", no vsync"}[sync]
    name = f"{hz:g} Hz{kind}, draw {draw_ms:g} ms, update {update_ms:g} ms"
    return Display(name, hz, hz, sync, draw=draw_ms / 1e3, update=update_ms / 1e3)
