"""Scenario files: a position, some moves, and the expected result."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...cards.card_set import CardSet
from ...cards.loading import own_columns
from ...engine import terms as t
from ...engine.effects.naming import Declare
from ...engine.flow.choices import Pick
from ...engine.flow.turns import Act
from ...engine.state import stats
from ...errors import LabError
from ...games.spec import GameSpec
from ...sheets.cells import KEYWORD_ROW, clean, key
from ...sheets.files import MOST_ROWS, FilePath, path_of, read_text
from ..actions import Action
from ..migrations import with_assumed_keywords
from ..setups import check_keys, side_keys, whole_number
from ..stepping import BaseGame
from ..views import ZONES, label
lazy from .yaml_files import read_yaml

LARGEST_FILE = 2_000_000
SIDES = ("you", "opponent")
ANSWERS = {"yes": True, "true": True, "no": False, "false": False}
LAYOUT = ("turn", "stage", "rules", "seed", "streams", "arrivals", *SIDES)


@dataclass(frozen=True)
class Outcome:
    name: str
    failure: str  # empty if it passed
    game: BaseGame | None  # as far as it got

    @property
    def passed(self) -> bool:
        return not self.failure


def run_file(path: FilePath, game_named: Callable[[Any], GameSpec], make: type[BaseGame] = BaseGame) -> list[Outcome]:
    """Raises LabError if the file as a whole cannot be read."""
    file = path_of(path)
    document = read_yaml(read_text(file, LabError, LARGEST_FILE), file.name)
    check_keys(document, ["game", "scenarios", "cards", "card_set", "sheet", "columns", "version"], "A scenario file")
    if document.get("version", 1) != 1:
        raise LabError(f"This scenario file is in format {document['version']!r}; this Crackers Lab reads format 1.")
    if "game" not in document or not isinstance(document.get("scenarios"), list) or not document["scenarios"]:
        raise LabError('A scenario file needs a "game" and a list of "scenarios".')
    cards = cards_of(document, game_named(document["game"]), file.parent)
    return [run(scenario, cards, number, make) for number, scenario in enumerate(document["scenarios"], 1)]


def cards_of(document: Mapping[str, Any], game: GameSpec, folder: Path) -> CardSet:
    """The file's own cards stand in for any of the same name in its card set."""
    rows = document.get("cards") or []
    if not isinstance(rows, list) or len(rows) > MOST_ROWS:
        raise LabError(f'"cards" must be a list of at most {MOST_ROWS:,} rows.')
    own = [own_row(row, game) for row in rows]
    if "card_set" not in document:
        as_played = "version" in document  # as `save_scenario` writes it
        return with_assumed_keywords(CardSet.of(game, own, as_played), as_played)
    tab, columns = document.get("sheet"), document.get("columns") or {}
    if not isinstance(columns, Mapping):
        raise LabError('Write "columns" as {Header: column}.')
    path = folder / str(document["card_set"]).replace("\\", "/")
    sheet = CardSet.load(path, [game], None if tab is None else str(tab), {str(a): str(b) for a, b in columns.items()})
    names = {key(str(row["name"])) for row in own}
    kept = [row for row in sheet.records() if key(row.get("name", "")) not in names]
    return sheet.with_records(kept + own) if own else sheet


def own_row(row: Any, game: GameSpec) -> dict[str, Any]:
    if not isinstance(row, Mapping):
        raise LabError('Each of "cards" must be a row with a name.')
    try:
        record = own_columns(game, row)
    except LabError as error:
        raise LabError(f'The card "{row.get("name", "")}": {error}') from None
    if not clean(record.get("name")):
        raise LabError('Each of "cards" must be a row with a name.')
    for name, value in record.items():
        if isinstance(value, Mapping) or (value is None and name not in (column.name for column in game.columns)):
            raise LabError(
                f'The card "{record["name"]}" is cut up at "{name}". '
                "Put text that holds a comma or a colon in quotation marks."
            )
    return record if KEYWORD_ROW.fullmatch(clean(record["name"])) else game.with_defaults(record)


def run(scenario: Any, cards: CardSet, number: int, make: type[BaseGame] = BaseGame) -> Outcome:
    name = str(scenario.get("name") or f"scenario {number}") if isinstance(scenario, Mapping) else f"scenario {number}"
    game, where = None, "set-up"
    try:
        shared = cards.game.shared_names
        check_keys(scenario, ["name", "steps", *LAYOUT, *shared], "A scenario")
        game = make.sandbox(cards, **{k: v for k, v in scenario.items() if k in (*LAYOUT, *shared) and v is not None})
        steps = scenario.get("steps")
        if not isinstance(steps, list) or not steps:
            raise LabError('It needs a list of "steps".')
        script = Script(game)
        for at, step in enumerate(steps, 1):
            where = f"step {at} ({shown(step)})"
            script.step(step)
        where = "at its end"
        script.require_settled()
    except LabError as error:
        return Outcome(name, f"{where}: {error}", game)
    return Outcome(name, "", game)


def shown(step: Any) -> str:
    if isinstance(step, Mapping):
        return ", ".join(str(k) if k == "expect" else f"{k}: {shown(v)}" for k, v in step.items())
    if isinstance(step, list):
        return "[" + ", ".join(f'"{x}"' if isinstance(x, str) and "," in x else shown(x) for x in step) + "]"
    return "null" if step is None else str(step)


class NotLegal(LabError):
    """A well-formed move that cannot be made now."""


class Script:
    def __init__(self, game: BaseGame) -> None:
        self.game = game
        self.moves = f"play summon use attack choose counter decline end pick done until {game.spec.special}".split()

    def step(self, step: Any) -> None:
        kind, value = self.parts(step, [*self.moves, "refuse", "expect"])
        if kind == "expect":
            self.expect(value)
        elif kind == "refuse":
            try:
                Script(self.game.copy()).move(*self.parts(value, self.moves))
            except NotLegal:
                return
            raise LabError("expected it to be illegal, found it legal.")
        else:
            self.move(kind, value)

    def parts(self, step: Any, known: list[str]) -> tuple[str, Any]:
        step = {step: None} if isinstance(step, str) else step
        check_keys(step, known, "A step")
        if len(step) != 1:
            raise LabError("A step is one move. Start each with its own dash.")
        return next(iter(step.items()))  # type: ignore[no-any-return]

    def require_settled(self) -> None:
        if self.game.prompt:
            raise NotLegal(f"a choice is still open: {self.game.prompt} {self.possible()}")

    def possible(self) -> str:
        return "The game is over." if self.game.over else f"Possible: {'; '.join(map(str, self.game.actions()))}."

    def move(self, kind: str, value: Any) -> None:
        if kind == "until":
            self.until(value)
        elif kind == "choose":
            self.choose(value)
        elif kind in ("decline", "end", "done"):
            if value not in (None, True):
                raise LabError(f'Write "{kind}" by itself.')
            self.take(kind)
        elif kind == "pick":
            name, twin = value if isinstance(value, list) and len(value) == 2 else (value, 1)
            self.take("choose", self.answer_name(name), twin=whole_number(twin, "Which of them", 1) - 1)
        elif kind == "attack":
            if not isinstance(value, list) or len(value) != 2:
                raise LabError("Write an attack as [Card, Target], where the target is a card or player.")
            self.take(kind, self.known(value[0]), "player" if value[1] == "player" else self.known(value[1]))
        elif isinstance(value, list) and len(value) == 2 and kind in ("use", "counter"):
            self.take(kind, self.known(value[0]), number=whole_number(value[1], "The line's number", 1))
        else:
            self.take(kind, self.known(value))

    def known(self, name: Any) -> str:
        """A misspelt name is a fault in the file, which must not pass as an illegal move."""
        cards, text = self.game.setup.sets[0], str(name)
        base = text.rpartition(" #")[0] if text not in cards and text.rpartition(" #")[2].isdigit() else text
        if key(base) not in {key(other.name) for other in (*cards.tokens, *self.game._p.rules.house)}:
            cards[base]
        return text

    def take(
        self, kind: str, card: str | None = None, target: str | None = None, number: int = 0, twin: int = 0
    ) -> None:
        p = self.game._p
        fitting = [
            action
            for action in self.game.actions()
            if action.kind == kind
            and is_named(action.card, card)
            and is_named(action.target, target)
            and number in (0, action.number)
            and twin in (0, action.twin)
        ]
        if not fitting:
            found = f"this question open: {self.game.prompt}" if self.game.prompt else "it illegal."
            raise NotLegal(f"expected it to be legal, found {found} {self.possible()}")

        def age(action: Action) -> tuple[int, ...]:
            cards = (t.card_of(action.code), t.argument_of(action.code) if kind == "attack" else 0)
            return tuple(p.entered[c] if p.zone(c) == t.FIELD else 1 << 30 for c in cards)

        self.game.play(min(fitting, key=age))

    def choose(self, answer: Any) -> None:
        cards = self.game.setup.sets[0]
        answer = ANSWERS.get(answer.casefold(), answer) if isinstance(answer, str) and answer not in cards else answer
        if isinstance(self.game._p.question, Declare):
            self.declare(str(answer))
        elif isinstance(answer, bool):
            self.take("yes" if answer else "no" if not isinstance(self.game._p.question, Pick) else "done")
        elif isinstance(answer, int) and answer not in cards:
            self.take("mode", number=whole_number(answer, "A mode's number", 1))
        elif any(action.kind == "attack" for action in self.game.actions()) and self.game.prompt:
            self.take("attack", target="player" if answer in ("opponent", "player") else self.known(answer))
        else:
            self.pick(answer if isinstance(answer, list) else [answer])

    def declare(self, word: str) -> None:
        named = [action for action in self.game.actions() if key(str(action.card)) == key(word)]
        if not named:
            raise NotLegal(f'expected "{word}" to be on offer. {self.possible()}')
        self.game.play(named[0])

    def pick(self, names: list[Any]) -> None:
        """A list is the whole answer. The game may complete it by itself, but only with the cards that it names."""
        p = self.game._p
        question, depth, source = p.question, len(p.stack), p.stack[-1].source
        if not isinstance(question, Pick):
            raise NotLegal(f"expected a choice of cards, found none. {self.possible()}")
        forced = Counter(key(p.face[card].name) for card in question.pool.find(p, p.stack[-1]))
        purpose = p.purpose

        def still_open(same_pick: bool) -> bool:
            now = self.game._p
            if now.ending or now.purpose is not purpose or len(now.stack) != depth or now.stack[-1].source != source:
                return False
            return bool(now.stack[-1].picking) if now.question is question else not same_pick

        for at, name in enumerate(names):
            if at and not still_open(False):
                if len(names) > self.most(question, p) or not all(
                    forced[key(str(rest).split(" #")[0])] for rest in names[at:]
                ):
                    raise NotLegal(f"the choice was complete after {at} of these {len(names)} cards.")
                return
            self.take("choose", self.answer_name(name))
        if (not names or still_open(True)) and any(action.kind == "done" for action in self.game.actions()):
            self.take("done")
        elif not names:
            raise NotLegal(f"expected that none could be chosen, found that one must be. {self.possible()}")

    def answer_name(self, name: Any) -> str:
        """A scenario's "you" is player 0, but an action's is whoever decides."""
        if name in SIDES:
            return SIDES[SIDES.index(name) ^ (self.game.to_move == 1)]
        return self.known(name)

    def most(self, question: Pick, p: Any) -> int:
        parts = getattr(getattr(p.purpose, "cards", None), "parts", (question,))
        return sum(part.wanted(p, p.stack[-1]) for part in parts if isinstance(part, Pick))

    def until(self, goal: Any) -> None:
        game, stages = self.game, list(self.game.spec.words.stages)
        check_keys(goal, ["turn", "stage"], '"until"')
        stage = goal.get("stage", game.spec.words.acting_stages[0])
        check_keys({stage: 0} if isinstance(stage, str) else None, stages, "A turn")
        wanted = (whole_number(goal.get("turn", game.turn), "turn", 1), stages.index(stage))
        self.require_settled()
        if wanted < (game.turn, stages.index(game.stage)) and not game.over:
            raise LabError(f"that is in the past: it is turn {game.turn}, {game.stage}.")
        while not game.over and (game.turn, stages.index(game.stage)) < wanted and isinstance(game._p.question, Act):
            self.take("end")

    # Expectations

    def expect(self, expected: Any) -> None:
        game = self.game
        shared = game.spec.shared_counts(game._p)
        check_keys(expected, [*SIDES, "stats", "turn", "stage", "winner", "ending", *shared], '"expect"')
        found = {"turn": game.turn, "stage": game.stage, "ending": game.ending, **shared}
        found["winner"] = None if game.winner is None else SIDES[game.winner]
        wrong: list[str] = []
        for name, value in expected.items():
            if name in SIDES:
                wrong += self.side(SIDES.index(name), value)
            elif name == "stats":
                wrong += self.stats(value)
            elif not same(found[name], value):
                wrong.append(f"expected {name} {shown(value)}, found {shown(found[name])}")
        if wrong:
            raise LabError("; ".join(wrong) + "." + (f" A choice is still open: {game.prompt}" if game.prompt else ""))

    def side(self, seat: int, expected: Any) -> list[str]:
        p, (health, _, _) = self.game._p, self.game.spec.keys
        check_keys(expected, list(dict.fromkeys([*side_keys(self.game.spec), "energy"])), "A player")
        wrong = []
        for name, value in expected.items():
            found: Any = (p.health if name == health else p.energy)[seat]
            right = same(found, value)
            if name in ZONES:
                found = [p.face[card].name for card in p.pile(ZONES[name], seat)]
                right = (
                    sorted(map(key, found)) == sorted(key(str(x)) for x in value)
                    if isinstance(value, list)
                    else same(len(found), value)
                )
            if not right:
                wrong.append(f"expected {SIDES[seat]} {name} {shown(value)}, found {shown(found)}")
        return wrong

    def stats(self, expected: Any) -> list[str]:
        p, columns = self.game._p, list(self.game.spec.stat_columns)
        if not isinstance(expected, Mapping):
            raise LabError('Write "stats" as {Card: {' + columns[2] + ": 2}}.")
        wrong = []
        for name, values in expected.items():
            check_keys(values, columns, "A card")
            on_field = [c for seat in (0, 1) for c in p.pile(t.FIELD, seat) if is_named(label(p, c), str(name))]
            if not on_field:
                raise LabError(f"expected {name} on the field, found none there.")
            card = min(on_field, key=lambda c: p.entered[c])
            for column, value in values.items():
                found = stats.stat(p, card, columns.index(column))
                if not same(found, value):
                    wrong.append(f"expected {name} {column} {value}, found {found}")
        return wrong


def same(found: Any, expected: Any) -> bool:
    return bool(found == expected) and not isinstance(expected, bool)


def is_named(label: str | None, wanted: str | None) -> bool:
    return wanted is None or (
        label is not None and key(wanted) in (key(label), key(label.rpartition(" #")[0] or label))
    )
