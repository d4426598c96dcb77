"""The controls of a panel."""

from collections.abc import Iterator
from typing import Any

import discord
from discord import ButtonStyle

from bot.store.records import Answer, Status
from bot.tables import admission, lifecycle, moves, seats, votes
from bot.tables.computers import luck
from bot.tables.errors import Refused, Stale
from bot.tables.moves import Claim
from bot.tables.snapshot import Snapshot
from bot.ui.call import Ack, Call
from bot.ui.card import button, custom_id, option
from bot.ui.cards import parts
from bot.ui.cards.panel import decision_of
from bot.ui.router import Unreadable, control, number, picked
from bot.ui.text import small
from engines.core import Decision, who


async def _on_panel(call: Call, table_id: int) -> Snapshot:
    """The clicked message is the user's panel. Whatever comes of the click, it is redrawn at once."""
    snapshot, message = await call.table(table_id), call.interaction.message
    if message is None or not (message.flags.ephemeral or call.interaction.guild_id is None):
        snapshot.seat(call.user_id)
        return snapshot
    if snapshot.started and (snapshot.table.seat_of(call.user_id) is not None or call.interaction.guild_id is None):
        call.redraw_panel_afterwards(snapshot)
    return snapshot


@control("hand", Ack.LATER)
async def open_panel(call: Call, table_id: int) -> None:
    snapshot = await call.table(table_id)
    snapshot.seat(call.user_id)
    if not snapshot.started:
        raise Refused("This game has not started yet. Your hand comes when the host presses Start.")
    call.show_panel(snapshot)


@control("move", Ack.UPDATE)
async def move(call: Call, table_id: int, seat: int, epoch: int, kind: str, rest: str) -> None:
    snapshot, claim = await _on_panel(call, table_id), Claim(call.user_id, seat, epoch)
    if kind == "page":
        snapshot.seat(call.user_id)
        call.turn_page(snapshot, number(rest))
        return
    if kind == "menu":
        kind, _, rest = picked(call).partition(":")
    async with call.host.edit(table_id) as change:
        if kind == "set":
            moves.set_toggles(change, claim, set(_offered(call.interaction)), call.values)
        else:
            moves.make_move(change, claim, number(kind), rest)
    call.meter.count("moves")


def _offered(interaction: discord.Interaction) -> Iterator[str]:
    """The values of the menu that was used."""
    data: Any = interaction.data
    components: list[Any] = list(interaction.message.components) if interaction.message else []
    while components:
        component = components.pop()
        components += getattr(component, "children", ())
        if isinstance(component, discord.SelectMenu) and component.custom_id == data["custom_id"]:
            yield from (each.value for each in component.options)


@control("back", Ack.UPDATE)
async def back(call: Call, table_id: int, seat: int, epoch: int, serial: int) -> None:
    await _on_panel(call, table_id)
    async with call.host.edit(table_id) as change:
        moves.go_back(change, Claim(call.user_id, seat, epoch), serial)


@control("undo", Ack.UPDATE)
async def undo(call: Call, table_id: int, seat: int, epoch: int) -> None:
    await _on_panel(call, table_id)
    async with call.host.edit(table_id) as change:
        await moves.undo(change, Claim(call.user_id, seat, epoch))


@control("stop", Ack.UPDATE)
async def stop(call: Call, table_id: int, on: int) -> None:
    await _on_panel(call, table_id)
    async with call.host.edit(table_id) as change:
        moves.set_stop(change, call.user_id, bool(on))


@control("return", Ack.UPDATE)
async def take_back(call: Call, table_id: int) -> None:
    snapshot = await _on_panel(call, table_id)
    if snapshot.table.guild_id is not None:
        await admission.admit_player(call.store, snapshot.table.guild_id, call.user_id, table_id)
    async with call.host.edit(table_id) as change:
        seats.take_back(change, call.user_id)


@control("vote", Ack.UPDATE)
async def vote(call: Call, table_id: int, number: int, yes: int) -> None:
    await _on_panel(call, table_id)
    async with call.host.edit(table_id) as change:
        votes.cast(change, call.user_id, number, bool(yes))
    await call.tell(f"You voted {'yes' if yes else 'no'}.")


@control("resume", Ack.UPDATE)
async def resume(call: Call, table_id: int) -> None:
    await _on_panel(call, table_id)
    await _resume(call, table_id, here=False)


@control("wake", Ack.PRIVATE)
async def wake(call: Call, table_id: int, here: int) -> None:
    await _resume(call, table_id, here=bool(here))
    await call.tell("The game goes on.")


async def _resume(call: Call, table_id: int, *, here: bool) -> None:
    table = (await call.table(table_id)).table
    if table.guild_id is not None:
        await admission.admit_player(call.store, table.guild_id, call.user_id, table_id)
        if here or call.channel_id == table.channel_id:
            if call.guild_id != table.guild_id or (here and table.status is not Status.ASLEEP):
                raise Refused("Only a sleeping game can be resumed elsewhere, and only on its own server.")
            call.require_permissions()
        if here:
            await admission.admit_table(call.store, table.guild_id, table.game, call.channel_id, call.thread_parent)
        elif table.status is Status.ASLEEP:
            if await call.store.tables.in_channel(table.channel_id or 0):
                raise Refused(
                    "Its channel has another table now. Use `/games` in a free channel, and press Resume here."
                )
            await admission.require_room(call.store, table.guild_id)
    async with call.host.edit(table_id) as change:
        index, _ = change.seat(call.user_id)
        change.touch(index)
        if here and call.channel_id != table.channel_id:
            lifecycle.move(change, call.channel_id)
        lifecycle.resume(change, who(index))


@control("sit", Ack.PRIVATE)
async def sit(call: Call, table_id: int) -> None:
    await call.table(table_id)
    await admission.admit_player(call.store, call.guild_id, call.user_id, table_id)
    async with call.host.edit(table_id) as change:
        seats.take_open_seat(change, call.person)
    call.show_panel(change.result())


async def _deciding(call: Call, table_id: int) -> tuple[Snapshot, int, Decision]:
    snapshot = await call.table(table_id)
    index, _ = snapshot.seat(call.user_id)
    snapshot.require_running()
    if (decision := decision_of(snapshot, index)) is None:
        raise Refused("You have nothing to decide just now.")
    return snapshot, index, decision


@control("explain", Ack.PRIVATE)
async def explain(call: Call, table_id: int) -> None:
    snapshot, _, decision = await _deciding(call, table_id)
    formatter, key = await call.formatter(snapshot), snapshot.game.key
    card = parts.new_card(key).text("### This step", formatter.say(decision.explain))
    if decision.missing:
        card.text("**Not available now**", *(f"- {formatter.say(line)}" for line in decision.missing))
    topics = {
        topic.key: (number, topic) for number, topic in enumerate(snapshot.game.wording.topics(snapshot.state.box))
    }
    related = [topics[key] for key in dict.fromkeys(decision.topics)][:5]
    await call.show(
        card.below(*(button(topic.title, "~rules", key, table_id, at, emoji="📖") for at, topic in related))
    )


@control("hint", Ack.PRIVATE)
async def hint(call: Call, table_id: int) -> None:
    snapshot, index, decision = await _deciding(call, table_id)
    if not snapshot.table.hints:
        raise Refused("Hints are off at this table. The host can switch them on in a lobby, under Options.")
    with call.one_job():
        advice = await call.host.advice(snapshot, index) if index in snapshot.state.may_act() else None
    if (
        not snapshot.game.realtime
        and (await call.table(table_id)).state.serials[index] != snapshot.state.serials[index]
    ):
        raise Stale
    choice = next((each for each in decision.choices() if advice and each.move and each.move == advice.move), None)
    if advice is None or choice is None or choice.move is None:
        raise Refused(
            "I see nothing worth doing just now." if advice else "I have no hint just now. Try again in a moment."
        )
    # On a resampled state, so that a hint can tell no secret.
    events = snapshot.state.resample(index, luck(snapshot, index)).apply(index, choice.move)
    certain = [] if any(event.reveals for event in events) else [each.text for each in events if each.visible_to(index)]
    if advice.gain is None:
        worth = ""
    elif advice.gain < 0.1:
        worth = "It is a close call: the next best choice looks as good."
    else:
        worth = f"Looking ahead, that is about {advice.gain:.1f} points better than the next best choice."
    lines = (
        f"💡 I would choose **{choice.label}**.",
        choice.detail,
        *(f"> {text}" for text in certain[:4] if text),
        worth,
    )
    await call.tell("\n".join(filter(None, lines)))


@control("powers", Ack.PRIVATE)
async def powers(call: Call, table_id: int) -> None:
    snapshot = await call.table(table_id)
    index, seat = snapshot.seat(call.user_id)
    card = parts.new_card(snapshot.game.key).text(
        "### Acting out of turn",
        "When one of these powers could be used, the game can ask you, always use it, or never use it.",
        small("An answer lasts as long as you hold the power, in this game only. Choose Ask to cancel it."),
    )
    abilities = snapshot.state.abilities(index)[:12]
    for ability in abilities:
        present = seat.answers.get(ability.key, Answer.ASK)
        answers = (option(f"{ability.label}: {answer}", answer, picked=answer is present) for answer in Answer)
        card.menu(ability.label, answers, custom_id("~answer", table_id, ability.key))
    if not abilities:
        card.text("You hold no such power now.")
    if seat.stop or snapshot.state.can_stop(index):
        card.text(small("Stop for me holds the game between others' actions, until you switch it off."))
        style = ButtonStyle.success if seat.stop else ButtonStyle.secondary
        card.buttons(
            button(f"Stop for me: {'on' if seat.stop else 'off'}", "~halt", table_id, int(not seat.stop), style=style)
        )
    await call.show(card)


@control("~answer", Ack.UPDATE)
async def standing_answer(call: Call, table_id: int, ability: str) -> None:
    if picked(call) not in set(Answer):
        raise Unreadable
    await call.table(table_id)
    async with call.host.edit(table_id) as change:
        moves.set_answer(change, call.user_id, ability, Answer(picked(call)))
    await powers(call, table_id)


@control("~halt", Ack.UPDATE)
async def halt(call: Call, table_id: int, on: int) -> None:
    await call.table(table_id)
    async with call.host.edit(table_id) as change:
        moves.set_stop(change, call.user_id, bool(on))
    await powers(call, table_id)
