"""What the screens between missions share: pages under tabs, a chosen survivor, undo, autosave and the lobby."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.campaign.config import career_of
from game.campaign.state import Campaign
from game.language import tr
from game.model.orders import Refused
from game.model.seats import Seating
from game.ui.core.app import App
from game.ui.core.input.events import Input, Press
from game.ui.core.theme import BONE, CYAN, DIM, GOLD
from game.ui.dialogs.lobby import Lobby
from game.ui.dialogs.pause import Pause
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.screens.campaign.page import BasePage, Change
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.form import Widget
from game.ui.widgets.grid_form import CustomButton, GridForm, metal


class PagedScreen(TooltipMenu):
    picture = "briefing"
    size = (1540, 860)
    back_pauses = True
    tab_row: Box
    pages: list[BasePage]
    page: BasePage

    def __init__(self, app: App, campaign: Campaign, go_on: Callable[[Campaign], None]) -> None:
        """`go_on` is called with the campaign when a mission starts, a day is passed, or the campaign ends."""
        super().__init__(app)
        self.form = GridForm(app.sound.play)
        self.campaign, self.go_on, self.who = campaign, go_on, 0
        self.in_play = campaign.rules, campaign.mods
        self._earlier: list[tuple[Campaign, int]] = []
        app.sound.set_mood(0)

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
        raise NotImplementedError

    def turn_to(self, page: BasePage) -> None:
        self.page = page
        self.refresh()
        self.focus_on(self._tab_box(page))

    def focus_on(self, box: Box) -> None:
        self.form.focus = [widget.box for widget in self.form.widgets].index(box)

    def open_lobby(self) -> None:
        def seat(seating: Seating) -> None:
            self.change(lambda campaign: replace(campaign, seating=seating))

        names = [member.name for member in self.campaign.party.members]
        self.app.push(Lobby(self.app, self.campaign.seating, names, seat, director=self.campaign.director))

    def back(self) -> None:
        self.app.push(Pause(self.app))

    @property
    def pad_hints(self) -> dict[str, str]:
        return super().pad_hints | {"shoulders": tr("Page")} | ({"undo": tr("Undo")} if self.can_undo else {})

    def handle(self, event: Input) -> None:
        match event:
            case Press(menu="tab_left") | Press(menu="previous", on_pad=True):
                self._turn_by(-1)
            case Press(menu="tab_right") | Press(menu="next", on_pad=True):
                self._turn_by(1)
            case Press(number=int(number)) if number <= len(self.campaign.party.members):
                self.choose(number - 1)
            case Press(battle="undo"):
                self.undo()
            case _:
                super().handle(event)

    def _turn_by(self, step: int) -> None:
        self.turn_to(self.pages[(self.pages.index(self.page) + step) % len(self.pages)])

    def set_widgets(self, widgets: Sequence[Widget]) -> None:
        """Fill the form. The focus keeps its place on the screen, if a widget is still there."""
        held, boxes = self.form.focused.box if self.form.widgets else None, [widget.box for widget in widgets]
        self.form.widgets = list(widgets)
        self.form.focus = boxes.index(held) if held in boxes else min(self.form.focus, len(boxes) - 1)

    def _tab_box(self, page: BasePage) -> Box:
        x, y, width, height = self.tab_row
        each = (width + 6) / len(self.pages)
        return x + each * self.pages.index(page), y, each - 6, height

    def tabs(self) -> list[Widget]:
        return [
            CustomButton(self._tab_box(page), page.name, partial(self._paint_tab, page), partial(self.turn_to, page))
            for page in self.pages
        ]

    def paint_tab_keys(self, canvas: Canvas) -> None:
        x, y, width, height = self.tab_row
        canvas.text(self.app.keys.caption("tab_left"), x - 17, y + height / 2, "label", 19, DIM, "center")
        canvas.text(self.app.keys.caption("tab_right"), x + width + 17, y + height / 2, "label", 19, DIM, "center")

    def _paint_tab(self, page: BasePage, canvas: Canvas, box: Box, focused: bool) -> None:
        x, y, width, height = box
        colour, is_wide = GOLD if page is self.page else BONE, width > 180
        canvas.plate(box, metal(focused, page is self.page))
        size, room = (23, width - 88) if is_wide else (20, width - 40)
        used = canvas.text(page.name.upper(), x + width / 2 + 14, y + height / 2, "label", size, colour, "center", room)
        canvas.icon(page.icon, x + (width - used) / 2 - 4, y + height / 2, size - 1, colour)
        if page.reminder():
            place = (x + width - 22, y + height / 2) if is_wide else (x + width - 6, y + 4)
            canvas.icon("face_down", *place, 16, CYAN)
