"""The panels of the Master's own turn: the budget, and the bar of what to do with it."""

from collections.abc import Callable
from functools import partial

import pygame

from game.language import tr
from game.systems.alarm import level_of
from game.systems.master.buying import markers_left, points_allowed
from game.systems.master.income import pay_for_a_level
from game.systems.master.offers import in_halves, purse
from game.systems.master.score import score_of
from game.ui.battle.hud import bar
from game.ui.battle.hud.bar import BottomBar
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.panel import HudContext
from game.ui.core.input.keys import Keys
from game.ui.core.theme import BONE, FAINT, GOLD, PURPLE
from game.ui.modes.master import panels
from game.ui.modes.master.masters_turn import MastersTurn
from game.ui.modes.master.order_builder import PICK
from game.ui.modes.master.panels import CardRow, WhileInTurn
from game.ui.modes.master.tasks import POWER_KEY, TOPICS, Task
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip, measure
from game.ui.widgets.text_fitting import size_to_fit

_ROW, _WIDEST, _NARROWEST, _POWER_WIDTH = 44, 150, 98, 108  # of the row of options above the tabs
_HORDE = Tip(
    tr("Points"),
    tr("What is left to spend on the starting horde. It cannot be saved up, and it is apart from the budget."),
    topics=TOPICS,
)
_AUTO = Tip(tr("Computer decides"), tr("The Master's bot takes the rest of this turn."), topics=TOPICS)
_DONE = Tip(tr("Done"), tr("Ends the Master's turn."), topics=TOPICS)


def _gain(points: float) -> str:
    return f"+{round(points, 1):g}"


def budget_rows(turn: MastersTurn) -> list[CardRow]:
    battle, numbers = turn.battle, turn.battle.numbers.director
    income = CardRow(tr("Income next round"), _gain(turn.income), tr("Each round pays this, as things stand."))
    level = CardRow(
        tr("Alarm level {n} pays", n=level_of(battle) + 1),
        _gain(pay_for_a_level(battle)),
        tr("Each level of the alarm pays this at once, and earns a card."),
    )
    if turn.is_muster:
        lost = CardRow(tr("Points left over"), tr("are lost"), _HORDE.text)
        return [lost, income, level]
    markers = CardRow(
        tr("Markers left this round"), str(markers_left(battle)), tr("Every mob and every bluff takes a marker.")
    )
    about = tr(
        "Time and the alarm deal cards. A hand holds {n}, and when it is full the oldest is lost.", n=numbers.hand
    )
    due = battle.flow.round + numbers.card_every - battle.flow.board_round % numbers.card_every
    is_full = len(turn.hand) >= numbers.hand
    card = CardRow(tr("Next card"), tr("hand full") if is_full else tr("by round {n}", n=due), about)
    if (allowed := points_allowed(battle)) is None:
        return [income, level, markers, card]
    about = tr("This mission counts its mobs. Once this much is spent, nothing more can be bought.")
    limit = CardRow(tr("Buying stops after"), tr("{points} more", points=f"{allowed:g}"), about)
    return [income, limit, markers, card] if allowed else [CardRow(tr("Mobs left to buy"), tr("none"), about), card]


class BudgetPanel(WhileInTurn[object]):
    name, opaque = "card", True

    def shows(self, hud: HudContext) -> object:
        return self._turn, hud.controller.seat_state.seating.master

    def build(self, hud: HudContext, shows: object) -> Canvas:
        turn, master = self._turn, hud.controller.seat_state.seating.master
        boxes = [
            (_HORDE if turn.is_muster else panels.BUDGET, in_halves(purse(hud.battle)), PURPLE),
            (panels.SCORE, str(score_of(hud.battle)), GOLD),
        ]
        name = master.name if master else ""
        return panels.master_card(name, budget_rows(turn), boxes, hud.layout.corner_width, hud.scale)

    def place(self, hud: HudContext, shows: object, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, bottomleft=(MARGIN, hud.layout.height - MARGIN))

    def topics(self, hud: HudContext) -> tuple[str, ...]:
        return TOPICS


def turn_bar(
    turn: MastersTurn, delegates: bool, width: float, scale: float, keys: Keys, press: Callable[[str], None]
) -> Canvas:
    """Draw a button for each tab, and above them the options of the open one."""
    task = turn.task
    top = _ROW if task.options else 0
    canvas = Canvas.panel(width, bar.HEIGHT + top, scale)
    if top:
        _draw_options(canvas, task, keys, press)
    fixed = [("delegate", "skill", tr("Auto"), _AUTO)] * delegates + [("end", "end", _DONE.title, _DONE)]
    each = min(panels.WIDEST_BUTTON, (width - 15) / (len(turn.tabs) + len(fixed)))
    for n, tab in enumerate(turn.tabs):
        box = 10 + n * each, top + 10, each - 5, 92
        panels.option_button(
            canvas, turn.battle.content, box, tab.button, tab == turn.open, keys.caption(turn.key_of(tab))
        )
        canvas.spot(box, partial(press, tab.id), panels.tip_of(tab.button))
    for n, (command, icon, label, tip) in enumerate(fixed):
        box = width - 5 - (len(fixed) - n) * each, top + 10, each - 5, 92
        bar.button(
            canvas, box, plates.DANGER if command == "end" else plates.BUTTON, icon, label, keys.caption(command), BONE
        )
        canvas.spot(box, partial(press, command), tip)
    return canvas


def _draw_options(canvas: Canvas, task: Task, keys: Keys, press: Callable[[str], None]) -> None:
    """If the options do not all fit, show those around the chosen one."""
    room, options = canvas.width - 15 - (_POWER_WIDTH + 5 if task.power else 0), task.options
    fit = min(len(options), int(room / _NARROWEST))
    first, each = max(0, min(task.chosen - fit // 2, len(options) - fit)), min(_WIDEST, room / fit)
    for n, option in list(enumerate(options))[first : first + fit]:
        box, usable = (10 + (n - first) * each, 10, each - 5, _ROW - 6), option.refusal is None
        _small_button(canvas, box, option.label, option.note, n == task.chosen, usable)
        canvas.spot(box, partial(press, f"{PICK}{n}"), panels.tip_of(option))
    if task.power:
        box = canvas.width - 10 - _POWER_WIDTH, 10, _POWER_WIDTH, _ROW - 6
        _small_button(canvas, box, task.power.label, keys.caption(POWER_KEY), task.powered, True)
        canvas.spot(box, partial(press, POWER_KEY), panels.tip_of(task.power))


def _small_button(canvas: Canvas, box: Box, label: str, note: str, chosen: bool, usable: bool) -> None:
    x, y, width, height = box
    canvas.plate(box, plates.DISABLED if not usable else plates.CHOSEN if chosen else plates.BUTTON, 6)
    middle, colour = y + height / 2 - 1, FAINT if not usable else GOLD if chosen else BONE
    room = width - 16 - canvas.text(note, x + width - 6, middle, "label", 17, GOLD if usable else FAINT, "midright", 50)
    fits = measure(label.upper(), "label", 14, canvas.scale) <= room
    rows = label.upper().split(maxsplit=0 if fits else 1)
    for n, row in enumerate(rows):
        size = size_to_fit(canvas, row, "label", (18, 16, 14, 13) if fits else (14, 13), room)
        canvas.text(row, x + 7, middle + 14 * n - 7 * (len(rows) - 1), "label", size, colour, most=room + 2)


class TurnBarPanel(WhileInTurn[object], BottomBar[object]):
    def shows(self, hud: HudContext) -> object:
        return self._turn, self._turn.open, self._task.chosen, self._task.powered

    def build(self, hud: HudContext, shows: object) -> Canvas:
        return turn_bar(self._turn, self._builder.delegates, hud.layout.bar_width, hud.scale, hud.app.keys, hud.command)
