"""What is seen behind the bricks on each floor. Each room is built in layers, which fade and blur with distance."""

import math
from dataclasses import replace

import numpy as np

from assets.source.art.parts import bell, hours, screw, scroll, stud, wheel
from assets.source.art.studio.fields import GAMMA, Field, blur, colour, mix, noise, ramp
from assets.source.art.studio.light import Lamp, Lighting, render
from assets.source.art.studio.materials import BRASS, IRON, OLD_BRASS, ROPE, STONE, VERDIGRIS
from assets.source.art.studio.picture import Picture
from assets.source.art.studio.relief import Relief, chiselled, moulded
from assets.source.art.studio.shapes import Shape, arch, box, curve, disc, leaf, line, oval, ring, union
from assets.source.art.tower import sky
from assets.source.art.tower.glass import stained_face
from assets.source.art.tower.masonry import beam, strap, voussoirs, wall

SIZE, CENTRE = (960, 720), (640, 360)
WHOLE = box(*SIZE, *CENTRE)
FLAME = "ffa04c"
LANTERN_XS, HOOK_Y = (224, 1056), 452  # the game hangs its lanterns here


def _layer(density: float) -> Relief:
    return Relief(*SIZE, density, CENTRE)


def _night(key: str, strength: float, reach: float = 120) -> Lighting:
    lamps = tuple(Lamp(x, HOOK_Y + 46, 100, colour(FLAME, 1.7), reach) for x in LANTERN_XS)
    return Lighting(colour(key, strength), (-0.3, -0.75, 0.59), colour(key, strength * 0.5), lamps, 5)


def _behind(far: Picture, near: Picture) -> Picture:
    return far.lay(near.shadowed(9, 10, 0.7))


def _veiled(room: Picture, shade: str) -> Picture:
    """Where the bricks are it has half its contrast and one dark colour, so that it is never taken for clockwork."""
    seen = np.maximum(room.rgb, 0) ** (1 / GAMMA)
    lightness = (blur(seen.mean(-1), 60 * room.density) + 0.1)[..., None] * 5
    share = 0.58 * ramp(room.y, 560, 380) + 0 * room.x
    room.rgb = mix(seen, colour(shade) ** (1 / GAMMA) * lightness, share) ** GAMMA
    return room


def _outside(density: float, hour: sky.Hour, horizon: float) -> Picture:
    picture = Picture(*SIZE, density, CENTRE)
    sky.paint_sky(picture, hour, 0, horizon)
    sky.paint_clouds(picture, hour, 0, horizon, 1)
    return picture


def _rays(picture: Picture, x: float, y: float, heading: float, spread: float, reach: float) -> Field:
    angle, distance = np.arctan2(picture.x - x, picture.y - y) - heading, np.hypot(picture.x - x, picture.y - y)
    streaks = 1 + 0.3 * np.sin(angle * 43) + 0.25 * np.sin(angle * 71 + 1) + 0.2 * np.sin(angle * 19)
    dust = 1 + 0.16 * noise(picture.x, picture.y, 260, roughness=0.2)
    return np.asarray(ramp(np.abs(angle), spread, spread * 0.4) * streaks * dust * np.exp(-distance / reach))


def _sheen(relief: Relief, streak: Shape, width: float) -> None:
    """Rounds a thing that hangs in poor light: a bright streak, and shade on its far side."""
    relief.stain(streak, np.array([5, 4.2, 3.6], np.float32), width * 0.14)
    relief.stain(streak.at(width * 0.46, 0).grown(width * 0.14), colour("707880"), width * 0.4)


def _weight(relief: Relief, x: float, y: float, width: float, height: float) -> None:
    pulley = width * 0.42
    for side in (-1, 1):
        relief.solid(box(5, y, x + side * pulley, y / 2), ROPE, 2.5, z=4)
    wheel(relief, x, y, pulley + 3, 60, 5, OLD_BRASS, 8)
    top = y + pulley + 24
    relief.solid(line([(x, y), (x, top - 16)], 8, 5) | ring(7, 3.5).at(x, top - 9), IRON, 2.5, z=14)
    stud(relief, x, y, 5)
    relief.solid(box(width, height, x, top + height / 2, 3), BRASS, 2, z=12)
    for band in (6, 18, height - 18, height - 6):
        relief.solid(box(width + 4, 7, x, top + band, 3), OLD_BRASS, 3, z=14)
    relief.solid(oval(width * 0.3, 9, x, top + height + 2) | disc(6, x, top + height + 14), OLD_BRASS, 6, z=4)
    _sheen(relief, box(width * 0.09, height, x - width * 0.2, top + height / 2), width)
    barrel = box(width + 4, height, x, top + height / 2)
    relief.ripple(barrel, lambda u, v: np.sqrt(np.maximum((width / 2 + 3) ** 2 - (u - x) ** 2, 1)))


def brackets(density: float) -> Picture:
    relief, reach = _layer(density), LANTERN_XS[1] - 640
    arm = box(62, 3.4, reach + 25, HOOK_Y - 2) | scroll(54, 2.6).scaled(-1, 1).turned(0.42).at(reach + 54, HOOK_Y - 2)
    relief.solid(arm.mirrored().at(640, 0), BRASS, 1.5)
    return render(relief, _night("b8c8f0", 0.3)).dimmed(0.4).shadowed(1.5, 1.5, 0.9)


def weights(density: float) -> Picture:
    lighting = _night("7c9ce8", 0.2)
    far = _layer(density)
    wall(far, WHOLE, 40)
    lancet = arch(132, 300, 0.7).at(640, 450)
    voussoirs(far, lancet, 640, 270, 20, 9, 6)
    far.pierce(lancet)
    lights = arch(58, 210, 0.7).at(32, 447).mirrored() | disc(15, 0, -13).around(4).at(0, 212)
    far.solid(lancet - lights.at(640, 0), STONE, 4, z=0, profile=chiselled)
    lattice = union(box(1.1, 900).at(-300, 0).repeated(36, 17, 0).turned(lean) for lean in (-0.55, 0.55))
    far.solid(lancet & lattice.at(640, 300), IRON, z=-2)
    room = _outside(density, sky.MIDNIGHT, 470).dimmed(0.62).lay(render(far, lighting).dimmed(0.42))
    room.hazed(colour("141e3c"), 0.25).blurred(0.7)

    near, opening = _layer(density), arch(610, 760, 0.22).at(640, 820)
    wall(near, WHOLE - opening, 58)
    voussoirs(near, opening, 640, 430, 44, 19, 10)
    _behind(room, render(near, lighting).dimmed(0.5))
    room.shine(colour("5878c0", 0.085), _rays(room, 620, 120, 0.14, 0.33, 420) * ramp(room.y, 250, 470))

    hung = _layer(density)
    _weight(hung, 424, 300, 66, 170)
    _weight(hung, 856, 216, 66, 170)
    return _behind(room, render(hung, _night("a0b0e8", 0.36)).dimmed(0.5).hazed(colour("161e38"), 0.36).blurred(0.3))


def wheels(density: float) -> Picture:
    lighting = replace(_night("ffd8a0", 0.3, reach=85), ambient=colour("6070c0", 0.1))
    room = Picture(*SIZE, density, CENTRE).cover(colour("0a0a14")).halo(660, 400, 220, colour("c06820", 0.14))
    trains = (
        (
            0.6,
            1.6,
            ((470, 150, 190, 6), (735, 330, 138, 5), (560, 520, 126, 5), (960, 160, 152, 6), (850, 620, 180, 6)),
        ),
        (0.3, 0.5, ((640, 350, 250, 8), (318, 520, 122, 5), (985, 318, 104, 5))),
        (0.0, 0.0, ((200, 30, 170, 6), (1090, 690, 190, 6), (1070, 60, 112, 5), (200, 700, 104, 5))),
    )
    for haze, softness, train in trains:
        layer = _layer(density)
        for n, (x, y, radius, spokes) in enumerate(train):
            wheel(layer, x, y, radius, int(radius / 3.4), spokes, (BRASS, OLD_BRASS)[n % 2], n * 3)
            wheel(layer, x, y, radius * 0.3, int(radius / 11) + 3, 4, OLD_BRASS, n * 3 + 14)
        if haze == 0.3:
            bridge = line([(150, 560), (318, 520), (640, 350), (985, 318), (1130, 330)], 24)
            bosses = union(disc(25, x, y) for x, y, _, _ in train)
            layer.solid(bridge | bosses, IRON, 5, z=34, profile=chiselled)
            for x, y, _, _ in train:
                layer.solid(disc(15, x, y), BRASS, 5, profile=moulded)
                screw(layer, x, y, 7)
        train_picture = render(layer, lighting)
        train_picture.dimmed(0.08 + 1.8 * np.minimum(train_picture.rgb[..., 0], 0.4))  # only the edges catch the light
        _behind(room, train_picture.hazed(colour("0c0c18"), haze).blurred(softness))
    return _veiled(room, "161220")


def hang_bell(relief: Relief, x: float, y: float, size: float) -> None:
    def swelling(u: Field, v: Field) -> Field:
        half = size * (0.28 + 0.27 * ((v - y) / size) ** 4)
        return np.sqrt(np.maximum(half**2 - (u - x) ** 2, 1)).astype(np.float32) * 0.8

    body = bell(size).at(x, y)
    relief.solid(line([(x, y + size * 0.9), (x, y + size * 1.05)], size * 0.04, size * 0.1), IRON, size * 0.05, z=0)
    relief.solid(ring(size * 0.06, size * 0.04).at(x, y + size * 0.04), VERDIGRIS, size * 0.02, z=4)
    relief.solid(body, replace(VERDIGRIS, metal=0.85, gloss=0.5), size * 0.03, z=10, form=swelling)
    waist = [
        (x - across * size, y + down * size) for across, down in ((0.1, 0.16), (0.14, 0.45), (0.2, 0.72), (0.3, 0.95))
    ]
    _sheen(relief, line(curve(*waist), size * 0.04, size * 0.08), size)
    for low in (0.22, 0.25, 0.37, 0.76, 0.8, 0.92):
        relief.emboss(oval(size * 0.7, size * 0.1, x, y + size * (low - 0.08)).outline(size * 0.013)
                      & box(size, size * 0.1, x, y + size * (low + 0.01)) & body, None, size * 0.007)  # fmt: skip
    frieze = leaf(size * 0.08, size * 0.035).at(x - size * 0.24, y + size * 0.325).repeated(9, size * 0.06, 0)
    relief.emboss(frieze, OLD_BRASS, size * 0.008)


def bells(density: float) -> Picture:
    lighting = _night("a0d8e8", 0.36, reach=95)
    dusky = sky.Hour(("08182c", "0c3048", "1c4c60", "805458"), "102438", "406478", "060c16", 0.6)
    room = _outside(density, dusky, 610)
    for eaves, size, haze in ((596, 11, 0.35), (622, 18, 0.12), (660, 27, 0)):
        sky.paint_roofs(room, dusky, eaves, size, haze)
    room.dimmed(0.72).blurred(0.5)

    arcade = _layer(density)
    openings = [arch(214, 560, 0.5).at(x, 670) for x in (350, 640, 930)]
    wall(arcade, WHOLE - union(openings), 46)
    for x, opening in zip((350, 640, 930), openings, strict=True):
        voussoirs(arcade, opening, x, 262, 24, 11, 6)
    room.lay(render(arcade, lighting).dimmed(0.2).blurred(0.7))

    frame = _layer(density)
    for side in (-1, 1):
        beam(frame, 640 + side * 392, 160, 260, 26, -side * 0.75)
    for x, drop, size in ((640, 70, 300), (350, 150, 160), (930, 150, 160)):
        frame.solid(box(7, drop + 20, x - 9, 96 + drop / 2).repeated(2, 18, 0), IRON, 2, z=0)
        hang_bell(frame, x, 96 + drop, size)
    beam(frame, 640, 76, 960, 44, math.pi / 2, 22)
    for x in (336, 364, 622, 658, 916, 944):
        strap(frame, x, 77, 50)
    hung = render(frame, lighting).tinted(colour("ffc0d0", 0.55)).hazed(colour("0c2030"), 0.3).blurred(0.6)
    return _veiled(_behind(room, hung), "0c182c")


def dial(density: float) -> Picture:
    """Only its upper half, so that its hub is nowhere near those of the wheels in play."""
    x, y, radius = 640, 668, 630
    room = Picture(*SIZE, density, CENTRE).cover(colour("100a10"))
    ironwork = stained_face(room, x, y, radius, within=True)
    room.dimmed(0.5 + 0.4 * ramp(np.hypot(room.x - x, room.y - y), 440, 200))
    frame = _layer(density)
    wall(frame, WHOLE - disc(radius, x, y), 58)
    band = disc(radius, x, y)
    voussoirs(frame, band, x, y, 46, 30, 10)
    frame.solid(ironwork, IRON.shaded(2), 2, z=2)
    for figure in hours(radius * 0.81, radius * 0.15):
        frame.solid(figure.scaled(-1, 1).at(x, y), IRON, 2, z=3)
    return room.lay(render(frame, _night("d8a0d0", 0.15, reach=90)).dimmed(0.4))
