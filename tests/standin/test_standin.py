"""The stand-in must refuse what Discord refuses, or the tests that rely on it prove nothing."""

import time
from email.utils import parsedate_to_datetime

import aiohttp
import pytest

from tests.standin.server import API, StandIn, Weather
from tests.standin.world import APPLICATION, TOKEN, VOICE


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        discord.commands = [{"id": "1", "name": "help"}]
        yield discord


@pytest.fixture
async def call(discord):
    async def call(method, path, **body):
        async with session.request(method, discord.url + API + path, **body) as response:
            return response.status, await response.json() if response.content_type == "application/json" else None

    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        yield call


async def test_an_interaction_takes_one_answer_within_three_seconds_and_its_token_expires(discord, call):
    late, prompt = (discord.slash(discord.add_user("Ann"), discord.add_channel(), "help") for _ in range(2))
    discord.deadline, late.sent_at = 60, late.sent_at - 61
    codes = [
        (await call("POST", f"/interactions/{each.id}/{each.token}/callback", json={"type": 5}))[1].get("code")
        for each in (late, prompt, prompt)
    ]
    assert codes == [10062, None, 40060]
    original = f"/webhooks/{APPLICATION}/{prompt.token}/messages/@original"
    assert (await call("PATCH", original, json={"content": "Hello"}))[0] == 200
    prompt.sent_at -= 15 * 60
    assert (await call("PATCH", original, json={"content": "Again"}))[1]["code"] == 50027
    assert discord.counted == 0


async def test_routes_and_the_whole_bot_are_rate_limited(discord, call):
    discord._routes.seconds = discord._global.seconds = 600
    path = f"/channels/{discord.add_channel().id}/messages"
    assert [(await call("POST", path, json={"content": "Hello"}))[0] for _ in range(6)] == [200] * 5 + [429]
    answers = [await call("GET", "/users/@me") for _ in range(45)]
    assert [status for status, _ in answers] == [200] * 44 + [429]
    assert answers[-1][1]["global"]


async def test_a_repeated_nonce_posts_once(discord, call):
    channel = discord.add_channel()
    for _ in range(2):
        await call("POST", f"/channels/{channel.id}/messages", json={"content": "x", "nonce": 1, "enforce_nonce": True})
    assert len(channel.messages) == 1


@pytest.mark.parametrize(("size", "status"), [(10 << 20, 200), ((10 << 20) + 1, 413)])
async def test_a_file_may_have_ten_mebibytes(discord, call, size, status):
    form = aiohttp.FormData({"payload_json": "{}"})
    form.add_field("files[0]", memoryview(bytes(size)), filename="board.webp")
    assert (await call("POST", f"/channels/{discord.add_channel().id}/messages", data=form))[0] == status


async def test_bad_weather(discord, call):
    discord.weather = Weather(errors=1)
    assert (await call("GET", "/users/@me"))[0] >= 500
    discord.weather = Weather(limited=1)
    assert (await call("GET", "/users/@me"))[0] == 429
    discord.weather = Weather(dropped=1)
    with pytest.raises(aiohttp.ClientError):
        await call("GET", "/users/@me")


async def test_the_bot_posts_only_where_it_is_let_in(discord, call):
    async def code(channel):
        return (await call("POST", f"/channels/{channel.id}/messages", json={"content": "x"}))[1].get("code")

    text, voice = discord.add_channel(), discord.add_channel(VOICE)
    private, old, locked = discord.add_thread(text, private=True), discord.add_thread(text), discord.add_thread(text)
    discord.archive(old)
    discord.archive(locked, locked=True)
    discord.deny(text, "send_messages")
    discord.deny(voice, "connect")
    places = discord.add_channel(has_bot=False), text, voice, private, locked, old
    assert [await code(each) for each in places] == [50001, 50013, 50001, 50001, 160005, None]
    assert not old.archived
    discord.mention_bot(private)
    assert await code(private) is None


async def test_a_rejection_names_the_faulty_field(discord, call):
    button = {"type": 2, "custom_id": "a", "emoji": {"id": "1", "name": "gone"}}
    row = {"components": [{"type": 1, "components": [button]}]}
    _, body = await call("POST", f"/channels/{discord.add_channel().id}/messages", json=row)
    [error] = body["errors"]["components"]["0"]["components"]["0"]["emoji"]["id"]["_errors"]
    assert (body["code"], error["code"]) == (50035, "BUTTON_COMPONENT_INVALID_EMOJI")


async def test_any_route_fails_on_request(discord, call):
    discord.fail("me", 20026, times=1)
    assert [(await call("GET", "/users/@me"))[0] for _ in range(2)] == [403, 200]


async def test_answers_are_dated_by_discords_clock(discord):
    discord.set_host_clock(fast_by=3600)
    async with aiohttp.ClientSession() as session, session.get(discord.url + API + "/users/@me") as response:
        assert time.time() - parsedate_to_datetime(response.headers["Date"]).timestamp() == pytest.approx(3600, abs=60)
