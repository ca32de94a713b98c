"""Restating players, cards and numbers."""

from dataclasses import replace

from ...engine import event_kinds as ev, mechanics, terms as t
from ...engine.effects import naming
from ...engine.effects.naming import AsDeclared
from ...engine.flow.choices import IN_NAME, IN_TYPE, Pick, Top
from ...engine.queries import amounts, qualities, selectors
from ...engine.queries.amounts import Scaled
from ...engine.queries.qualities import Trait
from ...engine.queries.selectors import (
    EITHER,
    OPPONENT,
    THIS,
    YOU,
    AllBut,
    Cards,
    Controller,
    KeptPlayer,
    Player,
    Ref,
    Role,
    Several,
    Under,
    Who,
)
from ...engine.state import Amount, Fixed, Subject, Test
from ..lexer import ORDINALS, counted, plural, singular
from ..lexicon import Words
from ..resolve.referents import EVENT_CARD
from ..resolve.triggers import AMOUNT_WORDS, role_name
from ..syntax import OWN

BOUNDS = {
    qualities.AT_LEAST: "at least",
    qualities.AT_MOST: "at most",
    qualities.EXACTLY: "exactly",
    qualities.MORE: "more than",
    qualities.FEWER: "less than",
}
PLAYERS = {t.YOU: "you", t.OPPONENT: "your opponent", t.EITHER: "each player", t.THAT_PLAYER: "that player"}
DOINGS = {
    qualities.ATTACKING: "attacking",
    qualities.DEFENDING: "being attacked",
    qualities.BATTLING: "battling",
    qualities.ALONE: "alone",
}
DOINGS |= {qualities.GONE: "no longer on the field", qualities.FRESH: "new this turn", qualities.DEAD: "dead"}
DOINGS[qualities.JUST_PLAYED] = "played this turn"
DEATHS = {qualities.DEAD: "that died this game", qualities.DIED_THIS_TURN: "that died this turn"}
AMOUNT_NAMES = {
    "flipped": "the number of heads",
    "damaged": "the damage dealt",
    "rolled": "the number rolled",
    "named": "the named number",
}


def listed(items: list[str], word: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {word} {items[-1]}"


def article(phrase: str) -> str:
    if phrase.startswith("other "):
        return "an" + phrase
    return ("an " if phrase.lstrip('["')[0].lower() in "aeiou" and not phrase.startswith("Uni") else "a ") + phrase


class NounWriter:
    """An `easy` writer leaves out the brackets and colons that only rule out other readings."""

    def __init__(self, words: Words, easy: bool = False) -> None:
        self.words = words
        self.easy = easy
        self.modal: Who | None = None  # whose next verb is a "may"
        self.speaker: Who = YOU  # the clause's subject, whose things are "their"
        self.asked: Who | None = None  # whose "may" the last step was
        self.trigger = 0  # the kinds of event that the ability answers
        self.trigger_word = ""  # and the word for its card: "played"
        self.selected: list[int] = []  # the slots of the choices that were steps of their own
        self.mixed: list[int] = []  # and of those that may have fallen on a card or a player
        self.rounds: list[int] = []  # the slots of the "each player" in hand
        self.said: dict[str, list[int]] = {}  # the slots that each word, such as "chosen", has stood for so far

    def happened(self, amount: amounts.Happened) -> str:
        raise NotImplementedError

    def shut(self, text: str) -> str:
        return text if self.easy else f"[{text}]"

    # Players and zones

    def player(self, who: Who) -> str:
        if isinstance(who, Controller):
            return f"{self.possessive(who.of)} {'owner' if who.owner else 'controller'}"
        if isinstance(who, KeptPlayer):
            return "that player" if who.slot in self.rounds else "the chosen player"
        assert isinstance(who, Player)
        return PLAYERS[who.side]

    def whose(self, who: Who) -> str:
        return "your" if who == YOU else "their" if who == self.speaker else self.player(who) + "'s"

    def verb(self, who: Who, verb: str) -> str:
        """ "you draw", "your opponent draws"."""
        first, *rest = verb.split(" ")
        if who == self.modal:
            self.modal = None
            return f"{self.player(who)} may {verb}"
        if who != YOU and first not in ("can't", "can", "may"):
            first = {"have": "has", "are": "is", "don't": "doesn't"}.get(first, plural(first))
        return " ".join([self.player(who), first, *rest])

    def zone_word(self, zone: int) -> str:
        return {t.DECK: self.words.deck, t.HAND: "hand", t.DUMP: self.words.dump}.get(zone, "field")

    def zone(self, zone: int, whose: Who) -> str:
        return f"{'either' if whose == EITHER else self.whose(whose)} {self.zone_word(zone)}"

    def classes(self, means: int) -> str:
        names = [
            name for flags, name in self.words.classes.items() if flags & means == flags and flags & flags - 1 == 0
        ]
        return " or ".join(names)

    # Descriptions

    def noun(self, cards: Cards, many: bool, preposition: str = "in", head: str = "") -> str:
        """A description without its article or number."""
        unit = Trait(self.words.unit_type)
        before: list[str] = []
        after: list[str] = []
        head = head or (self.words.unit if cards.zone == t.FIELD or unit in cards.tests else "card")
        if cards.zone == t.ANYWHERE and not self.words.has(mechanics.SPELLS) and not cards.within:
            head = self.words.unit
        if cards.whose == OPPONENT and cards.zone in (t.FIELD, t.ANYWHERE) and self.speaker == YOU and not cards.within:
            before, cards = ["enemy"], replace(cards, whose=EITHER, zone=t.ANYWHERE)
        for test in cards.tests:
            if test == Trait(t.SPELL):
                head = "spell"
            elif test == qualities.OtherThan(OWN) or (
                test == qualities.OtherThan(THIS) and (self.easy or not self.said)
            ):
                before.insert(0, "other")
            elif test != unit and not isinstance(test, qualities.Unpicked):
                adjective = self.adjective(test)
                if adjective:
                    before.append(adjective)
                after += [] if adjective else [self.clause(test, many)]
        where = self.where(cards, preposition)
        return " ".join([*before, plural(head) if many else head, *([where] if where else []), *after])

    def where(self, cards: Cards, preposition: str) -> str:
        if isinstance(cards.within, Under):
            return f"under {self.subject(cards.within.above)}"
        among = (
            f"{'in' if isinstance(cards.within, Top) else 'among'} {self.subject(cards.within)}" if cards.within else ""
        )
        if cards.zone not in (t.FIELD, t.ANYWHERE):
            return f"{preposition} {self.zone(cards.zone, cards.whose)} {among}".strip()
        if cards.whose == self.speaker != YOU:
            return f"they control {among}".strip()
        if cards.whose != EITHER:
            return f"{self.verb(cards.whose, 'control')} {among}".strip()
        return among or ("on the field" if cards.zone == t.FIELD else "")

    def adjective(self, test: Test) -> str:
        if isinstance(test, Trait):
            if test.word in (*self.words.keywords, self.words.sweep_keyword):
                return ""
            return singular(test.word) if test.word in self.words.groups else test.word
        if isinstance(test, qualities.Non):
            inner = self.adjective(test.test) if isinstance(test.test, Trait) else ""
            return inner and "non-" + inner
        if isinstance(test, qualities.OneOf):
            parts = [self.adjective(part) for part in test.tests]
            return listed(parts, "or") if all(parts) else ""
        return ""

    def clause(self, test: Test, many: bool) -> str:
        be = "are" if many else "is"
        inner = test.test if isinstance(test, qualities.Non) else test
        negative = inner is not test
        if isinstance(inner, qualities.Named):
            return f'{"not " if negative else ""}named "{inner.name}"'
        if isinstance(inner, qualities.OtherThan):
            return f"other than {self.closed(inner.cards)}"
        if isinstance(inner, qualities.SharesType) and not negative:
            return f"that share{'' if many else 's'} a {self.words.trait} with {self.closed_kind(inner.cards)}"
        if isinstance(inner, AsDeclared) and inner.what == naming.TRAIT:
            return f"{'not ' if negative else ''}of the named {self.words.trait}"
        if isinstance(inner, qualities.Doing):
            if inner.what in DEATHS and not negative:
                return DEATHS[inner.what]
            if inner.what == qualities.JUST_PLAYED:
                return f"that {'were' if many else 'was'} {'not ' if negative else ''}played this turn"
            if inner.what == qualities.HAS_ATTACKED:
                return "that did not attack this turn" if negative else "that attacked this turn"
            return f"that {be} {'not ' if negative else ''}{self.doing(inner)}"
        if negative and self.adjective(inner):
            return f"that {be} not {self.adjective(inner)}"
        return f"{'without' if negative else 'with'} {self.feature(inner)}"

    def doing(self, test: qualities.Doing) -> str:
        if test.foe is None:
            return DOINGS[test.what]
        return f"{DOINGS[test.what]} {'by ' if test.what == qualities.DEFENDING else ''}{self.closed_kind(test.foe)}"

    def feature(self, test: Test) -> str:
        if isinstance(test, qualities.OneOf):
            return " or ".join(self.feature(part) for part in test.tests)
        if isinstance(test, Trait):
            return test.word
        if isinstance(test, qualities.StatIs):
            stat = self.words.stats[test.stat]
            if isinstance(test.amount, Fixed) and test.op in (qualities.AT_LEAST, qualities.AT_MOST):
                return f"{stat} {test.amount.number} or {'more' if test.op == qualities.AT_LEAST else 'less'}"
            return f"{stat} {BOUNDS[test.op]} {self.closed_value(test.amount)}"
        if isinstance(test, qualities.Parity):
            return f"an {'odd' if test.odd else 'even'} {self.words.stats[test.stat]}"
        if isinstance(test, qualities.Extreme):
            return f"the {'highest' if test.highest else 'lowest'} {self.words.stats[test.stat]}"
        if isinstance(test, qualities.SameName):
            return f"the same name as {self.closed_kind(test.cards)}"
        if isinstance(test, AsDeclared):
            return "that name"
        if isinstance(test, qualities.HasMarker):
            return article(f"{test.name} counter".strip())
        assert isinstance(test, qualities.HasAbility), test
        if test.means == ev.BY_SUMMON:
            return "a Summoning Condition"
        return "an effect" if test.means == ev.BY_EFFECT else article(f"{self.classes(test.means)} effect")

    # Subjects

    def subject(self, subject: Subject, preposition: str = "in") -> str:
        if isinstance(subject, Who):
            return self.player(subject)
        if isinstance(subject, Role):
            known_as = subject == EVENT_CARD and self.trigger_word and self.trigger_word not in self.said
            return f"the {self.trigger_word} card" if known_as else role_name(subject, self.trigger)
        if isinstance(subject, Ref) and subject.slot in self.mixed and not self.ordinal(subject.word, subject.slot):
            return "the target"
        if isinstance(subject, Ref):
            return f"the {self.ordinal(subject.word, subject.slot)}{subject.word} card{'s' if subject.plural else ''}"
        if isinstance(subject, Top):
            end, zone = "bottom" if subject.bottom else "top", self.zone(subject.zone, subject.whose)
            if isinstance(subject.count, Fixed):
                return f"the {end} {self.cards(subject.count.number).removeprefix('1 ')} of {zone}"
            return f"cards equal to {self.closed_value(subject.count)} from the {end} of {zone}"
        if isinstance(subject, Pick):
            return self.pick(subject, preposition)
        if isinstance(subject, AllBut):
            return "all other enemies"
        if isinstance(subject, Several):
            return " and ".join(self.closed(part, preposition) for part in subject.parts)
        assert isinstance(subject, Cards), subject
        if subject.zone in (t.HAND, t.DECK, t.DUMP) and not subject.tests and subject.whose != EITHER:
            return f"{self.whose(subject.whose)} whole {self.zone_word(subject.zone)}"
        if subject.within and len(subject.tests) == 1 and isinstance(subject.tests[0], qualities.Unpicked):
            return f"the rest of {self.subject(subject.within)}"
        return "all " + self.noun(subject, True, preposition)

    def closed(self, subject: Subject, preposition: str = "in") -> str:
        """The subject, in brackets if what follows could be taken as part of it."""
        text = self.subject(subject, preposition)
        return text if isinstance(subject, Who | Role | Ref) else self.shut(text)

    def possessive(self, subject: Subject) -> str:
        return (
            "its own"
            if subject == Role(selectors.FOCUS)
            else (self.subject(subject) + "'s").replace("cards's", "cards'")
        )

    def ordinal(self, word: str, slot: int) -> str:
        """Nothing, if the word has stood for nothing else."""
        slots = self.said.get(word, [])
        in_trigger = word in (self.trigger_word, "#" + AMOUNT_WORDS.get(self.trigger, "")) and word != "chosen"
        alone = (len(slots) < 2 and not in_trigger) or (word == "chosen" and self.selected == [slot])
        return "" if alone or slot not in slots else ORDINALS[min(slots.index(slot) + 1, len(ORDINALS) - 1)]

    def pick(self, pick: Pick, preposition: str) -> str:
        if pick.in_order:
            text = self.subject(pick.pool, preposition)
        elif (
            isinstance(pick.pool, Several)
            and is_enemies(pick.pool)
            and (pick.random or pick.count != amounts.ONE or isinstance(pick.pool, AllBut))
        ):
            other = "other " if isinstance(pick.pool, AllBut) else ""
            text = self.numbered(pick, f"{other}{'enemy' if pick.count == amounts.ONE else 'enemies'}")
        elif isinstance(pick.pool, Several) and (second := other_zone(pick.pool)):
            first = pick.pool.parts[0]
            assert isinstance(first, Cards)
            text = self.numbered(pick, self.noun(first, pick.count != amounts.ONE, preposition))
            text += f" or from {self.zone(second.zone, second.whose)}"
        elif isinstance(pick.pool, Several):
            text = " or ".join(self.option(part, preposition, pick) for part in pick.pool.parts)
        elif isinstance(pick.pool, Who):
            return "a player of your choice"
        else:
            assert isinstance(pick.pool, Cards)
            text = self.numbered(pick, self.noun(pick.pool, pick.count != amounts.ONE, preposition))
        self.said.setdefault("chosen", []).append(pick.slot)
        if isinstance(pick.pool, Several) and any(isinstance(part, Who) for part in pick.pool.parts):
            self.mixed += [pick.slot] if pick.count == amounts.ONE else []
        return text

    def option(self, part: Subject, preposition: str, pick: Pick) -> str:
        if isinstance(part, Who):
            return "a player" if part == EITHER else self.player(part)
        assert isinstance(part, Cards)
        noun = self.noun(part, pick.count != amounts.ONE, preposition)
        plain = pick.count == amounts.ONE and pick.chooser == YOU and not pick.random and not pick.up_to
        return f"1 {noun}" if plain else self.numbered(pick, noun)

    def numbered(self, pick: Pick, noun: str) -> str:
        noun += {IN_NAME: " with different names", IN_TYPE: f" with different {plural(self.words.trait)}"}.get(
            pick.differ, ""
        )
        noun += " at random" if pick.random else f" ({self.whose(pick.chooser)} choice)"
        if pick.count is None:
            return f"any number of {noun}"
        if isinstance(pick.count, Fixed):
            return f"{'up to ' if pick.up_to else ''}{pick.count.number} {noun}"
        if pick.up_to:
            return f"up to [{self.value(pick.count)}] {noun}"
        return f"{self.shut(noun)} equal to {self.closed_value(pick.count)}"

    def kind(self, subject: Subject) -> str:
        """A description that one card fits: "a Beast you control"."""
        if isinstance(subject, Several):
            return " or ".join(self.kind(part) for part in subject.parts)
        if subject == EITHER:
            return "a player"
        return article(self.noun(subject, False)) if isinstance(subject, Cards) else self.subject(subject)

    def closed_kind(self, subject: Subject) -> str:
        text = self.kind(subject)
        return self.shut(text) if isinstance(subject, Cards) else text

    # Numbers

    def cards(self, number: int) -> str:
        return counted(number, "card")

    def measured(self, amount: Amount, nouns: tuple[str, str]) -> str:
        if isinstance(amount, Fixed):
            return f"{amount.number} {nouns[amount.number != 1]}"
        return f"{nouns[1]} equal to {self.closed_value(amount)}"

    def closed_value(self, amount: Amount) -> str:
        text = self.value(amount)
        plain = isinstance(amount, Fixed | amounts.Result | amounts.EventAmount)
        simple_stat = isinstance(amount, amounts.StatOf) and isinstance(amount.cards, Role | Ref)
        return text if plain or simple_stat else self.shut(text)

    def value(self, amount: Amount) -> str:
        words = self.words
        if isinstance(amount, Fixed):
            return str(amount.number) if amount.number >= 0 else f"minus {-amount.number}"
        if isinstance(amount, amounts.Count):
            within = amount.cards.within
            living = tuple(test for test in amount.cards.tests if test != qualities.Doing(qualities.DEAD))
            if isinstance(within, Ref) and within.word == "damaged" and living != amount.cards.tests:
                killed = replace(amount.cards, tests=living, within=None)
                return f"the number of {self.noun(killed, True)} killed this way"
            if isinstance(within, Ref) and amount.cards == Cards(t.ANYWHERE, within=within):
                if len(self.said.get(within.word, [])) < 2:
                    return f"the number of cards {within.word} this way"
            return f"the number of {self.noun(amount.cards, True)}"
        if isinstance(amount, amounts.Variety):
            aspect = {amounts.NAME: "name", amounts.DESIGNATION: "Designation"}.get(amount.aspect) or words.stats[
                amount.aspect
            ]
            if amount.alike:
                return f"the most {self.shut(self.noun(amount.cards, True))} with the same {aspect}"
            aspects = plural(aspect) if amount.aspect < 0 else aspect
            return f"the number of different {aspects} among {self.noun(amount.cards, True)}"
        if isinstance(amount, amounts.StatOf):
            stat = words.stats[amount.stat]
            if amount.how == amounts.TOTAL and isinstance(amount.cards, Role | Ref):
                return f"{self.possessive(amount.cards)} {stat}"
            return f"the {['total', 'highest', 'lowest'][amount.how]} {stat} of {self.subject(amount.cards)}"
        if isinstance(amount, amounts.Resource):
            return self.resource(amount)
        if isinstance(amount, amounts.Markers):
            return f"the number of {f'{amount.name} counters'.strip()} on {self.subject(amount.cards)}"
        if isinstance(amount, amounts.Happened):
            return self.happened(amount)
        if isinstance(amount, amounts.Result):
            return self.amount_name(amount.word, self.ordinal("#" + amount.word, amount.slot))
        if isinstance(amount, amounts.Sum):
            sign = "minus" if amount.minus else "plus"
            return f"{self.closed_value(amount.left)} {sign} {self.closed_value(amount.right)}"
        if isinstance(amount, Scaled):
            return self.scaled(amount)
        if isinstance(amount, amounts.TurnNumber):
            return "the turn number"
        word = AMOUNT_WORDS.get(self.trigger, "")
        return self.amount_name(word, "") if word and "#" + word not in self.said else "the triggering amount"

    def amount_name(self, word: str, ordinal: str) -> str:
        """What an effect or an event came to."""
        if ordinal:
            return f"the {ordinal}amount {word}"
        if word in ("lost", "regained", "gained", "spent"):
            one, several = self.words.health if word in ("lost", "regained") else self.words.energy
            return f"the {'' if one == several else 'number of '}{several} {word}"
        return AMOUNT_NAMES.get(word, f"the amount {word}")

    def resource_noun(self, what: int) -> tuple[str, str]:
        health = self.words.health
        nouns = {
            amounts.HEALTH: health,
            amounts.ENERGY: self.words.energy,
            amounts.FREE_ZONES: ("empty Play Zone", "empty Play Zones"),
        }
        return nouns.get(what) or ("missing " + health[0], "missing " + health[1])

    def resource(self, amount: amounts.Resource) -> str:
        if amount.what == amounts.ALLOWANCE:
            return "the Energy Crystal"
        noun = self.resource_noun(amount.what)[1]
        if amount.what in (amounts.HEALTH, amounts.ENERGY) and amount.whose != EITHER and noun in self.words.health[:1]:
            return f"{self.whose(amount.whose)} {noun}"
        if amount.what == amounts.ENERGY and amount.whose != EITHER and noun == self.words.energy[0]:
            return f"the amount of {noun} {self.verb(amount.whose, 'have')}"
        if amount.what == amounts.MISSING_HEALTH and amount.whose != EITHER:
            return f"the number of {self.words.health[1]} {self.verb(amount.whose, 'are')} missing"
        return f"the number of {noun} " + (
            "on the field" if amount.whose == EITHER else self.verb(amount.whose, "have")
        )

    def scaled(self, amount: Scaled) -> str:
        inner = amount.amount
        text = self.closed_value(inner) if isinstance(inner, amounts.Sum | Scaled) else self.value(inner)
        if amount.per != 1:
            share = (
                f"half {self.closed_value(inner)}"
                if amount.per == 2
                else f"{self.closed_value(inner)} divided by {amount.per}"
            )
            text = f"{share}, rounded {'up' if amount.round_up else 'down'}"
            text = text if (abs(amount.times), amount.most) == (1, -1) and amount.times > 0 else self.shut(text)
        if abs(amount.times) != 1:
            text = f"{abs(amount.times)} times {text}"
        if amount.most >= 0:
            text = f"{self.shut(text)} (at most {amount.most})"
        return f"minus {self.shut(text)}" if amount.times < 0 else text


def is_enemies(subject: Several) -> bool:
    first = subject.parts[0]
    return subject.parts[1:] == (OPPONENT,) and isinstance(first, Cards) and first.whose == OPPONENT and not first.tests


def other_zone(subject: Several) -> Cards | None:
    """The second of two descriptions that differ only in their zones."""
    first, second = subject.parts[0], subject.parts[-1]
    if (
        len(subject.parts) == 2
        and isinstance(first, Cards)
        and isinstance(second, Cards)
        and t.FIELD not in (first.zone, second.zone)
    ):
        return second if replace(first, zone=second.zone) == second else None
    return None


def is_many(subject: Subject) -> bool:
    if isinstance(subject, Pick | Top):
        return subject.count != amounts.ONE
    return isinstance(subject, Cards | Several) or (isinstance(subject, Ref) and subject.plural)
