"""Every kind of event."""

from typing import Any

from bot.events.league.rules import LeagueRules
from bot.events.night.rules import NightRules
from bot.events.rules import Rules

KINDS: tuple[Rules[Any], ...] = (NightRules(), LeagueRules())
