"""Blends a whole `SpriteList`, in a copy of the arrays that it sends to the GPU.

A list gives each of its sprites a slot in those arrays. Equal bytes show at little cost which slots need no work, so
the time goes on the sprites that move. For the same reason the loops here use plain tuples, and make few calls.
"""

from array import array
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from arcade import BasicSprite, SpriteList

from arkanoid.desktop.blending.history import (
    NO_MOVE,
    SHORT_MOVE,
    History,
    Pair,
    growth_between,
    move_to_show,
    turn_between,
)

PLACE_FLOATS = 4  # x, y, depth and angle
ANGLE_INDEX = 3
SIZE_FLOATS = 2  # width and height
FLOAT_BYTES = 4
SLOTS_COMPARED_AT_ONCE = 32


class ListState(NamedTuple):
    """A copy of a list's arrays. Unlike bytes, a bytearray can be compared with an array as it stands."""

    places: bytearray
    sizes: bytearray
    textures: bytearray
    sprites: list[BasicSprite]
    slots: dict[BasicSprite, int]


class ListHistory(History[SpriteList[Any], ListState]):
    """The last step of each sprite in a list."""

    def __init__(self, sprites: SpriteList[Any]) -> None:
        self._last_read = _copy_state(sprites)
        super().__init__(sprites)
        # Each of these three is keyed by slot, and holds only the sprites that took such a step.
        self._moves: dict[int, Pair] = {}
        self._turns: dict[int, float] = {}
        self._growths: dict[int, Pair] = {}

    def read(self) -> ListState:
        last = self._last_read
        unchanged = (
            last.places == self.thing._sprite_pos_angle_data
            and last.sizes == self.thing._sprite_size_data
            and last.textures == self.thing._sprite_texture_data
            and last.sprites == self.thing.sprite_list
        )
        if not unchanged:
            self._last_read = _copy_state(self.thing)
        return self._last_read

    @contextmanager
    def blended(self, behind: float, view: Pair, jumped: Collection[BasicSprite]) -> Iterator[None]:
        """Lend the list arrays in which each sprite is this share of a step behind, for one call of its `draw`."""
        state = self.read()
        if self._updates:
            self._find_steps(state, view)
        elif state is not self._start:
            for _, slot in _newcomers(self._start, state):
                self._forget(slot)
        for sprite in jumped:
            self._forget(state.slots[sprite])
        self._start_again(state)

        places = self.thing._sprite_pos_angle_data
        sizes = self.thing._sprite_size_data
        try:
            if behind:
                self._set_arrays(self._blend_places(places, behind), self._blend_sizes(sizes, behind))
            yield
        finally:
            self._set_arrays(places, sizes)

    def _set_arrays(self, places: "array[Any]", sizes: "array[Any]") -> None:
        """Give the list these arrays, which it sends to the GPU before it next draws or checks for collisions there."""
        if places is not self.thing._sprite_pos_angle_data:
            self.thing._sprite_pos_angle_data = places
            self.thing._sprite_pos_angle_changed = True
        if sizes is not self.thing._sprite_size_data:
            self.thing._sprite_size_data = sizes
            self.thing._sprite_size_changed = True

    def _blend_places(self, places: "array[Any]", behind: float) -> "array[Any]":
        if not self._moves and not self._turns:
            return places
        blended = places[:]
        for slot, (x, y) in self._moves.items():
            index = slot * PLACE_FLOATS
            blended[index] -= behind * x
            blended[index + 1] -= behind * y
        for slot, turn in self._turns.items():
            blended[slot * PLACE_FLOATS + ANGLE_INDEX] -= behind * turn
        return blended

    def _blend_sizes(self, sizes: "array[Any]", behind: float) -> "array[Any]":
        if not self._growths:
            return sizes
        blended = sizes[:]
        for slot, (width_growth, height_growth) in self._growths.items():
            index = slot * SIZE_FLOATS
            blended[index] *= 1.0 - behind * width_growth
            blended[index + 1] *= 1.0 - behind * height_growth
        return blended

    def _find_steps(self, end: ListState, view: Pair) -> None:
        last_moves = self._moves
        self._moves = {}
        self._turns = {}
        self._growths = {}
        if end is not self._start:
            start = _in_slots_of(end, self._start)
            self._find_growths(start, end)
            self._find_moves(start, end, last_moves, view)

    def _find_growths(self, start: ListState, end: ListState) -> None:
        start_sizes = _floats(start.sizes)
        end_sizes = _floats(end.sizes)
        start_textures = _floats(start.textures)
        end_textures = _floats(end.textures)
        for slot in _slots_near_changes(start.sizes, end.sizes, SIZE_FLOATS):
            if start_textures[slot] != end_textures[slot]:
                continue
            index = slot * SIZE_FLOATS
            width_growth = growth_between(start_sizes[index], end_sizes[index])
            height_growth = growth_between(start_sizes[index + 1], end_sizes[index + 1])
            if width_growth or height_growth:
                self._growths[slot] = width_growth / self._updates, height_growth / self._updates

    def _find_moves(self, start: ListState, end: ListState, last_moves: dict[int, Pair], view: Pair) -> None:
        start_places = _floats(start.places)
        end_places = _floats(end.places)
        updates = float(self._updates)
        sizes = _floats(end.sizes)
        for slot in _slots_near_changes(start.places, end.places, PLACE_FLOATS):
            index = slot * PLACE_FLOATS
            x = (end_places[index] - start_places[index]) / updates
            y = (end_places[index + 1] - start_places[index + 1]) / updates
            if not (abs(x) <= SHORT_MOVE and abs(y) <= SHORT_MOVE):
                size = sizes[slot * SIZE_FLOATS], sizes[slot * SIZE_FLOATS + 1]
                shown = move_to_show((x, y), last_moves.get(slot, NO_MOVE), size, view)
                if shown is None:
                    self._forget(slot)
                    continue
                x, y = shown
            if x or y:
                self._moves[slot] = x, y
            start_angle = start_places[index + ANGLE_INDEX]
            end_angle = end_places[index + ANGLE_INDEX]
            if start_angle != end_angle:
                self._turns[slot] = turn_between(start_angle, end_angle) / updates

    def _forget(self, slot: int) -> None:
        """Draw the sprite in this slot as it is, until the next update."""
        self._moves.pop(slot, None)
        self._turns.pop(slot, None)
        self._growths.pop(slot, None)


def _copy_state(sprites: SpriteList[Any]) -> ListState:
    return ListState(
        places=bytearray(sprites._sprite_pos_angle_data),
        sizes=bytearray(sprites._sprite_size_data),
        textures=bytearray(sprites._sprite_texture_data),
        sprites=sprites.sprite_list.copy(),
        slots=sprites.sprite_slot.copy(),
    )


def _floats(data: bytearray) -> "memoryview[float]":
    return memoryview(data).cast("f")


def _newcomers(start: ListState, end: ListState) -> list[tuple[BasicSprite, int]]:
    """Return each sprite, with its slot, that did not have that slot at the start."""
    if start.slots == end.slots:
        return []
    slot_at_start = start.slots.get
    return [(sprite, slot) for sprite, slot in end.slots.items() if slot_at_start(sprite) != slot]


def _in_slots_of(end: ListState, start: ListState) -> ListState:
    """Return the start, with each sprite in the slot that it has at the end. A new sprite starts where it ends."""
    newcomers = _newcomers(start, end)

    def rearranged(start_data: bytearray, end_data: bytearray, floats_in_slot: int) -> bytearray:
        size = floats_in_slot * FLOAT_BYTES
        data = start_data[: len(end_data)] + end_data[len(start_data) :]  # The list may have grown or been cleared.
        for sprite, slot in newcomers:
            source = start_data if sprite in start.slots else end_data
            source_slot = start.slots.get(sprite, slot)
            data[slot * size : (slot + 1) * size] = source[source_slot * size : (source_slot + 1) * size]
        return data

    return end._replace(
        places=rearranged(start.places, end.places, PLACE_FLOATS),
        sizes=rearranged(start.sizes, end.sizes, SIZE_FLOATS),
        textures=rearranged(start.textures, end.textures, 1),
    )


def _slots_near_changes(start: bytearray, end: bytearray, floats_in_slot: int) -> list[int]:
    """Return all the slots of each stretch in which the two arrays differ."""
    if start == end:
        return []
    slot_bytes = floats_in_slot * FLOAT_BYTES
    slot_count = len(end) // slot_bytes
    slots: list[int] = []
    for first in range(0, slot_count, SLOTS_COMPARED_AT_ONCE):
        stop = min(first + SLOTS_COMPARED_AT_ONCE, slot_count)
        stretch = slice(first * slot_bytes, stop * slot_bytes)
        if start[stretch] != end[stretch]:
            slots.extend(range(first, stop))
    return slots
