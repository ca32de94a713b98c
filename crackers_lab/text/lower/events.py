"""Triggers, conditions and durations."""

from dataclasses import dataclass, replace
from typing import Any

from ...engine import event_kinds as ev, terms as t
from ...engine.effects.compound import ForEach, If, Keep, May, Modes
from ...engine.effects.moving import DISCARD, SACRIFICE, Move
from ...engine.flow.choices import Pick
from ...engine.queries import amounts, durations, qualities, selectors
from ...engine.queries.amounts import ONE, Count, Happened, Result, Variety
from ...engine.queries.conditions import AnyOf, Compare, Did, During, Is
from ...engine.queries.durations import Duration
from ...engine.queries.qualities import AT_LEAST, EXACTLY, Doing, OtherThan, Trait
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Cards, Controller, Player, Ref, Role, Several, Who
from ...engine.state import Amount, Condition, Effect, Fixed, Pattern, Subject, field_names, with_children
from ..lexicon import Words
from ..refusals import Mismatch, Refusal, once_guessed, two_meanings
from ..resolve.referents import Need, Origin, Referent, traits_of
from ..resolve.results import pools_of
from ..resolve.triggers import ATTACKS, RISKS, note_trigger, role_name
from ..syntax import (
    ITS_CONTROLLER,
    LEFT_OUT,
    OWN,
    Description,
    Done,
    EachSide,
    Earlier,
    Effects,
    LookBack,
    NumberOf,
    Occurrence,
    OfEitherPlayer,
    OnTurn,
    Span,
    They,
    When,
)
from .nouns import NounLowerer, ReadLine


@dataclass(frozen=True)
class Tried:
    """A step that "if you do" could ask about."""

    effect: Effect
    doer: Who
    is_cost: bool


class EventLowerer(NounLowerer):
    def __init__(self, words: Words, read_line: ReadLine, this_zone: int, means: int) -> None:
        super().__init__(words, read_line, this_zone, means)
        self.works_from: int | None = None  # a zone other than the field that the text says its card is in
        self.attempts: list[Tried] = []
        self.on_own_play = False
        self.outcomes: list[tuple[Compare, range]] = []  # each "if heads" or the like, with the slots filled under it
        self.has_extra_turn = False  # which "that turn" then is
        self.coins: dict[int, int] = {}  # how many were flipped, by slot

    def side(self, who: Who) -> int:
        """For the engine's nodes that know only the two sides."""
        player = self.player(who)
        if player not in (YOU, OPPONENT, EITHER):
            raise Refusal('Say "you" or "your opponent" here.')
        assert isinstance(player, Player)
        return player.side

    # Events

    def trigger(self, when: When, delayed: bool = False) -> tuple[Pattern, ...]:
        patterns = tuple(self.pattern(event if delayed else self.not_itself(event)) for event in when.events)
        self.on_own_play |= not delayed and any(x.kinds & (ev.PLAY | ev.ENTER) and x.card == THIS for x in patterns)
        for pattern in patterns if delayed else ():
            gone = isinstance(pattern.card, Ref) and self.known.zone(pattern.card) in (t.DUMP, t.REMOVED)
            if gone and pattern.kinds & (ev.DEATHS | ev.LEAVE | ev.DAMAGE | ATTACKS):
                raise once_guessed("That card has left the field by then, so this would never act.")
        if any(x.kinds & ev.LOSE_GAME and not x.would for x in patterns):
            raise Refusal('The game is over by then. Write "would lose".')
        if patterns and not (self.known.trigger and when.is_moment):  # a later moment keeps the first trigger's cards
            note_trigger(self.known, patterns, when.events)
        return patterns

    def not_itself(self, event: Occurrence) -> Occurrence:
        """B4: "whenever you play a ..." does not see its own card's play."""
        card = event.card
        if not (event.kinds == ev.PLAY or event.summoning) or event.nth or not isinstance(card, Description):
            return event
        could_be_this = OPPONENT not in (event.player, card.whose) and Trait(t.SPELL) not in card.tests
        if could_be_this and self.known.this.zone == t.FIELD:
            return replace(event, card=replace(card, tests=(*card.tests, OtherThan(LEFT_OUT))))
        return event

    def pattern(self, event: Occurrence) -> Pattern:
        values: dict[str, Any] = {name: getattr(event, name) for name in field_names(Pattern(0))}
        values |= {"player": self.side(event.player), "by": self.side(event.by), "during": None}
        for name in ("card", "other"):
            values[name] = values[name] and self.subject(values[name], Need(unit=event.kinds & RISKS != 0))
        pattern = plain_pattern(Pattern(**values))
        self.known.this.at_risk |= pattern.kinds & RISKS != 0 and THIS in (pattern.card, pattern.other)
        return replace(pattern, during=event.during and self.condition(event.during))

    def look_back(self, amount: LookBack) -> Amount:
        period, pattern = amount.period, self.pattern(amount.event)
        if period is None:
            if self.known.steps or not self.known.trigger & (ev.TURN_END | ev.STAGE_END):
                raise Mismatch('Say when that happened: "this turn", "last turn", "this game".')
            period = amounts.THIS_TURN
        if period == amounts.LAST_TURN:
            own_turns = {t.YOU: amounts.YOUR_LAST_TURN, t.OPPONENT: amounts.THEIR_LAST_TURN}
            period = own_turns.get(doer(pattern), period)
        return Happened(pattern, period, amount.by_card)

    def duration(self, span: Span, subject: Subject | None = None) -> Duration:
        """`subject` is what is changed for that long."""
        if span.pointing and span.kind == durations.THIS_TURN and self.has_extra_turn:
            span = Span(durations.DURING_NEXT_TURN)
        if span.kind == durations.THIS_BATTLE and not self.known.in_battle:
            raise Refusal('No battle is going on when this ability resolves. Write "this turn".')
        if span.kind in durations.WITH_SOURCE and self.known.this.zone not in (t.FIELD, t.ANYWHERE):
            raise once_guessed("This card is not on the field by then, so that would be over at once.")
        if span.whose == EITHER and span.kind not in (durations.DURING_NEXT_TURN, durations.THROUGH_COMING_TURN):
            raise two_meanings('"Next turn"', "your next turn", "your opponent's next turn")
        of_cards = subject is not None and not isinstance(subject, Who)
        unnamed = isinstance(span.whose, They) and not (self.they or self.known.players)
        if span.whose == ITS_CONTROLLER and isinstance(subject, Player) and subject in (YOU, OPPONENT):
            return Duration(span.kind, subject.side, span.stage)
        if span.whose == ITS_CONTROLLER or (
            (of_cards or subject == EITHER) and unnamed and self.whose(subject) != OPPONENT
        ):
            return Duration(span.kind, t.THAT_PLAYER, span.stage)
        whose = self.player(span.whose)
        if whose not in (YOU, OPPONENT, EITHER) and whose in (
            subject,
            self.whose(subject),
            subject and Controller(subject),
        ):
            return Duration(span.kind, t.THAT_PLAYER, span.stage)
        return Duration(span.kind, self.side(whose), span.stage)

    def whose(self, subject: Subject | None) -> Who:
        referent = self.known.referent_of(subject) if isinstance(subject, Role | Ref) else None
        sides = {pool.whose for pool in pools_of(subject)} if subject else set()
        return referent.whose if referent else sides.pop() if len(sides) == 1 else EITHER

    # Conditions

    def condition(self, condition: Condition) -> Condition:
        if isinstance(condition, Done):
            return self.done(condition)
        if isinstance(condition, OfEitherPlayer):
            lowered = self.condition(condition.condition)
            self.known.name_player(EITHER)
            return lowered
        if isinstance(condition, OnTurn):
            if isinstance(condition.whose, They) and not self.known.players and self.known.referent_of(OWN):
                raise once_guessed('Say whose turn: "your turn", "your opponent\'s turn".')
            return During(self.side(condition.whose), condition.stage)
        if isinstance(condition, Is):
            return self.being(condition)
        if isinstance(condition, Compare):
            return self.comparison(condition)
        if isinstance(condition, Earlier):
            raise Mismatch("This condition needs a sentence before it that breaks Shields.")
        plain: Condition = with_children(condition, self.node)
        return plain

    def being(self, condition: Is) -> Condition:
        kind = condition.kind
        asks_if_dead = isinstance(kind, Description) and bool(
            {Doing(qualities.GONE), Doing(qualities.DEAD)} & set(kind.tests)
        )
        if asks_if_dead and not self.known.steps:
            raise Mismatch("Nothing has happened to that card yet.")
        cards, kind = (
            self.subject(condition.cards, Need(at_risk=asks_if_dead, only_read=not asks_if_dead)),
            self.subject(kind),
        )
        if cards == THIS:
            self.known.name_this(Origin.TRIGGER)
        if cards == THIS and asks_if_dead and not self.known.this.at_risk:
            raise Mismatch("Nothing has happened to this card yet.")
        if cards == THIS and isinstance(kind, Cards) and kind.zone in (t.DECK, t.HAND, t.DUMP):
            self.work_from(kind.zone)
        foe = Role(selectors.FOE)
        for test in kind.tests if isinstance(kind, Cards) else ():
            if (
                isinstance(test, Doing)
                and isinstance(test.foe, Cards)
                and cards == THIS
                and not self.known.referent_of(foe)
            ):
                traits = traits_of(test.foe.tests)
                self.known.cards.append(
                    Referent(foe, Origin.IMPLIED, role_name(foe, 0), t.FIELD, OPPONENT, traits=traits)
                )
        referent = self.known.referent_of(cards)
        if referent and isinstance(kind, Cards):  # "if it is a Beast, that Beast ..."
            referent.traits |= traits_of(kind.tests)
        return Is(cards, kind)

    def work_from(self, zone: int) -> None:
        """The text says where its own card is."""
        this = self.known.this
        if this.zone != t.FIELD or this.at_risk:
            return
        if zone == t.DECK:
            raise once_guessed("A card's text does not work while the card is in a Deck, so this would never act.")
        self.works_from = this.zone = zone

    def comparison(self, condition: Compare) -> Condition:
        left, right = condition.left, condition.right
        if isinstance(left, NumberOf) and right != Fixed(0):
            if EachSide() in left.cards.tests:
                raise two_meanings("A count over both sides", 'in all: "on the field"', '"each player controls ..."')
            one_pile = left.cards.whose == EITHER and left.cards.zone in (t.HAND, t.DECK, t.DUMP)
            if one_pile and (condition.op, right) != (AT_LEAST, ONE):  # "a Dump has 5 cards"
                sides = [NumberOf(replace(left.cards, whose=whose)) for whose in (YOU, OPPONENT)]
                return AnyOf(tuple(self.comparison(replace(condition, left=side)) for side in sides))
        lowered = Compare(self.amount(left), condition.op, self.amount(right))
        if isinstance(lowered.left, Result) and self.coins.get(lowered.left.slot, 0) > 1 and lowered.op == EXACTLY:
            raise Refusal('With several coins, say how many: "if you get 2 or more heads", "for each heads".')
        self.note_counted(lowered)
        lowered = self.without_own_play(lowered)
        return lowered

    def without_own_play(self, condition: Compare) -> Compare:
        """B4: on a spell, "if you have cast a spell this turn" means another."""
        left, is_arriving = condition.left, self.means == ev.BY_SPELL or self.on_own_play
        any_at_all = (condition.op, condition.right) in ((AT_LEAST, ONE), (EXACTLY, Fixed(0)))
        if not (
            is_arriving and any_at_all and isinstance(left, Happened) and isinstance(card := left.pattern.card, Cards)
        ):
            return condition
        sorts = [
            test for test in card.tests if test == Trait(self.words.unit_type if self.means == ev.BY_SPELL else t.SPELL)
        ]
        if (
            not left.pattern.kinds & (ev.PLAY | ev.ENTER)
            or left.period not in (amounts.THIS_TURN, amounts.THIS_GAME)
            or card.whose == OPPONENT
            or sorts
        ):
            return condition
        others = replace(card, tests=tuple(sorted({*card.tests, OtherThan(THIS)}, key=repr)))
        return replace(condition, left=replace(left, pattern=replace(left.pattern, card=others)))

    def note_counted(self, condition: Compare) -> None:
        """After "if you control exactly one Cracker", that is "it"."""
        left = condition.left
        if not isinstance(left, Count | Variety) or left.cards.within or condition.right == Fixed(0):
            return
        cards, one = left.cards, condition.right == ONE
        only_one = one and condition.op != AT_LEAST
        if (isinstance(left, Variety) and left.alike) or (cards.zone != t.FIELD and not one):
            return
        name = 'the card in the condition: describe it again, as in "a ... you control"'
        referent = Referent(cards, Origin.CONDITION, name, cards.zone, cards.whose, not one, traits_of(cards.tests))
        referent.any_one = one and not only_one
        self.known.cards.append(referent)

    def done(self, condition: Done) -> Condition:
        """About the step before or, if that gave something up, the whole run of such steps."""
        if not self.attempts:
            raise Mismatch('"If you do" needs something before it.')
        *earlier, last = self.attempts
        who = condition.who and self.player(condition.who)
        if isinstance(last.effect, ForEach) and who in (YOU, OPPONENT):
            return done_in_round(last.effect, who)
        if who not in (None, last.doer):
            raise Mismatch("That player was not told to do anything just before.")
        run = [last.effect]
        while last.is_cost and earlier and earlier[-1].is_cost and earlier[-1].doer == last.doer:
            run.insert(0, earlier.pop().effect)
        return Did(ways_of(tuple(run)))


def ways_of(effects: Effects) -> tuple[tuple[int, ...], ...]:
    """The slots of the steps that must all be done, for each way through the effects."""
    ways: list[tuple[int, ...]] = [()]
    for effect in effects:
        own: tuple[tuple[int, ...], ...]
        if isinstance(effect, Keep):
            own = ((effect.slot,),)
        elif isinstance(effect, May):
            own = ways_of(effect.do)
        elif isinstance(effect, Modes):
            own = tuple(way for mode in effect.modes for way in ways_of(mode))
        elif ways != [()]:
            break  # what hangs on the first steps is not part of them
        elif isinstance(effect, If):
            own = ways_of(effect.then) + (ways_of(effect.otherwise) if effect.otherwise else ())
        else:
            raise once_guessed('After "up to", "for each" or a delay, "if you do" is unclear. Write "that many".')
        ways = [way + more for way in ways for more in own]
    return tuple(ways)


def done_in_round(loop: ForEach, who: Who) -> Condition:
    """Whether one player has done their part of "each player discards a card"."""
    step = loop.do[0].do[0] if isinstance(loop.do[0], May) else loop.do[0]
    if len(loop.do) == 1 and isinstance(step, Keep) and isinstance(move := step.effect, Move):
        if move.how in (SACRIFICE, DISCARD) and isinstance(move.cards, Pick) and move.cards.count:
            cards = Cards(t.ANYWHERE, who, (), Ref(step.slot, move.profile().cards_word, True))
            return Compare(Count(cards), AT_LEAST, move.cards.count)
    raise once_guessed(
        'After "each player", write "if they do", or say what was done: "if you discarded a card this way".'
    )


def doer(pattern: Pattern) -> int:
    """Whose deed it is, if it is one that players do on their own turns: "you attacked last turn" is on yours."""
    if pattern.kinds == ev.USE and pattern.means == ev.BY_COUNTER:
        return t.EITHER
    if pattern.kinds & (ev.HURT | ev.DESTROY):
        actor, side = pattern.other, pattern.by
    elif pattern.kinds & (
        ATTACKS | ev.PLAY | ev.SACRIFICE | ev.DISCARD | ev.USE | ev.DRAW | ev.GAIN_ENERGY | ev.LOSE_ENERGY
    ):
        actor, side = pattern.card, pattern.player
    else:
        return t.EITHER
    whose = YOU if actor == THIS else getattr(actor, "whose", EITHER)
    return whose.side if side == t.EITHER and isinstance(whose, Player) else side


def plain_pattern(pattern: Pattern) -> Pattern:
    """The pattern in its one spelling: a card's side is told by the card, and "any card" is left out."""
    card, anything = pattern.card, Cards(t.ANYWHERE)
    if pattern.kinds & (ev.USE | ev.DRAW) == 0 and pattern.player in (t.YOU, t.OPPONENT):
        parts = [on_side(part, pattern.player) for part in (card.parts if isinstance(card, Several) else (card,))]
        if all(parts):
            card = Several(tuple(filter(None, parts))) if isinstance(card, Several) else parts[0]
            pattern = replace(pattern, card=card, player=t.EITHER)
        elif pattern.kinds & (ev.ENTER | ev.LEAVE | ev.TO_DUMP | ev.TO_HAND | ev.TO_DECK) and isinstance(
            card, Cards | Several
        ):
            raise Refusal("The card is on one side and the zone on the other. Name the side once.")
    if isinstance(card, Cards) and card.zone != t.ANYWHERE:  # "plays a card from their hand"
        pattern = replace(pattern, card=replace(card, zone=t.ANYWHERE), origin=card.zone)
    if pattern.kinds == ev.DRAW and pattern.card == anything:
        pattern = replace(pattern, card=None)
    if pattern.kinds == ev.HIT and pattern.other == OPPONENT and pattern.card == THIS:
        pattern = replace(pattern, other=EITHER)
    return pattern


def on_side(card: Subject | None, side: int) -> Subject | None:
    """The card as that player's, if it can be."""
    if isinstance(card, Cards) and card.whose in (EITHER, Player(side)):
        return replace(card, whose=Player(side))
    return card if card == THIS and side == t.YOU else None
