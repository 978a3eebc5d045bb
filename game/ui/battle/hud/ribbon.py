"""The ribbon, which shows the order of initiative in this round and the next, and the banner under it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.engine.battle import Battle
from game.language import tr
from game.model.components import NextInitiative
from game.systems.initiative import next_order
from game.ui.battle.draw import risk_wording, wording
from game.ui.battle.draw.labels import RiskTag, letter_plate, picture
from game.ui.battle.hud import next_round
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.next_round import Token
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.playback.event_animator import BANNER_SECONDS
from game.ui.battle.playback.view import BattleView, FigureView
from game.ui.core import icons
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, GREEN, INK, PURPLE
from game.ui.render.appearance import figure_for, portrait_of
from game.ui.render.camera import Camera
from game.ui.widgets import number_formats, plates
from game.ui.widgets.canvas import SHADOW, Canvas, Tip, measure
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import size_to_fit

HEIGHT = 80  # the active card hangs below it
_CLOCK, _CARD, _NARROW_CARD, _ACTIVE, _MORE = 88, 70, 54, 102, 36
_WIDEST_BANNER = 760


class RibbonCard(NamedTuple):
    who: int
    name: str
    kind: str
    portrait: str
    colour: str
    spent: bool
    active: bool
    number: int  # a survivor's wounds, or the number of figures in a mob
    full: int = 0
    state: str | None = None
    player: str = ""  # the player's name, when there are several players
    letter: str = ""
    mood: str = ""  # a mob's state in words
    icon: str = ""


RibbonState = tuple[int, tuple[RibbonCard, ...], tuple[Token, ...], str]


def cards_of(battle: Battle, view: BattleView) -> tuple[RibbonCard, ...]:
    cards = []
    for place, who in enumerate(view.order):
        turn = place < view.place, who == view.acting
        if mob := view.mobs.get(who):
            colour = wording.side_colour(battle, who)
            kind = view.figures[mob.figures[0]].kind  # This is its boss, if it has one.
            cards.append(
                RibbonCard(
                    who,
                    battle.name(who),
                    kind,
                    figure_for(battle.content, kind),
                    colour if kind == mob.kind else PURPLE,
                    *turn,
                    len(mob.figures),
                    state=mob.state,
                    letter=battle.letter(who),
                    mood=wording.mood(battle, who, mob.state),
                    icon=wording.mood_icon(battle, who, mob.state),
                )
            )
        elif (figure := view.figures.get(who)) and (figure.status == "standing" or _acts_while_fallen(battle, figure)):
            portrait = portrait_of(battle, who)
            cards.append(
                RibbonCard(who, battle.name(who), figure.kind, portrait, CYAN, *turn, figure.wounds, figure.full)
            )
    return tuple(cards)


def _acts_while_fallen(battle: Battle, figure: FigureView) -> bool:
    return figure.status == "fallen" and bool(battle.content.value(tuple(sorted(figure.conditions)), "stirs"))


def ribbon_panel(
    number: int,
    cards: tuple[RibbonCard, ...],
    tokens: tuple[Token, ...],
    caption: str,
    room: float,
    scale: float,
    find: Callable[[int], None],
) -> Canvas:
    """Draw the ribbon. If there are too many cards, show those around the active one and count the rest."""
    ahead = next_round.width_of(len(tokens), room)
    spare = room - ahead - _CLOCK - _ACTIVE - 6
    each = _CARD if (len(cards) - 1) * _CARD <= spare else _NARROW_CARD
    first, fit = 0, 1 + int(spare / each)
    if len(cards) > fit:
        fit = 1 + int((spare - 2 * _MORE) / each)
        first = max(0, min(sum(card.spent for card in cards) - 1, len(cards) - fit))
    shown, after = cards[first : first + fit], len(cards[first + fit :])
    widths = [_ACTIVE if card.active else each for card in shown]
    canvas = Canvas(_CLOCK + ahead + sum(widths) + 4 + _MORE * (bool(first) + bool(after)), 120, scale, SHADOW)
    canvas.backing((0, 0, canvas.width, HEIGHT))
    canvas.text(tr("Round").upper(), 44, 17, "label", 16, DIM, "center", _CLOCK - 8)
    canvas.text(str(number), 44, 50, "stencil", 40, BONE, "center")
    canvas.spot(
        (0, 0, _CLOCK - 2, HEIGHT),
        tip=Tip(tr("Round"), tr("Everyone acts once, from left to right."), topics=("round",)),
    )
    x: float = _CLOCK
    if first:
        canvas.text(f"+{first}", x + _MORE / 2 - 3, 40, "label", 22, DIM, "center")
        canvas.spot((x, 0, _MORE, HEIGHT), tip=Tip(f"+{first}", tr("Earlier in this round."), topics=("round",)))
        x += _MORE
    for card, width in zip(shown, widths, strict=True):
        _draw_card(canvas, card, x, width - 6, caption, find)
        x += width
    if after:
        canvas.text(f"+{after}", x + _MORE / 2 - 3, 40, "label", 22, BONE, "center")
        canvas.spot((x, 0, _MORE, HEIGHT), tip=Tip(f"+{after}", tr("Later in this round."), topics=("round",)))
    if tokens:
        next_round.draw_next_round(canvas, tokens, canvas.width - ahead - 3, room, find)
    return canvas


def _draw_card(
    canvas: Canvas, card: RibbonCard, x: float, width: float, caption: str, find: Callable[[int], None]
) -> None:
    height, y = (94, 2) if card.active else (66, 7)
    colour = GOLD if card.active and card.state is None and not card.player else card.colour
    canvas.stamp(face(card.portrait, (canvas.px(width), canvas.px(height)), colour, card.spent), x, y, "topleft")
    if card.state is None:
        canvas.fill((x + 1, y + height - 12, width - 2, 11), INK)
        canvas.pips((x + 5, y + height - 9, width - 10, 4), card.number, card.full, DIM if card.spent else GREEN)
    else:
        canvas.fill((x + width - 28, y + height - 22, 27, 21), INK)
        canvas.text(f"×{card.number}", x + width - 14, y + height - 12, "label", 18, BONE, "center")
        mark = icons.badge(card.icon, canvas.px(21), wording.STATE_COLOURS[card.state])
        canvas.stamp(mark, x + 11, y + height - 12)
        canvas.stamp(letter_plate(card.letter, canvas.px(22), wording.STATE_COLOURS[card.state]), x, y, "topleft")
    if card.active:
        canvas.frame((x, y, width, height), colour, 3)
        canvas.fill((x, y + height, width, 22), colour)
        text = caption if card.state is None else card.name
        size = size_to_fit(canvas, text.upper(), "label", (18, 16, 14), width - 4)
        canvas.text(text.upper(), x + width / 2, y + height + 10, "label", size, INK, "center", width - 4)
    turn = tr("Acting now.") if card.active else tr("Has acted this round.") if card.spent else tr("Still to act.")
    said = [tr("Played by {player}.", player=card.player)] if card.player else []
    state = f"  ·  {card.mood}" if card.state else ""
    topics = f"figure.{card.kind}", *(("mobs", "reactions") if card.state else ()), "round"
    tip = Tip(card.name + state, " ".join((*said, turn, tr("Press to find."))), topics=topics)
    canvas.spot((x, y, width, height + 22 * card.active), partial(find, card.who), tip, card.who)


def banner_panel(text: str, scale: float) -> Canvas:
    canvas = Canvas(min(_WIDEST_BANNER, measure(text, "stencil", 34, scale)) + 70, 56, scale)
    canvas.plate((0, 0, canvas.width, 56), plates.tag_metal(GOLD), 12)
    canvas.text(text, canvas.width / 2, 28, "stencil", 34, BONE, "center", canvas.width - 40)
    return canvas


class RibbonPanel(Panel[RibbonState]):
    name, opaque = "ribbon", True
    _cards: tuple[RibbonCard, ...] = ()
    _cards_for: object = None
    _next: tuple[int, tuple[int, ...]] = 0, ()  # a round, and the order of the one after it
    _tokens: tuple[Token, ...] = ()

    def shows(self, hud: HudContext) -> RibbonState:
        if self._cards_for != (state := (hud.view.version, hud.controller.seat_state.seating)):
            self._cards_for, self._cards = state, self.cards(hud)
            self._tokens = self._next_round(hud)
        return hud.view.round, self._cards, self._tokens, hud.controller.caption

    def _next_round(self, hud: HudContext) -> tuple[Token, ...]:
        """The battle may be a round ahead of the screen. The order that was last seen then stays up."""
        battle, view = hud.battle, hud.view
        if battle.flow.round == view.round and battle.flow.acting and battle.world.having(NextInitiative):
            self._next = view.round, next_order(battle)
        colours, tokens = {card.who: card.colour for card in self._cards}, []
        for who in self._next[1] if self._next[0] == view.round else ():
            if mob := view.mobs.get(who):
                tokens.append(Token(who, battle.name(who), wording.STATE_COLOURS[mob.state], "", battle.letter(who)))
            elif who in view.figures:
                tokens.append(Token(who, battle.name(who), colours.get(who, CYAN), portrait_of(battle, who), ""))
        return tuple(tokens)

    def build(self, hud: HudContext, shows: RibbonState) -> Canvas:
        left, right = hud.layout.between
        return ribbon_panel(*shows, right - left, hud.scale, hud.find)

    def place(self, hud: HudContext, shows: RibbonState, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, midtop=(hud.layout.top_centre, MARGIN))

    def cards(self, hud: HudContext) -> tuple[RibbonCard, ...]:
        return cards_of(hud.battle, hud.view)

    def draw_over(self, hud: HudContext, screen: pygame.Surface, camera: Camera, rect: pygame.Rect) -> None:
        """Put the chance of being hurt on each survivor's card, since their figure may be off the screen."""
        danger, placed = hud.builder.threats.danger.shown, hud.layout.panels[self.name]
        if not (danger and hud.current):
            return
        for spot in placed.canvas.spots:
            if spot.subject and (risk := danger.risk(spot.subject)).hurt and not risk_wording.is_remote(risk):
                avoidable = risk_wording.is_avoidable(hud.battle, danger, spot.subject)
                tag = RiskTag((number_formats.percent(risk.hurt),), alarm=True, avoidable=avoidable)
                image = picture(tag, hud.scale * 0.85)
                card = spot.rect.move(placed.origin)
                screen.blit(image, image.get_rect(midbottom=(card.centerx, rect.y + 63 * hud.scale)))

    def opaque_part(self, hud: HudContext, rect: pygame.Rect) -> pygame.Rect:
        return pygame.Rect(rect.topleft, (rect.width, round(HEIGHT * hud.scale)))


class BannerPanel(Panel[str]):
    name, solid = "banner", False

    def shows(self, hud: HudContext) -> str | None:
        return hud.animator.banner if hud.animator.banner_age < BANNER_SECONDS else None

    def build(self, hud: HudContext, shows: str) -> Canvas:
        return banner_panel(shows, hud.scale)

    def place(self, hud: HudContext, shows: str, rect: pygame.Rect) -> pygame.Rect:
        top = max([190, *(hud.layout.below(name) for name in ("bosses", "news") if name in hud.layout.panels)])
        rect, notice = hud.layout.anchor(rect, midtop=(hud.layout.top_centre, top)), hud.app.notice_rect
        return rect.move_to(top=notice.bottom) if notice and notice.colliderect(rect) else rect
