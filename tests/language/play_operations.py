"""`play_operations.py translated|english` plays each operation, and prints what happened and the author's words."""

import json
import sys

from pseudo import Pseudo

from game.language import speak

if sys.argv[1] == "translated":
    speak(Pseudo())

from game.ai import make_bot
from game.content.content import load_content
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model import events
from game.model.components import Alias, Figure
from game.session.mission_summary import summary_of
from game.systems.story.questions import open_question


def words_of(battle, event):
    match event:
        case events.Spoke(text, who, name) | events.Asked(text, who, name):
            return [text] if who in battle.allies() else [text, name]
        case events.Answered(label) | events.ObjectiveChanged(_, label):
            return [label]
        case events.Appeared(mob, _, figures) if any(battle.world.find(figure, Alias) for figure in figures):
            return [battle.handle(mob).rstrip(" 0123456789")]
        case events.BossCame(figure) if battle.world.find(figure, Alias):
            return [battle.get(figure, Figure).title]
    return []


def played(name, mission):
    session = launch_skirmish(Skirmish(name, seed=1, level=mission.level)).session
    battle, bot, words = session.battle, make_bot("veteran", 0), []
    session.start_recording()
    while battle.flow.active:
        words += question.labels if (question := open_question(battle)) else ()
        session.give(bot.decide(battle).order, undoable=False)
    record = list(session.recorder.record.events())
    words += [text for event in record for text in words_of(battle, event)]
    words += [cache for cache, _ in summary_of(battle, record).caches]
    story = battle.flow.story
    return [[battle.flow.outcome, battle.dice.state.drawn, story.fired, story.ended], list(filter(None, words))]


print(json.dumps({name: played(name, one) for name, one in load_content().missions.items() if one.events}))
