"""The base's page for those who did not come back, and the campaign so far."""

from game.campaign.config import career_of, config_of, content_of
from game.campaign.state import Campaign, Grave, MissionRecord
from game.language import tr, trn
from game.ui.core.theme import BONE, DIM, FAINT, GREEN, RED, SALMON
from game.ui.render.appearance import portrait_for
from game.ui.screens.campaign.page import BasePage
from game.ui.screens.campaign.roster import member_tip
from game.ui.widgets import cards, plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Widget
from game.ui.widgets.page_area import BOTTOM, LEFT, TOP, WIDTH
from game.ui.widgets.text_fitting import clipped

_ACROSS, _DOWN, _GRAVE_HEIGHT = 3, 3, 168
_MOST_STEPS = 24


class MemorialPage(BasePage):
    name, icon, has_foot = tr("Memorial"), "mob", False

    def _shown(self) -> list[Grave]:
        return list(self.pager.cut(self.campaign.memorial[::-1], _ACROSS * _DOWN))

    def widgets(self) -> list[Widget]:
        self._shown()
        return self.pager.buttons((LEFT + WIDTH - 200, TOP - 4, 200, 34))

    def paint(self, canvas: Canvas) -> None:
        campaign, each = self.campaign, (WIDTH + 10) / _ACROSS
        cards.heading(canvas, tr("The lost: {count}", count=len(campaign.memorial)), LEFT, TOP + 12, WIDTH)
        for n, grave in enumerate(self._shown()):
            box = (
                LEFT + each * (n % _ACROSS),
                TOP + 38 + (_GRAVE_HEIGHT + 10) * (n // _ACROSS),
                each - 10,
                _GRAVE_HEIGHT,
            )
            self.paint_grave(canvas, grave, box)
        if not campaign.memorial:
            bare = tr("The wall is bare. Keep it that way.")
            canvas.text(bare, LEFT + WIDTH / 2, TOP + 280, "body", 22, FAINT, "center", WIDTH)
        paint_mission_history(canvas, campaign, (LEFT, BOTTOM - 104, WIDTH, 104))

    def paint_grave(self, canvas: Canvas, grave: Grave, box: Box) -> None:
        """Draw one dead survivor.

        No level is shown, because the dead earn XP for their last mission, so theirs may be one that they never played
        at.
        """
        x, y, width, height = box
        member, left, room = grave.member, x + 142, width - 152
        character = career_of(self.campaign).creator.summary(member.recruit)
        canvas.plate(box, plates.WELL)
        canvas.spot(box, tip=member_tip(self.campaign, member))
        cards.picture(
            canvas,
            portrait_for(content_of(self.campaign), character.figure, member.name),
            (x + 8, y + 8, 122, height - 16),
            BONE,
            spent=True,
        )
        canvas.text(member.name, left, y + 24, "label", 26, BONE, most=room)
        canvas.text(character.title, left, y + 52, "body", 16, DIM, most=room)
        canvas.text(cards.deeds_of(member), left, y + 74, "body", 16, DIM, most=room)
        clipped(canvas, grave.cause, (left, y + 94, room, height - 100), 16, SALMON)


def paint_mission_history(canvas: Canvas, campaign: Campaign, box: Box) -> None:
    """Draw the latest missions in order, with the number of survivors lost on each."""
    x, y, width, _ = box
    steps = list(enumerate(campaign.history, 1))[-_MOST_STEPS:]
    if not steps:
        return
    cards.heading(canvas, tr("The road"), x, y + 12, width)
    each = (width + 4) / max(9, len(steps))
    for place, (number, record) in enumerate(steps):
        left, colour = x + each * place, GREEN if record.won else RED
        middle, name = left + each / 2 - 2, content_of(campaign).missions[record.mission].name
        canvas.plate((left, y + 30, each - 4, 72), plates.WELL, 4)
        canvas.spot((left, y + 30, each - 4, 72), tip=_step_tip(name, record))
        canvas.fill((left, y + 30, each - 8, 3), colour)
        canvas.text(
            str(record.day if config_of(campaign).city else number), middle - 9, y + 48, "label", 20, colour, "center"
        )
        canvas.icon("tick" if record.won else "fight", middle + 11, y + 48, 12, colour)
        canvas.text(name, middle, y + 70, "label", 15, BONE, "center", each - 8)
        if lost := sum(grave.after == number for grave in campaign.memorial):
            canvas.text(trn("{n} lost", "{n} lost", lost), middle, y + 89, "label", 15, SALMON, "center", each - 8)


def _step_tip(name: str, record: MissionRecord) -> Tip:
    facts = (
        tr("Mission won") if record.won else tr("Mission lost"),
        trn("{n} round", "{n} rounds", record.rounds),
        cards.kills(record.kills),
    )
    return Tip(name, "  ·  ".join(facts), topics=(f"mission.{record.mission}",))
