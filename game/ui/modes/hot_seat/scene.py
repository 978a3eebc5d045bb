"""The battle screen with its seats: who is playing, or the demo when nobody is."""

import math
from functools import cached_property, partial

import pygame

from game.language import tr, trc
from game.model.round_state import AskBuy, AskDeploy
from game.systems.master.score import score_of
from game.ui.battle.draw import strokes
from game.ui.battle.draw.overlays import Overlays
from game.ui.battle.hud import bar, objective, ribbon
from game.ui.battle.hud.bar import Chip
from game.ui.battle.hud.hud import Hud
from game.ui.battle.hud.layout import GAP, MARGIN
from game.ui.battle.scene import BattleScene
from game.ui.modes.hot_seat import panels
from game.ui.modes.hot_seat.first_time_tips import FirstTimeTips
from game.ui.render.camera import Camera, middle
from game.ui.widgets.canvas import Tip
from game.ui.widgets.player_colours import colour_of

_FRAME = 5  # layout units of the player's colour round the screen
_TURN_Y, _TURN_ROOM = 142, 50
_PLINTH = 0.7  # inches: wide enough to outdo the blue of the base
_IN_ONE_SHOT = 0.45  # of the screen's height: two things further apart than this are not framed together
_SUGGEST = Tip(
    tr("Suggest a move"),
    tr("Shows what the veteran bot would do, and why. It sees only what you see."),
    topics=("seats",),
)
_PASS = Tip(
    tr("Bot plays"), tr("Passes the seat whose turn it is to the veteran bot, or takes it back."), topics=("seats",)
)
_TAKE_BACK = Tip(tr("Take over"), tr("Takes this player's seat back from the bot."), topics=("seats",))


class HotSeatOverlays(Overlays):
    def draw(self, screen: pygame.Surface, current: bool) -> None:
        """Where the squad is shared, each survivor stands on a plinth of their player's colour."""
        super().draw(screen, current)
        seat_state, pieces = self._controller.seat_state, self._view.figures
        for who in self._battle.humans() if len(seat_state.seating.squad) > 1 else ():
            if who in pieces and pieces[who].status in ("standing", "fallen"):
                colour = colour_of(seat_state.seating, seat_state.holder(who) or 0)
                plinth = strokes.disc(round(_PLINTH * self._camera.ppi), colour)
                strokes.centred(screen, self._camera, plinth, pieces[who].at)


class HotSeatHud(Hud):
    _score = 0

    @property
    def window(self) -> pygame.Rect:
        """Where there are several seats, it begins under the panel that says whose turn it is."""
        window = super().window
        lost = round(_TURN_ROOM * self._app.scale) * (len(self._controller.seat_state.seating.seats) > 1)
        return pygame.Rect(window.x, window.y + lost, window.width, window.height - lost)

    def update(self, current: bool) -> None:
        """A caption must show with its deed, so it does not wait its turn among the panels."""
        if self._controller.seat_state.squad_is_bots and not self._controller.asking:
            self._update_bar()
        super().update(current)

    def _update_objective(self) -> None:
        super()._update_objective()
        self._update_seats()
        self._update_aids()

    def _below(self, name: str) -> float:
        return self.panels[name].rect.bottom / self._app.scale + GAP

    def _update_seats(self) -> None:
        controller, seating, scale, top = (
            self._controller,
            self._controller.seat_state.seating,
            self._app.scale,
            self._below("objective"),
        )
        if len(seating.seats) == 1:
            self.panels.pop("seats", None)
            return
        if seating.master and self._playback.idle:
            self._score = score_of(self._battle)
        shows, key = (seating, controller.shown_seat, self._score), self._app.keys.caption("seat")
        build = partial(panels.seats_panel, *shows, scale, key, controller.pass_seat)
        self._keep("seats", (shows, top), build, topleft=(MARGIN, top))

    def _update_aids(self) -> None:
        controller, keys, top = (
            self._controller,
            self._app.keys,
            self._below("seats" if "seats" in self.panels else "objective"),
        )
        seat_state, chips = controller.seat_state, []
        seats = seat_state.seating.seats
        if not (seat_state.squad_is_bots or controller.asking):
            suggested = bool(self._builder.move_hint)
            chips += [
                Chip("suggest", keys.caption("suggest"), _SUGGEST.title, suggested, _SUGGEST, controller.listening)
            ]
        if controller.asking or not seat_state.squad_is_bots:
            label = tr("Take over") if seat_state.bot_decides else tr("Bot plays")
            if len(seats) > 1 and not seat_state.bot_decides and controller.shown_seat is not None:
                label = tr("Bot plays for {player}", player=seats[controller.shown_seat].name)
            chips.append(Chip("seat", keys.caption("seat"), label, tip=_PASS))
        # A bot's turn is soon over, so a seat that is lent cannot count on being taken back during it.
        lent = {f"seat_{n}": n for n, seat in enumerate(seats) if seat.lent and len(seats) > 1}
        chips += [
            Chip(name, "", tr("Hand back to {player}", player=seats[n].name), True, _TAKE_BACK)
            for name, n in lent.items()
        ]
        if not chips:
            self.panels.pop("aids", None)
            return

        def press(command: str | int) -> None:
            controller.pass_seat(lent[str(command)]) if command in lent else self._command(command)

        build = partial(bar.chips_panel, tuple(chips), objective.WIDTH, self._app.scale, press)
        self._keep("aids", (tuple(chips), top), build, topleft=(MARGIN, top))

    def _cards_now(self) -> tuple[ribbon.RibbonCard, ...]:
        seating, cards = self._controller.seat_state.seating, super()._cards_now()
        if len(seating.seats) == 1:
            return cards
        held = [(card, seating.holder(card.name)) for card in cards]
        return tuple(
            card if card.state else card._replace(colour=colour_of(seating, n), player=seating.squad[n].name)
            for card, n in held
        )

    def _update_banner(self) -> None:
        super()._update_banner()
        seating, number, (left, right) = self._controller.seat_state.seating, self._controller.shown_seat, self._between
        if number is None or len(seating.seats) == 1:
            self.panels.pop("turn", None)
            return
        seat = seating.seats[number]
        player = tr("{player} (bot)", player=seat.name) if seat.bot else seat.name
        shows = player, self._task(), colour_of(seating, number)
        self._keep(
            "turn", shows, lambda: panels.turn_panel(*shows, self._app.scale), midtop=((left + right) / 2, _TURN_Y)
        )

    def _task(self) -> str:
        ask, acting = self._battle.flow.prompt, self._view.acting
        if self._playback.idle and isinstance(ask, AskDeploy | AskBuy):
            return (
                trc("after a player's name", "deploys the horde")
                if isinstance(ask, AskDeploy)
                else trc("after a player's name", "buys mobs")
            )
        if not acting:
            return ""
        if acting in self._view.figures:
            return trc("after a player's name", "plays {survivor}", survivor=self._battle.name(acting))
        return trc("after a player's name", "steers {mob}", mob=self._battle.name(acting))

    def _update_bar(self) -> None:
        controller, (width, height) = self._controller, self._size
        if not controller.seat_state.squad_is_bots:
            super()._update_bar()
            return
        self.panels.pop("skills", None)
        shows = tuple(controller.captions), controller.paused
        self._keep(
            "bar",
            shows,
            lambda: panels.captions_panel(*shows, self._bar_width, self._app.scale),
            midbottom=(width / 2, height - MARGIN),
        )

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        super().draw(screen, camera)
        if "turn" in self.panels and (number := self._controller.shown_seat) is not None:
            colour = colour_of(self._controller.seat_state.seating, number)
            pygame.draw.rect(screen, colour, screen.get_rect(), round(_FRAME * self._app.scale))


class HotSeatScene(BattleScene):
    hud_kind, overlays_kind = HotSeatHud, HotSeatOverlays
    _followed: tuple[int, int | None] = 0, None

    @cached_property
    def _tips(self) -> FirstTimeTips:
        return FirstTimeTips(self.app, self.session.battle, self.view, self.camera_control.camera)

    def update(self, dt: float) -> None:
        super().update(dt)
        controller, view = self.controller, self.view
        if not (controller.seat_state.squad_is_bots or self.session.battle.flow.prompt):  # the tips are for the squad
            self._tips.update()
        if self._followed == (controller.changes, view.acting):
            return
        decided, self._followed = self._followed[0] != controller.changes, (controller.changes, view.acting)
        if controller.seat_state.squad_is_bots and not controller.asking:
            self._follow_action(decided)

    def _follow_action(self, decided: bool) -> None:
        """Frames a bot with what it aims at, or else the aim alone, and a hunting mob that is near enough to matter."""
        view, camera_control = self.view, self.camera_control
        at = view.where(view.acting) if view.acting else None
        if at is None:
            return
        span = camera_control.camera.size[1] / camera_control.camera.ppi
        if decided and self.controller.aim and view.acting in view.figures:
            aim = middle(self.controller.aim)
            share = max(0.5, 1 - _IN_ONE_SHOT * span / 2 / max(1, math.dist(at, aim)))
            camera_control.glide((at[0] + (aim[0] - at[0]) * share, at[1] + (aim[1] - at[1]) * share))
        elif (
            (pack := view.mobs.get(view.acting or 0)) and pack.state == "hunting" and camera_control.camera.shows(at, 4)
        ):
            camera_control.keep_in_view(at)
