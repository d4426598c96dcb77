"""What a user is told when a table says no: why, and what to do."""

from bot.tables import reasons
from bot.tables.paces import duration
from bot.tables.reasons import AnyReason, Reason
from engines.core import count, listed, who

_PLAIN = {
    # Finding a table, and its status
    Reason.NO_SUCH_TABLE: "That table no longer exists. Start a new game with `/play`.",
    Reason.NEVER_STARTED: "This game has not started.",
    Reason.NOT_STARTED_YET: "This game has not started yet.",
    Reason.ALREADY_STARTED: "This game has started already.",
    Reason.ALREADY_RUNNING: "This game is running already.",
    Reason.TABLE_CLOSED: "This table is closed. Start a new game with `/play`.",
    Reason.ALREADY_CLOSED: "This table is closed already.",
    Reason.ONLY_MODERATOR_RESUMES: (
        "A moderator paused this game, so only a moderator can resume it, with `/mod resume`."
    ),
    Reason.CLOSED_TABLE_CANNOT_MOVE: "This table is closed, so there is nothing to move.",
    Reason.ALREADY_IN_CHANNEL: "The table is in that channel already.",
    Reason.NO_READABLE_TURN: (
        "No turn of this table can be read. Close it with `/mod end`, or ask the host to restore a backup."
    ),
    Reason.NO_WIN_TO_TAKE: "The win cannot be taken now: a rival is still in the game, or a moderator has paused it.",
    # The lobby
    Reason.BARRED: "A moderator has barred that account from games on this server.",
    Reason.BLOCKED: "You cannot sit at this table. Join another, or open your own with `/play`.",
    Reason.LOBBY_CLOSED: "This lobby is closed. Open a new one with `/play`.",
    Reason.ALREADY_JOINED: "You have a seat already. The lobby says when the game begins.",
    Reason.REMOVED_FROM_LOBBY: "The host removed you from this lobby. Ask them for an invitation.",
    Reason.LOBBY_BY_INVITATION: "This table is by invitation only. Ask its host.",
    Reason.NO_SEAT_TO_LEAVE: "You have no seat here, so there is nothing to leave.",
    Reason.SEAT_ALREADY_EMPTY: "That seat is empty already.",
    Reason.ALREADY_INVITED: "They are invited or seated already.",
    Reason.TURN_LIMIT_NOT_OFFERED: "That is not a turn limit that this game offers.",
    Reason.TERMS_CHANGED_AGAIN: "The terms have just changed again. Read them in the lobby, and press Accept.",
    Reason.TERMS_FIXED: "This table has no host, and starts by itself. Press Ready or Leave.",
    Reason.SEATS_FIXED: "This table is only for those who signed up for it. `/find` lists the open ones.",
    Reason.SEATS_NOT_OFFERED: "The game cannot have that number of seats, or more than that are taken already.",
    Reason.START_TIME_NOT_OFFERED: "That time has passed, or is more than 14 days away. Choose another.",
    Reason.NO_READY_CHECK: "That ready check is over. The lobby shows what happens next.",
    Reason.NOT_IN_READY_CHECK: "You have no seat here. If one is free, press Join.",
    # The queue
    Reason.ALREADY_QUEUED: "You are in the queue already. To change your wish, first leave it under `/find`.",
    Reason.NOT_QUEUED: "You are not in the queue. `/games` lists your tables, and `/find` queues you.",
    Reason.NO_GAME_FITS: "None of those games is played here at that pace by that many. Change one of the three.",
    Reason.OWN_FRIEND: "That is you. Pick somebody else, or queue alone.",
    Reason.NO_QUEUE_INVITATION: "That invitation is over, or was for somebody else. `/find` queues you by yourself.",
    Reason.NO_QUEUE_OFFER: "That offer was for another place in the queue. Yours comes after a short wait.",
    # The daily games
    Reason.NO_DAILY_DEAL: "I could not deal that game just now, and your try is not used. Try again in ten minutes.",
    Reason.NOT_IN_FIRST_TRY: "A first try at a daily game is played straight to its end. Practice allows that.",
    # Reviews
    Reason.REVIEW_ONLY_WHEN_FINISHED: "Only a game that has finished with a result can be reviewed.",
    Reason.NO_EXPERT: "This game has no review, since its package has no expert to judge it. `/replay` shows it.",
    Reason.ANOTHER_REVIEW: "I am still reviewing another game of yours. Ask again when that is ready.",
    Reason.NO_SAVES_TO_REVIEW: "This game cannot be reviewed, since the saves of its turns are damaged.",
    # Seats
    Reason.NOT_SEATED: "You have no seat at this table. Watch with `/board`, or start your own game with `/play`.",
    Reason.SEAT_PASSED_ON: "Your seat has passed to someone else. You can still watch in the table's channel.",
    Reason.RESIGNED: "You resigned from this game. You can still watch with `/board`.",
    Reason.ALREADY_HANDED_OVER: "The computer is playing your seat already.",
    Reason.ALREADY_IN_PERSON: "You are playing your seat already.",
    Reason.NO_OPEN_SEAT: "No seat is open any more.",
    Reason.REMOVED_FROM_TABLE: "You were removed from this table. A moderator can ask you back with `/mod replace`.",
    Reason.SEAT_BY_INVITATION: "This table is by invitation only. A moderator can invite you with `/mod replace`.",
    Reason.SEAT_KEPT_FOR_ANOTHER: "A moderator has offered that seat to somebody else, and it is kept for them.",
    Reason.SECOND_SEAT: "Nobody can play two seats, or change seats, at one table.",
    Reason.KNOWS_OTHER_SECRETS: "Somebody who has seen another seat's secrets cannot take this one.",
    Reason.PLAYER_NOT_SEATED: "That player has no seat there. If it is still open, name a `substitute` for it.",
    Reason.SUBSTITUTE_ALREADY_SEATED: "That substitute has a seat at this table already. Choose somebody else.",
    Reason.NOBODY_AWAITED: "That table is not waiting for anybody.",
    Reason.CANNOT_BE_WARNED: (
        "Only a player whom the table is waiting for can be warned, and only once. Nobody on holiday can."
    ),
    Reason.NO_QUEUED_TURN_ON_HOLIDAY: "You cannot queue a turn on holiday. First press I am back, under More, Holiday.",
    Reason.ALREADY_ON_HOLIDAY: "You are on holiday already. Holiday, in `/settings`, says until when.",
    # Moves
    Reason.STALE: "That button was out of date, so nothing changed. Your panel shows what you can do now.",
    Reason.OTHER_PLAYERS_PANEL: "That is another player's panel. Open your own with `/hand`.",
    Reason.COMPUTER_HAS_SEAT: "The computer is playing your seat. Press Take my seat back first.",
    Reason.NOTHING_TO_UNDO: (
        "There is nothing to undo: something hidden was revealed, or another player has acted since."
    ),
    Reason.TOO_LATE_TO_UNDO: "It is too late to undo: the time for that turn has run out.",
    Reason.POWER_NOT_HELD: "You no longer hold that power.",
    # Votes
    Reason.NO_VOTES_IN_MODERATORS_PAUSE: (
        "A moderator paused this game, so nothing can be decided until they resume it."
    ),
    Reason.PROPOSER_NOT_IN_PERSON: "Only those who play their seat themselves can propose that.",
    Reason.VOTE_OVER: "That vote is over.",
    Reason.VOTE_ON_OWN_SEAT: "Make your move, and this vote is off.",
    Reason.VOTER_NOT_IN_PERSON: "Take your seat back first, to vote.",
    Reason.PACE_NOT_OFFERED: "The table cannot change to that pace.",
    Reason.HOLIDAYS_NOT_OFFERED: "This table has holidays already, or is not played over days.",
    Reason.GRACE_NOT_OVER: "A player must be warned first, and their grace period must have run out.",
}


def refusal_text(reason: AnyReason) -> str:
    """It may name seats by `who(seat)`."""
    match reason:
        case Reason():
            return _PLAIN[reason]
        case reasons.TooManyTablesForPlayer():
            limit = count(reason.most, "table")
            return f"This server allows {limit} per player. Finish or leave one first: `/games` lists them."
        case reasons.TooManyTablesOnServer():
            return f"This server allows {count(reason.most, 'table')} at once. Wait for one to finish."
        case reasons.TooManyPrivateGames():
            return f"You can have {reason.most} private games at once. Finish or abandon one: `/games` lists them."
        case reasons.NoRoomForTables():
            return (
                f"That needs {count(reason.needed, 'table')}, but this server has room for {reason.room} more. "
                f"A moderator can raise its limit of {reason.most} with `/mod settings`."
            )
        case reasons.ChannelNotAllowed():
            channels = listed((f"<#{each}>" for each in reason.allowed), "or")
            return f"On this server, games are played in {channels}."
        case reasons.GameNotAllowed():
            return f"This server allows only {listed(reason.allowed_titles)}."
        case reasons.NotTheHost():
            return f"Only the host, {who(reason.host_seat)}, can do that. Ask them."
        case reasons.TableFull():
            return f"This table is full: {reason.title} seats {reason.most} here."
        case reasons.TooFewPlayers():
            more = count(reason.missing, "more player")
            return f"{reason.title} needs {more}. Wait for a Join, or press Add computer."
        case reasons.TooManyInvited():
            return f"A table can invite {reason.most} people at most."
        case reasons.LiveOnly():
            return f"{reason.title} runs in real time, so it can only be played live."
        case reasons.NotRunning():
            how = "A moderator can use `/mod resume`." if reason.by_moderator else "Press Resume to go on."
            return f"This game is {reason.status}. {reason.why} {how}"
        case reasons.AlreadyStopped():
            return f"This game is {reason.status} already."
        case reasons.AgainstTheRules():
            return reason.text
        case reasons.OtherVoteOpen():
            return f"Another vote is still open: {reason.question}"
        case reasons.ProposedTooSoon():
            return f"You have only just asked the table something. You can ask again in {duration(reason.seconds)}."
        case reasons.TermsNotAccepted():
            names = listed(map(who, reason.seats))
            return f"The terms have changed. Wait for {names} to press Accept, or change them back under Options."
        case reasons.NoteTooLong():
            return f"A note can have {reason.most} characters, and that has {reason.length}. Your note is as it was."
        case reasons.TooFewHolidays():
            left = count(reason.days_left, "day")
            return f"You have {left} of holiday left, so you cannot take that one. See Holiday in `/settings`."
        case reasons.NoSuchTurn():
            return f"There is no turn {reason.turn} to go back to. This game is at turn {reason.latest}."
        case reasons.TurnDamaged():
            return f"The save of turn {reason.turn} is damaged. Try an earlier turn."
        case reasons.SaveDamaged():
            return f"The save of table {reason.table_id} is damaged. {_after_damage(reason)}"
        case reasons.GameNotInstalled():
            return _not_installed(reason)


def _after_damage(reason: reasons.SaveDamaged) -> str:
    if reason.closed:
        return "The table is closed, so start a new game with `/play`."
    if reason.private:
        return "Start a new game with `/learn`, or with `/play` in a DM."
    return "A moderator can restore its last good turn with `/mod repair`, or close it with `/mod end`."


def _not_installed(reason: reasons.GameNotInstalled) -> str:
    cause = f"The game of table {reason.table_id}, `{reason.game}`, is not installed on this bot."
    if reason.closed:
        return f"{cause} The table can be shown again once the bot's host installs it."
    paused = f"{cause} The table is paused with its clocks stopped, and goes on once the bot's host installs it."
    return paused if reason.private else f"{paused} A moderator can free its channel with `/mod move` or `/mod end`."
