"""Moving bricks and their frames. Whatever is at rest is a still patch, since each moving pixel costs time."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

from arkanoid.game.state import field
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.rigs import Pose, Rig, seconds_open
from arkanoid.motion import clamp, lerp
from arkanoid.ui.board.bricks.framework import Frame, frames
from arkanoid.ui.board.looks import brick_picture, face_of
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Piece, Tint
from arkanoid.ui.gfx.theme import FIELD

FRAME: Tint = (0.86, 0.84, 0.82, 1)  # brighter than any room, but short of a pearl, which passes over it
SPENT: Tint = (0.16, 0.15, 0.15, 0.5)  # a frame that has lost all its bricks
EDGE_ON = 0.16  # of a brick's height
MOMENT_SECONDS = 0.02
FLIP_SECONDS = 0.13
SLACK = 1.0  # px by which a part may overhang the board, and still count as on it

Pieces = tuple[Piece, ...]


class Mount(NamedTuple):
    board: Box
    clip: Box | None  # only for clockwork that may leave the board, as it takes more calls to draw


def paint(canvas: Canvas, area: Box, pieces: Pieces, pose: Pose, tint: Tint, mount: Mount) -> None:
    board, clip = mount
    scale = board.width / field.WIDTH
    canvas.group(pieces, board.x + pose.x * scale, board.y + pose.y * scale, pose.angle, tint, scale, clip)


class ClockworkView:
    """`board` is where the field is on the stage, at any scale."""

    def __init__(self) -> None:
        self._grid: BrickGrid | None = None
        self._revision = -1
        self._frames: list[Frame] = []
        self._bricks: list[dict[int, Piece]] = []
        self._tints: list[Tint] = []

    def draw_frames(self, canvas: Canvas, grid: BrickGrid, clock: float, board: Box = FIELD) -> None:
        """What is on the wall, behind the fixed bricks."""
        self._look_at(grid)
        mount = _mount(grid.rigs, board)
        for rig, frame, tint in zip(grid.rigs, self._frames, self._tints, strict=True):
            if not (rig.carrier or rig.index in grid.dropped):
                _show(canvas, frame.mounting, Pose.at(*rig.hub), tint, mount, moves=False)

    def draw_bricks(self, canvas: Canvas, grid: BrickGrid, clock: float, board: Box = FIELD) -> None:
        """And all that moves with them."""
        self._look_at(grid)
        mount = _mount(grid.rigs, board)
        motions = [_motion(grid, rig, clock) for rig in grid.rigs]
        for rig, frame, tint, (pose, moves) in zip(grid.rigs, self._frames, self._tints, motions, strict=True):
            if rig.index in grid.dropped and tint is SPENT:
                continue
            if carrier := rig.carrier:
                held, carried = motions[carrier.index]
                x, y = held.outward(rig.hub[0] - carrier.hub[0], rig.hub[1] - carrier.hub[1])
                _show(canvas, frame.mounting, held._replace(x=x, y=y), tint, mount, carried)
            shifts = moves and bool(carrier or any(rig.travel) or rig.index in grid.dropped)
            _show(canvas, frame.rims, Pose.at(pose.x, pose.y), tint, mount, shifts)
            _show(canvas, frame.body, pose, tint, mount, moves)
            for cell, links in frame.chains:
                _show(canvas, links if grid.cells[cell] else (), pose, WHITE, mount, moves)
        for rig, bricks, (pose, moves) in zip(grid.rigs, self._bricks, motions, strict=True):
            if not bricks:
                continue
            turned = _turned(rig, clock)
            folded = {
                cell: clamp((grid.folded[cell] - clock) / FLIP_SECONDS, turned, 1)
                for cell in grid.folded.keys() & bricks
            }
            plain = (
                tuple(piece for cell, piece in bricks.items() if cell not in folded)
                if folded
                else tuple(bricks.values())
            )
            _show(canvas, _slats(plain, turned), pose, _shade(turned), mount, moves or 0 < turned < 1)
            for cell, share in folded.items():
                paint(canvas, board, _slats((bricks[cell],), share), pose, _shade(share), mount)
            if rig.part.shutter:
                _show(canvas, _hinges(tuple(bricks.values())), pose, WHITE, mount, moves or 0 < turned < 1)

    def _look_at(self, grid: BrickGrid) -> None:
        if grid is self._grid and grid.revision == self._revision:
            return
        self._grid, self._revision = grid, grid.revision
        hangers = tuple(tuple(_drawn_at(grid, cell) for cell in rig.hangers) for rig in grid.rigs)
        self._frames = frames(grid.rigs, hangers, grid.cell_height)
        self._bricks = [dict(_bricks(grid, rig)) for rig in grid.rigs]
        working: set[str] = set()
        for rig in reversed(grid.rigs):
            if rig.part.name in working or any(grid.cells[slot.cell] for slot in rig.slots):
                working |= {rig.part.name, rig.part.driver, rig.carrier.part.name if rig.carrier else ""}
        self._tints = [FRAME if rig.part.name in working else SPENT for rig in grid.rigs]


@lru_cache(maxsize=2)
def _mount(rigs: tuple[Rig, ...], board: Box) -> Mount:
    depth = board.height * field.WIDTH / board.width
    corners = (
        at for rig in rigs for at in (rig.hub, (rig.bounds.left, rig.bounds.top), (rig.bounds.right, rig.bounds.bottom))
    )
    inside = all(-SLACK <= x <= field.WIDTH + SLACK and -SLACK <= y <= depth + SLACK for x, y in corners)
    return Mount(board, None if inside else board)


def _motion(grid: BrickGrid, rig: Rig, clock: float) -> tuple[Pose, bool]:
    """Its pose, and whether it is moving. A ticking wheel is at rest for most of each beat."""
    pose = grid.pose(rig, clock)
    return pose, pose != grid.pose(rig, clock + MOMENT_SECONDS)


def _show(canvas: Canvas, pieces: Pieces, pose: Pose, tint: Tint, mount: Mount, moves: bool) -> None:
    if pieces and moves:
        paint(canvas, mount.board, pieces, pose, tint, mount)
    elif pieces:
        canvas.still(_area(pieces, pose, mount.board), paint, pieces, pose, tint, mount)


@lru_cache(maxsize=256)
def _area(pieces: Pieces, pose: Pose, board: Box) -> Box:
    scale, boxes = board.width / field.WIDTH, []
    for piece in pieces:
        x, y = pose.outward(piece.x, piece.y)
        across, down = Pose.at(x, y, pose.angle + piece.angle).spans(piece.size[0] / 2 + 1, piece.size[1] / 2 + 1)
        boxes.append(
            Box(board.x + (x - across) * scale, board.y + (y - down) * scale, 2 * across * scale, 2 * down * scale)
        )
    return reduce(Box.joined, boxes)


def _drawn_at(grid: BrickGrid, cell: int) -> tuple[float, float]:
    if cell < grid.fixed_cells:
        return grid.centre(cell)
    seat, (x, y) = grid.slot(cell).pose, grid.rig_of(cell).hub
    return x + seat.x, y + seat.y


def _bricks(grid: BrickGrid, rig: Rig) -> Iterator[tuple[int, Piece]]:
    for slot in rig.slots:
        if (brick := grid.cells[slot.cell]) and brick.visible:
            seat, size = slot.pose, (2 * slot.half_width, 2 * slot.half_height)
            yield slot.cell, Piece(brick_picture(face_of(brick), *size), seat.x, seat.y, size, seat.angle)


def _turned(rig: Rig, clock: float) -> float:
    """From 0 when it is shut to 1 when it is edge-on. It moves only while it lets a pearl through."""
    if not (shutter := rig.part.shutter):
        return 0.0
    seconds = seconds_open(shutter, clock)
    return clamp(min(seconds, shutter.open * field.BEAT_SECONDS - seconds) / FLIP_SECONDS, 0, 1)


def _slats(bricks: Pieces, turned: float) -> Pieces:
    if not turned:
        return bricks
    return tuple(brick._replace(size=(brick.size[0], brick.size[1] * lerp(1, EDGE_ON, turned))) for brick in bricks)


def _shade(turned: float) -> Tint:
    light = 1 - 0.35 * turned
    return light, light, light, 1


@lru_cache(maxsize=64)
def _hinges(bricks: Pieces) -> Pieces:
    return tuple(
        Piece(
            "clockwork/hinge",
            *Pose.at(x, y, angle).outward(side * (width / 2 - height / 8), 0),
            (height / 3, height * 7 / 12),
            angle,
        )
        for _picture, x, y, (width, height), angle in bricks
        for side in (-1, 1)
    )
