"""The catalogues as they are committed, and the reading of any catalogue, sound or not."""

import gettext
import json
import subprocess
import sys
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid import language
from arkanoid.cli import main
from arkanoid.desktop.languages import VARIABLES, preferred_languages
from arkanoid.game.state.levels.level import Pack
from arkanoid.language import NP_, _, ngettext, numeral, pgettext
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.library import shown_name
from arkanoid.packs.load import builtin_pack
from assets.source import languages as tool
from tests.catalogues import compiled, install

PROMISED = ["de", "es", "fr", "id", "pt", "ru", "zh"]
STALE = "run: python -m assets.source.languages"
POINTS = "{score:,} point", "{score:,} points"


def test_every_catalogue_is_compiled():
    assert language.codes() == [language.ENGLISH, *tool.started()]
    assert set(PROMISED) <= set(tool.started())


@pytest.mark.parametrize("code", tool.started())
def test_a_catalogue_is_up_to_date_sound_and_whole(code):
    catalogue = tool.updated(code, guess=False)
    file = tool.po_file(code)
    assert entries(tool.read(code)) == entries(catalogue), STALE
    assert file.with_suffix(".mo").read_bytes() == tool.as_mo(catalogue), STALE
    assert [message.id for message in catalogue if message.id and not tool.is_translated(message)] == []
    assert [(m.id, fault) for m in catalogue if m.id for fault in tool.faults(m, catalogue)] == []


def entries(catalogue):
    """Comments and order are left out, because they may lag behind the source."""
    return {(message.context, *tool.forms(message.id)) for message in catalogue if message.id}


def test_the_command_starts_a_catalogue_and_changes_nothing_when_run_again(catalogues, capsys):
    assert tool.main(["uk"]) == 0
    first = tool.po_file("uk").read_text("utf-8")
    assert "nplurals=3" in first and "#: arkanoid/ui/words/kinds.py\n" in first and 'msgid "The Tower"' in first
    assert "#. write this number" in first and "Date" not in first
    tool.po_file("uk").write_text(first.replace('"Quit"\nmsgstr ""', '"Quit"\nmsgstr "Вийти"'), "utf-8-sig")
    assert tool.main(["uk"]) == 0
    assert tool.po_file("uk").read_text("utf-8") == first.replace('"Quit"\nmsgstr ""', '"Quit"\nmsgstr "Вийти"')
    language.speak(language.code_for("uk_UA.UTF-8"))
    assert (_("Quit"), _("Help")) == ("Вийти", "Help")


@pytest.mark.parametrize(
    ("translations", "fault"),
    [
        (["{score:,} очко", "{score:,} очка"], "3 plural forms"),
        (["очко", "{score:,} очка", "{score:,} очков"], "must be exactly: {score:,}"),
        (["{score} очко"] * 3, "must be exactly: {score:,}"),
        (["{score:, очко"] * 3, "braces"),
        (["{score:,}\n" + "очко"] * 3, "lines"),
        (["{score:,} оч\N{SOFT HYPHEN}ко"] * 3, "U+00AD"),
    ],
)
def test_a_faulty_translation_is_named(translations, fault):
    catalogue = tool.Catalog("ru")
    assert fault in next(tool.faults(catalogue.add(POINTS, translations), catalogue))


@pytest.mark.parametrize(
    ("code", "singular", "translations", "sound"),
    [
        ("de", "{count} brick in {name}", ["ein Stein in {name}", "{count} Steine in {name}"], True),
        ("de", "a brick in {name}", ["ein Stein", "{count} Steine in {name}"], False),
        ("de", "a brick in {name}", ["ein Stein in {name}", "Steine in {name}"], False),
        ("fr", "a brick in {name}", ["une brique : {name}", *["{count} briques : {name}"] * 2], True),
        ("fr", "{count} brick in {name}", ["une brique : {name}", *["{count} briques : {name}"] * 2], False),
        ("ru", "a brick in {name}", ["кирпич: {name}", "{count} кирпича: {name}", "{count} кирпичей: {name}"], False),
        ("zh", "a brick in {name}", ["{name} 的砖"], False),
    ],
)
def test_a_form_for_one_number_may_leave_it_out(code, singular, translations, sound):
    catalogue = tool.Catalog(code)
    message = catalogue.add((singular, "{count} bricks in {name}"), translations)
    assert (list(tool.faults(message, catalogue)) == []) == sound


def test_plurals_contexts_and_numbers_follow_the_language(catalogues):
    language.speak("ru")
    said = [ngettext(*POINTS, score).format(score=score) for score in (21, 1002, 5)]
    assert said == ["21 очко", "1\N{NO-BREAK SPACE}002 очка", "5 очков"]
    language.speak("de")
    assert [numeral(1234567), numeral(0.5, ".0%"), numeral(59.94, ".1f")] == ["1.234.567", "50\xa0%", "59,9"]
    assert _("from {least:g}, {score:,}").format(least=0.25, score=1000) == "from 0.25, 1.000"
    assert [pgettext("key", "Quit"), _(NP_("key", "Quit")), _("Quit"), _("")] == ["Quit", "Quit", "Beenden", ""]


def test_only_the_games_own_names_are_translated_and_none_that_is_written(catalogues, tmp_path):
    language.speak("de")
    assert shown_name(builtin_pack()) == "Der Turm"
    assert shown_name(mine := Pack("pack:1", "The Tower", ())) == shown_name(mine, "The Tower") == "The Tower"
    assert Draft.open(None, tmp_path).name == "My levels"


@given(st.lists(st.sampled_from([*"{}:!.[]0,rd%", "score", "{score", "__class__"])).map("".join))
def test_no_translation_brings_a_traceback(translation):
    spoken = language.Language(gettext.GNUTranslations(BytesIO(compiled("de", {POINTS: [translation] * 2}))))
    said = spoken.vformat(spoken.count(*POINTS, 2), (), {"score": 2})
    assert said in ("2 points", translation.replace("{score:,}", "2").replace("{{", "{").replace("}}", "}"))


@pytest.mark.parametrize(
    "damage", [(b"n != 1", b"n %  0"), (b"n != 1", b"n ++ ("), (b"\xde\x12", b""), (b"Be", b"\xff.")]
)
def test_a_damaged_catalogue_gives_way_to_english(catalogues, damage):
    file = tool.po_file("de").with_suffix(".mo")
    file.write_bytes(compiled("de", {"Quit": "Beenden", POINTS: ["ein", "viele"]}).replace(*damage))
    language.speak("de")
    assert ngettext(*POINTS, 2).format(score=2) == "2 points" and _("Back") == "Back"


@pytest.mark.parametrize(
    ("tag", "code"),
    {" DE ": "de", "de_AT@euro": "de", "zh_CN.UTF-8": "zh", "zh-Hans-CN": "zh", "en-GB": "en", "C.UTF-8": "en"}.items(),
)
def test_a_tag_is_read_as_people_and_systems_write_it(catalogues, tag, code):
    assert language.code_for(tag) == code


@pytest.mark.parametrize(
    ("tag", "code"),
    {"zh-Hant": "zh_TW", "zh_HK": "zh_TW", "zh-Hans-TW": "zh", "de-Latn-CH": "de_CH", "de_AT": "de"}.items(),
)
def test_an_added_catalogue_serves_its_script_and_its_region(catalogues, tag, code):
    for added in ("zh_TW", "de_CH"):
        install(catalogues, added, {})
    assert language.code_for(tag) == code


@pytest.mark.only("win32")
def test_the_list_in_windows_settings_follows_the_display_language(monkeypatch):
    import winreg

    for name in VARIABLES:
        monkeypatch.setenv(name, "")
    scratch_key = r"Software\HourbreakTest"
    monkeypatch.setattr("arkanoid.desktop.languages.USER_PROFILE_KEY", scratch_key)
    display_language = preferred_languages()[0]
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, scratch_key) as key:
        winreg.SetValueEx(key, "Languages", 0, winreg.REG_MULTI_SZ, ["zh-Hant-TW", "de-DE"])
    try:
        assert preferred_languages()[:3] == [display_language, "zh-Hant-TW", "de-DE"]
    finally:
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, scratch_key)


@pytest.mark.parametrize("tag", ["xx", "", "../de", "d"])
def test_an_unknown_language_is_refused_with_those_that_there_are(catalogues, capsys, tag):
    with pytest.raises(SystemExit, match="2"):
        main(["check", "x", "--language", tag])
    assert "is not one of the game's languages: en, de, ru, zh." in capsys.readouterr().err


def test_the_variables_count_in_gettexts_order(monkeypatch):
    for name in VARIABLES:
        monkeypatch.setenv(name, "")
    system_list = preferred_languages()
    for name, value in zip(VARIABLES, ("xx:de", "fr_FR", "ru_RU", "es_ES"), strict=True):
        monkeypatch.setenv(name, value)
    for name, wanted in zip(VARIABLES, (["xx", "de"], ["fr_FR"], ["ru_RU"], ["es_ES"]), strict=True):
        assert preferred_languages() == wanted + system_list
        monkeypatch.setenv(name, "")
    assert [tag.replace("-", "").isalnum() for tag in preferred_languages()[:1]] == [True] * (sys.platform != "linux")


def test_check_speaks_english_unless_it_is_asked_and_keeps_its_keys(catalogues, capsys, monkeypatch, tmp_path):
    (file := tmp_path / "a.toml").write_text("")
    monkeypatch.setenv("LANGUAGE", "ru")
    reports = []
    for flags in ([], ["--language=ru"]):
        assert main([*flags, "check", str(file), "--json"]) == 1
        reports += json.loads(capsys.readouterr().out)
    assert reports[0].keys() == reports[1].keys()
    assert "the file is empty" in reports[0]["errors"][0] and "файл пуст" in reports[1]["errors"][0]


def test_a_terminal_that_lacks_the_letters_brings_no_traceback(catalogues, monkeypatch, tmp_path):
    (file := tmp_path / "a.toml").write_text("")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    program = """
import pathlib, sys
from arkanoid import cli, language
language.CATALOGUES = pathlib.Path(sys.argv.pop())
cli.main()
"""
    done = subprocess.run(
        [sys.executable, "-c", program, "check", file, "--language=ru", catalogues], capture_output=True
    )
    assert rb"\u0444\u0430\u0439\u043b" in done.stdout and not done.stderr
