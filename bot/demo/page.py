"""Fits simcord's page, which is made for inspecting messages, for playing on."""

import io
from pathlib import Path
from typing import Any

from aiohttp import web
from PIL import Image
from simcord.preview import Preview

from render.kit.encoding import EXTENSION

_ADDITIONS = {"/app.js": ("page.js", "places.js", "countdowns.js", "commands.js"), "/preview.css": ("page.css",)}


def fit_for_play(preview: Preview) -> None:
    static = preview._server._static

    async def with_additions(request: web.Request) -> web.Response:
        response: web.Response = await static(request)
        if names := _ADDITIONS.get(request.path):
            additions = (Path(__file__).with_name(name).read_text("utf-8") for name in names)
            response.text = "\n".join((*additions, response.text or ""))
        return response

    vars(preview._server).update(_static=with_additions)
    show_pictures_at_once(preview)


def show_pictures_at_once(preview: Preview) -> None:
    """simcord would start a process to convert each picture, and the buttons would jump when it was done."""
    publish = preview._publish

    def with_pictures_ready(page: Any, **options: Any) -> None:
        publish(page, **options)
        for asset in page.assets.values():
            blob = preview._blobs.get(asset.digest)
            if blob is not None and not asset.validated and asset.filename.endswith(f".{EXTENSION}"):
                asset.width, asset.height = Image.open(io.BytesIO(blob.data)).size
                asset.contentType, asset.mediaKind, asset.validated = f"image/{EXTENSION}", "image", True
                blob.normalized = blob.data

    vars(preview).update(_publish=with_pictures_ready)
