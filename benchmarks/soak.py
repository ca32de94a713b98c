"""Play many games of generated cards, and check every one: `python benchmarks/soak.py 100000`.

Each game must end, keep the invariants and replay alike. One game of each set is also checked at every decision,
then replayed and rendered as a `Game`. Exits with 1 after any fault, naming the `--set` that shows it again.
"""

from __future__ import annotations

import argparse
import faulthandler
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

from joblib import Parallel, delayed

import crackers_lab as cl

sys.path.append(str(Path(__file__).resolve().parents[1]))
from tests import generated

GAMES_PER_SET = 500
GAMES_PER_MATCH = 50
PAIRS = [("random", "random"), ("rule", "rule"), ("rule", "random")]
HANG = 300  # seconds for one set; compiled code cannot be interrupted, so the process is ended


def soak(game: str, number: int, games: int) -> tuple[Counter[str], list[str]]:
    """The endings and the faults of one set's games."""
    endings: Counter[str] = Counter()
    faults = []
    faulthandler.dump_traceback_later(HANG, exit=True)
    cards = generated.card_set(game, number)
    for seed in range(games):
        if seed % GAMES_PER_MATCH == 0:
            match = generated.Match(cards, number * GAMES_PER_SET + seed)
        try:
            endings[generated.check_replays(match, seed, PAIRS[(number + seed) % 3], seed == 0).ending] += 1
        except Exception:
            faults.append(f"{game}, --set {number}, game {seed}:\n{traceback.format_exc()}")
    faulthandler.cancel_dump_traceback_later()
    return endings, faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=10_000, help="how many of each game")
    parser.add_argument("--set", type=int, default=0, help="the seed of the first set of cards")
    parser.add_argument("--jobs", type=int, default=-1, help="worker processes; all cores unless given")
    given = parser.parse_args()
    sizes = [min(GAMES_PER_SET, given.games - done) for done in range(0, given.games, GAMES_PER_SET)]
    print(f"Engine: {cl.engine_build}")
    failed = False
    for game in generated.GAMES:
        start = time.perf_counter()
        results = Parallel(given.jobs)(delayed(soak)(game, given.set + at, size) for at, size in enumerate(sizes))
        endings = sum((counts for counts, _ in results), Counter())
        faults = [fault for _, found in results for fault in found]
        for fault in faults[:5]:
            print(fault)
        print(
            f"{game}: {given.games:,} games of {len(sizes)} sets in {time.perf_counter() - start:.0f} s, "
            f"{len(faults)} faults; " + ", ".join(f"{count:,} {ending}" for ending, count in endings.most_common())
        )
        failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
