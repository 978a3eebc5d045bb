"""What a finished battle reports to the campaign."""

from tabletop import field

from game.session.aftermath import aftermath_of
from game.systems.damage import kill
from game.systems.leaving import goal_of


def test_one_left_on_an_earlier_board_is_not_counted_as_killed():
    game = field("escape").clear_mobs().hurt("c")
    kill(game.battle, game["d"])
    for name, cell in zip("ab", sorted(goal_of(game.battle)), strict=False):
        game.put(name, cell)
    game.end(2).do("withdraw")
    assert game.battle.flow.board == 2
    assert [fate.end for fate in aftermath_of(game.battle).fates] == ["home", "home", "left", "dead"]


def test_in_salvaging_only_the_starting_mobs_and_the_next_three_give_xp():
    game = field("salvaging", muster=1, size=1).to_round(17)
    assert len(game.arrivals()) == 5
    assert aftermath_of(game.clear_mobs().battle).figures == 4 * (2 + 3)
