"""What the text of settings.toml means. A mistake costs only its own line."""

import re
from typing import Any, NamedTuple

from arkanoid.language import _
from arkanoid.packs.text import quoted
from arkanoid.store import upgrades
from arkanoid.store.formats import upgraded, version_after
from arkanoid.store.settings import DEFAULT_KEYS, Settings, checked, usual_spelling
from arkanoid.store.statements import Statement, statements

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
        typed = [_Source(statement, *value) for statement in self.statements for value in statement.values()]
        # A name is known wherever it stands, as a setting added at the end of the file lands under [keys].
        named = [(usual_spelling(source.path[-1]), source) for source in typed]
        version = self._version([source for name, source in named if name == "version"])
        for statement in self.statements:
            self._check_form(statement)
        for name, source in named:
            if name != "version":
                for new_name, value in upgraded({name: source.value}, version, upgrades.SETTINGS).items():
                    self._take(new_name, source._replace(value=value))
        self._refuse_shared_keys()
        self.settings = Settings().changed({name: source.value for name, source in self.sources.items()})
        self._report_moved_keys()

    def _version(self, sources: list[_Source]) -> int:
        version = 1
        for statement, _place, value in sources:
            if type(value) is not int or value < 1:
                self.mistakes.append((statement.line, _("version must be a whole number, from 1")))
            elif (version := value) > version_after(upgrades.SETTINGS):
                self.mistakes.append((statement.line, _("the file is from a newer version of the game")))
        return version

    def _check_form(self, statement: Statement) -> None:
        if statement.error:
            name = usual_spelling(statement.text.partition("=")[0].rpartition(".")[2])
            self._refuse(name, _Source(statement, (), None), statement.error)
        elif statement.is_heading and not is_about_keys(statement):
            self.mistakes.append(
                (statement.line, _("unknown table {table} (use [keys])").format(table=quoted(statement.text.strip())))
            )

    def _take(self, name: str, source: _Source) -> None:
        try:
            if isinstance(source.value, str) and _NOT_UTF_8.search(source.value):
                raise ValueError(_("this line is not UTF-8; save the file again with that encoding"))
            value = checked(name, source.value)
        except ValueError as error:
            self._refuse(name, source, str(error))
            return
        if earlier := self.sources.pop(name, None):
            cause = _("{name} is given twice; this line counts, and not line {line}").format(
                name=name, line=earlier.statement.line
            )
            self.mistakes.append((source.statement.line, cause))
        self.sources[name] = source._replace(value=value)

    def _refuse(self, name: str, source: _Source, cause: str) -> None:
        self.refused.append((name, source))
        self.mistakes.append((source.statement.line, cause))

    def _refuse_shared_keys(self) -> None:
        """A key that someone chose wins over one that was left as it came, and otherwise the first wins."""
        actions = [name for name in self.sources if name in DEFAULT_KEYS]
        owners: dict[str, str] = {}
        for action in sorted(actions, key=lambda action: self.sources[action].value == DEFAULT_KEYS[action]):
            key = self.sources[action].value
            if (owner := owners.setdefault(key, action)) != action:
                self._refuse(
                    action,
                    self.sources.pop(action),
                    _("{key} cannot be the key for both {owner} and {action}").format(
                        key=key, owner=owner, action=action
                    ),
                )

    def _report_moved_keys(self) -> None:
        owners = {key: action for action, key in self.settings.keys.items()}
        for action, key in self.settings.keys.items():
            if action not in self.sources and key != (usual := DEFAULT_KEYS[action]):
                cause = _("{usual} is the key for {owner}, so {action} has moved to {key}").format(
                    usual=usual, owner=owners[usual], action=action, key=key
                )
                owner = self.sources.get(owners[usual])
                self.mistakes.append((owner.statement.line if owner else 1, cause))


def is_about_keys(statement: Statement) -> bool:
    return list(map(usual_spelling, statement.data)) == ["keys"]
