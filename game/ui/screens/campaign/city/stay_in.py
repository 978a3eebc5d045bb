"""The dialog that says what a day at the fort costs, before the squad stays in."""

from collections.abc import Callable

from game.campaign import plague
from game.campaign.offers import open_sites
from game.campaign.prospects import prospects_of
from game.campaign.state import Campaign
from game.language import tr
from game.model.party import NewsLine
from game.ui.core.app import App
from game.ui.dialogs.menu import Menu
from game.ui.screens.campaign.city.days_ahead import fatal_tonight, name_of
from game.ui.widgets import cards
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button

_WIDTH, _MOST_ROWS = 820, 22


class StayIn(Menu):
    title = tr("Stay in today?")

    def __init__(self, app: App, campaign: Campaign, stay: Callable[[], None]) -> None:
        super().__init__(app)
        self.costs, self._stay = _costs(campaign), stay

    def lay_out(self) -> None:
        self._rows = cards.note_rows(self.costs, _WIDTH - 64, self.app.scale)[:_MOST_ROWS]
        top = 120 + 26 * len(self._rows)
        self.size = _WIDTH, top + 82
        self.form.widgets = [
            Button((32, top, 270, 54), tr("Cancel"), self.back),
            Button((_WIDTH - 302, top, 270, 54), tr("Stay in"), self._stay),
        ]

    def paint(self, canvas: Canvas) -> None:
        cards.draw_notes(canvas, self._rows, 32, 98)


def _costs(campaign: Campaign) -> list[NewsLine]:
    lines = [NewsLine(text, "bad") for text in fatal_tonight(campaign, None)]
    lines.append(NewsLine(tr("The day passes with no mission. Injuries mend as on any other day.")))
    districts = plague.districts_of(campaign)
    if gains := [f"{districts[key].name} +{gain}" for key, gain in plague.tonight(campaign, None).items()]:
        lines.append(NewsLine(tr("The plague tonight: {districts}.", districts=", ".join(gains)), "bad"))
    for site in open_sites(campaign):
        if costs := [line.text for line in prospects_of(campaign, site).if_passed_over if line.tone == "bad"]:
            lines.append(NewsLine(f"{name_of(campaign, site)}: {'. '.join(costs)}.", "bad"))
    return lines
