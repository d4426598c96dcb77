"""Puts application emojis into a message as it is sent."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from discord import ComponentType, PartialEmoji

from bot.ui.emojis.symbols import SymbolFinder, bare
from bot.ui.text import clip, size

Component = dict[str, Any]


@dataclass(frozen=True)
class GameEmojis:
    finder: SymbolFinder
    uploaded: Mapping[str, PartialEmoji]
    """By the bare plain emoji that each stands for."""

    def in_text(self, text: str, limit: int) -> str:
        return self._swapped(text, self._fitting([text], limit))

    def in_components(self, components: list[Component], limit: int) -> None:
        parts = list(_walk(components))
        texts = [part for part in parts if "content" in part]
        fitting = self._fitting([part["content"] for part in texts], limit)
        for part in texts:
            part["content"] = self._swapped(part["content"], fitting)
        for part in parts:
            if part.get("emoji") and not _is_hosts_button(part) and (own := fitting.get(bare(part["emoji"]["name"]))):
                part["emoji"] = own.to_dict()

    def _swapped(self, text: str, fitting: Mapping[str, PartialEmoji]) -> str:
        return self.finder.replace(text, lambda plain: str(fitting[plain]) if plain in fitting else None)

    def _fitting(self, texts: list[str], limit: int) -> dict[str, PartialEmoji]:
        """A code takes about 40 characters. A symbol with no room for them all stays plain throughout the message."""
        room, fitting = limit - sum(map(size, texts)), dict(self.uploaded)
        uses = Counter(plain for text in texts for plain in self.finder.found(text) if plain in fitting)
        for plain, times in reversed(uses.most_common()):
            if (growth := times * (len(str(fitting[plain])) - size(plain))) <= room:
                room -= growth
            else:
                del fitting[plain]
        return fitting


def move_into_labels(components: list[Component]) -> None:
    """A control's emoji must be one that Discord knows, but its label may hold any character."""
    for part in _walk(components):
        if emoji := part.pop("emoji", None):
            part["label"] = clip(f"{emoji['name']} {part.get('label') or ''}".strip(), 80)


def _walk(components: list[Component]) -> Iterator[Component]:
    for component in components:
        yield component
        yield from _walk(component.get("components") or component.get("options") or [])


def _is_hosts_button(part: Component) -> bool:
    """The emoji of Log or Hint means something else, even where a game has made it a symbol."""
    return part.get("type") == ComponentType.button.value and not part["custom_id"].startswith(("move:", "off:"))
