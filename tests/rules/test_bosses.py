"""The six bosses, picking them off, and who gets one."""

import pytest
from icepool import d6
from tabletop import DEADLY, MOVE_FIRE, field, table

from game.model.components import Figure, Mob, Traits
from game.model.events import Noise, PowerUsed
from game.model.orders import End
from game.systems.alerting import update_noticing
from game.systems.horde.bosses import with_true_victim
from game.systems.initiative import next_order
from game.systems.master.spawning import bring_on
from game.ui.battle.playback.view import BattleView

HUNTER, EIDOLON, PROWLER = {"kind": "hunter"}, {"kind": "eidolon"}, {"kind": "prowler"}
THREE_SHOTS = {"weapon": {"range": 36, "shots": 3, "s": 3}}


def powers(game):
    return [event.power for event in game.seen(PowerUsed)]


def bosses(game):
    battle = game.battle
    return [battle.get(boss, Figure) for mob in battle.mobs() for boss in battle.bosses(mob)]


@pytest.mark.parametrize(
    "kind, profile, pain",
    [
        ("hunter", [4, 0, 4, 3, 2, 5, 3, 1, 6], 0),
        ("howler", [3, 3, 3, 3, 2, 3, 2, 1, 6], 0),
        ("skinner", [3, 3, 3, 3, 2, 3, 3, 1, 6], 0),
        ("prowler", [3, 0, 3, 4, 2, 1, 2, 1, 7], 4),
        ("witch_doctor", [2, 0, 3, 5, 2, 1, 2, 1, 7], 4),
        ("eidolon", [4, 3, 3, 3, 2, 4, 3, 1, 7], 0),
    ],
)
def test_each_boss_has_its_profile(kind, profile, pain):
    game = table("a.........#Z", Z={"kind": kind})
    battle, boss = game.battle, game["Z.0"]
    assert list(battle.ruleset.stats(battle, boss).values()) == profile
    assert battle.trait_value(boss, "pain") == pain and battle.trait_value(boss, "infects")


@pytest.mark.parametrize("kind", ["prowler", "witch_doctor"])
def test_zombie_bosses_gain_a_save_against_six(kind):
    game = table("abcdef.........#Z", Z={"kind": kind})
    assert game.battle.ruleset.stats(game.battle, game["Z.0"])["sv"] == 6


def test_a_mob_hunts_while_its_boss_lives():
    game = table("a.........#..............................ZZ", Z={"boss": "prowler"})
    assert game.state("Z") == "hunting" and game.prey("Z") == "a"
    assert game.hurt("Z.0").state("Z") != "hunting"


def test_hiding_does_not_fool_a_boss():
    assert (
        table(
            """
        a.........Z...................b
        #..............................
        """,
            Z=PROWLER,
            test=6,
        )
        .do("hide")
        .prey("Z")
        == "a"
    )


def test_shots_go_to_the_boss_last_and_one_may_be_picked():
    def volley(**fields):
        return table("a.........II", a=THREE_SHOTS, I={"boss": "howler"}, hit=1).do("shoot", "I", **fields).struck()

    assert volley() == ["I.1"] * 3
    assert volley(pick=True) == ["I.0", "I.1", "I.1"]


@pytest.mark.parametrize(
    "kind, gap, allowed", [("rifleman", 20, True), ("sniper", 20, True), ("medic", 5, True), ("medic", 6, False)]
)
def test_riflemen_and_snipers_pick_off_a_boss_at_any_range_and_others_within_six(kind, gap, allowed):
    assert table(f"a{'.' * gap}II", a={"kind": kind}, I={"boss": "howler"}).allows("shoot", "I", pick=True) == allowed


def test_a_boss_cannot_be_picked_off_through_one_of_its_mob():
    assert "in the way" in table("II.........a", I={"boss": "howler"}).refusal("shoot", "I", pick=True)


def test_a_template_cannot_pick_off_a_boss():
    assert not table("a...II", a={"kind": "pyro"}, I={"boss": "howler"}).allows("shoot", "I", pick=True)


def test_a_mob_with_no_boss_has_nobody_to_pick_off():
    assert not table("a...II").allows("shoot", "I", pick=True)


def test_the_odds_of_picking_off_count_one_shot_at_the_boss():
    game = table("a.........IIII", a=THREE_SHOTS, I={"boss": "howler"})
    shot = ((d6 >= 3) & (d6 >= 4) & (d6 < 6)).if_else(1, 0)
    odds = game.preview("shoot", "I", pick=True).odds
    assert odds.bosses == {game["I.0"]: {lost: shot.probability(lost) for lost in (0, 1)}}
    assert odds.wounds == {lost: (3 @ shot).probability(lost) for lost in range(4)}


@pytest.mark.parametrize("gap, deed", [(21, "charge"), (22, "prepare"), (30, "react")])
def test_the_hunter_moves_six_and_leaps_twelve_and_its_run_die(gap, deed):
    assert table(f"a{'.' * gap}Z", Z=HUNTER).forecast("Z").deed == deed


def test_a_prepared_hunter_creeps_and_then_charges_furiously():
    game = table("a......................Z", a={"t": 5, "i": 10}, Z=HUNTER, hit=6, wound=1).end()
    assert game.at("Z.0") == (19, 0) and powers(game) == ["crouch"]
    assert game.end().needs("wound")[-4:] == [4] * 4 and not game.has("Z.0", "prepared")


def test_a_prepared_hunter_that_cannot_charge_jumps_and_moves_but_never_into_contact():
    game = table("a.........##.........Z", a={"i": 10}, Z=HUNTER).end()
    assert game.forecast("Z").deed == "jump"
    assert game.end().at("Z.0") == (2, 0) and not game.strikes()


@pytest.mark.parametrize("gap, mobs", [(28, {"Z": 2, "Hunter": 1}), (29, {"Z": 3})])
def test_the_hunter_leaves_its_mob_within_thirty(gap, mobs):
    assert table(f"a#{'.' * gap}ZZZ", Z={"boss": "hunter"}).end().mobs == mobs


def test_the_hunter_becomes_its_own_mob_when_its_followers_are_destroyed():
    assert table("a#........................................ZZ", Z={"boss": "hunter"}).hurt("Z.1").end().mobs == {
        "Hunter": 1
    }


def test_only_a_slow_mob_lets_a_survivor_break_away():
    assert table(".........aZ", Z=HUNTER, hit=1).do("break_away", 4, 0).forecast("Z").deed == "charge"


def test_a_howler_calls_when_charged_or_charging():
    game = table("a...I#................Z.........Y", I={"kind": "howler"}, hit=1)
    assert game.preview("charge", "I").hearers == [game["Z"]]
    game.do("charge", "I")
    assert (game.state("Z"), game.state("Y")) == ("searching", "wandering")
    assert [
        noise.radius for noise in table("a.........I", a={"i": 10}, I={"kind": "howler"}, hit=1).end().seen(Noise)
    ] == [18]


def test_two_howlers_in_melee_are_heard_at_36_as_previewed():
    game = table("a...I.Jb#..............................Z", I={"kind": "howler"}, J={"kind": "howler"}, hit=1)
    assert game.preview("charge", "I").hearers == [game["Z"]]
    assert game.do("charge", "I").seen(Noise)[0].radius == 36 and game.state("Z") == "searching"


def test_the_odds_of_charging_a_skinner_include_the_nerve_test():
    def wounds(need):
        return (3 @ ((d6 >= need) & (d6 >= 3) & (d6 < 6)).if_else(1, 0)).map(lambda lost: min(2, lost))

    expected = (2 @ d6 <= 6).if_else(wounds(4), wounds(6))
    odds = table("a...I", a={"i": 10}, I={"kind": "skinner"}).preview("charge", "I").odds
    assert odds.wounds == {lost: expected.probability(lost) for lost in range(3)}


def test_only_the_survivor_who_charged_a_skinner_tests_nerve_and_does_so_before_each_melee():
    game = table("a...Ib", a={"i": 10}, b={"i": 9}, I={"kind": "skinner"}, hit=1, nerve=(3, 4)).do("charge", "I")
    assert game.needs("hit")[:3] == [6] * 3
    assert game.end().do("fight", "I").end().rolled("Nerve") == ["a", "a"]


def test_the_dread_follows_its_mob_into_a_horde():
    game = table("JJ.III...a", a={"i": 10}, I={"boss": "skinner"}, hit=1).do("charge", "I").end()
    assert game.mobs == {"J": 5} and game.battle.get(game["J"], Mob).charged_by == (game["a"],)


@pytest.mark.parametrize("night, inches", [(False, 18), (True, 9)])
def test_a_prowler_can_be_shot_only_within_the_sight_roll_and_half_of_it_at_night(night, inches):
    assert table(f"a{'.' * (inches - 1)}Z", Z=PROWLER, night=night, sight=3).allows("shoot", "Z")
    assert not table(f"a{'.' * inches}Z", Z=PROWLER, night=night, sight=3).allows("shoot", "Z")


def test_a_prowler_that_comes_during_an_activation_can_be_shot():
    game = table(
        """
        a....................
        .#...................
        """,
        level=3,
        boss=4,
        size=1,
        sight=6,
    )
    game.battle.update_flow(mobs_raised=2)
    game.lay_marker((15, 0), "zombie")
    game.do("move", 1, 0)
    assert game.turn.sight == 36 and game["Zombies 3.0"] in game.preview("shoot", "Zombies 3").volley.targets


@pytest.mark.parametrize("gap, face, status", [(5, 5, "standing"), (5, 4, "dead"), (6, 6, "dead")])
def test_a_zombie_killed_in_red_mist_may_rise_and_counts_as_a_kill_only_when_it_stays_dead(gap, face, status):
    game = table(f"a.........Z{'.' * gap}Y", Y={"kind": "witch_doctor"}, mist=face, **DEADLY).do("shoot", "Z")
    assert (game.status("Z.0"), game.battle.flow.kills) == (("fallen", 0) if gap == 5 else ("dead", 1))
    assert game.end().status("Z.0") == status and game.battle.flow.kills == (status == "dead")
    assert game.battle.tally(game["a"], "kills") == game.battle.flow.kills


def test_the_mist_covers_the_whole_mob_whoever_falls_first():
    game = table("a.........Y.....ZZ", a=THREE_SHOTS, Y={"kind": "witch_doctor"}, **DEADLY).do("shoot", "Z")
    assert game.status("Z.0") == game.status("Z.1") == "fallen"


def test_a_mob_that_lies_in_the_mist_does_nothing_and_is_no_target():
    game = table("a...Z.Y", Y={"kind": "witch_doctor"}, mist=5, reaction=MOVE_FIRE, **DEADLY).do("shoot", "Z")
    assert game.forecast("Z").deed == "idle" and not game.threatened("Z") and not game.allows("shoot", "Z")
    assert game.script(hit=1).end().at("Z.0") == (4, 0)


def test_the_mist_raises_only_zombies():
    assert table("a.........I.Y", Y={"kind": "witch_doctor"}, **DEADLY).do("shoot", "I").status("I.0") == "dead"


def test_nothing_pierces_the_save_of_an_eidolon():
    assert table("a.........Z", a={"weapon": {"ap": 1}}, Z=EIDOLON, save=1, hit=6, wound=6).do("shoot", "Z").needs(
        "save"
    ) == [5]


def test_rubble_does_not_slow_an_eidolon():
    assert table("a::::::::::::Z", Z=EIDOLON).forecast("Z").deed == "charge"


@pytest.mark.parametrize("nerve, pinned", [((2, 3), False), ((3, 3), True)])
def test_an_eidolon_keeps_away_and_casts_a_nerve_test_at_minus_two_that_does_not_wound(nerve, pinned):
    game = table(
        "c.........ab.............Z....................", a={"i": 10}, b={"i": 9}, c={"i": 8}, Z=EIDOLON, nerve=nerve
    ).end(3)
    assert game.at("Z.0") == (29, 0) and powers(game) == ["darkness"] and game.rolled("Nerve") == ["a", "b"]
    assert game.has("b", "pinned") == pinned and game.wounds("b") == 4


def test_an_eidolon_charges_only_a_lone_or_pinned_survivor():
    assert table("ab.........Z", Z=EIDOLON).forecast("Z").deed == "cast"
    assert table("ab.........Z", Z=EIDOLON).give_trait("b", "pinned").forecast("Z").deed == "charge"
    assert table("a......b.........Z", Z=EIDOLON).forecast("Z").deed == "charge"


@pytest.mark.parametrize("level, count", [(2, 0), (3, 2)])
def test_from_level_three_every_third_mob_has_a_boss_in_place_of_a_figure(level, count):
    game = field("escape", level=level, boss=4, size=1)
    assert list(game.mobs.values()) == [4] * 8
    assert [game.battle.handle(boss.mob) for boss in bosses(game)] == ["Zombies 3", "Zombies 6"][:count]


@pytest.mark.parametrize(
    "kind, face, boss",
    [
        (3, 1, "hunter"),
        (6, 1, "hunter"),
        (6, 2, "howler"),
        (6, 3, "skinner"),
        (3, 4, "prowler"),
        (3, 5, "witch_doctor"),
    ],
)
def test_a_d6_picks_the_boss(kind, face, boss):
    assert [found.kind for found in bosses(field("holdout", level=3, kind=kind, boss=face))] == [boss]


ZOMBIES, INFECTED, TURNED = (3, 3), (6, 6), (1, 1)  # the two dice for a mob's kind


@pytest.mark.parametrize("face, boss", [(2, "howler"), (3, "skinner")])
@pytest.mark.parametrize("kinds", [INFECTED + ZOMBIES * 3, ZOMBIES * 3 + INFECTED, INFECTED + TURNED * 3])
def test_a_boss_that_cannot_lead_the_third_mob_joins_a_mob_that_it_can_lead(kinds, face, boss):
    game = field("holdout", level=3, kind=kinds, boss=(face, 4), size=1)
    (found,) = bosses(game)
    assert found.kind == boss and game.battle.get(found.mob, Mob).kind == "infected"
    assert len(game.battle.members(found.mob)) == 6 and game.battle.flow.kills == 0


def test_a_boss_that_joins_an_older_mob_replaces_its_furthest_figure_and_sets_it_hunting():
    game = table(
        """
        a....................#III
        .#.......................
        """,
        level=3,
        boss=2,
        size=1,
    )
    game.battle.update_flow(mobs_raised=2)
    view, seen = BattleView.of(game.battle), len(game.battle.events)
    game.battle.update_flow(order=())  # as at upkeep
    bring_on(game.battle, "zombie", [(15, 0)], 0, "edge")
    update_noticing(game.battle)
    assert game.battle.bosses(game["I"]) == [game["I.2"]] and game.wounds("I.2") == 2 and game.state("I") == "hunting"
    assert "The Howler appears among I" in game.log
    for event in game.battle.events[seen:]:
        view.apply(game.battle, event)
    assert view.figures == BattleView.of(game.battle).figures
    assert next_order(game.battle)[-2:] == (game["I"], game.battle.mobs()[-1])


def test_a_boss_under_a_marker_never_joins_an_older_mob():
    game = table("a....................#III", level=3, boss=2, size=1)
    game.battle.update_flow(mobs_raised=2)
    game.lay_marker((15, 0), "zombie")
    assert game.do("move", 1, 0).state("I") == "wandering" and not game.battle.bosses(game["I"])


def test_a_boss_with_no_mob_to_lead_is_rolled_again():
    assert bosses(field("holdout", level=3, boss=(2, 4)))[0].kind == "prowler"


def test_mobs_of_the_turned_have_no_boss():
    assert not bosses(field("holdout", level=3, kind=1))


def test_the_eidolon_comes_as_a_mob_of_its_own():
    mobs = field("holdout", level=3, boss=6, size=1).mobs
    assert (mobs["Eidolon"], mobs["Zombies 3"]) == (1, 3)


@pytest.mark.parametrize("face, kind, most", [(1, "hunter", 2), (5, "witch_doctor", 1), (6, "eidolon", 2)])
def test_each_kind_of_boss_has_a_limit_on_its_number(face, kind, most):
    game = field("escape", squad=5, level=3, boss=(face, face, face, 4))
    assert len(bosses(game)) == 3 and [boss.kind for boss in bosses(game)].count(kind) == most


def test_there_is_at_most_one_boss_for_each_survivor():
    assert len(bosses(field("salvaging", squad=1, level=3, muster=6))) == 1


@pytest.mark.parametrize("difficulty, extra", [("normal", 0), ("hard", 1)])
def test_a_superzombie_has_one_more_rule_and_a_name_to_match(difficulty, extra):
    game = field("holdout", level=3, boss=4, difficulty=difficulty)
    epithets = game.battle.numbers.bosses.epithets
    gifts = set(game.battle.get(game["Zombies 3.0"], Traits).ids).intersection(epithets) - {"shadow_step"}
    assert len(gifts) == extra and bosses(game)[0].title == " ".join([*map(epithets.get, gifts), "Prowler"])


def test_an_eidolons_course_names_the_survivor_at_whom_it_casts():
    picture = """
        ...a#.........Z......
        ...##................
        bc...................
        """
    game = table(picture, a={"i": 10}, b={"i": 9}, c={"i": 8}, Z=EIDOLON, nerve=1, scatter=6).end(2)
    assert game.forecast("Z").prey == game["a"]
    course = game.session.danger(End()).courses[game["Z"]][0]
    game.end()
    cast = next(event for event in game.seen(PowerUsed) if event.power == "darkness")
    assert course.plan.deed == "cast" and game.battle.cell(course.plan.prey) == cast.at != game.at("a")


def test_an_eidolon_that_is_too_far_to_cast_is_shown_closing_in():
    game = table("ab" + "." * 45 + "Z", a={"i": 10}, b={"i": 9}, Z=EIDOLON)
    assert game.forecast("Z").deed == "cast"
    assert with_true_victim(game.battle, game["Z"], game.forecast("Z")).deed == "react"
