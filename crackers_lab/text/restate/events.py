"""Restating triggers, conditions and durations."""

import re
from dataclasses import replace

from ...engine import event_kinds as ev, mechanics, terms as t
from ...engine.queries import amounts, durations, qualities
from ...engine.queries.amounts import Count, Happened, Resource, Result
from ...engine.queries.conditions import AllOf, AnyOf, Compare, Did, During, Is, Not, OpeningTurn, WentFirst
from ...engine.queries.durations import Duration
from ...engine.queries.qualities import Doing
from ...engine.queries.selectors import EITHER, YOU, Cards, Player, Ref, Who
from ...engine.state import Condition, Fixed, Pattern, Subject
from ..lexer import ORDINALS, counted, plural
from ..resolve.results import is_player
from ..resolve.triggers import outcome
from .nouns import BOUNDS, NounWriter, article, is_many

PASSIVES = {
    ev.PLAY: "played",
    ev.SET_UNDER: "put under a card",
    ev.DESTROY: "destroyed",
    ev.SACRIFICE: "sacrificed",
    ev.DISCARD: "discarded",
    ev.REMOVE: "removed from the game",
    ev.TO_HAND: "put into a hand",
    ev.TO_DECK: "put into a deck",
    ev.DRAW: "drawn",
    ev.TARGET: "targeted",
    ev.DAMAGE: "dealt damage",
    ev.REVEAL: "revealed",
}
DEEDS = {ev.PLAY: "play", ev.DISCARD: "discard"}
ACTIVES = {ev.ENTER: "enter the field", ev.LEAVE: "leave the field", ev.DEATHS: "die"}
PERIODS = {amounts.THIS_TURN: "this turn", amounts.LAST_TURN: "last turn", amounts.THIS_GAME: "this game"}
PERIODS |= {
    amounts.YOUR_LAST_TURN: "during your last turn",
    amounts.THEIR_LAST_TURN: "during your opponent's last turn",
    amounts.SINCE_YOUR_TURN: "since your last turn",
}
NEVER = "no"  # in place of a number
RESULTS = {ev.WON: "win", ev.LOST: "lose", ev.TIED: "tie"}
PAST = {"break": "broke", "lose": "lost", "draw": "drew", "spend": "spent", "win": "won", "hit": "hit", "deal": "dealt"}
PAST |= {"are": "were", "leave": "left"}


class EventWriter(NounWriter):
    def part(self, stage: str) -> str:
        return self.words.stages[stage] if stage else "turn"

    def means(self, means: int) -> str:
        effects, parts = means & ev.BY_EFFECT, []
        if means & ev.BY_BATTLE:
            parts.append("battle")
        if effects == ev.BY_EFFECT:
            parts.append("an effect")
        elif effects == ev.BY_SPELL:
            parts.append("a spell")
        elif effects == ev.BY_EFFECT & ~ev.BY_SPELL:
            parts.append(article(f"{self.words.unit} effect"))
        elif effects:
            parts.append(article(f"{self.classes(effects)} effect"))
        return " or ".join(parts)

    def agent(self, means: int, card: Subject | None, by: int = t.EITHER, side: bool = False) -> str:
        """ "by ...", or nothing."""
        if means == ev.BY_RULE:
            return " by the rules"
        if means == ev.BY_SUMMON:
            return f" to play {self.closed_kind(card)}" if card else " for a Summoning Condition"
        how = "" if means == ev.BY_ANYTHING else self.means(means)
        if isinstance(card, Cards) and card == Cards(t.ANYWHERE, card.whose) and card.whose != EITHER and side:
            return self.agent(means, None, card.whose.side) if isinstance(card.whose, Player) else ""
        if means == ev.BY_BATTLE and (card or by != t.EITHER):
            return f" by {self.closed_kind(card) if card else self.player(Player(by))} in battle"
        if by != t.EITHER:
            own = re.sub(r"\ban? ", "", how)
            return f" by {self.whose(Player(by))} {own}" if how else f" by {self.player(Player(by))}"
        if card is None:
            return how and f" by {how}"
        return f" by {how} of {self.closed_kind(card)}" if how else f" by {self.closed_kind(card)}"

    # Events

    def trigger_text(self, patterns: tuple[Pattern, ...]) -> str:
        self.trigger, self.trigger_word = 0, ""
        first = patterns[0]
        if len(patterns) == 1 and first.kinds & ev.MOMENTS and not first.during:
            edge = "end" if first.kinds & (ev.TURN_END | ev.STAGE_END) else "start"
            whose = "each" if first.player == t.EITHER else self.whose(Player(first.player))
            text = f"at the {edge} of {whose} {self.part(first.stage)}"
        else:
            text = "when " + ", or when ".join(self.event(pattern) + self.details(pattern) for pattern in patterns)
        for pattern in patterns:
            self.trigger |= pattern.kinds
        self.trigger_word = outcome(patterns)[1] if all(isinstance(x.card, Cards) for x in patterns) else ""
        self.trigger_word = "" if first.would or self.trigger_word == "chosen" else self.trigger_word
        return text

    def details(self, p: Pattern) -> str:
        text = f" for the {ORDINALS[p.nth]}time each turn" if p.nth else ""
        return text + (f" while {self.shut(self.condition(p.during))}" if p.during else "")

    def event(self, p: Pattern, number: str = "") -> str:
        """The event as a clause. With a `number` of cards or Shields, or "-" for none, it is in the past."""
        who: Who = Player(p.player)
        if p.kinds & ev.MOMENTS:
            verb = "end" if p.kinds & (ev.TURN_END | ev.STAGE_END) else "start"
            return f"{self.does(who, verb, p, number)} {'your' if who == YOU else 'their'} {self.part(p.stage)}"
        if p.kinds & (ev.HURT | ev.HEAL | ev.GAIN_ENERGY | ev.LOSE_ENERGY):
            return self.resource_event(p, who, number)
        if p.kinds == ev.USE:
            kind = "" if p.means == ev.BY_EFFECT else self.classes(p.means) + " "
            source = f" of {self.closed_kind(p.card)}" if p.card else ""
            plain = " (other than a Hand Counter)" if p.unless else ""
            return f"{self.does(who, 'use', p, number)} {article(kind + 'effect')}{source}{plain}"
        if p.kinds in (ev.LOSE_GAME, ev.SHUFFLE):
            text = self.does(who, "lose the game" if p.kinds == ev.LOSE_GAME else "shuffle their deck", p, number)
            return text + self.agent(p.means, p.other, p.by)
        if p.kinds == ev.DRAW and (p.card is None or p.player != t.EITHER):
            card = self.some(p.card, p.once) if p.card else "one or more cards" if p.once else "a card"
            return f"{self.does(who, 'draw', p, number)} {card}" + self.agent(p.means, p.other, p.by)
        if p.card is None and p.kinds == ev.FOUGHT:
            return self.does(who, RESULTS[p.flags & (ev.WON | ev.LOST | ev.TIED)] + " a battle", p, number)
        if p.card is None and p.kinds == ev.ATTACK_END:
            return "the attack ends"
        if p.card is None and p.other is not None:
            return self.does(p.other, "deal damage", p, number) + self.agent(p.means, None)
        assert p.card is not None, p
        return self.card_event(p, p.card, number)

    def does(self, subject: Subject, verb: str, p: Pattern, past: str, many: bool = False) -> str:
        first, *rest = verb.split(" ")
        if past == NEVER and (isinstance(subject, Cards) or subject == EITHER):
            return "no " + self.does(subject, verb, p, "-").partition(" ")[2]
        if p.would:
            first = "would " + first.replace("are", "be")
        elif past == NEVER:
            first = f"did not {first}" if first != "are" else "were not" if many or subject == YOU else "was not"
        elif past:
            first = PAST.get(first) or first.removesuffix("e") + "ed"
            first = "was" if first == "were" and not many and subject != YOU else first
        elif subject != YOU and not many:
            first = "is" if first == "are" else plural(first)
        return " ".join([self.some(subject, many), first, *rest])

    def some(self, cards: Subject, many: bool) -> str:
        return f"one or more {self.noun(cards, True)}" if many and isinstance(cards, Cards) else self.kind(cards)

    def resource_event(self, p: Pattern, who: Who, number: str) -> str:
        nouns = self.words.health if p.kinds & (ev.HURT | ev.HEAL) else self.words.energy
        many = "" if number in ("-", NEVER) else number or f"{p.at_least or 'one'} or more"
        each = " (once for each)" if p.each and not number else ""
        breaker = p.other or (Player(p.by) if p.by != t.EITHER else None)
        if p.kinds == ev.HURT and self.words.has(mechanics.SHIELDS) and breaker and not (p.other and p.by != t.EITHER):
            whose = "either player's" if who == EITHER else self.whose(who)
            what = f"{whose} last {nouns[0]}" if p.flags & ev.LAST else f"{many and many + ' of '}{whose} {nouns[1]}"
            return f"{self.does(breaker, 'break', p, number)} {what}{self.agent(p.means, None)}{each}"
        verb = "regain" if p.kinds & ev.HEAL else "gain" if p.kinds & ev.GAIN_ENERGY else "lose"
        noun = nouns[not number.endswith(" 1")]
        what = f"{'your' if who == YOU else 'their'} last {nouns[0]}" if p.flags & ev.LAST else f"{many} {noun}"
        text = self.does(who, "spend" if p.flags & ev.PAID else verb, p, number)
        return f"{text} {what.strip()}{self.agent(p.means, p.other, p.by)}{each}"

    def card_event(self, p: Pattern, card: Subject, past: str) -> str:
        foe = self.closed_kind(p.other) if p.other else ""
        sides = {ev.ATTACKING: " while attacking", ev.DEFENDING: " while defending"}
        side = sides.get(p.flags & (ev.ATTACKING | ev.DEFENDING), "")
        origin = "" if p.origin == t.ANYWHERE else f" from the {self.zone_word(p.origin)}"
        if p.kinds == ev.ATTACK and p.other and card == Cards(t.ANYWHERE) and not isinstance(p.other, Who):
            return self.does(p.other, "are attacked", p, past)
        if p.kinds & (ev.ATTACK | ev.ATTACK_END | ev.HIT):
            verb = {ev.ATTACK: "attack", ev.ATTACK_END: "finish attacking", ev.HIT: "hit"}[p.kinds]
            return f"{self.does(card, verb, p, past, p.once)} {foe}".strip()
        if p.kinds & (ev.BATTLE | ev.FOUGHT | ev.SURVIVE):
            result = RESULTS.get(p.flags & (ev.WON | ev.LOST | ev.TIED), "finish")
            verb = {ev.BATTLE: "battle", ev.SURVIVE: "survive a battle"}.get(p.kinds) or f"{result} a battle"
            return f"{self.does(card, verb, p, past, p.once)}{f' against {foe}' if foe else ''}{side}"
        if p.kinds in DEEDS and isinstance(card, Cards) and card.whose != EITHER and p.by == t.EITHER:
            what = self.some(replace(card, whose=EITHER), p.once)
            return f"{self.does(card.whose, DEEDS[p.kinds], p, past)} {what}{origin}{self.agent(p.means, p.other)}"
        if p.kinds == ev.DESTROY and p.other and p.means == ev.BY_BATTLE and side and p.by == t.EITHER:
            its_side = sides[p.flags & (ev.ATTACKING | ev.DEFENDING) ^ (ev.ATTACKING | ev.DEFENDING)]
            return f"{self.does(p.other, 'destroy', p, past)} {self.some(card, p.once)} by battle{its_side}"
        if p.kinds in (ev.DESTROY, ev.DAMAGE) and p.other and p.by == t.EITHER and not side and not p.at_least:
            verb = "destroy" if p.kinds == ev.DESTROY else "deal damage to"
            return f"{self.does(p.other, verb, p, past)} {self.some(card, p.once)}{self.agent(p.means, None)}"
        if p.kinds in ACTIVES:
            origin = origin if p.kinds == ev.ENTER else ""
            how = self.agent(p.means, p.other, p.by)
            return f"{self.does(card, ACTIVES[p.kinds], p, past, p.once)}{origin}{how}{side}"
        passive = PASSIVES.get(p.kinds) or f"sent to the {self.words.dump}"
        if p.kinds == ev.DAMAGE and p.at_least:
            passive = f"dealt {p.at_least} or more damage"
        return f"{self.does(card, 'are ' + passive, p, past, p.once)}{origin}{self.agent(p.means, p.other, p.by)}{side}"

    def happened(self, amount: Happened) -> str:
        p, period = amount.pattern, PERIODS[amount.period]
        if p.each and p.kinds == ev.DAMAGE and p.player == t.EITHER:
            target = f" to {self.closed_kind(p.card)}" if p.card else ""
            return f"the amount of damage dealt{target}{self.agent(p.means, p.other, p.by)} {period}"
        if p.each:
            plain = p == Pattern(p.kinds, player=p.player, flags=p.flags & ev.PAID, each=True) and p.player != t.EITHER
            verbs = {ev.HURT: "lost", ev.HEAL: "regained", ev.GAIN_ENERGY: "gained"} | (
                {ev.LOSE_ENERGY: "spent"} if p.flags else {}
            )
            if plain and p.kinds in verbs:
                one, several = self.words.health if p.kinds & (ev.HURT | ev.HEAL) else self.words.energy
                how_many = "amount" if one == several else "number"
                return f"the {how_many} of {several} that {self.player(Player(p.player))} {verbs[p.kinds]} {period}"
            return f"the total amount when {self.shut(self.event(p, '-'))} {period}"
        counted = "different cards where" if amount.by_card else "times that"
        return f"the number of {counted} {self.shut(self.event(amount.pattern, '-'))} {PERIODS[amount.period]}"

    # Conditions

    def condition(self, condition: Condition) -> str:
        if isinstance(condition, AllOf | AnyOf):
            joiner = " and " if isinstance(condition, AllOf) else " or "
            return joiner.join(
                f"[{self.condition(part)}]" if isinstance(part, AllOf | AnyOf) else self.shut(self.condition(part))
                for part in condition.parts
            )
        if isinstance(condition, Did):
            return self.did(True)
        if isinstance(condition, Not):
            if isinstance(condition.part, Did):
                return self.did(False)
            if isinstance(condition.part, Is) and self.easy and not isinstance(condition.part.cards, Cards):
                denials = {"is": "is not", "are": "are not", "has": "does not have", "have": "do not have"}
                return re.sub(
                    r"\b(is|are|has|have)\b", lambda verb: denials[verb[0]], self.condition(condition.part), count=1
                )
            if isinstance(condition.part, During) and condition.part.side != t.EITHER:
                return self.condition(condition.part).replace("it is", "it is not", 1)
            return f"it is not true that {self.shut(self.condition(condition.part))}"
        if isinstance(condition, During):
            if condition.side == t.EITHER:
                return f"it is the {self.part(condition.stage)}" if condition.stage else "it is either player's turn"
            return f"it is {self.whose(Player(condition.side))} {self.part(condition.stage)}"
        if isinstance(condition, WentFirst):
            return f"you went {'first' if condition.side == t.YOU else 'second'}"
        if isinstance(condition, OpeningTurn):
            return "it is the first turn of the game"
        if isinstance(condition, Is):
            return self.being(condition)
        assert isinstance(condition, Compare), condition
        return self.comparison(condition)

    def did(self, done: bool) -> str:
        if self.asked is None:
            return "that is done" if done else "that is not done"
        return self.verb(self.asked, "do" if done else "don't")

    def being(self, condition: Is) -> str:
        kind, many = condition.kind, isinstance(condition.cards, Cards) or getattr(condition.cards, "plural", False)
        subject = self.closed(condition.cards) + (" are" if many else " is")
        if isinstance(condition.cards, Cards) and " whole " in subject:
            subject = self.shut("all " + self.noun(condition.cards, True)) + " are"
        assert isinstance(kind, Cards)
        if kind.zone != t.ANYWHERE and not kind.tests:
            whose = "the" if kind.whose == EITHER and kind.zone == t.FIELD else None
            return f"{subject} on the field" if whose else f"{subject} in {self.zone(kind.zone, kind.whose)}"
        if kind.whose == EITHER and len(kind.tests) == 1 and isinstance(kind.tests[0], Doing):
            return f"{subject} {self.doing(kind.tests[0])}"
        if kind.whose == EITHER and len(kind.tests) == 1 and isinstance(kind.tests[0], qualities.StatIs):
            return f"{self.closed(condition.cards)} {'have' if many else 'has'} {self.feature(kind.tests[0])}"
        if kind == Cards(t.ANYWHERE, YOU, (Doing(qualities.ALONE),)) and not many:
            return f"{subject} your only {self.words.unit}"
        return f"{subject} {self.noun(kind, True) if many else self.kind(kind)}"

    def comparison(self, condition: Compare) -> str:
        left, right, bound = condition.left, condition.right, BOUNDS[condition.op]
        if isinstance(right, Fixed):
            many = right.number != 1
            if (
                isinstance(left, Result)
                and left.word == "flipped"
                and condition.op == qualities.EXACTLY
                and right.number < 2
            ):
                if not self.ordinal("#flipped", left.slot):
                    return "the coin is " + ("heads" if right.number else "tails")
            number = "no" if (condition.op, right.number) == (qualities.EXACTLY, 0) else f"{bound} {right.number}"
            if isinstance(left, amounts.Variety) and (left.aspect, left.alike, number) == (
                amounts.NAME,
                True,
                "at most 1",
            ):
                if not left.cards.tests and left.cards.whose != EITHER and left.cards.zone < t.FIELD:
                    return f"{self.zone(left.cards.zone, left.cards.whose)} has no duplicates"
            if isinstance(left, Resource) and left.whose != EITHER:
                return f"{self.verb(left.whose, 'have')} {number} {self.resource_noun(left.what)[many]}"
            if isinstance(left, Count) and left.cards.zone == t.FIELD and left.cards.whose != EITHER:
                noun = self.noun(replace(left.cards, zone=t.ANYWHERE, whose=EITHER), many, head=self.words.unit)
                return f"{self.verb(left.cards.whose, 'control')} {number} {noun}"
            if isinstance(left, Count) and isinstance(done := left.cards.within, Ref) and left.cards.whose != EITHER:
                if done.word in ("sacrificed", "discarded") and self.easy:
                    noun = self.noun(replace(left.cards, whose=EITHER, within=None), many, head="card")
                    return f"{self.player(left.cards.whose)} {done.word} {number} {noun} this way"
            if isinstance(left, Count) and not left.cards.within:
                return f"there {'are' if many else 'is'} {number} {self.noun(left.cards, many)}"
            if isinstance(left, Happened) and left.pattern.kinds != ev.DAMAGE and not left.by_card:
                if (condition.op, right.number) == (qualities.AT_LEAST, 1) and not left.pattern.each:
                    return f"{self.event(left.pattern, '-')} {PERIODS[left.period]}"
                if number == "no" and self.easy:
                    return f"{self.event(left.pattern, NEVER)} {PERIODS[left.period]}"
                if left.pattern.each:
                    return f"{self.event(left.pattern, f'{bound} {right.number}')} {PERIODS[left.period]}"
                return f"{self.event(left.pattern, '-')} {bound} {counted(right.number, 'time')} {PERIODS[left.period]}"
        return f"{self.closed_value(left)} is {bound} {self.closed_value(right)}"

    def duration(self, duration: Duration, subject: Subject | None = None) -> str:
        span, side = duration.span, duration.side
        own = "their" if subject is not None and is_player(subject) else "its"
        whose = own if side == t.THAT_PLAYER else "the" if side == t.EITHER else self.whose(Player(side))
        if span == durations.FOR_GOOD:
            if subject is not None and is_player(subject):
                return "for the rest of the game"
            many = subject is not None and is_many(subject)
            return f"for as long as {'they stay' if many else 'it stays'} on the field"
        if span == durations.THIS_TURN:
            return f"until the end of this {self.part(duration.stage)}"
        return {
            durations.THIS_BATTLE: "until the end of this battle",
            durations.UNTIL_NEXT_TURN: f"until the start of {whose} next turn",
            durations.THROUGH_NEXT_TURN: f"until the end of {whose} next turn",
            durations.DURING_NEXT_TURN: f"during {whose} next {self.part(duration.stage)}",
            durations.WHILE_ON_FIELD: "until this card leaves the field",
            durations.WHILE_CONTROLLED: "for as long as you control this card",
            durations.THROUGH_COMING_TURN: f"until the end of {whose} turn",
        }[span]
