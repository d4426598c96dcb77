"""The daily games: today's offer, a result, and a server's summary. None shows a move or a position."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from discord import ButtonStyle

from bot.daily import days
from bot.daily.deal import RIVALS
from bot.store.daily import DailyResult
from bot.store.records import Daily
from bot.tables.paces import duration
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, Card, Option, button
from bot.ui.cards.drawing import painter_of
from bot.ui.controls.daily import DailyGameMenu, PlayDaily, ShareDaily, ShowDaily, TakePart
from bot.ui.controls.rules import ShowRules
from bot.ui.text import game_title, small, timestamp
from engines import GAMES
from engines.core import count

_SUMMARY_LINES = 16


@dataclass(frozen=True)
class Today:
    """How a user stands with one game's deal."""

    day: int
    game: str
    tried: bool
    under_way: bool
    result: DailyResult | None
    streak: int
    summary_channel: int | None
    takes_part: bool


def daily_card(today: Today) -> Card:
    day, game = today.day, GAMES[today.game]
    card = Card(painter_of(game.key).accent).text(f"## Daily {game.title} · {_date(day)}")
    if today.result is not None:
        card.text(_score_line(today.result.score, today.result.par), _streak_line(today.streak))
    else:
        what = "Play a whole game in real time" if game.realtime else "Play the closing turns of a simulated game"
        used = today.tried and not today.under_way
        card.text(
            f"{what}, in about ten minutes. Everybody gets the same deal against the {RIVALS} computer. "
            "Can you outscore the hard one in your seat?",
            "You have had your first try, so this is practice." if used else "",
            "" if today.tried else "**Your first try counts**, with no hints.",
            _streak_line(today.streak),
        )
    label = "Go on" if today.under_way else "Practise" if today.tried else "Start"
    share = [button("Share", ShareDaily(day, game.key), style=ButtonStyle.primary)] * (today.result is not None)
    style = ButtonStyle.secondary if share else ButtonStyle.success
    card.buttons(*share, button(label, PlayDaily(day, game.key), style=style), button("Rules", ShowRules(game.key)))
    card.menu("Another game", DailyGameMenu(), (Option(each.title, key) for key, each in GAMES.items() if each != game))
    card.text(
        small(
            f"The day turns at midnight UTC, {timestamp(days.turns_at(day))}. "
            f"A game under way then counts for {duration(days.GRACE)} more."
        ),
        small(f"Those who join have their scores posted in <#{today.summary_channel}> each day.")
        if today.summary_channel
        else "",
    )
    if today.takes_part:
        return card.below(button("Leave the summary", TakePart(False, game.key)))
    return card.below(button("Join the summary", TakePart(True, game.key))) if today.summary_channel else card


def add_daily_result(card: Card, snapshot: Snapshot, daily: Daily) -> list[Button]:
    """For the closing message. Returns the buttons that lead on."""
    table, key = snapshot.table, snapshot.table.game
    assert table.outcome is not None
    score = table.outcome.scores[table.present()[0]]
    late = "Its day was over, so it counts as practice." if daily.first else "This was practice."
    card.text(_score_line(score, daily.par), _streak_line(daily.streak) if daily.streak else small(late))
    share = [button("Share", ShareDaily(daily.day, key), style=ButtonStyle.primary)] * bool(daily.streak)
    return [*share, button("Daily", ShowDaily(key))]


def share_lines(result: DailyResult, streak: int) -> list[str]:
    title = f"**Daily {game_title(result.game)} · {_date(result.day)}**"
    return [title, _score_line(result.score, result.par), _streak_line(streak)]


def summary_card(day: int, results: Sequence[DailyResult], streaks: Mapping[int, int]) -> Card:
    """`results` are by game, the best first."""
    card = Card().text(f"### The daily games of {_date(day)}")
    games = [list(group) for _, group in groupby(results, lambda each: each.game)]
    most = max(1, _SUMMARY_LINES // len(games) - 1)
    for group in games:
        lines = [f"**{game_title(group[0].game)}** · hard computer: {group[0].par}"]
        for each in group[:most]:
            place, streak = 1 + sum(other.score > each.score for other in group), streaks[each.user_id]
            run = f" · {streak} days in a row" if streak > 1 else ""
            lines.append(f"**{place}.** <@{each.user_id}> **{each.score}**{run}")
        card.text(*lines, small(f"And {len(group) - most} more.") if len(group) > most else "")
    return card.below(button("Play today's", ShowDaily(), style=ButtonStyle.primary))


def _score_line(score: int, par: int) -> str:
    mark = "🏅" if score > par else "🤝" if score == par else "🎯"
    return f"{mark} **{count(score, 'point')}.** The hard computer scored **{par}** in the same seat."


def _streak_line(streak: int) -> str:
    return f"🔥 Streak: {count(streak, 'day')}" if streak else ""


def _date(day: int) -> str:
    date = days.date_of(day)
    return f"{date.day} {date:%b}"
