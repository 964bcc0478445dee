"""Works out what the text of settings.toml means. A mistake spoils only its own line."""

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


class Mistake(NamedTuple):
    """What is wrong with one line of the file."""

    line: int
    cause: str


class _Source(NamedTuple):
    """The place in the file that gives one setting its value."""

    statement: Statement
    path: tuple[str, ...]  # as typed
    value: Any


class Reading:
    """The settings that a text gives, the line that gives each, and what is wrong with the other lines."""

    def __init__(self, text: str) -> None:
        self.statements = statements(text)
        self.sources: dict[str, _Source] = {}  # those that count, by the name of the setting
        self.refused: list[tuple[str, _Source]] = []  # those that do not, each with the name of its setting
        self.mistakes: list[Mistake] = []
        named = self._named_sources()
        self.version = self._version([source for name, source in named if name == "version"])
        for name, source in named:
            if name != "version":
                for new_name, value in upgraded({name: source.value}, self.version, migrations.SETTINGS).items():
                    self._take(new_name, source._replace(value=value))
        self._refuse_shared_keys()
        self.settings = Settings().changed({name: source.value for name, source in self.sources.items()})
        self._report_moved_keys()

    def _named_sources(self) -> list[tuple[str, _Source]]:
        """Return every value in the file with the name of the setting that it is for, and note malformed lines."""
        named = []
        under = KEYS  # the scheme of the last heading
        for statement in self.statements:
            if statement.is_heading:
                under = _scheme_meant(statement.text.partition("#")[0])
            self._check_form(statement, under)
            named += [(_name(path, under), _Source(statement, path, value)) for path, value in statement.values()]
        return named

    def _version(self, sources: list[_Source]) -> int:
        """Return the version that the file states, or 1 if it states none that is valid."""
        version = 1
        for statement, _place, value in sources:
            if type(value) is not int or value < 1:
                self.mistakes.append(Mistake(statement.line, _("version must be a whole number, from 1")))
            elif (version := value) > version_after(migrations.SETTINGS):
                self.mistakes.append(Mistake(statement.line, _("the file is from a newer version of the game")))
        return version

    def _check_form(self, statement: Statement, under: Scheme) -> None:
        """Note a mistake if a statement is not TOML, or is the heading of an unknown table."""
        if statement.error:
            name = _name(tuple(statement.text.partition("=")[0].split(".")), under)
            self._refuse(name, _Source(statement, (), None), statement.error)
        elif statement.is_heading and not scheme_of(statement):
            table = statement.text.partition("#")[0].strip()
            known = [f"[{name}]" for name in SCHEMES]
            self.mistakes.append(
                # Translators: a table is a [section] of the settings file.
                Mistake(statement.line, describe_unknown_word(_("unknown table {word}"), table, known))
            )

    def _take(self, name: str, source: _Source) -> None:
        """Accept a value for a setting if it is valid, in place of any earlier one. Otherwise refuse it."""
        try:
            if isinstance(source.value, str) and _NOT_UTF_8.search(source.value):
                raise ValueError(_("this line is not UTF-8; save the file again with that encoding"))
            value = checked(name, source.value)
        except ValueError as error:
            self._refuse(name, source, str(error))
            return
        if earlier := self.sources.pop(name, None):
            self.refused.append((name, earlier))
            cause = _("{name} is set twice, so line {line} is ignored").format(name=name, line=earlier.statement.line)
            self.mistakes.append(Mistake(source.statement.line, cause))
        self.sources[name] = source._replace(value=value)

    def _refuse(self, name: str, source: _Source, cause: str) -> None:
        """Note that a line for a setting does not count, and why."""
        self.refused.append((name, source))
        self.mistakes.append(Mistake(source.statement.line, cause))

    def _refuse_shared_keys(self) -> None:
        """Where several controls are given one button, let one keep it and refuse the other lines.

        A shortcut wins. Next comes a control whose button is not its default, as somebody chose that. Then the first
        wins.
        """

        def precedence(name: str) -> tuple[bool, bool]:
            return CONTROLS[name].scheme is not SHORTCUTS, self.sources[name].value == CONTROLS[name].usual

        default_shortcuts = {
            name: control.usual
            for name, control in CONTROLS.items()
            if control.scheme is SHORTCUTS and name not in self.sources
        }
        kept: dict[str, str] = {}
        for name in sorted(filter(CONTROLS.__contains__, self.sources), key=precedence):
            button = self.sources[name].value
            if owners := rivals(name, button, kept):
                cause = _("{key} cannot be the key for both {owner} and {action}")
                self._refuse(name, self.sources.pop(name), cause.format(key=button, owner=owners[0], action=name))
            elif CONTROLS[name].scheme is not SHORTCUTS and rivals(name, button, default_shortcuts):
                self._refuse(name, self.sources.pop(name), in_use(button, name))
            else:
                kept[name] = button

    def _report_moved_keys(self) -> None:
        """Note each control that has no line and has lost its default button to another, with where it went."""
        bound = self.settings.bound()
        for name, button in bound.items():
            usual = CONTROLS[name].usual
            if name not in self.sources and (owners := rivals(name, usual, bound)):
                cause = _("{usual} is the key for {owner}, so {action} has moved to {key}").format(
                    usual=usual, owner=owners[0], action=name, key=button
                )
                owner = self.sources.get(owners[0])
                self.mistakes.append(Mistake(owner.statement.line if owner else 1, cause))


def scheme_of(statement: Statement) -> Scheme | None:
    """Return the scheme whose table a statement gives: as a heading, inline, or with a dotted key."""
    for name, value in statement.data.items():
        if isinstance(value, dict):
            return SCHEMES.get(usual_spelling(name))
    return None


def _scheme_meant(table: str) -> Scheme:
    """Return the scheme that a table's name most likely means, or the keys if it is like none.

    It allows for misspelling, so that a slip in [pad] does not give the gamepad's buttons to the keys.
    """
    name = usual_spelling(table.strip().strip("[]\"' ")).replace("gamepad", "pad")
    return SCHEMES.get(name) or SCHEMES.get(closest_word(name, SCHEMES) or "", KEYS)


def _name(path: tuple[str, ...], under: Scheme) -> str:
    """Return the name of the setting that a key means, when it stands under the heading of the scheme `under`.

    A plain setting is known wherever it stands, because one added at the end of the file lands in a table.
    """
    name = usual_spelling(path[-1])
    if name == "version" or (name in DEFAULTS and name not in CONTROLS):
        return name
    return (_scheme_meant(path[-2]) if len(path) > 1 else under).setting(name)
