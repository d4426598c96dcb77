"""Positions built by name, on a city that is always laid out in the same way."""

import msgspec

from engines.core.tuples import without
from engines.nocturion import moves as m
from engines.nocturion.components.box import INDEX, NONE, SIDE, NocturionBox
from engines.nocturion.components.schema import Resource
from engines.nocturion.components.terms import SEASONS
from engines.nocturion.game import GAME
from engines.nocturion.position import Earned, changed, put
from engines.nocturion.steps import Step, Task

BOX = GAME.components
IRON, WOOD, ARCHERS, WIZARD, KNIGHTS, GOLD = range(6)
ANN, BEN, CAT, DAN = range(4)
CITY = (
    *("Farm", "Church", "Market"),  # North: 1 or 3, doubled in Winter
    *("Graveyard", "Barracks", "Tavern"),  # East: 5 or 6, doubled in Spring
    *("Lumber Mill", "Foundry", "Wild Grove"),  # South: 1 or 6, doubled in Summer
    *("Warehouse", "Mage Tower", "Watchtower"),  # West: 2 or 4, doubled in Autumn
)


def _index(cards):
    return {card.name: index for index, card in enumerate(cards)}.__getitem__


beast, quest, curse, house, location = map(_index, (BOX.beasts, BOX.quests, BOX.curses, BOX.houses, BOX.locations))
spot = CITY.index


def space(name):
    season, resource = name.split()
    return SEASONS.index(season) * SIDE + INDEX[Resource(resource.lower())]


def position(players=2, marker="Summer Gold", houses=("Stormhold", "Nightveil", "Goldmere", "Wyrmholt"), box=BOX):
    """Ann's turn in the second round. Nobody has dice or cards, and every location is stocked."""
    state = GAME.start(players, seed=1, components=box)
    state.first = state.opener = state.active = ANN
    state.round, state.city = 2, tuple(map(location, CITY))
    state.marker = space(marker) if marker else NONE
    for player, name in zip(state.players, houses, strict=False):
        player.house = house(name)
    turns = [Step(Task.START_TURN, seat) for seat in range(players - 1, 0, -1)]
    state.steps = [Step(Task.CLEAN_UP), *turns, Step(Task.TURN, ANN)]
    return state


def give(state, seat, *, dice=(), saved=0, stash=(), hand=(), beasts=(), exhausted=(), curses=(), heirlooms=0, vp=0):
    """Move pieces to a player from where they lie. `exhausted` names further beasts."""
    player = state.players[seat]
    player.dice, player.saved = tuple(sorted(player.dice + tuple(dice))), saved or player.saved
    for resource in stash:
        state.reserve[resource] -= 1
        player.stash = changed(player.stash, resource, 1)
    for name in (*hand, *beasts, *exhausted):
        state.beast_deck = without(state.beast_deck, beast(name))
    player.hand = tuple(sorted(player.hand + tuple(map(beast, hand))))
    player.beasts += tuple(map(beast, (*beasts, *exhausted)))
    player.exhausted += tuple(map(beast, exhausted))
    for name in curses:
        state.curse_deck = without(state.curse_deck, curse(name))
        player.curses += (curse(name),)
    for piece in range(heirlooms):
        player.heirlooms += (piece,)
        player.points = changed(player.points, Earned.HEIRLOOMS, BOX.houses[player.house].heirlooms[piece].points)
    player.points = changed(player.points, Earned.QUESTS, vp)
    state.check()
    return state


def empty(state, *names):
    for name in names:
        state.stocked[spot(name)] = False
        state.reserve[BOX.produces[location(name)]] += 1


def next_curse(state, name):
    state.curse_deck = (curse(name), *without(state.curse_deck, curse(name)))


def face_up(state, name):
    card = quest(name)
    level = BOX.quests[card].level - 1
    if card not in state.quests:
        deck = (*without(state.quest_decks[level], card), state.quests[3 * level])
        state.quests, state.quest_decks = put(state.quests, 3 * level, card), put(state.quest_decks, level, deck)


def play(state, seat, *moves):
    """Apply the moves, checking the invariants and that the panel offers each. Returns their events."""
    events = []
    for move in moves:
        assert state.refusal(seat, move) is None
        assert move in [choice.move for choice in GAME.wording.decision(state, seat).choices()]
        events += state.apply(seat, move)
        state.check()
    return events


def activate(state, seat, name, *moves):
    """Give the seat a fitting die unless it has one, and put it on the location."""
    faces = BOX.parts.blocks[spot(name) // 3].dice
    if not set(faces) & set(state.players[seat].dice):
        give(state, seat, dice=faces[:1])
    face = next(face for face in state.players[seat].dice if face in faces)
    return play(state, seat, m.Activate(spot(name), face), *moves)


def complete(state, seat, name, *moves):
    """Give the seat the heirlooms and resources for a quest, and complete it."""
    card = BOX.quests[quest(name)]
    face_up(state, name)
    heirlooms = 0 if state.players[seat].heirlooms else card.level
    give(state, seat, stash=[INDEX[resource] for resource in card.cost], heirlooms=heirlooms)
    return play(state, seat, m.Fulfil(quest(name)), *moves)


def use(name):
    return m.UseBeast(beast(name))


def end_round(state):
    """End the remaining turns."""
    events, round_ = [], state.round
    while state.round == round_ and task(state) is Task.TURN:
        events += play(state, state.active, m.END_TURN)
    return events


def reroll(state, *faces):
    """Give the pool that was just rolled these faces."""
    assert len(state.pool) == len(faces)
    state.pool = tuple(sorted(faces))


def draft(state):
    """Begin a new round at once."""
    state.steps = [Step(Task.ROUND)]
    state.settle([])


def task(state):
    return state.steps[-1].task if state.steps else None


def held(state, seat):
    return [resource for resource, amount in enumerate(state.players[seat].stash) for _ in range(amount)]


def earned(state, seat, source=Earned.ABILITIES):
    return state.players[seat].points[source]


def altered(change):
    """Our components after `change` has edited their plain data."""
    data = msgspec.json.decode(BOX.data)
    change(data)
    return NocturionBox.restore(msgspec.json.encode(data))


def printed_box():
    """Our components with each thing that a printed card may have, and none of ours has."""

    def reword(data):
        quests, beasts = data["quests"], data["beasts"]
        quests[quest("Mend the Walls")]["effect"] = {"does": "extra_die"}
        quests[quest("Night Patrol")].update(cost=["iron", "wood"], points=5, effect=None)
        quests[quest("Slay the Titan")].update(cost=["iron"] * 4 + ["wood"] * 4, points=30)
        beasts[beast("Moon Owl")]["effect"] = beasts[beast("Iron Wyvern")]["effect"] = {"does": "refresh"}
        beasts[beast("Gloom Stag")].update(discards=True, effect={"does": "echo", "amount": 2})
        data["houses"][house("Nightveil")]["powers"][0]["own_turn"] = True
        data["curses"] = [data["curses"][0] | {"copies": 1}]

    return altered(reword)
