"""Looking ahead: the chance of winning, and whether there is a win this turn."""

from dataclasses import dataclass, field
from typing import Any

from ..bots.base import play_out
from ..bots.rule import RuleBot
from ..engine import chance, terms as t
from ..engine.flow import runner
from ..engine.state import Position, knowledge
from ..games.spec import GameSpec
from .actions import Action, actions_of

PASSIVE = (t.DECLINE, t.NO, t.DONE)


def outcomes(p: Position, player: RuleBot, games: int, seat: int | None) -> list[int]:
    """Of so many play-outs by the rule bot: the wins of each player, and the games with no winner.

    With no `seat`, both hands are as they stand and only the order of the decks is guessed.
    """
    counts = [0, 0, 0]
    for number in range(games):
        guess = knowledge.sample(p, t.EITHER if seat is None else seat, number)
        guess.quieten()
        play_out(guess, player, player, p.rules.turn_limit)
        counts[guess.winner] += 1
    return counts


@dataclass(frozen=True)
class Lethal:
    """`answer` is "yes", with the `line` of play; "no"; or "not found within the budget"."""

    answer: str
    line: list[Action] = field(default_factory=list)
    tried: int = 0
    caveat: str = ""

    def __bool__(self) -> bool:
        return self.answer == "yes"

    def __str__(self) -> str:
        steps = [f"{number}. {action}" for number, action in enumerate(self.line, 1)]
        return "\n".join(
            [f"{self.answer.capitalize()} ({self.tried:,} positions tried). {self.caveat}".strip(), *steps]
        )

    __repr__ = __str__


def lethal(game: GameSpec, start: Position, budget: int, seat: int | None) -> Lethal:
    """Try every line of the turn player's, most aggressive first, with the opponent using nothing optional."""
    attacker, bot = start.player, RuleBot(game.tactics())
    if start.ending:
        return Lethal("no", caveat="The game is over.")
    root = knowledge.sample(start, t.EITHER if seat is None else seat, 0)
    root.watched = start.table.remembered
    pending: list[tuple[Position, tuple[tuple[Position, int], ...]]] = [(root, ())]
    seen: set[Any] = set()
    tried, uncertain, lucky = 0, False, None
    while pending and tried < budget:
        p, line = pending.pop()
        tried += 1
        gambled = used_luck(root, p, attacker, seat)
        uncertain |= gambled
        if p.winner == attacker:
            found = [actions_of(game, at)[list(at.options).index(code)] for at, code in line if at.decider == attacker]
            if not gambled:
                return Lethal("yes", found, tried, resistance(line, attacker, seat))
            lucky = lucky or found
        elif not p.ending and p.turn == start.turn and (key := fingerprint(p)) not in seen:
            seen.add(key)
            for code in ordered(bot, p, attacker):
                child = p.copy()
                runner.act(child, code)
                pending.append((child, (*line, (p, code))))
    if lucky:
        return Lethal(
            "only with luck", lucky, tried, "This line won for one guess at the cards to be drawn or the dice."
        )
    if pending:
        return Lethal("not found within the budget", [], tried)
    return Lethal("no", [], tried, "Not for certain, that is: some lines draw cards or roll dice." if uncertain else "")


def ordered(bot: RuleBot, p: Position, attacker: int) -> list[int]:
    """The options to try, best last."""
    bot.look_over(p.table)
    bot.judge.all_in = p.decider == attacker
    if p.decider != attacker:
        return [next((code for code in p.options if code in PASSIVE), None) or bot.best(p)]
    return sorted(p.options, key=lambda code: bot.score(p, code))


def used_luck(root: Position, p: Position, attacker: int, seat: int | None) -> bool:
    """Whether a die was rolled, or an unknown card taken from a deck other than by searching it."""
    if p.streams[chance.EFFECT_STREAM] != root.streams[chance.EFFECT_STREAM]:
        return True
    for owner in (0, 1):
        searched = p.streams[chance.DECK_STREAM + owner] != root.streams[chance.DECK_STREAM + owner]
        for card in root.pile(t.DECK, owner) if owner == attacker and not searched else ():
            if p.zone(card) != t.DECK and not root.known[card]:
                return True
    return False


def resistance(line: tuple[tuple[Position, int], ...], attacker: int, seat: int | None) -> str:
    if seat == attacker:
        return "It supposes that the opponent uses no Counter."
    answerable = any(at.decider != attacker for at, _ in line)
    return "The opponent gets a say on the way, and may be able to stop it." if answerable else ""


def fingerprint(p: Position) -> Any:
    """What makes two positions of one turn the same, so that one order of two moves is enough."""
    if len(p.stack) > 1 or p.table.looks_back:
        return object()
    modifiers = tuple((id(x.change), x.card, x.anchor, x.amount, x.last_turn) for x in p.modifiers)
    uses = frozenset(
        (use.card, id(use.ability), at) for at, use in enumerate(p.used_this_turn + p.used_this_game + p.already_true)
    )
    attacks = tuple(sorted((attack.attacker, attack.target) for attack in p.attacks))
    piles = tuple(tuple(pile if place < 2 else sorted(pile)) for place, pile in enumerate(p.piles))
    counts = (*p.health, *p.energy, *p.tallies, id(p.stack[0].todo), p.stage_ended)
    return piles, modifiers, uses, attacks, counts, frozenset(p.fresh), tuple(map(id, p.face))
