"""The active survivor's card."""

import pygame

from game.codex.figure_pages import weapon_topic
from game.engine.battle import Battle
from game.language import tr, trc
from game.model.components import Sheet, Traits, Turn
from game.systems.actions.interactions import revives_left
from game.systems.tool_readiness import tools_of, why_not_ready
from game.systems.volleys import in_hand
from game.ui.battle.draw import risk_wording, wording
from game.ui.battle.draw.labels import PENDING, picture
from game.ui.battle.draw.pinpoint_wording import PinpointWarning, pinpoint_tip, pinpoint_warning
from game.ui.battle.hud.codex_topics import figure_topics, mission_topics
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.input.bar_actions import tool_help
from game.ui.battle.playback.view import FigureView
from game.ui.core.icons import badge
from game.ui.core.theme import CYAN, DIM, FAINT, GOLD, GREEN, INK
from game.ui.render.appearance import portrait_of
from game.ui.render.camera import Camera
from game.ui.widgets.canvas import Canvas, Tip
from game.ui.widgets.portraits import face
from game.ui.widgets.stat_strip import stat_strip
from game.ui.widgets.text_fitting import size_to_fit

HEIGHT = 184
_LEFT = 150
_MOVE = Tip(tr("Move"), tr("How far the next Move goes."), topics=("action.move",))
_RUN = Tip(tr("Run die"), tr("How far a second Move goes in this turn."), topics=("action.move",))
_ACTIONS = Tip(tr("Actions"), tr("What is left to spend in this turn."), topics=("actions",))
_INCOMING = Tip(
    tr("Incoming odds"),
    tr("The chances before their next turn, if the squad does nothing more. The letters are the mobs that can do it."),
    topics=("danger",),
)


def card_panel(
    battle: Battle,
    survivor: int,
    figure: FigureView,
    turn: Turn,
    sidearm: bool,
    warning: PinpointWarning | None,
    width: float,
    scale: float,
) -> Canvas:
    canvas = Canvas.panel(width, HEIGHT, scale, CYAN)
    sheet, room = battle.get(survivor, Sheet), width - _LEFT - 14
    canvas.stamp(face(portrait_of(battle, survivor), (canvas.px(124), canvas.px(156)), CYAN), 14, 14, "topleft")
    about = "\n".join(
        f"{name}: {text}" for name, text in wording.traits_of(battle, survivor, sorted(figure.conditions))
    )
    whole = Tip(battle.ruleset.characters.classes[figure.kind], about, topics=figure_topics(battle, survivor))
    if warning:
        canvas.fill((14, 14, 124, 22), warning.colour)
        label = warning.label.upper()
        canvas.text(label, 76, 24, "label", size_to_fit(canvas, label, "label", (18, 16, 14), 118), INK, "center", 118)
        canvas.spot((14, 14, 124, 22), tip=pinpoint_tip(battle, warning))
    canvas.spot((14, 126, 124, 44), tip=_INCOMING)
    canvas.spot((14, 14, 124, 156), tip=whole)
    tools = tools_of(battle, survivor)
    for n, tool in enumerate(reversed(tools)):
        trait, waits, left = battle.content.traits[tool], why_not_ready(battle, survivor, tool), width - 44 - 31 * n
        canvas.stamp(badge(trait.icon or "skill", canvas.px(30), FAINT if waits else GOLD), left, 10, "topleft")
        canvas.spot((left, 10, 30, 30), tip=Tip(trait.name, tool_help(battle, tool), waits or "", (f"trait.{tool}",)))
    beside = room - 32 * len(tools)
    canvas.spot((_LEFT, 10, beside, 30), tip=whole)
    called = battle.name(survivor).upper()
    canvas.text(
        called, _LEFT, 25, "stencil", size_to_fit(canvas, called, "stencil", (26, 22, 18, 15), beside), most=beside
    )

    weapon = sheet.sidearm if sidearm else sheet.main
    weapon = in_hand(battle, survivor, weapon) if weapon else None
    kit = [
        battle.ruleset.characters.classes[figure.kind],
        weapon.name if weapon else battle.ruleset.wording.melee_weapon_name(battle, survivor),
    ]
    kit += [tr("kit ×{n}", n=revives_left(battle, survivor))] if battle.trait_value(survivor, "heals") else []
    canvas.text("  ·  ".join(kit), _LEFT, 51, "body", 16, DIM, most=room)
    arm = weapon and Tip(weapon.name, battle.ruleset.wording.describe_weapon(weapon), topics=(weapon_topic(weapon),))
    canvas.spot((_LEFT, 40, room, 22), tip=arm or whole)

    canvas.text(battle.ruleset.wording.health_label.upper(), _LEFT, 77, "label", 17, DIM, most=62)
    canvas.pips((_LEFT + 64, 72, room - 64, 10), figure.wounds, figure.full, GREEN)
    canvas.spot(
        (_LEFT, 66, room, 22),
        tip=Tip(
            battle.ruleset.wording.health_label,
            tr("{left} of {full} left. At none, they fall.", left=figure.wounds, full=figure.full),
            topics=("going_down",),
        ),
    )
    canvas.text(_ACTIONS.title.upper(), _LEFT, 100, "label", 17, DIM, most=62)
    canvas.pips((_LEFT + 64, 95, room - 128, 10), turn.actions, max(turn.actions, battle.numbers.combat.actions), CYAN)
    canvas.spot((_LEFT, 89, room - 62, 22), tip=_ACTIONS)
    move = battle.ruleset.allowance(battle, survivor, turn)
    used = canvas.text(f'{turn.run or move:g}"', width - 14, 100, "label", 18, GOLD, "midright")
    label = trc("card", "Run") if turn.run else trc("card", "Move")
    canvas.text(label.upper(), width - 20 - used, 100, "label", 18, GOLD, "midright", 44)
    canvas.spot((width - 74, 89, 60, 22), tip=_RUN if turn.run else _MOVE)

    stats = battle.ruleset.wording.stat_boxes(battle, survivor)
    boxes = stat_strip(canvas, [(stat.label, stat.text) for stat in stats], (_LEFT, 120, room, 50))
    for stat, box in zip(stats, boxes, strict=True):
        canvas.spot(box, tip=Tip(f"{stat.label} {stat.text}", stat.meaning, topics=("card",)))
    return canvas


class CardPanel(Panel[object]):
    name, opaque = "card", True
    _built_for: int | None = None
    _warning: PinpointWarning | None = None
    _warning_for: object = None

    def shows(self, hud: HudContext) -> object:
        figure = hud.view.figures[hud.survivor]
        traits = hud.battle.get(hud.survivor, Traits)
        state = hud.survivor, hud.view.version, hud.controller.changes
        if self._warning_for != state and hud.playback.caught_up:  # The battle may be ahead of the screen.
            self._warning_for, self._warning = state, pinpoint_warning(hud.battle, hud.survivor)
        health = figure.wounds, figure.conditions
        return hud.survivor, health, hud.turn, _holds_sidearm(hud), traits, hud.view.round, self._warning

    def build(self, hud: HudContext, shows: object) -> Canvas:
        self._built_for = hud.survivor
        figure, width = hud.view.figures[hud.survivor], hud.layout.corner_width
        return card_panel(
            hud.battle, hud.survivor, figure, hud.turn, _holds_sidearm(hud), self._warning, width, hud.scale
        )

    def place(self, hud: HudContext, shows: object, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, bottomleft=(MARGIN, hud.layout.height - MARGIN))

    def draw_over(self, hud: HudContext, screen: pygame.Surface, camera: Camera, rect: pygame.Rect) -> None:
        """Draw the incoming odds on the portrait. The card itself waits for idle time, and so could show old odds."""
        preview = hud.builder.threats.danger
        if not (hud.current and preview.applies and hud.survivor == self._built_for) or hud.controller.march:
            return
        danger = preview.shown
        tag = risk_wording.tag_of(hud.battle, hud.survivor, danger.risk(hud.survivor)) if danger else PENDING
        image = picture(tag, hud.scale)
        screen.blit(image, image.get_rect(midbottom=(rect.x + 76 * hud.scale, rect.y + 172 * hud.scale)))

    def topics(self, hud: HudContext) -> tuple[str, ...]:
        return *figure_topics(hud.battle, hud.survivor), "card", "actions", *mission_topics(hud.battle)


def _holds_sidearm(hud: HudContext) -> bool:
    return hud.survivor == hud.battle.flow.active and hud.builder.arm is not None
