"""Level files of version 1 open as they are, and are respelt when the editor changes them."""

from dataclasses import replace
from pathlib import Path

import pytest

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.levels.level import Level
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.format import version1
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.load import load_pack
from tests.packs.samples import paint, snapshot, write

FIXTURES = Path(__file__).parent / "fixtures" / "version1"
OLD = """\
# zone = 1
version = 1 # the first

[[levels]]
name = 'enemy = "darter"'
  Zone  =  2  # green
ENEMY = 'Darter' # quick
bricks = '''
  oC.
  XSm
''' # my grid
"capsules" = "L..\\n.np"

# the last
[[levels]]
bricks = 'C'
"""
NEW = """\
# zone = 1
version = 2 # the first

[[levels]]
name = 'enemy = "darter"'
  floor  =  2  # green
pest = "mouse" # quick
bricks = '''
  aT.
  =2p
''' # my grid
"charms" = '''R..
.e^'''

# the last
[[levels]]
bricks = '''
N
'''
"""


def test_every_key_and_symbol_opens_as_the_nearest_kind():
    bricks = ("WATGRBPYK2==", "#@123?HIJ*+.", "WWWWWWWWWWWW")
    charms = ("R+S<$O^CCCCC", "C$+-SEO_UR?>", "<GZW~!H*LJD.")
    assert load_pack(FIXTURES).levels == (
        Level("Every kind", bricks, charms, "The tests", floor=3, pest="beetle"),
        Level("Level 1", ("TT",)),
        Level("Boss", ("." * 13,), boss="warden"),
    )


def test_the_table_names_today_s_kinds_and_no_brick_s_symbol_has_changed_its_meaning():
    for renaming, kinds in ((version1.BRICKS, BRICKS), (version1.CHARMS, CHARMS)):
        assert [kinds[key].symbol for key in renaming.keys.values()] == list(renaming.symbols.values())
    assert all(old == new or old not in BRICKS.by_symbol for old, new in version1.BRICKS.symbols.items())
    assert set(version1.PESTS.values()) <= set(PESTS)


@pytest.mark.parametrize(
    "text, bricks, charms",
    [
        ("bricks = 'sR'", "2R", ""),
        ("bricks = 'AR'", "AR", ""),
        ("bricks = 'R'\ncapsules = 'L'", "R", "R"),
        ("bricks = 'R'\ncharms = 'L'", "R", "L"),
        ("[[levels]]\nbricks = 'R'\n[[levels]]\nbricks = 'X'", "=", ""),
    ],
)
def test_a_file_without_a_version_is_known_by_its_words(tmp_path, text, bricks, charms):
    level = load_pack(write(tmp_path / "a.toml", text)).levels[-1]
    assert "".join(level.bricks) == bricks
    assert "".join(level.charms) == charms


def test_errors_are_told_in_the_file_s_own_words(tmp_path):
    with pytest.raises(PackError, match=r"line 7: unknown value 'dater' for 'enemy' .did you mean 'darter'"):
        load_pack(write(tmp_path / "a.toml", OLD.replace("Darter", "Dater")))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_edit_respells_its_own_file_and_keeps_all_else(tmp_path, user_folder, line_end):
    folder = write(tmp_path / "pack" / "1.toml", OLD.replace("\n", line_end)).parent
    write(folder / "2.toml", OLD)
    draft = Draft.open(folder, user_folder)
    paint(draft, 1, "N")
    assert draft.save() == []
    assert snapshot(folder) == {"1.toml": NEW.replace("\n", line_end).encode(), "2.toml": OLD.encode()}


@pytest.mark.parametrize("versioned", [True, False])
@pytest.mark.parametrize("text", [OLD, *(path.read_text() for path in sorted(FIXTURES.iterdir()))], ids="abc")
def test_a_respelt_file_holds_the_same_levels(tmp_path, user_folder, text, versioned):
    path = write(tmp_path / "a.toml", text if versioned else text.replace("version = 1", ""))
    draft = Draft.open(path, user_folder)
    for change in (lambda: draft.edit(replace(draft.level, floor=1, pest="moth")), draft.duplicate, draft.add):
        change()
        assert draft.save() == []
        assert load_pack(path).levels == draft.levels
