"""Ways in which a card could slip past the rules unseen."""

import json
from itertools import product

import pytest

from hpdeck.decks.reading import parse_deck, parse_decks
from hpdeck.errors import DeckFileError
from tests.decks.lists import SIXTY, SIXTY_CARDS, codes


@pytest.mark.parametrize(
    "line",
    [
        *("2 Accio\t4 Peeves", "2 Accio | Peeves x4", "2 Accio; Peeves", "2 Accio (1 Peves)", "2 Accio\t2 Charms"),
        *("2 Accio (x5)", "2 Accio (4)", "2 Accio (+3 in side)", "2 Accio (2 main, 3 side)"),
    ],
)
def test_a_remark_that_may_be_more_cards_is_refused(line):
    assert codes(parse_deck(f"//deck\n{line}\n")) == [("bad-line", 2)]


@pytest.mark.parametrize("remark", ["(Charms)", "(73)", "(cost 2)", "- good against Peeves"])
def test_a_harmless_remark_is_passed_over(remark):
    assert parse_deck(f"//deck\n2 Accio {remark}\n").main == {"Accio": 2}


@pytest.mark.parametrize("heading", ["//sied-10", "//sideb-10", "//sidebar-1", "//side-stuff-15"])
def test_a_misspelt_sideboard_is_not_left_out_as_another_pile(heading):
    deck = parse_deck(f"//deck-1\n{SIXTY}{heading}\n2 Peeves\n")
    assert (deck.side, codes(deck)) == ({"Peeves": 2}, [("corrected", 6)])


def test_a_title_may_start_with_a_number_but_an_unknown_card_is_no_title():
    titled = parse_deck(f"2 Lesson Deck\n\n//deck\n{SIXTY}")
    assert (titled.name, titled.main, codes(titled)) == ("2 Lesson Deck", SIXTY_CARDS, [])
    assert codes(parse_deck(f"2 Pet Yak\n\n//deck\n{SIXTY}")) == [("unknown-card", 1)]


@pytest.mark.parametrize("line", ["2 S 01-013", "2 S-01-013", "2 #S01-013", "S01-013 組分けの儀式2"])
def test_a_movic_number_keeps_its_prefix_and_its_count(line):
    assert parse_deck(f"Partner: Pt001\n{line}\n").main == {"S01-013": 2}


@pytest.mark.parametrize(
    "columns", ["Qty,Card,Sideboard Qty", "Copies (main),Card,Copies (side)", "# Main,Card,# in SB"]
)
def test_a_csv_column_of_sideboard_counts_is_read(columns):
    deck = parse_deck(f"{columns}\n4,Accio,1\n,Peeves,2\n")
    assert (deck.main, deck.side) == ({"Accio": 4}, {"Accio": 1, "Peeves": 2})


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1,Peeves\nQty,Card\n4,Accio\n", 1),
        ("Qty,Card,,Extra qty,Extra card\n4,Accio,,2,Peeves\n", 2),
        ("Qty,Card,Bring in\n4,Accio,2 Peeves\n", 2),
    ],
)
def test_a_csv_card_outside_its_columns_is_refused(text, line):
    assert codes(parse_deck(text)) == [("bad-line", line)]


def test_csv_facts_and_a_sum_are_not_cards():
    deck = parse_deck("Qty,Card,Lesson,Cost,Printed as\n4,Accio,Charms,2,Accio\n3,Charms,,,\n7,,,,\n")
    assert (deck.main, codes(deck)) == ({"Accio": 4, "Charms": 3}, [])


def test_a_guessed_starter_names_the_other_card_that_it_could_be():
    deck = parse_deck("1 Madam Pomfrey\n59 Charms\n1 Ron Weasley\n")
    assert (deck.leader.id, codes(deck)) == ("Madam Pomfrey", [("assumed", 1)])
    assert "Ron Weasley" in deck.problems[0].message
    assert "Ron Weasley" not in parse_deck("Madam Pomfrey\n\n59 Charms\n1 Ron Weasley\n").problems[0].message


def test_an_unknown_starter_is_called_one_and_gets_starters_suggested_first():
    (problem,) = parse_deck(SIXTY, leader="hermoine").problems
    assert ("starting Character" in problem.message, problem.suggestions[0]) == (True, "Hermione Granger")


def backup(decks):
    return json.dumps([{"partnerId": "Pt001", "cardIds": numbers} for numbers in decks])


def test_unknown_names_are_limited_over_a_whole_file_but_one_may_repeat():
    names = ["".join(letters) for letters in product("qxzjkv", repeat=4)]
    with pytest.raises(DeckFileError, match="1,000 different names"):
        parse_decks(backup([name] for name in names))
    assert len(parse_decks(backup([["02-001"]] * 1100))) == 1100
