"""Every effect and kind of change, in each game that has it, has a scenario that needs it and one that aims it."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

import crackers_lab as cl
from crackers_lab.bots.rule import RuleBot
from crackers_lab.engine import continuous
from crackers_lab.engine.effects.base import BasicEffect, CardEffect
from crackers_lab.engine.effects.compound import ForEach, If, Keep, Later, May, Modes, Repeat
from crackers_lab.engine.effects.looking import Look, Select
from crackers_lab.engine.effects.moving import WAYS, Move
from crackers_lab.engine.effects.naming import Declare
from crackers_lab.engine.flow.choices import Pick
from crackers_lab.engine.flow.turns import Act
from crackers_lab.engine.queries.selectors import YOU
from crackers_lab.engine.state.abilities import Ability, Sentence
from crackers_lab.engine.state.changes import Change
from crackers_lab.engine.state.nodes import Effect, rewrite, walk
from crackers_lab.engine.terms import COUNTER, NO, argument_of, kind_of
from crackers_lab.games import GAMES
from crackers_lab.text import reader, readings

FILES = sorted((Path(__file__).parents[1] / "scenarios").glob("*.yaml"))
OUTCOMES = {path: cl.run_scenarios(path) for path in FILES}
AIMED = [outcome for outcomes in OUTCOMES.values() for outcome in outcomes if outcome.name.startswith("aimed")]
COMPOUNDS = {Sentence, ForEach, If, Keep, Later, May, Modes, Repeat}
# No text names these.
LEFT_BEHIND = {continuous.MARKER, continuous.WOUND, continuous.BORROWED, continuous.DELAYED, continuous.UNDER}


def leaves(base):
    """The engine's classes of effect that have no subclass there."""
    below = [kind for kind in base.__subclasses__() if kind.__module__.startswith("crackers_lab.engine")]
    return {leaf for kind in below for leaf in leaves(kind)} or {base}


def name_of(node):
    if isinstance(node, Change):
        return repr(node.kind)
    return f"Move: {WAYS[node.how].wording}" if isinstance(node, Move) else type(node).__name__


@cache
def nodes_in(path):
    cards = OUTCOMES[path][0].game.setup.sets[0]
    nodes = walk(tuple(card.printed for card in cards))
    return {name_of(node): node for node in nodes if isinstance(node, Effect | Change)}


def declared_in(game):
    """An effect that is on no card at all is asked of every game."""
    examples = {name: node for path in FILES for name, node in nodes_in(path).items()}
    needs = {repr(kind): kind.needs for kind in continuous.KINDS if kind not in LEFT_BEHIND}
    names = [kind.__name__ for kind in leaves(BasicEffect) - {Move}] + [f"Move: {x.wording}" for x in WAYS.values()]
    needs |= {name: examples[name].profile().needs if name in examples else 0 for name in names}
    return sorted(name for name, need in needs.items() if not need or game.words.has(need))


DECLARED = [pytest.param(game, name, id=f"{game} {name}") for game in GAMES for name in declared_in(game)]


def test_an_effect_declares_itself_or_only_arranges_others():
    assert leaves(Effect) - leaves(BasicEffect) == COMPOUNDS


def spelt_out(ability):
    """As if the card printed a keyword's text in place of the keyword."""
    return replace(ability, part_of=(), statics=tuple(replace(static, part_of=()) for static in ability.statics))


def is_tag(ability):
    return not (ability.do or ability.statics or ability.keyword)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_declared_wordings_read_back(path):
    for card in OUTCOMES[path][0].game.setup.sets[0]:
        for ability in (spelt_out(x) for x in card.printed.abilities if not is_tag(x)):
            line = readings.reads_as((ability,), card.vocabulary)
            assert readings.reads_back(line, ability, card.vocabulary), line


def idle(node):
    """Something that does nothing, but asks the same questions."""
    if isinstance(node, Change):
        return replace(node, kind=continuous.MARKER, word="idle")
    asks = isinstance(node, CardEffect) and not isinstance(node, Select | Look)
    return Select(node.cards if asks else YOU)


@pytest.mark.parametrize(("game", "name"), DECLARED)
def test_some_scenario_fails_without_it(game, name, monkeypatch):
    read_line = reader.read_line

    def without(*arguments, **options):
        return rewrite(read_line(*arguments, **options), lambda node: idle(node) if name_of(node) == name else node)

    files = [path for path in FILES if OUTCOMES[path][0].game.spec == game and name in nodes_in(path)]
    assert files, "no card of a scenario has it"
    monkeypatch.setattr(reader, "read_line", without)
    if name != "OPEN_HAND":  # a scenario cannot say who sees what, so that has a test of its own
        assert any(not outcome.passed for path in files for outcome in cl.run_scenarios(path))


def answered(outcome):
    """Each question of a scenario, with the answer that it was given."""
    line = outcome.game.history.line
    for before, after in pairwise(line):
        if not isinstance(before.position.question, Act):
            yield before.position, after.step.code


def weighed(p, answer):
    """The part of a card that an answer is for."""
    question = p.question
    if isinstance(question, Pick):
        return p.purpose
    if isinstance(question, Declare):
        return question
    if isinstance(question, Modes):
        return question.modes[argument_of(answer)]
    if isinstance(question, May | Ability):
        return question.do
    return p.stack[-1 - argument_of(answer)].ability.do if kind_of(answer) == COUNTER else ()


@pytest.mark.parametrize("outcome", AIMED, ids=lambda outcome: f"{outcome.game.spec} {outcome.name}")
def test_the_rule_bot_answers_as_an_aimed_scenario_does(outcome):
    bot, questions = RuleBot(outcome.game.spec.tactics()), list(answered(outcome))
    assert questions
    for p, answer in questions:
        bot.look_over(p.table)
        scores = [bot.score(p.copy(), option) for option in p.options]
        assert bot.choose(p.copy()) == answer, scores
        assert answer == NO or scores.count(max(scores)) == 1, "it is a tie, which the bot would get right by luck"


@pytest.mark.parametrize(("game", "name"), DECLARED)
def test_some_scenario_aims_it(game, name):
    questions = (question for outcome in AIMED if outcome.game.spec == game for question in answered(outcome))
    assert any(name_of(node) == name for question in questions for node in walk(weighed(*question))), (
        'no scenario named "aimed" asks about it'
    )
