"""Two lines of play in the game's own words, and what the better one has over the worse."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from operator import eq
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from engines import GAMES
from engines.computer.players import expert_of
from engines.core import AnyGame, Asset, Move, Rng, State, count, listed
from engines.review.decisions import Line, Played
from engines.review.trials import play_line, world_for

_WORLDS = range(5, 25)
_SHARE = 1 / 50
"""Of a review's positions, for one reason."""
_WORDS = 10
"""Of a line, unless its first deed has more."""
_GAINS, _COSTS = 2, 1
_LEAST_WORTH = 0.2
_REST_OF_TURN = 80


class _Bar(NamedTuple):
    """What a mean difference must pass, so that no luck is given as a reason."""

    mean: float
    errors: float


_CLEAR, _OFTEN = _Bar(0.5, 2.5), _Bar(0.2, 1.5)


class _Sequel(NamedTuple):
    now: State
    """When the turn is over."""
    later: State
    """Where the expert's look ahead ends."""
    visited: int


_Pair = tuple[_Sequel, _Sequel]


class Words(NamedTuple):
    entry: int
    """Where in the log the lines part."""
    stage: str
    played: str
    other: str
    why: str


def explain(key: str, played: Played, other: Line, other_is_better: bool) -> Words:
    game, seat = GAMES[key], played.seat
    state, _ = world_for(key, played, "words", 0)
    parting, index, start = 0, 0, state.copy()
    for index, (move, instead) in enumerate(zip(played.line, other, strict=False)):
        if not state.can_go_back(seat):
            parting, start = index, state.copy()
        if move != instead or state.refusal(seat, move) is not None:
            break
        state.play(seat, move)
    better, worse = (other, played.line) if other_is_better else (played.line, other)
    why = _why(game, played, better, worse) or _reason(game, start, seat, better[parting:])
    own, others = (_deeds(game, start, seat, line[parting:]) for line in (played.line, other))
    if all(map(eq, *(_in_short(each).rstrip("…").split(", ") for each in (own, others)))):
        _tell_apart(game, state, seat, (own, others), (played.line[index], other[index]))
    while min(len(own), len(others)) > 1 and own[-1] == others[-1]:
        del own[-1], others[-1]
    return Words(played.entries[parting], start.stage(), _in_short(own), _in_short(others), why)


def _deeds(game: AnyGame, start: State, seat: int, line: Line) -> list[str]:
    state, deeds = start.copy(), list[str]()
    for move in line:
        if state.refusal(seat, move) is not None:
            break
        deeds += filter(None, [game.wording.deed(state, seat, move)])
        state.play(seat, move)
    return deeds


def _tell_apart(game: AnyGame, state: State, seat: int, deeds: Sequence[list[str]], moves: Sequence[Move]) -> None:
    """Two moves may differ in a detail that their words leave out, and that their buttons show."""
    decision = game.wording.decision(state, seat)
    labels = [choice.label for move in moves for choice in (decision.route(move)[-1:] if decision else ())]
    if all(deeds) and len(set(labels)) == len(deeds):
        for said, label in zip(deeds, labels, strict=True):
            said[0] += f" [{label}]"


def _in_short(deeds: Sequence[str]) -> str:
    lengths = accumulate(len(deed.split()) for deed in deeds)
    kept = max(1, sum(length <= _WORDS for length in lengths))
    return ", ".join(deeds[:kept]) + "…" * (len(deeds) > kept)


def _reason(game: AnyGame, start: State, seat: int, line: Line) -> str:
    """The first sentence of a hint for the line's first whole action."""
    state = start.copy()
    for move in line:
        before = state.copy()
        if state.play(seat, move):
            return game.wording.reason(before, seat, move).partition(". ")[0].rstrip(".")
    return ""


def _why(game: AnyGame, played: Played, better: Line, worse: Line) -> str:
    """The differences at the turn's end if they tell most of it, and else those a little later."""
    sequels, left = list[_Pair](), expert_of(game).review_budget * _SHARE
    while len(sequels) < _WORLDS[0] or (left > 0 and len(sequels) < _WORLDS[-1]):
        world, luck = world_for(game.key, played, "why", len(sequels))
        good, bad = (_sequel(game, world, played.seat, line, luck) for line in (better, worse))
        sequels.append((good, bad))
        left -= good.visited + bad.visited
    at_once = _differences(game, played.seat, [(good.now, bad.now) for good, bad in sequels])
    soon = _differences(game, played.seat, later := [(good.later, bad.later) for good, bad in sequels])
    ends = Counter((_is_over(good.later), _is_over(bad.later)) for good, bad in sequels).most_common(1)[0][0]
    lasting, gain = {each.name for each in soon}, sum(map(_worth, at_once))
    if ends[0] != ends[1]:
        then = "the game ends sooner" if ends[0] else "the game goes on longer"
    elif gain > 0 and 2 * gain >= sum(map(_worth, soon)) and (phrases := _phrases(at_once, lasting)):
        return phrases
    elif phrases := _phrases(soon, lasting):
        then = f"{'in the end' if ends[0] else 'soon'} {phrases}"
    else:
        often = _differences(game, played.seat, later, _OFTEN)
        return _phrases(at_once, lasting) or (
            (phrases := _phrases(often, {each.name for each in often})) and f"often {phrases}"
        )
    # The end alone would not say how it comes about.
    told = lasting if all(ends) else set()
    means = [each for each in at_once if _worth(each) > 0 and each.name not in told]
    first = _phrases(means[:1], lasting) if any(ends) else ""
    return f"{first}, and {then}" if first else then


def _sequel(game: AnyGame, world: State, seat: int, line: Line, luck: Rng) -> _Sequel:
    before, after = play_line(world, seat, line)
    state, rng = after.copy(), luck.copy()
    for _ in range(_REST_OF_TURN):
        if state.turn != world.turn or not (waiting := state.waiting_for()):
            break
        move = game.strategy.easy(state.copy(), waiting[0], rng)
        assert move is not None
        state.play(waiting[0], move)
    return _Sequel(state, after, len(line) + expert_of(game).look_ahead(before, after, seat, luck.copy()))


def _is_over(state: State) -> bool:
    return state.outcome() is not None


def _differences(game: AnyGame, seat: int, pairs: Sequence[tuple[State, State]], bar: _Bar = _CLEAR) -> list[Asset]:
    """Each with the amount by which the first of a pair has more, the weightiest first.

    A game that is over has only points, so it is not compared with one that goes on.
    """
    held = [
        [{replace(asset, amount=0): asset.amount for asset in game.wording.assets(state, seat)} for state in pair]
        for pair in pairs
        if _is_over(pair[0]) == _is_over(pair[1])
    ]
    found = []
    for asset in dict.fromkeys(asset for pair in held for holdings in pair for asset in holdings):
        amounts = [first.get(asset, 0) - second.get(asset, 0) for first, second in held]
        mean = fmean(amounts)
        if len(held) > 1 and abs(mean) > max(bar.mean, bar.errors * stdev(amounts) / sqrt(len(held))):
            found.append(replace(asset, amount=round(mean) or (1 if mean > 0 else -1)))
    return sorted(found, key=lambda asset: -abs(_worth(asset)))


def _worth(asset: Asset) -> float:
    return asset.amount * asset.worth


def _phrases(differences: Sequence[Asset], lasting: set[str]) -> str:
    """A suffix comes early, where it cannot be read as that of both gains."""
    weightiest = [each for each in differences if _worth(each) >= _LEAST_WORTH][:_GAINS]
    gains = [_phrase(each, lasting) for each in sorted(weightiest, key=lambda each: not each.suffix)]
    costs = [_phrase(each, lasting) for each in differences if _worth(each) <= -_LEAST_WORTH][:_COSTS]
    return listed(gains) + f", but {listed(costs)}" * bool(gains and costs)


def _phrase(asset: Asset, lasting: set[str]) -> str:
    more = asset.amount > 0
    if asset.feat and asset.name not in lasting:
        return f"{asset.name} {'sooner' if more else 'later'}"
    if asset.feat:
        return asset.name if more else f"without {asset.name}"
    size = abs(asset.amount)
    noun = count(size, asset.name, asset.plural).partition(" ")[2]
    amount = f"more {noun}" if more else f"{noun} less" if asset.plural == asset.name else f"fewer {noun}"
    return f"{size} {amount} {asset.suffix}".rstrip()
