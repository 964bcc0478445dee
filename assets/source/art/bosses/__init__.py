"""The bosses, each in parts that its view moves, and what they share."""

from assets.source.art.bosses import counterweight, ratchet, ringers, warden
from assets.source.art.parts import cracks
from assets.source.art.studio.light import modelled
from assets.source.art.studio.materials import SOOT, lit
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief


def crazing(relief: Relief) -> None:
    for x, y, count in ((-26, 22, 5), (30, -20, 4)):
        relief.solid(cracks(x, y, count, 22, 3.6), SOOT, z=0)
        relief.emboss(cracks(x, y, count, 22, 3.6).grown(-0.8), lit("ff8028"), 0.3)


def pictures() -> Pictures:
    yield "boss/cracks.png", modelled(crazing, 104, 92, 6)
    for boss in (counterweight, ratchet, ringers, warden):
        yield from boss.pictures()
