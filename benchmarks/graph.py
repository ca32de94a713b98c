"""Times the trigger graph, the combo search and a click in the explorer. Run: python benchmarks/graph.py"""

from __future__ import annotations

from itertools import cycle, islice
from statistics import median

from timing import seconds

import crackers_lab as cl
from crackers_lab.cards.card_set import CardSet
from crackers_lab.games import GAMES


def enlarged(game: str, size: int) -> CardSet:
    """The starter set over and over, under new names. Every copy matches every other, so edges grow as the square."""
    cards = cl.starter_cards(game)
    records = [record for record in cards.records() if record["name"].split(",")[0] not in record.get("effect", "")]
    copies = islice(enumerate(cycle(records)), size - len(cards))
    return cards.with_records([*cards.records(), *(x | {"name": f"{x['name']} {at}"} for at, x in copies)])


def timings() -> dict[str, float]:
    found = {}
    for game in (spec.name for spec in GAMES):
        cl.trigger_graph(cl.starter_cards(game)).edge_table  # noqa: B018 (imports are not timed)
        small, large = enlarged(game, 300), enlarged(game, 3000)
        found[f"graph, 300 cards, {game}"] = median(seconds(lambda x=small: cl.trigger_graph(x)) for _ in range(3))
        found[f"graph, 3000 cards, {game}"] = seconds(lambda x=large: cl.trigger_graph(x))
        found[f"combos, 300 cards, {game}"] = seconds(lambda x=small: cl.combos(x, progress=False))
        cards = enlarged(game, 200)
        explorer = cl.GraphExplorer(cards)
        clicks = [seconds(lambda x=name, view=explorer: view.select(x)) for name in cards.names[::10]]
        found[f"explorer click in the kernel, 200 cards, {game}"] = median(clicks)
        explorer.close()
    return found


if __name__ == "__main__":
    print(f"engine: {cl.engine_build}")
    for name, time in timings().items():
        print(f"{name:<60}{time:8.3f} s")
