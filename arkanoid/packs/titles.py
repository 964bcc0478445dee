"""What packs and levels are called on the screen. The game's own are translated, and a user's own never are."""

from arkanoid.game.state.level import Pack
from arkanoid.language import _

OWN = "builtin:"  # how the key of a bundled pack starts


def shown_name(pack: Pack, name: str | None = None) -> str:
    """The pack's own name, or the `name` of one of its levels."""
    name = pack.name if name is None else name
    return _(name) if pack.key.startswith(OWN) else name
