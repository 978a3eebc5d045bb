"""Rewinding, through the real screens."""

import pytest
from msgspec.structs import replace
from screenplay import Player
from veterans import young

from game.ai import make_bot
from game.campaign.missions import start_mission
from game.content.content import load_content
from game.launch.skirmish import Skirmish
from game.model.orders import End, Focus, Move, Withdraw
from game.model.seats import seating_for
from game.paths import ASSETS
from game.rulesets import RULESETS
from game.session.mission_summary import summary_of
from game.session.rewind import Rewinds
from game.session.verify import first_difference
from game.storage.archive import Archive
from game.storage.replays import read_replay
from game.storage.saves import read_save
from game.storage.slots import named_slot, newest_first
from game.ui.battle.playback.view import BattleView
from game.ui.dialogs.confirm import Confirm
from game.ui.dialogs.pause import Pause
from game.ui.modes.rewind.dialogs import RewindOffer, RewindPicker
from game.ui.screens.results.debrief import Debrief
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.campaign_flow import show_campaign
from game.ui.shell.loading import open_stored

SQUAD = [{"name": "a", "at": [3, 5]}, {"name": "b", "at": [3, 7]}]


def quiet(difficulty="normal"):
    """Return a player in a battle where nothing comes near the squad."""
    return Player().stage(size=[60, 14], survivors=SQUAD, mobs=[{"at": [[58, 2]]}], difficulty=difficulty)


def doomed(difficulty="normal"):
    """Return a player whose only survivor has been left to a mob until the mission is lost."""
    mob = {"kind": "infected", "at": [[8, y] for y in range(2, 10)]}
    player = Player().stage(size=[20, 14], survivors=SQUAD[:1], mobs=[mob], difficulty=difficulty)
    while not player.battle.flow.outcome:
        give(player, End())
    player.wait(1)
    return player


def give(player, *orders):
    for order in orders:
        assert player.scene.controller.give(order)
        player.tick()


def rewind(player, choice=-1):
    player.key("backspace")
    for _ in range(len(player.scene.turns) - 1 - choice % len(player.scene.turns)):
        player.key("up")
    player.key("return")


def chip(player):
    player.scene.hud.refresh_all()
    return next(chip for chip in player.scene.hud.panels["aids"].shows if chip.id == "rewind")


def refusal(player):
    player.key("backspace")
    return player.scene.controller.notice


def written(player, kind):
    for _ in range(2):
        player.look()
        player.app.writer.finish()
    return [Archive(path) for path in newest_first(kind)]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_rewind_restores_the_screen_and_the_same_orders_roll_the_same_dice(rules):
    mobs = [{"at": [[12, y] for y in range(3, 9)]}]
    player, bot = Player().stage(rules=rules, size=[20, 14], survivors=SQUAD, mobs=mobs), make_bot("veteran", 0)
    scene, seen, orders = player.scene, [], []
    while player.battle.flow.round < 3 and not player.battle.flow.outcome:
        seen.append((scene.session.digest(), list(scene.playback.log)))
        orders.append(bot.decide(player.battle).order)
        give(player, orders[-1])
    end, position = scene.session.digest(), scene.controller.rewinds.turns()[0].position
    rewind(player, 0)
    assert player.scene is scene and scene.view == BattleView.of(player.battle)
    assert (scene.session.digest(), list(scene.playback.log)[:-1]) == seen[position]
    assert not scene.session.can_undo
    give(player, *orders[position:])
    assert scene.session.digest() == end
    assert first_difference(scene.session.recorder.record) is None


def test_the_picker_offers_the_turns_of_two_rounds_and_cancels_for_nothing():
    player = quiet()
    give(player, *[End()] * 5)
    before = player.scene.session.digest()
    player.click_at(player.scene.hud.layout.place_of("rewind").center)
    assert [turn.round for turn in player.scene.turns] == [2, 2, 3]
    player.look()
    player.key("escape")
    assert (player.scene.session.digest(), chip(player).label) == (before, "Rewind: 2 left")


def test_normal_allows_two_rewinds_and_a_save_keeps_the_count():
    player = quiet()
    for label in ("Rewind: 1 left", "Rewind: 0 left"):
        give(player, End())
        rewind(player)
        path = written(player, "save")[0].path
        player = Player()
        open_stored(player.app, path)
        assert chip(player).label == label
    give(player, End())
    assert refusal(player) == "No rewinds are left in this mission."


def test_easy_never_runs_out():
    player = quiet("easy")
    for _ in range(4):
        give(player, End())
        rewind(player)
    assert not player.scene.session.recorder.entries and chip(player).label == "Rewind"


def test_a_turn_that_undo_reaches_costs_no_rewind():
    player = quiet()
    start = player.scene.session.digest()
    give(player, Focus())
    rewind(player)
    assert (player.scene.session.digest(), chip(player).label) == (start, "Rewind: 2 left")


def test_undo_works_after_a_rewind():
    player = quiet()
    give(player, End(), End())
    rewind(player)
    start = player.scene.session.digest()
    give(player, Move((4, 6)))
    player.key("z")
    assert (player.scene.session.digest(), len(player.scene.session.recorder.entries)) == (start, 1)


def test_the_count_runs_across_boards_and_no_turn_of_the_last_board_is_offered(at_the_goal):
    player = Player()
    BattleFlow(player.app, at_the_goal).begin()
    give(player, End(stay=True))
    rewind(player)
    give(player, End())
    player.wait(1)
    player.key("return")
    assert (player.battle.flow.board, chip(player).label) == (2, "Rewind: 1 left")
    assert summary_of(player.battle, ()).objectives[0][:2] == ("Cross board 1", "done")
    assert refusal(player) == "There is no turn to go back to yet."
    start = player.scene.session.digest()
    give(player, End())
    rewind(player)
    assert player.scene.session.digest() == start and player.scene.view == BattleView.of(player.battle)


def test_hard_says_that_it_has_no_rewinds():
    player = quiet("hard")
    give(player, End())
    assert refusal(player) == "There are no rewinds on Hard."
    assert not chip(player).enabled and "There are no rewinds on Hard." in chip(player).tip


def test_ironman_says_that_it_has_no_rewinds():
    player = Player()
    show_campaign(player.app, start_mission(young(ironman=True), "arrival"))
    assert refusal(player) == "There are no rewinds in Ironman."


def test_a_battle_against_a_person_says_that_it_has_no_rewinds():
    player = Player()
    BattleFlow(player.app, Skirmish(difficulty="easy", director=False, seating=seating_for(1, versus=True))).begin()
    assert refusal(player) == "There are no rewinds against a person."


def test_a_lesson_points_to_retry():
    player = Player()
    player.app.navigator.start_lesson("two_actions")
    assert player.scene.hud.layout.place_of("rewind") is None and "Retry" in refusal(player)


def test_a_bots_turns_are_not_offered_and_each_turn_names_its_player():
    player = quiet()
    give(player, End(), End())
    seating = seating_for(2, versus=False)
    player.scene.controller.reseat(seating)
    player.key("backspace")
    assert {(w.label, w.player) for w in player.scene.form.widgets[:-1]} == {("a", "Player 1"), ("b", "Player 2")}
    player.key("escape")
    player.scene.controller.reseat(seating.with_seat(1, replace(seating.squad[1], bot=True)))
    assert [player.battle.name(turn.who) for turn in player.scene.controller.rewinds.turns()] == ["a"]


def test_a_lost_mission_offers_a_rewind_and_is_not_yet_stored_as_over():
    player = doomed()
    assert isinstance(player.scene, RewindOffer)
    assert not written(player, "save")[0].header.over and not written(player, "replay")
    player.key("escape")
    assert isinstance(player.scene, Pause)
    player.key("escape")
    player.press("Rewind")
    picker = player.scene
    assert isinstance(picker, RewindPicker) and picker.health_changes(picker.turns[-1])[0].startswith("a was at ")
    assert picker.story(picker.turns[-1])[-1][0].text.startswith("Mission lost.")
    player.press("a")
    player.wait(1)
    assert player.in_battle and player.scene.controller.listening


def test_the_panels_behind_a_dialog_are_up_to_date():
    player = quiet()
    hud = player.scene.hud
    assert player.scene.controller.give(End())
    player.tick(0.001)
    player.app.push(Confirm(player.app, "Go", "Sure?", print))
    shown = {name: panel.shows for name, panel in hud.panels.items()}
    hud.refresh_all()
    assert shown == {name: panel.shows for name, panel in hud.panels.items()}


def test_an_accepted_loss_is_not_offered_again():
    player = doomed()
    player.press("Accept the loss")
    assert isinstance(player.scene, Debrief)
    save = written(player, "save")[0]
    assert save.header.over and len(written(player, "replay")) == 1
    open_stored(player.app, save.path)
    player.wait(1)
    assert isinstance(player.scene, Debrief)


def test_a_loss_with_no_rewinds_goes_straight_to_the_debrief():
    assert isinstance(doomed("hard").scene, Debrief)


def test_the_one_replay_shows_the_line_that_was_kept():
    player = doomed()
    player.press("Rewind")
    player.key("return")
    kept = [entry.order for entry in player.scene.session.recorder.entries]
    give(player, Withdraw())
    player.wait(1)
    assert isinstance(player.scene, Debrief)
    (record,) = map(read_replay, written(player, "replay"))
    assert [entry.order for entry in record.entries] == [*kept, Withdraw()]
    assert first_difference(record) is None


def test_rewinding_a_loaded_save_leaves_that_save_as_it_was():
    player = quiet()
    give(player, End(), End())
    player.app.autosaver.save_as(slot := named_slot("mine"), "mine")
    before = slot.read_bytes()
    open_stored(player.app, slot)
    rewind(player)
    assert len(read_save(written(player, "save")[0]).battle.record.entries) == 1
    assert slot.read_bytes() == before


def test_battles_saved_in_the_first_format_rewind_into_their_own_past():
    rewound = set()
    for path in sorted(ASSETS.parent.glob("tests/samples/format-1/saves/*.save")):
        saved = read_save(Archive(path)).battle
        if saved is None or saved.now.terms.rules in rewound or Rewinds(saved.session()).refusal:
            continue
        player = Player()
        open_stored(player.app, path)
        scene = player.scene
        if turns := not scene.controller.rewinds.ban and scene.controller.rewinds.turns():
            rewind(player, 0)
            assert player.battle.flow == saved.record.states()[turns[0].position].flow
            assert scene.view == BattleView.of(player.battle)
            give(player, End(stay=True))
            rewound.add(saved.now.terms.rules)
    assert rewound == set(RULESETS)


@pytest.mark.parametrize("director", [False, True])
def test_each_difficultys_text_gives_its_rewinds(director):
    easy, normal, hard = load_content().numbers.difficulties.values()
    texts = *(one.describe(True, director) for one in (easy, normal, hard)), easy.describe(False, director)
    endings = "Rewinds are free.", "2 rewinds a mission.", "No rewinds.", "No rewinds."
    assert all(map(str.endswith, texts, endings))
    assert (normal.text in texts[1], f"{easy.threat:.0%}" in texts[0]) == (not director, director)
