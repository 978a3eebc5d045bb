"""`play_battles.py FOLDER translated|english` plays with no screen, keeps the records, and prints the results."""

import json
import sys
from pathlib import Path

from pseudo import Pseudo

from game.language import speak

if sys.argv[2] == "translated":
    speak(Pseudo())

import msgspec

from game.ai import make_bot
from game.launch.skirmish import Skirmish, launch_skirmish
from game.rulesets import RULESETS
from game.session import lessons
from game.storage.archive import Archive
from game.storage.saves import read_save
from game.tiled.load import load_map

SAMPLE = Path(__file__).parents[1] / "samples" / "format-1/saves/campaign-on-a-map.save"
ROUNDS = 4


def played(name, session):
    battle, bot = session.battle, make_bot("veteran", 0)
    last = battle.flow.round + ROUNDS
    while battle.flow.active and battle.flow.round < last:
        session.give(bot.decide(battle).order, undoable=False)
    (Path(sys.argv[1]) / f"{name}.json").write_bytes(msgspec.json.encode(session.recorder.record))
    return [battle.dice.state.drawn, battle.flow.kills, battle.flow.outcome, sorted(battle.occupant.items())]


def skirmish(rules):
    session = launch_skirmish(Skirmish("holdout", rules=rules, difficulty="hard", squad=3, seed=3, level=6)).session
    session.start_recording()
    return played(rules, session)


def exercise(name):
    """Play a puzzle by its solution, or a lesson with a bot."""
    task = lessons.exercise(name)
    session = lessons.set_up(task, load_map(lessons.FOLDER / task.position.map).board, 1)
    for order in task.position.orders:
        session.give(order)
    facts = played(name, session) if task.steps else []
    battle, story = session.battle, lessons.story_of(session)
    verdict = lessons.verdict_on(task, battle, story)
    return [*facts, verdict and verdict.won, task.steps and lessons.step_due(task, battle, story, 0)]


results = {rules: skirmish(rules) for rules in RULESETS}
results |= {name: exercise(name) for name in (*lessons.syllabus().lessons, *lessons.syllabus().puzzles)}
loaded = read_save(Archive(SAMPLE)).battle.session()
loaded.start_recording()  # The sample's own orders were played under an earlier release's rules.
results["sample"] = played("sample", loaded)
print(json.dumps(results))
