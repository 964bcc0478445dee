"""A code must give the same run for as long as it has the same version.

To pin what codes mean now, run `uv run python -m tests.game.test_code_meanings`.
"""

import json
from dataclasses import astuple
from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest

from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import ALL_UNLOCKS, VERSION, Code, WrongCode
from arkanoid.game.modes.feats import LOCKED_UPGRADES
from arkanoid.game.modes.match import Phase

PINNED = Path(__file__).with_name("code_meanings.json")
LAST_ROUND = 14  # so that some endless rounds are pinned too
DECIMALS = 6  # The last digits of a sine or a power differ between systems.
CODES_OF_OTHER_VERSIONS = {"20005-ZZZZQ": "an older version", "Z0005-ZZZZR": "a newer version"}
ADVICE = (
    "Codes now give other {changed}. If version {version} of the codes has been released, raise VERSION in "
    "arkanoid/game/modes/codes.py. Then run: uv run python -m tests.game.test_code_meanings"
)


def sample_runs():
    """Return runs that cover the lowest and highest tiers, several sets of unlocks, and the daily run."""
    return [
        Run.of(Code(1, ALL_UNLOCKS), tier=1),
        Run.of(Code(2, 0), tier=5),
        Run.of(Code(3, 0x5A5A5), tier=9),
        Run.of(Code(987_654, ALL_UNLOCKS), tier=12),
        Daily.on(date(2027, 3, 1)),
    ]


def plain(value):
    """Return nested tuples as lists with rounded numbers, which are written alike by every version of Python."""
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return round(value * 10**DECIMALS) if isinstance(value, float) else value


def keys(kinds):
    return [kind.key for kind in kinds]


def meanings():
    """Go through the sample runs, with a redraw at each pick, and return all that they offer."""
    found = {"levels": [], "roads": [], "offers": [keys(LOCKED_UPGRADES)]}
    for run in sample_runs():
        run.endless = True
        for number in range(1, LAST_ROUND):
            found["levels"].append(plain(astuple(run.world.round.level)))
            run.medals = 9
            run.enter(Phase.CLEARED)
            run.open_pick()
            found["offers"].append(keys(run.offer))
            run.redraw()
            while run.offer:
                found["offers"].append(keys(run.offer))
                run.take(run.offer[0])
            for road in run.roads:
                found["roads"].append([number, keys(road.risks), road.reward])
                found["levels"].append(plain(astuple(run.preview(road).level)))
            if run.roads:
                run.take_road(run.roads[number % len(run.roads)])
    return found


def digests():
    return {name: sha256(json.dumps(found).encode()).hexdigest()[:16] for name, found in meanings().items()}


def test_codes_mean_what_they_meant_when_their_version_was_pinned():
    pinned = json.loads(PINNED.read_bytes())
    changed = [name for name, digest in digests().items() if digest != pinned[name]]
    assert not changed, ADVICE.format(changed=" and ".join(changed), version=pinned["version"])
    assert pinned["version"] == VERSION, "Pin the new version: uv run python -m tests.game.test_code_meanings"


@pytest.mark.parametrize(("text", "reason"), [("000-5ZA", "version 2.0.0"), *CODES_OF_OTHER_VERSIONS.items()])
def test_a_code_of_another_version_is_refused_with_the_reason(text, reason):
    with pytest.raises(WrongCode, match=reason):
        Code.read(text)


if __name__ == "__main__":
    PINNED.write_bytes(json.dumps({"version": VERSION, **digests()}, indent=2).encode() + b"\n")
