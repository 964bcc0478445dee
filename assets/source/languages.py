"""Brings each language's catalogue up to date with the source, and compiles it. Naming a new language starts one."""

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
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2), "NP_": ((1, "c"), 2)}
COMMENT_TAG = "Translators:"
HEADER = f"# {TITLE}. This is a machine translation: docs/languages.md says how to correct it."
# Babel would add dates and its own version, which change when nothing else has.
KEPT_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class Catalogue(Catalog):
    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in KEPT_HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def po_file(code: str) -> Path:
    return (language.CATALOGUES / code / language.COMPILED).with_suffix(".po")


def started() -> list[str]:
    return sorted(folder.name for folder in language.CATALOGUES.glob("*") if po_file(folder.name).exists())


@cache
def template() -> Catalog:
    """Every message in the source, and the names of the bundled packs and levels."""
    found = Catalog()
    for file in sorted((ROOT / "arkanoid").rglob("*.py"), key=Path.as_posix):
        if b"arkanoid.language import" in file.read_bytes() or file.samefile(language.__file__):
            place = [(file.relative_to(ROOT).as_posix(), 0)]
            for _line, text, comments, context in extract_from_file(
                "python", file, KEYWORDS, [COMMENT_TAG], strip_comment_tags=True
            ):
                found.add(text, locations=place, auto_comments=[" ".join(comments)] * bool(comments), context=context)
    for folder in sorted(path.name for path in LEVELS.iterdir() if path.is_dir()):
        pack, place = builtin_pack(folder), [(f"levels/{folder}", 0)]
        found.add(pack.name, locations=place, auto_comments=["the name of a pack"])
        for level in pack.levels:
            found.add(level.name, locations=place, auto_comments=["the name of a level"])
    return found


def read(code: str) -> Catalog:
    """As it stands. A language with no catalogue has an empty one."""
    if not po_file(code).exists():
        return Catalog(Locale.parse(code))
    text = po_file(code).read_text("utf-8-sig")
    return read_po(BytesIO(text.encode()), locale=code, abort_invalid=True)


def updated(code: str, guess: bool = True) -> Catalog:
    """With the source's messages. If one has been reworded, `guess` offers its old translation, marked as fuzzy."""
    old = read(code)
    old.update(template(), no_fuzzy_matching=not guess)
    new = Catalogue(code, header_comment=HEADER, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in old:
        if message.id:
            message.flags &= {"fuzzy"}
            message.flags |= {"python-brace-format"} if "{" in forms(message.id)[-1] else set()
            if message.pluralizable and not any(forms(message.string)):
                message.string = ("",) * new.num_plurals
            new[message.id] = message
    return new


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


@cache
def numbers_of(rule: str, form: int) -> list[int]:
    form_of = gettext.c2py(rule)
    return [number for number in range(1000) if form_of(number) == form]


def may_omit(message: Message, catalogue: Catalog, form: int) -> set[str]:
    """The count, in a form that serves one number alone. French has one form for 0 and 1, so it follows English."""
    if not message.pluralizable:
        return set()
    singular, plural = ({name for name, _spec, _how in language.placeholders(text)} for text in forms(message.id))
    numbers = numbers_of(catalogue.plural_expr, form)
    if len(numbers) == 1:
        return plural - singular or (plural if len(plural) == 1 else {"count"})
    return plural - singular if numbers == [0, 1] else set()


def faults(message: Message, catalogue: Catalog) -> Iterator[str]:
    english, translations = forms(message.id)[-1], forms(message.string)
    pattern = language.SAMPLES.get(language.NP_(message.context or "", english))
    if message.pluralizable and len(translations) != catalogue.num_plurals:
        yield f"it needs {catalogue.num_plurals} plural forms"
    for form, text in enumerate(translations):
        if not text:
            continue
        try:
            wanted, optional = language.placeholders(english), may_omit(message, catalogue, form)
            if not {field for field in wanted if field[0] not in optional} <= language.placeholders(text) <= wanted:
                yield f"its placeholders must be exactly: {' '.join(re.findall(r'{.*?}', english)) or 'none'}"
        except ValueError:
            yield "its braces do not pair"
        if text.count("\n") != english.count("\n"):
            yield "it must have as many lines as the English"
        if unseen := re.search(r"[\x00-\x09\x0b-\x1f\xad\u200b-\u200f\ufeff]", text):
            yield f"it holds the invisible character U+{ord(unseen[0]):04X}"
        if pattern and not re.fullmatch(pattern, text):
            yield "it must keep the same digits, with the language's marks between or after them"


def as_po(catalogue: Catalog) -> bytes:
    write_po(file := BytesIO(), catalogue, width=120, include_lineno=False, ignore_obsolete=True)
    return file.getvalue().rstrip() + b"\n"


def as_mo(catalogue: Catalog) -> bytes:
    """Babel would fill the gaps in a plural with English, in the wrong forms."""
    done = deepcopy(catalogue)
    for message in catalogue:
        if message.id and not is_translated(message):
            done.delete(message.id, message.context)
    write_mo(file := BytesIO(), done)
    return file.getvalue()


def write(code: str, catalogue: Catalog) -> bool:
    """Says what is left to do, and answers whether all that has been translated is sound."""
    po_file(code).parent.mkdir(parents=True, exist_ok=True)
    po_file(code).write_bytes(as_po(catalogue))
    po_file(code).with_suffix(".mo").write_bytes(as_mo(catalogue))
    messages = [message for message in catalogue if message.id]
    wrong = [(message, fault) for message in filter(is_translated, messages) for fault in faults(message, catalogue)]
    for message, fault in wrong:
        print(f"{code}: {forms(message.id)[0]!a}: {fault}")
    print(f"{code}: {sum(map(is_translated, messages))} of {len(messages)} messages are translated")
    return not wrong


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m assets.source.languages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as de or pt_BR (default all)")
    sound = True
    for code in parser.parse_args(arguments).codes or started():
        try:
            code = str(Locale.parse(code.replace("-", "_")))
            sound &= write(code, updated(code))
        except (UnknownLocaleError, PoFileError, ValueError) as error:
            parser.error(f"{code}: {error}")
    return int(not sound)


if __name__ == "__main__":
    raise SystemExit(main())
