"""The demo, as a newcomer meets it: the real command, clicked through in real Chromium."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from engines import GAMES

DEMO = sys.executable, "-m", "bot", "demo", "--no-browser"
PATIENCE = 90_000
MESSAGE = "article.channel-message"
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if chromium is None and not os.environ.get("CI"):
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def page_of(browser, tmp_path):
    """Starts a demo, and gives its page."""
    started = []

    def open_page(*arguments, width=1366):
        demo = subprocess.Popen(
            [*DEMO, *arguments], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        page = browser.new_page(viewport={"width": width, "height": 900})
        started.append((demo, page))
        page.set_default_timeout(PATIENCE)
        page.goto(demo.stdout.readline().split()[-1])
        return page

    yield open_page
    for demo, page in started:
        page.close()
        demo.send_signal(signal.SIGINT)
        assert (demo.communicate(timeout=90)[1], demo.returncode) == ("", 0)
    assert list(tmp_path.iterdir()) == []


@pytest.fixture
def panel_of(page_of):
    """Starts a demo, presses Start and Your hand, and gives the panel."""

    def open_panel(*arguments):
        page = page_of(*arguments)
        page.get_by_role("button", name="Start", exact=True).click()
        page.get_by_role("button", name="Your hand").last.click()
        return page.locator("article", has=page.get_by_role("button", name="Explain")).first

    return open_panel


def enter(page, text):
    box = page.get_by_role("textbox", name="Message").or_(page.get_by_role("combobox", name="Message"))
    box.fill("")
    box.press_sequentially(text + "\n")


def view_as(page, name):
    [viewer] = page.get_by_label("Viewing as").select_option(label=name)
    page.wait_for_function("id => sessionStorage.getItem('viewer')?.endsWith(id) && simcordPreview.ready", arg=viewer)


def test_a_newcomer_plays_against_the_computer(panel_of):
    panel = panel_of()
    expect(panel).to_contain_text("Your turn", timeout=PATIENCE)
    expect(panel.locator("img.gallery-image").first).to_have_attribute("src", re.compile("^blob:"), timeout=PATIENCE)
    picture = panel.locator("img.gallery-image").first
    box, before = picture.bounding_box(), picture.get_attribute("alt")
    assert box["height"] == pytest.approx(350, abs=1)
    assert box["width"] <= 551
    panel.locator(".component-button").first.click()
    expect(picture).not_to_have_attribute("alt", before, timeout=PATIENCE)
    expect(panel).to_contain_text(re.compile("Cog|Pixel"), timeout=PATIENCE)
    expect(panel.page.locator("article[data-table]")).to_be_in_viewport(timeout=PATIENCE)


def test_on_a_phone_the_panel_comes_by_dm_and_a_reload_keeps_the_place_and_the_viewer(page_of):
    page = page_of(width=390)
    dms, viewer = page.get_by_role("button", name="DMs"), page.get_by_label("Viewing as")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(dms).to_have_attribute("data-unread", "", timeout=PATIENCE)
    expect(page.locator("time.discord-timestamp")).to_have_text(re.compile(r"[3-9] seconds ago"), timeout=PATIENCE)
    dms.click()
    expect(page.locator(MESSAGE)).to_contain_text("Your turn", timeout=PATIENCE)
    page.reload()
    expect(page.get_by_role("button", name="Explain")).to_be_in_viewport(timeout=PATIENCE)
    expect(page.locator("article img.custom-emoji").first).to_have_attribute("src", re.compile("^blob:"))
    expect(page.locator("article .button-label").first).to_have_css("text-overflow", "ellipsis")
    page.get_by_role("button", name="Explain").click()
    expect(page.locator(MESSAGE).last).to_contain_text("This step", timeout=PATIENCE)
    page.get_by_role("link", name="Table").click()
    expect(page.get_by_role("button", name="Your hand")).to_be_visible(timeout=PATIENCE)
    viewer.select_option(label="Guest")
    page.wait_for_function("() => simcordPreview.ready")
    page.reload()
    expect(viewer.locator("option:checked")).to_have_text("Guest", timeout=PATIENCE)


def test_a_command_that_is_typed_out_runs(page_of):
    page = page_of()
    page.get_by_role("button", name="Start", exact=True).wait_for()
    for typed, problem in (("/learn chess", "choose one of: Nehemiah"), ("/dance now", "no such command")):
        enter(page, typed)
        expect(page.locator("#command-problem")).to_contain_text(problem, timeout=PATIENCE)
    enter(page, "/learn nehemiah")
    expect(page.locator("article", has_text="used /learn")).to_contain_text("Your turn", timeout=PATIENCE)
    page.get_by_role("button", name="DMs").click()
    expect(page.locator("#channel-name")).to_have_text("Tablekeeper", timeout=PATIENCE)
    enter(page, "/rules game:Nucleum topic:power plants")
    expect(page.locator("article", has_text="used /rules")).to_contain_text("Nucleum", timeout=PATIENCE)
    expect(page.locator(MESSAGE)).to_have_count(1)


def test_two_who_queue_meet_in_a_thread(page_of):
    page = page_of(width=390)
    page.get_by_role("button", name="Start", exact=True).wait_for()
    for viewer, heading in (("Guest", "You are in the queue"), ("Newcomer", "A table is found")):
        view_as(page, viewer)
        enter(page, "/find nucleum")
        page.get_by_role("button", name="Queue", exact=True).click()
        page.locator(MESSAGE, has_text="Queue for a table").get_by_role("button", name="Queue", exact=True).click()
        expect(page.get_by_role("heading", name=heading)).to_be_visible(timeout=PATIENCE)
    page.get_by_label("Thread", exact=True).select_option(label="Nucleum for 2")
    page.get_by_role("button", name="Ready").last.click()
    page.locator(MESSAGE, has_text="You are ready").wait_for()
    view_as(page, "Guest")
    page.get_by_role("button", name="Ready").first.click()
    expect(page.get_by_role("heading", name="Nucleum · Table 2")).to_be_attached(timeout=PATIENCE)


def test_a_game_night_can_be_announced(page_of):
    page = page_of()
    page.get_by_role("button", name="Start", exact=True).wait_for()
    enter(page, "/event night when:in 10 minutes")
    page.get_by_role("button", name="Confirm").click()
    page.get_by_role("button", name="Check in").click()
    expect(page.locator(MESSAGE, has_text="Here, 1 of 16")).to_be_visible(timeout=PATIENCE)


def test_three_people_can_sign_up_for_a_league(page_of):
    page = page_of()
    page.get_by_role("button", name="Start", exact=True).wait_for()
    enter(page, "/event league when:in 2 minutes game:nehemiah")
    page.get_by_role("button", name="Confirm").click()
    for number, viewer in enumerate(("Newcomer", "Guest", "Rival"), 1):
        view_as(page, viewer)
        page.get_by_role("button", name="Sign up").click()
        expect(page.locator(MESSAGE, has_text=f"Signed up, {number} of 64")).to_be_visible(timeout=PATIENCE)


def test_a_menu_shows_the_bots_value_and_not_the_last_pick(page_of):
    page = page_of()
    page.get_by_role("button", name="Rules").click()
    rules = page.locator(MESSAGE, has_text="Next topic")
    topics = rules.get_by_role("combobox").last
    topics.click()
    _, picked, following, *_ = (title.strip() for title in rules.get_by_role("option").all_inner_texts())
    rules.get_by_role("option").nth(1).click()
    expect(rules.get_by_role("heading", name=picked)).to_be_visible(timeout=PATIENCE)
    rules.get_by_role("button", name="Next topic").click()
    expect(topics).to_contain_text(following, timeout=PATIENCE)


def test_a_menu_below_a_picture_opens_in_place(page_of):
    page = page_of("--game", "nucleum")
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_role("button", name="Board").click()
    panel = page.locator(MESSAGE, has=page.get_by_role("combobox"))
    menu = panel.get_by_role("combobox").last
    for _ in range(3):
        menu.click()
        expect(panel.get_by_role("option").first).to_be_in_viewport(timeout=PATIENCE)
        panel.page.keyboard.press("Escape")


def test_in_real_time_the_computers_play_and_the_page_follows_without_a_click(panel_of):
    panel = panel_of("--game", next(key for key, game in GAMES.items() if game.realtime))
    panel.get_by_role("button", name="Ready").click()
    expect(panel.get_by_role("button", name="Time!")).to_be_visible(timeout=PATIENCE)
    latest = panel.page.locator("article[data-table] .text-display").last
    countdown = re.compile(r"in \d+ (second|minute)s?|\d+ (second|minute)s? ago|now")
    first = countdown.sub("", latest.inner_text())
    for _ in range(PATIENCE // 200):
        panel.page.wait_for_timeout(200)
        if countdown.sub("", latest.inner_text()) != first:
            return
    pytest.fail("The table did not change")


def test_a_port_that_is_taken_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        demo = subprocess.run([*DEMO, "--port", str(taken.getsockname()[1])], capture_output=True, text=True)
    assert (demo.returncode, demo.stderr.count("\n")) == (1, 1)
    assert "Choose another --port" in demo.stderr
