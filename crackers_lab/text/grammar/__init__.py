"""The phrases of card text. Each module adds the rules for one part of speech; a game adds only its words."""

from __future__ import annotations

from ...engine.qualities import Trait
from ..lexicon import Words
from ..parser import Grammar, Rule
from . import actions, amounts, changes, conditions, events, making, nouns, sentences, times
from .book import RULES, constant

__all__ = ["actions", "amounts", "build", "changes", "conditions", "events", "making", "nouns", "sentences", "times"]


def build(words: Words, extra: list[Rule]) -> Grammar:
    """The grammar of one game, with a user's own phrases."""
    own = [Rule(name, pattern, constant(True)) for name, pattern in words.synonyms.items()]
    own += [Rule("stat", pattern, constant(stat)) for stat, pattern in enumerate(words.stat_synonyms)]
    own += [Rule("stage", pattern, constant(stage)) for stage, pattern in words.stage_synonyms.items()]
    own += [Rule("keyword", keyword.lower(), constant(keyword)) for keyword in words.keywords]
    own += [Rule("class", heading.lower(), constant(via)) for via, heading in words.classes.items()]
    if words.groups:
        own.append(Rule("groups", "designation~", constant(words.groups)))
    if words.sweep_keyword:
        own.append(Rule("sweep", words.sweep_keyword.lower(), constant(words.sweep_keyword)))
    tests = (Trait(words.unit_trait),) if words.unit_trait else ()
    own += [
        Rule("unit", "<unit_word>", constant((tests, False))),
        Rule("unit", "<units_word>", constant((tests, True))),
    ]
    return Grammar(RULES + own + extra)
