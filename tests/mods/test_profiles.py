"""A mod gives its undead a profile under each ruleset, or says which kind they are like."""

import json

import pytest

import game
from game.content.mods import load_mods
from game.rulesets import RULESETS, load_ruleset
from game.storage.mods import chosen_mods

OTHERS = [rules for rules in RULESETS if rules != "storm"]
STATS = "stats = { ws = 2, bs = 0, s = 4, t = 4, w = 2, i = 1, a = 1, ld = 1, sv = 7 }"


@pytest.fixture
def with_kinds(install):
    """Return a function that installs kinds of undead by id, each with these further keys, and more files."""

    def write(kinds, **files):
        undead = (f'[{kind}]\nname = "A"\nplural = "As"\ntraits = ["undead"]\n{keys}\n' for kind, keys in kinds.items())
        profiles = "".join(f"[undead.{kind}]\n{STATS}\n" for kind in kinds)
        install(undead="".join(undead), storm__profiles=profiles, **files)

    return write


def stats_of(kind, rules, mod="mine"):
    return load_ruleset(rules, load_mods([mod] if mod else [])).characters.undead(kind, {}, 1).sheet.stats


@pytest.mark.parametrize(
    ("rules", "stat", "number"), [("tiny", "hp", 4), ("d20", "health", 6), ("paradise", "flesh", 4)]
)
def test_the_example_has_a_profile_under_every_ruleset(rules, stat, number):
    assert stats_of("bloater", rules, "butchers_row")[stat] == number != stats_of("zombie", rules, None)[stat]


@pytest.mark.parametrize("rules", OTHERS)
def test_a_kind_with_no_profile_has_that_of_the_kind_that_it_is_like(with_kinds, rules):
    kinds = {
        "drawn": ('figure = "hunter"', "hunter"),
        "named": ('figure = "hunter"\nlike = "prowler"', "prowler"),
        "second": ('figure = "zombie"\nlike = "named"', "prowler"),
        "living": ('figure = "doctor"', "zombie"),
        "hen": ('figure = "hunter"\nlike = "egg"', "zombie"),
        "egg": ('figure = "hunter"\nlike = "hen"', "zombie"),
    }
    with_kinds({kind: keys for kind, (keys, _) in kinds.items()})
    for kind, (_, like) in kinds.items():
        assert stats_of(kind, rules) == stats_of(like, rules, None), kind


@pytest.mark.parametrize(
    ("rules", "text", "change"),
    [
        ("tiny", "[undead.zombie]\nstats = { hp = 9 }", {"hp": 9}),
        ("d20", "[undead.zombie]\nstats = { melee = 9 }\n[walker]\nbite = 4", {"melee": 9, "bite": 4}),
        ("paradise", "[undead.zombie]\nblows = 3", {"blows": 3}),
    ],
)
def test_a_profile_that_exists_needs_only_what_changes(install, rules, text, change):
    install(**{f"{rules}__profiles": text})
    assert stats_of("zombie", rules) == stats_of("zombie", rules, None) | change


def test_a_classification_takes_a_new_name_and_bonus(install):
    install(paradise__profiles='[classes.brute]\nname = "Hulk"\nbonus = { dodge = 3 }')
    characters = load_ruleset("paradise", load_mods(["mine"])).characters
    stats = characters.survivor("brute", (), {}, None).sheet.stats
    assert (characters.classes["brute"], stats["dodge"], stats["force"]) == ("Hulk", 3, 2)


@pytest.mark.parametrize(
    ("rules", "text", "words"),
    [
        ("tiny", "[undead.odd]\nstats = { hp = 2 }", "undead.odd.stats: add attacks, dice, need, damage"),
        ("tiny", "[undead.zombie]\nstats = { dice = 4 }", "the nearest valid value is 3"),
        ("tiny", '[undead.zombie]\nweapon = "rusty_rifle"', "did you mean 'rusted_rifle'?"),
        ("d20", "[undead.zombie]\nstats = { helth = 4 }", "did you mean 'health'?"),
        ("d20", "[undead.zombi]\nstats = { health = 4 }", "did you mean 'zombie'?"),
        ("d20", "[walker]\nstrength = 11", "the nearest valid value is 10"),
        ("paradise", "[undead.odd]\nflesh = 2", "undead.odd: add target"),
        ("paradise", '[classes.new]\nname = "New"', "unknown key 'new'"),
    ],
)
def test_a_mistake_in_a_profile_is_named(with_kinds, rules, text, words):
    with_kinds({"odd": 'figure = "zombie"'}, **{f"{rules}__profiles": text})
    (complaint,) = chosen_mods({}).complaints["mine"].splitlines()
    assert complaint.startswith(f"mods/mine/{rules}/profiles.toml: ") and words in complaint


_D20_BEST = "stats = { health = 20, strength = 10, melee = 10, firearms = 10, attacks = 6, scratch = 6, bite = 6 }"
_D20_GUNS = "rusted_gun", "handgun", "rifle", "shotgun", "sniper_rifle"


@pytest.mark.parametrize(
    ("rules", "profile", "gun"),
    [
        ("tiny", "stats = { hp = 20, attacks = 6, dice = 3, need = 2, damage = 6 }", "rusted_rifle"),
        ("tiny", "stats = { hp = 1, attacks = 1, dice = 1, need = 6, damage = 1 }", "rusted_rifle"),
        *(("d20", _D20_BEST, gun) for gun in _D20_GUNS),
        ("d20", "stats = { health = 1, strength = 1, dexterity = 1, melee = 0, firearms = 0 }", "rusted_gun"),
        ("paradise", "target = 20\nflesh = 20\nblows = 6\nharm = 6", "rusted_rifle"),
        ("paradise", "target = 3", "rusted_rifle"),
    ],
)
@pytest.mark.parametrize("deed", ["strikes", "shoots"])
def test_a_profile_at_the_ends_of_its_ranges_attacks(install, tmp_path, rules, profile, gun, deed):
    column = 3 if deed == "strikes" else 13 if rules == "d20" else 17  # A gun is fired only from beyond a charge.
    install(**{f"{rules}__profiles": f'[undead.turned]\n{profile}\nweapon = "{gun}"'})
    scenario = {
        "rules": rules,
        "mods": ["mine"],
        "size": [20, 9],
        "dice": {"reaction": [3]},
        "survivors": [{"at": [2, 4]}],
        "mobs": [{"kind": "turned", "at": [[column, 4]]}],
    }
    (tmp_path / "s.json").write_text(json.dumps(scenario))
    battle = game.load_scenario(tmp_path / "s.json")
    for _ in range(3):
        if not battle.state()["outcome"]:
            battle.give({"do": "end"})
    attacks = [event["text"] for event in battle.events() if event["event"] == "attacked"]
    assert any(deed in text for text in attacks), attacks
