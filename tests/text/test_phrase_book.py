"""Every example in docs/card-text.md runs, and so does a phrase of the designer's own."""

import doctest
import os
import re
from pathlib import Path

import pytest

import crackers_lab as cl
from crackers_lab.sim import workers
from crackers_lab.text import added_rules

from .text_parts import ENERGY_CRACKERS, LIFE_FORCE, Text

PAGE = Path(__file__).parents[2] / "docs" / "card-text.md"


def examples(heading):
    """The first column of the tables with that heading."""
    tables = re.findall(rf"(?m)^\| {heading} \|.*\n\|[-|]+\n((?:\|.*\n)+)", PAGE.read_text("utf-8"))
    return [row.split("`")[1] for table in tables for row in table.splitlines()]


def read(example):
    labelled = example.partition(":")[0] in (*ENERGY_CRACKERS.classes.values(), "Summon")
    return Text(example, ENERGY_CRACKERS if labelled else LIFE_FORCE)


@pytest.fixture(autouse=True)
def forget_phrases():
    yield
    for pattern in ("cash in {cards}", "tithe {number}"):
        added_rules.register(pattern, None)


def test_every_example_on_the_page_is_collected():
    rows = re.findall(r"(?m)^\| `([A-Z][^`]*)` \|", PAGE.read_text("utf-8"))
    assert rows and rows == examples("Write") + examples("Refused")


@pytest.mark.parametrize("example", examples("Write"))
def test_example_reads_and_so_does_its_restatement(example):
    text = read(example)
    assert text.tree and text.read(text.reads_as) == text.tree


@pytest.mark.parametrize("example", examples("Refused"))
def test_refused_example_is_refused(example):
    with pytest.raises(cl.CardTextError):
        read(example)


def test_the_code_runs():
    code = PAGE.read_text("utf-8").replace("```pycon", "").replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(code, {}, PAGE.name, str(PAGE), 0))
    assert result.attempted and not result.failed


def with_effect(effect):
    """A starter deck, and the name of a card in it that now has this effect and nothing else."""
    deck = cl.starter("daredevils")
    name = max(deck.counts, key=deck.counts.get)
    return deck.using(deck.card_set.edit(name, scale=0, summon="", effect=effect)), name


def test_a_phrase_is_unreadable_until_it_is_added():
    effect = "On Action: When played, tithe 2."
    name = with_effect("")[1]
    assert not cl.starter_cards().edit(name, effect=effect)[name].playable
    cl.phrase("tithe {number}", like="Gain {number} Shards.")(lambda view, number: None)
    assert cl.starter_cards().edit(name, effect=effect)[name].reads_as.endswith("is played, tithe 2.")


def test_a_phrase_sees_the_table_and_combines_with_other_parts():
    @cl.phrase("tithe {number}", like="Gain {number} Shards.")
    def tithe(view, number):
        return f"Gain {number * len(view.opponent.hand)} Shards."

    deck, name = with_effect("On Action: When played, if you have no Shards, tithe 3, then lose a Shield.")
    game = cl.Game.sandbox(deck.card_set, you={"hand": [name, name]}, opponent={"hand": [name, name]})
    game.play(f"play {name}")
    game.play(f"play {name}")
    assert (game.view().you.shards, game.view().you.shields) == (6, 3)


@pytest.mark.parametrize("effect", ["Cash in all enemy Crackers.", "Cash in 2 enemy Crackers."])
def test_a_phrase_acts_on_its_cards(effect):
    cl.phrase("cash in {cards}", like="Destroy {cards}.")(
        lambda view, cards: f"Destroy them. Gain {len(cards)} Shards."
    )
    deck, name = with_effect(f"Hand: {effect}")
    game = cl.Game.sandbox(deck.card_set, you={"hand": [name], "field": [name]}, opponent={"field": [name, name]})
    game.play(next(action for action in game.actions() if action.kind == "use"))
    view = game.view()
    assert (len(view.you.field), view.opponent.field, view.you.shards) == (1, [], 2)


def test_a_phrase_works_in_workers(monkeypatch, tmp_path):
    @cl.phrase("tithe {number}", like="Break {number} Shields.")
    def tithe(view, number):
        (tmp_path / str(os.getpid())).touch()
        return f"Break {number} Shields." if view.random.random() < 0.5 else None

    deck, _ = with_effect("On Action: When played, tithe 2.")
    here = cl.simulate(deck, cl.starter("believers"), games=2000, jobs=1, progress=False)
    monkeypatch.setattr(workers, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(workers, "WORTH_WORKERS", 0)
    shared = cl.simulate(deck, cl.starter("believers"), games=2000, jobs=2, progress=False)
    assert shared.games.equals(here.games)
    assert {path.name for path in tmp_path.iterdir()} > {str(os.getpid())}


def test_the_graph_goes_by_what_a_phrase_is_like():
    cl.phrase("cash in {cards}", like="Sacrifice {cards}.")(lambda view, cards: "Sacrifice it.")
    deck, name = with_effect("Hand: Cash in a Cracker you control.")
    other = next(card for card in deck.counts if card != name)
    cards = deck.card_set.edit(other, effect="On Action: When this card is sacrificed, draw a card.")
    assert cl.trigger_graph([cards[name], cards[other]]).has_edge(name, other)


@pytest.mark.parametrize(("returned", "message"), [("Dance wildly.", "cannot be read"), (3, "must return card text")])
def test_a_phrase_that_returns_nonsense_is_named(returned, message):
    cl.phrase("tithe {number}", like="Gain 1 Shard.")(lambda view, number: returned)
    deck, name = with_effect("Hand: Tithe 1.")
    game = cl.Game.sandbox(deck.card_set, you={"hand": [name]})
    with pytest.raises(cl.LabError, match=f"tithe.*{message}"):
        game.play(next(action for action in game.actions() if action.kind == "use"))


@pytest.mark.parametrize(
    ("pattern", "like", "message"),
    [
        ("tithe {amount}", "Draw a card.", "no other blanks"),
        ("{cards} tithe", "Draw a card.", "starts with a word"),
        ("tithe. now", "Draw a card.", "no full stop"),
        ("tithe {number}", "Dance wildly.", "cannot be read"),
    ],
)
def test_a_faulty_phrase_is_refused(pattern, like, message):
    with pytest.raises(cl.LabError, match=message):
        cl.phrase(pattern, like)(lambda view: None)
