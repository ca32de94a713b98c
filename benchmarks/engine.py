"""Simulation speed beside the peers in peer_speed.py, as ratios within one run."""

import json
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

import crackers_lab as cl

ROUNDS = 3
UNO, EIGHTS = "rlcard:uno", "spiel:crazy_eights(players=2)"


def speed(game, bots, games, details=False):
    """Decisions and games for each second of CPU time, through cl.simulate, over every pair of starter decks."""
    pairs = list(combinations(cl.starter_decks(game), 2))
    start = process_time()
    runs = [cl.simulate(a, b, games // len(pairs), bots, jobs=1, details=details, progress=False) for a, b in pairs]
    seconds = process_time() - start
    return sum(int(run.rows["decisions"].sum()) for run in runs) / seconds, sum(map(len, runs)) / seconds


def copy_microseconds(game):
    """Of positions from all through a game."""
    played = cl.Game(*cl.starter_decks(game)[:2])
    played.play_to_end()
    positions = [moment.position for moment in played.history.line]
    start = process_time()
    for position in positions * 200:
        position.copy()
    return 1e6 * (process_time() - start) / (200 * len(positions))


def peers():
    command = ["uv", "run", "--quiet", Path(__file__).with_name("peer_speed.py"), UNO, EIGHTS, "--seconds", "2"]
    found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return found[UNO], found[EIGHTS]


def one_round():
    uno, eights = peers()
    rows = {
        "RLCard Uno: decisions/s": uno["decisions_per_s"],
        "OpenSpiel Crazy Eights: decisions/s": eights["decisions_per_s"],
    }
    for game in ("energy_crackers", "life_force"):
        (casual, _), (ruled, games) = speed(game, "random", 15_000), speed(game, "rule", 15_000)
        rows |= {
            f"{game}, random: decisions/s": casual,
            f"{game}, random: x Crazy Eights": casual / eights["decisions_per_s"],
            f"{game}, random: x Uno": casual / uno["decisions_per_s"],
            f"{game}, rule bot: games/s": games,
            f"{game}, rule bot: x Uno's decisions/s": ruled / uno["decisions_per_s"],
            f"{game}, rule bot: x Uno's games/s": games / uno["games_per_s"],
            f"{game}, per-card counts: x the time": games / speed(game, "rule", 15_000, details=True)[1],
            f"{game}, copy of a position: µs": copy_microseconds(game),
        }
    return rows


def second_worker():
    """How many times faster a long run is on two workers, their start-up included."""
    seconds = []
    for jobs in (1, 2):
        start = perf_counter()
        cl.simulate(*cl.starter_decks()[:2], 200_000, jobs=jobs, progress=False)
        seconds.append(perf_counter() - start)
    return seconds[0] / seconds[1]


def million():
    """The peak memory of a process that plays a million games and builds their table."""
    code = (
        "import resource, crackers_lab as cl;"
        "cl.simulate(*cl.starter_decks()[:2], 10**6, 'random', details=True, progress=False).games;"
        "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
    )
    kilobytes = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    return {"A million games with per-card counts: peak MB": int(kilobytes) / 1024}


def ratios(rounds=ROUNDS):
    found = [one_round() for _ in range(rounds)]
    return {name: median(row[name] for row in found) for name in found[0]}
