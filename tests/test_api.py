"""The public API is kept for good. docs/library.md pins it: add to its tables, and never change what is there."""

import ast
import inspect
import json
import pkgutil
import re
from collections.abc import Mapping, Sequence

import pytest

import hpdeck
from tests.conftest import ROOT
from tests.pool.rows import hpjson_row

EXAMPLES = ROOT / "examples"
ROWS = re.findall(r"^\| `(\w+)(\(.*?\))?` \|(.*?)\|", (ROOT / "docs" / "library.md").read_text("utf-8"), re.MULTILINE)
SIGNATURES = {name: signature for name, signature, _ in ROWS if signature}
ERRORS = [name for name, _, _ in ROWS if name.endswith("Error")]
ATTRIBUTES = {name: re.findall(r"`([\w.]+)`", cell) for name, _, cell in ROWS if name not in [*SIGNATURES, *ERRORS]}


@pytest.fixture
def samples(tmp_path, monkeypatch):
    """One object of each public type, as the public calls give it."""
    monkeypatch.setenv("HPDECK_HOME", str(tmp_path))
    path, roster, cards = tmp_path / "Player 1.txt", tmp_path / "roster.txt", tmp_path / "cards.json"
    roster.write_text("Player 1\nPlayer 2\n")
    cards.write_text(json.dumps([hpjson_row("Paper Owl", Legality="banned")]))
    deck = hpdeck.new_deck(example="movic")
    conversion, edit = hpdeck.save_deck(deck, path), hpdeck.edit_file(path, add=["01-001"])
    validation = hpdeck.validate(edit.deck)
    game = hpdeck.start_game(deck, effort="quick")
    objects = [
        *(deck, deck.entries[0], hpdeck.Zone.MAIN, conversion, edit, edit.changes[0]),
        *(validation, validation.problems[0], validation.format, hpdeck.check_event(path, roster=roster)),
        *(hpdeck.find_card("Charms"), hpdeck.find_card("01-003"), hpdeck.load_pool("movic"), hpdeck.SignupLayout()),
        *(hpdeck.search("troll"), hpdeck.card_profile("01-003"), hpdeck.pool_status("movic")),
        *(hpdeck.deck_stats(deck), hpdeck.sample_hands(deck), hpdeck.odds(deck, "t:character")),
        *(hpdeck.goldfish(deck, games=1), hpdeck.compare(deck, deck, games=1), hpdeck.versus(deck, deck, games=1)),
        *(hpdeck.meta(deck), hpdeck.missing(edit.deck, collection=deck)),
        *(game, game.hint()),
        hpdeck.advise_hand(deck, "4 S01-006; 3 S01-008", games=1),
        *(hpdeck.import_cards(cards), hpdeck.tune(deck, lock="", budget=100)),
    ]
    return {name: next(each for each in objects if isinstance(each, getattr(hpdeck, name))) for name in ATTRIBUTES}


def has(value, dotted):
    name, _, inner = dotted.partition(".")
    if not inner:
        return hasattr(value, name)
    held = getattr(value, name)
    items = list(held.values()) if isinstance(held, Mapping) else held
    return hasattr(held, inner) or (isinstance(items, Sequence) and hasattr(items[0], inner))


def test_the_public_names_are_those_in_the_manual():
    assert hpdeck.__all__ == sorted(name for name, _, _ in ROWS)
    assert set(hpdeck.__all__) <= set(dir(hpdeck))
    assert not hasattr(hpdeck, "load_dek")


def test_type_checkers_see_the_objects_that_run():
    tree = ast.parse(inspect.getsource(hpdeck))
    (typed,) = (node.body for node in tree.body if isinstance(node, ast.If))
    homes = {alias.name: statement.module for statement in typed for alias in statement.names}

    assert homes == {name: inspect.unwrap(getattr(hpdeck, name)).__module__ for name in hpdeck.__all__}


def test_importing_a_submodule_cannot_hide_a_public_name():
    assert {module.name for module in pkgutil.iter_modules(hpdeck.__path__)}.isdisjoint(hpdeck.__all__)


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_call_keeps_its_signature_and_takes_options_by_keyword(name):
    call = getattr(hpdeck, name)
    parameters = [each.replace(annotation=each.empty) for each in inspect.signature(call).parameters.values()]

    assert str(inspect.Signature(parameters)) == SIGNATURES[name]
    assert all(each.kind == each.KEYWORD_ONLY for each in parameters if each.default is not each.empty)
    assert call.__doc__


def test_objects_keep_their_attributes(samples):
    assert [
        (name, dotted) for name in ATTRIBUTES for dotted in ATTRIBUTES[name] if not has(samples[name], dotted)
    ] == []


def test_one_clause_catches_every_error():
    assert all(issubclass(getattr(hpdeck, name), hpdeck.HpdeckError) for name in ERRORS)


@pytest.mark.parametrize("kind", ["text", "json"])
def test_taking_out_an_unknown_card_mends_a_deck(kind):
    typed = hpdeck.parse_deck((EXAMPLES / "classic.txt").read_text("utf-8") + "1 Qqqq Zzzz\n")
    deck = hpdeck.parse_deck(hpdeck.convert_deck(typed, kind).text)

    assert "unknown-card" in [error.code for error in hpdeck.validate(hpdeck.change_deck(deck, add=["Accio"])).errors]
    assert hpdeck.validate(hpdeck.change_deck(deck, remove=["Qqqq Zzzz"])).legal
