"""A level travels as text in a chat message."""

import re
import tomllib
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from arkanoid.game.state.levels.level import Level
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.load import builtin_pack
from arkanoid.packs.sharing.chat_text import level_as_text, levels_in_text
from tests.game.scenes import level
from tests.packs.samples import BRIDGE, CLEAN, damaged, levels

OPEN, CLOSE, OPEN_ONE, CLOSE_ONE = "\u201c\u201d\u2018\u2019"
SAMPLE = replace(
    level("R.... ...2R", ">.... ...--", "a.... .....", 'a: slide right 1 \n w: hub 3 9, ring "R.T" times 2'),
    name=f'Zoë{CLOSE_ONE}s {OPEN}big{CLOSE} "day"\N{NO-BREAK SPACE}``` … # = 🎉',
    author="Аня > Bo",
    floor=2,
)


def curled(text):
    text = re.sub(r'(?<![^\s=])"', OPEN, text).replace('"', CLOSE)
    return re.sub(r"(?<![^\s=])'", OPEN_ONE, text).replace("'", CLOSE_ONE)


def each_line(prefix):
    return lambda text: "".join(prefix + line for line in text.splitlines(keepends=True))


HARMS = {  # in the order in which they would happen
    "dots": lambda text: text.replace("...", "…").replace("--", "—"),
    "curly quotes": curled,
    "fence with a tag": lambda text: f"```toml\n{text}```\n",
    "words": lambda text: f"Hi! It's my first, name is below:\n\n{text}\nGood luck, it's hard. fun = 100%\n",
    "indented": each_line("    "),
    "quoted": each_line("> "),
    "quoted again": each_line(">"),
    "no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
}
OTHER_HARMS = {
    "none": str,
    "fence on the same lines": lambda text: f"look ```{text.strip()}``` nice?",
    "words on the same lines": lambda text: f"[12:01] Ann: try {text.strip()} - it's good",
    "one backtick": lambda text: f"`{text.strip()}`",
    "in quotes": lambda text: f"{OPEN}{text.strip()}{CLOSE}",
    "tilde fence": lambda text: f"~~~\n{text}~~~",
    "unclosed fence": lambda text: f"```\n{text}",
    "one mark for all": lambda text: f">>> {text}",
    "byte-order mark": lambda text: f"\ufeff{text}\u200b",
    "another block first": lambda text: f"floor = 9 was bad\n```sh\narkanoid\n```\nand\n```\n{text}```",
}


def pasted(text):
    return [source.level for source in levels_in_text(text)]


@pytest.mark.parametrize("harm", HARMS | OTHER_HARMS)
def test_a_chat_does_no_harm(harm):
    assert pasted((HARMS | OTHER_HARMS)[harm](level_as_text(SAMPLE))) == [SAMPLE]


@given(st.sampled_from([SAMPLE, *builtin_pack().levels]), st.sets(st.sampled_from(list(HARMS))))
def test_nor_do_many_harms_together(sent, harms):
    text = level_as_text(sent)
    for name, harm in HARMS.items():
        if name in harms:
            text = harm(text)
    assert pasted(text) == [sent]


@given(levels())
@example(Level("\u201c\u201cQuoted\u201d\u201d", ("R",), author="\u00ab\u00ab"))
def test_any_level_comes_back_from_its_text_which_is_plain_toml(sent):
    text = level_as_text(sent)
    assert tomllib.loads(text)["name"] == sent.name
    assert pasted(text) == pasted(f"Here:\n```\n{text}```") == [sent]


def test_each_code_block_and_each_heading_gives_a_level():
    several = "[[levels]]\nbricks = 'R'\n\n[[levels]]\nBoss = True\n"
    assert [each.name for each in pasted(f"one\n```\n{CLEAN}```\nmore\n```\n{several}```")] == [
        BRIDGE.name,
        "Level 1",
        "Level 2",
    ]


def test_version_1_is_pasted_too():
    assert pasted("see\nzone = 2\nbricks = 'XO'")[0].bricks == ("=A",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "There is no level to paste."),
        ("See you at 5?", "There is no level to paste."),
        ("[server]\nport = 80", "There is no level to paste."),
        ("```\nname = 'Only a name'\n```", "the level has no grid"),
        ("hi\n" + CLEAN.replace("RR2", "R§2"), "Pasted level, line 6"),
        ("hi\n" + CLEAN.replace("pest =", "pest"), "Pasted level, line 3"),
        ("hi\n" + CLEAN + "flor = 2\nbye", "did you mean 'floor'?"),
        ("hi\nnmae = 'x'\n" + CLEAN.partition("\n")[2], "did you mean 'name'?"),
        ("hi\n" + CLEAN + "floor = two\nbye", "Pasted level, line 9"),
        ("hi\n" + CLEAN[:-5], "the file ends before the closing quotes"),
        ("x" * 2_000_001, "file is too large"),
    ],
    ids=range(11),
)
def test_anything_else_gets_a_message(text, message):
    with pytest.raises(PackError, match=re.escape(message)):
        levels_in_text(text)


@given(damaged(each_line("> ")(curled(level_as_text(SAMPLE))).encode()))
def test_damaged_text_gives_a_level_or_a_message(content):
    try:
        assert levels_in_text(content.decode(errors="surrogateescape"))
    except PackError as error:
        assert str(error)
