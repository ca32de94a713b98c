"""Whole abilities."""

from dataclasses import replace
from functools import partial

from ...engine import event_kinds as ev, terms as t
from ...engine.queries.amounts import EventAmount
from ...engine.queries.selectors import EITHER, Ref
from ...engine.state import Ability, Pattern, Sentence
from ..lexicon import Words
from ..refusals import Refusal, once_guessed
from ..resolve.parts import AbilityParts, merged, sentences_of
from ..resolve.referents import Deed, Origin, Referent
from ..resolve.scope import inside
from ..resolve.stops import run_on
from ..syntax import Description, Each, Effects, When, contains, holds
from .effects import EffectLowerer
from .nouns import ReadLine
from .slots import tidy
from .statics import static_abilities


def lower(plan: AbilityParts, words: Words, read_line: ReadLine) -> list[Ability]:

    def new_lowerer(zone: int, means: int) -> EffectLowerer:
        lowerer = EffectLowerer(words, read_line, zone, means)
        lowerer.known.speaks_of_both = contains(run_on(plan.sentences), is_of_both_players)
        return lowerer

    if plan.is_static:
        return static_abilities(plan, partial(new_lowerer, t.FIELD, ev.BY_CONTINUOUS))
    if not plan.sentences and plan.keyword:
        return [Ability(ev.BY_CONTINUOUS, keyword=plan.keyword)]
    zone = t.HAND if plan.means & (ev.BY_HAND | ev.BY_SUMMON) else t.FIELD
    lowerer = new_lowerer(t.LIMBO if plan.means == ev.BY_SPELL else zone, plan.means)
    when = plan.when or When()
    patterns = lowerer.trigger(when)
    require_answerable(plan, patterns)
    lowerer.origin = Origin.CONDITION
    state, condition = lowerer.node(when.state), lowerer.node(plan.condition)
    lowerer.origin, named = Origin.COST, lowerer.known.this.origin
    costs = lowerer.effects(merged(inside(plan.costs)))
    if plan.means & ev.BY_HAND:  # its discard is no mention of this card, since the text need not say it
        lowerer.known.this.origin = named
    lowerer.origin = Origin.STEP
    do = lowerer.effects(sentences_of(plan))
    if not do and plan.means != ev.BY_SUMMON:
        raise Refusal("Say what discarding the card does." if plan.means & ev.BY_HAND else "The ability has no effect.")
    if any(x.each for x in patterns) and holds(do, EventAmount):  # once for each, and as much as all, would square it
        if len(do) > 1 or isinstance(do[0], Sentence):
            raise once_guessed('To use the amount, write "one or more" in the trigger.')
        patterns = tuple(replace(x, each=False) for x in patterns)
    ability = Ability(
        plan.means,
        lowerer.works_from or zone,
        patterns,
        state,
        condition,
        plan.when is not None and (plan.optional or plan.voluntary),
        min((x.per_turn for x in plan.limits if x.per_turn), default=0),
        min((x.per_game for x in plan.limits if x.per_game), default=0),
        costs,
        do,
        keyword=plan.keyword,
    )
    return [tidy(ability)]


def is_of_both_players(node: object) -> bool:
    if isinstance(node, Each):
        return node.among is None
    return any(getattr(node, name, None) == EITHER for name in ("who", "cards")) or (
        isinstance(node, Description) and node.whose == EITHER and node.zone != t.ANYWHERE
    )


def require_answerable(plan: AbilityParts, patterns: tuple[Pattern, ...]) -> None:
    if plan.means & ev.BY_COUNTER and any(not x.means & ~(ev.BY_COUNTER | ev.BY_CONTINUOUS) for x in patterns):
        raise once_guessed("A Counter cannot answer a Counter or Continuous text (C14), so this would never act.")


def lower_fragment(sentences: tuple[Effects, ...], has_cards: bool, words: Words, read_line: ReadLine) -> Ability:
    """Sentences for the middle of another effect. With `has_cards`, "it" is the cards in slot 0."""
    lowerer = EffectLowerer(words, read_line, t.ANYWHERE, ev.BY_ACTION)
    lowerer.origin = Origin.STEP
    if has_cards:
        given = Referent(Ref(lowerer.slot(), plural=True), Origin.STEP, "the chosen cards", plural=None)
        lowerer.known.cards.append(given)
        lowerer.known.deeds.append(Deed("chosen", given.subject, given))
    return Ability(do=lowerer.effects(inside(run_on(list(sentences)))))
