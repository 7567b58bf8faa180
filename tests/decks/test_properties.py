"""Round trips of generated decks, and arbitrary input for every reader."""

import contextlib
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from hpdeck.cards.games import GAMES
from hpdeck.cards.pool import load_pool
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.editing import change_deck, edit_file
from hpdeck.decks.files import KIND_NAMES, file_kind
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.decks.reading import load_deck, parse_deck, parse_decks
from hpdeck.decks.writing import convert_deck, save_deck
from hpdeck.errors import HpdeckError
from tests.decks.lists import FIFTY, SIXTY, contents

AWKWARD = [
    *("Hogwarts: A History", "Fred & George Weasley", "The Standard Book of Spells (Grade 1)", "4 Privet Drive"),
    *("12 Years in Azkaban", "Platform 9 3/4", "Hermione, S.P.E.W. Founder", "Quidditch Cup", "01-080", "01-004"),
]
UNKNOWN = ["Pet Wombat", 'Zork, "the" <Odd> & Co', "=Zork(A1)", "Zork 7 (xyz 3)", "謎の呪文", "Zork's 2nd; Try"]


def two_way_kinds(game):
    return [name for name in KIND_NAMES if file_kind(name).read and game in file_kind(name).games]


@cache
def entries(game, zone):
    rules, pool = GAMES[game], load_pool(game)
    fits = rules.can_lead if zone == Zone.LEADER else lambda card: not {"Partner", "MP"} & set(card.types)
    cards = [card for card in pool if fits(card)]
    awkward = [card for card in cards if card.id in AWKWARD] or cards
    counts = st.just(1) if zone == Zone.LEADER else st.integers(1, 13)
    known = st.builds(
        lambda count, card: Entry(zone, count, card, card.id), counts, st.sampled_from(cards) | st.sampled_from(awkward)
    )
    unknown = st.builds(lambda count, text: Entry(zone, count, None, text), counts, st.sampled_from(UNKNOWN))
    return known, unknown


@st.composite
def decks(draw):
    game = draw(st.sampled_from(list(GAMES)))
    chosen = [draw(entries(game, Zone.MAIN)[0])]
    for zone, most in ((Zone.MAIN, 12), (Zone.LEADER, 1), (Zone.SIDE, 4 if game == "wizards" else 0)):
        chosen += draw(st.lists(st.one_of(entries(game, zone)), max_size=most))
    return Deck(game, tuple(chosen))


@given(decks())
def test_a_deck_survives_every_kind_of_file(deck):
    for kind in two_way_kinds(deck.game):
        copy = parse_deck(convert_deck(deck, kind).text.encode())
        assert (copy.game, contents(copy), fingerprint(copy)) == (deck.game, contents(deck), fingerprint(deck)), kind


def test_every_card_survives_every_kind_of_file():
    for game, rules in GAMES.items():
        cards = [card for card in load_pool(game) if "MP" not in card.types and "Partner" not in card.types]
        leader = next(filter(rules.can_lead, load_pool(game)))
        deck = Deck(game, (Entry(Zone.LEADER, 1, leader, ""), *(Entry(Zone.MAIN, 2, card, "") for card in cards)))
        for kind in two_way_kinds(game):
            copy = parse_deck(convert_deck(deck, kind).text)
            assert (contents(copy), copy.problems) == (contents(deck), ()), kind


@given(deck=decks(), data=st.data())
def test_editing_a_file_is_editing_its_deck(tmp_path_factory, deck, data):
    path = tmp_path_factory.getbasetemp() / "edited"
    save_deck(deck, path, kind=data.draw(st.sampled_from(two_way_kinds(deck.game))), overwrite=True)
    new, leader = (data.draw(entries(deck.game, zone)[0]) for zone in (Zone.MAIN, Zone.LEADER))
    change = {"add": [f"{new.count}x {new.text}"], "remove": [f"1x {deck.entries[0].text}"], "leader": leader.text}
    edit_file(path, **change)
    assert contents(load_deck(path)) == contents(change_deck(deck, **change))


PIECES = [
    *"\n\n\n \t,;:|\"'()[]{}<>/#*-=.x×&\r\0\\",
    *("//deck", "Sideboard", "Starter", "Character", "SB:", "Name:", "Spells", "Total", "//maybe-1", "Partner", "枚"),
    *("0", "1", "4", "60", "999", "٣", "²", "Accio", "Charms", "Hermione Granger", "Privet Drive", "01-003", "Pt003"),
    *("MP-001", "(bs)", "count,name,zone\n", "main", "<card>", "</card>", "null", "&#0;", "\\ud800", "\u2028"),
]


@cache
def samples():
    typed = [f"Starter: Hermione Granger\n{SIXTY}SB: 1 Fang", f"Pt003\n{FIFTY}"]
    parsed = [parse_deck(text) for text in typed]
    return ["", *typed, *(convert_deck(deck, kind).text for deck in parsed for kind in two_way_kinds(deck.game))]


@st.composite
def damaged_files(draw):
    text = draw(st.sampled_from(samples()))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        junk = "".join(draw(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8)))
        text = text[:start] + junk + text[start + draw(st.integers(0, 20)) :]
    return text


@given(damaged_files() | damaged_files().map(str.encode) | st.binary(max_size=200))
def test_any_input_gives_decks_or_one_of_our_errors(content):
    with contextlib.suppress(HpdeckError):
        for deck in parse_decks(content):
            assert all(entry.count > 0 for entry in deck.entries)
            assert all(entry.card for entry in deck.entries) or any(p.severity == "error" for p in deck.problems)
            assert convert_deck(deck, "json").text.encode()
