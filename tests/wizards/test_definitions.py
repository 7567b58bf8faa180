"""The definitions as a whole, against the pool and against the printed cards."""

import re
from dataclasses import replace

import pytest

from hpdeck.analysis.pool import import_cards
from hpdeck.cards.model import PrintedText
from hpdeck.cards.pool import load_pool
from hpdeck.engine.rulebook import Lineup, load_definitions
from tests.wizards.decks import POOL, RULES, goldfish, real_decks

SOURCES = ("hpjson-2025-06.json", "hpjson-2026-03.json", "hpjson-triwizard-2026-08.json")
NUMBER_WORDS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
# A printed 1 that only means "a" or "any", which the generated text also says in words.
ARTICLE = re.compile(r"\b1 (?:of (?:your|their)|or more)\b|\bat least 1\b", re.IGNORECASE)
UNMODELLED = {
    "Deathday Party",
    "Lockhart's Lecture",
    "Navigating the Maze",
    "Prongs",
    "Sloth Grip",
    "The Hedge Maze",
    "Triwizard Cup",
}
UNWRITTEN = [
    (
        2,
        "the print gives the usual figure or the total, and the definition gives the difference of 1",
        ["Harry Potter", "Ron Weasley", "The Leaky Cauldron", "Wand Shop", "Lockhart's Hair-Care Potions"],
    ),
    (
        1,
        "a limit on copies, which is a fact of the card and no ability",
        ["Philosopher's Stone", "Secret-Keeper", "Bulgaria Scores"],
    ),
    (
        1,
        "a limit of one a turn, which the definition words as none so far, or as once",
        ["Galleon", "Sickle", "Wide Awake with Worry"],
    ),
    (1, "one of each of several kinds, which the definition words as `a`", ["Oliver the Captain"]),
]


def numbers_in(text):
    return {
        int(NUMBER_WORDS.get(word, word)) for word in re.findall(rf"\b(?:\d+|{'|'.join(NUMBER_WORDS)})\b", text.lower())
    }


@pytest.fixture(scope="module")
def printed(reference, tmp_path_factory):
    """Each card's rules text, without the reminders in brackets."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HPDECK_HOME", str(tmp_path_factory.mktemp("home")))
        for file in SOURCES:
            import_cards(reference / "cards/wizards" / file)
        texts = {card.id: (card.printed or PrintedText()).rules for card in load_pool("wizards")}
    return {card: re.sub(r"\([^)]*\)", "", text).strip() for card, text in texts.items()}


def test_each_number_on_a_printed_card_is_in_its_definition(printed):
    absent = {
        (card.id, number)
        for card in POOL
        for number in numbers_in(ARTICLE.sub("", printed[card.id])) - numbers_in(RULES.describe(card).text)
    }
    assert absent == {(card, number) for number, _, cards in UNWRITTEN for card in cards}


def test_a_card_has_generated_text_exactly_when_it_has_printed_rules(printed):
    assert [card.id for card in POOL if bool(printed[card.id]) != bool(RULES.describe(card).text)] == []


def test_every_card_has_a_definition_and_every_definition_a_card():
    assert set(load_definitions("wizards")) == {card.id for card in POOL}


def test_every_modelled_card_with_abilities_describes_them():
    definitions = load_definitions("wizards")
    texts = {card.id: RULES.describe(card) for card in POOL if definitions[card.id] != ()}
    assert [card for card, text in texts.items() if text.modelled and not text.text] == []
    assert [card for card, text in texts.items() if re.search(r"[{}<>]|\bNone\b|  ", text.text)] == []


def test_only_the_known_cards_are_not_fully_modelled():
    assert {card.id for card in POOL if not RULES.describe(card).modelled} == UNMODELLED


def test_real_lists_play_no_other_unmodelled_card_than_sloth_grip(reference):
    assert {card.id for deck in real_decks(reference) for card in deck.cards} & UNMODELLED <= {"Sloth Grip"}


def test_an_imported_card_says_that_it_is_undefined_and_plays_with_its_stats():
    facts = {"id": "New Raven", "name": "New Raven", "printed": PrintedText(rules="Some ability.")}
    raven = replace(POOL["Curious Raven"], **facts)
    assert "newer than hpdeck's definitions" in RULES.describe(raven).missing
    record = goldfish(Lineup(POOL["Ron Weasley"], (raven, POOL["Care of Magical Creatures"]) * 30))
    assert (record.winner, list(record.damage_by_card)) == (0, ["New Raven"])
