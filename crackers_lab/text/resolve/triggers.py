"""The cards, players and numbers that a trigger gives its effect to speak of."""

from functools import reduce
from operator import or_

from ...engine import event_kinds as ev, terms as t
from ...engine.queries import selectors
from ...engine.queries.amounts import EventAmount
from ...engine.queries.selectors import (
    EITHER,
    OPPONENT,
    THAT_PLAYER,
    THIS,
    YOU,
    Cards,
    Controller,
    Player,
    Role,
    Several,
    Who,
)
from ...engine.state import Pattern, Subject
from ..syntax import Assumed, LeftOut, Occurrence, holds
from .referents import EVENT_CARD, EVENT_OTHER, Deed, Discourse, Number, Origin, Referent, traits_of

ATTACKS = ev.ATTACK | ev.HIT | ev.ATTACK_END
FIGHTS = ev.BATTLE | ev.FOUGHT | ev.SURVIVE
RISKS = ev.DEPARTURES | ev.DAMAGE | ev.FOUGHT | ev.ATTACK_END  # after these, a card may be dead
# Where an event leaves its card, and the word for such a card.
AFTERWARDS = {
    ev.DESTROY: (t.DUMP, "destroyed"),
    ev.DEATHS: (t.DUMP, "destroyed"),
    ev.SACRIFICE: (t.DUMP, "sacrificed"),
    ev.DISCARD: (t.DUMP, "discarded"),
    ev.TO_DUMP: (t.DUMP, "sent"),
    ev.REMOVE: (t.REMOVED, "removed"),
    ev.TO_HAND: (t.HAND, "moved"),
    ev.TO_DECK: (t.DECK, "moved"),
    ev.DRAW: (t.HAND, "drawn"),
    ev.PLAY: (t.FIELD, "played"),
    ev.ENTER: (t.FIELD, "placed"),
    ev.ATTACK: (t.FIELD, ""),
    ev.BATTLE: (t.FIELD, ""),
    ev.TARGET: (t.FIELD, "chosen"),
    ev.DAMAGE: (t.ANYWHERE, "damaged"),
}
# The word for an event's amount.
AMOUNT_WORDS = {
    ev.HURT: "lost",
    ev.HEAL: "regained",
    ev.GAIN_ENERGY: "gained",
    ev.LOSE_ENERGY: "spent",
    ev.DAMAGE: "damaged",
}
COUNTED = sum(AMOUNT_WORDS)


def note_trigger(known: Discourse, patterns: tuple[Pattern, ...], said: tuple[Occurrence, ...]) -> None:
    """`said` are the same events as the text has them."""
    first = patterns[0]
    known.cards = [x for x in known.cards if x.subject not in (EVENT_CARD, EVENT_OTHER)]
    known.deeds = [x for x in known.deeds if not x.in_trigger]
    known.numbers = [x for x in known.numbers if x.amount != EventAmount()]
    known.trigger, known.would = reduce(or_, (pattern.kinds for pattern in patterns)), first.would
    known.by_effect = not first.means & ~ev.BY_EFFECT
    known.in_battle |= any(is_in_battle(pattern) for pattern in patterns)
    note_players(known, first, said)
    if known.trigger & COUNTED:
        known.numbers.append(Number(EventAmount(), AMOUNT_WORDS.get(known.trigger, ""), False))
    if first.kinds & ev.MOMENTS:
        return
    either_way = party_in_either_role(patterns)
    if either_way is not None:
        note_either_way(known, either_way, patterns)
    else:
        note_party(known, patterns, EVENT_OTHER, said)
        note_party(known, patterns, EVENT_CARD, said)
    if any(isinstance(event.card, LeftOut) or isinstance(event.other, LeftOut) for event in said) and known.cards:
        known.name_this(Origin.TRIGGER)


def is_in_battle(pattern: Pattern) -> bool:
    results = ev.DESTROY | ev.HURT | ev.DAMAGE | ev.LEAVE | ev.LOSE_GAME
    return bool(pattern.kinds & (ATTACKS | FIGHTS) or (pattern.means & ev.BY_BATTLE and pattern.kinds & results))


def note_players(known: Discourse, first: Pattern, said: tuple[Occurrence, ...]) -> None:
    attacked_player = first.kinds & ATTACKS and first.other == EITHER
    if attacked_player:
        side = side_of(known, first.card, first.player)
        known.name_player(OPPONENT if side == YOU else Controller(EVENT_OTHER))
    elif any(event.by == EITHER for event in said):
        known.name_player(Controller(EVENT_OTHER))
    elif all(EITHER in (event.player, event.card) for event in said):
        known.name_player(THAT_PLAYER)
    elif THIS not in (first.card, first.other) and side_of(known, first.card, first.player) == EITHER:
        known.triggering_player = THAT_PLAYER


def side_of(known: Discourse, party: Subject | None, player: int = t.EITHER) -> Who:
    if player != t.EITHER:
        return Player(player)
    if isinstance(party, Several):
        sides = {side_of(known, part) for part in party.parts}
        return sides.pop() if len(sides) == 1 else EITHER
    referent = None if party is None else known.referent_of(party)
    return referent.whose if referent else party.whose if isinstance(party, Cards) else EITHER


def outcome(patterns: tuple[Pattern, ...]) -> tuple[int, str]:
    """Where the events' card is when the effect resolves, and the word for it."""
    zones, words = set(), set()
    for pattern in patterns:
        zone, word = AFTERWARDS.get(pattern.kinds, (t.ANYWHERE, ""))
        if pattern.would:
            on_field = pattern.kinds & (ev.DEATHS | ev.LEAVE | ev.DAMAGE | ev.TARGET)
            zone = t.FIELD if on_field else t.DECK if pattern.kinds == ev.DRAW else pattern.origin
        zones.add(zone)
        words.add(word)
    return zones.pop() if len(zones) == 1 else t.ANYWHERE, words.pop() if len(words) == 1 else ""


def note_party(known: Discourse, patterns: tuple[Pattern, ...], role: Role, said: tuple[Occurrence, ...]) -> None:
    first, is_card = patterns[0], role == EVENT_CARD
    named = {pattern.card if is_card else pattern.other for pattern in patterns}
    party, rival = (first.card, first.other) if is_card else (first.other, first.card)
    zone, word = outcome(patterns)
    if not is_card:
        zone, word = t.FIELD if first.kinds & (ev.ATTACK | ev.BATTLE) else t.ANYWHERE, ""
    at_risk = bool(known.trigger & RISKS)
    earlier = known.referent_of(party) if party is not None and len(named) == 1 else None
    if earlier is not None:  # this card, or one that a delayed trigger was told to watch
        earlier.zone = zone if is_card and not (earlier.zone == t.LIMBO and zone == t.FIELD) else earlier.zone
        earlier.at_risk |= at_risk
        return
    known.this.at_risk |= at_risk and THIS in named
    if any(isinstance(each, Who) for each in named) or (
        is_card and first.kinds & (COUNTED | ev.LOSE_GAME) & ~ev.DAMAGE
    ):
        return
    if not is_card and party is None and not first.kinds & (ATTACKS | FIGHTS | ev.DAMAGE | ev.DESTROY | ev.HURT):
        return
    whose = side_of(known, party, first.player if is_card else t.EITHER)
    if whose == EITHER and (first.kinds & (ATTACKS | FIGHTS) or first.means == ev.BY_BATTLE):
        rival_side = (
            rival if isinstance(rival, Player) else side_of(known, rival, t.EITHER if is_card else first.player)
        )
        whose = {YOU: OPPONENT, OPPONENT: YOU}.get(rival_side, EITHER)  # type: ignore[call-overload]
    is_passive = holds(said[0].card, Assumed) or isinstance(rival, Who)  # "is attacked", with no "by"
    unnamed = party is None or (first.kinds & ATTACKS and is_card and is_passive and party == Cards(t.ANYWHERE))
    traits = traits_of(party.tests) if isinstance(party, Cards) and len(named) == 1 else frozenset()
    origin, name = Origin.IMPLIED if unnamed else Origin.TRIGGER, role_name(role, known.trigger)
    referent = Referent(role, origin, name, zone, whose, False, traits, at_risk=at_risk)
    if t.SPELL in traits:
        referent.zone, referent.is_unit = t.ANYWHERE, False
    known.cards.append(referent)
    if word or (not is_card and first.kinds & ATTACKS):
        known.deeds.append(Deed(word or "chosen", role, referent, in_trigger=True, outright=bool(word)))


def note_either_way(known: Discourse, party: Subject, patterns: tuple[Pattern, ...]) -> None:
    """After "attacks or is attacked", "it" is the card that does either, and not always the attacker."""
    whose = side_of(known, party)
    if party == THIS:
        if any(pattern.kinds & ev.DEPARTURES and not pattern.would for pattern in patterns):
            known.this.zone = t.ANYWHERE
    elif isinstance(party, Cards) and whose in (YOU, OPPONENT) and not known.trigger & ~(ATTACKS | FIGHTS):
        fighter = Role(selectors.OWN_FIGHTER if whose == YOU else selectors.ENEMY_FIGHTER)
        name = role_name(fighter, known.trigger)
        known.cards.append(Referent(fighter, Origin.TRIGGER, name, whose=whose, traits=traits_of(party.tests)))
    else:
        for role in (EVENT_CARD, EVENT_OTHER):  # it may be either, so a pronoun is refused
            known.cards.append(Referent(role, Origin.TRIGGER, role_name(role, known.trigger)))


def party_in_either_role(patterns: tuple[Pattern, ...]) -> Subject | None:
    """A card that is in all of a trigger's events, but on different sides of them."""
    for party in (patterns[0].card, patterns[0].other):
        if party is not None and not isinstance(party, Who) and all(party in (p.card, p.other) for p in patterns):
            if any(p.card != party for p in patterns) and any(p.other != party for p in patterns):
                return party
    return None


ROLE_NAMES = {
    selectors.SOURCE: "this card",
    selectors.ATTACKER: "the attacker",
    selectors.DEFENDER: "the defender",
    selectors.FOE: "this card's foe",
    selectors.OWN_FIGHTER: "your battling card",
    selectors.ENEMY_FIGHTER: "the enemy battling card",
    selectors.FOCUS: "it",
}


def role_name(role: Role, trigger: int) -> str:
    """How card text names a card by its part in what is going on, without doubt."""
    attack = trigger and not trigger & ~ATTACKS
    if role == EVENT_CARD:
        return "the attacker" if attack else "the triggering card"
    if role == EVENT_OTHER:
        return "the attack's target" if attack else "the other fighter" if trigger & FIGHTS else "the card responsible"
    return ROLE_NAMES[role.role]
