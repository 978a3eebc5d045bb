"""The fort's screen, which shows the day, the goals and the stores and, below them, one page at a time."""

from collections.abc import Callable
from functools import partial

from game.campaign.config import config_of
from game.campaign.state import Campaign
from game.language import tr
from game.ui.core.app import App
from game.ui.core.theme import GOLD
from game.ui.dialogs.lobby import summary
from game.ui.screens.campaign.city import header, layout
from game.ui.screens.campaign.city.build import BuildPage
from game.ui.screens.campaign.city.chronicle import ChroniclePage
from game.ui.screens.campaign.city.map_page import MapPage
from game.ui.screens.campaign.city.people import PeoplePage
from game.ui.screens.campaign.city.survivor_tiles import paint_in_roster
from game.ui.screens.campaign.level_cards import LevelCardsPage
from game.ui.screens.campaign.loadout import LoadoutPage
from game.ui.screens.campaign.page import BasePage
from game.ui.screens.campaign.paged_screen import PagedScreen
from game.ui.screens.campaign.roster import member_tip
from game.ui.widgets.canvas import SHADOW, Box, Canvas
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import CustomButton, metal


class FortScreen(PagedScreen):
    tab_row = (706, 82, 796, 44)

    def __init__(self, app: App, campaign: Campaign, go_on: Callable[[Campaign], None]) -> None:
        super().__init__(app, campaign, go_on)
        self._map, levels, base = MapPage(self), LevelCardsPage(self), config_of(campaign).base
        self._personal: list[BasePage] = [PeoplePage(self), levels, LoadoutPage(self)]
        building = [BuildPage(self)] if base.rooms or base.items else []
        self.pages = [self._map, *self._personal, *building, ChroniclePage(self)]
        learners = self.learners()
        self.who = next(iter(learners), 0)
        self.turn_to(levels if learners else self._map)
        if not learners:
            self.focus_on(self._map.first_box())

    def choose(self, who: int) -> None:
        if self.page is self._map:
            self._map.toggle(self.campaign.party.members[who].name)
            return
        self.who = who
        if self.page not in self._personal:
            self.page = self._personal[0]
        self.refresh()

    def lay_out(self) -> None:
        widgets = [
            Button((1412, 11, 116, 44), tr("Menu"), self.back),
            Button((1232, 11, 172, 44), summary(self.campaign.seating), self.open_lobby),
            *self.tabs(),
        ]
        self.set_widgets([*widgets, *(self._roster() if self.page in self._personal else ()), *self.page.widgets()])

    def _roster(self) -> list[Widget]:
        (x, y, width, height), members = layout.ROSTER, self.campaign.party.members
        tall = min(142, (height - 10) / len(members))
        return [
            CustomButton(
                (x + 8, y + 8 + tall * n, width - 16, tall - 6),
                member.name,
                partial(self._paint_member, n),
                partial(self.choose, n),
                member_tip(self.campaign, member),
            )
            for n, member in enumerate(members)
        ]

    def _paint_member(self, who: int, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.plate(box, metal(focused, who == self.who, usable=False))
        paint_in_roster(canvas, self.campaign, who, box, who == self.who, who in self.learners())

    def blank(self) -> Canvas:
        canvas = Canvas(*self.size, self.app.scale, SHADOW)
        canvas.backing(layout.HEADER, GOLD)
        canvas.backing(layout.SECOND_ROW)
        is_whole = isinstance(self.page, (MapPage, BuildPage))
        for box in (layout.BODY,) if is_whole else (layout.ROSTER, layout.PAGE):
            canvas.backing(box)
        return canvas

    def paint(self, canvas: Canvas) -> None:
        header.paint_days(canvas, self.campaign, (18, 10, 750, 46))
        header.paint_figures(canvas, self.campaign, (778, 6, 448, 54))
        header.paint_goals(canvas, self.campaign, (10, 78, 666, 52))
        self.paint_tab_keys(canvas)
        self.page.paint(canvas)
