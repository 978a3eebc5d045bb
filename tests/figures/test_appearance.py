"""Each survivor is drawn with a face that suits their name, and with the weapon that they hold."""

import math

import pygame
import pytest
from screenplay import Player
from veterans import after, young

from game.bake.figures.roster import LIVING, ROSTER, portrait_recipes, rearmed
from game.campaign.config import recruit_names
from game.campaign.squads import ready_squad
from game.content.content import load_content
from game.content.parsing import parse
from game.paths import ASSETS
from game.rulesets import RULESETS
from game.systems.gear import set_charges
from game.ui.battle.draw import figures
from game.ui.render import miniatures
from game.ui.render.appearance import portrait_for
from game.ui.render.miniatures import FIGURES, faces_of, portrait, standing
from game.ui.shell.campaign_flow import show_campaign
from game.ui.widgets import portraits

WOMEN = {"silver", "braids", "bob", "ginger", "curls", "tresses"}


def face_of(kind, name):
    return portrait_for(load_content(), kind, name).split("/")[1]


@pytest.fixture
def painted(monkeypatch):
    """Collect the name of every portrait that a screen asks for."""
    asked = set()
    portraits.face.cache_clear()
    monkeypatch.setattr(portraits, "portrait", lambda name, size: asked.add(name) or portrait(name, size))
    return asked


def drawn_as(player, name):
    """Return the folder of the miniature that the board draws."""
    figure = player.scene.view.figures[player.entity(name)]
    return figures._look_of(figure, 0, 0, "standing")[0][0]


@pytest.mark.parametrize("rules", RULESETS)
def test_no_two_survivors_of_a_ready_made_squad_share_a_face(rules):
    squad = ready_squad(rules)
    assert len({portrait_for(load_content(), recruit.kind, recruit.name) for recruit in squad}) == len(squad)
    living = [face_of(recruit.kind, recruit.name) for recruit in squad if recruit.kind in LIVING]
    assert len(set(living)) == len(living)


def test_every_ready_made_survivor_and_everyone_in_a_lesson_has_a_chosen_face():
    cast = {name: face for face, names in parse(FIGURES / "faces.toml")["cast"].items() for name in names}
    people = {(recruit.kind, recruit.name) for rules in RULESETS for recruit in ready_squad(rules)}
    for file in (ASSETS / "lessons").glob("*.toml"):
        people |= {(who["class"], who["name"]) for who in parse(file).get("position", {}).get("survivors", ())}
    assert len(people) >= 28
    for kind, name in people:
        assert face_of(kind, name) == cast[name]


@pytest.mark.parametrize("kind", [*LIVING, "brute", "gnawer", "lurker", "mender"])
def test_a_face_suits_the_name_in_any_class(kind):
    women = "Mireille", "Marguerite", "Ilse", "Big Odile", "Widow Ash", "Juno", "Wren 2", "Dr. Sarah Martin", "INÉS"
    assert {face_of(kind, name) for name in women} <= WOMEN
    assert not {face_of(kind, name) for name in ("Varga", "Okoro") if kind in LIVING} & WOMEN
    assert not {face_of(kind, name) for name in ("Big Aldo", "Bruno", "Old Tom", "josé")} & WOMEN


def test_a_name_has_one_face_whatever_its_class_or_spelling():
    assert portrait_for(load_content(), "medic", "Zxqv") == "medic/spectacles", (
        "the same on every machine, in every release"
    )
    assert {face_of(kind, name) for kind in LIVING for name in ("Zxqv", " ZXQV ", "Zxqv!")} == {"spectacles"}


def test_even_an_empty_or_odd_name_has_a_face():
    for name in ("", "../..", "李雷", "🧟", "\ud800"):
        assert face_of("medic", name) in faces_of("medic")


def test_recruits_use_every_face():
    assert {face_of("rifleman", name) for name in recruit_names(load_content())} == set(faces_of("rifleman"))


@pytest.mark.parametrize("kind", ROSTER)
def test_every_face_is_baked_and_differs_from_the_others(kind):
    pygame.display.set_mode((8, 8))
    assert faces_of(kind) == sorted(portrait_recipes(kind))
    pictures = {pygame.image.tobytes(portrait(f"{kind}/{face}", (48, 48)), "RGBA") for face in faces_of(kind)}
    assert len(pictures) == len(faces_of(kind))


@pytest.mark.parametrize("kind", [kind for kind in ROSTER if rearmed(kind)])
def test_every_other_weapon_is_baked_in_every_facing(kind):
    pygame.display.set_mode((8, 8))
    for arms in rearmed(kind):
        for step in range(16):
            image, (x, y) = standing(kind, 0, step * math.tau / 16, 48, arms)
            assert image is not standing(kind, 0, step * math.tau / 16, 48).image
            assert image.get_at((x, y + 19)).a > 240, "the base's south rim"


@pytest.mark.parametrize(
    ("rules", "survivor", "folder"),
    [
        ("storm", {"class": "pyro"}, "pyro"),
        ("storm", {"class": "pyro", "weapon": "heavy_gun"}, "pyro/heavy_gun"),
        ("storm", {"class": "medic", "weapon": "heavy_gun"}, "medic/heavy_gun"),
        ("tiny", {"class": "pyro", "weapon": {"melee": "sledgehammer"}}, "pyro/melee"),
        ("tiny", {"class": "pyro", "weapon": {"gun": "revolver", "melee": "knife"}}, "pyro/gun"),
        ("tiny", {"class": "sniper", "weapon": {"gun": "hunting_rifle"}}, "sniper"),
        ("d20", {"class": "pyro"}, "pyro/gun"),
        ("d20", {"class": "rifleman", "skills": ["club"]}, "rifleman/melee"),
    ],
)
def test_a_miniature_holds_what_its_survivor_has(rules, survivor, folder):
    player = Player().stage(rules=rules, survivors=[{"name": "Ash", "at": [5, 5]} | survivor], mobs=[{"at": [[35, 5]]}])
    assert drawn_as(player, "Ash") == folder


def test_a_pyro_takes_up_the_flamer_again_when_a_custom_rifle_breaks():
    ash = {"name": "Ash", "at": [5, 10], "class": "pyro", "gear": ["custom_rifle"]}
    player = Player().stage(survivors=[ash], mobs=[{"at": [[24, 10]]}], dice={"hit": [1]})
    assert drawn_as(player, "Ash") == "pyro/gun"
    set_charges(player.battle, player.entity("Ash"), "custom_rifle", 1)
    player.click((24, 10))
    player.wait(1)
    player.key(player.app.keys.key_of("end"))
    player.wait(2)
    assert drawn_as(player, "Ash") == "pyro"


def test_a_battle_shows_each_survivor_by_their_own_face(painted):
    squad = [{"name": name, "class": "rifleman", "at": [5, 8 + 2 * n]} for n, name in enumerate(("Okoro", "Quill"))]
    player = Player().stage(survivors=squad, mobs=[{"at": [[35, 5]]}])
    loaded = miniatures._portrait_master.cache_info().misses
    for name in ("Okoro", "Quill"):
        player.hover(player.cell_of(name))
        player.look()
    assert painted == {"rifleman/goatee", "rifleman/braids", "zombie"}
    assert miniatures._portrait_master.cache_info().misses == loaded, "no hover waits for a file"


def test_the_campaign_shows_each_survivor_by_their_own_face(painted):
    player = Player()
    show_campaign(player.app, after(young("tiny"), "arrival"))
    player.look()
    assert painted == {"sergeant/silver", "rifleman/spectacles", "medic/bob", "pyro/beard"}
