"""Discord's limits on requests and messages. It does not publish its route limits, so those are community figures."""

import time

from tests.standin.errors import Refusal
from tests.standin.world import LAYOUT, walk

DEADLINE = 3.0
TOKEN_LIFE = 15 * 60.0
GLOBAL_RATE = (50, 1.0)
ROUTE_RATE = (5, 5.0)
THREAD_RATE = (50, 300.0)
EMOJI_RATE = (500, 3600.0)
MOST_EMOJIS = 2000
EMOJI_SIZE = 256 << 10
FILE_SIZE = 10 << 20


class Windows:
    """Fixed windows, each opened by its first request."""

    def __init__(self, limit, seconds):
        self.limit, self.seconds = limit, seconds
        self._open = {}

    def take(self, key):
        """What remains, which is negative if the request is refused, and the seconds until the window closes."""
        now = time.monotonic()
        while self._open and self._open[oldest := next(iter(self._open))][0] <= now:
            del self._open[oldest]
        closes, used = self._open.get(key, (now + self.seconds, 0))
        self._open[key] = closes, used + 1
        return self.limit - used - 1, closes - now


def check_files(files):
    if any(size > FILE_SIZE for _, size in files):
        raise Refusal(40005)


def by_path(parts, path="components"):
    """Every component, option and gallery item, under the path that an error would name."""
    for index, part in enumerate(parts):
        yield f"{path}.{index}", part
        for key in ("components", "options", "items"):
            yield from by_path(part.get(key, ()), f"{path}.{index}.{key}")


def media_of(components):
    return {
        f"{path}.{key}": part[key] for path, part in by_path(components) for key in ("media", "file") if key in part
    }


def unattached(path, media):
    said = f'The referenced attachment ("{media["url"]}") was not found.'
    return {f"{path}.url": ("UNFURLED_MEDIA_ITEM_REFERENCED_ATTACHMENT_NOT_FOUND", said)}


def check_emojis(components, usable):
    """An emoji may be deleted at any time, so the request is not at fault."""
    used = {path: str(part["emoji"]["id"]) for path, part in by_path(components) if (part.get("emoji") or {}).get("id")}
    invalid = "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji"
    if fields := {f"{path}.emoji.id": invalid for path, emoji in used.items() if emoji not in usable}:
        raise Refusal(50035, fields, provoked=True)


def check_message(content, components, attachments, flags, *, strict_menus=True):
    parts = list(walk(components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    options = [option for part in parts for option in part.get("options", ())]
    uploads = {f"attachment://{each['filename']}" for each in attachments}
    rules = {
        "at most 40 components": len(parts) <= 40,
        "at most 4,000 characters": sum(len(part.get("content", "")) for part in parts) <= 4000,
        "no empty text": all(part["content"].strip() for part in parts if "content" in part),
        "content of at most 2,000 characters": len(content) <= 2000,
        "no content beside a layout": not (content and flags & LAYOUT),
        "unique custom ids of at most 100": len(set(ids)) == len(ids) and all(len(each) <= 100 for each in ids),
        "labels of at most 80": all(len(part.get("label") or "") <= 80 for part in parts),
        "rows of 1 to 5": all(1 <= len(part["components"]) <= 5 for part in parts if part["type"] == 1),
        "menus of 1 to 25": all(1 <= len(part["options"]) <= 25 for part in parts if "options" in part),
        "option texts of at most 100": all(
            len(option.get(key) or "") <= 100 for option in options for key in ("label", "value", "description")
        ),
        "at most 10 files": len(attachments) <= 10,
        "alt text of at most 1,024": all(len(each.get("description") or "") <= 1024 for each in attachments),
    }
    fields = {}
    if broken := [rule for rule, holds in rules.items() if not holds]:
        fields["components"] = "COMPONENT_VALIDATION_FAILED", "; ".join(broken)
    for path, media in media_of(components).items():
        if media["url"].startswith("attachment://") and media["url"] not in uploads:
            fields |= unattached(path, media)
    for path, part in by_path(components):
        if strict_menus and part.get("required") and part.get("min_values") == 0:
            fields[f"{path}.min_values"] = "NUMBER_TYPE_MIN", "A required menu needs at least 1."
    if fields:
        raise Refusal(50035, fields)
