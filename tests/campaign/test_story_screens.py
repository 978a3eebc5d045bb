"""The picker, the level cards, the scenes and the ending, and the flow between them."""

import pygame
import pytest
from msgspec.structs import replace
from screenplay import Player
from veterans import after, at_level, with_base

from game.ai.campaign_choices import answer_scenes
from game.campaign import people
from game.campaign.endings import fates_of
from game.campaign.level_cards import cards_for
from game.campaign.missions import start_mission
from game.campaign.plague import spreads_from_the_fallen
from game.campaign.state import Grave, Offer, with_progress
from game.cli import main
from game.model.orders import Done, Withdraw
from game.model.seats import Seat, Seating
from game.rulesets import RULESETS
from game.ui.screens.campaign.ending import EndingScreen
from game.ui.screens.campaign.rewards import RewardsScreen
from game.ui.screens.campaign.scene import SceneScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.campaign_flow import show_campaign
from game.ui.widgets.canvas import Canvas
from tests.campaign.last_ship import after_mission, at_the_siege, fate, morning_of, new_run


@pytest.fixture
def drawn(monkeypatch):
    """Every line of text that has been drawn."""
    lines, draw = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda self, text, *how, **more: lines.append(text) or draw(self, text, *how, **more)
    )
    return lines


def showing(campaign):
    player = Player()
    show_campaign(player.app, campaign)
    player.look()
    return player


def at_the_picker():
    player = Player()
    player.app.show(TitleScreen(player.app))
    player.press("Campaign")
    player.look()
    return player


def labels(player):
    return [widget.label for widget in player.scene.form.widgets]


def reopened(player):
    """Start the game again from what is on disk, as after a power cut."""
    player.look()
    player.app.writer.wait()
    player.look()
    player.app.writer.wait()
    other = Player()
    other.app.show(TitleScreen(other.app))
    other.press("Continue")
    return other


def test_three_clicks_lead_from_the_picker_to_the_first_order():
    player = at_the_picker()
    assert labels(player)[1:3] == ["The Last Ship", "The Tabletop Campaign"] and "Rules" not in labels(player)
    player.press("Begin")
    player.press(labels(player)[0])
    player.press("Continue")
    player.wait(3)
    assert player.battle.terms.mission == "wreck" and player.battle.flow.active in player.battle.humans()
    assert player.app.autosaver.caption.startswith("Day 1: The Wreck")


def test_withdrawing_warns_when_the_loss_would_end_the_campaign(drawn):
    player = showing(replace(at_the_siege(fort=0), report=None))
    player.press("Map")
    player.press("Move out")
    player.press("Move out")  # Some levels are unspent.
    player.wait(3)
    player.scene.controller.give(Done())
    player.wait(1)
    player.key("escape")
    player.press("Withdraw")
    player.look()
    assert "This loss ends the campaign." in " ".join(" ".join(drawn).split())


def test_the_pickers_choices_hold_for_a_campaign_with_its_own_people():
    player = at_the_picker()
    for label in "The Tabletop Campaign", "Rules", "The Last Ship", "Difficulty", "Ironman", "Zombie Master":
        player.press(label)
    for label in "Players: 1", "Zombie Master", "Done", "Begin":
        player.press(label)
    player.key("return", "return")
    terms = player.battle.terms
    assert (terms.rules, terms.difficulty, terms.master, terms.master_bot) == ("storm", "hard", "human", "ruthless")
    assert player.app.autosaver.ironman


def test_an_answer_is_saved_before_its_outcome_has_been_read():
    player = showing(new_run(ironman=True))
    assert isinstance(reopened(player).scene, SceneScreen)
    player.key("2")
    assert isinstance(player.scene, SceneScreen)
    other = reopened(player)
    assert other.in_battle and other.app.autosaver.campaign.progress == player.scene.campaign.progress


def test_a_held_enter_key_gives_one_answer_and_skips_nothing():
    player = showing(new_run())
    for _ in range(3):
        player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        player.tick()
    assert labels(player)[0] == "Continue"


TOLL = """
[toll]
name = "The Toll"
start = "first"
sites.first = { mission = "clinic", won = "away" }
endings.away = { won = true }

[toll.scenes.gate]
when = "opening"
title = "The gate"
lines = [{ say = "There is a gate." }]
options = [
    { label = "Pay", text = "It opens.", do = [{ stores = { scrap = -2 } }] },
    { label = "Climb", text = "It is high." },
]
"""


def test_a_mods_campaign_is_listed_and_an_option_that_cannot_be_paid_for_is_refused(home, drawn):
    (home / "mods" / "mine").mkdir(parents=True)
    (home / "mods" / "mine" / "campaigns.toml").write_text(TOLL)
    player = at_the_picker()
    player.press("The Toll")
    player.look()
    player.press("Begin")
    player.press("Pay")
    player.look()
    assert {"It needs 2 scrap.", "-2 scrap"} <= set(drawn) and player.scene.campaign.progress.scenes
    player.press("Climb")
    player.look()
    assert "It is high." in drawn
    player.press("Continue")
    assert "Move out" in labels(player)


def fit_on_day_3():
    campaign = morning_of(3)
    for name in people.names_of(campaign):
        campaign = people.with_personal(campaign, name, hurt=0)
    return campaign


def test_someone_who_can_be_fetched_is_not_put_on_the_memorial(drawn):
    campaign = after_mission(fit_on_day_3(), fates=[fate("Ilse", "left")], party=["Varga", "Ilse"])
    player = showing(campaign)
    assert any("to fetch them" in text for text in drawn) and not any("memorial" in text for text in drawn)
    assert player.app.autosaver.caption == "The Last Ship, day 3"
    assert isinstance(reopened(player).scene, RewardsScreen)


def test_the_last_missions_rewards_come_before_its_scenes_and_the_ending():
    campaign = with_progress(morning_of(10), more_seats=-4)
    player = showing(after_mission(campaign))
    assert isinstance(player.scene, RewardsScreen)
    player.key("return")
    assert isinstance(player.scene, SceneScreen)
    for _ in range(4 * len(campaign.party.members)):
        if isinstance(player.scene, SceneScreen):
            player.key("return")
    assert isinstance(player.scene, EndingScreen)
    assert player.app.autosaver.caption == "Campaign won on day 10"


def test_a_battle_uses_the_right_name_and_those_at_the_base_keep_their_players(drawn):
    seating = Seating((Seat("Ann", ("Varga", "Okoro", "Brandt")), Seat("Bo", ("Ilse",))))
    campaign = replace(fit_on_day_3(), seating=seating)
    person = people.strangers(campaign)[0]
    campaign = with_progress(campaign, offers=(Offer("rescue", "market", person),))
    player = showing(start_mission(campaign, "rescue", ["Varga", "Ilse"]))
    player.wait(2)
    player.look()
    player.scene.controller.give(Withdraw())
    player.wait(20)  # The debrief waits until what has been said could be read.
    player.look()
    player.press("Continue")
    player.look()
    assert any(people.people_of(campaign)[person].name in text for text in drawn)
    assert not [text for text in drawn if "stranger" in text.lower()]
    assert player.app.autosaver.campaign.seating == seating


@pytest.mark.parametrize("rules", RULESETS)
def test_a_level_offers_three_cards_and_the_trees_are_a_click_away(rules):
    player = showing(replace(at_level(with_base(rules=rules), 3), report=None))
    before = player.scene.campaign
    names = [card.pick.name for card in cards_for(before, 0)]
    assert len(names) == 3 and set(names) < set(labels(player))
    player.press(names[1])
    assert player.scene.campaign.party.members[0] != before.party.members[0]
    offered = len(labels(player))
    player.press("Whole trees")
    assert len(labels(player)) > offered + 3


def test_the_cards_pass_to_each_survivor_in_turn():
    player = showing(replace(at_level(with_base(), 2), report=None))
    for who in range(4):
        assert player.scene.who == who
        player.press(cards_for(player.scene.campaign, who)[0].pick.name)
    assert not player.scene.learners() and player.scene.form.focused.label == "Done"


def test_the_ending_tells_every_fate_a_page_at_a_time(drawn):
    campaign = answer_scenes(after_mission(morning_of(10)))
    member = campaign.party.members[0]
    dead = (replace(member, recruit=replace(member.recruit, name=f"Lost {n}")) for n in range(9))
    campaign = replace(campaign, memorial=tuple(Grave(one, 3, "Fell.") for one in dead))
    player = showing(campaign)
    player.press("Page 1 of 2")
    player.look()
    assert {one.member.name for one in fates_of(campaign)} <= set(drawn)


def test_the_chronicle_is_saved_without_replacing_another(home, drawn):
    player = showing(answer_scenes(after_mission(morning_of(10))))
    player.press("Save the chronicle")
    tabletop = after(after(at_level(with_base(), 10), "holdout"), "escape")
    show_campaign(player.app, replace(tabletop, name="Ash Company"))
    player.press("Save the chronicle")
    player.look()
    files = sorted((home / "chronicles").iterdir())
    assert [file.name for file in files] == ["chronicle-ash-company-2.png", "chronicle-ash-company.png"]
    assert all(picture.height > picture.width for picture in map(pygame.image.load, files))
    assert {"DAY 10", "MISSION 1", "PAD NINE"} <= set(drawn) and str(files[0]) in "".join(drawn)


def test_no_plague_spreads_on_the_map_of_a_campaign_that_has_ended():
    campaign = with_progress(morning_of(3), plague={"cemetery": 3})
    assert spreads_from_the_fallen(campaign) and not spreads_from_the_fallen(replace(campaign, outcome="won"))


def test_a_chronicle_that_cannot_be_written_says_so(home, drawn):
    player = showing(replace(with_base(), outcome="lost"))
    home.mkdir(exist_ok=True)
    (home / "chronicles").write_text("")
    player.press("Save the chronicle")
    player.look()
    assert any(text.startswith("The chronicle could not be written") for text in drawn)


def test_inspect_names_the_campaign_and_its_day(capsys):
    player = showing(replace(morning_of(3), report=None))
    player.app.writer.wait()
    main(["inspect", str(player.app.autosaver.slot)])
    assert "Story: last_ship, day 3, under way" in capsys.readouterr().out
