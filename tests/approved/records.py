"""A record lists what happened in each named moment of a test. Only a digest of each moment is kept in git."""

from dataclasses import fields, is_dataclass
from enum import Enum
from hashlib import sha256
from pathlib import Path

APPROVED_FOLDER = Path(__file__).parent / "records"
APPROVE_COMMAND = "uv run pytest tests/approved --approve"
MOST_NAMED = 20  # of the moments that changed, in one failure
# Tidy numbers such as 0.125 lie just where rounding tips over, so the last bit of a float would decide the record.
# Adding this moves them off that point, and also keeps a tiny negative number from becoming "-0.00".
ROUNDING_BIAS = 0.000137


def written(value):
    """Return a value as text, with its numbers rounded and without the names of its fields."""
    if isinstance(value, Enum):
        return str(value.value)
    if isinstance(value, bool | str) or value is None:
        return str(value)
    if isinstance(value, int | float):
        return f"{value + ROUNDING_BIAS:.2f}".removesuffix(".00")
    if isinstance(value, tuple | list):
        return f"({' '.join(map(written, value))})"
    if hasattr(value, "key"):  # a row of a table, such as a kind of brick
        return value.key
    if is_dataclass(value):
        return written([getattr(value, field.name) for field in fields(value)])
    raise TypeError(f"A record cannot hold {value!r}.")


def line_of(*values):
    return " ".join(map(written, values))


def digest(lines):
    return sha256("\n".join(lines).encode()).hexdigest()[:10]


class Record:
    def __init__(self):
        self.moments = {}  # the lines of each moment, by its name
        self._lines = None

    def begin(self, name):
        """Begin a moment, or go on with the earlier one of that name."""
        self._lines = self.moments.setdefault(name, [])

    def add(self, *values):
        self._lines.append(line_of(*values))

    def extend(self, lines):
        self._lines += lines

    def digests(self):
        return {name: digest(lines) for name, lines in self.moments.items()}

    def write_digests(self, file):
        file.write_text("".join(f"{digest} {name}\n" for name, digest in self.digests().items()), "utf-8")

    def write_in_full(self, file):
        sections = ["\n".join([f"== {name}", *lines, ""]) for name, lines in self.moments.items()]
        file.write_text("\n".join(sections), "utf-8")

    def differences(self, file):
        """Return a line for each moment that is not as this file of digests has it."""
        approved = {}
        if file.exists():
            for line in file.read_text("utf-8").splitlines():
                digest, _, name = line.partition(" ")
                approved[name] = digest
        found = self.digests()
        changed = [f"changed: {name}" for name in found if name in approved and found[name] != approved[name]]
        new = [f"new: {name}" for name in found if name not in approved]
        gone = [f"gone: {name}" for name in approved if name not in found]
        return changed + new + gone


def explanation(differences, full_file):
    lines = ["These moments differ from the approved record:"]
    lines += [f"  {difference}" for difference in differences[:MOST_NAMED]]
    if len(differences) > MOST_NAMED:
        lines.append(f"  and {len(differences) - MOST_NAMED} more")
    lines.append(f"The new record is written out in {full_file}")
    lines.append(f"If you meant this change, run: {APPROVE_COMMAND}")
    return "\n".join(lines)
