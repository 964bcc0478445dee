"""The two things that reach the graphics driver: a batch of quads and a batch of particle bursts."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Texture2D
from pyglet import gl

from arkanoid.files import ASSETS
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.sheet import Tile
from arkanoid.ui.gfx.viewport import View


class Clipped(NamedTuple):
    """In place of a texture, for quads that are cut off at the edges of a box."""

    texture: "Texture2D | Clipped"
    box: Box


Quads = list[tuple[Texture2D | Clipped, list[bytes]]]  # in the order of drawing, in runs that share a texture

pack_piece = struct.Struct("13f").pack  # the inputs of quad.vert, but for the pose
pack_pose = struct.Struct("3f").pack
pack_quad = struct.Struct("13f12x").pack  # the same with a pose of zeros, for a quad in no group
pack_burst = struct.Struct("13f").pack  # the inputs of burst.vert, but for the region
pack_region = struct.Struct("4f").pack
PARTICLES_PER_BURST = 6


def add_quad(runs: Quads, texture: Texture2D | Clipped, quad: bytes) -> None:
    if runs and runs[-1][0] == texture:
        runs[-1][1].append(quad)
    else:
        runs.append((texture, [quad]))


@contextmanager
def _scissored(box: Box, view: View) -> Iterator[None]:
    """Within the scissor that there is. Arcade's own counts the window in points, which may be parts of pixels."""
    viewport, old = (gl.GLint * 4)(), (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
    gl.glGetIntegerv(gl.GL_SCISSOR_BOX, old)
    starts, lengths = [], []
    for axis, ends in enumerate(((box.x, box.right), (box.y, box.bottom))):
        low, high = sorted(round((end * view[axis] + view[axis + 2] + 1) / 2 * viewport[axis + 2]) for end in ends)
        starts.append(start := max(low, old[axis]))
        lengths.append(max(min(high, old[axis] + old[axis + 2]) - start, 0))
    gl.glScissor(starts[0], starts[1], lengths[0], lengths[1])
    yield
    gl.glScissor(*old)


def _shader(name: str) -> str:
    """Return the source of a shader, after the header that all of them share."""
    return "".join((ASSETS / "shaders" / file).read_text("utf-8") for file in ("header.glsl", name))


class _Batch:
    """Instances of one shape, placed by the vertex shader called `name`."""

    def __init__(self, ctx: ArcadeContext, name: str, inputs: dict[str, str], mode: int, vertices: int) -> None:
        self._program = ctx.program(vertex_shader=_shader(f"{name}.vert"), fragment_shader=_shader("quad.frag"))
        self._stride = 4 * sum(int(floats[0]) for floats in inputs.values())
        self._buffer = ctx.buffer(reserve=self._stride, usage="stream")
        layout = BufferDescription(self._buffer, " ".join(inputs.values()), list(inputs), instanced=True)
        self._geometry = ctx.geometry([layout], mode=mode)
        self._vertices = vertices

    def draw(self, runs: Quads, view: View) -> None:
        for texture, instances in runs:
            if isinstance(texture, Clipped):
                with _scissored(texture.box, view):
                    self.draw([(texture.texture, instances)], view)
                continue
            texture.use()
            self._program["view"] = view
            data = b"".join(instances)
            self._buffer.orphan(len(data))  # or the driver would wait for the last draw to finish
            self._buffer.write(data)
            self._geometry.render(self._program, vertices=self._vertices, instances=len(data) // self._stride)


class QuadBatch(_Batch):
    def __init__(self, ctx: ArcadeContext) -> None:
        inputs = {"in_box": "4f", "in_region": "4f", "in_tint": "4f", "in_angle": "1f", "in_pose": "3f"}
        super().__init__(ctx, "quad", inputs, ctx.TRIANGLE_STRIP, 4)


class BurstBatch(_Batch):
    def __init__(self, ctx: ArcadeContext) -> None:
        inputs = {"in_origin": "4f", "in_tint": "4f", "in_spray": "4f", "in_weight": "1f", "in_region": "4f"}
        super().__init__(ctx, "burst", inputs, ctx.TRIANGLES, 6 * PARTICLES_PER_BURST)

    def draw_at(self, time: float, bursts: list[tuple[Tile, bytes]], view: View) -> None:
        self._program["time"] = time
        runs = groupby(bursts, key=lambda burst: burst[0].texture)
        self.draw([(texture, [data + pack_region(*tile.region) for tile, data in run]) for texture, run in runs], view)
