"""Drives the real screens with posted mouse and key events."""

import pygame

from game.content.parsing import shape
from game.launch.skirmish import LaunchedBattle
from game.session.scenario import Scenario, board_of, stage
from game.session.session import Session
from game.ui.battle.scene import BattleScene
from game.ui.render.camera import middle
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.main_loop import MainLoop


class Player:
    def __init__(self, size=(1280, 720), speed="instant"):
        self.app = MainLoop(offscreen=size)
        self.app.settings.speed = speed
        pygame.event.clear()

    @property
    def scene(self):
        return self.app.scene

    @property
    def battle(self):
        return self.scene.session.battle

    def stage(self, **scenario):
        """Start a scenario. Wandering mobs stay put and the run die is 3, unless `dice` says otherwise."""
        scenario["dice"] = {"scatter": [6], "run": [3]} | scenario.get("dice", {})
        if "board" not in scenario:
            scenario.setdefault("size", [40, 21])
        shaped = shape(scenario, Scenario, "test")
        BattleFlow(self.app, lambda: LaunchedBattle(Session(stage(shaped, board_of(shaped), 1)), None)).begin()
        self.wait(0.4)
        return self.settle()

    def settle(self):
        """Wait for the mobs' plans and the odds. They are worked out over several frames."""
        self.tick(0)
        while self.in_battle and self.scene.foreseeing:
            self.tick(0)
        return self

    def post(self, kind, **facts):
        pygame.event.post(pygame.Event(kind, **facts))

    def tick(self, dt=0.02):
        """Run one frame without drawing, since drawing takes most of a frame's time."""
        self.app.update(dt)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.tick(0.05)

    def look(self):
        self.app.frame(0.02)
        return self.app.screen

    def key(self, *names):
        for name in names:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=0)
            self.post(pygame.KEYUP, key=pygame.key.key_code(name), mod=0)
            self.tick()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.tick()

    def move_to(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        self.tick()

    def click_at(self, pixel, button=pygame.BUTTON_LEFT):
        self.move_to(pixel)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.tick()

    def pixel_of(self, cell):
        """Return the cell's pixel, first scrolling by the minimap if a panel or the window's edge hides it."""
        scene = self.scene
        pixel = scene.camera_control.camera.to_screen(middle(cell))
        if scene.hud.covers(pixel) or not self.app.screen.get_rect().collidepoint(pixel):
            window, board = scene.hud.minimap, self.battle.board
            x, y = middle(cell)
            self.click_at(
                (window.x + int(x * window.width / board.width), window.y + int(y * window.height / board.height))
            )
        return scene.camera_control.camera.to_screen(middle(cell))

    def hover(self, cell):
        self.move_to(self.pixel_of(cell))
        self.tick()
        return self.scene.builder.hover

    def click(self, cell):
        self.click_at(self.pixel_of(cell))

    def press(self, label):
        """Click the menu widget that has this label."""
        x, y, width, height = next(widget for widget in self.scene.form.widgets if widget.label == label).box
        (left, top), scale = self.scene.corner(), self.app.scale
        self.click_at((round(left + (x + width * 0.9) * scale), round(top + (y + height / 2) * scale)))

    def entity(self, name):
        return next(n for n in (*self.battle.allies(), *self.battle.mobs()) if self.battle.handle(n) == name)

    def cell_of(self, name):
        return self.battle.cell(self.entity(name))

    @property
    def active(self):
        return self.battle.handle(self.battle.flow.active)

    @property
    def in_battle(self):
        return isinstance(self.scene, BattleScene)
