"""Lessons and puzzles, with no screen."""

import json
import random

import pytest

from game.ai import make_bot
from game.model.components import Health, Intent, Mob
from game.model.events import Moved
from game.model.orders import Charge, End, Focus, Hide, Move, Overwatch, Shoot, Use, Withdraw
from game.model.round_state import Mod
from game.session import lessons
from game.session.lessons import FOLDER, exercise, set_up, step_due, story_of, syllabus, verdict_on
from game.systems.horde.forecast import forecast
from game.tiled.load import load_map

LESSONS, PUZZLES = syllabus().lessons, syllabus().puzzles
BOARDS = {}


class Attempt:
    def __init__(self, name, seed=1):
        self.task = exercise(name)
        path = FOLDER / self.task.position.map
        if path not in BOARDS:
            BOARDS[path] = load_map(path).board
        self.session = set_up(self.task, BOARDS[path], seed)
        self.battle = self.session.battle

    @property
    def verdict(self):
        return verdict_on(self.task, self.battle, story_of(self.session))

    def step(self, read=0):
        return step_due(self.task, self.battle, story_of(self.session), read)

    def play(self, *orders):
        for order in orders:
            self.session.give(order)
        return self

    def sit_out(self):
        while not self.verdict:
            self.session.give(End())
        return self.verdict


def test_every_file_is_in_the_syllabus():
    assert {path.stem for path in FOLDER.glob("*.toml")} == {
        *LESSONS,
        *syllabus().masters_lessons,
        *PUZZLES,
        "kit",
        "syllabus",
    }


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzles_solution_wins_without_a_random_roll(name):
    attempt = Attempt(name)
    assert attempt.verdict is None
    attempt.play(*attempt.task.position.orders)
    assert attempt.verdict.won
    assert attempt.battle.dice.state.drawn == 0


ALARM_FULL = "The alarm is full. The round itself adds to it, so there is room for only one shot."
OBVIOUS_ORDERS = [
    ("short_fuse", [Move((20, 13)), Shoot("Zombies 1")], "Okoro is hurt."),
    ("short_fuse", [Shoot(to=(24, 14)), Overwatch()], "Okoro is hurt."),
    ("after_you", [Move((22, 8)), End(), Move((21, 8)), Shoot("Zombies 1")], "A survivor is hurt."),
    ("after_you", [Overwatch(), Move((22, 8)), Shoot("Zombies 1")], "A survivor is hurt."),
    ("single_file", [Shoot("Zombies 1")], "A survivor is hurt."),
    ("single_file", [Move((26, 14)), Shoot("Zombies 1")], "A survivor is hurt."),
    ("last_one_in", [Shoot("Infected 1")] * 2 + [End()] + [Shoot("Infected 1")] * 2, "The Infected got to you."),
    (
        "last_one_in",
        [Move((26, 16)), Move((26, 12)), End(), Move((26, 14)), Move((26, 10))],
        "The Infected got to you.",
    ),
    ("wait_for_it", [Move((22, 5)), Move((20, 5))], "The Hunter got to Ilse."),
    ("wait_for_it", [Overwatch()], "The Hunter got to Ilse."),
    ("wait_for_it", [Move((26, 14)), Overwatch()], "The Hunter got to Ilse."),
    ("sleight_of_hand", [Move((30, 8)), Move((31, 8))], "The mob has noticed Mireille."),
    ("sleight_of_hand", [Use("lure", (27, 17)), Move((30, 8))], "Time is up."),
    ("warm_welcome", [Use("fire_line", (23, 15))], "A survivor is hurt."),
    ("warm_welcome", [End(), Move((23, 15)), Use("shove")], "Time is up."),
    ("warm_welcome", [Use("fire_line", (25, 15)), End(), Move((23, 14)), Use("shove")], "Time is up."),
    ("hush", [Shoot("Moaners")] * 2, ALARM_FULL),
    ("hush", [Shoot("Moaners"), End(), Move((21, 14)), Charge("Moaners")], "A survivor is hurt."),
    ("hush", [Use("stagger", target="Moaners"), Shoot("Moaners")], ALARM_FULL),
    ("noise", [Shoot("Stray pair")], "The Horde has noticed you. Put the bus between you and it, then fire."),
]


@pytest.mark.parametrize(("name", "orders", "why"), OBVIOUS_ORDERS)
def test_the_obvious_orders_lose_the_exercise(name, orders, why):
    assert Attempt(name).play(*orders).sit_out() == (False, why)


@pytest.mark.parametrize("name", LESSONS + PUZZLES)
def test_doing_nothing_wins_nothing(name):
    attempt = Attempt(name)
    assert attempt.verdict is None and attempt.step() in (0, -1)
    assert not attempt.sit_out().won


@pytest.mark.parametrize("name", PUZZLES)
def test_a_solution_still_wins_when_the_classes_are_retuned(name, monkeypatch):
    feeble = {"stats": {"ws": 1, "bs": 1, "s": 1, "w": 1, "i": 1}}
    tables = {
        "storm/weapons.toml": {gun: {"range": 2, "shots": 1} for gun in ("carbine", "shotgun", "rifle", "flamer")},
        "storm/profiles.toml": {
            "base": feeble,
            "classes": dict.fromkeys(("sergeant", "rifleman", "medic", "engineer", "pyro", "sniper"), feeble),
            "undead": {kind: {"stats": {"t": 9, "w": 5}} for kind in ("zombie", "infected", "hunter", "howler")},
        },
    }
    stage = lessons.stage
    monkeypatch.setattr(lessons, "stage", lambda *how, kit: stage(*how, kit=(Mod("retuned", json.dumps(tables)), *kit)))
    attempt = Attempt(name)
    assert attempt.play(*attempt.task.position.orders).verdict.won


def test_with_fixed_dice_a_preview_is_the_result_and_changes_nothing():
    attempt = Attempt("short_fuse").play(Move((20, 13)))
    before = attempt.session.digest()
    odds = attempt.session.preview(Shoot(to=(19, 9))).odds
    assert (odds.kills, odds.burst_chance, sorted(odds.bursts)) == ({7: 1}, 1, [(17, 9), (19, 9)])
    assert attempt.session.digest() == before


def test_with_fixed_dice_each_shots_preview_is_certain():
    attempt = Attempt("last_one_in")
    assert attempt.session.preview(Shoot("Infected 1")).odds.wounds == {3: 1}
    assert attempt.play(Shoot("Infected 1")).session.preview(Shoot("Infected 1")).odds.wounds == {0: 1}


def test_with_fixed_dice_the_preview_of_hiding_is_certain():
    assert Attempt("sleight_of_hand").play(Move((23, 7))).session.preview(Hide()).chance == 0


def test_with_fixed_dice_a_charge_costs_the_wounds_that_its_preview_showed():
    attempt = Attempt("single_file")
    brandt, risks = attempt.battle.flow.active, attempt.session.preview(Charge("Zombies 1")).odds.risks
    full = attempt.battle.get(brandt, Health).wounds
    lost = full - attempt.play(Charge("Zombies 1")).battle.get(brandt, Health).wounds
    assert lost and risks == {brandt: {lost: 1}}


@pytest.mark.parametrize("name", LESSONS + PUZZLES)
def test_an_exercise_fixes_only_rolls_that_the_screen_can_name(name):
    assert set(exercise(name).position.dice) <= set(syllabus().fixed)


@pytest.mark.parametrize("seed", range(3))
def test_the_mobs_roll_what_the_lesson_on_reactions_says(seed):
    battle = Attempt("reactions", seed).battle
    rolled = {battle.handle(mob): sum(battle.get(mob, Intent).faces) for mob in battle.mobs()}
    assert rolled == {"Keen mob": 7, "Dazed mob": 3}


@pytest.mark.parametrize("name", ["two_actions", "unnoticed", "after_you", "sleight_of_hand"])
def test_wandering_mobs_stay_put_where_the_exercise_says_so(name):
    attempt = Attempt(name)
    attempt.sit_out()
    assert not any(isinstance(event, Moved) for event in story_of(attempt.session))


def test_a_spent_tool_is_not_ready_while_the_puzzle_lasts():
    attempt = Attempt("last_one_in").play(End(), Move((30, 19)))
    assert "Shove is ready again" in attempt.session.refusal(Use("shove"))


@pytest.mark.parametrize("seed", range(3))
def test_the_sure_action_takes_the_odds_from_likely_to_nothing(seed):
    attempt = Attempt("sure_thing", seed)
    okoro, danger = attempt.battle.flow.active, attempt.session.danger
    assert danger(End()).risk(okoro).hurt > 0.5
    assert danger(Use("suppress", target="Infected 1")).risk(okoro).hurt == 0


@pytest.mark.parametrize("name", ["keep_it_down", "hush"])
def test_the_moaners_are_about_to_moan(name):
    battle = Attempt(name).battle
    assert "moan" in forecast(battle, battle.mobs()[0]).acts


def test_in_the_lesson_on_the_alarm_a_volley_is_overheard_and_costs_less_than_a_moan():
    idle, fired = Attempt("keep_it_down").play(End()), Attempt("keep_it_down").play(Shoot("Moaner"))
    (patients,) = (mob for mob in fired.battle.mobs() if fired.battle.handle(mob) == "Patients")
    assert fired.battle.get(patients, Mob).state == "searching"
    assert fired.play(End()).battle.flow.alarm < idle.battle.flow.alarm


def test_the_preview_of_a_shove_tells_of_the_fire():
    attempt = Attempt("warm_welcome").play(Use("fire_line", (25, 15)), End(), Move((23, 15)))
    assert attempt.session.preview(Use("shove")).says == "to shove them into the fire"


def test_shooting_the_sentry_is_no_takedown():
    attempt = Attempt("not_a_sound").play(Use("lure", (32, 12)), End(), Move((27, 13)), Shoot("Sentry"))
    assert not attempt.sit_out().won


def test_a_lure_that_the_sentry_does_not_hear_ends_the_lesson_and_says_why():
    assert "did not hear" in Attempt("not_a_sound").play(Use("lure", (20, 8))).verdict.text
    assert Attempt("not_a_sound").play(Use("lure", (32, 12))).verdict is None


def test_completing_a_later_step_skips_the_earlier_ones():
    assert Attempt("two_actions").play(End(), Focus()).step() == 2


def test_undo_takes_the_lesson_back_to_an_earlier_step():
    attempt = Attempt("noise").play(Move((14, 11)))
    assert attempt.step() == 3
    attempt.session.undo()
    assert (attempt.step(), attempt.step(read=2)) == (0, 2)


def test_a_battle_that_ends_early_loses_the_lesson():
    assert not Attempt("way_out").play(Withdraw()).verdict.won


@pytest.mark.parametrize("name", LESSONS + PUZZLES)
def test_random_orders_always_reach_a_verdict_that_then_stands(name):
    for seed in range(2 if name in PUZZLES else 1):
        attempt, bot, chance = Attempt(name, seed), make_bot("random", seed), random.Random(seed)
        while not attempt.verdict:
            assert attempt.battle.flow.round <= attempt.task.rounds
            if attempt.session.can_undo and chance.random() < 0.2:
                attempt.session.undo()
            attempt.play(bot.decide(attempt.battle).order)
        verdict = attempt.verdict
        if attempt.battle.flow.active:
            attempt.play(Withdraw())
        assert verdict.text and attempt.verdict == verdict


@pytest.mark.parametrize("mobs", ["", "mobs = [{ at = [[5, 5]] }]"])
def test_an_exercise_needs_no_mob_and_no_names(tmp_path, monkeypatch, mobs):
    monkeypatch.setattr(lessons, "FOLDER", tmp_path)
    head = 'name = "A"\nabout = "B"\nmoral = "C"\nlook = [1, 1]\nrounds = 1\ngoals = []\n'
    (tmp_path / "bare.toml").write_text(f"{head}[position]\nsurvivors = [{{ at = [1, 1] }}]\n{mobs}")
    assert len(exercise.__wrapped__("bare").position.mobs) == bool(mobs)
