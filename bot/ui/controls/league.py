"""A league's own buttons."""

from bot.ui.controls.base import ButtonControl, PrivateView, control


@control("league:*:standings")
class ShowStandings(PrivateView):
    """With no `page`, the one that has the user."""

    event: int
    page: int | None = None
    as_text: bool = False


@control("league:*:matches")
class ShowMatches(PrivateView):
    """Page 0 has the user's own matches, and the others every round's."""

    event: int
    page: int = 0


@control("league:*:rules")
class ShowLeagueRules(PrivateView):
    event: int


@control("league:*:export")
class ExportLeague(ButtonControl):
    event: int


@control("league:*:next")
class NextSeason(ButtonControl):
    event: int
