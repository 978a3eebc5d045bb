"""Carries out what the mouse, the keys and a gamepad ask for in a battle."""

from collections.abc import Callable
from typing import Protocol

import pygame

from game.board.board import Cell
from game.engine.battle import Battle
from game.language import tr
from game.systems.preparation.phase import is_preparing
from game.ui.battle.input import minimap_pointing
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.panel_focus import PanelFocus
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.camera_control import PAN_SPEED, CameraControl
from game.ui.battle.playback.event_queue import Playback
from game.ui.core.app import App
from game.ui.core.input.events import (
    WAYS,
    FocusLost,
    Input,
    MouseButton,
    Pixel,
    PointerDown,
    PointerMoved,
    PointerUp,
    Press,
    Scrolled,
)
from game.ui.core.speeds import SPEEDS
from game.ui.dialogs.help import Help
from game.ui.render.camera import middle
from game.ui.widgets.canvas import Hotspot

_MOST_ANSWERS = 4
_DRAG = 8  # The mouse must move this many pixels for a click to become a drag.
_DOUBLE_CLICK = 0.35  # seconds


class HudTargets(Protocol):
    """What the mouse and the keys need of the panels around the board."""

    pointer: tuple[int, int] | None

    @property
    def minimap(self) -> pygame.Rect: ...

    @property
    def log_area(self) -> pygame.Rect: ...

    @property
    def cursor_window(self) -> pygame.Rect: ...

    def covers(self, pixel: tuple[int, int]) -> bool: ...

    def spot_at(self, pixel: tuple[int, int] | None) -> Hotspot | None: ...

    def topics(self) -> tuple[str, ...]: ...

    def scroll_log(self, lines: int) -> None: ...


class Controls:
    def __init__(
        self,
        app: App,
        battle: Battle,
        playback: Playback,
        controller: TurnController,
        builder: OrderBuilder,
        camera_control: CameraControl,
        hud: HudTargets,
        focus: PanelFocus,
        pause: Callable[[], None],
    ) -> None:
        self._app, self._battle, self._playback, self._controller = app, battle, playback, controller
        self._builder, self._camera_control, self._hud, self._pause = builder, camera_control, hud, pause
        self._focus = focus
        # This holds a mouse button that was pressed on the board, and where.
        self._pressed: tuple[MouseButton, Pixel] | None = None
        self._dragging = False
        self._on_minimap = False
        self._mouse_leads = False
        self._deaf_for = 0.0  # A second click on a line or an answer that has just gone must not give an order.

    def release(self) -> None:
        self._pressed, self._dragging, self._on_minimap = None, False, False
        if not self._app.keys.on_pad:
            self._focus.leave()
        elif not self._focus.rect:  # The mouse is hidden, so its tooltip must go too.
            self._mouse_leads, self._hud.pointer = False, None

    def move_focus(self, event: Input) -> bool:
        """While a gamepad's focus is on the panels, handle the presses that are for it. Return whether this was one."""
        focus, hud = self._focus, self._hud
        if not (focus.rect and isinstance(event, Press)):
            return False
        match event.menu:
            case "up" | "down" | "left" | "right":
                focus.step(event.menu)
            case "next" | "previous":
                focus.step_panel(1 if event.menu == "next" else -1)
            case "page_up" | "page_down" if hud.log_area.contains(focus.rect):
                hud.scroll_log(3 if event.menu == "page_up" else -3)
            case "accept":
                focus.press()
            case _ if event.battle in ("cancel", "actions"):
                focus.leave()
            case _:
                if event.battle in ("end", "undo"):
                    focus.leave()
                return False
        if (spot := hud.spot_at(hud.pointer)) and spot.choice is not None:
            self._builder.choose(spot.choice)
        self._app.sound.play("hover")
        return True

    def handle(self, event: Input) -> None:
        match event:
            # The first press only lights an answer, so that one meant to skip an animation decides nothing.
            case Press(menu="up" | "down" | "left" | "right", on_pad=True) if self._controller.shows_question:
                if not event.repeat:
                    self.command("actions")
            case Press(number=int(number)) if number <= _MOST_ANSWERS and self._controller.must_answer:
                self._builder.answer(number)
            case Press(battle=str(command)):
                self.command(command)
            case PointerMoved(pixel):
                self._mouse_moved(pixel)
            case PointerDown(pixel, "left" | "middle" | "right" as button):
                self._mouse_down(pixel, button)
            case PointerUp(_, "left" | "middle" | "right" as button):
                self._mouse_up(button)
            case Scrolled(notches) if self._hud.pointer and self._hud.log_area.collidepoint(self._hud.pointer):
                self._hud.scroll_log(notches)
            case Scrolled(notches):
                self._camera_control.zoom(1 if notches > 0 else -1, self._hud.pointer)
            case FocusLost():
                self.release()

    def update(self, dt: float) -> None:
        self._deaf_for -= dt
        if push := self._app.input.pan:
            self._camera_control.pan(*push * PAN_SPEED * self._app.screen.width * dt)
        if self._builder.advance_hint():
            self._show_cursor()
        if self._mouse_leads:
            self._follow_mouse()

    def command(self, command: str | int) -> None:
        """Carry out a command from a key or a button. A number picks one of the order builder's choices."""
        builder, settings = self._builder, self._app.settings
        match command:
            case int(index):
                builder.choose(index)
                builder.confirm()
            case "menu":
                self._pause()
            case "cancel_or_menu":
                if not self._cancel():
                    self._pause()
            case "cancel":
                if not self._cancel():
                    self.command("skip_line" if self._playback.dialogue.line else "centre")
            case "actions":
                self._mouse_leads = False
                self._focus.enter(afresh=self._controller.shows_question)
            case "cursor_up" | "cursor_down" | "cursor_left" | "cursor_right":
                self._step_cursor(*WAYS[command.removeprefix("cursor_")])
            case "pan_up" | "pan_down" | "pan_left" | "pan_right" | "restart":
                pass  # Panning goes on in `update` while the key is held, and the scene takes a restart.
            case "rewind":
                self._controller.ask_to_rewind()
            case "help":
                self._app.push(Help(self._app, together=self._controller.asking and not is_preparing(self._battle)))
            case "codex":
                self._app.navigator.open_codex(self._hud.topics())
            case "speed":
                speeds = list(SPEEDS)
                settings.speed = speeds[(speeds.index(settings.speed) + 1) % len(speeds)]  # type: ignore[assignment]
                self._app.keep_settings()
            case "zoom_in" | "zoom_out":
                self._camera_control.zoom(1 if command == "zoom_in" else -1)
            case "log_up" | "log_down":
                self._hud.scroll_log(3 if command == "log_up" else -3)
            case "centre" if home := builder.home:
                self._mouse_leads = False
                builder.point_at(home)
                self._camera_control.glide(middle(home))
            case "recap":
                if self._controller.listening:
                    self._playback.repeat()
            case "author":  # The scene takes this key wherever the overlay is offered.
                self._app.tell(tr("The author's overlay is for skirmishes and scenario files."))
            case "skip_line":
                self._playback.dialogue.skip()
            case "seat":
                self._controller.pass_seat()
            case "end" if self._controller.seat_state.all_bots:
                self._controller.paused = not self._controller.paused
            case "step" if self._controller.seat_state.all_bots:
                self._controller.step()
            case "end" | "stay" if self._controller.holds_back_end():
                self._app.sound.play("refuse")
            case "confirm":
                self._confirm()
            case "next" | "previous":
                builder.next_choice(1 if command == "next" else -1)
                self._show_cursor()
            case "march" | "wait" if self._controller.march:
                self._controller.halt()
            case str():
                builder.press(command)
                if builder.chosen is not None or builder.mode == "place":
                    self._show_cursor()

    def _cancel(self) -> bool:
        if self._controller.march:
            self._controller.halt()
        elif self._builder.mode != "move" or self._builder.move_hint:
            self._builder.cancel()
        else:
            return False
        return True

    def _confirm(self) -> None:
        """Skip the animation that is playing. Also give the order, if the player could already see whose turn it is."""
        listening = self._controller.listening or self._controller.asking
        if self._controller.march:
            self._controller.halt()
        if self._playback.idle and self._battle.flow.outcome:  # Only the last lines stand before the debrief.
            self._playback.dialogue.skip()
        self._playback.skip()
        if listening:
            self._builder.confirm()

    def _step_cursor(self, dx: int, dy: int) -> None:
        if start := self._cursor_start():
            cell = start[0] + dx, start[1] + dy
            self._builder.point_at(cell if self._battle.board.holds(cell) else start)
            self._show_cursor()

    def _cursor_start(self) -> Cell | None:
        """A gamepad's cursor starts again in the middle of a view that has been panned away from it."""
        start, control = self._builder.cursor or self._builder.home, self._camera_control
        in_view = start and self._app.screen.get_rect().collidepoint(control.pixel_at_rest(middle(start)))
        centre = control.camera.cell_at(self._hud.cursor_window.center)
        return centre if self._app.keys.on_pad and not in_view and self._battle.board.holds(centre) else start

    def _show_cursor(self) -> None:
        self._focus.leave()
        self._mouse_leads, self._hud.pointer = False, None
        if self._builder.cursor:
            self._camera_control.take_in([middle(self._builder.cursor)], self._hud.cursor_window)

    def activation_began(self) -> None:
        if not self._mouse_leads:
            self._builder.point_at(None)

    def _follow_mouse(self) -> None:
        hud, builder, pixel = self._hud, self._builder, self._hud.pointer
        if pixel is None or self._dragging:
            return
        spot = hud.spot_at(pixel)
        if spot and spot.choice is not None:
            builder.choose(spot.choice)
        elif spot and spot.subject in self._battle.mobs() and (cells := self._battle.cells(spot.subject or 0)):
            builder.point_at(cells[0])
        elif builder.mode == "march" and hud.minimap.collidepoint(pixel):
            builder.point_at(minimap_pointing.place_at(self._battle.ground, hud.minimap, pixel))
        elif not hud.covers(pixel):
            builder.point_at(self._camera_control.camera.cell_at(pixel))
        elif builder.chosen is None:
            builder.point_at(None)

    def _mouse_moved(self, pixel: Pixel) -> None:
        before, self._hud.pointer, self._mouse_leads = self._hud.pointer or pixel, pixel, True
        if self._on_minimap:
            self._camera_control.jump(minimap_pointing.point_at(self._battle.board, self._hud.minimap, pixel))
        elif self._pressed:
            self._dragging |= pygame.Vector2(pixel).distance_to(self._pressed[1]) > _DRAG * self._app.scale
            if self._dragging:
                self._camera_control.pan(before[0] - pixel[0], before[1] - pixel[1])

    def _mouse_down(self, pixel: Pixel, button: MouseButton) -> None:
        hud = self._hud
        hud.pointer, self._mouse_leads = pixel, True
        if self._deaf_for > 0:
            return
        if button != "left" or not hud.covers(pixel):
            self._pressed = button, pixel
        elif hud.minimap.collidepoint(pixel) and self._builder.mode == "march":
            self._follow_mouse()
            self._confirm()
        elif hud.minimap.collidepoint(pixel):
            self._on_minimap = True
            self._mouse_moved(pixel)
        elif (spot := hud.spot_at(pixel)) and spot.click:
            line, question = self._playback.dialogue.line, self._controller.must_answer
            spot.click()
            if (line and not self._playback.dialogue.line) or (question and not self._controller.must_answer):
                self._deaf_for = _DOUBLE_CLICK
        else:
            self._playback.skip()

    def _mouse_up(self, button: MouseButton) -> None:
        clicked = self._pressed and self._pressed[0] == button and not self._dragging
        self._pressed, self._dragging, self._on_minimap = None, False, False
        if clicked and button == "left":
            self._follow_mouse()
            self._confirm()
        elif clicked and button == "middle":
            self._follow_mouse()
            self.command("codex")
        elif clicked and button == "right":
            self._cancel()
            self._playback.skip()
