"""A league's terms and rules, which everybody can read before they sign up."""

from bot.events.league import schedule
from bot.events.league.points import WIN
from bot.events.league.record import FEWEST_PLAYERS, Format, League
from bot.events.league.rules import BREAK, NOTICE
from bot.store.records import Pace
from bot.tables.paces import duration
from bot.ui.card import Card
from bot.ui.text import escape, game_title, small
from engines import GAMES
from engines.core import count, listed

_TIES = "Tied players split the points. Level totals go to wins, then games between them, then rivals' points."
_DROPOUTS = "A computer plays a dropout's seat, which ranks last."
_LATE = "A game that misses the deadline is scored as it stands."


def heading(league: League) -> str:
    return f"### {escape(league.name)}"


def summary(league: League) -> list[str]:
    terms = league.terms
    rounds = count(terms.rounds, "Swiss round" if terms.format is Format.SWISS else "round")
    facts = [f"{rounds} and a final" if terms.final else rounds, f"tables of {schedule.table_size(league, 1)}"]
    return [
        f"🎲 {listed(map(game_title, league.games))}",
        " · ".join(facts),
        _timing(league),
        small(f"A win is {WIN} points, and last place 0. {_TIES} {_DROPOUTS} {_LATE}"),
    ]


def _timing(league: League) -> str:
    terms = league.terms
    length = duration(terms.round_length)
    if terms.pace is Pace.DAYS:
        return f"Over days, with up to {length} for a round"
    return f"Live, back to back, with up to {length} for a round" if terms.back_to_back else f"Live, {length} apart"


def rules_card(league: League) -> Card:
    sections = {
        "Rounds": _rounds(league),
        "Tables": _tables(league),
        "Points": [
            "Places get 12, 8, 4 and 0 at a table of four, and as even steps from 12 to 0 at any other.",
            _TIES,
            "Who is still level shares the place.",
        ],
        "Final": [
            f"The best {schedule.table_size(league, league.last_round)} play one game for the top places.",
            "The leader begins, and a lot decides a shared place.",
        ]
        * league.terms.final,
        "Dropouts": [
            _DROPOUTS,
            "Whoever resigns or misses a game gets no points for it, and stays in the league.",
            "Games with a computer are not rated.",
        ],
    }
    lines = (f"**{name}**\n" + small(" ".join(filter(None, told))) for name, told in sections.items() if told)
    return Card().text(heading(league), *lines)


def _rounds(league: League) -> list[str]:
    terms, live = league.terms, league.terms.pace is Pace.LIVE
    if not terms.back_to_back:
        opening = f"They open {duration(terms.round_length)} apart."
    else:
        opening = f"Each opens {duration(BREAK)} after the last ends." if live else "Each opens when the last ends."
    timed = terms.turn_limit and not all(game in GAMES and GAMES[game].realtime for game in league.games)
    return [
        f"It takes {FEWEST_PLAYERS} players to start.",
        opening,
        f"You are reminded up to {duration(NOTICE)} before, and must answer a ready check." * live,
        f"The deadline is {duration(terms.time_to_play)} after a round opens.",
        _LATE,
        f"After {duration(terms.turn_limit)}, the computer plays your turn." if timed else "",
        "Holidays hold only at a table that votes for them, and never move the deadline." * (not live),
        "A game with no result gives no points.",
    ]


def _tables(league: League) -> list[str]:
    swiss = league.terms.format is Format.SWISS
    return [
        "You meet new rivals with about your points." if swiss else "Pairs meet as evenly as the numbers allow.",
        "For that, you may have two games in one round and none in another." * schedule.may_be_balanced(league),
        "The order of play rotates.",
        "The games take turns, round by round." * (len(league.games) > 1),
        "If you cannot be kept apart from somebody whom you have blocked, you miss that game.",
    ]
