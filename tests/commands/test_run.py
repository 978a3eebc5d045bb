"""`run` and the scenario format."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANUAL = re.search(r"```toml\n(.*?)```", (ROOT / "docs/commands.md").read_text(encoding="utf-8"), re.S)[1]
SHOOT = {"do": "shoot", "target": "m"}


@pytest.fixture
def played(output, tmp_path):
    def run(text, name="scenario.toml"):
        (tmp_path / name).write_bytes(text.encode())
        return json.loads(output("run", tmp_path / name))

    return run


def test_the_manuals_scenario_prints_json_and_nothing_else(tmp_path):
    (tmp_path / "a.toml").write_text(MANUAL, encoding="utf-8")
    done = subprocess.run([sys.executable, ROOT / "main.py", "run", tmp_path / "a.toml"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    result = json.loads(done.stdout)
    assert [result[key] for key in ("round", "active", "order", "outcome")] == [1, "a", ["a", "m"], None]
    stats = {"ws": 3, "bs": 4, "s": 3, "t": 3, "w": 4, "i": 3, "a": 1, "ld": 7, "sv": 5}
    assert result["figures"]["a"] == {
        "kind": "rifleman",
        "at": [8, 10],
        "wounds": 4,
        "status": "standing",
        "stats": stats,
    }
    assert result["mobs"]["m"].pop("plan") == {"round": 1, "deed": "react", "acts": ["advance"], "target": "a"}
    assert result["mobs"] == {
        "m": {"state": "hunting", "reaction": "fire_move", "prey": "a", "figures": ["m.0", "m.1"]}
    }
    safe = {"hurt": 0, "falls": 0, "mobs": []}
    assert result["results"] == [
        {"refused": None, "preview": {"alerts": ["m"], "alarm": 0, "danger": safe}},
        {"refused": None, "preview": {"alerts": [], "alarm": 0, "wounds": {"0": "23/27", "1": "4/27"}, "danger": safe}},
    ]
    assert {"event": "mob_stirred", "text": "m (A) sees a: hunting."} in result["events"]


def test_the_ways_in_which_people_save_and_type_a_scenario_read_alike(played):
    expected = played(MANUAL)
    assert played(json.dumps(tomllib.loads(MANUAL)), "SCENARIO.JSON") == expected
    assert played("\ufeff" + MANUAL.replace("\n", "\r\n")) == expected
    shouted = MANUAL.replace('"zombie"', '" Zombie "').replace('do = "move"', 'DO = "Move"').replace("bs =", "BS =")
    assert played(shouted) == expected


def test_a_refused_order_is_reported_and_the_next_follows(output, scenario):
    result = json.loads(output("run", scenario(orders=[{"do": "move", "to": [20, 0]}, {"do": "move", "to": [1, 1]}])))
    assert result["results"][0] == {"refused": 'There is no way there within 6".', "preview": None}
    assert result["figures"]["a"]["at"] == [1, 1]


def test_the_dead_stay_listed_but_their_mob_does_not(output, scenario):
    result = json.loads(output("run", scenario(orders=[SHOOT] * 2, dice={"hit": [6], "wound": [6], "pain": [1]})))
    assert result["mobs"] == {} and result["figures"]["m.1"]["status"] == "dead"


def test_forced_faces_repeat_in_turn(output, scenario):
    dice = {"hit": [6, 1], "wound": [6], "pain": [1], "reaction": [1]}
    mobs = [{"name": "m", "at": [[12, 2], [13, 2], [14, 2]]}]
    result = json.loads(output("run", scenario(mobs=mobs, dice=dice, orders=[SHOOT, SHOOT, {"do": "end"}, SHOOT])))
    assert result["mobs"]["m"]["figures"] == ["m.2"]


def test_repeat_counts_up_from_the_seed(output, scenario):
    orders = [SHOOT, {"do": "end"}] * 2
    lines = output("run", scenario(seed=5, orders=orders), "--repeat", 4).splitlines()
    assert len(lines) == 4 and len(set(lines)) > 1
    assert lines[2] == output("run", scenario(seed=7, orders=orders)).strip()


def test_a_mission_with_no_figures_deploys_a_squad_on_a_map_beside_the_file(output, scenario, tmp_path):
    for folder in ("maps", "assets/tiles"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    file = scenario(mission="arrival", map="maps\\arrival.tmx", size=None, survivors=None, mobs=None)
    result = json.loads(output("run", file))
    assert len(result["mobs"]) >= 4 and result["active"] in ("Varga", "Okoro", "Ilse", "Brandt")


def survivor(**entry):
    return {"survivors": [{"name": "a", "at": [2, 2]} | entry]}


def mob(**entry):
    return {"mobs": [{"name": "m", "at": [[9, 2]]} | entry]}


@pytest.mark.parametrize(
    "changes, words",
    [
        ({"size": None}, "exactly one of `size`, `board` and `map`"),
        ({"board": ["..."]}, "exactly one"),
        ({"size": [300, 5]}, "<= 256 - at `size[0]`"),
        ({"size": None, "board": []}, "`board` must have 1 to 256 rows"),
        ({"size": None, "board": ["...", ".."]}, "board[1] has 2 cells"),
        ({"size": None, "board": [".x."]}, "'x' at [1, 0]"),
        ({"size": None, "board": ["...", "...", "..#"]}, "[2, 2] is a wall"),
        ({"size": None, "map": "nowhere.tmx"}, "nowhere.tmx"),
        ({"size": None, "map": ""}, "`map`"),
        ({"floors": ["00"]}, "30 by 5"),
        ({"floors": ["3" * 30] * 5}, "'3' at [0, 0]"),
        ({"tanks": [[40, 0]]}, "tanks: [40, 0]"),
        ({"tanks": [[2, 2]]}, "taken by Fuel tank"),
        ({"rules": "strom"}, "did you mean 'storm'"),
        ({"mission": "arival"}, "did you mean 'arrival'"),
        ({"difficulty": "brutal"}, "easy, hard, normal"),
        ({"seed": "one"}, "at `seed`"),
        ({"nihgt": True}, "unknown field `nihgt`"),
        ({"survivors": []}, "at least one"),
        ({"survivors": [{"at": [x, 0]} for x in range(8)]}, "<= 7"),
        (survivor(at=[30, 2]), "survivors[0]: [30, 2] is off the board"),
        (survivor(at=[-1, 2]), "off the board"),
        (survivor(at=[2]), "survivors[0].at"),
        (survivor(name="m"), "'m' is used twice"),
        (survivor(**{"class": "medik"}), "did you mean 'medic'"),
        (survivor(set={"bs": 11}), "from 0 to 10"),
        (survivor(set={"luck": 1}), "unknown stat 'luck'"),
        (survivor(skills=["flying"]), "unknown skill 'flying'"),
        (survivor(weapon="flamr"), "did you mean 'flamer'"),
        (survivor(weapon={"shots": 0}), "shots"),
        (mob(kind="zombei"), "mobs[0]: unknown kind of undead 'zombei'; did you mean 'zombie'"),
        (mob(at=[[2, 2]]), "taken by a"),
        (mob(at=[[9, 2], [9, 2]]), "one cell"),
        (mob(at=[9, 2]), "mobs[0].at[0]"),
        ({"dice": {"hits": [1]}}, "did you mean 'hit'"),
        ({"dice": {"hit": [7]}}, "dice.hit"),
        ({"dice": {"hit": []}}, "dice"),
        ({"orders": [{"do": "dance"}]}, "orders[0].do"),
        ({"orders": [{"do": "move"}]}, "missing required field `to`"),
    ],
)
def test_a_bad_scenario_is_named_with_its_cause(complaint, scenario, changes, words):
    message = complaint("run", scenario(**changes))
    assert "scenario.json" in message and words in message


@pytest.mark.parametrize(
    "name, content, words",
    [
        ("a.toml", b"size = [3,", "not valid TOML"),
        ("a.json", b'{"size": [3, 3],}', "not valid JSON"),
        ("a.json", b"[]", "Expected `object`"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.toml", "size = [3, 3]".encode("utf-16"), "save it as UTF-8"),
        ("a.toml", b"#" * 2_000_001, "2 MB"),
    ],
    ids=["toml", "json", "list", "deep", "utf-16", "large"],
)
def test_an_unreadable_file_is_named_with_its_cause(complaint, tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    message = complaint("run", tmp_path / name)
    assert name in message and words in message


def test_a_missing_file_or_a_folder_is_named(complaint, tmp_path):
    assert "gone.toml" in complaint("run", tmp_path / "gone.toml")
    assert str(tmp_path) in complaint("run", tmp_path)


def test_a_repeat_of_zero_is_refused(complaint, scenario):
    assert "--repeat" in complaint("run", scenario(), "--repeat", 0)
