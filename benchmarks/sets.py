"""Time the draft, the explorer and printing. With --bot, measure the drafting bot; with --fit, fit its weights."""

from __future__ import annotations

import sys
import tempfile
from itertools import count
from pathlib import Path

import numpy as np
from timing import seconds

import crackers_lab as cl
from crackers_lab.drafting.drafter import WEIGHTS

LARGE = 3000


def large_set() -> cl.CardSet:
    """The starter cards over and over, under new names and with other Power."""
    cards = cl.starter_cards()
    rows = cards.records()
    extra = (rows[n % len(rows)] | {"name": f"Card {n}", "power": 500 * (1 + n % 17)} for n in range(LARGE - len(rows)))
    return cards.with_records([*rows, *extra])


def explorer_timings(cards: cl.CardSet) -> dict[str, float]:
    found = {"open": seconds(lambda: cl.Explorer(cards).close(), 1)}
    explorer, keys = cl.Explorer(cards), count(1)
    words = iter(["draw", "shield", "destroy", "a", "token"])
    found["filter and redraw"] = seconds(lambda: setattr(explorer.shelf.search, "value", next(words)), 5)
    found["strictly worse and near copies"] = seconds(lambda: (cl.worse_cards(cards), cl.similar_cards(cards)), 1)
    found["stats against cost"] = seconds(lambda: cl.stats_for_cost(cards).figure, 3)
    form = explorer.editor.form

    def one_key() -> None:
        """The two messages that the browser sends."""
        text = f"On Action: When played, draw {next(keys)} ca"
        where = {"row": form.view["row"], "column": "effect"}
        form._handle_custom_msg(where | {"type": "type", "text": text}, [])
        form._handle_custom_msg(where | {"type": "look", "before": text, "paused": False}, [])

    found["editor, one key"] = seconds(one_key, 5)
    explorer.editor.revert()
    builder = cl.DeckBuilder(cl.starter("daredevils").using(cards))
    found["deck builder, one click"] = seconds(lambda: builder.add(cards.names[0]), 3)
    explorer.close()
    builder.close()
    return {f"explorer: {name} ({len(cards):,} cards)": value for name, value in found.items()}


def timings() -> dict[str, float]:
    cards = cl.starter_cards("life_force")
    cl.Explorer(cards).close()  # so that no figure below includes the imports
    found = {
        "draft: two bots": seconds(lambda: cl.draft(cards), 3),
        "draft: 1,000 drafts of 4 games, one core": seconds(
            lambda: cl.simulate_drafts(cards, 1000, 4, jobs=1, progress=False).cards(), 1
        ),
    }
    found |= explorer_timings(cl.starter_cards()) | explorer_timings(large_set())
    with tempfile.TemporaryDirectory() as folder:
        decks, page = cl.starter_decks(), Path(folder, "proxies.html")
        found["print: six decks"] = seconds(lambda: cl.print_cards(decks, page, overwrite=True), 3)
    return found


def fitted_weights(drafts: int = 6000) -> dict[str, float]:
    """Regress each random draft's result on how much more of each quality one deck has than the other."""
    cards = cl.starter_cards("life_force")
    run = cl.simulate_drafts(cards, drafts, 4, seed=1, players="random")
    qualities = {card: [run.plan.drafter.qualities(card.printed)[name] for name in WEIGHTS] for card in cards}
    totals = np.array([[np.sum([qualities[card] for card in deck], axis=0) for deck in x.decks] for x in run.runs])
    leads = [50 * (np.mean(x.rows["winner"] == 0) - np.mean(x.rows["winner"] == 1)) for x in run.runs]
    weights = np.linalg.lstsq(totals[:, 0] - totals[:, 1], leads)[0]
    return dict(zip(WEIGHTS, weights.round(2).tolist(), strict=True))


def main() -> None:
    print(f"engine: {cl.engine_build}")
    if "--fit" in sys.argv:
        print(fitted_weights())
    elif "--bot" in sys.argv:
        run = cl.simulate_drafts(cl.starter_cards("life_force"), 2000, 2, seed=2, players=("rule", "random"))
        print(run, run.matchup().round(3).to_string(), sep="\n")
    else:
        for name, value in timings().items():
            print(f"{value:8.3f} s  {name}")


if __name__ == "__main__":
    main()
