"""The words of a table's announcements."""

from bot.tables import news
from bot.tables.paces import duration
from bot.ui.text import timestamp
from bot.ui.wording.refusals import refusal_text
from engines.core import count, who


def news_text(item: news.News) -> str:
    """It may name seats by `who(seat)`."""
    match item:
        case news.Invited():
            return f"You are invited to a game of {item.title}. Press Join in the lobby."
        case news.RematchOpen():
            return "A rematch is open. Press Join to play again."
        case news.SeatOpen():
            return f"The seat of {who(item.seat)} is open. Anyone can press Take a seat on the table to play it."
        case news.SeatOffered():
            return (
                f"A moderator offers you seat {item.seat + 1} in this game of {item.title}. "
                f"Press Take a seat if you want it. It is kept for you for {duration(item.kept_seconds)}."
            )
        case news.TimedOut():
            return (
                f"{who(item.seat)} is timed out on this server until {timestamp(item.until, 'f')}. "
                "They keep the seat, but cannot play until then."
            )
        case news.WarnedForAbsence():
            return (
                f"{who(item.seat)}, the table is waiting for you. "
                f"Without a move in the next {duration(item.grace_seconds)}, "
                "the others can vote in the computer or a substitute, under More."
            )
        case news.GraceOver():
            return f"{who(item.seat)} has not moved. You can now vote in the computer or a substitute, under More."
        case news.OnHoliday():
            return f"{who(item.seat)} is on holiday until {timestamp(item.until, 'f')}. Their deadlines stand still."
        case news.WinOffered():
            return f"{who(item.seat)}, everybody else has left. Press Take the win, or play on against the computer."
        case news.ResumeAsked():
            return (
                f"{item.by} wants to go on. "
                f"The game resumes when everybody has pressed Resume, or else in {duration(item.wait_seconds)}."
            )
        case news.TermsChanged():
            return "The terms of this game have changed. Read them in the lobby, and press Accept or Leave."
        case news.LobbyFilled():
            return "Your table is full. Press Start in the lobby."
        case news.ReadyCheck():
            return f"{item.note} Press Ready within {duration(item.seconds)} to keep your seat.".strip()
        case news.ReadyCheckMissed():
            return f"{count(item.players, 'player')} missed the ready check, and lost only the seat."
        case news.FellAsleep():
            if item.paused_by_moderator:
                how = "A moderator can resume it with `/mod resume`."
            else:
                how = "Any player can resume it from `/games`."
            return f"The game is asleep, and this channel is free. {item.why} {how}"
        case news.Moved():
            return f"The table has moved to <#{item.channel_id}>."
        case news.AgreedButRefused():
            return f"The table agreed, but it cannot be done. {refusal_text(item.reason)}"
        case news.InternalError():
            return f"Something went wrong on my side. Reference for the host: `{item.reference}`."
