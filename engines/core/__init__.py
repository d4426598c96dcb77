"""The contract that every game fulfils, and that the bot, the pictures and the computer rely on."""

from engines.core.advice import Advice
from engines.core.box import Box, Count, Id, Name, Part, Source, Text, fingerprint
from engines.core.decision import LABEL_LIMIT, Choice, Decision, Group, Layout, Tone
from engines.core.errors import BadSave, BrokenInvariant, ComponentError, IllegalMove, MalformedMove, ensure
from engines.core.evaluation import Model, Sketch
from engines.core.events import TABLE, Event
from engines.core.expert import Batch, Expert, Recipe
from engines.core.game import AnyGame, Game, Option
from engines.core.moves import Move
from engines.core.outcome import Outcome
from engines.core.phrases import NAME_WIDTH, at, capitalized, count, fill, listed, who
from engines.core.registry import Registry
from engines.core.rng import Rng
from engines.core.rules import Action, Actions, FreeMoves, Log, Rule, Step, StepState, by_itself, skip_unless
from engines.core.sheets import Sheets
from engines.core.state import Ability, State, View, Window
from engines.core.strategy import Strategy, add_up
from engines.core.wording import Asset, Topic, Wording

__all__ = [
    "LABEL_LIMIT", "NAME_WIDTH", "TABLE", "Ability", "Action", "Actions", "Advice", "AnyGame", "Asset", "BadSave",
    "Batch", "Box", "BrokenInvariant", "Choice", "ComponentError", "Count", "Decision", "Event", "Expert", "FreeMoves",
    "Game", "Group", "Id", "IllegalMove", "Layout", "Log", "MalformedMove", "Model", "Move", "Name", "Option",
    "Outcome", "Part", "Recipe", "Registry", "Rng", "Rule", "Sheets", "Sketch", "Source", "State", "Step", "StepState",
    "Strategy", "Text", "Tone", "Topic", "View", "Window", "Wording", "add_up", "at", "by_itself", "capitalized",
    "count", "ensure", "fill", "fingerprint", "listed", "skip_unless", "who",
]  # fmt: skip
