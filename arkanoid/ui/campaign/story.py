"""A tower's story, told without words in three short scenes over the picture of the town.

The Mender is the hero, who is the paddle. Each scene is drawn from its time alone.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from arkanoid.game.modes.campaign import is_tower
from arkanoid.motion import clamp, ease_in_out, ease_out, lerp
from arkanoid.ui.board.town import BALL_Y, BELFRY, FACE_Y, HERO
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, faded, light, rgb
from arkanoid.ui.gfx.theme import BALL_GLOW, GOLD, NIGHT
from arkanoid.ui.input.messages import ButtonDown, Message, Pressed
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.cues import Track

SCENE_SECONDS = 4.0
DEAF_SECONDS = 0.4  # The press that hurried the tally on must not end a scene before it is seen.


class Point(NamedTuple):
    """A point is a place on the stage."""

    x: float
    y: float


# These are places in the pictures that assets/source/art/town.py paints.
CLOCK_FACE = Point(1000, 322)
DOOR = Point(958, 598)
CHAIN_TOP = Point(812, 186)
LANDING_YS = {1: 620, 2: 490, 3: 370, 4: 250}  # by floor
ON_THE_PARAPET = Point(HERO.centre_x, HERO.centre_y)
ON_THE_HERO = Point(HERO.centre_x, BALL_Y)

FACE_WIDTH = 55
FACE_HEIGHT = 34
BALL_SIZE = 50
DISTANT_SCALE = 0.36  # of the hero on the tower
LINK_LENGTH = 24
ASCENT_TICKS = 6
DAYBREAK = rgb(255, 150, 96)


class Interlude(Screen):
    """This screen plays one scene, which any press ends. It leads to `then`, or else back to the screen beneath."""

    holds_work = True  # A game waits beneath it.

    def __init__(self, app: App, draw: Callable[[Canvas, float], None], then: Screen | None = None) -> None:
        super().__init__(app)
        self._draw_scene = draw
        self._then = then
        self._time = 0.0
        self._player_is_away = False

    @property
    def music(self) -> Track | None:
        return (self._then or self.beneath).music

    @property
    def scene(self) -> str | None:
        return self._then.scene if self._then else "title"

    def handle(self, message: Message) -> bool:
        if isinstance(message, ButtonDown | Pressed):
            self._player_is_away = False
            if self._time > DEAF_SECONDS:
                self._end()
        return True

    def interrupt(self) -> None:
        self._player_is_away = True

    def on_real_time(self, seconds: float) -> None:
        self._time += seconds
        if self._time >= SCENE_SECONDS:
            self._end()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        self._draw_scene(canvas, self._time)

    def _end(self) -> None:
        """Go on to the next screen, and pause it if the player has looked away meanwhile."""
        if self._then:
            self.app.swap(self._then)
        else:
            self.app.pop()
        if self._player_is_away:
            self.app.interrupt()


def ascent_story(play: InGame, floor: int) -> Screen | None:
    """Return the scene on the way up to a floor, if the game's pack is a tower."""
    if not is_tower(play.match.pack):
        return None
    return Interlude(play.app, partial(draw_ascent, floor=floor))


def draw_opening(canvas: Canvas, time: float) -> None:
    """Draw the first scene: the ball falls from the clock, which goes dark. The hero catches it and sets off."""
    fallen = _share(time, 0.9, 2.0)
    travelled = ease_in_out(_share(time, 2.9, 3.9))
    canvas.sprite("glow", *CLOCK_FACE, faded(NIGHT, 0.85 * _share(time, 0.9, 1.6)), (420, 420))
    hero = _between(ON_THE_PARAPET, DOOR, travelled)
    dip = 10 * math.sin(math.pi * _share(time, 2.0, 2.3))  # as the ball lands
    hop = 14 * abs(math.sin(3 * math.pi * travelled))
    mood = "calm" if time < 2 else "glad"
    scale = lerp(1, DISTANT_SCALE, travelled)
    _draw_hero(canvas, hero.x, hero.y + dip - hop, scale, mood, carries_ball=fallen == 1)
    if fallen < 1:
        ball = _between(CLOCK_FACE, ON_THE_HERO, fallen, arc_height=150)
        tremble = 2 * math.sin(40 * time) if fallen == 0 else 0
        _draw_ball(canvas, ball.x + tremble, ball.y, lerp(0.5, 1, fallen))


def draw_ascent(canvas: Canvas, time: float, floor: int) -> None:
    """Draw the scene between floors: a chain lifts the hero, a tick at a time, as the sky grows pale."""
    ticks, share_of_tick = divmod(ASCENT_TICKS * _share(time, 0.3, 3.3), 1)
    risen = (ticks + ease_out(min(2 * share_of_tick, 1))) / ASCENT_TICKS
    canvas.sprite("glow", 330, 540, light(DAYBREAK, 0.26 * (floor - 2 + risen)), (1700, 760))  # the horizon
    x = CHAIN_TOP.x
    y = lerp(LANDING_YS[floor - 1], LANDING_YS[floor], risen)
    for link_y in range(int(y) - 2 * LINK_LENGTH, int(CHAIN_TOP.y), -LINK_LENGTH):
        canvas.sprite("clockwork/chain", x, link_y, angle=math.pi / 2)
    canvas.sprite("clockwork/hub", x + 14, CHAIN_TOP.y, size=(48, 48), angle=risen * math.tau)
    canvas.sprite("glow", x + 60, LANDING_YS[floor], light(GOLD, 0.7 * _share(time, 3.2, 3.6)), (220, 220))
    sway = 3 * math.sin(math.tau * time)
    _draw_hero(canvas, x + sway, y, DISTANT_SCALE, "glad" if risen == 1 else "calm", carries_ball=True)


def draw_dawn(canvas: Canvas, time: float) -> None:
    """Draw the last scene: the ball hits the clock, the bells ring out, and the night lifts."""
    canvas.rectangle(STAGE, faded(NIGHT, 0.8 * (1 - ease_in_out(_share(time, 1.3, 3.8)))))
    for start, (x, y) in ((1.3, CLOCK_FACE), (1.9, BELFRY), (2.5, BELFRY), (3.1, BELFRY)):
        spread = _share(time, start, start + 0.9)
        if 0 < spread < 1:
            side = 520 * ease_out(spread)
            canvas.sprite("spring/wave", x, y, light(GOLD, 1 - spread), (side, side))
    way_out = _share(time, 0.4, 1.3)
    way_back = _share(time, 1.3, 2.4)
    _draw_hero(canvas, *ON_THE_PARAPET, 1, "glad" if way_back else "calm", carries_ball=False)
    distance = way_out - way_back
    _draw_ball(canvas, *_between(ON_THE_HERO, CLOCK_FACE, distance, arc_height=150), lerp(1, 0.5, distance))


def _share(time: float, start: float, end: float) -> float:
    """Return how far `time` is from `start` to `end`, held between 0 and 1."""
    return clamp((time - start) / (end - start), 0, 1)


def _between(start: Point, end: Point, share: float, arc_height: float = 0.0) -> Point:
    """Return the point that is `share` of the way along a path, which rises by `arc_height` in its middle."""
    rise = 4 * arc_height * share * (1 - share)
    return Point(lerp(start.x, end.x, share), lerp(start.y, end.y, share) - rise)


def _draw_hero(canvas: Canvas, x: float, y: float, scale: float, mood: str, carries_ball: bool) -> None:
    canvas.sprite("large/paddle", x, y, WHITE, (HERO.width * scale, HERO.height * scale))
    face_y = y + (FACE_Y - HERO.centre_y) * scale
    canvas.sprite(f"large/{mood}", x, face_y, WHITE, (FACE_WIDTH * scale, FACE_HEIGHT * scale))
    if carries_ball:
        _draw_ball(canvas, x, y + (BALL_Y - HERO.centre_y) * scale, scale)


def _draw_ball(canvas: Canvas, x: float, y: float, scale: float) -> None:
    canvas.sprite("glow", x, y, light(BALL_GLOW, 0.7), (120, 120))
    canvas.sprite("large/ball", x, y, WHITE, (BALL_SIZE * scale, BALL_SIZE * scale))
