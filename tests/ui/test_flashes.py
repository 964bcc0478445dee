"""Nothing flashes more than three times a second. tests/benchmarks/comfort.py measures many more scenes."""

import pytest
from PIL import Image

from arkanoid.ui.gfx.flash_limiter import FlashLimiter
from tests.flash_meter import FlashMeter
from tests.ui.flashing import SCENES, measure

GREY = (70, 70, 70)
RED = (150, 0, 0)  # as light as the grey


@pytest.mark.parametrize(
    "hertz, side, colour, passes",
    [(4, 200, "white", False), (3, 200, "white", True), (4, 150, "white", True), (4, 200, RED, False)],
)
def test_the_meter_follows_wcag(hertz, side, colour, passes):
    meter = FlashMeter(frame_rate=24)
    dark = Image.new("RGB", (1280, 720), GREY)
    lit = dark.copy()
    lit.paste(colour, (400, 200, 400 + side, 200 + side))
    for frame in range(30):
        half_cycles = frame * hertz * 2 // 24
        meter.add(lit if half_cycles % 2 else dark)
    assert meter.passes == passes


def test_the_limiter_is_all_that_keeps_a_field_from_flashing(player, monkeypatch):
    scene = SCENES["Snuff, on and off"]
    assert measure(player, scene, 0.7).passes
    monkeypatch.setattr(FlashLimiter, "allows", lambda *_: True)
    assert not measure(player, scene, 0.7).passes


def test_a_chain_of_blasts_on_the_largest_grid_does_not_flash(player):
    assert measure(player, SCENES["powder chains, 64 by 64"], 1.0).passes
