"""Keep or mulligan, on the real engines."""

import pytest

from hpdeck import HpdeckError, advise_hand, load_deck, parse_deck, to_text
from hpdeck.analysis.advice.mulligan import read_hand
from tests.conftest import ROOT
from tests.runs.scripted import LESSON, RAVEN, TROLL, deck

MOVIC = ROOT / "examples" / "movic.txt"
QUICK = {"games": 40, "seed": 1, "effort": "quick"}
CREATURES = deck({LESSON: 24, RAVEN: 12, TROLL: 12, "Norbert": 12}, leader="Ron Weasley")
FEW_LESSONS = deck({LESSON: 6, RAVEN: 54}, leader="Ron Weasley")
# A 1-cost Character, and one that comes too late to help.
ONE_DROPS = parse_deck("Partner:\n1 Pt003\nMain deck:\n5 S01-007\n45 01-009\n")


@pytest.mark.parametrize(
    ("own", "cards", "advice"),
    [
        (CREATURES, f"7 {TROLL}", "mulligan"),
        (FEW_LESSONS, f"2 {LESSON}; 5 {RAVEN}", "keep"),
        (ONE_DROPS, "7 01-009", "mulligan"),
        (ONE_DROPS, "4 S01-007; 3 01-009", "keep"),
        (parse_deck("Partner:\n1 Pt003\nMain deck:\n50 S01-007\n"), "7 S01-007", "close"),
    ],
)
def test_plain_cases(own, cards, advice):
    result = advise_hand(own, cards, **QUICK)

    assert result.advice == advice
    assert result.change.value == pytest.approx(result.mulligan.value - result.keep.value)
    assert f"{result.keep.value:.2f} turns to win" in to_text(result)


def test_a_format_without_mulligans_leaves_no_choice():
    result = advise_hand(CREATURES, f"7 {TROLL}", format="classic", **QUICK | {"games": 2})

    assert (result.advice, result.mulligan) == ("keep", None)
    assert "classic has no mulligan" in to_text(result)


def test_a_hand_is_read_as_a_list_is():
    assert read_hand(CREATURES, "CoMC x3;; curious ravn ；2x Forest Troll; Forest Troll;") == sorted(
        [LESSON] * 3 + [RAVEN] + [TROLL] * 3
    )


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("4 S01-006; 2 S01-007", "has 6 cards"),
        ("4 S01-006; S01-006; 2 S01-007", "more of"),
        ("Pt003; 4 S01-006; 2 S01-007", "cannot be in the hand"),
        ("Qwertyuiop", "Qwertyuiop"),
        ("S01-006, S01-006, S01-007", "semicolons"),
        ("", "has 0 cards"),
    ],
)
def test_a_hand_that_the_deck_cannot_deal_is_refused(cards, cause):
    with pytest.raises(HpdeckError, match=cause):
        read_hand(load_deck(MOVIC), cards)


def test_the_command_plays_a_hand_out_against_an_opponent(cli):
    options = ("--cards", "4 S01-006; 2 S01-007; Wand", "--games", 2, "--second", "--against", MOVIC, "--json")
    result = cli("hand", MOVIC, *options).json

    assert (result["advice"], result["measure"], result["effort"]) == ("close", "win_rate", "normal")
    assert "--cards" in cli("hand", MOVIC, "--against", MOVIC).err
