"""Follows docs/first-mission.md step by step, and checks what the page says about each step."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import game
from game.cli import main
from game.paths import MAPS
from game.storage.mod_sharing import export
from game.storage.new_mod import write_new_mod
from tests.stories.clinic_map import (
    END,
    INSIDE_THE_WARD,
    OUTSIDE_THE_WARD,
    WARD_DOOR,
    copy_map,
    meet_the_doctor,
    mob_sizes,
    move,
)

PAGE = (Path(__file__).parents[2] / "docs" / "first-mission.md").read_text(encoding="utf-8")
STEPS = {int(number): text for number, text in re.findall(r"^## (\d+)\. (.*?)(?=^## |\Z)", PAGE, re.M | re.S)}
MOD = "house_call"
FIRST_PLAYABLE, FINISHED = 3, 7


def follow(last_step):
    """Build the mod as far as this step. A block that names a file replaces it, and any other is added to the last."""
    folder = file = write_new_mod("House Call")
    for step in range(1, last_step + 1):
        for block in re.findall(r"```toml\n(.*?)```", STEPS[step], re.S):
            named = re.match(r"# (\S+\.toml)\n", block)
            file = folder / named[1] if named else file
            with file.open("w" if named else "a", encoding="utf-8") as written:
                written.write(f"{block}\n")
    return folder


def start(step, at, **options):
    copy_map(follow(step), at)
    return game.load_mission(MOD, mods=[MOD], squad=1, **options)


def statuses(battle):
    return [objective["status"] for objective in battle.state()["objectives"]]


def log(battle):
    return "\n".join(event["text"] for event in battle.events())


@pytest.mark.parametrize("step", range(FIRST_PLAYABLE, FINISHED + 1))
def test_each_step_leaves_a_sound_mission(step):
    assert main(["check-mod", str(follow(step))]) == 0
    assert statuses(game.load_mission(MOD, mods=[MOD]))[0] == "open"


def test_the_map_has_the_areas_that_the_page_lists():
    listed = set(re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]*", STEPS[2], re.M))))
    areas = {site.get("name") for site in ElementTree.parse(MAPS / "clinic.tmx").iterfind(".//object[@type='area']")}
    assert "ward_door" in listed and listed <= areas


def test_walking_into_the_ward_wins_the_first_version():
    battle = start(3, OUTSIDE_THE_WARD)
    battle.give(move(INSIDE_THE_WARD))
    battle.give(END)
    assert battle.state()["outcome"] == "won"


def test_the_doctor_follows_to_the_ambulance():
    battle = start(4, OUTSIDE_THE_WARD, director=False)  # The walk is scripted, so no Master may stand in its way.
    assert statuses(battle) == ["open", "waiting"]
    meet_the_doctor(battle)
    battle.give(END)
    assert statuses(battle) == ["done", "open"]
    for cell in [WARD_DOOR, [23, 14], [28, 14], [33, 14], [36, 17], [37, 19]]:
        battle.give(move(cell))
        battle.give(END)
    assert battle.state()["outcome"] == "won"


def test_the_rescue_is_lost_when_round_twelve_ends():
    battle = start(4, OUTSIDE_THE_WARD)
    for _ in range(12):
        battle.give(END)
    assert (battle.state()["round"], battle.state()["outcome"]) == (12, "lost")


def test_the_ward_door_warns_and_then_brings_the_runners():
    battle = start(5, OUTSIDE_THE_WARD)
    assert mob_sizes(battle) == {"Patients": 4}
    assert battle.preview(move(WARD_DOOR))["stirs"] == "will"
    battle.give(move(WARD_DOOR))
    assert mob_sizes(battle) == {"Patients": 4, "Runners": 5}
    assert "Dr Reyes: Not that door!" in log(battle)


@pytest.mark.parametrize(("order", "breaks_it"), [({"do": "choose", "option": 2}, True), ({"do": "focus"}, False)])
def test_the_locker_costs_a_mob_and_is_left_unless_chosen(order, breaks_it):
    battle = start(6, INSIDE_THE_WARD)
    meet_the_doctor(battle)
    assert len(battle.state()["question"]["options"]) == 2
    battle.give(order)
    text = log(battle)
    assert ("Neighbours" in mob_sizes(battle), "finds: med-kit" in text) == (breaks_it, breaks_it)
    assert ("try not to bleed" in text) != breaks_it


def test_the_cabinet_takes_two_actions():
    battle = start(7, [24, 17])
    battle.give({"do": "use", "what": "work"})
    assert "crafted med-kit" not in log(battle)
    battle.give({"do": "use", "what": "work"})
    assert "crafted med-kit" in log(battle)


def test_the_back_way_leads_past_the_sleepers():
    battle = start(7, [10, 10])
    assert "Deceased" not in mob_sizes(battle)
    battle.give(move([10, 11]))
    assert mob_sizes(battle)["Deceased"] == 4


def test_the_back_door_of_the_ward_sets_off_no_alarm():
    battle = start(7, [11, 7])
    battle.give(move([13, 7]))
    assert statuses(battle)[0] == "done" and "Runners" not in mob_sizes(battle)


def test_a_misspelt_area_is_named_with_its_fix(capsys):
    missions = follow(FINISHED) / "missions.toml"
    missions.write_text(missions.read_text().replace('area = "ward"', 'area = "wrad"'))
    assert main(["check-mod", str(missions.parent)]) == 2
    assert re.search(r"missions\.toml.*objectives\[0\]\.area.*'wrad'.*'ward'", capsys.readouterr().err)


def test_the_veteran_wins_the_finished_mission():
    follow(FINISHED)
    report = game.simulate(MOD, mods=[MOD], games=5)
    assert report["errors"] == 0 and report["wins"] >= 1


def test_the_export_is_a_sound_mod(home):
    follow(FINISHED)
    assert export(MOD) == home / "exports" / "house_call.zip"
    assert main(["check-mod", str(home / "exports" / "house_call.zip")]) == 0
