"""This module measures how many of a run's layouts a player has already met in five earlier runs."""

from random import Random

from arkanoid.game.boards import NAME_JOINER, RUN_ROUNDS, generate_level, has_boss
from arkanoid.game.kinds.bricks import preview_grid
from arkanoid.game.state.field import WIDTH

EARLIER_RUNS = 5
PATCH = WIDTH / 24, 24  # px: shapes are compared as sets of patches of this size
LIKE_SHARE = 0.6  # Two shapes are alike if this share of the patches that either fills is filled by both.


def motif_of(level):
    return level.name.partition(NAME_JOINER)[0]


def levels_played(seed):
    """Return the levels of a run in which each road is chosen at random."""
    random = Random(seed)
    numbers = range(1, RUN_ROUNDS + 1)
    return [generate_level(seed, n, n > 1 and not has_boss(n) and random.random() < 0.5) for n in numbers]


def shapes_of(level):
    """Return the patches in which a level begins with a brick, and their mirror image. Colours do not count."""
    grid = preview_grid(level)
    centres = [grid.centre(cell) for cell, brick in enumerate(grid.cells) if brick]
    width, height = PATCH
    return [{(abs(side - x) // width, y // height) for x, y in centres} for side in (0, WIDTH)]


def repeat_shares(seeds):
    """Return, for each way of telling layouts apart, the share that repeats in each run after five others.

    There must be more than five seeds. The levels of bosses are counted too.
    """
    runs = [levels_played(seed) for seed in seeds]
    shapes = {level: shapes_of(level) for levels in runs for level in levels}

    def have_like_shapes(one, other):
        shape = shapes[one][0]
        return any(len(shape & each) >= LIKE_SHARE * len(shape | each) for each in shapes[other])

    measures = {
        "name": lambda one, other: one.name == other.name,
        "shape": have_like_shapes,
        "name or shape": lambda one, other: one.name == other.name or have_like_shapes(one, other),
        "motif alone": lambda one, other: motif_of(one) == motif_of(other),
    }
    repeats = {name: [] for name in measures}
    for index in range(EARLIER_RUNS, len(runs)):
        earlier = [level for levels in runs[index - EARLIER_RUNS : index] for level in levels]
        for name, are_alike in measures.items():
            repeats[name] += [any(are_alike(level, other) for other in earlier) for level in runs[index]]
    return {name: sum(found) / len(found) for name, found in repeats.items()}
