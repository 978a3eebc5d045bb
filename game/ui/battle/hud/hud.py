"""Says what each panel shows, so that it is redrawn only when that has changed."""

from collections import deque
from collections.abc import Callable
from functools import partial

import pygame

from game.model.components import Traits, Turn
from game.session.session import Session
from game.systems.objectives import beacon_of, goal_of, may_leave
from game.ui.battle.hud import bar, card, minimap, objective, prompts, readout, ribbon, tray
from game.ui.battle.hud.codex_topics import figure_topics, mission_topics
from game.ui.battle.hud.explainer import Explainer
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.event_animator import BANNER_SECONDS, EventAnimator
from game.ui.battle.playback.event_queue import Playback
from game.ui.battle.playback.view import BattleView
from game.ui.core.app import App
from game.ui.core.theme import BONE
from game.ui.render.appearance import portrait_of
from game.ui.render.camera import Camera


class Hud(Explainer):
    def __init__(
        self,
        app: App,
        session: Session,
        view: BattleView,
        playback: Playback,
        animator: EventAnimator,
        builder: OrderBuilder,
        controller: TurnController,
        command: Callable[[str | int], None],
        find: Callable[[int], None],
    ) -> None:
        super().__init__(app, session.battle, builder, controller)
        self._session, self._view, self._playback, self._animator = session, view, playback, animator
        self._command, self._find = command, find
        self.log_back = 0
        self._survivor = self._battle.flow.active or self._battle.allies()[0]
        self._turn = self._battle.get(self._survivor, Turn)
        self._state: object = None
        self._unchecked = 0
        self._cards: tuple[object, tuple[ribbon.RibbonCard, ...]] = -1, ()
        self._dots: tuple[object, list[minimap.Dot]] = None, []
        self._parts = deque(
            (
                self._update_objective,
                self._update_ribbon,
                self._update_minimap,
                self._update_banner,
                self._update_card,
                self._update_tray,
                self._update_bar,
                self._update_prompts,
            )
        )

    @property
    def minimap(self) -> pygame.Rect:
        return minimap.window_of(self._battle.board, self._app.scale, self.panels["minimap"].rect.topleft)

    @property
    def log_area(self) -> pygame.Rect:
        return self.panels["tray"].rect

    def _idle_topics(self) -> tuple[str, ...]:
        return *figure_topics(self._battle, self._survivor), "card", "actions", *super()._idle_topics()

    def scroll_log(self, lines: int) -> None:
        self.log_back = max(0, min(self.log_back + lines, len(self._playback.log) - 2))

    def lay_out(self) -> None:
        """Builds every panel afresh."""
        self.panels.clear()
        tray.warm(self._app.scale)
        readout.warm({portrait_of(self._battle, figure) for figure in self._view.figures}, self._app.scale)
        self._follow_survivor()
        for part in self._parts:
            part()

    def catch_up(self) -> bool:
        """Rebuilds one part that is out of date, so that no frame pays for them all. False when there is none.

        Until something is known to have changed, it looks at only one part a frame.
        """
        builder, controller = self._builder, self._controller
        choice = builder.mode, builder.chosen, builder.arm, builder.mobile
        state = self._playback.played, controller.changes, controller.notice, choice, self.log_back
        if state != self._state:
            self._state, self._unchecked = state, len(self._parts)
        self._follow_survivor()
        self._rebuilt = False
        for _ in range(max(1, self._unchecked)):
            self._parts[0]()
            self._parts.rotate(-1)
            self._unchecked = max(0, self._unchecked - 1)
            if self._rebuilt:
                break
        return self._rebuilt

    def _follow_survivor(self) -> None:
        # The battle may be a round ahead of the screen, and the card must not give that away.
        if self._playback.caught_up and (active := self._battle.flow.active):
            self._survivor, self._turn = active, self._battle.get(active, Turn)

    def _update_objective(self) -> None:
        if "objective" in self.panels and not self._playback.caught_up:
            return
        title, rows, scale = objective.title_of(self._battle), objective.rows_of(self._battle), self._app.scale
        self._keep(
            "objective",
            rows,
            lambda: objective.objective_panel(title, rows, scale, mission_topics(self._battle)),
            topleft=(MARGIN, MARGIN),
        )

    def _update_ribbon(self) -> None:
        view, scale, (left, right) = self._view, self._app.scale, self._between
        if self._cards[0] != (shows := (view.version, self._controller.seat_state.seating)):
            self._cards = shows, self._cards_now()
        cards, caption = self._cards[1], self._controller.caption
        self._keep(
            "ribbon",
            (view.round, cards, caption),
            lambda: ribbon.ribbon_panel(view.round, cards, caption, right - left, scale, self._find),
            midtop=((left + right) / 2, MARGIN),
        )

    def _cards_now(self) -> tuple[ribbon.RibbonCard, ...]:
        return ribbon.cards_of(self._battle, self._view)

    def _update_minimap(self) -> None:
        battle, view, scale, (width, _) = self._battle, self._view, self._app.scale, self._size
        sight = self._turn.sight if view.acting == self._survivor else None
        goal = goal_of(battle) or beacon_of(battle)
        self._keep(
            "minimap",
            (view.night, sight, goal),
            lambda: minimap.minimap_panel(battle.board, goal, view.night, sight, scale),
            topright=(width - MARGIN, MARGIN),
        )

    def _update_banner(self) -> None:
        if self._animator.banner_age < BANNER_SECONDS:
            text, scale, (left, right) = self._animator.banner, self._app.scale, self._between
            self._keep("banner", text, lambda: ribbon.banner_panel(text, scale), midtop=((left + right) / 2, 190))
        else:
            self.panels.pop("banner", None)

    def _update_card(self) -> None:
        battle, survivor, turn, side, scale = self._battle, self._survivor, self._turn, self._side, self._app.scale
        bottom, piece = self._size[1] - MARGIN, self._view.figures[survivor]
        sidearm = survivor == battle.flow.active and self._builder.arm is not None
        self._keep(
            "card",
            (survivor, piece.wounds, piece.conditions, turn, sidearm, battle.get(survivor, Traits)),
            lambda: card.card_panel(battle, survivor, piece, turn, sidearm, side, scale),
            bottomleft=(MARGIN, bottom),
        )

    def _update_tray(self) -> None:
        side, scale, (width, height) = self._side, self._app.scale, self._size
        shown, rows = self._animator.dice.shown, tray.log_rows(self._playback.log, self.log_back, side, scale)
        self._keep(
            "tray",
            (shown, rows),
            lambda: tray.tray_panel(shown, rows, side, scale),
            bottomright=(width - MARGIN, height - MARGIN),
        )

    def _update_bar(self) -> None:
        app, builder, controller, (width, height) = self._app, self._builder, self._controller, self._size
        leaves = controller.listening and may_leave(self._battle, self._survivor)
        own = self._battle.ruleset.actions
        state = (
            tuple(action for action in builder.actions if action.do in own),
            builder.mode,
            controller.listening,
            leaves,
        )
        if skills := tuple(action for action in builder.actions if action.do not in own):
            shows, bottom = (skills, builder.mode, controller.listening), height - MARGIN - card.HEIGHT - 6
            build = partial(bar.skills_panel, *shows, app.scale, app.keys, self._command)
            self._keep("skills", shows, build, bottomleft=(MARGIN, bottom))
        else:
            self.panels.pop("skills", None)
        self._keep(
            "bar",
            state,
            lambda: bar.bar_panel(*state, self._bar_width, app.scale, app.keys, self._command),
            midbottom=(width / 2, height - MARGIN),
        )

    def _update_prompts(self) -> None:
        app, (width, height) = self._app, self._size
        room, scale, bottom = self._bar_width, app.scale, height - MARGIN - bar.HEIGHT - 6
        chips, advice = self._prompts_now()
        self._keep(
            "chips", chips, lambda: bar.chips_panel(chips, room, scale, self._command), midbottom=(width / 2, bottom)
        )
        if advice:
            bottom -= self.panels["chips"].canvas.height + 8
            self._keep(
                "advice",
                (*advice, bottom),
                lambda: bar.advice_panel(*advice, room, scale),
                midbottom=(width / 2, bottom),
            )
        else:
            self.panels.pop("advice", None)

    def _prompts_now(self) -> tuple[tuple[bar.Chip, ...], tuple[str, str] | None]:
        facts = self._session, self._builder, self._controller, self._app.keys
        return prompts.chips_of(*facts, self._app.settings), prompts.advice_of(*facts)

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        scale, animator = self._app.scale, self._animator
        for name, panel in self.panels.items():
            if name != "tip":
                panel.draw(screen)
        window, board, view = self.minimap, self._battle.board, self._view
        if self._dots[0] != (view.version, window):
            self._dots = (view.version, window), minimap.dots_of(window, board, view, scale)
        if self._builder.mode == "march" and self._builder.hover and self._builder.hover.path:
            minimap.draw_route(screen, window, board, self._builder.hover.path)
        screen.fblits(self._dots[1])
        minimap.draw_frame(screen, window, board, camera)
        age = tray.TUMBLE_SECONDS if self._app.settings.reduced_motion else animator.dice.age
        tray.draw_dice(screen, self.panels["tray"].rect.topleft, animator.dice.shown, age, self._side, scale)
        if (spot := self.spot_at(self.pointer)) and spot.click:
            pygame.draw.rect(screen, BONE, spot.rect, max(1, round(scale)))
        if "tip" in self.panels:
            self.panels["tip"].draw(screen)
