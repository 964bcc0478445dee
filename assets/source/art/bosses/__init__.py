"""This package paints the bosses, each in the separate parts that the game moves."""

from assets.source.art.bosses import counterweight, ratchet, ringers, warden
from assets.source.art.parts import cracks
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import SOOT, glowing
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief


def model_cracks(relief: Relief) -> None:
    """Model the glowing cracks that the game lays over any boss as it takes damage."""
    for x, y, count in ((-26, 22, 5), (30, -20, 4)):
        relief.solid(cracks(x, y, count, 22, 3.6), SOOT, z=0)
        relief.emboss(cracks(x, y, count, 22, 3.6).grown(-0.8), glowing("ff8028"), 0.3)


def pictures() -> Pictures:
    yield "boss/cracks.png", render_model(model_cracks, 104, 92, 6)
    for boss in (counterweight, ratchet, ringers, warden):
        yield from boss.pictures()
