import pytest

from game.ai import BOTS, make_bot
from game.model.components import Figure
from game.rulesets import RULESETS
from game.session.mission_summary import summary_of
from game.systems.story.civilians import leader_of
from tests.storytelling import FAR_OFF, STREET, cells_for, on, say, statuses, task
from tests.tabletop import CHARGE, DEADLY, order, table

ESCORT = task("escort", who="reyes", area=[10, 1])


def with_reyes(picture=STREET, at=(2, 1), **more):
    return table(picture, **{"objectives": [FAR_OFF], "civilians": [{"name": "Reyes", "at": list(at)}], **more})


def test_a_civilian_takes_no_turn_and_is_not_one_of_the_squad():
    played = with_reyes().to_round(3)
    assert (played.order, played.at("Reyes"), played.battle.humans()) == ("a", (2, 1), [played["a"]])


def test_passing_by_does_not_pick_a_civilian_up():
    assert with_reyes().do("move", 5, 0).end().at("Reyes") == (2, 1)


def test_a_civilian_follows_after_the_turn_along_the_path_that_was_shown():
    played = with_reyes().do("move", 1, 1).end()
    shown = played.preview("move", 7, 1).followers[played["Reyes"]]
    assert played.do("move", 7, 1).at("Reyes") == (2, 1)
    assert played.end().at("Reyes") == shown[-1] == (6, 1)


def test_a_follower_moves_at_most_twelve_inches():
    played = with_reyes().do("move", 1, 1).put("a", (25, 1)).end()
    assert played.at("Reyes") == (14, 1)


def test_a_civilian_keeps_the_first_leader_until_another_calls():
    played = with_reyes(STREET + "\nb").do("move", 1, 1).end().do("move", 2, 2)
    assert leader_of(played.battle, played["Reyes"]) == played["a"]
    assert leader_of(played.use("follow").battle, played["Reyes"]) == played["b"]


def test_stay_costs_nothing_and_lasts_until_someone_comes_back():
    played = with_reyes().do("move", 1, 1).use("stay", target="Reyes").do("move", 2, 2).end()
    assert played.do("move", 7, 1).end().at("Reyes") == (2, 1)
    assert played.do("move", 3, 1).end().do("move", 8, 1).end().at("Reyes") == (7, 1)


@pytest.mark.parametrize("name", BOTS)
def test_every_bot_ends_a_turn_in_which_only_stay_and_follow_are_left(name):
    played, bot = with_reyes().do("move", 1, 1).do("move", 2, 2), make_bot(name, 0)
    for _ in range(3):
        if played.round == 1:
            played.session.give(bot.decide(played.battle).order)
    assert played.round == 2


def test_a_civilian_waits_when_the_leader_falls():
    played = with_reyes(STREET + "\nb").do("move", 1, 1).end().hurt("a").end()
    assert leader_of(played.battle, played["Reyes"]) is None


def test_an_escort_sends_the_squad_to_the_civilian_and_then_to_the_area():
    played = with_reyes(objectives=[ESCORT])
    assert cells_for(played, "escort") == {(2, 1)}
    assert cells_for(played.do("move", 3, 1), "escort") == {(10, 1)}
    assert played.end().do("move", 9, 1).end().outcome == "won"


def test_a_follower_leaves_with_the_leader():
    played = with_reyes(objectives=[task("leave", area=[7, 0, 2, 4]), task("protect", who="Reyes")])
    played.do("move", 3, 1).end().do("move", 8, 1).end()
    assert (played.outcome, played.status("Reyes")) == ("won", "out")


def test_a_move_warns_of_a_mob_that_only_the_follower_would_wake():
    # The survivor is too stealthy to be sensed through the wall, and the civilian is not.
    street = "\n".join(["a" + "." * 29, "#" * 30, *["."] * 3, "......Z"])
    played = with_reyes(street, at=(1, 0), a={"skills": "stealth"}).use("follow")
    preview = played.preview("move", 6, 0)
    assert not preview.alerts and [alert.survivor for alert in preview.follower_alerts] == [played["Reyes"]]
    assert played.do("move", 6, 0).state("Z") == "wandering" and played.end().state("Z") == "hunting"


def test_a_move_warns_of_what_the_followers_arrival_would_set_off():
    ambush = on({"spawn": "zombie", "at": [25, 1]}, done="escort")
    played = with_reyes(objectives=[FAR_OFF, ESCORT], events=[ambush]).do("move", 3, 1).end()
    assert played.preview("move", 9, 1).stirs == "may"
    assert played.do("move", 9, 1).preview("end").stirs == "will"


def test_a_mob_does_not_go_after_a_waiting_civilian_whom_it_has_not_noticed():
    street = "\n".join(["a.............Z" + "." * 15, "#" * 30, *["."] * 6])
    assert with_reyes(street, at=(14, 7)).prey("Z") == "a"
    assert with_reyes(street, at=(14, 5)).prey("Z") == "Reyes"


@pytest.mark.parametrize("rules", RULESETS)
def test_a_civilian_is_warned_of_and_killed_and_rises(rules):
    street = "\n".join(["a" + "." * 59, "." * 50 + "III", ".", "."])
    played = with_reyes(street, at=(47, 1), rules=rules, reaction=CHARGE, seed=3)
    reyes = played["Reyes"]
    risk = played.session.danger(order("end")).risk(reyes)
    assert risk.hurt > 0 and risk.mobs == (played["I"],)
    while played.status("Reyes") == "standing" and played.round < 12:
        played.end()
    assert played.status("Reyes") == "dead"
    assert played.battle.get(played.end()["Risen Reyes.0"], Figure).kind == "zombie"


def test_an_escort_fails_even_before_it_opens():
    played = with_reyes(objectives=[FAR_OFF, ESCORT | {"after": "far"}], **DEADLY).hurt("Reyes").end()
    assert (played.outcome, statuses(played)["escort"]) == ("lost", "failed")


def test_a_medic_can_heal_a_civilian():
    played = with_reyes(at=(1, 1), a={"kind": "medic"}).hurt("Reyes", 1)
    assert played.use("revive").wounds("Reyes") == 2


def test_a_name_means_the_civilian_even_if_a_survivor_shares_it():
    played = table(STREET, civilians=[{"name": "A", "at": [2, 1]}], objectives=[ESCORT | {"who": "a", "area": [0, 1]}])
    assert statuses(played) == {"escort": "open"} and cells_for(played, "escort") == {(2, 1)}


def fate_of_reyes(played):
    return summary_of(played.battle, []).civilians[played["Reyes"]]


def test_a_follower_beside_the_leader_leaves_at_a_pick_up():
    played = with_reyes(objectives=[task("leave", area=[6, 1], rounds=1)]).do("move", 1, 1).end().do("move", 6, 1).end()
    assert (played.outcome, played.status("Reyes"), fate_of_reyes(played)) == ("won", "out", "out")


def test_an_escorted_civilian_whom_the_squad_leaves_on_the_board_is_not_rescued():
    played = with_reyes(objectives=[ESCORT | {"area": [2, 1]}, task("leave", area=[0, 3], rounds=1)])
    played.do("move", 0, 3).end().end()
    assert (played.outcome, fate_of_reyes(played)) == ("won", "left")


@pytest.mark.parametrize("when", [{"entered": [4, 0, 1, 4], "by": "Reyes"}, {"moves": "Reyes"}, {"leaves": "Reyes"}])
def test_a_trigger_fires_for_a_civilian_who_is_named(when):
    played = (
        with_reyes(objectives=[task("leave", area=[7, 1])], events=[on(say("Her."), **when)]).do("move", 1, 1).end()
    )
    assert "Her." not in played.do("move", 7, 1).log
    assert "Her." in played.end().log


def test_anyone_means_a_survivor_and_not_a_civilian():
    played = with_reyes(events=[on(say("In."), entered=[4, 0, 1, 4], repeat=True)]).do("move", 1, 1).end()
    assert played.do("move", 7, 1).end().log.count("In.") == 1


def test_a_civilian_whom_an_event_kills_falls_and_rises_and_the_order_warns():
    played = with_reyes(events=[on({"kill": "Reyes"}, entered=[0, 3]), on(say("No!"), falls="Reyes")])
    assert played.preview("move", 0, 3).stirs == "will"
    assert played.do("move", 0, 3).status("Reyes") == "dead" and "No!" in played.log
    assert len(played.to_round(2).battle.mobs()) == 1


@pytest.mark.parametrize(("optional", "stirs", "outcome"), [(True, None, None), (False, "will", "lost")])
def test_a_dismissed_civilian_is_gone_and_their_escort_fails(optional, stirs, outcome):
    played = with_reyes(
        objectives=[FAR_OFF, ESCORT | {"optional": optional}], events=[on({"dismiss": "Reyes"}, entered=[0, 3])]
    )
    assert played.preview("move", 0, 3).stirs == stirs
    played.do("move", 0, 3).end()
    assert (statuses(played)["escort"], played.outcome, fate_of_reyes(played)) == ("failed", outcome, "dismissed")
    assert "Reyes is gone." in played.log and not played.battle.mobs()
