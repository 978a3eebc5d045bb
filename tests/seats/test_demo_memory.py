"""The demo frees each battle that it has finished."""

import gc

from screenplay import Player

from game.board.board import Board
from game.board.ground import Ground
from game.board.paths import Paths
from game.engine.battle import Battle
from game.launch.skirmish import Skirmish
from game.ui.battle.scene import BattleScene
from game.ui.shell.battle_flow import BattleFlow


def alive():
    gc.unfreeze()
    gc.collect()
    return [thing for thing in gc.get_objects() if type(thing) in (Board, Ground, Paths, Battle)]


def test_the_demo_lets_go_of_a_finished_battle_and_its_board():
    others = alive()
    player = Player()
    first = BattleFlow(player.app, Skirmish(generated=True, seed=7301), "veteran").begin().session.battle.layout.terrain
    for frame in range(20_000):
        player.tick(0.1) if frame % 50 else player.look()
        if isinstance(player.scene, BattleScene) and player.battle.layout.terrain != first:
            break
    player.app.writer.finish()

    known, battle = set(map(id, others)), player.battle
    assert battle.terms.mission == "seize_the_fort"
    new = [thing for thing in alive() if id(thing) not in known]
    assert [thing for thing in new if type(thing) is Battle] == [battle]
    assert {thing.terrain for thing in new if type(thing) is Board} <= {
        board.terrain for board in (battle.board, *battle.further)
    }
    grounds = [thing for thing in new if type(thing) is Ground]
    assert {ground.board for ground in grounds} == {battle.board}
    in_use = {paths for ground in grounds for paths in ground._paths.values()}
    assert {thing for thing in new if type(thing) is Paths} == in_use
