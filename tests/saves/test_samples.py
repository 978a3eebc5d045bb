"""Every release opens the files of format 1. Never write these samples again: add others beside them."""

import json
from pathlib import Path

from screenplay import Player

from game.model.components import Health
from game.model.orders import End
from game.storage.archive import Archive
from game.ui.loading import open_kept

SAMPLES = Path(__file__).parents[1] / "samples"
FACTS = json.loads((SAMPLES / "facts-1.json").read_text())


def facts_of(scene):
    """Only what the file holds, so that re-tuning changes none of it."""
    battle, pieces = scene.session.battle, scene.view.pieces
    return {
        "round": scene.view.round,
        "outcome": scene.view.outcome,
        "kills": battle.flow.kills,
        "dice": [battle.dice.state.seed, battle.dice.state.drawn],
        "figures": len(pieces),
        "squad": {battle.handle(n): [*pieces[n].cell, battle.get(n, Health).wounds] for n in battle.squad()},
    }


def test_a_campaign_saved_in_mid_battle_opens_and_goes_on():
    player, file = Player(), SAMPLES / "campaign-1.save"
    assert Archive(file).card.format == 1
    open_kept(player.app, file)
    player.look()
    campaign = player.app.keeper.campaign
    assert facts_of(player.scene) == FACTS["save"]
    assert [campaign.name, len(campaign.history), len(campaign.memorial)] == FACTS["campaign"]
    while player.battle.flow.round == FACTS["save"]["round"] and player.battle.flow.active:
        assert player.scene.pilot.give(End())


def test_a_replay_plays_to_its_end():
    player = Player()
    open_kept(player.app, SAMPLES / "battle-1.replay")
    while player.scene.reel.playing:
        player.tick()
    player.look()
    assert facts_of(player.scene) == FACTS["replay"]
