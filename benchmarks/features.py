"""Seconds for each feature, through Python, the command line and the board, on a usual input and a large one."""

import random
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path
from statistics import median, quantiles

import pandas as pd
from timing import seconds

import crackers_lab as cl

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT))
from tests import generated  # noqa: E402
from tests.browser import driver  # noqa: E402

SEEDS = count(1000)
LONG = {"shields": 100, "turn_limit": 100}  # the game runs its full 100 turns
PAINT = """async selector => {
    const board = document.querySelector('.clb');
    board.querySelector('.clb-skip button')?.click();
    await new Promise(resolve => setTimeout(resolve, 250));
    const target = board.querySelector(selector), answers = board.dataset.answers, start = performance.now();
    if (!target) return null;
    target.click();
    while (board.dataset.answers === answers) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
}"""
STEPPING = [f"[data-key={name}]" for name in ("next_action", "next_stage", "next_turn", "undo")]
PLAYING = [".clb-near-hand .clb-card", ".clb-menu .clb-action", ".clb-card.clb-legal", ".clb-moves button:last-child"]


def command(*arguments):
    return seconds(lambda: subprocess.run([sys.executable, *arguments], capture_output=True, cwd=tempfile.gettempdir()))


def sheet_timings(size, folder):
    """On generated cards that this process has not seen."""
    rng = random.Random(next(SEEDS))
    frame, path = pd.DataFrame(generated.row("energy_crackers", n, rng) for n in range(size)), folder / f"{size}.csv"
    frame.to_csv(path, index=False)
    found = {"Load a new sheet": seconds(lambda: cl.load_cards(path))}
    cards = cl.load_cards(path)
    frame.loc[9, "effect"] = f"On Action: When played, draw {size} cards."
    frame.to_csv(path, index=False)
    return found | {
        "Reload after one edit": seconds(cards.reload),
        "`cards.problems`": seconds(lambda: cards.problems),
        "`cards.frame`, with every reading": seconds(lambda: cards.frame),
        "Draw the set": seconds(cards._repr_html_),
        "`crackers-lab check`": command("-m", "crackers_lab", "check", path),
    }


def game_timings(rules, folder):
    game = cl.Game(*cl.starter_decks()[:2], seed=next(SEEDS), rules=rules)
    path = folder / f"game {game.seed}.json"
    found = {"Play to the end": seconds(game.play_to_end)}
    board = cl.Board(game)
    last = len(board.surface.view["timeline"]["stops"]) - 1

    def scrub(index):
        return seconds(lambda: board.click({"type": "stop", "index": index, "stamp": board.stamp}))

    found |= {
        "Open a board": seconds(lambda: cl.Board(game).close()),
        "Scrub the timeline": median(map(scrub, range(0, last, last // 10))),
    }
    game.go_to()
    found |= {
        "`game.stages` and `game.events`": seconds(lambda: (game.stages, game.events)),
        "Save": seconds(lambda: game.save(path)),
        "Save again, over that file": seconds(lambda: game.save(path)),
        "Open a saved game": seconds(lambda: cl.load_game(path)),
        "Chance of winning at each turn": seconds(game.chances),
    }
    cards = game.setup.sets[0]
    unused = next(x for x in cards.names if x not in game.setup.lists[0] + game.setup.lists[1])
    found["Edit a card and replay"] = seconds(lambda: game.with_card(unused, power=1))
    options = [len(moment.position.options) for moment in game.history.line]
    game.go_to(options.index(max(options)))
    return found | {"Hint, at the widest choice": seconds(game.hint), "Is there lethal?": seconds(game.lethal)}


def balance_timings(games):
    a, b = cl.starter_decks()[:2]
    options = {"games": games, "progress": False}
    return {
        "`simulate`": seconds(lambda: cl.simulate(a, b, **options).matchup()),
        "`simulate` with details, then `cards()`": seconds(lambda: cl.simulate(a, b, details=True, **options).cards()),
        "`compare`": seconds(lambda: cl.compare(a, {"opening_hand": 6}, b, **options)),
        "`matrix` of six decks": seconds(lambda: cl.matrix(cl.starter_decks(), **options)),
        "`crackers-lab simulate`": command("-m", "crackers_lab", "simulate", "fearful", "isoteric", f"--games={games}"),
    }


def paint_timings(folder):
    """From a click in Chromium to the frame after its answer is drawn, over some 50 clicks of each kind."""
    found = []
    with driver.browser() as browser, driver.server(folder) as address:
        for turn in (3, 60):
            lab = driver.Lab(browser, address, folder)
            game = f"game = cl.Game(*cl.starter_decks()[:2], rules={LONG}); game.run_until(lambda x: x.turn == {turn})"
            lab.run("import crackers_lab as cl", game, "cl.Board(game)")
            lab.page.locator(".clb-card").first.wait_for()
            timings = {}
            for name, selectors in (("playing", PLAYING * 15), ("stepping", STEPPING * 12)):
                times = [time for selector in selectors if (time := lab.page.evaluate(PAINT, selector))]
                timings[f"Click to paint, {name}: median"] = median(times)
                timings[f"Click to paint, {name}: 9 in 10 within"] = quantiles(times, n=10)[-1]
            found.append(timings)
            lab.close()
    return found


def groups():
    """Each group's title, and its timings for the usual and the large input."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sheet_timings(20, folder), game_timings(None, folder), balance_timings(10)  # imports are timed apart
        yield "Sheets: 300 and 3,000 generated cards", [sheet_timings(size, folder) for size in (300, 3000)]
        games = [game_timings(rules, folder) for rules in (None, LONG)]
        paints = paint_timings(folder) if driver.chromium() else [{}, {}]
        yield "A usual game and one of 100 turns", [game | paint for game, paint in zip(games, paints, strict=True)]
        yield "1,000 and 10,000 games a pair, on all cores", [balance_timings(games) for games in (1000, 10_000)]


def start_up():
    code = "import crackers_lab as cl"
    return {
        "Start Python and `import crackers_lab`": command("-c", code),
        "The same, and load the starter set": command("-c", f"{code}; cl.starter_cards()"),
        "`crackers-lab scenario`": command("-m", "crackers_lab", "scenario", ROOT / "tests/scenarios/life_force.yaml"),
        "Load the starter set again": seconds(cl.starter_cards().reload),
    }
