"""Counts that stand apart from their cards, or are left empty, and what else a form or a letter adds."""

import pytest

from hpdeck.decks.reading import parse_deck
from hpdeck.legality.validation import validate
from tests.decks.lists import FIFTY, HERMIONE, codes, zones
from tests.decks.office_files import workbook

TOP = f"Starter: {HERMIONE}\n\n49 Charms\n"
MAIN = "49 Charms\n4 Plimpy\n4 Winged Boar\n3 Stupefy\n"
CARDS = {"Charms": 49, "Plimpy": 4, "Winged Boar": 4, "Stupefy": 3}
FOURS = [f"01-{number:03}" for number in range(1, 13)]
MOVIC = {**dict.fromkeys(FOURS, 4), "01-013": 2}


def strictly(content):
    return validate(parse_deck(content), on="2026-08-15", strict=True)


@pytest.mark.parametrize(
    "cards",
    [
        "4 each: Plimpy, Winged Boar\n3 Stupefy",
        "Plimpy and Winged Boar (four of each)\n3 Stupefy",
        "4-ofs:\nPlimpy\nWinged Boar\n\n3-ofs:\nStupefy",
        "## x4\n- Plimpy\n3 Stupefy\n- Winged Boar",
        "Plimpy\nQty: 4\nWinged Boar\nQty: 4\nStupefy\nQty: 3",
        "4\nPlimpy\n4\nWinged Boar\n3\nStupefy",
    ],
)
def test_a_count_apart_from_its_cards_is_read(cards):
    deck = parse_deck(TOP + cards)
    assert (zones(deck), codes(deck)) == ((HERMIONE, CARDS, {}), [])


@pytest.mark.parametrize(
    "cards",
    [
        "、".join(FOURS) + " 各4枚\n01-013 2枚",
        "\n".join(["【4枚】", *FOURS, "【2枚】", "01-013"]),
        "".join(f"{number}\n枚数：{count}\n\n" for number, count in MOVIC.items()),
        "".join(f"{count}枚\n" + f"{number}\n" * count for number, count in MOVIC.items()),
    ],
    ids=["each", "headings", "records", "sums above a line for each copy"],
)
def test_a_japanese_count_apart_from_its_cards_is_read(cards):
    result = strictly(f"パートナー Pt003\n{cards}")
    assert (result.verdict, result.deck.main) == ("legal", MOVIC)


def test_a_name_with_a_comma_shares_a_count_whole():
    deck = parse_deck(f"{TOP}Sideboard: 2 each of Fang and Draco Malfoy, Slytherin")
    assert deck.side == {"Fang": 2, "Draco Malfoy, Slytherin": 2}


@pytest.mark.parametrize(
    "cards",
    [
        "x4\nPlimpy\n\nWinged Boar\nx3\nStupefy",
        "x4\nPlimpy\nTech\nWinged Boar\nx3\nStupefy",
        "Plimpy\nx4\nWinged Boar\nx3\nStupefy",
        "Plimpy\nWinged Boar\n4 of each\n3 Stupefy",
        "4 each: Plimpy, 2 Winged Boar\n3 Stupefy",
    ],
)
def test_a_count_that_may_be_of_other_cards_is_a_bad_line(cards):
    assert "bad-line" in [problem.code for problem in parse_deck(TOP + cards).problems]
    assert strictly(TOP + cards).verdict == "unverified"


def test_a_card_is_removed_with_the_count_under_it(cli, tmp_path):
    file = tmp_path / "deck.txt"
    file.write_text(f"{TOP}Plimpy\nQty: 4\nStupefy\nQty: 3\n")
    assert cli("remove", file, "3 Stupefy").code == 0
    assert parse_deck(file.read_text()).main == {"Charms": 49, "Plimpy": 4}


@pytest.mark.parametrize(
    ("last", "more", "size", "code"), [(80, 0, 50, "ignored"), (80, 1, 51, "assumed"), (14, 0, 50, "assumed")]
)
def test_an_empty_count_is_none_in_a_checklist_or_a_full_deck(last, more, size, code):
    counts = MOVIC | {"01-013": 2 + more}
    rows = "".join(f"01-{number:03},{counts.get(f'01-{number:03}', '')}\n" for number in range(1, last + 1))
    deck = parse_deck(f"番号,枚数\nPt003,1\n{rows}")
    assert (deck.size(), [problem.code for problem in deck.problems]) == (size, [code])


def test_an_empty_count_is_one_where_the_deck_needs_the_card():
    rows = FIFTY.replace(" ", ",").replace("2,01-013", "1,01-013\n,01-014")
    deck = parse_deck(f"枚数,番号\n,Pt003\n{rows}")
    assert (deck.leader.id, deck.size()) == ("Pt003", 50)


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        (f"Hi! My starting character is {HERMIONE}. Tell me if that is wrong.", "legal"),
        (f"My starter is {HERMIONE}. Actually no, Ginny.", "unverified"),
        (f"Starter: {HERMIONE}\nSideboard: none\nWitness: R. Patel", "legal"),
        (f"Starter: {HERMIONE}\nSideboard: none\nSpare: Peeves", "unverified"),
    ],
)
def test_the_end_of_a_letter_or_a_form(ending, verdict):
    assert strictly(f"{MAIN}\n{ending}\n").verdict == verdict


@pytest.mark.parametrize(("label", "verdict"), [("Round", "legal"), ("Got", "unverified")])
def test_a_sheet_with_no_cards_may_number_its_rounds(label, verdict):
    deck = [["Starter", HERMIONE], ["Qty", "Card"], *([count, name] for name, count in CARDS.items())]
    assert strictly(workbook({"Deck": deck, "Cup": [[label, "Against"], [2, "Pia Lund"]]})).verdict == verdict
