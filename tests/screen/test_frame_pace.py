"""A screen that nobody is using is seldom drawn, and yet never goes out of date. Time here is simulated."""

import pygame
import pytest
from campaign.last_ship import new_run
from screenplay import Player

from game.model.orders import End
from game.storage.slots import newest_first
from game.ui.core.app import Scene
from game.ui.modes.demo import title_backdrop
from game.ui.screens.title import TitleScreen
from game.ui.shell.campaign_flow import show_campaign
from game.ui.shell.frame_pace import Pace

YARD = {"survivors": [{"at": [18, 10]}], "mobs": [{"at": [[30, 10]]}]}


class Watcher(Player):
    """Runs the main loop at the pace that it asks for, and counts what it draws and shows."""

    def __init__(self, reduced_motion=True):
        super().__init__((960, 540))
        self.app.settings.reduced_motion = reduced_motion
        self.draws, self.shown, draw = 0, None, self.app._draw

        def counted():
            self.draws += 1
            draw()

        self.app._draw, self.app.window.flip = counted, lambda: setattr(self, "shown", self.app.screen.copy())

    def run(self, seconds):
        """Return the number of frames that were drawn."""
        before = self.draws
        while seconds > 0:
            self.app.step(dt := 1 / self.app.pace.pace.value)
            seconds -= dt
        return self.draws - before

    def rest(self):
        for _ in range(100):
            self.run(0.2)
            if self.app.pace.pace is Pace.STILL:
                return self
        raise AssertionError("the screen never came to rest")

    def tell_window(self, kind):
        self.post(kind, window=self.app.window.native)

    def is_up_to_date(self):
        self.app._draw()
        return self.shown.get_buffer().raw == self.app.screen.get_buffer().raw


class Timed(Scene):
    """A screen that tells nobody when it changes."""

    def __init__(self, app, colour_at):
        super().__init__(app)
        self.colour_at, self.age = colour_at, 0

    def update(self, dt):
        self.age += dt

    def draw(self, screen):
        screen.set_at((500, 500), self.colour_at(self.age))


SCREENS = {
    "title": lambda watcher: watcher.app.show(TitleScreen(watcher.app)),
    "campaign": lambda watcher: show_campaign(watcher.app, new_run()),
    "battle": lambda watcher: watcher.stage(**YARD),
}


@pytest.mark.parametrize("name", SCREENS)
def test_a_still_screen_is_drawn_once_a_second_and_input_wakes_it(name):
    watcher = Watcher()
    SCREENS[name](watcher)
    assert watcher.rest().run(5) <= 5
    assert watcher.is_up_to_date()
    watcher.post(pygame.MOUSEMOTION, pos=(480, 200), rel=(1, 0), buttons=(0, 0, 0))
    assert watcher.run(0.01) == 1
    assert watcher.app.pace.pace is Pace.FULL


def test_a_change_that_a_screen_does_not_announce_shows_within_a_second():
    watcher = Watcher()
    watcher.app.show(Timed(watcher.app, lambda age: "red" if age > 5.05 else "blue"))
    watcher.run(5)
    assert (watcher.app.pace.pace, watcher.shown.get_at((500, 500))) == (Pace.STILL, pygame.Color("blue"))
    watcher.run(1.2)
    assert watcher.shown.get_at((500, 500)) == pygame.Color("red")


def test_a_picture_that_moves_by_itself_goes_on_at_half_pace():
    watcher = Watcher()
    watcher.app.show(Timed(watcher.app, lambda age: (int(age * 25), 0, 0)))
    watcher.run(4)
    assert watcher.run(2) == pytest.approx(60, abs=1)


def test_a_notice_comes_and_goes_at_once_on_a_still_screen():
    watcher = Watcher()
    SCREENS["title"](watcher)
    bare = watcher.rest().shown.get_buffer().raw
    watcher.app.tell("Saved.")
    watcher.run(0.01)
    assert watcher.shown.get_buffer().raw != bare
    while watcher.app.notice_text:
        watcher.run(0.01)
    assert watcher.shown.get_buffer().raw == bare


def test_the_incoming_odds_are_worked_out_and_shown_before_a_battle_rests():
    watcher = Watcher().stage(**YARD).rest()
    watcher.move_to(watcher.pixel_of((22, 10)))
    watcher.rest()
    assert watcher.scene.builder.threats.danger.shown and not watcher.scene.foreseeing
    assert watcher.is_up_to_date()


def test_a_minimised_window_draws_nothing_and_still_autosaves():
    watcher = Watcher(reduced_motion=False).stage(**YARD)
    watcher.run(0.1)
    watcher.app.writer.wait()
    saved = newest_first("save")[0].read_bytes()
    watcher.scene.controller.give(End())
    watcher.tell_window(pygame.WINDOWMINIMIZED)
    assert watcher.run(3) == 0
    watcher.app.writer.wait()
    assert newest_first("save")[0].read_bytes() != saved
    watcher.tell_window(pygame.WINDOWRESTORED)
    assert watcher.run(0.01) == 1


def test_a_moving_picture_rests_while_the_player_is_in_another_window():
    watcher = Watcher()
    watcher.app.show(Timed(watcher.app, lambda age: (int(age * 25), 0, 0)))
    watcher.tell_window(pygame.WINDOWFOCUSLOST)
    watcher.run(2)
    assert watcher.run(3) <= 3
    watcher.tell_window(pygame.WINDOWFOCUSGAINED)
    assert watcher.run(3) > 80


def test_a_trembling_stick_does_not_keep_a_screen_awake():
    watcher = Watcher()
    SCREENS["title"](watcher)
    watcher.rest().post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTX, value=900)
    watcher.run(0.2)
    assert watcher.app.pace.pace is Pace.STILL


def test_the_titles_demo_ends_when_nobody_is_there_and_comes_back_with_them(monkeypatch):
    monkeypatch.setattr(title_backdrop, "UNATTENDED", 6)
    watcher = Watcher(reduced_motion=False)
    SCREENS["title"](watcher)
    backdrop = watcher.scene.backdrop
    for _ in range(2):
        watcher.post(pygame.MOUSEMOTION, pos=(900, 20), rel=(1, 0), buttons=(0, 0, 0))
        watcher.wait(5.9)
        assert backdrop.demo
        watcher.wait(2)
        assert backdrop.demo is None
    assert watcher.rest().run(5) <= 5
