"""Prints lag, CPU time and frame rate on the models of graphics drivers. It needs a display, such as Xvfb."""

from tests.desktop.driver_models import KINDS, VirtualDriver
from tests.desktop.modelled_game import Case, play

PER_FRAME = {"per_frame": True}
HEAVY_SECONDS = 0.01


def main():
    driver = VirtualDriver("blocking", 60).install()
    import arcade  # The model must be installed first.

    window = arcade.Window(64, 64, antialiasing=False)
    print("| Driver | Loop | Lag, ms | CPU | Heavy frames: FPS | Their lag, ms |")
    print("|---|---|---:|---:|---:|---:|")
    for kind in KINDS:
        for loop in ("plain", "steady", "low-latency"):
            light = play(driver, window, Case(loop, PER_FRAME, kind, since=4, until=10))
            heavy = play(driver, window, Case(loop, PER_FRAME, kind, draw=HEAVY_SECONDS, gpu=HEAVY_SECONDS, until=10))
            cells = f"{light['lag_ms']:.1f} | {light['cpu']:.0%} | {heavy['fps']:.0f} | {heavy['lag_ms']:.1f}"
            print(f"| {kind} | {loop} | {cells} |")


if __name__ == "__main__":
    main()
