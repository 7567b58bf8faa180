import pytest
from hypothesis import given
from hypothesis import strategies as st

from hpdeck.analysis.event.columns import SignupLayout
from hpdeck.analysis.event.signup import Form
from hpdeck.analysis.event.tables import form_in_text
from hpdeck.analysis.event.timestamps import plain_readings
from hpdeck.errors import HpdeckError, UsageError
from tests.event.forms import LEGAL, SHORT, check_form, form, verdicts
from tests.legality.lists import wizards

TWO = [("Player 2", "illegal"), ("Player 1", "legal")]


@pytest.mark.parametrize(
    ("player", "decklist"),
    [
        ("Player", "Decklist"),
        (" NAME ", "deck_list"),
        ("What is your name?", "Paste your deck (with its starting Character and sideboard)"),
        ("Discord username", "Deck"),
        ("Email Address", "Your 60"),
        ("プレイヤー名", "デッキリスト"),
    ],
)
def test_columns_are_detected_in_any_order(tmp_path, player, decklist):
    text = form(["Deck name", decklist, player], ["Same", LEGAL, "Player 1"], ["Same", SHORT, "Player 2"])
    assert verdicts(check_form(tmp_path, text)) == TWO


@pytest.mark.parametrize(("separator", "encoding"), [(";", "cp1252"), ("\t", "utf-16"), (",", "utf-8-sig")])
def test_a_form_as_spreadsheets_save_it(tmp_path, separator, encoding):
    rows = [["Café sign-ups", ""], [], ["Player", "Decklist"], ["Player 1", LEGAL], ["", ""], ["Player 2", SHORT]]
    assert verdicts(check_form(tmp_path, form(*rows, separator=separator), encoding)) == TWO


def test_first_and_last_names_are_joined(tmp_path):
    text = form(["First name", "Last name", "List"], ["Player", "1", LEGAL], ["Player", "2", SHORT])
    assert verdicts(check_form(tmp_path, text)) == TWO


def test_a_name_column_that_nobody_filled_in_is_passed_over(tmp_path):
    text = form(["Name", "Nickname", "List"], ["", "Player 1", LEGAL], ["", "Player 2", SHORT])
    assert verdicts(check_form(tmp_path, text)) == TWO


@pytest.mark.parametrize("column", ["Spiller", "spil", "2", "b"])
def test_an_option_names_a_column_that_is_not_detected(tmp_path, column):
    text = form(["Kort", "Spiller", "By"], [LEGAL, "Player 1", "North"], [SHORT, "Player 2", "South"])
    assert "give --player-column; the columns are 1 'Kort', 2 'Spiller'" in check_form(tmp_path, text).notes[1]
    assert verdicts(check_form(tmp_path, text, layout=SignupLayout(player=column))) == TWO


def test_a_wrong_column_option_is_refused(tmp_path):
    with pytest.raises(UsageError, match="no column is called 'When'"):
        check_form(tmp_path, form(["Player", "List"], ["Player 1", LEGAL]), layout=SignupLayout(timestamp="When"))


def test_a_form_without_headings_does_not_lose_its_first_player(tmp_path):
    with pytest.raises(UsageError, match="add a row of headings"):
        check_form(tmp_path, form(["Player 1", LEGAL], ["Player 2", SHORT]), layout=SignupLayout(player="1"))


def test_a_form_without_rows_is_not_a_pass(tmp_path):
    with pytest.raises(UsageError, match="no submissions"):
        check_form(tmp_path, form(["Player", "Decklist"]))


def test_a_form_without_its_lists_is_not_taken_for_a_deck(tmp_path):
    with pytest.raises(UsageError, match="--list-column"):
        check_form(tmp_path, form(["Player", "Paid"], ["Player 1", "yes"]))


def test_one_decks_csv_is_not_taken_for_a_form(tmp_path):
    rows = [["Count", "Name", "Zone", "Notes"], [1, "Dean Thomas", "starter", "a\nb"], [60, "Charms", "main", ""]]
    assert verdicts(check_form(tmp_path, form(*rows))) == [("form", "legal")]


def test_the_starter_column_fills_in_and_is_checked_against_the_list(tmp_path):
    text = form(
        ["Player", "Starting Character", "Decklist"],
        ["Player 1", "dean thomas", wizards(starter=None)],
        ["Player 2", "Ron Weasley", wizards(starter=None)],
        ["Player 3", "", LEGAL],
        ["Player 4", "Hermione Granger", LEGAL],
        ["Player 5", "Dean Thomas", LEGAL],
    )
    assert dict(verdicts(check_form(tmp_path, text))) == {
        "Player 1": "legal",
        "Player 2": "illegal",
        "Player 3": "legal",
        "Player 4": "legal",
        "Player 5": "unverified",
    }


def test_a_sideboard_column_is_part_of_the_list(tmp_path):
    text = form(
        ["Player", "Main deck", "Sideboard"], ["Player 1", LEGAL, "n/a"], ["Player 2", LEGAL, "1 Accio\n1 Doxy"]
    )
    assert verdicts(check_form(tmp_path, text)) == TWO


@pytest.mark.parametrize("broken", ["", "x" * 200_000, "<deck", "\x07"], ids=["empty", "huge", "xml", "control"])
def test_a_broken_submission_is_a_row(tmp_path, broken):
    report = check_form(
        tmp_path, form(["Player", "List"], ["Player 1", LEGAL], ["Player 2", broken], ["Player 3", LEGAL])
    )
    assert [(entrant.player, entrant.verdict == "legal") for entrant in report.entrants] == [
        ("Player 2", False),
        ("Player 1", True),
        ("Player 3", True),
    ]


@pytest.mark.parametrize(("row", "times"), [("a,b\n", 10_001), ("\n", 500_001)])
def test_a_form_past_the_limits_is_refused(tmp_path, row, times):
    with pytest.raises(HpdeckError, match="the limit is"):
        check_form(tmp_path, "Player,List\n" + row * times)


def test_names_that_differ_in_a_sign_are_different_players(tmp_path):
    assert len(check_form(tmp_path, form(["Player", "List"], *([f"{sign}P", LEGAL] for sign in "=+-@"))).entrants) == 4


def test_rows_without_a_name_stay_apart(tmp_path):
    report = check_form(tmp_path, form(["Player", "List"], ["", SHORT], ["", LEGAL], ["Player 1", LEGAL]))
    assert len(report.entrants) == 3


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("2024-11-10 09:00", "2024-11-09 23:00"),
        ("11/13/2024 9:00:00", "11/9/2024 10:00:00"),
        ("01/12/2024 9:00", "30/11/2024 10:00"),
        ("2024/11/03 1:05:00 PM GMT+1", "2024/11/03 11:05:00 AM GMT+1"),
        ("2024/11/03 1:05:00 AM EST", "2024/11/03 12:05:00 AM EST"),
        ("2024/11/03 1:05:00 午後 GMT+9", "2024/11/03 11:05:00 午前 GMT+9"),
        ("2024-11-03T08:00:00-05:00", "2024-11-03T12:00:00Z"),
        ("Nov 10, 2024 at 9:00 am", "Oct 30, 2024 at 9:00 pm"),
        ("11/3/24 10:00", "11/3/24 9:00"),
        ("45600.75", "45600.5"),
    ],
)
def test_the_latest_submission_counts_wherever_its_row_is(tmp_path, later, earlier):
    rows = [[later, "Player 1", LEGAL], [earlier, " player  1", SHORT]]
    for ordered in (rows, rows[::-1]):
        (entrant,) = check_form(tmp_path, form(["Timestamp", "Player", "List"], *ordered)).entrants
        assert (entrant.verdict, entrant.submission.submitted, len(entrant.superseded)) == ("legal", later, 1)
        assert "Submitted twice" in entrant.notes[0]


def test_without_times_the_lower_row_counts(tmp_path):
    text = form(["Player", "List"], ["Player 1", LEGAL], ["Player 1", SHORT])
    assert verdicts(check_form(tmp_path, text)) == [("Player 1", "illegal")]


def test_dates_that_read_two_ways_are_settled_by_the_column_or_an_option_but_never_guessed(tmp_path):
    rows = [["Timestamp", "Player", "List"], ["04/03/2024", "Player 1", SHORT], ["03/04/2024", "Player 1", LEGAL]]
    (entrant,) = check_form(tmp_path, form(*rows)).entrants
    assert entrant.verdict == "unverified"
    assert "--date-order" in entrant.notes[1]
    for order, other_date, verdict in (("day-first", "13/03/2024", "legal"), ("month-first", "03/13/2024", "illegal")):
        by_option = check_form(tmp_path, form(*rows), layout=SignupLayout(date_order=order))
        by_column = check_form(tmp_path, form(*rows, [other_date, "Player 2", LEGAL]))
        assert dict(verdicts(by_option))["Player 1"] == dict(verdicts(by_column))["Player 1"] == verdict


def test_an_unreadable_time_matters_only_when_the_lists_differ(tmp_path):
    rows = [["Timestamp", "Player", "List"], ["Tuesday", "Player 1", LEGAL]]
    assert check_form(tmp_path, form(*rows, ["2024-11-01", "Player 1", LEGAL])).all_legal
    assert not check_form(tmp_path, form(*rows, ["2024-11-01", "Player 1", wizards()])).all_legal


def test_namesakes_with_different_addresses_are_both_checked(tmp_path):
    text = form(["Name", "Email", "List"], ["Player 1", "a@example.org", SHORT], ["Player 1", "b@example.org", LEGAL])
    report = check_form(tmp_path, text)
    assert verdicts(report) == [("Player 1", "illegal"), ("Player 1", "legal")]
    assert "2 addresses" in report.notes[-1]


@given(st.lists(st.sampled_from(['"', ",", ";", "\n", "\r", "\t", "4 Accio", "Player 1", "1/2/2024", "\0", "é"])))
def test_any_rows_give_submissions_or_our_error(pieces):
    try:
        table = form_in_text("Timestamp,Player,Decklist\n" + "".join(pieces), "form.csv", surely_a_table=True)
        found = list(Form(table, "form.csv", SignupLayout(), None).submissions())
    except HpdeckError as error:
        assert str(error)
    else:
        assert all(submission.decks or submission.errors for submission in found)


@given(st.text("0123456789/-.:+ tzpm", max_size=30) | st.text())
def test_any_timestamp_gives_numbers_or_nothing(text):
    assert all(span.start <= span.end for span in plain_readings(text).values())
