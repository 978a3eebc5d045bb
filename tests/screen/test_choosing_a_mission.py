"""Operations and tabletop missions are chosen, levelled and briefed correctly."""

import pytest
from modding import mod_of
from screenplay import Player

import game
from game.campaign.config import mission_pictures
from game.content.briefing import shortened
from game.content.content import load_content
from game.content.mission_facts import is_operation, most_rounds
from game.launch.skirmish import Skirmish, at_level, following_mission
from game.paths import MAPS
from game.ui.screens.skirmish.briefing import draw_briefing
from game.ui.screens.skirmish.mission_list import MissionList, facts_of
from game.ui.screens.skirmish.setup import SkirmishScreen
from game.ui.screens.title import TitleScreen
from game.ui.widgets.canvas import Canvas

MISSIONS = load_content().missions
HUNT = MISSIONS["meatworks"]
WORDS = {"name": "Errand", "map": "starter.tmx", "briefing": "Go.", "victory": "Won.", "defeat": "Lost."}
GO = {"id": "go", "label": "Go", "kind": "reach", "area": "@goal"}


@pytest.fixture
def player():
    player = Player()
    player.app.show(TitleScreen(player.app))
    player.app.push(SkirmishScreen(player.app))
    return player


def choose(player, key):
    player.press("See all")
    player.look()
    player.press(MISSIONS[key].name)


def value_of(player, label):
    return next(widget.value for widget in player.scene.form.widgets if widget.label == label)


def errand(**keys):
    return load_content((mod_of(missions={"errand": WORDS | keys}),)).missions["errand"]


def test_the_level_follows_the_mission_until_the_player_sets_it(player):
    choose(player, "meatworks")
    assert value_of(player, "Level") == HUNT.level > 1
    choose(player, "escape")
    assert value_of(player, "Level") == 10
    choose(player, "arrival")
    assert value_of(player, "Level") == 1
    player.press("Level")
    choose(player, "meatworks")
    assert value_of(player, "Level") == 2


def test_an_operation_is_played_on_its_own_map_and_the_city_is_kept_for_the_next_mission(player):
    player.press("Map")
    choose(player, "clinic")
    player.press("Map")
    assert value_of(player, "Map") == "Only its own"
    player.press("Deploy")
    assert player.battle.terms.mission == "clinic"
    player.app.push(SkirmishScreen(player.app))
    choose(player, "arrival")
    assert value_of(player, "Map") == "generated"


def test_a_dropped_map_chooses_a_mission_that_can_use_it(player):
    choose(player, "clinic")
    player.app.navigator.open_skirmish_setup(MAPS / "starter.tmx")
    assert (value_of(player, "Mission"), value_of(player, "Map")) == ("arrival", MAPS / "starter.tmx")


def test_a_long_list_opens_at_the_chosen_mission_and_its_pages_hold_them_all_with_operations_first(player):
    tables = {f"errand_{n}": WORDS | {"name": f"Errand {n}", "objectives": [GO]} for n in range(39 - len(MISSIONS))}
    content = load_content((mod_of(missions=tables),))
    player.app.push(MissionList(player.app, content, "escape", print))
    assert player.scene.form.focused.label == "Escape"
    names = []
    for page in "Page 2 of 2", "Page 1 of 2":
        player.press(page)
        player.look()
        names += [widget.label for widget in player.scene.form.widgets[:-2]]
    operations = [mission.name for mission in content.missions.values() if is_operation(mission)]
    assert names[: len(operations)] == operations and len(names) == len(content.missions)


def test_the_longest_briefing_is_shown_whole(player, monkeypatch):
    label = "Carry the medicine over the bridge to warehouse"
    objectives = [GO | {"id": f"go{n}", "label": label, "by_round": n + 2} for n in range(8)]
    mission, drawn = errand(objectives=objectives, briefing=("Some words go here. " * 14).strip()), []
    monkeypatch.setattr(Canvas, "text", lambda _, text, x, y, *style, **more: drawn.append((text, y)) or 0)
    draw_briefing(Canvas(700, 300, player.app.scale), "errand", mission, (0, 0, 620, 264))
    rows = [text for text, _ in drawn[1:]]
    assert " ".join(rows) == " ".join([mission.briefing, *mission.terms])
    assert max(map(len, rows)) < 120 and max(y for _, y in drawn) < 264


def test_a_missions_length_is_given_only_when_a_clock_ends_it():
    last = GO | {"id": "back", "after": "go"}
    assert most_rounds(errand(objectives=[GO, last | {"by_round": 9}])) == 9
    assert most_rounds(errand(objectives=[GO | {"by_round": 4}, last])) is None
    assert most_rounds(errand(objectives=[GO | {"by_round": 4}, last], rounds=[7])) == 7


def test_only_an_operation_brings_its_own_level():
    assert at_level(Skirmish("holdout"), None).level == 1
    states = [game.load_mission("meatworks", **level).state() for level in ({}, {"level": HUNT.level}, {"level": 1})]
    assert states[0] == states[1] != states[2]


def test_a_demo_in_new_cities_passes_over_missions_that_need_their_own_map():
    assert following_mission(Skirmish("escape")) == "bridge"
    assert following_mission(Skirmish("escape", generated=True)) == "rescue"


def test_every_mission_of_the_game_has_a_picture():
    assert mission_pictures(load_content()).keys() == MISSIONS.keys()


@pytest.mark.parametrize(
    "key, fact, note",
    [
        ("holdout", "Up to 15 rounds", "half as many"),
        ("seize_the_fort", "Up to 18 rounds", "one board only"),
        ("escape", "Up to 3 boards", "takes 6 rounds"),
    ],
)
def test_the_briefing_of_a_short_mission_gives_its_short_length(key, fact, note):
    mission = shortened(load_content().missions[key])
    assert facts_of(mission)[0] == fact and note in mission.terms[1]
