"""The rules for a person in the Master's seat: deploying, buying, steering and scoring."""

import random
from collections import Counter
from fractions import Fraction
from itertools import takewhile

import msgspec
import pytest
from seats.versus import mission, versus
from tabletop import CHARGE, COVER_FIRE, DEADLY, FIRE_MOVE, MOVE_FIRE, STUNNED

from game.ai import make_bot
from game.dice.dice import DiceState, SeededDice
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model import events
from game.model.components import Contact
from game.model.orders import Delegate, Deploy, Done, End, Lay, Part, Play, Send, Steer
from game.model.round_state import AskBuy, AskDeploy, AskSteer
from game.model.seats import seating_for
from game.rulesets import RULESETS
from game.session.danger.report import Risk, worst_of
from game.session.master_preview import next_income
from game.session.record import Record
from game.session.verify import first_difference
from game.storage.saves import SavedBattle
from game.systems.horde.forecast import forecast, threatened
from game.systems.master.buying import order_for, ways_in
from game.systems.master.deployment import deployment_cells
from game.systems.master.offers import offers, purse
from game.systems.master.score import score_of, score_sheet
from game.systems.master.steering import places_for, power_of, preys_of

OPEN = """
a...............Z...
....................
....................
....................
....................
b...................
"""
CHARGE_RANGE = """
a....ZZ.
......Z.
........
b.......
"""
VOLLEY_RANGE = """
a..............TT
...............T.
.................
b................
"""


def places(game, mob, prey, power=False):
    return places_for(game.battle, game[mob], game.forecast(mob), game[prey], power)


def test_under_the_guideline_the_master_deploys_within_the_missions_limits():
    game = mission(director=False)
    mob = next(iter(game.prompt.mobs))
    name, cells = game.battle.handle(mob), sorted(deployment_cells(game.battle, game.prompt, mob))
    assert game.from_squad(cells) >= 30
    assert '30" or more' in game.session.refusal(Deploy(name, game.battle.cell(game.battle.allies()[0])))
    assert game.session.refusal(End())
    before = game.cells(name)
    game.give(Deploy(name, cells[len(cells) // 2]))
    assert cells[len(cells) // 2] in game.cells(name)
    assert game.from_squad(game.cells(name)) >= 30
    game.session.undo()
    assert game.cells(name) == before
    assert game.give(Done()).battle.flow.active
    assert "nothing to decide" in game.session.refusal(Done())


def test_under_the_guideline_a_mob_from_an_edge_may_be_moved_along_the_edges():
    game = mission("holdout", director=False).give(Done())
    while not isinstance(game.prompt, AskDeploy):
        game.give(Delegate() if game.prompt else End())
    assert game.round > 1
    assert game.prompt.origins == ("edges",)


def test_a_starting_mob_is_face_up_and_can_be_taken_back_until_the_horde_is_done():
    game = mission()
    points, offer = purse(game.battle), offers(game.battle)[0]
    order = order_for(
        offer, next(cell for cell in ways_in(game.battle) if not game.session.refusal(order_for(offer, cell)))
    )
    game.give(order)
    assert (len(game.battle.mobs()), game.markers, purse(game.battle)) == (1, [], points - offer.price)
    game.session.undo()
    assert (game.battle.mobs(), purse(game.battle)) == ([], points)
    assert not game.give(order).give(Done()).session.can_undo
    assert game.battle.flow.budget == 0


def test_buying_pays_bluffs_and_saves_and_the_log_tells_only_the_count():
    game = mission().to_masters_turn()
    (mob, *_, bluff), (here, there, *_) = offers(game.battle), ways_in(game.battle)
    game.battle.update_flow(budget=0.0)
    assert f"costs {mob.price:g}" in game.session.refusal(order_for(mob, here))
    game.battle.update_flow(budget=20.0)
    assert "or more from any survivor" in game.session.refusal(Lay(game.battle.cell(game.battle.standing_allies()[0])))
    game.session.take_events()
    game.give(order_for(mob, here)).give(Lay(there))
    assert "already" in game.session.refusal(Lay(there))
    assert game.markers == [Contact(here, mob.kind, size=mob.size), Contact(there, None)]
    assert game.battle.flow.budget == 20 - mob.price - bluff.price
    assert [type(event) for event in game.battle.events] == [events.MarkerPlaced] * 2
    assert game.give(Done()).said("lays 2 markers")


def test_the_master_is_asked_with_an_empty_budget_so_that_the_squad_learns_nothing():
    game = mission().to_masters_turn()
    game.battle.update_flow(budget=0.0)
    assert game.give(Done()).to_masters_turn().round == 3


@pytest.mark.parametrize("name", ["arrival", "holdout"])
def test_an_unspent_budget_grows_by_the_income_that_was_shown(name):
    game = mission(name).to_masters_turn()
    expected = game.battle.flow.budget + next_income(game.battle)
    assert game.give(Done()).to_masters_turn().battle.flow.budget == pytest.approx(expected)
    assert expected > next_income(game.battle) > 0


def test_a_delegated_turn_is_taken_by_the_masters_bot():
    game = mission().give(Delegate())
    assert not isinstance(game.prompt, AskBuy)
    assert len(game.battle.mobs()) > len(game.battle.numbers.director.sentries)


def test_a_mob_is_steered_to_another_prey_and_along_another_route():
    game = versus(OPEN, reaction=MOVE_FIRE).to_prompt()
    assert (12, 0) in places(game, "Z", "a")
    assert "nearer a" in game.session.refusal(Steer("a", (11, 0)))
    assert "nearer a" in game.session.refusal(Steer("a", (17, 0)))
    ends = game.preview_turn(Steer("b", (14, 2))).paths[game["Z.0"]][-1]
    assert game.give(Steer("b", (14, 2))).at("Z.0") == ends == (14, 2)


def test_only_those_whom_it_notices_may_be_its_prey():
    game = versus("a...............Z....................b", reaction=MOVE_FIRE).to_prompt()
    assert "has not noticed b" in game.session.refusal(Steer("b"))


def test_a_mob_that_rolled_cover_is_steered_only_into_cover():
    game = versus(
        """
        a...........=...Z...
        ....................
        .............=......
        """,
        reaction=COVER_FIRE,
    ).to_prompt()
    allowed = places(game, "Z", "a")
    assert allowed and all(game.battle.ground.cover(cell, (0, 0)) for cell in allowed)
    assert "rolled cover" in game.session.refusal(Steer("a", (15, 0)))


@pytest.mark.parametrize("picture, reaction", [(OPEN, STUNNED), ("a.....Z", MOVE_FIRE), (f"a{'.' * 30}Z", MOVE_FIRE)])
def test_nothing_is_asked_of_a_stunned_mob_a_charge_with_one_prey_or_a_wanderer(picture, reaction):
    game = versus(picture, reaction=reaction)
    for _ in game.battle.standing_allies():
        game.end()
    assert (game.round, game.prompt) == (2, None)


def test_a_charge_goes_to_the_chosen_prey_and_cannot_be_declined():
    game = versus(
        """
        a....Z..
        ........
        ........
        b.......
        """,
        reaction=MOVE_FIRE,
    ).to_prompt()
    assert "must" in game.session.refusal(Steer("b", (4, 1)))
    assert set(game.give(Steer("b")).struck()) == {"b", "Z.0"}


def test_one_key_leaves_the_whole_round_to_the_computer():
    game = (
        versus(
            """
        a...............Z...
        ....................
        ....................
        ................Y...
        """,
            reaction=MOVE_FIRE,
        )
        .to_prompt()
        .give(Delegate(round=True))
    )
    assert (game.round, game.prompt) == (2, None)
    assert game.to_prompt().round == 2


@pytest.mark.parametrize(
    "picture, reaction", [(CHARGE_RANGE, MOVE_FIRE), (VOLLEY_RANGE, FIRE_MOVE)], ids=["charge", "volley"]
)
def test_the_odds_shown_are_those_of_the_dice(picture, reaction):
    game = versus(picture, reaction=reaction).to_prompt()
    spread, start, lost = game.preview_turn(Steer("b")).odds.risks[game["b"]], game.battle.snapshot(), Counter()
    for seed in range(200):
        game.battle.restore(start)
        game.battle.dice = SeededDice(DiceState(seed, forced={"reaction": (STUNNED,)}))
        before = game.wounds("b")
        lost[before - game.give(Steer("b")).wounds("b")] += 1
    assert spread[0] < Fraction(9, 10)
    assert all(abs(lost[wounds] / 200 - chance) < 0.08 for wounds, chance in spread.items())


def test_the_preview_finds_overwatch_and_changes_nothing():
    game = versus("a...............Z", reaction=MOVE_FIRE, **DEADLY).do("overwatch")
    digest, (hazard,) = game.session.digest(), game.preview_turn(Steer("a")).hazards
    assert hazard.by == game["a"] and 0 < hazard.odds.kill_chance < 1
    assert game.session.digest() == digest
    assert game.give(Steer("a")).said("overwatch")


def test_the_eidolon_casts_at_the_masters_mark_or_not_at_all():
    game = versus(
        """
        a................Z..
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        b...................
        """,
        Z={"kind": "eidolon"},
        nerve=6,
    ).to_prompt()
    assert set(game.preview_turn(Steer("b", power=True)).pins) >= {game["b"]}
    assert not game.preview_turn(Steer("a")).pins
    game.give(Steer("b", power=True))
    assert [event.at for event in game.seen(events.PowerUsed)] == [game.at("b")]


def test_the_hunter_crouches_and_jumps_when_told():
    game = (
        versus(
            """
        a..................................................Z
        ....................................................
        ....................................................
        ....................................................
        ....................................................
        """,
            Z={"kind": "hunter"},
        )
        .to_prompt()
        .give(Steer("a", power=True))
    )
    assert game.has("Z.0", "prepared")
    landing = min(places(game.to_prompt(), "Z", "a", True), key=lambda cell: (-cell[1], cell))
    game.give(Steer("a", landing, True))
    assert [e.paths[game["Z.0"]][-1] for e in game.seen(events.Moved) if e.manner == "jump"] == [landing]


@pytest.mark.parametrize("power", [False, True])
def test_the_howler_howls_only_when_told(power):
    game = versus("a.....II", I={"boss": "howler"}, hit=1).to_prompt().give(Steer("a", power=power))
    assert bool(game.seen(events.Noise)) == power


def test_the_master_scores_for_wounds_falls_and_rounds():
    game = (
        versus("""
        a...............................
        ................................
        b..............................Z
        """)
        .to_round(3)
        .hurt("a", 1)
        .hurt("b")
    )
    assert [line.number for line in score_sheet(game.battle)] == [5, 1, 2, 0]
    assert score_of(game.battle) == 5 * 2 + 5 + 2


def test_a_master_who_sits_down_in_mid_battle_scores_from_then_on():
    game = versus("""
        a...............................
        ................................
        b..............................Z
        """)
    game.to_round(3).hurt("a", 1).hurt("b")
    game.session.reseat(seating_for(1, False))
    game.session.reseat(seating_for(1, True))
    assert score_of(game.battle) == 0
    game.hurt("a", 1).to_round(4)
    assert [line.number for line in score_sheet(game.battle)] == [1, 0, 1, 0]


def test_leaving_every_decision_to_the_computer_plays_the_computers_battle():
    bot, told = make_bot("veteran", 0), []
    for session in mission(director=False).session, launch_skirmish(Skirmish(director=False)).session:
        while not session.battle.flow.outcome and session.battle.flow.round < 7:
            session.give(Delegate() if session.battle.flow.prompt else bot.decide(session.battle).order, False)
        told.append(session.battle.events)
    assert told[0] == told[1]


def any_order(battle, pick):
    match battle.flow.prompt:
        case AskBuy() if pick.random() < 0.9:
            cell, mob = pick.choice(ways_in(battle)), battle.handle(pick.choice(battle.mobs() or battle.humans()))
            plays = [Play(card, cell, mob) for card in battle.flow.master.hand]
            return pick.choice([order_for(pick.choice(offers(battle)), cell), Send(mob, cell), Part(mob), *plays])
        case AskSteer(mob):
            plan = forecast(battle, mob)
            power = bool(power_of(battle, mob, plan)) and pick.random() < 0.7
            if preys := preys_of(battle, mob, plan, power):
                prey = pick.choice(preys)
                to = pick.choice([None, *sorted(places_for(battle, mob, plan, prey, power))])
                return Steer(battle.handle(prey), to, power)
            return Delegate()
    return Done()


def assert_as_previewed(battle, mob, preview):
    own = list(takewhile(lambda event: not isinstance(event, events.Activated | events.RoundBegan), battle.events))
    shots = [e.by for e in own if isinstance(e, events.Attacked) and e.style != "melee" and e.by in battle.allies()]
    assert shots[:1] == [hazard.by for hazard in preview.hazards[:1]]
    if not shots and preview.plan.deed != "prepare":
        moves = (event.paths for event in own if isinstance(event, events.Moved) and event.who == mob)
        ends = {figure: path[-1] for paths in moves for figure, path in paths.items()}
        assert ends == {figure: path[-1] for figure, path in preview.paths.items()}


@pytest.mark.parametrize("rules", RULESETS)
def test_a_versus_battle_keeps_to_the_shown_reach_and_saves_at_every_kind_of_prompt(rules):
    game, bot, pick, saved = mission(rules=rules, level=3), make_bot("sprinter", 0), random.Random(1), set()
    session, battle = game.session, game.battle
    session.start_recording()
    while not game.outcome and game.round < 7:
        if not (ask := game.prompt):
            session.give(bot.decide(battle).order)
            continue
        if type(ask) not in saved:
            saved.add(type(ask))
            kept = msgspec.json.decode(msgspec.json.encode(SavedBattle.of("0", session)), type=SavedBattle)
            assert kept.session().digest() == session.digest()
        order = any_order(battle, pick)
        if isinstance(order, Steer):
            preview, reach = game.preview_turn(order), threatened(battle, ask.mob)
            assert all(battle.cell(who) in reach for who in preview.plan.quarries)
            session.take_events()
            session.give(order)
            assert_as_previewed(battle, ask.mob, preview)
        elif not session.refusal(order):
            session.give(order)
    assert saved == {AskBuy, AskSteer}
    assert first_difference(msgspec.json.decode(msgspec.json.encode(session.recorder.record), type=Record)) is None


def test_the_log_says_when_a_mob_has_only_one_course():
    assert "Z (A) has only one course" in versus("a.....Z", reaction=FIRE_MOVE).end().log


HUDDLE = """
a.......
b......Z
c.......
"""


@pytest.mark.parametrize("prey", "abc")
def test_a_charging_figure_beside_several_survivors_strikes_the_masters_choice(prey):
    game = versus(HUDDLE, reaction=CHARGE, hit=1).to_prompt()
    assert set(game.preview_turn(Steer(prey)).odds.risks) == {game[prey]}
    assert prey in game.give(Steer(prey)).struck() and not set("abc").difference(prey) & set(game.struck())


def test_the_squads_odds_cover_every_prey_that_the_master_may_choose():
    game = versus("a.......ZZZ\nb.......ZZZ\nc.......ZZ.", a={"i": 10}, b={"i": 9}, c={"i": 8}, reaction=CHARGE).end(2)
    shown = game.session.danger(End())
    game.to_prompt()
    for prey in "abc":
        for who, spread in game.preview_turn(Steer(prey)).odds.risks.items():
            assert shown.risk(who).hurt >= 1 - spread.get(0, 0) - 0.005  # A large table is sampled.


def test_a_suppressed_mob_is_offered_only_the_cells_that_it_gets_to():
    game = versus(OPEN, a={"kind": "rifleman", "i": 10}, reaction=MOVE_FIRE).use("suppress", target="Z").to_prompt()
    offered = places(game, "Z", "a")
    assert offered and all(game.preview_turn(Steer("a", cell)).paths[game["Z.0"]][-1] == cell for cell in offered)


def test_the_worst_of_several_risks_takes_each_highest_figure_and_every_attacker():
    worst = worst_of([Risk(0.3, 0.1, mobs=(5,), unlikely=(6, 7)), Risk(0.4, 0.05, mobs=(6,))])
    assert worst == Risk(0.4, 0.1, mobs=(5, 6), unlikely=(7,))
