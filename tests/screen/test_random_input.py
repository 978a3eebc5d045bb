"""Random clicks, keys, gamepad input, text and resizes on every screen.

Frames are stepped directly, so no fault is rescued.
For a longer run, set PLAGUESTORM_WALKS to a range of seeds, as `100-140`, and PLAGUESTORM_STEPS to the steps of each.
"""

import os
import random
import secrets
from collections import deque
from pathlib import Path

import pygame
import pytest
from campaign.last_ship import after_mission, morning_of, new_run
from gamepad import AXES, BUTTONS, VirtualPad
from msgspec.structs import replace
from screenplay import Player
from veterans import after, at_level, with_base

from game.ai import make_bot
from game.ai.campaign_choices import answer_scenes, party_for
from game.campaign.missions import start_mission
from game.campaign.offers import open_sites
from game.launch.skirmish import Skirmish
from game.model.orders import Delegate, Withdraw
from game.rulesets import RULESETS
from game.storage.settings import Settings
from game.ui.battle.scene import BattleScene
from game.ui.core.input.keys import COMMANDS
from game.ui.core.window import SMALLEST
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.campaign_flow import show_campaign
from game.ui.shell.crash_screen import CrashScreen
from game.ui.widgets.form import Choice

STEPS = int(os.environ.get("PLAGUESTORM_STEPS", "80"))
FROM_THE_TITLE = {"demo set-up": "Watch the demo", "codex": "Codex", "mods": "Mods and maps", "settings": "Settings"}
# Their number is odd, so that a long run tries each of them under every ruleset.
ENTRY_POINTS = "base", "versus", "creator", "skirmish", "lesson", "replay", "campaign", "ending", "title"
ENTRY_POINTS += "debrief", "scoreboard", "interlude", "fault", "demo", "watched operation", *FROM_THE_TITLE
THE_LAST_SHIP = "scene", "fort", "operation", "rewards", "last ending", "new run"
ENTRY_POINTS += THE_LAST_SHIP
WALKS = [0, 1, 2, *map(ENTRY_POINTS.index, THE_LAST_SHIP)]
if "PLAGUESTORM_WALKS" in os.environ:
    FIRST, LAST = map(int, os.environ["PLAGUESTORM_WALKS"].split("-"))
    WALKS = range(FIRST, LAST + 1)
REPLAY = Path(__file__).parents[1] / "samples" / "format-1/replays/arrival.replay"
BATTLE_KEYS = [key for _, key in COMMANDS.values()] + ["return", "tab", "i", "space"] * 6 + ["escape", "f5"]
MENU_KEYS = ["return", "tab", "up", "down", "left", "right"] * 3
MENU_KEYS += ["escape", "backspace", "delete", "page up", "page down", "home", "end", "f1", "f2", "f11", *"qez12"]
PAD_BUTTONS = [*BUTTONS, "lt", "rt", *("a", "x", "up", "down", "left", "right") * 3]
TEXTS = "a", "7", " ", "Ωж", "漢😀", "{0}%s", "../x", '"\\', "\u200b", "W" * 60, "fire"
SIZES = SMALLEST, SMALLEST, (300, 200), (1001, 563), (960, 1000), (1500, 540)


def last_ship_at(entry, dice):
    """Return a run of The Last Ship that opens on this screen."""
    campaign = replace(morning_of(dice.randint(2, 5), dice.randrange(100)), report=None)
    if entry == "operation":
        site = dice.choice(open_sites(campaign))
        return start_mission(campaign, site, party_for(campaign, site))
    while entry == "last ending" and not campaign.outcome:
        campaign = answer_scenes(after_mission(campaign, won=dice.random() < 0.8))
    return new_run() if entry == "scene" else after_mission(campaign) if entry == "rewards" else campaign


class Monkey(Player):
    def __init__(self, dice):
        super().__init__(SMALLEST, speed=dice.choice(("instant", "instant", "instant", Settings().speed)))
        self.dice, self.trail = dice, deque(maxlen=12)
        self.pad = VirtualPad()
        self.app.show(TitleScreen(self.app))

    def post(self, kind, **facts):
        self.trail.append(
            f"{type(self.scene).__name__ if self.app.scenes else ''} {pygame.event.event_name(kind)} {facts}"
        )
        super().post(kind, **facts)

    def tick(self, dt=0.05):
        super().tick(dt)
        if not self.app.scenes:  # The game has quit, so it is opened again.
            self.app.show(TitleScreen(self.app))

    def set_up(self, entry, rules):
        self.press(entry)
        if entry == "Campaign":
            self.press("The Tabletop Campaign")
        while self.scene.form.focused.label != "Rules":
            self.key("tab")
        while self.scene.form.focused.value != rules:
            self.key("right")
        for label in [widget.label for widget in self.scene.form.widgets if isinstance(widget, Choice)]:
            for _ in range(self.dice.randrange(8) * (label in ("Mission", "Level", "Zombie Master", "Length"))):
                self.press(label)

    def enter(self, entry, rules):
        """Go to a starting screen, because random input seldom gets past a set-up screen or far into a campaign."""
        if entry in ("skirmish", "versus", "debrief", "scoreboard"):
            self.set_up("Skirmish", rules)
            for label in ("Players: 1", "Squad players", "Zombie Master", "Done") * (entry in ("versus", "scoreboard")):
                self.press(label)
            self.press("Deploy")
        elif entry == "campaign":
            self.set_up("Campaign", rules)
            self.press("Begin")
        elif entry == "lesson":
            self.press("Learn to play")
            self.click_at(self.dice.choice(self.targets()))
        elif entry == "replay":
            self.post(pygame.DROPFILE, file=str(REPLAY))
        elif entry in ("base", "ending"):
            grown = at_level(with_base(rules=rules), 10)
            grown = after(grown, "holdout", figures=20, dead=[grown.party.members[0].name])
            show_campaign(self.app, after(at_level(grown, 10), "escape") if entry == "ending" else grown)
        elif entry == "new run":
            self.press("Campaign")
        elif entry in THE_LAST_SHIP:
            show_campaign(self.app, last_ship_at(entry, self.dice))
        elif entry == "creator":
            self.set_up("Skirmish", rules)
            self.press("Edit")
        elif entry in FROM_THE_TITLE:
            self.press(FROM_THE_TITLE[entry])
        elif entry in ("demo", "watched operation"):
            self.app.navigator.start_demo(Skirmish("arrival" if entry == "demo" else "clinic", rules=rules), "veteran")
        elif entry == "interlude":
            BattleFlow(self.app, Skirmish("seize_the_fort", rules=rules, difficulty="easy")).begin()
        elif entry == "fault":
            self.app.push(CrashScreen(self.app, "A fault", {"The report is here:": "reports/report.txt"}))
        if entry in ("debrief", "scoreboard", "interlude"):
            self.play_out(withdraw=entry != "interlude")
        self.tick()

    def play_out(self, withdraw):
        scene = self.app.scenes[0]
        battle, bot = scene.session.battle, make_bot("veteran", 0)
        while not (battle.flow.outcome or battle.between_boards):
            order = Delegate() if battle.flow.prompt else Withdraw() if withdraw else bot.decide(battle).order
            scene.controller.give(order)
            scene.playback.skip()
        while scene.playback.dialogue.line:  # The last lines come before the debrief.
            scene.playback.dialogue.skip()
        self.wait(2)
        assert not self.in_battle

    def anywhere(self):
        return self.dice.randrange(self.app.screen.width), self.dice.randrange(self.app.screen.height)

    def targets(self):
        """Return a pixel on each thing that responds to the pointer."""
        scene, scale = self.scene, self.app.scale
        if isinstance(scene, BattleScene):
            panels = scene.hud.panels.values()
            rects = [
                spot.rect.move(panel.rect.x - panel.canvas.margin, panel.rect.y - panel.canvas.margin)
                for panel in panels
                for spot in panel.canvas.spots
            ]
        elif isinstance(scene, CodexScreen):
            sheet = scene.sheet()
            rects = [spot.rect.move(scene.corner()).move(-sheet.margin, -sheet.margin) for spot in sheet.spots]
        else:
            boxes = (widget.box for widget in scene.form.widgets)
            rects = [pygame.Rect([side * scale for side in box]).move(scene.corner()) for box in boxes]
        return [(rect.x + int(rect.width * self.dice.random()), rect.centery) for rect in rects] or [self.anywhere()]

    def near_a_figure(self):
        figures = list(self.scene.view.figures.values())
        x, y = self.scene.camera_control.camera.to_screen(self.dice.choice(figures).at)
        pixel = round(x + self.dice.gauss(0, 12)), round(y + self.dice.gauss(0, 12))
        return pixel if self.app.screen.get_rect().collidepoint(pixel) else self.anywhere()

    def press_any_key(self):
        key = pygame.key.key_code(self.dice.choice(BATTLE_KEYS if self.in_battle else MENU_KEYS))
        mod = self.dice.choice((0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LALT))
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)

    def tap(self, pixel, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def drag(self):
        start, (x, y) = self.dice.choice(self.targets()), self.anywhere()
        end = 2 * x - self.app.screen.width // 2, y  # a held button goes on reporting outside the window
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEMOTION, pos=end, rel=(end[0] - start[0], end[1] - start[1]), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)

    def press_pad_buttons(self):
        """Press several, since the focus of a gamepad is lost as soon as another device is used."""
        for name in self.dice.choices(PAD_BUTTONS, k=self.dice.randint(1, 8)):
            self.trail.append(f"{type(self.scene).__name__} gamepad {name}")
            for down in (True, False):
                self.pad.hold(name, down)
                self.tick()
        if self.dice.random() < 0.3:
            self.app.frame(0.05)
            self.tick()

    def tilt_a_stick(self):
        axis = self.dice.choice(AXES[:4])
        self.pad.tilt(axis, self.dice.uniform(-1, 1))
        self.wait(self.dice.choice((0.05, 0.6)))
        self.pad.tilt(axis, 0)

    def replug(self):
        self.pad.unplug()
        self.pad = VirtualPad()

    def resize(self):
        self.app.window.native.size = self.dice.choice(SIZES)

    def lend_to_the_bot(self):
        """Let the bot play for a while, so that the walk also meets fights, the fallen and the results screens."""
        self.key("p")
        self.wait(self.dice.choice((1, 3, 12)))
        self.key("p")

    def step(self):
        dice = self.dice
        inputs = {
            self.press_any_key: 40,
            lambda: self.tap(dice.choice(self.targets())): 30,
            lambda: self.tap(self.anywhere(), dice.choice((1, 1, 2, 3))): 5,
            lambda: self.move_to(dice.choice(self.targets())): 8,
            lambda: self.post(pygame.TEXTINPUT, text=dice.choice(TEXTS)): 5,
            lambda: self.post(pygame.MOUSEWHEEL, x=0, y=dice.choice((-3, -1, 1, 3)), precise_y=dice.uniform(-2, 2)): 2,
            lambda: self.post(dice.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE))): 1,
            lambda: self.post(pygame.QUIT): 0.1,
            self.press_pad_buttons: 20,
            self.tilt_a_stick: 3,
            self.replug: 0.5,
            self.drag: 2,
            self.resize: 0.3,
        }
        if self.in_battle:
            inputs |= {
                lambda: self.tap(self.near_a_figure()): 12,
                lambda: self.move_to(self.near_a_figure()): 8,
                self.lend_to_the_bot: 1,
            }
        elif any(isinstance(scene, BattleScene) for scene in self.app.scenes):
            inputs[lambda: self.key("escape")] = 15
        dice.choices(list(inputs), list(inputs.values()))[0]()
        # Now and then several inputs arrive within one frame, as they do after a stall.
        if dice.random() < 0.8:
            self.tick()
        if dice.random() < 0.1:
            self.app.frame(0.05)
            self.tick()


@pytest.mark.parametrize("seed", WALKS)
def test_random_input_never_raises_an_error(seed, monkeypatch):
    dice = random.Random(seed)
    monkeypatch.setattr(secrets, "randbelow", dice.randrange)
    monkeypatch.setattr(secrets, "randbits", dice.getrandbits)
    monkey = Monkey(dice)
    try:
        monkey.enter(ENTRY_POINTS[seed % len(ENTRY_POINTS)], list(RULESETS)[seed % len(RULESETS)])
        for _ in range(STEPS):
            monkey.step()
    except Exception as fault:
        fault.add_note("\n".join(monkey.trail))
        raise
    finally:
        monkey.pad.unplug()
        unwritten = monkey.app.writer.finish()
    assert not unwritten
