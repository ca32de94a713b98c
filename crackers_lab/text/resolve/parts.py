"""One ability's parts, and how its limits, condition, "may" and costs are taken from the head of its text."""

from dataclasses import dataclass, field, replace

from ...engine import event_kinds as ev, terms as t
from ...engine.effects.compound import If, May
from ...engine.effects.copying import Copy
from ...engine.effects.course import Roll
from ...engine.effects.lasting import Mark
from ...engine.effects.looking import Look, Select
from ...engine.effects.moving import DISCARD, REMOVE, Deploy, Move, SetUnder
from ...engine.effects.players import DrawFound
from ...engine.flow.choices import Together
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU
from ...engine.state import Condition, Effect, Sentence
from ..refusals import Refusal, once_guessed, two_meanings
from ..syntax import (
    ACTOR,
    Does,
    Done,
    Effects,
    Head,
    Lasting,
    Limit,
    MakeToken,
    Otherwise,
    Pay,
    Pronoun,
    They,
    When,
    While,
    all_of,
    contains,
    holds,
    refers_back,
)
from .costs import are_costs, is_cost, is_tidying
from .scope import fold, is_not_done
from .stops import as_sentences, run_on

DISCARD_THIS = Move(THIS, DISCARD)
UNLABELLED = 0  # in place of a class
MAKES_CARDS = MakeToken | Copy | Deploy | Select | Lasting | Mark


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
    is_static: bool = False  # Continuous text, rather than something that resolves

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
    return contains((*plan.costs, *run_on(plan.sentences)), lambda node: node == DISCARD_THIS)


def take_condition(plan: AbilityParts) -> None:
    """A leading "if" is the ability's condition (B4), unless what follows shows that it is not."""
    while not plan.head and plan.means != ev.BY_SPELL:
        lead, *rest = plan.first
        if rest or not isinstance(lead, If | While) or (isinstance(lead, If) and lead.otherwise):
            return
        inner = lead.then if isinstance(lead, If) else lead.do
        if isinstance(lead, While) and all(isinstance(x, Lasting) and x.duration is None for x in inner):
            return  # it would have to be asked again and again
        later = plan.sentences[1:]
        if later and not (plan.voluntary and contains(inner, lambda node: isinstance(node, Pay) or is_cost(node))):
            second = later[0][0]
            if isinstance(second, Otherwise) or (
                isinstance(second, If) and not holds(second.condition, Done) and not refers_back(second.condition)
            ):
                return
            leans = isinstance(second, If | When) or refers_back(later[0]) or is_tidying(second)
            if not plan.voluntary and not leans:
                unclear = two_meanings(
                    'A second sentence after an "if"',
                    'it is under the "if" too: join the two sentences with "then"',
                    'it happens either way: put the "if" sentence in [square brackets]',
                )
                raise Refusal(str(unclear))  # a colon after the "if" has a reading of its own, which settles it
        plan.require(lead.condition)
        plan.first = inner


def you_did(condition: Condition) -> bool:
    return condition in (Done(), Done(YOU))


def take_may(plan: AbilityParts) -> None:
    """A leading "may" makes the whole ability optional, if nothing happens when it is declined."""
    lead, *rest = plan.first
    if plan.head or not isinstance(lead, May) or lead.who not in (YOU, ACTOR) or plan.means == ev.BY_SPELL:
        return
    later = [tuple(rest), *plan.sentences[1:]] if rest else plan.sentences[1:]
    starts = [sentence[0] for sentence in later]
    if any(
        isinstance(x, Otherwise) or (isinstance(x, If) and (x.otherwise or is_not_done(x.condition)))
        for x in starts[:2]
    ):
        return
    conditional = bool(later) and len(later[0]) == 1 and isinstance(starts[0], If) and you_did(starts[0].condition)
    yields_cards = holds(lead, MAKES_CARDS | Look | Move | Roll | DrawFound)
    depends = [
        is_tidying(s[0]) or isinstance(s[0], When) or (yields_cards and refers_back(s)) for s in later[conditional:]
    ]
    if not plan.voluntary and not all(depends):
        if not conditional and not rest and all(is_cost(step, unmarked=True) for step in lead.do):
            raise two_meanings(
                'A sentence after "you may" and a cost',
                'it needs the cost: start it with "If you do,"',
                'it happens either way: put the "you may" sentence in [square brackets]',
            )
        return
    plan.optional = True
    if conditional and are_costs(lead.do):
        assert isinstance(starts[0], If)
        plan.costs, plan.sentences = lead.do, [starts[0].then, *later[1:]]
        plan.head = Head()
    else:
        plan.first = (*lead.do, *rest)
        take_offered_costs(plan)


def take_offered_costs(plan: AbilityParts) -> None:
    """What you may give up on the way to something else is a cost, and so is given up in full or not at all."""
    while len(plan.first) > 1 and is_cost(plan.first[0], unmarked=True) and not is_brought_back(plan.first[0], plan):
        plan.costs, plan.first = (*plan.costs, plan.first[0]), plan.first[1:]
    lead, *rest = plan.first
    if plan.costs and isinstance(lead, If) and you_did(lead.condition) and not lead.otherwise:
        plan.first = (*lead.then, *rest)


def take_costs(plan: AbilityParts) -> None:
    if plan.head is None:
        second = plan.sentences[1][0] if len(plan.sentences) > 1 else None
        if plan.voluntary and isinstance(second, If) and you_did(second.condition) and all(map(is_cost, plan.first)):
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
        elif unmarked and more and is_cost(lead, unmarked=True) and not is_brought_back(lead, plan):
            plan.costs, plan.first = (*plan.costs, lead), tuple(rest)
        else:
            return
        unmarked = unmarked and bool(rest)


def is_brought_back(lead: Effect, plan: AbilityParts) -> bool:
    """ "Exile it, then return it" gives nothing up."""
    returns = contains(
        run_on(plan.sentences), lambda node: isinstance(node, Deploy) and isinstance(node.cards, Pronoun)
    )
    return returns and isinstance(lead, Move) and lead.how == REMOVE


def take_discard(plan: AbilityParts) -> None:
    """C13: using a Hand effect discards the card, whether or not the text says so, unless the text plays it."""
    said = has_discard(plan)
    costs: list[Effect] = []
    for cost in plan.costs:
        if isinstance(cost, Move) and cost.how == DISCARD and isinstance(cost.cards, Together):
            others = tuple(part for part in cost.cards.parts if part != THIS)
            cost = replace(cost, cards=Together(others) if len(others) > 1 else others[0] if others else THIS)
        if cost != DISCARD_THIS:
            costs.append(cost)
    plan.sentences = [rest for s in plan.sentences if (rest := tuple(x for x in s if x != DISCARD_THIS))]
    spent = contains(tuple(costs), lambda node: isinstance(node, Move | SetUnder) and node.cards == THIS)
    played = contains(
        run_on(plan.sentences),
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


def sentences_of(plan: AbilityParts) -> Effects:
    """What the ability does, a sentence each, with all its scope settled."""
    steps = run_on(plan.sentences)
    each_player = contains(steps, lambda node: isinstance(node, Does) and node.who == EITHER)
    if (
        each_player
        and contains(steps, lambda node: node == They(pointing=True))
        and contains(plan.when, lambda node: node == OPPONENT)
    ):
        raise once_guessed(
            two_meanings('"That player"', "your opponent", 'each in turn: start with "for each player,"')
        )
    return tuple(map(Sentence, as_sentences(fold(steps))))
