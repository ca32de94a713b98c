"""Card text is read whole and in one way, or refused with advice. What each part does is in scenarios/language_*."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

import crackers_lab as cl
from crackers_lab.engine import event_kinds as ev
from crackers_lab.text import reader, readings
from crackers_lab.text.mending import usage
from crackers_lab.text.restate import restate

from . import text_parts as parts
from .text_parts import ENERGY_CRACKERS, GAMES, Text

DATA = Path(__file__).parents[1] / "data"
repeatable = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def frozen(game):
    """Each text, with the indented lines of its reading."""
    entries = re.findall(r"(?m)^([\w{].*)\n((?:    .*\n)+)", (DATA / f"readings_{game}.txt").read_text("utf-8"))
    return [(game, text, "\n".join(line.strip() for line in reading.splitlines())) for text, reading in entries]


FROZEN = [entry for game in GAMES for entry in frozen(game)]
EXAMPLES = [(game, example) for game, words in GAMES.items() for example in usage.examples(words)]


def refusal(text, words=ENERGY_CRACKERS):
    with pytest.raises(cl.CardTextError) as caught:
        Text(text, words)
    return caught.value


# Meaning


@pytest.mark.parametrize(("game", "text", "reading"), FROZEN, ids=[text for _, text, _ in FROZEN])
def test_a_text_means_what_it_meant(game, text, reading):
    text = Text(text, GAMES[game])
    assert text.reads_as == reading
    assert text.read(reading) == text.tree


@pytest.mark.parametrize(("game", "example"), EXAMPLES)
def test_every_example_of_usual_wording_works(game, example):
    text = Text(example, GAMES[game])
    assert text.tree and text.read(text.reads_as) == text.tree


on_cards = st.builds(str.format, st.sampled_from(parts.ON_CARDS), st.sampled_from(parts.CARDS))
# Each way of joining, with the same in square brackets, which leave no room for another scope.
JOINS = {
    "{a}": "[{a}]",
    "{a}, then {b}": "[{a}], then [{b}]",
    "{a} and {b}": "[{a}], then [{b}]",
    "{a}, {b}, and {deed}": "[{a}], then [{b}], then [{deed}]",
    "{a}. Then {b}": "[{a}]. [{b}]",
    "you may {deed}. If you do, {b}": "you may [{deed}]. If you do, [{b}]",
    "choose one: {a}; or {b}": "choose one: [{a}]; or [{b}]",
    "if {condition}, {a}. Otherwise, {b}": "if [{condition}], [{a}]. Otherwise, [{b}]",
    "if {condition}, {a}, then {b}": "if [{condition}], [[{a}], then [{b}]]",
    "{a} if {condition}": "if [{condition}], [{a}]",
}
FRAMES = {
    "On Action: {trigger}, {body}.": "On Action: {trigger}: {body}.",
    "On Action: Once per turn, {cost}: {body}.": "On Action: Once per turn, {cost}: {body}.",
    "Continuous: While {condition}, {static}.": "Continuous: While [{condition}], [{static}].",
}


@st.composite
def composed(draw):
    """A line made of parts, as a designer would write it and with its scope spelt out."""
    clauses = st.sampled_from(parts.CLAUSES) | on_cards
    chosen = {
        "a": draw(clauses),
        "b": draw(clauses),
        "deed": draw(st.sampled_from(parts.DEEDS) | on_cards),
        "condition": draw(st.sampled_from(parts.CONDITIONS)),
        "trigger": draw(st.sampled_from(parts.TRIGGERS)),
        "cost": draw(st.sampled_from(parts.COSTS)),
        "static": draw(st.sampled_from(parts.STATICS)),
    }
    frames, joins = draw(st.sampled_from(list(FRAMES.items()))), draw(st.sampled_from(list(JOINS.items())))
    return [frame.format(body=join.format(**chosen), **chosen) for frame, join in zip(frames, joins, strict=True)]


@repeatable
@given(composed())
def test_parts_keep_their_meaning_when_combined(lines):
    assert Text(lines[0]).tree == Text(lines[1]).tree


@repeatable
@given(composed())
def test_a_restatement_reads_as_the_same_tree(lines):
    text = Text(lines[0])
    assert text.read(text.reads_as) == text.tree
    assert text.read(restate(text.tree, ENERGY_CRACKERS)) == text.tree


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("sheet", ["starter", "prototype"])
def test_a_sheet_of_restatements_is_the_same_set(game, sheet):
    cards = cl.starter_cards(game) if sheet == "starter" else cl.load_cards(DATA / f"prototype_{game}.csv")
    for card in (card for card in cards if card.playable):
        summon = tuple(x for x in card.printed.abilities if x.means == ev.BY_SUMMON)
        effects = card.printed.abilities[len(summon) :]
        spell = card.values.get("type") == "Spell"
        assert reader.read_summon(readings.reads_as(summon, cards.vocabulary), cards.vocabulary) == summon, card
        again = reader.read_effect(readings.reads_as(effects, cards.vocabulary), cards.vocabulary, spell=spell)
        assert again == effects, card


@pytest.mark.parametrize(("game", "least", "total"), [("energy_crackers", 66, 72), ("life_force", 34, 36)])
def test_the_prototype_cards_run_as_written(game, least, total):
    cards = cl.load_cards(DATA / f"prototype_{game}.csv")
    assert len(cards) == total
    assert sum(card.playable for card in cards) >= least


# Refusals


@pytest.mark.parametrize(("game", "example"), EXAMPLES)
def test_no_word_is_skipped(game, example):
    prefix = re.match("(Summon: |Spell: )?", example)[0]
    words = example.removeprefix(prefix).split(" ")
    for at in range(len(words) + 1):
        text = prefix + " ".join([*words[:at], "zorp", *words[at:]])
        assert refusal(text, GAMES[game]).reason


FAULTS = [
    ("Hand: Draw too cards.", "too cards", 'I can\'t read "too cards" here'),
    ("Hand: Destory an enemy Cracker.", "Destory", 'I don\'t know the word "Destory"'),
    ("Hand: Destroy a Beest.", "Beest", 'I don\'t know the word "Beest"'),
    ("Hand: Flip a coin and call it.", "call", 'I don\'t know the word "call"'),
    ("Hand: Search your Deck thoroughly.", "thoroughly", "I don't know the word"),
    ("Continuous: This card laughs at ties.", "laughs", "I don't know the word"),
    ("Summon: Sacrifice a Mortal under a full moon.", "full moon", "I can't read"),
    ("Continuous: Your maximum hand size is 6.", "Your maximum hand size is 6", "discard down to 6 cards"),
    ("Summon: Destroy an enemy Cracker.", "Destroy an enemy Cracker", "can give up only what is yours"),
    ("Hand: Sacrifice an enemy Cracker.", "Sacrifice an enemy Cracker", "can sacrifice only their own"),
    ("Hand: Create a Mote token.", "Create a Mote token.", "Give the token's Cracking Value and Power"),
    ("Hand: Summon a Beast.", "Summon a Beast.", "Say where the card comes from"),
    ("Hand: Draw X cards.", "Draw X cards.", "Say what X is"),
    ("Hand: Choose a Cracker.", "Choose a Cracker.", "nothing is done with it"),
    ("Hand: Your opponent can't draw cards.", "Your opponent can't draw cards.", "Say how long this lasts"),
    ("Hand: If you played a Beast, draw a card.", "If you played a Beast, draw a card.", "Say when that happened"),
    ("Hand: Flip 2 coins. If heads, draw a card.", "Flip 2 coins. If heads, draw a card.", "say how many"),
    ("Hand: Gain 2 Shards for each Beast, up to 3.", "Gain 2 Shards for each Beast, up to 3", "multiple of 2"),
    ("Continuous: Your Beasts get -1 Scale.", "Your Beasts get -1 Scale.", 'write "cost 1 less"'),
    ("Hand: Destroy 2 Crackers with the same name.", "Destroy 2 Crackers with the same name.", "Name the card"),
    ("Summon: 2 of your Play Zones are full.", "full", "I can't read"),
    ("Counter: Draw a card.", "Draw a card.", "Say what the Counter answers"),
    ("On Action: When you draw 2 cards, gain 1 Shard.", "When you draw 2 cards", "one card at a time"),
    ("Whenever you draw a card, gain 1 Shard.", "Whenever you draw a card, gain 1 Shard.", "Start the line with"),
    (
        "Continuous: If you would draw a card, draw an extra card instead.",
        "If you would draw a card, draw an extra card instead.",
        "give the whole amount",
    ),
]


@pytest.mark.parametrize(("text", "words", "hint"), FAULTS)
def test_a_fault_is_pointed_at_and_earns_advice(text, words, hint):
    error = refusal(text)
    assert error.words == words
    assert hint in str(error)


TWO_TREES = [
    "Hand: Draw a card and gain 1 Shard if you control a Beast.",
    "Hand: Destroy a Cracker and draw a card for each Beast you control.",
    "Hand: Destroy a Beast and a Plant your opponent controls.",
    "Hand: Destroy all Crackers except this card and your Beasts.",
    "Hand: A Cracker gets +500 Power and can attack again this turn.",
    "Hand: A Cracker gets -500 Power and can't attack during its next turn.",
    "Hand: Your Beasts get +500 Power this turn and your Plants get +1 Cracking Value.",
    "Hand: Draw a card. If a Cracker you control is destroyed this turn, gain 1 Shard.",
    "Hand: Choose one: • Draw a card. • Gain 1 Shard. Break a Shield.",
    "On Action: When played, you may draw a card and gain 1 Shard.",
    "Continuous: This card gets +1000 Power, and can attack directly if you have no Shields.",
    "Continuous: This card can't attack and your Beasts get +500 Power while you control a Plant.",
]


@pytest.mark.parametrize("text", TWO_TREES)
def test_ambiguous_text_shows_both_meanings_and_each_can_be_pasted_in(text):
    reason = refusal(text).reason
    assert "two meanings" in reason
    first, second = (Text(meaning).tree for meaning in re.findall(r"(?m)^  \d\. (.*)", reason))
    assert first != second


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("On Action: When this card attacks a Cracker, it loses 500 Power.", "this card", "the attack's target"),
        ("On Action: When played, if your opponent controls a Beast, destroy it.", "this card", "in the condition"),
        ("On Action: At the end of the turn, draw a card.", "your turn", "each turn"),
        ("On Action: When played, you may pay 1 Shard. Draw a card.", "needs the cost", "either way"),
        ("On Action: When played, draw a card. Once per turn, gain 1 Shard.", "triggered effect", "by choice"),
        ("On Action: When played, copy a Beast. When this is destroyed, destroy it.", "this card", "earlier card"),
        ("Hand: If there are 2 Crackers on each side, draw a card.", "in all", "each player"),
        ("Hand: If you have 1 Shield, draw a card.", "1 or more", "exactly 1"),
        ("Hand: Destroy a Cracker. That player draws a card.", "its controller", "your opponent"),
        ("Hand: Each player destroys a Cracker.", "their own", "anyone's"),
        ("Hand: A Cracker gets +500 Power next turn.", "your next turn", "your opponent's next turn"),
        ("Hand: Look at your opponent's hand and discard a card.", "among them", "from your hand"),
        ("Hand: A Cracker gets +500 Power this turn. It can't be attacked.", "repeat the duration", "permanently"),
        ("On Action: This card gets +500 Power when it attacks.", "only then", "adds up"),
        ("Hand: Destroy all non-Beast or Plant Crackers.", "neither", "not A"),
        ("Continuous: Your Beasts cost 1 less and have +500 Power.", "this card", "the same cards"),
    ],
)
def test_an_unclear_word_is_shown_with_both_meanings(text, first, second):
    assert re.search(f"two meanings.*\n  1. .*{first}.*\n  2. .*{second}", refusal(text).reason)


ONCE_MISREAD = [
    # A pronoun with two cards to choose from, or whose card cannot be affected
    "On Action: When this card is destroyed, search your Deck for a card with the same name.",
    "On Action: Whenever you play another Beast, both get +500 Power.",
    "Counter: When an effect would destroy a Beast, negate the effect and destroy that card.",
    "Counter: When an effect targets a Beast you control, negate the effect and destroy that card.",
    "Counter: When your opponent attacks this card, destroy it.",
    "On Action: When this card battles a Beast, destroy it.",
    "On Action: When this card is attacked by a Cracker, it loses 500 Power this turn.",
    "On Action: When this card attacks, draw a card. It gains 500 Power.",
    "On Action: When this card attacks, sacrifice a Beast. It gains that card's Power.",
    "On Action: When this card is destroyed, draw a card, then return it to your hand.",
    "On Action: When this card is destroyed, discard a card to return it to your hand.",
    "On Action: When you play a Beast, draw a card and give it +500 Power.",
    "On Action: When played, if you control a Mortal, sacrifice it.",
    "On Action: When played, banish an enemy Cracker. When this dies, return it to the field.",
    "On Action: Whenever another Cracker dies, it gets +500 Power.",
    "On Action: When played, choose a Cracker you control. Destroy all other Crackers.",
    "Hand: Destroy each Cracker whose Scale is greater than its Cracking Value.",
    "On Action: Whenever you play a Beast, destroy all other Crackers.",
    "Continuous: If you have no Shields, this has +1000 Power. It also can't be attacked.",
    "Counter: When your opponent uses an effect that would destroy a Cracker you control, negate it.",
    "Hand: Sacrifice your only Beast.",
    "Hand: This turn, your Crackers can attack the turn they are played.",
    "Hand: Destroy all Crackers. After the Crackers are destroyed, draw a card.",
    # A player who could be either
    "Hand: If a player has no Crackers, they draw 2 cards.",
    "Hand: Each player draws a card. If your opponent has no Shields, they discard a card.",
    "Hand: Target player draws 2 cards. Each other player discards a card.",
    "Continuous: Players can't draw cards during their turn.",
    "Continuous: All Beasts get +500 Power during their turn.",
    "On Action: At the start of their turn, each player draws a card.",
    # A description that does not fit where it is sent
    "Hand: Shuffle every Cracker into your Deck.",
    "Hand: Add a random Cracker to your opponent's hand.",
    "Hand: Your opponent draws your lowest Scale card.",
    # "Instead", with no sure counterpart
    "Hand: Draw a card. Gain 1 Shard. If you control a Deity, draw 2 cards instead.",
    "Hand: Draw a card. You may pay 1 Shard. If you do, draw 2 cards instead.",
    "Hand: Draw a card. If it is a Beast, gain 1 Shard instead.",
    "Hand: Draw a Beast. If you control a Beast, draw 2 instead.",
    "Hand: Your opponent discards a card at random. If you control a Beast, they discard 2 cards instead.",
    "Continuous: If this would be destroyed, instead return it to your hand unless your opponent pays 1 Shard.",
    # Scope and time
    "Hand: Draw a card and gain 1 Shard unless you control a Beast.",
    "Hand: Choose a card in your hand. At the start of your turns, it costs 1 less.",
    "Hand: Gain 1 Shard. If you control a Beast, repeat.",
    "Hand: A Cracker gets +500 Power this turn. Then it dies.",
    "Hand: Play a Beast from your Dump.",
    "Hand: Mill 2 cards. (Put the top 2 cards of your Deck into your Dump.)",
    "Hand: Flip a coin. If heads, summon a Beast from your Dump. If tails, put it into your hand.",
    "Hand: Take control of an enemy Cracker. You keep it.",
    # Text that could never act
    "Hand: Summon a Cracker your opponent controls.",
    "Continuous: At the start of your turn, if this card is in your Deck, gain 1 Shard.",
    "Counter: When your opponent uses a Counter, negate it.",
    "Counter: When your opponent targets a Cracker, redirect it to this card.",
]


@pytest.mark.parametrize("text", ONCE_MISREAD)
def test_text_that_would_need_a_guess_is_refused(text):
    assert len(refusal(text).reason) > 30


@pytest.mark.parametrize(
    "text",
    [
        "On Action: When played, you may discard a card. If your opponent does, draw a card.",
        "On Action: Whenever you attack with two or more Crackers, gain 1 Shard.",
        "On Action: After you attack and destroy a Cracker, draw a card.",
        "Hand: Your opponent chooses one: discard a card; or lose a Shield.",
        "Hand: Your opponent loses 1 Shard or you draw a card.",
        "Hand: Add a copy of an enemy Cracker to its owner's hand.",
        "Hand: Target Cracker can't attack unless you control a Beast.",
        "Hand: Target Cracker gets +500 Power while you control a Beast.",
        "Summon: All of your Crackers attacked last turn.",
        "Hand: When target Cracker dies this turn, draw a card.",
        "On Action: When this card is Special Summoned, draw a card.",
        "On Action: When this dies, you get a Mote token (Cracking 1, Power 500).",
        "On Action: Pay 1 Shard: draw a card. This card can't attack the turn you use this effect.",
        "On Action: When played, gain 1 Shard. It can't attack if you have no Shields.",
        "Summon: Each player lost a Shield last turn.",
        "On Action: Whenever you play a Beast or a Plant with Scale 3 or more, draw a card.",
        "Hand: Draw a card if a Beast you control did not attack this turn.",
    ],
)
def test_text_that_resembles_something_playable_is_not_taken_for_it(text):
    assert refusal(text).reason


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"effect": "When played, fill your board with 1/1 Rats."}, "has no Play Zones"),
        ({"defense": 0, "effect": "This enters the field with two +1/+1 counters on it."}, "dies before this can act"),
        ({"effect": "Whenever you cast a Titan spell, draw a card."}, "No spell of the set has that type"),
        ({"effect": "When played, discard a card. This deals damage equal to its cost."}, "two meanings"),
        ({"effect": "When this deals damage to a creature, destroy it."}, "Release 0.1.0 guessed at such text"),
    ],
)
def test_problems_explains_a_card_that_cannot_act_as_written(row, message):
    cards = cl.starter_cards("life_force").add(
        name="Odd One", type="Creature", cost=1, **({"attack": 1, "defense": 1} | row)
    )
    (problem,) = cards.problems.query("card == 'Odd One' and severity == 'error'").itertuples()
    assert message in problem.message


def test_a_card_that_cannot_be_restated_leaves_the_table_of_cards_whole(monkeypatch):
    def fail(*_, **__):
        raise AssertionError

    monkeypatch.setattr(readings, "restate", fail)
    cards = cl.starter_cards().add(
        name="Odd One",
        designation="Fearful",
        scale=0,
        classifications="Beast",
        cracking=1,
        power=500,
        effect="Hand: Draw 7 cards.",
    )
    assert cards.frame["reads_as"].str.contains("cannot be restated: Hand: Draw 7 cards.", regex=False).sum() == 1


@pytest.mark.parametrize(
    ("text", "limit"),
    [("Hand: " + "Draw a card. " * 80, "1,000"), ("Hand: Draw a card.\n" * 211, "4,000")],
    ids=["line", "text"],
)
def test_overlong_text_is_refused_with_its_limit(text, limit):
    assert f"the limit is {limit}" in refusal(text).reason


@st.composite
def scrambled(draw):
    """The start of one example and the end of another, with any characters between."""
    first, second = (draw(st.sampled_from(EXAMPLES))[1].split(" ") for _ in range(2))
    middle = draw(st.just("") | st.sampled_from(list('[]()":;,.~+-/•\n0')) | st.text(max_size=5))
    start, end = draw(st.integers(0, len(first))), draw(st.integers(0, len(second)))
    return " ".join([*first[:start], middle, *second[end:]])


@settings(repeatable, max_examples=500)
@given(st.text(max_size=60) | scrambled(), st.sampled_from(list(GAMES.values())))
def test_any_text_is_read_or_raises_a_lab_error(text, words):
    try:
        read = Text(text, words)
    except cl.LabError as error:
        assert str(error)
    else:
        assert read.read(read.reads_as) == read.tree


# An unreadable card in a sheet


@pytest.fixture(params=[("effect", "plays_as", "Hand: Draw a card."), ("summon", "summon_as", "Discard a card.")])
def spoilt(request, tmp_path):
    """A starter deck from a sheet in which one of its cards cannot be read, that card, and how to rescue it."""
    column, rescue, wording = request.param
    deck = cl.starter("daredevils")
    name = next(iter(deck.counts))
    path = deck.card_set.edit(name, **{column: wording.replace(" card", " moustache")}).save(tmp_path / "cards.csv")
    cards = cl.load_cards(path)
    return deck.using(cards), cards[name], column, {rescue: wording}


def test_an_unreadable_card_is_marked_and_the_rest_load(spoilt):
    deck, card, column, _ = spoilt
    problems = deck.card_set.problems
    (problem,) = problems[problems.severity == "error"].itertuples()
    assert (problem.row, problem.column, problem.card) == (deck.card_set.names.index(card.name) + 2, column, card.name)
    assert '"moustache"' in problem.message and "plays_as" in problem.message and not problem.suggestion
    assert [x.name for x in deck.card_set if not x.playable] == [card.name]


def test_an_unreadable_card_is_never_played_as_a_blank(spoilt):
    deck, card, _, _ = spoilt
    with pytest.raises(cl.LabError, match=card.name):
        cl.Game(deck, cl.starter("believers"))
    with pytest.raises(cl.LabError, match=card.name):
        cl.simulate(cl.starter("believers"), deck, games=2, jobs=1)
    with pytest.raises(cl.LabError, match=card.name):
        cl.Game.sandbox(deck.card_set, you={"hand": [card.name]})


def test_another_wording_rescues_it_and_leaves_its_text(spoilt):
    deck, card, column, rescue = spoilt
    cards = deck.card_set.edit(card.name, **rescue)
    assert "moustache" in getattr(cards[card.name], column)
    assert "1 card" in cards[card.name].reads_as
    game = cl.Game(deck.using(cards), cl.starter("believers"))
    game.play_to_end()
    assert game.over
