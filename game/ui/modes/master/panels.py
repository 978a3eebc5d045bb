"""The panels that replace the squad's while the Master is asked to decide."""

from collections.abc import Callable
from functools import partial

import pygame

from game.content.content import Content
from game.engine.battle import Battle
from game.language import tr
from game.systems.master.score import Scored, score_sheet
from game.ui.battle.hud import bar, card
from game.ui.battle.hud.bar import BottomBar, Chip
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.hud.prompts import AdvicePanel, ChipsPanel, usual_chips
from game.ui.battle.hud.readout import ReadoutPanel
from game.ui.battle.hud.readout_content import Readout
from game.ui.core.keys import Keys
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, INK, PURPLE, RED, SALMON
from game.ui.modes.master.order_builder import OPTION_KEYS, POWER_KEY, MasterOrderBuilder
from game.ui.modes.master.steer_task import SteerTask
from game.ui.modes.master.tasks import TOPICS, Task, TaskOption
from game.ui.render.appearance import figure_for
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip, measure
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import size_to_fit

_WIDEST, _NARROWEST = 118, 80
_DELEGATE = Tip(tr("Leave it to the computer"), tr("The computer makes this one decision."), topics=TOPICS)
_DELEGATE_ROUND = Tip(
    tr("Leave the round to the computer"), tr("It makes this decision, and steers every mob this round."), topics=TOPICS
)
_UNDO = Tip(tr("Undo"), tr("Takes back the last mob moved, or the last marker laid unseen."), topics=TOPICS)
_ROLE = Tip(
    tr("Zombie Master"), tr("Deploys the horde, steers its mobs, and scores for what the squad pays."), topics=TOPICS
)
SCORE = Tip(tr("Score"), tr("What the squad has paid so far. The best Zombie Master wins the match."), topics=TOPICS)
_BUDGET = Tip(
    tr("Budget"),
    tr("Grows every round, and only the Master sees it. Buying opens when it could pay for a real mob."),
    topics=TOPICS,
)


def master_card(
    battle: Battle, name: str, sheet: list[Scored], budget: int | None, width: float, scale: float
) -> Canvas:
    """Draw the Master's name, score and budget. `budget` is None while it is a secret."""
    canvas, worth = Canvas.panel(width, card.HEIGHT, scale, RED), battle.numbers.master.score
    used = canvas.text(tr("Zombie Master").upper(), width - 16, 25, "label", 18, RED, "midright", width / 2)
    canvas.text(name.upper(), 16, 25, "stencil", 26, most=width - 44 - used)
    canvas.spot((8, 8, width - 16, 36), tip=_ROLE)
    for n, (line, each) in enumerate(zip(sheet, (worth.wound, worth.fall, worth.round, worth.victory), strict=True)):
        y, text = 66 + 30 * n, f"{line.reason}, {each}"
        if line is not sheet[-1]:
            text = tr("{reason}, {points} each", reason=line.reason, points=each)
        used = canvas.text(str(line.points), width - 152, y, "label", 21, BONE, "midright")
        canvas.text(text, 16, y, colour=DIM, most=width - 176 - used)
    canvas.spot((8, 50, width - 150, 122), tip=SCORE)
    boxes = [(SCORE, str(sum(line.points for line in sheet)), GOLD)]
    boxes += [(_BUDGET, tr("secret") if budget is None else str(budget), PURPLE)] * battle.terms.director
    for n, (tip, figure, colour) in enumerate(boxes):
        box = width - 134, 50 + 63 * n, 120, 58
        canvas.fill(box, INK)
        canvas.text(figure, width - 74, 72 + 63 * n, "stencil", 30 if figure.isdecimal() else 20, colour, "center", 114)
        canvas.text(tip.title.upper(), width - 74, 97 + 63 * n, "label", 15, DIM, "center", 114)
        canvas.spot(box, tip=tip)
    return canvas


def master_bar(
    task: Task, width: float, scale: float, keys: Keys, pick: Callable[[int], None], press: Callable[[str], None]
) -> Canvas:
    """Draw the Master's buttons. If the options do not all fit, show those around the chosen one."""
    canvas = Canvas.panel(width, bar.HEIGHT, scale)
    fixed = [
        ("delegate", "skill", tr("Auto once"), _DELEGATE),
        ("delegate_round", "clock", tr("Auto round"), _DELEGATE_ROUND),
    ]
    if task.power:
        label = (tr("{power}: on") if task.powered else tr("{power}: off")).format(power=task.power.label)
        about = f"{task.power.help} " + (tr("Press to hold it back.") if task.powered else tr("Press to use it."))
        fixed.insert(0, (POWER_KEY, "psychic", label, Tip(label, about, topics=("bosses",))))
    fixed.append(
        ("end", "end", task.finish, Tip(task.finish, tr("Goes on, with things as they are shown."), topics=TOPICS))
    )
    fit = min(len(task.options), int((width - 22) / _NARROWEST) - len(fixed))
    first, each = (
        max(0, min(task.chosen - fit // 2, len(task.options) - fit)),
        min(_WIDEST, (width - 22) / (fit + len(fixed))),
    )
    for n, option in list(enumerate(task.options))[first : first + fit]:
        box = 10 + (n - first) * each, 10, each - 5, 92
        _option(
            canvas,
            task.battle.content,
            box,
            option,
            n == task.chosen,
            keys.caption(OPTION_KEYS[n]) if n < len(OPTION_KEYS) else "",
        )
        topics = (f"figure.{option.figure.partition('/')[0]}", *TOPICS) if option.figure else TOPICS
        canvas.spot(box, partial(pick, n), Tip(option.label, option.help, option.refusal or "", topics))
    for n, (command, icon, label, tip) in enumerate(fixed):
        box, lit = (width - 5 - (len(fixed) - n) * each, 10, each - 5, 92), command == POWER_KEY and task.powered
        metal = plates.DANGER if command == "end" else plates.CHOSEN if lit else plates.BUTTON
        bar.button(canvas, box, metal, icon, label, keys.caption(command), GOLD if lit else BONE)
        canvas.spot(box, partial(press, command), tip)
    return canvas


def _option(canvas: Canvas, content: Content, box: Box, option: TaskOption, chosen: bool, key: str) -> None:
    (x, y, width, _), usable = box, option.refusal is None
    colour = FAINT if not usable else GOLD if chosen else BONE
    canvas.plate(box, plates.DISABLED if not usable else plates.CHOSEN if chosen else plates.BUTTON)
    if option.figure:
        portrait = figure_for(content, option.figure)
        canvas.stamp(face(portrait, (canvas.px(44), canvas.px(44)), colour, not usable), x + width / 2, y + 44)
    else:
        canvas.icon("face_down", x + width / 2, y + 44, 36, PURPLE if usable else FAINT)
    label = option.label.upper()
    rows = [label] if measure(label, "label", 13, canvas.scale) <= width - 6 else label.split(maxsplit=1)
    size = size_to_fit(canvas, max(rows, key=len), "label", (15, 14, 13)[2 * (len(rows) - 1) :], width - 6)
    for n, row in enumerate(rows):
        canvas.text(
            row, x + width / 2, y + 78 + 12 * n - 5 * (len(rows) - 1), "label", size, colour, "center", width - 2
        )
    used = canvas.text(key, x + 7, y + 12, "label", 15, GOLD if usable else FAINT, most=width / 2)
    canvas.text(option.note, x + width - 7, y + 11, "label", 16, colour, "midright", width - 18 - used)


class _WhileAsked:
    """Makes a panel take the place of the squad's for as long as the Master has a task."""

    def __init__(self, builder: MasterOrderBuilder) -> None:
        self._builder = builder

    @property
    def _task(self) -> Task:
        assert self._builder.task is not None
        return self._builder.task

    def applies(self, hud: HudContext) -> bool:
        return self._builder.task is not None


class MasterCardPanel(_WhileAsked, Panel[tuple[str, list[Scored], int | None]]):
    name, opaque = "card", True

    def shows(self, hud: HudContext) -> tuple[str, list[Scored], int | None]:
        seat_state = hud.controller.seat_state
        assert seat_state.seating.master is not None
        budget = int(hud.battle.flow.budget) if seat_state.secrets_shown else None
        return seat_state.seating.master.name, score_sheet(hud.battle), budget

    def build(self, hud: HudContext, shows: tuple[str, list[Scored], int | None]) -> Canvas:
        return master_card(hud.battle, *shows, hud.layout.corner_width, hud.scale)

    def place(self, hud: HudContext, shows: tuple[str, list[Scored], int | None], rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, bottomleft=(MARGIN, hud.layout.height - MARGIN))

    def applies(self, hud: HudContext) -> bool:
        return super().applies(hud) and hud.controller.seat_state.seating.master is not None

    def topics(self, hud: HudContext) -> tuple[str, ...]:
        return TOPICS


class MasterBarPanel(_WhileAsked, BottomBar[tuple[Task, int, bool]]):
    def shows(self, hud: HudContext) -> tuple[Task, int, bool]:
        return self._task, self._task.chosen, self._task.powered

    def build(self, hud: HudContext, shows: tuple[Task, int, bool]) -> Canvas:
        return master_bar(shows[0], hud.layout.bar_width, hud.scale, hud.app.keys, self._builder.pick, hud.command)


class MasterChipsPanel(_WhileAsked, ChipsPanel):
    def shows(self, hud: HudContext) -> tuple[Chip, ...]:
        keys, label = hud.app.keys, self._task.next_label
        tip = Tip(label, tr("Moves the cursor to the next choice."), topics=TOPICS)
        chips = [Chip("next", keys.caption("next"), label, tip=tip)]
        if not isinstance(self._task, SteerTask):
            chips.append(Chip("undo", keys.caption("undo"), tr("Undo"), tip=_UNDO, enabled=hud.session.can_undo))
        return *chips, *usual_chips(keys, hud.app.settings)


class MasterAdvicePanel(_WhileAsked, AdvicePanel):
    def shows(self, hud: HudContext) -> tuple[str, str]:
        notice = hud.controller.notice
        return (notice, SALMON) if notice else (self._task.advice, BONE)


class MasterReadoutPanel(_WhileAsked, ReadoutPanel):
    """Describes the order that a click would give. Over another mob, the usual readout is shown."""

    def applies(self, hud: HudContext) -> bool:
        hover, proposal = self._builder.hover, self._builder.proposal
        other_mob = hover and hover.subject in hud.battle.mobs() and proposal.order is None
        return proposal.readout is not None and not other_mob

    def content(self, hud: HudContext) -> Readout:
        assert self._builder.proposal.readout is not None
        return self._builder.proposal.readout

    def shows(self, hud: HudContext) -> object:
        return self.content(hud)
