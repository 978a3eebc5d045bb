"""The campaign's screens work by mouse and keyboard, under `storm` and under a ruleset made for these tests."""

import pytest
from campaign.page_layout import check_layout
from msgspec.structs import replace
from screenplay import Player
from veterans import after, at_level, stocked, with_base, young

from game.ai.campaign_choices import prepare
from game.campaign.level_cards import cards_for
from game.model.roster import Item, Recruit
from game.storage.settings import Lineup, load_settings
from game.storage.slots import latest_save, newest_first
from game.ui.dialogs.character_creator import CreatorScreen
from game.ui.screens.campaign.base import BaseScreen
from game.ui.screens.campaign.ending import EndingScreen
from game.ui.screens.campaign.rewards import RewardsScreen
from game.ui.screens.skirmish.setup import SkirmishScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.autosave import autosave_campaign
from game.ui.shell.campaign_flow import new_campaign, show_campaign


def at_base(campaign):
    player = Player()
    show_campaign(player.app, replace(campaign, report=None))
    return player


def widget(player, label):
    return next(widget for widget in player.scene.form.widgets if widget.label == label)


def choose(player, label, value):
    for _ in widget(player, label).options:
        if widget(player, label).value != value:
            player.press(label)


def test_a_campaign_leads_from_the_title_through_a_mission_to_a_saved_base():
    player = Player()
    player.app.show(TitleScreen(player.app))
    for label in ("Campaign", "The Tabletop Campaign", "Begin", "Move out"):
        player.look()
        player.press(label)
    player.wait(3)
    assert player.battle.terms.mission == "arrival"
    player.key("escape")
    player.press("Withdraw")
    player.press("Withdraw")
    player.wait(4)
    player.press("Continue")
    assert isinstance(player.scene, RewardsScreen)
    player.look()
    player.press("Continue")
    assert [record.won for record in player.scene.campaign.history] == [False]
    player.key("escape")
    player.press("Main menu")
    player.press("Continue")
    assert isinstance(player.scene, BaseScreen)
    assert len(player.scene.campaign.history) == 1


def test_a_learnt_skill_is_autosaved_and_can_be_undone():
    player = at_base(at_level(with_base(), 2))
    player.key("2")
    player.press("Whole trees")
    player.press("Modder")
    player.press("Stealth")
    player.press("Agile")
    assert player.scene.campaign.party.members[1].recruit.skills == ("stealth",)
    assert player.app.autosaver.campaign == player.scene.campaign
    player.press("Undo")
    assert player.app.autosaver.campaign.party.members[1].recruit.skills == ()


def test_moving_out_with_skills_unlearnt_asks_first():
    player = at_base(at_level(with_base(), 2))
    player.press("Missions")
    player.press("Move out")
    assert player.scene.title == "Move out?"


@pytest.mark.parametrize("page", ["Missions", "Skills", "Loadout", "Memorial"])
def test_the_arrow_keys_reach_everything_and_nothing_overlaps(page):
    items = [Item("plate_armour", left, 10) for left in range(11)]
    player = at_base(stocked(after(at_level(with_base(size=7), 4), "salvaging", dead=["Varga"]), *items))
    player.press(page)
    player.look()
    check_layout(player.scene)


def test_gear_moves_between_the_stores_and_a_survivor():
    saw = Item("chainsaw", 4, 6)
    player = at_base(stocked(with_base(), saw))
    player.press("Loadout")
    player.press("Ilse")
    player.press("Chainsaw")
    assert (player.scene.campaign.party.members[2].recruit.gear, player.scene.campaign.party.stores) == ((saw,), ())
    player.press("Chainsaw")
    assert player.scene.campaign.party.stores == (saw,)


def test_a_veterans_rules_explain_themselves_under_the_mouse():
    player = at_base(prepare(at_level(with_base(), 12)))
    player.press("Loadout")
    player.look()
    (left, top), scale = player.scene.corner(), player.app.scale
    player.move_to((round(left + 440 * scale), round(top + 520 * scale)))
    assert player.scene.page.tip.title == "Shotgun"


def test_the_creator_holds_any_ruleset_to_its_budget_and_the_squad_is_remembered(drifters):
    player = Player()
    player.app.show(SkirmishScreen(player.app))
    choose(player, "Rules", drifters)
    player.press("Pace")
    player.press("Edit")
    player.press("Brawn")
    player.look()
    player.press("Done")
    assert isinstance(player.scene, CreatorScreen)
    player.press("Quiet")
    player.press("Grit")
    player.key("left", "left")
    player.press("Done")
    assert isinstance(player.scene, CreatorScreen)
    player.press("Quiet")
    player.press("Done")
    player.press("Deploy")
    stats = player.battle.ruleset.stats(player.battle, player.entity("Ash"))
    assert (stats["s"], stats["t"], player.battle.terms.options) == (4, 3, {"pace": "lean"})
    player.app.settings = load_settings()[0]
    player.app.show(SkirmishScreen(player.app))
    assert (widget(player, "Rules").value, widget(player, "Pace").value) == (drifters, "lean")
    player.press("Edit")
    assert widget(player, "Brawn").value == 4


def test_a_remembered_squad_that_cannot_be_used_gives_way_to_the_ready_made():
    player = Player()
    player.app.settings.lineups["campaign"] = Lineup(
        "storm", 9, {"storm": (Recruit("Bo", "wizard"),)}, {"storm": {"a": "b"}}
    )
    player.app.show(TitleScreen(player.app))
    new_campaign(player.app)
    player.press("The Tabletop Campaign")
    player.look()
    player.press("Begin")
    assert [member.name for member in player.scene.campaign.party.members][:2] == ["Varga", "Okoro"]


def test_a_camp_is_played_from_its_options_and_its_dice_cannot_be_undone(drifters):
    player = at_base(after(young(drifters, options={"pace": "lean"}), "arrival"))
    player.press("Whole trees")
    player.press("More Brawn")
    assert player.scene.campaign.party.members[0].recruit.set == {"s": 4, "t": 4}
    player.press("Camp")
    player.press("Eat")
    player.press("Eat")
    assert player.scene.campaign.party.state == {"tins": 0}
    player.press("Forage")
    player.key("z")
    player.look()
    campaign = player.scene.campaign
    assert campaign.party.state["tins"] > 0
    assert campaign.news[-1].text == f"Found {campaign.party.state['tins']}."


@pytest.mark.parametrize("ironman", [False, True])
def test_deaths_in_camp_go_on_the_memorial(drifters, ironman):
    player = at_base(after(young(drifters, ironman=ironman), "arrival"))
    player.press("Camp")
    player.press("Wait")
    player.look()
    assert [grave.cause for grave in player.app.autosaver.campaign.memorial] == ["Starved."] * 4
    assert isinstance(player.scene, EndingScreen if ironman else BaseScreen)


def test_the_bot_follows_any_rulesets_advice(drifters):
    campaign = prepare(after(young(drifters), "arrival"))
    assert campaign.party.state == {"tins": 2}
    assert [member.recruit.set["t"] for member in campaign.party.members] == [5, 4, 5, 4]


def test_escape_leads_to_the_ending():
    player = Player()
    show_campaign(player.app, after(after(at_level(with_base(), 10), "holdout"), "escape", dead=["Ilse"]))
    player.look()
    assert isinstance(player.scene, EndingScreen)
    player.press("Main menu")
    assert isinstance(player.scene, TitleScreen)


def test_three_open_skills_are_starred_until_the_pick_is_made():
    player = at_base(at_level(with_base(), 2))
    player.press("Whole trees")
    page = player.scene.page

    def starred():
        return page.career.growth.shortlist(page.campaign.party, page.member)

    trees = page.career.growth.trees(page.campaign.party, page.member)
    names = {pick.id: pick.name for tree in trees for pick in tree.picks if not pick.refusal}
    assert len(set(starred()) & set(names)) == 3
    player.press(names[last := starred()[-1]])
    assert page.member.recruit.skills == (last,) and not starred()


@pytest.mark.parametrize("outcome", [None, "won", "lost"])
def test_continue_passes_over_a_campaign_that_has_ended(outcome):
    player = at_base(with_base())
    autosave_campaign(player.app, replace(player.app.autosaver.campaign, outcome=outcome))
    player.app.quit()
    assert len(newest_first("save")) == 1 and bool(latest_save()[0]) == (outcome is None)


@pytest.mark.parametrize(
    ("presses", "director", "master"),
    [((), True, "paced"), (("Zombie Master",), True, "ruthless"), (("Director", "Zombie Master"), False, "paced")],
)
def test_a_new_campaign_has_the_director_and_the_master_that_were_chosen(presses, director, master):
    player = Player()
    player.app.show(TitleScreen(player.app))
    for label in ("Campaign", "The Tabletop Campaign", *presses, "Begin", "Move out"):
        player.look()
        player.press(label)
    player.wait(3)
    assert (player.battle.terms.director, player.battle.terms.master_bot) == (director, master)


@pytest.mark.parametrize("who", range(4))
def test_suggest_beside_the_cards_takes_a_starred_card(who):
    campaign = at_level(with_base(), 2)
    starred = {card.pick.id for card in cards_for(campaign, who) if card.suggested}
    player = at_base(campaign)
    player.scene.turn_to(player.scene.pages[1])
    player.scene.choose(who)
    player.press("Suggest")
    assert player.scene.campaign.party.members[who].recruit.skills[-1] in starred
