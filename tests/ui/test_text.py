"""Shaping, fitting, wrapping and inking text, and finding fonts for it."""

import shutil
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.ui.gfx import fonts
from arkanoid.ui.gfx.fonts import font_for
from arkanoid.ui.gfx.text import Style, fitted, inked, paragraph_size, shaped, splits_word, wrapped

STYLES = st.builds(Style, st.integers(10, 64), st.booleans(), st.sampled_from([0, 2.5]))


def glyph_numbers(line):
    return [glyph.number for glyph in line.glyphs]


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("pair", ["AV", "To", "ГА"])
def test_pairs_are_kerned_in_the_games_font_and_in_arcades(pair, bold):
    style = Style(100, bold)
    assert shaped(pair, style).width < sum(shaped(letter, style).width for letter in pair) - 2


def test_spacing_goes_between_letters_and_parts_a_ligature():
    assert shaped("HHH", Style(20, spacing=4)).width == pytest.approx(shaped("HHH", Style(20)).width + 8)
    assert len(shaped("fit", Style(20, spacing=4)).glyphs) == 3


def test_a_line_of_several_scripts_has_every_letter():
    assert all(glyph_numbers(shaped("by Иван Ωμέγα, Zoë", Style(20))))


def test_words_that_run_from_the_right_do_so():
    first = "\N{HEBREW LETTER ALEF}\N{HEBREW LETTER BET}"
    second = "\N{HEBREW LETTER GIMEL}\N{HEBREW LETTER DALET}"
    text = f"{first} {second}"
    font = font_for(text[0], False)
    assert glyph_numbers(shaped(text, Style(20))) == [font.get_nominal_glyph(ord(letter)) for letter in reversed(text)]


def test_an_accent_typed_apart_gives_the_same_letter():
    assert fitted("e\N{COMBINING ACUTE ACCENT}", Style(20), 99) == fitted("é", Style(20), 99)


def test_piled_accents_stay_near_their_line():
    assert inked(fitted("Ж" + "\N{COMBINING ACUTE ACCENT}" * 500, Style(20), 99), 1).image.height < 60


def test_a_line_across_an_8k_display_is_inked_to_its_end():
    line = fitted("W" * 99, Style(20), 1280)
    assert inked(line, 6).image.width == pytest.approx(6 * line.width, abs=20)


@given(st.text(st.characters(), max_size=60), STYLES, st.floats(80, 600))
def test_any_text_is_cut_to_its_room_and_can_be_inked(text, style, room):
    line = fitted(text, style, room)
    assert line.width <= room
    assert inked(line, 0.5).image.width <= (room + 4 * style.size) / 2


@given(st.text("AVWil.То字 \n/", max_size=200), st.floats(30, 400))
def test_wrapping_keeps_every_letter_within_the_room(text, room):
    lines = wrapped(text, Style(16), room)
    assert "".join("".join(lines).split()) == "".join(unicodedata.normalize("NFC", text).split())
    assert all(shaped(line, Style(16)).width <= room + 2 for line in lines)  # a kern is lost at the break


def test_a_space_that_must_not_break_holds():
    room = shaped("aaa bbb c", Style(16)).width
    assert wrapped("aaa bbb\N{NO-BREAK SPACE}ccc", Style(16), room) == ["aaa", "bbb\N{NO-BREAK SPACE}ccc"]


@given(st.floats(64, 300))
def test_chinese_wraps_anywhere_but_away_from_its_punctuation(room):
    text = "按住Space让时间变慢，松开即可“出击”。（每次消耗三分之一！）" * 2  # noqa: RUF001
    lines = wrapped(text, Style(16), room)
    assert "".join(lines) == text and not splits_word(text, lines)
    assert not any(line[0] in "，。”！）" or line[-1] in "“（" for line in lines)  # noqa: RUF001
    assert all(shaped(line, Style(16)).width > room - 80 for line in lines[:-2])
    assert sum(map(str.isalpha, lines[-1])) > 1


def test_a_line_shrinks_a_little_before_it_is_cut():
    whole = shaped("Geschwindigkeit", Style(20))
    shrunk = fitted("Geschwindigkeit", Style(20), whole.width * 0.8)
    cut = fitted("Geschwindigkeit", Style(20), whole.width * 0.6)
    assert glyph_numbers(shrunk) == glyph_numbers(whole) and 15 < shrunk.style.size <= 16
    assert len(cut.glyphs) < len(whole.glyphs) and cut.style.size == 14


def test_a_paragraph_shrinks_until_it_fits_with_no_word_broken():
    text = "eine Geschwindigkeit"
    line_width = shaped(text, Style(20)).width
    word_width = shaped("Geschwindigkeit", Style(20)).width
    assert paragraph_size(text, 20, line_width + 1, 28, 1.4) == 20
    assert paragraph_size(text, 20, line_width * 0.92, 28, 1.4) == 18
    assert paragraph_size(text, 20, word_width * 0.92, 280, 1.4) == 18


@pytest.mark.only("linux")
def test_fonts_are_looked_for_in_every_data_folder_of_the_system(tmp_path, monkeypatch):
    font = tmp_path / "second" / "fonts" / "korean" / "Malgun.ttf"
    font.parent.mkdir(parents=True)
    shutil.copy(fonts.OWN_FONTS[False], font)
    monkeypatch.setenv("XDG_DATA_DIRS", f"{tmp_path / 'first'}:{tmp_path / 'second'}")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user"))
    monkeypatch.setenv("HOME", str(tmp_path))
    assert fonts._system_fonts.__wrapped__() == {"malgun.ttf": font}
