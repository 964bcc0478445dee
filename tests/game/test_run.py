"""A run: its codes, its offers, its medals, and its endless rounds."""

from datetime import date, timedelta
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.kinds.upgrades import UPGRADES, can_take, unlocked
from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import ALL_UNLOCKS, ALPHABET, SEEDS, Code, WrongCode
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


@given(CODES, st.integers(0, 5), st.sampled_from(ALPHABET))
def test_one_wrong_character_or_two_swapped_never_give_another_run(code, place, wrong):
    right = str(code).replace("-", "")
    slips = {right[:place] + wrong + right[place + 1 :]}
    for a, b in combinations(range(len(right)), 2):
        slips.add(right[:a] + right[b] + right[a + 1 : b] + right[a] + right[b + 1 :])
    for slip in slips - {right}:
        with pytest.raises(WrongCode, match="wrong character"):
            Code.read(slip)


@given(st.text() | st.text(ALPHABET + "oil -:", min_size=5, max_size=8))
def test_any_text_is_a_code_or_gets_a_sentence(text):
    try:
        code = Code.read(text)
    except WrongCode as error:
        assert str(error).endswith(".")
    else:
        assert Code.read(str(code)) == code


def test_a_shared_code_keeps_its_meaning():
    assert Code.read("000-5ZA") == Code(5, ALL_UNLOCKS)
    assert list(UPGRADES.values()) == unlocked(ALL_UNLOCKS)


def test_each_day_has_its_own_run_with_every_complication():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(4000)]
    assert len({Code.daily(day) for day in days}) == len(days)
    assert Daily.on(days[0]).code == Code.daily(days[0]) and Code.daily(days[0]).unlocks == ALL_UNLOCKS


def careless_run(code, chance, paddle_count):
    """Each board, and what was first offered after it."""
    run, seen = Run.of(code, paddle_count=paddle_count), []
    while run.world.round.number < RUN_ROUNDS:
        level, run.medals = run.world.round.level, chance.randrange(12)
        end_round(run)
        seen.append((level, run.offer))
        while run.offer:
            chance.choice([run.redraw, run.add_pick, lambda: run.take(chance.choice(run.offer))])()
        assert all(paddle.upgrades == run.build for paddle in run.world.paddles)
        assert all(can_take(kind, run.build[:n]) for n, kind in enumerate(run.build))
    return seen, run.build


@pytest.mark.parametrize("code", [Code(1), Code(2, 0)])
def test_boards_and_first_offers_are_the_same_whatever_the_play(code):
    (seen, build), (other_seen, other_build) = (careless_run(code, Random(n), n) for n in (1, 2))
    assert seen == other_seen and build != other_build and len(build) >= RUN_ROUNDS - 1
    assert set(build + other_build) <= set(unlocked(code.unlocks))


@given(CODES, st.integers(1, 20))
def test_a_first_offer_has_three_ways_and_at_most_one_card_that_needs_another(code, number):
    offer = first_offer(code, number)
    assert len({kind.family for kind in offer}) == OFFER_SIZE and sum(not can_take(kind, []) for kind in offer) <= 1


@given(CODES)
def test_a_redraw_is_all_new_and_suits_the_build(code):
    build, shown = first_offer(code, 1)[:1], first_offer(code, 2)
    offer = further_offer(code, 2, 1, build, shown)
    assert len(set(offer) - set(shown)) == OFFER_SIZE and all(can_take(kind, build) for kind in offer)
    kin = [kind for kind in unlocked(code.unlocks) if kind.family is build[0].family and kind not in shown]
    assert build[0].family in {kind.family for kind in offer} or not any(can_take(kind, build) for kind in kin)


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
    assert (run.medals, run.picks, run.offer) == (0, 2, offer)
    run.take(run.offer[0])
    run.take(run.offer[0])
    assert (len(run.build), run.world.round.number, run.phase) == (2, 2, Phase.INTRO)


def test_a_card_held_in_full_is_a_free_redraw():
    run = Run.of(Code(3))
    full = first_offer(run.code, 1)[0]
    for _ in range(full.most):
        run.give(full)
    end_round(run)
    medals = run.medals
    run.take(full)
    assert (len(run.build), run.medals, run.picks) == (full.most, medals, 1) and full not in run.offer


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
    assert (run.phase, run.world.round.number, run.world.round.haste) == (Phase.WON, RUN_ROUNDS, 1)
    run.go_on()
    assert run.offer and run.won and not run.ended
    rounds = [AutopilotRun.at(Code(4), number).world.round for number in (13, 16)]
    assert 1 < rounds[0].haste < rounds[1].haste


def test_with_nothing_left_to_take_there_is_no_pick():
    run = Run.of(Code(5, 0))
    while more := [kind for kind in unlocked(0) if run.can_take(kind)]:
        run.give(more[0])
    end_round(run)
    assert (run.offer, run.world.round.number) == ([], 2)
