"""Write docs/upgrades.md from the game's own tables. Run `python -m assets.source.upgrade_tables`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from arkanoid.game.kinds.upgrades import COMBOS, RETIRED, UPGRADES
from arkanoid.game.modes.feats import FEATS, feat_for
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.language import Marked
from arkanoid.ui.words import upgrades as words
from arkanoid.ui.words.feats import feat_sentence, reward_name
from arkanoid.ui.words.terms import EXPLANATIONS

PAGE = Path(__file__).parents[2] / "docs" / "upgrades.md"
INTRODUCTION = f"""\
# Upgrades

<!-- Written by `python -m assets.source.upgrade_tables`. Change the game's tables, and run that again. -->

A [run](runs.md) has {len(UPGRADES)} upgrades in {len(Family)} families. Each family has one combo, which you get for
free when you have both of its parts. **Help > Upgrades** shows the same in the game, and
[rules.md](rules.md#upgrades) has the rules that all upgrades share.

Many upgrades can be taken again. The column "Taken again" gives the number that then replaces the upgrade's own. Its
drawback stays the same. The key is the upgrade's name in saved games and in the output of `simulate`.
"""


def table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    """Return a table in Markdown."""
    lines = [headings, ("---",) * len(headings), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def upgrade_row(upgrade: Upgrade) -> tuple[str, ...]:
    name = words.name_of(upgrade) + (" (locked)" if feat_for(upgrade) else "")
    sentence = words.sentence_for(upgrade)
    if upgrade.needs:
        sentence += f" It needs an upgrade that makes {words.family_name(upgrade.needs).lower()}."
    return name, sentence, ", then ".join(map(str, upgrade.amounts[1:])), f"`{upgrade.key}`"


def parts() -> Iterator[str]:
    """Yield the headings, paragraphs and tables of the page."""
    yield INTRODUCTION
    yield "## Words\n"
    yield "".join(f"- {Marked.read(line).text}\n" for line in EXPLANATIONS.values())
    for family in Family:
        yield f"## {words.family_name(family)}\n"
        yield f"{words.family_help(family)}\n"
        rows = [upgrade_row(upgrade) for upgrade in UPGRADES.values() if upgrade.family is family]
        yield table(("Upgrade", "What it does", "Taken again", "Key"), rows)
    yield "## Combos\n"
    combos = [(words.name_of(each), words.combo_parts_text(each), words.sentence_for(each)) for each in COMBOS.values()]
    yield table(("Combo", "Parts", "What it does"), combos)
    yield "## Feats\n"
    yield "Each [feat](runs.md#feats) unlocks a character or an upgrade.\n"
    yield table(("Feat", "Unlocks"), [(feat_sentence(feat), reward_name(feat)) for feat in FEATS.values()])
    yield "## Upgrades of version 2.0.0\n"
    yield "These are gone. In a run that version 2.0.0 saved, each is replaced.\n"
    yield table(("Gone", "Replaced by"), [(words.name_of_key(key), words.name_of(new)) for key, new in RETIRED.items()])


def page_text() -> str:
    return "\n".join(parts())


if __name__ == "__main__":
    PAGE.write_text(page_text(), "utf-8", newline="\n")
