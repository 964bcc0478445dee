"""These are sample levels in both formats, and helpers for the tests of packs."""

from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile

from hypothesis import strategies as st

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.levels.level import Level
from arkanoid.packs.load import load_pack

CLEAN = """\
version = 2
name = "Bridge"
pest = "mouse"
bricks = '''
.....
RR2RR
G#...
'''
"""
BRIDGE = Level("Bridge", (".....", "RR2RR", "G#..."), pest="mouse")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def zipped(path, files, compression=ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def snapshot(folder):
    """Return the content of every file under a folder, hidden ones too."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def record(title="Title", author="Author", bricks=("dddd",), bonuses=()):
    """Return the text of one level of an LBreakout set."""

    def grid(rows):
        return [row.ljust(14, ".") for row in (*rows, *[""] * 18)][:18]

    return "\n".join(["Level:", author, title, "Bricks:", *grid(bricks), "Bonus:", *grid(bonuses), ""])


@st.composite
def levels(draw, largest=6):
    columns = draw(st.integers(1, largest))
    height = draw(st.integers(1, largest))

    def grids(symbols):
        return st.tuples(*[st.text([".", *symbols], min_size=columns, max_size=columns)] * height)

    return Level(
        name=draw(st.text(max_size=20) | st.sampled_from(["'''", '"""', "a\r\nb", "[[levels]]\nname = 1", "\\"])),
        bricks=draw(grids(BRICKS.by_symbol)),
        charms=draw(st.just(()) | grids(CHARMS.by_symbol)),
        author=draw(st.text(max_size=10)),
        floor=draw(st.integers(0, 4)),
        pest=draw(st.sampled_from(["", *PESTS])),
        boss=draw(st.sampled_from(["", *BOSSES])),
    )


@st.composite
def damaged(draw, content):
    """Return the content with a few stretches cut out or replaced."""
    pieces = st.binary(max_size=4) | st.sampled_from([bytes([byte]) for byte in b"\n\r\t '\"[]{}=#.,-019eE"])
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(content)))
        content = content[:start] + draw(pieces) + content[start + draw(st.sampled_from([0, 1, 1, 7, 300])) :]
    return content


def paint(draft, index, row):
    """Replace the bricks of one level with a single row."""
    draft.go_to(index)
    draft.edit(replace(draft.level, bricks=(row,)))


def top_rows(path):
    """Return the top row of each level of a pack."""
    return [level.bricks[0] for level in load_pack(path).levels]
