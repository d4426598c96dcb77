"""A league's one message, from the sign-up to the champion, and its notices."""

from discord import ButtonStyle

from bot.events.league import results
from bot.events.league.news import LeagueNews
from bot.events.league.record import FEWEST_PLAYERS, League
from bot.store.event_records import Entrant, Entry, EventNotice, Phase
from bot.store.openings import Stage
from bot.ui.card import Button, Card, PlainMessage, button
from bot.ui.cards.events.league.matches import match_link, round_name
from bot.ui.cards.events.league.standings import add_standings, points_text, stage
from bot.ui.cards.events.league.terms import heading, summary
from bot.ui.cards.events.parts import name_list
from bot.ui.controls.events import AskToLeave, LeaveEvent, ShowEvent, SignUp
from bot.ui.controls.league import ExportLeague, NextSeason, ShowLeagueRules, ShowMatches, ShowStandings
from bot.ui.text import escape, ordinal, small, timestamp
from engines.core import listed
from render.league import LINES_A_PAGE

_NAMES, _ALL = 12, 100
"""As many as fit a phone's screen. The text version has the rest."""


def card(league: League, pictures: bool) -> Card:
    if not league.round:
        return _before_the_start(league, _NAMES if pictures else _ALL)
    rows, shown = results.table(league), Card(None).text(heading(league))
    add_standings(shown, league, rows, 0, pictures=pictures)
    shown.text(_progress(league), _trouble(league))
    if len(rows) > LINES_A_PAGE:
        more = [button(f"All {len(rows)}", ShowStandings(league.id))]
    else:
        more = [button("As text", ShowStandings(league.id, as_text=True))] * pictures
    buttons = [button("Matches", ShowMatches(league.id), style=ButtonStyle.primary), *more, _rules(league)]
    if not league.phase.over:
        return shown.buttons(*buttons, button("Leave", AskToLeave(league.id)))
    return shown.buttons(*buttons, button("Export", ExportLeague(league.id)), *_next_season(league))


def _before_the_start(league: League, most: int) -> Card:
    shown, start = Card().text(heading(league)), timestamp(league.starts_at, "F")
    if league.phase.over:
        return shown.text(f"The season that was to start on {start} is cancelled.").buttons(*_next_season(league))
    entered, waiting = league.having(Entry.IN), league.having(Entry.WAITING)
    shown.text(f"**Starts {start}**", *summary(league)).text(
        f"**Signed up, {len(entered)} of {league.limit}:** {name_list(league, entered, most)}"
        if entered
        else f"All {league.limit} places are free.",
        f"**Waiting list:** {name_list(league, waiting, most // 3)}" if waiting else "",
    )
    label = "Sign up" if len(entered) < league.limit else "Join the waiting list"
    cut = len(entered) > most or len(waiting) > most // 3
    return shown.buttons(
        button(label, SignUp(league.id), style=ButtonStyle.success),
        button("Leave", LeaveEvent(league.id)),
        _rules(league),
        *[button("Show all", ShowEvent(league.id))] * cut,
    )


def _rules(league: League) -> Button:
    return button("Rules", ShowLeagueRules(league.id))


def _next_season(league: League) -> list[Button]:
    label = "Next season" if league.phase is Phase.FINISHED else "Announce it again"
    return [] if league.followed else [button(label, NextSeason(league.id))]


def _progress(league: League) -> str:
    if league.phase.over:
        return "The season was cancelled." if league.phase is Phase.CANCELLED else _verdict(league)
    if league.deadline is None:
        return f"{round_name(league, league.round + 1)} opens {_when(league.opens_at)}."
    matches = league.matches_of(league.round)
    over = sum(results.result(league, match) is not None for match in matches)
    return f"Matches over: {over} of {len(matches)}. The deadline is {_when(league.deadline)}."


def _when(moment: float) -> str:
    return f"{timestamp(moment)}, on {timestamp(moment, 'f')}"


def _verdict(league: League) -> str:
    winners = [league.entrant(number) for number in results.champions(league)]
    if not winners:
        return "The season is over, and nobody has won it."
    text = "🏆 **{names}** wins {league}." if len(winners) == 1 else "🏆 **{names}** share the title of {league}."
    return text.format(names=name_list(league, winners), league=escape(league.name))


def _trouble(league: League) -> str:
    """Only the first, since the matches of a round fail for the same reason."""
    for match in league.matches_of(league.round) if league.deadline and not league.phase.over else ():
        table = league.table_of(match)
        if table and table.stage in (Stage.DELAYED, Stage.FAILED) and match.corrected is None:
            retry = "I keep trying." if table.stage is Stage.DELAYED else "`/event extend` tries again."
            return small(f"⚠️ I could not open match {match.number}. {table.problem} {retry}")
    return ""


def notice(league: League, told: EventNotice) -> PlainMessage:
    name = escape(league.name)
    match LeagueNews(told.what):
        case LeagueNews.REMINDER:
            round = round_name(league, told.subject)
            return PlainMessage(f"{round} of **{name}** opens {timestamp(told.until)}. Be there for the ready check.")
        case LeagueNews.MOVED:
            round = round_name(league, told.subject)
            return PlainMessage(f"{round} of **{name}** is put off until {timestamp(league.opens_at, 'F')}.")
        case LeagueNews.TOO_FEW:
            return PlainMessage(f"**{name}** is cancelled, since fewer than {FEWEST_PLAYERS} people signed up.")
        case LeagueNews.WON:
            return PlainMessage(_verdict(league))


def line(league: League, entrant: Entrant | None) -> str:
    if league.phase.over:
        return _progress(league)
    if entrant is not None and entrant.entry is Entry.WAITING:
        return f"You are number {league.having(Entry.WAITING).index(entrant) + 1} on the waiting list."
    if entrant is None or entrant.entry is not Entry.IN:
        taken = f"{len(league.playing())} of {league.limit} places are taken."
        return f"{stage(league)}. {taken}" if league.round else f"It starts {timestamp(league.starts_at)}. {taken}"
    if not league.round:
        return f"You are signed up. It starts {timestamp(league.starts_at)}, and I will ping you at your table."
    own = [match for match in league.opened() if entrant.number in match.seats]
    if not own:
        return "You are in, and your first match is in a later round."
    row = next(row for row in results.table(league) if row.player == entrant.number)
    standing = f"You are {ordinal(row.place)}, with {points_text(row)}."
    if open_now := [match_link(league, match) for match in own if results.result(league, match) is None]:
        return f"{standing} Finish {listed(open_now)} by {timestamp(league.deadline or 0, 'f')}."
    return f"{standing} {_progress(league)}"
