"""Before its first turn, the squad may place itself, barricades and traps."""

import msgspec
import pytest
from modding import mod_of
from tabletop import table

import game
from game.board.board import Board, Site, Terrain
from game.content.mod_mistakes import ModMistakes
from game.content.mods import MergedData
from game.dice.dice import DiceState
from game.errors import BadInput
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.components import Mob, Trap
from game.model.events import Attacked
from game.model.orders import Delegate, Done, End, Put, Refused
from game.model.round_state import AskBuy, AskDeploy, BattleOptions
from game.model.seats import seating_for
from game.rulesets import RULESETS
from game.session.battle_setup import check_story, deploy, empty_battle, ready_squad
from game.session.rewind import Rewinds
from game.session.session import Session
from game.session.verify import first_difference
from game.storage.saves import SavedBattle
from game.systems.entity_factory import raise_mob
from game.systems.preparation.noticing import alerts_on_beginning
from game.systems.preparation.phase import is_preparing, let_a_person_prepare
from game.systems.preparation.pieces import left_to_place, placed

# The yard has a gap in its west wall, a door in its east wall, and a ladder to a roof.
YARD = (
    "........................................",
    "........................................",
    "..........#########.....................",
    "..........#.......#.....................",
    "..................#.....................",
    "..................+.....................",
    "..........#.......#.....................",
    "..........#.:..H..#.....................",
    "..........#####.###.....................",
    "........................................",
    "........................................",
)
ROOF, START = (15, 8), (15, 4)


def yard(rules="storm", asks=True, mob=(39, 10), kind="zombie", story=None, **preparation):
    """Return a session in which one survivor holds the yard against one figure."""
    floors = tuple("".join("1" if (x, y) == ROOF else "0" for x in range(40)) for y in range(len(YARD)))
    mod = mod_of(missions={"holdout": {"preparation": {"barricades": 2, "traps": 1} | preparation} | (story or {})})
    board = Board(YARD, floors, (Site("base", START), Site("area", (30, 1), (3, 3), "shed")))
    battle = empty_battle(BattleOptions(rules, "holdout", mods=(mod,)), board, DiceState(1))
    deploy(battle, ready_squad(battle, 1))
    raise_mob(battle, "Z", kind, [(battle.ruleset.characters.undead(kind, {}, 1), mob)], "start")
    if asks:
        let_a_person_prepare(battle)
    return Session(battle)


def mistakes_in(mission, **preparation):
    MergedData((mod_of(missions={mission: {"preparation": preparation}}),), mistakes := ModMistakes("test"))
    return mistakes.lines


def layout(battle):
    return {piece: sorted(placed(battle, piece)) for piece in ("survivor", "barricade", "trap")}


def test_the_default_layout_bars_the_gap_and_puts_the_trap_in_front_of_it():
    pieces = layout(yard().battle)
    assert pieces["barricade"] == [(10, 4), (10, 5)] and pieces["survivor"] == [START]
    assert pieces["trap"][0][0] < 10


def test_beginning_at_once_gives_the_battle_that_a_bot_gets():
    asked, unasked = yard(), yard(asks=False)
    assert is_preparing(asked.battle) and unasked.battle.flow.active
    asked.give(Done())
    assert asked.digest() == unasked.digest() and asked.battle.flow.round == 1


def test_a_moved_barricade_is_terrain_but_the_map_is_unchanged():
    session = yard()
    session.give(Put("barricade", (10, 4), (13, 3)))
    board = session.battle.board
    assert (board.letter((10, 4)), board.letter((13, 3))) == (Terrain.OPEN, Terrain.BARRICADE)
    assert session.battle.layout.terrain == YARD


@pytest.mark.parametrize(
    "order, reason",
    [
        (Put("barricade", (10, 4), (18, 5)), "block a door"),
        (Put("barricade", (10, 4), (17, 5)), "block a door"),
        (Put("survivor", START, (18, 5)), "block a door"),
        (Put("survivor", START, (15, 7)), "block a ladder"),
        (Put("barricade", (10, 4), ROOF), "block a ladder"),
        (Put("barricade", (10, 4), (12, 7)), "clear ground"),
        (Put("barricade", (10, 4), START), "Varga is there"),
        (Put("survivor", START, (10, 5)), "A barricade is there"),
        (Put("survivor", START, (10, 3)), "Nothing can stand"),
        (Put("survivor", START, (35, 5)), "outside"),
        (Put("survivor", START, (-1, 500)), "outside"),
        (Put("survivor", START, (21, 5)), "too near the undead"),
        (Put("survivor", START), "must stay"),
        (Put("barricade", to=(13, 3)), "No barricade is left"),
        (Put("trap", (10, 4), (13, 3)), "no such piece"),
        (Put("trap"), "no such piece"),
        (End(), "still preparing"),
    ],
)
def test_a_bad_placement_is_refused_with_its_reason_and_changes_nothing(order, reason):
    session = yard(mob=(22, 5))
    before = session.digest()
    with pytest.raises(Refused, match=reason):
        session.give(order)
    assert session.digest() == before


def test_a_piece_that_is_put_away_can_be_placed_again_until_the_battle_begins():
    session = yard()
    session.give(Put("trap", *layout(session.battle)["trap"]))
    assert left_to_place(session.battle, "trap") == 1
    session.give(Put("trap", to=(12, 4)))
    assert "A trap is there" in session.refusal(Put("survivor", START, (12, 4)))
    session.give(Done())
    assert "only before" in session.refusal(Put("trap", (12, 4), (13, 4))) and not session.can_undo


def test_a_mob_notices_a_moved_survivor_only_when_the_battle_begins_and_as_foreseen():
    session = yard(mob=(1, 0))
    battle, (mob,) = session.battle, session.battle.mobs()
    assert not alerts_on_beginning(battle)
    session.give(Put("survivor", START, (9, 3)))
    assert [alert.mob for alert in alerts_on_beginning(battle)] == [mob]
    assert battle.get(mob, Mob).state == "wandering" and session.can_undo
    session.give(Done())
    assert battle.get(mob, Mob).state == "hunting"


def test_placements_survive_saving_undo_rewind_and_verifying():
    session = yard()
    session.start_recording()
    session.give(Put("barricade", (10, 4)))
    session.give(Put("barricade", to=(13, 3)))
    kept = layout(session.battle)
    session.give(Put("survivor", START, (16, 6)))
    saved = SavedBattle.of("1", session)
    loaded = msgspec.json.decode(msgspec.json.encode(saved), type=SavedBattle).session()
    assert is_preparing(loaded.battle) and loaded.digest() == session.digest()
    loaded.undo()
    loaded.give(Done())
    loaded.give(End())
    rewinds = Rewinds(loaded)
    rewinds.go_back(rewinds.turns()[0])
    assert layout(loaded.battle) == kept and loaded.battle.board.letter((13, 3)) == Terrain.BARRICADE
    assert first_difference(loaded.recorder.record) is None


@pytest.mark.parametrize("rules", RULESETS)
def test_a_trap_goes_off_under_every_ruleset(rules):
    session = yard(rules, mob=(4, 4), kind="infected")
    session.give(Put("trap", *layout(session.battle)["trap"]))
    session.give(Put("trap", to=(9, 4)))
    session.give(Done())
    while session.battle.world.having(Trap) and session.battle.flow.round < 4:
        session.give(End())
    blasts = [event for event in session.take_events() if isinstance(event, Attacked) and event.style == "blast"]
    assert [(blast.at, len(blast.strikes)) for blast in blasts] == [((9, 4), 1)]


def test_a_trap_in_the_way_lowers_the_incoming_odds():
    def risk(trap):
        session = yard(mob=(6, 4), kind="infected", barricades=0)
        session.give(Put("trap", *layout(session.battle)["trap"]))
        session.give(Put("survivor", START, (12, 4)))
        if trap:
            session.give(Put("trap", to=trap))
        session.give(Done())
        return session.danger(End()).risk(session.battle.flow.active).hurt

    assert 0 < risk((9, 4)) < risk(None)


@pytest.mark.parametrize(("director", "prompt"), [(False, AskDeploy), (True, AskBuy)])
def test_a_person_deploys_the_horde_before_the_squad_prepares_and_the_squad_cannot_undo_that(director, prompt):
    skirmish = Skirmish("holdout", squad=1, director=director, seating=seating_for(1, True))
    session = launch_skirmish(skirmish, on_screen=True).session
    assert isinstance(session.battle.flow.prompt, prompt)
    session.give(Delegate(round=True))
    assert is_preparing(session.battle) and not session.can_undo


def test_the_api_and_a_squad_of_bots_begin_at_round_one_with_everything_placed():
    state = game.load_mission("holdout").state()
    assert state["round"] == 1 and state["active"]
    battle = launch_skirmish(Skirmish("holdout", seating=seating_for(0, False)), on_screen=True).session.battle
    assert battle.flow.active and [len(cells) for cells in layout(battle).values()] == [4, 6, 2]


def test_a_scenario_with_its_own_survivors_is_left_as_it_is():
    battle = table("a....................Z", mission="holdout").battle
    assert layout(battle) == {"survivor": [(0, 0)], "barricade": [], "trap": []}


def test_a_stock_that_the_area_has_no_room_for_is_left_over():
    battle = yard(within=1, barricades=24, traps=8).battle
    assert (left_to_place(battle, "barricade"), left_to_place(battle, "trap")) == (20, 8)


def test_a_mod_is_told_the_limit_of_a_number():
    (mistake,) = mistakes_in("holdout", traps=99)
    assert "preparation.traps" in mistake and "8" in mistake


def test_a_squad_starts_in_a_named_area_away_from_its_usual_place():
    battle = yard(area="Shed", within=0).battle
    assert set(battle.flow.prompt.area) == set(Site("area", (30, 1), (3, 3)).cells())
    assert layout(battle)["survivor"] == [(31, 2)]


def test_an_area_that_the_map_lacks_is_named():
    with pytest.raises(BadInput, match=r"preparation\.area.*shed"):
        check_story(yard(area="shad").battle)


def test_a_mission_of_several_boards_cannot_prepare_in_an_area_of_its_last():
    (mistake,) = mistakes_in("escape", area=[3, 3])
    assert "preparation.area" in mistake and "first board" in mistake


def test_trying_a_place_out_completes_no_objective():
    reach = {"id": "corner", "label": "Reach the corner", "kind": "reach", "area": [11, 3], "optional": True}
    survive = {"id": "last", "label": "Last", "kind": "survive"}
    session = yard(story={"objectives": [reach, survive]})
    session.give(Put("survivor", START, (11, 3)))
    assert not session.battle.flow.story.ended
    session.give(Done())
    assert session.battle.flow.story.ended == {"corner": "done"}
