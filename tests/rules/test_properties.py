"""What must hold on any board, whatever is played."""

import math
import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from ruins import HEIGHT, WIDTH, give_as_previewed, play_with_a_twin_that_reloads, ruins, seeds, whims
from tabletop import field, order, table

from game import Refused
from game.ai import make_bot
from game.board.board import Board, distance
from game.board.sight import Sight
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model import events
from game.model.components import Health
from game.systems.adjacency import foes_beside
from game.systems.horde import activation
from game.systems.horde.forecast import threatened


@given(seeds, st.integers(0, 14))
def test_sight_is_the_same_both_ways_and_in_bulk(seed, radius):
    chance, cells = random.Random(seed), list(product(range(11), range(9)))

    def grid(letters):
        return tuple("".join(chance.choices(letters, k=11)) for _ in range(9))

    board = Board(grid(".......#+w"), grid("0000012"))
    sight = Sight(board, list(board.cells_of("+"))[::2])
    for eye in chance.sample(cells, 8):
        view = sight.view(eye, radius)
        for cell in cells:
            assert sight.sees(eye, cell) == sight.sees(cell, eye)
            assert view[cell] == (distance(eye, cell) <= radius and sight.sees(eye, cell))


@given(seeds)
@example(1057)  # markers turn over beside the hidden
def test_a_preview_equals_the_outcome(seed):
    game = ruins(seed)
    for random_order in whims(game.session, seed):
        give_as_previewed(game, random_order)


@pytest.mark.parametrize(
    "picture, arms, do",
    [
        ("a......=Z.ZZb", {"kind": "rifleman"}, "shoot"),
        ("a..ZZ*Zb", {"kind": "pyro"}, "shoot"),
        (
            """
        .........
        ...Z.....
        a...ZZb..
        .........
        .........
        """,
            {"weapon": "firebomb"},
            "shoot",
        ),
        ("a.Z b.Z", {"kind": "sergeant"}, "charge"),
    ],
)
def test_the_dice_fall_as_often_as_the_preview_says(picture, arms, do):
    games = 300
    tables = [table(picture, a=arms, scatter=None, seed=seed) for seed in range(games)]
    odds, before = tables[0].preview(do, "Z").odds, tables[0].mobs["Z"]
    kills = Counter(before - game.do(do, "Z").mobs.get("Z", 0) for game in tables)
    assert set(kills) <= set(odds.kills)
    for dead, chance in odds.kills.items():
        assert abs(kills[dead] - games * chance) <= 4 * math.sqrt(games * chance * (1 - chance)) + 1


def check_activation(battle, mob, plan, zone, places, happened):
    own = {who for who in places if battle.mob_of(who) == mob}
    attacks = [event for event in happened if isinstance(event, events.Attacked)]
    attacks = [event for event in attacks if event.by in own | {mob} or event.style == "melee"]
    styles = {event.style for event in attacks}
    moved = any(isinstance(event, events.Moved) and event.who == mob for event in happened)
    shot_at = any(isinstance(event, events.Remark) and "overwatch" in event.text for event in happened)
    bitten = {hit.target for event in attacks if event.style == "melee" for hit in event.strikes if hit.attacker in own}
    assert {places[survivor] for survivor in bitten} <= zone
    if plan.deed in ("idle", "stunned"):
        assert not moved and not styles
    elif plan.deed in ("wander", "search"):
        assert not styles
    elif plan.deed == "feed":
        assert styles == {"feed"} and not moved
    elif plan.deed == "react":
        assert "melee" not in styles and not any(foes_beside(battle, figure) for figure in battle.members(mob))
        assert "fire" in plan.acts or not styles
    elif plan.deed in ("prepare", "jump", "cast"):
        assert not styles and not any(foes_beside(battle, figure) for figure in battle.members(mob))
        powers = {event.power for event in happened if isinstance(event, events.PowerUsed)}
        assert plan.deed != "prepare" or "crouch" in powers or shot_at
    elif plan.deed in ("charge", "fight"):
        assert styles == {"melee"} or shot_at
        found = {event.who for event in happened if isinstance(event, events.TraitChanged) and event.trait == "hidden"}
        assert bitten <= found.union(plan.quarries)


@settings(max_examples=50)
@given(seeds)
@example(2193)  # a piled-up mob in one melee climbs into another
@example(3077)  # the threatened cells must include that climb
@example(2197)  # the Eidolon lands beside its prey and beside someone else
def test_a_mob_does_what_was_forecast_and_attacks_only_where_it_threatened(seed):
    activate = activation.activate

    def watched(battle, mob, plan):
        zone, seen = threatened(battle, mob), len(battle.events)
        places = {entity: cell for cell, entity in battle.occupant.items()}
        activate(battle, mob, plan)
        check_activation(battle, mob, plan, zone, places, battle.events[seen:])

    session = ruins(seed).session
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(activation, "activate", watched)
        for random_order in whims(session, seed, 70):
            session.give(random_order, undoable=False)


@settings(max_examples=25)
@given(seeds)
def test_no_two_figures_share_a_cell_or_stand_in_a_wall(seed):
    game = ruins(seed)
    battle = game.battle
    for random_order in whims(game.session, seed, 70):
        game.session.give(random_order, undoable=False)
        present = [who for who in battle.world.having(Health) if battle.status(who) in ("standing", "fallen")]
        assert len(present) == len(battle.occupant) and battle.occupant == {battle.cell(who): who for who in present}
        assert all(map(battle.ground.can_stand, battle.occupant))


@settings(max_examples=15)
@given(seeds)
def test_refused_orders_previews_and_bots_change_nothing(seed):
    session, chance = ruins(seed).session, random.Random(seed)
    for random_order in whims(session, seed, 25):
        before = session.battle.snapshot()
        cell, name = (chance.randint(-2, WIDTH + 1), chance.randint(-2, HEIGHT + 1)), chance.choice("ZITa?")
        wild = [order(do, *cell) for do in ("move", "break_away", "shoot")] + [order("hold", after=name)]
        wild += [order(do, name) for do in ("shoot", "charge", "fight")] + [order("shoot", name, to=cell)]
        wild += [order("use", *cell, what=what) for what in ("shut", "force", "revive", "stabilise", "take")]
        for attempt in [random_order, *wild]:
            if session.refusal(attempt) is None:
                session.preview(attempt)
                continue
            with pytest.raises(Refused):
                session.give(attempt)
        for bot in ("veteran", "sprinter"):
            assert session.refusal(make_bot(bot, seed).decide(session.battle).order) is None
        for mob in session.battle.mobs():
            threatened(session.battle, mob)
        assert session.battle.snapshot() == before and not session.battle.events
        session.give(random_order)


@settings(max_examples=15)
@given(seeds)
def test_undo_restores_exactly_what_was_there(seed):
    session = ruins(seed).session
    for random_order in whims(session, seed, 30):
        before = session.digest()
        session.give(random_order)
        if session.can_undo:
            after = session.digest()
            session.undo()
            assert session.digest() == before
            session.give(random_order)
            assert session.digest() == after


@settings(max_examples=15)
@given(seeds)
def test_saving_and_resuming_after_every_order_changes_nothing(seed):
    session = ruins(seed).session
    play_with_a_twin_that_reloads(session, whims(session, seed, 40))


def test_saving_and_resuming_changes_nothing_in_a_whole_mission():
    session, bot = launch_skirmish(Skirmish(seed=3)).session, make_bot("veteran", 3)

    def decisions():
        session.take_events()
        while session.battle.flow.outcome is None:
            yield bot.decide(session.battle).order

    play_with_a_twin_that_reloads(session, decisions())


def test_saving_and_resuming_changes_nothing_across_boards():
    game = field("escape", 2, (40, 12), level=3, short=True, director=True, hit=1)
    session, bot = game.session, make_bot("sprinter", 1)

    def decisions():
        session.take_events()
        while game.outcome is None and game.round < 40:
            yield bot.decide(game.battle).order

    play_with_a_twin_that_reloads(session, decisions())
    assert game.battle.flow.board == 3
