"""What happens to a card, and whole clauses about events."""

from dataclasses import replace
from functools import partial
from typing import Any

from ....engine import event_kinds as ev, terms as t
from ....engine.queries import qualities
from ....engine.queries.amounts import ONE
from ....engine.queries.qualities import Trait
from ....engine.queries.selectors import EITHER, OPPONENT, YOU, Who
from ....engine.state import Fixed, Subject
from ...refusals import Refusal
from ...resolve.triggers import COUNTED
from ...syntax import ANYONE, LEFT_OUT, RIVAL, SUBJECT, Description, LeftOut, They, for_player, holds, swap
from ..amounts import SOME
from ..rulebook import add, add_active, add_event, fixed, rule, same, spelling, table
from ..times import moment
from .happenings import (
    A_CARD,
    NTH,
    UNSAID_CARD,
    Agent,
    Bound,
    Happening,
    amend,
    by_agent,
    detailed,
    dying,
    happens,
    named_side,
)

# What happens to a card

table("zone_side", {"your": YOU, "<opponent> 's": OPPONENT, "the|their|his|a|(its|their) (owner|owners) 's": ANYONE})
add("control", "under {whose} control", same)


def arrives(name: str, meanings: dict[str, int]) -> None:
    """Events of the subject. One that names a player's zone happens on that side only."""
    for words, kinds in meanings.items():
        add(name, words, partial(arrival, kinds))


def arrival(kinds: int, zone_side: Who = ANYONE, control: Who = ANYONE, summoning: bool = False) -> Happening:
    return happens(kinds, card=SUBJECT, player=zone_side if control == ANYONE else control, summoning=summoning)


spelling("destroyed", "destroyed|killed|defeated|slain|knocked out")
PASSIVES = {
    "played [(to|onto) {zone_side} <field>]|cast": ev.PLAY,
    "[normal or special] summoned @summoning|created|put ((on|onto|to|into|in) {zone_side} <field>|into play) [{control}]": ev.ENTER,
    "<destroyed> [and sent to [{zone_side}] <dump>]": ev.DESTROY,
    "sacrificed|tributed": ev.SACRIFICE,
    "discarded [to the <dump>]": ev.DISCARD,
    "(sent|put|placed|moved) (to|into|in) [{zone_side}] <dump>": ev.TO_DUMP,
    "(removed from (the game|play)|banished|exiled)": ev.REMOVE,
    "removed from the <field>": ev.LEAVE,
    "(put|added|returned) (to|into) [{zone_side}] hand~": ev.TO_HAND,
    "(shuffled|put|returned) (into|to) [{zone_side}] deck~": ev.TO_DECK,
    "drawn": ev.DRAW,
    "(put|set|placed) under a card": ev.SET_UNDER,
    "targeted|chosen": ev.TARGET,
    "(dealt <damage>|<damaged>)": ev.DAMAGE,
    "revealed": ev.REVEAL,
}
arrives("passive", PASSIVES)
fixed("passive", "attacked|targeted (by|for) an attack", happens(ev.ATTACK, card=UNSAID_CARD, other=SUBJECT))


def dumped_from(zone: Any, zone_side: Who = ANYONE) -> Happening:
    side = named_side(zone.whose).get("player", zone_side)
    return happens(ev.TO_DUMP, card=SUBJECT, origin=zone.zone, player=side)


add(
    "passive",
    "(dealt <damage>|<damaged>) {attacker}",
    lambda attacker: happens(ev.DAMAGE, card=SUBJECT, other=attacker, means=ev.BY_BATTLE),
    cost=-1,
)
fixed("passive", "normal summoned", happens(ev.PLAY, card=SUBJECT))
add(
    "passive",
    "returned from the <field> to [{zone_side}] hand",
    lambda zone_side=ANYONE: happens(ev.TO_HAND, card=SUBJECT, origin=t.FIELD, player=zone_side),
)
fixed("passive", "milled", happens(ev.TO_DUMP, card=SUBJECT, origin=t.DECK))
add("passive", "(sent|put|moved) from {zone} (to|into) [{zone_side}] <dump>", dumped_from)
spelling("the_dump", "[the|your|their|its owner 's|<opponent> 's|a] <dump>")
spelling("a_hand", "[the|your|their|(its|their) (owner|owners) 's|a] hand~")


def alternatives(name: str, repeated: str = "", listed: str = "?THIRD_PERSON") -> None:
    """Add "A", "A or B" and "A, B or C". A verb after a comma that could be an order starts the trigger's effect."""
    first, rest = f"{{a:{name}}} [{{details}}]", f"{repeated} {{b:{name}s}}"
    add(f"{name}s", f"{first} [[,] or {rest}]", lambda a, details=None, b=None: either(detailed(a, details), b))
    add(
        f"{name}s",
        f"{first} , {listed} {rest}",
        lambda a, b, details=None: either(detailed(a, details), b) if len(b.events) > 1 else None,
        cost=2,
    )


alternatives("passive", repeated="[is]", listed="")


def either(a: Happening | None, b: Happening | None) -> Happening | None:
    if a is None or b is None:
        return a
    if a.bound not in (None, b.bound) and b.bound is not None:
        return None
    bound, counted = a.bound or b.bound, a if a.bound else b
    if a.bound != b.bound and bound != (qualities.AT_LEAST, ONE):  # it is said of one side alone
        if bound != SOME or not all(pattern.kinds & COUNTED for pattern in counted.events):
            return None
        bound = None
    return replace(a, events=a.events + b.events, bound=bound)


ACTIVES = {
    "(enter* [{zone_side} <field>|play|a <play_zone>]|(come~|came) (into play|onto the <field>|in|out)|arrive*|hit~ the <field>|show* up) [{control}]": ev.ENTER,
    "leave* ({zone_side} <field>|play)": ev.LEAVE,
    "((go~|went) to|enter*) [{zone_side}] <dump>": ev.TO_DUMP,
    "return* to [{zone_side}] hand~": ev.TO_HAND,
    "(take*|receive*) <damage>": ev.DAMAGE,
    "become~ (the|a) target": ev.TARGET,
    "finish* (attacking|an attack)": ev.ATTACK_END,
}
arrives("active", ACTIVES)
fixed("active", "die*|fall~", dying(card=SUBJECT))
add_active(
    "become~ (the|a) target of {agent}", lambda agent: detailed(happens(ev.TARGET, card=SUBJECT), by_agent(agent))
)
fixed("active", "become~ (the|a) target of an attack", happens(ev.ATTACK, card=UNSAID_CARD, other=SUBJECT))
add_active("(go~|went) from {zone} to [{zone_side}] <dump>", dumped_from)
add_active("(<is>|get*|be|been|become~) {passives}", same)
spelling("attacks", "attack*|(declare*|make*) an attack|tries to attack")
add("attack_target", "[on|against] {target_kind}", same)
fixed("attack_target", "directly|(a (player|hero)|players|heroes) [directly]", EITHER)
add_active(
    "<attacks> [{other:attack_target}]|(declare*|make*) a direct @direct attack",
    lambda other=None, direct=False: happens(ev.ATTACK, card=SUBJECT, other=EITHER if direct else other),
)
add_active("finish* attacking {other:attack_target}", lambda other: happens(ev.ATTACK_END, card=SUBJECT, other=other))
add_active(
    "(battle*|fight*|enter~ (battle|combat)) [[with|against] {other:kind}]",
    lambda other=None: happens(ev.BATTLE, card=SUBJECT, other=other),
)
table("result", {"win*": ev.WON, "lose*": ev.LOST, "tie*": ev.TIED})
add_active(
    "{result} ([in] [a] (battle|fight)) [(against|with|to) {other:kind}]",
    lambda result, other=None: happens(ev.FOUGHT, card=SUBJECT, other=other, flags=result),
)
add_active(
    "finish* a (battle|fight) [against {other:kind}]", lambda other=None: happens(ev.FOUGHT, card=SUBJECT, other=other)
)
add_active(
    "survive* (a (battle|fight)|combat|(an [enemy] attack|being attacked) @attacked) [(against|with) {other:kind}]",
    lambda attacked=False, other=None: happens(
        ev.SURVIVE, card=SUBJECT, other=other, flags=ev.DEFENDING if attacked else 0
    ),
)
add_active("<destroys> {some}", lambda some: happens(ev.DESTROY, some[1], card=some[0], other=SUBJECT))
add_active(
    "attack~ and <destroys> {some}",
    lambda some: happens(ev.DESTROY, some[1], card=some[0], other=SUBJECT, means=ev.BY_BATTLE, flags=ev.DEFENDING),
)
spelling("destroys", "destroy*|kill*|defeat*|slay~|beat~|knock* out")
add_active("<breaks> {shields}", lambda shields: amend(shields, other=SUBJECT))
add_active(
    "hit* ({player} [directly]|a player [directly]|directly)|(land*|connect* with) a direct (attack|hit)",
    lambda player=EITHER: happens(ev.HIT, card=SUBJECT, other=player),
)


@rule(
    "active",
    "(deal*|inflict*|do*) [(combat|battle) @combat] <damage> [to ({card:target_kind}|a player @player)]",
    "<damages> ({card:target_kind}|a player @player)",
)
def deals_damage(card: Subject | None = None, combat: bool = False, player: bool = False) -> Happening:
    return happens(
        ev.DAMAGE, card=EITHER if player else card, other=SUBJECT, means=ev.BY_BATTLE if combat else ev.BY_ANYTHING
    )


add_active(
    "take* <damage> {attacker}",
    lambda attacker: happens(ev.DAMAGE, card=SUBJECT, other=attacker, means=ev.BY_BATTLE),
    cost=-1,
)
alternatives("active")

# What an effect or an attack does

add("threat", "<destroys> {some}", lambda some: happens(ev.DESTROY, some[1], card=some[0]))
add(
    "threat",
    "remove* {some} from (the <field>|play)|(make|cause) {some} [to] leave the <field>",
    lambda some: happens(ev.LEAVE, some[1], card=some[0]),
)
add("threat", "target* {some}", lambda some: happens(ev.TARGET, some[1], card=some[0]))
add("threat", "<breaks> {shields}", same)

# Whole clauses

table(
    "helper",
    {"would": "would", "<has> [already]|did|already ?PAST": "past", "(<has>|did|do~) not [yet]|<has> never": "not"},
)
fixed("helper", "(is|are) about to", "would")


def with_helper(happening: Happening, helper: str) -> Happening:
    if helper == "would":
        return amend(happening, would=True)
    return replace(happening, negated=helper == "not", past=bool(helper))


def counts_cards(bound: Bound) -> bool:
    """Whether the bound asks how many, and not just whether there were any."""
    return bound[0] != NTH and bound not in (SOME, (qualities.AT_LEAST, ONE), (qualities.EXACTLY, Fixed(0)))


def require_own_events(happening: Happening) -> None:
    if any(pattern.other == SUBJECT for pattern in happening.events):
        raise Refusal('The cards that did that cannot be counted. Count the events: "... at least 2 times this turn".')


def with_rival(happening: Happening, subject: Who) -> Happening:
    """Fill in the player who is not the clause's subject."""
    rival = OPPONENT if subject == YOU else YOU if subject == OPPONENT or isinstance(subject, They) else ANYONE
    return replace(happening, events=swap(happening.events, RIVAL, rival))


@rule("event", "{some} (?PAST @past|?PRESENT) [{helper}] {actives}", "{some} <is> not @never {actives:passives}")
def card_event(
    some: tuple[Subject, Bound | None], actives: Happening, helper: str = "", never: bool = False, past: bool = False
) -> Happening | None:
    subject, bound = some
    if bound and actives.bound not in (None, (qualities.AT_LEAST, ONE), SOME):
        return None
    if bound and counts_cards(bound):
        require_own_events(actives)
    if (never or helper == "not") and isinstance(subject, Description):
        raise Refusal('That could be none of them, or just one. For none, write "no ... did".')
    filled = replace(actives, events=swap(actives.events, SUBJECT, subject), bound=bound or actives.bound)
    whose = subject.whose if isinstance(subject, Description) else YOU
    return with_rival(with_helper(filled, "not" if never else helper or ("past" if past else "")), whose)


add_event("{actives:passives}", lambda actives: card_event((LEFT_OUT, None), actives))
add_event("attacking|attacks", lambda: happens(ev.ATTACK, card=LEFT_OUT))


@rule("event", "({player}|(a|any|either) player) (?PAST @past|?PRESENT) [{helper}] {deeds}")
def some_player_event(
    deeds: Happening, player: Who | None = None, helper: str = "", past: bool = False
) -> Happening | None:
    """An event is one player's, and never each one's."""
    if player == EITHER or (player is None and helper == "not"):
        return None
    return player_event(deeds, player or EITHER, helper, past)


add_event("(no|neither) player [<has>] ?PAST {deeds}", lambda deeds: player_event(deeds, EITHER, "not"))


def player_event(deeds: Happening, player: Who, helper: str = "", past: bool = False) -> Happening | None:
    filled = replace(deeds, events=for_player(deeds.events, player))
    return with_rival(with_helper(filled, helper or ("past" if past else "")), player)


@rule("event", "{shields} (?PAST @past|?PRESENT) [{helper}] ((<is>|be|been|get~) (<broken>|lost)|break*) [{details}]")
def shields_event(
    shields: Happening, helper: str = "", details: dict[str, Any] | None = None, past: bool = False
) -> Happening | None:
    happening = detailed(shields, details)
    return happening and with_rival(with_helper(happening, helper or ("past" if past else "")), ANYONE)


@rule("event", "{agent} [{helper}] {threat}")
def threat_event(agent: Agent, threat: Happening, helper: str = "") -> Happening | None:
    happening = None if agent.means == ev.BY_ANYTHING else detailed(threat, by_agent(agent))
    return happening and with_rival(with_helper(happening, helper), agent.whose or ANYONE)


add_event(
    "(a|an) [{whose:side}|opponent 's @theirs] {effect_kind} <is> (used|activated)",
    lambda effect_kind, whose=ANYONE, theirs=False: amend(effect_kind, player=OPPONENT if theirs else whose),
)
add_event("a <spell_word> is activated", lambda: happens(ev.PLAY, card=replace(A_CARD, tests=(Trait(t.SPELL),))))
add_event(
    "{whose} {part} (ends|(begins|starts) @start)",
    lambda whose, part, start=False: Happening((moment(whose, part, not start),)),
)
add_event(
    "an attack is declared [{other:attack_target}]", lambda other=None: happens(ev.ATTACK, card=A_CARD, other=other)
)
add_event(
    "(a|any|each) turn (ends|(begins|starts) @start)", lambda start=False: Happening((moment(EITHER, "", not start),))
)
add_event(
    "<opponent> (makes|forces) you [to] discard [a card]",
    lambda: happens(ev.DISCARD, card=A_CARD, player=YOU, by=OPPONENT),
)
add_event(
    "(<damage> (would be @would|is) dealt to {card:target_kind}|{card:target_kind} (would be @would|<is>) dealt <damage>) [{details}]",
    lambda card, would=False, details=None: detailed(happens(ev.DAMAGE, card=card, would=would), details),
    cost=1,
)
add_event(
    "{whose} <health> would (be reduced to|drop to|fall to|reach|hit) <nothing_left>",
    lambda whose: happens(ev.LOSE_GAME, player=whose, would=True, means=ev.BY_RULE),
)
add("events", "{a:event} [[,] (or|and) (when|whenever) {b:events}]", lambda a, b=None: either(a, b))
add("events", "{a:event} [,] or {b:events}", lambda a, b: None if holds(b.events[0], LeftOut) else either(a, b))
