"""Leagues."""

from contextlib import asynccontextmanager, suppress

from bot.events import entrants
from bot.events.errors import EventRefused
from bot.events.league import organising
from bot.events.league.record import Format, League, Terms
from bot.store.records import Pace
from bot.tables.errors import Refused
from bot.tables.paces import DAY, HOUR, MINUTE
from bot.ui.wording.events import event_refusal_text
from engines import GAMES as INSTALLED
from tests.bot.machine.acts.lobby import GAMES
from tests.bot.machine.registry import act
from tests.bot.machine.world import CHANNELS, GUILD, Unable

_LATEST = "SELECT id, open FROM events WHERE kind = 'league' ORDER BY id DESC LIMIT 1"


@asynccontextmanager
async def _edit(world, member, doing):
    if not (found := world.rows(_LATEST)):
        raise Unable
    world.tell(f"League {found[0][0]}: {member} {doing}")
    try:
        async with world.events.edit(found[0][0], League) as change:
            yield change
    except EventRefused as refusal:
        world.tell(f"  Refused: {event_refusal_text(refusal)}")
        raise Unable from None


@act()
async def announce_league(world, dice):
    """With its first sign-ups, so that most leagues get as far as tables."""
    if any(is_open for _, is_open in world.rows(_LATEST)):
        raise Unable
    member, games = world.somebody(dice), dice.sample(GAMES, dice.randint(1, 2))
    live = any(INSTALLED[game].realtime for game in games) or dice.random() < 0.2
    terms = Terms(
        pace=Pace.LIVE if live else Pace.DAYS,
        format=dice.choice(list(Format)),
        rounds=dice.randint(2, 4),
        table_size=dice.randint(3, 4),
        round_length=dice.choice((HOUR, DAY)) if live else DAY,
        turn_limit=0,
        final=dice.random() < 0.5,
    )
    league = League(
        guild_id=GUILD,
        channel_id=CHANNELS[0],
        organiser_id=member.id,
        title="League",
        games=games,
        starts_at=world.time.unix_time + MINUTE,
        limit=dice.choice((4, 64)),
        terms=terms,
    )
    world.tell(f"{member} announces a league of {games} for {league.limit}: {terms}")
    async with world.events.create(league) as change:
        change.log(member.id, "announced it")
    for _ in range(dice.randint(3, 12)):
        with suppress(Refused, Unable):
            await enter_league(world, dice)


@act()
async def enter_league(world, dice):
    member = world.somebody(dice)
    async with _edit(world, member, "signs up") as change:
        await entrants.sign_up(change, member.person)
        world.did("entered a league", member, change.event)


@act()
async def organise_league(world, dice):
    member, other = world.somebody(dice), world.anybody(dice)
    deed = dice.choice(("adds", "adds", "drops", "drops", "extends", "corrects", "corrects", "cancels", "renews"))
    async with _edit(world, member, f"{deed} ({other})") as change:
        league, entrant = change.event, change.event.entrant_of(other.id)
        if deed == "adds":
            await organising.add(change, other.person, member.id)
        elif deed == "extends":
            organising.extend(change, HOUR)
        elif deed == "cancels":
            await entrants.cancel(change)
        elif deed == "renews":
            organising.open_next_season(change, member.id)
        elif entrant is not None and deed == "drops":
            await entrants.leave(change, entrant)
        elif entrant is not None:
            number = dice.randint(1, len(league.opened()) + 1)
            organising.correct(change, number, entrant.number, dice.randint(0, 3), tied=dice.random() < 0.3)
        change.log(member.id, deed)
