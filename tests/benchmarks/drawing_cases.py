"""The cases that drawing.py compares. Times are the whole process's CPU, in milliseconds."""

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


def costs(window, work, times):
    found = []
    for n in range(times):
        started = time.process_time()
        work(n)
        window.ctx.finish()
        window.ctx.gc()
        found.append(1e3 * (time.process_time() - started))
    return found


def a_frame(window, work):
    return {"ms a frame": mean(costs(window, work, FRAMES)[10:])}


def our_tools(window):
    def flush():
        batch.draw(pen.take_quads(), view)
        atlas.begin_frame()

    atlas, batch, view = Atlas(window.ctx, 1), QuadBatch(window.ctx), Viewport(window.size).window_view()
    pen = Pen(atlas, 1)
    window.ctx.enable(window.ctx.BLEND)
    return pen, atlas, flush


def scaled(path, scale=1):
    with Image.open(path) as image:
        return image.convert("RGBA").resize([max(side * scale // PIXELS_PER_UNIT, 1) for side in image.size])


def arcade_texture(image, name):
    return arcade.Texture(image, hash=name, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


def our_layer(window):
    layer = Layer(window.ctx, window.size)
    return a_frame(window, lambda _: layer.show())


def copy_framebuffer(window):
    layer = window.ctx.framebuffer(color_attachments=[window.ctx.texture(window.size)])
    return a_frame(window, lambda _: window.ctx.copy_framebuffer(layer, window.ctx.screen))


def window_sprite(window):
    sprites = arcade.SpriteList()
    sprites.append(arcade.Sprite(arcade_texture(Image.new("RGBA", window.size, "navy"), "layer"), 1, *window.center))
    return a_frame(window, lambda _: sprites.draw(pixelated=True))


def movement(frame, n):
    """The place, size, opacity and angle of one thing: all change, as they do for trails and glows."""
    phase = frame / 30 + n
    return 640 + 300 * math.sin(phase), 360 + 300 * math.cos(1.3 * phase), 20 + phase % 4, phase % 1, phase


def our_quads(window, count):
    def frame(number):
        for n in range(count):
            x, y, size, opacity, angle = movement(number, n)
            pen.sprite("ball", x, y, (opacity,) * 4, (size, size), angle)
        flush()

    pen, _, flush = our_tools(window)
    return a_frame(window, frame)


def sprite_list(window, count):
    def frame(number):
        for n, sprite in enumerate(sprites):
            x, y, size, opacity, angle = movement(number, n)
            sprite.position, sprite.size, sprite.alpha = (x, y), (size, size), int(255 * opacity)
            sprite.radians = angle
        sprites.draw()

    ball, sprites = arcade_texture(scaled(PICTURES / "ball.png"), "ball"), arcade.SpriteList()
    sprites.extend(arcade.Sprite(ball) for _ in range(count))
    return a_frame(window, frame)


def filling(window, scale, start):
    """Every picture is added, and then one score after another."""
    files, before = sorted(PICTURES.rglob("*.png")), resident_mb(os.getpid())
    add_picture, add_line = start()
    loading = costs(window, lambda n: add_picture(scaled(files[n], scale), str(n)), len(files))

    def score(n):
        ink = text.inked(text.shaped(f"{10 * n:,}", text.Style(44, True)), scale)[0]
        add_line(Image.merge("RGBA", [ink] * 4), f"score {n}")

    scoring = costs(window, score, SCORES)
    memory = resident_mb(os.getpid()) - before
    return {"load ms": sum(loading), "a score ms": mean(scoring), "worst score ms": max(scoring), "MB": memory}


def our_atlas(window, scale):
    def start():
        atlas = Atlas(window.ctx, scale)
        return lambda image, _: atlas.pictures.add(image), lambda image, _: (
            atlas.begin_frame(),
            atlas.lines.add(image),
        )

    return filling(window, scale, start)


def arcade_atlas(window, scale):
    """A texture's room is won back once nothing holds it, so only a screenful of lines is held."""

    def adder(share, held):
        def add(image, name):
            held.append(arcade_texture(image, name))
            atlas.add(held[-1])

        atlas = arcade.DefaultTextureAtlas((ATLAS_SIZE[0] * scale, int(ATLAS_SIZE[1] * scale * share)), border=1)
        return add

    return filling(window, scale, lambda: (adder(PICTURES_SHARE, []), adder(1 - PICTURES_SHARE, deque(maxlen=30))))


def setting(window, draw, width):
    """`draw` sets and draws a line that it has not seen before."""
    before = resident_mb(os.getpid())
    first, *rest = costs(window, lambda n: draw(SENTENCE.format(10 * n)), FRAMES)
    kern = 100 * (1 - width("AV") / (width("A") + width("V")))
    return {"first ms": first, "a line ms": mean(rest), "MB": resident_mb(os.getpid()) - before, "AV kerned %": kern}


def our_text(window):
    pen, _, flush = our_tools(window)
    return setting(
        window,
        lambda words: (pen.text(words, 100, 100, 20, bold=True), flush()),
        lambda words: text.shaped(words, text.Style(20, True)).width,
    )


def pillow_text(window, layout):
    def draw(words):
        ink = Image.new("L", font.getbbox(words)[2:])
        ImageDraw.Draw(ink).text((0, 0), words, 255, font)
        pen.fill((100, 100, *ink.size), atlas.lines.add(Image.merge("RGBa", [ink] * 4)), (1, 1, 1, 1))
        flush()

    font = ImageFont.truetype(OWN_FONTS[True], 20, layout_engine=ImageFont.Layout[layout])
    pen, atlas, flush = our_tools(window)
    return setting(window, draw, font.getlength)


def arcade_text(window):
    def label(words):
        if not labels:
            arcade.load_font(OWN_FONTS[True])
            labels.append(arcade.Text("", 100, 100, font_size=15, font_name="Spectral", bold=True))  # in points
        labels[0].text = words
        return labels[0]

    labels = []
    return setting(window, lambda words: label(words).draw(), lambda words: label(words).content_width)


def scenery(window, size, staged):
    """The costliest frame of a change of floor. What another thread decodes between frames holds none of them up."""

    def at_once(canvas, name):
        yield from list(paint_scene(canvas, name))[:1]

    def frame(number):
        time.sleep(1 / 60)
        paint = paint_scene if staged else at_once
        return costs(window, lambda _: canvas.render(lambda: canvas.scenery(paint, f"floor{number}")), 1)[0]

    canvas = Canvas(window.ctx, size)
    return {"worst frame ms": mean([max(frame(number) for _ in range(10)) for number in (1, 2, 3, 4)][1:])}
