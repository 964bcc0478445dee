"""The entry point of the frozen build."""

import sys
from pathlib import Path
from types import ModuleType

from arkanoid.cli import main

# Importing Arcade imports its physics and tile maps, whose libraries the build leaves out.
STOOD_IN_FOR = ("arcade.hitbox.pymunk", "arcade.pymunk_physics_engine", "arcade.tilemap", "pytiled_parser")


class StandIn(ModuleType):
    """A module from which any public name can be imported."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return object


if sys.platform == "win32":
    from arkanoid.desktop.windows.console import restart_without_terminal

    if restart_without_terminal():
        sys.exit()

if sys.argv[1:] in (["--licences"], ["--licenses"]):
    sys.stdout.buffer.write(Path(__file__).with_name("NOTICES.txt").read_bytes())
else:
    sys.modules.update({name: StandIn(name) for name in STOOD_IN_FOR})
    sys.exit(main())
