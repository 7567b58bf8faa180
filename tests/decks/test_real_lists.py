"""Published lists, read against a model-labelled reading that was made without hpdeck."""

import json

import pytest

from hpdeck.decks.reading import load_deck, load_decks, parse_deck
from hpdeck.decks.writing import convert_deck
from hpdeck.legality.validation import validate
from tests.decks.lists import contents


@pytest.fixture(scope="module")
def published(reference):
    expected = json.loads((reference / "decks/wizards-expected.json").read_text("utf-8"))
    folder = reference / "decks/wizards"
    return [(load_deck(folder / name, leader=label.get("starter")), label) for name, label in expected.items()]


def test_every_published_list_gives_the_expected_cards(published):
    assert len(published) == 145
    for deck, label in published:
        if label.get("zones_unclear"):
            continue
        zones = {"main": deck.main, "side": deck.side}
        for entry in deck.entries:
            if entry.card is None:  # allowed only for a doubtful name, and with the right suggestion
                meant = label["unsure"][entry.text]
                assert any(meant in problem.suggestions and entry.line in problem.lines for problem in deck.problems)
                zones[entry.zone][meant] = zones[entry.zone].get(meant, 0) + entry.count
        assert (deck.game, deck.leader.id) == ("wizards", label["leader"]), deck.file
        assert zones == {"main": label["main"], "side": label["side"]}, deck.file
        assert not [problem for problem in deck.problems if problem.code in ("bad-line", "ignored")], deck.file


def test_published_lists_survive_every_kind_of_file(published):
    for deck, _ in published:
        for kind in ("text", "untap", "lackey", "csv", "json"):
            assert contents(parse_deck(convert_deck(deck, kind).text)) == contents(deck), (deck.file, kind)


def test_the_lackey_plugins_decks_load_alike_from_each_file(reference):
    decks = {path.name: load_deck(path) for path in (reference / "decks/lackey").iterdir()}
    assert len(decks) == 6
    for name, deck in decks.items():
        assert (deck.size(), bool(deck.leader), deck.problems) == (60, True, ()), name
        assert contents(deck) == contents(decks[name.replace(".txt", ".dek")])


def test_the_online_battle_decks_are_legal_and_survive_every_kind_of_file(reference):
    backup = reference / "decks/movic/online-battle-backup.json"
    decks = load_decks(backup)
    assert [validate(deck, on="2026-08-15").legal for deck in decks] == [True] * 4
    for deck, saved in zip(decks, json.loads(backup.read_text("utf-8")), strict=True):
        for kind in ("text", "csv", "json", "online-battle"):
            (written,) = json.loads(convert_deck(parse_deck(convert_deck(deck, kind).text), "online-battle").text)
            assert sorted(written["cardIds"]) == sorted(saved["cardIds"])
            assert (written["partnerId"], written["mpCardId"]) == (saved["partnerId"], saved["mpCardId"])
