import json
import re

import pytest

from bot.policies import Policies
from bot.settings import SettingsError, load_settings
from bot.store.personal_data import QUERIES
from tests.bot.harness import open_world


async def download(world, person):
    reply = await person.press(await person.slash("settings"), "Download my data")
    assert "store about you" in reply.said
    return json.loads(list(world.env.backend.cdn._blobs.values())[-1])


async def test_a_user_downloads_their_own_data_and_nothing_of_others_or_of_the_game(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nocturion")
        await ann.slash("settings", timezone="Europe/Prague")
        running = await download(world, ann)
        assert running["settings"]["timezone"] == "Europe/Prague"
        assert [(each["game"], each["seat"]["name"]) for each in running["tables"]] == [("nocturion", "Ann")]
        assert not re.search(f"Bob|{bob.id}|seed|deck", json.dumps(running))

        await world.score_now(ann, bob)
        assert [each["table"] for each in (await download(world, ann))["results"]] == [1]

        await ann.press(await ann.press(await ann.slash("settings"), "Erase my data"), "Erase it all")
        erased = await download(world, ann)
        assert not any(erased[name] for name in ("tables", *QUERIES))


async def test_every_table_of_the_database_that_names_a_user_is_in_the_download(tmp_path):
    async with open_world(tmp_path) as world:
        columns = world.sql("SELECT m.name, c.name FROM sqlite_schema m, pragma_table_info(m.name) c")
        naming = {table for table, column in columns if re.search("user|sender|recipient", column)}
        assert naming - set(QUERIES) == {"players"}, "`players` gives the download's tables"


async def test_help_links_the_hosts_policies(tmp_path):
    async with open_world(tmp_path, policies=Policies(privacy="https://example.org/privacy")) as world:
        text = (await world.person("Ann").slash("help")).text
        assert "[Privacy policy](https://example.org/privacy)" in text
        assert "Terms" not in text


def test_a_policys_address_must_be_a_web_address(tmp_path):
    (file := tmp_path / ".env").write_text("TABLEKEEPER_TERMS_URL=https://example.org/terms_(bot)\n")
    assert load_settings(file).policies == Policies(terms="https://example.org/terms_%28bot%29")
    file.write_text("TABLEKEEPER_PRIVACY_URL=example.org/privacy\n")
    with pytest.raises(SettingsError, match=r"Line 1.*TABLEKEEPER_PRIVACY_URL.*https://"):
        load_settings(file)
