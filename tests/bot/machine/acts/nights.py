"""Game nights."""

from contextlib import asynccontextmanager, suppress

from bot.events import entrants
from bot.events.errors import EventRefused
from bot.events.night import rules
from bot.events.night.record import Night
from bot.tables.errors import Refused
from bot.tables.paces import MINUTE
from bot.ui.wording.events import event_refusal_text
from tests.bot.machine.acts.lobby import GAMES
from tests.bot.machine.registry import act
from tests.bot.machine.world import CHANNELS, GUILD, Unable

_OPEN = "SELECT id FROM events WHERE open AND kind = 'night'"


@asynccontextmanager
async def _edit(world, member, doing):
    if not (found := world.rows(_OPEN)):
        raise Unable
    world.tell(f"Night {found[0][0]}: {member} {doing}")
    try:
        async with world.events.edit(found[0][0], Night) as change:
            yield change
    except EventRefused as refusal:
        world.tell(f"  Refused: {event_refusal_text(refusal)}")
        raise Unable from None


@act()
async def announce_night(world, dice):
    """With its first sign-ups, so that most nights get as far as tables."""
    if world.rows(_OPEN):
        raise Unable
    member, starts_at = world.somebody(dice), world.time.unix_time + dice.choice((1, 1, 5, 40)) * MINUTE
    night = Night(
        guild_id=GUILD,
        channel_id=CHANNELS[0],
        organiser_id=member.id,
        title="Game night",
        games=dice.sample(GAMES, dice.randint(1, 2)),
        starts_at=starts_at,
        limit=dice.choice((3, 4, 16)),
        repeats=dice.random() < 0.3,
        zone="Europe/Berlin",
        first_at=starts_at,
    )
    world.tell(f"{member} announces a night of {night.games} for {night.limit}")
    async with world.events.create(night) as change:
        change.log(member.id, "announced it")
    for _ in range(dice.randint(2, 6)):
        with suppress(Refused, Unable):
            await come_to_night(world, dice)


@act()
async def come_to_night(world, dice):
    member, way = world.somebody(dice), dice.choice(("signs up", "wishes", "checks in", "checks in"))
    async with _edit(world, member, way) as change:
        if way == "signs up":
            await entrants.sign_up(change, member.person)
        elif way == "wishes":
            await rules.wish(change, member.person, dice.sample(GAMES, 2))
        else:
            await rules.check_in(change, member.person)
        if change.event.entrant_of(member.id).number in change.event.queue:
            world.did("asked for a table", member)


@act()
async def leave_night(world, dice):
    """Or, now and then, cancel it."""
    member, cancels = world.somebody(dice), dice.random() < 0.15
    async with _edit(world, member, "cancels it" if cancels else "leaves") as change:
        if cancels:
            await entrants.cancel(change)
            change.log(member.id, "cancelled it")
        elif (entrant := change.event.entrant_of(member.id)) is not None:
            await entrants.leave(change, entrant)
