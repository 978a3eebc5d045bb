"""Draws the chosen mission's briefing on the skirmish screen."""

from game.content.mission_facts import is_operation
from game.content.schema import Mission
from game.language import tr
from game.ui.core.theme import CYAN
from game.ui.screens.skirmish.mission_list import facts_of
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas


def draw_briefing(canvas: Canvas, key: str, mission: Mission, box: Box) -> None:
    x, y, width, height = box
    sort = tr("Operation") if is_operation(mission) else tr("Tabletop mission")
    canvas.text("  ·  ".join([sort, *facts_of(mission)]).upper(), x, y + 11, "label", 18, CYAN, most=width)
    cards.briefing(canvas, key, mission, (x, y + 26, width, height - 26))
