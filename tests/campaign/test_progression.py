"""The order of missions, the pay, and the dead."""

import msgspec
import pytest
from msgspec.structs import replace
from veterans import after, at_level, with_base, young

from game.campaign.checks import check_campaign
from game.campaign.config import squad_level
from game.campaign.missions import start_campaign, start_mission, xp_for_a_win
from game.campaign.offers import open_sites
from game.campaign.state import Campaign
from game.errors import BadInput
from game.launch.campaign import skirmish_for
from game.model.orders import Refused
from game.model.roster import Item, Recruit
from game.rulesets import RULESETS


@pytest.mark.parametrize("won", [True, False])
def test_arrival_is_played_once(won):
    assert open_sites(young()) == ["arrival"]
    assert open_sites(after(young(), "arrival", won)) == ["seize_the_fort"]


def test_the_later_missions_open_only_when_a_base_is_won():
    campaign = after(after(young(), "arrival"), "seize_the_fort", won=False)
    with pytest.raises(Refused, match="Needs a base"):
        start_mission(campaign, "holdout")
    campaign = after(after(campaign, "seize_the_fort"), "salvaging", won=False)
    assert open_sites(campaign) == ["search_and_destroy", "salvaging", "holdout"]


def test_holdout_costs_the_base_whether_won_or_lost():
    campaign = with_base()
    assert open_sites(after(campaign, "holdout")) == ["seize_the_fort"]
    assert open_sites(after(campaign, "holdout", won=False)) == ["seize_the_fort"]


def test_the_report_tells_of_a_base_won_or_given_up():
    campaign = after(after(young(), "arrival"), "seize_the_fort")
    assert campaign.report.news[0].text.startswith("The squad has a base")
    assert not any("base" in note.text for note in after(campaign, "salvaging").report.news)
    assert after(campaign, "holdout").report.news[0].text.startswith("The base is given up")


def test_escape_opens_at_level_ten_and_stays_open_after_a_loss():
    assert "escape" not in open_sites(after(at_level(with_base(), 9), "salvaging", won=False))
    campaign = after(at_level(with_base(), 10), "salvaging", won=False)
    campaign = after(campaign, "escape", won=False, dead=["Varga", "Okoro", "Ilse"])
    assert squad_level(campaign.party) == 9
    campaign = after(campaign, "escape", left=["Brandt"])
    assert (campaign.outcome, open_sites(campaign), len(campaign.party.members)) == ("won", [], 3)
    assert campaign.memorial[-1].cause == "Left behind in Escape, mission 12."


@pytest.mark.parametrize(("won", "pay"), [(True, 100 + 11 * 5 + 2 * 20), (False, (11 * 5 + 2 * 20) // 2)])
def test_a_win_pays_the_mission_and_kills_and_a_loss_half_the_kills(won, pay):
    before = with_base()
    campaign = after(before, "holdout", won, figures=11, bosses=2, fates={"Ilse": {"xp_times": 2}})
    gains = [new.xp - old.xp for old, new in zip(before.party.members, campaign.party.members, strict=True)]
    assert gains == [pay, pay, 2 * pay, pay]
    assert [one.xp for one in campaign.report.returns] == gains


def test_the_squads_level_is_its_median():
    party = young().party
    members = [replace(member, level=level) for member, level in zip(party.members, (1, 5, 6, 12), strict=True)]
    assert squad_level(replace(party, members=tuple(members))) == 5


def test_the_dead_are_remembered_and_replaced_one_level_lower():
    campaign = after(at_level(with_base(), 5), "salvaging", dead=["Okoro"], left=["Brandt"])
    assert [(grave.member.name, grave.member.level) for grave in campaign.memorial] == [("Okoro", 5), ("Brandt", 5)]
    squad = [(member.recruit.kind, member.level) for member in campaign.party.members]
    assert squad == [("sergeant", 5), ("rifleman", 4), ("medic", 5), ("pyro", 4)]


def test_the_dead_are_paid_so_their_successor_is_one_level_below_them():
    campaign = after(after(young(), "arrival"), "seize_the_fort", figures=60, dead=["Brandt"])
    assert (campaign.memorial[0].member.level, campaign.party.members[3].level) == (3, 2)


def test_deaths_do_not_drag_recruits_ever_lower():
    campaign = at_level(with_base(), 5)
    for _ in range(3):
        campaign = after(campaign, "salvaging", won=False, dead=[campaign.party.members[0].name])
    assert [member.level for member in campaign.party.members] == [4, 5, 5, 5]


def test_a_new_recruit_never_starts_ahead_of_an_earlier_one():
    campaign = after(at_level(with_base(), 4), "salvaging", figures=35, dead=["Varga"])
    campaign = after(campaign, "salvaging", figures=5, dead=["Okoro"])
    earlier, later, veteran, _ = campaign.party.members
    assert later.xp <= earlier.xp < veteran.xp
    assert later.level == veteran.level - 1


@pytest.mark.parametrize("rules", RULESETS)
def test_the_pay_on_a_missions_card_is_what_even_a_win_with_a_death_pays(rules):
    before = with_base(rules=rules)
    report = after(before, "holdout", dead=[before.party.members[1].name]).report
    assert report.returns[0].xp == xp_for_a_win(before, "holdout") > 0


def test_the_missions_so_far_bring_one_level_each_at_most_and_the_xp_is_kept():
    campaign = after(young(), "arrival", figures=100)
    assert (squad_level(campaign.party), campaign.party.members[0].xp) == (2, 500)
    assert squad_level(after(campaign, "seize_the_fort", won=False).party) == 3


def test_no_name_is_used_twice_however_many_die():
    campaign = with_base()
    for _ in range(20):
        campaign = after(campaign, "salvaging", won=False, dead=[member.name for member in campaign.party.members])
    assert len({grave.member.name for grave in campaign.memorial}) == 80
    assert campaign.outcome is None


def test_a_wipe_ends_an_ironman_campaign_and_less_does_not():
    names = [member.name for member in young().party.members]
    assert after(young(ironman=True), "arrival", won=False, dead=names[:3]).outcome is None
    campaign = after(young(ironman=True), "arrival", won=False, dead=names[:3], left=names[3:])
    assert (campaign.outcome, campaign.party.members, len(campaign.memorial)) == ("lost", (), 4)
    check_campaign(campaign)


def test_reloading_keeps_the_next_missions_seed():
    campaign = after(young(), "arrival", dead=["Ilse"])
    reloaded = msgspec.json.decode(msgspec.json.encode(campaign), type=Campaign)
    assert start_mission(reloaded, "seize_the_fort") == start_mission(campaign, "seize_the_fort")


def test_a_retried_mission_has_a_new_seed():
    campaign = after(young(), "arrival", dead=["Ilse"])
    retry = start_mission(after(campaign, "seize_the_fort", won=False), "seize_the_fort")
    assert retry.sortie.seed != start_mission(campaign, "seize_the_fort").sortie.seed


def test_a_new_mission_is_played_at_the_squads_level_on_its_own_map():
    campaign = at_level(with_base(), 3)
    first = skirmish_for(start_mission(campaign, "salvaging"))
    assert (first.level, first.generated) == (3, False)


def test_a_mission_that_was_won_moves_to_a_new_city():
    campaign = at_level(with_base(), 3)
    assert skirmish_for(start_mission(after(campaign, "salvaging"), "salvaging")).generated


@pytest.mark.parametrize(
    ("names", "words"),
    [(["Zoë", " zoe\u0308 "], "Two survivors"), (["a", "  "], "a name"), (["x" * 17], "16 letters"), ([], "1 to 7")],
)
def test_a_squad_needs_survivors_with_short_distinct_names(names, words):
    with pytest.raises(BadInput, match=words):
        start_campaign("Us", "storm", "easy", [Recruit(name) for name in names], 1)


def first_member(campaign, **changes):
    first, *rest = campaign.party.members
    return replace(campaign, party=replace(campaign.party, members=(replace(first, **changes), *rest)))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda c: replace(c, rules="strom"), "did you mean 'storm'"),
        (lambda c: replace(c, difficulty="cruel"), "difficulty"),
        (lambda c: replace(c, history=(replace(c.history[0], mission="picnic"),)), "picnic"),
        (lambda c: replace(c, party=replace(c.party, members=())), "1 to 7"),
        (lambda c: replace(c, party=replace(c.party, stores=(Item("ladle", 1, 1),))), "ladle"),
        (lambda c: replace(c, party=replace(c.party, stores=(Item("chainsaw", 1, 0),))), "1 left of 0"),
        (lambda c: first_member(c, level=0), "Varga: the level"),
        (lambda c: first_member(c, recruit=Recruit("Varga", "sergeant", ("flying",))), "flying"),
    ],
)
def test_a_damaged_campaign_is_named_as_such(spoil, words):
    check_campaign(with_base())
    with pytest.raises(BadInput, match=words):
        check_campaign(spoil(with_base()))
