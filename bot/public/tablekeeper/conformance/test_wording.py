"""All that a game says fits Discord, and every move can be reached."""

from collections.abc import Iterator

import emoji

from bot.ui.layout import pages
from engines import GAMES
from engines.computer.limits import check_text, check_texts, check_topics
from engines.core import Decision, Layout, Move, State
from tablekeeper.conformance.comparing import assert_same
from tablekeeper.conformance.playthroughs import Setup, samples, spaced


def decisions(setup: Setup, state: State) -> Iterator[tuple[int, Decision]]:
    for seat in spaced(state.may_act(), 2):
        decision = setup.game.wording.decision(state, seat)
        assert decision is not None, f"seat {seat} may act, but has no decision"
        yield seat, decision


def test_texts_and_decisions_keep_their_limits(setup: Setup) -> None:
    for position in samples(setup, 400):
        with position as state:
            for seat in {None, *state.may_act()[:1], position.index % setup.players}:
                check_texts(setup.game, state, seat)
            assert_same(state, position.state(), "wording changes nothing")


def test_a_decision_names_topics_with_tips_and_real_emoji(setup: Setup) -> None:
    tips = {topic.key: topic.tip for topic in setup.game.wording.topics(setup.game.components)}
    for position in samples(setup, 400):
        with position as state:
            for _, decision in decisions(setup, state):
                assert decision.topics, f"the decision {decision.prompt!r} names no topic"
                for key in decision.topics:
                    assert key in tips, f"a decision names the topic {key!r}, which does not exist"
                    assert tips[key], f"a decision names the topic {key!r}, which has no tip"
                for choice in (choice for question in decision.questions() for choice in question.shown()):
                    assert not choice.emoji or emoji.is_emoji(choice.emoji), f"Discord would refuse {choice.emoji!a}"


def test_every_move_is_on_a_page_that_discord_accepts(setup: Setup) -> None:
    for position in samples(setup, 400):
        with position as state:
            for seat, decision in decisions(setup, state):
                reachable: set[Move] = set()
                for page in (page for question in decision.questions() for page in pages(question)):
                    assert sum(row.components for row in page) <= 24
                    buttons = [choice for row in page if row.layout is Layout.BUTTONS for choice in row.choices]
                    texts = [decision.prompt, decision.warning, *(button.detail for button in buttons)]
                    check_text("the prompt, warning and details of a page", "\n".join(texts), 2500, setup.players)
                    for row in page:
                        assert len(row.choices) <= (5 if row.layout is Layout.BUTTONS else 25)
                        assert row.choices or row.layout is not Layout.BUTTONS, "only a menu may be empty, and disabled"
                        check_text("a menu's placeholder", row.title, 150, setup.players, required=False)
                        moves = [choice.move for choice in row.choices if choice.move is not None]
                        assert len(set(moves)) == len(moves), f"the row {row.title!r} offers a move twice"
                        reachable.update(moves)
                assert reachable >= set(state.moves(seat))


def test_choices_can_be_told_apart(setup: Setup) -> None:
    for position in samples(setup, 300):
        with position as state:
            for _, decision in decisions(setup, state):
                for group in (group for question in decision.questions() for group in question.groups):
                    assert group.title or group.layout in (Layout.AUTO, Layout.BUTTONS), "a menu needs a title"
                    faces: dict[tuple[str, str, str], Move | None] = {}
                    for choice in (choice for choice in group.choices if choice.move is not None):
                        first = faces.setdefault((choice.emoji, choice.label, choice.detail), choice.move)
                        assert first == choice.move, f"{first} and {choice.move} both read {choice.label!r}"


def test_topics_keep_their_limits_and_use_discords_markdown(key: str) -> None:
    game = GAMES[key]
    check_topics(game, game.components)
    assert len(game.wording.sheets()) <= 1
    topics = game.wording.topics(game.components)
    assert {"Rules", "Rulings", "House values"} <= {topic.section for topic in topics}
    for topic in topics:
        lines = topic.text.splitlines()
        assert not any(line.startswith(("|", "# ", "## ", "### ")) for line in lines), f"{topic.key}: table or heading"
