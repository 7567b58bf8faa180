import json

import pytest

from hpdeck.decks.reading import load_deck, load_decks
from hpdeck.legality.validation import validate
from tests.conftest import ROOT
from tests.legality.lists import check, errors, movic, wizards


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (wizards("4 Zzyzx the Unprinted"), "unknown-card"),
        (wizards(starter="Zzyzx the Unprinted"), "unknown-card"),
        (wizards("4 Venomous Tentacular"), "ambiguous-card"),
        (movic("4 01-006 Harry Potter"), "ambiguous-card"),
        (wizards() + "-1 Accio", "bad-line"),
    ],
)
def test_a_line_that_needs_a_person_leaves_the_deck_unverified(text, code):
    result = check(text)
    assert (result.verdict, result.legal, [error.code for error in result.errors]) == ("unverified", False, [code])
    assert not result


def test_a_broken_rule_outweighs_an_unknown_card():
    assert check(wizards("4 Zzyzx the Unprinted", "5 Accio")).verdict == "illegal"


def test_a_negative_count_does_not_make_sixty():
    result = check(wizards(size=61) + "-1 Accio")
    assert [(error.code, error.lines) for error in result.errors] == [("deck-size", ()), ("bad-line", (5,))]


def test_an_unreadable_line_may_hold_a_few_missing_cards_but_not_half_a_deck():
    assert errors(wizards(size=56) + "-4 Accio") == ["bad-line"]
    assert errors(wizards(size=30) + "-4 Accio") == ["deck-size", "bad-line"]


def test_every_problem_is_reported_at_once():
    result = check(
        wizards("5 Accio", "1 Scribblifors", "2 Deboning", starter="Argus Filch", side=["16 Potions"], size=59)
    )
    expected = ["deck-size", "leader-ineligible", "copy-limit", "banned", "restricted", "sideboard-size"]
    assert [error.code for error in result.errors] == expected
    assert all(error.fix for error in result.errors)


def test_strict_turns_corrections_and_guesses_into_errors_and_nothing_else():
    text = wizards("4 Stupify", "1 Hermione Granger", "4 4 Privet Drive")
    assert errors(text) == []
    assert errors(text, strict=True) == ["corrected"]
    assert errors("1 Hermione Granger\n\n60 Charms", strict=True) == ["assumed"]


def test_the_other_format_is_mentioned_only_when_the_deck_is_legal_there():
    assert check(wizards("4 Scribblifors")).also_legal_in == ["classic"]
    assert check(wizards("4 Plimpy"), "classic").also_legal_in == ["revival"]
    assert check(wizards("4 Plimpy")).also_legal_in == []
    assert check(movic()).also_legal_in == []


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("classic", "classic"),
        ("revival", "revival"),
        ("revival-quidditch", "revival"),
        ("movic", "movic"),
        ("movic-slytherin", "movic"),
    ],
)
def test_the_examples_record_their_format_and_pass_without_a_warning(name, format):
    deck = load_deck(ROOT / "examples" / f"{name}.txt")
    assert deck.format == format
    assert validate(deck, on="2026-05-01" if deck.game == "movic" else "2026-03-01").problems == ()


def test_published_lists_have_the_expected_errors(reference):
    expected = json.loads((reference / "decks" / "wizards-expected.json").read_text("utf-8"))
    assert len(expected) == 145
    for name, label in expected.items():
        deck = load_deck(reference / "decks" / "wizards" / name, leader=label.get("starter"))
        found = validate(deck, format=label["format"], on=label["on"]).errors
        if label.get("zones_unclear"):
            assert set(label["errors"]) <= {error.code for error in found}, name
            continue
        unsure = {entry.line for entry in deck.entries if entry.card is None and entry.text in label.get("unsure", ())}
        assert [error.code for error in found if not unsure.intersection(error.lines)] == label["errors"], name


def test_the_fan_clients_decks_are_legal(reference):
    decks = load_decks(reference / "decks" / "movic" / "online-battle-backup.json")
    assert [validate(deck).verdict for deck in decks] == ["legal"] * 4
