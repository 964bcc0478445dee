"""A level's `clockwork`, read and written: a line for each part, in clauses such as `slide right 5 every 8`."""

import re
from collections.abc import Collection, Sequence
from dataclasses import MISSING, dataclass, field, fields
from typing import Any

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state.levels.layout import MOST_MOVING, MOST_PARTS
from arkanoid.game.state.levels.level import EMPTY
from arkanoid.game.state.levels.parts import Part, Ring, Shutter, Slide, Spokes, Swing, Turn
from arkanoid.language import _
from arkanoid.packs.format.errors import describe_unknown_word
from arkanoid.packs.format.text import capitals

LARGEST_NUMBER = 1000

_NAME = re.compile(r"\s*(\w[\w-]{0,39})\s*:")
_WORD = re.compile(r"""#.*|"[^"]*"|'[^']*'|[^\s,#"']+|["']""")
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?", re.ASCII)
_OPTIONS = {
    "hub": (),
    "on": (),
    "upright": (),
    "driven": (),
    "hangs": (),
    "ring": ("times", "radius", "angle", "charms"),
    "spokes": ("times", "count", "radius", "angle", "charms"),
    "slide": ("right", "left", "down", "up", "every", "rest", "late"),
    "turn": ("right", "left", "every", "ticking", "late"),
    "swing": ("every", "late"),
    "shutter": ("shut", "open", "late"),
}
_EXAMPLES = {"hub": "hub 7 6", "hangs from": "hangs from 7 2", "swing": "swing 30"}
_OPPOSITES = {"left": "right", "up": "down"}


@dataclass(slots=True)
class Entry:
    """What was typed for one part. Lines are counted from 0."""

    name: str
    first: int
    last: int
    words: list[tuple[str, int]] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)


class _Fault(Exception):
    pass


def read_parts(text: str) -> tuple[list[tuple[Part, int]], list[tuple[int, str]]]:
    """The sound parts, each with its line; and the line and cause of each fault."""
    parts, faults = [], []
    for entry in _entries(text):
        words = _Words(entry)
        try:
            parts.append((_part(entry.name, words), entry.first))
        except _Fault as fault:
            faults.append((words.line, str(fault)))
    return parts, faults


def _entries(text: str) -> list[Entry]:
    entries: list[Entry] = []
    for number, line in enumerate(text.split("\n")):
        named = _NAME.match(line)
        if named and len(entries) > MOST_PARTS:
            break  # one too many is enough to be refused
        words = _WORD.findall(line, named.end() if named else 0)
        comments = [words.pop()] if words and words[-1].startswith("#") else []
        if named or (words and not entries):
            entries.append(Entry(named[1].lower() if named else "", number, number))
        if named or words:
            entries[-1].last = number
            entries[-1].words += [(word, number) for word in words]
            entries[-1].comments += comments
    return entries


class _Words:
    def __init__(self, entry: Entry) -> None:
        self._left, self.line = entry.words[::-1], entry.first

    def peek(self) -> str:
        return self._left[-1][0].lower() if self._left else ""

    def take(self) -> str:
        word, self.line = self._left.pop() if self._left else ("", self.line)
        return word

    def name(self, clause: str) -> str:
        if not self.peek():
            raise _Fault(_("'{clause}' needs the name of a part").format(clause=clause))
        return self.take().lower()

    def expect(self, clause: str, word: str) -> None:
        if self.take().lower() != word:
            raise _Fault(_("'{clause}' must be followed by '{word}'").format(clause=clause, word=word))

    def number(self, clause: str) -> float:
        if not _NUMBER.fullmatch(self.peek()):
            example = _EXAMPLES.get(clause, clause + " 2")
            raise _Fault(
                _("'{clause}' lacks a number; write it as in: {example}").format(clause=clause, example=example)
            )
        if abs(number := float(self.take())) > LARGEST_NUMBER:
            raise _Fault(
                _("the number after '{clause}' is past the limit of {limit}").format(
                    clause=clause, limit=LARGEST_NUMBER
                )
            )
        return number

    def whole(self, clause: str) -> int:
        if not (number := self.number(clause)).is_integer() or number < 1:
            raise _Fault(
                _("'{clause}' needs a whole number from 1, not {number:g}").format(clause=clause, number=number)
            )
        return int(number)

    def symbols(self, clause: str, known: Collection[str]) -> str:
        word = self.take()
        if len(word) < 2 or word[0] not in "\"'":
            raise _Fault(_("'{clause}' needs symbols between straight quotes, such as \"R.R\"").format(clause=clause))
        symbols = capitals(word[1:-1])
        if strange := [symbol for symbol in dict.fromkeys(symbols) if symbol != EMPTY and symbol not in known]:
            advice = _("use '{empty}' for a gap, or one of {symbols}").format(empty=EMPTY, symbols=" ".join(known))
            raise _Fault(
                _("unknown character {symbol!r} after '{clause}' ({advice})").format(
                    symbol=strange[0], clause=clause, advice=advice
                )
            )
        return symbols


def _part(name: str, words: _Words) -> Part:
    if not name:
        raise _Fault(_("a part begins with its name and a colon, such as 'a: slide right 3'"))
    values: dict[str, Any] = {}
    clause = ""
    while words.peek():
        last, clause = clause, words.take().lower()
        if clause not in _OPTIONS:
            owners = [owner for owner, options in _OPTIONS.items() if clause in options]
            known = [*_OPTIONS.get(last, ()), *_OPTIONS]
            raise _Fault(
                _("'{clause}' is an option of: {clauses}").format(clause=clause, clauses=", ".join(owners))
                if owners
                else describe_unknown_word(_("unknown word {word}"), clause, known)
            )
        key, value = _clause(clause, words)
        if key in ("rings", "spokes", "hangers"):
            value = (*values.get(key, ()), value)
            if len(value) > MOST_MOVING:
                raise _Fault(
                    _("'{clause}' is given more often than the limit of {limit}").format(
                        clause=clause, limit=MOST_MOVING
                    )
                )
        elif key in values:
            raise _Fault(
                _("'{clause}' is given twice; for two such motions, put one part 'on' another").format(clause=clause)
            )
        values[key] = value
    return Part(name, **values)


def _clause(clause: str, words: _Words) -> tuple[str, object]:
    """A field of Part, and its value or one of them."""
    match clause:
        case "hub":
            return clause, (words.number(clause), words.number(clause))
        case "on":
            return clause, words.name(clause)
        case "upright":
            return clause, True
        case "driven":
            words.expect(clause, "by")
            return "driver", words.name("driven by")
        case "hangs":
            words.expect(clause, "from")
            return "hangers", (words.whole("hangs from"), words.whole("hangs from"))
        case "ring" | "spokes":
            bricks, options = words.symbols(clause, BRICKS.by_symbol), _options(clause, words)
            if len(bricks) * options.get("times", 1) > MOST_MOVING:
                raise _Fault(_("more bricks move than the limit of {limit}").format(limit=MOST_MOVING))
            bricks *= options.pop("times", 1)
            return ("rings", Ring(bricks, **options)) if clause == "ring" else (clause, Spokes(bricks, **options))
        case "swing":
            return clause, Swing(words.number(clause), **_options(clause, words))
        case "slide":
            if not (options := _options(clause, words)).keys() & _OPPOSITES.values():
                raise _Fault(_("'slide' needs a way to go, such as: slide right 3"))
            return clause, Slide(**options)
    return clause, (Turn if clause == "turn" else Shutter)(**_options(clause, words))


def _options(clause: str, words: _Words) -> dict[str, Any]:
    options: dict[str, Any] = {}
    while words.peek() in _OPTIONS[clause]:
        key = word = words.take().lower()
        value: object
        if clause == "turn" and word in ("left", "right"):
            key, value = "clockwise", word == "right"
        elif word == "ticking":
            value = True
        elif word == "charms":
            value = words.symbols(word, CHARMS.by_symbol)
        elif word in _OPPOSITES:
            key, value = _OPPOSITES[word], -words.number(word)
        else:
            value = words.whole(word) if word in ("times", "count") else words.number(word)
        if key in options:
            raise _Fault(
                _("'{word}' goes against what '{clause}' has already been given").format(word=word, clause=clause)
            )
        options[key] = value
    return options


def part_line(part: Part) -> str:
    clauses = [f"on {part.on}"] * bool(part.on) + ["upright"] * part.upright
    clauses += [f"hub {_spelt(part.hub[0])} {_spelt(part.hub[1])}"] if part.hub else []
    clauses += [f"ring {_pattern(ring.bricks)}{_rest(ring)}" for ring in part.rings]
    clauses += [f"spokes {_pattern(spokes.bricks)}{_rest(spokes)}" for spokes in part.spokes]
    if slide := part.slide:
        ways = [f"{'left' if slide.right < 0 else 'right'} {_spelt(abs(slide.right))}"] * bool(slide.right)
        ways += [f"{'up' if slide.down < 0 else 'down'} {_spelt(abs(slide.down))}"] * bool(slide.down)
        clauses.append(f"slide {' '.join(ways) or 'right 0'}{_rest(slide, 'right', 'down')}")
    if turn := part.turn:
        ticking = " ticking" * turn.ticking
        clauses.append(f"turn {'right' if turn.clockwise else 'left'}{_rest(turn, 'clockwise', 'ticking')}{ticking}")
    clauses += [f"swing {_spelt(part.swing.degrees)}{_rest(part.swing, 'degrees')}"] if part.swing else []
    clauses += [f"driven by {part.driver}"] * bool(part.driver)
    clauses += [f"shutter{_rest(part.shutter)}"] if part.shutter else []
    clauses += [f"hangs from {column} {row}" for column, row in part.hangers]
    return f"{part.name}: {', '.join(clauses)}".rstrip()


def _rest(clause: Any, *spelt: str) -> str:
    """Its other options: those that say most about it, and any that is not as by default."""
    return "".join(
        f" {option.name} {_spelt(value)}"
        for option in fields(clause)
        if option.default is not MISSING and option.name not in spelt
        if (value := getattr(clause, option.name)) != option.default or option.name in ("every", "shut", "open")
    )


def _spelt(value: float | str) -> str:
    return f'"{value}"' if isinstance(value, str) else repr(value + 0.0).removesuffix(".0")


def _pattern(bricks: str) -> str:
    period = (bricks * 2).find(bricks, 1)
    return f'"{bricks[:period]}" times {len(bricks) // period}' if len(bricks) > max(period, 4) else f'"{bricks}"'


def clockwork_text(parts: Sequence[Part], old: str = "") -> str:
    """A part that is in the `old` text keeps its comments, and if it has not changed, all that was typed for it."""
    lines, was = old.rstrip().split("\n") if old.strip() else [], {part for part, _line in read_parts(old)[0]}
    typed, start = {}, 0
    for entry in _entries(old):
        typed[entry.name] = lines[start : entry.first], entry
        start = entry.last + 1
    names = {part.name for part in parts}
    new = [line for name, (above, _entry) in typed.items() if name not in names for line in above if line.strip()]
    for part in parts:
        if part.name not in typed:
            new.append(part_line(part))
            continue
        above, entry = typed[part.name]
        own = lines[entry.first : entry.last + 1]
        if part not in was:
            indent = own[0].removesuffix(own[0].lstrip())
            between = [line for line in own if line.lstrip().startswith("#")]
            own = ["  ".join([indent + part_line(part), *entry.comments]), *between]
        new += above + own
    return "".join(f"{line}\n" for line in new + lines[start:])
