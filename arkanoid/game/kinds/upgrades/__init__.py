"""Every upgrade. Each family has a file of rows, and each row stands below the hooks that carry out its rule."""

from collections.abc import Sequence

from arkanoid.game.kinds.upgrades import blasts, care, chains, clockwork, luck, many_balls, shots, strikes
from arkanoid.game.state.effects import Combo, Upgrade, combos_in
from arkanoid.game.state.kind import Table

# Offers are drawn from the rows in this order, so a change of order changes every run.
_FAMILY_FILES = (chains, many_balls, blasts, strikes, shots, luck, clockwork, care)

_NAMES = {f"{file.__name__}.{name}": value for file in _FAMILY_FILES for name, value in vars(file).items()}

UPGRADES = Table(Upgrade, {name: value for name, value in _NAMES.items() if not isinstance(value, Combo)})
COMBOS = Table(Combo, _NAMES)

# The upgrades of release 2.0.0 that are gone, each with the one that takes its place in a saved run.
RETIRED: dict[str, Upgrade] = {
    "tempering": chains.TIGHTROPE,
    "sonnerie": chains.STRETCH,
    "fast_train": chains.STRETCH,
    "oyster": many_balls.TWIN_SERVE,
    "cuckoo": many_balls.TWIN_SERVE,
    "swan_song": many_balls.BUSY_HANDS,
    "noon_gun": blasts.POWDER_TRAIN,
    "flint": blasts.MATCHBOX,
    "fire_gilding": blasts.SHOCK_WAVE,
    "fulminate": blasts.BANK_SHOT,
    "tourbillon": strikes.IMPATIENCE,
    "flyback": strikes.FREE_HAND,
    "bridle": strikes.BROAD_STRIKE,
    "jacquemart": shots.SENTRY,
    "pinion": shots.RECOIL,
    "subdial": shots.SHARPSHOOTER,
    "drop_forge": shots.DIG_IN,
    "moon_phase": luck.LUCKY_NET,
    "chatelaine": luck.TURNABOUT,
    "perpetual": luck.LUCKY_STREAK,
    "hallmark": luck.TURNABOUT,
    "gong": clockwork.FLYWHEEL,
    "metronome": clockwork.FLYWHEEL,
    "sweep_hand": clockwork.PLUMB_BOB,
    "high_beat": clockwork.ECHO_SWING,
    "skeleton": care.BULLSEYE,
    "dual_time": care.SECOND_WIND,
}


def can_take(upgrade: Upgrade, held: Sequence[Upgrade]) -> bool:
    """Return whether an upgrade would add anything to those that a player holds."""
    has_what_it_needs = upgrade.needs is None or any(upgrade.needs in other.makes for other in held)
    return has_what_it_needs and held.count(upgrade) < upgrade.most_times


def parts_of(combo: Combo) -> list[Upgrade]:
    """Return the two upgrades that make a combo."""
    return [upgrade for upgrade in UPGRADES.values() if upgrade.combo is combo]


def completes_combo(upgrade: Upgrade, held: Sequence[Upgrade]) -> bool:
    """Return whether taking an upgrade would give a player a new combo."""
    return can_take(upgrade, held) and len(combos_in([*held, upgrade])) > len(combos_in(held))


def clashing(upgrade: Upgrade, held: Sequence[Upgrade]) -> list[Upgrade]:
    """Return those of a player's upgrades that reward the opposite of what this one rewards."""
    return [other for other in held if upgrade.habit and other.habit and upgrade.habit.clashes_with(other.habit)]
