"""What an attentive player knows of the others' hands. It follows only what the whole table saw."""

from collections.abc import Iterable

from engines.nodwick.components.cards import CARDS, FITS, Face, joined, lacking
from engines.nodwick.position import Player


def note_shown(player: Player, faces: Iterable[Face]) -> None:
    player.seen = joined(player.seen, lacking(player.seen, [face for face in faces if face in CARDS]))


def note_gained(player: Player, faces: Iterable[Face]) -> None:
    player.seen = joined(player.seen, [face for face in faces if face in CARDS])


def note_gone(player: Player, faces: Iterable[Face]) -> None:
    """A card that left concealed may have been any that fits its face."""
    for face in faces:
        player.seen = tuple(lacking(FITS[face], player.seen))
