"""Bring each language's catalogue up to date with the source, and compile it. Naming a new language starts one."""

import argparse
import gettext
import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from arkanoid import TITLE, language
from arkanoid.files import LEVELS
from arkanoid.packs.load import builtin_pack

ROOT = Path(__file__).resolve().parents[2]
# These are the functions that mark a message, with the places of its forms and its context ("c") among their arguments.
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2), "NP_": ((1, "c"), 2)}
COMMENT_TAG = "Translators:"
HEADER = f"# {TITLE}. This is a machine translation: docs/languages.md says how to correct it."
# Babel would add dates and its own version, which change when nothing else has.
KEPT_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class Catalogue(Catalog):
    """This is Babel's catalogue, but it writes only the headers in `KEPT_HEADERS`."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in KEPT_HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def po_file(code: str) -> Path:
    """Return the path of the file in which a language's translations are edited."""
    return (language.CATALOGUES / code / language.COMPILED).with_suffix(".po")


def started() -> list[str]:
    """Return the codes of all the languages that have a catalogue."""
    return sorted(folder.name for folder in language.CATALOGUES.glob("*") if po_file(folder.name).exists())


@cache
def template() -> Catalog:
    """Return a catalogue of every message in the source, and the names of the bundled packs and levels."""
    catalogue = Catalog()
    for file in sorted((ROOT / "arkanoid").rglob("*.py"), key=Path.as_posix):
        if b"arkanoid.language import" in file.read_bytes() or file.samefile(language.__file__):
            _add_messages(catalogue, file)
    for folder in sorted(path.name for path in LEVELS.iterdir() if path.is_dir()):
        _add_pack_names(catalogue, folder)
    return catalogue


def _add_messages(catalogue: Catalog, file: Path) -> None:
    """Add the messages of one source file, each with its comment for translators."""
    locations = [(file.relative_to(ROOT).as_posix(), 0)]
    messages = extract_from_file("python", file, KEYWORDS, [COMMENT_TAG], strip_comment_tags=True)
    for _line, text, comment_lines, context in messages:
        comments = [" ".join(comment_lines)] if comment_lines else []
        catalogue.add(text, locations=locations, auto_comments=comments, context=context)


def _add_pack_names(catalogue: Catalog, folder: str) -> None:
    """Add the name of one bundled pack, and the names of its levels."""
    pack = builtin_pack(folder)
    locations = [(f"levels/{folder}", 0)]
    catalogue.add(pack.name, locations=locations, auto_comments=["the name of a pack"])
    for level in pack.levels:
        catalogue.add(level.name, locations=locations, auto_comments=["the name of a level"])


def read(code: str) -> Catalog:
    """Return a language's catalogue as its file has it, or an empty one if it has no file."""
    if not po_file(code).exists():
        return Catalog(Locale.parse(code))
    text = po_file(code).read_text("utf-8-sig")
    return read_po(BytesIO(text.encode()), locale=code, abort_invalid=True)


def updated(code: str, guess: bool = True) -> Catalog:
    """Return a language's catalogue with exactly the messages that the source has now.

    With `guess`, a message that has been reworded gets its old translation, marked as fuzzy for a translator to check.
    """
    old = read(code)
    old.update(template(), no_fuzzy_matching=not guess)
    new = Catalogue(code, header_comment=HEADER, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in old:
        if message.id:
            message.flags &= {"fuzzy"}
            if "{" in forms(message.id)[-1]:
                message.flags.add("python-brace-format")
            if message.pluralizable and not any(forms(message.string)):
                message.string = ("",) * new.num_plurals
            new[message.id] = message
    return new


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return the forms of a message or a translation as a list: its plural forms, or else its one text."""
    return [text or ""] if isinstance(text, str | None) else list(text)


def is_translated(message: Message) -> bool:
    """Return whether every form of a message has a translation, and that is not just a guess."""
    return all(forms(message.string)) and not message.fuzzy


@cache
def _numbers_with_form(rule: str, form: int) -> list[int]:
    """Return the numbers below 1000 for which a language's plural rule chooses this form."""
    form_of = gettext.c2py(rule)
    return [number for number in range(1000) if form_of(number) == form]


def _optional_placeholders(message: Message, catalogue: Catalog, form: int) -> set[str]:
    """Return the names of the placeholders that one plural form of a translation may leave out.

    A form that serves only one number may leave the count out, and write a word such as "one" instead. French has one
    form for both 0 and 1, which may leave out only what the English singular does.
    """
    if not message.pluralizable:
        return set()
    singular, plural = ({name for name, _spec, _how in language.placeholders(text)} for text in forms(message.id))
    only_in_plural = plural - singular
    numbers = _numbers_with_form(catalogue.plural_expr, form)
    if numbers == [0, 1]:
        return only_in_plural
    if len(numbers) != 1:
        return set()
    if only_in_plural:
        return only_in_plural
    return plural if len(plural) == 1 else {"count"}


def faults(message: Message, catalogue: Catalog) -> Iterator[str]:
    """Yield a sentence for each thing that is wrong with a message's translation."""
    english = forms(message.id)[-1]
    translations = forms(message.string)
    pattern = language.SAMPLES.get(language.NP_(message.context or "", english))
    if message.pluralizable and len(translations) != catalogue.num_plurals:
        yield f"it needs {catalogue.num_plurals} plural forms"
    for form, text in enumerate(translations):
        if not text:
            continue
        try:
            allowed = language.placeholders(english)
            optional = _optional_placeholders(message, catalogue, form)
            required = {(name, spec, how) for name, spec, how in allowed if name not in optional}
            if not required <= language.placeholders(text) <= allowed:
                yield f"its placeholders must be exactly: {' '.join(re.findall(r'{.*?}', english)) or 'none'}"
        except ValueError:
            yield "its braces do not pair"
        if not language.keeps_marks(text, english):
            marks = " ".join(f"<{term}>...</{term}>" for term in sorted(language.Marked.read(english).terms))
            yield f"its marks must be exactly: {marks or 'none'}"
        if text.count("\n") != english.count("\n"):
            yield "it must have as many lines as the English"
        if invisible := re.search(r"[\x00-\x09\x0b-\x1f\xad\u200b-\u200f\ufeff]", text):
            yield f"it holds the invisible character U+{ord(invisible[0]):04X}"
        if pattern and not re.fullmatch(pattern, text):
            yield "it must keep the same digits, with the language's marks between or after them"


def as_po(catalogue: Catalog) -> bytes:
    """Return the contents of a catalogue's .po file, which translators edit."""
    file = BytesIO()
    write_po(file, catalogue, width=120, include_lineno=False, ignore_obsolete=True)
    return file.getvalue().rstrip() + b"\n"


def as_mo(catalogue: Catalog) -> bytes:
    """Return the contents of a catalogue's .mo file, which the game reads.

    A message that is not wholly translated is left out. Otherwise Babel would fill the gaps in a plural with English,
    in the wrong forms.
    """
    translated = deepcopy(catalogue)
    for message in catalogue:
        if message.id and not is_translated(message):
            translated.delete(message.id, message.context)
    file = BytesIO()
    write_mo(file, translated)
    return file.getvalue()


def write(code: str, catalogue: Catalog) -> bool:
    """Write a language's two files, print its faults and its progress, and return whether it has no faults."""
    po_file(code).parent.mkdir(parents=True, exist_ok=True)
    po_file(code).write_bytes(as_po(catalogue))
    po_file(code).with_suffix(".mo").write_bytes(as_mo(catalogue))
    messages = [message for message in catalogue if message.id]
    translated = [message for message in messages if is_translated(message)]
    wrong = [(message, fault) for message in translated for fault in faults(message, catalogue)]
    for message, fault in wrong:
        print(f"{code}: {forms(message.id)[0]!a}: {fault}")
    print(f"{code}: {len(translated)} of {len(messages)} messages are translated")
    return not wrong


def main(arguments: list[str] | None = None) -> int:
    """Update the languages that the arguments name, or all of them. Return 1 if any has a fault, and otherwise 0."""
    parser = argparse.ArgumentParser(prog="python -m assets.source.languages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as de or pt_BR (default all)")
    status = 0
    for code in parser.parse_args(arguments).codes or started():
        try:
            code = str(Locale.parse(code.replace("-", "_")))
            if not write(code, updated(code)):
                status = 1
        except (UnknownLocaleError, PoFileError, ValueError) as error:
            parser.error(f"{code}: {error}")
    return status


if __name__ == "__main__":
    raise SystemExit(main())
