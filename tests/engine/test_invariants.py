"""What must hold in any game of either kind, tried on generated cards."""

import json
import os
import random
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

import crackers_lab as cl
from crackers_lab.bots.search import SearchBot
from crackers_lab.engine import terms as t
from crackers_lab.engine.flow import runner
from crackers_lab.engine.flow.turns import Act
from crackers_lab.games import game_named

from .. import generated
from ..generated import GAMES, position, state

each_game = pytest.mark.parametrize("game", GAMES)
TRANSCRIPTS = Path(__file__).parents[1] / "transcripts"
TRANSCRIPT_SEEDS = {"energy_crackers": 10, "life_force": 7}
RANDOM, RULE = ("random", "random"), ("rule", "rule")

# Each is played at once, and then its player always takes the first action offered.
RUNAWAYS = {
    "doubling tokens": ("life_force", {"effect": "At the end of each turn, create a copy of this creature."}),
    "doubling stats": ("energy_crackers", {"effect": "On Action: At the end of each turn, double this card's Power."}),
    "doubling at will": ("life_force", {"effect": "Pay 0 energy: double this creature's attack."}),
    "a free action": ("energy_crackers", {"effect": "On Action: Gain 1 Energy Shard."}),
    "a free replay": ("energy_crackers", {"effect": "On Action: When played, return this card to your hand."}),
    "summoning in turns": ("energy_crackers", {"summon": "Return a Cracker you control to your hand.", "scale": 9}),
    "a flood of triggers": (
        "energy_crackers",
        {
            "effect": "On Action: When played, gain 1 Energy Shard.\n"
            "On Action: Whenever you gain an Energy Shard, gain 900 Energy Shards."
        },
    ),
    "endless stages": (
        "energy_crackers",
        {"effect": "On Action: At the end of your Cracking Stage, take an additional Cracking Stage."},
    ),
}


def match_of(game, seed):
    return generated.Match(generated.card_set(game, seed), seed)


def new_game(game, seed):
    match = match_of(game, seed)
    return cl.Game(*match.decks, seed=seed, rules=match.rules | {"turn_limit": 14}, bots="random")


def snapshot(game):
    p = position(game)
    return state(p), p.last_event.number, [str(action) for action in game.actions()]


def run_away(name):
    game, cells = RUNAWAYS[name]
    spec = game_named(game)
    cards = cl.CardSet.of(spec, [spec.with_defaults({"name": "Weed", **cells})])
    played = cl.Game.sandbox(cards, you={"hand": ["Weed"], "field": ["Weed"] * ("summon" in cells)})
    for _ in range(5_000):
        if not played.over:
            played.play(next(action for action in played.actions() if action.kind != "attack"))
    return played


def digests():
    """A digest for each of some games, to compare between processes and between builds."""
    games = {name: state(position(run_away(name))) for name in RUNAWAYS}
    for game in GAMES:
        for seed in range(2):
            for bots in (RANDOM, RULE):
                p, actions = match_of(game, seed).play(seed, bots)
                games[f"{game} {seed} {bots[0]}"] = state(p), actions
        stepped = new_game(game, 0)
        stepped.play_to_end()
        games[f"{game} as told"] = [row["text"] for row in stepped.narrator().rows(position(stepped))]
    return {name: sha256(repr(value).encode()).hexdigest() for name, value in games.items()}


@each_game
@pytest.mark.parametrize("bots", [RANDOM, RULE], ids=["random", "rule"])
def test_play_ends_and_no_card_is_ever_lost_or_doubled(game, bots):
    for seed in range(4):
        p, _ = match_of(game, seed).play(100 + seed, bots, generated.check)
        assert p.ending and p.turn <= p.rules.turn_limit


@each_game
def test_undo_restores_every_moment(game):
    played, before = new_game(game, 1), []
    while not played.over:
        before.append(snapshot(played))
        played.next_action()
    end = snapshot(played)
    while before:
        played.undo()
        assert snapshot(played) == before.pop()
    played.play_to_end()
    assert snapshot(played) == end


@each_game
def test_a_copied_game_is_independent(game):
    played = new_game(game, 2)
    played.next_turn()
    before, other = snapshot(played), played.copy()
    other.play_to_end()
    assert snapshot(played) == before
    played.play_to_end()
    assert snapshot(played) == snapshot(other)


@each_game
def test_playing_on_from_a_copy_leaves_the_game_alone_even_in_the_middle_of_an_effect(game):
    rng, questions = random.Random(0), []

    def stray(p):
        questions.append(type(p.question))
        other = p.copy()
        assert state(other) == state(p)
        for _ in range(6):
            if not other.ending:
                runner.act(other, rng.choice(other.options))

    for seed in range(8):
        match = match_of(game, seed)
        (alone, actions), (disturbed, same) = match.play(seed, RANDOM), match.play(seed, RANDOM, stray)
        assert (state(disturbed), same) == (state(alone), actions)
    assert len(set(questions) - {Act}) >= 2


@each_game
def test_an_illegal_action_changes_nothing(game):
    played, seen, refused = new_game(game, 3), [], 0
    while not played.over:
        before, legal = snapshot(played), played.actions()
        for action in ["Flip the table", *[old for old in seen if old not in legal][-2:]]:
            with pytest.raises(cl.IllegalAction):
                played.play(action)
            refused += not isinstance(action, str)
        assert snapshot(played) == before
        seen += legal
        played.next_action()
    assert refused > 10


def with_other_secrets(p, rng):
    """The position with the cards that the decider cannot see dealt afresh, and other shuffles and dice to come."""
    other = p.copy()
    for seat in (0, 1):
        places = [zone * 2 + seat for zone in (t.HAND, t.DECK)]
        spots = [(x, at) for x in places for at, card in enumerate(p.piles[x]) if not p.known[card] >> p.decider & 1]
        cards = [p.piles[place][at] for place, at in spots]
        for (place, at), card in zip(spots, rng.sample(cards, len(cards)), strict=True):
            other.piles[place][at], other.place[card], other.known[card] = card, place, p.known[p.piles[place][at]]
    for stream in range(3):
        other.streams[stream] = rng.randrange(1, 2**50)
    return other


@each_game
@pytest.mark.parametrize("name", ["rule", "search"])
def test_a_bots_move_does_not_change_with_what_its_seat_cannot_see(game, name):
    rng, differed = random.Random(0), []
    for seed in range(4 if name == "rule" else 2):
        match = match_of(game, seed)
        bot = match.bots["rule"] if name == "rule" else SearchBot(game_named(game).tactics(), 40)

        def compare(p, bot=bot):
            if name == "rule" or (p.decisions % 4 == 0 and p.decisions < 32):
                other = with_other_secrets(p, rng)
                differed.append(other.piles != p.piles)
                assert bot.choose(other) == bot.choose(p)

        match.play(seed, ("rule", "random"), compare)
    assert sum(differed) >= 5


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_card_ends_as_a_loop_that_names_it(name):
    played = run_away(name)
    assert (played.ending, played.winner) == ("loop", None)
    assert "Weed" in repr(played)


def test_a_field_that_overflows_by_an_ordinary_play_names_what_filled_it():
    spec = game_named("life_force")
    cards = cl.CardSet.of(spec, [spec.with_defaults({"name": name}) for name in ("Rat", "Weed")])
    played = cl.Game.sandbox(cards, you={"hand": ["Rat"], "field": ["Rat"] + ["Weed"] * (t.LARGEST_FIELD - 1)})
    played.play(next(action for action in played.actions() if action.kind == "play"))
    assert played.ending == "loop" and repr(played).endswith(": Weed>")


def test_plain_python_in_another_process_plays_the_same_games_as_this_build():
    code = "import json, tests.engine.test_invariants as x; print(json.dumps([x.cl.engine_build, x.digests()]))"
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    env = os.environ | {"CRACKERS_LAB_PLAIN": "1", "PYTHONHASHSEED": hash_seed}
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", code], cwd=root, env=env, capture_output=True, text=True, check=True)
    build, theirs = json.loads(done.stdout)
    assert build.startswith("plain")
    assert theirs == digests(), f"this build is {cl.engine_build}"


def transcript(game):
    """A short game by the random bot, on the cards in the sheet beside the transcript."""
    cards = cl.load_cards(TRANSCRIPTS / f"{game}.csv")
    leaders = [card for card in cards if {"Solo", "Legendary"} & set(card.printed.traits)]
    names = [card.name for card in leaders + 3 * [card for card in cards if card not in leaders]]
    rules = {"deck_size": len(names), **({"shields": 2} if game == "energy_crackers" else {"life": 6})}
    red, blue = (cl.load_deck(names, cards, name) for name in ("Red", "Blue"))
    played = cl.Game(red, blue, seed=TRANSCRIPT_SEEDS[game], rules=rules, bots="random")
    played.play_to_end()
    lines = []
    for row in played.stages.itertuples():
        lines += [f"Turn {row.turn}, {row.stage}", *(f"  {text}" for text in row.events)] * bool(row.events)
    return "\n".join(lines) + "\n"


@each_game
def test_a_change_of_rules_shows_in_the_transcript(game):
    """After a change that is meant, rewrite the transcripts with `python -m tests.engine.test_invariants`."""
    assert transcript(game) == (TRANSCRIPTS / f"{game}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in GAMES:
        (TRANSCRIPTS / f"{name}.txt").write_text(transcript(name), encoding="utf-8")
