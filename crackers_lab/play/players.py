"""Bots by name, and a designer's own."""

from collections.abc import Callable, Sequence
from typing import Any

from ..bots.base import BaseBot, RandomBot
from ..bots.rule import RuleBot
from ..bots.search import SearchBot
from ..engine.state import Position, knowledge
from ..errors import LabError, did_you_mean
from ..games.spec import GameSpec
from .actions import Action, actions_of
from .views import View

BOTS: dict[str, Callable[..., BaseBot]] = {"random": RandomBot, "rule": RuleBot, "search": SearchBot}


class Bot:
    """Subclass this to write a bot. It sees only what its seat may see.

    Take any luck from `view.random` and keep nothing from one choice to the next, so that its games replay.
    """

    def choose(self, view: View, actions: list[Action]) -> Action:
        raise NotImplementedError

    def ask(self, bot: str, view: View) -> Action:
        """What one of the built-in bots would do."""
        code = make_bot(bot, view.game).choose(view._position)
        return next(action for action in actions_of(view.game, view._position) if action.code == code)


class UserBot(BaseBot):
    def __init__(self, bot: Any, game: GameSpec) -> None:
        super().__init__(game.tactics())
        self.bot, self.game = bot, game

    def __reduce__(self) -> tuple[Any, ...]:
        return UserBot, (self.bot, self.game)

    def choose(self, p: Position) -> int:
        seen = knowledge.sample(p, p.decider, knowledge.private_seed(p))
        actions = actions_of(self.game, p)
        action = getattr(self.bot, "choose", self.bot)(View(self.game, seen, p.decider), list(actions))
        if action not in actions:
            raise LabError(
                f"The bot {bot_name(self.bot)} returned {action!r}, which is not one of the actions that it was given."
            )
        return actions[actions.index(action)].code


def make_bot(bot: Any, game: GameSpec) -> BaseBot:
    if isinstance(bot, str):
        if bot not in BOTS:
            raise LabError(f'There is no bot "{bot}".{did_you_mean(bot, BOTS)} The bots are: {", ".join(BOTS)}.')
        return BOTS[bot](game.tactics())
    bot = bot() if isinstance(bot, type) else bot
    if not callable(getattr(bot, "choose", bot)):
        raise LabError(f"A bot is {', '.join(map(repr, BOTS))}, or an object with a choose(view, actions) method.")
    return UserBot(bot, game)


def bot_name(bot: Any) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def pair_of(bots: Any) -> tuple[Any, Any]:
    """One bot for both seats, or one for each."""
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        return bots, bots
    if len(bots) != 2:
        raise LabError('Give one bot for each player, as in bots=("rule", "random").')
    return bots[0], bots[1]
