"""The history of each stored format, as steps from one version's plain data to the next's.

To change a format, append a step to its list: the version is one more than the number of steps. A step changes the
dictionary that it is given. It uses nothing from the rest of the game, which moves on while the step must not.
"""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]
Step = Callable[[Data], None]


def _save_2(save: Data) -> None:
    """There are many saves, and one may wait at Game over."""
    players = save["match"]["players"]
    save.update(game=f"{players[0]['world']['chance']['state']:x}", saved_at=0.0)  # 0 leaves it to the file's date
    for player in players:
        player["score_filed"] = False


def _scores_2(scores: Data) -> None:
    """Times follow levels. Which level had each number is learnt when the pack is next seen."""
    packs = []
    for key, records in scores["packs"].items():
        records = {"reached": 1, "tables": {}, "times": {}} | records
        for difficulty, times in records["times"].items():
            records["times"][difficulty] = {f"round {int(number)}": seconds for number, seconds in times.items()}
        packs.append({"pack": {"key": key, "symbols": "", "levels": [], "names": [], "sample": []}} | records)
    scores["packs"] = packs


SAVE: list[Step] = [_save_2]
SCORES: list[Step] = [_scores_2]
SETTINGS: list[Step] = []  # these are given one setting at a time, as {name: value}
