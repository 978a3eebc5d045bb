"""What a mod says about itself and its missions is listed and offered for translation."""

import json

import pytest

from game.cli import main
from game.storage.mods import check_mod
from game.storage.translation_template import template

ERRAND = """
[errand]
name = "Errand"
map = "starter.tmx"
level = 3
briefing = "Go."
victory = "Gone."
defeat = "Not gone."
objectives = [{ id = "go", label = "Reach the house", kind = "reach", area = "house" }]

[[errand.caches]]
name = "Old locker"
at = "house"
do = [{ say = "Only socks.", by = "Night watchman" }, { say = "Hm.", by = "medic" }]

[[errand.events]]
when = { round = 1 }
do = [{ choose = "Which way?", options = [{ label = "By the road", do = [{ say = "Road it is." }] }, {label = "No"}] }]
"""


def test_missions_lists_the_games_own_and_a_mods(install, capsys):
    install(missions=ERRAND)
    assert main(["missions", "--json", "--mod", "mine"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert listed[0] == {"id": "arrival", "name": "Arrival", "kind": "tabletop", "level": 1}
    assert listed[-1] == {"id": "errand", "name": "Errand", "kind": "operation", "level": 3}
    assert main(["missions"]) == 0
    table = capsys.readouterr().out
    assert "seize_the_fort" in table and "errand" not in table


@pytest.mark.parametrize("typed", ['"1.0 beta"', "1.0", "1.10", "2"])
def test_a_version_is_kept_as_it_was_typed(install, typed):
    install(mod=f'author = "Zoe"\nVersion = {typed}\nformat = 1.0')
    about = check_mod("mine").about
    assert (about["author"], about["version"]) == ("Zoe", typed.strip('"'))


def test_a_mods_story_is_offered_for_translation(install):
    install(missions=ERRAND)
    offered = {message.id for message in template()}
    assert {"Reach the house", "Old locker", "Only socks.", "Which way?", "By the road", "Road it is."} <= offered
    assert "Night watchman" in offered and "medic" not in offered
