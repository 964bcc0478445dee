"""Levels with clockwork: one busy level, and a Hypothesis strategy that makes random ones."""

from hypothesis import strategies as st

from arkanoid.game.state.levels.layout import faults
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.levels.parts import Part, Ring, Shutter, Slide, Spokes, Swing, Turn
from tests.game.scenes import level

# 150 bricks, all moving.
BUSY = level(
    "." * 18 + " ....RRRRRRRRRR.... " + ("." * 18 + " ") * 15 + "TTTT2TTTTT2TT..... .....AAA3AAAAA3AAA",
    groups="." * 18 + " ....ssssssssss.... " + ("." * 18 + " ") * 15 + "aaaaaaaaaaaaa..... .....bbbbbbbbbbbbb",
    clockwork="""
        s: swing 4 every 4
        a: slide right 5 every 8
        b: slide left 5 every 8
        big: hub 9.5 10, turn right every 16, ring "RB2" times 7 radius 6, ring "YP" times 7 radius 4.5
            ring "1" times 13 radius 3, spokes "3" count 2 radius 0
        west: hub 3.8 10, driven by big, ring "GT" times 8 radius 5, ring "W" times 14 radius 3.5
            ring "=." times 2 radius 2
        cart: slide down 3 every 8
        east: on cart, hub 15.2 8, turn left every 12 ticking, ring "AK" times 8 radius 5, ring "2" times 14 radius 3.5
            spokes "U" count 2 radius 0
    """,
)


def halves(low, high):
    """Return a strategy for the multiples of 0.5 in a range."""
    return st.integers(int(2 * low), int(2 * high)).map(lambda number: number / 2)


@st.composite
def machines(draw, symbols="==#@R23*+HNU1"):
    """Draw a level whose parts may run into one another, the walls and the paddle's room, at any speed."""
    columns, rows = draw(st.sampled_from([(13, 18), (18, 22), (40, 40)]))
    chance = draw(st.randoms(use_true_random=True))
    density = chance.choice([0.03, 0.15])
    bricks = [
        [chance.choice(symbols) if chance.random() < density else "." for _ in range(columns)] for _ in range(rows)
    ]
    groups = [["."] * columns for _ in range(rows)]
    beats = halves(1, 24)
    late = halves(0, 3)
    pattern = st.text(symbols + ".", min_size=1, max_size=3)
    rings = st.builds(Ring, pattern.map(lambda text: text * 4), halves(3, 7), halves(0, 90))
    spokes = st.builds(Spokes, pattern, st.integers(1, 5), halves(0, 2), charms=st.sampled_from(["", "O"]))
    parts = []
    for name in "abcde"[: draw(st.integers(1, 5))]:
        left = chance.randrange(columns - 4)
        top = chance.randrange(1, rows - 3)
        for row in range(top, top + chance.randint(1, 3)):
            for column in range(left, left + chance.randint(1, 4)):
                bricks[row][column] = chance.choice(symbols)
                groups[row][column] = name
        earlier_part = st.sampled_from(["", "", *(part.name for part in parts)])
        hangs = bricks[top - 1][left] != "." and draw(st.booleans())
        part = Part(
            name,
            hub=draw(st.none() | st.tuples(halves(1, columns), halves(1, rows))),
            rings=tuple(draw(st.lists(rings, max_size=1))),
            spokes=tuple(draw(st.lists(spokes, max_size=1))),
            slide=draw(st.none() | st.builds(Slide, halves(-9, 9), halves(-9, 9), halves(3, 16), halves(0, 1), late)),
            turn=draw(st.none() | st.builds(Turn, st.booleans(), beats, st.booleans(), late)),
            swing=draw(st.none() | st.builds(Swing, halves(-80, 80), beats, late)),
            shutter=draw(st.none() | st.none() | st.builds(Shutter, halves(0.5, 3), halves(0.5, 3), late)),
            driver=draw(earlier_part),
            hangers=((left + 1, top),) if hangs else (),
            on=draw(earlier_part),
            upright=draw(st.booleans()),
        )
        parts.append(part)
    bricks[0][0] = "3"  # so that the round is not won at once
    made = Level("Machine", tuple(map("".join, bricks)), groups=tuple(map("".join, groups)), parts=tuple(parts))
    return draw(st.just(made).filter(lambda made: not faults(made)))
