"""A review: its progress, its graph, and a card for each decision or trade."""

from dataclasses import replace
from itertools import groupby
from math import ceil

from discord import ButtonStyle

from bot.reviews.maker import STEPS, Review
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, Card, button
from bot.ui.cards.drawing import add_picture, painter_of
from bot.ui.cards.paging import page_buttons
from bot.ui.cards.tabs import OpenTabs
from bot.ui.controls.base import InPlace
from bot.ui.controls.review import ShowMoment, ShowReview, TryAgain
from bot.ui.layout import nearest_index
from bot.ui.open_panels import OpenPanel
from bot.ui.text import Formatter, paginate, small
from engines.core import TABLE, count, who
from engines.review.records import Graph, Moment, TurningPoint, Verdicts
from render.kit.picture import Picture, Scene
from render.review import BEST, Chart, Pin, Swing, chances_graph

_READINGS_AS_TEXT = 10
_POSITION_PAGE = 2400


def review_button(snapshot: Snapshot) -> list[Button]:
    return [button("Review", ShowReview(snapshot.table.id))] * (snapshot.game.strategy.expert is not None)


def progress_card(snapshot: Snapshot, steps: int, *, pictures: bool) -> Card:
    """Its button is for a message that a crash left behind."""
    bar = f"{'▰' * steps}{'▱' * (STEPS - steps)} " * pictures + f"{100 * steps // STEPS}%"
    card = Card(None).text(_heading(snapshot), "The computer is going through the game.", bar)
    return card.below(button("Refresh", InPlace(ShowReview(snapshot.table.id))))


def stopped_card(snapshot: Snapshot) -> Card:
    card = Card(None).text(_heading(snapshot), "I had to stop before it was ready. Ask again in a moment.")
    return card.below(button("Review", InPlace(ShowReview(snapshot.table.id))))


def graph_card(snapshot: Snapshot, formatter: Formatter, review: Review, *, pictures: bool) -> Card:
    card, verdicts = Card(None, snapshot.game.key).text(_heading(snapshot)), review.verdicts
    if pictures:
        add_picture(card, formatter, _picture(snapshot, formatter, review))
    else:
        lines = "Chances of winning:", *_chances_in_words(review.graph), *_turns_in_words(review.graph)
        card.text(formatter.say("\n".join(lines)))
    if review.tenure is None:
        return card.text(small("The computer's opinion. Each player's own review is private."))
    realtime = snapshot.game.realtime
    basis = "with hindsight" if realtime else "on what you could know then"
    card.text(*_summary(verdicts, realtime=realtime), small(f"The computer's opinion, {basis}."))
    if verdicts.broken_off:
        what = "the game" if realtime else f"{verdicts.broken_off} of your turns"
        card.text(small(f"I could follow {what} only in part, as happens after a rewind or a change of rules."))
    return card.below(*_pages(snapshot, verdicts, None))


def moment_card(
    then: Snapshot, formatter: Formatter, seat: int, verdicts: Verdicts, opened: ShowMoment, *, pictures: bool
) -> Card:
    """A costly decision hides the better one until that is asked for, so that Try again is a fair try."""
    game, view, moment = then.game, then.state.view(seat), verdicts.moments[opened.moment]
    costly, number = opened.moment < len(verdicts.costliest), opened.moment + 1
    title = f"Trade {number}" if game.realtime else f"Costly decision {number}" if costly else "Best decision"
    card = Card(None, game.key).text(f"**{title} · {moment.stage}**")
    if pictures:
        scene = Scene(view, formatter.names).asked(game.wording.decision(then.state, seat))
        tabs = OpenTabs(painter_of(game.key).tabs(scene), OpenPanel(tab=opened.tab, part=opened.part))
        add_picture(card, formatter, tabs.picture)
        browse = tabs.buttons(lambda tab, part: replace(opened, tab=tab, part=part), steady=False)
    else:
        position = formatter.say(f"{game.wording.hand(view)}\n{game.wording.describe(view)}")
        pages = paginate(position.splitlines(), _POSITION_PAGE)
        card.text(pages[page := nearest_index(opened.part, pages)])
        browse = page_buttons(page, len(pages), lambda to: replace(opened, tab=opened.tab or 0, part=to))
    card.text(formatter.say("\n".join(_account(moment, costly=costly, answer=opened.answer))))
    if not game.realtime:
        retry = button("Try again", TryAgain(opened.table, opened.moment), style=ButtonStyle.success)
        card.buttons(retry, *[button("Show answer", replace(opened, answer=True))] * (costly and not opened.answer))
    return card.below(*browse).divider().below(*_pages(then, verdicts, opened.moment))


def _heading(snapshot: Snapshot) -> str:
    return f"**{snapshot.game.title} · Review**"


def _labels(verdicts: Verdicts) -> list[str]:
    return [BEST if each is verdicts.best else str(number) for number, each in enumerate(verdicts.moments, 1)]


def _pages(snapshot: Snapshot, verdicts: Verdicts, opened: int | None) -> list[Button]:
    if not verdicts.moments:
        return []

    def style(page: int | None) -> ButtonStyle:
        return ButtonStyle.primary if page == opened else ButtonStyle.secondary

    table_id = snapshot.table.id
    moments = (button(text, ShowMoment(table_id, at), style=style(at)) for at, text in enumerate(_labels(verdicts)))
    return [button("Graph", InPlace(ShowReview(table_id)), style=style(None)), *moments]


def _summary(verdicts: Verdicts, *, realtime: bool) -> list[str]:
    if not verdicts.judged:
        return ["I found no trade of yours." if realtime else "The log has no decision of yours that I can judge."]
    if realtime and not verdicts.trades:
        return ["No trade of yours changed your chances much."]
    if realtime:
        lines = (f"**{n}** {each.stage}: chances {_signed(each.chance)}" for n, each in enumerate(verdicts.trades, 1))
        return ["The trades that mattered to you:", *lines]
    costly = [_listed(str(number), each) for number, each in enumerate(verdicts.costliest, 1)]
    first = "Your costliest decisions:" if costly else f"No clear mistake in {count(verdicts.judged, 'decision')}."
    return [first, *costly, _listed(BEST, verdicts.best) if verdicts.best else "None stood out as best."]


def _listed(label: str, moment: Moment) -> str:
    first, *rest = _size(moment)
    return f"**{label}** {moment.stage}: {', '.join([first, *[_signed(moment.chance)] * len(rest)])}"


def _account(moment: Moment, *, costly: bool, answer: bool) -> list[str]:
    if not moment.other:
        return [f"You {moment.played}.", small(f"Your chances: {_signed(moment.chance)}")]
    own, size = f"**You:** {moment.played}", small(" · ".join(_size(moment)))
    why = moment.why and f"**Why:** {moment.why}"
    if not costly:
        return [own, why, f"**Next best:** {moment.other}", size]
    return [own, f"**Expert:** {moment.other}", why, size] if answer else [own, size]


def _size(moment: Moment) -> list[str]:
    """The points unless they are too few to matter, and the chances if they moved the same way."""
    points = round(moment.points) or moment.points
    in_points = f"{points:+g} {'point' if abs(points) == 1 else 'points'}".replace("-", "−")
    in_chances = f"chances {_signed(moment.chance)}"
    if abs(moment.chance) < 0.005:
        return [in_points]
    if moment.points * moment.chance <= 0:
        return [in_chances] if abs(moment.chance) > 0.02 else [in_points]
    return [in_points, in_chances]


def _signed(chance: float) -> str:
    return f"{chance:+.0%}".replace("-", "−")


def _news(graph: Graph, point: TurningPoint) -> str:
    stage = graph.readings[point.reading].stage
    if point.headline is None:
        return stage
    by, brief = point.headline
    if not brief:
        return f"{stage}: {who(by)}'s turn"
    return f"{stage}: {brief}" if by in (point.seat, TABLE) else f"{stage}, after {who(by)}: {brief}"


def _chances_in_words(graph: Graph) -> list[str]:
    *played, result = graph.readings
    step = max(1, ceil(len(played) / _READINGS_AS_TEXT))
    firsts = [next(same) for _, same in groupby(played[::step], lambda reading: reading.stage)]
    return [
        f"{stage}: {', '.join(f'{who(seat)} {each}%' for seat, each in enumerate(reading.chances))}."
        for stage, reading in (*((each.stage, each) for each in firsts), ("The end", result))
    ]


def _turns_in_words(graph: Graph) -> list[str]:
    return [
        f"Turning point: {who(point.seat)} from {point.before}% to {point.after}%. {_news(graph, point).rstrip('!')}."
        for point in graph.turning_points
    ]


def _picture(snapshot: Snapshot, formatter: Formatter, review: Review) -> Picture:
    graph, verdicts, realtime = review.graph, review.verdicts, snapshot.game.realtime
    readings = graph.readings
    times = tuple(float(each.clock if realtime else each.turn) for each in readings)

    def time_in(index: int, share: float) -> float:
        return times[index] + share * (times[min(index + 1, len(times) - 1)] - times[index])

    def time_of(moment: Moment) -> float:
        return time_in(max(0, sum(each.turn <= moment.turn for each in readings) - 1), moment.within)

    swings = (
        Swing(time_in(each.reading, 0.5), each.seat, each.after - each.before, _news(graph, each))
        for each in graph.turning_points
    )
    chart = Chart(
        times,
        tuple(each.stage for each in readings),
        tuple(each.chances for each in readings),
        tuple(swings),
        tuple(Pin(time_of(moment), label) for moment, label in zip(verdicts.moments, _labels(verdicts), strict=True)),
        viewer=review.tenure.seat if review.tenure else 0,
        steadied=not realtime,
    )
    alt = "A graph of each player's chances of winning.", *_turns_in_words(graph), *_chances_in_words(graph)
    return chances_graph(" ".join(alt), formatter.names, chart)
