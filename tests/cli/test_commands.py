"""`crackers-lab check`, `scenario` and `simulate`: what they print, and how they exit."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

import crackers_lab as cl
from crackers_lab.cli import commands

SHEET = "name,type,cost,attack,defense,effect\nРора,Creature,1,2,1,\n=1+1,Creature,2,3,3,\n"
SCENARIO = """\
game: life_force
card_set: cards.csv
scenarios:
  - name: a hit
    you: {field: [Рора]}
    steps: [{attack: [Рора, player]}, {expect: {opponent: {life: 18}}}]
"""
FILES = {
    "cards.csv": SHEET,
    "excel.txt": SHEET.replace(",", "\t").replace("attack", "Bite"),
    "blank.csv": SHEET.splitlines()[0],
    "faulty.csv": SHEET + "Junk,Creature,x,1,1,Juggle.\nGhost,Creature,1,1,0,\n",
    "doubtful.csv": SHEET + "Ghost,Creature,1,1,0,\n",
    "a.txt": "20 Рора\n12 =1+1",
    "b.csv": "Qty,Name\n32,Рора",
    "short.txt": "3 Рора",
    "good.yaml": SCENARIO,
    "bad.yaml": SCENARIO.replace("18", "17"),
}
QUICK = "--games 6 --jobs 1 --rule legendaries=0"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)


def run(line):
    result = CliRunner().invoke(commands, shlex.split(line), catch_exceptions=False)
    return result.exit_code, result.output


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("check cards.csv", 0, ["2 Life Force cards>: no problems", "0 errors, 0 warnings"]),
        ("check doubtful.csv", 0, ["warning: row 4, defense, Ghost", "0 errors, 1 warning"]),
        ("check faulty.csv missing.csv", 1, ["row 4, cost, Junk", "row 4, effect", "no file", "3 errors, 1 warning"]),
        ("check a.txt cards.csv b.csv --rule legendaries=0", 0, ["a.txt: no problems", "b.csv: no problems"]),
        ("check short.txt", 1, ["A deck has exactly 32 cards; this one has 3.", "2 errors"]),
        ("check blank.csv a.txt", 1, ['There is no card "Рора"']),
        ("check missing.csv a.txt", 1, ["cannot be checked until missing.csv loads"]),
        ("check excel.txt", 1, ["missing: attack"]),
        ("check excel.txt --column Bite=attack --readings", 0, ["Рора (1, 2, 1) Creature"]),
        ("check --cards life_force warband", 0, ["warband: no problems"]),
        ("check a.txt --rule legendarys=0", 1, ['Did you mean "legendaries"']),
        ("check . '~$cards.xlsx'", 1, ["2 errors"]),
        ("check", 2, ["Missing argument"]),
        ("scenario good.yaml", 0, ["1 passed, 0 failed"]),
        ("scenario bad.yaml good.yaml", 1, ["a hit", "expected opponent life 17, found 18", "1 passed, 1 failed"]),
        ("scenario cards.csv missing.yaml", 1, ["0 passed, 2 failed"]),
        (f"simulate a.txt b.csv {QUICK} --bots 'rule, random'", 0, ["6 games"]),
        (f"simulate a.txt b.csv {QUICK} --cards excel.txt --column Bite=attack", 0, ["6 games"]),
        (f"simulate a.txt short.txt {QUICK}", 1, ["exactly 32 cards"]),
        (f"simulate a.txt missing.txt {QUICK}", 1, ["no file missing.txt"]),
        (f"simulate warband wildwood {QUICK} --cards blank.csv", 1, ["There is no card"]),
        (f"simulate a.txt b.csv {QUICK} --bots clever", 1, ["clever"]),
        (f"simulate a.txt b.csv {QUICK} --games 0", 1, ["games must be"]),
        (f"simulate a.txt b.csv {QUICK} --csv blank.csv", 1, ["--overwrite"]),
        (f"simulate a.txt b.csv {QUICK} --csv cards.csv --overwrite", 1, ["Choose another name"]),
        (f"simulate a.txt b.csv {QUICK} --csv x.csv --cards-csv x.csv", 1, ["Choose another name"]),
        (f"simulate a.txt b.csv {QUICK} --csv no/x.csv", 1, ["folder"]),
        ("simulate warband daredevils", 1, ["Life Force"]),
        ("simulate warbnd wildwood", 1, ['Did you mean "warband"']),
    ],
)
def test_a_command(line, code, said):
    found, output = run(line)
    assert (found, [words for words in said if words not in output]) == (code, []), output
    assert {name: Path(name).read_text("utf-8") for name in FILES} == FILES


def test_simulate_writes_the_games_that_python_plays_and_keeps_formulas_as_text():
    assert run(f"simulate a.txt b.csv {QUICK} --seed 4 --csv games.csv --cards-csv by_card.csv")[0] == 0
    a, b = (cl.load_deck(name, cl.load_cards("cards.csv")) for name in ("a.txt", "b.csv"))
    expected = cl.simulate(a, b, games=6, seed=4, jobs=1, rules={"legendaries": 0}).games
    columns = ["seed", "first", "ending", "turns", "decisions"]
    assert pd.read_csv("games.csv")[columns].values.tolist() == expected[columns].values.tolist()
    assert set(pd.read_csv("by_card.csv")["card"]) == {"'=1+1", "Рора"}


def test_a_tab_is_chosen_by_its_name_or_else_its_place():
    cards = pd.read_csv("cards.csv")
    with pd.ExcelWriter("set.xlsx") as book:
        for size, tab in enumerate(["2", "Old", "New"]):
            cards.head(size).to_excel(book, sheet_name=tab, index=False)
    assert "<0 Life Force cards>" in run("check set.xlsx --sheet 2")[1]
    code, output = run("check set.xlsx --sheet 1")
    assert code == 0 and "<1 Life Force cards>" in output and 'counting from 0, is "Old"' in output
    assert "counting from 0: 2, Old, New" in run("check set.xlsx --sheet 3")[1]


def test_a_deck_list_in_a_workbook():
    pd.DataFrame({"Qty": [32], "Card": ["Рора"]}).to_excel("deck.xlsx", index=False)
    assert "deck.xlsx: no problems" in run("check cards.csv deck.xlsx --rule legendaries=0")[1]
    assert run("print deck.xlsx --cards cards.csv")[0] == 0


def test_a_console_without_a_cards_letters():
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "crackers_lab", "check", "cards.csv", "--readings"]
    done = subprocess.run(command, capture_output=True, env=os.environ | plain)
    assert (done.returncode, done.stderr) == (0, b"") and rb"\u0420\u043e" in done.stdout
