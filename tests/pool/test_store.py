import json
import subprocess
import sys

import pytest

from hpdeck.analysis.pool import import_cards, pool_status
from hpdeck.cards.pool import bundled_pool, load_pool
from tests.pool.rows import hpjson_row, known_row, movic_row

DECK = "//deck\n60 Charms\n//play\n1 Harry Potter\n"


def test_the_pool_is_one_object_until_the_store_changes(saved):
    assert load_pool("wizards") is bundled_pool("wizards")
    import_cards(saved([hpjson_row()]))
    assert load_pool("wizards") is load_pool("wizards")
    assert "Paper Owl" not in bundled_pool("wizards")
    assert load_pool("movic") is bundled_pool("movic")


def test_a_kill_during_import_leaves_the_old_data_whole(saved, home, cli):
    import_cards(saved([hpjson_row()]))
    before = (home / "imported-wizards.json").read_bytes()
    # The process dies, with no chance to tidy up, when the new data is on disk and not yet in place.
    dying = "import os, sys; os.fsync = lambda _: os._exit(9); from hpdeck.cli.app import main; main(sys.argv[1:])"
    file = saved([hpjson_row("Brass Toad", number="2")])
    assert subprocess.run([sys.executable, "-c", dying, "pool", "import", file], check=False).returncode == 9
    assert (home / "imported-wizards.json").read_bytes() == before
    assert import_cards(file).changes.new_cards == ("Brass Toad",)
    assert cli("pool", "reset").code == 0
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"", "damaged"),
        (b'{"version":1,"cards":[{"id":"Pap', "damaged"),
        (b'{"version":1,"cards":[{"id":"A","name":"A","types":["Spell"],"printings":[]}]}', "damaged"),
        (b"\xff\xfe\0", "damaged"),
        (b"[]", "damaged"),
        (b'{"version":1,"other":[]}', "damaged"),
        (b'{"version":1,"printed":[]}', "damaged"),
        (b'{"version":1,"printed":{"Accio":{"rules":3}}}', "damaged"),
        (b'{"version":1,"printed":{"Accio":{"rulings":"one"}}}', "damaged"),
        (b'{"version":1,"sets":[{"code":"A"}]}', "damaged"),
        (b'{"version":1,"sets":[{"code":"A","name":"A","released":"soon"}]}', "damaged"),
        (b'{"version": 2, "other": []}', "upgrade hpdeck"),
    ],
)
def test_unusable_data_names_the_fix_which_works(content, advice, cli, home, saved):
    home.mkdir()
    (home / "imported-wizards.json").write_bytes(content)
    for command in (("validate", "-"), ("pool", "status"), ("pool", "import", saved([hpjson_row()]))):
        run = cli(*command, stdin=DECK)
        assert run.code == 2
        assert advice in run.err
        assert "hpdeck pool reset --game wizards" in run.err
    assert (home / "imported-wizards.json").read_bytes() == content
    assert cli("pool", "reset", "--game", "wizards").code == 0
    assert cli("validate", "-", stdin=DECK).code == 0


def test_a_home_that_cannot_be_written(cli, home, saved):
    home.write_text("a file, not a folder")
    run = cli("pool", "import", saved([hpjson_row()]))
    assert run.code == 2
    assert "HPDECK_HOME" in run.err
    assert cli("validate", "-", stdin=DECK).code == 0


def test_what_a_later_release_bundles_outranks_the_import(home):
    def card(name, code):
        return {"id": name, "name": name, "types": ["Item"], "printings": [{"set": code, "number": "1", "rarity": ""}]}

    home.mkdir()
    stored = {
        "version": 1,
        "sets": [{"code": "TT", "name": "Triwizard Tournament"}],
        "cards": [card("Sphinx", "TT"), card("Sphynx", "TT"), card("Golden Cauldron", "QC")],
        "printed": {"Sphinx": {"rules": "Made up."}},
    }
    (home / "imported-wizards.json").write_text(json.dumps(stored))
    pool, bundled = load_pool("wizards"), bundled_pool("wizards")
    assert (pool.cards.keys(), pool.sets) == (bundled.cards.keys(), bundled.sets)
    assert (pool["Sphinx"].types, pool["Sphinx"].printed.rules) == (("Creature",), "Made up.")


def test_reset_of_one_game_keeps_the_other_and_the_users_files(cli, saved, home):
    import_cards(saved([hpjson_row()]))
    import_cards(saved([movic_row()]))
    (home / "notes.txt").write_text("mine")
    assert cli("pool", "reset", "--game", "Movic", "--json").json == {"reset": ["movic"]}
    assert ("Paper Owl" in load_pool("wizards"), "02-001" in load_pool("movic")) == (True, False)
    assert "Deleted" in cli("pool", "reset").out
    assert "Nothing was imported" in cli("pool", "reset").out
    assert [file.name for file in home.iterdir()] == ["notes.txt"]


def test_status_counts_an_imported_card_as_unmodelled(saved):
    before = pool_status("movic")
    import_cards(saved([movic_row(), movic_row("02-001a")]))
    after = pool_status("movic")
    assert (after.cards, after.printings, after.imported_cards, after.printed_texts) == (114, 132, 1, 1)
    assert after.modelled == before.modelled > 0
    assert after.sets[-1][1:] == (True, 2, 1, 0)


def test_status_shows_both_games_and_how_recent_they_are(cli, saved):
    import_cards(saved([hpjson_row(), known_row(effect="Made up.")], "newer.json"))
    shown = cli("pool", "status").out
    for expected in ("Order of the Phoenix", "known good through 2026-03-31", "1 new card", "newer.json", "S02"):
        assert expected in shown
    wizards, movic = cli("pool", "status", "--json").json
    assert (wizards["cards"], wizards["ban_list_date"], wizards["bundled_data"]) == (1073, "2025-06-01", "2026-08")
    assert (movic["cards"], movic["ban_list_date"], movic["origins"]) == (113, None, [])
