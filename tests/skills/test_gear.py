"""The items that a `storm` survivor can carry."""

from fractions import Fraction as F

from tabletop import CHARGE, DEADLY, FIRE_MOVE, table

from game.session.aftermath import aftermath_of
from game.systems.gear import charges, set_charges


def left(game, item):
    return charges(game.battle, game["a"], item)


def test_a_med_kit_heals_once():
    game = table("ab", a={"gear": "med_kit"}).hurt("b").use("revive")
    assert (game.status("b"), game.wounds("b"), game.allows("use", what="revive")) == ("standing", 1, False)


def test_a_medic_uses_their_own_supplies_before_a_med_kit():
    game = table("ab", a={"kind": "medic", "gear": "med_kit"}).hurt("b")
    full = left(game, "field_medic")
    game.use("revive")
    assert (left(game, "med_kit"), left(game, "field_medic")) == (1, full - 1)


def test_a_crafted_kit_works_all_through_its_rounds():
    game = table("ab", a={"gear": "crafted_kit"}).hurt("b")
    set_charges(game.battle, game["a"], "crafted_kit", 1)
    assert game.use("revive").use("revive").wounds("b") == 2
    assert not game.to_round(2).allows("use", what="revive")


def test_armour_saves_on_four_until_it_breaks_after_ten_hits():
    game = table("aI", a={"gear": "plate_armour"}, hit=[6, 1, 6, 1], wound=1)
    assert game.stat("a", "sv") == 4
    game.script(hit=6).to_round(5)
    assert (left(game, "plate_armour"), game.stat("a", "sv")) == (2, 4)
    assert game.to_round(6).stat("a", "sv") == 5
    assert "plate armour is spent" in game.log


def test_armour_does_not_replace_a_better_save():
    assert table("a", a={"gear": "plate_armour", "skills": "heavy_garbage_plating"}).stat("a", "sv") == 3


def test_anyone_may_use_the_spare_flamer_while_its_fuel_lasts():
    game = table("a....ZZ", a={"gear": "spare_flamer"}, wound=1)
    assert game.preview("use", what="spare_flamer", target="Z").odds.blows == 2
    for number in range(2, 6):
        game.use("spare_flamer", target="Z").to_round(number)
    assert not game.allows("use", what="spare_flamer", target="Z")


def test_a_custom_rifle_wears_by_the_round_and_gives_way_to_their_own_weapon():
    game = table("a...................Z", a={"kind": "pyro", "gear": "custom_rifle"}, hit=1)
    assert game.harm("shoot", "Z") == 1 - (1 - F(2, 3) * F(1, 2)) ** 3
    assert left(game.do("shoot", "Z").do("shoot", "Z").end(), "custom_rifle") == 19
    set_charges(game.battle, game["a"], "custom_rifle", 1)
    assert "flamer" in game.do("shoot", "Z").end().refusal("shoot", "Z")
    assert aftermath_of(game.battle).fates[0].gear[0].left == 0


def test_a_chainsaw_replaces_the_blade_until_it_runs_dry():
    game = table("aZ", a={"gear": "chainsaw"}, attacks=4, hit=1, fuel=1)
    blow = F(2, 3) * F(2, 3)
    assert game.harm("fight", "Z") == 1 - sum((1 - blow) ** (1 + extra) for extra in range(1, 7)) / 6
    assert game.do("fight", "Z").strikers().count("a") == 5
    for _ in range(4):
        game.end().do("fight", "Z")
    assert game.has("a", "chainsaw")
    game.end().do("fight", "Z")
    assert (game.has("a", "chainsaw"), game.has("a", "blade")) == (False, True)
    assert not table("aZ", a={"gear": "chainsaw"}, hit=1, fuel=6).do("fight", "Z").has("a", "chainsaw")


def test_anyone_may_take_the_heavy_gun():
    game = table("a..............................Z", a={"kind": "medic", "weapon": "heavy_gun"})
    assert game.preview("shoot", "Z").odds.blows == 4
    assert not game.do("move", 1, 0).allows("shoot", "Z")


def test_the_sentry_can_be_set_up_only_in_a_holdout():
    assert "to hold out" in table("a..............................Z", mission="arrival", a={"gear": "sentry"}).refusal(
        "use", what="sentry"
    )


def test_the_sentry_fires_by_itself():
    game = (
        table("a..............................Z", mission="holdout", a={"gear": "sentry"}, hit=1)
        .use("sentry", to=(1, 0))
        .to_round(3)
    )
    assert game.strikers() == ["Sentry"] * 4
    assert game.needs("hit") == [5] * 8
    assert (game.active, game.has("a", "sentry")) == ("a", False)


def test_a_sentry_with_no_health_is_destroyed():
    game = table("a.........Z", mission="holdout", a={"gear": "sentry"}, reaction=CHARGE).use("sentry", to=(1, 0))
    assert game.hurt("Sentry").status("Sentry") == "dead"


def test_the_sentry_does_not_count_as_a_standing_survivor():
    game = table("a.........T", mission="holdout", a={"gear": "sentry", "w": 1}, **DEADLY).use("sentry", to=(1, 0))
    assert game.hurt("a").do("focus" if game.turn.actions else "end").outcome == "lost"
    assert [fate.name for fate in aftermath_of(game.battle).fates] == ["a"]


def test_the_sentry_is_not_pulled_off_a_roof():
    game = table(
        """
        a..Z.
        .....
        """,
        floors="1110",
        a={"gear": "sentry"},
        reaction=FIRE_MOVE,
        hit=1,
        pull=[1, 6],
    )
    assert game.use("sentry", to=(1, 0)).put("Sentry", (2, 0)).end().at("Sentry") == (2, 0)
