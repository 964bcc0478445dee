"""A layer is an opaque picture of the window's size, which can be drawn on and is kept between frames."""

from arcade import ArcadeContext
from pyglet import gl

from arkanoid.ui.gfx.viewport import PixelBox

Corners = tuple[int, int, int, int]  # the x and y of one corner, and of the opposite one


class Layer:
    """A layer is stored as a software renderer stores the window: blue first, and the top row first.

    Showing it is then a plain copy of memory. Arcade can ask neither for that order nor for a copy of only a part, so
    for those two things this class calls OpenGL itself.
    """

    def __init__(self, ctx: ArcadeContext, size: tuple[int, int]) -> None:
        self._ctx = ctx
        self._size = size
        self.texture = ctx.texture((1, 1), filter=(ctx.NEAREST, ctx.NEAREST))
        self.texture.use()
        # OpenGL ES does not offer blue first.
        order = gl.GL_RGBA if ctx.gl_api == "opengles" else gl.GL_BGRA  # type: ignore[attr-defined]
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, order, gl.GL_UNSIGNED_BYTE, None)
        self._framebuffer = ctx.framebuffer(color_attachments=[self.texture])
        self._framebuffer.viewport = (0, 0, *size)

    def use(self, area: PixelBox | None = None) -> None:
        """Make drawing go to this layer from now on, and only inside `area` if one is given."""
        self._framebuffer.scissor = area
        self._framebuffer.use()

    def copy_to(self, other: "Layer", area: PixelBox) -> None:
        """Copy an area to the same place in another layer. Drawing then goes to that area of the other layer."""
        other.use(area)
        corners = area.left, area.top, area.left + area.width, area.top + area.height
        self._copy(corners, corners)

    def show(self, shift_x: int = 0, shift_y: int = 0) -> None:
        """Copy the layer to the window, shifted by so many pixels. Drawing then goes to the window."""
        width, height = self._size
        window = self._ctx.screen
        pixels_per_point = self._ctx.window.get_pixel_ratio()
        # Arcade takes this viewport in points and rounds it down to pixels. The half pixel saves the last row.
        window.viewport = 0, 0, (width + 0.5) / pixels_per_point, (height + 0.5) / pixels_per_point
        window.use()
        # The window counts its rows from the bottom. This copy also fills the edges that a shift leaves bare.
        self._copy((0, 0, width, height), (0, height, width, 0))
        if shift_x or shift_y:
            left, top = max(-shift_x, 0), max(-shift_y, 0)
            right, bottom = width - max(shift_x, 0), height - max(shift_y, 0)
            target = left + shift_x, height - top - shift_y, right + shift_x, height - bottom - shift_y
            self._copy((left, top, right, bottom), target)
        window.use(force=True)  # otherwise a screenshot would be read from the layer

    def _copy(self, source: Corners, target: Corners) -> None:
        """Copy a rectangle of this layer into whatever drawing goes to."""
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
