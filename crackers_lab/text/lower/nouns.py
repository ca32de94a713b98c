"""Players, cards and numbers."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

from ...engine import event_kinds as ev, terms as t
from ...engine.effects import naming
from ...engine.effects.naming import AsDeclared
from ...engine.flow.choices import Pick
from ...engine.queries import amounts, qualities, selectors
from ...engine.queries.amounts import Count, EventAmount, Resource, Scaled, Sum, Variety
from ...engine.queries.qualities import Doing, Extreme, Non, OtherThan, SameName, Trait, Unpicked
from ...engine.queries.selectors import (
    EITHER,
    OPPONENT,
    THIS,
    YOU,
    Cards,
    Controller,
    KeptPlayer,
    Ref,
    Role,
    Several,
    Under,
    Who,
)
from ...engine.state import Ability, Amount, Condition, Node, Printed, Subject, Test, with_children
from ..lexicon import Words
from ..refusals import Mismatch, Refusal, once_guessed, two_meanings
from ..resolve.referents import EVENT_CARD, EVENT_OTHER, NO_NEED, Discourse, Need, Origin, Referent
from ..resolve.results import is_plural
from ..resolve.triggers import ATTACKS, COUNTED, FIGHTS
from ..syntax import (
    ANYONE,
    OWN,
    SHOWN,
    Actor,
    Anyone,
    AsNamed,
    Assumed,
    Bare,
    ChosenPlayer,
    ClauseSubject,
    Description,
    Different,
    EachSide,
    Elided,
    Enemy,
    LeftOut,
    LookBack,
    More,
    NumberOf,
    Other,
    OtherPlayer,
    Picked,
    Pronoun,
    Rest,
    Rival,
    Same,
    SameAmount,
    SameResource,
    TargetPlayer,
    ThatMany,
    They,
    Unknown,
    VarietyOf,
    holds,
    map_pools,
    times,
)

ReadLine = Callable[[str], tuple[Ability, ...]]
MOST_SLOTS = 60
MARKERS = (Bare, Assumed, EachSide, Enemy)  # they have said all that they had to by now


class NounLowerer:
    def __init__(self, words: Words, read_line: ReadLine, this_zone: int, means: int) -> None:
        self.words = words
        self.read_line = read_line
        self.means = means
        traits = frozenset({t.SPELL}) if means == ev.BY_SPELL else frozenset()
        self.known = Discourse(
            words.unit_type, Referent(THIS, Origin.UNSAID, "this card", this_zone, YOU, traits=traits)
        )
        self.origin = Origin.TRIGGER  # the part of the ability that is in hand
        self.actor: Who = YOU
        self.they: Who | None = None  # the subject of the clause, or whose round of "each player" it is
        self.slots = 0
        self.last: Subject | None = None  # the cards that the last step ended with
        self.last_choice: Subject | None = None
        self.counted: Amount | None = None  # the last cards, health or energy that were spoken of
        self.picked_among: Subject | None = None  # the last group that some were picked out of
        self.chosen_from: Cards | None = None  # the pool of the last choice that was a step of its own
        self.described: list[Cards] = []
        self.declared: dict[int, int] = {}  # the slot of each sort of thing that has been named

    def slot(self) -> int:
        self.slots += 1
        if self.slots > MOST_SLOTS:
            raise Refusal("This ability has too many steps.")
        return self.slots - 1

    def node(self, node: Any) -> Any:
        """Anything but an effect."""
        if isinstance(node, tuple):
            return tuple(self.node(item) for item in node)
        if isinstance(node, Subject):
            return self.subject(node)
        if isinstance(node, Amount):
            return self.amount(node)
        if isinstance(node, Condition):
            return self.condition(node)
        return with_children(node, self.node) if isinstance(node, Node) and not isinstance(node, Printed) else node

    def condition(self, condition: Condition) -> Condition:
        raise NotImplementedError

    def look_back(self, amount: LookBack) -> Amount:
        raise NotImplementedError

    # Players

    def player(self, who: Who) -> Who:
        if isinstance(who, Actor | Anyone):
            return self.actor if isinstance(who, Actor) else EITHER
        if isinstance(who, They):
            return self.they or self.known.player(who)
        if isinstance(who, ChosenPlayer):
            chosen = [x for x in self.known.players if isinstance(x, KeptPlayer)]
            if not chosen:
                raise Mismatch("No player has been chosen earlier in this line.")
            return chosen[-1]
        if isinstance(who, OtherPlayer):
            if self.they or self.known.players or self.known.triggering_player:
                raise once_guessed('Say "you" or "your opponent" in place of "the other player".')
            who = OPPONENT
        if isinstance(who, TargetPlayer | Rival):
            raise Refusal('Say "you" or "your opponent" here.')
        if isinstance(who, Controller):
            who = Controller(self.subject(who.of, Need(side=True)), who.owner)
            if is_plural(self.known, who.of):
                raise once_guessed(
                    'Several cards may have different controllers. Write "for each ..., its controller".'
                )
        if who != EITHER:
            self.known.name_player(who)
        return who

    # Cards

    def subject(self, subject: Subject, need: Need = NO_NEED) -> Subject:
        if isinstance(subject, Who):
            return self.player(subject)
        if isinstance(subject, Pronoun):
            return self.known.card(replace(subject, doer=subject.doer and self.player(subject.doer)), need)
        if isinstance(subject, Description):
            return self.description(subject)
        if isinstance(subject, Pick):
            return self.pick(subject)
        if isinstance(subject, Several):
            return replace(subject, parts=tuple(self.subject(part, need) for part in subject.parts))
        if isinstance(subject, Same):
            found = self.last_choice if subject.chosen else self.last
            if found is None:
                raise Mismatch("Nothing earlier in the line fits this reference. Name the card that you mean.")
            return found
        if isinstance(subject, LeftOut):
            return self.left_out(subject)
        if isinstance(subject, ClauseSubject | Role):
            return self.role(THIS if isinstance(subject, ClauseSubject) else subject)
        if isinstance(subject, Under):
            return Under(self.subject(subject.above, Need(unit=True)))
        lowered: Subject = with_children(subject, self.node)
        return lowered

    def left_out(self, subject: LeftOut) -> Subject:
        """An order is to this card. Any other verb could as well be said of the cards of the step before."""
        last = self.known.referent_of(self.last) if self.last not in (None, THIS) and self.last else None
        if last and last.zone == t.FIELD and (last.plural is not False or not subject.is_order):
            raise two_meanings("A verb with no subject", "this card ...", "that card ...")
        return THIS

    def role(self, role: Role) -> Subject:
        trigger = self.known.trigger
        if role == THIS:
            self.known.name_this(Origin.TRIGGER)
        elif trigger and not trigger & ~ATTACKS and role.role in (selectors.ATTACKER, selectors.DEFENDER):
            return EVENT_CARD if role.role == selectors.ATTACKER else EVENT_OTHER
        elif trigger & FIGHTS and role.role == selectors.FOE:
            return EVENT_OTHER
        elif role.role >= selectors.ATTACKER and role != OWN and not self.known.in_battle:
            raise Mismatch("No attack is going on when this ability resolves.")
        elif role == EVENT_OTHER and not trigger:
            raise Mismatch("Nothing triggers this ability, so no card is responsible.")
        return role

    def description(self, cards: Description) -> Cards:
        zone, whose, tests, within = cards.zone, cards.whose, list(cards.tests), cards.within
        if tests == [Rest()] and within == SHOWN and self.picked_among and not self.known.deeds_called(SHOWN):
            within = self.picked_among
        if tests == [Rest()] and isinstance(within, Pronoun) and (others := self.all_but_chosen()):
            return others
        if isinstance(within, Pronoun):
            is_the_rest = tests == [Rest()] and within == SHOWN
            within, whose = self.among(within, whose, tests)
            if is_the_rest and self.picked_among not in (None, within):
                raise once_guessed('Say what "the rest" is of: "the rest of the revealed cards".')
        elif within is not None:
            within = self.subject(within)
        if isinstance(within, Cards):  # "if you control two Crackers, one of them ..."
            more = tuple(self.node(test) for test in tests if not isinstance(test, (Rest, *MARKERS)))
            return replace(within, tests=within.tests + more)
        if within is not None and zone in (None, t.FIELD):
            zone = t.ANYWHERE
        if zone is None:
            if Bare() in tests or Trait(t.SPELL) in tests:
                raise Refusal('Say where the cards are: "in your hand", "you control", "from your Deck".')
            zone = t.FIELD
        if zone == t.FIELD and Trait(t.SPELL) in tests:
            raise once_guessed("A spell is never on the field.")
        plain_unit = {Doing(qualities.ALONE), Trait(self.words.unit_type), Bare()}
        if Doing(qualities.ALONE) in tests and (set(tests) - plain_unit or zone not in (t.FIELD, t.ANYWHERE)):
            raise once_guessed('Count them in place of "only": "if you control exactly 1 Beast".')
        side = self.player(whose)
        lowered = [done for test in tests for done in self.tests(test, Cards(zone, side, (), within))]
        plain = tuple(sorted({x for x in lowered if not isinstance(x, Extreme)}, key=repr))
        among = Cards(t.FIELD if zone == t.ANYWHERE and not within else zone, side, plain, within)
        extremes = tuple(replace(x, among=among) for x in lowered if isinstance(x, Extreme))
        self.described.append(Cards(zone, side, plain + extremes, within))
        return self.described[-1]

    def all_but_chosen(self) -> Cards | None:
        """After "choose a creature", "the rest" are those that it was chosen from."""
        if self.chosen_from is None or self.known.deeds_called(SHOWN):
            return None
        pool, deed = self.chosen_from, self.known.deed(Pronoun(word="chosen"))
        if isinstance(pool.whose, KeptPlayer) and pool.whose != self.they:  # each player has chosen
            pool = replace(pool, whose=EITHER)
        return replace(pool, tests=(*pool.tests, OtherThan(deed.cards)))

    def tests(self, test: Test, of: Cards) -> list[Test]:
        if isinstance(test, MARKERS) or (of.zone == t.FIELD and test == Trait(self.words.unit_type)):
            return []
        if isinstance(test, Picked):
            raise once_guessed('Choose the card first, in a sentence of its own, and then call it "that card".')
        if isinstance(test, Elided):
            if not self.described or any(x.zone != t.FIELD or holds(x.tests, Trait) for x in self.described):
                raise Refusal('Say what "one" stands for.')
            return []
        if isinstance(test, Other):
            return [OtherThan(x) for x in self.known.others(of.zone, of.whose)]
        if isinstance(test, Rest):
            return [Unpicked(of.within.slot if isinstance(of.within, Ref) else -1)]
        if isinstance(test, Different):
            raise once_guessed(
                two_meanings('"Different"', "any, if not the same card: leave it out", "with different names")
            )
        if isinstance(test, AsNamed):
            if test.what not in self.declared:
                return self.tests_by_name(test)
            return [AsDeclared(test.what, self.declared[test.what])]
        if isinstance(test, Non):
            return [Non(x) for x in self.tests(test.test, replace(of, zone=t.ANYWHERE))]
        return [self.node(test)]

    def tests_by_name(self, test: AsNamed) -> list[Test]:
        """With nothing named, "that name" is an earlier card's."""
        if test.what != naming.CARD_NAME:
            raise Mismatch("Nothing has been named earlier in this line.")
        return [SameName(self.subject(Pronoun(plural=None, pointing=True)))]

    def among(self, within: Pronoun, whose: Who, tests: list[Test]) -> tuple[Subject, Who]:
        """The cards that a description is limited to, and whose they must be. It may add to the tests."""
        known = self.known
        if within.word == "destroyed" and not any(not x.in_trigger for x in known.deeds_called(within)):
            if known.deeds_called(replace(within, word="damaged")):  # killed by damage
                tests.append(Doing(qualities.DEAD))
                within = replace(within, word="damaged")
        if within.doer is not None and whose == ANYONE:
            deed = known.deed(replace(within, doer=self.player(within.doer)))
            if deed.doer == EITHER and deed.word not in ("sacrificed", "discarded", "drawn", "sent"):
                raise Refusal('After "each player", say whose cards you mean, and not who did it.')
            whose = within.doer if deed.doer == EITHER else whose
        return self.subject(within, Need(group=not within.word)), whose

    def pick(self, pick: Pick) -> Pick:
        pool = map_pools(pick.pool, lambda x: replace(x, tests=tuple(test for test in x.tests if test != Picked())))
        if isinstance(pool, Description) and pool.within and Rest() not in pool.tests:
            pool = replace(pool, tests=(*pool.tests, Rest(), Assumed()))
        if pick.random:  # what is picked at random is picked once
            pool = map_pools(pool, lambda x: replace(x, tests=tuple(test for test in x.tests if test != Different())))
        chooser = YOU if pick.random else self.player(pick.chooser)
        pool = self.subject(pool)
        self.picked_among = getattr(pool, "within", None) or self.picked_among
        return replace(pick, pool=pool, count=self.node(pick.count), chooser=chooser, slot=self.slot())

    # Numbers

    def amount(self, amount: Amount) -> Amount:
        if isinstance(amount, ThatMany):
            return self.known.number(amount)
        if isinstance(amount, SameAmount):
            return self.known.numbers[-1].amount
        if isinstance(amount, More):
            return self.amount(amount.amount)
        if isinstance(amount, NumberOf):
            return self.number_of(amount.cards)
        if isinstance(amount, VarietyOf):
            return Variety(self.description(amount.cards), amount.aspect, amount.alike)
        if isinstance(amount, SameResource):
            return self.counted_again(self.player(amount.whose))
        if isinstance(amount, LookBack):
            return self.look_back(amount)
        if isinstance(amount, Unknown):
            raise Refusal('Say what X is: "..., where X is the number of ...".')
        if amount == EventAmount() and not self.known.trigger & COUNTED:
            raise Mismatch("This ability's trigger has no amount.")
        lowered: Amount = with_children(amount, self.node)
        if isinstance(lowered, Scaled) and lowered == Scaled(lowered.amount, lowered.times):
            return times(lowered.amount, lowered.times)  # as one factor, where X stood for a multiple
        if isinstance(lowered, Resource) and lowered.what in (amounts.HEALTH, amounts.ENERGY):
            self.counted = lowered
        return lowered

    def number_of(self, cards: Description) -> Amount:
        within = cards.within
        if isinstance(within, Pronoun) and within.every and not within.nth:  # "destroyed this way", by any step
            doer = within.doer and self.player(within.doer)
            deeds = [x for x in self.known.deeds_called(replace(within, doer=doer)) if not x.in_trigger]
            if len(deeds) > 1:
                parts = [replace(cards, within=replace(within, nth=nth)) for nth in range(1, len(deeds) + 1)]
                return reduce(Sum, map(self.number_of, parts))
        count = Count(self.description(cards))
        self.counted = count if within is None else self.counted
        return count

    def counted_again(self, whose: Who) -> Amount:
        if isinstance(self.counted, Count):
            return Count(replace(self.counted.cards, whose=whose))
        if not isinstance(self.counted, Resource):
            raise Mismatch("Say how many of what.")
        return Resource(self.counted.what, whose)
