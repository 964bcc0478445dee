"""An opaque picture the size of the window, kept between frames."""

from arcade import ArcadeContext
from pyglet import gl

from arkanoid.ui.gfx.viewport import Pixels

Corners = tuple[int, int, int, int]


class Layer:
    """It is stored as a software renderer stores the window: blue first, and the top row first.

    Copying it there is then a plain memory copy. Arcade can ask neither for that order nor for part of a copy,
    so those alone are left to OpenGL's own calls.
    """

    def __init__(self, ctx: ArcadeContext, size: tuple[int, int]) -> None:
        self._ctx, self._size = ctx, size
        self.texture = ctx.texture((1, 1), filter=(ctx.NEAREST, ctx.NEAREST))
        self.texture.use()
        # OpenGL ES does not offer blue first.
        order = gl.GL_RGBA if ctx.gl_api == "opengles" else gl.GL_BGRA  # type: ignore[attr-defined]
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, order, gl.GL_UNSIGNED_BYTE, None)
        self._framebuffer = ctx.framebuffer(color_attachments=[self.texture])
        self._framebuffer.viewport = (0, 0, *size)

    def use(self, area: Pixels | None = None) -> None:
        """Draw on it from now on, and only inside `area`."""
        self._framebuffer.scissor = area
        self._framebuffer.use()

    def copy_to(self, other: "Layer", area: Pixels) -> None:
        """That area of `other` is then what is drawn on."""
        other.use(area)
        left, top, width, height = area
        corners = left, top, left + width, top + height
        self._blit(corners, corners)

    def show(self, shift_x: int = 0, shift_y: int = 0) -> None:
        """Copy it to the window, which is then what is drawn on."""
        (width, height), window, ratio = self._size, self._ctx.screen, self._ctx.window.get_pixel_ratio()
        # Arcade counts this viewport in points, and rounds it down to pixels.
        window.viewport = 0, 0, (width + 0.5) / ratio, (height + 0.5) / ratio
        window.use()
        self._blit((0, 0, width, height), (0, height, width, 0))
        if shift_x or shift_y:
            left, top = max(-shift_x, 0), max(-shift_y, 0)
            right, bottom = width - max(shift_x, 0), height - max(shift_y, 0)
            target = left + shift_x, height - top - shift_y, right + shift_x, height - bottom - shift_y
            self._blit((left, top, right, bottom), target)
        window.use(force=True)  # or a screenshot would be read from the layer

    def _blit(self, source: Corners, target: Corners) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
