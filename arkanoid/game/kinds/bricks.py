"""Every kind of brick."""

from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BrickGrown
from arkanoid.game.state.grid import BrickKind
from arkanoid.game.state.kind import Table
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import lay, light_fuse


def _grow(world: World, cell: int, owner: int) -> None:
    grid = world.grid
    reach_x, reach_y = grid.cell_width / 2 + world.ball_radius, grid.cell_height / 2 + world.ball_radius
    for neighbour in grid.neighbours(cell):
        x, y = grid.centre(neighbour)
        if grid.cells[neighbour] or any(abs(b.x - x) <= reach_x and abs(b.y - y) <= reach_y for b in world.balls):
            continue
        lay(world, neighbour, world.chance(Purpose.BRICKS).pick((GREEN, BLUE, YELLOW, MAGENTA, WHITE, SLATE)))
        world.events.append(BrickGrown(x, y, owner=owner))


WHITE = BrickKind("white", "W", points=50)
ORANGE = BrickKind("orange", "O", points=60)
CYAN = BrickKind("cyan", "C", points=70)
GREEN = BrickKind("green", "G", points=80)
RED = BrickKind("red", "R", points=90)
BLUE = BrickKind("blue", "B", points=100)
MAGENTA = BrickKind("magenta", "M", points=110)
YELLOW = BrickKind("yellow", "Y", points=120)
SLATE = BrickKind("slate", "K", points=100)
SILVER = BrickKind("silver", "S", points=50, hits=2, by_round=True)
GOLD = BrickKind("gold", "X", hits=0, melts=False)
STEEL = BrickKind("steel", "=", hits=0, melts=False)
GIRDER = BrickKind("girder", "#", points=1000, hits=0)
BUMPER = BrickKind("bumper", "@", points=1000, hits=0, scatters=True)
ARMOUR_1 = BrickKind("armour1", "1", points=100)
ARMOUR_2 = BrickKind("armour2", "2", points=200, hits=2)
ARMOUR_3 = BrickKind("armour3", "3", points=300, hits=3)
HIDDEN = BrickKind("hidden", "?", points=400, hits=4, hidden=True)
HEALING_1 = BrickKind("healing1", "H", points=200, heals=True)
HEALING_2 = BrickKind("healing2", "I", points=400, hits=2, heals=True)
HEALING_3 = BrickKind("healing3", "J", points=600, hits=3, heals=True)
EXPLOSIVE = BrickKind("explosive", "*", points=200, on_broken=light_fuse)
GROWING = BrickKind("growing", "+", points=200, on_broken=_grow)

BRICKS = Table(BrickKind, globals())
