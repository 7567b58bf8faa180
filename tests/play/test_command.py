"""`play`, through a pipe and at a terminal."""

import os
import re

import pytest

from hpdeck.cli import menu
from tests.conftest import ROOT
from tests.runs.test_terminal import Session

CLASSIC, MOVIC = ROOT / "examples" / "classic.txt", ROOT / "examples" / "movic.txt"
QUICK = ("--seed", "1", "--effort", "quick")
ALWAYS_THE_FIRST_OPTION = "1\n" * 500
HAND = ("--hand", "4 Care of Magical Creatures; Forest Troll; Curious Raven; Welsh Green Dragon")
LESSON = "You play Care of Magical Creatures."


@pytest.fixture
def typing(cli):
    return lambda *lines: cli("play", CLASSIC, *QUICK, *HAND, stdin="\n".join([*lines, ""]))


@pytest.mark.parametrize("path", [CLASSIC, MOVIC], ids=["wizards", "movic"])
@pytest.mark.parametrize("answers", [ALWAYS_THE_FIRST_OPTION, "hint\nok\n" * 50], ids=["numbers", "hints"])
def test_a_game_by_hand_is_played_to_its_end(cli, path, answers):
    run = cli("play", path, *QUICK, "--turns", 3, stdin=answers)

    assert (run.code, run.err) == (0, "")
    assert "Your hand:" in run.out
    assert "  1. " in run.out
    assert re.search("You won on turn|Nobody had won after 3 turns", run.out)
    assert not re.search("Player 1|Goldfish", run.out)
    assert max(map(len, run.out.splitlines())) <= 80


def test_bad_answers_are_asked_again_and_change_nothing(cli):
    nonsense = [b"", b"0", b"999", b"-1", b"one", b"\xff\xfe", b"\x1b[2J", "²½".encode(), b"9" * 10_000]
    clean = cli("play", MOVIC, *QUICK, stdin="2\n")
    messy = cli("play", MOVIC, *QUICK, stdin=b"\n".join([*nonsense, " ２ \r\n".encode()]))

    assert messy.err.count("Type a number from 1 to 2") == len(nonsense)
    assert messy.out.partition("Turn 1")[2] == clean.out.partition("Turn 1")[2] != ""
    assert "\x1b" not in messy.out


@pytest.mark.parametrize("answers", ["", "Q\n1\n"], ids=["end of input", "quit"])
def test_leaving_says_how_to_deal_the_game_again(cli, answers):
    run = cli("play", MOVIC, "--seed", 77, "--effort", "quick", stdin=answers)

    assert run.code == 0
    assert run.out.endswith("You left the game. --seed 77 deals it again.\n")


def test_a_player_can_read_a_card_and_see_the_board_again(typing):
    run = typing("card welsh", "card Qwertyuiop", "card 1", "board")

    assert "Welsh Green Dragon: Creature, 7 CoMC" in run.out
    assert "Care of Magical Creatures: Lesson" in run.out
    assert "Qwertyuiop" in run.err
    assert run.out.count("| Your hand") == 2


def test_names_and_their_starts_are_taken_several_to_a_line(typing):
    run = typing("care, CARE OF", "cur; troll")

    assert re.findall("You play (.*).", run.out) == [
        *["Care of Magical Creatures"] * 2,
        "Curious Raven",
        "Forest Troll",
    ]


def test_what_is_left_of_a_line_is_not_played_in_the_next_turn(typing):
    run = typing("care, care, troll, done")

    assert "You play Forest Troll" not in run.out
    assert "Turn 3" not in run.out
    assert 'Not used: "troll"' in run.err


def test_a_card_that_cannot_be_played_and_a_name_that_fits_two_are_told_apart(typing):
    run = typing("welsh", "care, care", "c")

    assert "You cannot play Welsh Green Dragon" in run.err
    assert re.search('"c" could be .*Curious.*Care of', run.err, re.DOTALL)


def test_undo_takes_back_a_whole_entry_and_restart_all_of_them(typing):
    undone = typing("undo", "care", "care", "troll, raven", "undo", "undo", "log")
    restarted = typing("care", "care", "restart", "log")

    assert "nothing to undo" in undone.err
    assert re.findall("You play.*", undone.out.partition("> log")[2]) == [LESSON]
    assert restarted.out.partition("> log\n")[2].startswith("Set-up")
    assert "You play" not in restarted.out.partition("> restart")[2]


def test_within_a_turn_only_the_rows_that_change_are_shown(typing):
    after = typing("care", "help", "nonsense").out.partition(LESSON)[2]

    assert [line for line in after.splitlines() if line.startswith("|")] == ["| You: deck 52; hand 7; Power 1 (1 CoMC)"]


def test_the_discard_piles_are_shown_on_request(typing):
    run = typing("care, care", "troll", "discards")

    assert "discards:" not in run.out.partition("> discards")[0]
    assert "| Your discards: Care of Magical Creatures\n| Opponent's discards: none" in run.out


@pytest.mark.parametrize(
    ("typed", "fitting"),
    [("harry", [0]), ("harry sup", [1]), ("01-003", [0]), ("fred", [3]), ("ron", [2]), ("ron fred", [3])],
)
def test_words_pick_out_options(typed, fitting):
    options = [
        "Play 01-003 Harry Potter 6/6 to Main for 5 MP",
        "Play 01-003 Harry Potter 6/6 to Support for 5 MP",
        "Attack with 01-014 Ron Weasley 5/5",
        "Attack with 01-014 Ron Weasley 5/5 and S01-008 Fred Weasley 4/3 as a band",
    ]
    assert menu.meant(typed, options) == fitting


@pytest.mark.parametrize(
    ("path", "opponent", "hidden"),
    [
        # With no Lessons and no MP icons, neither opponent can ever play its one card.
        (CLASSIC, "Starting Character:\n1 Harry Potter\nMain deck:\n60 Norbert\n", "Norbert"),
        (ROOT / "examples" / "movic-slytherin.txt", "Partner:\n1 Pt003\nMain deck:\n50 01-003\n", "01-003"),
    ],
    ids=["wizards", "movic"],
)
def test_a_game_by_hand_never_names_the_opponents_hidden_cards(cli, tmp_path, path, opponent, hidden):
    (tmp_path / "opponent.txt").write_text(opponent)
    arguments = ("--against", tmp_path / "opponent.txt", "--turns", 1, "--second", *QUICK)
    played = cli("play", path, *arguments, stdin="hint\nlog\n1\n" * 20).out.partition("or quit.")[2]
    narrated = cli("goldfish", path, *arguments, "--games", 1, "--log").out

    def before_any_discard(story):
        return re.split(r"\n.*discards", story)[0]

    assert "Turn 1" in before_any_discard(played)
    assert hidden not in before_any_discard(played)
    assert hidden in before_any_discard(narrated.partition("Game log")[2])


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_at_a_terminal_numbers_stay_put_names_complete_and_the_end_can_be_undone():
    pytest.importorskip("readline")
    with Session("play", CLASSIC, *QUICK, *HAND, "--turns", "2") as session:

        def press(keys):
            session.shown = b""
            os.write(session.screen, keys)
            session.wait_for(rb"\n> $")
            return session.shown.decode()

        session.wait_for(rb"\n> $")
        draw = re.search(r"\d\. Draw a card", session.shown.decode())[0]
        assert LESSON in press(b"1\n")
        offered = press(b"\x1b[A\n")  # the up arrow
        assert all(option in offered for option in (draw, "Play Forest Troll", "0. End the turn"))
        assert "You play Forest Troll." in press(b"for\t\n")
        assert "Nobody had won" in press(b"0\n")
        assert "1 Action left" in press(b"undo\n")
        os.write(session.screen, b"\x04")
        session.wait_until_every_process_has_ended()

    assert session.process.returncode == 0


def test_a_terminal_is_spared_what_it_has_read_and_the_second_of_twin_plays():
    ability = "Activate Pt005 Draco Malfoy (once per game): Draw 1."
    options = {1: "Play Ron 5/5 to Main (full) for 4 MP", 2: "Play Ron 5/5 to Support for 4 MP", 3: ability}

    assert menu.abridged(options, ()) == {1: f"{options[1]} (2: to Support)", 3: ability}
    assert menu.abridged(options, [ability])[3] == "Activate Pt005 Draco Malfoy (once per game): ..."


def test_pass_declines_a_question_for_the_rest_of_the_turn(cli):
    hand = ("--hand", "7 Care of Magical Creatures")
    asked, passed = (
        cli("play", CLASSIC, *QUICK, *hand, stdin=f"care, care\ncare\n{answer}\ncare\n").out
        for answer in ("done", "pass")
    )

    assert (asked.count("Hermione Granger: "), passed.count("Hermione Granger: ")) == (2, 1)
