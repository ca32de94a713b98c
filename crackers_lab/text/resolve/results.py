"""The cards, players and numbers that a step leaves for later ones to speak of."""

from ...engine import terms as t
from ...engine.effects.base import profile_of
from ...engine.effects.combat import Damage, Fight, MakeAttack
from ...engine.effects.control import SwapControl, TakeControl
from ...engine.effects.copying import Copy, Create
from ...engine.effects.lasting import Apply, Mark
from ...engine.effects.looking import Select
from ...engine.effects.moving import ITS_OWNER, Deploy, Move
from ...engine.effects.players import Draw
from ...engine.effects.stealing import Steal
from ...engine.flow.choices import Pick, Together, Top
from ...engine.queries.amounts import ONE, Count, EventAmount, Result
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Cards, KeptPlayer, Ref, Role, Several, Who
from ...engine.state import Effect, Fixed, Subject
from .referents import Deed, Discourse, Number, Origin, Referent, traits_of
from .triggers import role_name


def card_word(effect: Effect) -> str:
    """What later sentences call the cards that an effect acted on or made, if they can."""
    cards = getattr(effect, "cards", None)
    if not isinstance(effect, Draw | Create | Copy):
        if cards is None or cards == THIS or is_player(cards):
            return ""
        if isinstance(effect, Select) and not isinstance(cards, Together):
            return ""
    return profile_of(effect).cards_word


def is_player(subject: Subject) -> bool:
    return isinstance(subject.pool if isinstance(subject, Pick) else subject, Who)


class StepNotes:
    """Tells the discourse of one step, whose result is kept in `slot`."""

    def __init__(self, known: Discourse, effect: Effect, slot: int, doer: Who, origin: Origin) -> None:
        self.known, self.effect, self.slot, self.doer, self.origin = known, effect, slot, doer, origin
        self.profile = profile_of(effect)

    def note(self) -> Subject | None:
        """Returns the cards that it ends with, if it has any."""
        known, effect = self.known, self.effect
        known.steps += 1
        cards = getattr(effect, "cards", None)
        for second in (getattr(effect, name, None) for name in ("source", "target", "into", "above")):
            if isinstance(second, Pick):
                self.note_cards(second, acted_on=False)
        last = None if cards is None else self.note_cards(cards, acted_on=True)
        if isinstance(effect, Draw | Create | Copy):
            last = self.note_new(effect)
        if getattr(effect, "who", None) == EITHER:
            known.name_player(EITHER)
        if self.profile.number_word:
            amount = getattr(effect, "amount", None)
            stated = isinstance(amount, Fixed | Result | EventAmount)
            summed = cards is not None and is_plural(known, cards) is not False
            known.numbers.append(
                Number(Result(self.slot, self.profile.number_word), self.profile.number_word, stated, summed)
            )
        return last

    def note_cards(self, cards: Subject, acted_on: bool) -> Subject:
        known, word = self.known, card_word(self.effect) if acted_on and not isinstance(self.effect, Copy) else ""
        if is_player(cards):
            player = KeptPlayer(cards.slot) if isinstance(cards, Pick) else cards
            assert isinstance(player, Who)
            known.name_player(player)
            return player
        parts = (
            [part for part in cards.parts if isinstance(part, Pick | Role | Ref)] if isinstance(cards, Several) else []
        )
        for part in parts:
            self.affect(self.referent(part, ""), acted_on)
        referent = self.referent(cards, word)
        referent.is_awaited = isinstance(self.effect, Select) and isinstance(cards, Pick)
        self.affect(referent, acted_on)
        if word:
            result = Ref(self.slot, word, referent.plural is not False)
            known.deeds.append(Deed(word, result, referent, self.doer))
            if word not in ("affected", "damaged", "chosen"):
                known.numbers.append(Number(Count(Cards(t.ANYWHERE, within=result)), "cards", is_stated(cards)))
        return referent.subject

    def referent(self, cards: Subject, word: str) -> Referent:
        """The one that the cards already are, or a new one."""
        known = self.known
        referent = known.referent_of(cards) if isinstance(cards, Role | Ref) else None
        if referent is None:
            referent = self.introduced(cards, word)
            known.cards.append(referent)
        referent.origin, referent.step = max(referent.origin, self.origin), known.steps
        return referent

    def introduced(self, cards: Subject, word: str) -> Referent:
        known, plural = self.known, is_plural(self.known, cards)
        subject: Subject = cards if isinstance(cards, Role) else Ref(self.slot, word, plural is not False)
        if isinstance(cards, Pick) and word not in ("sacrificed", "discarded", "drawn"):
            subject = Ref(cards.slot, "chosen", plural is not False)
        name = role_name(cards, known.trigger) if isinstance(cards, Role) else f"the {word or 'chosen'} card"
        referent = Referent(subject, self.origin, name + ("s" if plural else ""), plural=plural)
        pools = pools_of(cards)
        zones, sides = {pool.zone for pool in pools}, {pool.whose for pool in pools}
        referent.zone = zones.pop() if len(zones) == 1 else t.ANYWHERE
        referent.whose = sides.pop() if len(sides) == 1 else EITHER
        if len(pools) == 1 and isinstance(pool := pools[0], Cards):
            referent.traits = traits_of(pool.tests)
            if whole := known.referent_of(pool.within) if pool.within else None:
                referent.zone, referent.traits, whole.plural = whole.zone, referent.traits | whole.traits, True
                referent.whose = whole.whose if pool.whose == EITHER else pool.whose
        referent.is_unit = referent.zone == t.FIELD or bool(referent.traits - {t.SPELL})
        if isinstance(cards, Pick):
            chosen = Ref(cards.slot, "chosen", plural is not False)
            known.deeds.append(Deed("chosen", chosen, referent, self.doer, outright=isinstance(self.effect, Select)))
        return referent

    def affect(self, referent: Referent, acted_on: bool) -> None:
        effect, into = self.effect, self.profile.into
        weakens = isinstance(effect, Apply | Mark) and self.profile.helps == t.HARMS
        if isinstance(effect, Fight | MakeAttack) or (acted_on and (weakens or isinstance(effect, Move | Damage))):
            referent.at_risk = referent.at_risk or referent.zone in (t.FIELD, t.ANYWHERE)
            self.known.this.at_risk |= referent.plural is not False and referent.whose != OPPONENT
        if acted_on and into != t.NOWHERE:
            referent.zone, referent.is_unit = into, referent.is_unit or into == t.FIELD
        if acted_on and isinstance(effect, Deploy | TakeControl) and effect.who != ITS_OWNER:
            referent.whose = effect.who
        elif acted_on and isinstance(effect, Steal | SwapControl):
            referent.whose = YOU if isinstance(effect, Steal) else EITHER

    def note_new(self, effect: Draw | Create | Copy) -> Subject:
        """Cards that were in no zone that the text could speak of."""
        count = effect.amount if isinstance(effect, Draw) else effect.count
        plural: bool | None = count != ONE
        traits: frozenset[str] = frozenset()
        if isinstance(effect, Create):
            traits = frozenset((*effect.token.traits, effect.token.name))
        elif isinstance(effect, Copy):
            model = self.known.referent_of(Ref(effect.cards.slot) if isinstance(effect.cards, Pick) else effect.cards)
            traits = frozenset({t.TOKEN}) | (model.traits if model else frozenset())
            plural = None if plural or is_plural(self.known, effect.cards) is not False else False
        word, zone = self.profile.cards_word, self.profile.touches[0]
        made = Ref(self.slot, word, plural is not False)
        name = f"the {word} card{'s' if plural else ''}"
        referent = Referent(made, self.origin, name, zone, effect.who, plural, traits, bool(traits), self.known.steps)
        self.known.cards.append(referent)
        self.known.deeds.append(Deed(word, made, referent, self.doer))
        self.known.numbers.append(Number(Count(Cards(t.ANYWHERE, within=made)), "cards", isinstance(count, Fixed)))
        return made


def pools_of(subject: Subject) -> list[Cards | Top]:
    """The descriptions behind a group, a choice or several of them. A player among them is left out."""
    if isinstance(subject, Pick):
        return pools_of(subject.pool)
    if isinstance(subject, Several):
        return [pool for part in subject.parts for pool in pools_of(part)]
    return [subject] if isinstance(subject, Cards | Top) else []


def is_plural(known: Discourse, subject: Subject) -> bool | None:
    """None for a hand, which is both "it" and "them"."""
    if isinstance(subject, Pick | Top):
        return subject.count != ONE or getattr(subject, "until", None) is not None
    if isinstance(subject, Role | Ref):
        referent = known.referent_of(subject)
        return referent.plural if referent else False
    if isinstance(subject, Who):
        return subject == EITHER
    return None if isinstance(subject, Cards) and (subject.zone == t.HAND or subject.within is not None) else True


def is_stated(cards: Subject) -> bool:
    if isinstance(cards, Pick | Top):
        return isinstance(cards.count, Fixed) and not getattr(cards, "up_to", False)
    return isinstance(cards, Role)
