"""Published lists, read against a model-labelled reading that was made without hpdeck."""

import json

import pytest

from hpdeck.decks.reading import load_deck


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
