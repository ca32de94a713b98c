"""Lasting changes, in an effect that resolves."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ...engine import continuous, terms as t
from ...engine.effects.compound import Keep
from ...engine.effects.lasting import Apply
from ...engine.flow.choices import Pick, Top
from ...engine.queries import durations
from ...engine.queries.amounts import StatOf
from ...engine.queries.durations import PERMANENT
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, Cards, Ref, Role, Several, Who
from ...engine.state import Change, Subject
from ..refusals import Refusal, once_guessed, two_meanings
from ..resolve.referents import FIELD_ONLY, UNPLAYED, Need, Origin, Referent
from ..resolve.results import is_player
from ..syntax import (
    AS_PLAYED,
    FOR_GOOD,
    ITS_CONTROLLER,
    OWN,
    THIS_TURN,
    Description,
    Lasting,
    Quoted,
    Span,
    refers_back,
)
from .events import EventLowerer
from .nested import granted

ATTACKING = {continuous.CANT_ATTACK, continuous.MUST_ATTACK, continuous.EXTRA_ATTACKS, continuous.DIRECT}
FOR_THIS_TURN = {continuous.EXTRA_ATTACKS, continuous.HASTE, continuous.ATTACKS_EACH}  # unless the text says more
NOT_A_PRICE = 'That would change only cards that are already on the field. To change a price, write "cost 1 less".'


def zones_for(changes: tuple[Change, ...]) -> frozenset[int]:
    """Where a card must be for these changes to do anything (B5)."""
    if any(change.kind.stat == t.COST for change in changes):
        return UNPLAYED
    carried = all(x.kind.stat >= 0 or x.kind in (continuous.TRAIT, continuous.GRANT) for x in changes)
    return FIELD_ONLY | UNPLAYED if carried else FIELD_ONLY


class ChangeLowerer(EventLowerer):
    @contextmanager
    def about(self, cards: Subject) -> Iterator[None]:
        """Within this, "its" may be each of these cards in turn."""
        if not isinstance(cards, Pick | Cards | Several | Top):
            yield
            return
        own = Referent(OWN, Origin.TRIGGER, "its own", whose=self.whose(cards), plural=None)
        own.zone = t.FIELD if self.zones_of(cards) == FIELD_ONLY else t.ANYWHERE
        self.known.cards.append(own)
        yield
        self.known.cards.remove(own)

    def changes(self, changes: tuple[Change, ...], subject: Subject) -> tuple[Change, ...]:
        done: list[Change] = []
        itself = subject if isinstance(subject, Role | Ref) else OWN
        for change in changes:
            if isinstance(change.cards, Quoted):
                done += granted(self.read_line(change.cards.text))
                continue
            amount = change.amount
            if isinstance(amount, StatOf) and amount.stat == change.kind.stat:  # "gains its Power" is not its own
                amount = replace(amount, cards=self.subject(amount.cards, Need(compared_with=itself)))
            elif amount is not None:
                amount = self.amount(amount)
            cards = change.cards and self.subject(change.cards, Need(other_than=itself))
            done.append(
                replace(change, amount=amount, cards=cards, word="" if change.word == AS_PLAYED else change.word)
            )
        return tuple(done)

    def lasting(self, effect: Lasting) -> Apply:
        allowed = zones_for(effect.changes)
        if isinstance(effect.cards, Description) and any(x.word == AS_PLAYED for x in effect.changes):
            if not (effect.duration and effect.duration.whole_game):
                raise once_guessed(
                    'That would miss cards played later. Write "whenever you play a ... this turn, it ...".'
                )
        if effect.duration and effect.duration.whose == OPPONENT:  # "during your opponent's turn, his ..."
            self.known.name_player(OPPONENT)
        if (
            allowed == UNPLAYED
            and (isinstance(effect.cards, Pick) or effect.changes[0].kind.sets)
            and not refers_back(effect.cards)
        ):
            allowed |= FIELD_ONLY  # a cost on the field is no price, but other cards can ask about it
        cards = self.subject(effect.cards, Need(allowed, unit=allowed != UNPLAYED, changed=True))
        with self.about(cards):
            changes = self.changes(effect.changes, cards)
        whole_side = isinstance(cards, Cards) and cards == Cards(t.FIELD, cards.whose)
        if (
            whole_side
            and effect.duration not in (None, FOR_GOOD)
            and [x.kind for x in changes] == [continuous.CANT_ATTACK]
        ):
            cards = self.whose(cards)  # B5: such a ban takes in cards that arrive later
        parts = getattr(cards.pool if isinstance(cards, Pick) else cards, "parts", (cards,))
        either_sort = all(change.kind is continuous.WARD for change in changes)
        players = [part for part in parts if is_player(part)]
        for change in changes:
            if not change.kind.on & (continuous.PLAYER if players else continuous.CARD) or (
                len(parts) > len(players) > 0 and not either_sort
            ):
                raise Refusal("Give changes to cards and to players in separate sentences, each of its own sort.")
        zones = set() if players else self.zones_of(cards)
        if not zones <= allowed | {t.ANYWHERE}:
            raise Refusal(out_of_reach(cards, zones, allowed))
        duration = self.duration(self.span_of(effect.duration, cards, changes), cards)
        return Apply(cards, changes, duration, bool(zones & UNPLAYED) or allowed == UNPLAYED)

    def zones_of(self, cards: Subject) -> set[int]:
        if isinstance(cards, Pick):
            return self.zones_of(cards.pool)
        if isinstance(cards, Several):
            return {zone for part in cards.parts if not isinstance(part, Who) for zone in self.zones_of(part)}
        if isinstance(cards, Cards) and cards.within is not None:
            return {self.known.zone(cards.within)}
        return {cards.zone if isinstance(cards, Cards | Top) else self.known.zone(cards)}

    def span_of(self, span: Span | None, cards: Subject, changes: tuple[Change, ...]) -> Span:
        """How long the changes last, where the text leaves some of that unsaid."""
        kinds = {change.kind for change in changes if not change.part_of} or {continuous.GRANT}
        if span == Span(durations.DURING_NEXT_TURN, EITHER):  # "can't attack next turn" is its own next turn
            on_players = {kind for kind in kinds if kind.on == continuous.PLAYER} - {continuous.CANT_LOSE}
            if kinds <= ATTACKING | on_players:
                return Span(durations.DURING_NEXT_TURN, ITS_CONTROLLER)
            if any(kind in ATTACKING or kind.stat >= 0 for kind in kinds):
                raise two_meanings('"Next turn"', "during your next turn", "during your opponent's next turn")
        if span is not None:
            return span
        if all(x.kind in FOR_THIS_TURN and x.limit < 0 for x in changes):
            return THIS_TURN
        if continuous.EXTRA_ATTACKS in kinds:
            raise Refusal('Say how long each change lasts: "this turn", "permanently".')
        if is_player(cards) and not all(change.once for change in changes):
            raise Refusal('Say how long this lasts: "this turn", "during their next turn".')
        before = self.attempts[-1].effect if self.attempts else None
        wears_off = isinstance(before, Keep) and getattr(before.effect, "duration", PERMANENT) != PERMANENT
        if wears_off and isinstance(cards, Ref):
            raise two_meanings("A change with no duration, after one with,", "repeat the duration", 'add "permanently"')
        return FOR_GOOD


def out_of_reach(cards: Subject, zones: set[int], allowed: frozenset[int]) -> str:
    if allowed == UNPLAYED and cards == THIS:
        return "A card's change to its own cost must be Continuous."
    if allowed == UNPLAYED:
        return NOT_A_PRICE if t.FIELD in zones else "Only a card in a hand or Deck can have its cost changed."
    return (
        "That card is not on the field by then."
        if isinstance(cards, Role | Ref)
        else "That can be done only to cards on the field."
    )
