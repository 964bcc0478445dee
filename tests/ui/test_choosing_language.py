"""Following the system, the flag and the options; and the font that Chinese needs."""

from argparse import Namespace

import pytest
import uharfbuzz as hb
from pyglet.window import key

from arkanoid import language
from arkanoid.cli.play import open_store
from arkanoid.store.store import Store
from arkanoid.ui.gfx import fonts
from arkanoid.ui.words import default_names, languages
from tests.catalogues import install
from tests.ui.player import pack_of, worst_difference
from tests.ui.reader import MadeUp, extracted


def forget_fonts():
    fonts._system_fonts.cache_clear()
    fonts.font_for.cache_clear()


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "_system_folders", list)
    forget_fonts()
    yield
    forget_fonts()


@pytest.fixture
def start(catalogues, monkeypatch, tmp_path):
    """As the command does. It answers with the language's name, and the notices."""

    def started(system, stored="", flag=None, system_list=()):
        (tmp_path / "settings.toml").write_text(stored, "utf-8")
        monkeypatch.setenv("LANGUAGE", system)
        monkeypatch.setattr("arkanoid.desktop.languages._from_system", lambda: system_list)
        monkeypatch.setattr("arkanoid.cli.play.Store", lambda read_only: Store(tmp_path, read_only=True))
        store = open_store(Namespace(language=flag, autopilot=False))
        return language._(language.OWN_NAME), *store.notices

    return started


def test_the_flag_comes_before_the_setting_and_that_before_the_system(start):
    assert start("ja:de_AT.UTF-8:ru") == ("Deutsch",)
    assert start("en_GB:de") == start("ja") == start("de", 'language = "en"') == ("English",)
    assert start("de", 'language = " RU "') == start("de", 'language = "en"', "ru") == ("Русский",)


@pytest.mark.parametrize("traditional", ["zh_TW", "zh_HK.UTF-8", "zh-MO", "zh-Hant", "zh-Hant-CN", "ZH-hant-tw"])
def test_a_reader_of_traditional_chinese_gets_any_other_choice_before_simplified(start, monkeypatch, traditional):
    monkeypatch.setattr(fonts, "can_draw", lambda text: True)
    assert start(f"{traditional}:en") == ("English",)
    assert start(f"{traditional}:ja:de_CH") == ("Deutsch",)
    assert start(traditional, system_list=[traditional, "ru-RU"]) == ("Русский",)
    assert start(f"{traditional}:zh_CN:en") == ("简体中文",)
    assert start(traditional) == ("简体中文",)
    assert start("en", f'language = "{traditional}"') == ("简体中文",)


@pytest.mark.parametrize("simplified", ["zh", "zh_CN", "zh_SG.UTF-8", "zh-Hans-HK", "zh-Hans-TW"])
def test_a_reader_of_simplified_chinese_gets_it_in_any_region(start, monkeypatch, simplified):
    monkeypatch.setattr(fonts, "can_draw", lambda text: True)
    assert start(f"{simplified}:en") == ("简体中文",)


def test_mistakes_in_the_settings_are_told_in_their_language(start):
    assert "нужно true или false" in start("en", 'shake = 2\nlanguage = "ru"')[1]
    name, notice = start("de", 'language = "klingon"')
    assert name == "Deutsch" and "use one of en, de, ru, zh" in notice


def test_chinese_gives_way_where_there_is_no_font_for_it(start, no_system_fonts):
    assert languages.offered() == ["en", "de", "ru"]
    assert start("zh_CN.UTF-8") == ("English", languages.NO_CHINESE_FONT)
    assert start("zh:ru") == ("Русский", languages.NO_CHINESE_FONT)
    assert start("de", flag="zh") == ("English", languages.NO_CHINESE_FONT)
    assert start("de:zh") == ("Deutsch",)
    assert start("zh_TW:en") == ("English",)


@pytest.mark.parametrize(("system", "stored"), [("zh_CN.UTF-8", ""), ("en", 'language = "zh"')])
def test_the_missing_font_is_named_on_screen_once(player, catalogues, no_system_fonts, monkeypatch, system, stored):
    monkeypatch.setenv("LANGUAGE", system)
    monkeypatch.setattr("arkanoid.cli.play.Store", lambda read_only: Store(player.folder))
    (player.folder / "settings.toml").write_text(stored, "utf-8")

    def reports_at_start(flag=None):
        player.start()
        store = player.app.store = open_store(Namespace(language=flag, autopilot=False))
        player.send()
        store.flush()
        return player.app.toasts.unread_reports

    [notice] = reports_at_start()
    assert notice.isascii() and "Install the font Noto Sans CJK" in notice
    assert reports_at_start() == []
    assert reports_at_start(flag="zh") == [notice]


@pytest.mark.only("linux")
@pytest.mark.parametrize("bold", [False, True])
def test_chinese_is_drawn_in_its_simplified_forms(start, bold):
    if not fonts.can_draw("简"):
        pytest.skip("needs a Chinese font, such as fonts-wqy-microhei")
    assert start("zh_CN.UTF-8") == ("简体中文",)
    family = fonts.font_for("简", bold).face.get_name(hb.OTNameIdPredefined.FONT_FAMILY)
    assert not {"JP", "KR", "TC", "HK", "Mono"} & set(family.split())


def test_the_own_font_has_every_letter_and_quote_of_the_other_languages():
    letters = "äöüáéíóúñàâæçèêëîïôœùûÿãõ" + "".join(map(chr, range(0x430, 0x450))) + "ё"
    for bold in (False, True):
        text = f"{letters}{letters.upper()}ßẞ¿¡ºª«»„“”‚‘’–—…·№"  # noqa: RUF001
        assert {fonts.font_for(character, bold) for character in text} == {fonts.own_font(bold)}
        assert fonts.can_draw(text)


def test_the_options_change_every_open_screen_at_once_and_are_stored(player, catalogues):
    install(catalogues, "de", {text: MadeUp().gettext(text) for text in extracted()})
    player.start(pack_of("RR"), low_effects=True, language="en")

    def pictures_on_the_way_back():
        for _screen in ("Options", "Pause"):
            player.wait(0.5)
            yield player.picture()
            player.app.pop()  # with no step of play, which would change the picture

    def open_options():
        player.app.interrupt()
        player.choose(language._("Options"))

    player.choose("New game", "Start")
    open_options()
    player.press(key.RIGHT)
    changed = list(pictures_on_the_way_back())
    open_options()
    assert language._("Options") != "Options"
    assert list(map(worst_difference, changed, pictures_on_the_way_back())) == [0, 0]
    player.app.store.flush()
    assert Store(player.folder).settings.language == "de"


def test_a_score_with_no_name_is_shown_in_the_language_of_the_day(catalogues):
    language.speak("de")
    assert [*map(default_names.shown, ("Player 2", "Player X", "Quit", ""))] == ["Spieler 2", "Player X", "Quit", ""]
