"""Finds rules topics by a word, a card's id or a whole question, in any inflection and with typing errors."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import snowballstemmer
from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from engines.core import Topic

_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a about am an and any are at be by can cant could did do does doesnt dont explain for from game get "
        "happen happens have how i if in into is it its many me mean means much my of on or please should some someone "
        "that the their there this to was we what whats when where which who why will with would you your",
    )
)
_ALSO = {
    "win": ("winner", "score"),
    "won": ("win", "winner", "score"),
    "victori": ("win", "winner", "score"),
    "tiebreak": ("tie",),
    "vp": ("point", "score"),
    "finish": ("end",),
    "over": ("end",),
    "begin": ("start", "setup"),
    "money": ("gold", "coin"),
}
"""By stem, the other stems under which a game may keep what a newcomer asks for."""
_OVERVIEW = ("how to play", "rules", "overview", "basics")
"""What finds the first topic of any game."""
_USUAL = ("ending", "points", "scoring", "winner", "winning")
"""Known for correcting typing errors, even where a game has only another form of the word."""
_TITLE, _KEYWORD, _TEXT = 3.0, 2.6, 1.0
_WHOLE_TITLE, _WHOLE_KEYWORD = 3.0, 2.0
_RULE = 0.5
"""Between equals, a rule comes before a card or a ruling."""
_GUESS = 0.7
"""What a word counts that was not typed as it stands."""

_stem = lru_cache(maxsize=8192)(snowballstemmer.stemmer("english").stemWord)


def _words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", anyascii(text).lower().replace("'s", "").replace("'", ""))


def _telling(text: str) -> list[str]:
    """Without the filler, unless nothing else is there. A last "A" or "I" is a name, as in "Experiment A"."""
    words = _words(text)
    named = words[-1:] if words[-1:] in (["a"], ["i"]) else []
    return [word for word in words if word not in _FILLER] + named or words


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(_stem, _telling(text)))


class _Page:
    def __init__(self, topic: Topic, also: Sequence[str]) -> None:
        self.title, self.keywords = _stems(topic.title), set(map(_stems, (topic.key, *topic.keywords, *also)))
        self.phrases = [words for each in (*topic.keywords, *also) if len(words := _words(each)) > 1]
        """With their filler, which tells "how to play" from "play"."""
        self.head_start = _RULE * (topic.section == "Rules")
        uses = Counter(map(_stem, _words(topic.text)))
        self.weights = {stem: _TEXT * (1 + min(times, 5) / 10) for stem, times in uses.items()}
        # A word says less about a page the longer the name that it is part of.
        for name, weight in ((self.title, _TITLE), *((keyword, _KEYWORD) for keyword in self.keywords)):
            for stem in name:
                share = weight * (2 + 1 / len(name)) / 3 + min(uses[stem], 5) / 20
                self.weights[stem] = max(self.weights.get(stem, 0), share)

    def named(self, stems: frozenset[str]) -> float:
        """The bonus for a query that is the whole of a name, or that holds a name of several words."""
        if stems == self.title:
            return _WHOLE_TITLE
        if stems in self.keywords:
            return _WHOLE_KEYWORD
        return _WHOLE_KEYWORD / 2 * any(len(name) > 1 and name < stems for name in (self.title, *self.keywords))


class TopicSearch:
    def __init__(self, topics: Sequence[Topic]) -> None:
        self._topics = topics
        self._pages = [_Page(topic, () if at else _OVERVIEW) for at, topic in enumerate(topics)]
        self._pages_with = Counter(stem for page in self._pages for stem in page.weights)
        self._names = sorted({word for each in topics for word in _words(" ".join((each.title, *each.keywords)))})
        self._all_words = sorted({*self._names, *_USUAL, *(word for each in topics for word in _words(each.text))})

    def find(self, query: str) -> list[int]:
        """The numbers of the topics that fit, best first. With no word in the query, all of them."""
        if not (words := list(dict.fromkeys(_telling(query)))):
            return [] if query.strip(" ?") else list(range(len(self._topics)))
        typed = _words(query)
        readings = [reading for word in words if (reading := self._readings(word))]
        meant = frozenset(next(iter(reading)) for reading in readings)
        rarities = [self._rarity(next(iter(reading))) for reading in readings]

        def score(at: int) -> float:
            page, topic = self._pages[at], self._topics[at]
            if query == topic.key:
                return 200
            if query.strip().lower() == topic.title.lower():
                return 100
            hits = [max(page.weights.get(stem, 0) * trust for stem, trust in each.items()) for each in readings]
            if not any(hits):
                return 0
            mean = sum(hit * rarity for hit, rarity in zip(hits, rarities, strict=True)) / sum(rarities)
            return mean + page.named(meant) + _WHOLE_KEYWORD * (typed in page.phrases) + page.head_start

        scores = list(map(score, range(len(self._topics))))
        return sorted((at for at, each in enumerate(scores) if each), key=lambda at: -scores[at])

    def _rarity(self, stem: str) -> float:
        return math.log(2 + len(self._pages) / (1 + self._pages_with[stem]))

    def _readings(self, word: str) -> dict[str, float]:
        """The stems that a word may stand for, the likeliest first, with how far each is trusted."""
        stem = _stem(word)
        known = stem in self._pages_with or stem in _ALSO
        begun = [name for name in self._names if name.startswith(word)]
        stems = [stem] if known else list(map(_stem, begun or self._misspelt(word)))
        readings = dict.fromkeys(stems[:1], 1.0)
        for other in (*stems[1:], *(also for each in stems[:1] for also in _ALSO.get(each, ()))):
            readings.setdefault(other, _GUESS)
        return readings

    def _misspelt(self, word: str) -> list[str]:
        """An id that is one sign off is another card, so only words are corrected."""
        if len(word) < 3 or not word.isalpha():
            return []
        slips = 1 if len(word) < 7 else 2
        near = process.extract(word, self._all_words, scorer=OSA.distance, score_cutoff=slips, limit=8)
        return [each for each, _, _ in sorted(near, key=lambda hit: (hit[1], hit[0] not in self._names))]
