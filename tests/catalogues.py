"""A few words in three languages, for tests that must not depend on the real catalogues."""

from babel.messages import Catalog

from arkanoid import language
from assets.source.languages import as_mo

WORDS = {
    "de": {
        language.OWN_NAME: "Deutsch",
        language.SAMPLE_NUMBER: "12.345,6",
        language.SAMPLE_PERCENTAGE: "50\N{NO-BREAK SPACE}%",
        "Quit": "Beenden",
        language.NP_("charm", "Glue"): "Leim",
        "Player {number}": "Spieler {number}",
        "The Tower": "Der Turm",
        "My levels": "Meine Level",
    },
    "ru": {
        language.OWN_NAME: "Русский",
        language.SAMPLE_NUMBER: "12\N{NO-BREAK SPACE}345,6",
        ("{score:,} point", "{score:,} points"): ("{score:,} очко", "{score:,} очка", "{score:,} очков"),
        "the file is empty": "файл пуст",
        "{name} must be true or false": "{name}: нужно true или false",
    },
    "zh": {language.OWN_NAME: "简体中文"},
}


def compiled(code, words):
    catalogue = Catalog(code)
    for english, translation in words.items():
        catalogue.add(english, translation)
    return as_mo(catalogue)


def install(folder, code, words):
    (file := folder / code / language.COMPILED).parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(compiled(code, words))
