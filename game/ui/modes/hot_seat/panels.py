"""The panels about seats: the players, whose turn it is, and the captions of a bot's decisions."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.language import tr, trc
from game.model.round_state import AskBuy, AskDeploy
from game.model.seats import Seating
from game.systems.master.score import score_of
from game.ui.battle.hud import bar, objective
from game.ui.battle.hud.bar import BottomBar, Chip
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.hud.ribbon import RibbonCard, RibbonPanel
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, INK
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Tip, measure, wrap
from game.ui.widgets.player_colours import colour_of
from game.ui.widgets.portraits import face

_ROW = 28
_TURN_Y, _TURN_ROOM = 142, 50
_SUGGEST = Tip(
    tr("Suggest a move"),
    tr("Shows what the veteran bot would do, and why. It sees only what you see."),
    topics=("seats",),
)
_PASS = Tip(
    tr("Bot plays"), tr("Passes the seat whose turn it is to the veteran bot, or takes it back."), topics=("seats",)
)
_TAKE_BACK = Tip(tr("Take over"), tr("Takes this player's seat back from the bot."), topics=("seats",))
_CAPTIONS = Tip(tr("Bot plays"), tr("What the bot decided, and why."), topics=("seats",))


def seats_panel(
    seating: Seating, acting: int | None, score: int, scale: float, key: str, toggle: Callable[[int], None]
) -> Canvas:
    width = objective.WIDTH
    canvas = Canvas.panel(width, 12 + _ROW * len(seating.seats), scale)
    for n, seat in enumerate(seating.seats):
        top, colour, now = 6 + _ROW * n, colour_of(seating, n), n == acting
        canvas.fill((8, top + 1, width - 16 if now else 6, _ROW - 2), colour)
        holds = ", ".join(seat.survivors) if n < len(seating.squad) else tr("Zombie Master: {score}", score=score)
        y, room = top + _ROW / 2 - 1, width - 44 - 40 * seat.bot
        used = canvas.text(seat.name.upper(), 22, y, "label", 20, INK if now else colour, most=150)
        canvas.text(holds, 32 + used, y, "body", 16, INK if now else DIM, most=room - used)
        if seat.bot:
            canvas.text(tr("Bot").upper(), width - 16, y, "label", 18, INK if now else BONE, "midright", 40)
            offer = tr("Click to take this seat back, or press {key} on its turn.", key=key)
        else:
            offer = tr("Click to pass this seat to a bot, or press {key} on its turn.", key=key)
        tip = Tip(seat.name, f"{holds}\n{offer}", topics=("seats",))
        canvas.spot((8, top, width - 16, _ROW), partial(toggle, n), tip)
    return canvas


def turn_panel(player: str, task: str, colour: str, scale: float) -> Canvas:
    """Draw the plate that says whose turn it is."""
    name = min(420, measure(player.upper(), "stencil", 26, scale))
    canvas = Canvas(name + min(300, measure(task.upper(), "label", 21, scale)) + 58, 38, scale)
    canvas.plate((0, 0, canvas.width, 38), plates.tag_metal(colour), 8)
    canvas.fill((0, 0, name + 28, 38), colour)
    canvas.text(player.upper(), 14, 19, "stencil", 26, INK, most=name + 4)
    canvas.text(task.upper(), name + 42, 18, "label", 21, BONE, most=304)
    canvas.spot((0, 0, canvas.width, 38), tip=Tip(player, tr("It is this player's turn."), topics=("seats",)))
    return canvas


def captions_panel(captions: Sequence[tuple[str, str]], paused: bool, width: float, scale: float) -> Canvas:
    """Draw the latest two captions. Each is a survivor's portrait and what they decided, and the latest is last."""
    canvas = Canvas.panel(width, bar.HEIGHT, scale, CYAN)
    canvas.spot((0, 0, width, bar.HEIGHT), tip=_CAPTIONS)
    canvas.text(tr("Paused").upper() * paused, width - 16, 24, "stencil", 22, GOLD, "midright", 110)
    if not captions:
        canvas.text(tr("A bot has the squad."), width / 2, bar.HEIGHT / 2, "body", 24, DIM, "center", width - 32)
        return canvas
    portrait, text = captions[-1]
    canvas.stamp(face(portrait, (canvas.px(88), canvas.px(88)), CYAN), 12, 12, "topleft")
    if len(captions) > 1:
        canvas.text(captions[-2][1], 116, 24, "body", 17, DIM, most=width - 132 - 110 * paused)
    canvas.lines(wrap([(text, BONE)], width - 132, 23, scale)[:2], 116, 41, 23)
    return canvas


def _has_several_seats(hud: HudContext) -> bool:
    return len(hud.controller.seat_state.seating.seats) > 1


class SeatsPanel(Panel[tuple[Seating, int | None, int]]):
    """The list of players, when there are several."""

    name = "seats"
    _score = 0

    def shows(self, hud: HudContext) -> tuple[Seating, int | None, int] | None:
        seating = hud.controller.seat_state.seating
        if not _has_several_seats(hud):
            return None
        if seating.master and hud.playback.idle:
            self._score = score_of(hud.battle)
        return seating, hud.controller.shown_seat, self._score

    def build(self, hud: HudContext, shows: tuple[Seating, int | None, int]) -> Canvas:
        return seats_panel(*shows, hud.scale, hud.app.keys.caption("seat"), hud.controller.pass_seat)

    def place(self, hud: HudContext, shows: tuple[Seating, int | None, int], rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, topleft=(MARGIN, hud.layout.below("objective")))


class SeatButtonsPanel(Panel[tuple[Chip, ...]]):
    """The buttons that ask for a suggestion, pass a seat to a bot, and take it back."""

    name = "aids"

    def shows(self, hud: HudContext) -> tuple[Chip, ...] | None:
        controller, keys = hud.controller, hud.app.keys
        seat_state, chips = controller.seat_state, []
        seats = seat_state.seating.seats
        if not (seat_state.squad_is_bots or controller.asking):
            lit = bool(hud.builder.move_hint)
            chips.append(Chip("suggest", keys.caption("suggest"), _SUGGEST.title, lit, _SUGGEST, controller.listening))
        if controller.asking or not seat_state.squad_is_bots:
            label = tr("Take over") if seat_state.bot_decides else tr("Bot plays")
            if len(seats) > 1 and not seat_state.bot_decides and controller.shown_seat is not None:
                label = tr("Bot plays for {player}", player=seats[controller.shown_seat].name)
            chips.append(Chip("seat", keys.caption("seat"), label, tip=_PASS))
        # A bot's turn is over quickly, so each seat that is lent to a bot has a button that works at any time.
        for command, n in _lent_seats(hud).items():
            chips.append(Chip(command, "", tr("Hand back to {player}", player=seats[n].name), True, _TAKE_BACK))
        return tuple(chips) or None

    def build(self, hud: HudContext, shows: tuple[Chip, ...]) -> Canvas:
        lent = _lent_seats(hud)

        def press(command: str | int) -> None:
            if command in lent:
                hud.controller.pass_seat(lent[str(command)])
            else:
                hud.command(command)

        return bar.chips_panel(shows, objective.WIDTH, hud.scale, press)

    def place(self, hud: HudContext, shows: tuple[Chip, ...], rect: pygame.Rect) -> pygame.Rect:
        above = "seats" if "seats" in hud.layout.panels else "objective"
        return hud.layout.anchor(rect, topleft=(MARGIN, hud.layout.below(above)))


def _lent_seats(hud: HudContext) -> dict[str, int]:
    """Return the number of each seat that is lent to a bot, by the command that takes it back."""
    seats = hud.controller.seat_state.seating.seats
    return {f"seat_{n}": n for n, seat in enumerate(seats) if seat.lent and len(seats) > 1}


class PlayersRibbonPanel(RibbonPanel):
    """The ribbon, with each survivor's card in the colour of their player."""

    def cards(self, hud: HudContext) -> tuple[RibbonCard, ...]:
        seating, cards = hud.controller.seat_state.seating, super().cards(hud)
        if not _has_several_seats(hud):
            return cards
        held = [(card, seating.holder(card.name)) for card in cards]
        return tuple(
            card if card.state else card._replace(colour=colour_of(seating, n), player=seating.squad[n].name)
            for card, n in held
        )


class TurnPanel(Panel[tuple[str, str, str]]):
    """Says whose turn it is and what they are doing, when there are several players."""

    name = "turn"

    def shows(self, hud: HudContext) -> tuple[str, str, str] | None:
        seating, number = hud.controller.seat_state.seating, hud.controller.shown_seat
        if number is None or not _has_several_seats(hud):
            return None
        seat = seating.seats[number]
        player = tr("{player} (bot)", player=seat.name) if seat.bot else seat.name
        return player, _activity(hud), colour_of(seating, number)

    def build(self, hud: HudContext, shows: tuple[str, str, str]) -> Canvas:
        return turn_panel(*shows, hud.scale)

    def place(self, hud: HudContext, shows: tuple[str, str, str], rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, midtop=(hud.layout.top_centre, _TURN_Y))

    def room_below_ribbon(self, hud: HudContext) -> float:
        return _TURN_ROOM if _has_several_seats(hud) else 0


def _activity(hud: HudContext) -> str:
    ask, acting = hud.battle.flow.prompt, hud.view.acting
    if hud.playback.idle and isinstance(ask, AskDeploy):
        return trc("after a player's name", "deploys the horde")
    if hud.playback.idle and isinstance(ask, AskBuy):
        return trc("after a player's name", "buys mobs")
    if not acting:
        return ""
    if acting in hud.view.figures:
        return trc("after a player's name", "plays {survivor}", survivor=hud.battle.name(acting))
    return trc("after a player's name", "steers {mob}", mob=hud.battle.name(acting))


class CaptionsPanel(BottomBar[tuple[tuple[tuple[str, str], ...], bool]]):
    """Takes the place of the action bar while bots play the whole squad."""

    def applies(self, hud: HudContext) -> bool:
        return hud.controller.seat_state.squad_is_bots

    def never_waits(self, hud: HudContext) -> bool:
        # A caption must appear together with the action that it explains.
        return not hud.controller.asking

    def shows(self, hud: HudContext) -> tuple[tuple[tuple[str, str], ...], bool]:
        return tuple(hud.controller.captions), hud.controller.paused

    def build(self, hud: HudContext, shows: tuple[tuple[tuple[str, str], ...], bool]) -> Canvas:
        return captions_panel(*shows, hud.layout.bar_width, hud.scale)
