"""The two things that reach the graphics driver: a batch of quads and a batch of particle bursts."""

import struct

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Texture2D

from arkanoid.files import ASSETS
from arkanoid.ui.gfx.viewport import View

Quads = list[tuple[Texture2D, list[bytes]]]  # in the order of drawing, in runs that share a texture

pack_quad = struct.Struct("13f").pack  # the inputs of quad.vert
pack_burst = struct.Struct("12f").pack  # the inputs of burst.vert
PARTICLES_PER_BURST = 12


class _Batch:
    """Instances of one shape, drawn by the pair of shaders called `name`."""

    def __init__(self, ctx: ArcadeContext, name: str, inputs: dict[str, str], mode: int, vertices: int) -> None:
        vertex, fragment = ((ASSETS / "shaders" / f"{name}.{kind}").read_text("utf-8") for kind in ("vert", "frag"))
        self._program = ctx.program(vertex_shader=vertex, fragment_shader=fragment)
        self._buffer = ctx.buffer(reserve=4 * sum(int(floats[0]) for floats in inputs.values()), usage="stream")
        layout = BufferDescription(self._buffer, " ".join(inputs.values()), list(inputs), instanced=True)
        self._geometry = ctx.geometry([layout], mode=mode)
        self._vertices = vertices

    def _draw(self, instances: list[bytes], view: View) -> None:
        self._program["view"] = view
        data = b"".join(instances)
        self._buffer.orphan(len(data))  # or the driver would wait for the last draw to finish
        self._buffer.write(data)
        self._geometry.render(self._program, vertices=self._vertices, instances=len(instances))


class QuadBatch(_Batch):
    def __init__(self, ctx: ArcadeContext) -> None:
        inputs = {"in_box": "4f", "in_region": "4f", "in_tint": "4f", "in_angle": "1f"}
        super().__init__(ctx, "quad", inputs, ctx.TRIANGLE_STRIP, 4)

    def draw(self, quads: Quads, view: View) -> None:
        for texture, run in quads:
            texture.use()
            self._draw(run, view)


class BurstBatch(_Batch):
    def __init__(self, ctx: ArcadeContext) -> None:
        inputs = {"in_origin": "4f", "in_tint": "4f", "in_spray": "4f"}
        super().__init__(ctx, "burst", inputs, ctx.TRIANGLES, 3 * PARTICLES_PER_BURST)

    def draw(self, bursts: list[bytes], time: float, view: View) -> None:
        self._program["time"] = time
        self._draw(bursts, view)
