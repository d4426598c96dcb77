"""What holds in every position."""

from engines.core import ensure
from engines.nocturion.components.box import (
    BEAST_LIMIT,
    CURSE_LIMIT,
    DICE_LIMIT,
    FACE_UP_QUESTS,
    NONE,
    RESOURCES,
    SPACES,
    SPOTS,
    SUPPLY,
    USES_PER_TURN,
)
from engines.nocturion.position import Earned, Player, Position
from engines.nocturion.rules.dice import FACES, free_dice
from engines.nocturion.steps import Task

_CURSE_IN_FLIGHT = (Task.AFFLICT, Task.CURSE_LANDS, Task.MAKE_ROOM)


def check(state: Position) -> None:
    _check_city(state)
    _check_cards(state)
    for player in state.players:
        _check_player(state, player)
    seats = range(len(state.players))
    houses = [player.house for player in state.players if player.house != NONE]
    ensure(len(set(houses)) == len(houses), "no two players lead one House")
    ensure(state.round == 0 or len(houses) == len(seats), "everyone has a House before the first round")
    ensure(state.first in seats and {state.hammer, state.cup} <= {NONE, *seats}, "each token is with a player or home")
    ensure(1 <= state.year <= state.last_year, "the year is on its track")
    ensure(NONE <= state.marker < SPACES, "the season marker is on the panel or beside it")
    ensure(all(state.worked.count(card) <= USES_PER_TURN for card in state.worked), "no beast is overworked")
    if state.steps:
        ensure(state.steps[-1].seat in seats and state.moves(state.steps[-1].seat), "whoever must act has a move")
    else:
        ensure(state.year == state.last_year, "only the last year ends the game")


def _check_city(state: Position) -> None:
    box = state.box
    ensure(sorted(state.city) == list(range(SPOTS)), "each location is in the city once")
    totals = [sum(amounts) for amounts in zip(state.reserve, *(p.stash for p in state.players), strict=True)]
    for spot, location in enumerate(state.city):
        totals[box.produces[location]] += state.stocked[spot]
        face = state.placed[spot]
        ensure(not face or spot in box.spots_for[face], "a placed die matches its block")
        ensure(bool(face) == (state.placers[spot] != NONE), "somebody placed each die")
    ensure(totals == [SUPPLY for _ in RESOURCES] and min(state.reserve) >= 0, "each resource has ten tokens")
    ensure(free_dice(state) >= 0, "there are eight dice")
    ensure(all(face in FACES for face in state.pool), "the pool's dice show 1 to 6")


def _check_cards(state: Position) -> None:
    box = state.box
    beasts = [*state.beast_deck, *state.beast_discards, *(card for step in state.steps for card in step.cards)]
    curses = [*state.curse_deck, *state.curse_discards]
    curses += [step.subject for step in state.steps if step.task in _CURSE_IN_FLIGHT]
    quests = [quest for pile in (state.quests, *state.quest_decks) for quest in pile if quest != NONE]
    for player in state.players:
        beasts += player.hand + player.beasts
        curses += player.curses
        quests += player.quests
    ensure(sorted(beasts) == list(range(len(box.beasts))), "each beast is in one place")
    ensure(tuple(sorted(curses)) == box.curse_deck, "each curse is in one place")
    ensure(sorted(quests) == list(range(len(box.quests))), "each quest is in one place")
    for slot, quest in enumerate(state.quests):
        ensure(
            quest == NONE or box.quests[quest].level == slot // FACE_UP_QUESTS + 1, "a quest lies in its level's row"
        )


def _check_player(state: Position, player: Player) -> None:
    ensure(min(player.stash) >= 0 and min(player.points) >= 0, "no stash or pile of VP is negative")
    ensure(len(player.dice) <= DICE_LIMIT, "a stash holds at most two dice")
    ensure(all(face in FACES for face in player.dice) and 0 <= player.saved <= 6, "a player's dice show 1 to 6")
    ensure(len(player.beasts) <= BEAST_LIMIT, "a board holds at most four beasts")
    ensure(sorted(player.exhausted) == sorted(set(player.exhausted) & set(player.beasts)), "tokens lie on own beasts")
    ensure(len(player.curses) <= CURSE_LIMIT, "nobody has more than three curses")
    ensure(list(player.heirlooms) == sorted(set(player.heirlooms) & {0, 1, 2}), "each heirloom is equipped once")
    worth = sum(state.box.houses[player.house].heirlooms[piece].points for piece in player.heirlooms)
    ensure(player.points[Earned.HEIRLOOMS] == worth, "each heirloom has paid its VP once")
