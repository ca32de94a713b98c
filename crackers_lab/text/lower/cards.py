"""Effects on cards: where the cards must be, and whose zones they go to."""

from dataclasses import replace
from typing import Any

from ...engine import mechanics, terms as t
from ...engine.effects import copying
from ...engine.effects.base import CardEffect
from ...engine.effects.combat import Damage
from ...engine.effects.compound import Keep
from ...engine.effects.copying import Copy
from ...engine.effects.looking import Look, Select
from ...engine.effects.moving import DISCARD, ITS_OWNER, TO_DUMP, TO_HAND, Deploy, Move
from ...engine.effects.players import Draw, DrawFound
from ...engine.flow.choices import Pick, Together
from ...engine.queries.qualities import Trait
from ...engine.queries.selectors import (
    EITHER,
    OPPONENT,
    THIS,
    YOU,
    AllBut,
    Cards,
    KeptPlayer,
    Ref,
    Role,
    Several,
    Under,
    Who,
)
from ...engine.state import Effect, Subject, field_names, with_children
from ..refusals import Mismatch, Refusal, once_guessed, two_meanings
from ..resolve.referents import EVERY_ZONE, FIELD_ONLY, SHOWING_WORDS, UNPLAYED, Need, Origin
from ..resolve.results import is_player, is_plural, pools_of
from ..syntax import (
    ANYONE,
    SHOWN,
    SUBJECT,
    Assumed,
    Bare,
    Description,
    Different,
    Enemy,
    More,
    Other,
    Picked,
    Pronoun,
    Return,
    SameSource,
    They,
    TokenDefinition,
    Toward,
    contains,
    holds,
    map_pools,
    placed,
    swap,
)
from .changes import ChangeLowerer, out_of_reach
from .nested import printed_token


class CardLowerer(ChangeLowerer):
    last_source: Subject = THIS  # of damage

    def card_effect(self, effect: CardEffect) -> Effect:
        if isinstance(effect, Damage):
            return self.damage(effect)
        effect, need = self.after_looking(effect), self.need_of(effect)
        cards = self.subject(self.implied(effect), need)
        zones = self.zones_of(cards) - {t.ANYWHERE}
        if need.zones == FIELD_ONLY and not is_player(cards) and zones - FIELD_ONLY:
            raise Refusal(out_of_reach(cards, zones, FIELD_ONLY))
        if need.unit and any(Trait(t.SPELL) in getattr(pool, "tests", ()) for pool in pools_of(cards)):
            raise once_guessed("A spell is never on the field. Say where it goes, or play it.")
        if isinstance(effect, Deploy) and not isinstance(cards, Role | Ref) and t.FIELD in zones:
            raise once_guessed('Those cards are on the field already. Say where they come from, or "take control of".')
        if isinstance(effect, DrawFound) and (
            self.zones_of(cards) != {t.DECK} or set(self.owners(cards)) != {self.actor}
        ):
            raise Mismatch("A player draws only from their own Deck.")
        changed = {name: self.argument(effect, name, cards) for name in field_names(effect) if name != "cards"}
        return self.with_origin(replace(effect, cards=cards, **changed))

    def argument(self, effect: CardEffect, name: str, cards: Subject) -> Any:
        value = getattr(effect, name)
        if isinstance(value, TokenDefinition):
            return printed_token(value, self.words, self.read_line)
        if isinstance(value, Subject) and value != ITS_OWNER:
            return self.target(value, Need(FIELD_ONLY if name != "into" else EVERY_ZONE, other_than=cards))
        return value if value == ITS_OWNER else self.node(value)

    def need_of(self, effect: CardEffect) -> Need:
        if effect.zone() == t.FIELD:
            return Need(FIELD_ONLY, unit=True)
        if effect.zone() == t.HAND:
            return Need(UNPLAYED)  # a card that was looked at can be discarded too
        into = effect.profile().into
        onto_field = isinstance(effect, Copy) and effect.place == copying.ON_FIELD
        zones = EVERY_ZONE if into == t.DECK else EVERY_ZONE - {into}
        unit = onto_field or (isinstance(effect, Deploy) and not effect.played)
        return Need(zones, unit, lasting=into in UNPLAYED)

    def target(self, subject: Subject, need: Need) -> Subject:
        """In a game with damage, a player is an enemy too."""
        pool = subject.pool if isinstance(subject, Pick) else subject
        if isinstance(subject, Several):
            parts = [self.target(part, need) for part in subject.parts]
            return replace(subject, parts=tuple(parts))
        if not (isinstance(pool, Description) and Enemy() in pool.tests and self.words.has(mechanics.DAMAGE)):
            return self.subject(subject, need)
        if set(pool.tests) - {Enemy(), Other(), Different(), Picked()}:
            raise once_guessed(
                two_meanings('"Enemy"', f"enemy {self.words.unit}", "your opponent too: name them apart")
            )
        earlier = [x.subject for x in self.known.cards if Other() in pool.tests and x.origin == Origin.STEP]
        units = self.description(replace(pool, tests=() if earlier else tuple(x for x in pool.tests if x == Other())))
        enemies = AllBut((units, OPPONENT), earlier[0]) if earlier else Several((units, OPPONENT))
        if len(earlier) > 1:
            raise Refusal('Say which enemies are left out: "all enemy creatures other than ...".')
        if isinstance(subject, Pick):
            return replace(self.pick(replace(subject, pool=OPPONENT)), pool=enemies)
        return enemies if earlier else Together(enemies.parts)

    def damage(self, effect: Damage) -> Effect:
        if isinstance(effect.amount, More) and any(holds(x.effect, Damage) for x in self.attempts):
            raise two_meanings(
                '"More damage"', 'one bigger hit: "deal 4 instead"', 'a second hit: "deal 2 damage to it"'
            )
        if effect.source != SameSource():
            self.last_source = THIS if effect.source == THIS else self.subject(effect.source)
        source = self.last_source
        if is_plural(self.known, source):
            raise Refusal('Several cards cannot deal one hit. Write "each ... deals".')
        cards = self.target(swap(effect.cards, SUBJECT, source), Need(FIELD_ONLY, unit=True, other_than=source))
        zones = self.zones_of(cards) - {t.ANYWHERE}
        if not is_player(cards) and zones - FIELD_ONLY:
            raise Refusal(out_of_reach(cards, zones, FIELD_ONLY))
        amount = swap(effect.amount, SUBJECT, source)
        if contains(amount, lambda node: isinstance(node, Pronoun) and node.after_object):
            with self.about(cards):
                return Damage(cards, self.amount(amount), source)
        if isinstance(cards, Pick) and is_player(cards):  # "equal to the number of cards in that player's hand"
            self.known.name_player(KeptPlayer(cards.slot))
        return Damage(cards, self.amount(amount), source)

    def implied(self, effect: CardEffect) -> Subject:
        """The cards, with the zone that the verb or the steps before imply where the text names none."""
        shown = bool(self.known.deeds_called(SHOWN)) and any(x.word in SHOWING_WORDS[0] for x in self.known.deeds)

        def where(cards: Description) -> Description:
            if cards.zone is not None or cards.within is not None:
                return cards
            if shown and (isinstance(effect, Deploy) or Bare() in cards.tests):
                return replace(cards, within=SHOWN)
            if not isinstance(effect, Deploy):
                return cards
            if not effect.played:
                raise Refusal('Say where the card comes from: "from your hand", "from your Dump".')
            return replace(cards, zone=t.HAND, whose=effect.who)

        return map_pools(effect.cards, where) if isinstance(effect, Deploy | Select) else effect.cards

    def after_looking(self, effect: CardEffect) -> CardEffect:
        """Just after looking at some cards, a pick that names no zone is, or may be, among them."""
        before, pick = self.attempts[-1].effect if self.attempts else None, effect.cards
        looked = isinstance(before, Keep) and isinstance(before.effect, Look) and self.origin == Origin.STEP
        seen = self.known.referent_of(self.last) if looked and self.last else None
        if seen is None or seen.plural is False or seen.origin != Origin.STEP:
            return effect
        if not isinstance(pick, Pick) or not isinstance(pool := pick.pool, Description) or pool.within:
            return effect
        if Assumed() in pool.tests:
            if seen.zone == t.HAND and seen.whose == self.player(pool.whose):
                return effect
        elif (pool.zone, pool.whose) != (None, ANYONE) or not isinstance(effect, Select | Move):
            return effect
        if isinstance(effect, Move) and pool.tests != (Assumed(),):
            usual = "on the field" if pool.zone is None else "from your hand"
            raise two_meanings("A card with no zone named", 'one of those cards: add "among them"', f'add "{usual}"')
        return replace(effect, cards=replace(pick, pool=replace(pool, zone=None, whose=ANYONE, within=SHOWN)))

    def with_origin(self, effect: Effect) -> Effect:
        """A card that is only referred to is moved only from where the text has left it."""
        if not isinstance(effect, Move | Deploy):
            return effect
        zones = self.zones_of(effect.cards)
        if isinstance(effect, Move) and effect.how == DISCARD and not zones <= {t.HAND, t.ANYWHERE}:
            if zones == {t.FIELD}:
                raise Refusal('A card on the field is sacrificed or destroyed, not discarded. Write "sacrifice ...".')
            effect = replace(effect, how=TO_DUMP)
        if not isinstance(effect.cards, Role | Ref) or effect.zone() != t.ANYWHERE:
            return effect
        (known,) = zones
        if isinstance(effect, Deploy) and effect.cards == THIS and known == t.LIMBO:
            raise Mismatch("A spell cannot play itself.")
        if effect.origin == t.ANYWHERE:
            if isinstance(effect, Deploy) and known == t.FIELD:
                raise Refusal('That card is already on the field. Say where it comes from: "from your Dump".')
            return replace(effect, origin=t.ANYWHERE if known == t.LIMBO else known)
        if effect.cards != THIS and known not in (effect.origin, t.ANYWHERE):
            raise once_guessed("That card is somewhere else by then, so this would do nothing.")
        if effect.cards == THIS and effect.origin != t.FIELD:
            self.work_from(effect.origin)
        return effect

    def toward(self, effect: Toward) -> Effect:
        """A card goes only to its owner's zones, so the text must show that it is that player's."""
        move = effect.move
        if isinstance(move, Draw):
            draw: Draw = with_children(move, self.node)
            if draw.who != self.player(effect.owner):
                raise Refusal("A player draws only from their own Deck.")
            return draw
        assert isinstance(move, CardEffect)
        if isinstance(effect.owner, They) and self.they is None and not self.known.players:
            return self.card_effect(move)  # "return them to their hands"
        owner = self.player(effect.owner)
        picked = isinstance(move.cards, Pick) and not move.cards.random
        if picked and (effect.back or owner == self.actor != YOU):  # one can return only what came from there
            self.after_looking(move)
            move = replace(move, cards=placed(move.cards, None, owner))
        done = self.card_effect(move)
        assert isinstance(done, CardEffect)
        if any(side != owner for side in self.owners(done.cards)):
            raise once_guessed(
                "A card goes only to its owner's hand, Deck or Dump. Say whose cards these are, or \"its owner's\"."
            )
        return done

    def owners(self, cards: Subject) -> list[Who]:
        if isinstance(cards, Pick):
            return self.owners(cards.pool)
        if isinstance(cards, Several):
            return [side for part in cards.parts for side in self.owners(part)]
        if isinstance(cards, Cards) and cards.within is not None and cards.whose == EITHER:
            return [YOU] if isinstance(cards.within, Under) else self.owners(cards.within)
        return [self.whose(cards)]

    def returned(self, effect: Return) -> Effect:
        """What is returned to the field goes back to its owner."""
        done = self.card_effect(effect.deploy)
        assert isinstance(done, Deploy)
        return done if all(side == done.who for side in self.owners(done.cards)) else replace(done, who=ITS_OWNER)

    def duplicate(self, said: Subject) -> Effect:
        """A copy is made where its card is: on the field, or in your hand."""
        cards = self.subject(said)
        zones = self.zones_of(cards)
        if zones <= {t.FIELD, t.ANYWHERE}:
            return Copy(cards, who=self.actor)
        if zones == {t.HAND} and self.whose(cards) == self.actor:
            return Copy(cards, who=self.actor, place=TO_HAND)
        raise once_guessed('Say where the copy goes: "create a copy of ...", or "add a copy of ... to your hand".')
