"""The demo's panels: the Zombie Master's side, both bots' captions, and the button that takes the Master's seat."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.ai.master import master_of
from game.content.content import Content
from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.ui.battle.hud import bar, card
from game.ui.battle.hud.bar import BottomBar, Chip
from game.ui.battle.hud.layout import LEFT_WIDTH, MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.hud.prompts import ChipsPanel
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, RED, RULE
from game.ui.modes.demo import tension_graph
from game.ui.modes.demo.controller import DemoController
from game.ui.modes.demo.master_view import MasterView
from game.ui.render.appearance import figure_for, portrait_of
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.master_card import CARD, card_tip, draw_card
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import fitted, size_to_fit

_HAND_Y, _CARD_ROW = 112, 31
_COMPACT_HEIGHT = _HAND_Y + _CARD_ROW + tension_graph.LEAST_HEIGHT + 14
_LABELS = 62  # the width of the column that names each part of the Master's panel
_NOTHING_YET = tr("No decision yet.")
_CAPTIONS = Tip(tr("Bot plays"), tr("What each side's bot decided, and why."), topics=("seats",))
_BUDGET = Tip(tr("Budget"), tr("The threat points that the Master can spend on mobs and bluffs."), topics=("master",))
_TAKE_SQUAD = Tip(tr("Play the squad"), tr("Gives you the squad, and hides the Master's secrets."), topics=("seats",))
_TAKE_MASTER = Tip(tr("Play the Master"), tr("Gives you the Zombie Master's seat, against the bot."), topics=("seats",))


def master_panel(view: MasterView, content: Content, is_compact: bool, scale: float) -> Canvas:
    """Draw the Master's side. A compact panel has the hand in one row, and a lower graph."""
    slots, cards, inner = content.numbers.director.hand, content.delayed.cards, LEFT_WIDTH - 32
    graph_y, left = _HAND_Y + _CARD_ROW * (1 if is_compact else slots) + 6, 16 + _LABELS
    canvas = Canvas.panel(LEFT_WIDTH, _COMPACT_HEIGHT if is_compact else _full_height(content), scale, RED)
    used = canvas.text(view.name.upper(), LEFT_WIDTH - 16, 21, "label", 20, RED, "midright", 110)
    canvas.text(tr("Zombie Master").upper(), 16, 21, "stencil", 21, BONE, most=inner - used - 8)
    canvas.spot((0, 0, LEFT_WIDTH, 38), tip=Tip(view.name, view.about, topics=("master",)))
    for label, y in ((_BUDGET.title, 49), (tr("Plan"), 74), (tr("Hand"), _HAND_Y + 14)):
        canvas.text(label.upper(), 16, y, "label", 16, DIM, most=_LABELS - 2)
    canvas.text(view.budget, left, 48, "label", 24, GOLD)
    canvas.spot((0, 38, LEFT_WIDTH, 24), tip=_BUDGET)
    fitted(canvas, view.plan, (left, 63, inner - _LABELS + 8, 46), 17)
    _draw_hand(canvas, [cards[key] for key in view.hand], slots, is_compact)
    tension_graph.draw_tension(canvas, view.rounds, cards, (16, graph_y, inner, canvas.height - graph_y - 8))
    return canvas


def _full_height(content: Content) -> float:
    return _HAND_Y + _CARD_ROW * content.numbers.director.hand + tension_graph.HEIGHT + 14


def _draw_hand(canvas: Canvas, hand: Sequence[DelayedEffect], slots: int, in_one_row: bool) -> None:
    left, width = 16 + _LABELS, LEFT_WIDTH - 32 - _LABELS
    for n in range(slots):
        box: Box = left, _HAND_Y + _CARD_ROW * n, width, _CARD_ROW - 3
        if in_one_row:
            box = left + n * (width + 3) / slots, _HAND_Y, (width + 3) / slots - 3, _CARD_ROW - 3
        if n >= len(hand):
            canvas.plate(box, plates.WELL, 6)
            continue
        canvas.spot(box, tip=card_tip(hand[n]))
        if in_one_row:
            name, room = hand[n].name.upper(), box[2] - 6
            size = size_to_fit(canvas, name, "label", (17, 15, 13), room)
            canvas.plate(box, CARD, 6)
            canvas.text(name, box[0] + box[2] / 2, box[1] + box[3] / 2, "label", size, BONE, "center", room)
        else:
            draw_card(canvas, hand[n], box)


class Voice(NamedTuple):
    """One side's row of the captions."""

    title: str
    colour: str
    portrait: str
    text: str
    is_latest: bool


def captions_panel(voices: tuple[Voice, ...], pace: str, width: float, scale: float) -> Canvas:
    canvas, row = Canvas.panel(width, bar.HEIGHT, scale), (bar.HEIGHT - 8) / len(voices)
    canvas.spot((0, 0, width, bar.HEIGHT), tip=_CAPTIONS)
    side, left = canvas.px(row - 6), row + 22
    for n, voice in enumerate(voices):
        y, room = 4 + row * n, width - left - 14
        canvas.fill((8, y + 3, 5, row - 6), voice.colour if voice.is_latest else RULE)
        canvas.stamp(face(voice.portrait, (side, side), voice.colour), 17, y + 3, "topleft")
        canvas.text(voice.title.upper(), left, y + row / 2 - 13, "label", 17, voice.colour, most=room - 230)
        size = size_to_fit(canvas, voice.text, "body", (22, 20, 18, 16), room)
        canvas.text(voice.text, left, y + row / 2 + 9, "body", size, BONE if voice.is_latest else DIM, most=room)
    canvas.text(pace.upper(), width - 16, 18, "label", 19, GOLD, "midright", 220)
    return canvas


class MasterPanel(Panel[tuple[MasterView, bool]]):
    name, opaque = "master", True
    needs_cards_room = False  # A long list of objectives has pushed it down over the survivor's card.

    def __init__(self, controller: DemoController) -> None:
        self._controller = controller

    def shows(self, hud: HudContext) -> tuple[MasterView, bool] | None:
        view, room = self._controller.master_view, hud.layout.height - MARGIN - card.HEIGHT - self._top(hud)
        self.needs_cards_room = view is not None and room < _COMPACT_HEIGHT
        return view and (view, room < _full_height(hud.battle.content))

    def _top(self, hud: HudContext) -> float:
        return hud.layout.below("seats" if "seats" in hud.layout.panels else hud.layout.last_of_mission)

    def never_waits(self, hud: HudContext) -> bool:
        # The secrets must be gone in the frame in which a person takes the squad.
        return self._controller.master_view is None

    def build(self, hud: HudContext, shows: tuple[MasterView, bool]) -> Canvas:
        return master_panel(shows[0], hud.battle.content, shows[1], hud.scale)

    def place(self, hud: HudContext, shows: tuple[MasterView, bool], rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, topleft=(MARGIN, self._top(hud)))


class BothCaptionsPanel(BottomBar[tuple[tuple[Voice, ...], str]]):
    """Takes the place of the action bar while bots play both sides."""

    def __init__(self, controller: DemoController) -> None:
        self._controller = controller

    def applies(self, hud: HudContext) -> bool:
        return self._controller.watching

    def never_waits(self, hud: HudContext) -> bool:
        return True  # A caption must appear together with the action that it explains.

    def shows(self, hud: HudContext) -> tuple[tuple[Voice, ...], str]:
        controller, battle = self._controller, hud.battle
        portrait, text = (
            controller.captions[-1] if controller.captions else (portrait_of(battle, hud.survivor), _NOTHING_YET)
        )
        title = tr("Squad: {bot}", bot=controller.squad_bot) if controller.squad_bot else tr("Squad")
        squad = Voice(title, CYAN, portrait, text, not controller.master_spoke_last)
        title, text = tr("Zombie Master"), tr("New mobs come on the tabletop's own schedule.")
        if controller.shows_master:
            title, text = (
                tr("Zombie Master: {bot}", bot=master_of(battle).name),
                controller.master_caption or _NOTHING_YET,
            )
        portrait = figure_for(battle.content, next(iter(battle.content.undead)))
        pace = tr("Paused") if controller.paused else tr("Quiet: fast forward") if controller.is_hurrying else ""
        return (squad, Voice(title, RED, portrait, text, controller.master_spoke_last)), pace

    def build(self, hud: HudContext, shows: tuple[tuple[Voice, ...], str]) -> Canvas:
        return captions_panel(*shows, hud.layout.bar_width, hud.scale)


class DemoChipsPanel(ChipsPanel):
    """The row of small buttons, which offers each of the two seats."""

    def __init__(self, controller: DemoController) -> None:
        self._controller = controller

    def applies(self, hud: HudContext) -> bool:
        return self._controller.watching

    def shows(self, hud: HudContext) -> tuple[Chip, ...]:
        keys, chips = hud.app.keys, list[Chip]()
        for chip in super().shows(hud):
            if chip.id == "seat":
                chips.append(chip._replace(label=_TAKE_SQUAD.title, tip=_TAKE_SQUAD))
                chips.append(Chip("delegate", keys.caption("delegate"), _TAKE_MASTER.title, tip=_TAKE_MASTER))
            elif chip.id != "help":  # The row has no room for it, and the menu offers it.
                chips.append(chip)
        return tuple(chips)
