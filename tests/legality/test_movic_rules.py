import pytest

from tests.legality.lists import check, errors, movic, warnings


@pytest.mark.parametrize(("size", "expected"), [(49, ["deck-size"]), (50, []), (51, ["deck-size"])])
def test_the_deck_is_exactly_fifty(size, expected):
    assert errors(movic(size=size)) == expected


def test_there_is_exactly_one_partner():
    assert errors(movic(partner=None)) == ["leader-count"]
    assert errors(movic(partner="Pt003\n1 Pt005")) == ["leader-count"]


def test_only_a_partner_card_leads():
    assert errors(movic(partner="01-003")) == ["leader-ineligible"]


def test_a_second_partner_among_the_fifty_is_in_the_wrong_zone():
    (problem,) = check(movic("1 Pt005")).errors
    assert (problem.code, problem.cards, problem.lines) == ("wrong-zone", ("Pt005",), (4,))


def test_there_is_no_sideboard():
    assert errors(movic(after=["Sideboard:", "1 01-003"])) == ["sideboard-size"]


def test_any_house_may_join_any_partner():
    assert check(movic("4 S02-008", "4 01-045", "4 01-067")).problems == ()


def test_the_mp_card_is_optional_and_outside_the_fifty():
    assert errors(movic(after=["1 MP-001"])) == []
    assert errors(movic(size=49, after=["1 MP-002"])) == ["deck-size"]
    assert errors(movic(after=["1 MP-001", "1 MP-002"])) == ["copy-limit"]


def test_a_real_card_cannot_hide_under_the_mp_heading():
    assert not check(movic(after=["MP card:", "1 01-003"])).legal


@pytest.mark.parametrize(
    "lines",
    [
        ["5 01-003"],
        ["2 01-003", "2 01-003a", "1 01-003b"],
        ["4 S01-012", "4 S01-012a"],
        ["4 01-003", "1 01-003 (holo)"],
    ],
)
def test_four_copies_of_a_number_over_all_its_printings(lines):
    assert errors(movic(*lines)) == ["copy-limit"]


def test_numbers_that_share_a_name_each_have_their_own_four():
    assert errors(movic("4 01-003", "4 01-037", "4 S01-001", "4 S01-002")) == []


def test_a_message_tells_namesakes_apart():
    assert "01-003 Harry Potter (cost 5, AP 6/DP 6)" in check(movic("5 01-003")).errors[0].message


@pytest.mark.parametrize(
    ("partner", "card", "expected"),
    [
        ("Pt003", "01-003", []),
        ("Pt005", "01-003", ["p-link-off"]),
        ("Pt007", "01-003", ["p-link-off"]),
        ("Pt007", "01-030", []),
        ("Pt006", "01-008", []),
        ("Pt003", "01-008", ["p-link-off"]),
    ],
)
def test_a_p_link_that_the_partner_never_turns_on_is_a_warning(partner, card, expected):
    assert warnings(movic(f"4 {card}", partner=partner)) == expected
    assert errors(movic(f"4 {card}", partner=partner)) == []
