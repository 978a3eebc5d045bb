"""Playing on from an older state never costs the later one."""

import shutil

import pytest
from screenplay import Player
from veterans import after, young

from game.campaign.missions import start_mission
from game.errors import BadInput
from game.model.orders import End, Withdraw
from game.storage.archive import Archive
from game.storage.saves import read_save
from game.storage.slots import named_slot, newest_first, previous_of
from game.ui.shell.campaign_flow import show_campaign
from game.ui.shell.loading import open_stored

SQUAD = [{"at": [3, 5]}]


def finish_autosave(player):
    """Let the autosave that is due be written."""
    player.app.writer.wait()
    player.look()
    player.app.writer.wait()


def go_to(player, campaign):
    show_campaign(player.app, campaign)
    finish_autosave(player)
    return campaign


def end_turn(player):
    player.scene.controller.give(End())
    finish_autosave(player)


def leave(player):
    player.app.navigator.to_title()
    player.app.writer.wait()


def campaigns():
    return [read_save(Archive(slot)).campaign for slot in newest_first("save", "campaign-")]


def stored():
    return {file: file.read_bytes() for file in newest_first("save") + newest_first("replay")}


def named(autosaver, _):
    autosaver.save_as(named_slot("early"), "early")
    return named_slot("early")


OLDER_STATES = {
    "named": named,
    "rescue": lambda autosaver, _: autosaver.rescue("1"),
    "previous": lambda autosaver, _: previous_of(autosaver.slot),
    "outside": lambda autosaver, folder: shutil.copy(autosaver.slot, folder / autosaver.slot.name),
    "renamed": lambda autosaver, _: shutil.copy(
        autosaver.slot, autosaver.slot.with_stem(f"{autosaver.slot.stem}-20240131")
    ),
}


@pytest.mark.parametrize("kind", OLDER_STATES)
def test_a_campaign_played_on_from_an_older_state_gets_a_slot_of_its_own(kind, tmp_path):
    player = Player()
    early = go_to(player, young())
    older = OLDER_STATES[kind](player.app.autosaver, tmp_path)
    go_to(player, after(early, "arrival"))
    before = stored()
    open_stored(player.app, older)
    other = go_to(player, after(early, "arrival", won=False))
    leave(player)
    assert before.items() <= stored().items() and len(stored()) == len(before) + 1
    assert campaigns()[0] == other


@pytest.mark.parametrize("kind", OLDER_STATES)
def test_a_skirmish_played_on_from_an_older_state_leaves_the_later_save_and_replay(kind, tmp_path):
    player = Player().stage(survivors=SQUAD)
    finish_autosave(player)
    older = OLDER_STATES[kind](player.app.autosaver, tmp_path)
    end_turn(player)
    leave(player)
    before = stored()
    open_stored(player.app, older)
    player.scene.controller.give(Withdraw())
    leave(player)
    assert before.items() <= stored().items() and len(stored()) == len(before) + 2


def test_a_branch_keeps_one_slot_through_battles_and_continue():
    player = Player()
    early = go_to(player, young())
    older = named(player.app.autosaver, None)
    later = go_to(player, after(early, "arrival"))
    open_stored(player.app, older)
    go_to(player, start_mission(early, "arrival"))
    end_turn(player)
    leave(player)
    player.press("Continue")
    player.scene.controller.give(Withdraw())
    player.wait(0.3)
    player.press("Continue")
    leave(player)
    branch, first = campaigns()
    assert first == later and [mission.won for mission in branch.history] == [False]


def test_a_named_save_of_the_latest_state_goes_on_in_the_same_autosave():
    player = Player().stage(survivors=SQUAD)
    end_turn(player)
    latest, slot = named(player.app.autosaver, None), player.app.autosaver.slot
    leave(player)
    open_stored(player.app, latest)
    end_turn(player)
    assert newest_first("save") == [slot, latest]


def test_a_look_at_an_older_save_writes_nothing():
    player = Player().stage(survivors=SQUAD)
    end_turn(player)
    older = named(player.app.autosaver, None)
    end_turn(player)
    leave(player)
    before = stored()
    open_stored(player.app, older)
    finish_autosave(player)
    leave(player)
    assert stored() == before


@pytest.mark.parametrize("ironman", [False, True])
def test_two_campaigns_with_one_seed_each_keep_their_slot(ironman):
    player = Player()
    first = go_to(player, after(young(ironman=ironman), "arrival"))
    leave(player)
    second = go_to(player, young(ironman=ironman))
    leave(player)
    player.press("Continue")
    second = go_to(player, after(second, "arrival", won=False))
    assert campaigns() == [second, first]


def test_an_older_copy_of_an_ironman_campaign_opens_its_one_save(tmp_path):
    player = Player()
    early = go_to(player, young(ironman=True))
    copy = shutil.copy(player.app.autosaver.slot, tmp_path / "copy.save")
    later = go_to(player, after(early, "arrival"))
    open_stored(player.app, copy)
    assert player.app.autosaver.campaign == later and "one save" in player.app.notice.text
    leave(player)
    assert campaigns() == [later]


def test_a_later_copy_of_an_ironman_campaign_takes_its_one_slot(tmp_path):
    player = Player()
    later = go_to(player, after(go_to(player, young(ironman=True)), "arrival"))
    slot = player.app.autosaver.slot
    leave(player)
    copy = slot.rename(tmp_path / "copy.save")
    previous_of(slot).rename(slot)
    open_stored(player.app, copy)
    leave(player)
    assert campaigns() == [later]


def test_a_load_that_fails_leaves_the_game_on_screen_in_its_slot(monkeypatch):
    def refuse(*_):
        raise BadInput("The map has gone.")

    player = Player()
    go_to(player, young())
    older = named(player.app.autosaver, None)
    autosaver = player.stage(survivors=SQUAD).app.autosaver
    monkeypatch.setattr("game.ui.shell.loading.show_campaign", refuse)
    with pytest.raises(BadInput):
        open_stored(player.app, older)
    assert player.app.autosaver is autosaver
