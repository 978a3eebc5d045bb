"""The panels that replace the usual ones while the squad prepares."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.language import tr, trn
from game.model.orders import Piece
from game.systems.preparation.noticing import alerts_on_beginning
from game.systems.preparation.pieces import allowance, left_to_place
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.hud import bar, card, ribbon
from game.ui.battle.hud.bar import BottomBar, Chip
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.hud.prompts import AdvicePanel, ChipsPanel, usual_chips
from game.ui.battle.hud.readout import ReadoutPanel
from game.ui.battle.hud.readout_content import Readout
from game.ui.core.input.keys import Keys
from game.ui.core.theme import BONE, CYAN, DIM, FAINT, GOLD, SALMON
from game.ui.modes.preparation.order_builder import PIECE_OF, PUT_AWAY, Held, PreparationOrderBuilder
from game.ui.modes.preparation.readout import BARRICADE, name_of, placing_readout
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Tip
from game.ui.widgets.text_fitting import fitted

TOPICS = ("preparing",)
_TITLE_WIDTH, _WIDEST_BUTTON = 440, 150
_PHASE = Tip(tr("Preparation"), tr("Nothing moves or notices until the battle begins."), topics=TOPICS)
_BUTTONS: dict[Piece, tuple[str, Tip]] = {
    "survivor": ("move", Tip(tr("Survivor"), tr("Picks up the next survivor."), topics=TOPICS)),
    "barricade": ("barricade", Tip(tr("Barricade"), BARRICADE, topics=TOPICS)),
    "trap": ("trap", Tip(LOOKS["trap"].name, LOOKS["trap"].about, topics=TOPICS)),
}
_PUT_AWAY = Tip(tr("Put away"), tr("Takes the held barricade or trap off the board."), topics=TOPICS)
_BEGIN = Tip(tr("Begin"), tr("Starts the battle. Whatever is not placed is lost."), topics=TOPICS)
_NEXT = Tip(tr("Next piece"), tr("Moves the cursor to the next survivor, barricade or trap."), topics=TOPICS)
_UNDO = Tip(tr("Undo"), tr("Takes back the last placement."), topics=TOPICS)


class Stock(NamedTuple):
    piece: Piece
    left: int
    total: int


def _stocks(hud: HudContext) -> tuple[Stock, ...]:
    stocks = (Stock(one, left_to_place(hud.battle, one), allowance(hud.battle, one)) for one in PIECE_OF.values())
    return tuple(stock for stock in stocks if stock.total)


def stock_card(stocks: tuple[Stock, ...], width: float, scale: float, keys: Keys) -> Canvas:
    canvas, y = Canvas.panel(width, card.HEIGHT, scale, CYAN), 26
    for piece, left, total in stocks:
        if piece == "survivor":
            continue
        icon, tip = _BUTTONS[piece]
        count = trn("{n} of {total} to place", "{n} of {total} to place", left, total=total)
        count = count if left else trn("{n} placed", "all {n} placed", total)
        used = canvas.text(count, width - 16, y, "label", 20, GOLD if left else DIM, "midright", width / 2)
        canvas.icon(icon, 28, y, 22, CYAN)
        name = tr("Barricades") if piece == "barricade" else tr("Frag traps")
        canvas.text(name.upper(), 50, y, "label", 20, most=width - 76 - used)
        canvas.spot((8, y - 14, width - 16, 28), tip=tip)
        y += 30
    how = tr(
        "Click a piece to pick it up, then a cell inside the blue line to put it down. "
        "Or use {next_key}, the arrows and {confirm_key}.",
        next_key=keys.caption("next"),
        confirm_key=keys.caption("confirm"),
    )
    how = keys.worded(
        how, tr("{confirm} picks a piece up, and puts it down inside the blue line. {next} goes to the next piece.")
    )
    fitted(canvas, how, (16, y - 4, width - 32, card.HEIGHT - y - 4), 19)
    canvas.spot((8, y - 8, width - 16, card.HEIGHT - y), tip=_PHASE)
    return canvas


def preparation_bar(
    stocks: tuple[Stock, ...], held: Held | None, width: float, scale: float, keys: Keys, press: Callable[[str], None]
) -> Canvas:
    commands = {piece: command for command, piece in PIECE_OF.items()}
    buttons = [(commands[stock.piece], *_BUTTONS[stock.piece], stock) for stock in stocks]
    each = min(_WIDEST_BUTTON, (width - 22) / (len(buttons) + 2))
    canvas = Canvas.panel(width, bar.HEIGHT, scale)
    for n, (command, icon, tip, stock) in enumerate(buttons):
        box, lit = (10 + n * each, 10, each - 5, 92), held is not None and held.piece == stock.piece
        metal, colour = (plates.CHOSEN, GOLD) if lit else (plates.BUTTON, BONE)
        bar.button(canvas, box, metal, icon, tip.title, keys.caption(command), colour, 30)
        if stock.left:
            canvas.text(f"×{stock.left}", box[0] + box[2] - 7, 22, "label", 17, GOLD, "midright")
        canvas.spot(box, partial(press, command), tip)
    if len(buttons) > 1:
        box, usable = (10 + len(buttons) * each, 10, each - 5, 92), held is not None and held.piece != "survivor"
        metal, colour = (plates.BUTTON, BONE) if usable else (plates.DISABLED, FAINT)
        bar.button(canvas, box, metal, "leave", _PUT_AWAY.title, keys.caption(PUT_AWAY), colour)
        canvas.spot(box, partial(press, PUT_AWAY), _PUT_AWAY)
    box = width - 5 - each, 10, each - 5, 92
    bar.button(canvas, box, plates.DANGER, "end", _BEGIN.title, keys.caption("end"), BONE)
    canvas.spot(box, partial(press, "end"), _BEGIN)
    return canvas


class _WhilePreparing:
    """Makes a panel take the place of the usual one for as long as the squad prepares."""

    def __init__(self, builder: PreparationOrderBuilder) -> None:
        self._builder = builder

    def applies(self, hud: HudContext) -> bool:
        return self._builder.preparing


class TitlePanel(_WhilePreparing, Panel[bool]):
    name, opaque = "ribbon", True

    def shows(self, hud: HudContext) -> bool:
        return True

    def build(self, hud: HudContext, shows: bool) -> Canvas:
        canvas, middle, most = Canvas.panel(_TITLE_WIDTH, ribbon.HEIGHT, hud.scale, CYAN), _TITLE_WIDTH / 2, 408
        canvas.text(_PHASE.title.upper(), middle, 30, "stencil", 34, BONE, "center", most)
        canvas.text(tr("Before the first turn").upper(), middle, 61, "label", 17, DIM, "center", most)
        canvas.spot((0, 0, _TITLE_WIDTH, ribbon.HEIGHT), tip=_PHASE)
        return canvas

    def place(self, hud: HudContext, shows: bool, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, midtop=(hud.layout.top_centre, MARGIN))


class StockPanel(_WhilePreparing, Panel[tuple[Stock, ...]]):
    name, opaque = "card", True

    def shows(self, hud: HudContext) -> tuple[Stock, ...]:
        return _stocks(hud)

    def build(self, hud: HudContext, shows: tuple[Stock, ...]) -> Canvas:
        return stock_card(shows, hud.layout.corner_width, hud.scale, hud.app.keys)

    def place(self, hud: HudContext, shows: tuple[Stock, ...], rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, bottomleft=(MARGIN, hud.layout.height - MARGIN))

    def topics(self, hud: HudContext) -> tuple[str, ...]:
        return TOPICS


class PreparationBarPanel(_WhilePreparing, BottomBar[tuple[tuple[Stock, ...], Held | None]]):
    def shows(self, hud: HudContext) -> tuple[tuple[Stock, ...], Held | None]:
        return _stocks(hud), self._builder.held

    def build(self, hud: HudContext, shows: tuple[tuple[Stock, ...], Held | None]) -> Canvas:
        return preparation_bar(*shows, hud.layout.bar_width, hud.scale, hud.app.keys, hud.command)


class PreparationChipsPanel(_WhilePreparing, ChipsPanel):
    def shows(self, hud: HudContext) -> tuple[Chip, ...]:
        keys = hud.app.keys
        return (
            Chip("next", keys.caption("next"), _NEXT.title, tip=_NEXT),
            Chip("undo", keys.caption("undo"), _UNDO.title, tip=_UNDO, enabled=hud.session.can_undo),
            *usual_chips(keys, hud.app.settings),
        )


class PreparationAdvicePanel(_WhilePreparing, AdvicePanel):
    def shows(self, hud: HudContext) -> tuple[str, str]:
        battle, held = hud.battle, self._builder.held
        if hud.controller.notice:
            return hud.controller.notice, SALMON
        if held:
            task = tr("{piece}: choose a cell inside the blue line.", piece=name_of(battle, held))
            return f"{task} {hud.app.keys.worded(tr('Esc cancels.'), tr('{cancel} cancels.'))}", GOLD
        if alerts := alerts_on_beginning(battle):
            mob, survivor = battle.name(alerts[0].mob), battle.name(alerts[0].survivor)
            return tr("{mob} will notice {survivor} when the battle begins.", mob=mob, survivor=survivor), SALMON
        return tr("Move any piece, or press {key} to begin as things stand.", key=hud.app.keys.caption("end")), BONE


class PlacingReadoutPanel(_WhilePreparing, ReadoutPanel):
    """Describes the held piece under the cursor. With empty hands, the usual readout is shown."""

    def applies(self, hud: HudContext) -> bool:
        return self._builder.target is not None

    def shows(self, hud: HudContext) -> object:
        return self._builder.held, self._builder.target, hud.controller.changes

    def content(self, hud: HudContext) -> Readout:
        builder = self._builder
        assert builder.held and builder.target
        return placing_readout(hud.battle, builder.held, builder.target, builder.objection)

    def topics(self, hud: HudContext) -> tuple[str, ...]:
        return TOPICS
