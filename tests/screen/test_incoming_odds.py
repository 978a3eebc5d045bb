"""The incoming odds on the battle screen."""

from screenplay import Player

from game.model.orders import End, Move

ADVANCES = {"reaction": [3, 4], "slow": [3], "initiative": [6, 1]}


def beside_a_hunter(**more):
    return Player().stage(
        dice=ADVANCES, survivors=[{"name": "Ilse", "at": [14, 10]}], mobs=[{"name": "m", "at": [[21, 10]]}], **more
    )


def test_the_odds_as_things_stand_are_worked_out_unasked():
    player = beside_a_hunter()
    assert player.scene.builder.threats.danger.standing == player.scene.session.danger(End(stay=True))


def test_a_hover_of_two_moves_has_the_odds_of_making_both():
    player = beside_a_hunter()
    first, second = player.hover((6, 10)).orders
    shown = player.settle().scene.builder.threats.danger.after([first, second])
    player.scene.controller.give(first)
    assert shown == player.scene.session.danger(second)


def test_the_odds_are_forgotten_when_the_battle_changes():
    player = beside_a_hunter()
    player.scene.controller.give(Move((12, 10)))
    player.scene.builder.refresh()
    assert player.scene.builder.threats.danger.standing is None
