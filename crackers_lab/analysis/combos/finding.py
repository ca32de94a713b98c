"""`combos`: spending a budget on the graph's proposals, the likeliest first."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, zip_longest
from typing import Any

lazy from tqdm.auto import tqdm

from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...engine import mechanics, terms as t
from ...errors import LabError, did_you_mean
from ...play.setups import whole_number
from ..graph.signals import Line
from ..graph.tables import followers, longer
from .cycles import TIERS, Cycles
from .odds import chance_of_holding
from .pool import LARGEST_SET, Member, Members, Pool, added, parts
from .proofs import Attempt, Proof, Prover
from .prover import CHAIN, KINDS, LETHAL, LOOP, Goal
from .results import Account, Combos, Stretch
from .threats import Threats

BUDGET = 200_000
ENERGY = 10  # where the rules set no ceiling
LEAST_EFFECT_LIMIT = 1_000
SHARES = {LOOP: 7, CHAIN: 1, LETHAL: 2}  # of the budget; a set with few cycles leaves most of the first
# The most moves tried from one layout, for each BUDGET of the budget.
DEEP, SHALLOW = 600, 100
COLUMNS = ["cards", "kind", "proven", "how", "grows", "energy", "cost", "needs", "chance", "note", "proof"]
STOPS = {
    LOOP: "The text goes round, but in play it stops: by a cost, a limit, a full field or nothing to start it.",
    CHAIN: "The text allows it, but no line of play from these cards alone showed it.",
}
UNFINISHED = "The search stopped at its limit of moves, with no line found."


def combos(
    cards: CardSet | Deck,
    kinds: str | Sequence[str] = KINDS,
    size: int = LARGEST_SET,
    energy: int | None = None,
    turn: int = 4,
    rules: Mapping[str, Any] | None = None,
    budget: int = BUDGET,
    progress: bool | Callable[[int, int], object] = True,
) -> Combos:
    """Chains, loops and lethal sets of up to `size` cards, each tried in the real engine. A row a combo.

    `energy` is the most that a turn may start with. For a deck, `chance` is that of having drawn the cards by one's
    own turn number `turn`. `budget` is how many moves the engine may try; the same call always gives the same table.
    `.search` says how far it went, and `.game(row)` and `.save_scenario(row, path)` open and keep a combo.
    """
    if not isinstance(cards, CardSet | Deck):
        raise LabError(f"Combos are found in a card set or a deck, not in a {type(cards).__name__}.")
    wanted = list(kinds) if isinstance(kinds, list | tuple | set) else [kinds]
    for kind in wanted or [""]:
        if kind not in KINDS:
            raise LabError(f'There is no kind "{kind}".{did_you_mean(kind, KINDS)} There are: {", ".join(KINDS)}.')
    settings = cards.game.settings.of(rules)
    if settings.effect_limit < LEAST_EFFECT_LIMIT:  # a low limit would make any long chain look endless
        settings = settings.model_copy(update={"effect_limit": LEAST_EFFECT_LIMIT})
    energy = whole_number((cards.game.top_cost(settings) or ENERGY) if energy is None else energy, "energy", 0, 1000)
    size, turn = whole_number(size, "size", 1, LARGEST_SET), whole_number(turn, "turn", 1)
    budget = whole_number(budget, "budget", 1)
    with tqdm(total=budget, unit=" moves", delay=1, leave=False, disable=progress is not True) as bar:

        def report(spent: int) -> None:
            bar.update(min(spent, budget) - bar.n)
            if callable(progress):
                progress(min(spent, budget), budget)

        finder = Finder(Pool(cards, settings), energy, size, budget, report)
        try:
            finder.run([kind for kind in SHARES if kind in wanted])
        except KeyboardInterrupt:
            finder.account.interrupted = True
    return finder.table(turn)


def in_turn(sources: Iterable[Iterator[Members]]) -> Iterator[Members]:
    """The first of each, then the second of each, and so on."""
    waiting = []
    for source in sources:
        waiting.append(source)
        yield from filter(None, [next(source, None)])
    for batch in zip_longest(*waiting):
        yield from filter(None, batch)


def with_helpers(cycles: Cycles, known: dict[Members, int], size: int) -> Iterator[Members]:
    """The known sets with one more card, the most promising first. Each is added to them."""
    bases = {members: tier for members, tier in known.items() if len(members) == size - 1}
    for total in range(TIERS * size):
        lists = (cycles.helpers(x)[total - tier] for x, tier in bases.items() if 0 <= total - tier < TIERS)
        for members in in_turn(map(iter, lists)):
            if members not in known:
                known[members] = total
                yield members


class Finder:
    def __init__(self, pool: Pool, energy: int, size: int, budget: int, report: Callable[[int], None]) -> None:
        self.pool, self.size, self.report = pool, size, report
        self.prover = Prover(pool, energy)
        self.meter = self.prover.meter
        self.account = Account(len(pool.cards), pool.game.words.energy_count(energy), budget)
        self.account.unplayable = pool.unplayable
        scale = max(1.0, (budget / BUDGET) ** 0.5)
        self.deep, self.shallow = int(DEEP * scale), int(SHALLOW * scale)
        self.rows: dict[tuple[Members, Goal], dict[str, Any]] = {}
        self.settled: dict[str, set[Members]] = {LOOP: set(), LETHAL: set()}  # no larger set is minimal
        self.leads: dict[Members, None] = {}  # sets that go round or chain, and so may well be lethal

    def run(self, kinds: list[str]) -> None:
        """What one kind leaves of its share goes to the next."""
        for at, kind in enumerate(kinds):
            stop = self.share(self.account.budget, SHARES[kind] / sum(SHARES[x] for x in kinds[at:]))
            {LOOP: self.loops, CHAIN: self.chains, LETHAL: self.lethals}[kind](stop)

    def share(self, stop: int, part: float) -> int:
        return self.meter.spent + int((stop - self.meter.spent) * part)

    def holds_smaller(self, members: Members, known: set[Members] | Mapping[Members, Any]) -> bool:
        """Or whether it needs the opponent's help with what the same cards can do on one side."""
        own = added((), *(Member(name) for name, _ in members))
        smaller = (part for x in {members, own} for size in range(1, len(x)) for part in combinations(x, size))
        return (own != members and own in known) or any(part in known for part in smaller)

    def attempts(
        self, stretch: Stretch, proposals: Iterable[tuple[Members, Goal]], limit: int, stop: int
    ) -> Iterator[tuple[Members, Goal, Attempt]]:
        """Try proposals until the meter reaches `stop`. Combos are kept; what failed is handed back."""
        self.account.stretches.append(stretch)
        stretch.all_tried = False
        for members, goal in proposals:
            settled = self.settled.get(goal.kind, set())
            if members in settled or not self.pool.allows(members) or self.holds_smaller(members, settled):
                continue
            if self.meter.spent >= stop:
                return
            trial = self.prover.trial(members, goal, self.deep if members in self.leads else limit)
            stretch.tried += 1
            if trial.found:
                self.keep(members, goal)
            else:
                stretch.cut_short += not trial.complete
                yield members, goal, trial
            self.report(self.meter.spent)
        stretch.all_tried = True

    def keep(self, members: Members, goal: Goal) -> None:
        prover, pool = self.prover, self.pool
        limit, trial = prover.trials[members, goal]
        assert trial.found is not None
        for part in parts(members) if goal.kind != CHAIN else ():
            if any(side == t.YOU for _, side in part) and prover.trial(part, goal, limit).found:
                if (part, goal) not in self.rows and part not in self.settled[goal.kind]:
                    self.keep(part, goal)
                if part in self.settled[goal.kind]:
                    return
        if goal.kind == LETHAL and len(members) > 1 and prover.is_plain(trial.found):
            self.settled[LETHAL].add(members)
            self.account.plain += 1
            return
        found = prover.pared(trial.found, goal, limit)
        doubt, repetition = prover.doubt(found, goal), found.repetition
        row = self.rows[members, goal] = self.row(members, goal, doubt)
        title = f"{goal.kind.title()}: {', '.join(row['cards'])}"
        row |= {
            "proven": not doubt,
            "how": prover.how(found, goal),
            "grows": repetition.grows() if repetition else "",
            "energy": found.layout.energy,
            "needs": found.layout.described(pool),
            "note": doubt or ("It goes on until it wins the game." if repetition and repetition.wins else ""),
            "proof": Proof(title, pool, found.layout, prover.keys(found)),
        }
        if goal.kind != CHAIN and not doubt:
            self.settled[goal.kind].add(members)

    def row(self, members: Members, goal: Goal, note: str) -> dict[str, Any]:
        names = goal.path or tuple(name for name, _ in members)
        blanks = dict.fromkeys(["how", "grows", "needs"], "")
        cost = self.pool.cost(members)
        return blanks | {"cards": names, "kind": goal.kind, "proven": False, "cost": cost, "note": note}

    def loops(self, stop: int) -> None:
        cycles, goal = Cycles(self.pool), Goal(LOOP)
        failed: dict[Members, int] = {}  # each with how far down the tiers of helpers it came from
        for size in range(1, self.size + 1):
            stretch, cycles.complete = Stretch(LOOP, size, "cycles in the text"), True
            proposals = ((members, goal) for members in cycles.closed_sets(size))
            until = self.share(stop, 0.8)
            for members, _, trial in self.attempts(stretch, proposals, self.deep, until):
                if not self.holds_smaller(members, failed):
                    self.rows[members, goal] = self.row(members, goal, STOPS[LOOP] if trial.complete else UNFINISHED)
                failed[members] = 0
            stretch.all_tried &= cycles.complete
        self.leads |= dict.fromkeys(members for members, kind in self.rows if kind == goal)
        for size in range(2, self.size + 1):
            grown = with_helpers(cycles, failed, size)
            stretch, until = Stretch(LOOP, size, "cycles with helpers"), self.share(stop, 1 / (self.size + 1 - size))
            for _ in self.attempts(stretch, ((x, goal) for x in grown), 2 * self.shallow, until):
                pass
            stretch.all_tried &= all(x.all_tried for x in self.account.stretches if x.size < size)
        self.leads |= dict.fromkeys(sorted(self.settled[LOOP]))

    def chains(self, stop: int) -> None:
        """A longer chain is tried only if it starts with one that was proven."""
        after = followers(self.pool.wiring)
        paths: list[tuple[Line, ...]] = [(line,) for line in after if line.node in self.pool.cards]
        for size in range(2, self.size + 1):
            shown: list[tuple[Line, ...]] = []

            def proposals(
                paths: list[tuple[Line, ...]], shown: list[tuple[Line, ...]]
            ) -> Iterator[tuple[Members, Goal]]:
                for path in longer(paths, after):
                    if path[-1].node in self.pool.cards:
                        names = tuple(line.node for line in path)
                        proposal = added((), *map(Member, names)), Goal(CHAIN, names)
                        if proposal not in self.rows:
                            yield proposal
                        if self.rows.get(proposal, {}).get("proven", False):
                            shown.append(path)

            stretch, until = Stretch(CHAIN, size, "runs of triggers"), self.share(stop, 1 if size == self.size else 0.7)
            for members, goal, trial in self.attempts(stretch, proposals(paths, shown), self.shallow, until):
                self.rows[members, goal] = self.row(members, goal, STOPS[CHAIN] if trial.complete else UNFINISHED)
            stretch.all_tried &= size == 2 or self.account.stretches[-2].all_tried
            paths = shown

    def lethals(self, stop: int) -> None:
        threats, goal = Threats(self.pool), Goal(LETHAL)
        chains = [members for (members, x), row in self.rows.items() if x.kind == CHAIN and row["proven"]]
        leads = [x for x in (*self.leads, *chains) if not any(side for _, side in x)]
        tried: dict[Members, float] = {}
        alone: dict[str, float] = {}
        for size in range(1, self.size + 1):
            first = [
                x for x in leads if len(x) == size and (x in self.leads or any(y in threats.hurters for y, _ in x))
            ]
            rest = threats.larger(tried, alone) if size > 1 else ((Member(name),) for name in self.pool.cards)
            stretch, tried = Stretch(LETHAL, size, "the likeliest sets"), {}
            proposals = ((x, goal) for source in (first, rest) for x in source if x not in tried)
            until = self.share(stop, 0.6 if size == 1 < self.size else 1 / (self.size + 1 - size))
            for members, _, trial in self.attempts(stretch, proposals, self.shallow, until):
                tried[members] = threats.promise(members, trial.damage) + (members in self.settled[LOOP])
            stretch.all_tried &= size == 1 or self.account.stretches[-2].all_tried
            alone = alone or {members[0].name: promise for members, promise in tried.items()}

    def table(self, turn: int) -> Combos:
        pool, rows = self.pool, []
        seen = pool.settings.opening_hand + turn - (not pool.wiring.rules.has(mechanics.FIRST_TURN_DRAW))
        for (members, goal), row in self.rows.items():
            if not self.holds_smaller(members, self.settled.get(goal.kind, set())):
                if pool.deck and not any(side for _, side in members):
                    row["chance"] = chance_of_holding(Counter(row["cards"]), pool.deck.counts, seen)
                rows.append(row)
        order = [LOOP, LETHAL, CHAIN]
        rows.sort(
            key=lambda x: (
                not x["proven"],
                order.index(x["kind"]),
                len(x["cards"]),
                x["how"] != "from the hand",
                x["cost"],
            )
        )
        first: dict[object, dict[str, Any]] = {}
        for row in rows:  # the same cards may also work from across the table
            first.setdefault((row["cards"], row["kind"]), row)
        rows = list(first.values())
        columns = [column for column in COLUMNS if column != "chance" or pool.deck]
        found = Combos(rows, columns=columns).astype({"proven": bool, "energy": "Int64", "cost": "Int64"})
        self.account.spent = self.meter.spent
        found.search = self.account
        return found  # type: ignore[no-any-return]
