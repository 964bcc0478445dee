"""What the text of settings.toml means. A mistake costs only its own line."""

import re
from typing import Any, NamedTuple

from arkanoid.language import _
from arkanoid.packs.format.errors import closest_word, describe_unknown_word
from arkanoid.store import migrations
from arkanoid.store.formats import upgraded, version_after
from arkanoid.store.settings.bindings import CONTROLS, KEYS, SCHEMES, SHORTCUTS, Scheme, in_use, rivals
from arkanoid.store.settings.statements import Statement, statements
from arkanoid.store.settings.values import DEFAULTS, Settings, checked, usual_spelling

_NOT_UTF_8 = re.compile("[\udc80-\udcff]")


class _Source(NamedTuple):
    statement: Statement
    path: tuple[str, ...]  # as typed
    value: Any


class Reading:
    """What a file means, which line says so, and what is wrong with the others."""

    def __init__(self, text: str) -> None:
        self.statements = statements(text)
        self.sources: dict[str, _Source] = {}  # by setting or action
        self.refused: list[tuple[str, _Source]] = []
        self.mistakes: list[tuple[int, str]] = []
        named, under = [], KEYS
        for statement in self.statements:
            under = _scheme_meant(statement.text.partition("#")[0]) if statement.is_heading else under
            self._check_form(statement, under)
            named += [(_name(path, under), _Source(statement, path, value)) for path, value in statement.values()]
        self.version = self._version([source for name, source in named if name == "version"])
        for name, source in named:
            if name != "version":
                for new_name, value in upgraded({name: source.value}, self.version, migrations.SETTINGS).items():
                    self._take(new_name, source._replace(value=value))
        self._refuse_shared_keys()
        self.settings = Settings().changed({name: source.value for name, source in self.sources.items()})
        self._report_moved_keys()

    def _version(self, sources: list[_Source]) -> int:
        version = 1
        for statement, _place, value in sources:
            if type(value) is not int or value < 1:
                self.mistakes.append((statement.line, _("version must be a whole number, from 1")))
            elif (version := value) > version_after(migrations.SETTINGS):
                self.mistakes.append((statement.line, _("the file is from a newer version of the game")))
        return version

    def _check_form(self, statement: Statement, under: Scheme) -> None:
        if statement.error:
            name = _name(tuple(statement.text.partition("=")[0].split(".")), under)
            self._refuse(name, _Source(statement, (), None), statement.error)
        elif statement.is_heading and not scheme_of(statement):
            table = statement.text.partition("#")[0].strip()
            known = [f"[{name}]" for name in SCHEMES]
            self.mistakes.append((statement.line, describe_unknown_word(_("unknown table {word}"), table, known)))

    def _take(self, name: str, source: _Source) -> None:
        try:
            if isinstance(source.value, str) and _NOT_UTF_8.search(source.value):
                raise ValueError(_("this line is not UTF-8; save the file again with that encoding"))
            value = checked(name, source.value)
        except ValueError as error:
            self._refuse(name, source, str(error))
            return
        if earlier := self.sources.pop(name, None):
            self.refused.append((name, earlier))
            cause = _("{name} is given twice; this line counts, and not line {line}").format(
                name=name, line=earlier.statement.line
            )
            self.mistakes.append((source.statement.line, cause))
        self.sources[name] = source._replace(value=value)

    def _refuse(self, name: str, source: _Source, cause: str) -> None:
        self.refused.append((name, source))
        self.mistakes.append((source.statement.line, cause))

    def _refuse_shared_keys(self) -> None:
        """A shortcut wins; then a button that someone chose, over one that was left as it came; then the first."""

        def precedence(name: str) -> tuple[bool, bool]:
            return CONTROLS[name].scheme is not SHORTCUTS, self.sources[name].value == CONTROLS[name].usual

        unsaid = {name: c.usual for name, c in CONTROLS.items() if c.scheme is SHORTCUTS and name not in self.sources}
        kept: dict[str, str] = {}
        for name in sorted(filter(CONTROLS.__contains__, self.sources), key=precedence):
            button = self.sources[name].value
            if owners := rivals(name, button, kept):
                cause = _("{key} cannot be the key for both {owner} and {action}")
                self._refuse(name, self.sources.pop(name), cause.format(key=button, owner=owners[0], action=name))
            elif CONTROLS[name].scheme is not SHORTCUTS and rivals(name, button, unsaid):
                self._refuse(name, self.sources.pop(name), in_use(button, name))
            else:
                kept[name] = button

    def _report_moved_keys(self) -> None:
        bound = self.settings.bound()
        for name, button in bound.items():
            usual = CONTROLS[name].usual
            if name not in self.sources and (owners := rivals(name, usual, bound)):
                cause = _("{usual} is the key for {owner}, so {action} has moved to {key}").format(
                    usual=usual, owner=owners[0], action=name, key=button
                )
                owner = self.sources.get(owners[0])
                self.mistakes.append((owner.statement.line if owner else 1, cause))


def scheme_of(statement: Statement) -> Scheme | None:
    """The one whose heading it is, or whose table it gives on one line or with a dot."""
    for name, value in statement.data.items():
        if isinstance(value, dict):
            return SCHEMES.get(usual_spelling(name))
    return None


def _scheme_meant(table: str) -> Scheme:
    """A slip in a heading must not give its buttons to the keys."""
    name = usual_spelling(table.strip().strip("[]\"' ")).replace("gamepad", "pad")
    return SCHEMES.get(name) or SCHEMES.get(closest_word(name, SCHEMES) or "", KEYS)


def _name(path: tuple[str, ...], under: Scheme) -> str:
    """A plain setting is known wherever it stands, as one added at the end of the file lands in a table."""
    name = usual_spelling(path[-1])
    if name == "version" or (name in DEFAULTS and name not in CONTROLS):
        return name
    return (_scheme_meant(path[-2]) if len(path) > 1 else under).setting(name)
