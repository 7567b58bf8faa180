import shutil
from html.parser import HTMLParser

import pytest

from hpdeck.reports.terminal import columns
from tests.conftest import ROOT

CLASSIC, MOVIC, RIVAL = (ROOT / "examples" / f"{name}.txt" for name in ("classic", "movic", "movic-slytherin"))
QUICK = ("--effort", "quick")
FEW = ("--games", 5, "--seed", 1, *QUICK)
EVERY_GAME = pytest.mark.parametrize("path", [CLASSIC, MOVIC], ids=["wizards", "movic"])


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(dict(attributes))

    def handle_data(self, data):
        self.text += data


def edited(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    return text.replace(old, new)


def fits(text):
    return max(map(columns, text.splitlines())) <= 80


@EVERY_GAME
def test_the_report_has_every_part_and_nothing_on_standard_error(cli, path):
    run = cli("goldfish", path, *FEW, "--log", "--full")

    assert (run.code, run.err) == (0, "")
    for part in ("Seed 1.", "95% interval", "Opening hands", "The curve as played", "Stuck", "by card", "Turn 2", "█"):
        assert part in run.out
    assert ("Short of Lessons" in run.out) == (path == CLASSIC)
    assert fits(run.out)


@EVERY_GAME
def test_the_default_report_opens_with_its_conclusions_and_fits_a_screen(cli, path):
    text = cli("goldfish", path, "--games", 60, "--seed", 1, *QUICK).out

    assert "This deck wins on turn" in text.splitlines()[4]
    assert "stumbles" in text.partition("Opening hands")[0]
    assert len(text.splitlines()) <= 60
    assert fits(text)


def test_versus_gives_a_table_of_matchups_in_text_and_on_a_page(cli, tmp_path):
    name = "<script>1</script>"
    arguments = ("versus", MOVIC, RIVAL, "-", *FEW, "--html", tmp_path / "a.html")
    run = cli(*arguments, stdin=edited(MOVIC, "Gryffindor Rush", name))
    page = Page(tmp_path / "a.html")

    assert all(opponent in text for opponent in (name, "Slytherin Squeeze") for text in (run.out, page.text))
    assert "script" not in page.tags
    assert fits(run.out)
    assert "--field" in cli("versus", MOVIC).err


@EVERY_GAME
def test_json_accounts_for_every_game_and_turn(cli, path):
    result = cli("goldfish", path, "--games", 20, "--turns", 8, *QUICK, "--json", "--log").json

    assert result["games"] == sum(result["kill_turns"].values()) + result["no_kill"] == 20
    won_turns = sum(int(turn) * games for turn, games in result["kill_turns"].items())
    assert result["turns_played"] == won_turns + 8 * result["no_kill"]
    assert result["unmodelled"] == []
    assert result["log"]


@pytest.mark.parametrize("versions", [["-"], ["-", MOVIC]], ids=["one deck", "two versions"])
def test_the_page_has_charts_fetches_nothing_and_keeps_a_name_as_text(cli, tmp_path, versions):
    name = "<script>alert(1)</script> & co"
    run = cli("goldfish", *versions, *FEW, "--html", tmp_path / "a.html", stdin=edited(MOVIC, "Gryffindor Rush", name))
    page = Page(tmp_path / "a.html")

    assert run.code == 0
    assert name in page.text
    assert {"svg", "rect", "polyline"} <= set(page.tags)
    assert "script" not in page.tags
    assert not {"src", "href"} & page.attributes


def test_the_page_never_replaces_a_deck(cli, tmp_path):
    deck = tmp_path / "deck.txt"
    shutil.copy(MOVIC, deck)
    run = cli("goldfish", RIVAL, "--against", deck, *FEW, "--html", deck)

    assert run.code == 2
    assert deck.read_bytes() == MOVIC.read_bytes()


def test_an_illegal_deck_plays_with_a_warning(cli):
    run = cli("goldfish", "-", *FEW, "--json", stdin=edited(MOVIC, "4 S01-006", "9 S01-006"))

    assert (run.code, run.json["games"]) == (0, 5)
    assert "not legal" in run.err
    assert "S01-006" in run.err


def test_the_report_on_an_illegal_deck_says_why(cli):
    run = cli("goldfish", "-", *FEW, stdin=edited(MOVIC, "4 S01-006", "9 S01-006"))

    assert "not legal" in run.err
    assert "9 copies of" in run.out.partition("Opening hands")[0]


@pytest.mark.parametrize("command", [["goldfish"], ["play"], ["versus", CLASSIC], ["goldfish", CLASSIC, "--against"]])
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("Black Bat", "Qwertyuiop", "Qwertyuiop"), ("Starting Character:\n1 Hermione Granger", "", "name one with --")],
)
def test_a_deck_with_an_unknown_card_or_no_leader_is_refused(cli, command, old, new, cause):
    run = cli(*command, "-", stdin=edited(CLASSIC, old, new))

    assert (run.code, run.out) == (2, "")
    assert cause in run.err.splitlines()[-1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([MOVIC, "--games", 0], "number of games"),
        ([MOVIC, "--jobs", -1, *FEW], "number of jobs"),
        ([MOVIC, "--effort", "hard"], "quick, normal or deep"),
        ([MOVIC, "--turns", 501], "turn limit"),
        ([MOVIC, *FEW, "--log-game", 6], "no game 6"),
        ([MOVIC, CLASSIC], "different games"),
        ([MOVIC, "--against", CLASSIC], "different games"),
        ([MOVIC, "--format", "classic"], "other game"),
        ([MOVIC, "--opponent-deck", 2], "--against"),
        ([MOVIC, "--html", "nowhere/page.html"], "nowhere"),
        (["-", "-"], "only once"),
        (["-"], "none to draw"),
    ],
)
def test_bad_usage_names_its_cause(cli, arguments, cause):
    run = cli("goldfish", *arguments, stdin="Partner:\n1 Pt003\nMain deck:\n4 S01-006\n")

    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_two_versions_list_what_changed(cli):
    changed = edited(MOVIC, "2 S01-012 Wand", "2 S01-007")
    text = cli("goldfish", MOVIC, "-", *FEW, stdin=changed).out
    result = cli("goldfish", MOVIC, "-", *FEW, "--json", stdin=changed).json

    assert "Out: 2 S01-012 Wand" in text
    assert fits(text)
    assert result["changes"] == {"S01-007": 2, "S01-012": -2}
    assert result["before"]["games"] == result["after"]["games"] == 5


@EVERY_GAME
def test_versus_tells_the_sides_of_a_mirror_match_apart(cli, path):
    text, result = cli("versus", path, path, *FEW).out, cli("versus", path, path, *FEW, "--json").json

    assert "(1)" in text
    assert "(2)" in text
    assert fits(text)
    assert (sum(result["going_first"].values()), sum(result["going_second"].values())) == (3, 2)


def test_an_opponent_with_no_leader_can_be_given_one(cli, tmp_path):
    (tmp_path / "bare.txt").write_text(edited(MOVIC, "Partner:\n1 Pt003 Harry Potter", ""))
    match = ("versus", tmp_path / "bare.txt", tmp_path / "bare.txt", *FEW, "--json", "--partner", "Pt003")
    shared, apart = cli(*match), cli(*match, "--opponent-leader", "Pt005")

    assert (shared.json["opponent"]["leader"], apart.json["opponent"]["leader"]) == ("Pt003", "Pt005")
    assert "--opponent-leader" in shared.err
