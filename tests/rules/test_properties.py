"""What must hold on any board, whatever is played."""

import math
import random
from collections import Counter
from itertools import pairwise, product

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from tabletop import QUIET, field, order, table

from game import Refused
from game.ai import make_bot
from game.board.board import Board, distance
from game.board.sight import Sight
from game.engine.battle import Snapshot
from game.model import events, orders
from game.model.components import Health, Mob
from game.session.assembly import resume
from game.session.session import Session
from game.systems.contact import foes_beside
from game.systems.horde import activation
from game.systems.horde.forecast import threatened
from game.systems.master.contacts import is_seen
from game.tiled.staging import Skirmish, stage_skirmish

WIDTH, HEIGHT = 30, 12
CELLS = list(product(range(WIDTH), range(HEIGHT)))
ARMS = [{"kind": kind} for kind in ("sergeant", "medic", "pyro", "sniper")] + [{"weapon": "firebomb"}, {"weapon": {}}]
BOSSES = {"Z": ["hunter", "prowler", "witch_doctor", "eidolon"], "I": ["hunter", "howler", "skinner"]}
seeds = st.integers(0, 2**32)


def ruins(seed):
    """A squad and three mobs among walls, doors, roofs and tanks, with every die left to the seed.

    Every other one also has bosses and face-down markers.
    """
    chance = random.Random(seed)
    letters = dict(zip(CELLS, chance.choices(".#:=w+gH*", [70, 12, 4, 3, 2, 3, 1, 3, 1], k=len(CELLS)), strict=True))
    floors = dict.fromkeys(CELLS, "0")
    for left, top in chance.sample(CELLS, 3):
        floors |= dict.fromkeys(product(range(left, left + 5), range(top, top + 4)), chance.choice("112"))
    for figures in ("ab", "cd", "ZZZZ", "III", "TT"):
        centre = chance.choice(CELLS)
        free = sorted((cell for cell in CELLS if letters[cell] == "."), key=lambda cell: distance(cell, centre))
        letters.update(zip(free, figures, strict=False))

    def drawn(grid):
        return " ".join("".join(grid[x, y] for x in range(WIDTH)) for y in range(HEIGHT))

    squad = dict(zip("abcd", chance.sample(ARMS, 4), strict=True))
    led = {mob: {"boss": chance.choice(kinds)} for mob, kinds in BOSSES.items() if seed % 2}
    terms = {"seed": seed, "night": seed % 3 == 0, "level": 3}
    game = table(drawn(letters), floors=drawn(floors), **terms, **squad, **led, **dict.fromkeys(QUIET))
    unseen = [cell for cell in CELLS if letters[cell] == "." and not is_seen(game.battle, cell)] if led else []
    for cell in chance.sample(unseen, min(3, len(unseen))):
        game.lay_marker(cell, chance.choice(["zombie", "infected", None]))
    return game


def whims(session, seed, count=50):
    """Legal orders chosen at random, for the caller to give."""
    bot = make_bot("random", seed)
    for _ in range(count):
        if session.battle.flow.outcome is None:
            session.take_events()
            yield bot.decide(session.battle).order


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
    session, battle = game.session, game.battle
    for whim in whims(session, seed):
        me, preview = battle.flow.active, session.preview(whim)
        calm = {mob for mob in battle.mobs() if battle.get(mob, Mob).state != "hunting"}
        targets = battle.members(game[whim.target]) if preview.odds and getattr(whim, "target", None) else None
        session.give(whim)
        if isinstance(whim, orders.End | orders.Hold | orders.Overwatch) or battle.status(me) != "standing":
            continue  # the battle has run on
        woken = {event.mob for event in game.seen(events.MobStirred) if event.state == "hunting"}
        assert woken & calm == {alert.mob for alert in preview.alerts}
        assert sorted(event.marker for event in game.seen(events.MarkerPlaced)) == preview.turned_over
        if len(preview.path) > 1:
            assert [event.paths[me] for event in game.seen(events.Moved) if event.who == me] == [
                *pairwise(preview.path)
            ]
        if targets:
            lost = Counter()
            for strike in game.strikes():
                lost[strike.target] += strike.wounds
            assert preview.odds.wounds[sum(lost[target] for target in targets)] > 0
            assert all(preview.odds.risks.get(who, {0: 1})[lost[who]] > 0 for who in battle.squad())


@pytest.mark.parametrize(
    "picture, arms, do",
    [
        ("a6=Z.ZZb", {"kind": "rifleman"}, "shoot"),
        ("a2ZZ*Zb", {"kind": "pyro"}, "shoot"),
        ("9 3Z a3ZZb 9 9", {"weapon": "firebomb"}, "shoot"),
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
@example(3077)  # and its threat shows that climb
@example(2197)  # the Eidolon lands beside its prey and beside someone else
def test_a_mob_does_what_was_forecast_and_attacks_only_where_it_threatened(seed):
    activate = activation._activate

    def watched(battle, mob):
        plan, zone, seen = activation.forecast(battle, mob), threatened(battle, mob), len(battle.events)
        places = {entity: cell for cell, entity in battle.occupant.items()}
        activate(battle, mob)
        check_activation(battle, mob, plan, zone, places, battle.events[seen:])

    session = ruins(seed).session
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(activation, "_activate", watched)
        for whim in whims(session, seed, 70):
            session.give(whim, undoable=False)


@settings(max_examples=25)
@given(seeds)
def test_no_two_figures_share_a_cell_or_stand_in_a_wall(seed):
    game = ruins(seed)
    battle = game.battle
    for whim in whims(game.session, seed, 70):
        game.session.give(whim, undoable=False)
        present = [who for who in battle.world.having(Health) if battle.status(who) in ("standing", "fallen")]
        assert len(present) == len(battle.occupant) and battle.occupant == {battle.cell(who): who for who in present}
        assert all(map(battle.ground.can_stand, battle.occupant))


@settings(max_examples=15)
@given(seeds)
def test_refused_orders_previews_and_bots_change_nothing(seed):
    session, chance = ruins(seed).session, random.Random(seed)
    for whim in whims(session, seed, 25):
        before = session.battle.snapshot()
        cell, name = (chance.randint(-2, WIDTH + 1), chance.randint(-2, HEIGHT + 1)), chance.choice("ZITa?")
        wild = [order(do, *cell) for do in ("move", "break_away", "shoot")] + [order("hold", after=name)]
        wild += [order(do, name) for do in ("shoot", "charge", "fight")] + [order("shoot", name, to=cell)]
        wild += [order("use", *cell, what=what) for what in ("shut", "force", "revive", "stabilise", "take")]
        for wish in [whim, *wild]:
            if session.refusal(wish) is None:
                session.preview(wish)
                continue
            with pytest.raises(Refused):
                session.give(wish)
        for bot in ("veteran", "sprinter"):
            assert session.refusal(make_bot(bot, seed).decide(session.battle).order) is None
        for mob in session.battle.mobs():
            threatened(session.battle, mob)
        assert session.battle.snapshot() == before and not session.battle.events
        session.give(whim)


@settings(max_examples=15)
@given(seeds)
def test_undo_restores_exactly_what_was_there(seed):
    session = ruins(seed).session
    for whim in whims(session, seed, 30):
        before = session.digest()
        session.give(whim)
        if session.can_undo:
            after = session.digest()
            session.undo()
            assert session.digest() == before
            session.give(whim)
            assert session.digest() == after


def play_with_a_twin_that_reloads(session, orders_to_give):
    twin = session
    for whim in orders_to_give:
        twin = Session(resume(msgspec.json.decode(msgspec.json.encode(twin.battle.snapshot()), type=Snapshot)))
        assert twin.digest() == session.digest()
        twin.give(whim)
        session.give(whim)
        assert twin.digest() == session.digest() and twin.take_events() == session.take_events()


@settings(max_examples=15)
@given(seeds)
def test_saving_and_resuming_after_every_order_changes_nothing(seed):
    session = ruins(seed).session
    play_with_a_twin_that_reloads(session, whims(session, seed, 40))


def test_nor_does_it_in_a_whole_mission():
    session, bot = stage_skirmish(Skirmish(seed=3)).session, make_bot("veteran", 3)

    def decisions():
        session.take_events()
        while session.battle.flow.outcome is None:
            yield bot.decide(session.battle).order

    play_with_a_twin_that_reloads(session, decisions())


def test_nor_across_boards():
    game = field("escape", 2, (40, 12), level=3, short=True, director=True, hit=1)
    session, bot = game.session, make_bot("sprinter", 1)

    def decisions():
        session.take_events()
        while game.outcome is None and game.round < 40:
            yield bot.decide(game.battle).order

    play_with_a_twin_that_reloads(session, decisions())
    assert game.battle.flow.board == 3
