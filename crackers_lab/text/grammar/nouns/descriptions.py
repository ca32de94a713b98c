"""The words that describe a card."""

from dataclasses import dataclass, replace

from ....engine import event_kinds as ev, terms as t
from ....engine.effects import naming
from ....engine.flow.choices import ALIKE, IN_NAME, IN_TYPE, Top
from ....engine.queries import qualities
from ....engine.queries.amounts import StatOf
from ....engine.queries.qualities import ATTACKING, BATTLING, DEFENDING, Doing, Named, Non, SameName, StatIs, Trait
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Under, Who
from ....engine.state import Amount, Fixed, Subject, Test, walk
from ...refusals import once_guessed, two_meanings
from ...syntax import (
    ACTOR,
    ALL,
    ANYONE,
    IT,
    OWN,
    SHOWN,
    AsNamed,
    Bare,
    Description,
    Different,
    EachSide,
    Elided,
    Enemy,
    Other,
    Pronoun,
    ThatMany,
    plain_bound,
    pool_of,
)
from ..rulebook import add, fixed, rule, same, spelling, table


@dataclass(frozen=True)
class Noun:
    """A description of cards, and what its words say about how they are to be chosen."""

    cards: Description = ALL
    plural: bool | None = None
    random: bool = False
    differ: int = ALIKE
    chooser: Who = ACTOR
    two_articles: bool = False  # "a Beast or a Plant", after which more may be said of the Plant alone


def having(*tests: Test, plural: bool | None = None) -> Noun:
    return Noun(Description(None, ANYONE, tests), plural)


spelling("battle_zone", "[the] battle zone")


def merge(a: Noun | None, b: Noun | None) -> Noun | None:
    """One description from two; None if they contradict each other."""
    if a is None or b is None:
        return a or b
    x, y = a.cards, b.cards
    if len({x.zone, y.zone} - {None}) > 1 or (x.within and y.within):
        return None
    sides = [whose for whose in dict.fromkeys((x.whose, y.whose)) if whose != ANYONE]
    if len(sides) > 1 and ACTOR in sides:
        sides.remove(ACTOR)
    if len(sides) > 1:
        return None
    zone = y.zone if x.zone is None else x.zone
    cards = Description(zone, sides[0] if sides else ANYONE, x.tests + y.tests, x.within or y.within)
    return Noun(
        cards,
        b.plural if a.plural is None else a.plural,
        a.random or b.random,
        a.differ or b.differ,
        b.chooser if a.chooser == ACTOR else a.chooser,
        a.two_articles or b.two_articles,
    )


# Words before the noun

add("trait", '{TRAIT}|" {TRAIT} "', lambda trait: (Trait(trait[0]), trait[1]))
add("trait", "{keyword}|{keyword:sweep}|{KEYWORD}", lambda keyword: (Trait(keyword), False))
add("quality", "{trait}", lambda trait: trait[0])
table("quality", {"token": Trait(t.TOKEN), "nontoken": Non(Trait(t.TOKEN))})
add("quality", "non {quality}", lambda quality: Non(quality))
add("quality", "{NON_TRAIT}", lambda non_trait: Non(Trait(non_trait[0])), cost=1)


def one_of(a: Test, b: Test) -> Test:
    return qualities.OneOf((a, *(b.tests if isinstance(b, qualities.OneOf) else (b,))))


add("qualities", "{quality}", same)
add("or_a", "{a:trait} [,] or (a|an) {b:quality}", lambda a, b: one_of(a[0], b) if a[1] is False else None)
add("or_a", "{a:quality} , [a|an] {b:or_a}", one_of)
add("before", "{or_a}", lambda or_a: replace(having(or_a), two_articles=True))


@rule("qualities", "{a:quality} ([,] or|and / or) {b:quality}")
def either_quality(a: Test, b: Test) -> Test:
    if isinstance(a, Non):
        raise two_meanings('"Non-A or B"', 'neither: write "non-A non-B"', 'B, or not A: write "B or non-A"')
    return one_of(a, b)


add("before", "{a:trait} and {b:trait}", lambda a, b: None if a[1] or b[1] else having(one_of(a[0], b[0]), plural=True))
add("qualities", "{a:quality} , {b:qualities}", lambda a, b: one_of(a, b) if isinstance(b, qualities.OneOf) else None)
add("before", "{qualities}", lambda qualities: having(qualities))
add("before", "different", lambda: having(Different(), plural=True))
add("before", "{word:participle}", lambda word: done_to(word, None) if word in ("revealed", "viewed") else None, cost=2)
add("before", "{side}", lambda side: Noun(Description(None, side)))
add("before", "{stat_first}", lambda stat_first: having(stat_first))
add("headed", "different {noun:headed}", lambda noun: None if noun.plural else merge(having(Other()), noun))
table("before", {"other": having(Other()), "random": Noun(random=True)})
fixed("before", "face up", Noun(Description(t.FIELD)))  # no card there is face down
table("before", {"attacking": having(Doing(ATTACKING)), "defending": having(Doing(DEFENDING))})
table("before", {"battling": having(Doing(BATTLING)), "only|lone|sole": having(Doing(qualities.ALONE))})
table("extreme", {"highest|most|greatest": True, "lowest|least": False})
add("before", "{extreme} {stat}", lambda extreme, stat: having(qualities.Extreme(stat, extreme)))
add("before", "<strongest> @top|<weakest>", lambda top=False: having(qualities.Extreme(t.DEFENSE, top)))

# The noun

table("head", {"card": having(Bare(), plural=False), "cards": having(Bare(), plural=True)})
add("head", "{unit} [card|cards @many]", lambda unit, many=False: having(*unit[0], plural=unit[1] or many))
add("head", "token|tokens @many", lambda many=False: having(Trait(t.TOKEN), plural=many))
add(
    "head",
    "<spell_word> [card]|(<spells_word>|<spell_word> cards) @many",
    lambda many=False: having(Trait(t.SPELL), plural=many),
)
add("head", "{trait}", lambda trait: having(trait[0], plural=trait[1]))
add("head", "non {trait}", lambda trait: having(Non(trait[0]), plural=trait[1]))
add("head", "{a:trait} (or|and / or) {b:trait}", lambda a, b: having(one_of(a[0], b[0]), plural=b[1]))
add("head", "{or_a}", lambda or_a: replace(having(or_a, plural=False), two_articles=True))
add(
    "head",
    "{a:trait} and {b:trait}",
    lambda a, b: None if False in (a[1], b[1]) else having(one_of(a[0], b[0]), plural=True),
)
add("head", "ally|allies @many", lambda many=False: Noun(Description(None, YOU), many))
add(
    "head",
    "enemy|foe|(enemies|foes) @many",
    lambda many=False: Noun(Description(None, OPPONENT, (Enemy(),)), many),
    cost=1,
)
add(
    "head",
    "<non_unit> (card|<spell_word>|(cards|<spells_word>) @many)",
    lambda many=False: having(Trait(t.SPELL), plural=many),
)
add(
    "headed",
    "{a:before} [{b:before}] [{c:before}] (one|ones @many)",
    lambda a, b=None, c=None, many=False: elided(merge(merge(a, b), c), many),
    cost=1,
)


def elided(noun: Noun | None, many: bool) -> Noun | None:
    """ "A friendly one" is on the field. Whether "one" takes over an earlier noun's type is not said."""
    sided = noun is not None and noun.cards.whose != ANYONE
    return merge(noun, having(Elided(), plural=many)) if sided else None


add("name", "{NAME}", same, cost=2)
add("name", '" {NAME} [,|.] "', same)


@rule("head", "{name} [card|token @token|(cards|tokens @token) @many]")
def named(name: tuple[str, bool | None], many: bool = False, token: bool = False) -> Noun:
    return having(Named(name[0]), *([Trait(t.TOKEN)] if token else []), plural=many or name[1])


@rule("head", "(copy|copies @many) of ({name}|this [card|<unit_word>]|~|itself)", cost=1)
def copies(name: tuple[str, bool] | None = None, many: bool = False) -> Noun:
    return having(Named(name[0]) if name else SameName(THIS), plural=many)


# Words after the noun

THAT_CARD = Pronoun(plural=None, pointing=True, unsaid=True)  # with no "as", "the same" may mean as each other


@rule(
    "after", "[that] ({player}|{player:players}) [currently] control* [on the <field>]", "under {player:whose} control"
)
def controlled(player: Who) -> Noun:
    return Noun(Description(t.FIELD, player, (EachSide(),) if player == EITHER else ()))


add("after", "[that] {player} (<has> [got] (on the <field>|in play|out)|have got)", controlled)
add("unit_after", "[that] {player} <has> [left]", controlled, cost=2)  # "cards you have" may be in the hand
fixed("after", "out", Noun(Description(t.FIELD)))
add("after", "[that] {player} <is> holding", lambda player: Noun(Description(t.HAND, player)))
add("after", "[that <is>|from] (under|beneath|underneath) {one}", lambda one: Noun(Description(within=Under(one))))
add("after", "(in|from) {top}", lambda top: Noun(Description(within=top)) if isinstance(top, Top) else None)
add(
    "after",
    "[that <is>|[that] {doer:player}] {word:participle} [this way]",
    lambda word, doer=None: done_to(word, doer),
    cost=1,
)
table(
    "after",
    {"[that] you do not control": Noun(Description(t.FIELD, OPPONENT)), "of yours": Noun(Description(None, YOU))},
)
add("after", "[that <is>] (in|on|from) {zone}", lambda zone: Noun(zone))
add(
    "after",
    "(in|from) {zone} that died (this game|this turn @lately)",
    lambda zone, lately=False: merge(Noun(zone), having(Doing(qualities.DIED_THIS_TURN if lately else qualities.DEAD))),
)
add("after", "[that] {player} <has> in hand", lambda player: Noun(Description(t.HAND, player)))
add("after", "([from] among|from) {pronoun}", lambda pronoun: among(pronoun))
fixed(
    "after",
    "at random|[chosen|picked] (at random|randomly)|LP (chosen|picked) (at random|randomly) RP",
    Noun(random=True),
)
fixed("after", "with different names|that have different names", Noun(differ=IN_NAME))
fixed("after", "(with|of|that have) different <trait_words>", Noun(differ=IN_TYPE))
spelling("trait_words", "[<unit_word>] (types|subtypes|classifications)")
add(
    "after",
    "(that share~ a <trait_word> with|(of|with) the same <trait_word> as) ({cards:one}|{cards:indefinite}|LB {cards:indefinite} RB)",
    lambda cards: having(qualities.SharesType(pool_of(cards))),
)
add("after", "(of|with) the same <trait_word>", lambda: having(qualities.SharesType(THAT_CARD)), cost=1)
add("after", "of {whose} (choice|choosing)|LP {whose} choice RP", lambda whose: Noun(chooser=whose))
spelling("even_this", "(including|even) (this [card|one|<unit_word>]|itself)")
fixed("after", "LP <even_this> RP|, <even_this> [,]", Noun())
add(
    "after",
    "among {noun}",
    lambda noun: noun if noun.plural and noun.cards.zone == t.FIELD and not noun.cards.tests[1:] else None,
    cost=1,
)
fixed(
    "after", "LP [yes [,]] ((including|even) (your own|yours)|(your own|yours) too) RP", Noun(Description(None, EITHER))
)
add("after", "[that <is>] {doing}|that <is> {doing:quality}", lambda doing: having(doing))
add("after", "(with|that <has>|of) {feature}", lambda feature: having(feature))
add("after", "(with|that <has>) {a:feature} (and|, and) {b:feature}", lambda a, b: having(a, b))
add("after", "(with|that <has>) {a:feature} or {b:feature}", lambda a, b: having(one_of(a, b)))
add("after", "(without|with no|that (does|do) not have) {feature}", lambda feature: having(Non(feature)))
add("after", "(without|with no) {a:feature} or {b:feature}", lambda a, b: having(Non(a), Non(b)))
fixed("after", "[that] you <want>|of your choice , if tied|LP your choice [,] if tied RP", Noun(chooser=YOU))
add("after", "[you find] there", lambda: among(SHOWN))
add("after", "of the (named|chosen|declared) <trait_word>|of that <trait_word>", lambda: having(AsNamed(naming.TRAIT)))
spelling("trait_word", "[<unit_word>] (type|subtype|classification)")
add("after", "that <is> (a|an) ({qualities}|{qualities:or_a})", lambda qualities: having(qualities))
add("after", "that <is> not {doing}", lambda doing: having(Non(doing)))
# Only who chooses may follow these, since more would as likely be said of the cards that are left out.
add("last_after", "that <is> not [a|an] ({qualities}|{qualities:or_a})", lambda qualities: having(Non(qualities)))
add("last_after", "[,] <except> {group}", lambda group: having(qualities.OtherThan(group)), cost=2)
add("after", "(named|called) ~", lambda: having(SameName(THIS)))
add("after", "(named|called) {name}", lambda name: having(Named(name[0])))
add("after", "not named {name}", lambda name: having(Non(Named(name[0]))))
add(
    "after", "[,] <except> ({one}|LB {one:group} RB)|LP <except> {one} RP", lambda one: having(qualities.OtherThan(one))
)
add(
    "last_after",
    "[,] <except> [the] {side} {trait} [<units_word>]",
    lambda side, trait: having(qualities.OtherThan(Description(None, side, (trait[0],)))),
)
add("after", "[,] <except> {name}", lambda name: having(Non(Named(name[0]))), cost=1)
add("last_after", "[,] <except> {exceptions}|LP <except> {exceptions} RP", lambda exceptions: having(*exceptions))
add(
    "exceptions",
    "{trait} [<units_word>|cards] [(,|[,] and|[,] or) {rest:exceptions}]",
    lambda trait, rest=(): (Non(trait[0]), *rest),
)
add(
    "after",
    "[,] <except> {a:one} and ({b:one}|{b:group})",
    lambda a, b: having(qualities.OtherThan(a), qualities.OtherThan(b)),
    cost=1,
)
spelling("except", "other than|except [for]|besides|not (including|counting)|excluding")


def done_to(word: str, doer: Who | None) -> Noun:
    """ "Cards revealed this way", "creatures you drew"."""
    return Noun(Description(within=Pronoun(word=word, plural=None, pointing=True, every=True, doer=doer)))


def among(pronoun: Subject) -> Noun | None:
    if not isinstance(pronoun, Pronoun):
        return None
    return Noun(Description(None, ANYONE, (), replace(pronoun, plural=None)))


def stat_is(stat: int, bound: tuple[int, Amount]) -> Test:
    for node in walk(bound[1]):
        if isinstance(node, StatOf) and node.stat != stat and node.cards in (IT, OWN, Pronoun(plural=True)):
            raise once_guessed(
                "A card cannot be described by comparing two of its own stats. For another's, name that card."
            )
    return StatIs(stat, *plain_bound(*bound))


add("after", "(costing|that cost~) {bound} [<energy>]", lambda bound: having(stat_is(t.COST, bound)))
add(
    "after",
    "that cost~ ({op:relative} (than|as)|the same as or <fewer> than) {one}",
    lambda one, op=qualities.AT_MOST: having(StatIs(t.COST, op, StatOf(one, t.COST))),
)
add("after", "whose {stat} <is> {bound}", lambda stat, bound: having(stat_is(stat, bound)))
add("stat_first", "{stat} {bound:plain_bound}|{bound:plain_bound} {stat}", stat_is)


@rule("stat_first", "(even|odd @odd) {stat}")
def of_parity(stat: int, odd: bool = False) -> Test:
    return qualities.Parity(stat, odd)


add("feature", "(a|an) (even|odd @odd) {stat}", of_parity)
add("stat_first", "{number} {stat} {op:or_so}", lambda number, stat, op: stat_is(stat, (op, Fixed(number))))
add("feature", "{stat_first}", same)
add(
    "feature",
    "[a|an] {stat} [of] {a:number} or {b:number}",
    lambda stat, a, b: one_of(*(StatIs(stat, qualities.EXACTLY, Fixed(n)) for n in (a, b))) if a + b > 1 else None,
)
add("feature", "[a|an] {stat} [of|that is] {bound}", stat_is)
add(
    "feature",
    "{bound:plain_bound} {a:stat} or {b:stat}",
    lambda bound, a, b: one_of(stat_is(a, bound), stat_is(b, bound)),
)
add(
    "feature", "{keyword}|{keyword:sweep}|{KEYWORD}|[a|an] {KEYWORD} (effect~|ability~)", lambda keyword: Trait(keyword)
)
add("feature", "the {trait} (classification|designation|type|keyword|ability|label)", lambda trait: trait[0])
add("feature", "[a|an] {means:classes} (effect~|ability~)", lambda means: qualities.HasAbility(means))
fixed("feature", "[a|an] <summoning_condition>", qualities.HasAbility(ev.BY_SUMMON))
fixed("feature", "[a|an|any] <effect>", qualities.HasAbility(ev.BY_EFFECT))
add("feature", "[a|an|any] {marker} [on (it|them)]", lambda marker: qualities.HasMarker(marker))
add("feature", "the {extreme} {stat}", lambda extreme, stat: qualities.Extreme(stat, extreme))
add(
    "feature",
    "the {extreme} {stat} or [<is>] tied for [the] {again:extreme} {same_stat:stat}",
    lambda extreme, stat, again, same_stat: (
        qualities.Extreme(stat, extreme) if (again, same_stat) == (extreme, stat) else None
    ),
)
add(
    "feature",
    "the same name as ({cards:one}|{cards:indefinite}|LB {cards:indefinite} RB)",
    lambda cards: SameName(pool_of(cards)),
)
add("feature", "the same name", lambda: SameName(THAT_CARD), cost=1)
fixed("feature", "that name|the (named|chosen|declared) name", AsNamed(naming.CARD_NAME))
add("feature", "that {stat}", lambda stat: StatIs(stat, qualities.EXACTLY, ThatMany("named")))
add("feature", "that (much|many) {stat} {op:or_so}", lambda stat, op: StatIs(stat, op, ThatMany()))
add(
    "feature",
    "the same {stat} or <fewer>",
    lambda stat: StatIs(stat, qualities.AT_MOST, StatOf(Pronoun(plural=None), stat)),
    cost=1,
)
add("feature", "a different name (from|than) {one}", lambda one: Non(SameName(one)))
add("after", "that share~ a name with ({cards:one}|{cards:indefinite})", lambda cards: having(SameName(pool_of(cards))))
table("relative", {"<fewer>": qualities.FEWER, "<more>": qualities.MORE, "equal|the same": qualities.EXACTLY})
fixed("relative", "(equal|the same) or <fewer>|<fewer> or equal", qualities.AT_MOST)
fixed("relative", "(equal|the same) or <more>|<more> or equal", qualities.AT_LEAST)


@rule("feature", "[a|an] {relative} {stat}", cost=1)
@rule("feature", "[a|an] {relative} {stat} (than|as|to) ({one}|{one:possessor})")
def relative_stat(relative: int, stat: int, one: Subject | None = None) -> Test:
    unsaid = THAT_CARD if relative == qualities.EXACTLY else Pronoun(plural=None)
    return StatIs(stat, relative, StatOf(one or unsaid, stat))


table("doing", {"attacking": Doing(ATTACKING), "defending|being attacked": Doing(DEFENDING)})
table("doing", {"battling|fighting": Doing(BATTLING), "alone [on (your|its) <field>]": Doing(qualities.ALONE)})
table("doing", {"no longer on the <field>": Doing(qualities.GONE), "new this turn": Doing(qualities.FRESH)})
add("doing", "attacking {foe:target_kind}", lambda foe: Doing(ATTACKING, foe))
add("doing", "being attacked by {foe:kind}", lambda foe: Doing(DEFENDING, foe))
add("doing", "(battling|fighting) [with|against] {foe:kind}", lambda foe: Doing(BATTLING, foe))
fixed("after", "that [<has>] ([already] attacked this turn|already attacked)", having(Doing(qualities.HAS_ATTACKED)))
fixed("after", "that (<has>|did) not attack* [yet] this turn", having(Non(Doing(qualities.HAS_ATTACKED))))
fixed("after", "[that] entered (the <field>|play) this turn", having(Doing(qualities.FRESH)))
fixed("after", "[that] <is> played this turn", having(Doing(qualities.JUST_PLAYED)))

fixed("after", "[that] you played this turn", Noun(Description(t.FIELD, YOU, (Doing(qualities.JUST_PLAYED),))))
add("headed", "{head}", same)
add("head", "{unit} (<spell_word>|<spells_word> @many)", lambda unit, many=False: having(*unit[0], plural=many))
add(
    "head",
    "{SPELL_TRAIT} (<spell_word>|<spells_word> @many)",
    lambda spell_trait, many=False: having(Trait(spell_trait[0]), Trait(t.SPELL), plural=many),
)


@rule("headed", "{a:before} [,] {b:headed}")
def described(a: Noun, b: Noun) -> Noun | None:
    """Other games call every card a spell while it is being played, so "a Giant spell" needs there to be one."""
    if Trait(t.SPELL) in b.cards.tests and any(isinstance(test, Trait) for test in a.cards.tests):
        raise once_guessed('No spell of the set has that type. For any card that has, write "a ... card".')
    return None if a.plural and b.plural is False else merge(a, b)


add("afters", "{a:after} [{b:afters}]", lambda a, b=None: merge(a, b))
add("afters", "{a:last_after} [{b:after}]", lambda a, b=None: merge(a, b) if b is None or b.cards == ALL else None)
add(
    "noun", "{a:headed} [{b:afters}]", lambda a, b=None: None if a.two_articles and b and b.cards.tests else merge(a, b)
)
add(
    "noun",
    "{a:headed} {b:unit_after}",
    lambda a, b: None if Bare() in a.cards.tests or Trait(t.SPELL) in a.cards.tests else merge(a, b),
)
add("noun", "LB {noun} RB", same)


def owned(whose: Who, noun: Noun) -> Noun | None:
    return merge(Noun(Description(None, whose)), noun)


add("owned", "{whose} {noun}", owned)
add("owned", "the {noun}", same)
add("any_noun", "{noun}|{whose} {noun}", lambda noun, whose=ANYONE: owned(whose, noun))
