"""However a form is laid out, and whatever a file is called, each list is judged or its absence is told."""

import random
from datetime import datetime

import pytest

from hpdeck.analysis.event.check import check_event
from hpdeck.reports.render import to_text
from tests.event.forms import BANNED, LEGAL, SHORT, check_file, check_form, form, verdicts, workbook, zipped
from tests.event.test_folders import check_folder
from tests.legality.lists import DAY, movic, wizards

OTHER = wizards("4 Stupefy")
MICROSOFT = ["ID", "Start time", "Completion time", "Email", "Name"]
FIRST, SECOND = "2024-11-01 10:00", "2024-11-02 10:00"


def microsoft(number, *answers):
    return [number, f"11/14/24 {8 + number}:00:00", f"11/14/24 {8 + number}:05:00", "anonymous", "", *answers]


FORMS = {
    "name and surname": (
        [["Timestamp", "Name", "Surname", "Decklist"], [FIRST, "A", "Player", BANNED], [SECOND, "B", "Player", LEGAL]],
        ["illegal", "legal"],
    ),
    "SB": ([["Name", "Decklist", "SB"], ["Player 1", LEGAL, "4 Peeves\n2 Wand Shop"]], ["illegal"]),
    "a sideboard under any heading": ([["Name", "List", "Extra"], ["Player 1", LEGAL, "1 Accio"]], ["illegal"]),
    "a sound sideboard under any heading": ([["Name", "List", "Reszta"], ["Player 1", LEGAL, "2 Doxy"]], ["legal"]),
    "a sideboard given twice": (
        [["Name", "List", "Sideboard"], ["Player 1", wizards(side=["3 Doxy"]), "3 Doxy"]],
        ["legal"],
    ),
    "cards in a remark": (
        [["Name", "List", "Comments"], ["Player 1", LEGAL, "oh, and add 2 Peeves please"], ["P 2", LEGAL, "at 5 pm"]],
        ["unverified", "legal"],
    ),
    "cards under a heading for something else": (
        [["Name", "List", "Deck name"], ["P 1", LEGAL, "2 Peeves"]],
        ["unverified"],
    ),
    "one card that the list lacks": (
        [["Name", "List", "Q7"], ["P 1", LEGAL, "Peeves"], ["P 2", LEGAL, "Accio"]],
        ["unverified", "legal"],
    ),
    "cards that the pool lacks": ([["Name", "List", "Q7"], ["P 1", LEGAL, "2 Zzyzx\n1 Qwop"]], ["unverified"]),
    "yes, and cards": (
        [["Name", "List", "Sideboard?"], ["P 1", LEGAL, "Yes: 2 Zzyzx"], ["P 2", LEGAL, "Nope"]],
        ["unverified", "legal"],
    ),
    "nothing but lists": ([["Decklist"], [BANNED], [LEGAL]], ["illegal", "legal"]),
    "times in words": (
        [["Name", "Wann", "List"], ["P 1", "gestern", BANNED], ["P 1", "Montag", LEGAL]],
        ["unverified"],
    ),
    "cards beside the deck": (
        [["Name", "List", "Cards to borrow", "Favourite character"], ["Player 1", LEGAL, "4 Accio", "Ron Weasley"]],
        ["legal"],
    ),
    "a list in the wrong box": (
        [["Name", "List", "Notes"], ["P 1", "", BANNED], ["P 2", LEGAL, "hi"]],
        ["illegal", "legal"],
    ),
    "a list asked for by type": (
        [["Name", "Starter", "Spells", "Lessons"], ["Player 1", "Dean Thomas", "4 Accio\n4 Stupefy", "52 Charms"]],
        ["legal"],
    ),
    "a yes or no question": (
        [["Name", "Decklist", "Are you using a sideboard?", "Sideboard"], ["Player 1", LEGAL, "Yes", "2 Argus Filch"]],
        ["legal"],
    ),
    "starting time": (
        [
            ["Name", "Starting time preference", "Starting Character", "Decklist"],
            ["Player 1", "Evening", "Hermione Granger", wizards(starter=None)],
        ],
        ["legal"],
    ),
    "a starter under any heading": (
        [["Nombre", "Personaje", "Mazo"], ["Player 1", "Ron Weasley", wizards(starter=None)]],
        ["illegal"],
    ),
    "a starter that disagrees": ([["Name", "Starting Character", "Decklist"], ["P 1", "Ron", LEGAL]], ["unverified"]),
    "a starter's first name": ([["Name", "Starting Character", "Decklist"], ["P 1", "Hermione", LEGAL]], ["legal"]),
    "two decks": ([["Name", "Deck 1", "Deck 2"], ["Player 1", LEGAL, BANNED]], ["illegal", "legal"]),
    "two decks with a sideboard each": (
        [["Name", "Deck 1", "Side 1", "Deck 2", "Side 2"], ["Player 1", LEGAL, "4 Stupefy", OTHER, "4 Accio"]],
        ["legal", "legal"],
    ),
    "a link": ([["Name", "Decklist"], ["P 1", "https://example.org/deck"], ["P 2", LEGAL]], ["unverified", "legal"]),
    "Microsoft's Name2": (
        [
            [*MICROSOFT, "Last modified time", "Name2", "Decklist"],
            *(microsoft(n, "", f"Player {n}", text) for n, text in enumerate([BANNED, LEGAL, OTHER], 1)),
        ],
        ["illegal", "legal", "legal"],
    ),
    "Microsoft without names": (
        [[*MICROSOFT, "List"], microsoft(1, BANNED), microsoft(2, LEGAL)],
        ["illegal", "legal"],
    ),
    "Microsoft's namesakes": (
        [
            [*MICROSOFT, "Your name", "Your email", "Decklist"],
            microsoft(1, "Player", "p1@example.org", BANNED),
            microsoft(2, "Player", "p2@example.org", LEGAL),
        ],
        ["illegal", "legal"],
    ),
    "Microsoft in Japanese": (
        [
            ["ID", "開始時刻", "完了時刻", "メール", "名前", "プレイヤー名", "デッキリスト"],
            microsoft(2, "Player 1", BANNED),
            microsoft(1, "Player 1", LEGAL),
        ],
        ["illegal"],
    ),
    "addresses under Username": (
        [
            ["Timestamp", "Username", "Name", "Decklist"],
            [FIRST, "p1@example.org", "Player", BANNED],
            [SECOND, "p2@example.org", "Player", LEGAL],
        ],
        ["illegal", "legal"],
    ),
    "one address, a new name": (
        [
            ["Timestamp", "Email Address", "Name", "Decklist"],
            [FIRST, "p1@example.org", "Player One", LEGAL],
            [SECOND, "P1@example.org", "Player O.", BANNED],
        ],
        ["illegal"],
    ),
    "a shop's address": (
        [["Email", "Name", "List"], *(["shop@example.org", f"P {n}", t] for n, t in enumerate([SHORT, LEGAL, OTHER]))],
        ["illegal", "legal", "legal"],
    ),
    "a handle": ([["Name", "Discord", "List"], ["Player", "owl", BANNED], ["Player", "owl", LEGAL]], ["legal"]),
    "a column that may not be names": (
        [["Miasto", "Talia"], ["North Town", BANNED], ["North Town", LEGAL]],
        ["illegal", "legal"],
    ),
}


@pytest.mark.parametrize(("rows", "expected"), FORMS.values(), ids=FORMS)
def test_forms_as_organisers_lay_them_out(tmp_path, rows, expected):
    assert [verdict for _, verdict in verdicts(check_form(tmp_path, form(*rows)))] == expected


@pytest.mark.parametrize(
    ("partner", "verdict"), [("ハリー・ポッター", "legal"), ("Pt003", "legal"), ("Pt004", "unverified")]
)
def test_a_partner_column_is_held_to_the_list(tmp_path, partner, verdict):
    text = form(["氏名", "パートナー", "レシピ"], ["Player 1", partner, movic()])
    assert verdicts(check_form(tmp_path, text, on="2026-09-01")) == [("Player 1", verdict)]


@pytest.mark.parametrize(
    "name", ["Surname", "van Surname", "Player O.", "anonymous", "n/a", "Test User", "Prefer not to say", "山田", "-"]
)
def test_too_little_of_a_name_merges_nothing_and_the_report_says_so(tmp_path, name):
    report = check_form(tmp_path, form(["Timestamp", "Name", "List"], [FIRST, name, BANNED], [SECOND, name, LEGAL]))
    assert [verdict for _, verdict in verdicts(report)] == ["illegal", "legal"]
    assert "entry 1 and " in report.notes[-1]


@pytest.mark.parametrize(
    "name", ["message", "Neues Textdokument", "New Text Document", "Book1", "HP deck", "Surname", "Hermione Granger"]
)
def test_a_file_name_that_anyone_may_use_merges_nothing(tmp_path, name):
    report = check_folder(tmp_path, {f"{name}.txt": BANNED, f"{name} (1).txt": LEGAL})
    assert verdicts(report) == [(name, "illegal"), (f"{name} (1)", "legal")]


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("2024/11/14 5:40:12 p. m. GMT-3", "2024/11/14 10:15:00 a. m. GMT-3"),
        ("2024/11/14 3:17:04 PM MEZ", "2024/11/14 9:17:04 AM MEZ"),
        ("2024/11/14 3:17:04 em CET", "2024/11/14 9:17:04 fm CET"),
        ("2024. 11. 14 오후 5:40:12", "2024. 11. 14 오전 10:40:12"),
        ("2024/11/14 下午5:40:12", "2024/11/14 上午10:40:12"),
        ("14.11.2024 klo 17.40.12", "14.11.2024 klo 9.40.12"),
        ("2 novembre 2024 à 9:40", "30 octobre 2024 à 17:40"),
    ],
)
def test_times_in_other_languages_say_which_list_counts(tmp_path, later, earlier):
    report = check_form(
        tmp_path, form(["?", "Name", "List"], [later, "Player 1", LEGAL], [earlier, "Player 1", BANNED])
    )
    assert verdicts(report) == [("Player 1", "legal")]
    assert "entry 2) was illegal. Peeves is banned" in " ".join(to_text(report).split())


@pytest.mark.parametrize("times", [("2024-11-14", "2024-11-14"), (FIRST, FIRST), ("", SECOND), ("9:00 ᚠ", "10:00 ᚠ")])
def test_the_order_of_rows_proves_nothing_when_the_times_do_not(tmp_path, times):
    rows = [[time, "Player 1", text] for time, text in zip(times, (BANNED, LEGAL), strict=True)]
    (entrant,) = check_form(tmp_path, form(["Čas", "Name", "List"], *rows)).entrants
    assert (entrant.verdict, entrant.problems[0].code) == ("unverified", "several-lists")


def test_a_roster_claims_files_that_are_named_around_a_player_and_offers_near_matches(tmp_path):
    files = {
        "decklist - Player 1.txt": BANNED,
        "Player 1 FINAL.txt": LEGAL,
        "Player 10.txt": LEGAL,
        "Playr 2.txt": LEGAL,
    }
    files["roster.txt"] = "Player 1\nPlayer 2\n"
    report = check_folder(tmp_path, files, roster=tmp_path / "roster.txt")
    assert verdicts(report) == [("Player 1", "legal"), ("Player 10", "legal"), ("Playr 2", "legal")]
    assert report.roll_call == (("Player 2",), ("Player 10", "Playr 2"))
    assert report.near_matches == {"Playr 2": "Player 2"}
    assert not check_event(*(tmp_path / name for name in list(files)[:2]), on=DAY).all_legal


@pytest.mark.parametrize(
    ("roster", "names", "rows"),
    [
        ("Owl", ["Owl", "Owl"], 1),
        ("P 1\nP 1", ["P 1", "P 1"], 2),
        ("Player One", ["Other Player One", "Player One"], 2),
    ],
)
def test_a_roster_is_evidence_only_for_a_name_that_it_has_once(tmp_path, roster, names, rows):
    (tmp_path / "roster").write_text(roster)
    text = form(["Name", "List"], *zip(names, (BANNED, LEGAL), strict=True))
    assert len(check_form(tmp_path, text, roster=tmp_path / "roster").entrants) == rows


def test_a_workbook_is_read_sheet_by_sheet(tmp_path):
    sent = [datetime(2024, 11, 14, 9), datetime(2024, 11, 14, 9, 5)]
    content = workbook(
        [*MICROSOFT, "Player name", "Decklist"],
        [1, *sent, "anonymous", None, "Player 1", BANNED],
        [2, *sent, "anonymous", None, "Player 2", LEGAL],
        Late=[["Name", "List"], ["Player 3", SHORT]],
        Walkin=[[line] for line in OTHER.splitlines()],
        Fees=[["Name", "Paid"], ["Player 1", 5]],
    )
    report = check_file(tmp_path, "form.xlsx", content)
    assert verdicts(report) == [
        ("Player 1", "illegal"),
        ("Player 3", "illegal"),
        ("Player 2", "legal"),
        ("Walkin", "legal"),
    ]
    assert "sheet Fees" in report.notes[2]


HEADINGS = {
    "name": ["Name", "Your name", "Name2", "Spielername", "Nombre completo", "プレイヤー名", "Kdo jsi?", "Q1", ""],
    "list": ["Decklist", "Deckliste", "Lista del mazo", "デッキリスト", "Paste here", "Name of your cards", "Q2", ""],
    "side": ["Sideboard", "SB", "Réserve", "サイド", "Extra", "Anything else?", "Q3", ""],
    "starter": ["Starting Character", "Startcharakter", "Personaje inicial", "Who leads?", "Q4", ""],
    "time": ["Timestamp", "Marca temporal", "Zeitstempel", "タイムスタンプ", "Čas"],
    "second": ["Deck 2", "Backup", "Zweites Deck", "Notes"],
}
EXTRAS = {
    "Email": lambda n: "anonymous",
    "Username": lambda n: f"p{n}@example.org",
    "Store email": lambda n: "shop@example.org",
    "Name": lambda n: "",
    "ID": str,
    "Team name": lambda n: "The Owls",
    "Ville": lambda n: "North Town",
    "Deck name": lambda n: "Charms",
    "Are you using a sideboard?": lambda n: "Yes",
    "Starting time preference": lambda n: "Evening",
    "Status": lambda n: "Checked",
    "Favourite card": lambda n: "Accio",
}
FAULTS = {"list": SHORT, "side": "2 Peeves", "starter": "Ron Weasley", "second": BANNED}


@pytest.mark.parametrize("seed", range(6))
def test_no_layout_hides_an_illegal_list_or_spoils_a_legal_one(cli, tmp_path, seed):
    chance = random.Random(seed)
    for _ in range(12):
        fault, players = chance.choice(list(FAULTS)), chance.randint(1, 4)
        culprit, name = chance.randrange(players), chance.choice(["Player {}", "Player {}", "Player", "anonymous"])
        roles = [role for role in HEADINGS if role in ("name", "list", fault) or chance.random() < 0.5]
        columns = [(role, chance.choice(HEADINGS[role])) for role in roles]
        columns += [(None, heading) for heading in chance.sample(list(EXTRAS), chance.randint(1, 5))]
        chance.shuffle(columns)
        rows = []
        for n in range(players):
            answers = {"name": name.format(n), "list": wizards(f"{n + 1} Accio"), "starter": "Hermione Granger"}
            answers |= {"time": f"2024/11/14 {n + 1}:00:00 p. m. GMT-3", "side": chance.choice(["", "n/a"])}
            answers |= {fault: FAULTS[fault]} if n == culprit else {}
            rows.append([answers.get(role, "") if role else EXTRAS[heading](n) for role, heading in columns])
        table = [[heading for _, heading in columns], *rows]
        text = form(*table, separator=chance.choice(",;\t")).encode()
        content = chance.choice([lambda: text, lambda: zipped({"form.csv": text}), lambda: workbook(*table)])()  # noqa: B023
        (tmp_path / "form.csv").write_bytes(content)
        run = cli("event", tmp_path / "form.csv", "--format", "revival", "--on", DAY, "--json")
        assert run.code == 1, (table, run.err)
        assert sum(not player["legal"] for player in run.json["players"]) == 1, table
        assert len(run.json["players"]) == players + (fault == "second"), table
