"""Suggestions for cells that cannot be read, and words to go on with."""

import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.text.mending.completion import completions

KEYWORDS = [
    {"name": "Keyword: Nitro N", "effect": "On Action: When this card attacks, it gets +N Power this turn."},
    {"name": "Keyword: Martyr ...", "effect": "On Action: When this card is sacrificed, ..."},
]


def with_text(text):
    column, cell = ("summon", text[8:]) if text.startswith("Summon: ") else ("effect", text)
    if text.startswith("Spell: "):
        row = {"name": "Zap", "type": "Spell", "cost": 1, "attack": "", "defense": "", "effect": text[7:]}
        return cl.load_cards(pd.DataFrame([row]))
    return cl.load_cards(
        pd.DataFrame([{"name": "Zap", "scale": 0, "cracking": 1, "power": 1, "effect": ""} | {column: cell}, *KEYWORDS])
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Hand: Draw too cards.", "Hand: Draw two cards."),
        ("Hand: Destory an enemey Cracker.", "Hand: Destroy an enemy Cracker."),
        ("Hand: Destroy a Beest.", "Hand: Destroy a Beast."),
        ("Hand: Drawa card from your your Deck.", "Hand: Draw a card from your Deck."),
        ("Hand: Your oppo nent discards a card.", "Hand: Your opponent discards a card."),
        ("Hand: Destroy the an enemy Cracker.", "Hand: Destroy an enemy Cracker."),
        ("Hand: Basically draw a card.", "Hand: Draw a card."),
        ("Hand: Destroy enemy Cracker.", "Hand: Destroy an enemy Cracker."),
        ("Hand: Obliterate an enemy Cracker.", "Hand: Destroy an enemy Cracker."),
        ("Hand: Gain 1 Shard Draw a card.", "Hand: Gain 1 Shard. Draw a card."),
        ("Hand: Sacrifice a Mortal Drw a card.", "Hand: Sacrifice a Mortal. Draw a card."),
        ("Whenever you draw a card, gain 1 Shard.", "On Action: Whenever you draw a card, gain 1 Shard."),
        (
            "When an enemy Cracker attacks, negate the attack.",
            "Counter: When an enemy Cracker attacks, negate the attack.",
        ),
        ("On Acton: When played, draw a card.", "On Action: When played, draw a card."),
        ("Hand: Play a Beast from your Dump.", "Hand: Play a Beast from your Dump for free."),
        ("Hand: Draw a card. He is such a snitch.", "Hand: Draw a card."),
        (
            "Hand: Draw a crad.\n• On Action: When playd, gain 1 Shard.",
            "Hand: Draw a card.\n• On Action: When played, gain 1 Shard.",
        ),
        ("Nitor 1500", "Nitro 1500"),
        (
            "Martyr - Draw a crad. (Martyr effects happen when this card is sacrificed.)",
            "Martyr - Draw a card. (Martyr effects happen when this card is sacrificed.)",
        ),
        ("Summon: Sacrifce 2 Mortals.", "Sacrifice 2 Mortals."),
        ("Spell: Deal 2 damge to a creture.\nDraw a card.", "Deal 2 damage to a creature.\nDraw a card."),
    ],
)
def test_the_suggestion_is_the_cell_as_it_was_meant(typed, meant):
    cards = with_text(typed)
    problem = cards.problems.iloc[0]
    assert problem["suggestion"] == meant and not cards["Zap"].playable
    mended = cards.edit("Zap", **{problem["column"]: meant})["Zap"]
    assert mended.playable and mended.reads_as == problem["suggestion_reads_as"]


def test_only_the_words_that_change_are_blamed():
    problem = with_text("Hand: Destroy the an enemey Cracker.").problems.iloc[0]
    assert "Cracker" not in problem["message"] and '"enemy" for' in problem["message"]


@pytest.mark.parametrize(
    "typed",
    [
        "Hand: Destroy a tapped Cracker.",
        "Hand: Destroy a Cracker with Soaring.",
        "Hand: Gain Shards equal to an enemy Cracker's original Power.",
        "Raid - When played, draw a card.",
        "Hand: Draw a card. Then juggle 3 Crackers.",
        "Hand: Set a card face down.",
    ],
)
def test_a_word_that_may_matter_is_not_dropped_to_make_a_line_read(typed):
    problem = with_text(typed).problems.iloc[0]
    assert problem["suggestion"] == "" and all(x in problem["message"] for x in ("keyword", "plays_as", "by_hand=True"))


def test_with_no_repair_it_says_how_far_it_got_and_what_could_follow():
    message = with_text("Hand: Return a Cracker to the moon.").problems["message"][0]
    assert 'as far as "Return a Cracker to the". Next could come' in message and '"Dump"' in message


def test_a_likely_keyword_gets_the_name_of_its_row():
    assert 'add a row "Keyword: Overload N"' in with_text("Overload 2").problems["message"][0]
    assert 'add a row "Keyword: Raid ..."' in with_text("Raid - Draw a card.").problems["message"][0]


@pytest.mark.parametrize(
    ("before", "typed", "first"),
    [
        ("", 0, "Hand Counter:"),
        ("Con", 3, "Continuous:"),
        ("Nit", 3, "Nitro"),
        ("Hand: Draw a ca", 2, "card"),
        ("Hand: Destroy a Thrill Se", 9, "Thrill Seeker"),
        ("Continuous: Your Beasts have Ni", 2, "Nitro"),
        ("Nitro 500. Martyr - dr", 2, "draw"),
        ("Hand: Draw a card.\nHand: Gain 1 Sh", 2, "Shard"),
    ],
)
def test_completion_follows_the_grammar_and_the_sets_names(before, typed, first):
    offer = completions(before, 0, with_text("").vocabulary)
    assert (offer.typed, offer.options[0]) == (typed, first)


def test_nothing_is_offered_after_words_that_cannot_go_on():
    assert completions("Hand: Juggle the ", 0, with_text("").vocabulary).options == []
