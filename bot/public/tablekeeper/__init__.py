"""Tablekeeper's public names: the bot, the games, and all that a new game is written with.

The bot and the pictures are imported on first use, so a program that only plays loads neither discord.py nor Pillow.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from msgspec import Meta, Struct

from engines import GAMES
from engines.computer.players import Level, advise
from engines.computer.search import best_move, best_move_in_one_world, play_on, shortlist
from engines.core import (
    LABEL_LIMIT,
    TABLE,
    Ability,
    Action,
    Actions,
    Advice,
    AnyGame,
    Asset,
    BadSave,
    Batch,
    Box,
    BrokenInvariant,
    Choice,
    ComponentError,
    Count,
    Decision,
    Event,
    Expert,
    FreeMoves,
    Game,
    Group,
    Id,
    IllegalMove,
    Layout,
    Log,
    MalformedMove,
    Move,
    Name,
    Option,
    Outcome,
    Part,
    Recipe,
    Rng,
    Rule,
    Sheets,
    Sketch,
    Source,
    State,
    Step,
    StepState,
    Strategy,
    Text,
    Tone,
    Topic,
    View,
    Window,
    Wording,
    add_up,
    at,
    by_itself,
    count,
    ensure,
    listed,
    skip_unless,
    who,
)

__all__ = [
    "CHANGED", "GAMES", "INK", "LABEL_LIMIT", "PAINTERS", "SEATS", "SHORTEST", "SMALLEST", "SYMBOL_SIZE", "TABLE",
    "WHITE", "WIDTH", "Ability", "Action", "Actions", "Advice", "AnyGame", "Asset", "BadSave", "Batch", "Box",
    "BrokenInvariant", "Canvas", "Choice", "Colour", "ComponentError", "Count", "Decision", "Event", "Expert",
    "FreeMoves", "Game", "Group", "Id", "IllegalMove", "Image", "Layout", "Level", "Log", "MalformedMove", "Meta",
    "Move", "Name", "Option", "Outcome", "Painter", "Part", "Picture", "Point", "Recipe", "Rect", "Rng", "Rule",
    "Scene", "Sheets", "Sketch", "Source", "State", "Step", "StepState", "Strategy", "Struct", "Symbol", "Tab", "Text",
    "Tone", "Topic", "View", "Weight", "Window", "Wording", "add_up", "advise", "at", "best_move",
    "best_move_in_one_world", "between", "by_itself", "centre", "changed_spark", "contrast", "count", "create_bot",
    "ensure", "faded", "fit", "grid", "ink_on", "inline", "inset", "listed", "mark_changed", "mix", "name_plate",
    "play_on", "player_name", "regular", "scaled", "seat_mark", "seat_shape", "shorten", "shortlist", "skip_unless",
    "smooth", "split", "sprite", "star", "tag", "who", "width_of", "wrap",
]  # fmt: skip

if TYPE_CHECKING:
    from PIL.Image import Image

    from bot.app import create_bot
    from render import PAINTERS
    from render.kit import (
        CHANGED,
        INK,
        SEATS,
        SHORTEST,
        SMALLEST,
        SYMBOL_SIZE,
        WHITE,
        WIDTH,
        Canvas,
        Colour,
        Painter,
        Picture,
        Point,
        Rect,
        Scene,
        Symbol,
        Tab,
        Weight,
        between,
        centre,
        changed_spark,
        contrast,
        faded,
        fit,
        grid,
        ink_on,
        inline,
        inset,
        mark_changed,
        mix,
        name_plate,
        player_name,
        regular,
        scaled,
        seat_mark,
        seat_shape,
        shorten,
        smooth,
        split,
        sprite,
        star,
        tag,
        width_of,
        wrap,
    )
else:
    _HOMES = {"create_bot": "bot.app", "PAINTERS": "render", "Image": "PIL.Image"}

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES.get(name, "render.kit")), name)

    def __dir__() -> list[str]:
        return __all__
