"""Two lines of play in the game's own words, and what the better one has over the worse."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from statistics import median_low
from typing import NamedTuple

from msgspec.structs import replace

from engines import GAMES
from engines.core import AnyGame, Asset, Move, Rng, State, count, listed
from engines.review.decisions import Line, Played
from engines.review.trials import expert_of, play_line, world_for

_WORLDS = 5
_AGREEING = 4
"""The worlds in which a difference must show, so that no luck is given as a reason."""
_WORDS = 10
"""Of a line, unless its first deed has more."""
_GAINS, _COSTS = 2, 1
_LEAST_WORTH = 0.2
_REST_OF_TURN = 80

_Holdings = dict[Asset, int]
"""By the asset with an amount of 0."""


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
    if own[:1] == others[:1]:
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
            reason = game.wording.reason(before, seat, move).partition(". ")[0].rstrip(".")
            return reason[:1].lower() + reason[1:]
    return ""


def _why(game: AnyGame, played: Played, better: Line, worse: Line) -> str:
    """The differences at the turn's end if they speak for the better line, and else those a little later."""
    now: list[tuple[_Holdings, _Holdings]] = []
    later: list[tuple[_Holdings, _Holdings]] = []
    for number in range(_WORLDS):
        world, luck = world_for(game.key, played, "why", number)
        (good_now, good_later), (bad_now, bad_later) = (
            _sequel(game, world, played.seat, line, luck) for line in (better, worse)
        )
        now.append((good_now, bad_now))
        later.append((good_later, bad_later))
    at_once, soon = _differences(now), _differences(later)
    lasting = {each.name for each in soon}
    if sum(map(_worth, at_once)) > 0 and (phrases := _phrases(at_once, lasting)):
        return phrases
    return (phrases := _phrases(soon, lasting)) and f"soon {phrases}"


def _sequel(game: AnyGame, world: State, seat: int, line: Line, luck: Rng) -> Iterator[_Holdings]:
    """What the seat has when the turn is over, and where the expert's look ahead ends."""
    before, after = play_line(world, seat, line)
    state, rng = after.copy(), luck.copy()
    for _ in range(_REST_OF_TURN):
        if state.turn != world.turn or not (waiting := state.waiting_for()):
            break
        move = game.strategy.easy(state.copy(), waiting[0], rng)
        assert move is not None
        state.play(waiting[0], move)
    expert_of(game.key).look_ahead(before, after, seat, luck.copy())
    for position in state, after:
        yield {replace(asset, amount=0): asset.amount for asset in game.wording.assets(position, seat)}


def _differences(pairs: Sequence[tuple[_Holdings, _Holdings]]) -> list[Asset]:
    """Each with the amount by which the first of a pair has more, the weightiest first."""
    found = []
    for asset in dict.fromkeys(asset for pair in pairs for holdings in pair for asset in holdings):
        amounts = [first.get(asset, 0) - second.get(asset, 0) for first, second in pairs]
        middle = median_low(amounts)
        if sum(amount * middle > 0 for amount in amounts) >= _AGREEING:
            found.append(replace(asset, amount=middle))
    return sorted(found, key=lambda asset: -abs(_worth(asset)))


def _worth(asset: Asset) -> float:
    return asset.amount * asset.worth


def _phrases(differences: Sequence[Asset], lasting: set[str]) -> str:
    gains = [_phrase(each, lasting) for each in differences if _worth(each) >= _LEAST_WORTH][:_GAINS]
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
