"""This module reads and writes the text of a level's `clockwork`, which says what moves and how.

The text has an entry for each part, such as `a: slide right 5 every 8, shutter`. After the part's name come its
clauses. A clause begins with a keyword (`slide`), which may be followed by options (`right 5`, `every 8`).
"""

import re
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, NamedTuple

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state.levels.layout import MOST_MOVING, MOST_PARTS
from arkanoid.game.state.levels.level import EMPTY
from arkanoid.game.state.levels.parts import Part, Ring, Shutter, Slide, Spokes, Swing, Turn
from arkanoid.language import _
from arkanoid.packs.format.errors import describe_unknown_word
from arkanoid.packs.format.text import capitals

LARGEST_NUMBER = 1000

_NAME = re.compile(r"\s*(?P<name>\w[\w-]{0,39})\s*:")
_WORD = re.compile(r"""#.*|"[^"]*"|'[^']*'|[^\s,#"']+|["']""")  # a comment, quoted text, a bare word or a stray quote
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?", re.ASCII)
_OPTIONS_BY_CLAUSE = {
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
_REPEATABLE_FIELDS = ("rings", "spokes", "hangers")  # A part may have several of each.
_EXAMPLES = {"hub": "hub 7 6", "hangs from": "hangs from 7 2", "swing": "swing 30"}
_OPPOSITES = {"left": "right", "up": "down"}  # `left 2` is held as `right -2`.
_ALWAYS_WRITTEN = ("every", "shut", "open")  # These options say so much that they are written even at their default.
_LONGEST_PLAIN_PATTERN = 4  # A longer run of bricks that repeats is written with `times`.


class TypedPart(NamedTuple):
    """This is a part together with the line at which its entry begins, counted from 0."""

    part: Part
    line: int


class LineError(NamedTuple):
    """This is an error in the clockwork's text. Its line is counted from 0."""

    line: int
    cause: str


class ParsedParts(NamedTuple):
    """This is the result of reading clockwork: the valid parts, and the first error of each other part."""

    parts: list[TypedPart]
    errors: list[LineError]


class _Word(NamedTuple):
    """This is one word of an entry, with the line on which it stands."""

    text: str
    line: int


@dataclass(slots=True)
class Entry:
    """An entry is all that was typed for one part. It may take several lines, which are counted from 0."""

    name: str
    first_line: int
    last_line: int
    words: list[_Word] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)  # those at the ends of its lines


class _EntryError(Exception):
    """An entry cannot be read. The message is the cause, without a file or a line."""


def read_parts(text: str) -> ParsedParts:
    """Read the parts in a level's clockwork."""
    parts = []
    errors = []
    for entry in split_into_entries(text):
        words = _WordReader(entry)
        try:
            parts.append(TypedPart(_read_part(entry.name, words), entry.first_line))
        except _EntryError as error:
            errors.append(LineError(words.line, str(error)))
    return ParsedParts(parts, errors)


def split_into_entries(text: str) -> list[Entry]:
    """Return the entries of the text. A line that begins with no name continues the entry above it."""
    entries: list[Entry] = []
    for number, line in enumerate(text.split("\n")):
        named = _NAME.match(line)
        if named and len(entries) > MOST_PARTS:
            break  # One part too many is enough for the level to be refused.
        words = _WORD.findall(line, named.end() if named else 0)
        comment = words.pop() if words and words[-1].startswith("#") else ""
        if not (named or words):
            continue
        if named or not entries:
            name = named["name"].lower() if named else ""
            entries.append(Entry(name, number, number))
        entry = entries[-1]
        entry.last_line = number
        entry.words += [_Word(word, number) for word in words]
        if comment:
            entry.comments.append(comment)
    return entries


class _WordReader:
    """A word reader hands out the words of one entry in turn, and raises _EntryError if one is of the wrong kind.

    The parameter `clause` is the keyword that the next word belongs to. It is used only in messages.
    """

    def __init__(self, entry: Entry) -> None:
        self._words = deque(entry.words)
        self.line = entry.first_line  # of the word that was taken last, which is where an error is reported

    def peek(self) -> str:
        """Return the next word in small letters without taking it, or "" at the end."""
        return self._words[0].text.lower() if self._words else ""

    def take(self) -> str:
        """Take the next word as it was typed, or "" at the end."""
        if not self._words:
            return ""
        word = self._words.popleft()
        self.line = word.line
        return word.text

    def take_name(self, clause: str) -> str:
        """Take the name of a part."""
        if not self.peek():
            raise _EntryError(_("'{clause}' needs the name of a part").format(clause=clause))
        return self.take().lower()

    def expect(self, clause: str, word: str) -> None:
        """Take a word that must come next, such as the `by` of `driven by`."""
        if self.take().lower() != word:
            raise _EntryError(_("'{clause}' must be followed by '{word}'").format(clause=clause, word=word))

    def take_number(self, clause: str) -> float:
        if not _NUMBER.fullmatch(self.peek()):
            cause = _("'{clause}' needs a number, as in: {example}")
            raise _EntryError(cause.format(clause=clause, example=_EXAMPLES.get(clause, f"{clause} 2")))
        number = float(self.take())
        if abs(number) > LARGEST_NUMBER:
            cause = _("the number after '{clause}' is too large (the limit is {limit})")
            raise _EntryError(cause.format(clause=clause, limit=LARGEST_NUMBER))
        return number

    def take_whole_number(self, clause: str) -> int:
        """Take a whole number of at least 1."""
        number = self.take_number(clause)
        if not number.is_integer() or number < 1:
            cause = _("'{clause}' needs a whole number of 1 or more, not {number:g}")
            raise _EntryError(cause.format(clause=clause, number=number))
        return int(number)

    def take_symbols(self, clause: str, known: Collection[str]) -> str:
        """Take a row of bricks or charms in quotes, such as "R.R", and return it in capitals without the quotes."""
        word = self.take()
        if len(word) < 2 or not word.startswith(('"', "'")):
            cause = _("'{clause}' needs symbols between straight quotes, such as \"R.R\"")
            raise _EntryError(cause.format(clause=clause))
        symbols = capitals(word[1:-1])
        for symbol in symbols:
            if symbol != EMPTY and symbol not in known:
                advice = _("use '{empty}' for a gap, or one of {symbols}").format(empty=EMPTY, symbols=" ".join(known))
                cause = _("unknown character {symbol!r} after '{clause}' ({advice})")
                raise _EntryError(cause.format(symbol=symbol, clause=clause, advice=advice))
        return symbols


def _read_part(name: str, words: _WordReader) -> Part:
    """Read all the clauses of one entry, and return the part that they describe."""
    if not name:
        raise _EntryError(_("a part begins with its name and a colon, such as 'a: slide right 3'"))
    values: dict[str, Any] = {}
    previous_clause = ""
    while clause := words.take().lower():
        if clause not in _OPTIONS_BY_CLAUSE:
            raise _EntryError(_describe_unknown_clause(clause, previous_clause))
        field_name, value = _read_clause(clause, words)
        if field_name in _REPEATABLE_FIELDS:
            value = (*values.get(field_name, ()), value)
            if len(value) > MOST_MOVING:
                cause = _("'{clause}' is used too many times (the limit is {limit})")
                raise _EntryError(cause.format(clause=clause, limit=MOST_MOVING))
        elif field_name in values:
            cause = _("'{clause}' is used twice; to add two such motions, put one part 'on' another")
            raise _EntryError(cause.format(clause=clause))
        values[field_name] = value
        previous_clause = clause
    return Part(name, **values)


def _describe_unknown_clause(word: str, previous_clause: str) -> str:
    """Say what is wrong with a word that begins no clause: it is either an option out of place or a misspelling."""
    owners = [clause for clause, options in _OPTIONS_BY_CLAUSE.items() if word in options]
    if owners:
        return _("'{clause}' can only be used with: {clauses}").format(clause=word, clauses=", ".join(owners))
    possible_words = [*_OPTIONS_BY_CLAUSE.get(previous_clause, ()), *_OPTIONS_BY_CLAUSE]
    return describe_unknown_word(_("unknown word {word}"), word, possible_words)


def _read_clause(clause: str, words: _WordReader) -> tuple[str, object]:
    """Read what follows a clause's keyword. Return the field of Part that it sets or adds to, and the value."""
    match clause:
        case "hub":
            return "hub", (words.take_number(clause), words.take_number(clause))
        case "on":
            return "on", words.take_name(clause)
        case "upright":
            return "upright", True
        case "driven":
            words.expect(clause, "by")
            return "driver", words.take_name("driven by")
        case "hangs":
            words.expect(clause, "from")
            return "hangers", (words.take_whole_number("hangs from"), words.take_whole_number("hangs from"))
        case "ring":
            return "rings", Ring(**_read_shape(clause, words))
        case "spokes":
            return "spokes", Spokes(**_read_shape(clause, words))
        case "swing":
            return "swing", Swing(words.take_number(clause), **_read_options(clause, words))
        case "slide":
            options = _read_options(clause, words)
            if "right" not in options and "down" not in options:
                raise _EntryError(_("'slide' needs a direction, such as: slide right 3"))
            return "slide", Slide(**options)
        case "turn":
            return "turn", Turn(**_read_options(clause, words))
        case _:
            return "shutter", Shutter(**_read_options(clause, words))


def _read_shape(clause: str, words: _WordReader) -> dict[str, Any]:
    """Read the bricks and options of a ring or of spokes, and return them as the fields of Ring or Spokes."""
    pattern = words.take_symbols(clause, BRICKS.by_symbol)
    options = _read_options(clause, words)
    times = options.pop("times", 1)
    if len(pattern) * times > MOST_MOVING:
        raise _EntryError(_("there are too many moving bricks (the limit is {limit})").format(limit=MOST_MOVING))
    return {"bricks": pattern * times, **options}


def _read_options(clause: str, words: _WordReader) -> dict[str, Any]:
    """Read options for as long as the next word is one of this clause's. Return their values by field name."""
    options: dict[str, Any] = {}
    while words.peek() in _OPTIONS_BY_CLAUSE[clause]:
        word = words.take().lower()
        field_name, value = _read_option(clause, word, words)
        if field_name in options:
            cause = _("'{word}' does not fit with an earlier word after '{clause}'")
            raise _EntryError(cause.format(word=word, clause=clause))
        options[field_name] = value
    return options


def _read_option(clause: str, word: str, words: _WordReader) -> tuple[str, object]:
    """Read what follows an option's word. Return the name of the field that it sets, and the value."""
    if clause == "turn" and word in ("left", "right"):
        return "clockwise", word == "right"
    if word == "ticking":
        return word, True
    if word == "charms":
        return word, words.take_symbols(word, CHARMS.by_symbol)
    if word in _OPPOSITES:
        return _OPPOSITES[word], -words.take_number(word)
    if word in ("times", "count"):
        return word, words.take_whole_number(word)
    return word, words.take_number(word)


def part_line(part: Part) -> str:
    """Return a part's entry as one line of text. Records know a level by these lines, so the spelling is fixed."""
    return f"{part.name}: {', '.join(_write_clauses(part))}".rstrip()


def _write_clauses(part: Part) -> Iterator[str]:
    """Yield the text of each clause that the part has."""
    if part.on:
        yield f"on {part.on}"
    if part.upright:
        yield "upright"
    if part.hub:
        column, row = part.hub
        yield f"hub {_write_value(column)} {_write_value(row)}"
    for ring in part.rings:
        yield f"ring {_write_bricks(ring.bricks)}{_write_options(ring)}"
    for spokes in part.spokes:
        yield f"spokes {_write_bricks(spokes.bricks)}{_write_options(spokes)}"
    if part.slide:
        yield _write_slide(part.slide)
    if part.turn:
        yield _write_turn(part.turn)
    if part.swing:
        yield f"swing {_write_value(part.swing.degrees)}{_write_options(part.swing, skip=['degrees'])}"
    if part.driver:
        yield f"driven by {part.driver}"
    if part.shutter:
        yield f"shutter{_write_options(part.shutter)}"
    for column, row in part.hangers:
        yield f"hangs from {column} {row}"


def _write_slide(slide: Slide) -> str:
    distances = []
    if slide.right:
        direction = "right" if slide.right > 0 else "left"
        distances.append(f"{direction} {_write_value(abs(slide.right))}")
    if slide.down:
        direction = "down" if slide.down > 0 else "up"
        distances.append(f"{direction} {_write_value(abs(slide.down))}")
    travel = " ".join(distances) or "right 0"  # A slide without a direction could not be read back.
    return f"slide {travel}{_write_options(slide, skip=['right', 'down'])}"


def _write_turn(turn: Turn) -> str:
    direction = "right" if turn.clockwise else "left"
    text = f"turn {direction}{_write_options(turn, skip=['clockwise', 'ticking'])}"
    return f"{text} ticking" if turn.ticking else text


def _write_options(clause: Ring | Spokes | Slide | Turn | Swing | Shutter, skip: Collection[str] = ()) -> str:
    """Return the text of a clause's options, each after a space. Most are left out while they have their default."""
    text = ""
    for option in fields(clause):
        if option.default is MISSING or option.name in skip:
            continue
        value = getattr(clause, option.name)
        if value != option.default or option.name in _ALWAYS_WRITTEN:
            text += f" {option.name} {_write_value(value)}"
    return text


def _write_value(value: float | str) -> str:
    """Return symbols in quotes, or a number in its shortest exact form."""
    if isinstance(value, str):
        return f'"{value}"'
    return repr(value + 0.0).removesuffix(".0")  # Adding zero turns -0.0 into 0.0.


def _write_bricks(bricks: str) -> str:
    """Return the bricks of a ring or a spoke in quotes. A long run that repeats is shortened, as in `"RB" times 7`."""
    period = (bricks + bricks).find(bricks, 1)  # the shortest rotation that leaves the bricks as they are
    if len(bricks) > max(period, _LONGEST_PLAIN_PATTERN):
        return f'"{bricks[:period]}" times {len(bricks) // period}'
    return f'"{bricks}"'
