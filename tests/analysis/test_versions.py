"""Which cards a comparison changes, and edits that the engine cannot see."""

import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.cards.versions import following

from .test_answers import LOOSE, PLAIN

DRAW = "On Action: When played, draw {} cards."
ALMS = "Alms Counter"


def set_of(*rows):
    return cl.load_cards(pd.DataFrame([PLAIN | row if "Keyword" not in row["name"] else row for row in rows]))


@pytest.fixture(scope="module")
def starters():
    a, b = cl.starter("daredevils"), cl.starter("believers")
    return a.card_set, a, b


def test_an_opponents_card_follows_though_the_sets_have_other_names(starters):
    cards, a, b = starters
    more = cards.add(name="Newcomer", **PLAIN)
    found = cl.compare(a.using(more), more.edit(ALMS, power=9000), b, 200)
    expected = cl.compare(a, cards.edit(ALMS, power=9000), b, 200)
    assert found.equals(expected) and found["verdict"][0] == "down" and found.changes.equals(expected.changes)


def test_an_opponents_own_version_is_never_reverted(starters):
    cards, a, b = starters
    own = b.using(cards.edit(ALMS, power=9000))
    found = cl.compare(a, cards.edit("Dust Devil", power=3500), own, 20)
    assert found.changes.values.tolist() == [["Dust Devil", "power", 3000, 3500]]
    assert f"opponents' cards: cards.csv with changes, version {own.card_set.version}" in found.about
    found = cl.compare(a, cards.edit(ALMS, power=100), own, 20)
    assert found.changes.empty and f"Believers keep another version of these, both times: {ALMS}." in found.summary


def test_keywords_follow_as_cards_do():
    rows = {"name": "Sage", "effect": "On Action: When played, study."}, {"name": "Pup"}
    old = set_of(*rows, {"name": "Keyword: study", "effect": "draw 2 cards"})
    new = old.edit("study", effect="draw 3 cards").add(name="Keyword: nap", effect="discard a card")
    new = new.edit("Pup", effect="On Action: When played, nap.")
    alike, unlike = old.add(name="Ox", **PLAIN), old.edit("study", effect="draw 5 cards")
    for own, drawn in ((alike, "3 cards"), (unlike, "5 cards")):
        cards = following(cl.load_deck({"Sage": 1, "Pup": 1}, own), old, new).card_set
        assert drawn in cards["Sage"].reads_as and "discard" in cards["Pup"].reads_as


def test_a_card_that_the_new_version_lacks_is_not_kept_in_silence(starters):
    cards, a, b = starters
    with pytest.raises(cl.LabError, match="lacks"):
        cl.compare(a, cards.edit(ALMS, name="Alms Taker"), b)


def test_an_edit_to_a_card_in_no_deck_is_named(starters):
    cards, a, _ = starters
    assert f"in none of these decks: {ALMS}." in cl.compare(a, cards.edit(ALMS, power=1), a, 4).summary


def test_both_sides_rules_are_named(starters):
    _, a, b = starters
    assert "rules: default before, and opening_hand=7 after;" in cl.compare(a, {"opening_hand": 7}, b, 4).about
    assert "rules: shields=2 before, and default after;" in cl.compare(a, {"shields": 4}, b, 4, {"shields": 2}).about


@pytest.mark.parametrize(
    ("printed", "played", "stale"),
    [
        ("Scoop up 3 cards.", DRAW.format(2), "3"),
        ("Scoop up three cards.", DRAW.format(2), "3"),
        ("Scoop up 1 card.", DRAW.format(2), "1"),
        ("On arrival, draw a card.", DRAW.format(2), "1"),
        ("Draw 1 card, then discard 2 cards.", "Hand: Draw 2 cards, then discard 1 card.", "1 and 2"),
        ("It has -500 Power.", "Continuous: This card has +500 Power.", "-500"),
        ("It has +1,500 Power.", "Continuous: This card has +1000 Power.", "1500"),
        ("It has +1,000 Power.", "Continuous: This card has +1000 Power.", None),
        ("Scoop up two cards.", DRAW.format(2), None),
        ("Scoop up 1 card.", "On Action: When played, draw a card.", None),
        ("Agent 99 has a rummage.", DRAW.format(2), None),
        ("Scoop up 3 cards.", "", None),
    ],
)
def test_a_printed_number_that_is_not_played_is_a_warning(printed, played, stale):
    problems = set_of({"name": "Agent 99", "effect": printed, "plays_as": played}).problems
    warned = list(problems.query("severity == 'warning' and column == 'plays_as'")["message"])
    assert [message.split(" where")[0] for message in warned] == ([f"The printed text has {stale}"] if stale else [])


def test_summons_and_keywords_are_warned_of_too():
    cards = set_of(
        {"name": "Alpha", "summon": "A pack of 3.", "summon_as": "You control 2 or more Crackers."},
        {"name": "Keyword: study", "effect": "read 3 books", "plays_as": "draw 2 cards"},
    )
    assert cards.problems[["column", "severity"]].values.tolist() == [["summon_as", "warning"], ["plays_as", "warning"]]


@pytest.mark.parametrize("edited", ["Sage", "Keyword: study"])
def test_a_comparison_says_why_an_edit_under_plays_as_cannot_show(edited):
    rows = [
        {"name": "Sage", "effect": "Study 2 times.", "plays_as": "On Action: When played, study."},
        {"name": "Keyword: study", "effect": "read 2 books", "plays_as": "draw 2 cards"},
    ]
    new = set_of(*(row | {"effect": row["effect"].replace("2", "3")} if row["name"] == edited else row for row in rows))
    deck = cl.load_deck({"Sage": 30}, set_of(*rows))
    summary = cl.compare(deck, new, deck, 4, LOOSE).summary
    assert summary.startswith(f"The edit to the effect of {edited} cannot show: it plays from its plays_as cell")
