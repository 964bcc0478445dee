"""Draws an unchanged game's sprites and cameras between their last two states, for `run(window, smooth=True)`.

It stands in for `SpriteList.draw`, `draw_sprite` and `Camera2D.use`, and changes only what they send to the GPU.
"""

import copy
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from types import ModuleType
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, cast
from weakref import WeakValueDictionary

import arcade
import pyglet
from arcade import BasicSprite, Camera2D, SpriteList
from arcade.camera import CameraData, generate_orthographic_matrix, generate_view_matrix
from pyglet.math import Mat4

from arkanoid.desktop.blending.history import History, Pair
from arkanoid.desktop.blending.lists import ListHistory
from arkanoid.desktop.blending.poses import Pose, PoseHistory, Positioned, pose_of

# What the game wants never blended. Things are keyed by id throughout, as a game's own classes may not be hashable.
LEFT_OUT: WeakValueDictionary[int, object] = WeakValueDictionary()
BEFORE_ON_DRAW = 0  # The uses of a thing in `on_draw` are numbered from 1.

SomeHistory = TypeVar("SomeHistory", bound=History[Any, Any])


class Use(NamedTuple):
    """One drawing of a thing in a frame. Each has its own history, as `on_draw` may move the thing between them."""

    thing_id: int
    number: int


class Matrices(NamedTuple):
    """What a camera gives to the window."""

    view: Mat4
    projection: Mat4


class BlendedCamera(NamedTuple):
    """A camera's own matrices, and those that the window has in their place."""

    window: arcade.Window
    own: Matrices
    blended: Matrices


class Blender:
    """Blends whatever is drawn inside `drawing`. Enter it for the whole run; on exit, Arcade is as it was.

    It keeps only the things that the last frame drew, so it holds on to nothing that the game has dropped.
    """

    running: ClassVar["Blender | None"] = None

    def __init__(self) -> None:
        self.share = 1.0
        self._is_drawing = False
        self._histories: dict[Use, History[Any, Any]] = {}  # of what the last frame drew
        self._drawn: dict[Use, History[Any, Any]] = {}  # of what this frame has drawn so far
        self._use_counts: Counter[int] = Counter()
        self._teleported: dict[int, object] = {}
        self._camera: BlendedCamera | None = None
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        self._replace(Blender, "running", self)
        self._replace(SpriteList, "draw", self._blending_lists(SpriteList.draw))
        self._replace(Camera2D, "use", self._blending_cameras(Camera2D.use))
        draw_sprite = arcade.draw_sprite
        blending_draw_sprite = self._blending_sprites(draw_sprite)
        _replace_in_modules(draw_sprite, blending_draw_sprite)
        self._undo.callback(_replace_in_modules, blending_draw_sprite, draw_sprite)
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()
        self._histories.clear()
        self._teleported.clear()

    def before_update(self) -> None:
        """Note the state that the next update begins from."""
        for history in self._histories.values():
            history.before_update()

    @contextmanager
    def drawing(self, share: float) -> Iterator[None]:
        """Blend what is drawn inside. A share of 0 shows the state before the last update, and 1 the state after it."""
        for history in self._histories.values():
            history.before_drawing()
        self.share = share
        self._is_drawing = True
        try:
            self._blend_camera_in_use()
            yield
        finally:
            self.share = 1.0
            self._is_drawing = False
            self._histories = self._drawn
            self._drawn = {}
            self._use_counts.clear()
            self._teleported.clear()
            self._restore_camera()
            for history in self._histories.values():
                history.after_drawing()

    def teleport(self, thing: object) -> None:
        """Leave out the step that this thing has just taken."""
        self._teleported[id(thing)] = thing

    def position(self, thing: Positioned) -> tuple[float, float]:
        """Return where this frame shows a thing."""
        pose = self._blend_pose(thing) or pose_of(thing)
        return pose.x, pose.y

    # What stands in for Arcade's functions.

    def _replace(self, owner: type, name: str, value: object) -> None:
        self._undo.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)

    def _blending_lists(self, draw: Callable[..., None]) -> Callable[..., None]:
        @wraps(draw)
        def draw_blended(sprites: SpriteList[Any], **options: Any) -> None:
            if not self._is_drawing or not sprites.visible or id(sprites) in LEFT_OUT:
                draw(sprites, **options)
                return
            history = self._history(sprites, ListHistory)
            with history.blended(1.0 - self.share, _view_size(), self._marked_in(sprites)):
                draw(sprites, **options)

        return draw_blended

    def _blending_sprites(self, draw_sprite: Callable[..., None]) -> Callable[..., None]:
        @wraps(draw_sprite)
        def draw_blended(sprite: BasicSprite, **options: Any) -> None:
            pose = self._blend_pose(sprite)
            if pose is None:
                draw_sprite(sprite, **options)
                return
            rect = arcade.XYWH(pose.x, pose.y, pose.width, pose.height)
            arcade.draw_texture_rect(sprite.texture, rect, color=sprite.color, angle=pose.angle, **options)

        return draw_blended

    def _blending_cameras(self, use: Callable[[Camera2D], None]) -> Callable[[Camera2D], None]:
        @wraps(use)
        def use_blended(camera: Camera2D) -> None:
            use(camera)
            self._show_through(camera, self._blend_pose(camera))

        return use_blended

    # Histories and jumps.

    def _history(self, thing: Any, kind: type[SomeHistory], number: int | None = None) -> SomeHistory:
        """Return the history of this use of a thing, and keep it for the next frame."""
        if number is None:
            self._use_counts[id(thing)] += 1
            number = self._use_counts[id(thing)]
        use = Use(id(thing), number)
        history = self._histories.get(use) or self._copy_of_use_before(use) or kind(thing)
        self._drawn[use] = history
        return cast(SomeHistory, history)

    def _copy_of_use_before(self, use: Use) -> History[Any, Any] | None:
        """Return a history for a use that the last frame did not make, if it only repeats the use before it."""
        before = self._drawn.get(Use(use.thing_id, use.number - 1))
        return copy.copy(before) if before is not None and before.is_as_last_drawn() else None

    def _blend_pose(self, thing: Positioned, number: int | None = None) -> Pose | None:
        """Return the pose in which to draw a thing, or None if that is its own."""
        if not self._is_drawing:
            return None
        jumped = self._is_marked(thing)
        if isinstance(thing, BasicSprite):
            jumped = jumped or any(map(self._is_marked, thing.sprite_lists))
        view = (thing.width, thing.height) if isinstance(thing, Camera2D) else _view_size()
        return self._history(thing, PoseHistory, number).blend(1.0 - self.share, view, jumped)

    def _is_marked(self, thing: object) -> bool:
        """Return whether the game has said that this thing is to be drawn as it is."""
        return id(thing) in self._teleported or id(thing) in LEFT_OUT

    def _marked_in(self, sprites: SpriteList[Any]) -> list[BasicSprite]:
        """Return the sprites of a list that are to be drawn as they are."""
        if id(sprites) in self._teleported:
            return sprites.sprite_list
        marked = [*self._teleported.values(), *LEFT_OUT.values()]
        return [thing for thing in marked if isinstance(thing, BasicSprite) and thing.sprite_lists and thing in sprites]

    # Cameras.

    def _blend_camera_in_use(self) -> None:
        """Blend the camera that the frame begins with, for a game that calls its `use` in `on_update`."""
        window = _window_drawn_in()
        camera = window.current_camera
        if isinstance(camera, Camera2D) and window.view == generate_view_matrix(camera.view_data):
            self._show_through(camera, self._blend_pose(camera, BEFORE_ON_DRAW))

    def _show_through(self, camera: Camera2D, pose: Pose | None) -> None:
        """Give the window the matrices of a camera in this pose, in place of the camera's own."""
        self._camera = None
        if pose is None:
            return
        radians = math.radians(pose.angle)
        view_data = CameraData(
            position=(pose.x, pose.y, camera.view_data.position[2]),
            up=(math.sin(radians), math.cos(radians), 0.0),
            forward=camera.view_data.forward,
        )
        blended = Matrices(
            view=generate_view_matrix(view_data),
            projection=generate_orthographic_matrix(camera.projection_data, zoom=pose.width),
        )
        window = _window_drawn_in()
        self._camera = BlendedCamera(window, Matrices(window.view, window.projection), blended)
        _set_matrices(window, blended)

    def _restore_camera(self) -> None:
        """Give the window the camera's own matrices again, unless the game has since given it others."""
        camera = self._camera
        self._camera = None
        if camera is not None and not camera.window.closed and camera.window.view is camera.blended.view:
            _set_matrices(camera.window, camera.own)


def _set_matrices(window: arcade.Window, matrices: Matrices) -> None:
    window.view = matrices.view
    window.projection = matrices.projection


def _window_drawn_in() -> arcade.Window:
    """Return the window that OpenGL draws in. `arcade.get_window` forgets it as soon as any other window closes."""
    for window in pyglet.app.windows:
        if isinstance(window, arcade.Window) and window.context is pyglet.gl.current_context:
            return window
    return arcade.get_window()


def _view_size() -> Pair:
    """Return how much of the game's world is in view: the window's size, or what the camera in use sees."""
    window = _window_drawn_in()
    camera = window.current_camera
    view = camera if isinstance(camera, Camera2D) else window
    return view.width, view.height


def _replace_in_modules(old: Callable[..., None], new: Callable[..., None]) -> None:
    """Replace a function in each module that has it under its own name, as `from arcade import *` leaves it."""
    name = old.__name__
    for module in list(sys.modules.values()):
        if type(module) is ModuleType and vars(module).get(name) is old:
            setattr(module, name, new)
