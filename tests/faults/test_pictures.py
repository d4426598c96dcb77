"""An edit may lose its picture. Nobody is left with an old board."""

import pytest

from tests.faults.first_day import newest
from tests.standin.pictures import PictureFaults
from tests.standin.saves import outdated

NEW = [PictureFaults(new=how) for how in ("ignored", "dropped", "rejected")]
KEPT = [PictureFaults(kept=how) for how in ("dropped", "rejected")]


def told(caplog):
    return sum("lost a picture" in each for each in caplog.messages)


@pytest.mark.parametrize("faults", NEW, ids=lambda faults: faults.new)
async def test_the_table_and_the_panels_by_dm_are_posted_anew(discord, first_day, caplog, faults):
    discord.picture_faults = faults
    party = await first_day.game()
    for _ in range(4):
        await first_day.move(party)
        assert outdated(first_day.query, party) is None
        for channel in party.channel, *(user.dm for user in party.users):
            message, *others = (each for each in channel.messages.values() if each.viewer is None)
            assert not others, [(each.text[:80], each.pictures) for each in (message, *others)]
            assert all(message.pictures)
            assert message.pictures
    assert told(caplog) == 1
    assert first_day.client.meter.counts["lost_pictures"] <= 6, "an edit that keeps failing is not tried each time"


@pytest.mark.parametrize("faults", NEW, ids=lambda faults: faults.new)
async def test_an_ephemeral_panel_is_posted_anew_and_stays_up_to_date(discord, first_day, caplog, faults):
    party = await first_day.game()
    discord.picture_faults = PictureFaults(new=faults.new, only_ephemeral=True)
    for user in party.users:
        await first_day.slash(user, party.channel, "hand")
    for _ in range(4):
        for user in party.users:
            [panel] = (each for each in party.channel.messages.values() if each.viewer is user)
            assert panel.pictures == party.panel(user).pictures != []
        panel = next(each for user in party.users if (each := newest(party.channel, user)).controls("move:"))
        control = panel.controls("move:")[0]
        values = [control["options"][0]["value"]] if "options" in control else None
        await first_day.answer(discord.click(panel.viewer, panel, control, values))
    assert told(caplog) == 1


@pytest.mark.parametrize("faults", NEW, ids=lambda faults: faults.new)
async def test_a_private_view_is_posted_anew(discord, first_day, faults):
    party = await first_day.game("nucleum")
    discord.picture_faults, ann = faults, party.users[0]
    await first_day.slash(ann, party.channel, "board")
    first = newest(party.channel, ann)
    before = first.pictures
    menu = next(each for each in first.controls() if "options" in each)
    await first_day.answer(discord.click(ann, first, menu, [menu["options"][1]["value"]]))
    [second] = (each for each in party.channel.messages.values() if each.viewer)
    assert second.viewer is ann
    assert all(before + second.pictures)
    assert before
    assert second.pictures not in ([], before)


@pytest.mark.parametrize("faults", KEPT, ids=lambda faults: faults.kept)
async def test_a_kept_picture_that_is_lost_is_uploaded_again(discord, first_day, caplog, faults):
    party = await first_day.game()
    ann = party.users[0]
    panel, discord.picture_faults = party.panel(ann), faults
    before = panel.pictures
    await first_day.answer(discord.click(ann, panel, {"type": 2, "custom_id": "undo:1:0:0"}))
    assert party.panel(ann).pictures == before != []
    assert told(caplog) == 1


async def test_old_boards_lose_their_controls_even_if_nothing_can_be_posted(discord, first_day):
    party = await first_day.game()
    before = {user: party.panel(user).pictures for user in party.users}
    mover = next(each for each in party.users if party.panel(each).controls("move:"))
    discord.picture_faults = PictureFaults(new="ignored")
    discord.fail("post", 50007, where=mover.dm)
    await first_day.move(party)
    assert party.panel(mover).pictures != before[mover]


async def test_edits_that_work_are_left_alone(discord, first_day, caplog):
    party = await first_day.game()
    table = party.message
    for _ in range(3):
        await first_day.move(party)
    assert party.message is table
    assert not told(caplog)
