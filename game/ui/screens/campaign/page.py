"""What every page of the base has in common."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.campaign.config import career_of
from game.campaign.missions import start_mission
from game.campaign.state import Campaign
from game.engine.career import Career
from game.language import tr
from game.model.party import Member
from game.ui.core.app import App
from game.ui.dialogs.confirm import Confirm
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Form, Widget
from game.ui.widgets.grid_form import CustomButton, Pager
from game.ui.widgets.page_area import FOOT

Change = Callable[[Campaign], Campaign]


class PageHost(Protocol):
    """What a page needs of the base screen that shows it."""

    app: App
    form: Form
    campaign: Campaign
    who: int  # This is the index of the chosen member.
    pages: list["BasePage"]
    go_on: Callable[[Campaign], None]

    @property
    def pointed(self) -> Tip | None: ...

    @property
    def can_undo(self) -> bool: ...

    def undo(self) -> None: ...

    def choose(self, who: int) -> None: ...

    def learners(self) -> list[int]: ...

    def change(self, change: Change) -> None: ...

    def turn_to(self, page: "BasePage") -> None: ...

    def focus_on(self, box: Box) -> None: ...

    def refresh(self) -> None: ...


class BasePage:
    name = ""
    icon = ""
    topic = "campaign"  # This names its page in the codex.
    has_foot = True  # A page with no explanation panel at its foot shows tooltips.

    def __init__(self, base: PageHost) -> None:
        self.base = base
        self.pager = Pager(base.refresh)

    @property
    def campaign(self) -> Campaign:
        return self.base.campaign

    @property
    def career(self) -> Career:
        return career_of(self.campaign)

    @property
    def member(self) -> Member:
        return self.campaign.party.members[self.base.who]

    @property
    def tip(self) -> Tip | None:
        focused = self.base.form.focused
        return self.base.pointed or (focused.tip if isinstance(focused, CustomButton) else None)

    def explain(self, canvas: Canvas, tip: Tip) -> None:
        tip = tip._replace(topics=tip.topics or (self.topic,))
        cards.explain(canvas, tip, FOOT, self.base.app.keys.codex_hint)

    def reminder(self) -> str | None:
        """Return a reminder of anything left undone on this page."""
        return None

    def reminders(self) -> str:
        """Return the reminders of every page."""
        return " ".join(filter(None, (page.reminder() for page in self.base.pages)))

    def move_out(self, site: str, names: Sequence[str], warning: str = "") -> None:
        """Start the site's mission, but ask first if there is a warning or anything is left undone."""

        def launch() -> None:
            self.base.go_on(start_mission(self.campaign, site, names))

        if reasons := f"{warning} {self.reminders()}".strip():
            self.base.app.push(Confirm(self.base.app, tr("Move out"), reasons, launch))
        else:
            launch()

    def widgets(self) -> list[Widget]:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError
