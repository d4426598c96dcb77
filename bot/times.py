"""Reads a time as people type it: "friday 7pm", "tomorrow 19:30", "in 2 hours", "3 jan 8pm CET"."""

import re
from datetime import UTC, datetime, timedelta
from enum import Enum, auto
from typing import Literal
from zoneinfo import ZoneInfo

from bot import zones

_FURTHEST = timedelta(days=180)
_WEEK = timedelta(weeks=1)
_ORDERS: tuple[Literal["DMY", "MDY"], ...] = "DMY", "MDY"
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?\b")
_WEEKDAYS = "mon", "tue", "wed", "thu", "fri", "sat", "sun"
_SPAN = re.compile(r"(in )?((\d+|an?) ?(h|hrs?|hours?|m|mins?|minutes?)\b[ ,]*(and )?)+")
_DISCORD_STAMP = re.compile(r"<t:(\d{1,11})(:\w)?>")
_CLOCKS = (
    re.compile(r"(?<![\d./:-])(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b\.?"),
    re.compile(r"(?<![\d./:-])(?P<hour>\d\d?)(?::|h)(?P<minute>\d\d)?(?::00)?\b"),
    re.compile(rf"(?:^|(?:\bat|day|night|morrow|{_WEEKDAY.pattern}) )(?P<hour>\d\d?)(?:\.?(?P<minute>\d\d))?$"),
)
_PARTS_OF_DAY = {"tonight": "p", "night": "p", "evening": "p", "afternoon": "p", "morning": "a"}
_PART_OF_DAY = re.compile(rf"\b(?:this |in the )?({'|'.join(_PARTS_OF_DAY)})\b")


class Fault(Enum):
    UNREADABLE = auto()
    NO_TIME_OF_DAY = auto()
    PAST = auto()
    TOO_FAR = auto()
    SKIPPED = auto()
    """The clocks jump over it."""
    WRONG_WEEKDAY = auto()


class BadTime(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def meanings(typed: str, zone: str, now: float) -> list[float]:
    """The Unix times to come that the words may mean, earliest first. With several, the user must choose.

    The first call loads the parser, so call it in a thread.
    """
    words = " ".join(typed.lower().split())
    if stamp := _DISCORD_STAMP.fullmatch(words):
        found = {float(stamp[1])}
    elif _SPAN.fullmatch(words) and not re.fullmatch(r"(1[3-9]|2\d)h", words):
        start = datetime.fromtimestamp(now, UTC)
        found = {_parse(words, start, "DMY").replace(tzinfo=UTC).timestamp()}
    else:
        rest, _, last = words.rpartition(" ")
        named = zones.abbreviated(last, now) if rest else []
        found = {at for each in named or [zone] for at in _on_the_clock(rest if named else words, ZoneInfo(each), now)}
    if not found:
        raise BadTime(Fault.SKIPPED)
    if usable := sorted(at for at in found if now < at <= now + _FURTHEST.total_seconds()):
        return usable
    raise BadTime(Fault.PAST if min(found) <= now else Fault.TOO_FAR)


def weeks_later(moment: float, zone: str, weeks: int) -> float:
    """The same time on the zone's clocks, even if they change in between."""
    return (datetime.fromtimestamp(moment, ZoneInfo(zone)) + weeks * _WEEK).timestamp()


def written(moment: float, zone: str) -> str:
    """As in "Fri 1 Jan, 19:00 CET"."""
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    name = f"{local:%Z}"
    return f"{local:%a} {local.day} {local:%b, %H:%M} {name if name.isalpha() else f'UTC{name}'}"


def _on_the_clock(words: str, zone: ZoneInfo, now: float) -> set[float]:
    """The parser reads the day. It takes a bare hour for a month and never doubts, so the hour is read here."""
    today = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    words = re.sub(r"\b(noon|midday)\b", "12pm", words).replace("midnight", "24:00")
    clock = next(filter(None, (pattern.search(words) for pattern in _CLOCKS)), None)
    if clock is None:
        _days(_PART_OF_DAY.sub("today", words) if _PART_OF_DAY.fullmatch(words) else words, today)
        raise BadTime(Fault.NO_TIME_OF_DAY)
    day = f"{words[: clock.start('hour')]} {words[clock.end() :]}"
    part = _PART_OF_DAY.search(day)
    day = " ".join(re.sub(r"\b(at|on|this)\b|[,@]", " ", _PART_OF_DAY.sub("", day)).split())
    half = clock.groupdict().get("half") or (part and _PARTS_OF_DAY[part[1]])
    found = set()
    for offset in _times_of_day(clock["hour"], int(clock["minute"] or 0), half):
        moments = [each + offset for each in _days(day or "today", today)]
        if moments[0] <= today and (step := _WEEK if _WEEKDAY.fullmatch(day) else timedelta(not (day or part))):
            moments = [moments[0] + step]
        for moment in moments:
            # An hour that the clocks repeat has two meanings, and one that they skip has none.
            both = (moment.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
            found |= {at for at in both if datetime.fromtimestamp(at, zone).replace(tzinfo=None) == moment}
    return found


def _times_of_day(typed_hour: str, minute: int, half: str | None) -> list[timedelta]:
    hour = int(typed_hour)
    if minute > 59 or hour * 60 + minute > 24 * 60 or (half == "a" and hour > 12):
        raise BadTime(Fault.UNREADABLE)
    if hour > 12 or typed_hour.startswith("0" if half is None else "00"):
        hours = [hour]
    else:
        hours = [hour % 12 + 12 * (each == "p") for each in half or ("p" if hour == 12 else "ap")]
    return [timedelta(hours=each, minutes=minute) for each in hours]


def _days(words: str, now: datetime) -> list[datetime]:
    """The midnights at which the days begin that the words may mean."""
    today, weekday = _midnight(now), _WEEKDAY.search(words)
    rest = _WEEKDAY.sub("", words).strip()
    if weekday and rest in ("", "next"):
        coming = today + timedelta((_WEEKDAYS.index(weekday[1]) - today.weekday()) % 7)
        if rest and coming.weekday() >= today.weekday():
            return [coming + _WEEK] if coming == today else [coming, coming + _WEEK]
        return [coming]
    orders = _ORDERS[1:] if re.match(r"\d{4}", rest) else _ORDERS
    days = {_nearest_year(_midnight(_parse(rest, today, order)), rest, today) for order in orders}
    if fitting := sorted(day for day in days if not weekday or _WEEKDAYS[day.weekday()] == weekday[1]):
        return fitting
    raise BadTime(Fault.WRONG_WEEKDAY)


def _nearest_year(day: datetime, words: str, today: datetime) -> datetime:
    """A date that has just gone by is a slip, and not one of next year."""
    slip = day - today > timedelta(days=335) and str(day.year) not in words and not words.startswith("in ")
    return day.replace(year=day.year - 1) if slip and (day.month, day.day) != (2, 29) else day


def _midnight(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0, tzinfo=None)


def _parse(words: str, start: datetime, order: Literal["DMY", "MDY"]) -> datetime:
    import dateparser  # It takes a sixth of a second and 15 MB, which most runs never need.

    found = dateparser.parse(
        words,
        languages=["en"],
        settings={
            "RELATIVE_BASE": start.replace(tzinfo=None),
            "PREFER_DATES_FROM": "future",
            "DATE_ORDER": order,
            "TIMEZONE": "UTC",
            "REQUIRE_PARTS": ["day"],
            "PARSERS": ["relative-time", "absolute-time"],
        },
    )
    if found is None or not 1970 < found.year < 9000:
        raise BadTime(Fault.UNREADABLE)
    return found
