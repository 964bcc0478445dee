"""A rules term on an upgrade is highlighted, and is explained on the same screen, in any language."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyglet.window import key

from arkanoid import language
from arkanoid.game.kinds.upgrades import COMBOS, UPGRADES, blasts, care, chains
from arkanoid.game.state.effects import Family
from arkanoid.language import Mark, Marked
from arkanoid.ui.board.upgrades.terms import MOST_EXPLANATIONS, TERM_TINT
from arkanoid.ui.gfx.pen import Highlight
from arkanoid.ui.gfx.shapes import WHITE, Box
from arkanoid.ui.words.terms import EXPLANATIONS
from arkanoid.ui.words.upgrades import marked_sentence
from assets.source import languages as tool
from assets.source import upgrade_tables
from tests.catalogues import install
from tests.ui.proof import Proof
from tests.ui.test_runs import clear_round
from tests.ui.test_spring import words

ALL = [*UPGRADES.values(), *COMBOS.values()]
ENGLISH = "Each <swing>swing</swing> charges the <spring>spring</spring> by {percent}%."
BROKEN = [
    "Jeder Schwung lädt die <spring>Feder</spring> um {percent} %.",
    "Jeder <swing>Schwung</swing> lädt die <spring>Feder<spring> um {percent} %.",
    "Jeder <swing>Schwung</swing> lädt die <feder>Feder</feder> um {percent} %.",
    "Jeder <swing>Schwung</spring> lädt die <spring>Feder</swing> um {percent} %.",
    "Jeder <swing>Schwung</swing> lädt die <spring>Feder</spring></spring> um {percent} %.",
    "Jeder <swing></swing> lädt die <spring>Feder</spring> um {percent} %.",
]


def explained(player):
    shown = words(player)
    return {term for term, line in EXPLANATIONS.items() if Marked.read(line).text in shown}


@pytest.mark.parametrize("upgrade", ALL, ids=lambda upgrade: upgrade.key)
def test_a_sentence_marks_each_term_that_it_uses_and_no_other(upgrade):
    for times in range(1, upgrade.most_times + 1):
        sentence = marked_sentence(upgrade, times)
        assert sentence.terms == {term for term in EXPLANATIONS if f" {term}" in sentence.text.lower()}
        assert "<" not in sentence.text


def test_any_offer_and_any_family_has_room_for_all_its_terms():
    terms = {upgrade: frozenset(marked_sentence(upgrade).terms) for upgrade in ALL}
    offers = combinations({terms[upgrade] for upgrade in UPGRADES.values()}, 3)
    families = ([terms[upgrade] for upgrade in ALL if upgrade.family is family] for family in Family)
    assert max(len(frozenset().union(*group)) for group in (*offers, *families)) <= MOST_EXPLANATIONS


def test_the_pick_highlights_and_explains_the_terms_on_offer(player):
    player.choose("Run", "New run")
    clear_round(player)
    player.match.offer = [care.HUNTER_CASE, chains.TIGHTROPE, blasts.POWDER_TRAIN]
    player.wait(1)
    assert explained(player) == {"chain", "multiplier", "net", "blast"}
    picture = player.picture()
    tint = tuple(round(255 * share) for share in TERM_TINT[:3])
    has_highlight = []
    for index in range(3):
        card = player.app.screen.offer_box(index)
        sentence = picture.crop((card.x, card.centre_y - 4, card.right, card.centre_y + 100))
        has_highlight.append(tint in {colour for _count, colour in sentence.getcolors(2**20)})
    assert has_highlight == [False, True, True]


def test_the_help_explains_the_terms_of_each_family(player):
    player.choose("Help")
    player.press(key.LEFT)
    for family in Family:
        sentences = [marked_sentence(upgrade) for upgrade in ALL if upgrade.family is family]
        assert explained(player) == {term for sentence in sentences for term in sentence.terms}
        player.press(key.DOWN)


def test_a_translation_may_inflect_its_terms_and_put_them_in_any_order(catalogues):
    install(catalogues, "uk", {ENGLISH: "<spring>Пружину</spring> на {percent}% заряджає <swing>кожен змах</swing>."})
    language.speak("uk")
    text, marks = marked_sentence(UPGRADES["rotor"])
    assert [(term, text[start:end]) for term, start, end in marks] == [("spring", "Пружину"), ("swing", "кожен змах")]


@pytest.mark.parametrize("translation", BROKEN)
def test_a_broken_mark_is_named_by_the_check_and_never_shown(catalogues, translation):
    catalogue = tool.Catalog("de")
    faults = list(tool.faults(catalogue.add(ENGLISH, translation), catalogue))
    assert faults == ["its marks must be exactly: <spring>...</spring> <swing>...</swing>"]
    install(catalogues, "uk", {ENGLISH: translation})
    language.speak("uk")
    assert marked_sentence(UPGRADES["rotor"]).text.startswith("Each swing charges the spring")


def test_a_loose_accent_does_not_move_a_mark():
    assert Marked.read("e\N{COMBINING ACUTE ACCENT} <net>filet</net>") == Marked("é filet", (Mark("net", 2, 7),))


@given(st.lists(st.sampled_from(["ball", "ab", "弹簧"]), min_size=1, max_size=12), st.integers(60, 400), st.data())
def test_a_highlight_covers_the_same_letters_wherever_the_lines_break(pieces, width, data):
    text = " ".join(pieces)
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, len(text)))
    covered = []

    class Noting(Proof):
        def text(self, line, *place, highlights, **style):
            covered.extend(line[each.start : each.end] for each in highlights)

    Noting().paragraph(text, Box(0, 0, width, 900), 18, WHITE, highlights=[Highlight(start, end, TERM_TINT)])
    assert "".join(covered).replace(" ", "") == text[start:end].replace(" ", "")


def test_the_manuals_page_on_upgrades_says_what_the_game_says():
    written = upgrade_tables.PAGE.read_text("utf-8")
    assert written == upgrade_tables.page_text(), "run: python -m assets.source.upgrade_tables"
