"""This module draws a level's *clockwork*: the bricks that move, and the framework that carries them.

A *rig* is one part of the clockwork, whose bricks move as one around its *hub*. A *shutter* is a rig whose bricks turn
edge-on at times, to let a ball through. Whatever is at rest is drawn as a still patch, since moving pixels cost time.
"""

from functools import lru_cache, reduce
from typing import NamedTuple

from arkanoid.game.state import field
from arkanoid.game.state.levels.grid import Brick, BrickGrid
from arkanoid.game.state.levels.rigs import Pose, Rig, seconds_open
from arkanoid.motion import clamp, lerp
from arkanoid.ui.board.bricks.framework import Framework, frameworks
from arkanoid.ui.board.looks import brick_picture, face_of
from arkanoid.ui.board.readability import PASSABLE
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Piece, Pieces, Point, Tint, blend, faded
from arkanoid.ui.gfx.theme import FIELD

SPENT_TINT = faded(PASSABLE, 0.4)  # for a framework that no longer moves any brick
CHAIN_TINT = blend(PASSABLE, WHITE, 0.5)  # its picture is dark, and it shows which brick holds a weight up
EDGE_ON_HEIGHT = 0.16  # of a brick that is turned edge-on, as a share of its usual height
FLIP_SECONDS = 0.13  # for a brick to turn edge-on, or back
LOOK_AHEAD_SECONDS = 0.02  # a rig is at rest if it will not have moved after this long


class Motion(NamedTuple):
    """This is where a rig's hub is in one frame, and whether the rig is moving."""

    pose: Pose
    moving: bool


class RigBricks(NamedTuple):
    """These are the visible bricks of one rig, placed from its hub."""

    by_cell: dict[int, Piece]
    pieces: Pieces


class RigPictures(NamedTuple):
    """This is what is drawn for one rig. It stays the same until a brick is damaged."""

    rig: Rig
    framework: Framework
    tint: Tint  # of the framework
    bricks: RigBricks


class ClockworkView:
    """This draws the clockwork of a grid, in two layers, as it stands when the grid's clock shows `clock`.

    `field_box` is where the field is on the stage. It is smaller in the editor and in a thumbnail. All is cut off at
    its edges.
    """

    def __init__(self) -> None:
        self._grid: BrickGrid | None = None
        self._revision = -1
        self._pictures: list[RigPictures] = []

    def draw_frames(self, canvas: Canvas, grid: BrickGrid, clock: float, field_box: Box = FIELD) -> None:
        """Draw the back layer: the rails and belts that are fixed to the wall. It belongs behind the fixed bricks."""
        for pictures in self._pictures_of(grid):
            rig = pictures.rig
            if not rig.carrier and rig.index not in grid.dropped:
                _draw(canvas, pictures.framework.mounting, Pose.at(*rig.hub), pictures.tint, field_box, moving=False)

    def draw_bricks(self, canvas: Canvas, grid: BrickGrid, clock: float, field_box: Box = FIELD) -> None:
        """Draw the front layer: all the framework that moves, and then the moving bricks."""
        motions = [_motion(grid, rig, clock) for rig in grid.rigs]
        all_pictures = self._pictures_of(grid)
        for pictures in all_pictures:
            has_fallen_and_broken = pictures.rig.index in grid.dropped and pictures.tint is SPENT_TINT
            if not has_fallen_and_broken:
                _draw_moving_framework(canvas, grid, pictures, motions, field_box)
        for pictures, motion in zip(all_pictures, motions, strict=True):
            if pictures.bricks.pieces:
                _draw_rig_bricks(canvas, grid, pictures, motion, clock, field_box)

    def _pictures_of(self, grid: BrickGrid) -> list[RigPictures]:
        """Return what to draw for each rig. It is worked out again only when the grid has changed."""
        if grid is not self._grid or grid.revision != self._revision:
            self._grid = grid
            self._revision = grid.revision
            self._pictures = _make_pictures(grid)
        return self._pictures


def _make_pictures(grid: BrickGrid) -> list[RigPictures]:
    hanger_positions = tuple(tuple(_starting_position(grid, cell) for cell in rig.hangers) for rig in grid.rigs)
    in_use = _names_of_parts_in_use(grid)
    pictures = []
    for rig, framework in zip(grid.rigs, frameworks(grid.rigs, hanger_positions, grid.cell_height), strict=True):
        tint = PASSABLE if rig.part.name in in_use else SPENT_TINT
        bricks = _rig_bricks(rig, tuple(grid.cells[slot.cell] for slot in rig.slots))
        pictures.append(RigPictures(rig, framework, tint, bricks))
    return pictures


def _names_of_parts_in_use(grid: BrickGrid) -> set[str]:
    """Return the names of the rigs that still have bricks, and of those that drive or carry such a rig."""
    names: set[str] = set()
    for rig in reversed(grid.rigs):  # a driver or a carrier always comes earlier in the list
        if rig.part.name in names or any(grid.cells[slot.cell] for slot in rig.slots):
            names.add(rig.part.name)
            if rig.part.driver:
                names.add(rig.part.driver)
            if rig.carrier:
                names.add(rig.carrier.part.name)
    return names


def _starting_position(grid: BrickGrid, cell: int) -> Point:
    """Return where the centre of a cell is in the level's layout, before any clockwork has moved it."""
    if cell < grid.fixed_cells:
        return grid.centre(cell)
    hub_x, hub_y = grid.rig_of(cell).hub
    from_hub = grid.slot(cell).pose
    return hub_x + from_hub.x, hub_y + from_hub.y


@lru_cache(maxsize=64)
def _rig_bricks(rig: Rig, bricks: tuple[Brick | None, ...]) -> RigBricks:
    """Return the pieces of a rig whose slots hold these bricks."""
    pieces = {}
    for slot, brick in zip(rig.slots, bricks, strict=True):
        if brick and brick.visible:
            size = 2 * slot.half_width, 2 * slot.half_height
            picture = brick_picture(face_of(brick), *size)
            pieces[slot.cell] = Piece(picture, slot.pose.x, slot.pose.y, size, slot.pose.angle)
    return RigBricks(pieces, Pieces(pieces.values()))


def _motion(grid: BrickGrid, rig: Rig, clock: float) -> Motion:
    """Return a rig's pose, and whether it is moving now. A ticking wheel, for one, is at rest most of the time."""
    pose = grid.pose(rig, clock)
    return Motion(pose, moving=pose != grid.pose(rig, clock + LOOK_AHEAD_SECONDS))


def _draw_moving_framework(
    canvas: Canvas, grid: BrickGrid, pictures: RigPictures, motions: list[Motion], field_box: Box
) -> None:
    """Draw all of one rig's framework that is not fixed to the wall. `motions` has an item for every rig."""
    rig, framework, tint, _bricks = pictures
    pose, moving = motions[rig.index]
    if rig.carrier:  # its mounting rides on another rig
        carrier_pose, carrier_moving = motions[rig.carrier.index]
        hub_x, hub_y = rig.hub
        carrier_x, carrier_y = rig.carrier.hub
        x, y = carrier_pose.outward(hub_x - carrier_x, hub_y - carrier_y)
        _draw(canvas, framework.mounting, carrier_pose._replace(x=x, y=y), tint, field_box, carrier_moving)
    # A rim looks the same however it turns, so it moves only if the hub does.
    hub_can_move = bool(rig.carrier) or any(rig.travel) or rig.index in grid.dropped
    _draw(canvas, framework.rims, Pose.at(pose.x, pose.y), tint, field_box, moving and hub_can_move)
    _draw(canvas, framework.body, pose, tint, field_box, moving)
    for chain in framework.chains:
        if grid.cells[chain.hanger_cell]:
            _draw(canvas, chain.links, pose, CHAIN_TINT, field_box, moving)


def _draw_rig_bricks(
    canvas: Canvas, grid: BrickGrid, pictures: RigPictures, motion: Motion, clock: float, field_box: Box
) -> None:
    """Draw one rig's bricks, and a shutter's hinges.

    A *folded* brick is one that has turned edge-on by itself so as not to crush a ball. It is drawn separately.
    """
    bricks, all_pieces = pictures.bricks
    openness = _shutter_openness(pictures.rig, clock)
    moving = motion.moving or 0 < openness < 1
    folded_cells = grid.folded.keys() & bricks
    unfolded = all_pieces
    if folded_cells:
        unfolded = Pieces(piece for cell, piece in bricks.items() if cell not in folded_cells)
    _draw(canvas, _turned_edge_on(unfolded, openness), motion.pose, _edge_on_tint(openness), field_box, moving)
    for cell in folded_cells:
        share = clamp((grid.folded[cell] - clock) / FLIP_SECONDS, openness, 1)
        folded = _turned_edge_on(Pieces([bricks[cell]]), share)
        _draw(canvas, folded, motion.pose, _edge_on_tint(share), field_box, moving=True)
    if pictures.rig.part.shutter:
        _draw(canvas, _hinges(all_pieces), motion.pose, _edge_on_tint(openness), field_box, moving)


def _draw(canvas: Canvas, pieces: Pieces, pose: Pose, tint: Tint, field_box: Box, moving: bool) -> None:
    """Draw pieces at a pose: directly if they are moving, and otherwise as a still patch."""
    if not pieces:
        return
    if moving:
        _paint(canvas, field_box, pieces, pose, tint, field_box)
    else:
        canvas.still(_covered_area(pieces, pose, field_box), _paint, pieces, pose, tint, field_box)


def _paint(canvas: Canvas, _area: Box, pieces: Pieces, pose: Pose, tint: Tint, field_box: Box) -> None:
    scale = field_box.width / field.WIDTH
    x, y = field_box.x + pose.x * scale, field_box.y + pose.y * scale
    canvas.group(pieces, x, y, pose.angle, tint, scale, clip=field_box)


@lru_cache(maxsize=256)
def _covered_area(pieces: Pieces, pose: Pose, field_box: Box) -> Box:
    """Return a box on the stage that holds all the pieces at this pose, with a unit to spare."""
    scale = field_box.width / field.WIDTH
    boxes = []
    for piece in pieces:
        x, y = pose.outward(piece.x, piece.y)
        width, height = piece.size
        reach_x, reach_y = Pose.at(x, y, pose.angle + piece.angle).spans(width / 2 + 1, height / 2 + 1)
        left, top = field_box.x + (x - reach_x) * scale, field_box.y + (y - reach_y) * scale
        boxes.append(Box(left, top, 2 * reach_x * scale, 2 * reach_y * scale))
    return reduce(Box.joined, boxes)


def _shutter_openness(rig: Rig, clock: float) -> float:
    """Return how far a shutter's bricks have turned, from 0 when shut to 1 when edge-on. Other rigs give 0.

    They turn only during the time in which the rules let a ball through, so a shutter that stops one always looks shut.
    """
    shutter = rig.part.shutter
    if not shutter:
        return 0.0
    since_opening = seconds_open(shutter, clock)
    until_shutting = shutter.open * field.BEAT_SECONDS - since_opening
    return clamp(min(since_opening, until_shutting) / FLIP_SECONDS, 0, 1)


@lru_cache(maxsize=64)
def _turned_edge_on(bricks: Pieces, share: float) -> Pieces:
    """Return the bricks flattened, as they look when they have turned `share` of the way to edge-on."""
    if not share:
        return bricks
    flattened = []
    for brick in bricks:
        width, height = brick.size
        flattened.append(brick._replace(size=(width, height * lerp(1, EDGE_ON_HEIGHT, share))))
    return Pieces(flattened)


def _edge_on_tint(share: float) -> Tint:
    """Return the tint that dims a brick as it turns `share` of the way to edge-on, where it lets a ball through."""
    return blend(WHITE, PASSABLE, share) if share else WHITE


@lru_cache(maxsize=64)
def _hinges(bricks: Pieces) -> Pieces:
    """Return a hinge for each end of each brick. They show the player which bricks are shutters."""
    hinges = []
    for brick in bricks:
        width, height = brick.size
        for side in (-1, 1):
            x, y = Pose.at(brick.x, brick.y, brick.angle).outward(side * (width / 2 - height / 8), 0)
            hinges.append(Piece("clockwork/hinge", x, y, (height / 3, height * 7 / 12), brick.angle))
    return Pieces(hinges)
