"""The rules and rulings, in our own words."""

from engines.core import Topic
from engines.nodwick.position import STALL
from engines.nodwick.rules.drafting import SIDE_LIMIT
from engines.nodwick.rules.ending import LAST_CHANCE
from engines.nodwick.rules.hourglass import FLIP_WINDOW, PATIENCE
from engines.nodwick.rules.scoring import CLOSE_FINISH
from engines.nodwick.rules.starting import COUNTDOWN
from engines.nodwick.rules.trading import OFFER_LIMIT

RULES, RULINGS = "Rules", "Rulings"

_RULES = (
    Topic(
        "overview",
        "Nodwick in a minute",
        RULES,
        "The henchmen are in pieces again. Tape one back together from six parts: head, torso, legs, arms, spleen and "
        "soul. There are no turns, and everyone acts at once.\n"
        "- **Heal** a part from your hand by paying the Piffany cards shown on it, and draw 2 cards.\n"
        "- **Trade** with anyone, at any time, for what you lack.\n"
        "- **Discard** a pair to draw 1 card.\n"
        "- **Pass** the hourglass when it reaches you, to draw 1 card.\n\n"
        "Once enough henchmen are whole, the sand runs out one last time. Dear parts and matching colours score most, "
        "so the quickest player does not always win.",
        "Build a henchman from six parts, and pay for each with the Piffany cards shown on it. Nobody waits for a "
        "turn, so act whenever a button lights up.",
        ("goal", "how to play", "start", "turn", "my turn", "henchman"),
    ),
    Topic(
        "setup",
        "Setting up",
        RULES,
        "The parts and the Piffany cards are shuffled into one deck. Everyone is dealt 6 cards, and the rest is the "
        "draw pile. One player starts with the hourglass, freshly turned, with 60 seconds of sand. There is no hand "
        "limit. Hands are secret, but their sizes are public.\n"
        f"You may study your cards first: play begins when everyone is ready, or after {COUNTDOWN:.0f} seconds.",
        keywords=("deal", "hand limit", "deck", "ready", "countdown"),
    ),
    Topic(
        "healing",
        "Healing a part",
        RULES,
        "Play a part from your hand, and discard the Piffany cards that it shows. Then draw 2 cards.\n"
        "Your henchman takes one part of each kind, in any order and in any mix of colours. A healed part stays for "
        "good: you cannot trade it or replace it with a better one.",
        "**Heal** plays a part whose cards you hold, and draws you 2 cards. It stays for good, and scores a point for "
        "each Piffany card that it cost.",
        ("heal", "play", "cost", "upgrade", "part", "Piffany card"),
    ),
    Topic(
        "trading",
        "Trading",
        RULES,
        "Two players may swap cards from their hands at any time and in any ratio, and gifts are allowed. One makes an "
        "offer, to one player or to the whole table, and the other takes it. Both hands change at the same instant. "
        "Everyone hears every offer. Promises made in chat bind nobody.\n"
        "Offered cards stay in your hand, and you may still use them; the offer then lapses. You may withdraw an offer "
        "until it is taken.",
        "Short of a card? Pick it under **Trade: ask for…**, tick what you give, and send the offer.",
        ("offer", "swap", "gift", "withdraw", "lapse"),
    ),
    Topic(
        "drafting",
        "Making an offer",
        RULES,
        "Pick a card under **Trade: ask for…**, tick what you give, and press **Send**. Before you send it you "
        "may also want more cards, address one player, or conceal what you give. You can want a Piffany card, a kind "
        "of part, a colour, one exact part, any part or any card.\n"
        "For one exact part, pick its kind, tick what you give, and pick its colour in the third menu. "
        "That pick sends the offer. If you want several parts, the same menu gives each its own colour.",
        "Tick what you give and send it. Cards marked Spare are of no use to the parts in your hand.",
        ("ask", "draft", "send"),
    ),
    Topic(
        "taking",
        "Taking an offer",
        RULES,
        "An offer that you can meet gets one of your three **Take** buttons, and keeps it while it is open. Further "
        "ones are in the second menu. If only one payment fits, one click makes the swap. Otherwise you choose the "
        "cards, and only the offer's maker learns which.\n"
        "When two players take an offer at once, the first click wins. You may also decline an offer, and it closes "
        "once everyone who could take it has declined.",
        "**Take A**, **B** or **C** makes the swap in the line with that letter. The first click wins.",
        ("accept", "decline", "pay", "race"),
    ),
    Topic(
        "concealing",
        "Concealing, and never lying",
        RULES,
        "You must not lie in a trade, but you need not tell everything. For each part that you offer, reveal all of "
        "it, only its colour, only its kind, or nothing. A Piffany card is shown or hidden. The bot fills in the "
        "truth, and only the taker learns the rest.",
        "You may reveal only a card's colour, only its part, or nothing at all. Whatever is shown is true.",
        ("reveal", "hidden", "blind", "face down", "bluff"),
    ),
    Topic(
        "calls",
        "Calling for a card",
        RULES,
        "Send a draft that gives nothing, and it becomes a call: the table hears what you need. Whoever holds such a "
        "card can answer with an offer or a gift. Your call stands until you withdraw it, call again, heal a part, or "
        "openly trade for a card that you called for.",
        "A 📣 call says what somebody needs. Answer it from the menu, and name your price.",
        ("need", "shout", "answer"),
    ),
    Topic(
        "discarding",
        "Discarding a pair",
        RULES,
        "Discard two identical Piffany cards, or two parts of the same colour, from your hand, and draw 1 card.",
        "Two identical Piffany cards, or two parts of one colour, can be discarded for one new card.",
        ("pair", "junk"),
    ),
    Topic(
        "hourglass",
        "Passing the hourglass",
        RULES,
        "Whoever has the hourglass may pass it to the next seat, and draws 1 card for that. The sand keeps running. "
        "You may pass at once, and you may even pass an empty glass, as long as nobody has called Time.",
        "You have the hourglass. **Pass** it on to draw a card, before its sand runs out.",
        ("pass", "draw", "sand", "timer"),
    ),
    Topic(
        "flipping",
        "Flipping the hourglass",
        RULES,
        f"You may flip the hourglass once, within {FLIP_WINDOW:.0f} seconds of receiving it. It is true sand: what had "
        "run out is now left to run. With 10 seconds left a flip gives you 50, and with 45 left it gives you 15.",
        "Just after you get the hourglass you may **Flip** it. That helps only when less than half the sand is left.",
        ("flip", "turn over", "window"),
    ),
    Topic(
        "time",
        "Calling Time",
        RULES,
        "When the sand has run out and the holder's chance to flip is over, anyone may call Time. The glass is turned "
        "to a full 60 seconds and goes to the next seat, and the player who was caught draws nothing.\n"
        "Nothing warns you that the sand is out: watch the countdown. A call that comes too early is refused, and "
        "costs nothing.",
        "If somebody's sand has run out, press **Time!** and they lose their draw. Nothing will warn you.",
        ("empty", "run out", "penalty"),
    ),
    Topic(
        "piles",
        "Recycling the piles",
        RULES,
        "The moment the draw pile is empty, the discards are shuffled into a new one, even in the middle of a draw. "
        "A heal is paid for first, so its cards are among them. If both piles are empty you draw what there is, and "
        "nothing is owed. The next draw that finds discards recycles them.",
        keywords=("shuffle", "draw pile", "discard pile"),
    ),
    Topic(
        "finishing",
        "Completing a henchman",
        RULES,
        "With your sixth part you draw 2 cards as usual, and your henchman lies face down until scoring. You trade no "
        "more, and offers from and to you are cancelled. You still get the hourglass, draw, discard and call Time.",
        "A complete henchman lies face down, and its owner trades no more. The end is getting close.",
        ("finish", "complete", "face down"),
    ),
    Topic(
        "ending",
        "The last run of sand",
        RULES,
        "When enough henchmen are complete (2 with 3 or 4 players, 3 with 5 or 6, unless your components say "
        "otherwise), the game goes on until the sand runs out. The heal that starts this still draws its cards. After "
        "it only trades and heals are left: nobody draws, discards, passes, flips or calls Time.",
        "The last sand is running. Nobody draws any more, so trade and heal whatever you still can.",
        ("end", "game end", "last sand", "final phase", "game over"),
    ),
    Topic(
        "scoring",
        "Scoring",
        RULES,
        "Everyone scores, finished or not:\n"
        "- 1 point for each Piffany card shown on a healed part;\n"
        "- 1 point for each healed part of your commonest colour, so that 5 blue and 1 orange give 5, and 2 white, "
        "2 green and 1 orange give 2;\n"
        "- a bonus for finishing early.\n\n"
        "A tie goes to the player with more cards in hand. If that is equal too, they share the win.",
        "Dear parts score more, and each part of your commonest colour adds a point.",
        ("win", "how do I win", "points", "score", "colour bonus", "tie", "winner"),
    ),
    Topic(
        "close-finish",
        "A close finish",
        RULES,
        f"Players who finish within {CLOSE_FINISH:.0f} seconds of the earliest of them share that place and its bonus, "
        "and use up the places after it. With six players and finishes at 100, 103 and 120 seconds, two are first and "
        "the other is third. Finishes at 0, 4 and 8 seconds go the same way, since groups do not chain. A place beyond "
        "the bonus table earns nothing.",
        keywords=("same time", "simultaneous", "bonus"),
    ),
    Topic(
        "lenient",
        "Piffany's lenient rule",
        RULES,
        "A lobby option. A player who is caught by a call of Time draws a card all the same.",
        keywords=("variant", "option"),
    ),
)

_RULINGS = (
    Topic(
        "ruling-hourglass",
        "Rulings on the hourglass",
        RULINGS,
        "- A random seat starts with it, since a bot cannot weigh what you can carry. That is no receipt, so that "
        "player cannot flip it. Left means the next seat.\n"
        f"- The rulebook grants at least five seconds to decide on a flip. You get {FLIP_WINDOW:.0f}, to let the "
        "message arrive. Passing ends that time, and Time cannot be called during it.\n"
        "- Anyone may call Time, the holder and finishers included.\n"
        "- Whoever receives the glass after a call of Time may flip it too, which leaves almost no sand.\n"
        "- Only the draw for passing needs the hourglass. Healing and discarding draw for anyone.\n"
        f"- **House ruling:** if nobody calls Time, the bot does, once the glass has stood empty for {PATIENCE:.0f} "
        "seconds after the chance to flip.",
        keywords=("start player", "automatic", "away"),
    ),
    Topic(
        "ruling-offers",
        "Rulings on offers",
        RULINGS,
        "- A trade has two parties, and moves only cards in hand.\n"
        f"- **House ruling:** each side of an offer holds at most {SIDE_LIMIT} cards.\n"
        f"- **House ruling:** you may have {OFFER_LIMIT} offers open. One more withdraws your oldest.\n"
        "- **House ruling:** a card that you show in full may stand in several of your offers. A concealed card stands "
        "in only one, so offering it again withdraws the earlier offer. Your draft warns you of that.",
        keywords=("limit", "ratio"),
    ),
    Topic(
        "ruling-ending",
        "Rulings on the end",
        RULINGS,
        "- There are no rounds: nothing resets, and healed parts stay until the game ends.\n"
        "- **House ruling:** a game for three uses the finishers and bonuses of a game for four, unless your "
        "components say otherwise.\n"
        f"- **House ruling:** the last run of sand lasts at least {LAST_CHANCE:.0f} seconds, so that a close finish "
        "stays possible. It ends at once if every henchman is complete.\n"
        f"- **House ruling:** it also starts when nobody has healed for {STALL / 60:.0f} minutes, since the missing "
        "cards may be stuck in a finisher's hand.\n"
        "- **House ruling:** Nodwick is played live only. A pause or an outage freezes the sand and every other clock.",
        keywords=("stall", "three players", "pause", "restart"),
    ),
)


TOPICS = (*_RULES, *_RULINGS)
