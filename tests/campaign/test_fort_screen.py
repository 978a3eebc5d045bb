"""The screen between the missions of a campaign with a city, and the base of a mod's chain."""

import json

import pygame
import pytest
from campaign.last_ship import morning_of, new_run
from campaign.page_layout import check_layout
from msgspec.structs import replace
from screenplay import Player

from game.ai.campaign_choices import answer_scenes, party_for, train
from game.campaign import people, plague
from game.campaign.building import room_cost
from game.campaign.config import config_of
from game.campaign.missions import start_campaign
from game.campaign.offers import open_sites
from game.campaign.prospects import prospects_of
from game.campaign.state import Grave, Missing, Nemesis, with_progress
from game.codex.codex import load_codex
from game.content.mod_files import CAMPAIGNS
from game.model.roster import Recruit
from game.model.round_state import Mod
from game.ui.screens.campaign.base import BaseScreen
from game.ui.screens.campaign.city.days_ahead import FixedDay, chances_of, fixed_days, name_of
from game.ui.screens.campaign.city.screen import FortScreen
from game.ui.shell.campaign_flow import show_campaign
from game.ui.widgets.canvas import Canvas


def trained(campaign):
    for who in range(len(campaign.party.members)):
        campaign = train(campaign, who)
    return replace(campaign, report=None, party=replace(campaign.party, stores=()))


def day_three():
    campaign = trained(morning_of(3))
    for name in people.names_of(campaign):
        campaign = people.with_personal(campaign, name, hurt=0, turns_in=0)
    return with_progress(campaign, stores={"scrap": 6, "medicine": 1})


def crowded():
    """Return a morning on which the screen has all that it can show."""
    campaign = day_three()
    while len(campaign.party.members) < 8:
        campaign = people.enlist(campaign, people.strangers(campaign)[0])
    first, *others = campaign.party.members
    campaign = people.with_personal(people.with_members(campaign, others), "Okoro", hurt=2, turns_in=2)
    campaign = plague.infect(people.bond(campaign, "Ilse", "Brandt"), {"crash_site": 3, "cemetery": 3, "fort": 2})
    campaign = replace(campaign, memorial=(Grave(first, 1, "Torn apart in the gatehouse."),) * 5)
    return with_progress(campaign, missing=(Missing(first, "market", 2),), nemesis=Nemesis("brute", "Verger", 1, 5))


def modded(config, story="mine"):
    squad = [Recruit("Ash", "rifleman"), Recruit("Birch", "medic")]
    mods = (Mod("mine", json.dumps({CAMPAIGNS: {story: config}})),)
    return start_campaign("Ours", "storm", "normal", squad, 1, mods=mods, story=story)


def plain_city():
    districts = {
        "home": {"name": "Home", "at": [0.3, 0.5], "borders": ["docks", "mill"], "ending": "over"},
        "docks": {"name": "Docks", "at": [1, 0], "plague": 2},
        "mill": {"name": "Mill", "at": [0.7, 0.7], "plague": 3},
    }
    sites = {"quay": {"mission": "salvaging", "district": "docks", "won": "away"}}
    endings = {"away": {"won": True}, "over": {"won": False}}
    return modded(
        {"name": "Mine", "city": {"last_day": 40, "districts": districts}, "sites": sites, "endings": endings}
    )


def long_chain():
    sites = {f"s{n}": {"mission": "salvaging", "won": f"s{n + 1}" if n < 19 else "away"} for n in range(20)}
    return modded({"name": "Mine", "start": "s0", "sites": sites, "endings": {"away": {"won": True}}})


def at_fort(campaign, screen=FortScreen):
    """Return the player, and the list of the campaigns that the screen hands on."""
    player, handed_on = Player(), []
    player.app.show(screen(player.app, campaign, handed_on.append))
    return player, handed_on


@pytest.fixture
def words_on(monkeypatch):
    drawn, draw = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda self, text, *how, **more: drawn.append(text) or draw(self, text, *how, **more)
    )

    def read(player):
        drawn.clear()
        player.scene.refresh()
        player.look()
        return " ".join(" ".join(drawn).split())

    return read


def tab_to(player, label):
    for _ in player.scene.form.widgets:
        if player.scene.form.focused.label.startswith(label):
            player.key("return")
            return
        player.key("tab")
    raise AssertionError(f"nothing is labelled {label}")


def test_a_whole_day_is_played_on_the_keyboard():
    campaign = people.with_personal(day_three(), "Varga", hurt=2)
    player, handed_on = at_fort(campaign)
    player.key("down", "return", "e", "1")
    tab_to(player, "Treat: 1 medicine")
    player.key("e", "e", "e")
    tab_to(player, "Infirmary")
    player.key("e", "e")
    going, benched = player.scene.page.going, people.names_of(campaign)[1]
    assert benched in going
    player.key("2")
    tab_to(player, "Move out")
    (after,) = handed_on
    assert (after.sortie.site, set(after.sortie.squad)) == (open_sites(campaign)[1], set(going) - {benched})
    assert (after.progress.rooms, people.personal(after, "Varga").hurt) == (("infirmary",), 0)


def test_pressing_the_chosen_site_again_leads_to_move_out():
    player, handed_on = at_fort(campaign := day_three())
    player.key("down", "return", "return", "return")
    assert handed_on[0].sortie.site == open_sites(campaign)[1]


def test_the_first_morning_needs_one_key():
    player, handed_on = at_fort(trained(answer_scenes(new_run())))
    assert "Stay in today" not in [widget.label for widget in player.scene.form.widgets]
    player.key("return")
    assert handed_on[0].sortie.site == "wreck"


def test_a_level_opens_its_page_and_moving_out_without_it_asks_first():
    campaign = day_three()
    members = [replace(member, level=member.level + 1) for member in campaign.party.members]
    player, handed_on = at_fort(people.with_members(campaign, members))
    assert player.scene.page.name == "Skills"
    player.press("Map")
    player.press("Move out")
    assert (player.scene.title, handed_on) == ("Move out?", [])


def test_building_is_autosaved_and_can_be_undone():
    player, campaign = Player(), day_three()
    show_campaign(player.app, campaign)
    player.press("Build")
    player.press("Mess")
    player.press("Radio room")
    saved = player.app.autosaver.campaign.progress
    assert (saved.rooms, saved.stores["scrap"]) == (("mess",), 6 - room_cost(campaign, "mess")["scrap"])
    player.key("z")
    assert player.app.autosaver.campaign.progress.rooms == ()


def test_two_players_share_a_full_roster_and_their_battle_begins():
    player, campaign = Player(), day_three()
    while len(campaign.party.members) < 8:
        campaign = people.enlist(campaign, people.strangers(campaign)[0])
    show_campaign(player.app, trained(campaign))
    for label in ("Players: 1", "Squad players", "Zombie Master"):
        player.press(label)
    boxes = [pygame.FRect(widget.box) for widget in player.scene.form.widgets]
    assert all(box.collidelistall(boxes) == [n] for n, box in enumerate(boxes))
    player.press("Done")
    seating = player.app.autosaver.campaign.seating
    assert len(seating.squad) == 2 and seating.master
    player.press("Move out")
    player.wait(3)
    assert player.battle.terms.mission == config_of(campaign).sites[open_sites(campaign)[0]].mission


def test_the_party_keeps_to_its_limit_and_leaves_the_injured():
    campaign = crowded()
    player, handed_on = at_fort(trained(campaign))
    page = player.scene.page
    going = party_for(page.campaign, page.site)
    player.press(next(name for name in people.names_of(campaign)[1:] if name not in going))
    assert page.going == going
    for name in [*going, "Okoro", "Move out"]:
        player.press(name)
    assert (page.going, handed_on) == ([], [])


def test_every_reward_and_threat_is_shown_without_pointing(words_on):
    campaign = trained(crowded())
    words, sites = words_on(at_fort(campaign)[0]), open_sites(campaign)
    lines = [line for site in sites for line in prospects_of(campaign, site).rewards]
    lines += [line for site in sites[1:] for line in prospects_of(campaign, site).if_passed_over]
    assert lines and all(line.text in words for line in lines)
    assert "Varga is missing: 2 more chances to fetch them." in words and "The Verger returns on day 5." in words
    assert words.count(" TONIGHT") == len(plague.tonight(campaign, sites[0]))


def test_staying_in_says_what_it_costs_first(words_on):
    campaign = day_three()
    player, handed_on = at_fort(campaign)
    player.press("Stay in today")
    words, gains = words_on(player), plague.tonight(campaign, None)
    assert all(f"{plague.districts_of(campaign)[key].name} +{gain}" in words for key, gain in gains.items())
    assert not handed_on
    player.press("Stay in")
    assert all(plague.plague_in(handed_on[0], key) > plague.plague_in(campaign, key) for key in gains)


def test_moving_out_asks_first_if_a_bite_kills_tonight(words_on):
    player, _ = at_fort(people.with_personal(day_three(), "Ilse", turns_in=1))
    player.press("Move out")
    assert player.scene.title == "Move out?" and "Ilse dies of the bite tonight" in words_on(player)


def test_the_strip_moves_the_siege_when_the_fallen_reach_the_walls():
    campaign = with_progress(day_three(), plague={})
    ship = {10: FixedDay("pad", True)}
    assert fixed_days(campaign) == {5: FixedDay("early_siege", False), 6: FixedDay("siege", True)} | ship
    assert (
        fixed_days(plague.infect(campaign, {"market": 9, "barracks": 9})) == {5: FixedDay("early_siege", True)} | ship
    )


def test_a_goal_is_held_possible_or_lost():
    campaign = with_progress(day_three(), offers=(), plague={}, flags=("pilot",))
    assert [line.tone for line in chances_of(campaign, "pilot")] == ["good"]
    assert name_of(campaign, "tank_farm") in chances_of(campaign, "fuel")[0].text
    campaign = plague.infect(campaign, {"tank_farm": 9, "power_station": 9})
    assert [line.tone for line in chances_of(campaign, "fuel")] == ["bad"]


def test_a_hint_is_given_on_one_day_only(words_on):
    player, _ = at_fort(day_three())
    assert "Take one site." in words_on(player)
    player.press("Move out")
    player.app.show(FortScreen(player.app, day_three(), print))
    assert "Take one site." not in words_on(player)


@pytest.mark.parametrize("make", [crowded, plain_city])
def test_on_every_page_the_arrows_reach_everything_and_each_tooltip_has_a_topic(make):
    player, _ = at_fort(make())
    screen = player.scene
    for page in screen.pages:
        screen.turn_to(page)
        player.look()
        assert {topic for spot in screen._canvas.spots for topic in spot.tip.topics} <= load_codex(
            "storm"
        ).topics.keys()
        check_layout(screen)


def test_a_city_with_no_picture_or_roster_sends_everyone():
    player, handed_on = at_fort(plain_city())
    player.key("1", "return")
    assert (handed_on[0].sortie.site, handed_on[0].sortie.squad) == ("quay", ())


def test_a_day_with_no_site_can_be_passed():
    player, handed_on = at_fort(with_progress(plague.infect(plain_city(), {"docks": 1}), offers=()))
    player.look()
    player.key("return", "right", "return")
    assert handed_on[0].progress.day == 2


def test_a_long_chain_shows_its_next_site_first():
    player, handed_on = at_fort(with_progress(long_chain(), next_site="s14"), BaseScreen)
    player.look()
    cards = [widget for widget in player.scene.form.widgets if widget.label == "Salvaging"]
    assert len(cards) == 6
    player.press("Salvaging")
    player.press("Move out")
    assert handed_on[0].sortie.site == "s14"
