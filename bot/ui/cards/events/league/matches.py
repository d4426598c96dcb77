"""A league's matches: who plays whom, where, and how it went."""

from collections.abc import Sequence
from itertools import groupby

from bot.events.league import results
from bot.events.league.points import place_in, points_in, written
from bot.events.league.record import League, Match
from bot.store.openings import Stage
from bot.ui.card import Card, button
from bot.ui.cards.events.league.terms import heading
from bot.ui.cards.events.parts import names
from bot.ui.cards.paging import page_buttons
from bot.ui.controls.base import InPlace
from bot.ui.controls.events import ShowEventLog
from bot.ui.controls.league import ShowMatches
from bot.ui.layout import batches, nearest_index
from bot.ui.text import channel_link, escape, game_title, ordinal, small

_MATCHES_A_PAGE = 6


def round_name(league: League, round: int) -> str:
    return "The final" if league.is_final(round) else f"Round {round}"


def match_link(league: League, match: Match) -> str:
    name, table = f"Match {match.number}", league.table_of(match)
    opened = table is not None and table.table_id is not None
    return f"[{name}]({channel_link(league.guild_id, table.thread_id)})" if table and opened else name


def matches_card(league: League, page: int, viewer: int | None) -> Card:
    """The viewer's own matches come first. For anybody else, it opens at the present round."""
    own = [match for match in league.matches if viewer in match.seats]
    pages: list[tuple[str, Sequence[Match]]] = [("Your matches", each) for each in batches(own, _MATCHES_A_PAGE) if own]
    rounds = [(round, list(each)) for round, each in groupby(league.matches, lambda match: match.round)]
    for round, matches in sorted(rounds, key=lambda each: (each[0] < league.round, each[0])):
        pages += [(round_name(league, round), each) for each in batches(matches, _MATCHES_A_PAGE)]
    page = nearest_index(page, pages)
    title, shown = pages[page]
    card = Card().text(heading(league), f"**{title}**", *(match_text(league, match) for match in shown))
    turning = page_buttons(page, len(pages), lambda to: InPlace(ShowMatches(league.id, to)))
    return card.below(*turning, button("Organisers' log", ShowEventLog(league.id)))


def match_text(league: League, match: Match) -> str:
    facts = [match_link(league, match), round_name(league, match.round).lower()]
    facts += [game_title(match.game)] * (len(league.games) > 1)
    return f"{' · '.join(facts)} · **{_state(league, match)}**\n" + small(", ".join(_players(league, match)))


def _players(league: League, match: Match) -> list[str]:
    known = names(league)
    if (ranks := results.result(league, match)) is None:
        playing = league.playing()
        return [escape(known[player]) + " (out)" * (player not in playing) for player in match.seats]
    told = []
    for player in sorted(match.seats, key=lambda player: (ranks[player] is None, ranks[player] or 0)):
        name = escape(known[player])
        gain = "" if league.is_final(match.round) else f" +{written(points_in(ranks, player))}"
        told.append(f"{ordinal(place_in(ranks, player))} {name}{gain}" if ranks[player] else f"{name} unplaced")
    return told


def _state(league: League, match: Match) -> str:
    if match.corrected is not None:
        return "corrected"
    if match.walkover:
        return "walkover"
    if (table := league.table_of(match)) is None:
        return "not played" if league.phase.over else "to come"
    match table.stage:
        case Stage.WAITING | Stage.DELAYED:
            return "opening"
        case Stage.LOBBY | Stage.PLAYING:
            return "playing"
        case Stage.FAILED | Stage.ENDED:
            return "no result"
        case Stage.FINISHED:
            return "finished"
