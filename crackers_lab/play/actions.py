"""What can be done now, as sentences and by meaning."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..engine import terms as t
from ..engine.effects.base import CardEffect
from ..engine.effects.compound import May, Modes
from ..engine.effects.naming import Declare
from ..engine.flow.choices import Pick
from ..engine.flow.turns import Act
from ..engine.queries.selectors import YOU, Who
from ..engine.state import Ability, Position, stats, walk
from ..games.spec import GameSpec
from ..text.lexer import capital
from ..text.restate import AbilityWriter
from .telling.narration import Narrator
from .telling.wording import effects_text, sentence_of
from .views import label

KINDS = "end play summon use attack special choose done yes no mode counter decline".split()
PLAYER_NAMES = ("you", "opponent")


@dataclass(frozen=True)
class Action:
    """One legal move. It prints as a sentence."""

    player: int
    kind: str  # end, play, summon, use, attack, sacrifice, choose, done, yes, no, mode, counter or decline
    card: str | None  # numbered, as in "Pup #2", when the field holds several of one name
    target: str | None  # of an attack: a card, or "player"
    number: int  # which of a card's lines, or which mode, from 1; otherwise 0
    text: str = field(compare=False)
    code: int = field(compare=False)
    twin: int = 0  # tells apart moves that would otherwise read the same

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text}>"

    def meaning(self) -> dict[str, Any]:
        """What a saved game keeps of it."""
        names = ("kind", "card", "target", "number", "twin")
        return {"player": self.player} | {name: getattr(self, name) for name in names if getattr(self, name)}


def actions_of(game: GameSpec, p: Position) -> list[Action]:
    found: list[Action] = []
    seen: dict[tuple[Any, ...], int] = {}
    for code in p.options:
        kind, card, argument = t.kind_of(code), t.card_of(code), t.argument_of(code)
        name = target = None
        if kind == t.PICK and card < t.FIRST_CARD:
            name = PLAYER_NAMES[card != p.decider]
        elif card:
            name = label(p, card)
        elif isinstance(p.question, Declare):
            name = p.question.labels(p)[argument]
        if kind == t.ATTACK:
            target = label(p, argument) if argument >= t.FIRST_CARD else "player"
        number = argument + 1 if kind == t.MODE else line_number(p, card, ability_of(p, code))
        meaning = (game.special if kind == t.SPECIAL else KINDS[kind], name, target, number)
        seen[meaning] = seen.get(meaning, -1) + 1
        found.append(Action(p.decider, *meaning, sentence(game, p, code), code, seen[meaning]))
    return found


def is_idle(p: Position) -> bool:
    """Whether the pause is only for looking at a stage in which nobody acts."""
    return isinstance(p.question, Act) and not p.question.plays and not p.question.attacks


def ability_of(p: Position, code: int) -> Ability | None:
    if t.kind_of(code) == t.USE:
        return stats.abilities(p, t.card_of(code))[t.argument_of(code)]
    return p.stack[-1 - t.argument_of(code)].ability if t.kind_of(code) == t.COUNTER else None


def line_number(p: Position, card: int, ability: Ability | None) -> int:
    """Among the card's abilities of its sort, so that adding another sort of line does not change it."""
    if ability is None:
        return 0
    alike = [other for other in stats.abilities(p, card) if other.do and bool(other.on) == bool(ability.on)]
    return next((at for at, other in enumerate(alike, 1) if other is ability), 1)


def sentence(game: GameSpec, p: Position, code: int) -> str:
    kind, card, argument = t.kind_of(code), t.card_of(code), t.argument_of(code)
    words, name = game.words, label(p, card)
    if kind == t.END_STAGE:
        return f"End the {words.stages[p.stage]}"
    if kind == t.PLAY:
        price = stats.price(p, card)
        origin = f" from the {words.dump}" if p.zone(card) == t.DUMP else ""
        return f"Play {name}{origin}" + (f" for {words.energy_count(price)}" if price > 0 else "")
    if kind == t.SUMMON:
        return f"Play {name} by its Summoning Condition"
    if kind in (t.USE, t.COUNTER):
        ability = ability_of(p, code)
        assert ability is not None
        return f"{'Use' if kind == t.USE else 'Counter with'} {name} ({ability.text.rstrip('.')})"
    if kind == t.ATTACK:
        return f"Attack {label(p, argument) if argument >= t.FIRST_CARD else 'directly'} with {name}"
    if kind == t.SPECIAL:
        return f"{game.special.title()} {name}"
    if kind == t.PICK:
        return f"Choose {picked(game, p, card)}"
    if kind == t.MODE and isinstance(p.question, Modes):
        return capital(effects_text(game.words, p.question.modes[argument]))
    if kind == t.MODE and isinstance(p.question, Declare):
        return f"Name {p.question.labels(p)[argument]}"
    return {t.DONE: "Choose no more", t.YES: "Yes", t.NO: "No", t.DECLINE: "Use no Counter"}[kind]


def picked(game: GameSpec, p: Position, card: int) -> str:
    own = p.seat(card) == p.decider
    if card < t.FIRST_CARD:
        return "yourself" if own else "your opponent"
    whose = "your" if own else "your opponent's"
    if p.zone(card) == t.FIELD:
        return f"{whose} {label(p, card)}"
    return f"{p.face[card].name} from {whose} {AbilityWriter(game.words).zone_word(p.zone(card))}"


def prompt(narrator: Narrator, p: Position) -> str:
    """The open question; empty when the turn player is simply free to act."""
    question, game = p.question, narrator.game
    if p.ending or isinstance(question, Act):
        return ""
    f = p.stack[-1]
    if p.options[-1] == t.DECLINE:
        return f"{narrator.sentence(f.event, p, pending=True) if f.event else ''} Use a Counter?"
    source = p.face[f.source].name
    if isinstance(question, Ability):
        return f"{source}: {question.text} Use it?"
    if isinstance(question, May):
        theirs = " (as its controller would say it)" if p.decider != f.player else ""
        return f"{source}: {effects_text(game.words, question.do)}{theirs}?"
    if isinstance(question, Pick) and isinstance(p.purpose, CardEffect):
        so_far = f" Chosen so far: {', '.join(label(p, card) for card in f.picking)}." if len(f.picking) else ""
        return f"{source}: {choice(game, p, question)}{so_far}"
    if isinstance(question, Declare):
        return f"{source}: {effects_text(game.words, (replace(question, who=YOU),))}."
    return f"{source}: choose one."


def choice(game: GameSpec, p: Position, pick: Pick) -> str:
    """The card's line or, where that has several choices, the part of it that this one is for."""
    ability = p.stack[-1].ability
    text = ability.text if ability else ""
    picks = {node for node in walk(ability) if isinstance(node, Pick)}
    if len(picks) > 1 and isinstance(p.purpose, CardEffect) and pick in walk(p.purpose):
        text = sentence_of(effects_text(game.words, (p.purpose,)))
    what = "player" if isinstance(pick.pool, Who) else "card"
    return f"{text} {'Choose the next card, top first.' if pick.in_order else f'Choose a {what}.'}"
