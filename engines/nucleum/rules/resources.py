"""Paying, converting and storing Thaler, workers and uranium."""

from dataclasses import replace

from engines import core
from engines.core import Actions, Event, Log, Move, Rule, count, skip_unless
from engines.nucleum.components.box import MINES
from engines.nucleum.components.terms import amounts_text
from engines.nucleum.moves import ConvertUranium, ConvertWorker, NucleumMove, Store
from engines.nucleum.position import OWN_BOARD, SEATS, Player, Position, changed
from engines.nucleum.steps import Step, Storing

ROWS = range(len(MINES))

# Paying


def can_pay(player: Player, thaler: int, workers: int = 0) -> bool:
    """Uranium may become workers and workers Thaler, even in the middle of a payment."""
    hands = player.workers + sum(player.stock)
    if workers and (workers > hands or not player.workers + player.reserve):
        return False
    return thaler + workers <= player.thaler + hands


def why_not_pay(player: Player, thaler: int, workers: int = 0) -> str | None:
    if can_pay(player, thaler, workers):
        return None
    owned = amounts_text(player.thaler, player.workers, sum(player.stock))
    return f"That needs {amounts_text(thaler, workers)}; you have {owned}."


def conversions_for(player: Player, thaler: int, workers: int = 0) -> tuple[int, int]:
    """The workers and uranium that a payment converts. Uranium can do all that a worker can, so workers go first."""
    spare, lacking = player.workers - workers, max(0, thaler - player.thaler)
    converted = min(max(0, spare), lacking)
    return converted, max(0, -spare) + lacking - converted


def pay(state: Position, player: Player, thaler: int, workers: int, log: Log) -> None:
    if thaler > player.thaler or workers > player.workers:
        converted, uranium = conversions_for(player, thaler, workers)
        for _ in range(uranium):
            row = _least_useful_mine(state, player)
            player.stock = changed(player.stock, row, player.stock[row] - 1)
        log.append(Event(f"{SEATS[player.seat]} converts {amounts_text(0, converted, uranium)} to pay."))
        thaler, workers = min(thaler, player.thaler), min(workers, player.workers) + converted
    player.thaler -= thaler
    player.workers -= workers
    player.reserve += workers


def _least_useful_mine(state: Position, player: Player) -> int:
    fed = {state.grids[plant] for plant in state.nucleums}
    return min((row for row in ROWS if player.stock[row]), key=lambda row: mine_grid(state, player, row) in fed)


def mine_grid(state: Position, player: Player, row: int) -> int | None:
    site = player.sites[MINES[row]]
    return None if site is None else state.grids[state.board.sites[site].city]


def mine_marks(state: Position, player: Player) -> tuple[str, ...]:
    sites = (player.sites[piece] for piece in MINES)
    return (*OWN_BOARD[player.seat], *(f"site:{state.board.sites[site].tag}" for site in sites if site is not None))


# Converting by choice


def conversions(player: Player) -> list[NucleumMove]:
    moves: list[NucleumMove] = [ConvertWorker()] if player.workers else []
    if any(player.stock):
        moves += [ConvertUranium(row) for row in ROWS if player.stock[row]]
    return moves


def why_not_convert_worker(state: Position, step: Step, move: ConvertWorker) -> str | None:
    player = state.players[step.seat]
    return None if player.workers else "You have no worker to convert."


def convert_worker(state: Position, step: Step, move: ConvertWorker, log: Log) -> None:
    player = state.players[step.seat]
    player.workers -= 1
    player.reserve += 1
    player.thaler += 1
    log.append(Event(f"{SEATS[player.seat]} converts 1 worker into 1 Thaler.", marks=OWN_BOARD[player.seat]))


def why_not_convert_uranium(state: Position, step: Step, move: ConvertUranium) -> str | None:
    player = state.players[step.seat]
    return None if move.row in ROWS and player.stock[move.row] else "You have no uranium in that mine."


def convert_uranium(state: Position, step: Step, move: ConvertUranium, log: Log) -> None:
    player = state.players[step.seat]
    player.stock = changed(player.stock, move.row, player.stock[move.row] - 1)
    log.append(Event(f"{SEATS[player.seat]} converts 1 uranium into 1 worker.", marks=mine_marks(state, player)))
    gain_workers(player, 1, log)


def with_conversions(rule: Rule) -> Rule:
    """The same rule, whose seat may also convert before it answers."""
    own_offers = rule.offers
    assert own_offers is not None

    def offers(state: Position, step: Step) -> list[Move]:
        return [*own_offers(state, step), *conversions(state.players[step.seat])]

    actions: Actions = {
        **rule.actions,
        ConvertWorker: core.Action(convert_worker, why_not_convert_worker, keeps_step=True),
        ConvertUranium: core.Action(convert_uranium, why_not_convert_uranium, keeps_step=True),
    }
    return replace(rule, offers=offers, actions=actions)


# Gaining


def gain_workers(player: Player, workers: int, log: Log) -> None:
    if (lacking := workers - player.reserve) > 0:
        workers -= lacking
        player.thaler += lacking
        log.append(Event(f"{SEATS[player.seat]} has no more workers in reserve, and takes {lacking} Thaler instead."))
    player.workers += workers
    player.reserve -= workers


def room(state: Position, player: Player, row: int) -> int:
    return 0 if player.sites[MINES[row]] is None else state.box.rows[row].capacity - player.stock[row]


def _rooms(state: Position, player: Player) -> dict[int, int]:
    return {row: free for row in ROWS if (free := room(state, player, row))}


def has_choice_of_mine(state: Position, step: Storing) -> bool:
    """Mines that completed lines connect are interchangeable, so there is a choice only between unconnected ones."""
    player = state.players[step.seat]
    rooms = _rooms(state, player)
    return 0 < step.uranium < sum(rooms.values()) and len({mine_grid(state, player, row) for row in rooms}) > 1


def store_all(state: Position, step: Storing, log: Log) -> None:
    player, left = state.players[step.seat], step.uranium
    for row, free in _rooms(state, player).items():
        player.stock = changed(player.stock, row, player.stock[row] + min(free, left))
        left -= min(free, left)
    if left < step.uranium:
        log.append(Event("", marks=mine_marks(state, player)))
    if left:
        text = f"{SEATS[player.seat]} has no room for {left} uranium, and takes {count(left, 'worker')} instead."
        log.append(Event(text, marks=OWN_BOARD[player.seat]))
        gain_workers(player, left, log)


def stores(state: Position, step: Storing) -> list[NucleumMove]:
    player = state.players[step.seat]
    return [Store(row) for row in ROWS if room(state, player, row)]


def why_not_store(state: Position, step: Storing, move: Store) -> str | None:
    player = state.players[step.seat]
    return None if move.row in ROWS and room(state, player, move.row) else "You have no mine with room there."


def store(state: Position, step: Storing, move: Store, log: Log) -> None:
    player = state.players[step.seat]
    player.stock = changed(player.stock, move.row, player.stock[move.row] + 1)
    state.steps.append(Storing(step.seat, step.uranium - 1))
    site = player.sites[MINES[move.row]]
    assert site is not None
    text = f"{SEATS[player.seat]} stores 1 uranium in {state.board.site_name(site)}."
    log.append(Event(text, marks=(f"site:{state.board.sites[site].tag}",)))


RULES = {
    Storing: Rule(
        asks="store uranium",
        offers=stores,
        actions={Store: core.Action(store, why_not_store)},
        settle=skip_unless(has_choice_of_mine, store_all),
    ),
}
