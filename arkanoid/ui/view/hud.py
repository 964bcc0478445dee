"""The panels either side of the field, and the banners across it."""

import math

from arkanoid.game.modes.match import Match
from arkanoid.game.state.paddle import CapsuleKind
from arkanoid.motion import clamp, ease_out
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint, faded, light
from arkanoid.ui.language import _
from arkanoid.ui.looks import colour_of
from arkanoid.ui.theme import DANGER, DIM, FIELD, GOLD, GOOD, NIGHT, TEXT, ZONES, caption, clock_text, gauge, panel
from arkanoid.ui.view.actors import draw_capsule
from arkanoid.ui.view.paddle import draw_hull
from arkanoid.ui.words import HELP, name_of

LEFT, RIGHT, WIDTH, MARGIN = 24, 1000, 256, 20
INNER = WIDTH - 2 * MARGIN
LOGO = Box(LEFT - 8, 22, 272, 64)
PLAYER_HEIGHT = 150
EFFECT_HEIGHT = 34
MOST_EFFECTS = 9
MOST_LIFE_ICONS = 3
BANNER_Y = 470
BANNER_FADE_SECONDS = 0.25


def paint_player(canvas: Canvas, box: Box, title: str, lives: int, accent: Tint) -> None:
    panel(canvas, box, accent)
    x = box.x + MARGIN
    caption(canvas, title, x, box.y + 26, accent)
    for n in range(lives if lives <= MOST_LIFE_ICONS else 1):
        draw_hull(canvas, x + 32 + n * 74, box.bottom - 32, 64, accent)
    if lives > MOST_LIFE_ICONS:
        canvas.text(f"\N{MULTIPLICATION SIGN} {lives}", x + 78, box.bottom - 32, 24, TEXT, bold=True)


def paint_score(canvas: Canvas, box: Box, score: int, size: int, tint: Tint) -> None:
    text = f"{score:,}"
    canvas.text(text, box.x, box.centre_y, size if len(text) < 10 else 24, tint, bold=True, room=box.width)


def paint_titled(canvas: Canvas, box: Box, title: str, accent: Tint) -> None:
    panel(canvas, box, accent)
    caption(canvas, title, box.x + MARGIN, box.y + 26, accent)


def paint_round(canvas: Canvas, box: Box, number: int, count: int, name: str, byline: str, accent: Tint) -> None:
    paint_titled(canvas, box, "Round", accent)
    x = box.x + MARGIN
    width = canvas.text(f"{number:02}", x, box.y + 66, 44, TEXT, bold=True)
    canvas.text(f"/ {count}", x + width + 10, box.y + 75, 20, DIM)
    canvas.text(name, x, box.y + 112, 24 if len(name) < 17 else 16, TEXT, bold=True, room=INNER)
    canvas.text(byline, x, box.y + 139, 16, DIM, room=INNER)


def paint_pair(canvas: Canvas, box: Box, label: str, value: str, tint: Tint) -> None:
    canvas.text(label, box.x, box.centre_y, 16, DIM)
    canvas.text(value, box.right, box.centre_y, 16, tint, "right", bold=True, room=box.width * 0.6)


def paint_effect(canvas: Canvas, box: Box, kind: CapsuleKind, seconds: int | None) -> None:
    x = box.x + 56
    draw_capsule(canvas, kind, box.x + 25, box.centre_y)
    canvas.text(name_of(kind), x, box.centre_y - 3, 16, DANGER if kind.bad else TEXT, bold=True, room=box.width - 92)
    if seconds is not None:
        canvas.text(f"{seconds}s", box.right, box.centre_y - 3, 16, DIM, "right")
        gauge(canvas, Box(x, box.bottom - 9, box.right - x, 3), seconds / (kind.seconds or seconds), colour_of(kind))


def paint_keys(canvas: Canvas, box: Box, hints: tuple[tuple[str, str], ...], accent: Tint) -> None:
    panel(canvas, box, faded(accent, 0.5))
    for n, (action, keys) in enumerate(hints):
        paint_pair(canvas, Box(box.x + MARGIN, box.y + 14 + n * 26, INNER, 26), action, keys, TEXT)


def paint_help(canvas: Canvas, box: Box, text: str) -> None:
    paint_titled(canvas, box, "Help", GOOD)
    for n, line in enumerate(canvas.wrapped(text, 16, INNER)[:3]):
        canvas.text(line, box.x + MARGIN, box.y + 52 + n * 21, 16, TEXT)


def paint_logo(canvas: Canvas, box: Box) -> None:
    canvas.picture("logo", box)


def draw_players(canvas: Canvas, match: Match, best_score: int, hints: tuple[tuple[str, str], ...]) -> None:
    accent, y = ZONES[match.world.round.zone].accent, 100
    canvas.still(LOGO, paint_logo)
    for n, player in enumerate(match.players):
        playing = n == match.turn
        title = f"Player {n + 1}" if len(match.players) > 1 else "Score"
        box = Box(LEFT, y, WIDTH, PLAYER_HEIGHT)
        canvas.still(box, paint_player, title, player.lives, accent if playing else faded(DIM, 0.6))
        canvas.still(Box(LEFT + MARGIN, y + 44, INNER, 50), paint_score, player.score, 44, TEXT if playing else DIM)
        y += PLAYER_HEIGHT + 12
    best = max(best_score, *(player.score for player in match.players))
    canvas.still(Box(LEFT, y, WIDTH, 86), paint_titled, f"Best \N{MIDDLE DOT} {name_of(match.difficulty)}", accent)
    canvas.still(Box(LEFT + MARGIN, y + 42, INNER, 32), paint_score, best, 24, GOLD)
    if match.world.help:
        canvas.still(Box(LEFT, 584, WIDTH, 116), paint_help, _(HELP[match.world.help]))
    elif hints:
        height = 28 + 26 * len(hints)
        canvas.still(Box(LEFT, 700 - height, WIDTH, height), paint_keys, hints, accent)


def draw_round(canvas: Canvas, match: Match, best_time: float | None) -> None:
    world, level, zone, x = match.world, match.world.round.level, ZONES[match.world.round.zone], RIGHT + MARGIN
    byline = f"by {level.author}" if level.author else zone.name
    title = world.round.number, len(match.pack.levels), level.name, byline
    canvas.still(Box(RIGHT, 24, WIDTH, 262), paint_round, *title, zone.accent)
    if world.boss:
        canvas.still(Box(x, 196, INNER, 8), gauge, world.boss.health / world.boss.max_health, DANGER)
    else:
        canvas.still(Box(x, 188, INNER, 26), paint_pair, "Bricks left", str(world.grid.remaining), TEXT)
    canvas.still(Box(x, 214, INNER, 26), paint_pair, "Time", clock_text(world.time), TEXT)
    canvas.still(Box(x, 240, INNER, 26), paint_pair, "Best time", clock_text(best_time) if best_time else "-", GOLD)
    effects = [effect for paddle in world.paddles for effect in paddle.effects.items()][:MOST_EFFECTS]
    if effects:
        canvas.still(Box(RIGHT, 298, WIDTH, 58 + EFFECT_HEIGHT * len(effects)), paint_titled, "Active", zone.accent)
    for n, (kind, seconds) in enumerate(effects):
        row = Box(x - 4, 342 + n * EFFECT_HEIGHT, INNER + 4, EFFECT_HEIGHT)
        canvas.still(row, paint_effect, kind, None if seconds is None else max(math.ceil(seconds), 1))


def draw_banner(canvas: Canvas, title: str, subtitle: str, age: float, seconds: float, accent: Tint) -> None:
    shown = ease_out(clamp(min(age, seconds - age) / BANNER_FADE_SECONDS, 0, 1))
    band = Box.around(FIELD.centre_x, BANNER_Y, FIELD.width, 104 * shown)
    canvas.rectangle(band, faded(NIGHT, 0.75 * shown))
    for y in (band.y, band.bottom):
        canvas.sprite("streak", band.centre_x, y, light(accent, 1.3 * shown), (FIELD.width * shown, 7))
    slide, room = 70 * (1 - shown), FIELD.width - 160
    canvas.text(title, band.centre_x - slide, BANNER_Y - 14, 44, faded(TEXT, shown), "centre", bold=True, spacing=5)
    canvas.text(
        subtitle, band.centre_x + slide, BANNER_Y + 27, 20, faded(accent, shown), "centre", bold=True, room=room
    )
