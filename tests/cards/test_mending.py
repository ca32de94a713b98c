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
        ("Continuous: +2k pwr on opp's turn", "Continuous: this card gets +2000 Power on your opponent's turn"),
        ("On Action: wins battle -> draw 1", "On Action: when this card wins battle, draw 1"),
        ("Hand: Return a Cracker to it's owner's hand.", "Hand: Return a Cracker to its owner's hand."),
        ("Hand: All of you're Crackers get +500 Power.", "Hand: All of your Crackers get +500 Power."),
        ("Hand: Draw a card to cheer him up.", "Hand: Draw a card."),
        ("Spell: Zap is hungry! opp -3 life, you +3", "your opponent loses 3 life, you gain 3"),
        ("Summon: 10+ cards in dump", "you have 10 or more cards in your dump"),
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
        "Summon: Only you juggle Crackers.",
    ],
)
def test_a_word_that_may_matter_is_not_dropped_to_make_a_line_read(typed):
    problem = with_text(typed).problems.iloc[0]
    assert problem["suggestion"] == "" and all(x in problem["message"] for x in ("keyword", "plays_as", "by_hand=True"))


def test_with_no_repair_it_says_how_far_it_got_and_what_could_follow():
    message = with_text("Hand: Return a Cracker to the moon.").problems["message"][0]
    assert 'as far as "Return a Cracker to the". Next could come' in message and '"Dump"' in message


def test_what_no_wording_can_say_is_named():
    problem = with_text("Continuous: The Crackers next to this one get +500 Power.").problems.iloc[0]
    assert problem["suggestion"] == "" and "no positions" in problem["message"]


def test_a_suggestion_keeps_each_sign_and_stat():
    assert "cost 1 (" not in with_text("Continuous: Researchers cost -1 (min 0)").problems["suggestion"][0]
    assert "defense" not in with_text("Spell: Your creatures get 1 extra attack.").problems["suggestion"].sum()


def test_a_notebook_shows_a_problem_whole_and_as_text():
    html = with_text(
        "Hand: Draw a crad, then gain 1 Shard, then draw a card, then gain 2 Shards."
    ).problems._repr_html_()
    assert "then gain 2 Shards." in html and "mathjax_ignore" in html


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
