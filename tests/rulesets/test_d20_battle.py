"""The d20 ruleset on the board."""

from fractions import Fraction

import pytest
from tabletop import CHARGE, MOBS, MOVE_FIRE, SURVIVORS, table

from game.errors import BadInput
from game.model.components import Health, Pickup
from game.rulesets import load_ruleset

GUN = {"range": 24, "damage": 2}


def d20(picture, **more):
    """Set up a d20 battle in which, unless a test says otherwise, the survivors act first in every round."""
    squad, mobs = (len(set(picture).intersection(letters)) for letters in (SURVIVORS, MOBS))
    return table(picture, rules="d20", **{"initiative": [*range(20, 20 - squad, -1), *[1] * mobs]} | more)


def needs(game, label):
    return [throw.need for strike in game.strikes() for throw in strike.throws if throw.label == f"check.{label}"]


def test_walkers_roll_initiative_from_the_second_round():
    for speed, order in ((5, "Za"), (6, "aZ")):
        game = d20("a........................................Z", a={"speed": speed}, initiative=20)
        assert game.order == "aZ"
        assert game.to_round(2).order == order


def test_holding_never_moves_a_survivor_after_a_walker():
    assert (
        d20("""
            a........................................Z
            b.........................................
            """)
        .do("hold")
        .order
        == "baZ"
    )


def test_each_move_goes_speed_and_the_second_is_a_run():
    game = d20("a..............................", a={"speed": 7})
    assert not game.allows("move", 8, 0)
    assert not game.do("move", 7, 0).allows("move", 15, 0)
    assert game.do("move", 14, 0).has("a", "ran")


def test_a_walker_moves_six():
    assert d20("a................Z", reaction=3, slow=1).end().at("Z.0") == (11, 0)


@pytest.mark.parametrize("reaction", [MOVE_FIRE, CHARGE])
@pytest.mark.parametrize(
    "kind, inches",
    [("zombie", 6), ("prowler", 6), ("witch_doctor", 6), ("eidolon", 6), ("infected", 10 + 2), ("hunter", 10 + 2 + 12)],
)
def test_the_undead_have_one_move_before_an_attack_and_the_forecast_agrees(kind, inches, reaction):
    for between, reaches in ((inches, True), (inches + 1, False)):
        game = d20(f"a{'.' * between}Z", Z={"kind": kind}, reaction=reaction, run=2, check=20, scatter=6)
        assert (game.forecast("Z").deed == "charge") == ((0, 0) in game.threatened("Z")) == reaches
        assert bool(game.end().strikes()) == reaches


@pytest.mark.parametrize("between, deed", [(2, "charge"), (3, "react")])
def test_a_crawler_has_one_short_move_before_its_attack(between, deed):
    assert d20(f"a{'.' * between}T", reaction=CHARGE, crawl=6).hurt("T.0").forecast("T").deed == deed


def test_a_sprint_goes_four_times_speed_and_tires():
    game = d20(f"a{'.' * 60}", a={"speed": 7, "fatigue": 5}, check=10)
    assert game.preview("use", what="sprint").chance == Fraction(1, 2)
    game.use("sprint")
    assert not game.allows("move", 29, 0)
    assert "whole turn" in game.refusal("hide")
    assert game.do("move", 28, 0).turn.actions == 0
    assert game.end().preview("use", what="sprint").chance == Fraction(9, 20)


def test_a_failed_sprint_is_halved_and_forbids_the_next():
    game = d20(f"a{'.' * 60}", check=6).use("sprint")
    assert game.allows("move", 10, 0) and not game.allows("move", 11, 0)
    assert "Winded" in game.end().refusal("use", what="sprint")
    assert game.end().allows("use", what="sprint")


def test_a_sprint_keeps_no_action_for_defence():
    game = (
        d20(
            """
            a.........
            b.........
            """,
            check=1,
        )
        .use("sprint")
        .end()
    )
    assert not game.has("a", "guarding")


@pytest.mark.parametrize("what", ["sprint", "flurry"])
@pytest.mark.parametrize("do", ["focus", "evade", "charge"])
def test_whole_round_actions_cannot_follow_a_move(what, do):
    game = d20("a....Z", a={"weapon": GUN})
    fields = {"target": "Z"} if do == "charge" else {}
    assert game.preview(do, **fields).actions == game.preview("use", what=what, target="Z").actions == 2
    game.do("move", 1, 0)
    assert game.refusal(do, **fields) == game.refusal("use", what=what, target="Z") == "That takes both actions."


def test_a_charge_is_one_move_long():
    assert d20("a....Z", a={"speed": 4}).allows("charge", "Z")
    assert not d20("a.....Z", a={"speed": 4}).allows("charge", "Z")


def test_a_single_attack_cannot_be_followed_by_another():
    game = d20("a.......Z", a={"skills": "rifle grenades"}, check=20).do("shoot", "Z")
    others = [{"do": "shoot", "target": "Z"}, {"do": "overwatch"}]
    others += [{"do": "use", "what": what, "target": "Z"} for what in ("head", "grenades", "grenade")]
    assert all("One attack" in game.refusal(**other) for other in others)
    assert game.allows("move", 2, 0)


def test_readying_helps_a_single_attack_in_the_next_round_alone():
    game = d20("a....................Z", a={"weapon": GUN}).do("focus").end()
    assert game.harm("shoot", "Z") == Fraction(10, 20)
    assert game.harm("use", what="head", target="Z") == Fraction(6, 20)
    assert game.harm("use", what="flurry", target="Z") == 1 - Fraction(17, 20) ** 2
    assert game.end().harm("shoot", "Z") == Fraction(5, 20)


def test_nobody_strikes_back():
    game = d20("aZ", check=20, reaction=CHARGE).do("fight", "Z")
    assert len(game.strikes()) == 1
    assert len(game.end().strikes()) == 2


@pytest.mark.parametrize("attack, parry, left", [(4, 6, 9), (4, 7, 7), (6, 8, 9), (6, 9, 7), (7, 20, 9)])
def test_the_larger_margin_wins_and_the_defender_wins_ties(attack, parry, left):
    game = d20("aZ", a={"endurance": 9, "athletics": 1}, reaction=CHARGE).script(check=[attack, parry, 1])
    assert game.end().wounds("a") == left


def test_a_kept_action_defends_at_a_stacking_penalty_across_mobs():
    game = d20("YaZ", a={"endurance": 10}, check=6, reaction=CHARGE, Y={"health": 9})
    for _ in range(2):
        game.script(check=20).do("fight", "Y").script(check=[6, 1]).end()
    assert needs(game, "defence") == [8, 6, 8, 6]


@pytest.mark.parametrize("moves, left", [(1, 5), (2, 3)])
def test_a_kept_action_defends_against_a_shot(moves, left):
    game = d20("a....................T", reaction=MOVE_FIRE, check=[9, 1]).put("a", (4, 0))
    for x in range(moves):
        game.do("move", 5 + x, 0)
    assert game.end().wounds("a") == left


def test_a_shot_is_not_parried_with_melee_or_a_club():
    game = d20("a................T", a={"melee": 9, "tumble": 2, "skills": "club"}, reaction=MOVE_FIRE, check=[9, 1])
    assert needs(game.end(), "defence") == [5]


def test_shots_and_blows_share_one_stacking_penalty():
    game = d20("T..............aZ", a={"endurance": 10}, reaction=MOVE_FIRE, check=20).do("fight", "Z")
    game.script(check=[9, 1, 6, 1]).end()
    assert (game.strikers(), needs(game, "defence")) == (["a", "T.0", "Z.0"], [8, 6])


def test_with_both_actions_spent_there_is_no_defence():
    game = d20("a.Z", reaction=CHARGE, check=20).do("charge", "Z").script(check=1).end()
    assert (game.wounds("a"), needs(game, "defence")) == (3, [])


def test_a_walker_scratches_as_it_charges_and_then_bites():
    game = d20("a.....Z", a={"endurance": 9, "disease": 2}, reaction=CHARGE).script(check=[1, 20])
    assert game.end().wounds("a") == 8
    assert game.script(check=[1, 20, 11]).end().wounds("a") == 6
    assert not game.has("a", "infection")
    assert game.script(check=[1, 20, 12]).end().has("a", "infection")
    assert (needs(game, "scratch"), needs(game, "bite")) == ([8], [6, 6])


def test_the_fallen_bleed_to_death_only_below_zero_health():
    game = (
        d20("""
            a
            b
            c
            """)
        .hurt("b", 5)
        .hurt("c", 8)
    )
    dies = game.battle.get(game["c"], Health).dies
    assert game.to_round(dies).wounds("c") == -9
    assert game.to_round(dies + 1).status("c") == "dead"
    assert (game.status("b"), game.wounds("b")) == ("fallen", 0)
    assert game.to_round(dies + 3).mobs == {}


def test_feeding_takes_health_and_whoever_dies_infected_rises():
    game = d20("a..............................bZ", reaction=CHARGE, check=20).hurt("b", 5).end()
    assert (game.wounds("b"), game.has("b", "infection")) == (-3, True)
    while game.status("b") == "fallen":
        game.end()
    assert game.round == 5
    assert "Risen b" in game.mobs


@pytest.mark.parametrize("what", ["revive", "stabilise"])
def test_first_aid_brings_the_fallen_back_to_one(what):
    game = d20("ab", a={"knowledge": 6, "medicine": 4}, check=[11, 10]).hurt("b", 9)
    assert game.use(what).wounds("b") == -4
    assert (game.use(what).wounds("b"), game.status("b")) == (1, "standing")


def test_a_kit_needs_no_check_and_runs_out():
    game = d20("ab", a={"skills": "first_aid_kit"}, b={"endurance": 9}, check=20).hurt("b", 12)
    assert game.use("revive").use("revive").wounds("b") == 3
    assert game.to_round(2).use("revive").wounds("b") == 5
    assert not game.allows("use", what="revive")


@pytest.mark.parametrize("face, morale", [(7, 4), (8, 3)])
def test_a_death_lowers_morale_and_despair_doubles_it(face, morale):
    assert (
        d20(
            """
            a
            b
            """,
            a={"temptation": 2},
            check=face,
        )
        .hurt("b", 15)
        .stat("a", "morale")
        == morale
    )


@pytest.mark.parametrize("morale, number", [(1, 6), (2, 8), (3, 8), (4, 10), (9, 10), (10, 12)])
def test_morale_modifies_resistances(morale, number):
    game = d20("a.........", a={"fatigue": 5, "morale": morale})
    assert game.preview("use", what="sprint").chance == Fraction(number, 20)


def test_comfort_raises_morale_and_heals_once_a_mission():
    game = d20("ab", a={"charisma": 8, "persuasion": 2}, check=10).hurt("b", 2).give_trait("b", "pinned").use("comfort")
    assert (game.stat("b", "morale"), game.wounds("b"), game.has("b", "pinned")) == (6, 4, False)
    assert not game.allows("use", what="comfort")


def test_a_find_raises_everyones_morale():
    game = d20("a.........b").hurt("b", 1)
    game.battle.world.create(Pickup("salvage", (1, 0)))
    assert (game.use("take").stat("b", "morale"), game.wounds("b")) == (6, 5)


def test_a_boss_destroyed_raises_morale():
    game = d20("a.....Z", Z={"kind": "prowler"}).hurt("a", 1).hurt("Z.0", 20)
    assert (game.stat("a", "morale"), game.wounds("a")) == (6, 5)


@pytest.mark.parametrize("face, pinned", [(9, False), (10, True)])
def test_seeing_a_comrade_fall_is_a_fear_check(face, pinned):
    game = d20("a...bZ", a={"fear": 4}, b={"endurance": 1}, reaction=CHARGE, nerve=face).script(check=[1, 20, 1])
    assert (game.to_round(2).turn.actions == 1) == pinned


@pytest.mark.parametrize("awareness, inches", [(1, 10), (5, 18), (9, 26)])
def test_awareness_sets_night_sight(awareness, inches):
    assert d20("a.........", night=True, sight=3, a={"awareness": awareness}).turn.sight == inches


@pytest.mark.parametrize("stealth, state", [(3, "hunting"), (4, "wandering")])
def test_stealth_shortens_the_undeads_sight(stealth, state):
    assert d20("a..............Z", a={"stealth": stealth}).state("Z") == state


def test_a_head_attack_stops_a_crawler():
    for what, status in (({"do": "shoot"}, "standing"), ({"do": "use", "what": "head"}, "dead")):
        assert (
            d20("a.........T", a={"skills": "rifle"}, check=1, crawl=6).do(**what, target="T").status("T.0") == status
        )


def test_every_kind_has_its_own_profile_and_no_rule_of_other_dice():
    rules = load_ruleset("d20")
    sheets = {kind: rules.characters.undead(kind, {}, 4) for kind in rules.characters.content.undead}
    assert len({str(character.sheet) for character in sheets.values()}) == 9
    texts = " ".join(rules.characters.content.traits[trait].text for one in sheets.values() for trait in one.traits)
    assert not any(word in texts for word in ("2D6", "nerve", "6s", "flame", "Strength"))


@pytest.mark.parametrize(
    "sheet, complaint",
    [
        ({"strength": 11}, "1 to 10"),
        ({"ws": 3}, "ws"),
        ({"skills": "stealth"}, "belonging"),
        ({"gear": "custom_rifle"}, "item"),
        ({"weapon": "flamer"}, "weapon"),
        ({"weapon": {"s": 3}}, "weapon"),
    ],
)
def test_a_sheet_of_other_rules_is_refused(sheet, complaint):
    with pytest.raises(BadInput, match=complaint):
        d20("a", a=sheet)
