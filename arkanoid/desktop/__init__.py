"""The window, its input and its devices, with every workaround for pyglet or a system. Nothing here knows the game.

Each workaround gives its reason, and all are needed as of pyglet 2.1.19 and Arcade 3.3.3. This package alone uses
their private names.
"""

from arkanoid.desktop.running import run

__all__ = ["run"]
