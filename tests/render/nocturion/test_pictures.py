"""Nocturion's pictures show what each step needs, legibly."""

from functools import partial
from unittest.mock import patch

import pytest

from engines.nocturion import moves as m
from engines.nocturion.game import GAME
from engines.nocturion.views import NONE, Does, Goal, effect_label
from render.kit import Canvas, Scene, contrast
from render.kit.cache import clear_sprites
from render.kit.icons import glyph
from render.kit.legibility import faults, lettering
from render.nocturion import beasts, palette, quests
from render.nocturion.painter import PAINTER
from tests.engines.nocturion.components import test_whole_vocabulary as vocabulary
from tests.engines.nocturion.positions import (
    ANN,
    BEN,
    BOX,
    IRON,
    activate,
    altered,
    end_round,
    give,
    position,
    printed_box,
)
from tests.render.legibility import proofreading

NAMES = ("Ann", "Ben", "Cat", "Dan")


def scene_of(game, seat=ANN):
    return Scene(game.view(seat), NAMES).asked(GAME.wording.decision(game, seat))


def panel(game, seat=ANN):
    return PAINTER.opening(scene_of(game, seat))


def every_tab(scene):
    return [picture for tab in PAINTER.tabs(scene) for picture in tab.parts.values()]


def table(game, marks=()):
    return PAINTER.table(Scene(game.view(None), NAMES, frozenset(marks)))


@pytest.mark.parametrize(
    ("place", "moves", "tab"),
    [
        ("Tavern", [], "City"),
        ("Market", [], "Quests"),
        ("Watchtower", [], "Quests"),
        ("Farm", [], "Me"),
        ("Farm", [m.SEARCH], "Me"),
        ("Graveyard", [m.ACCEPT], "Rivals"),
    ],
)
def test_each_step_opens_the_tab_that_it_is_about(place, moves, tab):
    game = position(3)
    activate(game, ANN, place, *moves)
    assert [each.label for each in PAINTER.tabs(scene_of(game)) if each.opens] == [tab]


def test_the_locations_that_a_die_reaches_are_lit():
    def lit(dice):
        image = every_tab(scene_of(give(position(), ANN, dice=dice)))[0].draw()
        return sum(
            count for count, colour in image.getcolors(1 << 20) if f"#{bytes(colour).hex()}" == palette.PARCHMENT
        )

    assert lit([]) < lit([2]) < lit([6])


@pytest.mark.parametrize("mark", ["spot:4", "quest:8", "seat:1", "year"])
def test_what_changed_is_marked(mark):
    def drawn(*marks):
        shown = PAINTER.closeups(Scene(position().view(None), NAMES, frozenset(marks)))
        return shown[{"quest:8": "Quests", "seat:1": "Everyone"}.get(mark, "City")].draw()

    assert drawn(mark) != drawn()
    assert (table(position(), [mark]).draw() != table(position()).draw()) == (mark != "quest:8")


def test_a_search_shows_its_cards_to_the_searcher_alone():
    game = position()
    activate(game, ANN, "Farm", m.SEARCH)
    name = BOX.beasts[game.view(ANN).found[0]].name
    assert name in panel(game).alt
    assert all(name not in picture.alt for picture in (table(game), *every_tab(scene_of(game, BEN))))


def test_a_portal_says_on_the_card_what_a_beast_lacks():
    game = give(position(), ANN, hand=["Gazer", "Moon Owl"])
    activate(game, ANN, "Farm")
    with patch.object(Canvas, "pill", autospec=True, side_effect=Canvas.pill) as pill:
        panel(game).draw()
    assert [call.args[1] for call in pill.call_args_list] == ["Needs 1 Wizard"]


def test_a_boards_close_up_leaves_out_the_hand():
    def board(card):
        return PAINTER.closeups(Scene(give(position(), ANN, hand=[card]).view(ANN), NAMES))["{0}'s board"]

    assert board("Gazer").key == board("Harpy").key


@pytest.mark.parametrize("summoned", [0, 4])
def test_a_huge_hand_keeps_the_size_and_the_tags(summoned):
    names = [card.name for card in BOX.beasts]
    game = give(position(), ANN, beasts=names[:summoned], hand=names[4:20], stash=range(6))
    activate(game, ANN, "Farm")
    for question in list(GAME.wording.decision(game, ANN).questions())[:2]:
        image = PAINTER.opening(Scene(game.view(ANN), NAMES).asked(question)).draw()
        assert (faults(image), lettering(image).tags) == ([], set(question.tags().values()))


def test_the_longest_names_and_dearest_costs_can_be_drawn():
    def stretch(data):
        for kind in ("locations", "houses", "quests", "beasts", "curses"):
            for card in data[kind]:
                card["name"] = card["name"].ljust(32, "W")
        for card in data["quests"]:
            card["cost"], card["points"] = ["iron"] * 8, 30

    game = give(position(4, box=altered(stretch)), ANN, dice=[6], heirlooms=3, beasts=["Gazer"], hand=["Harpy"])
    give(game, ANN, curses=["Rot", "Dread", "Blight"], stash=[IRON] * 6)
    assert not [fault for picture in (*every_tab(scene_of(game)), table(game)) for fault in faults(picture.draw())]


def test_every_card_and_a_crowded_table_are_drawn_without_faint_or_cut_text():
    game = position(4)
    for seat, curses in enumerate(
        (["Bloodthurst", "Silence", "Rot"], ["Blight", "Shackles"], ["Dishonour", "Dread"], [])
    ):
        give(game, seat, stash=range(6), curses=curses, heirlooms=seat, saved=1, dice=[6], vp=100)
    give(game, ANN, beasts=["Basilisk", "Harpy"], exhausted=["Shade Hound"], hand=["Bridge Ogre"])
    game.hammer = game.cup = ANN
    scene = Scene(game.view(ANN), NAMES)
    pictures = [*every_tab(scene), table(game), *PAINTER.closeups(scene).values(), PAINTER.aid(scene)]
    with proofreading() as complaints:
        for picture in pictures:
            picture.draw()
        for card, entry in enumerate(BOX.beasts):
            beasts.draw_beasts(BOX, (card,), (card,), (), (), {}, frozenset(), searching=True)
            beasts.small(entry)
            beasts.line(entry, False, "A")
        for card in range(len(BOX.quests)):
            quests.card(BOX, card, (), "A", True, False)
            quests.goal_line(BOX, quests.Purse(0, (), (), 6), Goal(NONE, card, 12, (), 1))
    assert not complaints


def test_every_card_has_an_emblem_of_its_own():
    creatures = {palette.beast_icon(card.name) for card in BOX.beasts}
    locations = {palette.location_icon(card.name) for card in BOX.locations}
    assert (len(creatures - {"paw"}), len(locations - {"castle"})) == (28, 12)
    assert all(map(glyph, (*creatures, *locations, *palette.EFFECT_ICONS.values(), *palette.TIMING_ICONS.values())))


def test_text_contrasts_with_its_grounds():
    dark = [palette.NIGHT, palette.SKY, palette.GROUND, palette.STONE, palette.WINE]
    pairs = [(ink, ground) for ink in (palette.BONE, palette.MIST, palette.GILT, palette.BLOOD) for ground in dark]
    pairs += [(palette.BONE, ground) for ground in (*palette.HOUSE_COLOURS, *palette.SEASON_COLOURS)]
    pairs += [(palette.SEPIA, palette.PARCHMENT)]
    pairs += [(palette.NIGHT, ground) for ground in (*palette.RESOURCE_COLOURS, palette.GILT, palette.BLOOD)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_every_quest_says_in_words_what_it_does():
    clear_sprites()
    for card, quest in enumerate(BOX.quests):
        with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            quests.card(BOX, card, (), "", False, False)
        assert effect_label(quest.effect) in " ".join(call.args[1] for call in text.call_args_list)


@pytest.mark.parametrize(("players", "points"), [(2, 5), (3, 0), (4, 0)])
def test_the_ending_shows_the_crest_of_each_winner(players, points):
    game = give(position(players), ANN, vp=points)
    game.year = game.last_year
    end_round(game)
    with proofreading() as complaints:
        colours = {f"#{bytes(colour).hex()}" for _, colour in table(game).draw().getcolors(1 << 20)}
    shown = [seat for seat, player in enumerate(game.players) if palette.HOUSE_COLOURS[player.house] in colours]
    assert (tuple(shown), complaints) == (game.outcome().winners, set())


def test_each_card_is_drawn_alone_and_a_changed_one_looks_different():
    box = printed_box()
    ours, theirs = dict(PAINTER.cards(BOX)), dict(PAINTER.cards(box))
    parts = BOX.parts
    assert {*parts.locations, *parts.houses, *parts.quests, *parts.beasts, *parts.curses, parts.panel} <= set(ours)
    with proofreading() as complaints:
        drawn = {entry: picture.draw() for entry, picture in ours.items()}
        for entry in set(theirs) - set(ours):
            [old] = [each for each in ours if getattr(each, "name", "") == entry.name]
            assert theirs[entry].draw() != drawn[old]
    assert not complaints


@pytest.mark.parametrize("bonus", [0, 2])
def test_any_effect_fits_on_a_quest_a_beast_and_a_house(bonus):
    effects = [
        {"does": does, "resource": "archers" if does in (Does.GAIN, Does.KIN) else None}
        for does in Does
        if does not in (Does.ECHO, Does.CANCEL)
    ]

    def spread(data, shift):
        powers = [power for house in data["houses"] for power in house["powers"]]
        for power in powers:
            power.update(lasting=None, own_turn=True)
        for beast in data["beasts"]:
            beast.update(timing="on_summon", trigger=None, watches=None, discards=True, effect=effects[0])
            beast["bonus"] = bonus
        for cards in (data["quests"], data["beasts"], powers):
            for card, effect in zip(cards, effects[shift:], strict=False):
                card["effect"] = effect

    with proofreading() as complaints:
        for shift in (12, 0):
            box = altered(partial(spread, shift=shift))
            pictures = dict(PAINTER.cards(box))
            for entry in (*box.houses, *box.quests[:12], *box.beasts[:12]):
                pictures[entry].draw()
            for beast in box.beasts[:12]:
                beasts.lying(beast, False)
    assert not complaints


def test_any_effect_fits_on_a_location():
    def spread(data, shift):
        for location, quest in zip(data["locations"], vocabulary.BOX.quests[shift:], strict=False):
            location["effect"] = vocabulary.effect(quest.effect.does)

    with proofreading() as complaints:
        for shift in (0, 12):
            box = altered(partial(spread, shift=shift))
            for location in box.locations:
                dict(PAINTER.cards(box))[location].draw()
    assert not complaints


def test_any_timing_and_any_lasting_rule_fits_on_its_card():
    box = vocabulary.BOX
    with proofreading() as complaints:
        pictures = dict(PAINTER.cards(box))
        for entry in (*box.beasts, *box.curses, *box.houses):
            pictures[entry].draw()
        for beast in box.beasts:
            beasts.lying(beast, False)
    assert not complaints


def test_a_die_that_is_due_next_round_is_shown_to_everybody():
    def everyone(extra):
        game = position()
        game.players[ANN].extra_picks = extra
        return PAINTER.closeups(Scene(game.view(BEN), NAMES))["Everyone"].draw()

    assert everyone(1) != everyone(0)
