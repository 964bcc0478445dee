"""What the command line asks of one run of the game."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from arkanoid.game.modes.codes import Code
from arkanoid.game.state.levels.level import Pack
from arkanoid.loop import Policy
from arkanoid.packs.editing.draft import Draft


@dataclass(frozen=True)
class Launch:
    pack: Pack
    overrides: dict[str, Any] = field(default_factory=dict)  # settings for this run alone
    policy: type[Policy] | None = None  # the one that overrides["loop"] names
    draft: Draft | None = None  # opens the editor instead of the title
    first_round: int | None = None
    seed: int | None = None
    run: bool = False  # opens a run instead of the title
    code: Code | None = None  # of that run
    paddle_count: int = 1
    size: tuple[int, int] | None = None
    mute: bool = False
    min_fps: float = 55
    slow: float = 1
    autopilot: bool = False
    quit_after: float | None = None
    screenshot: Path | None = None
    frame_log: Path | None = None
