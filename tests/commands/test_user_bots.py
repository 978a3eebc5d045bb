"""Other people's bots: what they can see, how they are named, and what happens when they fail."""

import json
import re
import sys
from pathlib import Path

import pytest
from tabletop import table

import game
from game.ai import make_bot
from game.ai.bot import Deliberation
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.components import Contact
from game.model.orders import Withdraw
from game.rulesets import RULESETS
from game.session.battle_setup import resume
from game.session.public_game import order_from
from game.session.session import Session

ROOT = Path(__file__).parents[2]
END, WITHDRAW = {"do": "end"}, {"do": "withdraw"}


@pytest.fixture
def module(tmp_path, monkeypatch):
    """Return a function that writes `MyBot.py` in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield lambda text: Path("MyBot.py").write_text(text, encoding="utf-8")
    sys.modules.pop("MyBot", None)


def test_the_manuals_bot_fights_its_way_across(module, output):
    source = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.S)[-1]
    module(source)
    report = json.loads(output("simulate", "--json", "--games", 1, "--bot", "MyBot:decide", "--difficulty", "easy"))
    assert len(source.splitlines()) <= 30 and report["errors"] == 0
    assert {"move", "shoot", "end"} <= set(report["results"][0]["orders"])


@pytest.mark.parametrize("rules", RULESETS)
def test_legal_orders_are_accepted_and_hold_whatever_the_veteran_chooses(rules):
    session = launch_skirmish(Skirmish("clinic", rules=rules, level=6, squad=3, director=True)).session
    battle, veteran = game.Game(session), make_bot("veteran", 0)
    for _ in range(25):
        before, legal = session.digest(), [order_from(order) for order in battle.legal()]
        assert battle.state() and session.digest() == before
        assert len(set(legal)) == len(legal) and not any(map(session.refusal, legal))
        chosen = veteran.decide(session.battle).order
        assert (type(chosen), getattr(chosen, "what", 0)) in {(type(one), getattr(one, "what", 0)) for one in legal}
        session.give(chosen)


def test_there_is_one_move_for_each_cell_in_reach(scenario):
    battle = game.load_scenario(scenario(size=[14, 5], mobs=None))
    moves = [order["to"] for order in battle.legal() if order["do"] == "move"]
    cells = [[x, y] for x in range(14) for y in range(5)]
    assert moves == [to for to in cells if not battle._session.refusal(order_from({"do": "move", "to": to}))] != []


def test_tools_come_with_their_cells_and_targets(scenario):
    squad = [{"name": "a", "class": "medic", "at": [2, 2], "set": {"i": 10}}]
    squad += [{"name": name, "at": [2, y], "set": {"i": 1}} for name, y in (("b", 1), ("c", 3))]
    legal = game.load_scenario(scenario(survivors=squad, dice={"initiative": [3]})).legal()
    assert {"do": "use", "what": "lure", "to": [6, 2]} in legal and {"do": "hold"} in legal
    assert all({"do": "use", "what": "drag", "to": [1, 2], "target": name} in legal for name in "bc")


def test_a_survivor_in_contact_may_fight_shove_or_break_away(scenario):
    squad = [{"name": "a", "class": "sergeant", "at": [11, 2]}]
    legal = game.load_scenario(scenario(survivors=squad)).legal()
    assert {"do": "fight", "target": "m"} in legal and {"do": "use", "what": "shove", "target": "m"} in legal
    assert {"do": "break_away", "to": [8, 2]} in legal and "move" not in {order["do"] for order in legal}


def test_nothing_is_legal_once_the_battle_is_over():
    battle = game.load_mission()
    battle.give(WITHDRAW)
    assert (battle.legal(), battle.state()["actions"]) == ([], 0)


def test_the_board_is_the_maps_without_its_surprises(output):
    file = next((ROOT / "maps").rglob("clinic.tmx"))
    drawn, seen = json.loads(output("check-map", file, "--json")), game.load_mission(map=file).board()
    assert set(seen) == set(drawn) and (seen["terrain"], seen["floors"]) == (drawn["terrain"], drawn["floors"])
    assert seen["objects"] and all(one in drawn["objects"] for one in seen["objects"])
    assert {one["type"] for one in seen["objects"]}.isdisjoint(["sleepers", "spawn", "area"])


def test_the_state_shows_doors_and_actions(scenario):
    battle = game.load_scenario(scenario(size=None, board=["...#...", "...#...", "...+...", "...g..."], mobs=None))
    before = battle.state()
    battle.give({"do": "move", "to": [5, 2]})
    after = battle.state()
    assert {"kind": "door", "at": [3, 2], "state": "shut"} in before["doors"] and not before["night"]
    assert {(door["kind"], door["state"]) for door in after["doors"]} == {("door", "open"), ("gate", "shut")}
    assert after["actions"] == before["actions"] - 1


def test_the_state_shows_fire_and_a_hunting_mobs_plan(scenario):
    squad, dice = [{"name": "a", "class": "pyro", "at": [9, 2]}], {"reaction": [3, 4]}
    battle = game.load_scenario(scenario(survivors=squad, dice=dice))
    plan = battle.state()["mobs"]["m"]["plan"]
    assert (plan["round"], plan["deed"], plan["target"]) == (1, "charge", "a")
    battle.give({"do": "use", "what": "fire_line", "to": [11, 2]})
    assert {"kind": "fire", "at": [11, 2]} in battle.state()["markers"]


def test_a_face_down_marker_shows_only_its_cell():
    def seen_with(kind):
        battle = resume(start)
        battle.world.create(Contact((0, 23), kind))
        seen = game.Game(Session(battle))
        return seen.state(), seen.board(), seen.legal()

    start = launch_skirmish(Skirmish(director=True)).session.battle.snapshot()
    bluff = seen_with(None)
    assert bluff == seen_with("infected") and {"kind": "contact", "at": [0, 23]} in bluff[0]["markers"]


def test_a_function_gets_one_game_for_each_battle_and_reads_its_log():
    handed, log = [], []

    def decide(battle):
        handed.append(battle)
        log.extend(line["event"] for line in battle.events())
        return END if battle.state()["round"] == 1 else WITHDRAW

    report = game.simulate(games=2, squad=1, bot=decide)
    assert [result["orders"] for result in report["results"]] == [{"end": 1, "withdraw": 1}] * 2
    assert len(set(handed)) == 2 and log.count("round_began") == 4


@pytest.mark.parametrize(
    "decide, words",
    [
        (lambda battle: 1 / 0, "ZeroDivisionError: division by zero (test_user_bots.py, line"),
        (lambda battle: sys.exit(3), "SystemExit"),
        (lambda battle: None, "returned None, which is not an order"),
        (lambda battle: {"do": "move"}, "`to`"),
        (lambda battle: {"do": "move", "to": [-1, 0]}, "was refused"),
        (lambda battle: battle.give(END), "may not call `give`"),
    ],
)
def test_a_failing_bot_makes_each_game_an_error(decide, words):
    report = game.simulate(games=2, bot=decide)
    assert report["errors"] == 2 and words in report["results"][1]["error"]


def test_a_bot_that_never_ends_its_turn_is_stopped(scenario):
    battle = game.load_scenario(scenario(mobs=None, civilians=[{"name": "Ann", "at": [3, 2]}]))
    bot = make_bot(lambda seen: next(one for one in seen.legal() if one.get("what") in ("stay", "follow")), 0)
    with pytest.raises(game.BadInput, match="never ended it"):
        while True:
            battle._session.give(bot.decide(battle._session.battle).order)


@pytest.mark.parametrize("options", [["--jobs", 2], ["--campaign"]])
def test_a_named_function_plays_and_what_it_prints_stays_out_of_the_result(module, command, monkeypatch, options):
    monkeypatch.setattr("game.sim.campaigns.MISSION_CAP", 2)
    module("print('loading')\ndef Decide(battle):\n    print('thinking')\n    return {'do': 'withdraw'}\n")
    code, out, err = command("simulate", "--json", "--games", 2, "--bot", "MyBot:Decide", *options)
    report = json.loads(out)
    assert (code, report["errors"], list(report["results"][1]["orders"])) == (0, 0, ["withdraw"]) and "loading" in err


@pytest.mark.parametrize("name", ["simulate", "demo"])
@pytest.mark.parametrize(
    "source, bot, words",
    [
        ("", "Gone:decide", "PYTHONPATH"),
        ("", "MyBot.py:decide", "mybot:decide"),
        ("", "MyBot:", "mybot:decide"),
        ("", "MyBot", "MODULE:FUNCTION"),
        ("def decide(battle): ...", "MyBot:decid", "did you mean 'decide'"),
        ("decide = 3", "MyBot:decide", "unknown function 'decide'"),
        ("\nimport not_installed", "MyBot:decide", "'not_installed' (MyBot.py, line 2)"),
        ("def decide(", "MyBot:decide", "SyntaxError"),
    ],
)
def test_a_bot_that_cannot_be_found_is_named_with_the_fix(module, complaint, name, source, bot, words):
    module(source)
    assert words in complaint(name, "--bot", bot)


def test_on_screen_the_squad_of_a_failing_bot_withdraws(capsys):
    thinking = Deliberation(make_bot(lambda battle: 1 / 0, 0), table("a....Z").battle)
    assert thinking.advance().order == Withdraw() and "ZeroDivisionError" in capsys.readouterr().err
