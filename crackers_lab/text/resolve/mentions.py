"""What "it", "that Cracker" and "that many" can refer to at a point in a line, and which one they mean."""

from dataclasses import dataclass, field

from ...engine import event_kinds as ev, terms as t
from ...engine.queries import selectors
from ...engine.queries.amounts import Count, EventAmount
from ...engine.queries.qualities import Named, Trait
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Cards, Player, Role, Who
from ...engine.state import Amount, Pattern, Subject
from ..refusals import Refusal
from ..syntax import ANYONE, Mismatch, Pronoun, ThatMany, When, two_meanings

STEP, COST, CONDITION, EVENT, IMPLIED = range(5)
EVENT_CARD, EVENT_OTHER = Role(selectors.EVENT_CARD), Role(selectors.EVENT_OTHER)
ATTACKS = ev.ATTACK | ev.HIT | ev.ATTACK_END
FIGHTS = ev.BATTLE | ev.FOUGHT | ev.SURVIVE
COUNTED = ev.HURT | ev.HEAL | ev.GAIN_ENERGY | ev.LOSE_ENERGY | ev.DAMAGE
# Where an event leaves its card, and the word for such a card.
AFTERWARDS = {
    ev.DESTROY: (t.DUMP, "destroyed"),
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
NEAR_ENOUGH = {"placed": ("created", "played"), "created": ("placed",), "played": ("placed",), "target": ("chosen",)}
NEAR_ENOUGH |= {"sent": ("discarded", "moved"), "discarded": ("sent",)}


@dataclass(frozen=True)
class Mention:
    subject: Subject
    origin: int = STEP
    word: str = ""
    plural: bool | None = False
    whose: Who = EITHER
    traits: frozenset[str] = frozenset()
    named_only: bool = False  # only its word finds it; a bare pronoun finds the choice behind it
    acts: bool = False  # the subject of the trigger's clause


@dataclass(frozen=True)
class Number:
    amount: Amount
    word: str
    fixed: bool  # the text gives it outright, so "that many" would be an odd way to say it


@dataclass(frozen=True)
class Need:
    """What the verb requires of the card that a pronoun stands for."""

    on_field: bool = False
    not_in: int = -1
    helps: int = 0
    group: bool = False  # "one of them"
    tested: bool = False  # a condition asks what it is


@dataclass
class Mentions:
    unit_type: str
    cards: list[Mention] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    zones: dict[Subject, int] = field(default_factory=dict)
    they: Who = OPPONENT
    trigger: int = 0  # the kinds of event being answered
    would: bool = False
    this_takes_part: bool = False  # this card is in the triggering event, and so was on the field
    counted: Count | None = None  # the cards last counted, if that was later than the next
    resource: int = -1  # the health or energy last spoken of
    unclear: bool = False  # the trigger's card has no one role in its events
    rival_for_it: bool = False  # a condition has named some other card on the field
    rival_off_field: bool = False  # ... or in a hand or Dump

    def zone(self, subject: Subject) -> int:
        return self.zones.get(subject, t.ANYWHERE)

    def note_trigger(self, when: When) -> None:
        if not when.patterns:
            return
        first = when.patterns[0]
        self.cards = [m for m in self.cards if m.origin not in (EVENT, IMPLIED)]
        self.trigger, self.would = 0, first.would
        for pattern in when.patterns:
            self.trigger |= pattern.kinds
        if first.kinds & ev.MOMENTS or not isinstance(first.card, Cards) or first.card.whose == EITHER:
            if all(pattern.player == t.EITHER for pattern in when.patterns) and first.card != THIS:
                self.they = Player(t.THAT_PLAYER) if first.other != THIS else OPPONENT
        outcomes = {self.outcome(pattern) for pattern in when.patterns}
        zone, word = outcomes.pop() if len(outcomes) == 1 else (t.ANYWHERE, "")
        either_way = party_in_either_role(when.patterns)
        if either_way is not None:
            self.note_either_way(either_way, when.patterns)
        for role, name in ((EVENT_OTHER, "other"), (EVENT_CARD, "card")) if either_way is None else ():
            named = {getattr(pattern, name) for pattern in when.patterns}
            subject = THIS if named == {THIS} else role
            self.this_takes_part |= THIS in named
            if role == EVENT_CARD:
                self.zones[subject] = zone
            elif subject != THIS:
                self.zones[subject] = t.FIELD if first.kinds & (ev.ATTACK | ev.BATTLE) else t.ANYWHERE
            if not any(isinstance(each, Who) for each in named) and not first.kinds & ev.MOMENTS:
                self.note_party(first, subject, getattr(first, name), role == EVENT_CARD, word, when.other_acts)
        if self.trigger & COUNTED:
            self.numbers.append(Number(EventAmount(), "event", False))

    def note_either_way(self, party: Subject, patterns: tuple[Pattern, ...]) -> None:
        """After "attacks or is attacked", "it" is the card that does either, and not always the attacker."""
        whose = party.whose if isinstance(party, Cards) else YOU
        if party == THIS:
            self.this_takes_part = True
            if any(p.kinds & ev.DEPARTURES and not p.would for p in patterns):
                self.zones[THIS] = t.ANYWHERE
            self.cards.append(Mention(THIS, EVENT, whose=YOU, acts=True))
        elif isinstance(party, Cards) and whose in (YOU, OPPONENT) and not self.trigger & ~(ATTACKS | FIGHTS):
            fighter = Role(selectors.OWN_FIGHTER if whose == YOU else selectors.ENEMY_FIGHTER)
            self.cards.append(Mention(fighter, EVENT, whose=whose, traits=traits_of(party), acts=True))
        else:
            self.unclear = True

    def outcome(self, pattern: Pattern) -> tuple[int, str]:
        zone, word = AFTERWARDS.get(pattern.kinds, (t.ANYWHERE, ""))
        if pattern.would:
            return t.FIELD if pattern.kinds & (ev.DESTROY | ev.SACRIFICE | ev.LEAVE | ev.DAMAGE) else t.ANYWHERE, word
        return zone, word

    def note_party(
        self, p: Pattern, subject: Subject, named: object, is_card: bool, word: str, other_acts: bool
    ) -> None:
        if is_card and p.kinds & (COUNTED | ev.LOSE_GAME) & ~ev.DAMAGE:
            return
        if not is_card and named is None and not p.kinds & (ATTACKS | FIGHTS | ev.DAMAGE | ev.DESTROY | ev.HURT):
            return
        whose: Who = YOU if subject == THIS else named.whose if isinstance(named, Cards) else EITHER
        rival = p.other if is_card else p.card
        if whose == EITHER and is_card and p.player in (t.YOU, t.OPPONENT):
            whose = Player(p.player)
        elif whose == EITHER and (p.kinds & (ATTACKS | FIGHTS | ev.DESTROY | ev.DAMAGE)):
            side = YOU if rival == THIS else rival.whose if isinstance(rival, Cards) else EITHER
            whose = OPPONENT if side == YOU else YOU if side == OPPONENT else EITHER
        unnamed = named is None or (p.kinds & ATTACKS and is_card and other_acts and named == Cards(t.ANYWHERE))
        origin = IMPLIED if unnamed else EVENT
        traits = traits_of(named) if isinstance(named, Cards) else frozenset()
        word = word if is_card else "chosen" if p.kinds & ATTACKS else ""
        self.cards.append(Mention(subject, origin, word, False, whose, traits, acts=is_card != other_acts))

    def fits(self, m: Mention, pronoun: Pronoun, need: Need) -> bool:
        if (pronoun.pointing or need.group) and m.subject == THIS:
            return False
        if self.trigger & ev.USE and m.subject == EVENT_CARD and not pronoun.pointing and not need.on_field:
            raise Refusal('Here "it" could be the effect, which can only be negated. For its card, write "that card".')
        if pronoun.plural is not None and m.plural is not None and pronoun.plural != m.plural:
            return False
        if pronoun.kind.whose in (YOU, OPPONENT) and m.whose not in (pronoun.kind.whose, EITHER, ANYONE):
            return False
        if not traits_of(pronoun.kind) - {self.unit_type} <= m.traits:
            return False
        if need.not_in == t.HAND and m.word == "created" and not pronoun.pointing:  # a token would only vanish
            return False
        zone = self.zone(m.subject)
        return zone == t.ANYWHERE or (zone != need.not_in and (zone == t.FIELD or not need.on_field))

    def referent(self, pronoun: Pronoun, need: Need) -> Mention:
        found = self.likeliest(pronoun, need)
        if found.subject == THIS and not pronoun.personal and self.zone(THIS) == t.FIELD:
            moved = need.not_in >= 0 and not need.on_field
            if (self.rival_for_it and need.helps < 0) or (self.rival_off_field and moved):
                raise two_meanings('"It"', "this card", "the card in the condition: describe it again")
        return found

    def likeliest(self, pronoun: Pronoun, need: Need) -> Mention:
        if pronoun.word == "triggering":
            if not self.trigger:
                raise Mismatch("Nothing triggers this ability, so there is no triggering card.")
            return Mention(EVENT_CARD)
        if pronoun.word:
            return self.by_word(pronoun)
        known = [m for m in reversed(self.cards) if not m.named_only and self.fits(m, pronoun, need)]
        if pronoun.personal and any(m.subject == THIS for m in known):
            return Mention(THIS, whose=YOU)
        if need.not_in >= 0 and any(m.origin != COST for m in known):
            known = [m for m in known if m.origin != COST]
        for m in known:
            if m.origin in (STEP, COST, CONDITION):
                return m
        named = [m for m in known if m.origin == EVENT]
        if named or known:
            return self.one_of(named or known, pronoun, need)
        if self.unclear:
            raise Refusal("The trigger's card has a different part in each of its events. Give each its own line.")
        if pronoun.pointing or pronoun.plural or need.group:
            raise Mismatch("Nothing earlier in the line fits this reference. Name the card that you mean.")
        if self.rival_for_it and need.on_field:
            raise two_meanings('"It"', "this card", 'the card in the condition: "a ... you control"')
        return Mention(THIS, whose=YOU)

    def one_of(self, known: list[Mention], pronoun: Pronoun, need: Need) -> Mention:
        """Between a trigger's two cards, help goes to your own and harm to the enemy's."""
        if len(known) == 1:
            return known[0]
        gone = [m for m in known if self.zone(m.subject) == t.DUMP]
        if len(gone) == 1 and not (need.on_field or need.tested) and not (need.helps and gone[0].subject == THIS):
            return gone[0]
        fitting = [m for m in known if need.helps and m.whose == (YOU if need.helps > 0 else OPPONENT)]
        if len(fitting) == 1 and (fitting[0].acts or pronoun.pointing or not pronoun.acting):
            return fitting[0]
        names = [role_name(m.subject, self.trigger) for m in known]
        raise two_meanings('"That card"' if pronoun.pointing else '"It"', names[0], names[1])

    def steps_that(self, word: str) -> list[Mention]:
        """The cards that each earlier step or cost has destroyed, discarded, and so on."""
        return [m for m in self.cards if word and m.word == word and m.origin in (STEP, COST) and m.subject != THIS]

    def by_word(self, pronoun: Pronoun) -> Mention:
        for word in (pronoun.word, *NEAR_ENOUGH.get(pronoun.word, ())):
            known = [m for m in self.cards if m.word == word and m.subject != THIS]
            own = self.steps_that(word)
            if pronoun.nth:
                if pronoun.nth <= len(own):
                    return own[pronoun.nth - 1]
            elif own or known:
                return (own or known)[-1]
        raise Mismatch(f"No card has been {pronoun.word} earlier in this line. Say which zone the card is in.")

    def number(self, wanted: ThatMany) -> Amount:
        known = [n for n in self.numbers if n.word == wanted.word or not wanted.word]
        if not known and wanted.word in ("damaged", "lost"):
            known = [n for n in self.numbers if n.word == "event"]
        if not wanted.word:
            known = [n for n in known if not n.fixed] or known
        verbs = [getattr(n.amount.cards.within, "word", "") for n in known[-2:] if isinstance(n.amount, Count)]
        if len(verbs) == 2 and verbs[0] == verbs[1]:
            raise Refusal(f'"That many" could be either number. Write "for each card {verbs[0]} this way".')
        if not known or wanted.nth > len(known):
            raise Mismatch("No number earlier in the line fits this reference.")
        return known[wanted.nth - 1].amount


def party_in_either_role(patterns: tuple[Pattern, ...]) -> Subject | None:
    """A card that is in all of a trigger's events, but on different sides of them."""
    for party in (patterns[0].card, patterns[0].other):
        if party is not None and not isinstance(party, Who) and all(party in (p.card, p.other) for p in patterns):
            if any(p.card != party for p in patterns) and any(p.other != party for p in patterns):
                return party
    return None


def traits_of(cards: Cards) -> frozenset[str]:
    words = [test.word for test in cards.tests if isinstance(test, Trait)]
    return frozenset(words + [test.name for test in cards.tests if isinstance(test, Named)])


def role_name(subject: Subject, trigger: int) -> str:
    """How card text names a card of the triggering event without doubt."""
    attack = trigger and not trigger & ~ATTACKS
    if subject == EVENT_CARD:
        return "the attacker" if attack else "the triggering card"
    if subject == EVENT_OTHER:
        return "the attack's target" if attack else "the other fighter" if trigger & FIGHTS else "the card responsible"
    return "this card"
