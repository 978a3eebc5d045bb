"""What every page of the base has in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.campaign.charter import career_of
from game.campaign.state import Campaign
from game.engine.career import Career
from game.model.party import Member
from game.ui.campaign import cards
from game.ui.campaign.tiles import Pager, Tile
from game.ui.kit.canvas import Canvas, Tip
from game.ui.kit.widgets import Widget

if TYPE_CHECKING:
    from game.ui.campaign.headquarters import Headquarters

LEFT, TOP, WIDTH, BOTTOM = 404, 160, 1112, 840
FOOT = LEFT, BOTTOM - 88, WIDTH, 88  # where a page explains what has the focus

Change = Callable[[Campaign], Campaign]


class Page:
    name = ""
    icon = ""
    topic = "campaign"  # its page in the codex
    has_foot = True  # where it has none, tooltips explain it

    def __init__(self, base: "Headquarters") -> None:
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
        return self.base.pointed or (focused.tip if isinstance(focused, Tile) else None)

    def explain(self, canvas: Canvas, tip: Tip) -> None:
        tip = tip._replace(topics=tip.topics or (self.topic,))
        cards.explain(canvas, tip, FOOT, self.base.app.keys.caption("codex"))

    def reminder(self) -> str | None:
        """What is left undone here."""
        return None

    def widgets(self) -> list[Widget]:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError
