"""Reads and writes settings.toml, which people edit.

A change touches only its own line, so that every comment and every mistake stays as it was typed.
"""

from functools import reduce
from operator import getitem
from typing import Any

import tomlkit

from arkanoid.language import N_, _, ngettext
from arkanoid.packs.format.errors import printable
from arkanoid.store import disk, migrations
from arkanoid.store.formats import Unusable, version_after
from arkanoid.store.settings.bindings import CONTROLS, SCHEMES
from arkanoid.store.settings.reading import Mistake, Reading, scheme_of
from arkanoid.store.settings.statements import Statement, count_entries, strict
from arkanoid.store.settings.values import DEFAULTS, Settings
from arkanoid.store.stored_file import StoredFile

MOST_REPORTS = 5
MOST_ENTRIES = 500  # several times what there is to set
_BYTE_ORDER_MARK = "\ufeff"


class SettingsFile(StoredFile[Settings]):
    """The settings, as kept in settings.toml."""

    subject = disk.Subject(N_("Could not read the settings: {reason}."), N_("Could not save the settings: {reason}."))
    most_bytes = 100_000

    def decode(self, content: bytes) -> Settings:
        """Return the settings of all the sound lines, and report the others."""
        if b"\0" in content:
            raise Unusable(_("{file} is not UTF-8; save it again with that encoding."))
        text = _decoded(content).removeprefix(_BYTE_ORDER_MARK)
        if count_entries(text) > MOST_ENTRIES:
            raise Unusable(_("{file} has too many entries. The limit is {limit}."), limit=MOST_ENTRIES)
        reading = Reading(text)
        self._report(reading.mistakes)
        return reading.settings

    def _report(self, mistakes: list[Mistake]) -> None:
        """Tell the player of the first few mistakes, and how many more there are."""
        for line, cause in sorted(mistakes)[:MOST_REPORTS]:
            notice = printable(_("{file}, line {line}: {cause}.").format(file=self.path.name, line=line, cause=cause))
            self.notify(notice.encode(errors="replace").decode())
        more = len(mistakes) - MOST_REPORTS
        if more > 0:
            notice = ngettext("{file} has {count} more mistake.", "{file} has {count} more mistakes.", more)
            self.notify(notice.format(file=self.path.name, count=more))

    def is_newer(self, content: bytes) -> bool:
        return Reading(_decoded(content).removeprefix(_BYTE_ORDER_MARK)).version > version_after(migrations.SETTINGS)

    def encode(self, value: Settings, old_content: bytes | None) -> bytes:
        """Return the old content with the changed values edited in, or a whole new file if there is none."""
        if not old_content:
            return _new_file(value).encode()
        text = _decoded(old_content)
        mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
        text = text.removeprefix(mark)
        wanted = value.flat()
        for name in _names_to_write(Reading(text), wanted):
            text = _with_value(text, name, wanted[name])
        return (mark + text).encode(errors="surrogateescape")


def _new_file(settings: Settings) -> str:
    """Return the text of a file that names every setting."""
    tables = {name: settings.buttons(scheme) for name, scheme in SCHEMES.items()}
    return tomlkit.dumps({"version": version_after(migrations.SETTINGS)} | settings.plain() | tables)


def _names_to_write(old: Reading, wanted: dict[str, Any]) -> list[str]:
    """Return the settings whose lines must be written for the file to mean `wanted`.

    Those are the changed ones. When a button changes, so are the controls whose button was moved or refused as the file
    was read: without a line of their own they could move back.
    """
    had = old.settings.flat()
    changed = [name for name in wanted if wanted[name] != had[name]]
    if CONTROLS.keys().isdisjoint(changed):
        return changed
    refused = {name for name, _source in old.refused}
    moved = {name for name in had if had[name] != DEFAULTS[name]}
    without_line = (refused | moved) - {*changed, *old.sources}
    return changed + [name for name in CONTROLS if name in without_line]


def _decoded(content: bytes) -> str:
    return content.decode(errors="surrogateescape")  # a comment in another encoding is written back as it was


def _with_value(text: str, name: str, value: Any) -> str:
    """Return the text with one setting changed: in its own line if it has a sound one, or else in a new line."""
    reading = Reading(text)
    line_end = "\r\n" if "\r\n" in text else "\n"
    statements = reading.statements
    if source := reading.sources.get(name):
        _set(source.statement, source.path, value)
        return "".join(statement.text for statement in statements)
    if statements and not statements[-1].text.endswith(("\r", "\n")):
        statements[-1].text += line_end
    for refused_name, refused in reading.refused:
        if refused_name == name and len(list(refused.statement.values())) <= 1:
            refused.statement.comment_out()  # the new line overrules it, but what was typed is kept
    _add(statements, name, value, line_end)
    return "".join(statement.text for statement in statements)


def _add(statements: list[Statement], name: str, value: Any, line_end: str) -> None:
    """Add a setting after others of its kind and in their style, so that a file that is valid TOML stays so."""
    control = CONTROLS.get(name)
    if control is None:
        statements.insert(_end_of_plain_settings(statements), _assignment((name,), value, line_end))
        return
    action = control.action.value
    table = next((statement for statement in reversed(statements) if scheme_of(statement) is control.scheme), None)
    if table is None:
        statements.append(Statement(0, f"{line_end}[{control.scheme.table}]{line_end}"))
        statements.append(_assignment((action,), value, line_end))
    elif table.is_heading:  # as in [pad]
        statements.insert(statements.index(table) + 1, _assignment((action,), value, line_end))
    elif "{" in table.text.partition("#")[0]:  # as in pad = {fire = "A"}
        _set(table, (*table.data, action), value)
    else:  # as in pad.fire = "A"
        statements.insert(statements.index(table) + 1, _assignment((*table.data, action), value, line_end))


def _end_of_plain_settings(statements: list[Statement]) -> int:
    """Return the index after the last statement that sets something above the first table heading."""
    end = 0
    for index, statement in enumerate(statements):
        if statement.is_heading:
            break
        if statement.data:
            end = index + 1
    return end


def _assignment(path: tuple[str, ...], value: Any, line_end: str) -> Statement:
    """Return a new line that gives a value to a key, which is dotted if `path` has several parts."""
    return Statement(0, f"{tomlkit.key(path).as_string()} = {tomlkit.item(value).as_string()}{line_end}")


def _set(statement: Statement, path: tuple[str, ...], value: Any) -> None:
    """Set the value at `path` inside one statement, and keep its spacing, its comment and its line end."""
    text = statement.text.rstrip("\r\n")
    document = tomlkit.parse(strict(text))
    reduce(getitem, path[:-1], document)[path[-1]] = value
    statement.text = document.as_string() + statement.text[len(text) :]
