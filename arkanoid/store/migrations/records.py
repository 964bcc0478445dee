"""The steps that bring the records of packs and of runs from each old version to the next."""

from collections import Counter
from typing import Any

from arkanoid.store.migrations.steps import Data

_SYMBOLS_2 = "92dbd7571f"  # a digest of how release 2.0.0 spells levels


def scores_to_version_2(scores: Data) -> None:
    """Make the packs a list, in which times are to follow levels and not round numbers.

    Which level had each number is learnt when the pack is next seen. Until then, its times are under "round N".
    """
    packs = []
    for key, records in scores["packs"].items():
        records = {"reached": 1, "tables": {}, "times": {}, "medals": {}} | records
        for table in records["tables"].values():
            for score in table:
                score["assisted"] = False
        for difficulty, times in records["times"].items():
            records["times"][difficulty] = {f"round {int(number)}": seconds for number, seconds in times.items()}
        packs.append({"pack": {"key": key, "symbols": "", "levels": [], "names": [], "sample": []}} | records)
    scores["packs"] = packs


def scores_to_version_3(scores: Data) -> None:
    """Give each pack one entry, under its place, and give each of its tables a key with named fields.

    Version 2 began another entry when it failed to recognise an edited pack, and so hid the earlier one. Such entries
    are joined.
    """
    packs: dict[str, Data] = {}
    for old in scores["packs"]:
        if old["pack"]["symbols"] != _SYMBOLS_2:
            _file_by_round_number(old)
        place = old["pack"]["key"]
        pack = packs.pop(place, None) or {"place": place, "reached": 1, "tables": {}}
        packs[place] = pack  # it was taken out and put back, so that the latest comes last, as before
        _move_records(old, pack)
    scores["packs"] = [pack | {"tables": list(pack["tables"].values())} for pack in packs.values()]


def runs_to_version_2(runs: Data) -> None:
    """Put the tables of runs and of daily runs in one list, and give each a key with named fields."""
    tables_by_day = {None: runs.pop("best"), **runs.pop("days")}
    runs["tables"] = [
        {"key": _table_key(name), "day": day, "scores": scores}
        for day, tables in tables_by_day.items()
        for name, scores in tables.items()
    ]


def _file_by_round_number(old: Data) -> None:
    """File an entry's times and medals by round number, as version 1 did.

    This is for an entry whose levels were spelt with other symbols, since their fingerprints will never match again.
    """
    rounds = {level: f"round {number}" for number, level in enumerate(old["pack"]["levels"], 1)}
    old["pack"]["levels"] = []
    for tables in (old["times"], old["medals"]):
        for name, by_level in tables.items():
            tables[name] = {rounds.get(level, level): record for level, record in by_level.items()}


def _move_records(old: Data, pack: Data) -> None:
    """Move all the records of a version 2 entry into a version 3 one. Where both have a record, keep the better."""
    pack["levels"] = old.pop("pack")["levels"]
    pack["reached"] = max(pack["reached"], old.pop("reached"))
    for name, scores in old.pop("tables").items():
        table = _table(pack["tables"], name)
        table["scores"] = _joined_scores(table["scores"], scores)
    for name, times in old.pop("times").items():
        best = _level_records(pack["tables"], name)["times"]
        best |= {level: min(seconds, best.get(level, seconds)) for level, seconds in times.items()}
    for name, medals in old.pop("medals").items():
        held = _level_records(pack["tables"], name)["medals"]
        held |= {level: sorted({*won, *held.get(level, ())}) for level, won in medals.items()}
    pack |= old  # whatever is left is unknown; it is kept so that reading the file will report it


def _table(tables: dict[str, Data], name: str) -> Data:
    """Return the version 3 table for a version 2 name, such as "normal together". Add it if it is not there yet."""
    level_records: Data = {kind: {"times": {}, "medals": {}} for kind in ("unassisted", "assisted")}
    return tables.setdefault(name, {"key": _table_key(name), "scores": [], **level_records})


def _level_records(tables: dict[str, Data], name: str) -> Any:
    """Return the version 3 times and medals for a version 2 name, such as "normal, assisted"."""
    table = _table(tables, name.removesuffix(", assisted"))
    return table["assisted" if name.endswith(", assisted") else "unassisted"]


def _joined_scores(scores: list[Data], more: list[Data]) -> list[Data]:
    """Return all the scores of both lists, the best first. A score that both hold counts once."""
    either = Counter(tuple(score.items()) for score in scores) | Counter(tuple(score.items()) for score in more)
    return sorted(map(dict, either.elements()), key=lambda score: -score["score"])


def _table_key(name: str) -> Data:
    """Return the key for a table's old name, such as "normal" or "normal together"."""
    return {"name": name.removesuffix(" together"), "paddles": 2 if name.endswith(" together") else 1}
