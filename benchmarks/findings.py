"""Prints the tables of docs/findings.md: `uv run python benchmarks/findings.py [PART...]`.

The starter cards were tuned on other seeds than SEED.
"""

import sys
from time import process_time

import pandas as pd

import crackers_lab as cl

SEED = 2027
GAMES = ("energy_crackers", "life_force")
OPTIONS = {"seed": SEED, "progress": False}
FIXES = [{}, {"second_player_cards": 1}, {"second_player_cards": 2}, {"mulligan": "no_play"}]
HOUSE_RULES = {
    "energy_crackers": [
        "The second player gains 1 Shard on their first turn.",
        "The second player draws a card on their first turn.",
        "The first player can't attack on their first turn.",
    ],
    "life_force": [
        "The second player draws 3 cards on their first turn.",
        "The second player draws 2 cards on their first turn.",
        "The second player gains 1 energy on their first turn.",
    ],
}


def show(title, frame):
    print(f"\n{title}\n{pd.DataFrame(frame).round(3).to_string()}", flush=True)


def games_of(runs):
    return pd.concat(run.games for run in runs)


def summary(runs):
    games = games_of(runs)
    return {
        "games": len(games),
        "first player wins": (games["winner"] == games["first"]).mean(),
        "no winner": games["winner"].isna().mean(),
        "median turns": games["turns"].median(),
        "over by turn 2": (games["turns"] <= 2).mean(),
    }


def show_matrix(title, found):
    grid = found.pivot(index="deck", columns="against", values="win_rate")
    show(title, grid.assign(overall=found.overall().set_index("deck")["win_rate"]))
    pairs = pd.DataFrame([summary([run]) for run in found.runs])
    show(
        "All games, then the lowest and highest of any pair",
        [summary(found.runs), dict(pairs.min()), dict(pairs.max())],
    )


def decks():
    for game in GAMES:
        found = cl.matrix(cl.starter_decks(game), 2000, details=True, **OPTIONS)
        show_matrix(f"{game}, rule bot", found)
        show("Fingerprints", found.fingerprint().pivot(index="measure", columns="deck", values="value"))
        cards = found.cards().assign(played_when_drawn=lambda x: x["played"] / x["drawn"])
        show("Least played", cards.nsmallest(3, "played_when_drawn")[["card", "played_when_drawn"]])
        leads = pd.DataFrame([run.snowball().iloc[0] for run in found.runs])
        print(f"Whoever strikes first wins {leads['wins'].sum() / leads['decided'].sum():.1%}")
        print("Proven loops:", int(cl.combos(cl.starter_cards(game), kinds=["loop"], progress=False)["proven"].sum()))


def search():
    for game in GAMES:
        show_matrix(f"{game}, search bot", cl.matrix(cl.starter_decks(game), 40, bots="search", **OPTIONS))


def bots():
    rows = []
    for game in GAMES:
        for pair, games in ((("rule", "random"), 6000), (("search", "rule"), 1800)):
            mirrors, start = cl.starter_decks(game), process_time()
            runs = [cl.simulate(deck, deck, games // len(mirrors), pair, jobs=1, **OPTIONS) for deck in mirrors]
            wins = [(run.games["winner"].fillna(-1) == 0).mean() for run in runs]
            rows.append(
                (game, " v ".join(pair), games, sum(wins) / len(wins), min(wins), games / (process_time() - start))
            )
    show("Mirror matches", pd.DataFrame(rows, columns=["game", "bots", "games", "won", "worst deck", "games/s"]))


def rules():
    for game in GAMES:
        own = cl.starter_decks(game)
        fixes = [*FIXES, {"second_player_shards": 1}] if game == GAMES[0] else FIXES
        mirrors = [[cl.simulate(x, x, 6000 // len(own), rules=fix, **OPTIONS) for x in own] for fix in fixes]
        show(f"{game}, mirror matches", pd.DataFrame(map(summary, mirrors), index=map(str, fixes)))
        ranked = cl.rank_rules(own, 300 if len(own) > 2 else 3000, **OPTIONS)
        show("Switches", ranked[["switch", "value", "moves_most", "change", "first_player_change", "turns_change"]])


def house():
    for game, texts in HOUSE_RULES.items():
        own = cl.starter_decks(game)
        found = cl.going_first(own, 12_000 // len(own), {text: {"house": [text]} for text in texts}, **OPTIONS)
        show(f"{game}, house rules", found[["remedy", "win_rate", "low", "high"]])
        show("Deck by deck", found.parts["decks"].groupby("remedy")["win_rate"].agg(["min", "max"]))


def drafts():
    for players in ("rule", "random"):
        run = cl.simulate_drafts(cl.starter_cards("life_force"), 4000, players=players, **OPTIONS)
        cards = run.cards()[["card", "drafts", "win_rate", "low", "high"]]
        show(f"Drafted by {players}: best and worst cards", pd.concat([cards.head(3), cards.tail(3)]))
        show("All games", [summary(run.runs)])


if __name__ == "__main__":
    for part in (decks, search, bots, rules, house, drafts):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
