"""The keys under which a saved game names its mode and its targets. A class can be renamed, but a key never changes."""

from arkanoid.game.kinds.bosses.counterweight import Counterweight
from arkanoid.game.kinds.bosses.ratchet import Ratchet
from arkanoid.game.kinds.bosses.ringers import Ringers
from arkanoid.game.kinds.bosses.warden import Warden
from arkanoid.game.modes.match import Match
from arkanoid.game.systems.enemies.pests import Pest

SAVED_KEYS: dict[type, str] = {
    Pest: "pest",
    Counterweight: "counterweight",
    Ratchet: "ratchet",
    Ringers: "ringers",
    Warden: "warden",
}


def saved_key(cls: type) -> str:
    """Return the key of a mode or a target. A mode declares its own. A target with no row above goes by its name."""
    return cls.key if issubclass(cls, Match) else SAVED_KEYS.get(cls, cls.__name__)
