"""Every mission on every sort of map, played by bots."""

from collections import Counter
from itertools import product

import pytest
from tabletop import QUIET, field

from game import simulate
from game.ai import make_bot
from game.content.content import load_content
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model import events, orders
from game.model.components import Figure, Mob, Tank
from game.paths import MAPS
from game.systems.leaving import goal_of
from game.systems.story.areas import salvage_left
from game.systems.zones import zones

MISSIONS = ["arrival", "seize_the_fort", "search_and_destroy", "holdout", "salvaging", "escape"]
FULL_SIZE_MAPS = [MAPS / "starter.tmx", *(MAPS / load_content().missions[mission].map for mission in MISSIONS)]
UNSCRIPTED = dict.fromkeys([*QUIET, "kind", "entry"])


def play(session, bot, rounds):
    """Play with a bot. After every order, check the preview's alerts and that no cell is shared."""
    battle, bot = session.battle, make_bot(bot, 1)
    while battle.flow.outcome is None and battle.flow.round <= rounds:
        order, me = bot.decide(battle).order, battle.flow.active
        preview, calm = session.preview(order), {m for m in battle.mobs() if battle.get(m, Mob).state != "hunting"}
        session.take_events()
        session.give(order, undoable=False)
        if not isinstance(order, orders.End | orders.Hold | orders.Overwatch) and battle.status(me) == "standing":
            stirred = [event for event in battle.events if isinstance(event, events.MobStirred)]
            if not any(isinstance(event, events.Activated) for event in battle.events):
                assert {e.mob for e in stirred if e.state == "hunting"} & calm == {a.mob for a in preview.alerts}
        bodies = [*battle.world.having(Figure), *battle.world.having(Tank)]
        present = [who for who in bodies if battle.status(who) in ("standing", "fallen")]
        assert Counter(map(battle.cell, present)) == Counter(battle.occupant.keys())


@pytest.mark.parametrize(
    "city, mission",
    [*product([*FULL_SIZE_MAPS, None], MISSIONS)],
    ids=lambda value: getattr(value, "stem", value),
)
def test_every_mission_sets_up_on_every_map(city, mission):
    skirmish = Skirmish(mission, city, squad=7, level=10, short=True, generated=city is None)
    battle = launch_skirmish(skirmish).session.battle
    reachable = set(zones(battle).reachable)
    assert len(battle.standing_allies()) == 7 and len(battle.mobs()) >= 2
    assert reachable.issuperset([*salvage_left(battle), *(cell for mob in battle.mobs() for cell in battle.cells(mob))])
    assert mission in ("search_and_destroy", "holdout") or reachable & {*goal_of(battle), *salvage_left(battle)}


@pytest.mark.parametrize("mission", MISSIONS)
@pytest.mark.parametrize("size, squad", [((8, 6), 7), ((20, 44), 1)])
def test_every_mission_ends_on_a_tiny_map_and_a_tall_one(mission, size, squad):
    game = field(mission, squad, size, level=10, short=True, director=squad == 1, **UNSCRIPTED)
    play(game.session, "veteran", 100)
    assert game.outcome


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_hard_director_keeps_the_rules_on_each_mission_s_own_map(mission):
    skirmish = Skirmish(mission, difficulty="hard", squad=3, level=10, short=True, director=True)
    play(launch_skirmish(skirmish).session, "sprinter", 8)


def test_a_mission_s_own_map_is_its_last_board_and_a_player_s_its_first():
    own = launch_skirmish(Skirmish("escape")).stages
    players = launch_skirmish(Skirmish("escape", MAPS / "landing_pad.tmx")).stages
    assert own[-1].board == players[0].board and len({stage.board for stage in own}) == 3
    for stages in (own, players):
        homes = [stage.board.sites_of("deploy")[0].at[0] < 36 for stage in stages]
        assert homes == [True, False, True]


def test_a_lone_veteran_does_not_cower_from_an_eidolon_for_ever():
    report = simulate("salvaging", level=10, squad=1, seed=21)
    assert report["results"][0]["rounds"] < 80
