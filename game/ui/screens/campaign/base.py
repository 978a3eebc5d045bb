"""The base screen, which shows the roster and, beside it, one page at a time."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace

from game.campaign.conditions import goals
from game.campaign.config import career_of, content_of, squad_level
from game.campaign.state import Campaign
from game.language import tr, trc
from game.model.orders import Refused
from game.model.seats import Seating
from game.ui.core.app import App
from game.ui.core.theme import BONE, CYAN, DIM, GOLD
from game.ui.dialogs.lobby import Lobby, summary
from game.ui.dialogs.pause import Pause
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.screens.campaign.camp import CampPage
from game.ui.screens.campaign.level_cards import LevelCardsPage
from game.ui.screens.campaign.loadout import LoadoutPage
from game.ui.screens.campaign.memorial import MemorialPage
from game.ui.screens.campaign.missions import MissionsPage
from game.ui.screens.campaign.page import BasePage, Change
from game.ui.screens.campaign.roster import member_tip, paint_member
from game.ui.widgets.canvas import SHADOW, Box, Canvas, Tip
from game.ui.widgets.form import Button
from game.ui.widgets.grid_form import CustomButton, GridForm, metal

_ROSTER, _PAGE = (0, 84, 368, 776), (380, 84, 1160, 776)
_TURNS = {pygame.K_q: -1, pygame.K_e: 1}


class BaseScreen(TooltipMenu):
    picture = "briefing"
    size = (1540, 860)

    def __init__(self, app: App, campaign: Campaign, go_on: Callable[[Campaign], None]) -> None:
        """Show the base. `go_on` is called with the campaign when a mission starts or the campaign ends in camp."""
        super().__init__(app)
        self.form = GridForm(app.sound.play)
        self.campaign, self.go_on, self.who = campaign, go_on, 0
        self.in_play = campaign.rules, campaign.mods
        self._earlier: list[tuple[Campaign, int]] = []
        camp, party = career_of(campaign).camp, campaign.party
        self.pages: list[BasePage] = [MissionsPage(self), LevelCardsPage(self), LoadoutPage(self), MemorialPage(self)]
        if camp.options(party) or camp.supplies(party):
            self.pages.insert(3, CampPage(self))
        self.page = self.pages[0]
        if learners := self.learners():
            self.page, self.who = self.pages[1], learners[0]
        self._focus_tab(self.page)
        if not learners and not campaign.history:  # There is nothing to do yet but start the first mission.
            self.lay_out()
            self.focus_on(self.page.widgets()[0].box)
        app.sound.set_mood("menu")

    @property
    def has_tooltips(self) -> bool:
        return not self.page.has_foot

    def topics(self) -> tuple[str, ...]:
        tip = self.page.tip
        return tip.topics if tip and tip.topics else (self.page.topic, *self.topics_shown())

    def learners(self) -> list[int]:
        """Return the indexes of the members who have something to learn."""
        growth, party = career_of(self.campaign).growth, self.campaign.party
        return [who for who, member in enumerate(party.members) if growth.advice(party, member)]

    def change(self, change: Change) -> None:
        try:
            changed = change(self.campaign)
        except Refused:  # The page already shows the reason.
            self.app.sound.play("refuse")
            return
        if changed != self.campaign:
            self._earlier = [*self._earlier, (self.campaign, self.who)] if changed.dice == self.campaign.dice else []
            self._change_to(changed)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        """Take back the last change. As in battle, that is possible only if it rolled no die."""
        if self._earlier:
            campaign, self.who = self._earlier.pop()
            self._change_to(campaign)

    def _change_to(self, campaign: Campaign) -> None:
        self.campaign = campaign
        if campaign.outcome:
            self.go_on(campaign)
        else:
            self.app.navigator.campaign_changed(campaign)
            self.refresh()

    def choose(self, who: int) -> None:
        self.who = who
        if not isinstance(self.page, (LevelCardsPage, LoadoutPage)):
            self.page = self.pages[1 if who in self.learners() else 2]
        self.refresh()

    def turn_to(self, page: BasePage) -> None:
        self.page = page
        self.refresh()

    def _focus_tab(self, page: BasePage) -> None:
        self.form.focus = 1 + len(self.campaign.party.members) + self.pages.index(page)

    def focus_on(self, box: Box) -> None:
        self.form.focus = [widget.box for widget in self.form.widgets].index(box)

    def _players(self) -> None:
        def seat(seating: Seating) -> None:
            self.change(lambda campaign: replace(campaign, seating=seating))

        names = [member.name for member in self.campaign.party.members]
        self.app.push(Lobby(self.app, self.campaign.seating, names, seat, director=self.campaign.director))

    def back(self) -> None:
        self.app.push(Pause(self.app))

    def handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else 0
        if key in _TURNS:
            place = (self.pages.index(self.page) + _TURNS[key]) % len(self.pages)
            self._focus_tab(self.pages[place])
            self.turn_to(self.pages[place])
        elif 0 <= key - pygame.K_1 < len(self.campaign.party.members):
            self.choose(key - pygame.K_1)
        elif key and self.app.keys.command_of(key) == "undo":
            self.undo()
        else:
            super().handle(event)

    def lay_out(self) -> None:
        members = self.campaign.party.members
        tall, wide = min(190, 768 / len(members)), 1064 / len(self.pages)
        self.form.widgets = [Button((1376, 12, 152, 48), tr("Menu"), self.back)]
        self.form.widgets += [
            CustomButton(
                (8, 92 + tall * n, 352, tall - 8),
                member.name,
                partial(self._paint_member, n),
                partial(self.choose, n),
                member_tip(self.campaign, member),
            )
            for n, member in enumerate(members)
        ]
        self.form.widgets += [
            CustomButton(
                (431 + wide * n, 98, wide - 6, 46), p.name, partial(self._paint_tab, p), partial(self.turn_to, p)
            )
            for n, p in enumerate(self.pages)
        ]
        self.form.widgets.append(Button((412, 12, 186, 48), summary(self.campaign.seating), self._players))
        self.form.widgets += self.page.widgets()
        self.form.focus = min(self.form.focus, len(self.form.widgets) - 1)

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
        canvas.text("Q", 412, 121, "label", 19, DIM, "center")
        canvas.text("E", 1508, 121, "label", 19, DIM, "center")
        self.page.paint(canvas)

    def _paint_tab(self, page: BasePage, canvas: Canvas, box: Box, focused: bool) -> None:
        x, y, width, height = box
        colour = GOLD if page is self.page else BONE
        canvas.plate(box, metal(focused, page is self.page))
        name, middle = page.name.upper(), x + width / 2 + 14
        used = canvas.text(name, middle, y + height / 2, "label", 23, colour, "center", width - 88)
        canvas.icon(page.icon, x + (width - used) / 2 - 6, y + height / 2, 22, colour)
        if page.reminder():
            canvas.icon("face_down", x + width - 22, y + height / 2, 14, CYAN)

    def _paint_member(self, who: int, canvas: Canvas, box: Box, focused: bool) -> None:
        chosen = who == self.who and isinstance(self.page, (LevelCardsPage, LoadoutPage))
        canvas.plate(box, metal(focused, chosen, usable=False))
        paint_member(canvas, self.campaign, who, box, chosen, who in self.learners())
