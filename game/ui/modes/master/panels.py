"""The panels that replace the squad's while the Master is asked to decide."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.content.content import Content
from game.engine.battle import Battle
from game.language import tr
from game.systems.master.offers import in_halves
from game.systems.master.score import Scored, score_sheet
from game.ui.battle.hud import bar, card
from game.ui.battle.hud.bar import BottomBar, Chip
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.panel import HudContext, Panel, T
from game.ui.battle.hud.prompts import AdvicePanel, ChipsPanel, usual_chips
from game.ui.battle.hud.readout import ReadoutPanel
from game.ui.battle.hud.readout_content import Readout
from game.ui.core.input.keys import Keys
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, INK, PURPLE, RED, SALMON
from game.ui.modes.master.masters_turn import MastersTurn
from game.ui.modes.master.order_builder import PICK, MasterOrderBuilder
from game.ui.modes.master.steer_task import SteerTask
from game.ui.modes.master.tasks import OPTION_KEYS, POWER_KEY, TOPICS, Task, TaskOption
from game.ui.render.appearance import figure_for
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip, measure
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import size_to_fit

WIDEST_BUTTON, _NARROWEST = 118, 80
_DELEGATE = Tip(tr("Leave it to the computer"), tr("The computer makes this one decision."), topics=TOPICS)
_DELEGATE_ROUND = Tip(
    tr("Leave the round to the computer"), tr("It makes this decision, and steers every mob this round."), topics=TOPICS
)
_UNDO = Tip(tr("Undo"), tr("Takes back the last order of this turn, unless it rolled a die."), topics=TOPICS)
_ROLE = Tip(
    tr("Zombie Master"), tr("Deploys the horde, steers its mobs, and scores for what the squad pays."), topics=TOPICS
)
SCORE = Tip(tr("Score"), tr("What the squad has paid so far. The best Zombie Master wins the match."), topics=TOPICS)
BUDGET = Tip(tr("Budget"), tr("Only the Master sees it. What is not spent is kept for later rounds."), topics=TOPICS)


class CardRow(NamedTuple):
    text: str
    value: str
    about: str


def master_card(
    name: str, rows: list[CardRow], boxes: list[tuple[Tip, str, str]], width: float, scale: float
) -> Canvas:
    """Draw the Master's name, and a few figures. Each of the `boxes` has a tooltip, a large figure and its colour."""
    canvas = Canvas.panel(width, card.HEIGHT, scale, RED)
    used = canvas.text(tr("Zombie Master").upper(), width - 16, 25, "label", 18, RED, "midright", width / 2)
    canvas.text(name.upper(), 16, 25, "stencil", 26, most=width - 44 - used)
    canvas.spot((8, 8, width - 16, 36), tip=_ROLE)
    for n, row in enumerate(rows):
        y = 66 + 30 * n
        used = canvas.text(row.value, width - 152, y, "label", 21, BONE, "midright", 100)
        canvas.text(row.text, 16, y, colour=DIM, most=width - 176 - used)
        canvas.spot((8, y - 15, width - 150, 30), tip=Tip(row.text, row.about, topics=TOPICS))
    for n, (tip, figure, colour) in enumerate(boxes):
        box, size = (width - 134, 50 + 63 * n, 120, 58), 30 if figure[0].isdecimal() else 20
        canvas.fill(box, INK)
        canvas.text(figure, width - 74, 72 + 63 * n, "stencil", size, colour, "center", 114)
        canvas.text(tip.title.upper(), width - 74, 97 + 63 * n, "label", 15, DIM, "center", 114)
        canvas.spot(box, tip=tip)
    return canvas


def _score_rows(battle: Battle, sheet: list[Scored]) -> list[CardRow]:
    worth = battle.numbers.master.score
    texts = [
        tr("{reason}, {points} each", reason=line.reason, points=each)
        for line, each in zip(sheet[:-1], (worth.wound, worth.fall, worth.round), strict=True)
    ]
    texts.append(f"{sheet[-1].reason}, {worth.victory}")
    return [CardRow(text, str(line.points), SCORE.text) for text, line in zip(texts, sheet, strict=True)]


def tip_of(option: TaskOption) -> Tip:
    topics = (f"figure.{option.figure.partition('/')[0]}", *TOPICS) if option.figure else TOPICS
    return Tip(option.label, option.help, option.refusal or "", topics)


def master_bar(
    task: Task, delegates: bool, width: float, scale: float, keys: Keys, press: Callable[[str], None]
) -> Canvas:
    """Draw the buttons for deploying or steering. If the options do not all fit, show those around the chosen one."""
    canvas = Canvas.panel(width, bar.HEIGHT, scale)
    fixed = [
        ("delegate", "skill", tr("Auto once"), _DELEGATE),
        ("delegate_round", "clock", tr("Auto round"), _DELEGATE_ROUND),
    ] * delegates
    if task.power:
        label = (tr("{power}: on") if task.powered else tr("{power}: off")).format(power=task.power.label)
        about = f"{task.power.help} " + (tr("Press to hold it back.") if task.powered else tr("Press to use it."))
        fixed.insert(0, (POWER_KEY, "psychic", label, Tip(label, about, topics=("bosses",))))
    fixed.append(
        ("end", "end", task.finish, Tip(task.finish, tr("Goes on, with things as they are shown."), topics=TOPICS))
    )
    fit = min(len(task.options), int((width - 22) / _NARROWEST) - len(fixed))
    each = min(WIDEST_BUTTON, (width - 22) / (fit + len(fixed)))
    fit -= len(task.options) > fit  # The last place goes to a button that leads to the rest.
    first = max(0, min(task.chosen - fit // 2, len(task.options) - fit))
    if hidden := len(task.options) - fit:
        box, label = (10 + fit * each, 10, each - 5, 92), tr("{n} more", n=hidden)
        bar.button(canvas, box, plates.BUTTON, "mob", label, "", BONE)
        canvas.spot(
            box,
            partial(press, f"{PICK}{(first + fit) % len(task.options)}"),
            Tip(label, tr("Picks the next that is not shown.")),
        )
    for n, option in list(enumerate(task.options))[first : first + fit]:
        box = 10 + (n - first) * each, 10, each - 5, 92
        option_button(
            canvas,
            task.battle.content,
            box,
            option,
            n == task.chosen,
            keys.caption(OPTION_KEYS[n]) if n < len(OPTION_KEYS) else "",
        )
        canvas.spot(box, partial(press, f"{PICK}{n}"), tip_of(option))
    for n, (command, icon, label, tip) in enumerate(fixed):
        box, lit = (width - 5 - (len(fixed) - n) * each, 10, each - 5, 92), command == POWER_KEY and task.powered
        metal = plates.DANGER if command == "end" else plates.CHOSEN if lit else plates.BUTTON
        bar.button(canvas, box, metal, icon, label, keys.caption(command), GOLD if lit else BONE)
        canvas.spot(box, partial(press, command), tip)
    return canvas


def option_button(canvas: Canvas, content: Content, box: Box, option: TaskOption, chosen: bool, key: str) -> None:
    (x, y, width, _), usable = box, option.refusal is None
    colour = FAINT if not usable else GOLD if chosen else BONE
    canvas.plate(box, plates.DISABLED if not usable else plates.CHOSEN if chosen else plates.BUTTON)
    if option.figure:
        portrait = figure_for(content, option.figure)
        canvas.stamp(face(portrait, (canvas.px(44), canvas.px(44)), colour, not usable), x + width / 2, y + 44)
    else:
        canvas.icon(option.icon, x + width / 2, y + 44, 36, PURPLE if usable else FAINT)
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


class WhileInTurn(_WhileAsked, Panel[T]):
    """A panel that is shown only in the Master's own turn."""

    @property
    def _turn(self) -> MastersTurn:
        assert self._builder.turn is not None
        return self._builder.turn

    def applies(self, hud: HudContext) -> bool:
        return self._builder.turn is not None


_Score = tuple[str, list[Scored], str]


class MasterCardPanel(_WhileAsked, Panel[_Score]):
    name, opaque = "card", True

    def shows(self, hud: HudContext) -> _Score:
        seat_state = hud.controller.seat_state
        assert seat_state.seating.master is not None
        budget = in_halves(hud.battle.flow.budget) if seat_state.secrets_shown else tr("secret")
        return seat_state.seating.master.name, score_sheet(hud.battle), budget

    def build(self, hud: HudContext, shows: _Score) -> Canvas:
        name, sheet, budget = shows
        boxes = [(BUDGET, budget, PURPLE)] * hud.battle.terms.director
        boxes.append((SCORE, str(sum(line.points for line in sheet)), GOLD))
        return master_card(name, _score_rows(hud.battle, sheet), boxes, hud.layout.corner_width, hud.scale)

    def place(self, hud: HudContext, shows: _Score, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, bottomleft=(MARGIN, hud.layout.height - MARGIN))

    def applies(self, hud: HudContext) -> bool:
        return super().applies(hud) and hud.controller.seat_state.seating.master is not None

    def topics(self, hud: HudContext) -> tuple[str, ...]:
        return TOPICS


class MasterBarPanel(_WhileAsked, BottomBar[tuple[Task, int, bool]]):
    def shows(self, hud: HudContext) -> tuple[Task, int, bool]:
        return self._task, self._task.chosen, self._task.powered

    def build(self, hud: HudContext, shows: tuple[Task, int, bool]) -> Canvas:
        return master_bar(shows[0], self._builder.delegates, hud.layout.bar_width, hud.scale, hud.app.keys, hud.command)


class MasterChipsPanel(_WhileAsked, ChipsPanel):
    def shows(self, hud: HudContext) -> tuple[Chip, ...]:
        keys, label = hud.app.keys, self._task.next_label
        tip = Tip(label, tr("Moves the cursor to the next choice."), topics=TOPICS)
        chips = [Chip("next", keys.caption("next"), label, tip=tip)] if self._task.stops or self._task.options else []
        if not isinstance(self._task, SteerTask):
            undo = _UNDO._replace(warning="" if hud.session.can_undo else hud.session.no_undo)
            chips.append(Chip("undo", keys.caption("undo"), tr("Undo"), tip=undo, enabled=hud.session.can_undo))
        if self._builder.turn and self._builder.delegates:
            chips.append(Chip("delegate_round", keys.caption("delegate_round"), tr("Auto round"), tip=_DELEGATE_ROUND))
        return *chips, *usual_chips(keys, hud.app.settings)


class MasterAdvicePanel(_WhileAsked, AdvicePanel):
    def shows(self, hud: HudContext) -> tuple[str, str]:
        keys, controller, turn, advice = hud.app.keys, hud.controller, self._builder.turn, self._task.advice
        if controller.notice:
            return controller.notice, SALMON if controller.notice_warns else BONE
        if turn and turn.open and sum(not option.refusal for option in self._task.options) > 1:
            again = tr("{key} again picks another.", key=keys.caption(turn.key_of(turn.open)))
            advice += " " + keys.worded(again, tr("{actions} and {confirm} pick another."))
        cancel = keys.worded(tr("Esc cancels."), tr("{cancel} cancels."))
        return f"{advice} {cancel}" if turn and turn.open else advice, BONE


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
