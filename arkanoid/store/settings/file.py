"""settings.toml, which people edit. A change touches only its own line, so every comment and mistake stays."""

from functools import reduce
from operator import getitem
from typing import Any

from arkanoid.language import N_, _, ngettext
from arkanoid.packs.format.errors import printable
from arkanoid.store import disk, migrations
from arkanoid.store.formats import Unusable, version_after
from arkanoid.store.settings.bindings import CONTROLS, SCHEMES
from arkanoid.store.settings.reading import Reading, scheme_of
from arkanoid.store.settings.statements import Statement, count_entries, strict
from arkanoid.store.settings.values import DEFAULTS, Settings
from arkanoid.store.stored_file import StoredFile

MOST_REPORTS = 5
MOST_ENTRIES = 500  # several times what there is to set
_MARK = "\ufeff"  # of byte order


class SettingsFile(StoredFile[Settings]):
    subject = disk.Subject(N_("Could not read the settings: {reason}."), N_("Could not save the settings: {reason}."))
    most_bytes = 100_000

    def decode(self, content: bytes) -> Settings:
        if b"\0" in content:
            raise Unusable(_("{file} is not UTF-8; save it again with that encoding."))
        if count_entries(text := _text(content).removeprefix(_MARK)) > MOST_ENTRIES:
            raise Unusable(_("{file} has more entries than the limit of {limit}."), limit=MOST_ENTRIES)
        reading = Reading(text)
        for line, cause in sorted(reading.mistakes)[:MOST_REPORTS]:
            notice = printable(_("{file}, line {line}: {cause}.").format(file=self.path.name, line=line, cause=cause))
            self.notify(notice.encode(errors="replace").decode())
        if (more := len(reading.mistakes) - MOST_REPORTS) > 0:
            self.notify(
                ngettext("{file} has {count} more mistake.", "{file} has {count} more mistakes.", more).format(
                    file=self.path.name, count=more
                )
            )
        return reading.settings

    def is_newer(self, content: bytes) -> bool:
        return Reading(_text(content).removeprefix(_MARK)).version > version_after(migrations.SETTINGS)

    def encode(self, value: Settings, old_content: bytes | None) -> bytes:
        import tomlkit  # slow to import, so left to the worker

        if not old_content:
            tables = {name: value.buttons(scheme) for name, scheme in SCHEMES.items()}
            return tomlkit.dumps({"version": version_after(migrations.SETTINGS)} | value.plain() | tables).encode()
        text = _text(old_content)
        mark, text = _MARK * text.startswith(_MARK), text.removeprefix(_MARK)
        old = Reading(text)
        had, wanted = old.settings.flat(), value.flat()
        names = [name for name in wanted if wanted[name] != had[name]]
        if CONTROLS.keys() & names:  # a key that was moved or refused must now be said, or it could move back
            unsettled = {name for name, _ in old.refused} | {name for name in had if had[name] != DEFAULTS[name]}
            names += [name for name in CONTROLS if name in unsettled - {*names, *old.sources}]
        for name in names:
            text = _with_value(text, name, wanted[name])
        return (mark + text).encode(errors="surrogateescape")


def _text(content: bytes) -> str:
    return content.decode(errors="surrogateescape")  # a comment in another encoding is written back as it was


def _with_value(text: str, name: str, value: Any) -> str:
    reading, line_end = Reading(text), "\r\n" if "\r\n" in text else "\n"
    parts = reading.statements
    if source := reading.sources.get(name):
        _set(source.statement, source.path, value)
        return "".join(part.text for part in parts)
    if parts and not parts[-1].text.endswith(("\r", "\n")):
        parts[-1].text += line_end
    for refused, (statement, _path, _value) in reading.refused:
        if refused == name and len(list(statement.values())) <= 1:  # overruled, but what was typed is kept
            statement.text, statement.data = "".join(f"# {line}" for line in statement.text.splitlines(True)), {}
    _add(parts, name, value, line_end)
    return "".join(part.text for part in parts)


def _add(parts: list[Statement], name: str, value: Any, line_end: str) -> None:
    """After others of its kind and in their style, so that a file that is valid TOML stays so."""
    top = next((at for at, part in enumerate(parts) if part.is_heading), len(parts))
    at = max((at + 1 for at in range(top) if parts[at].data), default=0)
    path: tuple[str, ...] = (name,)
    if control := CONTROLS.get(name):
        name = control.action.value
        path = (name,)
        keys = next((part for part in reversed(parts) if scheme_of(part) is control.scheme), None)
        if keys is None:
            parts.append(Statement(0, f"{line_end}[{control.scheme.table}]{line_end}"))
            at = len(parts)
        elif keys.is_heading:
            at = parts.index(keys) + 1
        elif "{" in keys.text.partition("#")[0]:
            _set(keys, (*keys.data, name), value)
            return
        else:
            at, path = parts.index(keys) + 1, (*keys.data, name)
    import tomlkit

    parts.insert(at, Statement(0, f"{tomlkit.key(path).as_string()} = {tomlkit.item(value).as_string()}{line_end}"))


def _set(statement: Statement, path: tuple[str, ...], value: Any) -> None:
    import tomlkit

    text = statement.text.rstrip("\r\n")
    document = tomlkit.parse(strict(text))
    reduce(getitem, path[:-1], document)[path[-1]] = value
    statement.text = document.as_string() + statement.text[len(text) :]
