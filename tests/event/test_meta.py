import pytest

import hpdeck
from tests.event.forms import form
from tests.legality.lists import DAY, movic, wizards

LISTS = {
    "a.txt": wizards("4 Accio", "4 Stupefy", "2 Doxy", "1 Peeves", side=["3 Fumos"]),
    "b.txt": wizards("1 Accio", "4 Stupefy", "4 Doxy"),
    "c.txt": wizards("4 Forest Troll", "4 Doxy", starter="Dean Thomas"),
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "lists").mkdir()
    for name, text in LISTS.items():
        (tmp_path / "lists" / name).write_text(text)
    return tmp_path / "lists"


def counts(rows):
    return {row["id"]: (row["lists"], row["mean_copies"]) for row in rows}


def test_leaders_and_cards_are_counted_by_list(cli, folder):
    found = cli("meta", folder, "--json").json
    assert (found["lists"], found["leaders"]) == (3, {"Hermione Granger": 2, "Dean Thomas": 1})
    assert (counts(found["cards"])["Accio"], counts(found["cards"])["Doxy"]) == ((2, 2.5), (3, 10 / 3))
    assert counts(found["sideboard"]) == {"Fumos": (1, 3)}


def test_with_keeps_to_the_lists_that_hold_a_card_and_shows_what_sets_them_apart(cli, folder):
    found = cli("meta", folder, "--with", "accio", "--json").json
    assert (found["lists"], found["companions"]) == (2, [{"id": "Stupefy", "share": 1, "share_elsewhere": 0}])
    assert cli("meta", folder, "--with", "Dean Thomas", "--with", "Doxy", "--json").json["lists"] == 1
    assert "0 of 3 lists hold Fumos" in cli("meta", folder, "--with", "Fumos").out
    assert cli("meta", folder, "--with", "Zzyzx").code == 2


def test_for_offers_what_like_lists_play_unless_it_is_banned(cli, folder, tmp_path):
    (tmp_path / "mine.txt").write_text(wizards("4 Accio", "4 Stupefy", "2 Fumos"))
    found = cli("meta", folder, "--for", tmp_path / "mine.txt", "--on", DAY, "--json").json["for"]
    assert [each["name"] for each in found["neighbours"]] == ["a", "b"]
    assert (counts(found["lacking"]), found["unusual"]) == ({"Doxy": (2, 3)}, ["Fumos"])
    assert "Peeves" in cli("meta", folder, "--for", tmp_path / "mine.txt", "--format", "classic").out


def test_what_is_left_out_is_told(folder):
    (folder / "movic.txt").write_text(movic())
    (folder / "readme.txt").write_text("Lists from the cup")
    wizards_lists, movic_lists = hpdeck.meta(folder), hpdeck.meta(folder, format="movic")
    assert (wizards_lists.lists, movic_lists.lists, movic_lists.leaders[0][0].id) == (3, 1, "Pt003")
    assert "readme.txt" in wizards_lists.notes[0] and "other game: movic" in wizards_lists.notes[1]


def test_a_form_gives_each_players_latest_list(cli):
    text = form(["Name", "List"], ["P 1", LISTS["a.txt"]], ["P 1", LISTS["c.txt"]], ["P 2", LISTS["c.txt"]])
    assert cli("meta", "-", "--json", stdin=text).json["leaders"] == {"Dean Thomas": 2}
