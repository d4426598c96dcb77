"""A user's tables and results."""

from bot.ui.controls.base import ButtonControl, PrivateView, control


@control("games")
class ShowGames(PrivateView):
    page: int = 0


@control("stats")
class ShowStats(PrivateView):
    """An empty `game` is all of them."""

    user: int
    game: str
    page: int = 0


@control("leaderboard")
class ShowLeaderboard(PrivateView):
    game: str
    page: int = 0


@control("post:stats")
class PostStats(ButtonControl):
    user: int
    game: str


@control("post:leaderboard")
class PostLeaderboard(ButtonControl):
    game: str
    page: int
