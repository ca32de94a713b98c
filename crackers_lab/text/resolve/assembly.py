"""From a line's sentences to its abilities: where each begins, its class and its trigger."""

from dataclasses import replace

from ...engine import continuous, event_kinds as ev, mechanics, terms as t
from ...engine.effects.compound import If, May
from ...engine.effects.copying import Copy
from ...engine.effects.course import LoseGame
from ...engine.effects.moving import Deploy, Move
from ...engine.effects.players import Draw
from ...engine.flow.choices import Pick, Top
from ...engine.queries import durations
from ...engine.queries.conditions import AllOf
from ...engine.queries.selectors import OPPONENT, THIS, YOU
from ...engine.state import Change, Effect, walk
from ..lexicon import Words
from ..refusals import Mismatch, Refusal, Unclear, once_guessed, two_meanings
from ..syntax import (
    IT,
    LEFT_OUT,
    Closed,
    Description,
    Effects,
    Head,
    InBrackets,
    Instead,
    KeywordStep,
    Lasting,
    Limit,
    MakeToken,
    Negate,
    Occurrence,
    OnTurn,
    Otherwise,
    Pay,
    Pronoun,
    Return,
    Span,
    ThatMany,
    Toward,
    When,
    While,
    all_of,
    contains,
    holds,
    kind_of,
    refers_back,
)
from .parts import (
    MAKES_CARDS,
    UNLABELLED,
    AbilityParts,
    has_discard,
    opens_with_lead,
    take_condition,
    take_costs,
    take_limits,
    take_may,
)
from .replacements import has_instead, replacement
from .scope import is_own_leaving
from .stops import as_sentences, run_on

HAS_CARDS = Pick | Top | Description | Draw | MakeToken | Copy | Pronoun


class Assembler:
    def __init__(self, words: Words, nested: bool = False) -> None:
        self.words = words
        self.nested = nested

    def abilities(self, sentences: tuple[Effects, ...], means: int) -> list[AbilityParts]:
        sentences = without_reminders(sentences)
        plans = self.spell(sentences) if means == ev.BY_SPELL else self.plans(sentences, means)
        for plan in plans:
            self.build(plan)
        return plans

    def spell(self, sentences: tuple[Effects, ...]) -> list[AbilityParts]:
        """A spell's text is one ability, but for its keywords, its price, and triggers on its own card."""
        keywords = [x for sentence in sentences for x in sentence if isinstance(x, KeywordStep)]
        plans = [AbilityParts(UNLABELLED, [], keyword=x.name) for x in keywords if not x.do]
        sweeps = [x for x in keywords if x.do]  # L9: before the card's other text
        payments, rest = list[Effects](), list[Effects]()
        for sentence in (sentence for sentence in sentences if not isinstance(sentence[0], KeywordStep)):
            lead = sentence[0]
            if isinstance(lead, When) and lead.events and all(event.is_own for event in lead.events):
                others = tuple(event for event in lead.events if event.kinds != ev.PLAY)
                if any(not event.kinds & (ev.DEPARTURES | ev.DRAW) or event.origin == t.FIELD for event in others):
                    raise once_guessed("A spell is never on the field, so that cannot happen to it.")
                rest += [sentence[1:]] if others != lead.events else []
                plans += [AbilityParts(UNLABELLED, [(replace(lead, events=others), *sentence[1:])])] if others else []
            elif is_static(sentence) and contains(sentence, is_own_price):
                plans.append(AbilityParts(UNLABELLED, [sentence]))
            else:
                (payments if isinstance(lead, Limit) and lead.on_play else rest).append(sentence)
        if sweeps or rest or payments:
            keyword = sweeps[0].name if sweeps else ""
            plans.append(AbilityParts(ev.BY_SPELL, payments + [x.do for x in sweeps] + rest, keyword=keyword))
        return plans

    def plans(self, sentences: tuple[Effects, ...], means: int) -> list[AbilityParts]:
        plans: list[AbilityParts] = []
        for sentence in sentences:
            if isinstance(sentence[0], KeywordStep):
                plans += [keyword_plan(x) for x in sentence if isinstance(x, KeywordStep)]
            elif plans and plans[-1].sentences and self.continues(plans[-1], sentence):
                plans[-1].sentences.append(sentence)
            else:
                plans.append(AbilityParts(means, [sentence]))
        return plans

    def continues(self, plan: AbilityParts, sentence: Effects) -> bool:
        """Whether a sentence belongs to the ability before it on its line."""
        steps = tuple(x for x in sentence if not isinstance(x, Limit))
        if not steps or all(isinstance(x, Limit) for s in plan.sentences for x in s):
            return True
        if len(plan.sentences) == 1 and is_static(plan.first) and not plan.means & (ev.BY_HAND | ev.BY_COUNTER):
            if holds(plan.first, If | While) and isinstance(steps[0], Lasting) and isinstance(steps[0].cards, Pronoun):
                raise once_guessed(
                    two_meanings(
                        'A second sentence after "if" or "while"',
                        'under it too: join the two with "and"',
                        "always: give it a line of its own",
                    )
                )
            return has_instead(steps) or isinstance(steps[0], Otherwise)
        when = steps[0]
        if plan.keyword and not contains(steps, lambda node: isinstance(node, Pronoun) and node.pointing):
            if is_static(steps) or holds(when, Pay | Head):  # a keyword's own effect is only on play
                return False
        if isinstance(when, When):
            if when.once or when.lasting or plan.means & ev.BY_HAND and not plan.means & ev.BY_COUNTER:
                return True
            if when.is_moment:
                if refers_back(steps) and isinstance(steps[1], Move | Toward | Return | Deploy):  # it cannot recur
                    return True
                raise two_meanings(
                    "A second sentence that names a moment",
                    'once, after the first: write "this turn" or "your next turn"',
                    "every time: give it a line of its own",
                )
            return waits_on_earlier(when, steps[1:], run_on(plan.sentences))
        if isinstance(when, Head) and not refers_back(steps):
            return False
        triggered = plan.keyword or any(isinstance(x, When) for x in plan.first[:2])
        if triggered and not plan.means & (ev.BY_HAND | ev.BY_COUNTER) and not refers_back(steps):
            limited = any(isinstance(x, Limit) and (x.per_turn or x.per_game) for x in sentence)
            if limited or (isinstance(when, Pay) and when.then):
                raise two_meanings(
                    "A cost or limit after a trigger on the same line",
                    'part of the triggered effect: join the two sentences with "then"',
                    "an effect to use by choice: give it a line of its own",
                )
        leans = holds(steps, ThatMany) or (refers_back(steps) and holds(run_on(plan.sentences), HAS_CARDS))
        if plan.means in (UNLABELLED, ev.BY_CONTINUOUS) and is_static(steps) and not leans:
            raise two_meanings(
                "A lasting change after a trigger on the same line",
                'part of the triggered effect: add "permanently" or "this turn"',
                "always in force: give it a line of its own",
            )
        return True

    def build(self, plan: AbilityParts) -> None:
        if not plan.sentences:
            return
        take_limits(plan)
        if plan.means != ev.BY_SPELL and any(limit.on_play for limit in plan.limits):
            advice = "Give the card a Summoning Condition" if self.words.has(mechanics.SUMMONS) else "Change its price"
            raise Unclear(f"Only a spell can say when it may be played, or add to what it costs. {advice} instead.")
        self.take_leads(plan)
        if self.stands(plan):
            plan.is_static = True
            return
        self.infer_trigger(plan)
        self.settle_class(plan)
        take_condition(plan)
        if plan.when and plan.when.events and (plan.when.events[0].would or has_instead(plan.first)):
            plan.when, effects = replacement(plan.when, run_on(plan.sentences))
            plan.sentences = as_sentences(effects)
            if any(event.would and event.nth for event in plan.when.events):
                plan.limits.append(Limit(per_turn=1))  # what is prevented is not counted, so the next is the Nth too
        take_may(plan)
        take_costs(plan)
        plan.require(all_of(*(limit.condition for limit in plan.limits)))

    def take_leads(self, plan: AbilityParts) -> None:
        """Peel off the trigger, and whatever stands before it or before a colon."""
        while plan.sentences:
            lead, *rest = plan.first
            if isinstance(lead, When) and lead.state and lead.loose and rest and is_static(tuple(rest)):
                plan.first = (While(lead.state, tuple(rest)),)
            elif isinstance(lead, When) and plan.when is None and plan.head is None and self.is_own_trigger(plan, lead):
                plan.when, plan.first = lead, tuple(rest)
                if lead.per_game:
                    plan.limits.append(Limit(per_game=lead.per_game))
            elif isinstance(lead, Head) and plan.head is None:
                plan.head, plan.first, plan.costs, plan.optional = lead, tuple(rest), lead.costs, lead.optional
                plan.require(lead.condition)
            elif isinstance(lead, If | While) and not rest and plan.head is None and opens_with_lead(lead, plan):
                plan.require(lead.condition)
                plan.first = lead.then if isinstance(lead, If) else lead.do
                take_limits(plan)
            else:
                return
        raise Refusal("The ability has no effect.")

    def is_own_trigger(self, plan: AbilityParts, when: When) -> bool:
        if plan.means == ev.BY_SPELL or when.lasting or (when.once and not when.vague):
            return False
        moment = when.is_moment
        if when.vague and not plan.means & ev.BY_HAND:
            if moment and when.events[0].stage:
                raise two_meanings('"The ... Stage"', "your ... Stage", "each ... Stage")
            raise (two_meanings('"The turn"', "your turn", "each turn") if moment else Mismatch("Say which attack."))
        return not (plan.means == ev.BY_HAND and (when.vague or (moment and when.trailing)))

    def stands(self, plan: AbilityParts) -> bool:
        """Whether the ability is Continuous text, rather than something that resolves."""
        if plan.when or plan.head or plan.means & ~(ev.BY_ACTION | ev.BY_CONTINUOUS) or not is_static(plan.first):
            return False
        if any(limit.per_turn or limit.per_game for limit in plan.limits):
            return False
        if plan.means == ev.BY_ACTION and not contains(plan.first, lambda node: isinstance(node, While)):
            if contains(plan.first, lambda node: isinstance(node, Change) and node.kind.stat >= 0):
                raise two_meanings(
                    "An On Action change with no trigger, cost or limit",
                    'always in force: label it "Continuous:"',
                    'used by choice: add "Once per turn," or a cost',
                )
        plan.require(all_of(*(limit.condition for limit in plan.limits)))
        return True

    def infer_trigger(self, plan: AbilityParts) -> None:
        """Some wordings say when they apply without a "when"."""
        if plan.when or plan.means == ev.BY_SPELL:
            return
        for node in walk(run_on(plan.sentences)):
            if isinstance(node, Negate) and node.trigger:
                plan.when = node.trigger
                return
        lead = plan.first[0]
        first, *others = plan.condition.parts if isinstance(plan.condition, AllOf) else (plan.condition,)
        if isinstance(first, OnTurn) and first.stage and first.stage not in self.words.acting_stages and plan.head:
            if not plan.means & ev.BY_HAND and not plan.costs:  # "During the End stage, if ...: ..."
                plan.when = When((Occurrence(ev.STAGE_END, player=first.whose, stage=first.stage),))
                plan.condition = all_of(*others)
        elif isinstance(lead, While) and isinstance(lead.condition, OnTurn) and len(plan.first) == 1:
            side, stage = lead.condition.whose, lead.condition.stage
            if stage and stage not in self.words.acting_stages and not plan.means & ev.BY_HAND:
                plan.when, plan.first = When((Occurrence(ev.STAGE_END, player=side, stage=stage),)), lead.do
        elif isinstance(lead, If | While) and len(plan.first) == 1 and plan.means in (UNLABELLED, ev.BY_CONTINUOUS):
            effects = lead.then if isinstance(lead, If) else lead.do
            if len(effects) == 1 and happens_once(effects[0]) and len(plan.sentences) == 1:
                plan.when, plan.first = When(state=lead.condition), effects
        elif isinstance(lead, Lasting) and lead.duration is None and plan.limits and len(plan.first) == 1:
            (change, *more) = lead.changes  # "Once per turn, this card can't be destroyed in battle"
            standing = plan.means in (UNLABELLED, ev.BY_CONTINUOUS)
            if change.kind is continuous.CANT_BE_DESTROYED and not more and standing:
                pattern = Occurrence(ev.DESTROY, kind_of(lead.cards), change.cards, means=change.means, would=True)
                plan.when, plan.first = When((pattern,)), (Negate(),)

    def settle_class(self, plan: AbilityParts) -> None:
        when, labelled = plan.when, bool(self.words.classes)
        if when and when.state:
            if plan.means & (ev.BY_COUNTER | ev.BY_HAND):
                raise Refusal('"As soon as" belongs in a Continuous effect; a Counter answers an action.')
            plan.means = ev.BY_CONTINUOUS if labelled else ev.BY_ACTION
        if (
            when
            and when.events
            and not plan.means & (ev.BY_HAND | ev.BY_COUNTER | ev.BY_SPELL)
            and is_static(plan.first)
        ):
            could_stand = when.trailing or plan.means == ev.BY_CONTINUOUS
            if when.events[0].kinds & (ev.ATTACK | ev.BATTLE) and could_stand and not plan.head:
                raise two_meanings(
                    "A change when a card attacks or battles, with no duration,",
                    'only then: write "while attacking", or add "for that battle"',
                    'it adds up each time: add "permanently"',
                )
        if plan.means == UNLABELLED:
            if labelled and not (when and all(map(cannot_be_answered, when.events))) and not self.nested:
                raise Refusal(
                    "Start the line with its class: " + ", ".join(f'"{x}:"' for x in self.words.classes.values())
                )
            lead = plan.first[0].do[0] if isinstance(plan.first[0], May) else plan.first[0]
            if when is None and not (plan.head or plan.limits or isinstance(lead, Pay)):
                raise Mismatch('Say when this happens: "When played, ...", "At the start of your turn, ...".')
            plan.means = ev.BY_ACTION
        if when is None and plan.means == ev.BY_CONTINUOUS:
            if not (plan.head or plan.limits or isinstance(plan.first[0], May)):
                raise Refusal('Say when this happens: "As soon as ...", "At the end of each turn, ...".')
            raise Mismatch('An effect that is used by choice is "On Action:", not "Continuous:".')
        if when is None and plan.means & ev.BY_COUNTER:
            raise Refusal('Say what the Counter answers: "When an enemy Cracker attacks, ...".')
        if when and plan.means == ev.BY_HAND and when.events:
            if all(x.is_own and x.kinds & (ev.DEPARTURES | ev.DRAW) for x in when.events) and not has_discard(plan):
                plan.means = ev.BY_ACTION  # "when this card is discarded" is the card's own trigger
            elif all(is_opponents(x) for x in when.events):
                plan.means |= ev.BY_COUNTER
            elif not all(x.kinds & ev.MOMENTS and x.player == YOU for x in when.events):
                plan.require(None if plan.head else OnTurn(YOU))


def without_reminders(sentences: tuple[Effects, ...]) -> tuple[Effects, ...]:
    """A sentence in round brackets may restrict the one before or say it again, but it does nothing more."""
    kept: list[Effects] = []
    for sentence in sentences:
        if not isinstance(aside := sentence[0], InBrackets):
            kept.append(sentence)
        elif all(isinstance(step, Limit) for step in aside.do) or not kept:
            kept.append(aside.do)
        elif kept[-1][-len(aside.do) :] != aside.do:
            raise once_guessed("The sentence in brackets may be a reminder or an effect. Delete it, or its brackets.")
    return tuple(kept)


def cannot_be_answered(event: Occurrence) -> bool:
    """ "When played" and "On death", which can only be On Action."""
    return bool(event.is_own and event.kinds & (ev.PLAY | ev.ENTER)) or (event.card, event.kinds) == (
        LEFT_OUT,
        ev.DEATHS,
    )


def summoning_condition(parts: Effects) -> AbilityParts:
    plan = AbilityParts(ev.BY_SUMMON, [], costs=tuple(x for x in parts if not isinstance(x, Limit)))
    plan.require(all_of(*(x.condition for x in parts if isinstance(x, Limit))))
    return plan


def keyword_plan(keyword: KeywordStep) -> AbilityParts:
    played = When((Occurrence(ev.PLAY, LEFT_OUT),))
    sentence = keyword.do if keyword.do and isinstance(keyword.do[0], When) else (played, *keyword.do)
    return AbilityParts(UNLABELLED, [sentence] if keyword.do else [], keyword=keyword.name)


def is_own_price(node: object) -> bool:
    own = isinstance(node, Lasting) and node.cards in (THIS, LEFT_OUT)
    return own and isinstance(node, Lasting) and node.changes[0].kind in (continuous.ADD_COST, continuous.SET_COST)


def waits_on_earlier(when: When, do: Effects, earlier: Effects) -> bool:
    """Whether a second trigger on a line is about a card of the first ability, and so is part of it."""
    if refers_back(when):
        if holds(earlier, MAKES_CARDS):
            return True
        unclear = holds(earlier, Pick)
    elif is_own_leaving(when) and holds(earlier, Pick | Top | Description | Draw | MakeToken | Copy):
        pronouns = [node for node in walk(do) if isinstance(node, Pronoun)]
        if any(x.pointing or x.plural for x in pronouns):  # "return the exiled card" cannot mean this one
            return True
        unclear = bool(pronouns) and holds(earlier, Pick | Top | Draw | MakeToken | Copy)
    else:
        return False
    if unclear:
        raise once_guessed(two_meanings('"It"', "this card", 'the earlier card: write "that card"'))
    return False


def happens_once(effect: Effect) -> bool:
    return isinstance(effect, LoseGame) or (isinstance(effect, Move) and effect.cards in (THIS, IT))


def is_opponents(event: Occurrence) -> bool:
    """Whether only the opponent can bring the event about."""
    theirs = OPPONENT in (event.player, getattr(event.card, "whose", None))
    if event.kinds & (ev.ATTACK | ev.HIT):
        return theirs or event.other == YOU or getattr(event.other, "whose", None) == YOU
    return theirs if event.kinds & (ev.PLAY | ev.ENTER | ev.USE | ev.DRAW | ev.MOMENTS) else event.by == OPPONENT


def is_static(effects: Effects) -> bool:
    """Whether they could be Continuous text."""
    for effect in effects:
        if isinstance(effect, Lasting):
            if effect.duration not in (None, *map(Span, durations.WITH_SOURCE)) or holds(effect.cards, Pick):
                return False
        elif isinstance(effect, If):
            if not is_static(effect.then + effect.otherwise):
                return False
        elif not isinstance(effect, While | Instead | Closed) or not is_static(effect.do):
            return False
    return True
