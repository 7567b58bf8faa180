"""A program gets what the commands print, and is told when an argument is of the wrong kind."""

import json
import pickle
import shutil
from datetime import date
from pathlib import PurePath

import pytest

import hpdeck
from tests.conftest import ROOT

FEW = {"games": 2, "seed": 1}
CALLS = {
    "validate a.txt": lambda a, b: [hpdeck.validate(a)],
    "validate a.txt b.txt": lambda a, b: [hpdeck.validate(a), hpdeck.validate(b)],
    "show a.txt": lambda a, b: a,
    "diff a.txt b.txt": hpdeck.diff_decks,
    "diff a.txt a.txt": lambda a, b: hpdeck.diff_decks(a, a),
    "event a.txt b.txt": lambda a, b: hpdeck.check_event("a.txt", "b.txt"),
    "meta a.txt b.txt": lambda a, b: hpdeck.meta(a, b),
    "missing a.txt --collection b.txt": lambda a, b: hpdeck.missing(a, collection=b),
    "search troll": lambda a, b: hpdeck.search("troll"),
    "search --game movic": lambda a, b: hpdeck.load_pool("movic"),
    "card 01-003": lambda a, b: hpdeck.card_profile("01-003"),
    "card Accio": lambda a, b: hpdeck.find_card("Accio"),
    "stats a.txt": lambda a, b: hpdeck.deck_stats(a),
    "hand a.txt --seed 1": lambda a, b: hpdeck.sample_hands(a, seed=1),
    "odds a.txt t:lesson": lambda a, b: hpdeck.odds(a, "t:lesson"),
    "goldfish a.txt --games 2 --seed 1": lambda a, b: hpdeck.goldfish(a, **FEW),
    "goldfish a.txt b.txt --games 2 --seed 1": lambda a, b: hpdeck.compare(a, b, **FEW),
    "versus a.txt b.txt --games 2 --seed 1": lambda a, b: hpdeck.versus(a, b, **FEW),
    "pool status --game movic": lambda a, b: [hpdeck.pool_status("movic")],
    "pool reset": lambda a, b: hpdeck.reset_pool(),
}


@pytest.fixture
def decks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, example in (("a.txt", "revival.txt"), ("b.txt", "classic.txt")):
        shutil.copy(ROOT / "examples" / example, name)
    return hpdeck.load_deck("a.txt"), hpdeck.load_deck("b.txt")


@pytest.mark.parametrize("command", CALLS)
def test_a_result_renders_as_its_command_prints_it(command, cli, decks):
    result = CALLS[command](*decks)

    assert hpdeck.to_text(result) + "\n" == cli(*command.split()).out
    assert hpdeck.to_json(result) == cli(*command.split(), "--json").json


def test_an_edit_and_a_conversion_render_as_their_commands_print_them(cli, decks):
    assert hpdeck.to_text(hpdeck.convert_deck(decks[0], "csv")) == cli("convert", "a.txt", "--to", "csv").out
    edit = hpdeck.edit_file("a.txt", add=["Accio"])
    cli("remove", "a.txt", "Accio")
    assert hpdeck.to_text(edit) + "\n" == cli("add", "a.txt", "Accio").out
    cli("remove", "a.txt", "Accio")
    assert hpdeck.to_json(edit) == cli("add", "a.txt", "Accio", "--json").json


def test_results_without_a_command_render_too():
    problem = hpdeck.validate(hpdeck.parse_deck("5 Accio")).errors[0]
    revival = hpdeck.load_format("revival")

    assert problem.code in hpdeck.to_text(problem) and hpdeck.to_json([problem])[0]["code"] == problem.code
    assert "60 cards" in hpdeck.to_text(revival) and json.dumps(hpdeck.to_json(revival))
    assert "not checked" in hpdeck.to_text(hpdeck.parse_deck("Format: nowhere\n4 Accio"))
    with pytest.raises(hpdeck.UsageError, match="not dict"):
        hpdeck.to_json({})


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda deck: hpdeck.validate("a.txt"), "`deck` must be a Deck, not 'a.txt'; load_deck reads"),
        (lambda deck: hpdeck.validate(deck, strict="no"), "`strict` must be True or False"),
        (lambda deck: hpdeck.validate(deck, on=20241115), "`on` must be a date, a string or None"),
        (lambda deck: hpdeck.goldfish(deck, games="10"), "`games` must be a whole number"),
        (lambda deck: hpdeck.goldfish(deck, games=2.5), "`games` must be a whole number"),
        (lambda deck: hpdeck.goldfish(deck, progress=True), "`progress` must be a function"),
        (lambda deck: hpdeck.odds(deck, ["t:lesson"]), "`queries` must be a string"),
        (lambda deck: hpdeck.deck_stats(deck, keep=(1, 2, 3)), "`keep` must be 2 items"),
        (lambda deck: hpdeck.search({"t": "spell"}), "`query` must be a string or a list"),
        (lambda deck: hpdeck.change_deck(deck, add={"Accio": 4}), "`add` must be a list"),
        (lambda deck: hpdeck.change_deck(deck, add=iter([4])), "`add` must be a list"),
        (lambda deck: hpdeck.find_card(None), "`name` must be a string, not None"),
        (lambda deck: hpdeck.load_pool(deck), "`game` must be a string, not a Deck"),
    ],
)
def test_a_wrong_kind_of_argument_is_named(call, complaint, decks):
    with pytest.raises(hpdeck.UsageError, match=complaint):
        call(decks[0])


def test_arguments_whose_meaning_is_plain_are_taken(decks):
    assert hpdeck.deck_stats(decks[0], keep=[2, 4], on=date(2024, 1, 1)).opening.keep[1] == 4
    assert hpdeck.validate(hpdeck.load_deck(PurePath("a.txt")), strict=1).legal
    assert hpdeck.change_deck(decks[0], add="Accio").size() == decks[0].size() + 1


def test_calls_and_results_can_be_sent_to_another_process(decks):
    assert pickle.loads(pickle.dumps(hpdeck.validate)) is hpdeck.validate
    assert pickle.loads(pickle.dumps(diff := hpdeck.diff_decks(*decks))) == diff
