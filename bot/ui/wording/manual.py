"""The pages about the bot itself, which `/rules` has for every game."""

from bot.store.records import Pace
from bot.tables import allowance, holidays, notes
from bot.tables.paces import TIME_LIMITS, duration
from bot.tables.ranking import TURNS_TO_RATE
from engines.core import Topic

_LIVE, _DAYS = TIME_LIMITS[Pace.LIVE], TIME_LIMITS[Pace.DAYS]


def _page(key: str, title: str, text: str, keywords: str) -> Topic:
    return Topic(f"bot-{key}", title, "Playing on Discord", text, keywords=tuple(keywords.split(", ")))


MANUAL = (
    _page(
        "panel",
        "Your panel and its tabs",
        "Your panel comes by DM, and `/hand` opens it in the channel, where only you see it. It has a line on what "
        "each rival did, a picture, the question and your choices. A tag on the picture belongs to the button with the "
        "same tag, and a cyan frame marks what changed.\n"
        "The **tabs** under the choices swap the picture and change nothing in the game. Press a tab with › again for "
        "its next part.",
        "tabs, panel, buttons, tags, picture, cyan, recap, dm, see my hand",
    ),
    _page(
        "undo",
        "Undo and Back",
        "**Back** leaves a step that you have not finished. **Undo** takes back your last move, and the computer's "
        "replies to it.\n"
        "Undo stops where something hidden was revealed, a die was rolled or another person acted. A choice that "
        "reveals something is marked 🔒. To go further back, propose a rewind under **More**. Games in real time have "
        "no Undo.",
        "undo, take back, take back a move, go back, mistake, misclick, oops, lock, padlock",
    ),
    _page(
        "plan",
        "Plan, and moves in advance",
        "**Plan** opens a private copy of a game of turns, in which you try your next turns. Nothing changes at the "
        "table, and a draw or a roll there is only a guess.\n"
        "**Queue** takes the plan's first turn, bid or discard to the table. It is played when its time comes, if "
        "every step still does what you were shown. Until then no rival sees it, and your panel has **Cancel**.",
        "plan, premove, queued move, conditional move, in advance, sandbox",
    ),
    _page(
        "advice",
        "Explain and Hint",
        "**Explain** says why a step is asked, and why a choice is missing. **Hint** says what the expert would "
        "choose, and why. It knows only what you know.\n"
        "The host switches hints on in the lobby, under Options, and the game is then not rated. `/learn` always has "
        "them.",
        "hint, explain, help, advice, coach, learn, tutorial",
    ),
    _page(
        "votes",
        "Votes: pause, rewind or stop early",
        "Under **More** you can propose to pause, to change the pace, to rewind to an earlier turn, to score the game "
        "as it stands, or to abandon it with no result. The vote says who must agree.\n"
        f"It stays open for {duration(_LIVE.vote)} at a live table, and for {duration(_DAYS.vote)} over days. Any "
        "player can resume a pause, unless a moderator made it.",
        "vote, pause, resume, rewind, abandon, score now, cancel the game, stop the game",
    ),
    _page(
        "clocks",
        "Clocks and deadlines",
        "A table is played live or over days. A turn has a limit only if the table was set up with one, and the "
        "computer plays a turn that runs over.\n"
        f"For each step out of turn you have {duration(_LIVE.window)} live, and {duration(_DAYS.window)} over days, "
        "unless you play alone against computers. Your panel shows each deadline. Time during which the bot is down "
        "does not count.",
        "clock, deadline, timer, time limit, turn limit, timeout, pace, live, async",
    ),
    _page(
        "leaving",
        "Leaving, and absent players",
        "Under **More** you can let the computer play for you and take the seat back later, or resign for good and "
        "rank last.\n"
        "If the table waits for somebody who is away, warn them there. After a grace period of "
        f"{duration(_LIVE.grace)} live, or {duration(_DAYS.grace)} over days, the others can vote in the computer or a "
        "substitute. If all your rivals have left, you can take the win.",
        "resign, quit, leave, leave the game, give up, concede, afk, absent, kick, substitute, warn",
    ),
    _page(
        "holidays",
        "Holidays",
        f"You can be away for {allowance.DAYS_A_YEAR} days a year: press **Holiday** under More or in `/settings`. At "
        "tables over days that have holidays, your deadlines, reminders and votes then stand still.\n"
        f"If you were warned, or have less than {duration(holidays.LAST_MINUTE)} left, finish that turn first. Any "
        "other move against people there ends the holiday.",
        "holiday, holidays, vacation",
    ),
    _page(
        "notes",
        "Your private note",
        f"`/note` keeps up to {notes.LONGEST} characters for each table. Only you see them. The beginning is on your "
        "panel when it is your turn, and **My note**, under More, has it all.",
        "note, notes, notepad, memo",
    ),
    _page(
        "ratings",
        "Ratings",
        "A game is rated if it starts with people only and no hints, and is not friendly, once two of them have "
        f"played {TURNS_TO_RATE} turns. Each game has its own ratings on each server: see `/stats` and "
        "`/leaderboard`.\n"
        "You rank last if you resign, are replaced, or the computer has your seat at the end. An abandoned game "
        "changes no rating.",
        "rating, rated, elo, ranking, leaderboard, stats, friendly game",
    ),
    _page(
        "settings",
        "Pings, quiet hours and the text version",
        "`/settings` chooses whether your panel comes by DM, when you are pinged, and your quiet hours. **Text instead "
        "of pictures** puts every fact into words, for a screen reader. You can also erase your data there.",
        "settings, ping, notifications, mute, quiet hours, snooze, text version, screen reader, erase, privacy",
    ),
    _page(
        "alone",
        "Playing alone, and the daily game",
        "`/play` in a DM starts a private game against computers, and `/stats` there has your personal bests.\n"
        "`/daily` gives everybody the same deal until midnight UTC. Your first try counts: it has no hints or rewind, "
        "and Undo stops once a computer has moved. Finish one each day to keep your streak.",
        "solo, solitaire, daily, streak, personal best, practice",
    ),
    _page(
        "log",
        "The log and replays",
        "**Log**, under More, lists all that you saw happen. `/board` shows the table and each player's public things. "
        "Once a game is over, `/replay` steps through it turn by turn and exports it.",
        "log, history, replay, export, spectate",
    ),
    _page(
        "review",
        "Reviews",
        "**Review**, under the final scores and in `/replay`, shows you in private how everybody's chances went, your "
        "costliest decisions and your best one. It is the computer's opinion, on what you could know then.\n"
        "**Try again** plays on from such a decision, in a private game. **Show answer** has the expert's choice.",
        "review, analysis, mistake, blunder, try again",
    ),
)
