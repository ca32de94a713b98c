import re

import pytest
from click.testing import CliRunner

import crackers_lab as cl
from crackers_lab.cli import commands
from crackers_lab.games import GAMES, game_named

TOKEN = "create two Spark Plug tokens (Scale 0, Cracking 1, Power 500)."


def cracker(name, effect="", **cells):
    return {"name": name, "scale": 0, "cracking": 1, "power": 1000, "effect": effect} | cells


@pytest.fixture
def cards():
    rows = [
        cracker("Plain"),
        cracker("Maker", f"On Action: When played, {TOKEN}"),
        cracker("Mimic", "On Action: When played, create a token copy of this card."),
    ]
    return cl.CardSet.of(game_named("energy_crackers"), rows)


def copies(result):
    return dict(zip(result.frame["name"], result.frame["copies"], strict=True))


def test_a_deck_comes_with_its_tokens_and_shields(cards, tmp_path):
    deck = cl.load_deck({"Plain": 2, "Maker": 3, "Mimic": 1}, cards)
    result = cl.print_cards(deck, tmp_path / "a.html", rules={"shields": 5})
    assert copies(result) == {"Plain": 2, "Maker": 3, "Mimic": 1, "Spark Plug": 4, "Copy": 1, "Shield": 5}
    page = result.path.read_text("utf-8")
    assert (page.count('class="proxy"'), page.count('class="sheet"'), result.sheets) == (16, 2, 2)
    assert "exactly 50 cards" in repr(result)
    assert not re.search(r"https?:|src=|href=|url\(|@import", page)
    assert copies(cl.print_cards(deck, tmp_path / "b.html", tokens=False)) == deck.counts


def test_only_what_changed(cards, tmp_path):
    new = cards.edit("Plain", power=1500).add(**cracker("Fresh"))
    assert copies(cl.print_cards(new, tmp_path / "a.html", since=cards)) == {"Plain": 1, "Fresh": 1}
    new = cards.edit("Maker", effect=f"On Action: When played, {TOKEN.replace('500', '900')}")
    deck = cl.load_deck({"Plain": 3, "Maker": 1}, new)
    assert copies(cl.print_cards(deck, tmp_path / "b.html", since=cards)) == {"Maker": 1, "Spark Plug": 2}
    with pytest.raises(cl.LabError, match="nothing to print"):
        cl.print_cards(cards, tmp_path / "c.html", since=cards)


def test_text_stays_text_and_faults_are_named(cards, tmp_path):
    odd = cards.add(**cracker("<script>alert(1)</script>", "<img src=x> juggle")).add(**cracker("Bad", power="lots"))
    result = cl.print_cards(odd, tmp_path / "a.html")
    page = result.path.read_text("utf-8")
    assert "<script>alert" not in page and "<img" not in page and "&lt;img src=x&gt; juggle" in page
    assert page.count('<div class="cl-ribbon">') == 1
    assert ["not read" in result.notices[0], "Not playable" in result.notices[1]] == [True, True]


def test_a_token_shows_its_keyword(tmp_path):
    row = {"name": "Watch", "type": "Spell", "cost": 2, "effect": "Summon a 1/2 Sentry with Blockade."}
    result = cl.print_cards(cl.CardSet.of(game_named("life_force"), [row]), tmp_path / "a.html")
    assert "<b>Blockade</b>" in result.proxies[1].html


def test_bad_calls_write_nothing(cards, tmp_path):
    page = tmp_path / "a.html"
    for arguments, message in [
        ({"what": "Plain"}, "Give a deck"),
        ({"what": []}, "no cards"),
        ({"paper": "A3"}, "paper"),
        ({"path": tmp_path / "a.pdf"}, ".html"),
        ({"since": cl.starter_cards("life_force")}, "same game"),
    ]:
        with pytest.raises(cl.LabError, match=message):
            cl.print_cards(**{"what": cards, "path": page} | arguments)
    assert list(tmp_path.iterdir()) == []
    page.write_text("mine")
    with pytest.raises(cl.LabError, match="exists already"):
        cl.print_cards(cards, page)
    assert page.read_text() == "mine"


def test_the_command(cards, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        return CliRunner().invoke(commands, ["print", *line.split()])

    assert re.search("100 cards, .* 8 Shields", run("daredevils fearful --paper letter").output)
    assert "size: Letter" in (tmp_path / "proxies.html").read_text("utf-8")
    refused = run("life_force")
    assert refused.exit_code == 1 and "--overwrite" in refused.output
    assert f"{len(cl.starter_cards('life_force'))} cards" in run("life_force --overwrite").output
    cards.save("old.csv")
    cards.edit("Plain", scale=1).save("new.csv")
    (tmp_path / "deck.txt").write_text("3 Plain\n2 Maker")
    assert "1 card on 1 sheet" in run("new.csv --since old.csv -o a.html").output
    assert "3 cards on 1 sheet" in run("deck.txt --cards new.csv --since old.csv -o b.html").output


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_blank_sheet_loads_and_is_never_replaced(game, tmp_path):
    path = cl.new_sheet(game.name, tmp_path / "mine.csv")
    blank = cl.load_cards(path)
    assert (blank.game, len(blank), len(blank.problems)) == (game, 0, 0)
    assert set(path.read_text("utf-8-sig").strip().split(",")) <= {column.name for column in game.columns}
    with pytest.raises(cl.LabError, match="exists already"):
        cl.new_sheet(game.name, path)
