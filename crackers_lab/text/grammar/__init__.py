"""The phrases of card text. Each module adds the rules for one part of speech; a game adds only its words."""

from importlib import import_module
from pkgutil import walk_packages

from ...engine.queries.qualities import Trait
from ..lexicon import Words
from ..parser import Grammar, Rule
from .rulebook import RULES, constant

for _module in walk_packages(__path__, f"{__name__}."):  # importing a module adds its rules
    import_module(_module.name)


def build(words: Words, extra: list[Rule]) -> Grammar:
    """The grammar of one game, with a user's own phrases."""
    own = [Rule(name, pattern, constant(True)) for name, pattern in words.synonyms.items()]
    own += [Rule("stat", pattern, constant(stat)) for stat, pattern in enumerate(words.stat_synonyms)]
    own += [Rule("named_stat", x, constant((stat, words.stats[stat]))) for stat, x in enumerate(words.stat_synonyms)]
    own += [Rule("a_stat", pattern, constant(True)) for pattern in words.stat_synonyms]
    own += [Rule("a_stage", pattern, constant(True)) for pattern in words.stage_synonyms.values()]
    own += [Rule("stage", pattern, constant(stage)) for stage, pattern in words.stage_synonyms.items()]
    own += [Rule("keyword", keyword.lower(), constant(keyword)) for keyword in words.keywords]
    own += [Rule("class", heading.lower(), constant(means)) for means, heading in words.classes.items()]
    own += [Rule("class_word", heading.lower(), constant(True)) for heading in words.classes.values()]
    if words.groups:
        own.append(Rule("groups", "designation~", constant(words.groups)))
    if words.sweep_keyword:
        own.append(Rule("sweep", words.sweep_keyword.lower(), constant(words.sweep_keyword)))
    tests = (Trait(words.unit_type),) if words.unit_type else ()
    own += [
        Rule("unit", "<unit_word>", constant((tests, False))),
        Rule("unit", "<units_word>", constant((tests, True))),
    ]
    return Grammar(RULES + own + extra)
