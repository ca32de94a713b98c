"""Errors and warnings about text that can be read, but is unlikely to do what its designer hopes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from ..engine import continuous, event_kinds as ev, mechanics, terms as t
from ..engine.effects.base import BasicEffect
from ..engine.effects.players import GainEnergy
from ..engine.queries import qualities
from ..engine.queries.amounts import FREE_ZONES, THIS_TURN, Happened, Resource
from ..engine.queries.conditions import Compare, During
from ..engine.queries.qualities import Named, Trait
from ..engine.queries.selectors import THIS, YOU, Cards
from ..engine.state import Ability, Change, Pattern, Printed, walk
from ..games.spec import Facts, GameSpec
from ..sheets.cells import Problem, Row
from ..text.lexer import singular, words_of
from ..text.lines import LONGEST_TEXT
from ..text.restate import AbilityWriter
from .card import Card
from .matching import could_fit

OWN_DEEDS = ev.ATTACK | ev.PLAY | ev.HIT | ev.ATTACK_END
ARTICLE = "a"
COUNTING = "zero one two three four five six seven eight nine ten eleven twelve".split()
NUMBER_WORDS = {word: str(number) for number, word in enumerate(COUNTING)} | {"a": ARTICLE, "an": ARTICLE}
NUMBER_WORDS |= {"once": "1", "twice": "2", "thrice": "3"}


def tokens_in(abilities: Iterable[Ability]) -> list[Printed]:
    return list(dict.fromkeys(node for node in walk(tuple(abilities)) if isinstance(node, Printed)))


def changeable_qualities(faces: Iterable[Printed]) -> set[str | int]:
    """The traits and stats that some card can change."""
    changeable: set[str | int] = set()
    for node in walk(tuple(faces)):
        if isinstance(node, Change):
            if node.kind.stat >= 0:
                changeable.add(node.kind.stat)
            elif node.kind in (continuous.TRAIT, continuous.LOSES_KEYWORD):
                changeable.add(node.word)
            elif node.kind in (continuous.GRANT, continuous.NO_EFFECTS):
                changeable.add("effects")
    return changeable


def errors(traits: Sequence[str], ability: Ability) -> Iterator[str]:
    """Text that reads, but that the engine would not carry out on a card with these traits."""
    own = [static.change for static in ability.statics if static.subject == THIS]
    for node in walk(ability):
        if isinstance(node, Change) and node.kind is continuous.COUNTS_AS and node.word:
            if node not in own or node.word not in traits:
                yield f'Only a card that is itself {node.word} can count as several. Write "counts as 2 sacrifices".'


def missing_mechanics(game: GameSpec, ability: Ability) -> Iterator[str]:
    """Text that reads, but needs something that this game does not have."""
    nodes = list(walk(ability))
    needs = {node.kind.needs for node in nodes if isinstance(node, Change)}
    needs |= {node.profile().needs for node in nodes if isinstance(node, BasicEffect)}
    if any(isinstance(node, Resource) and node.what == FREE_ZONES for node in nodes):
        needs.add(mechanics.PLAY_ZONES)
    for mechanic, name in mechanics.NAMES.items():
        if any(need & mechanic for need in needs) and not game.words.has(mechanic):
            yield f"{game.title} has no {name}, so this would do nothing."


def too_late(game: GameSpec, facts: Facts, ability: Ability) -> Iterator[str]:
    """L6: at 0 defense a creature dies before its own triggers can help it."""
    if game.words.has(mechanics.DAMAGE) and t.SPELL not in facts.traits and not facts.stats[t.DEFENSE]:
        on_arrival = any(x.kinds & (ev.PLAY | ev.ENTER) and x.card == THIS for x in ability.on)
        changes = [x for x in walk(ability.do) if getattr(x, "cards", None) == THIS]
        if on_arrival and any(isinstance(x, Change) and x.kind.stat == t.DEFENSE for x in walk(tuple(changes))):
            yield f"At 0 {game.words.stats[t.DEFENSE]} the card dies before this can act. Print it with 1 or more."


def numbers_in(text: str) -> list[tuple[str, tuple[str, str]]]:
    """Each number in digits, with any minus sign, and the words on either side of it. "A" and "an" are ARTICLE."""
    words = ["", "", *words_of(text), ""]
    found = []
    for at, word in enumerate(words):
        number = word if word.isdecimal() else NUMBER_WORDS.get(word)
        if number:
            sign = words[at - 1] if words[at - 1] in ("+", "-") else ""
            lead = words[at - 2] if sign else words[at - 1]
            found.append((f"-{number}" if sign == "-" else number, (singular(lead), singular(words[at + 1]))))
    return found


def stale_numbers(printed: str, played: str) -> list[str]:
    """The numbers of a card's printed text that the wording which it plays from does not bear out.

    That wording may spell out more than is printed, and may say "a" or "target" for 1.
    """
    said, done = numbers_in(printed), numbers_in(played)
    said_sizes, done_sizes = ({number.lstrip("-") for number, _ in x} - {ARTICLE} for x in (said, done))
    excused = done_sizes | {ARTICLE} | (set() if done_sizes - said_sizes else {"1"})
    stale = []
    for number, place in said:
        there = {other.replace(ARTICLE, "1") for other, its_place in done if its_place == place}
        if number.lstrip("-") not in excused or (there and number.replace(ARTICLE, "1") not in there):
            stale.append(number.replace(ARTICLE, "1"))
    return list(dict.fromkeys(stale))


def disagreements(row: Row, effect: str) -> Iterator[tuple[str, str]]:
    """A column and a warning, where a printed number is not the one that is played."""
    for printed, stand_in in ((effect, "plays_as"), (row.text("summon"), "summon_as")):
        texts = (text[:LONGEST_TEXT].replace(row.name, "~") for text in (printed, row.text(stand_in)))
        if row.text(stand_in) and (stale := stale_numbers(*texts)):
            fact = f"The printed text has {' and '.join(stale)} where {stand_in} does not"
            yield stand_in, f"{fact}, and {stand_in} is what is played. Make their numbers agree, or clear it."


def warnings(cards: Sequence[Card]) -> list[Problem]:
    faces = [card.printed for card in cards]
    faces += tokens_in(ability for face in faces for ability in face.abilities)
    changeable = changeable_qualities(faces) | {t.TOKEN}

    @cache
    def exists(description: Cards) -> bool:
        return any(could_fit(description, face, changeable) for face in faces)

    found = []
    for card in cards:
        for ability in card.printed.abilities:
            messages = list(doubts(card, ability))
            for node in walk(ability.on + ability.costs):
                if (
                    isinstance(node, Cards)
                    and any(isinstance(x, Trait | Named) for x in node.tests)
                    and not exists(node)
                ):
                    noun = AbilityWriter(card.game.words).kind(Cards(t.ANYWHERE, tests=node.tests))
                    messages.append(f"This can never fire with this set: no card or token in it is {noun}.")
            column = "summon" if ability.means == ev.BY_SUMMON else "effect"
            found += [
                Problem(card.row, column, card.name, "warning", f'In "{ability.text}": {text}') for text in messages
            ]
    return found


def doubts(card: Card, ability: Ability) -> Iterator[str]:
    words = card.game.words
    if ability.by_choice() and not (
        ability.costs or ability.per_turn or ability.per_game or ability.means & ev.BY_HAND
    ):
        if not any(getattr(node, "cards", None) == THIS and hasattr(node, "origin") for node in walk(ability.do)):
            advice = 'Add "When played," or "Once per turn,".'
            yield f"This is free and has no limit, so it can be used without end. {advice}"
    condition = ability.condition
    if ability.by_choice() and isinstance(condition, During):
        if condition.side == t.OPPONENT or condition.stage not in ("", *words.acting_stages):
            yield "This can never be used: effects are used by choice only while you are playing cards or attacking."
    if ability.on and ability.means & ev.BY_COUNTER and all(is_own_action(pattern) for pattern in ability.on):
        yield "This can never fire: a Counter answers only the opponent's actions. Make it On Action."
    if ability.means == ev.BY_SUMMON and len(words.acting_stages) > 1 and needs_an_attack(ability):
        yield "Cards are played before the turn's attacks, so only an attack made by an effect can meet this."
    statics = [x for other in card.printed.abilities for x in other.statics if x.subject == THIS and not x.condition]
    if ability.on and all(pattern.kinds & OWN_DEEDS & ~ev.PLAY and pattern.card == THIS for pattern in ability.on):
        if any(x.change == Change(continuous.CANT_ATTACK) for x in statics):
            yield "This can never fire: the card can't attack."
    for pattern in ability.on:
        own_hit = (pattern.kinds, pattern.other, pattern.means) == (ev.HURT, THIS, ev.BY_BATTLE)
        if own_hit and not card.printed.stats[t.OFFENSE]:
            yield f"This can never fire unless the card's {words.stats[t.OFFENSE]} is raised from 0."
        if pattern.kinds == ev.STAGE_START and pattern.stage == list(words.stages)[-1] and pattern.player == t.YOU:
            if any(isinstance(node, GainEnergy) for node in walk(ability.do)):
                yield f"The {words.energy[1]} gained here will be lost at once, as the turn ends."


def needs_an_attack(ability: Ability) -> bool:
    condition = ability.condition
    return (
        isinstance(condition, Compare)
        and isinstance(condition.left, Happened)
        and (condition.left.pattern.kinds, condition.left.period) == (ev.ATTACK, THIS_TURN)
        and condition.op in (qualities.AT_LEAST, qualities.MORE)
    )


def is_own_action(pattern: Pattern) -> bool:
    own_card = pattern.card == THIS or getattr(pattern.card, "whose", None) == YOU
    if pattern.kinds & OWN_DEEDS:
        return own_card
    own_moment = pattern.kinds & (ev.MOMENTS | ev.USE) != 0 and pattern.player == t.YOU
    return own_moment or (pattern.by == t.YOU and not pattern.means & ev.BY_BATTLE)
