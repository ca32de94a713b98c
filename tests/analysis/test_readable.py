"""Every answer as a designer meets it: a sentence first, a table in words, and the version that it is about."""

import re
import shutil

import numpy as np
import pandas as pd
import pytest
from markupsafe import Markup, escape

import crackers_lab as cl
from crackers_lab.analysis.intervals import TOO_CLOSE
from crackers_lab.analysis.wording import POINTS, number
from crackers_lab.cards.kept import kept_versions

from . import questions
from .test_statistics import SHORT, twins  # noqa: F401


@pytest.mark.parametrize("question", questions.EVERY)
def test_every_answer_reads_plainly(question):
    for answer in questions.with_parts(questions.EVERY[question]()):
        html = answer._repr_html_()
        text = Markup(re.sub("<style>.*?</style>", "", html, flags=re.DOTALL)).striptags()
        lead = answer.summary.splitlines()[0]
        assert text.startswith(lead) and lead.endswith(".") and ". " not in lead, lead
        assert not re.search(r"<NA>|\bnan\b|\bNone\b|-0(\.0*)?(?![.0-9])|\b0\.\d{3}", text), answer.title
        assert not any("_" in header for header in answer.table.columns) and TOO_CLOSE not in text
        assert "verdict" not in answer or answer.table.columns[0] == "Verdict"
        assert re.search(r"cards\.csv, version [0-9a-f]{6}", answer.about), answer.about
        assert question == "compare" or "with changes" not in answer.about
        for shown in (answer, *answer.parts.values()):
            assert len(re.findall(f">{re.escape(escape(shown.title))}(<| \\(\\.parts)", html)) == 1, shown.title


def test_too_few_games_is_not_too_small_to_matter(twins):  # noqa: F811
    few, many = (cl.card_worth(twins[0], twins[0], games, ["Twin A"], SHORT) for games in (100, 400))
    assert few["verdict"][0] == many["verdict"][0] == TOO_CLOSE
    for answer, words in ((few, "too few games to say"), (many, "too small to matter")):
        assert answer.table["Verdict"][0] == words and words in answer.summary.splitlines()[0]
        assert [trace.name for trace in answer.figure.data] == [words] and answer.figure.layout.showlegend
    few, many = (cl.simulate(twins[0], twins[0], games, rules=SHORT).matchup() for games in (40, 3000))
    assert "too few games to say" in few.summary and "are even" in many.summary


def test_a_zero_has_no_sign():
    assert [number(-0.0001, ".1%"), number(-0.0001, POINTS), number(0.0, "+.2f"), number(np.nan)] == [
        "0.0%",
        "0.0",
        "0.00",
        "",
    ]


def test_a_column_of_ones_own_is_displayed(decks):
    answer = cl.simulate(*decks, 10).matchup()
    answer["my_note"] = ["<i>", pd.NA]
    assert list(answer.table["My note"]) == ["<i>", ""] and "&lt;i&gt;" in answer._repr_html_()


def test_an_answer_names_and_keeps_only_the_versions_that_it_was_given(tmp_path):
    a, b = questions.three_decks()[:2]
    cards = cl.load_cards(shutil.copy(a.card_set.source.path, tmp_path / "mine.csv"))
    a, b, edited = a.using(cards), b.using(cards), cards.edit("Dust Devil", power=100)
    mine, changed = f"mine.csv, version {cards.version}", f"mine.csv with changes, version {edited.version}"
    assert f"; cards: {mine}; 95%" in cl.sweep(a, "Dust Devil", "power", [1, 2], b, 2).about
    assert f"; cards: {mine} and {changed};" in cl.simulate(a, b.using(edited), 2).matchup().about
    assert f"; cards before: {mine}; after: {changed}; 95%" in cl.compare(a, edited, b, 2).about
    assert [kept.version for kept in kept_versions(cards.source)] == [cards.version]


BAD_CALLS = [
    lambda a, b: cl.sweep(a, "Dust Devil", "power", "2000", b),
    lambda a, b: cl.sweep(a, "Dust Devil", "power", 2000, b),
    lambda a, b: cl.sweep(a, "Dust Devil", "power", b"20", b),
    lambda a, b: cl.sweep(a, "Dust Devil", "power", [], b),
    lambda a, b: cl.sweep(a, "Dust Devil", "power", [True, None], b),
    lambda a, b: cl.sweep(a, "Dust Devil", "power", range(10**12), b),
    lambda a, b: cl.sweep([a, b], "Dust Devil", "power", [1], b),
    lambda a, b: cl.sweep(a, ["Dust Devil", "Cliff Jumper"], "power", [1], b),
    lambda a, b: cl.compare([a, b], a, b),
    lambda a, b: cl.compare(a, [a], b),
    lambda a, b: cl.compare(a, a, "believers"),
    lambda a, b: cl.compare(a, {"opening_hand": 6}, b, rules="opening_hand=5"),
    lambda a, b: cl.compare(a, cl.starter("warband"), b),
    lambda a, b: cl.compare(a, a.card_set, cl.starter("warband")),
    lambda a, b: cl.compare(a, a.card_set.edit("Dust Devil", power=1), b, details=""),
    lambda a, b: cl.card_worth([a, b], b),
    lambda a, b: cl.card_worth(a, b, cards=[]),
    lambda a, b: cl.card_worth(a, b, cards=3),
    lambda a, b: cl.card_worth(a, b, cards=["Alms Counter"]),
    lambda a, b: cl.card_worth(a, []),
    lambda a, b: cl.rank_rules(a),
    lambda a, b: cl.matrix("ab"),
    lambda a, b: cl.going_first([]),
    lambda a, b: cl.compare_bots([a, b], b),
    lambda a, b: cl.simulate(a, b, progress="no"),
    lambda a, b: cl.simulate(a, b, cancel=True),
    lambda a, b: cl.simulate(a, b, 2).matchup().replay([0]),
    lambda a, b: cl.simulate(a, b, 2).matchup().replay("0"),
    lambda a, b: cl.simulate_drafts(cl.starter_cards("life_force"), 2, cancel=True),
    lambda a, b: cl.simulate_drafts(a),
    lambda a, b: cl.opening_plays(a, [b]),
    lambda a, b: cl.opening_odds(a, hands="56"),
    lambda a, b: cl.cheap_cards_needed(a, True),
    lambda a, b: cl.find_cards(a.card_set, playable="no"),
    lambda a, b: cl.Game(a, b).run_until("turn 5"),
    lambda a, b: cl.Game(a, b).run_until(card=["Dust Devil"]),
    lambda a, b: cl.Game(a, b).stack_deck("Dust Devil"),
    lambda a, b: cl.Game(a, b).put("Dust Devil", by_hand="no"),
    lambda a, b: cl.Game(a, b).side_by_side(),
]


@pytest.mark.parametrize("call", BAD_CALLS, ids=range(len(BAD_CALLS)))
def test_an_argument_of_the_wrong_kind_is_refused_in_words(call):
    with pytest.raises(cl.LabError):
        call(*questions.three_decks()[:2])
