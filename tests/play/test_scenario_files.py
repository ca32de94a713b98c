"""Scenario files as designers write them, what a failure says, and scenarios written from real games."""

import random

import pandas as pd
import pytest

import crackers_lab as cl

TABLE = """\
game: life_force
cards:
  - {name: Zoë, attack: 3, defense: 2}
  - {name: Pup}
  - {name: Junk, effect: Juggle.}
  - {name: Zap, type: Spell, effect: Destroy target creature.}
  - {name: Gift, type: Spell, effect: You may draw a card.}
scenarios:
  - name: a hit
    turn: 3
    you: {field: [Zoë], hand: [Zap, Gift], deck: [Pup]}
    opponent: {field: [Pup, Pup]}
    steps:
"""
HIT = ["attack: [Zoë, player]", "expect: {opponent: {life: 17}}"]


@pytest.fixture
def run(tmp_path):
    def run(steps=HIT, table=TABLE, encoding="utf-8"):
        (tmp_path / "s.yaml").write_bytes((table + "".join(f"      - {step}\n" for step in steps)).encode(encoding))
        [outcome] = cl.run_scenarios(tmp_path / "s.yaml")
        return outcome.failure

    return run


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        (": ", ":\xa0"),
        ("turn: 3", "turn: '3'"),
        ("turn: 3", "turn: 3.0"),
        ("attack: 3", "ATK: 3"),
        ("name: Zoë", "Name: Zoë, notes: fast"),
        ("life_force", "Life Force"),
        ("deck: [Pup]", "deck: "),
        ("field: [Zoë]", "field: [zoë]"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_ways_of_typing(run, old, new, encoding):
    assert run(table=TABLE.replace(old, new), encoding=encoding) == ""


@pytest.mark.parametrize(
    "steps",
    [
        ["play: Zap", "choose: Zoë", "expect: {you: {field: 0, discard: [Zoë, Zap]}}"],
        ["play: Zap", "pick: 'Pup #2'", "expect: {opponent: {field: [Pup]}}"],
        ["play: Gift", "choose: Yes", "expect: {you: {hand: [Pup, Zap]}}"],
        ["play: Gift", "choose: false", "expect: {you: {hand: 1}, winner: null}"],
        ["refuse: {attack: [Pup, player]}", "until: {turn: 4}", "attack: [Pup, player]", "expect: {you: {life: 19}}"],
        ["end", "expect: {stage: end, stats: {Zoë: {attack: 3}}}"],
    ],
)
def test_steps(run, steps):
    assert run(steps) == ""


@pytest.mark.parametrize(
    ("steps", "start"),
    [
        ([HIT[0], "expect: {opponent: {life: 16}}"], "step 2 (expect): expected opponent life 16, found 17."),
        (["expect: {you: {hand: [Zap]}, turn: 4}"], "step 1 (expect): expected you hand [Zap], found [Zap, Gift]; ex"),
        (["expect: {stats: {Zoë: {attack: 1}}}"], "step 1 (expect): expected Zoë attack 1, found 3."),
        (["expect: {winner: you}"], "step 1 (expect): expected winner you, found null."),
        (["expect: {you: {lif: 1}}"], 'step 1 (expect): A player has no "lif". Did you mean "life"?'),
        (["play: Pup"], "step 1 (play: Pup): expected it to be legal, found it illegal. Possible: "),
        (["refuse: {play: Zap}"], "step 1 (refuse: play: Zap): expected it to be illegal, found it legal."),
        (["refuse: {play: Zapp}"], 'step 1 (refuse: play: Zapp): There is no card "Zapp". Did you mean "Zap"?'),
        (["play: Zap"], "at its end: a choice is still open"),
        (["play: Zap", HIT[0]], "step 2 (attack: [Zoë, player]): expected it to be legal, found this question open"),
        (["choose: Pup"], "step 1 (choose: Pup): expected a choice of cards, found none."),
        (["end: false"], 'step 1 (end: False): Write "end" by itself.'),
        (["until: {turn: 2}"], "step 1 (until: turn: 2): that is in the past"),
        (["{play: Zap, choose: Pup}"], "step 1 (play: Zap, choose: Pup): A step is one move."),
        ([], 'set-up: It needs a list of "steps".'),
    ],
)
def test_a_failure_says_which_step_expected_what(run, steps, start):
    assert run(steps)[: len(start)] == start


def test_an_unreadable_card_fails_only_where_it_is_used(run):
    assert run(table=TABLE.replace("deck: [Pup]", "deck: [Junk]")).startswith('set-up: "Junk" is not playable.')


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("attack: 3", "atack: 3", 'Did you mean "attack"'),
        ("Juggle.", "Draw a card, then discard a card.", "quotation marks"),
        ("Juggle.", "On Action: Draw a card.", "quotation marks"),
        ("    turn", "\tturn", "spaces, not tabs"),
        ("scenarios:", "senarios:", 'Did you mean "scenarios"'),
        ("cards:", "version: 2\ncards:", "format 2"),
        ("turn: 3", "turn: 3\n    turn: 4", "duplicate key"),
        ("turn: 3", "turn: !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("turn: 3", "turn: &a [*a]", "limit of 100,000 values"),
        ("turn: 3", "turn: " + "[" * 40 + "]" * 40, "limit of 30 levels"),
        pytest.param("turn: 3", "#" * 2_000_000, "limit of 2 MB", id="large"),
    ],
)
def test_files_that_cannot_be_read(run, old, new, message):
    with pytest.raises(cl.LabError, match=message):
        run(table=TABLE.replace(old, new))


@pytest.mark.parametrize("form", ["[{}]", "{{<<: [{}]}}"])
def test_aliases_cannot_blow_a_file_up(run, form):
    levels = "".join(f"l{n}: &l{n} {form.format(f'*l{n - 1}, ' * 9)}\n" for n in range(1, 12))
    with pytest.raises(cl.LabError, match="limit of 100,000 values"):
        run(table=f"l0: &l0 {{a: 1}}\n{levels}{TABLE}")


@pytest.mark.parametrize(("a", "b"), [("daredevils", "performers"), ("warband", "wildwood")])
def test_moments_of_real_games_are_saved_as_scenarios_that_pass(tmp_path, a, b):
    game, chance = cl.Game(cl.starter(a), cl.starter(b), seed=3, rules={"turn_limit": 12}), random.Random(0)
    game.play_to_end()
    last = game.moment
    for end in [last, *chance.sample(range(4, last), 3)]:
        game.go_to(end)
        while game.prompt:
            game.next_action()
        path = game.save_scenario(tmp_path / f"{end}.yaml", start=max(0, end - 6), overwrite=True)
        [outcome] = cl.run_scenarios(path)
        assert (outcome.failure, outcome.game.turn, outcome.game.ending) == ("", game.turn, game.ending)


def test_a_saved_scenario_tells_when_an_edit_to_the_sheet_changes_the_outcome(tmp_path):
    def write_sheet(attack):
        row = {"name": "Zoë: #1, é", "type": "Creature", "cost": 1, "Bite": attack, "defense": 1, "effect": ""}
        with pd.ExcelWriter(tmp_path / "set.ods", engine="odf") as book:
            for tab in ("Old", "New"):
                pd.DataFrame([row]).to_excel(book, sheet_name=tab, index=False)

    write_sheet(3)
    cards = cl.load_cards(tmp_path / "set.ods", sheet=1, columns={"Bite": "attack"})
    game = cl.Game.sandbox(cards)
    game.put(cards.names[0])
    game.play(next(action for action in game.actions() if action.kind == "attack"))
    (tmp_path / "checks").mkdir()
    own = game.save_scenario(tmp_path / "own.yaml")
    linked = game.save_scenario(tmp_path / "checks" / "hit.yaml", card_set=tmp_path / "set.ods")
    assert cl.run_scenarios(linked)[0].failure == ""
    write_sheet(4)
    assert cl.run_scenarios(own)[0].failure == ""
    assert "expected opponent life 17, found 16" in cl.run_scenarios(linked)[0].failure


def test_what_a_scenario_cannot_hold_is_refused(tmp_path):
    row = {"name": "Pup", "type": "Creature", "cost": 1, "attack": 1, "defense": 1, "effect": ""}
    game = cl.Game.sandbox(cl.load_cards(pd.DataFrame([row])), you={"field": ["Pup"]})
    game.set(card="Pup", attack=5)
    with pytest.raises(cl.LabError, match="Keep the whole game"):
        game.save_scenario(tmp_path / "s.yaml")
    assert not list(tmp_path.iterdir())
