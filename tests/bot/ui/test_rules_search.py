"""What newcomers type into `/rules`, and the keys of the pages that answer it."""

import pytest

from bot.ui.topics import matching, topics_of
from engines import GAMES
from tests.bot.harness import open_world

WIN = "win|winning|How do I win?|who wins|wnn"
END = "end|when does the game end|game over"
EVERY_GAME = {
    "overview": "how to play|rules",
    "bot-undo": "undo|UNDO|how do I take back a move|udno",
    "bot-panel": "tabs|what are the tabs for",
    "bot-votes": "vote|votes|voting|can we pause|rewind",
    "bot-clocks": "clocks|time limit",
    "bot-ratings": "ratings|elo|is this game rated",
    "bot-leaving": "resign|I want to quit",
    "bot-advice": "hints",
}
QUERIES = {
    "nehemiah": {
        "scoring ending overview": WIN,
        "ending": END,
        "overview": "turn|what can I do on my turn",
        "scoring": "cubes|cube|scroing",
        "neutrals": "neutral|neutrals",
        "auctions": "auction|how do I bid",
        "leader-priest": "preist",
    },
    "nodwick": {
        "scoring overview": WIN,
        "ending": END,
        "overview": "turn",
        "trading": "trade|trades",
        "hourglass": "hourglas",
        "healing": "heal|how do I heal a part",
        "item-tape": "tape",
    },
    "nocturion": {
        "ending overview": WIN,
        "ending": f"{END}|scroing",
        "locations": "turn|what can I do on my turn",
        "curses": "curse",
        "beasts": "how do I summon a beast",
        "beast-2": "gazer",
    },
    "nucleum": {
        "scoring overview": WIN,
        "endgame": END,
        "turn": "turn|turns|what can I do on my turn",
        "railways": "railway|rails",
        "energize": "enrgise|energ",
        "c06": "C06|c06|what does C06 need|contract C06",
        "neutral-buildings": "neutral|neutral buildings",
        "kings-day": "kings day",
        "experiment-a": "experiment a|A3|a8|SA1|Town Charter",
    },
}


def best(game, query):
    topics = topics_of(GAMES[game], GAMES[game].components)
    return next((topics[at] for at in matching(topics, query)), None)


@pytest.mark.parametrize("game", QUERIES)
def test_a_newcomers_words_find_the_page(game):
    wanted = {
        query: keys.split()
        for keys, queries in (*EVERY_GAME.items(), *QUERIES[game].items())
        for query in queries.split("|")
    }
    found = {query: getattr(best(game, query), "key", None) for query in wanted}
    assert not {query: key for query, key in found.items() if key not in wanted[query]}


@pytest.mark.parametrize("query", ["zzqqxx", "C99", "***"])
def test_nonsense_and_an_id_that_is_one_off_find_nothing(query):
    assert best("nucleum", query) is None


async def test_a_page_about_the_bot_opens_for_any_game(tmp_path):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        [first, *_] = await ann.suggestions("rules", "topic", "und", game="nodwick")
        assert first["name"] == "Undo and Back (Playing on Discord)"
        assert "🔒" in (await ann.slash("rules", game="nodwick", topic=first["value"])).text
