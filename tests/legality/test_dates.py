from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hpdeck.errors import UsageError
from hpdeck.legality.dates import parse_date


@pytest.mark.parametrize(
    "typed",
    [
        *("2024-11-15", " 2024/11/15 ", "2024.11.15", "20241115", "2024-11-15T09:30:00Z", "2024-11-15 9:30"),
        *("15/11/2024", "11/15/2024", "15.11.2024", "15-Nov-2024", "15 November 2024", "Nov 15, 2024"),
        *(
            "Friday, 15th of November 2024",
            "２０２４－１１－１５",
            "2024年11月15日",
            "2024年11月15日(金)",
            "2024–11–15",
        ),
        datetime(2024, 11, 15, 9, 30),
    ],
)
def test_dates_as_people_type_them(typed):
    assert parse_date(typed) == date(2024, 11, 15)


@pytest.mark.parametrize("typed", ["03/04/2024", "3.4.2024", "04-03-2024"])
def test_a_date_with_two_readings_is_refused_with_both(typed):
    with pytest.raises(UsageError, match="2024-03-04 for 4 March or 2024-04-03 for 3 April"):
        parse_date(typed)


def test_equal_day_and_month_have_one_reading():
    assert parse_date("06/06/2024") == date(2024, 6, 6)


@pytest.mark.parametrize("typed", ["", "soon", "2024", "2024-06", "2024-02-30", "2024-15-11", "15/11/24", "24-11-15"])
def test_what_is_not_a_whole_date_is_refused(typed):
    with pytest.raises(UsageError, match="year-month-day"):
        parse_date(typed)


def test_the_default_is_today():
    before = date.today()
    assert before <= parse_date(None) <= parse_date("Today") <= date.today()


@given(st.text("0123456789/-.: tmay²٣", max_size=14) | st.text())
def test_any_text_gives_a_date_or_our_error(typed):
    try:
        assert isinstance(parse_date(typed), date)
    except UsageError as error:
        assert "date" in str(error)
