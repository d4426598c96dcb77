"""Which picture goes with which moment, and what each says in words."""

from msgspec.structs import replace

from engines.core import count, listed, who
from engines.nocturion.views import NONE, PIECES, SEASONS, NocturionView, Phase, Task, units
from render.kit import Painter, Picture, Scene
from render.nocturion import aid, beasts, courts, quests, table

_ABOUT_OWN_THINGS = frozenset({
    Task.PORTAL, Task.SUMMON, Task.SEARCH, Task.CASH_IN, Task.EQUIP, Task.CHURCH, Task.CLEANSE, Task.MAKE_ROOM,
    Task.TRIM_HAND, Task.TRIM_STASH, Task.REACT, Task.REFRESH,
})  # fmt: skip


class NocturionPainter(Painter[NocturionView]):
    accent = 0x7B5CD6

    def table(self, scene: Scene[NocturionView]) -> Picture:
        view = scene.view
        scores = listed(f"{who(seat)} {court.score} VP" for seat, court in enumerate(view.courts))
        middle = f"the crest of the winner, {listed(map(who, view.winners))}," if view.winners else "the quests"
        alt = f"{_city_alt(view)} Below it lie {middle} and the players: {scores}."
        return Picture.of(alt, table.draw_table, _shown(view), scene.names, _reach(view), _marks(scene))

    def panel(self, scene: Scene[NocturionView], deciding: bool) -> list[Picture]:
        view = scene.view
        if view.seat is None:
            return [self.table(scene)]
        if view.courts[view.seat].house == NONE:
            return [_houses(view, only_free=True), self.table(scene)] if deciding else [_houses(view, only_free=False)]
        if not deciding or view.asked != view.seat:
            return [_board(Scene(view, scene.names), view.seat, own=True)]
        has_plans = view.hand or len(view.courts[view.seat].heirlooms) < len(PIECES)
        plans = [_plans(view, view.seat)] if has_plans else []
        if view.found:
            return [_search(view), *plans]
        if view.task in _ABOUT_OWN_THINGS:
            return [_board(scene, view.seat, own=True)]
        return [self.table(scene), *plans]

    def closeups(self, scene: Scene[NocturionView]) -> dict[str, Picture]:
        view, marks = scene.view, _marks(scene)
        names = listed(view.box.quests[quest].name for quest in view.quests if quest != NONE) or "none"
        affordable = () if view.seat is None else view.courts[view.seat].affordable_quests
        on_offer = (view.box, view.quests, view.quest_decks, affordable, marks)
        return {
            "City": Picture.of(_city_alt(view), table.city_alone, _shown(view), _reach(view), marks),
            "Quests": Picture.of(f"The face-up quests: {names}.", quests.quest_cards, *on_offer),
            "Houses": _houses(view, only_free=False),
            **{f"{who(seat)}'s board": _board(scene, seat, own=False) for seat in range(len(view.courts))},
        }

    def aid(self, scene: Scene[NocturionView]) -> Picture:
        alt = "Player aid: the three phases of a round, the four steps of an activation, the actions and the resources."
        return Picture.of(alt, aid.draw_aid, scene.view.box)


def _marks(scene: Scene[NocturionView]) -> tuple[str, ...]:
    return tuple(sorted(mark for mark in scene.marks if mark.startswith(("spot", "quest", "seat", "year"))))


def _shown(view: NocturionView) -> NocturionView:
    """Without what the table's picture leaves out, so that its key changes only with its pixels."""
    public = replace(view, seat=None, hand=(), found=(), drawn_curse=NONE)
    return replace(public, asked=NONE, task=None, beast_discards=(), beast_deck=0)


def _reach(view: NocturionView) -> tuple[int, ...]:
    if view.phase is not Phase.ACTIONS or view.active == NONE:
        return ()
    spots = {spot for face in view.courts[view.active].dice for spot in view.box.spots_for[face]}
    return tuple(spot for spot in sorted(spots) if not view.sites[spot].die)


def _city_alt(view: NocturionView) -> str:
    season = "not on the panel yet" if view.marker == NONE else f"in {SEASONS[view.doubled_block]}"
    pool = f" The pool holds {listed(map(str, view.pool))}." if view.pool else ""
    when = "at the end of the game" if view.phase is Phase.OVER else f"in year {view.year} of {view.last_year}"
    taken = listed(view.box.locations[site.location].name for site in view.sites if site.die) or "no location"
    return f"The city's four blocks {when}, with the season marker {season}.{pool} Dice lie on {taken}."


def _search(view: NocturionView) -> Picture:
    alt = f"Your search found {listed(view.box.beasts[card].name for card in view.found)}."
    return Picture.of(alt, beasts.search, view.box, view.found)


def _hand_alt(view: NocturionView) -> str:
    return f"Hand: {listed(view.box.beasts[card].name for card in view.hand[:12]) or 'empty'}."


def _plans(view: NocturionView, seat: int) -> Picture:
    court = view.courts[seat]
    alt = f"{len(court.heirlooms)} of your 3 heirlooms equipped. {_hand_alt(view)}"
    return Picture.of(alt, courts.plans, view.box, court.house, court.heirlooms, court.affordable_heirlooms, view.hand)


def _houses(view: NocturionView, only_free: bool) -> Picture:
    taken = {court.house for court in view.courts} if only_free else set()
    shown = tuple(house for house in range(len(view.box.houses)) if house not in taken)
    alt = f"The heirlooms and abilities of {listed(view.box.houses[house].name for house in shown)}."
    return Picture.of(alt, courts.houses, view.box, shown)


def _board(scene: Scene[NocturionView], seat: int, own: bool) -> Picture:
    view, box, court = scene.view, scene.view.box, scene.view.courts[seat]
    held = listed(units(amount, resource) for resource, amount in enumerate(court.stash) if amount)
    summoned = listed(box.beasts[card].name for card in court.beasts) or "none"
    alt = (
        f"{who(seat)}'s board: {court.score} VP, {held or 'no resources'}, {count(len(court.heirlooms), 'heirloom')} "
        f"and {count(len(court.curses), 'curse')}. Summoned beasts: {summoned}."
    )
    if own:
        # These change on others' turns, and the table shows them.
        court = replace(court, first=False, affordable_quests=())
        alt += f" {_hand_alt(view)}"
    hand = view.hand if own else ()
    marks = tuple(f"beast:{card}" for card in (*court.beasts, *hand) if f"beast:{card}" in scene.marks)
    return Picture.of(alt, courts.board, box, seat, scene.names[seat], court, hand, marks)


PAINTER = NocturionPainter()
