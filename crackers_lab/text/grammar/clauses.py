"""A subject with its verbs: what is said of cards, and what players do."""

from dataclasses import replace

from ...engine import continuous, event_kinds as ev
from ...engine.effects.combat import Damage, MakeAttack
from ...engine.effects.compound import If, May, Modes, Repeat
from ...engine.effects.copying import Copy
from ...engine.effects.course import LoseGame, Roll
from ...engine.effects.looking import Look, Select
from ...engine.effects.moving import DESTROY, Move
from ...engine.effects.players import LoseEnergy
from ...engine.flow.choices import Pick
from ...engine.queries import durations
from ...engine.queries.conditions import Not
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Who
from ...engine.state import Change, Condition, Effect, Fixed, Subject
from ..refusals import two_meanings
from ..resolve.costs import are_costs, is_cost
from ..syntax import (
    ACTOR,
    ANYONE,
    FOR_GOOD,
    LEFT_OUT,
    SUBJECT,
    THE_SAME,
    THEY,
    THIS_TURN,
    Actor,
    Again,
    Bare,
    Blank,
    Closed,
    Description,
    Does,
    Done,
    Each,
    Effects,
    Lasting,
    LeftOut,
    MakeToken,
    Occurrence,
    Pay,
    Pronoun,
    Restated,
    Span,
    They,
    Timed,
    Toward,
    UpTo,
    When,
    While,
    for_player,
    holds,
    kind_of,
    negated,
    refers_back,
    swap,
)
from .nouns.descriptions import Noun
from .predicates.riders import timed
from .predicates.stats import on
from .repeats import for_each
from .rulebook import add, add_clause, rule, same, spelling

# Said of cards

spelling("and", "[,] and [also]|[,] but|, [also]")
add("predicates", "[also|just|now|still] {a:full_predicate} [too|as well]", same)
add_clause(
    "(no {noun}|none of {noun:owned}) (can|may) attack [{duration}]",
    lambda noun, duration=None: on(noun.cards, Change(continuous.CANT_ATTACK), duration=duration),
)


@rule("predicates", "[also] {a:full_predicate} <and> {b:predicates}")
def both_predicates(a: Effects, b: Effects) -> Effects:
    """A duration at the end holds for all the changes before it."""
    duration = duration_of(b[-1])
    return ((duration and timed(a, duration)) or a) + b


def duration_of(effect: Effect) -> Span | None:
    return effect.duration if isinstance(effect, Lasting | Timed) else None


@rule("predicates", "{a:full_predicate} <and> {b:predicates}")
def carried_over(a: Effects, b: Effects) -> Effects | None:
    """A duration in the middle may or may not hold for what follows."""
    duration = duration_of(a[-1])
    later = timed(b, duration) if duration is not None else None
    return a + later if later else None


@rule("predicates", "{a:full_predicate} <and> {b:predicates}")
def apart(a: Effects, b: Effects) -> Effects | None:
    """But "this turn" after an extra attack may belong to it alone, and so may "next turn" after anything."""
    last = b[-1]
    if not isinstance(last, Lasting) or last.duration is None:
        return None
    extra_attack = last.duration == THIS_TURN and last.changes[-1].kind is continuous.EXTRA_ATTACKS
    return a + b if extra_attack or last.duration.kind == durations.DURING_NEXT_TURN else None


def said_of(cards: Subject, predicates: Effects) -> Effects:
    if isinstance(cards, Pronoun) and cards.word == "created":
        if predicates == on(SUBJECT, Change(continuous.NO_EFFECTS)):
            return (Blank(),)
    effects: list[Effect] = []
    for effect in predicates:
        last = effects[-1] if effects else None
        if isinstance(last, Lasting) and isinstance(effect, Lasting) and last.duration == effect.duration:
            effects[-1] = replace(last, changes=last.changes + effect.changes)
        else:
            named_again = not effects or isinstance(cards, Description) or cards == THIS
            effects.append(swap(effect, SUBJECT, cards if named_again else THE_SAME))
    return tuple(effects)


add_clause(
    "{cards} [then] [each|all|both] {predicates}|(have|make|let) {cards} [each|all|both] {predicates}|allow {cards} to {predicates}",
    said_of,
)
add_clause("?THIRD_PERSON {predicates}", lambda predicates: said_of(LEFT_OUT, predicates), cost=1)
add_clause(
    "?PLAIN_FORM ?NOT_MODAL {predicates}", lambda predicates: said_of(LeftOut(is_order=True), predicates), cost=1
)
add_clause("{full_changing}", same)
add_clause(
    "{cards:one} <can> (only attack|attack only) (if|while|when) {condition}",
    lambda cards, condition: (While(negated(condition), on(cards, Change(continuous.CANT_ATTACK))),),
)
add_clause(
    "<can> (only attack|attack only) (if|while|when) {condition}",
    lambda condition: (While(negated(condition), on(LEFT_OUT, Change(continuous.CANT_ATTACK))),),
)
add_clause(
    "(destroy|kill) (any|each|every) {noun} that (battles|fights) <this>",
    lambda noun: on(THIS, Change(continuous.DEADLY, cards=kind_of(noun.cards))),
)
add("victim", "(any|each|every) {noun} (<damaged> by <this>|[that] <it> <damages>)", lambda noun: kind_of(noun.cards))
add(
    "body",
    "[<it>] (destroy~|kill~) {victim}|{victim} (<is> <destroyed>|dies)",
    lambda victim: (When((Occurrence(ev.DAMAGE, victim, THIS),)), Move(Pronoun(word="triggering"), DESTROY)),
)


@rule(
    "clause",
    "([the] next [{several}] {noun} [that] {player} (play~|cast~|summon~ @summons)|{player:whose} next [{several}] {noun}) [{duration}] ({predicates}|{does:thirds})",
)
def next_one(
    noun: Noun,
    player: Who,
    predicates: Effects = (),
    does: Effects = (),
    duration: Span = FOR_GOOD,
    summons: bool = False,
    several: int = 1,
) -> Effects | None:
    """ "The next Beast you play gets +1/+1"."""
    if (
        noun.plural not in (None, several > 1)
        or noun.random
        or player not in (YOU, OPPONENT)
        or (does and player != YOU)
        or holds(does, They)
    ):
        return None
    played = Occurrence(ev.ENTER if summons else ev.PLAY, kind_of(noun.cards), player=player)
    steps = swap(predicates or as_yours(does), SUBJECT, Pronoun(word="triggering"))
    if any(isinstance(x, Lasting) and x.duration for x in steps) and duration == FOR_GOOD:
        raise two_meanings(
            'A duration after "the next ..."',
            'how long it waits: "the next ... you play this turn"',
            'how long the change lasts: "the next time you play ..., it gets ..."',
        )
    return None if does and holds(does, Damage) else (Closed((When((played,), once=duration, times=several), *steps)),)


@rule("clause", "{made:yours} that {attack:predicate} [, then {after:predicate}]", cost=1)
def made_to_attack(made: Effects, attack: Effects, after: Effects = ()) -> Effects | None:
    """ "Summon a 3/3 Wolf that attacks a random enemy"."""
    (new, *rest), (first, *_) = made, attack
    if rest or not isinstance(first, MakeAttack) or not isinstance(new, MakeToken | Copy):
        return None
    if isinstance(new, Copy) and not isinstance(new.cards, Pronoun):
        return None
    return made + swap(attack + after, SUBJECT, Pronoun(word="created", plural=None))


# Said of players

add(
    "deed_of",
    "[also|each|immediately|must|just|<has> to] {effects:action} [too|as well|immediately] [{per}]",
    for_each,
)
add("deed_of", "[also] {full_standing}", same)
add(
    "deed_of",
    "{effects:action} [,] {times}",
    lambda effects, times: None if holds(effects, Again) else (Repeat(Fixed(times), effects),),
)
add("deed_of", "{effects:action} LP {again:clause} RP", lambda effects, again: (Restated(effects, again),))
add(
    "deed_of",
    "{a:action} and {b:action} {per}",
    lambda a, b, per: (
        None if is_cost(a[0]) or refers_back(b) else (for_each(a, per) or ()) + (for_each(b, per) or ()) or None
    ),
    cost=1,
)
add(
    "deed_of",
    "{costs:action} [and {more:action}] [in order] to {then:chain}",
    lambda costs, then, more=(): paying(costs + more, then),
)
add(
    "deed_of",
    "{costs:action} , {more:action} [,] and {most:action} to {then:chain}",
    lambda costs, then, more, most: paying(costs + more + most, then),
)


def paying(costs: Effects, then: Effects) -> Effects | None:
    return (Pay(costs, then),) if are_costs(costs) else None


spelling("and_also", "[,] and|,")
add("third", "?THIRD_PERSON {deed_of}", same)
add("plain", "?PLAIN_FORM {deed_of}", same)
add("thirds", "{a:third} [<and_also> {b:thirds}]", lambda a, b=(): a + b)
add("plains", "{a:plain} [<and_also> {b:plains}]", lambda a, b=(): a + b)
add("thirds", "[either] {a:third} [,] or {b:third}", lambda a, b: (Modes((a, b), ACTOR),))
add("plains", "[either] {a:plain} [,] or {b:plain}", lambda a, b: (Modes((a, b), ACTOR),))
add("thirds", "(must|has to) {plains}", same)


def as_yours(effects: Effects) -> Effects:
    return for_player(effects, YOU)


def require_side(effect: Effect) -> None:
    """In "each player destroys a Cracker", it may or may not have to be one of their own."""
    if not isinstance(effect, Move | Select) or not isinstance(effect.cards, Pick):
        return
    pool = effect.cards.pool
    if isinstance(pool, Description) and Bare() not in pool.tests and not pool.within and pool.whose == ANYONE:
        if pool.zone is None or (isinstance(effect, Move) and effect.how == DESTROY):
            raise two_meanings(
                "A card that another player picks",
                'one of their own: add "they control"',
                "anyone's: make it your effect, and add \"of your opponent's choice\"",
            )


def could_be_anothers(effect: Effect) -> bool:
    """Whether the step leaves room for who does it. The engine shows cards and offers attacks only to the card's user."""
    if isinstance(effect, May | Repeat | UpTo):
        return all(map(could_be_anothers, effect.do))
    if isinstance(effect, Modes):
        return all(could_be_anothers(step) for mode in effect.modes for step in mode)
    if isinstance(effect, MakeAttack) or (isinstance(effect, Look) and not effect.reveal):
        return False
    if isinstance(effect, Pay) and effect.then:  # "your opponent discards a card to ..." may be their choice or not
        return False
    return isinstance(effect, Move | Toward | Look | Roll) or holds(effect, Actor | They)


def done_by(who: Who, effects: Effects) -> Effects | None:
    if who == YOU:
        return as_yours(effects)
    if not all(map(could_be_anothers, effects)):
        return None
    for effect in effects:
        require_side(effect)
    standing = all(isinstance(x, Lasting) and isinstance(x.cards, Actor | They) for x in effects)
    at_once = len(effects) == 1 and isinstance(effects[0], Damage | LoseGame)  # B9: so that it can be a draw
    its_own = any(holds(replace(x, cards=THIS) if hasattr(x, "cards") else x, Actor | They) for x in effects)  # type: ignore[call-arg]
    if (standing and who != EITHER) or (
        (standing or at_once) and who == EITHER and (not its_own or holds(effects, LoseGame))
    ):
        return for_player(effects, who)
    return (Does(who, effects),)


# An order is yours without a "you", but a bare "can't attack" is said of the card.
add("yours", "(you [get to|then]|?NOT_MODAL) {effects:plain}", lambda effects: as_yours(effects))
add("yours", "you {a:plain} [,] (and|but) ?THIRD_PERSON {b:plain}", lambda a, b: as_yours(a + b))
add(
    "theirs",
    "{who:player} [then] {effects:thirds}|{who:players} [then] {effects:plains}",
    lambda who, effects: None if who == YOU else done_by(who, effects),
)
add(
    "theirs",
    "(make|have|force) {who:player} [to] {effects:plains}",
    lambda who, effects: None if who == YOU else done_by(who, effects),
)


@rule(
    "clause", "each player (who {states}|with {states:having}|who (does @does|(does|can) not @fails)) {effects:thirds}"
)
def each_who(
    effects: Effects, states: Condition | None = None, does: bool = False, fails: bool = False
) -> Effects | None:
    if not all(map(could_be_anothers, effects)):
        return None
    if states is None:  # it goes on from the "each player" before
        return (If(Not(Done(THEY)) if fails else Done(THEY), (Does(THEY, effects),)),)
    return (Each(None, (If(for_player(states, THEY), (Does(THEY, effects),)),)),)


add_clause("LC {amount:counted} RC", lambda amount: (Pay((LoseEnergy(amount, YOU, True),)),))
add_clause("you {effects:plain} [,] and so does <opponent>", lambda effects: done_by(EITHER, effects))
add_clause(
    "{who:player} {effects:thirds} (, their choice|LP their choice RP)",
    lambda who, effects: done_by(who, effects) if isinstance(effects[0], Modes) else None,
)
add_clause("{yours}", same)
add_clause("{theirs}", same)
add_clause("?NOT_MODAL {effects:thirds}", lambda effects: as_yours(effects), cost=3)
add_clause("LB {do:sentences_inside} RB", lambda do: (Closed(do),))
add("sentences_inside", "{a:body} [. [{b:sentences_inside}]]", lambda a, b=(): a + b)

# A set's own actions, of which some can be only yours

add("action", "{ACTION}", same)
add_clause("[you] {YOUR_ACTION}", same)
