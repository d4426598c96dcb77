from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.times import BadTime, Fault, meanings, weeks_later, written

BERLIN = "Europe/Berlin"


def at(*parts):
    return datetime(*parts, tzinfo=ZoneInfo(BERLIN)).timestamp()


WEDNESDAY_NOON = at(2027, 3, 3, 12)


def read(typed, now=WEDNESDAY_NOON):
    return [written(each, BERLIN) for each in meanings(typed, BERLIN, now)]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("friday 7pm", "Fri 5 Mar, 19:00 CET"),
        ("This Friday at 19:30", "Fri 5 Mar, 19:30 CET"),
        ("7.30 p.m. on fri", "Fri 5 Mar, 19:30 CET"),
        ("friday 20h", "Fri 5 Mar, 20:00 CET"),
        ("friday 1900", "Fri 5 Mar, 19:00 CET"),
        ("friday night at 8", "Fri 5 Mar, 20:00 CET"),
        ("wednesday 8pm", "Wed 3 Mar, 20:00 CET"),
        ("wednesday 8am", "Wed 10 Mar, 08:00 CET"),
        ("next monday 7pm", "Mon 8 Mar, 19:00 CET"),
        ("tonight at 8", "Wed 3 Mar, 20:00 CET"),
        ("10am", "Thu 4 Mar, 10:00 CET"),
        ("tomorrow at noon", "Thu 4 Mar, 12:00 CET"),
        ("friday midnight", "Sat 6 Mar, 00:00 CET"),
        ("tomorrow 07:30", "Thu 4 Mar, 07:30 CET"),
        ("in 90 minutes", "Wed 3 Mar, 13:30 CET"),
        ("in 3 days at 6pm", "Sat 6 Mar, 18:00 CET"),
        ("3 march 8pm", "Wed 3 Mar, 20:00 CET"),
        ("Saturday, April 3rd at 7pm", "Sat 3 Apr, 19:00 CEST"),
        ("13/4 7pm", "Tue 13 Apr, 19:00 CEST"),
        ("2027-04-05 19:00", "Mon 5 Apr, 19:00 CEST"),
        ("3 april 2pm EST", "Sat 3 Apr, 20:00 CEST"),
        ("friday 7pm UTC+2", "Fri 5 Mar, 18:00 CET"),
        (f"<t:{at(2027, 3, 9, 19):.0f}:F>", "Tue 9 Mar, 19:00 CET"),
    ],
)
def test_a_time_is_read_as_it_was_meant(typed, meant):
    assert read(typed) == [meant]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fri 7", ["Fri 5 Mar, 07:00 CET", "Fri 5 Mar, 19:00 CET"]),
        ("4/5 7pm", ["Mon 5 Apr, 19:00 CEST", "Tue 4 May, 19:00 CEST"]),
        ("next friday 7pm", ["Fri 5 Mar, 19:00 CET", "Fri 12 Mar, 19:00 CET"]),
    ],
)
def test_an_ambiguous_time_has_each_meaning(typed, meant):
    assert read(typed) == meant


def test_an_hour_that_the_clocks_repeat_has_two_meanings():
    assert read("31 oct 2:30am", at(2027, 10, 1)) == ["Sun 31 Oct, 02:30 CEST", "Sun 31 Oct, 02:30 CET"]


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("", Fault.UNREADABLE),
        ("banana", Fault.UNREADABLE),
        ("friday 25:00", Fault.UNREADABLE),
        ("31 feb 7pm", Fault.UNREADABLE),
        ("in 99999999999 hours", Fault.UNREADABLE),
        ("friday", Fault.NO_TIME_OF_DAY),
        ("tonight", Fault.NO_TIME_OF_DAY),
        ("april 7", Fault.NO_TIME_OF_DAY),
        ("today 9am", Fault.PAST),
        ("yesterday 7pm", Fault.PAST),
        ("1 march 7pm", Fault.PAST),
        ("1 december 7pm", Fault.TOO_FAR),
        ("28 march 2:30am", Fault.SKIPPED),
        ("monday 3 april 7pm", Fault.WRONG_WEEKDAY),
    ],
)
def test_a_time_that_cannot_be_used_says_why(typed, fault):
    with pytest.raises(BadTime) as raised:
        read(typed)
    assert raised.value.fault is fault


def test_a_week_later_is_the_same_hour_after_the_clocks_change():
    assert written(weeks_later(at(2027, 3, 26, 19), BERLIN, 1), BERLIN) == "Fri 2 Apr, 19:00 CEST"
