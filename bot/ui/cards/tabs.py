"""A panel's picture, and the buttons that swap it."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from bot.ui.card import Button, button
from bot.ui.controls.base import ButtonControl
from bot.ui.layout import nearest_index
from bot.ui.open_panels import OpenPanel
from render.kit.picture import Picture, Tab, opening_tab


class OpenTabs:
    def __init__(self, tabs: Sequence[Tab], opened: OpenPanel) -> None:
        self._tabs = tabs
        self._open = opening_tab(tabs) if opened.tab is None else nearest_index(opened.tab, tabs)
        self._titles = list(tabs[self._open].parts)
        self._part = nearest_index(opened.part, self._titles)

    @property
    def picture(self) -> Picture:
        return self._tabs[self._open].parts[self._titles[self._part]]

    def buttons(self, open_tab: Callable[[int, int], ButtonControl], *, steady: bool) -> list[Button]:
        """`open_tab` takes a tab and a part.

        The open tab leads on to its next part, and says so unless the labels must stay `steady`.
        """
        if sum(len(tab.parts) for tab in self._tabs) < 2:
            return []
        buttons = [button(tab.label, open_tab(index, 0)) for index, tab in enumerate(self._tabs)]
        onward = " ›" if len(self._titles) > 1 and not steady else ""
        following = open_tab(self._open, (self._part + 1) % len(self._titles))
        buttons[self._open] = button(self._tabs[self._open].label + onward, following, style=ButtonStyle.primary)
        return buttons
