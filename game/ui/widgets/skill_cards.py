"""Draws a skill as an illustrated card."""

from game.engine.career.growth import Pick, SkillTree
from game.language import tr
from game.ui.core import icons
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, INK
from game.ui.widgets import plates
from game.ui.widgets.campaign_art import picture
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.text_fitting import fitted, size_to_fit

_FOLDER = "skills"
_SHAPE = 260 / 360  # This is an illustration's height over its width.


def paint_offer(
    pick: Pick, tree: SkillTree, colour: str, suggested: bool, canvas: Canvas, box: Box, focused: bool
) -> None:
    x, y, width, height = box
    left, right, room = x + 20, x + width - 20, width - 40
    canvas.plate(box, plates.HOVERED if focused else plates.PANEL._replace(edge=colour), 14)
    canvas.stamp(icons.badge(tree.icon, canvas.px(32), colour), x + 28, y + 25)
    cost = canvas.text(pick.cost, right, y + 25, "label", 20, GOLD, "midright")
    canvas.text(tree.name.upper(), x + 52, y + 25, "label", 23, colour, most=room - cost - 40)
    tall = (width - 12) * _SHAPE
    frame = canvas.rect((x + 6, y + 48, width - 12, tall))
    canvas.surface.blit(picture(_FOLDER, pick.id, frame.size), frame)
    top, foot = y + 48 + tall, y + height - 26
    canvas.fill((x + 6, top, width - 12, 3), colour)
    name = pick.name.upper()
    size = size_to_fit(canvas, name, "label", range(34, 19, -2), room)
    canvas.text(name, left, top + 32, "label", size, GOLD if focused else BONE, most=room)
    fitted(canvas, pick.text, (left, top + 58, room, foot - top - 76), 21)
    if focused:
        canvas.fill((right - 96, foot - 15, 102, 30), CYAN)
        canvas.text(tr("Learn").upper(), right - 45, foot, "label", 21, INK, "center", 94)
    if suggested:
        canvas.icon("skill", left + 10, foot, 20, CYAN)
        canvas.text(tr("Suits this survivor"), left + 28, foot, "body", 18, CYAN, most=room - 130)


def paint_known(pick: Pick, colour: str, canvas: Canvas, box: Box, focused: bool) -> None:
    x, y, width, height = box
    left, room = x + 114, width - 124
    canvas.plate(box, plates.HOVERED if focused else plates.WELL)
    # This part of the illustration leaves out its emblem, which would be cut in half.
    frame = canvas.rect((x + 6, y + 6, 96, height - 12))
    whole = picture(_FOLDER, pick.id, (round(frame.height * 1.3 / _SHAPE), round(frame.height * 1.3)))
    canvas.surface.blit(whole, frame, frame.move_to(midtop=whole.get_rect().midtop))
    canvas.fill((x + 102, y + 6, 3, height - 12), colour)
    times = canvas.text(f"×{pick.taken}" * (pick.taken > 1), x + width - 12, y + 20, "label", 20, GOLD, "midright")
    size = size_to_fit(canvas, pick.name, "label", (23, 20, 18), room - times)
    canvas.text(pick.name, left, y + 20, "label", size, BONE, most=room - times)
    fitted(canvas, pick.text, (left, y + 36, room, height - 40), 17, DIM)
    canvas.spot(box, tip=Tip(pick.name, pick.text, topics=(f"pick.{pick.id}",)))
