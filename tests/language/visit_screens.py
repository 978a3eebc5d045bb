"""Visits the main screens in the made-up language, and prints every text that was drawn or offered as a tip."""
# ruff: noqa: E402

import json

from pseudo import Pseudo, disguise

from game.language import speak

speak(Pseudo())

from campaign.last_ship import after_mission, morning_of, new_run
from msgspec.structs import replace
from screenplay import Player
from veterans import after, at_level, with_base

from game.ai.campaign_choices import answer_scenes
from game.codex.codex import load_codex
from game.launch.skirmish import Skirmish
from game.rulesets import RULESETS
from game.ui.core import theme
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.campaign_flow import show_campaign
from game.ui.widgets.canvas import Canvas

seen = set()
typeset, spot = theme.typeset, Canvas.spot


def drawn(text, face):
    seen.add(text)
    return typeset(text, face)


def offered(canvas, box, click=None, tip=None, *rest, **named):
    seen.update((tip.title, tip.text, tip.warning) if tip else ())
    spot(canvas, box, click, tip, *rest, **named)


theme.typeset, Canvas.spot = drawn, offered


class Visitor(Player):
    def visit(self, *labels):
        for label in labels:
            self.press(disguise(label))
            self.look()

    def from_the_title(self, *labels):
        self.app.show(TitleScreen(self.app))
        self.look()
        self.visit(*labels)

    def see(self, *keys):
        for key in keys:
            self.key(key)
            self.look()


def hear_a_story(visitor):
    options = [
        {"label": "Ring", "do": [{"noise": 3, "at": [0, 0]}, {"give": "med_kit"}]},
        {"label": "Go", "do": [{"win": True}]},
    ]
    visitor.stage(
        survivors=[{"name": "Ilse", "at": [18, 10]}],
        objectives=[{"id": "wait", "label": "Wait", "kind": "survive", "rounds": 3}],
        civilians=[{"name": "Varga", "at": [2, 2]}],
        caches=[{"name": "Locker", "at": [4, 4]}],
        events=[
            {"when": {"round": 1}, "do": [{"say": "Hello.", "by": "Radio"}, {"choose": "Well?", "options": options}]}
        ],
    )
    visitor.wait(0.6)
    visitor.see("space", "0", "2")
    visitor.wait(1)
    visitor.look()


def walk():
    visitor = Visitor((960, 540))
    for way in (
        ("Settings", "Keys"),
        ("Mods and maps", "New mod"),
        ("Scenarios",),
        ("Skirmish", "See all"),
        ("Watch the demo",),
        ("Codex",),
        ("Learn to play",),
        ("Campaign",),
        ("Skirmish", "Edit"),
    ):
        visitor.from_the_title(*way)
    visitor.from_the_title("Learn to play")
    visitor.see("return", "return")
    for rules in RULESETS:
        seen.update(words for page in load_codex(rules).pages for words in page.words)
        BattleFlow(visitor.app, Skirmish("holdout", rules=rules, squad=2, seed=3, level=4)).begin()
        visitor.wait(1)
        visitor.see("2", "left", "4", "3", "up", "1", "right", "right", "space")
        visitor.wait(1)
        visitor.see("tab", "p")
        visitor.wait(1.5)
        visitor.see("p")
        show_campaign(visitor.app, at_level(with_base(rules=rules), 3))
        visitor.look()
        visitor.see("escape")
        visitor.see(*"e" * len(visitor.scene.pages))
    show_campaign(visitor.app, replace(morning_of(3), report=None))
    visitor.see(*"e" * len(visitor.scene.pages))
    hear_a_story(visitor)
    BattleFlow(visitor.app, Skirmish(squad=1)).begin()
    visitor.wait(1)
    visitor.see("f1", "escape", "escape")
    visitor.visit("Withdraw", "Withdraw")
    visitor.wait(4)
    visitor.look()
    show_campaign(visitor.app, after(at_level(after(at_level(with_base(), 10), "holdout"), 10), "escape"))
    visitor.look()
    for campaign in new_run(), answer_scenes(after_mission(morning_of(10))):
        show_campaign(visitor.app, campaign)
        visitor.see("tab", "return")
    visitor.app.writer.finish()
    visitor.from_the_title("Load")
    visitor.from_the_title("Replays")
    visitor.see("return")


walk()
print(json.dumps(sorted(seen)))
