"""The base screen, which shows the roster and, beside it, one page at a time."""

from collections.abc import Callable
from functools import partial

from game.campaign.conditions import goals
from game.campaign.config import career_of, content_of, squad_level
from game.campaign.state import Campaign
from game.language import tr, trc
from game.ui.core.app import App
from game.ui.core.theme import DIM, GOLD
from game.ui.dialogs.lobby import summary
from game.ui.screens.campaign.camp import CampPage
from game.ui.screens.campaign.level_cards import LevelCardsPage
from game.ui.screens.campaign.loadout import LoadoutPage
from game.ui.screens.campaign.memorial import MemorialPage
from game.ui.screens.campaign.missions import MissionsPage
from game.ui.screens.campaign.paged_screen import PagedScreen
from game.ui.screens.campaign.roster import member_tip, paint_member
from game.ui.widgets.canvas import SHADOW, Box, Canvas, Tip
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import CustomButton, metal

_ROSTER, _PAGE = (0, 84, 368, 776), (380, 84, 1160, 776)


class BaseScreen(PagedScreen):
    tab_row = (431, 98, 1058, 46)

    def __init__(self, app: App, campaign: Campaign, go_on: Callable[[Campaign], None]) -> None:
        super().__init__(app, campaign, go_on)
        camp, party = career_of(campaign).camp, campaign.party
        self.pages = [MissionsPage(self), LevelCardsPage(self), LoadoutPage(self), MemorialPage(self)]
        if camp.options(party) or camp.supplies(party):
            self.pages.insert(3, CampPage(self))
        self.page = self.pages[0]
        if learners := self.learners():
            self.page, self.who = self.pages[1], learners[0]
        self.turn_to(self.page)
        if not learners and not campaign.history:  # There is nothing to do yet but start the first mission.
            self.focus_on(self.page.widgets()[0].box)

    def choose(self, who: int) -> None:
        self.who = who
        if not isinstance(self.page, (LevelCardsPage, LoadoutPage)):
            self.page = self.pages[1 if who in self.learners() else 2]
        self.refresh()

    def lay_out(self) -> None:
        members = self.campaign.party.members
        tall = min(190, 768 / len(members))
        widgets: list[Widget] = [Button((1376, 12, 152, 48), tr("Menu"), self.back)]
        widgets += [
            CustomButton(
                (8, 92 + tall * n, 352, tall - 8),
                member.name,
                partial(self._paint_member, n),
                partial(self.choose, n),
                member_tip(self.campaign, member),
            )
            for n, member in enumerate(members)
        ]
        players = Button((412, 12, 186, 48), summary(self.campaign.seating), self.open_lobby)
        self.set_widgets([*widgets, *self.tabs(), players, *self.page.widgets()])

    def blank(self) -> Canvas:
        canvas = Canvas(*self.size, self.app.scale, SHADOW)
        canvas.backing((0, 0, self.size[0], 72), GOLD)
        canvas.backing(_ROSTER)
        canvas.backing(_PAGE)
        return canvas

    def paint(self, canvas: Canvas) -> None:
        campaign = self.campaign
        canvas.text(campaign.name.upper(), 24, 38, "stencil", 34, most=380)
        difficulty = content_of(campaign).numbers.difficulties[campaign.difficulty]
        about = difficulty.describe(not campaign.ironman, campaign.director)
        career, words = career_of(campaign), {True: trc("base", "Held"), False: trc("base", "None")}
        facts = (
            (tr("Mission"), str(len(campaign.history) + 1), tr("The number of the next mission."), "campaign"),
            (
                tr("Squad level"),
                str(squad_level(campaign.party)),
                tr("The median of the survivors' levels."),
                "campaign",
            ),
            *((goal.name, words[has], goal.text, "campaign") for goal, has in goals(campaign)[:1]),
            (tr("Rules"), career.name, career.text, "tests"),
            (tr("Ironman") if campaign.ironman else tr("Difficulty"), difficulty.name, about, "master"),
        )
        for n, (label, fact, meaning, topic) in enumerate(facts):
            canvas.spot((610 + 150 * n, 8, 150, 56), tip=Tip(label, meaning, topics=(topic,)))
            canvas.fill((610 + 150 * n, 16, 1, 42), "#3a4044")
            canvas.text(label.upper(), 685 + 150 * n, 22, "label", 16, DIM, "center", 140)
            canvas.text(fact, 685 + 150 * n, 47, "label", 26, GOLD, "center", 140)
        self.paint_tab_keys(canvas)
        self.page.paint(canvas)

    def _paint_member(self, who: int, canvas: Canvas, box: Box, focused: bool) -> None:
        chosen = who == self.who and isinstance(self.page, (LevelCardsPage, LoadoutPage))
        canvas.plate(box, metal(focused, chosen, usable=False))
        paint_member(canvas, self.campaign, who, box, chosen, who in self.learners())
