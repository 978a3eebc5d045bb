"""Whole d20 missions, played by the bots."""

import msgspec

from game.ai import make_bot
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.orders import Use
from game.session.verify import first_difference
from game.sim.batch import play_out
from game.storage.saves import SavedBattle


def test_a_save_at_each_round_changes_nothing_and_the_replay_verifies():
    skirmish = Skirmish("holdout", rules="d20", squad=2, seed=4, level=6, short=True)
    steady, restless, bot = launch_skirmish(skirmish).session, launch_skirmish(skirmish).session, make_bot("veteran", 0)
    restless.start_recording()
    while steady.battle.flow.outcome is None:
        order, before = bot.decide(steady.battle).order, steady.battle.flow.round
        steady.give(order, undoable=False)
        restless.give(order, undoable=False)
        if steady.battle.flow.round > before:
            saved = msgspec.json.encode(SavedBattle.of("1", restless))
            restless = msgspec.json.decode(saved, type=SavedBattle).session()
    assert restless.digest() == steady.digest()
    assert first_difference(restless.recorder.record) is None


def test_the_veteran_uses_its_own_actions():
    given = []
    for seed in (1, 2):
        session = launch_skirmish(Skirmish("seize_the_fort", rules="d20", seed=seed, short=True)).session
        play_out(session, make_bot("veteran", seed), lambda order, _: given.append(order))
    assert {"sprint", "flurry"} <= {order.what for order in given if isinstance(order, Use)}
