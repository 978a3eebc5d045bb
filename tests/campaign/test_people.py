"""A campaign's own people: injuries, bites, bonds, the missing, the risen, and the boss that got away."""

import pytest
from msgspec.structs import replace

from game.campaign import building, people
from game.campaign.base_actions import learn
from game.campaign.changes import apply_changes, described, filled
from game.campaign.config import career_of, config_of
from game.campaign.days import go_on, stay_in
from game.campaign.injuries import treat, treatment_refusal
from game.campaign.level_cards import cards_for
from game.campaign.mission_results import finish_mission
from game.campaign.missions import able_to_go, mission_roster, start_mission, summary_of
from game.campaign.offers import draw_offers, open_sites
from game.campaign.prospects import prospects_of
from game.campaign.scenes import current_scene
from game.campaign.state import Nemesis, Offer, with_progress
from game.content.campaigns import Change
from game.dice.dice import DiceState
from game.launch.campaign import skirmish_for
from game.launch.skirmish import launch_skirmish
from game.model.components import Health, Sheet
from game.model.orders import End, Refused, Withdraw
from game.session.aftermath import aftermath_of
from game.systems.damage import kill
from game.systems.story.names import figures_called
from game.ui.render.appearance import portrait_for, portrait_of
from tests.campaign.last_ship import after_mission, fate, morning_of

SQUAD = ["Varga", "Okoro", "Ilse", "Brandt"]


def skip_scenes(campaign):
    """Go on to the morning with no answer's effects."""
    return go_on(with_progress(campaign, scenes=())) if campaign.progress.scenes else campaign


def third_morning(bite=1, **progress):
    campaign = morning_of(1)
    for _ in range(2):
        campaign = skip_scenes(after_mission(campaign))
    calm = dict.fromkeys(campaign.progress.plague, 0)
    campaign = with_progress(campaign, bonds=(), plague=calm, offers=(Offer("supply_run", "market"),), **progress)
    return replace(campaign, dice=DiceState(1, forced={"bite": (bite,) * 4}))


def next_morning(campaign, site=None, **how):
    return skip_scenes(after_mission(campaign, site, **how))


def battle_at_round(campaign, site, number):
    session = launch_skirmish(skirmish_for(start_mission(campaign, site, SQUAD))).session
    while session.battle.flow.round < number:
        session.give(End())
    return session.battle


def test_a_fall_benches_a_survivor_for_two_days_and_asks_what_it_will_cost():
    campaign = after_mission(third_morning(), fates=[fate("Okoro", falls=1)])
    scene, cast = current_scene(campaign)
    assert (scene.when, cast["a"]) == ("fall", "Okoro")
    campaign, benched = skip_scenes(campaign), []
    for _ in range(3):
        benched.append("Okoro" not in able_to_go(campaign, "supply_run"))
        campaign = next_morning(with_progress(campaign, offers=(Offer("supply_run", "crash_site"),)))
    assert benched == [True, True, False]


def test_the_injured_cannot_go_out_but_fight_worse_when_the_day_will_not_wait():
    campaign = people.with_personal(third_morning(), "Okoro", hurt=2)
    with pytest.raises(Refused, match="Not fit to go: Okoro"):
        start_mission(campaign, "supply_run", ["Okoro"])
    siege = start_mission(draw_offers(with_progress(campaign, day=6)), "siege", ["Okoro", "Ilse"])
    assert ["walking_wounded" in recruit.skills for recruit in mission_roster(siege)] == [True, False]


def test_no_more_than_a_party_can_go():
    with pytest.raises(Refused, match="At most 4"):
        start_mission(people.enlist(third_morning(), "quill"), "supply_run", [*SQUAD, "Quill"])


def test_a_bite_forces_a_choice_and_kills_unless_it_is_cured():
    campaign = after_mission(third_morning(bite=6), fates=[fate("Okoro", falls=1)])
    assert current_scene(campaign)[0].when == "bite"
    bitten = with_progress(skip_scenes(campaign), stores={"medicine": 2})
    assert treatment_refusal(bitten, "Okoro") == "It needs 3 medicine."
    cured = treat(with_progress(bitten, stores={"medicine": 3}), "Okoro")
    assert cured.progress.stores == {"medicine": 0}
    for _ in range(3):
        bitten, cured = (next_morning(one, party=["Varga"]) for one in (bitten, cured))
    assert ["Okoro" in people.names_of(one) for one in (bitten, cured)] == [False, True]
    assert bitten.memorial[-1].cause == "Died of a bite on day 6."


def test_saving_a_comrade_makes_a_bond_that_helps_when_both_go():
    campaign = next_morning(third_morning(), fates=[fate("Okoro", saved_by="Ilse")])
    site = open_sites(campaign)[0]

    def helped(party):
        return [
            one.name for one in mission_roster(start_mission(campaign, site, party)) if "side_by_side" in one.skills
        ]

    assert (helped(SQUAD), helped(["Varga", "Ilse"])) == (["Okoro", "Ilse"], [])


def test_the_death_of_a_friend_brings_a_scene_and_no_recruit():
    campaign = after_mission(people.bond(third_morning(), "Ilse", "Okoro"), fates=[fate("Okoro", "dead")])
    scene, cast = current_scene(campaign)
    assert (scene.when, cast["a"], cast["b"]) == ("grief", "Ilse", "Okoro")
    assert people.names_of(campaign) == ["Varga", "Ilse", "Brandt"]


def test_deaths_with_no_friend_left_bring_one_scene():
    campaign = after_mission(third_morning(), fates=[fate("Okoro", "dead"), fate("Varga", "dead")], party=SQUAD)
    scenes = config_of(campaign).scenes
    assert [one.cast for one in campaign.progress.scenes if scenes[one.scene].when == "death"] == [
        {"a": "Ilse", "b": "Varga"}
    ]


def test_the_fort_shows_the_profile_that_a_survivor_takes_into_battle():
    campaign = third_morning(rooms=("mess",))
    varga = campaign.party.members[0]
    bare, shown = career_of(campaign).creator.summary(varga.recruit), summary_of(campaign, varga)
    sent = mission_roster(start_mission(campaign, "supply_run", ["Varga"]))[0]
    assert bare.stats != shown.stats == career_of(campaign).creator.summary(sent).stats


def test_someone_who_waits_for_rescue_has_their_own_face():
    campaign = draw_offers(next_morning(third_morning(), fates=[fate("Ilse", "left")]))
    battle = launch_skirmish(skirmish_for(start_mission(campaign, "fetch", ["Varga"]))).session.battle
    assert portrait_of(battle, *figures_called(battle, "Ilse")) == portrait_for(battle.content, "medic", "Ilse")


def test_the_news_gives_a_site_s_reward():
    assert "+2 scrap." in [line.text for line in after_mission(third_morning()).report.news]


def test_someone_left_behind_can_be_fetched_by_name():
    campaign = next_morning(third_morning(), fates=[fate("Okoro", "left")])
    assert (open_sites(campaign)[0], campaign.memorial) == ("fetch", ())
    assert prospects_of(campaign, "fetch").rewards[0].text == "Brings home Okoro"
    battle = launch_skirmish(skirmish_for(start_mission(campaign, "fetch", ["Varga"]))).session.battle
    assert [battle.name(who) for who in battle.civilians()] == ["Okoro"]
    assert "Ansel" not in repr(battle.mission)
    fetched = next_morning(campaign, "fetch")
    assert ("Okoro" in people.names_of(fetched), people.personal(fetched, "Okoro").hurt) == (True, 1)


def test_someone_who_dies_while_being_fetched_stays_dead():
    campaign = next_morning(third_morning(), fates=[fate("Okoro", "left"), fate("Brandt", "left")])
    campaign = start_mission(campaign, "fetch", ["Varga"])
    session = launch_skirmish(skirmish_for(campaign)).session
    kill(session.battle, *session.battle.civilians())
    session.give(Withdraw())
    after = finish_mission(campaign, session.battle)
    assert [(grave.member.name, grave.cause[:9]) for grave in after.memorial] == [("Okoro", "Killed in")]
    assert [(one.member.name, one.days) for one in after.progress.missing] == [("Brandt", 1)]


def test_a_stranger_who_has_died_is_not_met_again():
    campaign = third_morning()
    site = next(key for key, site in config_of(campaign).sites.items() if site.brings == "stranger")
    person = people.strangers(campaign)[0]
    campaign = with_progress(campaign, offers=(Offer(site, "market", person),))
    after = after_mission(campaign, site, won=False, civilians_dead=(people.people_of(campaign)[person].name,))
    assert person not in people.strangers(after)
    assert person in people.strangers(after_mission(campaign, site, won=False))


def test_a_returning_boss_that_is_destroyed_on_the_last_day_is_told_of():
    campaign = with_progress(morning_of(10), nemesis=Nemesis("prowler", "Bailiff", 2, 3))
    after = after_mission(campaign, names_destroyed=("bailiff",))
    assert "The Bailiff is destroyed." in [line.text for line in after.report.news]


def test_someone_who_is_not_fetched_comes_back_with_their_name_and_gun():
    campaign = next_morning(third_morning(), fates=[fate("Brandt", "left")])
    campaign = skip_scenes(stay_in(campaign))
    assert "Brandt turns tonight" in [line.text for line in prospects_of(campaign, "fetch").if_passed_over]
    campaign = skip_scenes(stay_in(campaign))
    assert [grave.member.name for grave in campaign.memorial] == ["Brandt"]
    risen = campaign.progress.risen
    battle = battle_at_round(third_morning(risen=risen), "supply_run", 2)
    (figure,) = figures_called(battle, "Risen Brandt")
    assert battle.get(figure, Sheet).main.name == "Flamer"
    assert not after_mission(third_morning(risen=risen), names_destroyed=("risen brandt",)).progress.risen


def test_a_day_counts_only_against_those_who_could_have_been_fetched_on_it():
    campaign = next_morning(third_morning(), fates=[fate("Okoro", "left")])
    campaign = after_mission(campaign, open_sites(campaign)[1], fates=[fate("Brandt", "left")])
    assert [(one.member.name, one.days) for one in campaign.progress.missing] == [("Okoro", 1), ("Brandt", 2)]


def test_nobody_is_promised_a_rescue_that_no_day_is_left_for():
    campaign = after_mission(third_morning(day=9), fates=[fate("Okoro", "left")])
    assert (campaign.progress.missing, campaign.memorial[-1].member.name) == ((), "Okoro")


def test_a_boss_that_gets_away_is_named_and_returns_stronger():
    nemesis = after_mission(third_morning(), bosses_left=("prowler",)).progress.nemesis
    assert (nemesis.kind, nemesis.escapes, nemesis.returns_on) == ("prowler", 1, 5)
    campaign = third_morning(nemesis=Nemesis("prowler", "Bailiff", 2, 3))
    battle = battle_at_round(campaign, "supply_run", 4)
    (boss,) = figures_called(battle, "Bailiff")
    assert battle.get(boss, Health).wounds == 4
    assert "prowler" in aftermath_of(battle).bosses_left
    assert after_mission(campaign, names_destroyed=("bailiff",)).progress.nemesis is None


def test_the_roster_stops_at_eight():
    campaign = third_morning()
    for person in "adair", "quill", "tanaka", "reyes":
        campaign = people.join(campaign, person)
    assert described(campaign, [Change(joins="wren")])[0].text == "No bunk is free for anyone new"
    assert len(people.join(campaign, "wren").party.members) == 8


def test_an_engineer_builds_rooms_cheaper_and_items_better():
    plain = third_morning(stores={"scrap": 9})
    skilled = people.enlist(plain, "mireille")
    assert [building.build_room(one, "infirmary").progress.stores["scrap"] for one in (plain, skilled)] == [5, 6]
    assert [building.build_item(one, "plate_armour").party.stores[-1].left for one in (plain, skilled)] == [10, 15]
    with pytest.raises(Refused, match="It needs 4 scrap"):
        building.build_room(third_morning(stores={"scrap": 3}), "infirmary")


def test_no_room_is_built_before_the_fort_is_taken():
    refusals = [building.room_refusal(with_progress(morning_of(day), stores={"scrap": 9}), "mess") for day in (2, 3)]
    assert refusals == ["From day 3.", None]


def test_rooms_mend_train_and_feed():
    campaign = people.with_personal(third_morning(rooms=("infirmary", "range", "mess")), "Okoro", hurt=2)
    assert "well_fed" in mission_roster(start_mission(campaign, "supply_run", ["Ilse"]))[0].skills
    after = after_mission(campaign)
    assert people.personal(after, "Okoro").hurt == 0
    assert after.party.members[1].xp == campaign.party.members[1].xp + 120


def test_what_a_mission_finds_goes_to_the_stores():
    campaign = third_morning(stores={"scrap": 1})
    bare, laden = (after_mission(campaign, found=found).progress.stores for found in ({}, {"scrap": 3, "medicine": 1}))
    assert laden == {"scrap": bare["scrap"] + 3, "medicine": bare["medicine"] + 1}


def test_a_level_is_spent_on_one_of_three_cards_from_different_trees():
    campaign = third_morning()
    cards = cards_for(campaign, 0)
    assert len({card.tree.name for card in cards}) == 3
    assert any(card.suggested for card in cards)
    assert learn(campaign, 0, cards[2].pick.id).party.members[0].recruit.skills[-1] == cards[2].pick.id
    trees = career_of(campaign).growth.trees(campaign.party, campaign.party.members[0])
    other = next(
        pick for tree in trees for pick in tree.picks if not pick.refusal and all(pick != c.pick for c in cards)
    )
    with pytest.raises(Refused):
        learn(campaign, 0, other.id)


def test_a_change_does_what_it_is_described_to_do():
    campaign, cast = third_morning(stores={"scrap": 3}), {"a": "Ilse", "b": "Varga"}
    changes = [Change(stores={"scrap": -2}, plague={"market": 1}, seats=1, hurt=2, bond="b")]
    assert [line.text for line in described(campaign, changes, cast)] == [
        "-2 scrap",
        "The Market: plague +1",
        "Seats +1",
        "Ilse is injured for 2 days",
        "A bond: Ilse and Varga. Goes out with a friend: +1 Nerve and +1 Attack.",
    ]
    after = apply_changes(campaign, changes, cast)
    assert (after.progress.stores["scrap"], after.progress.plague["market"]) == (1, 1)
    assert (people.seats_of(after), people.personal(after, "Ilse").hurt) == (people.seats_of(campaign) + 1, 2)
    assert people.bonded_with(after, "Varga") == ["Ilse"]


def test_an_authors_braces_stay_as_typed():
    assert filled("{a} says {0} and {a.name} {", {"a": "{b}", "b": "x"}) == "{b} says {0} and {a.name} {"
