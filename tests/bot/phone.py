"""Shows messages as simcord's preview draws them on a phone, to measure them and to take their pictures.

One browser page stays open, since simcord's own screenshots take seconds each. It needs Chromium on the PATH.
"""

import io
import shutil
from contextlib import asynccontextmanager
from dataclasses import dataclass
from unittest.mock import patch

from PIL import Image
from playwright.async_api import async_playwright

from bot.demo.emojis import keep_emoji_pictures
from bot.demo.page import show_pictures_at_once

WIDTH = 390
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_HOOK = """
window.showNewest = async () => {
  session.pause();
  document.body.style.opacity = 0;  // Only a screenshot needs it painted.
  await installSnapshot(await request("/api/state", "GET", undefined, state.contextId));
  await Promise.all(state.renderPendingMedia);
  ui.surface.getBoundingClientRect();  // Laying it out starts to load the fonts that it needs.
  await document.fonts.ready;
  return ui.surface;
};
"""
_MEASURE = """async () => {
  const message = await showNewest();
  const whole = message.getBoundingClientRect();
  const box = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x - whole.x, y - whole.y, width, height].map(Math.round);
  };
  return {
    box: [whole.x, whole.y, whole.width, whole.height],
    controls: [...message.querySelectorAll(".component-row > *")].map(box),
    text: [...message.querySelectorAll(".text-display")].map((each) => each.innerText).join("\\n"),
  };
}"""


@dataclass
class Screen:
    height: int
    """Of the whole message, with its author's line."""
    controls: list
    """Each button's and menu's x, y, width and height within the message."""
    text: str
    box: list

    @property
    def words(self):
        return sum(any(map(str.isalnum, word)) for word in self.text.split())


class Phone:
    def __init__(self, preview, page):
        self._preview, self._page, self._box = preview, page, None

    async def show(self, message, viewer):
        [page] = [each for each in self._preview._pages.values() if each.id != "python"]
        page.viewer, page.target_id = viewer.member, message.id
        self._preview._advance_presentation_time()
        # The sidebar's list would summarise every message of the channel again.
        with patch("simcord.preview._snapshot._message_navigation", return_value=([], page.snapshot["navigation"])):
            self._preview._publish(page, reason="navigation")
        found = await self._page.evaluate(_MEASURE)
        self._box = found["box"]
        return Screen(round(self._box[3]), **found)

    async def screenshot(self):
        """Of the message that was shown last."""
        clip = dict(zip(("x", "y", "width", "height"), self._box, strict=True))
        await self._page.evaluate("document.body.style.opacity = 1")
        return Image.open(io.BytesIO(await self._page.screenshot(clip=clip))).convert("RGB")


@asynccontextmanager
async def open_phone(world, people, width=WIDTH, scale=1):
    """For messages in the world's channel, ephemeral ones too. `scale` is the screenshots' dots to a pixel.

    They show our symbols if the world was opened with `emoji_gap=0`.
    """
    keep_emoji_pictures(world.env)
    viewers = [person.member for person in people]
    preview = world.env.preview(world.channel, viewers=viewers, display="fixed", width=width, height=2400)
    show_pictures_at_once(preview)

    async def with_hook(route):
        response = await route.fetch()
        await route.fulfill(response=response, body=await response.text() + _HOOK)

    async with preview, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_OFFLINE)
        page = await browser.new_page(viewport={"width": 1200, "height": 2700}, device_scale_factor=scale)
        await page.route("**/app.js", with_hook)
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready")
        await page.unroute("**/app.js")
        yield Phone(preview, page)
        await browser.close()


def side_by_side(shots):
    size = sum(shot.width for shot in shots), max(shot.height for shot in shots)
    sheet, left = Image.new("RGB", size, shots[0].getpixel((0, shots[0].height - 1))), 0
    for shot in shots:
        sheet.paste(shot, (left, 0))
        left += shot.width
    return sheet
