"""The second pass over one ability: fills in what the grammar left open, in reading order."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any, cast

from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.base import CardEffect, pool_of, profile_of
from ...engine.effects.combat import Damage, Fight, MakeAttack
from ...engine.effects.compound import If, Keep, Later, May, Modes, Repeat
from ...engine.effects.control import TakeControl
from ...engine.effects.copying import Copy, Create, Transform
from ...engine.effects.course import Roll
from ...engine.effects.lasting import Apply, SwapStats
from ...engine.effects.looking import Look, Select
from ...engine.effects.moving import DESTROY, DISCARD, SACRIFICE, TO_DUMP, Deploy, Move
from ...engine.effects.negating import NegateAttack, NegateEffect, NegateEither, Prevent, Withhold
from ...engine.effects.players import Draw, GainEnergy, Heal, Hurt, LoseEnergy, Shuffle
from ...engine.flow.choices import Pick, Together, Top
from ...engine.queries import amounts, durations, qualities, selectors
from ...engine.queries.amounts import ONE, Count, EventAmount, Happened, Resource, Result, StatOf, Sum, Variety
from ...engine.queries.conditions import Compare, Did, During, Is
from ...engine.queries.durations import DURING_NEXT_TURN, PERMANENT, THROUGH_COMING_TURN, Duration
from ...engine.queries.qualities import Doing, Extreme, OtherThan, Trait, Unpicked
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Cards, Controller, Player, Ref, Role, Several, Who
from ...engine.state.abilities import Ability, Pattern, Sentence
from ...engine.state.changes import Change
from ...engine.state.nodes import Amount, Effect, Fixed, Node, Subject, Test, with_children
from .. import syntax
from ..lexicon import Words
from ..refusals import Refusal
from ..syntax import ACTOR, ANYONE, NO_ZONE, THEY, UNSTATED, Effects, Mismatch, Pronoun, When
from . import mentions
from .mentions import Mention, Mentions, Need, Number
from .nested import granted, printed_token
from .purposes import effect_helps

ReadLine = Callable[[str], tuple[Ability, ...]]
FOCUS = Role(selectors.FOCUS)
ATTACKING = {continuous.CANT_ATTACK, continuous.MUST_ATTACK, continuous.EXTRA_ATTACKS, continuous.DIRECT}
FOR_THIS_TURN = {continuous.EXTRA_ATTACKS, continuous.HASTE, continuous.ATTACKS_EACH}  # unless the text says more
NO_NEED = Need()
MOST_SLOTS = 60
NOT_A_PRICE = 'That would change only cards that are already on the field. To change a price, write "cost 1 less".'


class Resolver:
    def __init__(self, words: Words, read_line: ReadLine, this_zone: int, means: int) -> None:
        self.words = words
        self.read_line = read_line
        self.means = means
        self.known = Mentions(words.unit_type, zones={THIS: this_zone})
        self.slots = 0
        self.steps = 0
        self.origin = mentions.STEP
        self.static: Subject | None = None  # what a pronoun means in Continuous text
        self.works_from: int | None = None  # a zone other than the field that the text says its card is in
        self.in_battle = False
        self.searched = False
        self.repeated_at = -1  # the step at which an "up to" ended
        self.at_risk = False  # the trigger or some step could have taken this card off the field
        self.has_foe = False  # a condition has described the card being battled
        self.opponent_named = False
        self.anyones_card = False  # a card has been picked from either side, so "they" might be its controller
        self.just_looked: Mention | None = None  # the cards that the last step looked at
        self.just_timed = False  # the last step was a change that wears off
        self.coins = 0  # how many were last flipped
        self.changing_this = False  # so that "its Power" is some other card's
        self.last_side: Who = EITHER  # whose cards the last step acted on
        self.open_sided = False  # ... and whether it said that they may be anyone's

    def slot(self) -> int:
        self.slots += 1
        if self.slots > MOST_SLOTS:
            raise Refusal("This ability has too many steps.")
        return self.slots - 1

    # Triggers

    def trigger(self, when: When) -> When:
        patterns = tuple(self.node(pattern) for pattern in when.patterns)
        when = replace(when, patterns=patterns, state=self.node(when.state))
        if not (self.known.trigger and when.patterns and when.patterns[0].kinds & ev.MOMENTS):
            self.known.note_trigger(when)
        self.at_risk |= any(p.kinds & (ev.DEPARTURES | ev.DAMAGE | ev.FOUGHT | ev.ATTACK_END) for p in patterns)
        self.in_battle |= any(
            p.kinds & (mentions.ATTACKS | mentions.FIGHTS)
            or p.means & ev.BY_BATTLE
            and p.kinds & (ev.DESTROY | ev.HURT | ev.DAMAGE | ev.LEAVE | ev.LOSE_GAME)
            for p in patterns
        )
        return when

    # Anything but an effect

    def node(self, node: Any, need: Need = NO_NEED) -> Any:
        if isinstance(node, tuple):
            return tuple(self.node(item, need) for item in node)
        if not isinstance(node, Node):
            return node
        if isinstance(node, Pronoun):
            if self.static == THIS and node.pointing:  # "that Cracker" is never this card
                if not self.has_foe:
                    raise Mismatch("Nothing earlier in the line fits this reference. Name the card that you mean.")
                return Role(selectors.FOE)
            return self.static or self.known.referent(node, need).subject
        if isinstance(node, Doing):
            self.has_foe |= isinstance(node.foe, Cards)
        if isinstance(node, Player):
            self.opponent_named |= node == OPPONENT
            if node == THEY and self.known.they == OPPONENT and self.anyones_card and not self.opponent_named:
                raise syntax.two_meanings('"They" or "that player"', "its controller", "your opponent")
            return YOU if node == ACTOR else EITHER if node == ANYONE else self.known.they if node == THEY else node
        if isinstance(node, Role):
            return self.role(node)
        if isinstance(node, Cards):
            return self.cards(node)
        if isinstance(node, Pick):
            return self.pick(node, need)
        if isinstance(node, Several):
            return replace(node, parts=tuple(self.node(part, need) for part in node.parts))
        if isinstance(node, syntax.ThatMany):
            return self.known.number(node)
        if isinstance(node, syntax.More):
            return self.node(node.amount)
        if isinstance(node, Count) and isinstance(node.cards.within, Pronoun) and node.cards.within.every:
            steps = self.known.steps_that(node.cards.within.word)
            if len(steps) > 1:
                counts = [Count(self.cards(replace(node.cards, within=step.subject))) for step in steps]
                return reduce(Sum, counts[1:], cast(Amount, counts[0]))
        if isinstance(node, syntax.SameResource):
            return self.counted_again(node)
        if isinstance(node, Resource) and node.what in (amounts.HEALTH, amounts.ENERGY):
            self.known.resource, self.known.counted = node.what, None
        if isinstance(node, StatOf) and isinstance(node.cards, Pronoun):
            return replace(node, cards=self.node(node.cards, Need(tested=not self.changing_this)))
        if isinstance(node, Happened) and node.period == syntax.NO_PERIOD:
            if self.steps or not self.known.trigger & (ev.TURN_END | ev.STAGE_END):
                raise Mismatch('Say when that happened: "this turn", "last turn", "this game".')
            node = replace(node, period=amounts.THIS_TURN)
        if isinstance(node, Compare) and isinstance(node.left, Count) and syntax.EachSide() in node.left.cards.tests:
            if node.right != Fixed(0):
                raise syntax.two_meanings(
                    "A count over both sides", 'in all: "on the field"', '"each player controls ..."'
                )
        if isinstance(node, syntax.Unknown):
            raise Refusal('Say what X is: "..., where X is the number of ...".')
        if isinstance(node, syntax.Earlier):
            raise Mismatch("This condition needs a sentence before it that breaks Shields.")
        if isinstance(node, Did) and not self.steps:
            raise Mismatch('"If you do" needs something before it.')
        if isinstance(node, Did) and self.steps == self.repeated_at:
            raise Refusal('After "up to", "if you do" is unclear. Write "that many" or "for each".')
        if isinstance(node, During | Duration):
            node = replace(node, side=self.side(node.side))
        elif isinstance(node, Pattern):
            node = replace(node, player=self.side(node.player), by=self.side(node.by))
        elif isinstance(node, Is):
            node = Is(
                self.node(node.cards, Need(tested=Doing(qualities.GONE) in getattr(node.kind, "tests", ()))),
                self.node(node.kind),
            )
            self.note_is(node)
            return node
        resolved = with_children(node, self.node)
        if isinstance(resolved, Count) and resolved.cards.within is None:
            self.known.counted = resolved
        if isinstance(resolved, Compare):
            if self.coins > 1 and getattr(resolved.left, "word", "") == "flipped" and resolved.op == qualities.EXACTLY:
                raise Refusal('With several coins, say how many: "if you get 2 or more heads", "for each heads".')
            self.note_count(resolved)
        elif isinstance(resolved, Pattern):
            resolved = plain_pattern(resolved)
        elif isinstance(resolved, Happened) and resolved.period == amounts.LAST_TURN:
            own_turns = {t.YOU: amounts.YOUR_LAST_TURN, t.OPPONENT: amounts.THEIR_LAST_TURN}
            resolved = replace(resolved, period=own_turns.get(doer(resolved.pattern), amounts.LAST_TURN))
        return resolved

    def counted_again(self, node: syntax.SameResource) -> Amount:
        whose, counted = self.node(node.whose), self.known.counted
        if counted is not None:
            return Count(replace(counted.cards, whose=whose))
        return Resource(self.resource(), whose)

    def resource(self) -> int:
        if self.known.resource < 0:
            raise Mismatch("Say how many of what.")
        return self.known.resource

    def side(self, side: int) -> int:
        self.opponent_named |= side == t.OPPONENT
        if side == THEY.side:
            return self.known.they.side if self.known.they == OPPONENT else t.THAT_PLAYER
        return t.YOU if side == ACTOR.side else side

    def role(self, role: Role) -> Subject:
        if role == syntax.LEFT_OUT:
            earlier = [x for x in self.known.cards if x.origin == mentions.STEP and x.subject != THIS]
            if earlier and self.known.zone(earlier[-1].subject) == t.FIELD and self.static is None:
                raise syntax.two_meanings("A verb with no subject", "this card ...", "that card ...")
            return THIS
        trigger = self.known.trigger
        if trigger and not trigger & ~mentions.ATTACKS and role.role in (selectors.ATTACKER, selectors.DEFENDER):
            return mentions.EVENT_CARD if role.role == selectors.ATTACKER else mentions.EVENT_OTHER
        if trigger & mentions.FIGHTS and role.role == selectors.FOE:
            return mentions.EVENT_OTHER
        if role.role >= selectors.ATTACKER and role != FOCUS and not self.in_battle and self.static is None:
            raise Mismatch("No attack is going on when this ability resolves.")
        if role == mentions.EVENT_OTHER and not trigger:
            raise Mismatch("Nothing triggers this ability, so no card is responsible.")
        return role

    def note_is(self, condition: Is) -> None:
        kind = condition.kind
        if isinstance(kind, Cards):
            if Doing(qualities.GONE) in kind.tests and not self.steps:
                raise Mismatch("Nothing has happened to that card yet.")
            if Doing(qualities.GONE) in kind.tests and condition.cards == THIS and not self.at_risk:
                raise Mismatch("Nothing has happened to this card yet.")
            if condition.cards == THIS and kind.zone in (t.DUMP, t.HAND) and self.known.zone(THIS) == t.FIELD:
                self.work_from(kind.zone)
        if condition.cards == THIS:
            self.known.cards.append(Mention(THIS, mentions.CONDITION, whose=YOU))

    def work_from(self, zone: int) -> None:
        if not self.known.this_takes_part:
            self.works_from = self.known.zones[THIS] = zone

    def note_count(self, condition: Compare) -> None:
        """After "if you control exactly one Cracker", that is "it"."""
        left = condition.left
        if isinstance(left, Count) and left.cards.zone in (t.HAND, t.DUMP) and condition.right == ONE:
            self.known.rival_off_field = True
        if isinstance(left, Count | Variety) and left.cards.zone == t.FIELD:
            single = condition.right == ONE and condition.op != qualities.AT_LEAST
            if condition.right == ONE and not single:
                self.known.rival_for_it = True
            elif condition.right != Fixed(0) and not any(x.origin == mentions.STEP for x in self.known.cards):
                cards = left.cards if isinstance(left, Count) or not left.alike else None
                if cards:
                    self.known.cards.append(
                        Mention(cards, mentions.CONDITION, "", not single, cards.whose, mentions.traits_of(cards))
                    )
                    self.known.zones[cards] = t.FIELD

    def cards(self, cards: Cards) -> Cards:
        within, zone, tests = cards.within, cards.zone, list(cards.tests)
        if within is not None:
            within, tests = self.among(within, tests)
            if isinstance(within, Cards):  # "if you control two Crackers, one of them ..."
                rest = [test for test in tests if not isinstance(test, Unpicked)]
                return self.cards(replace(within, tests=(*within.tests, *rest)))
            zone = t.ANYWHERE if zone in (NO_ZONE, t.FIELD) else zone
        if zone == NO_ZONE:
            if syntax.Bare() in tests or Trait(t.SPELL) in tests:
                raise Refusal('Say where the cards are: "in your hand", "you control", "from your Deck".')
            zone = t.FIELD
        whose = self.node(cards.whose)
        done: list[Test] = []
        for test in tests:
            if isinstance(test, syntax.Other):
                done.append(OtherThan(self.other_than(zone, whose)))
            elif isinstance(test, Unpicked):
                done.append(Unpicked(within.slot if isinstance(within, Ref) else -1))
            elif isinstance(test, Extreme):
                done.append(test)
            elif not isinstance(test, syntax.Bare | syntax.Assumed | syntax.EachSide) and not (
                zone == t.FIELD and test == Trait(self.words.unit_type)
            ):
                done.append(self.node(test))
        plain = tuple(sorted({x for x in done if not isinstance(x, Extreme)}, key=repr))
        among = Cards(t.FIELD if zone == t.ANYWHERE and not within else zone, whose, plain, within)
        extremes = tuple(replace(x, among=among) for x in done if isinstance(x, Extreme))
        return Cards(zone, whose, plain + extremes, within)

    def among(self, within: Subject, tests: list[Any]) -> tuple[Subject, list[Any]]:
        if isinstance(within, Pronoun) and within.word == "destroyed":
            if not any(x.word == "destroyed" for x in self.known.cards):  # killed by damage
                return self.node(replace(within, word="damaged")), [*tests, Doing(qualities.GONE)]
        if isinstance(within, Pronoun) and within.word == "revealed" and not within.pointing:
            for mention in reversed(self.known.cards):  # "the rest" of whatever was last laid out
                if (
                    mention.word in ("revealed", "drawn", "sent")
                    and mention.plural is not False
                    and mention.origin == mentions.STEP
                ):
                    if mention.word == "revealed" or not any(x.word == "revealed" for x in self.known.cards):
                        return mention.subject, tests
        return self.node(within, Need(group=True)), tests

    def other_than(self, zone: int, whose: Who) -> Subject:
        """Other than the nearest card that it could be mistaken for, or else than this card."""
        for mention in reversed(self.known.cards):
            same_side = EITHER in (whose, mention.whose) or whose == mention.whose
            if not mention.named_only and mention.origin != mentions.IMPLIED and same_side:
                if self.known.zone(mention.subject) == zone:
                    return mention.subject
        return THIS

    def pick(self, pick: Pick, need: Need) -> Pick:
        pool = pick.pool
        if isinstance(pool, Several) and pick.count != ONE and not pick.spread:
            raise Refusal('A choice between two kinds of card picks one. For more, write "2 Beasts or Plants".')
        if isinstance(pool, Cards) and pool.within and Unpicked() not in pool.tests:
            pool = replace(pool, tests=(*pool.tests, Unpicked()))
        pool = self.node(pool, need)
        chooser = YOU if pick.random else self.node(pick.chooser)
        return replace(pick, pool=pool, count=self.node(pick.count), chooser=chooser, slot=self.slot())

    # Effects

    def effects(self, effects: Effects) -> Effects:
        return tuple(done for effect in effects for done in self.effect(effect))

    def branch(self, effects: Effects) -> Effects:
        """Effects that may not happen, after which it is not known where their cards are."""
        before = dict(self.known.zones)
        resolved = self.effects(effects)
        for subject, zone in before.items():
            if self.known.zones[subject] != zone:
                self.known.zones[subject] = t.ANYWHERE
        return resolved

    def effect(self, effect: Effect) -> Effects:
        if isinstance(effect, Sentence):
            steps = self.effects(effect.steps)
            return (Sentence(steps),) if len(steps) > 1 else steps
        if isinstance(effect, If):
            condition = self.node(effect.condition)
            return (If(condition, self.branch(effect.then), self.branch(effect.otherwise)),)
        if isinstance(effect, May):
            who = self.node(effect.who)
            return (May(self.branch(effect.do), who),)
        if isinstance(effect, Modes):
            return (self.modes(effect),)
        if isinstance(effect, Repeat):
            times = self.node(effect.times)
            return (Repeat(times, self.branch(effect.do)),)
        if isinstance(effect, syntax.Delayed):
            return (self.later(effect),)
        if isinstance(effect, syntax.UpTo):
            return self.up_to(effect)
        if isinstance(effect, syntax.Restated):
            return self.restated(effect)
        if isinstance(effect, syntax.Resized) and effect.kind in (GainEnergy, Heal):  # "... and you gain 1"
            kind = Heal if effect.kind is Heal or self.resource() == amounts.HEALTH else GainEnergy
            effect = kind(effect.amount, effect.who)
        if isinstance(effect, Withhold) and not self.known.trigger & (ev.HURT | ev.ATTACK):
            raise Refusal("Say which Shields: start with the attack, or with their being broken.")
        if isinstance(effect, syntax.Negate):
            return (self.finish(self.negate(effect)),)
        if isinstance(effect, syntax.Toward):
            return self.toward(effect)
        if isinstance(effect, Shuffle) and self.searched:
            return ()  # a search has shuffled already
        if isinstance(effect, syntax.MakeToken):
            effect = Create(printed_token(effect.token, self.words, self.read_line), effect.count, effect.who)
            return (self.finish(replace(effect, count=self.node(effect.count), who=self.node(effect.who))),)
        if isinstance(effect, CardEffect):
            return (self.finish(self.card_effect(effect)),)
        if type(effect).__module__ == syntax.__name__:
            raise Refusal(MISPLACED.get(type(effect), "This part cannot stand here."))
        if isinstance(effect, Prevent) and not self.known.would:
            raise Refusal('To prevent something, the trigger must say "would".')
        return (self.finish(with_children(effect, self.node)),)

    def modes(self, effect: Modes) -> Effect:
        who, before, modes = self.node(effect.who), list(self.known.cards), []
        for mode in effect.modes:  # one mode cannot refer to another's cards, but by name
            modes.append(self.branch(mode))
            self.known.cards = before + [replace(x, named_only=True) for x in self.known.cards[len(before) :]]
        return Modes(tuple(modes), who)

    def up_to(self, effect: syntax.UpTo) -> Effects:
        steps = self.effects((May((effect.do,)),) * effect.most)
        total = reduce(Sum, (number.amount for number in self.known.numbers[-effect.most :]))
        self.known.numbers.append(Number(total, profile_of(effect.do).number_word, False))
        self.repeated_at = self.steps
        return steps

    def restated(self, effect: syntax.Restated) -> Effects:
        slots, zones = self.slots, dict(self.known.zones)
        cards, numbers = list(self.known.cards), list(self.known.numbers)
        again = self.effects(effect.again)
        self.slots, self.known.cards, self.known.numbers, self.known.zones = slots, cards, numbers, zones
        first = self.effects(effect.do)
        if first != again:
            raise Refusal("The words in brackets do not say the same as those before them.")
        return first

    def later(self, effect: syntax.Delayed) -> Effect:
        trigger, would, zones = self.known.trigger, self.known.would, dict(self.known.zones)
        if trigger == ev.TURN_END and Duration(durations.THIS_TURN) in (effect.when.once, effect.when.lasting):
            raise Mismatch("By then the turn is over.")
        when = self.trigger(effect.when)
        if when.patterns[0].kinds & ev.MOMENTS:
            self.known.trigger, self.known.would = trigger, False
        do = self.branch(effect.do)
        self.known.trigger, self.known.would, self.known.zones = trigger, would, self.known.zones | zones
        unanswerable = self.means & (ev.BY_COUNTER | ev.BY_CONTINUOUS)
        means = ev.BY_CONTINUOUS if unanswerable else ev.BY_SPELL if self.means == ev.BY_SPELL else ev.BY_ACTION
        ability = Ability(means, on=when.patterns, do=(Sentence(do),) if len(do) > 1 else do, delayed=True)
        duration = when.lasting or when.once or PERMANENT
        return Later(Change(continuous.DELAYED, once=when.lasting is None, ability=ability), self.duration(duration))

    def negate(self, effect: syntax.Negate) -> Effect:
        trigger, would, what = self.known.trigger, self.known.would, effect.what
        if would and what in ("", "event"):
            return Prevent()
        if (
            trigger
            and what in ("", "attack")
            and (not trigger & ~(ev.ATTACK | ev.BATTLE) or (would and self.in_battle))
        ):
            return NegateAttack()
        if trigger and what in ("", "effect") and (would or not trigger & ~(ev.USE | ev.TARGET)):
            if not would and not self.means & ev.BY_COUNTER:
                raise Refusal(
                    "Only a Counter comes before the effect that it answers, so only a Counter can negate it."
                )
            return NegateEffect()
        if trigger and not what and not trigger & ~(ev.ATTACK | ev.USE | ev.TARGET) and self.means & ev.BY_COUNTER:
            return NegateEither()
        if trigger & ev.PLAY:
            raise Refusal("A played card is already on the field, so it can't be negated. Destroy it, or return it.")
        raise Refusal('By then it is too late to stop that. Answer the attack or the effect, or say "would".')

    def toward(self, effect: syntax.Toward) -> Effects:
        move, owner = effect.move, self.node(effect.owner)
        if isinstance(move, Draw):
            if self.node(move.who) != owner:
                raise Refusal("A player draws only from their own Deck.")
            return self.effect(move)
        assert isinstance(move, Move)
        self.after_looking(move)
        (done,) = self.effect(replace(move, cards=syntax.placed(move.cards, NO_ZONE, owner)))
        if self.last_side not in (owner, EITHER) or self.open_sided:
            raise Refusal("A card always goes to its owner's hand, Deck or Dump.")
        return (done,)

    def card_effect(self, effect: CardEffect) -> Effect:
        effect = self.after_looking(effect)
        into = effect.profile().into
        need = Need(effect.zone() == t.FIELD, t.LIMBO if into == t.DECK else into, effect_helps(effect))
        cards = effect.cards
        if isinstance(effect, Damage) and isinstance(effect.amount, syntax.More):
            if any(number.word == "damaged" for number in self.known.numbers):
                raise syntax.two_meanings(
                    '"More damage"', 'one bigger hit: "deal 4 instead"', 'a second hit: "deal 2 damage to it"'
                )
        if isinstance(effect, Deploy):
            cards = self.deployable(effect)
        elif isinstance(effect, Select) and any(x.word == "revealed" for x in self.known.cards):
            cards = syntax.map_pools(cards, lambda x: among_revealed(x) if syntax.Bare() in x.tests else x)
        cards = self.node(cards, need)
        if need.on_field and self.known.zone(cards) not in (t.FIELD, t.ANYWHERE):
            raise Refusal("That card is not on the field by then.")
        if need.on_field and syntax.contains(syntax.map_pools(cards, lambda x: Cards(x.zone)), is_off_field):
            raise Refusal("That can be done only to cards on the field.")
        self.changing_this = cards == THIS
        effect = self.other_fields(replace(effect, cards=THIS), cards)
        self.changing_this = False
        return self.with_origin(replace(effect, cards=cards))

    def after_looking(self, effect: CardEffect) -> CardEffect:
        """Just after looking at some cards, a pick that names no zone is, or may be, among them."""
        seen, pick = self.just_looked, effect.cards
        if seen is None or not isinstance(pick, Pick) or not isinstance(pick.pool, Cards) or pick.pool.within:
            return effect
        pool = pick.pool
        if syntax.Assumed() in pool.tests:
            if self.known.zone(seen.subject) == t.HAND and seen.whose == self.node(pool.whose):
                return effect
        elif (pool.zone, pool.whose) != (NO_ZONE, ANYONE) or not isinstance(effect, Select | Move):
            return effect
        if isinstance(effect, Move) and pool.tests != (syntax.Assumed(),):
            usual = "on the field" if pool.zone == NO_ZONE else "from your hand"
            raise syntax.two_meanings(
                "A card with no zone named", 'one of those cards: add "among them"', f'add "{usual}"'
            )
        return replace(effect, cards=replace(pick, pool=among_revealed(replace(pool, zone=NO_ZONE, whose=ANYONE))))

    def deployable(self, effect: Deploy) -> Subject:
        def where(cards: Cards) -> Cards:
            if cards.zone == NO_ZONE and cards.within is None:
                if any(x.word == "revealed" for x in self.known.cards):
                    return among_revealed(cards)
                if not effect.played:
                    raise Refusal('Say where the card comes from: "from your hand", "from your Dump".')
                return replace(cards, zone=t.HAND, whose=effect.who)
            return cards

        return syntax.map_pools(effect.cards, where)

    def other_fields(self, effect: Any, cards: Subject) -> Any:
        """Resolve the rest of an effect, in which "its" may be each of the effect's own cards."""
        own = isinstance(cards, Pick | Cards | Several) and isinstance(effect, Apply | Damage)
        if own and syntax.contains(effect, lambda node: node in (syntax.IT, Pronoun(plural=True))):
            rivals = [
                x for x in self.known.cards if not x.named_only and x.origin != mentions.IMPLIED and x.subject != THIS
            ]
            if not rivals:
                effect = syntax.swap(syntax.swap(effect, syntax.IT, FOCUS), Pronoun(plural=True), FOCUS)
            elif self.known.zone(rivals[-1].subject) == t.FIELD:
                raise syntax.two_meanings('"Its"', "its own", "that card's")
        if isinstance(effect, Transform) and isinstance(effect.into, syntax.TokenDefinition):
            return replace(effect, into=printed_token(effect.into, self.words, self.read_line))
        if isinstance(effect, Apply):
            return self.apply(effect, cards)
        if isinstance(effect, SwapStats | TakeControl):
            effect = replace(
                effect, duration=self.duration(PERMANENT if effect.duration == UNSTATED else effect.duration)
            )
        return with_children(effect, self.node)

    def changes(self, changes: tuple[Change, ...]) -> tuple[Change, ...]:
        done: list[Change] = []
        for change in changes:
            if isinstance(change.cards, syntax.Quoted):
                done += granted(self.read_line(change.cards.text))
            elif change.cards == syntax.IT and self.static == FOCUS:  # "weaker Crackers can't attack it"
                done.append(self.node(replace(change, cards=THIS)))
            else:
                done.append(self.node(change))
        return tuple(done)

    def apply(self, effect: Apply, cards: Subject) -> Effect:
        changes, duration = self.changes(effect.changes), effect.duration
        if cards == THIS and any(change.kind is continuous.PRICE for change in changes):
            raise Refusal("A card's change to its own cost must be Continuous.")
        mixed = cards.pool if isinstance(cards, Pick) else cards
        if isinstance(mixed, Several) and any(isinstance(part, Who) for part in mixed.parts):
            raise Refusal("Give the change to cards and to players in separate sentences.")
        if isinstance(cards, Cards) and any(change.kind is continuous.ADD_COST for change in changes):
            raise Refusal(NOT_A_PRICE)
        if duration == UNSTATED:
            if all(x.kind in FOR_THIS_TURN and x.limit < 0 for x in changes):
                duration = Duration(durations.THIS_TURN)
            elif any(change.kind is continuous.EXTRA_ATTACKS for change in changes):
                raise Refusal('Say how long each change lasts: "this turn", "permanently".')
            elif isinstance(cards, Who) and not all(change.once for change in changes):
                raise Refusal('Say how long this lasts: "this turn", "during their next turn".')
            elif self.just_timed and isinstance(cards, Ref):
                raise syntax.two_meanings(
                    "A change with no duration, after one with,", "repeat the duration", 'add "permanently"'
                )
            else:
                duration = PERMANENT
        elif duration == Duration(DURING_NEXT_TURN, t.EITHER):  # "can't attack next turn" is its own next turn
            kinds = {change.kind for change in changes}
            on_players = {kind for kind in kinds if kind.on == continuous.PLAYER} - {continuous.CANT_LOSE}
            if kinds <= ATTACKING | on_players:
                duration = Duration(durations.DURING_NEXT_TURN, t.THAT_PLAYER)
            elif any(kind in ATTACKING or kind.stat >= 0 for kind in kinds):
                raise syntax.two_meanings('"Next turn"', "during your next turn", "during your opponent's next turn")
        if duration.side == THEY.side:
            duration = replace(duration, side=t.THAT_PLAYER if self.known.they != OPPONENT else t.OPPONENT)
        return Apply(THIS, changes, self.duration(duration))

    def duration(self, duration: Duration) -> Duration:
        if duration.span == durations.THIS_BATTLE and not self.in_battle:
            raise Refusal('No battle is going on when this ability resolves. Write "this turn".')
        if duration.side == t.EITHER and duration.span not in (DURING_NEXT_TURN, THROUGH_COMING_TURN):
            raise syntax.two_meanings('"Next turn"', "your next turn", "your opponent's next turn")
        return self.node(duration)  # type: ignore[no-any-return]

    def with_origin(self, effect: Effect) -> Effect:
        """A card that is only referred to is moved only from where the text has left it."""
        if isinstance(effect, Move) and effect.how == DISCARD:
            pool = pool_of(effect.cards)
            if pool and pool.within and self.known.zone(pool.within) == t.DECK:
                return replace(effect, how=TO_DUMP)
        if not isinstance(effect, Move | Deploy) or not isinstance(effect.cards, Role | Ref):
            return effect
        known = self.known.zone(effect.cards)
        if isinstance(effect, Move) and effect.how in (DESTROY, SACRIFICE, DISCARD):
            if effect.how == DISCARD and known not in (t.HAND, t.ANYWHERE):
                if effect.cards == THIS and self.known.zone(THIS) == t.FIELD:
                    raise Refusal('A card on the field is sacrificed, not discarded. Write "sacrifice this card".')
                return replace(effect, how=TO_DUMP, origin=known)
            return effect
        if effect.origin == t.ANYWHERE:
            if isinstance(effect, Deploy) and known == t.FIELD:
                raise Refusal('That card is already on the field. Say where it comes from: "from your Dump".')
            return replace(effect, origin=t.ANYWHERE if known == t.LIMBO else known)
        if effect.cards == THIS and known == t.FIELD and effect.origin != t.FIELD:
            self.work_from(effect.origin)
        return effect

    # What an effect leaves for later sentences

    def finish(self, effect: Effect) -> Effect:
        self.steps += 1
        if isinstance(effect, Roll) and effect.sides == 2:
            self.coins = effect.count
        if isinstance(effect, Hurt | Heal | GainEnergy | LoseEnergy):
            self.known.counted = None
            self.known.resource = amounts.HEALTH if isinstance(effect, Hurt | Heal) else amounts.ENERGY
        slot = self.slot()
        subject = getattr(effect, "cards", None)
        who = getattr(effect, "who", None)
        if isinstance(who, Controller) or who == OPPONENT:
            self.known.they = who
        if subject is not None and not isinstance(subject, Who):
            self.note_cards(effect, subject, slot)
        elif isinstance(effect, Draw | Create):
            count = effect.amount if isinstance(effect, Draw) else effect.count
            traits = frozenset((*effect.token.traits, effect.token.name)) if isinstance(effect, Create) else frozenset()
            zone = t.HAND if isinstance(effect, Draw) else t.FIELD
            self.note_result(slot, card_word(effect), count != ONE, effect.who, traits, zone, isinstance(count, Fixed))
        looked = isinstance(effect, Look) and self.origin == mentions.STEP and subject != THIS
        self.just_looked = self.known.cards[-1] if looked and self.known.cards[-1].plural is not False else None
        self.just_timed = isinstance(effect, Apply | TakeControl) and effect.duration != PERMANENT
        self.at_risk |= isinstance(effect, Fight | MakeAttack) or (
            isinstance(effect, Move | Damage) and self.last_side != OPPONENT
        )
        self.anyones_card = isinstance(subject, Pick) and self.open_sided
        word = profile_of(effect).number_word
        if word:
            amount = getattr(effect, "amount", None)
            given = isinstance(amount, Fixed | Result | EventAmount)
            self.known.numbers.append(Number(Result(slot, word), word, given))
        return Keep(effect, slot)

    def note_result(
        self,
        slot: int,
        word: str,
        plural: bool | None,
        whose: Who,
        traits: frozenset[str],
        zone: int,
        fixed: bool,
        named_only: bool = False,
    ) -> None:
        ref = Ref(slot, word, 0, plural is not False)
        self.known.cards.append(Mention(ref, self.origin, word, plural, whose, traits, named_only))
        self.known.zones[ref] = zone
        if word not in ("affected", "damaged", "chosen"):
            self.known.numbers.append(Number(Count(Cards(t.ANYWHERE, EITHER, (), ref)), "cards", fixed))

    def note_cards(self, effect: Effect, subject: Subject, slot: int) -> None:
        known = self.known
        word = card_word(effect)
        first = subject.parts[0] if isinstance(subject, Several) else subject
        pool = first.pool if isinstance(first, Pick) else first
        earlier = next(
            (x for x in reversed(known.cards) if x.subject == (getattr(pool, "within", None) or subject)), None
        )
        described = pool.zone if isinstance(pool, Cards | Top) else known.zone(subject)
        zone = known.zone(earlier.subject) if earlier else described
        whose = earlier.whose if earlier else YOU if subject == THIS else getattr(pool, "whose", EITHER)
        traits = (mentions.traits_of(pool) if isinstance(pool, Cards) else frozenset()) | (
            earlier.traits if earlier else frozenset()
        )
        self.last_side = whose
        self.open_sided = isinstance(pool, Cards) and pool.whose == EITHER and pool.within is None
        if isinstance(first, Pick) and syntax.contains(
            pool, lambda node: isinstance(node, Cards) and node.zone == t.DECK and not node.within
        ):
            self.searched = True
        into = profile_of(effect).into
        after = zone if into == t.NOWHERE else into
        whose = getattr(effect, "who", whose)
        plural = is_plural(subject, earlier)
        fixed = isinstance(subject, Role) or (
            isinstance(subject, Pick | Top)
            and isinstance(subject.count, Fixed)
            and not getattr(subject, "up_to", False)
        )
        for part in subject.parts if isinstance(subject, Several) else ():
            if part == THIS:
                known.zones[THIS] = after
        stands_in: Subject | None = subject if isinstance(subject, Role | Ref) else None
        if isinstance(subject, Pick):
            stands_in = Ref(subject.slot, "chosen", 0, plural is not False)
        if stands_in is not None:
            known.zones[stands_in] = after
            chosen = "chosen" if isinstance(subject, Pick) else ""
            known.cards.append(Mention(stands_in, self.origin, chosen, plural, whose, traits))
        if isinstance(effect, Copy):
            self.note_result(
                slot, word, None if plural or effect.count != ONE else False, YOU, traits | {t.TOKEN}, t.FIELD, True
            )
        elif word:
            self.note_result(slot, word, plural, whose, traits, after, fixed, named_only=stands_in is not None)


def card_word(effect: Effect) -> str:
    """What later sentences call the cards that an effect acted on or made, if they can."""
    cards = getattr(effect, "cards", None)
    if not isinstance(effect, Draw | Create | Copy):
        if cards is None or cards == THIS or isinstance(cards, Who):
            return ""
        if isinstance(effect, Select) and not isinstance(cards, Together):
            return ""
    return profile_of(effect).cards_word


def is_plural(subject: Subject, earlier: Mention | None) -> bool | None:
    if isinstance(subject, Pick | Top):
        return subject.count != ONE or getattr(subject, "until", None) is not None
    if isinstance(subject, Role | Ref):
        return earlier.plural if earlier else False
    return None if isinstance(subject, Cards) and (subject.zone == t.HAND or earlier is not None) else True


def is_off_field(node: Node) -> bool:
    return isinstance(node, Top) or (isinstance(node, Cards) and node.zone not in (t.FIELD, t.ANYWHERE))


def among_revealed(cards: Cards) -> Cards:
    if cards.zone != NO_ZONE or cards.within:
        return cards
    return replace(cards, within=Pronoun(plural=None, word="revealed"))


def doer(pattern: Pattern) -> int:
    """Whose deed it is, if it is one that players do on their own turns: "you attacked last turn" is on yours."""
    if pattern.kinds & (ev.HURT | ev.DESTROY):
        actor, side = pattern.other, pattern.by
    elif pattern.kinds & (
        mentions.ATTACKS | ev.PLAY | ev.SACRIFICE | ev.USE | ev.DRAW | ev.GAIN_ENERGY | ev.LOSE_ENERGY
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
        if isinstance(card, Cards) and card.whose in (EITHER, Player(pattern.player)):
            pattern = replace(pattern, card=replace(card, whose=Player(pattern.player)), player=t.EITHER)
        elif card == THIS and pattern.player == t.YOU:
            pattern = replace(pattern, player=t.EITHER)
        elif pattern.kinds & (ev.ENTER | ev.LEAVE | ev.TO_DUMP | ev.TO_HAND | ev.TO_DECK) and card is not None:
            raise Refusal("The card is on one side and the zone on the other. Name the side once.")
    if isinstance(card, Cards) and card.zone != t.ANYWHERE:  # "plays a card from their hand"
        assert isinstance(pattern.card, Cards)
        pattern = replace(pattern, card=replace(pattern.card, zone=t.ANYWHERE), origin=card.zone)
    if pattern.kinds == ev.DRAW and pattern.card == anything:
        pattern = replace(pattern, card=None)
    if pattern.kinds == ev.HIT and pattern.other == OPPONENT and pattern.card == THIS:
        pattern = replace(pattern, other=EITHER)
    return pattern


MISPLACED = {
    syntax.While: '"While" belongs in a Continuous effect. In an effect that resolves, write "if".',
    syntax.Instead: '"Instead" needs a trigger with "would", or a sentence before it to replace.',
    syntax.Otherwise: '"Otherwise" needs an "if" or a "may" before it.',
    syntax.Limit: "A limit holds for the whole ability: write it at the start.",
    syntax.Head: "Costs come before the ability's first colon.",
    syntax.Resized: "Say what is gained or lost.",
    syntax.Blank: "No copy has been created earlier in this line.",
    syntax.Keyword: "Write the keyword on a line of its own.",
}
