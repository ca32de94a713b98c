"""What a person can do on the table: the prompt, the lit cards, and a clicked card's menu."""

from typing import Any

from ...engine import event_kinds as ev, terms as t
from ...engine.flow.turns import Act
from ...play.actions import Action, is_idle, prompt
from ...play.by_hand import plain_actions
from ...play.game import Game
from ...play.telling import explain
from ...play.telling.previews import preview
from ...play.telling.wording import sentence_of
from ...play.views import is_visible, label
from .seating import Seating

ON_CARDS = (t.PLAY, t.SUMMON, t.USE, t.ATTACK, t.SPECIAL, t.PICK, t.COUNTER)
MOST_OUTCOMES = 5
MOST_SPENT = 2


def kind(action: Action) -> int:
    return t.kind_of(action.code)


class Choices:
    """The moves of the person at the screen. There are none while anybody else is to move."""

    def __init__(self, game: Game, seating: Seating) -> None:
        self.game, self.seating = game, seating
        self.p = game.history.now.position
        self.narrator = game.narrator(seating.seat)
        mine = game.to_move in seating.watchers and not seating.covered and not game.history.standing.picture
        self.actions = game.actions() if mine else []

    def cards_of(self, action: Action) -> list[int]:
        """What to click for it. One action stands for all the copies of a card in a hand or Dump."""
        p, card = self.p, t.card_of(action.code)
        if kind(action) not in ON_CARDS or p.is_house_rule(card):
            return []
        if card < t.FIRST_CARD or p.zone(card) not in (t.HAND, t.DUMP):
            return [card]
        return [x for x in p.piles[p.place[card]] if p.face[x] is p.face[card] and is_visible(p, x, self.seating.seat)]

    def on(self, card: int | None) -> list[Action]:
        return [action for action in self.actions if card in self.cards_of(action)]

    def at_once(self, card: int, selected: int | None) -> Action | None:
        """The move that a click makes without asking: a choice, an attack on a lit target, or a plain play."""
        for action in self.on(selected):
            if kind(action) == t.ATTACK and t.argument_of(action.code) == card:
                return action
        own = self.on(card)
        return own[0] if len(own) == 1 and (kind(own[0]) == t.PICK or self.is_plain(own[0])) else None

    def is_plain(self, action: Action) -> bool:
        """Paying for a card that goes from the hand onto the field, and costs its player nothing else."""
        card = t.card_of(action.code)
        if kind(action) != t.PLAY or self.p.zone(card) != t.HAND or self.p.face[card].is_spell:
            return False
        if self.p.face[card].printed.unread:  # its menu has more to offer
            return False
        return not preview(self.narrator, self.p, action.code).costly

    def cancel_point(self) -> int | None:
        """The moment at which the player began the move that is now asking them something."""
        history = self.game.history
        if not self.actions or isinstance(self.p.question, Act):
            return None
        for before in reversed(range(history.at)):
            step = history.line[before + 1].step
            if not isinstance(step, Action) or kind(step) == t.END_STAGE:
                return None
            if step.player != self.p.decider and kind(step) != t.DECLINE:  # a Counter held back must not show
                return None
            if isinstance(history.line[before].position.question, Act):
                return before
        return None

    def off_table(self) -> list[int]:
        """The cards to choose among that lie in a Deck, a Dump or elsewhere out of sight."""
        picks = [t.card_of(action.code) for action in self.actions if kind(action) == t.PICK]
        return [card for card in picks if card >= t.FIRST_CARD and self.p.zone(card) not in (t.HAND, t.FIELD)]

    def may_resolve(self, card: int) -> bool:
        """Whether the person at the screen can now carry out the card's unread text, in either player's turn."""
        p, seating = self.p, self.seating
        is_live = not (self.game.history.standing.picture or self.game.notices or p.ending)
        return bool(p.face[card].printed.unread and seating.watchers) and is_live and isinstance(p.question, Act)

    def just_spent(self) -> list[int]:
        """The cards with unread text that have gone to a Dump in this stage, where they would be out of sight."""
        p, found = self.p, []
        e = p.last_event if self.game.has_unread_text else None
        while e is not None and not e.kinds & ev.STAGE_OVER:
            if e.kinds & (ev.PLAY | ev.TO_DUMP) and p.zone(e.card) == t.DUMP and self.may_resolve(e.card):
                found.append(e.card)
            e = e.previous
        return list(dict.fromkeys(found))[:MOST_SPENT]

    # What the surface is sent

    def bar(self) -> dict[str, Any]:
        game, shown = self.game, self.game.history.shown
        if game.notices:
            return {"prompt": "This is the record of a saved game: use the timeline."}
        if game.history.standing.picture:
            what = f"The end of {self.narrator.when(shown)}." if shown.turn else "The opening deal."
            resume = [{"label": "Play on from here", "send": {"type": "resume"}}]
            return {"prompt": what, "buttons": resume if self.seating.people else []}
        if game.to_move is None:
            return {"prompt": sentence_of(self.narrator.ending(shown)), "asking": True}
        name = game.names[game.to_move]
        if self.actions:
            return self.own_bar(name)
        if game.to_move in self.seating.people:
            return {"prompt": f"{name} to move. Switch Hands, below, to their seat."}
        question = prompt(self.narrator, self.p) if self.seating.seat in (None, game.to_move) else ""
        resume = [{"label": f"Let {name} play", "send": {"type": "resume"}}]
        return {"prompt": f"{name} to move. {question}".strip(), "buttons": resume if self.seating.people else []}

    def own_bar(self, name: str) -> dict[str, Any]:
        p, question = self.p, prompt(self.narrator, self.p)
        lit = {card for action in self.actions for card in self.cards_of(action)}
        buttons = [self.button(action) for action in self.actions if self.needs_button(action)]
        for card in self.just_spent():
            buttons.insert(0, {"label": f"Resolve {label(p, card)} by hand", "send": {"type": "by_hand", "id": card}})
        if self.off_table():
            buttons.insert(0, {"label": "Show the choices", "send": {"type": "choices"}, "quiet": True})
        if self.cancel_point() is not None:
            buttons.append({"label": "Cancel", "send": {"type": "cancel"}, "quiet": True})
        ends_turn = not is_idle(p) and p.stage == self.game.spec.words.acting_stages[-1]
        ending = "end the stage and your turn" if ends_turn else "end the stage"
        advice = f"click a lit card, or {ending}." if lit else f"nothing more to do but {ending}."
        whose = f"{name} to choose. " if len(self.seating.people) > 1 else ""
        return {
            "prompt": whose + question if question else f"{name}: {advice}",
            "asking": bool(question),
            "buttons": buttons,
            "lit": sorted(lit),
            "lit_piles": sorted({p.place[card] for card in lit if card >= t.FIRST_CARD and p.zone(card) == t.DUMP}),
        }

    def needs_button(self, action: Action) -> bool:
        if kind(action) == t.PICK:
            return t.card_of(action.code) < t.FIRST_CARD
        return not self.cards_of(action) or kind(action) == t.COUNTER

    def button(self, action: Action) -> dict[str, Any]:
        return {"label": action.text, "send": {"type": "act", "index": self.actions.index(action)}}

    def menu(self, card: int, in_full: bool) -> dict[str, Any]:
        """What the card can do, with what would come of it, and why it cannot do the rest.

        A card that has no move, or any card `in_full`, also tells of its triggers and Continuous text.
        """
        game, p, own = self.game, self.game.history.shown, self.on(card)
        lines = []
        if game.history.standing.picture:
            lines = ["No move is made at this point of the game."]
        elif not game.notices:
            lines = list(explain.obstacles(self.narrator, p, card, only_hindered=bool(own) and not in_full))
        lines += filter(None, (explain.stat_summary(game.spec, p, card, stat) for stat in range(3)))
        return {
            "card": card,
            "title": label(p, card),
            "options": [self.button(action) | {"outcome": self.outcome(action)} for action in own],
            "targets": [t.argument_of(action.code) for action in own if kind(action) == t.ATTACK],
            "lines": lines if lines or own else ["It has nothing to do here."],
            "by_hand": plain_actions(game.spec) if self.may_resolve(card) else [],
        }

    def outcome(self, action: Action) -> str:
        lines = preview(self.narrator, self.p, action.code).lines
        return " ".join(lines[:MOST_OUTCOMES]) + (" …" if len(lines) > MOST_OUTCOMES else "")
