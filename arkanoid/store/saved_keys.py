"""The keys under which a saved game names its mode and its targets. A class can be renamed, but a key never changes."""

from arkanoid.game.kinds.bosses.counterweight import Counterweight
from arkanoid.game.kinds.bosses.ratchet import Ratchet
from arkanoid.game.kinds.bosses.ringers import Ringers
from arkanoid.game.kinds.bosses.warden import Warden
from arkanoid.game.modes import Campaign, Climb, Daily, Run, Turns
from arkanoid.game.systems.pests import Pest

SAVED_KEYS: dict[type, str] = {
    Campaign: "campaign",
    Climb: "climb",
    Turns: "turns",
    Run: "run",
    Daily: "daily",
    Pest: "pest",
    Counterweight: "counterweight",
    Ratchet: "ratchet",
    Ringers: "ringers",
    Warden: "warden",
}


def saved_key(cls: type) -> str:
    """Return a class's key. One with no row, such as a mode that is being tried out, is saved under its name."""
    return SAVED_KEYS.get(cls, cls.__name__)
