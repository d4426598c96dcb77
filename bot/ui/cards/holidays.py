"""A user's holiday: taking one, where it holds, and coming back."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.store.records import Table
from bot.store.users import User
from bot.tables import allowance, holidays, terms
from bot.tables.paces import DAY
from bot.ui.card import Card, Option, button
from bot.ui.controls.base import InPlace
from bot.ui.controls.holidays import EndHoliday, HolidayMenu, ShowHoliday, TakeHoliday
from bot.ui.controls.settings import ShowSettings
from bot.ui.text import small, timestamp
from engines.core import count, listed

_EARLY = "Where it holds, a move against people ends it, at every table. You keep the days that have not begun."


def holiday_card(user: User, where: Sequence[str], now: float) -> Card:
    left, refill = allowance.days_left(user, now), allowance.next_refill(user, now)
    balance = f"You have **{left} of {allowance.DAYS_A_YEAR} days** left."
    returns = f"Days return a year after you took them, the next on {timestamp(refill, 'D')}." if refill else ""
    settings = button("Settings", InPlace(ShowSettings()))
    if (until := allowance.away_until(user, now)) is not None:
        card = Card().text(
            "### You are on holiday", f"It ends {timestamp(until, 'f')}.", *where, balance, small(_EARLY)
        )
        return card.below(button("I am back", EndHoliday(), style=ButtonStyle.success), settings)
    card = Card().text(
        "### Holiday",
        "While you are away, your deadlines, reminders and votes over days stand still. The others see until when.",
        balance,
        small(returns),
    )
    if left > 0:
        options = (Option(f"Away for {count(days, 'day')}", days) for days in range(1, left + 1))
        card.menu("Away from now, for…", HolidayMenu(), options)
    return card.below(settings)


def holiday_question(days: int, where: Sequence[str], now: float) -> Card:
    card = Card().text(
        f"### Away for {count(days, 'day')}?",
        f"It begins now, and ends {timestamp(now + days * DAY, 'f')}.",
        *where,
        small(_EARLY),
    )
    return card.buttons(
        button("Confirm", TakeHoliday(days), style=ButtonStyle.primary), button("Cancel", InPlace(ShowHoliday()))
    )


def where_it_holds(tables: Sequence[Table], user_id: int, now: float) -> list[str]:
    """`tables` are the user's games under way. `now` is on the service clock."""
    sentences = (
        "It holds at {tables}.",
        "⚠️ At {tables} you were warned, or your time is nearly up. It holds there once you have finished your turn.",
        "⚠️ It does not hold at {tables}, where holidays are no term. Under More, a table over days can vote for them.",
    )
    numbers: list[list[str]] = [[] for _ in sentences]
    for table in tables:
        for seat in table.seats:
            if seat.user_id == user_id and seat.in_person and not table.private:
                late = seat.away is None and holidays.must_move_first(seat, now)
                numbers[int(late) if terms.has_holidays(table) else 2].append(str(table.id))
    lines = [
        sentence.format(tables=f"table {ids[0]}" if len(ids) == 1 else f"tables {listed(ids)}")
        for sentence, ids in zip(sentences, numbers, strict=True)
        if ids
    ]
    return lines or ["You have no game under way in which it would hold."]
