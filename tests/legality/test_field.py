"""The bundled opponents: sound, varied and our own."""

import json
from collections import Counter
from itertools import combinations

import pytest

from hpdeck import UsageError, card_profile, field_decks, load_decks, search, validate

FORMATS = ["classic", "revival", "movic"]
DAYS = {"classic": "2026-03-15", "revival": "2026-03-15", "movic": "2026-05-15"}


def shared_share(cards, other):
    """How much of a deck, basic Lessons aside, is in another."""
    basics = {"Care of Magical Creatures", "Charms", "Potions", "Quidditch", "Transfiguration"}
    own = Counter({card: copies for card, copies in cards.items() if card not in basics})
    return (own & Counter(other)).total() / own.total()


@pytest.mark.parametrize("format", FORMATS)
def test_a_field_is_six_or_more_different_decks_that_the_engine_plays_whole(format):
    day = DAYS[format]
    decks = field_decks(format, on=day)

    assert len({deck.name for deck in decks}) == len(decks) >= 6
    assert {deck.format for deck in decks} == {format}
    assert [problem for deck in decks for problem in validate(deck, on=day, strict=True).problems] == []
    assert all(card_profile(card).modelled for deck in decks for card in [deck.leader.id, *deck.main])
    assert max(shared_share(one.main, other.main) for one, other in combinations(decks, 2)) < 0.7


def test_every_partner_has_a_deck():
    assert sorted(deck.leader.id for deck in field_decks("movic")) == sorted(card.id for card in search("t:partner"))


def test_none_is_near_a_published_list(reference):
    expected = json.loads((reference / "decks" / "wizards-expected.json").read_text("utf-8"))
    published = [reading["main"] for reading in expected.values() if reading.get("main")]
    published += [deck.main for deck in load_decks(reference / "decks" / "movic" / "online-battle-backup.json")]
    ours = [deck.main for format in FORMATS for deck in field_decks(format)]

    assert max(shared_share(deck, other) for deck in ours for other in published) < 0.6


def test_a_format_file_gets_the_decks_that_are_legal_in_it(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text('extends = "classic"\nbanned = ["Black Bat"]\n')

    assert field_decks(path) == [deck for deck in field_decks("classic") if "Black Bat" not in deck.main]


def test_before_its_cards_were_printed_revival_borrows_older_decks():
    decks = field_decks("revival", on="2020-07-15")

    assert len(decks) >= 6
    assert all(validate(deck, format="revival", on="2020-07-15") for deck in decks)


def test_a_format_that_admits_none_says_so(tmp_path):
    path = tmp_path / "small.toml"
    path.write_text('extends = "classic"\ndeck_size = 40\n')

    with pytest.raises(UsageError, match=r"none of the bundled decks is legal in .*small\.toml"):
        field_decks(path)
