"""Defining keywords, and what is said when that goes wrong. What they do in play is in scenarios/keywords_*."""

from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.games import GAMES
from crackers_lab.text import reader
from crackers_lab.text.keywords import familiar

EXPANSION = Path(__file__).parents[2] / "card_sets" / "expansion"
NITRO = "On Action: When this card attacks, it gets +N Power this turn."
REMINDED = "Nitro 1500 (When this card attacks, it gets +1500 Power this turn.)"


def cards_of(*effects, game="energy_crackers", **keywords):
    """Cards A, B and so on, and then a row for each keyword."""
    spec = next(spec for spec in GAMES if spec.name == game)
    rows = [spec.with_defaults({"name": "ABCDEFG"[at] * 2, "effect": text}) for at, text in enumerate(effects)]
    rows += [{"name": f"Keyword: {title}", "effect": text} for title, text in keywords.items()]
    return cl.load_cards(pd.DataFrame(rows))


def errors(cards):
    return list(cards.problems.query("severity == 'error'")["message"])


@pytest.mark.parametrize(
    ("title", "meaning", "kind", "understood"),
    [
        ("Nitro N", NITRO, "ability", "Nitro N"),
        ("Nitro X", NITRO.replace("+N", "+X"), "ability", "Nitro N"),
        ("Nitro", NITRO, "ability", "Nitro N"),
        ("Nitro 500", NITRO.replace("+N", "+500"), "ability", "Nitro N"),
        ("Swift", "Can attack the turn it is played", "ability", "Swift"),
        ("Martyr ...", "On Action: When this card is sacrificed, ...", "label", "Martyr ..."),
        ("Martyr…", "When this card is sacrificed, …", "label", "Martyr ..."),
        ("Martyr", "When this card is sacrificed", "label", "Martyr ..."),
        ("Martyr -", "When this card is sacrificed,", "label", "Martyr ..."),
        ("Haunted N ...", "While you have N or more cards in your Dump, ...", "label", "Haunted N ..."),
        ("Passive", "Continuous", "label", "Passive ..."),
        ("scavenge N", "send the top N cards of your Deck to the Dump", "action", "scavenge N"),
        ("Scavenge N", "Send the top N cards of your Deck to the Dump.", "action", "Scavenge N"),
        ("zap ...", "destroy ...", "action", "zap ..."),
        ("GY", "Dump", "word", "GY"),
        ("Juice", "Energy Shard", "word", "Juice"),
        ("ally", "Cracker you control", "word", "ally"),
        ("wreck", "destroy", "word", "wreck"),
        ("Cursed", "", "tag", "Cursed"),
    ],
)
def test_a_row_defines_each_kind_and_is_no_card(title, meaning, kind, understood):
    cards = cards_of("", **{title: meaning})
    assert (len(cards), len(cards.problems)) == (1, 0)
    assert list(cards.keywords[["keyword", "kind"]].iloc[0]) == [understood, kind]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("Hand: Wreck 2 allies.", "Hand: Destroy 2 Crackers you control."),
        ("On Action: When this is wrecked, gain 2⚡.", "On Action: When this is destroyed, gain 2 Shards."),
        (
            "Hand: Zap an ally, then zap an enemy Cracker.",
            "Hand: Destroy a Cracker you control, then destroy an enemy Cracker.",
        ),
        ("Hand: You may zap up to 2 Beasts.", "Hand: You may destroy up to 2 Beasts."),
    ],
)
def test_words_and_actions_read_as_what_they_stand_for(theirs, ours):
    keywords = {"wreck": "destroy", "ally": "Cracker you control", "⚡": "Shards", "zap ...": "destroy ..."}
    cards = cards_of(theirs, ours, **keywords)
    assert cards["AA"].printed.abilities == cards["BB"].printed.abilities != ()


def test_a_word_in_a_cards_name_is_left_alone():
    cards = cards_of('Hand: Search your Deck for a card named "GY Digger" and add it to your hand.', GY="Dump")
    cards = cards.add(name="GY Digger", scale=0, cracking=1, power=1)
    assert 'named "GY Digger"' in cards["AA"].reads_as


def test_an_action_about_your_opponent_is_not_put_into_their_mouth():
    cards = cards_of(
        "Hand: Rattle 1.", "Hand: Your opponent rattles 1.", **{"rattle N": "your opponent discards N cards"}
    )
    assert [card.playable for card in cards] == [True, False]


@pytest.mark.parametrize(
    ("explained", "used"),
    [
        (REMINDED, "Nitro 2000"),
        (REMINDED.replace(" (", "\n("), "Nitro 2000. On Action: When played, draw a card."),
        ("Nitro 1500. (When AA attacks, it gets +1500 Power this turn.)", "Continuous: Your Beasts have Nitro 500."),
        ("Martyr - Draw a card. (Martyr effects happen when this card is sacrificed.)", "Martyr: Gain 1 Shard."),
        ("Martyr (When this card is sacrificed): Draw a card.", "Martyr — Gain 1 Shard."),
        ("Hand: Juice 2. (To juice 2, gain 2 Shards.)", "Hand: Draw a card and juice 3."),
        ("On Action: When played, juice 2 (Gain 2 Shards.)", "Hand: Juice 3."),
        ("Hand: Yoink a Beast. (To yoink a Cracker, return it to its owner's hand.)", "Hand: Yoink all Plants."),
    ],
)
def test_a_reminder_defines_a_keyword_for_every_card(explained, used):
    cards = cards_of(used, explained.replace("AA", "BB"))
    assert len(cards.problems) == 0 and list(cards.keywords["defined_in"]) == ['the reminder on "BB"']


@pytest.mark.parametrize(
    "explained", ["Loot 2 (Hand: Pay 2 Shards: draw 2 cards.)", "Loot 1 (Hand: Pay 1 Shard: draw a card.)"]
)
def test_where_a_reminders_number_goes_is_not_guessed(explained):
    cards = cards_of(explained, "Loot 3")
    assert cards["AA"].playable and 'Add a row "Keyword: Loot N"' in errors(cards)[0]


def test_a_second_reminder_can_show_where_it_goes():
    loot = "Loot {0} (Hand: Pay {0} Shards: draw {0} cards.)"
    assert "draw 4 cards" in cards_of(loot.format(2), loot.format(3), "Loot 4")["CC"].reads_as


@pytest.mark.parametrize(
    "text",
    [
        REMINDED.replace("+1500", "+1000"),
        REMINDED.replace("attacks", "is attacked"),
        "Nitro 1500 (This zooms by +2500 Power when it attacks.)",
        "Continuous: Your Beasts have Nitro 500. (When they attack, they get +700 Power this turn.)",
    ],
)
def test_a_reminder_that_disagrees_is_shown_beside_the_definition(text):
    (message,) = errors(cards_of(text, **{"Nitro N": NITRO}))
    assert f"Reminder: {text[text.index('(') + 1 : -1]}" in message
    assert "Definition (row 3): On Action: When this card attacks, it gets +" in message


def test_two_reminders_must_agree_and_the_mend_is_the_definition():
    cards = cards_of(REMINDED, "Nitro 500 (When this card attacks, it gets +500 Power permanently.)")
    (problem,) = cards.problems.itertuples()
    assert (
        problem.card == "BB"
        and problem.suggestion == "Nitro 500 (When this card attacks, it gets +500 Power this turn.)"
    )


def test_a_reminder_may_use_other_words():
    reworded = "Nitro 500 (Whenever this attacks, give it +500 Power until end of turn.)"
    cards = cards_of(reworded, "Nitro 500 (It revs up for +500 Power.)", **{"Nitro N": NITRO})
    assert [card.playable for card in cards] == [True, True]
    assert list(cards.problems["card"]) == ["BB"] and "is not checked" in cards.problems["message"][0]


def test_a_limit_in_brackets_is_never_taken_for_a_reminder():
    cards = cards_of(
        "Nitro 500 (Only on Tuesdays.)", "Hand: A Beast gains Nitro 500. (Tap it first, of course.)", Nitro=NITRO
    )
    assert [card.playable for card in cards] == [False, False]


def test_reminders_on_the_games_keywords_are_accepted():
    texts = [
        "Blockade (Enemies must attack this first.)",
        "Trample 2 (Excess damage spills over.)",
        "Blockade, Trample (2)",
    ]
    cards = cards_of(*texts, "When played, give a creature Slayer. (Slayer kills any Titan.)", game="life_force")
    assert {*cards["AA"].printed.abilities, *cards["BB"].printed.abilities} == set(cards["CC"].printed.abilities)
    (warning,) = cards.problems.itertuples()
    assert (warning.card, warning.severity) == ("BB", "warning") and "unlike what Trample does" in warning.message
    labelled = cards_of("Unique (A deck may hold one copy.) Continuous: This card can't attack.")["AA"]
    assert labelled.playable and "Unique" in labelled.printed.traits


@pytest.mark.parametrize(
    ("keywords", "complaint"),
    [
        ({"Echo": "Echo"}, "The definition of Echo uses itself"),
        ({"Echo N": "Continuous: Your Beasts have Echo N."}, "The definition of Echo uses itself"),
        ({"echo N": "draw a card, then echo N"}, "The definition of echo uses itself"),
        ({"Echo": "Ping", "Ping": "Echo"}, "The definition of Echo uses itself, by way of Ping"),
        ({"Echo N": "This card can't attack."}, "write N where that goes"),
        ({"Echo": "This card yodels."}, 'I don\'t know the word "yodels"'),
        ({"Echo": "This card can't attack.", "echo": "This card must attack."}, "Row 4 defines it too"),
        ({"Beast": "This card can't attack."}, "Beast is already a Classification"),
        ({"Counter": "Continuous"}, "one of the game's classes"),
        ({"Echo": "Continuous: Enemy Crackers lose Ping.", "Ping": ""}, "cannot take a keyword away"),
        ({"": "Dump"}, "A keyword needs a name"),
    ],
)
def test_a_bad_definition_is_a_clear_error(keywords, complaint):
    cards = cards_of("Echo", **keywords)
    assert not cards["AA"].playable and any(complaint in message for message in errors(cards))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("Nitro", "needs a number"), ("Swift 2", "takes no number"), ("Hand: Swift", "cannot stand under")],
)
def test_a_keyword_is_used_as_it_is_defined(text, complaint):
    cards = cards_of(text, Nitro=NITRO, Swift="Continuous: This card can attack the turn it is played.")
    assert complaint in errors(cards)[0]


def test_keywords_that_double_each_other_are_refused_at_the_limit():
    names = ["Ka" + "x" * count for count in range(40)]
    keywords = {name: f"{inner}, {inner}" for name, inner in zip(names, names[1:], strict=False)}
    cards = cards_of(names[0], **keywords, **{names[-1]: "This card can't attack."})
    assert not cards["AA"].playable and any("limit of 50 abilities" in message for message in errors(cards))


def test_a_slip_in_a_definition_is_mended():
    problems = cards_of("", **{"Nitro N": NITRO.replace("attacks", "atacks")}).problems
    assert list(problems["suggestion"]) == [NITRO]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_no_familiar_keyword_is_assumed_and_each_ready_row_makes_it_play(game):
    for title, meaning in familiar.ready_rows(game.words).items():
        static = title.startswith("Threshold")
        text = title.replace(" N", " 2").replace(" ...", ": This card can't attack." if static else ": Draw a card.")
        bare = cards_of(text, game=game.name)
        assert f'add a row "Keyword: {title}" with the effect "{meaning}"' in errors(bare)[0], title
        assert bare.problems["suggestion"][0] == ""
        assert errors(bare.add(name=f"Keyword: {title}", effect=meaning)) == [], title


def workbook(path, tab, rows):
    book = openpyxl.Workbook()
    for row in [
        ["name", "scale", "cracking", "power", "effect"],
        ["Van", 0, 1, 500, "Nitro 500. Hand: Destroy a Cracker."],
    ]:
        book.active.append(row)
    sheet = book.create_sheet(tab, 0)
    for row in rows:
        sheet.append(row)
    book.save(path)
    return cl.load_cards(path)


@pytest.mark.parametrize(
    ("tab", "rows"),
    [
        ("Keywords", [["Keyword", "Notes", "Definition"], ["Nitro N", "too strong?", NITRO]]),
        ("glossary", [[], [None, "Nitro N", NITRO]]),
        ("Keywords", [["Keywords"], [f"Nitro N: {NITRO}"]]),
        ("Keywords", [["name", "effect"], ["Keyword: Nitro N", NITRO]]),
    ],
)
def test_a_tab_defines_keywords_and_they_go_into_a_saved_set(tmp_path, tab, rows):
    cards = workbook(tmp_path / "set.xlsx", tab, rows)
    assert len(cards.problems) == 0 and f"of the {tab} tab" in cards.keywords["defined_in"][0]
    assert cl.load_cards(cards.save(tmp_path / "copy.csv"))["Van"].printed == cards["Van"].printed


def test_a_glossary_that_explains_our_own_terms_changes_none(tmp_path):
    prose = [
        ["Destroy", "Off to the Dump it goes!"],
        ["Cracker", "Card"],
        ["Counter", "A reaction."],
        ["Nitro N", NITRO],
    ]
    cards = workbook(tmp_path / "set.xlsx", "Glossary", prose)
    assert cards["Van"].playable and list(cards.keywords["keyword"]) == ["Nitro N"] and errors(cards) == []


@pytest.fixture(scope="module")
def expansion():
    cards = cl.load_cards(EXPANSION / "cards.csv")
    for problem in cards.problems.itertuples():
        cards = cards.edit(problem.card, **{problem.column: problem.suggestion})
    return cards


@pytest.fixture(scope="module")
def rivals(expansion):
    return [cl.load_deck(EXPANSION / name, expansion) for name in ("derby.txt", "harbor.txt")]


def test_all_of_the_expansion_plays_and_reads_back(expansion):
    assert len(expansion) == 48 and len(expansion.problems) == 0
    assert list(expansion.keywords["keyword"]) == ["Nitro N", "Martyr ...", "Leftovers N"]
    for card in (card for card in expansion if card.keywords):
        assert reader.read_effect(card.reads_as, expansion.vocabulary) == card.printed.abilities, card.reads_as


def test_a_keyword_is_bold_and_explains_itself(expansion):
    html = expansion["Flamespitter Van"]._repr_html_()
    assert '<b title="Nitro: When this card attacks, you can give it +2000 Power.' in html and ">Nitro 2000</b>" in html
    hostile = cards_of("Cursed", Cursed='<img src=x onerror=alert(1)>"')["AA"]._repr_html_()
    assert "<img" not in hostile


def test_keywords_are_in_the_charts_the_graph_and_the_log(expansion):
    assert cl.effect_counts(expansion).set_index("effect")["cards"]["Nitro"] == 2
    assert list(cl.find_cards(expansion, effect="Martyr")["name"]) == ["Tidepool Acolyte", "Bell Ringer of the Deep"]
    edges = cl.trigger_graph(expansion).get_edge_data("Mother Maelstrom", "Bell Ringer of the Deep").values()
    assert "Martyr - Gain 1 Energy Shard." in [edge["target_text"] for edge in edges]
    game = cl.Game.sandbox(expansion, {"field": ["Flamespitter Van"]}, stage="cracking")
    game.play("Attack directly with Flamespitter Van")
    game.play("Yes")
    assert '+2000 from Flamespitter Van ("Nitro 2000 (When this card' in str(game.why_stat("Flamespitter Van", "power"))


def test_the_bots_play_a_keyword_as_they_play_its_text():
    def games(text):
        cards = cl.starter_cards().add(name="Keyword: Nitro N", effect=NITRO)
        for name in ("Gravel Gremlin", "Tailpipe Tessa"):
            cards = cards.edit(name, effect=text)
        return cl.simulate(cl.starter("daredevils").using(cards), cl.starter("fearful"), 200, jobs=1).games

    assert games("Nitro 1000").equals(games(NITRO.replace("+N", "+1000")))
    assert not games("Nitro 1000").equals(games(""))


def test_keywords_travel_with_saves_scenarios_and_workers(rivals, tmp_path):
    game = cl.Game(*rivals, seed=3)
    game.play_to_end()
    loaded = cl.load_game(game.save(tmp_path / "game.json"))
    assert loaded.notices == [] and loaded.events.equals(game.events)
    alone = cl.Game.sandbox(rivals[0].card_set, {"field": ["Flamespitter Van"]}, stage="cracking")
    alone.next_stage()
    path = alone.save_scenario(tmp_path / "van.yaml")
    assert "Keyword: Nitro N" in path.read_text("utf-8") and cl.run_scenarios(path)[0].passed
    assert cl.simulate(*rivals, 3000, jobs=2).games.equals(cl.simulate(*rivals, 3000, jobs=1).games)


def test_compare_measures_a_change_to_a_keyword(expansion, rivals):
    stronger = expansion.edit("Nitro", effect="Continuous: This card gets +N Power and +3 Cracking Value.")
    assert len(stronger.problems) == 0 and stronger["Scrap Buggy"].effect == "Nitro 1500."
    result = cl.compare(rivals[0], stronger, rivals[1], 500, jobs=1)
    assert result["verdict"][0] == "up" and "Keyword: Nitro N" in list(result.changes["what"])
    assert set(result.parts["cards"]["card"]) == {"Scrap Buggy", "Flamespitter Van"}
