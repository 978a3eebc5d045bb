"""The days of a campaign with a city: offers, the plague, and the ways in which a run ends."""

import msgspec
import pytest
from msgspec.structs import replace

from game.ai.campaign_choices import answer_scenes
from game.campaign import plague
from game.campaign.changes import apply_changes, described
from game.campaign.checks import check_campaign
from game.campaign.config import config_of
from game.campaign.days import rest_refusal, stay_in, warnings
from game.campaign.endings import ending_of, fates_of
from game.campaign.missions import start_mission
from game.campaign.offers import draw_offers, open_sites
from game.campaign.people import enlist, names_of
from game.campaign.prospects import prospects_of, sites_left_for
from game.campaign.retelling import threat_at
from game.campaign.scenes import current_scene
from game.campaign.state import Campaign, Offer, with_progress
from game.content.campaigns import Change
from game.content.content import load_content
from game.dice.dice import DiceState
from game.errors import BadInput
from game.launch.campaign import skirmish_for
from game.model.orders import Refused
from game.ui.screens.campaign.city.days_ahead import chances_of
from tests.campaign.last_ship import after_mission, at_the_siege, fate, morning_of


def with_plague(campaign, **levels):
    return with_progress(campaign, plague=dict.fromkeys(campaign.progress.plague, 0) | levels)


def on_day(day, flags=(), **plague_levels):
    return draw_offers(with_plague(with_progress(morning_of(3), day=day, flags=flags), **plague_levels))


@pytest.mark.parametrize(("day", "site"), [(1, "wreck"), (2, "gatehouse"), (6, "siege"), (10, "pad")])
def test_a_fixed_day_has_one_site_and_no_rest(day, site):
    campaign = morning_of(day) if day < 3 else on_day(day)
    assert open_sites(campaign) == [site]
    assert rest_refusal(campaign) == "Today will not wait."


@pytest.mark.parametrize("seed", range(6))
def test_any_other_day_offers_sites_in_different_districts(seed):
    offers = morning_of(3, seed).progress.offers
    assert len({offer.district for offer in offers}) == len(offers) == 3


def test_the_plague_spreads_as_the_morning_showed():
    taken, *others = Offer("rooftops", "market"), Offer("tank_farm", "tank_farm"), Offer("checkpoint", "barracks")
    campaign = with_progress(with_plague(morning_of(3), cemetery=3), offers=(taken, *others), rooms=())
    shown = plague.tonight(campaign, taken.site)
    assert all(shown[offer.district] for offer in others)
    assert shown.total() == len(others) + 1
    assert after_mission(campaign, taken.site, won=False).progress.plague == {
        district: level + shown[district] + (district == "fort") for district, level in campaign.progress.plague.items()
    }
    assert prospects_of(campaign, taken.site).dangers[-1].text.startswith("If lost: The Fort")


def test_a_district_that_is_passed_over_falls_with_its_site():
    offers = Offer("rooftops", "market"), Offer("tank_farm", "tank_farm")
    campaign = with_progress(with_plague(morning_of(3), market=2), offers=offers)
    assert prospects_of(campaign, "rooftops").if_passed_over[0].text == "The Market falls tonight, with this site"
    assert sites_left_for(campaign, "pilot") == ["rooftops", "convoy"]
    campaign = answer_scenes(after_mission(campaign, "tank_farm"))
    assert "rooftops" not in open_sites(campaign)
    assert sites_left_for(campaign, "pilot") == ["convoy"]


def test_the_fort_is_attacked_early_once_fallen_districts_reach_it():
    assert open_sites(on_day(5, market=3, hospital=3)) == ["early_siege"]
    assert "early_siege" not in open_sites(on_day(5, market=3, cemetery=3))


def test_the_plague_in_a_district_strengthens_its_horde():
    calm, sick = (
        with_progress(with_plague(morning_of(3), market=level), offers=(Offer("rooftops", "market"),))
        for level in (0, 2)
    )
    assert threat_at(sick, "rooftops") == pytest.approx(1.2 * threat_at(calm, "rooftops"))
    retold = skirmish_for(start_mission(sick, "rooftops", ["Varga"])).retold
    assert retold.threat.under["storm"] == pytest.approx(threat_at(sick, "rooftops"))


def test_staying_in_passes_over_every_site():
    campaign = with_plague(morning_of(3))
    rested = stay_in(campaign)
    assert {key for key, level in rested.progress.plague.items() if level} == {
        o.district for o in campaign.progress.offers
    }
    assert answer_scenes(rested).progress.day == 4
    with pytest.raises(Refused, match="will not wait"):
        stay_in(morning_of(2))


def test_one_lost_operation_does_not_end_the_run():
    campaign = answer_scenes(after_mission(on_day(6), won=False))
    assert (campaign.outcome, campaign.progress.day) == (None, 7)


def test_the_run_ends_when_the_fort_falls():
    campaign = after_mission(on_day(6, fort=2), won=False)
    assert (campaign.outcome, campaign.progress.ending) == ("lost", "fort_falls")
    assert all(one.text == f"{one.member.name} was last seen on the wall." for one in fates_of(campaign))


def test_the_run_ends_when_nobody_is_left_even_if_some_are_missing():
    campaign = morning_of(1)
    fates = [fate(name, "left" if n else "dead") for n, name in enumerate(names_of(campaign))]
    campaign = after_mission(campaign, won=False, fates=fates)
    assert (campaign.outcome, campaign.progress.ending, len(campaign.memorial)) == ("lost", "wiped_out", 4)
    check_campaign(campaign)


def test_a_squad_with_nothing_for_the_ship_is_warned_and_then_stranded():
    campaign = on_day(9, flags=("besieged",))
    assert len(warnings(campaign)) == 1
    assert not warnings(with_progress(campaign, flags=("codes",)))
    assert answer_scenes(stay_in(campaign)).progress.ending == "stranded"


def test_the_finale_is_told_what_the_squad_got():
    campaign = start_mission(on_day(10, flags=("fuel", "codes", "besieged")), "pad", ["Varga", "Ilse"])
    assert {"fuel", "codes"} == set(skirmish_for(campaign).retold.flags_set) - {"short_handed"}


def test_a_win_takes_the_first_ending_whose_conditions_hold():
    def ending(flags, fates=()):
        campaign = with_progress(on_day(10, flags=flags), more_seats=3)
        return answer_scenes(after_mission(campaign, party=["Varga", "Ilse"], fates=fates)).progress.ending

    lost = [fate("Varga", "dead")]
    assert [ending(("fuel",)), ending(("fuel",), lost), ending(("pilot",), lost)] == ["everyone", "by_hand", "away"]


def test_the_player_decides_who_has_no_seat():
    campaign = with_progress(on_day(10, flags=("pilot",)), more_seats=0)
    for person in ("adair", "quill", "tanaka")[: 6 - len(campaign.party.members)]:
        campaign = enlist(campaign, person)
    campaign = after_mission(campaign)
    scene, cast = current_scene(campaign)
    assert (scene.when, campaign.outcome, len(cast) >= 2) == ("no_seat", None, True)
    assert ending_of(answer_scenes(campaign)).won


def test_a_stored_run_goes_on_exactly_as_it_would_have():
    campaign = after_mission(morning_of(4))
    stored = msgspec.json.decode(msgspec.json.encode(campaign), type=Campaign)
    assert after_mission(answer_scenes(stored)) == after_mission(answer_scenes(campaign))


def test_a_stored_run_that_names_an_unknown_site_is_refused():
    with pytest.raises(BadInput, match="moon"):
        check_campaign(with_progress(morning_of(3), offers=(Offer("moon", "market"),)))


def test_every_operation_is_a_site():
    operations = {key for key, mission in load_content().missions.items() if mission.objectives}
    assert operations == {site.mission for site in config_of(morning_of(1)).sites.values()}


def test_a_win_that_lowers_the_plague_does_not_turn_the_spread_that_the_map_showed():
    infected, offers = {"crash_site": 3, "market": 1, "tank_farm": 1}, (Offer("meatworks", "stockyards"),)
    campaign = with_progress(morning_of(4), plague=infected, offers=offers)
    assert plague.tonight(campaign, "meatworks") == {"market": 1}
    after = after_mission(campaign, "meatworks")
    assert (plague.plague_in(after, "market"), plague.plague_in(after, "tank_farm")) == (2, 0)


@pytest.mark.parametrize(
    ("before", "shown", "after"),
    [(1, "plague -2", -1), (-1, "plague -1", -2), (-2, "no more plague to clear", -2)],
)
def test_a_cut_in_the_plague_is_shown_as_far_as_it_goes(before, shown, after):
    campaign, cut = with_plague(morning_of(3), fort=before), [Change(plague={"fort": -2})]
    assert [line.text for line in described(campaign, cut)] == [f"The Fort: {shown}"]
    assert plague.plague_in(apply_changes(campaign, cut), "fort") == after


def test_a_cleared_district_has_a_smaller_horde_and_says_so():
    clean, cleared = (on_day(6, fort=level) for level in (0, -2))
    assert threat_at(cleared, "siege") == pytest.approx(0.8 * threat_at(clean, "siege"))
    assert prospects_of(cleared, "siege").dangers[0].text == "Cleared streets take 20% off the horde"


@pytest.mark.parametrize("seed", range(6))
def test_the_site_of_a_goal_that_the_squad_lacks_is_offered_before_others(seed):
    def offered(day, *flags):
        campaign = with_progress(replace(morning_of(3), dice=DiceState(seed)), day=day, flags=("besieged", *flags))
        return {offer.site for offer in draw_offers(with_plague(campaign)).progress.offers}

    assert "convoy" in offered(7, "fuel", "codes")
    assert offered(9) == {"convoy", "generator", "tunnel"}


@pytest.mark.parametrize(("fort", "ends"), [(-1, False), (0, True)])
def test_a_loss_whose_plague_would_take_the_fort_is_said_to_end_the_campaign(fort, ends):
    campaign = at_the_siege(fort)
    assert ("A loss ends the campaign" in [line.text for line in prospects_of(campaign, "siege").dangers]) == ends
    assert (answer_scenes(after_mission(campaign, "siege", won=False)).outcome == "lost") == ends


def test_a_goals_site_is_promised_only_by_its_last_day():
    assert chances_of(morning_of(2), "fuel")[0].text == "Due by day 5: No Smoking"
