"""The lure, the takedown and each class's sure action."""

import pytest

from game.model import events
from game.rulesets import RULESETS
from game.systems.leaving import goal_of
from game.systems.tool_readiness import tools_of, why_not_ready
from tests.tabletop import CHARGE, DEADLY, MOVE_FIRE, STUNNED, field, order, table

FIELD = "\n" + "." * 30 + "\n"


def hurt(played, *args, who="a", **fields):
    return played.session.danger(order(*args, **fields)).risk(played[who]).hurt


def facing(kind, row, **more):
    """Return a survivor of this class in the middle row of an open field."""
    return table(FIELD * 4 + row + FIELD * 4, **{"a": {"kind": kind, "i": 10}, "reaction": MOVE_FIRE, **more})


@pytest.mark.parametrize("rules", RULESETS)
def test_a_lure_goes_over_a_wall_and_then_waits(rules):
    played = table("a..#............Z\n...#\n...#", rules=rules)
    assert played.preview("use", what="lure", to=(8, 1)).hearers == [played["Z"]]
    assert not played.allows("use", what="lure", to=(12, 1))
    assert played.use("lure", to=(8, 1)).spot("Z") == (8, 1)
    assert played.to_round(2).refusal("use", what="lure", to=(1, 1)) == "Lure is ready again in 5 rounds."
    assert not played.clear_mobs().to_round(6).allows("use", what="lure", to=(1, 1))
    assert played.to_round(7).allows("use", what="lure", to=(1, 1))


def test_a_new_board_brings_a_new_lure():
    played = field("escape").clear_mobs()
    for name, cell in zip("abcd", sorted(goal_of(played.battle)), strict=False):
        played.put(name, cell)
    thrower = played.battle.flow.active
    played.use("lure", to=played.battle.cell(thrower))
    assert why_not_ready(played.battle, thrower, "lure")
    assert played.end(4).battle.flow.board == 2
    assert not why_not_ready(played.battle, thrower, "lure")


@pytest.mark.parametrize("rules", [rules for rules in RULESETS if rules != "storm"])
def test_everyone_has_shove_under_the_other_rulesets(rules):
    played = table("aZ.......", rules=rules)
    assert tools_of(played.battle, played["a"]) == ["shove", "lure"]
    assert played.use("shove", target="Z").at("Z.0") == (4, 0)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_takedown_is_a_sure_kill_that_nothing_answers(rules):
    played = table("a.#......Z\n..#......Z\n..#.......\n..........\n..........", rules=rules, reaction=MOVE_FIRE)
    assert played.state("Z") == "wandering"
    preview = played.put("a", (5, 2)).preview("charge", "Z")
    assert preview.takedown and preview.odds.kill_chance == 1 and not preview.odds.risks
    played.do("charge", "Z")
    assert played.battle.status(preview.takedown) == "dead" and set(played.strikers()) == {"a"}


@pytest.mark.parametrize(("reaction", "is_open"), [(STUNNED, True), (MOVE_FIRE, False)])
def test_a_hunting_mob_is_open_to_a_takedown_only_when_stunned(reaction, is_open):
    assert bool(table("a...Z", reaction=reaction).preview("charge", "Z").takedown) == is_open


def test_a_boss_is_never_taken_down():
    played = table("a...Z", Z={"kind": "prowler"}, reaction=STUNNED)
    assert played.forecast("Z").deed == "stunned" and played.preview("charge", "Z").takedown is None


@pytest.mark.parametrize(
    ("kind", "row", "use"),
    [
        ("sergeant", "...aZ", {"what": "shove", "target": "Z"}),
        ("rifleman", "...a......I", {"what": "suppress", "target": "I"}),
        ("sniper", "...a......I", {"what": "stagger", "target": "I"}),
        ("sniper", "...a......T", {"what": "stagger", "target": "T"}),
    ],
)
def test_a_sure_action_stops_a_shown_attack_without_a_roll_and_then_waits(kind, row, use):
    played = facing(kind, row, **DEADLY)
    assert hurt(played, "end") > 0 == hurt(played, "use", **use)
    drawn = played.battle.dice.state.drawn
    assert played.do("use", **use).battle.dice.state.drawn == drawn and played.turn.actions == 1
    assert not played.end().strikes()
    assert played.refusal("use", **use).partition(" is ")[2].startswith("ready again")
    assert hurt(played, "end") > 0


def test_a_suppressed_mob_moves_half_as_far():
    free, pinned = (facing("rifleman", "a" + "." * 16 + "Z", slow=6) for _ in range(2))
    assert (free.end().at("Z.0"), pinned.use("suppress", target="Z").end().at("Z.0")) == ((11, 4), (14, 4))


def test_a_staggered_mob_is_open_to_a_takedown():
    played = facing("sniper", "a....II", a={"kind": "sniper", "weapon": "carbine", "i": 10}).use("stagger", target="I")
    assert played.forecast("I").deed == "stunned" and played.preview("charge", "I").takedown


def test_a_shove_stops_at_a_wall_and_kills_over_an_edge():
    walled = table("aZ.#", a={"kind": "sergeant"})
    assert walled.use("shove", target="Z").at("Z.0") == (2, 0)
    assert (
        table("aZ#", a={"kind": "sergeant"}).refusal("use", what="shove", target="Z") == "There is no room behind them."
    )
    roof = table("aZ....", floors="1110", a={"kind": "sergeant"})
    assert roof.preview("use", what="shove", target="Z").says == "to shove them over the edge"
    assert roof.use("shove", target="Z").status("Z.0") == "dead"


def test_a_drag_takes_a_comrade_out_of_contact_unstruck():
    played = facing("medic", ".....abZ", b={"i": 1}, **DEADLY)
    assert not played.allows("use", what="drag", target="b", to=(1, 4))
    played.use("drag", target="b", to=(2, 4))
    assert played.at("b") == (2, 4) and not played.strikes()
    assert played["b"] not in played.forecast("Z").quarries


def test_a_drag_moves_the_fallen():
    played = facing("medic", ".....ab").hurt("b").use("drag", target="b", to=(6, 1))
    assert (played.at("b"), played.status("b")) == ((6, 1), "fallen")


CORRIDOR = "############\n............\na.........I.\n............\n############"


def test_a_barricade_costs_a_mob_its_turn():
    played = table(CORRIDOR, a={"kind": "engineer", "i": 10}, **DEADLY)
    assert played.preview("use", what="barricade", to=(3, 2)).marks == ((3, 1), (3, 2), (3, 3))
    assert hurt(played, "use", what="barricade", to=(3, 2)) == 0 < hurt(played, "end")
    played.use("barricade", to=(3, 2))
    assert not played.allows("move", 4, 2)
    assert not played.end().end().strikes() and "breaks the barricade" in played.log


def test_a_barred_door_must_be_forced():
    played = table(".#.\na+.\n.#.", a={"kind": "engineer"}).use("barricade", to=(1, 1))
    assert not played.allows("move", 2, 1) and played.allows("use", what="force")


def test_a_slow_mob_keeps_out_of_a_fire_line_until_it_burns_out():
    played = table(CORRIDOR.replace("I", "Z"), a={"kind": "pyro"}, reaction=CHARGE, slow=6).use("fire_line", to=(3, 2))
    assert not played.allows("move", 4, 2)
    assert not played.to_round(3).strikes() and played.at("Z.0")[0] == 4 and not played.battle.fires
    assert played.end().strikes()


def test_a_quick_mob_runs_through_a_fire_line_and_burns_before_it_strikes():
    played = table(CORRIDOR, a={"kind": "pyro", "i": 10}, **DEADLY)
    assert 0 < hurt(played, "use", what="fire_line", to=(3, 2)) < hurt(played, "end")
    played.use("fire_line", to=(3, 2)).end()
    assert (played.status("I.0"), played.wounds("a")) == ("dead", 4) and played.seen(events.ToolUsed)


def test_a_diagonal_shove_ends_on_the_cell_nearest_to_its_distance():
    played = table("a.......\n.Z......" + "\n........" * 6, a={"kind": "sergeant"})
    assert played.use("shove", target="Z").at("Z.0") == (3, 3)


def test_a_shove_over_an_edge_counts_as_the_survivors_kill():
    roof = table("aZ....", floors="1110", a={"kind": "sergeant"}).use("shove", target="Z")
    assert [roof.battle.tally(roof["a"], count) for count in ("kills", "dealt")] == [1, 1]
