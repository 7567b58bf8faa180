"""Lines whose numbers count no cards, and zones that are named in passing."""

import pytest

from hpdeck.decks.deck import Zone
from hpdeck.decks.reading import parse_deck
from hpdeck.legality.validation import validate
from tests.decks.lists import HERMIONE
from tests.decks.test_amendments import CARDS, LIST, MAIN, MOVIC, strictly


def errors(text):
    return [error.code for error in strictly(text).errors]


@pytest.mark.parametrize(
    "when",
    ["3 March 2024 at 18:02", "Sat, 14th of Sept", "March 3, 2024, 6:02 PM", "12 Oct 24", "2024-03-03T18:02:00Z",
     "03.11.2024 18:02", "9月1日(火) 10時30分", "7 pm"],
)  # fmt: skip
def test_a_date_is_no_card(when):
    assert errors(f"My deck\n{when}\n\n{LIST}") == errors(f"{LIST}{when}\n") == errors(f"{MOVIC}{when}\n") == []


@pytest.mark.parametrize("line", ["3 March 2024 1 Accio", "4 Mayhem", "3 May 18:02 plus a Plimpy"])
def test_a_date_hides_no_card(line):
    assert errors(f"{LIST}{line}\n")


@pytest.mark.parametrize("closing", ["以上{}枚です。どうぞよろしくお願いします。", "合計{}枚になります"])
def test_a_polite_total_is_a_total(closing):
    assert errors(f"{MOVIC}\n{closing.format(50)}") == []
    assert errors(f"{MOVIC}\n{closing.format(52)}") == ["assumed"]


@pytest.mark.parametrize("top", [LIST, f"1 {HERMIONE}\n{MAIN}", f"{LIST}Sideboard:\n2 Argus Filch\n"])
def test_a_counted_line_like_no_card_leaves_the_size_open(top):
    assert strictly(f"{top}28 Juni Vormittag\n").verdict == "unverified"


def test_a_size_that_is_wrong_anyway_is_illegal():
    assert "deck-size" in errors(f"{LIST}1 Accio\n28 Juni Vormittag\n")
    assert "deck-size" in errors(f"{MOVIC}2 09-001\n")


@pytest.mark.parametrize("thought", ["追伸：ほうきを2枚減らしました。", "あとロンを1枚追加します", "ロンは3枚にします"])
def test_a_counted_second_thought_adds_no_card(thought):
    assert parse_deck(f"{MOVIC}\n{thought}").size() == 50
    assert errors(f"{MOVIC}\n{thought}") == ["bad-line"]


@pytest.mark.parametrize("cell", [f"{HERMIONE} (starter)", f"Starting Character: {HERMIONE}"])
def test_a_name_cell_may_mark_the_starter(cell):
    rows = "".join(f"| {name} | {count} | |\n" for name, count in {cell: 1, **CARDS}.items())
    assert errors(f"| Card | Main | Side |\n|---|---|---|\n{rows}") == []


@pytest.mark.parametrize(("heading", "side"), [("Extras (side):", 2), ("Swaps (sideboard)", 2), ("Maybe (side)", 0)])
def test_brackets_settle_an_open_heading(heading, side):
    deck = parse_deck(f"{LIST}\n{heading}\n2 Argus Filch\n")
    assert (deck.size(), deck.size(Zone.SIDE)) == (60, side)


@pytest.mark.parametrize("label", ["MPカード：", "MP card:\n"])
def test_an_ordinary_card_named_as_the_mp_card_is_in_the_wrong_zone(label):
    result = validate(parse_deck(f"{MOVIC}\n{label}01-076"), on="2026-08-15")
    assert [error.code for error in result.errors] == ["wrong-zone"]
