"""A save from the middle of a game, kept to prove that later versions still load it.

It holds its own components, so tuning house values does not outdate it.
"""

from itertools import islice

import msgspec

from engines import GAMES
from engines.core import Rng
from tablekeeper.conformance.playthroughs import STEP_CAP, play_on, playthrough, setups


class KeptSave(msgspec.Struct):
    components: msgspec.Raw
    save: msgspec.Raw


def make_save(key: str) -> bytes:
    """Easy's game with the most players and every option, from its middle on, inside an action if there is one."""
    positions = playthrough(setups(key)[-1], "easy")
    middle = positions[len(positions) // 2 : len(positions) * 3 // 4]
    chosen = next((position for position in middle if position.state().mid_action()), middle[0])
    return msgspec.json.encode(KeptSave(msgspec.Raw(GAMES[key].components.data), msgspec.Raw(chosen.save))) + b"\n"


def check_save(key: str, data: bytes) -> None:
    game, kept = GAMES[key], msgspec.json.decode(data, type=KeptSave)
    state = game.load(bytes(kept.save), game.box_type.restore(bytes(kept.components)))
    state.check()
    assert state.turn > 1
    assert state.outcome() is None
    list(islice(play_on(state, Rng.seeded("fixture")), 2 * STEP_CAP))
    state.check()
    assert state.outcome() is not None
