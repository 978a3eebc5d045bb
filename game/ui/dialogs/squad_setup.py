"""What the screens that set up a skirmish and a campaign have in common."""

from game.language import tr
from game.model.round_state import Mod
from game.rulesets import DEFAULT
from game.ui.core.app import App
from game.ui.core.theme import CYAN, DIM, SALMON
from game.ui.dialogs.lineup import LineupPanel
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Widget
from game.ui.widgets.text_fitting import fitted

FAIR_DICE = tr("The dice are always fair.")


class SquadSetupMenu(TooltipMenu):
    picture = "briefing"
    size = (1392, 840)

    def __init__(self, app: App, mods: tuple[Mod, ...], campaign: bool) -> None:
        super().__init__(app)
        self._mods, self._lineup = mods, LineupPanel(app, mods, self.refresh, campaign)
        self._tips: dict[Box, Tip] = {}

    @property
    def has_lineup(self) -> bool:
        """Return whether the player chooses the ruleset and the squad."""
        return True

    def refresh(self) -> None:
        self.in_play = self._lineup.rules if self.has_lineup else DEFAULT, self._mods
        super().refresh()

    def back(self) -> None:
        self._lineup.remember()
        super().back()

    def explained(self, widget: Widget, text: str, *topics: str) -> Widget:
        self._tips[widget.box] = Tip(widget.label, text, topics=topics)
        return widget

    @property
    def _tip(self) -> Tip:
        return (self._tips | self._lineup.tips).get(self.form.focused.box, Tip(""))

    def topics(self) -> tuple[str, ...]:
        return self._tip.topics or self.topics_shown()

    def paint_foot(self, canvas: Canvas, complaint: str | None) -> None:
        """Draw the complaint if there is one, or else explain the focused widget."""
        canvas.text(self.app.keys.codex_hint, 1360, 46, "body", 16, CYAN, "midright", 500)
        complaint = (self._lineup.complaint if self.has_lineup else None) or complaint
        fitted(canvas, complaint or self._tip.text, (32, 700, 1328, 52), 18, SALMON if complaint else DIM)
