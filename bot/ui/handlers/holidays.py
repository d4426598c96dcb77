"""Taking a holiday, and coming back."""

from contextlib import suppress

from bot.store.records import Status
from bot.tables import allowance
from bot.tables.errors import Refused
from bot.ui.call import Call
from bot.ui.cards.holidays import holiday_card, holiday_question, where_it_holds
from bot.ui.controls.holidays import EndHoliday, HolidayMenu, ShowHoliday, TakeHoliday
from bot.ui.router import handles, picked


@handles(ShowHoliday)
async def holiday(call: Call, _: ShowHoliday) -> None:
    user = await call.store.users.get(call.user_id)
    await call.show(holiday_card(user, await _where(call), call.clock.unix_time()))


@handles(HolidayMenu)
async def choose_days(call: Call, menu: HolidayMenu) -> None:
    days, now = picked(call, menu), call.clock.unix_time()
    allowance.require_days(await call.store.users.get(call.user_id), days, now)
    await call.show(holiday_question(days, await _where(call), now))


@handles(TakeHoliday)
async def take_holiday(call: Call, control: TakeHoliday) -> None:
    await allowance.take(call.store.users, call.user_id, control.days, call.clock.unix_time())
    await call.host.holiday_changed(call.user_id)
    await holiday(call, ShowHoliday())


@handles(EndHoliday)
async def end_holiday(call: Call, _: EndHoliday) -> None:
    await allowance.come_back(call.store.users, call.user_id, call.clock.unix_time())
    await call.host.holiday_changed(call.user_id)
    await holiday(call, ShowHoliday())


async def _where(call: Call) -> list[str]:
    tables = []
    for listing in sorted(await call.store.tables.of_player(call.user_id), key=lambda each: each.id):
        if listing.status in (Status.PLAYING, Status.PAUSED):
            with suppress(Refused):
                tables.append((await call.host.get(listing.id)).table)
    return where_it_holds(tables, call.user_id, call.clock.now())
