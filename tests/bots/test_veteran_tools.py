"""The veteran answers what it is shown with its tools, and each handicapped form lacks only its own part."""

import pytest

from game.ai import make_bot
from game.ai.veteran.play_style import PlayStyle
from game.ai.veteran.threat import Threat
from game.ai.veteran.tools import TOOL_TACTICS
from game.content.content import load_content
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.orders import Hide, Use
from tests.tabletop import MOVE_FIRE, STUNNED, table

FIELD = "\n" + "." * 30 + "\n"
CORRIDOR = "#" * 16 + "\n.\n{}\n.\n" + "#" * 16


def turn_of(bot, played):
    orders, turn = [], played.battle.flow.turn
    while not played.outcome and played.battle.flow.turn == turn:
        orders.append(make_bot(bot, 0).decide(played.battle).order)
        played.session.give(orders[-1])
    return orders


def tools_in(orders):
    return [order.what for order in orders if isinstance(order, Use)]


def test_a_lured_mob_is_a_danger_again_once_the_lure_will_have_fallen_silent():
    played = table(FIELD * 4 + "a.............Z" + FIELD * 4, director=True, reaction=MOVE_FIRE, slow=1, a={"i": 10})

    def threat():
        return Threat(played.battle, played["Z"], played["a"], PlayStyle())

    assert threat().lunge > 0 == threat().lured_turns
    played.use("lure", to=(10, played.at("a")[1]))
    assert (threat().lured_turns, threat().lunge, threat().later_lunge) == (2, 0, 0)
    played.to_round(2)
    assert (threat().lured_turns, threat().lunge) == (1, 0) and threat().later_lunge > 0


def test_every_tool_has_a_tactic():
    assert {trait.use for trait in load_content().traits.values() if trait.is_tool} == set(TOOL_TACTICS)


@pytest.mark.parametrize(
    ("kind", "picture", "tool"),
    [
        ("rifleman", CORRIDOR.format("a.......IIIIII"), "suppress"),
        ("sniper", CORRIDOR.format("a.......IIIIII"), "stagger"),
        ("pyro", CORRIDOR.format("a.........IIIIII"), "fire_line"),
        ("engineer", CORRIDOR.format("a.......IIIIII"), "barricade"),
        ("sergeant", CORRIDOR.format("aI......IIIII"), "shove"),
        ("medic", FIELD * 4 + "......abZZZZ" + FIELD * 4, "drag"),
    ],
)
def test_the_veteran_answers_a_shown_attack_with_its_sure_action(kind, picture, tool):
    def position():
        played = table(picture, a={"kind": kind, "i": 10}, reaction=MOVE_FIRE, hit=1)
        return played.hurt("b") if "b" in picture else played

    assert tool in tools_in(turn_of("veteran", position()))
    assert tool not in tools_in(turn_of("toolless", position()))


def test_only_a_bot_that_reads_the_dice_saves_its_tool_against_a_stunned_mob():
    def position():
        return table(CORRIDOR.format("a........ZZZZ"), a={"kind": "rifleman"}, reaction=STUNNED, hit=1)

    assert (tools_in(turn_of("veteran", position())), tools_in(turn_of("blind", position()))) == ([], ["suppress"])


def test_the_careless_bot_neither_hides_nor_lures():
    def quiet_orders(bot):
        session, found = launch_skirmish(Skirmish("arrival", seed=1003, director=True)).session, 0
        while session.battle.flow.round < 5:
            order = make_bot(bot, 0).decide(session.battle).order
            found += order == Hide() or tools_in([order]) == ["lure"]
            session.give(order)
        return found

    assert quiet_orders("careless") == 0 < quiet_orders("veteran")
