"""What a league tells its channel, and why it says no. `bot.ui` has the words."""

from enum import Enum, StrEnum, auto


class LeagueNews(StrEnum):
    REMINDER = "reminder"
    MOVED = "moved"
    TOO_FEW = "too-few"
    WON = "won"


class LeagueWhy(Enum):
    NO_ROUND_LEFT = auto()
    NO_PLACE_IN_SCHEDULE = auto()
    NO_SUCH_MATCH = auto()
    MATCH_NOT_OVER = auto()
    NOT_IN_MATCH = auto()
    NO_SUCH_PLACE = auto()
    SAME_RESULT = auto()
    NOT_FINISHED = auto()
    FOLLOWED = auto()
