"""Finds the time zone that a person means by a place, an abbreviation or an offset."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

import airportsdata
from anyascii import anyascii

_OFFSET = re.compile(r"(?:gmt|utc?)?([+-])(\d{1,2})(?:[:.]?([0-5]\d))?")
_FIXED = re.compile(r"Etc/GMT([+-]\d+)")
_ABBREVIATIONS = {
    "America/New_York": "ET EST EDT Eastern",
    "America/Chicago": "CT CST CDT Central",
    "America/Denver": "MT MST MDT Mountain",
    "America/Phoenix": "MST",
    "America/Los_Angeles": "PT PST PDT Pacific",
    "America/Anchorage": "AKST AKDT",
    "America/Halifax": "AST ADT Atlantic",
    "America/Sao_Paulo": "BRT",
    "Pacific/Honolulu": "HST",
    "Europe/London": "GMT BST UK",
    "Europe/Lisbon": "WET WEST",
    "Europe/Brussels": "CET CEST MET MEZ MESZ",
    "Europe/Athens": "EET EEST",
    "Europe/Moscow": "MSK",
    "Africa/Lagos": "WAT",
    "Africa/Nairobi": "EAT",
    "Africa/Johannesburg": "SAST",
    "Asia/Kolkata": "IST",
    "Asia/Jerusalem": "IST IDT",
    "Europe/Dublin": "IST",
    "Asia/Shanghai": "CST",
    "Asia/Singapore": "SGT",
    "Asia/Hong_Kong": "HKT",
    "Asia/Seoul": "KST",
    "Asia/Tokyo": "JST",
    "Australia/Perth": "AWST",
    "Australia/Adelaide": "ACST ACDT",
    "Australia/Sydney": "AEST AEDT",
    "Australia/Brisbane": "AEST",
    "Pacific/Auckland": "NZST NZDT",
    "UTC": "UTC GMT",
}
"""People say EST all year for New York's clocks, whereas the zone called EST has no summer time."""


@dataclass(frozen=True, slots=True)
class Place:
    label: str
    zone: str
    """Its key in the time zone database."""


def meanings(typed: str, now: float) -> list[Place]:
    """One place for each different clock that the words may mean. The first call reads the lists of places."""
    if (offset := _offset(typed)) is not None:
        return _distinct(_at_offset(offset, now), now)
    words, index = _words(typed), _index()
    if exact := next((names[words] for names in index if words in names), None):
        return _distinct(exact, now)
    return _distinct(_containing(f" {words} ") if len(words) > 3 else (), now)


def suggestions(typed: str, now: float) -> list[Place]:
    """What the words mean, and then the places whose names begin so."""
    begun = _containing(f" {_words(typed)}") if _offset(typed) is None else ()
    return _first_of_each_zone((*meanings(typed, now), *begun))


def abbreviated(word: str, now: float) -> list[str]:
    """The zones that an abbreviation or an offset such as UTC+2 may mean. Places are not looked up."""
    if (offset := _offset(word)) is not None:
        return [place.zone for place in _at_offset(offset, now)]
    return [zone for zone, names in _ABBREVIATIONS.items() if word.lower() in names.lower().split()]


def zone_name(zone: str) -> str:
    """The database's Etc/GMT-2 is what everybody else calls UTC+2."""
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone.replace("_", " ")


def is_fixed(zone: str) -> bool:
    return _FIXED.fullmatch(zone) is not None


def local_time(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def _words(text: str) -> str:
    return " ".join(re.findall(r"[a-z0-9]+|[+-](?=\d)", anyascii(text).lower()))


def _offset(typed: str) -> timedelta | None:
    found = _OFFSET.fullmatch(anyascii(typed).lower().replace(" ", ""))
    return found and int(f"{found[1]}1") * timedelta(hours=int(found[2]), minutes=int(found[3] or 0))


def _at_offset(offset: timedelta, now: float) -> list[Place]:
    hours, rest = divmod(offset, timedelta(hours=1))
    if rest:
        zones = [zone for _, _, zone, *_ in _rows("zone.tab") if offset in _offsets(zone, now)]
    else:
        zones = [f"Etc/GMT{-hours:+}" if hours else "UTC"] if -12 <= hours <= 14 else []
    return [Place(zone_name(zone), zone) for zone in zones]


def _offsets(zone: str, now: float) -> tuple[timedelta | None, ...]:
    """Through the coming year."""
    start = datetime.fromtimestamp(now, UTC)
    return tuple((start + timedelta(weeks=week)).astimezone(ZoneInfo(zone)).utcoffset() for week in range(52))


def _first_of_each_zone(places: Iterable[Place]) -> list[Place]:
    first: dict[str, Place] = {}
    for place in places:
        first.setdefault(place.zone, place)
    return list(first.values())


def _distinct(places: Iterable[Place], now: float) -> list[Place]:
    first: dict[object, Place] = {}
    for place in _first_of_each_zone(places):
        first.setdefault(_offsets(place.zone, now), place)
    return list(first.values())


def _containing(part: str) -> Iterator[Place]:
    return (place for names in _index() for name, places in names.items() if part in f" {name} " for place in places)


def _rows(table: str) -> list[list[str]]:
    lines = (files("tzdata") / "zoneinfo" / table).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _index() -> list[dict[str, list[Place]]]:
    """Places by name, in tiers. A name in an earlier tier hides the later ones: London is not the one in Ontario."""
    tiers: list[dict[str, list[Place]]] = [{}, {}, {}, {}, {}]
    abbreviations, zones, regions, old_zones, airports = tiers
    known, countries = available_timezones(), {row[0]: row[1] for row in _rows("iso3166.tab")}

    def enter(tier: dict[str, list[Place]], name: str, place: Place) -> None:
        if place.zone in known and (words := _words(name)):
            tier.setdefault(words, []).append(place)

    for zone, names in _ABBREVIATIONS.items():
        for name in names.split():
            enter(abbreviations, name, Place(name, zone))
    for code, _, zone, *_ in _rows("zone.tab"):
        city = zone_name(zone).rpartition("/")[2]
        place = Place(f"{city}, {countries[code]}", zone)
        enter(zones, city, place)
        enter(zones, zone, place)
        enter(regions, countries[code], place)
    for zone in sorted(known - {"Factory", "localtime"}):
        if _offset(zone) is None and not any(_words(zone) in tier for tier in tiers):
            enter(old_zones, zone, Place(zone_name(zone), zone))
    # The towns with an airport are a small list that has nearly every big city, each with its zone.
    for airport in airportsdata.load("IATA").values():
        country = countries.get(airport["country"], airport["country"])
        place = Place(", ".join(filter(None, (airport["city"], airport["subd"], country))), airport["tz"])
        enter(regions, airport["city"], place)
        enter(regions, airport["subd"], place)
        enter(airports, airport["name"], place)
    return tiers
