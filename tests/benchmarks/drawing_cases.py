"""These are the cases that drawing.py compares. Each returns its figures by name.

Times are the CPU time of the whole process, in milliseconds.
"""

import math
import os
import time
from collections import deque
from statistics import mean

import arcade
from PIL import Image, ImageDraw, ImageFont

from arkanoid.ui.board.scenery import paint_scene
from arkanoid.ui.gfx import text
from arkanoid.ui.gfx.atlas import ATLAS_SIZE, PICTURES, PICTURES_SHARE, PIXELS_PER_UNIT, Atlas
from arkanoid.ui.gfx.batches import QuadBatch
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.fonts import OWN_FONTS
from arkanoid.ui.gfx.layer import Layer
from arkanoid.ui.gfx.pen import Pen
from arkanoid.ui.gfx.viewport import Viewport
from tests.benchmarks.frames import resident_mb

FRAMES = 300
SCORES = 2000
SENTENCE = "Opens an exit on the right: {:,} points"


def time_calls(window, work, count):
    """Call `work` with each index up to `count`, and return the time of each call, including the driver's part."""
    milliseconds = []
    for index in range(count):
        started = time.process_time()
        work(index)
        window.ctx.finish()
        window.ctx.gc()
        milliseconds.append(1e3 * (time.process_time() - started))
    return milliseconds


def measure_frames(window, work):
    """Return the mean time of a frame that `work` draws. The first few are left out, as they warm caches."""
    return {"ms a frame": mean(time_calls(window, work, FRAMES)[10:])}


def our_tools(window):
    """Return the game's own pen and atlas, and a function that draws all that the pen has gathered."""

    def flush():
        batch.draw(pen.take_quads(), view)
        atlas.make_room()

    atlas = Atlas(window.ctx, 1)
    batch = QuadBatch(window.ctx)
    view = Viewport(window.size).window_view()
    pen = Pen(atlas, 1)
    window.ctx.enable(window.ctx.BLEND)
    return pen, atlas, flush


def load_scaled(path, scale=1):
    """Return one of the game's pictures, at so many pixels for each unit."""
    with Image.open(path) as image:
        return image.convert("RGBA").resize([max(side * scale // PIXELS_PER_UNIT, 1) for side in image.size])


def arcade_texture(image, name):
    """Return an Arcade texture of an image, without the time that Arcade would spend on a hit box."""
    return arcade.Texture(image, hash=name, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


def our_layer(window):
    """Measure filling the window from a stored layer, as the game does it."""
    layer = Layer(window.ctx, window.size)
    return measure_frames(window, lambda _: layer.show())


def copy_framebuffer(window):
    """Measure filling the window from a stored layer with Arcade's copy of a framebuffer."""
    layer = window.ctx.framebuffer(color_attachments=[window.ctx.texture(window.size)])
    return measure_frames(window, lambda _: window.ctx.copy_framebuffer(layer, window.ctx.screen))


def window_sprite(window):
    """Measure filling the window from a stored layer with one large Arcade sprite."""
    sprites = arcade.SpriteList()
    sprites.append(arcade.Sprite(arcade_texture(Image.new("RGBA", window.size, "navy"), "layer"), 1, *window.center))
    return measure_frames(window, lambda _: sprites.draw(pixelated=True))


def movement(frame, index):
    """Return the x, y, size, opacity and angle of one thing. All change, as they do for trails and glows."""
    phase = frame / 30 + index
    return 640 + 300 * math.sin(phase), 360 + 300 * math.cos(1.3 * phase), 20 + phase % 4, phase % 1, phase


def our_quads(window, count):
    """Measure drawing so many changing sprites with the game's own pen."""

    def frame(number):
        for index in range(count):
            x, y, size, opacity, angle = movement(number, index)
            pen.sprite("ball", x, y, (opacity,) * 4, (size, size), angle)
        flush()

    pen, _, flush = our_tools(window)
    return measure_frames(window, frame)


def sprite_list(window, count):
    """Measure drawing so many changing sprites with Arcade's SpriteList."""

    def frame(number):
        for index, sprite in enumerate(sprites):
            x, y, size, opacity, angle = movement(number, index)
            sprite.position = x, y
            sprite.size = size, size
            sprite.alpha = int(255 * opacity)
            sprite.radians = angle
        sprites.draw()

    ball = arcade_texture(load_scaled(PICTURES / "ball.png"), "ball")
    sprites = arcade.SpriteList()
    sprites.extend(arcade.Sprite(ball) for _ in range(count))
    return measure_frames(window, frame)


def measure_atlas(window, scale, make_atlas):
    """Measure adding every picture to an atlas, and then the text of one score after another.

    `make_atlas` returns two functions, which add a picture and a line of text. Each takes an image and a name.
    """
    files = sorted(PICTURES.rglob("*.png"))
    memory_before = resident_mb(os.getpid())
    add_picture, add_line = make_atlas()
    loading = time_calls(window, lambda index: add_picture(load_scaled(files[index], scale), str(index)), len(files))

    def score(index):
        ink = text.inked(text.shaped(f"{10 * index:,}", text.Style(44, True)), scale)[0]
        add_line(Image.merge("RGBA", [ink] * 4), f"score {index}")

    scoring = time_calls(window, score, SCORES)
    memory = resident_mb(os.getpid()) - memory_before
    return {"load ms": sum(loading), "a score ms": mean(scoring), "worst score ms": max(scoring), "MB": memory}


def our_atlas(window, scale):
    """Measure the game's own atlas."""

    def make_atlas():
        atlas = Atlas(window.ctx, scale)

        def add_picture(image, _name):
            atlas.pictures.add(image)

        def add_line(image, _name):
            atlas.make_room()
            atlas.lines.add(image)

        return add_picture, add_line

    return measure_atlas(window, scale, make_atlas)


def arcade_atlas(window, scale):
    """Measure two of Arcade's atlases, one for pictures and one for text, which together are as large as ours.

    Arcade frees a texture's room once nothing holds the texture, so only a screenful of lines is held.
    """

    def make_adder(share, held):
        def add(image, name):
            held.append(arcade_texture(image, name))
            atlas.add(held[-1])

        atlas = arcade.DefaultTextureAtlas((ATLAS_SIZE[0] * scale, int(ATLAS_SIZE[1] * scale * share)), border=1)
        return add

    return measure_atlas(
        window, scale, lambda: (make_adder(PICTURES_SHARE, []), make_adder(1 - PICTURES_SHARE, deque(maxlen=30)))
    )


def measure_text(window, draw, width):
    """Measure drawing lines of text that have not been seen before, and how much closer "AV" is kerned.

    `draw` lays out and draws a line, and `width` returns a line's width.
    """
    before = resident_mb(os.getpid())
    first, *rest = time_calls(window, lambda index: draw(SENTENCE.format(10 * index)), FRAMES)
    kern = 100 * (1 - width("AV") / (width("A") + width("V")))
    return {"first ms": first, "a line ms": mean(rest), "MB": resident_mb(os.getpid()) - before, "AV kerned %": kern}


def our_text(window):
    """Measure the game's own text."""
    pen, _, flush = our_tools(window)

    def draw(words):
        pen.text(words, 100, 100, 20, bold=True)
        flush()

    return measure_text(window, draw, lambda words: text.shaped(words, text.Style(20, True)).width)


def pillow_text(window, layout):
    """Measure text that Pillow draws with one of its layout engines, shown through the game's own atlas."""

    def draw(words):
        ink = Image.new("L", font.getbbox(words)[2:])
        ImageDraw.Draw(ink).text((0, 0), words, 255, font)
        pen.fill((100, 100, *ink.size), atlas.lines.add(Image.merge("RGBa", [ink] * 4)), (1, 1, 1, 1))
        flush()

    font = ImageFont.truetype(OWN_FONTS[True], 20, layout_engine=ImageFont.Layout[layout])
    pen, atlas, flush = our_tools(window)
    return measure_text(window, draw, font.getlength)


def arcade_text(window):
    """Measure Arcade's text. Its label is made on first use, so that the first line's time includes that."""

    def label(words):
        if not labels:
            arcade.load_font(OWN_FONTS[True])
            labels.append(arcade.Text("", 100, 100, font_size=15, font_name="Spectral", bold=True))  # in points
        labels[0].text = words
        return labels[0]

    labels = []
    return measure_text(window, lambda words: label(words).draw(), lambda words: label(words).content_width)


def scenery(window, size, staged):
    """Measure the costliest frame of a change of floor, with the backdrop painted in stages or all at once.

    What another thread decodes between two frames delays neither of them, and so is not counted.
    """
    canvas = Canvas(window.ctx, size)

    def paint_at_once(canvas, name):
        yield from list(paint_scene(canvas, name))[:1]

    paint = paint_scene if staged else paint_at_once

    def time_frame(floor):
        time.sleep(1 / 60)
        [milliseconds] = time_calls(window, lambda _: canvas.render(lambda: canvas.scenery(paint, f"floor{floor}")), 1)
        return milliseconds

    _first, *worst_frames = (max(time_frame(floor) for _ in range(10)) for floor in (1, 2, 3, 4))
    return {"worst frame ms": mean(worst_frames)}  # The first floor is a start, and not a change.
