"""This module sends quads and particle bursts to the graphics driver, many in each call.

A *quad* is a rectangle that shows a picture. A *burst* is a few particles that fly out from one place. Each is packed
into the bytes that its shader, in assets/shaders, reads.
"""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Texture2D
from pyglet import gl

from arkanoid.files import ASSETS
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.sheet import Tile
from arkanoid.ui.gfx.viewport import View

# quad.vert reads a piece and then a pose, which is the place and angle of the group that the piece belongs to.
pack_piece = struct.Struct("13f").pack
pack_pose = struct.Struct("3f").pack
pack_quad = struct.Struct("13f12x").pack  # a piece with a pose of zeros, for a quad that is in no group
_QUAD_SIZE = struct.Struct("8x2f48x")  # reads the width and the height from a quad
# burst.vert reads a burst and then the region of its particles' picture.
pack_burst = struct.Struct("13f").pack
pack_region = struct.Struct("4f").pack

BYTES_PER_FLOAT = 4
PARTICLES_PER_BURST = 6
VERTICES_PER_PARTICLE = 6  # two triangles


class Clipped(NamedTuple):
    """This stands in place of a texture, for quads that must be cut off at the edges of a box."""

    texture: "Texture2D | Clipped"
    box: Box


class Run(NamedTuple):
    """A run is a series of packed quads or bursts that share a texture, so that one call can draw them."""

    texture: Texture2D | Clipped
    instances: list[bytes]


Runs = list[Run]  # in the order of drawing


def add_quad(runs: Runs, texture: Texture2D | Clipped, quad: bytes) -> None:
    """Add a quad to the last run if that has the same texture, or else begin a new run with it."""
    if runs and runs[-1].texture == texture:
        runs[-1].instances.append(quad)
    else:
        runs.append(Run(texture, [quad]))


def quad_areas(runs: Runs) -> Iterator[float]:
    """Yield the area of each quad, in square units."""
    for run in runs:
        for width, height in _QUAD_SIZE.iter_unpack(b"".join(run.instances)):
            yield abs(width * height)


def _current_rectangle(setting: int) -> list[int]:
    """Return OpenGL's viewport or scissor box, as x, y, width and height."""
    values = (gl.GLint * 4)()
    gl.glGetIntegerv(setting, values)
    return list(values)


def _pixel_span(start: float, end: float, scale: float, offset: float, pixels: int) -> list[int]:
    """Return the lowest and the highest pixel of a span of units, along one axis of a view that is `pixels` long."""
    return sorted(round((units * scale + offset + 1) / 2 * pixels) for units in (start, end))


@contextmanager
def _clipped_to(box: Box, view: View) -> Iterator[None]:
    """Within this block, draw only inside `box` and inside whatever limit was already set.

    This calls OpenGL itself, because Arcade's scissor box counts the window in points, which may be parts of pixels.
    """
    _x, _y, width, height = _current_rectangle(gl.GL_VIEWPORT)
    old_x, old_y, old_width, old_height = _current_rectangle(gl.GL_SCISSOR_BOX)
    low_x, high_x = _pixel_span(box.x, box.right, view.scale_x, view.offset_x, width)
    low_y, high_y = _pixel_span(box.y, box.bottom, view.scale_y, view.offset_y, height)
    low_x = max(low_x, old_x)
    low_y = max(low_y, old_y)
    high_x = min(high_x, old_x + old_width)
    high_y = min(high_y, old_y + old_height)
    gl.glScissor(low_x, low_y, max(high_x - low_x, 0), max(high_y - low_y, 0))
    yield
    gl.glScissor(old_x, old_y, old_width, old_height)


def _shader(name: str) -> str:
    """Return the source of a shader, after the header that all of them share."""
    return "".join((ASSETS / "shaders" / file).read_text("utf-8") for file in ("header.glsl", name))


class _Batch:
    """A batch draws many instances of one shape, each placed by a vertex shader.

    `inputs` names the shader's inputs in the order in which they are packed, each with its number of floats.
    """

    def __init__(self, ctx: ArcadeContext, shader: str, inputs: dict[str, int], mode: int, vertices: int) -> None:
        self._program = ctx.program(vertex_shader=_shader(shader), fragment_shader=_shader("quad.frag"))
        self._instance_bytes = BYTES_PER_FLOAT * sum(inputs.values())
        self._buffer = ctx.buffer(reserve=self._instance_bytes, usage="stream")
        formats = " ".join(f"{floats}f" for floats in inputs.values())
        layout = BufferDescription(self._buffer, formats, list(inputs), instanced=True)
        self._geometry = ctx.geometry([layout], mode=mode)
        self._vertices = vertices

    def draw(self, runs: Runs, view: View) -> None:
        """Draw the runs in their order, with one call to the driver for each."""
        for texture, instances in runs:
            if isinstance(texture, Clipped):
                with _clipped_to(texture.box, view):
                    self.draw([Run(texture.texture, instances)], view)
                continue
            texture.use()
            self._program["view"] = view
            data = b"".join(instances)
            self._buffer.orphan(len(data))  # with the old memory, the driver would wait for the last draw to finish
            self._buffer.write(data)
            count = len(data) // self._instance_bytes
            self._geometry.render(self._program, vertices=self._vertices, instances=count)


class QuadBatch(_Batch):
    """This batch draws quads."""

    def __init__(self, ctx: ArcadeContext) -> None:
        inputs = {"in_box": 4, "in_region": 4, "in_tint": 4, "in_angle": 1, "in_pose": 3}
        super().__init__(ctx, "quad.vert", inputs, ctx.TRIANGLE_STRIP, vertices=4)


class BurstBatch(_Batch):
    """This batch draws bursts. The shader works out where each particle is from the time alone."""

    def __init__(self, ctx: ArcadeContext) -> None:
        inputs = {"in_origin": 4, "in_tint": 4, "in_spray": 4, "in_weight": 1, "in_region": 4}
        super().__init__(ctx, "burst.vert", inputs, ctx.TRIANGLES, VERTICES_PER_PARTICLE * PARTICLES_PER_BURST)

    def draw_at(self, time: float, area: Box, bursts: list[tuple[Tile, bytes]], view: View) -> None:
        """Draw bursts as they are at `time`. Each comes with the picture of its particles.

        Particles shrink away as they near the edges of `area`. It has no bottom for a burst that starts below it.
        """
        self._program["area"] = area.x, area.y, area.right, area.bottom
        self._program["time"] = time
        runs: Runs = []
        for tile, burst in bursts:
            add_quad(runs, tile.texture, burst + pack_region(*tile.region))
        self.draw(runs, view)
