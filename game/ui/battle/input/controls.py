"""Turns the mouse and keyboard into commands."""

from collections.abc import Callable
from typing import Protocol

import pygame

from game.engine.battle import Battle
from game.language import tr
from game.systems.preparation.phase import is_preparing
from game.ui.battle.input import minimap_pointing
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.camera_control import PAN_SPEED, CameraControl
from game.ui.battle.playback.event_queue import Playback
from game.ui.core.app import App
from game.ui.core.speeds import SPEEDS
from game.ui.dialogs.help import Help
from game.ui.render.camera import middle
from game.ui.widgets.canvas import Hotspot

_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_ANSWER_KEYS = {pygame.K_1: 1, pygame.K_2: 2, pygame.K_3: 3, pygame.K_4: 4}
_ANSWER_KEYS |= {pygame.K_KP1: 1, pygame.K_KP2: 2, pygame.K_KP3: 3, pygame.K_KP4: 4}
_DRAG = 8  # The mouse must move this many pixels for a click to become a drag.
_DOUBLE_CLICK = 0.35  # seconds
_REPEAT = 0.3, 0.05  # These are the seconds before a held cursor key repeats, and between repeats.


class HudTargets(Protocol):
    """What the mouse and the keys need of the panels around the board."""

    pointer: tuple[int, int] | None

    @property
    def minimap(self) -> pygame.Rect: ...

    @property
    def log_area(self) -> pygame.Rect: ...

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
        pause: Callable[[], None],
    ) -> None:
        self._app, self._battle, self._playback, self._controller = app, battle, playback, controller
        self._builder, self._camera_control, self._hud, self._pause = builder, camera_control, hud, pause
        self._held: set[str] = set()
        self._repeat_in = 0.0
        # This holds a mouse button that was pressed on the board, and where.
        self._pressed: tuple[int, tuple[int, int]] | None = None
        self._dragging = False
        self._on_minimap = False
        self._mouse_leads = False
        self._deaf_for = 0.0  # A second click on a line or an answer that has just gone must not give an order.

    def release(self) -> None:
        self._held.clear()
        self._pressed, self._dragging, self._on_minimap = None, False, False

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._held.discard(self._app.keys.command_of(event.key) or "")
        elif event.type == pygame.MOUSEMOTION:
            self._mouse_moved(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._mouse_down(event)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            self._mouse_up(event)
        elif event.type == pygame.MOUSEWHEEL:
            pointer = self._hud.pointer
            if pointer and self._hud.log_area.collidepoint(pointer):
                self._hud.scroll_log(event.y)
            elif event.y:
                self._camera_control.zoom(1 if event.y > 0 else -1, pointer)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.release()

    def update(self, dt: float) -> None:
        step = PAN_SPEED * self._app.screen.width * dt
        self._repeat_in -= dt
        self._deaf_for -= dt
        for way, (dx, dy) in _WAYS.items():
            if f"pan_{way}" in self._held:
                self._camera_control.pan(dx * step, dy * step)
            if f"cursor_{way}" in self._held and self._repeat_in <= 0:
                self._step_cursor(dx, dy)
        if self._repeat_in <= 0:
            self._repeat_in = _REPEAT[1]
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
            case "next":
                builder.next_choice(-1 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1)
                self._show_cursor()
            case "march" | "wait" if self._controller.march:
                self._controller.halt()
            case str():
                builder.press(command)
                if builder.chosen is not None or builder.mode == "place":
                    self._show_cursor()

    def _key_down(self, event: pygame.Event) -> None:
        command = self._app.keys.command_of(event.key)
        if event.key == pygame.K_ESCAPE:
            if not self._cancel():
                self._pause()
        elif event.key in _ANSWER_KEYS and self._controller.must_answer:
            self._builder.answer(_ANSWER_KEYS[event.key])
        elif command and command.startswith(("pan_", "cursor_")):
            self._held.add(command)
            if command.startswith("cursor_"):
                self._step_cursor(*_WAYS[command.removeprefix("cursor_")])
                self._repeat_in = _REPEAT[0]
        elif command:
            self.command(command)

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
        if start := self._builder.cursor or self._builder.home:
            cell = start[0] + dx, start[1] + dy
            self._builder.point_at(cell if self._battle.board.holds(cell) else start)
            self._show_cursor()

    def _show_cursor(self) -> None:
        self._mouse_leads, self._hud.pointer = False, None
        if self._builder.cursor:
            self._camera_control.keep_in_view(middle(self._builder.cursor))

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

    def _mouse_moved(self, event: pygame.Event) -> None:
        before, self._hud.pointer, self._mouse_leads = self._hud.pointer or event.pos, event.pos, True
        if self._on_minimap:
            self._camera_control.jump(minimap_pointing.point_at(self._battle.board, self._hud.minimap, event.pos))
        elif self._pressed:
            self._dragging |= pygame.Vector2(event.pos).distance_to(self._pressed[1]) > _DRAG * self._app.scale
            if self._dragging:
                self._camera_control.pan(before[0] - event.pos[0], before[1] - event.pos[1])

    def _mouse_down(self, event: pygame.Event) -> None:
        hud = self._hud
        hud.pointer, self._mouse_leads = event.pos, True
        if self._deaf_for > 0:
            return
        if event.button != pygame.BUTTON_LEFT or not hud.covers(event.pos):
            self._pressed = event.button, event.pos
        elif hud.minimap.collidepoint(event.pos) and self._builder.mode == "march":
            self._follow_mouse()
            self._confirm()
        elif hud.minimap.collidepoint(event.pos):
            self._on_minimap = True
            self._mouse_moved(event)
        elif (spot := hud.spot_at(event.pos)) and spot.click:
            line, question = self._playback.dialogue.line, self._controller.must_answer
            spot.click()
            if (line and not self._playback.dialogue.line) or (question and not self._controller.must_answer):
                self._deaf_for = _DOUBLE_CLICK
        else:
            self._playback.skip()

    def _mouse_up(self, event: pygame.Event) -> None:
        clicked = self._pressed and self._pressed[0] == event.button and not self._dragging
        self._pressed, self._dragging, self._on_minimap = None, False, False
        if clicked and event.button == pygame.BUTTON_LEFT:
            self._follow_mouse()
            self._confirm()
        elif clicked and event.button == pygame.BUTTON_MIDDLE:
            self._follow_mouse()
            self.command("codex")
        elif clicked and event.button == pygame.BUTTON_RIGHT:
            self._cancel()
            self._playback.skip()
