"""The panels about seats: the players, whose turn it is, and the captions of a bot's decisions."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.language import tr, trc
from game.model.round_state import AskBuy, AskDeploy, AskPrepare
from game.model.seats import Seating
from game.session.rewind import Rewinds
from game.systems.master.buying import is_mustering
from game.systems.master.score import score_of
from game.ui.battle.hud import bar, objective
from game.ui.battle.hud.bar import BottomBar, Chip
from game.ui.battle.hud.layout import GAP, MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.hud.ribbon import RibbonCard, RibbonPanel
from game.ui.core.input.keys import Keys
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, INK
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Tip, measure, wrap
from game.ui.widgets.handicap import threat_text
from game.ui.widgets.player_colours import colour_of
from game.ui.widgets.portraits import face

_ROW = 28
_HAND_BACK = 92  # the width of the button on a seat that is lent to a bot
_TURN_Y, _TURN_ROOM = 142, 50
_SUGGEST = Tip(
    tr("Suggest a move"),
    tr("Shows what the veteran bot would do, and why. It sees only what you see."),
    topics=("seats",),
)
_PASS = Tip(
    tr("Bot plays"), tr("Passes the seat whose turn it is to the veteran bot, or takes it back."), topics=("seats",)
)
_CAPTIONS = Tip(tr("Bot plays"), tr("What the bot decided, and why."), topics=("seats",))


def seats_panel(
    seating: Seating,
    acting: int | None,
    score: int,
    director: bool,
    scale: float,
    key: str,
    toggle: Callable[[int], None],
) -> Canvas:
    width = objective.WIDTH
    canvas = Canvas.panel(width, 12 + _ROW * len(seating.seats), scale)
    for n, seat in enumerate(seating.seats):
        top, colour, now = 6 + _ROW * n, colour_of(seating, n), n == acting
        canvas.fill((8, top + 1, width - 16 if now else 6, _ROW - 2), colour)
        holds = ", ".join(seat.survivors) if n < len(seating.squad) else tr("Zombie Master: {score}", score=score)
        if n == len(seating.squad) and seat.handicap != 1 and director:
            holds = tr("Master: {score}, at {share}", share=threat_text(seat.handicap), score=score)
        y, room = top + _ROW / 2 - 1, width - 44 - (_HAND_BACK if seat.lent else 40 * seat.bot)
        used = canvas.text(seat.name.upper(), 22, y, "label", 20, INK if now else colour, most=150)
        canvas.text(holds, 32 + used, y, "body", 16, INK if now else DIM, most=room - used)
        if seat.lent:  # A bot's turn is over quickly, so this button works at any time.
            left = width - 10 - _HAND_BACK
            canvas.plate((left, top + 2, _HAND_BACK, _ROW - 4), plates.CHOSEN, 4)
            canvas.text(tr("Hand back").upper(), left + _HAND_BACK / 2, y, "label", 17, BONE, "center", _HAND_BACK - 8)
        elif seat.bot:
            canvas.text(tr("Bot").upper(), width - 16, y, "label", 18, INK if now else BONE, "midright", 40)
        if not key:
            offer = tr("Press to take this seat back.") if seat.bot else tr("Press to pass this seat to a bot.")
        elif seat.bot:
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
        return seats_panel(
            *shows, hud.battle.terms.director, hud.scale, hud.app.keys.caption("seat"), hud.controller.pass_seat
        )

    def place(self, hud: HudContext, shows: tuple[Seating, int | None, int], rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, topleft=(MARGIN, hud.layout.below(hud.layout.last_of_mission)))


class SeatButtonsPanel(Panel[tuple[Chip, ...]]):
    """The buttons that ask for a suggestion, pass the seat whose turn it is to a bot or take it back, and rewind."""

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
        if controller.rewinds and not (seat_state.squad_is_bots or controller.asking):
            chips.append(_rewind_chip(controller.rewinds, keys, controller.listening))
        return tuple(chips) or None

    def build(self, hud: HudContext, shows: tuple[Chip, ...]) -> Canvas:
        return bar.chips_panel(shows, objective.WIDTH, hud.scale, hud.command)

    def place(self, hud: HudContext, shows: tuple[Chip, ...], rect: pygame.Rect) -> pygame.Rect:
        """Go under the panel above, or beside it if a long list of skills leaves no room there."""
        layout = hud.layout
        above = "seats" if "seats" in layout.panels else layout.last_of_mission
        rect = layout.anchor(rect, topleft=(MARGIN, layout.below(above)))
        if "skills" in layout.panels and rect.colliderect(layout.panels["skills"].rect):
            return layout.anchor(rect, bottomleft=(layout.between[0], layout.below(above) - GAP))
        return rect


def _rewind_chip(rewinds: Rewinds, keys: Keys, listening: bool) -> Chip:
    # While events play, the battle is ahead of the screen, and the reason could give its result away.
    refusal = rewinds.refusal if listening else rewinds.ban
    text = tr("Goes back to the start of a turn of this round or the last. The same orders then roll the same dice.")
    label = tr("Rewind") if rewinds.ban or rewinds.left is None else tr("Rewind: {left} left", left=rewinds.left)
    tip = Tip(tr("Rewind"), text, refusal or "", ("actions",))
    return Chip("rewind", keys.caption("rewind"), label, tip=tip, enabled=listening and not refusal)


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
    _chosen: tuple[object, int] = None, 0  # what it last showed, and which of its places it had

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
        """It moves to one side if it would hide a figure, and stays there until the turn changes."""
        middle, window = hud.layout.anchor(rect, midtop=(hud.layout.top_centre, _TURN_Y)), hud.layout.window
        places = middle, middle.move_to(left=window.left), middle.move_to(right=window.right)
        now = self._chosen[1] if self._chosen[0] == shows else 0
        self._chosen = shows, min(range(len(places)), key=lambda n: (hud.hides(places[n]), n != now))
        return places[self._chosen[1]]

    def room_below_ribbon(self, hud: HudContext) -> float:
        return _TURN_ROOM if _has_several_seats(hud) else 0


def _activity(hud: HudContext) -> str:
    ask, acting = hud.battle.flow.prompt, hud.view.acting
    if hud.playback.idle and isinstance(ask, AskPrepare):
        return trc("after a player's name", "prepares with the squad")
    if hud.playback.idle and isinstance(ask, AskDeploy):
        return trc("after a player's name", "deploys the horde")
    if hud.playback.idle and isinstance(ask, AskBuy):
        if is_mustering(hud.battle):
            return trc("after a player's name", "chooses the horde")
        return trc("after a player's name", "takes the Master's turn")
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
