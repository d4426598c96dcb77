"""A turn fits a phone: short labels and briefs, and pictures that can be read and that carry the buttons' tags."""

import emoji

from engines.computer.limits import check_text
from engines.core import LABEL_LIMIT, Rng, fill
from render import PAINTERS
from render.kit.legibility import faults, lettering
from render.kit.picture import MOST_TABS, SYMBOL_SIZE, Scene
from render.kit.symbols import SEAT_SYMBOLS
from tablekeeper.conformance.playthroughs import Setup, everywhere, has_move, playthrough, samples, spaced
from tablekeeper.conformance.test_pictures import NAMES, marks_of, pictures


def shown(text: str) -> str:
    return fill(text, lambda _: "Sprocket")


def test_labels_are_short_and_hold_their_tags(setup: Setup) -> None:
    for position in samples(setup, 400):
        with position as state:
            decisions = (setup.game.wording.decision(state, seat) for seat in state.may_act())
            for choice in (each for one in decisions if one for asked in one.questions() for each in asked.shown()):
                assert len(shown(choice.label)) <= LABEL_LIMIT, f"a phone would cut {choice.label!r}"
                assert choice.tag in choice.label, f"{choice.label!r} lacks its tag {choice.tag!r}"
                assert choice.place or not choice.tag, f"the tag {choice.tag!r} has no place"
                words = f"{choice.label} {choice.detail}"
                assert not emoji.emoji_count(words), f"only `Choice.emoji` can show a symbol, not {words!r}"


def test_briefs_are_short_and_tell_of_most_turns(extreme: Setup) -> None:
    events = [event for position in everywhere(extreme) for event in position.events]
    for event in events:
        assert len(shown(event.brief).replace("**", "")) <= LABEL_LIMIT, f"the brief {event.brief!r} is too long"
    assert sum(bool(event.brief) for event in events) >= sum(bool(event.text) for event in events) / 10


def test_the_open_picture_is_legible_and_carries_the_tags(extreme: Setup) -> None:
    painter, labels = PAINTERS[extreme.key], set()
    for position in samples(extreme, 100, has_move):
        with position as state:
            assert position.seat is not None
            scene = Scene(state.view(position.seat), NAMES[: extreme.players])
            decision = extreme.game.wording.decision(state, position.seat)
            assert decision is not None
            for question in (decision, *spaced(list(decision.questions())[1:], 2)):
                asked = scene.asked(question)
                image = painter.opening(asked).draw()
                assert not faults(image), question.prompt
                assert lettering(image).tags >= set(asked.tags.values()), f"tags are missing for {question.prompt!r}"
                labels.add(tuple(tab.label for tab in painter.tabs(asked)))
    assert len(labels) == 1, "the tabs have the same labels all game"
    assert len(labels.pop()) <= MOST_TABS


def test_every_picture_is_legible_and_the_tabs_have_one_shape(extreme: Setup) -> None:
    positions = playthrough(extreme, "easy")
    for index in (0, len(positions) * 9 // 10, len(positions) - 1):
        with positions[index] as state:
            for seat in (None, *state.may_act()[:1]):
                marks = marks_of(positions[max(0, index - 12) : index], seat)
                sizes = set()
                for name, picture in pictures(extreme.key, state, seat, NAMES, marks).items():
                    image = picture.draw()
                    assert not faults(image), name
                    assert not lettering(image).cut, f"the {name} cuts a text short"
                    sizes |= {image.size} if name.startswith("tab") else set()
                assert len(sizes) <= 1, "a tab would move the choices"


def test_symbols_can_be_uploaded(key: str) -> None:
    symbols = [*SEAT_SYMBOLS, *PAINTERS[key].symbols]
    assert len({symbol.emoji for symbol in symbols}) == len(symbols), "an emoji stands for two things"
    for symbol in symbols:
        image = symbol.picture.draw()
        assert emoji.is_emoji(symbol.emoji)
        assert (image.mode, image.size) == ("RGBA", (SYMBOL_SIZE, SYMBOL_SIZE)), symbol.picture.alt


def test_a_hint_has_a_short_reason(extreme: Setup) -> None:
    for position in samples(extreme, 400, has_move):
        with position as state:
            assert position.seat is not None
            assert position.move is not None
            if not position.move.draft:
                guess = state.resample(position.seat, Rng.seeded(position.index))
                reason = extreme.game.wording.reason(guess, position.seat, position.move)
                check_text(f"the reason for {position.move}", reason, 200, extreme.players)
