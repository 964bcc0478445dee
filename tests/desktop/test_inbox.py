from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyglet.window import key

from arkanoid.desktop.input.inbox import Inbox
from arkanoid.desktop.input.keys import Key, own_symbol, symbol_for
from arkanoid.desktop.input.messages import ButtonDown, ButtonUp, Scrolled, Typed
from arkanoid.desktop.input.pointer import Pointer

WIDTH = 1280
places = st.integers(0, 3)
key_events = st.one_of(
    st.tuples(st.just("key_down"), places, st.integers(1, 9), st.just(0)),
    st.tuples(st.just("key_up"), places),
    st.tuples(st.just("interrupted")),
)


@given(st.lists(key_events))
def test_every_press_has_one_release_whatever_its_key_is_called_by_then(events):
    inbox = Inbox()
    for name, *arguments in [*events, *(("key_up", place) for place in range(4))]:
        getattr(inbox, name)(*arguments)
    downs = Counter(message.button for message in inbox.messages if isinstance(message, ButtonDown))
    ups = Counter(message.button for message in inbox.messages if isinstance(message, ButtonUp))
    assert downs == ups


def test_a_key_that_was_down_before_neither_presses_nor_types():
    inbox = Inbox()
    inbox.ignored.add(1)
    for _ in range(2):
        inbox.key_down(1, key.F, 0)
        inbox.typed("f")
        inbox.key_up(1)
    assert inbox.take() == [ButtonDown(key.F), Typed("f"), ButtonUp(key.F)]


@pytest.mark.parametrize(
    ("character", "us", "symbol"),
    [("a", "q", key.A), ("Z", "y", key.Z), ("з", "p", key.P), ("", ";", key.SEMICOLON), ("لا", "b", key.B)],
)
def test_a_key_is_its_latin_letter_or_else_its_place(character, us, symbol):
    assert symbol_for(character, us, 7) == symbol


def test_a_letter_from_a_made_up_place_keeps_its_symbol():
    assert own_symbol(Key(key.S, "", ""), [Key(key.S, "", "s")]) == key.S


def test_fractions_of_a_scroll_add_up_to_steps():
    inbox = Inbox()
    for up in [0.1] * 25 + [-1.0, 0.0]:
        inbox.scrolled(up)
    assert inbox.take() == [Scrolled(-1), Scrolled(-1), Scrolled(1)]


@given(
    st.integers(0, WIDTH - 1), st.lists(st.integers(-120, 120).filter(bool), max_size=60), st.booleans(), st.booleans()
)
def test_the_hands_travel_is_found_from_either_kind_of_pointer(x, moves, absolute, echoes):
    pointer = Pointer(x, WIDTH)
    hand = x
    for move in moves:
        if (back := pointer.put_back()) is not None:
            x = back
            assert not echoes or pointer.travel(x) == 0
        start = hand if absolute else x
        x = hand = min(max(start + move, 0), WIDTH - 1)
        assert pointer.travel(x) == x - start
        assert absolute or x - start == move  # a mouse never meets the edge
