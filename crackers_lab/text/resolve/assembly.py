"""From a line's sentences to its abilities: which class, which trigger, what is a cost and what is optional."""

from dataclasses import dataclass, field, replace

from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.combat import Damage
from ...engine.effects.compound import If, May
from ...engine.effects.control import TakeControl
from ...engine.effects.copying import Copy
from ...engine.effects.course import LoseGame, Roll
from ...engine.effects.lasting import Apply
from ...engine.effects.looking import Look, Select
from ...engine.effects.moving import DISCARD, Deploy, Move
from ...engine.flow.choices import Pick, Together
from ...engine.queries.conditions import Did, During, Not
from ...engine.queries.selectors import EITHER, THIS, YOU
from ...engine.state import Ability, Change, Condition, Effect, Pattern, walk
from .. import syntax
from ..lexicon import Words
from ..refusals import Refusal
from ..syntax import UNSTATED, Effects, Head, Limit, Pay, When, While, all_of
from . import folding, mentions
from .purposes import is_cost, is_tidying, refers_back
from .references import ReadLine, Resolver
from .slots import tidy
from .statics import is_static, static_abilities

DISCARD_THIS = Move(THIS, DISCARD)
UNLABELLED = 0
FRAGMENT, FRAGMENT_WITH_CARDS = -1, -2  # in place of a class: see `reader.read_fragment`


@dataclass
class AbilityParts:
    """One ability, as its parts are found."""

    means: int
    sentences: list[Effects]
    when: When | None = None
    condition: Condition | None = None
    optional: bool = False
    costs: Effects = ()
    limits: list[Limit] = field(default_factory=list)
    head: Head | None = None
    keyword: str = ""

    @property
    def first(self) -> Effects:
        return self.sentences[0]

    @first.setter
    def first(self, effects: Effects) -> None:
        self.sentences[0:1] = [effects] if effects else []

    @property
    def voluntary(self) -> bool:
        return self.means != ev.BY_SPELL and (self.when is None or bool(self.means & (ev.BY_COUNTER | ev.BY_HAND)))

    def require(self, condition: Condition | None) -> None:
        self.condition = all_of(self.condition, condition)


class Assembler:
    def __init__(self, words: Words, read_line: ReadLine, nested: bool = False) -> None:
        self.words = words
        self.read_line = read_line
        self.nested = nested

    def resolver(self, zone: int, means: int) -> Resolver:
        return Resolver(self.words, self.read_line, zone, means)

    def abilities(self, sentences: tuple[Effects, ...], means: int) -> tuple[Ability, ...]:
        if means == ev.BY_SPELL:
            return self.spell(sentences)
        if means in (FRAGMENT, FRAGMENT_WITH_CARDS):
            return (self.fragment(sentences, means == FRAGMENT_WITH_CARDS),)
        found: list[Ability] = []
        for plan in self.plans(sentences, means):
            found += self.build(plan)
        return tuple(found)

    def fragment(self, sentences: tuple[Effects, ...], has_cards: bool) -> Ability:
        resolver = self.resolver(t.ANYWHERE, ev.BY_ACTION)
        if has_cards:
            resolver.note_result(resolver.slot(), "chosen", None, EITHER, frozenset(), t.ANYWHERE, True)
        return Ability(do=resolver.effects(folding.inside(folding.run_on(list(sentences)))))

    def spell(self, sentences: tuple[Effects, ...]) -> tuple[Ability, ...]:
        keywords = [x for sentence in sentences for x in sentence if isinstance(x, syntax.Keyword)]
        rest = [sentence for sentence in sentences if not isinstance(sentence[0], syntax.Keyword)]
        sweeps = [x for x in keywords if x.do]  # L9: before the card's other text
        own = [s for s in rest if isinstance(s[0], When) and s[0].patterns and s[0].patterns[0].card == THIS]
        found = [Ability(ev.BY_CONTINUOUS, keyword=x.name) for x in keywords if not x.do]
        prices = [s for s in rest if is_static(s) and syntax.contains(s, is_own_price)]
        for sentence in own + prices:
            if sentence in own and sentence[0].patterns[0].kinds == ev.PLAY:  # type: ignore[attr-defined]
                rest[rest.index(sentence)] = sentence[1:]
            else:
                rest.remove(sentence)
                found += self.build(AbilityParts(UNLABELLED, [sentence]))
        if sweeps or rest:
            keyword = sweeps[0].name if sweeps else ""
            found += self.build(AbilityParts(ev.BY_SPELL, [x.do for x in sweeps] + rest, keyword=keyword))
        return tuple(found)

    def plans(self, sentences: tuple[Effects, ...], means: int) -> list[AbilityParts]:
        plans: list[AbilityParts] = []
        for sentence in sentences:
            if isinstance(sentence[0], syntax.Keyword):
                plans += [keyword_plan(x) for x in sentence if isinstance(x, syntax.Keyword)]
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
            return folding.has_instead(steps) or isinstance(steps[0], syntax.Otherwise)
        when = steps[0]
        if isinstance(when, When):
            if when.once or when.lasting or plan.means & ev.BY_HAND and not plan.means & ev.BY_COUNTER:
                return True
            if when.patterns and when.patterns[0].kinds & ev.MOMENTS:
                if refers_back(steps):
                    return True
                raise syntax.two_meanings(
                    "A second sentence that names a moment",
                    'once, after the first: write "this turn" or "your next turn"',
                    "every time: give it a line of its own",
                )
            return waits_on_earlier(when, steps[1:], folding.run_on(plan.sentences))
        if isinstance(when, Head) and not refers_back(steps):
            return False
        triggered = plan.keyword or any(isinstance(x, When) for x in plan.first[:2])
        if triggered and not plan.means & (ev.BY_HAND | ev.BY_COUNTER) and not refers_back(steps):
            limited = any(isinstance(x, Limit) and (x.per_turn or x.per_game) for x in sentence)
            if limited or (isinstance(when, Pay) and when.then):
                raise syntax.two_meanings(
                    "A cost or limit after a trigger on the same line",
                    'part of the triggered effect: join the two sentences with "then"',
                    "an effect to use by choice: give it a line of its own",
                )
        if plan.means in (UNLABELLED, ev.BY_CONTINUOUS) and is_static(steps) and not refers_back(steps):
            if plan.keyword:
                return False
            raise syntax.two_meanings(
                "A lasting change after a trigger on the same line",
                'part of the triggered effect: add "permanently" or "this turn"',
                "always in force: give it a line of its own",
            )
        return True

    def build(self, plan: AbilityParts) -> list[Ability]:
        if not plan.sentences:
            return [Ability(ev.BY_CONTINUOUS, keyword=plan.keyword)]
        take_limits(plan)
        if plan.means != ev.BY_SPELL and any(limit.on_play for limit in plan.limits):
            raise Refusal(
                "Only a spell can say when it may be played. Give the card a cost that depends on it instead."
            )
        self.take_leads(plan)
        if self.stands(plan):
            return static_abilities(folding.run_on(plan.sentences), plan.condition, self.resolver)
        self.infer_trigger(plan)
        self.settle_class(plan)
        take_condition(plan)
        if plan.when and plan.when.patterns and (plan.when.patterns[0].would or folding.has_instead(plan.first)):
            plan.when, effects = folding.replacement(plan.when, folding.run_on(plan.sentences))
            plan.sentences = folding.as_sentences(effects)
        take_may(plan)
        take_costs(plan)
        return [self.resolve(plan)]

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
        moment = bool(when.patterns) and when.patterns[0].kinds & ev.MOMENTS
        if when.vague and not plan.means & ev.BY_HAND:
            if moment and when.patterns[0].stage:
                raise syntax.two_meanings('"The ... Stage"', "your ... Stage", "each ... Stage")
            raise (
                syntax.two_meanings('"The turn"', "your turn", "each turn")
                if moment
                else syntax.Mismatch("Say which attack.")
            )
        return not (plan.means == ev.BY_HAND and (when.vague or (moment and when.trailing)))

    def stands(self, plan: AbilityParts) -> bool:
        """Whether the ability is Continuous text, rather than something that resolves."""
        if plan.when or plan.head or plan.means & ~(ev.BY_ACTION | ev.BY_CONTINUOUS) or not is_static(plan.first):
            return False
        if any(limit.per_turn or limit.per_game for limit in plan.limits):
            return False
        if plan.means == ev.BY_ACTION and not syntax.contains(plan.first, lambda node: isinstance(node, While)):
            if syntax.contains(plan.first, lambda node: isinstance(node, Change) and node.kind.stat >= 0):
                raise syntax.two_meanings(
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
        for node in walk(folding.run_on(plan.sentences)):
            if isinstance(node, syntax.Negate) and node.trigger:
                plan.when = node.trigger
                return
        lead = plan.first[0]
        if isinstance(lead, While) and isinstance(lead.condition, During) and len(plan.first) == 1:
            side, stage = lead.condition.side, lead.condition.stage
            if stage and stage not in self.words.acting_stages and not plan.means & ev.BY_HAND:
                plan.when, plan.first = When((Pattern(ev.STAGE_END, player=side, stage=stage),)), lead.do
        elif isinstance(lead, If | While) and len(plan.first) == 1 and plan.means in (UNLABELLED, ev.BY_CONTINUOUS):
            effects = lead.then if isinstance(lead, If) else lead.do
            if len(effects) == 1 and happens_once(effects[0]) and len(plan.sentences) == 1:
                plan.when, plan.first = When(state=lead.condition), effects
        elif isinstance(lead, Apply) and lead.duration == UNSTATED and plan.limits and len(plan.first) == 1:
            (change, *others) = lead.changes  # "Once per turn, this card can't be destroyed in battle"
            standing = plan.means in (UNLABELLED, ev.BY_CONTINUOUS)
            if change.kind is continuous.CANT_BE_DESTROYED and not others and standing:
                pattern = Pattern(ev.DESTROY, syntax.kind_of(lead.cards), change.cards, means=change.means, would=True)
                plan.when, plan.first = When((pattern,)), (syntax.Negate(),)

    def settle_class(self, plan: AbilityParts) -> None:
        when, labelled = plan.when, bool(self.words.classes)
        if when and when.state:
            if plan.means & (ev.BY_COUNTER | ev.BY_HAND):
                raise Refusal('"As soon as" belongs in a Continuous effect; a Counter answers an action.')
            plan.means = ev.BY_CONTINUOUS if labelled else ev.BY_ACTION
        if when and when.patterns and plan.means in (UNLABELLED, ev.BY_CONTINUOUS) and is_static(plan.first):
            if when.patterns[0].kinds & (ev.ATTACK | ev.BATTLE) and (when.trailing or plan.means) and not plan.head:
                raise syntax.two_meanings(
                    "A change when a card attacks or battles, with no duration,",
                    'only then: write "while attacking", or add "for that battle"',
                    'it adds up each time: add "permanently"',
                )
        if plan.means == UNLABELLED:
            own_play = when is not None and all(
                x.card == THIS and x.kinds & (ev.PLAY | ev.ENTER) for x in when.patterns
            )
            if labelled and not own_play and not self.nested:
                raise Refusal(
                    "Start the line with its class: " + ", ".join(f'"{x}:"' for x in self.words.classes.values())
                )
            if when is None and not (plan.head or plan.limits or isinstance(plan.first[0], Pay)):
                raise Refusal('Say when this happens: "When played, ...", "At the start of your turn, ...".')
            plan.means = ev.BY_ACTION
        if when is None and plan.means == ev.BY_CONTINUOUS:
            if not (plan.head or plan.limits or isinstance(plan.first[0], May)):
                raise Refusal('Say when this happens: "As soon as ...", "At the end of each turn, ...".')
            raise Refusal('An effect that is used by choice is "On Action:", not "Continuous:".')
        if when is None and plan.means & ev.BY_COUNTER:
            raise Refusal('Say what the Counter answers: "When an enemy Cracker attacks, ...".')
        if when and plan.means == ev.BY_HAND and when.patterns:
            if all(x.card == THIS and x.kinds & (ev.DEPARTURES | ev.DRAW) for x in when.patterns) and not has_discard(
                plan
            ):
                plan.means = ev.BY_ACTION  # "when this card is discarded" is the card's own trigger
            elif all(is_opponents(x) for x in when.patterns):
                plan.means |= ev.BY_COUNTER
            elif not all(x.kinds & ev.MOMENTS and x.player == t.YOU for x in when.patterns):
                plan.require(None if plan.head else During(t.YOU))

    def resolve(self, plan: AbilityParts) -> Ability:
        zone = t.HAND if plan.means & ev.BY_HAND else t.FIELD
        resolver = self.resolver(t.LIMBO if plan.means == ev.BY_SPELL else zone, plan.means)
        when = resolver.trigger(plan.when) if plan.when else When()
        if any(x.kinds & ev.LOSE_GAME and not x.would for x in when.patterns):
            raise Refusal('The game is over by then. Write "would lose".')
        if any(x.would and x.nth for x in when.patterns):
            plan.limits.append(Limit(per_turn=1))  # what is prevented is not counted, so the next would be the Nth too
        plan.require(all_of(*(limit.condition for limit in plan.limits)))
        condition = resolver.node(plan.condition)
        resolver.origin = mentions.COST
        costs = resolver.effects(merged(folding.inside(plan.costs)))
        resolver.origin = mentions.STEP
        do = resolver.effects(folding.one_each(folding.as_sentences(folding.fold(folding.run_on(plan.sentences)))))
        if not do:
            if not plan.means & ev.BY_HAND:
                raise Refusal("The ability has no effect.")
            raise Refusal("Say what discarding the card does.")
        ability = Ability(
            plan.means,
            resolver.works_from or zone,
            when.patterns,
            when.state,
            condition,
            plan.when is not None and (plan.optional or plan.voluntary),
            min((x.per_turn for x in plan.limits if x.per_turn), default=0),
            min((x.per_game for x in plan.limits if x.per_game), default=0),
            costs,
            do,
            keyword=plan.keyword,
        )
        return tidy(ability)

    def summon(self, parts: Effects) -> tuple[Ability, ...]:
        resolver = self.resolver(t.HAND, ev.BY_SUMMON)
        condition = resolver.node(all_of(*(x.condition for x in parts if isinstance(x, Limit))))
        costs = resolver.effects(merged(folding.inside(tuple(x for x in parts if not isinstance(x, Limit)))))
        return (tidy(Ability(ev.BY_SUMMON, t.HAND, condition=condition, costs=costs)),)


def keyword_plan(keyword: syntax.Keyword) -> AbilityParts:
    played = When((Pattern(ev.PLAY, THIS),))
    sentence = keyword.do if keyword.do and isinstance(keyword.do[0], When) else (played, *keyword.do)
    return AbilityParts(UNLABELLED, [sentence] if keyword.do else [], keyword=keyword.name)


def is_own_price(node: object) -> bool:
    return isinstance(node, Apply) and node.cards == THIS and node.changes[0].kind is continuous.PRICE


def makes_cards(node: object) -> bool:
    return isinstance(node, syntax.MakeToken | Copy | Deploy | Select | Apply)


def waits_on_earlier(when: When, do: Effects, earlier: Effects) -> bool:
    """Whether a second trigger on a line is about a card of the first ability, and so is part of it."""
    if refers_back((when,)):
        if syntax.contains(earlier, makes_cards):
            return True
        unclear = syntax.contains(earlier, lambda node: isinstance(node, Damage) and isinstance(node.cards, Pick))
    else:
        leaves = any(x.card == THIS and x.kinds & ev.DEPARTURES for x in when.patterns)
        brings = syntax.MakeToken | Copy | Deploy | Select | TakeControl
        unclear = leaves and refers_back(do) and syntax.contains(earlier, lambda node: isinstance(node, brings))
    if unclear:
        raise syntax.two_meanings(
            '"It"', "this card", 'the earlier card: "the next time ..., ..." in the same sentence'
        )
    return False


def happens_once(effect: Effect) -> bool:
    return isinstance(effect, LoseGame) or (isinstance(effect, Move) and effect.cards in (THIS, syntax.IT))


def is_opponents(pattern: Pattern) -> bool:
    """Whether only the opponent can bring the event about."""
    whose = getattr(pattern.card, "whose", None)
    if pattern.kinds & (ev.ATTACK | ev.HIT):
        attacked_you = pattern.other == YOU or getattr(pattern.other, "whose", None) == YOU
        return attacked_you or t.OPPONENT in (pattern.player, getattr(whose, "side", None))
    if pattern.kinds & (ev.PLAY | ev.ENTER | ev.USE | ev.DRAW | ev.MOMENTS):
        return t.OPPONENT in (pattern.player, getattr(whose, "side", None))
    return pattern.by == t.OPPONENT


def take_limits(plan: AbilityParts) -> None:
    plan.limits += [x for sentence in plan.sentences for x in sentence if isinstance(x, Limit)]
    plan.sentences = [rest for s in plan.sentences if (rest := tuple(x for x in s if not isinstance(x, Limit)))]


def opens_with_lead(lead: If | While, plan: AbilityParts) -> bool:
    inner = lead.then if isinstance(lead, If) else lead.do
    if isinstance(lead, If) and lead.otherwise:
        return False
    own_trigger = isinstance(inner[0], When) and plan.when is None and not (inner[0].once and not inner[0].vague)
    return own_trigger or isinstance(inner[0], Head | Limit)


def has_discard(plan: AbilityParts) -> bool:
    return syntax.contains((*plan.costs, *folding.run_on(plan.sentences)), lambda node: node == DISCARD_THIS)


def take_condition(plan: AbilityParts) -> None:
    """A leading "if" is the ability's condition (B4), unless what follows shows that it is not."""
    while not plan.head and plan.means != ev.BY_SPELL:
        lead, *rest = plan.first
        if rest or not isinstance(lead, If | While) or (isinstance(lead, If) and lead.otherwise):
            return
        inner = lead.then if isinstance(lead, If) else lead.do
        later = plan.sentences[1:]
        if later and not (
            plan.voluntary and syntax.contains(inner, lambda node: isinstance(node, Pay) or is_cost(node))
        ):
            second = later[0][0]
            if isinstance(second, syntax.Otherwise) or (
                isinstance(second, If)
                and second.condition not in (Did(), Not(Did()))
                and not refers_back((If(second.condition, ()),))
            ):
                return
            leans = isinstance(second, If | When) or refers_back(later[0]) or is_tidying(second)
            if not plan.voluntary and not leans:
                unclear = syntax.two_meanings(
                    'A second sentence after an "if"',
                    'it is under the "if" too: join the two sentences with "then"',
                    'it happens either way: put the "if" sentence in [square brackets]',
                )
                raise Refusal(str(unclear))  # a colon after the "if" has a reading of its own, which settles it
        plan.require(lead.condition)
        plan.first = inner


def take_may(plan: AbilityParts) -> None:
    """A leading "may" makes the whole ability optional, if nothing happens when it is declined."""
    lead, *rest = plan.first
    if plan.head or not isinstance(lead, May) or lead.who != YOU or plan.means == ev.BY_SPELL:
        return
    later = [tuple(rest), *plan.sentences[1:]] if rest else plan.sentences[1:]
    starts = [sentence[0] for sentence in later]
    if any(
        isinstance(x, syntax.Otherwise) or (isinstance(x, If) and (x.otherwise or x.condition == Not(Did())))
        for x in starts[:2]
    ):
        return
    conditional = bool(later) and len(later[0]) == 1 and isinstance(starts[0], If) and starts[0].condition == Did()
    yields_cards = syntax.contains(lead, makes_cards) or syntax.contains(
        lead, lambda node: isinstance(node, Look | Move | Roll)
    )
    depends = [
        is_tidying(s[0]) or isinstance(s[0], When) or (yields_cards and refers_back(s)) for s in later[conditional:]
    ]
    if not plan.voluntary and not all(depends):
        if not conditional and not rest and all(is_cost(step, unmarked=True) for step in lead.do):
            raise syntax.two_meanings(
                'A sentence after "you may" and a cost',
                'it needs the cost: start it with "If you do,"',
                'it happens either way: put the "you may" sentence in [square brackets]',
            )
        return
    plan.optional = True
    if conditional and all(is_cost(step) or isinstance(step, Look) for step in lead.do):
        assert isinstance(starts[0], If)
        plan.costs, plan.sentences = lead.do, [starts[0].then, *later[1:]]
        plan.head = Head()
    else:
        plan.first = (*lead.do, *rest)


def take_costs(plan: AbilityParts) -> None:
    if plan.head is None:
        second = plan.sentences[1][0] if len(plan.sentences) > 1 else None
        if plan.voluntary and isinstance(second, If) and second.condition == Did() and all(map(is_cost, plan.first)):
            if not second.otherwise and len(plan.sentences) == 2 and len(plan.sentences[1]) == 1:
                plan.sentences = [(Pay(plan.first, second.then),)]
        take_leading_costs(plan)
    if plan.means & ev.BY_HAND:
        take_discard(plan)


def take_leading_costs(plan: AbilityParts) -> None:
    unmarked = plan.voluntary
    while plan.sentences:
        lead, *rest = plan.first
        more = bool(rest) or len(plan.sentences) > 1
        if isinstance(lead, Pay) and (lead.then or more):
            plan.costs, plan.first = plan.costs + lead.costs, (*lead.then, *rest)
            if lead.then:
                return
        elif unmarked and more and is_cost(lead, unmarked=True):
            plan.costs, plan.first = (*plan.costs, lead), tuple(rest)
        else:
            return
        unmarked = unmarked and bool(rest)


def take_discard(plan: AbilityParts) -> None:
    """C13: using a Hand effect discards the card, whether or not the text says so, unless the text plays it."""
    said = has_discard(plan)
    costs: list[Effect] = []
    for cost in plan.costs:
        if isinstance(cost, Move) and cost.how == DISCARD and isinstance(cost.cards, Together):
            others = tuple(part for part in cost.cards.parts if part != THIS)
            cost = replace(cost, cards=others[0] if len(others) == 1 else Together(others))
        if cost != DISCARD_THIS:
            costs.append(cost)
    plan.sentences = [rest for s in plan.sentences if (rest := tuple(x for x in s if x != DISCARD_THIS))]
    spent = syntax.contains(tuple(costs), lambda node: isinstance(node, Move) and node.cards == THIS)
    played = syntax.contains(
        folding.run_on(plan.sentences),
        lambda node: isinstance(node, Deploy) and node.cards == THIS and node.origin != t.DUMP,
    )
    plan.costs = tuple(costs) if not said and (spent or played) else (DISCARD_THIS, *costs)


def merged(costs: Effects) -> Effects:
    """Costs of one kind as one, so that no card can pay twice."""
    done: list[Effect] = []
    for cost in costs:
        last = done[-1] if done else None
        if isinstance(last, Move) and isinstance(cost, Move) and last.how == cost.how and last != DISCARD_THIS:
            parts = [p for x in (last.cards, cost.cards) for p in (x.parts if isinstance(x, Together) else (x,))]
            done[-1] = replace(last, cards=Together(tuple(parts)))
        else:
            done.append(cost)
    return tuple(done)
