"""The `paradise` ruleset on the board. Odds are compared with icepool."""

from fractions import Fraction

import pytest
from icepool import d6
from tabletop import FIRE_MOVE, MOVE_FIRE, table

from game.engine.exchange import odds
from game.errors import BadInput
from game.model import events
from game.model.components import Pickup
from game.rulesets.paradise.obstacles import post_orbreys
from game.session.dice_statistics import dice_statistics
from game.systems.volleys import lay_undead_volley

PLAIN, BEST, WORST = 3 @ d6, d6.highest(4, 3), d6.lowest(4, 3)
TOUGH = {"target": 14}


def paradise(picture, **more):
    return table(picture, rules="paradise", **more)


def passes(dice, bonus, target):
    return (dice + bonus >= target).probability(True)


def spread(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def blow(dice, bonus, target, harm=1):
    return (dice + bonus).map(lambda total: 0 if total < target else harm + (total >= target + 4))


def thrown(game):
    throws = [throw for strike in game.strikes() for throw in strike.throws]
    return throws + [t for event in game.seen(events.Rolled) for t in event.throws if t.label == "check"]


def guarded(picture, **more):
    """Set up a battle with a crate at [1, 1], guarded by an Orbrey at [1, 0]."""
    game = paradise(picture, **more)
    game.battle.world.create(Pickup("salvage", (1, 1)))
    post_orbreys(game.battle, game["a"], {})
    return game


# Checks


@pytest.mark.parametrize(
    "picture, dice",
    [("aZ", PLAIN), ("baZ", BEST), ("aZb", BEST), ("baZc", BEST), ("b.aZ", PLAIN)],
)
def test_an_ally_beside_either_fighter_assists_and_two_do_no_more(picture, dice):
    game = paradise(picture, a={"strike": 3}, Z=TOUGH)
    assert game.preview("fight", "Z").odds.wounds == spread(blow(dice, 3, 14))


def test_a_charge_is_assisted_from_where_it_ends():
    leaving, arriving = (
        paradise("ba...Z", Z=TOUGH, reaction=MOVE_FIRE),
        paradise(
            """
            a...Z
            ..b..
            """,
            Z=TOUGH,
            reaction=MOVE_FIRE,
        ),
    )
    assert leaving.harm("charge", "Z") == passes(PLAIN, 0, 14)
    assert arriving.harm("charge", "Z") == passes(BEST, 0, 14)
    assert (len(thrown(leaving.do("charge", "Z"))), len(thrown(arriving.do("charge", "Z")))) == (3, 4)


@pytest.mark.parametrize(
    "picture, focus, dice",
    [
        ("a......Z", 0, PLAIN),
        ("a......Z", 1, BEST),
        ("a.....=Z", 0, WORST),
        ("a.....=Z", 1, PLAIN),
        ("a=Z", 1, PLAIN),
        ("aZ", 0, WORST),
    ],
)
def test_advantage_and_disadvantage_cancel_however_many_there_are(picture, focus, dice):
    game = paradise(picture, a={"force": 2})
    if focus:
        game.do("focus")
    assert game.harm("shoot", "Z") == passes(dice, 2, 9)


@pytest.mark.parametrize("skill, lands", [(3, True), (1, False)])
def test_the_lowest_die_is_dropped_and_shown(skill, lands):
    game = paradise("baZ", a={"strike": skill}, Z=TOUGH, check=[6, 4, 2, 1]).do("fight", "Z")
    assert [(throw.face, throw.dropped) for throw in thrown(game)] == [(6, False), (4, False), (2, False), (1, True)]
    assert game.wounds("Z.0") == 2 - lands


def test_a_foe_never_rolls_to_attack_and_the_dice_count_as_the_squads():
    game = paradise("aZ", reaction=FIRE_MOVE, check=[3, 3, 2], a={"dodge": 1}).do("fight", "Z").end()
    assert game.strikers() == ["a", "Z.0"] and game.strikes()[1].stage == "dodged"
    assert not [t for t in dice_statistics(game.battle, game.battle.events).undead.throws if t.label == "check"]
    assert game.script(check=[3, 2, 2]).end().wounds("a") < game.stat("a", "flesh")


def test_dodging_is_harder_from_the_third_blow_and_guarding_cancels_that():
    crowd = {"blows": 1, "harm": 1}
    game = paradise(
        """
        ....
        .aZ.
        .ZZ.
        """,
        Z=crowd,
        a={"dodge": 1, "flesh": 9},
    )
    hit = {dice: (dice + 1).map(lambda total: (total < 9) + (total <= 5)) for dice in (PLAIN, WORST)}
    assert game.preview("break_away", 0, 0).odds.risks[game["a"]] == spread(2 @ hit[PLAIN] + hit[WORST])
    game = (
        paradise(
            """
            ....
            .aZ.
            .ZZ.
            """,
            Z=crowd,
            reaction=FIRE_MOVE,
            check=6,
        )
        .do("evade")
        .end()
    )
    assert [len(strike.throws) for strike in game.strikes()] == [4, 4, 3]


def test_the_player_rolls_to_dodge_a_shot():
    assert (
        paradise("a...............T", reaction=FIRE_MOVE, check=1).end().strikes()[0].throws[0].against.word == "dodge"
    )


def test_the_player_rolls_to_stay_on_a_ledge():
    for face, floor in ((6, (0, 0)), (1, (1, 1))):
        game = paradise(
            """
            aZ
            ..
            """,
            floors="10 00",
            reaction=FIRE_MOVE,
            check=face,
            a={"flesh": 9},
        ).end()
        assert (game.at("a") == (0, 0)) == (floor == (0, 0))


def test_the_player_rolls_to_stay_hidden_from_a_search():
    game = paradise("#a..........Z", check=6).do("hide").script(check=1).end()
    assert game.rolled("Search") and not game.has("a", "hidden")


def test_a_mobs_initiative_is_its_target_number():
    game = paradise("ab....................I", a={"dodge": 2}, b={"dodge": 1}).to_round(2)
    assert game.order == "aIb"


def test_target_numbers_rise_with_the_squads_level():
    first, fifth = (paradise("aZ", level=level) for level in (1, 5))
    assert fifth.stat("Z.0", "target") > first.stat("Z.0", "target") == 9
    assert fifth.harm("fight", "Z") == passes(PLAIN, 0, fifth.stat("Z.0", "target"))


def test_a_missions_goal_shifts_the_target_numbers():
    game = paradise("\n".join(["aZ" + "." * 40, *["." * 42] * 30]), mission="search_and_destroy")
    assert game.harm("fight", "Z") == passes(PLAIN, 0, 10)


def test_a_fuel_tank_is_dodged_by_the_squad_and_surely_destroys_ferals():
    odds = (game := paradise("a.*Z", a={"dodge": 2})).preview("shoot", 2, 0).odds
    lit = passes(PLAIN, 0, 8)
    assert odds.kill_chance == lit and odds.risks[game["a"]][2] == lit * (1 - passes(PLAIN, 2, 12))


# Obstacles


def test_a_brute_simply_breaks_a_gate():
    game = paradise("ag.", a={"kind": "brute"}, check=1).use("force")
    assert not game.battle.ground.is_shut((1, 0)) and not thrown(game) and not game.seen(events.Noise)


@pytest.mark.parametrize("face, noisy", [(4, False), (3, True)])
def test_a_failed_force_opens_the_gate_with_a_noise(face, noisy):
    game = paradise("ag.", check=face).use("force")
    assert not game.battle.ground.is_shut((1, 0)) and bool(game.seen(events.Noise)) == noisy


def test_the_best_suited_rolls_for_the_group_but_not_in_combat():
    calm, hunted = paradise("b..ag", b={"force": 3}), paradise("b..ag...Z", b={"force": 3})
    assert calm.preview("use", what="force").chance == passes(PLAIN, 3, 12)
    assert hunted.preview("use", what="force").chance == passes(PLAIN, 0, 12)
    assert calm.use("force").rolled("Force the gate, for all") == ["b"]
    assert paradise("b.......ag", b={"force": 3}).preview("use", what="force").chance == passes(PLAIN, 0, 12)


def test_a_successful_swipe_takes_the_crate_and_leaves_the_orbrey_asleep():
    game = guarded(
        """
        ...
        ...
        .a.
        """,
        a={"swipe": 3},
        check=[5, 4, 2],
    )
    assert game.preview("use", what="take").chance == Fraction(1, 2)
    game.use("take").to_round(3)
    assert not game.pickups("salvage") and (game.state("Orbrey"), game.cells("Orbrey")) == ("wandering", [(1, 0)])


def test_a_failed_swipe_wakes_the_orbrey_and_counts_for_everyone_but_another_approach_remains():
    game = (
        guarded(
            """
            ...
            ...
            ba.
            """,
            check=1,
        )
        .use("take")
        .end()
    )
    assert game.pickups("salvage") and game.state("Orbrey") == "hunting"
    assert game.active == "b" and "One attempt" in game.refusal("use", what="take")
    assert not game.script(check=6).use("take", how="wrest").pickups("salvage")


def test_an_attack_wakes_the_orbrey_as_the_preview_says():
    game = guarded(
        """
        ...
        ...
        ...
        ...
        .a.
        """,
        check=1,
    )
    assert not game.alerts("move", 1, 2) and game.alerts("charge", "Orbrey") == {"Orbrey"}
    assert game.do("charge", "Orbrey").state("Orbrey") == "hunting"


def test_salvage_with_no_guard_takes_no_roll():
    game = (
        guarded("""
            ...
            ...
            .a.
            """)
        .clear_mobs()
        .use("take")
    )
    assert not game.pickups("salvage") and not thrown(game)


def test_every_crate_of_a_mission_has_one_orbrey():
    game = paradise("\n".join(["ab" + "." * 60, *["." * 62] * 30]), mission="salvaging", markers=6)
    assert len([name for name in game.mobs if name.startswith("Orbrey")]) == len(game.pickups("salvage")) == 4


def test_each_may_try_once_to_mend_the_fallen_in_combat_and_again_after_the_next_fall():
    game = paradise("acb.........Z", check=6).hurt("c").script(check=1).use("revive")
    assert "One attempt" in game.refusal("use", what="revive")
    assert game.end().script(check=6).use("revive").wounds("c") == 1
    assert game.hurt("c").to_round(2).allows("use", what="revive")


def test_the_fallen_do_not_bleed():
    assert paradise("ab").hurt("b").to_round(8).status("b") == "fallen"


def test_the_fallen_roll_to_keep_their_mind_when_attacked():
    game = paradise("a....................bZ", reaction=FIRE_MOVE, check=6).hurt("b").end()
    assert game.status("b") == "fallen" and thrown(game)[0].against.word == "will"
    assert "Risen b" in game.script(check=1).end().mobs


# Stealth


def test_one_sneak_roll_takes_the_group_past_a_mob_for_three_rounds():
    game = paradise("b.a....................I", b={"sneak": 2}, check=3)
    assert game.preview("use", what="sneak").chance == passes(PLAIN, 2, 11)
    game.use("sneak").do("move", 8, 0).to_round(3)
    assert game.has("b", "sneaking") and game.state("I") == "wandering"
    assert game.to_round(4).state("I") == "hunting"


def test_a_failed_sneak_uses_up_the_attempt_for_the_whole_group():
    game = paradise("b.a....................I", check=1).use("sneak").end()
    assert "One attempt" in game.refusal("use", what="sneak")


def test_hiding_takes_no_roll_with_no_mob_near():
    assert not thrown(game := paradise("#a").do("hide")) and game.has("a", "hidden")


def test_hiding_is_tried_only_once_in_a_place():
    game = paradise(
        """
        #a..........Z
        #............
        """,
        check=1,
    ).do("hide")
    assert "One attempt" in game.refusal("hide") and game.do("move", 1, 1).to_round(2).allows("hide")


def test_a_group_hides_on_one_roll():
    game = paradise(
        """
        #a......................Z
        #b...c...................
        """,
        check=6,
    ).do("hide")
    assert [game.has(name, "hidden") for name in "abc"] == [True, True, False]


def test_an_attack_from_hiding_has_advantage():
    assert paradise("#a......Z", check=6).do("hide").harm("shoot", "Z") == passes(BEST, 0, 9)


# Abilities


def test_abilities_are_free_while_no_mob_hunts():
    calm = paradise("ab", a={"kind": "mender"}, b={"flesh": 5}).hurt("b", 4).use("stitch").use("stitch")
    assert (calm.stat("a", "tokens"), calm.wounds("b")) == (3, calm.stat("b", "flesh"))


def test_abilities_cost_tokens_while_a_mob_hunts():
    game = paradise("ab..........Z", a={"kind": "mender"}, b={"flesh": 5}).hurt("b", 4).use("stitch")
    assert game.stat("a", "tokens") == 1 and "costs 2 Action Tokens" in game.refusal("use", what="stitch")
    assert game.to_round(2).stat("a", "tokens") == 2
    assert game.use("stitch").clear_mobs().to_round(3).stat("a", "tokens") == 3


@pytest.mark.parametrize(
    "kind, what, expected",
    [
        ("gnawer", "frenzy", 3 @ blow(PLAIN, 2, 14)),
        ("brute", "sweep", 2 @ blow(PLAIN, 2, 14)),
        ("brute", "kerbstone", 3 @ (WORST + 2 >= 14).if_else(1, 0)),
        ("lurker", "backstab", blow(PLAIN, 2, 14, harm=2)),
    ],
)
def test_each_classifications_attack_has_exact_odds(kind, what, expected):
    game = paradise(
        """
        aZ
        .Z
        """,
        a={"kind": kind},
        Z=TOUGH | {"flesh": 9},
    )
    assert game.preview("use", what=what, target="Z").odds.wounds == spread(expected)


def test_a_backstab_goes_to_the_boss():
    assert paradise(
        """
        aZ
        .Z
        """,
        a={"kind": "lurker"},
        Z={"boss": "prowler"},
    ).use("backstab", target="Z").struck() == ["Z.0"]


def test_a_feast_heals_only_if_it_lands():
    for face, regained in ((6, 1), (1, 0)):
        game = paradise("aZ", a={"kind": "gnawer", "flesh": 5}, check=face).hurt("a", 2).use("feast", target="Z")
        assert game.wounds("a") == 3 + regained


def test_a_graft_takes_one_blow():
    game = paradise("aI", a={"kind": "mender", "flesh": 5}, I={"blows": 2, "harm": 1}, check=1).use("graft").end()
    assert [strike.stage for strike in game.strikes()[:2]] == ["shrugged", "wounded"]


def test_a_false_cry_draws_an_orbrey_off_its_salvage():
    game = guarded(
        """
        ..............................
        ..............................
        ....................a.........
        """,
        a={"kind": "lurker"},
    ).use("false_cry", to=(8, 0))
    assert (game.state("Orbrey"), game.spot("Orbrey")) == ("searching", (8, 0))


# Profiles


def test_every_kind_has_a_target_number_and_no_text_speaks_of_another_system():
    battle = paradise("a").battle
    ferals = {kind: battle.ruleset.characters.undead(kind, {}, 4) for kind in battle.kinds}
    assert len(ferals) == 10 and all(feral.sheet.stats["target"] == 14 for feral in ferals.values() if feral.title)
    shown = {trait for feral in ferals.values() for trait in feral.traits} | {"prepared", "focused", "watching"}
    words = " ".join(battle.content.traits[trait].text for trait in shown)
    assert not [word for word in ("Strength", "to hit", "6s", "volley", "save") if word in words]


@pytest.mark.parametrize(
    "figures, cause",
    [
        ({"a": {"kind": "rifleman"}}, "classification"),
        ({"a": {"strik": 1}}, "strike"),
        ({"a": {"strike": 99}}, "from -10 to 10"),
        ({"a": {"weapon": "carbine"}}, "carry none"),
        ({"a": {"skills": "fury"}}, "advance"),
        ({"a": {"skills": "second_wind second_wind"}}, "only once"),
        ({"a": {"gear": "chainsaw"}}, "item"),
        ({"Z": {"target": "high"}}, "whole number"),
    ],
)
def test_bad_input_names_its_cause(figures, cause):
    with pytest.raises(BadInput, match=cause):
        paradise("a.........Z", **figures)


def test_the_orbrey_belongs_to_these_rules_alone():
    assert paradise("a.........Z", Z={"kind": "orbrey"}).stat("Z.0", "target") == 14
    with pytest.raises(BadInput, match="orbrey"):
        table("a.........Z", Z={"kind": "orbrey"})


def test_a_mobs_shots_never_swamp_their_target():
    game = paradise("""
        ................T
        a...............T
        ................T
        """)
    volley = lay_undead_volley(game.battle, game["T"], game["a"], None)
    unhurt = sum(chance for lost, chance in odds(volley, {game["a"]}).items() if not lost.wounds)
    assert unhurt == passes(PLAIN, 0, 10) ** 3
