"""A run: its codes, its offers, its medals, and its endless rounds."""

from datetime import date, timedelta
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.kinds.upgrades import UPGRADES, can_take
from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import ALL_UNLOCKS, ALPHABET, LENGTH, SEEDS, VERSION, Code, WrongCode
from arkanoid.game.modes.match import Phase
from arkanoid.game.modes.offers import OFFER_SIZE, first_offer, further_offer
from arkanoid.game.modes.run import PICK_MEDALS, REDRAW_MEDALS
from arkanoid.game.pilots.runs import AutopilotRun
from arkanoid.game.state.paddle import Controls

CODES = st.builds(Code, st.integers(0, SEEDS - 1), st.integers(0, ALL_UNLOCKS))


def end_round(run):
    run.enter(Phase.CLEARED)
    run.next_round()


@given(CODES)
def test_a_code_is_read_however_it_is_written(code):
    text = str(code)
    wide = "".join(chr(ord(character) + 0xFEE0) for character in text)
    forms = [text, text.lower(), " ".join(text), text.replace("-", "\N{EN DASH}"), wide, f"\ufeffCode: “{text}”.\r\n"]
    forms += [text.replace("0", "o").replace("1", letter) for letter in "IiLl"]
    assert {Code.read(form) for form in forms} == {code}


@given(CODES, st.integers(0, LENGTH - 1), st.sampled_from(ALPHABET))
def test_one_wrong_character_or_two_swapped_never_give_another_run(code, place, wrong):
    right = str(code).replace("-", "")
    slips = {right[:place] + wrong + right[place + 1 :]}
    for a, b in combinations(range(len(right)), 2):
        slips.add(right[:a] + right[b] + right[a + 1 : b] + right[a] + right[b + 1 :])
    for slip in slips - {right}:
        with pytest.raises(WrongCode, match="not right"):
            Code.read(slip)


@given(st.text() | st.text(ALPHABET + "oil -:", min_size=5, max_size=12))
def test_any_text_is_a_code_or_gets_a_sentence(text):
    try:
        code = Code.read(text)
    except WrongCode as error:
        assert str(error).endswith(".")
    else:
        assert Code.read(str(code)) == code


def test_a_shared_code_keeps_its_meaning():
    assert str(Code(5, ALL_UNLOCKS))[:-1] == f"{ALPHABET[VERSION]}0005-ZZZZ"
    assert list(UPGRADES.values()) == Code(5).upgrades


def test_each_day_has_its_own_run_with_every_upgrade():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(4000)]
    assert len({Code.daily(day) for day in days}) == len(days)
    assert Daily.on(days[0]).code == Code.daily(days[0])
    assert Code.daily(days[0]).unlocks == ALL_UNLOCKS


def careless_run(code, chance, paddle_count):
    """Play a run by chance. Return each level with the first offer after it, and the final build."""
    run = Run.of(code, paddle_count=paddle_count)
    seen = []
    while run.world.round.number < RUN_ROUNDS:
        level = run.world.round.level
        run.medals = chance.randrange(12)
        end_round(run)
        seen.append((level, run.offer))
        while run.offer:
            chance.choice([run.redraw, run.add_pick, lambda: run.take(chance.choice(run.offer))])()
        if run.roads:
            run.take_road(run.roads[-1])
        assert all(paddle.upgrades == run.build for paddle in run.world.paddles)
        assert all(can_take(upgrade, run.build[:n]) for n, upgrade in enumerate(run.build))
    return seen, run.build


@pytest.mark.parametrize("code", [Code(1), Code(2, 0)])
def test_levels_and_first_offers_are_the_same_whatever_the_play(code):
    (seen, build), (other_seen, other_build) = (careless_run(code, Random(n), n) for n in (1, 2))
    assert seen == other_seen
    assert build != other_build
    assert len(build) >= RUN_ROUNDS - 1
    assert set(build + other_build) <= set(code.upgrades)


@given(CODES, st.integers(1, 20))
def test_a_first_offer_has_three_families_and_at_most_one_upgrade_that_needs_another(code, number):
    offer = first_offer(code, number)
    assert len({upgrade.family for upgrade in offer}) == OFFER_SIZE
    assert sum(not can_take(upgrade, []) for upgrade in offer) <= 1


@given(CODES)
def test_a_redraw_is_all_new_and_suits_the_build(code):
    build = first_offer(code, 1)[:1]
    shown = first_offer(code, 2)
    offer = further_offer(code, 2, 1, build, shown)
    assert len(set(offer) - set(shown)) == OFFER_SIZE
    assert all(can_take(upgrade, build) for upgrade in offer)
    same_family = [upgrade for upgrade in code.upgrades if upgrade.family is build[0].family and upgrade not in shown]
    assert build[0].family in {upgrade.family for upgrade in offer} or not any(
        can_take(upgrade, build) for upgrade in same_family
    )


def test_medals_buy_redraws_and_picks_until_they_run_out():
    run = Run.of(Code(3))
    end_round(run)
    run.medals = REDRAW_MEDALS + PICK_MEDALS
    run.redraw()
    run.add_pick()
    offer = run.offer
    run.redraw()
    for _ in range(600):
        run.step([Controls(fire=True)], 1 / 60)
    assert run.medals == 0
    assert run.picks == 2
    assert run.offer == offer
    run.take(run.offer[0])
    run.take(run.offer[0])
    assert len(run.build) == 2
    run.take_road(run.roads[0])
    assert run.world.round.number == 2
    assert run.phase == Phase.INTRO


def test_an_upgrade_held_in_full_is_a_free_redraw():
    run = Run.of(Code(3))
    full = first_offer(run.code, 1)[0]
    for _ in range(full.most_times):
        run.give(full)
    end_round(run)
    medals = run.medals
    run.take(full)
    assert len(run.build) == full.most_times
    assert run.medals == medals
    assert run.picks == 1
    assert full not in run.offer


def test_a_run_has_no_second_chances():
    run = Run.of(Code(3))
    assert not (run.can_skip or run.can_restart)
    run.player.lives = 1
    run.lose_life()
    run.next_life()
    run.continue_game()
    run.go_on()
    assert run.phase is Phase.OVER


def test_the_twelfth_round_wins_and_those_after_it_are_ever_faster():
    run = Run.of(Code(4))
    while not run.ended:
        end_round(run)
        while run.offer:
            run.take(run.offer[0])
        if run.roads:
            run.take_road(run.roads[0])
    assert run.phase == Phase.WON
    assert run.world.round.number == RUN_ROUNDS
    assert run.world.round.haste == 1
    run.go_on()
    assert run.offer
    assert run.won
    assert not run.ended
    rounds = [AutopilotRun.at(Code(4), number).world.round for number in (13, 16)]
    assert 1 < rounds[0].haste < rounds[1].haste


def test_with_nothing_left_to_take_there_is_no_pick():
    run = Run.of(Code(5, 0))
    while more := [upgrade for upgrade in run.code.upgrades if run.can_take(upgrade)]:
        run.give(more[0])
    end_round(run)
    assert run.offer == []
    assert run.roads
