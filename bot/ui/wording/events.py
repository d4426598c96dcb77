"""What a user is told when an event says no."""

from enum import Enum

from bot.events.errors import EventRefused, Why
from bot.events.league.news import LeagueWhy
from bot.events.night.rules import NightWhy

REFUSALS: dict[Enum, str] = {
    Why.NO_SUCH_EVENT: "There is no such event here. `/games` lists yours.",
    Why.DAMAGED: "The record of event {event} is damaged. Ask the bot's host to restore a backup.",
    Why.OVER: "This event is over. Find a game with `/play`.",
    Why.STARTED: "This event has started, so its sign-up is closed.",
    Why.ALREADY_ENTERED: "You are signed up already.",
    Why.ALREADY_WAITING: "You are on the waiting list already.",
    Why.ALREADY_INVITED: "They are signed up or invited already.",
    Why.NOT_ENTERED: "That account is not signed up, so there is nothing to leave.",
    Why.FULL: "This event is full, and so is its waiting list.",
    Why.TOO_MANY_EVENTS: "A server can have {most} events at once. Wait for one to end, or use `/event cancel`.",
    NightWhy.CHECK_IN_NOT_OPEN: "The check-in opens {minutes} minutes before the start.",
    NightWhy.ALREADY_QUEUED: "You are checked in already. I will ping you at your table.",
    NightWhy.STILL_PLAYING: "You are still playing at table {table}. Queue again when that game is over.",
    LeagueWhy.NO_ROUND_LEFT: "This league has no round left for a newcomer. The next season is open to all.",
    LeagueWhy.NO_PLACE_IN_SCHEDULE: "In this schedule every pair meets equally often, so a newcomer can only take "
    "the place of somebody who has left, and none is free.",
    LeagueWhy.NO_SUCH_MATCH: "No match {match} has opened in this league. Its Matches button lists them.",
    LeagueWhy.MATCH_NOT_OVER: "Match {match} is not over. Correct it once it is.",
    LeagueWhy.NOT_IN_MATCH: "That player had no seat in match {match}.",
    LeagueWhy.NO_SUCH_PLACE: "That place does not fit the rest of match {match}. Set the higher places first.",
    LeagueWhy.SAME_RESULT: "That is the result already, so nothing changed.",
    LeagueWhy.NOT_FINISHED: "This season is not over yet.",
    LeagueWhy.FOLLOWED: "The next season has been announced already.",
}


def event_refusal_text(refusal: EventRefused) -> str:
    return REFUSALS[refusal.reason].format(**refusal.facts)
