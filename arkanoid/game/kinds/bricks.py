"""Every kind of brick."""

from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BrickGrown
from arkanoid.game.state.kind import Table
from arkanoid.game.state.levels.grid import Brick, BrickGrid, BrickKind
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import lay, light_fuse


def _grow_neighbours(world: World, cell: int, owner: int) -> None:
    """Grow a brick in each empty cell around a destroyed one, unless a ball is there or it is on another part."""
    grid = world.grid
    for neighbour in grid.neighbours(cell):
        if grid.cells[neighbour] or not grid.move_together(cell, neighbour) or grid.is_falling(cell):
            continue
        if any(grid.overlaps(neighbour, ball.x, ball.y, world.ball_radius) for ball in world.balls):
            continue
        lay(world, neighbour, world.chance(Purpose.BRICKS).pick((MOSS, TEAL, OCHRE)))
        world.events.append(BrickGrown(*grid.centre(neighbour), owner=owner))


IVORY = BrickKind("ivory", "W")
AMBER = BrickKind("amber", "A")
TEAL = BrickKind("teal", "T")
MOSS = BrickKind("moss", "G")
GARNET = BrickKind("garnet", "R")
COBALT = BrickKind("cobalt", "B")
PLUM = BrickKind("plum", "P")
OCHRE = BrickKind("ochre", "Y")
SLATE = BrickKind("slate", "K")
GLASS = BrickKind("glass", "1", brittle=True)
OAK = BrickKind("oak", "2", hits=2)
BRASS = BrickKind("brass", "3", hits=3)
IRON = BrickKind("iron", "=", hits=0, melts=False)
STONE = BrickKind("stone", "#", hits=0)
COIL = BrickKind("coil", "@", hits=0, scatters=True)
MIRROR = BrickKind("mirror", "?", hits=4, hidden=True)
WAX_1 = BrickKind("wax1", "H", heals=True)
WAX_2 = BrickKind("wax2", "I", hits=2, heals=True)
WAX_3 = BrickKind("wax3", "J", hits=3, heals=True)
POWDER = BrickKind("powder", "*", on_broken=light_fuse)
IVY = BrickKind("ivy", "+", on_broken=_grow_neighbours)
NEST = BrickKind("nest", "N", hits=2, pests_inside=3)
BELL = BrickKind("bell", "U", hits=3, rings=True)

BRICKS = Table(BrickKind, globals())
ENAMELS = (IVORY, AMBER, TEAL, MOSS, GARNET, COBALT, PLUM, OCHRE, SLATE)  # plain bricks that differ only in colour


def preview_grid(level: Level) -> BrickGrid:
    """Return a level's grid for showing or checking, not for play: even its hidden bricks are visible."""
    laid_out = layout(level)
    kinds = [BRICKS.by_symbol.get(symbol) for symbol in laid_out.bricks]
    cells = [Brick(kind, kind.hits, kind.hits, pests_inside=kind.pests_inside) if kind else None for kind in kinds]
    grid = BrickGrid(level.columns, laid_out.rows, cells)
    grid.mount(laid_out.rigs)
    return grid
