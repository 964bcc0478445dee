"""What the command line asks of one launch of the game."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arkanoid.game.modes.codes import Code
from arkanoid.game.state.character import Character
from arkanoid.game.state.levels.level import Pack
from arkanoid.loop import Policy

if TYPE_CHECKING:
    from arkanoid.packs.editing.draft import Draft


@dataclass(frozen=True)
class Launch:
    """The options with which the game is started."""

    pack: Pack
    overrides: dict[str, Any] = field(default_factory=dict)  # settings for this launch alone
    policy: type[Policy] | None = None  # the one that overrides["loop"] names
    draft: "Draft | None" = None  # opens the editor instead of the title
    first_round: int | None = None
    seed: int | None = None
    run: bool = False  # opens a run instead of the title
    code: Code | None = None  # of that run
    tier: int | None = None  # of that run, in place of the one that was chosen last
    character: Character | None = None
    paddle_count: int = 1
    size: tuple[int, int] | None = None  # of the window, in place of the stored size
    mute: bool = False
    min_fps: float = 55  # below which the loading screen warns
    slow: float = 1  # imitates a computer that is this many times slower
    autopilot: bool = False
    quit_after: float | None = None  # seconds
    screenshot: Path | None = None  # where to save the last frame
    frame_log: Path | None = None
