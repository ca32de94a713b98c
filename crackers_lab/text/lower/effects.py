"""Steps, and what arranges them."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.base import BasicEffect, CardEffect
from ...engine.effects.combat import MakeAttack, Redirect
from ...engine.effects.compound import ForEach, If, Keep, Later, May, Modes, Repeat
from ...engine.effects.control import TakeControl
from ...engine.effects.copying import Create
from ...engine.effects.course import Roll
from ...engine.effects.lasting import Apply, SwapStats
from ...engine.effects.looking import Select
from ...engine.effects.moving import Deploy, Move
from ...engine.effects.naming import Declare
from ...engine.effects.negating import NegateAttack, NegateEffect, NegateEither, Prevent, Withhold
from ...engine.effects.players import GainEnergy, Heal, Hurt, LoseEnergy, Shuffle
from ...engine.flow.choices import Pick, Together
from ...engine.queries import amounts, durations, qualities
from ...engine.queries.amounts import Resource, Result
from ...engine.queries.conditions import Compare, Did, Not
from ...engine.queries.durations import PERMANENT
from ...engine.queries.selectors import BOTH_PLAYERS, EITHER, OPPONENT, YOU, Cards, KeptPlayer, Ref, Role, Who
from ...engine.state import Ability, Change, Effect, Fixed, Sentence, Subject, rewrite, walk, with_children
from ..refusals import Mismatch, Refusal, once_guessed, two_meanings
from ..resolve.costs import is_cost, is_tidying
from ..resolve.referents import FIELD_ONLY, UNPLAYED, Deed, Need, Number, Origin, Referent, traits_of
from ..resolve.results import StepNotes, is_plural, pools_of
from ..syntax import (
    ACTOR,
    FOR_GOOD,
    THE_CHOICE,
    THIS_TURN,
    Blank,
    ByCard,
    Delayed,
    Description,
    Does,
    Duplicate,
    Each,
    Effects,
    Head,
    Instead,
    KeywordStep,
    Lasting,
    Limit,
    MakeToken,
    Negate,
    Occurrence,
    Otherwise,
    Pronoun,
    Resized,
    Restated,
    Return,
    Span,
    Timed,
    Toward,
    Unless,
    UpTo,
    When,
    While,
    kind_of,
)
from .cards import CardLowerer
from .changes import out_of_reach
from .events import Tried, ways_of
from .nested import printed_token

MISPLACED = {
    While: '"While" belongs in a Continuous effect. In an effect that resolves, write "if".',
    Instead: '"Instead" needs a trigger with "would", or a sentence before it to replace.',
    Otherwise: '"Otherwise" needs an "if" or a "may" before it.',
    Limit: "A limit holds for the whole ability: write it at the start.",
    Head: "Costs come before the ability's first colon.",
    Resized: "Say what is gained or lost.",
    Blank: "No copy has been created earlier in this line.",
    KeywordStep: "Write the keyword on a line of its own.",
}


class EffectLowerer(CardLowerer):
    def effects(self, effects: Effects) -> Effects:
        done: list[Effect] = []
        for effect in effects:
            if isinstance(effect, Sentence):
                steps = self.effects(effect.steps)
                done += [Sentence(steps)] if len(steps) > 1 else steps
            elif isinstance(effect, Does | ByCard):
                done += self.done_by(effect)
            else:
                for step in self.effect(effect):
                    done.append(step)
                    if not is_tidying(effect):
                        doer = step.who if isinstance(step, May | Modes) else self.actor
                        self.attempts.append(Tried(step, doer, is_cost(effect)))
        return tuple(done)

    def effect(self, effect: Effect) -> Effects:
        match effect:
            case If():
                return (self.conditional(effect),)
            case May():
                return (self.offer(effect.do, self.player(effect.who)),)
            case Unless():
                return self.unless(effect)
            case Modes():
                return (self.modes(effect),)
            case Repeat(do=(Deploy(cards=Pronoun() | Role()),)):
                raise once_guessed("One card cannot be played or put onto the field twice over.")
            case Repeat():
                return (Repeat(self.amount(effect.times), self.rounds(effect.do)),)
            case UpTo():
                return (Repeat(self.amount(effect.most), self.rounds((May(effect.do, ACTOR),))),)
            case Each():
                return (self.for_each(effect),)
            case Delayed():
                return (self.later(effect),)
            case MakeAttack(target=Description() | Together() as targets):
                return (self.attack_each(effect.cards, targets),)
            case Restated():
                return self.restated(effect)
            case Shuffle() if self.has_searched(self.player(effect.who)):
                return ()  # a search has shuffled already
            case Lasting(cards=Description(within=None) as cards, duration=Span(whole_game=True)):
                return self.kept(self.basic(effect)), self.later(for_later_arrivals(effect, cards))
        return (self.kept(self.basic(effect)),)

    def basic(self, effect: Effect) -> Effect:
        match effect:
            case Lasting():
                return self.lasting(effect)
            case Timed(effect=SwapStats() | TakeControl() as inner):
                return self.timed(inner, effect.duration or FOR_GOOD)
            case Toward():
                return self.toward(effect)
            case Return():
                return self.returned(effect)
            case Duplicate():
                return self.duplicate(effect.cards)
            case Negate():
                return self.negate(effect)
            case MakeToken():
                token = printed_token(effect.token, self.words, self.read_line)
                return Create(token, self.amount(effect.count), self.player(effect.who), effect.place)
            case Resized() if effect.kind in (GainEnergy, Heal):  # "... and you gain 1"
                counted = Resource(amounts.HEALTH, YOU) if effect.kind is Heal else self.counted_again(YOU)
                if isinstance(counted, Resource):
                    return self.basic(
                        (Heal if counted.what == amounts.HEALTH else GainEnergy)(effect.amount, effect.who)
                    )
            case Redirect() if not (
                self.known.trigger & (ev.ATTACK | ev.BATTLE) or self.known.would and self.known.in_battle
            ):
                raise once_guessed("Only an attack can be redirected, and none is going on by then.")
            case CardEffect():
                return self.card_effect(effect)
            case Withhold() if not self.known.trigger & (ev.HURT | ev.ATTACK):
                raise Refusal("Say which Shields: start with the attack, or with their being broken.")
            case Prevent() if not self.known.would:
                raise Refusal('To prevent something, the trigger must say "would".')
            case BasicEffect():
                lowered: Effect = with_children(effect, self.node)
                return lowered
        raise Refusal(MISPLACED.get(type(effect), "This part cannot stand here."))

    def kept(self, effect: Effect) -> Effect:
        """The step, with its result kept for whatever may speak of it."""
        self.require_point(effect)
        slot = self.slot()
        last = StepNotes(self.known, effect, slot, self.actor, self.origin).note()
        self.last = last or self.last
        if isinstance(effect, Select):
            pool = getattr(effect.cards, "pool", None)
            self.last_choice, self.chosen_from = last, pool if isinstance(pool, Cards) and not pool.within else None
        elif isinstance(effect, Roll) and effect.sides == 2:
            self.coins[slot] = effect.count + effect.until_tails
        elif isinstance(effect, Apply):
            self.has_extra_turn |= effect.cards == OPPONENT and Change(continuous.SKIPS, once=True) in effect.changes
        elif isinstance(effect, Declare):
            self.declared[effect.what] = slot
        elif isinstance(effect, Hurt | Heal | GainEnergy | LoseEnergy):
            self.counted = Resource(amounts.HEALTH if isinstance(effect, Hurt | Heal) else amounts.ENERGY, effect.who)
        return Keep(effect, slot)

    def require_point(self, effect: Effect) -> None:
        """In "it gets +4 attack this turn. Then it dies", the death may be meant for the end of the turn."""
        before = self.attempts[-1].effect if self.attempts else None
        if isinstance(effect, Move) and isinstance(before, Keep) and isinstance(change := before.effect, Apply):
            if change.duration != PERMANENT and effect.cards == self.last and not change.off_field:
                raise once_guessed(
                    'The card would leave before that change could matter. Say when: "at the end of the turn".'
                )

    def has_searched(self, whose: Who) -> bool:
        picks = [node for attempt in self.attempts for node in walk(attempt.effect) if isinstance(node, Pick)]
        pools = [pool for pick in picks for pool in pools_of(pick) if isinstance(pool, Cards)]
        return any((pool.zone, pool.whose, pool.within) == (t.DECK, whose, None) for pool in pools)

    def timed(self, effect: SwapStats | TakeControl, span: Span) -> Effect:
        allowed = FIELD_ONLY if isinstance(effect, TakeControl) else FIELD_ONLY | UNPLAYED
        cards = self.subject(effect.cards, Need(allowed, unit=True, changed=True))
        zones = self.zones_of(cards) - {t.ANYWHERE}
        if zones - allowed:
            raise Refusal(out_of_reach(cards, zones, allowed))
        if isinstance(effect, TakeControl):
            effect = replace(effect, who=self.player(effect.who))
        else:
            effect = replace(effect, off_field=bool(zones & UNPLAYED))
        return replace(effect, cards=cards, duration=self.duration(span, cards))

    def negate(self, effect: Negate) -> Effect:
        trigger, would, what = self.known.trigger, self.known.would, effect.what
        if would and not what and not effect.prevents and self.known.by_effect and self.means & ev.BY_COUNTER:
            raise once_guessed(two_meanings('"Negate it"', "negate that effect", "prevent that"))
        if would and what in ("", "event"):
            return Prevent()
        answers_attack = not trigger & ~(ev.ATTACK | ev.BATTLE) or (would and self.known.in_battle)
        if trigger and what in ("", "attack") and answers_attack:
            return NegateAttack()
        if trigger and what in ("", "effect") and (would or not trigger & ~(ev.USE | ev.TARGET)):
            if not would and not self.means & ev.BY_COUNTER:
                raise Refusal(
                    "Only a Counter comes before the effect that it answers, so only a Counter can negate it."
                )
            self.known.name_source()
            return NegateEffect()
        if trigger and not what and not trigger & ~(ev.ATTACK | ev.USE | ev.TARGET) and self.means & ev.BY_COUNTER:
            return NegateEither()
        if trigger & ev.PLAY:
            raise Refusal("A played card is already on the field, so it can't be negated. Destroy it, or return it.")
        raise Refusal('By then it is too late to stop that. Answer the attack or the effect, or say "would".')

    # Who acts

    def done_by(self, effect: Does | ByCard) -> Effects:
        if isinstance(effect, ByCard):
            if self.whose(self.subject(effect.card)) != YOU:
                raise once_guessed("Say whose Shields are broken, and leave out the card that breaks them.")
            return self.effects(effect.do)
        actor, they = self.actor, self.they
        self.actor = self.they = self.player(effect.who)
        done = self.effects(effect.do)
        self.actor, self.they = actor, they
        return done

    def for_each(self, effect: Each) -> Effect:
        known, they, players = self.known, self.they, list(self.known.players)
        among = BOTH_PLAYERS if effect.among is None else self.subject(effect.among)
        slot, deeds = self.slot(), len(known.deeds)
        if effect.among is None:
            self.they = KeptPlayer(slot)
            do = self.rounds(effect.do)
            known.deeds[deeds:] = [replace(x, doer=EITHER) if x.doer == self.they else x for x in known.deeds[deeds:]]
            self.they, known.players = they, [*players, EITHER]
            return ForEach(among, slot, do)
        (zone, *others) = self.zones_of(among)
        traits = traits_of(among.tests) if isinstance(among, Cards) else frozenset()
        member = Referent(Ref(slot, "current"), Origin.STEP, "the current card", t.ANYWHERE if others else zone)
        member.whose, member.traits, member.step = self.whose(among), traits, known.steps
        known.cards.append(member)
        known.deeds.append(Deed("current", member.subject, member))
        self.last_choice = member.subject
        do = self.rounds(effect.do)
        known.cards.remove(member)
        known.deeds = [x for x in known.deeds if x.word != "current"]
        known.players = players
        return ForEach(among, slot, do)

    def attack_each(self, attackers: Subject, targets: Subject) -> Effect:
        attacker = self.subject(attackers, Need(FIELD_ONLY, unit=True))
        if isinstance(attacker, Pick) or is_plural(self.known, attacker) is not False:
            raise once_guessed('Say which one each attacks: "for each ..., it attacks a random enemy creature".')
        return self.for_each(Each(targets, (MakeAttack(attackers, THE_CHOICE),)))

    # Scope

    def branch(self, effects: Effects) -> Effects:
        """Steps that may not happen, after which it is not known where their cards are."""
        before = [(x, x.zone) for x in (self.known.this, *self.known.cards)]
        attempts, works_from = list(self.attempts), self.works_from
        done = self.effects(effects)
        self.attempts = attempts
        for referent, zone in before:
            if referent.zone != zone and self.works_from == works_from:
                referent.zone = t.ANYWHERE
        return done

    def alternatives(self, branches: Sequence[Effects]) -> list[Effects]:
        """Steps of which only one lot happens, so that none can speak of another's cards."""
        known, done = self.known, []
        count, zones = len(known.cards), [(x, x.zone) for x in (known.this, *known.cards)]
        afterwards: dict[int, set[int]] = {id(x): set() for x, _ in zones}
        for effects in branches:
            for referent, zone in zones:
                referent.zone = zone
            done.append(self.branch(effects))
            for referent, _ in zones:
                afterwards[id(referent)].add(referent.zone)
            for referent in known.cards[count:]:
                referent.apart = True
        for referent, _ in zones:
            found = afterwards[id(referent)]
            referent.zone = found.pop() if len(found) == 1 else t.ANYWHERE
        for referent in known.cards[count:]:
            referent.apart = False
        return done

    def rounds(self, effects: Effects) -> Effects:
        """Steps that are done again and again. Later sentences speak of all the rounds together."""
        known = self.known
        cards, deeds, numbers = len(known.cards), len(known.deeds), len(known.numbers)
        done = self.branch(effects)

        def many(node: Any) -> Any:
            return replace(node, plural=True) if isinstance(node, Ref) else node

        for referent in known.cards[cards:]:
            referent.subject, referent.plural = many(referent.subject), True
            referent.whose = referent.whose if referent.whose in (YOU, OPPONENT) else EITHER
        known.deeds[deeds:] = [replace(x, cards=many(x.cards)) for x in known.deeds[deeds:]]
        optional = any(isinstance(step, May) for step in done)
        known.numbers[numbers:] = [
            Number(rewrite(x.amount, many), x.word, x.stated and not optional, True) for x in known.numbers[numbers:]
        ]
        return done

    def conditional(self, effect: If) -> Effect:
        condition = self.condition(effect.condition)
        first_slot = self.slots
        then, otherwise = self.alternatives((effect.then, effect.otherwise))
        if isinstance(condition, Compare) and isinstance(condition.left, Result) and condition.op == qualities.EXACTLY:
            for rival, slots in self.outcomes:
                leans = any(isinstance(node, Ref) and node.slot in slots for node in walk(then))
                if leans and rival.left == condition.left and rival != condition:
                    raise once_guessed(
                        "That card is chosen only on the other result. Choose it before the flip or roll."
                    )
            self.outcomes.append((condition, range(first_slot, self.slots)))
        return If(condition, then, otherwise)

    def offer(self, do: Effects, who: Who) -> Effect:
        """What a player may give up is spoken of as a cost is."""
        origin, self.origin = self.origin, Origin.COST if all(map(is_cost, do)) else self.origin
        done = May(self.branch(do), who)
        self.origin = origin
        return done

    def unless(self, effect: Unless) -> Effects:
        """The payment stands last in the text, so the clause before it cannot speak of its cards."""
        who, count, last = self.player(effect.who), len(self.known.cards), self.last
        offer = self.offer((Does(who, effect.payment),) if who != YOU else effect.payment, who)
        del self.known.cards[count:]
        self.last = last
        return offer, If(Not(Did(ways_of((offer,)))), self.branch(effect.do))

    def modes(self, effect: Modes) -> Effect:
        who = self.player(effect.who)
        return Modes(tuple(self.alternatives(effect.modes)), who)

    def restated(self, effect: Restated) -> Effects:
        again = deepcopy(self, {id(self.words): self.words, id(self.read_line): self.read_line}).effects(effect.again)
        first = self.branch(effect.do)
        if first != again:
            raise Refusal("The words in brackets do not say the same as those before them.")
        return first

    def later(self, effect: Delayed) -> Effect:
        known, when = self.known, effect.when
        if when.once and when.once.pointing and self.has_extra_turn:
            when = When(tuple(replace(x, player=YOU) for x in when.events), once=Span(durations.DURING_NEXT_TURN))
        trigger, would, in_battle = known.trigger, known.would, known.in_battle
        if trigger == ev.TURN_END and THIS_TURN in (when.once, when.lasting):
            raise Mismatch("By then the turn is over.")
        duration = self.duration(when.lasting or when.once or FOR_GOOD)
        cards, zones = list(known.cards), [(x, x.zone) for x in (known.this, *known.cards)]
        deeds, numbers, attempts, self.attempts = list(known.deeds), list(known.numbers), self.attempts, []
        patterns = self.trigger(when, delayed=True)
        if when.is_moment:
            known.trigger, known.would = trigger, False
        do = self.branch(effect.do)
        known.trigger, known.would, known.in_battle, self.attempts = trigger, would, in_battle, attempts
        known.cards, known.deeds, known.numbers = cards, deeds, numbers
        for referent, zone in zones:
            referent.zone = zone
        unanswerable = self.means & (ev.BY_COUNTER | ev.BY_CONTINUOUS)
        means = ev.BY_CONTINUOUS if unanswerable else ev.BY_SPELL if self.means == ev.BY_SPELL else ev.BY_ACTION
        ability = Ability(means, on=patterns, do=(Sentence(do),) if len(do) > 1 else do, delayed=True)
        return Later(
            Change(continuous.DELAYED, once=when.lasting is None, ability=ability, spare_uses=when.times - 1), duration
        )


def for_later_arrivals(effect: Lasting, cards: Description) -> Delayed:
    """ "For the rest of the game, your Beasts ..." takes in those that are yet to come."""
    if cards.zone not in (None, t.FIELD) or not all(isinstance(x.amount, Fixed | None) for x in effect.changes):
        raise once_guessed(
            'For cards that are yet to come, give a plain change, or write "permanently" for those here now.'
        )
    arrives = When((Occurrence(ev.ENTER, kind_of(cards)),), lasting=FOR_GOOD)
    return Delayed(arrives, (Lasting(Pronoun(word="triggering"), effect.changes, FOR_GOOD),))
