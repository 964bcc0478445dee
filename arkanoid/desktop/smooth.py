"""What a game may tell `run(window, smooth=True)`, and ask of it.

Each function is harmless under `arcade.run()` and without `smooth`, so a game can call them whatever runs it.
"""

from arcade import BasicSprite, Camera2D, SpriteList, SpriteType

from arkanoid.desktop.blending.blender import LEFT_OUT, Blender
from arkanoid.desktop.blending.poses import Positioned

__all__ = ["leave_out", "position", "share", "teleport"]


def teleport(thing: Positioned | SpriteList[SpriteType]) -> None:
    """Draw a sprite, a camera or a whole list at its new place in the next frame, with no slide to get there."""
    if Blender.running is not None:
        Blender.running.teleport(thing)


def leave_out(thing: BasicSprite | Camera2D | SpriteList[SpriteType]) -> None:
    """Always draw a sprite, a camera or a whole list exactly where it is. This may be called before `run`."""
    LEFT_OUT[id(thing)] = thing


def position(thing: Positioned) -> tuple[float, float]:
    """Return where this frame shows a sprite, a camera or any other object that has a `position`.

    Outside `on_draw`, that is the object's own position.
    """
    if Blender.running is not None:
        return Blender.running.position(thing)
    return thing.position[0], thing.position[1]


def share() -> float:
    """Return how far this frame is from the state before the last update, 0, to the state after it, 1.

    Outside `on_draw`, that is 1.
    """
    return 1.0 if Blender.running is None else Blender.running.share
