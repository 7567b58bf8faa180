import os

import pytest

from hpdeck.analysis.event.check import check_event
from hpdeck.analysis.event.roster import read_roster
from hpdeck.errors import DeckFileError
from tests.event.forms import LEGAL, SHORT, check_form, form, verdicts
from tests.legality.lists import DAY, movic, wizards


def check_folder(folder, files, **options):
    """Each file is saved a minute after the one before."""
    for minute, (name, content) in enumerate(files.items()):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        os.utime(folder / name, (1_700_000_000 + 60 * minute,) * 2)
    return check_event(folder, **{"on": DAY, **options})


def test_mixed_files_come_out_worst_first_and_then_by_name(tmp_path):
    files = {
        "Player 10.txt": LEGAL,
        "Player 2.csv": "Count,Name,Zone\n1,Hermione Granger,starter\n4,Accio,main\n56,Charms,main\n",
        "Player 3.png": b"\x89PNG\r\n",
        "Player 4.txt": SHORT,
        "Player 5.txt": movic(),
        "Player 6.txt": "",
        "Thumbs.db": b"\0",
    }
    report = check_folder(tmp_path, files, format="revival")
    assert verdicts(report) == [
        ("Player 4", "illegal"),
        *((f"Player {number}", "unverified") for number in (3, 5, 6)),
        ("Player 2", "legal"),
        ("Player 10", "legal"),
    ]
    assert report.entrants[-1].fingerprint == report.entrants[-2].fingerprint != report.entrants[0].fingerprint


@pytest.mark.parametrize("second", ["player_1.dek", "Player 1 (1).txt", "Player 1 v2.txt"])
def test_a_players_newer_file_counts(tmp_path, second):
    (entrant,) = check_folder(tmp_path, {second: SHORT, "Player 1.txt": LEGAL}).entrants
    assert (entrant.verdict, len(entrant.superseded)) == ("legal", 1)


def test_files_saved_together_leave_it_open_which_counts(tmp_path):
    check_folder(tmp_path, {"Player 1.dek": SHORT, "Player 1.txt": LEGAL})
    os.utime(tmp_path / "Player 1.txt", (1_700_000_000,) * 2)
    assert verdicts(check_event(tmp_path, on=DAY)) == [("Player 1", "unverified")]


def test_files_that_only_look_alike_are_different_players(tmp_path):
    names = ["deck.txt", "deck (1).txt", "p.one", "p.two", "Player 1.txt", "Player 11.txt"]
    assert len(check_folder(tmp_path, dict.fromkeys(names, LEGAL)).entrants) == 6


def test_a_player_cannot_choose_their_own_format(tmp_path):
    files = {"a.txt": LEGAL, "b.txt": LEGAL, "c.txt": "Format: classic\n" + wizards(starter="Ron Weasley")}
    assert verdicts(check_folder(tmp_path, files))[0] == ("c", "illegal")


def test_the_format_defaults_to_the_game_of_the_lists(tmp_path):
    assert check_folder(tmp_path, {"a.txt": movic()}).format.name == "movic"


def test_the_starter_option_is_only_for_lists_without_one(tmp_path):
    report = check_folder(tmp_path, {"a.txt": LEGAL, "b.txt": wizards(starter=None)}, leader="Dean Thomas")
    assert [entrant.leader.id for entrant in report.entrants] == ["Hermione Granger", "Dean Thomas"]


def test_a_stale_ban_list_is_noted_once_and_blamed_on_no_player(tmp_path):
    report = check_folder(tmp_path, {"a.txt": LEGAL, "b.txt": LEGAL}, format="revival", on="2026-06-01")
    assert [entrant.problems for entrant in report.entrants] == [(), ()]
    assert len(report.notes) == 1


def test_the_field_counts_lists_and_copies_without_lessons_or_sideboards(tmp_path):
    files = {
        "a.txt": wizards("1 Accio", "4 Stupefy", side=["4 Fumos"]),
        "b.txt": wizards("2 Accio"),
        "c.txt": wizards(starter="Dean Thomas"),
    }
    report = check_folder(tmp_path, files)
    assert [(card.id, count) for card, count in report.leaders()] == [("Hermione Granger", 2), ("Dean Thomas", 1)]
    assert [(row.card.id, row.decks, row.copies) for row in report.most_played()] == [
        ("Accio", 2, 3),
        ("Stupefy", 1, 4),
    ]


def test_a_wrong_path_or_an_empty_folder_is_the_organisers_error(tmp_path):
    for path in (tmp_path, tmp_path / "gone"):
        with pytest.raises(DeckFileError):
            check_event(path)


def test_the_roster_shows_who_is_missing_and_is_not_itself_a_submission(tmp_path):
    files = {"PlayerOne.txt": LEGAL, "player two.txt": LEGAL, "Guest.txt": LEGAL}
    files["roster.txt"] = "Player One\nTwo, Player\nPlayer Three\n"
    report = check_folder(tmp_path, files, roster=tmp_path / "roster.txt")
    assert report.roll_call == (("Player Three",), ("Guest",))
    assert report.all_legal


@pytest.mark.parametrize(
    "text",
    [
        "Player 1\r\n\r\n Player 2 \r\n",
        "Players:\n1. Player 1\n2. Player 2\n",
        "# Paid\n- Player 1\n- Player 2\n",
        "Player 1, Player 2",
        "Winter cup;;\nSeat;Name;Paid\n1;Player 1;yes\n;;\n2;Player 2;no\n",
        "First name,Last name\nPlayer,1\nPlayer,2\n",
        "Player 1,a@example.org\nPlayer 2,b@example.org\n",
    ],
)
def test_rosters_as_people_write_them(tmp_path, text):
    (tmp_path / "roster").write_bytes(text.encode("utf-16"))
    assert read_roster(tmp_path / "roster") == ["Player 1", "Player 2"]


@pytest.mark.parametrize("text", ["", "Name\n", "Seat,Name,Paid\n"])
def test_an_empty_roster_is_refused(tmp_path, text):
    (tmp_path / "roster").write_text(text)
    with pytest.raises(DeckFileError, match="no names"):
        read_roster(tmp_path / "roster")


def test_a_real_event_has_one_short_deck_as_files_and_as_a_form(reference, tmp_path):
    files = sorted((reference / "decks" / "wizards").glob("revival-2024nov-*"))
    report = check_event(*files, format="revival", on=DAY)
    (illegal,) = [entrant for entrant in report.entrants if entrant.verdict == "illegal"]
    assert (len(report.entrants), illegal.player, illegal.deck.size()) == (16, "revival-2024nov-10", 59)
    text = form(["Player", "Decklist"], *([file.stem, file.read_text("utf-8-sig")] for file in files))
    as_form = check_form(tmp_path, text, format="revival")
    assert verdicts(as_form) == verdicts(report)
    assert [entrant.fingerprint for entrant in as_form.entrants] == [entrant.fingerprint for entrant in report.entrants]
