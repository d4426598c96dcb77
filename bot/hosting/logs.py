"""Logs that a host can paste anywhere: they hold no token and nothing that is secret in a game."""

import logging
import re
import sys
import time
import traceback
from typing import Any

from engines.core import BadSave, ComponentError

HIDDEN = "[hidden]"
# An interaction's token is in the path of its requests, and is "interaction:..." in base 64.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+|aW50ZXJhY3Rpb246[\w.=-]*")


class Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        self.converter = time.gmtime
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have left its own rendering there
        return self.hide(super().format(record))

    def hide(self, text: str) -> str:
        if self._token:
            text = text.replace(self._token, HIDDEN)
        return _INTERACTION_TOKEN.sub(lambda match: f"{match[1] or ''}{HIDDEN}", text)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        text = super().formatException(ei)
        for error in _chain(ei[1]):
            if str(error) and _may_tell_a_secret(error):
                said = "".join(traceback.format_exception_only(error)).rstrip()
                text = text.replace(said, f"{type(error).__name__}: {HIDDEN}")
        return text


def start_logging(level: str, token: str = "") -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(Redacting(token))
    wanted = logging.getLevelNamesMapping()[level.upper()]
    # At debug level discord.py logs whole messages and aiosqlite whole saves, so only our own logs go that low.
    logging.basicConfig(level=max(wanted, logging.INFO), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(wanted)
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())
    logging.captureWarnings(True)


def _chain(error: BaseException | None) -> list[BaseException]:
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return chain


def _may_tell_a_secret(error: BaseException) -> bool:
    """An error from inside a game may quote a card or a purse. Its type and place are enough to find the fault."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__))
    inside = any(module.startswith(("engines.", "render.")) for module in modules)
    from_search = any(type(each).__name__ == "_RemoteTraceback" for each in (error, error.__cause__))
    return (inside or from_search) and not isinstance(error, BadSave | ComponentError)
