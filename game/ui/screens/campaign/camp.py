"""The base's page for the camp, under a ruleset that has one."""

from functools import partial

from game.ai.campaign_choices import rest
from game.campaign.base_actions import spend_time
from game.engine.career.growth import Pick
from game.language import tr
from game.ui.core.theme import BONE, DIM, FAINT, GOLD
from game.ui.screens.campaign.page import BasePage
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import CustomButton, metal
from game.ui.widgets.page_area import FOOT, LEFT, TOP, WIDTH

_OPTIONS = 460
_LOG = LEFT + _OPTIONS + 30


class CampPage(BasePage):
    name, icon, topic = tr("Camp"), "moon", "camp"

    def reminder(self) -> str | None:
        return tr("There is something worth doing in camp.") if self.career.camp.advice(self.campaign.party) else None

    @property
    def _top(self) -> float:
        return TOP + (96 if self.career.camp.supplies(self.campaign.party) else 0)

    def widgets(self) -> list[Widget]:
        options, top = self.career.camp.options(self.campaign.party), self._top + 32
        tall = min(56, (FOOT[1] - 52 - top) / max(1, len(options)))
        widgets: list[Widget] = [
            CustomButton(
                (LEFT, top + tall * n, _OPTIONS, tall - 5),
                option.name,
                partial(_paint_option, option),
                partial(self.base.change, partial(spend_time, option=option.id)),
                Tip(option.name, option.text, option.refusal or ""),
            )
            for n, option in enumerate(options)
        ]
        if self.reminder():
            widgets.append(Button((LEFT, FOOT[1] - 50, 160, 40), tr("Suggest"), partial(self.base.change, rest)))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        top, room = self._top, LEFT + WIDTH - _LOG
        cards.figures(canvas, self.career.camp.supplies(self.campaign.party), (LEFT, TOP, WIDTH, 84), self.topic)
        cards.heading(canvas, tr("To do"), LEFT, top + 12, _OPTIONS)
        cards.heading(canvas, tr("Since the last mission"), _LOG, top + 12, room)
        rows = cards.note_rows(self.campaign.news, room, canvas.scale)
        cards.draw_notes(canvas, rows[-int((FOOT[1] - top - 40) // 26) :], _LOG, top + 32)
        if not rows:
            canvas.text(tr("All quiet."), _LOG, top + 46, "body", 18, FAINT, most=room)
        self.explain(canvas, self.tip or Tip(tr("Camp"), tr("Point at anything to read what it does.")))


def _paint_option(option: Pick, canvas: Canvas, box: Box, focused: bool) -> None:
    x, y, width, height = box
    middle = y + height / 2
    canvas.plate(box, metal(focused, usable=not option.refusal), 6)
    colour = DIM if option.refusal else GOLD
    cost = canvas.text(option.cost, x + width - 14, middle, "label", 19, colour, "midright", width / 2)
    canvas.text(option.name, x + 16, middle, "body", 19, FAINT if option.refusal else BONE, most=width - cost - 44)
