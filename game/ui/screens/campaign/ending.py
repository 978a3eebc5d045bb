"""The screen at the end of a campaign, with the squad's story and statistics."""

from game.campaign.config import career_of, content_of
from game.campaign.state import Campaign
from game.language import tr, trc, trn
from game.ui.core.app import App
from game.ui.core.theme import BONE, DIM, GOLD
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.render.appearance import portrait_for
from game.ui.screens.campaign.memorial import paint_mission_history
from game.ui.screens.campaign.roster import member_tip
from game.ui.widgets import cards
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.text_fitting import clipped, fitted

_WIDTH = 1216


class EndingScreen(TooltipMenu):
    size = (1280, 830)

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self._campaign, self._won = campaign, campaign.outcome == "won"
        self.in_play = campaign.rules, campaign.mods
        self.picture = "victory" if self._won else "defeat"
        name = campaign.name
        self.title = tr("{squad}: out of the city", squad=name) if self._won else tr("{squad}: no answer", squad=name)
        app.sound.set_mood("menu")

    def lay_out(self) -> None:
        self.form.widgets = [Button((948, 750, 300, 56), tr("Main menu"), self.back, primary=True)]

    def back(self) -> None:
        self.app.navigator.to_title()

    def paint(self, canvas: Canvas) -> None:
        campaign, history = self._campaign, self._campaign.history
        fitted(canvas, self._story(), (32, 94, _WIDTH, 54), 20)
        last = [grave.member for grave in campaign.memorial if grave.after == len(history)]
        shown = campaign.party.members if self._won else last[-7:]
        for n, member in enumerate(shown):
            x = 32 + (_WIDTH - 174 * len(shown) + 14) / 2 + 174 * n
            character = career_of(campaign).creator.summary(member.recruit)
            cards.picture(
                canvas,
                portrait_for(content_of(campaign), character.figure, member.name),
                (x, 160, 160, 190),
                GOLD,
                not self._won,
            )
            canvas.spot((x, 160, 160, 268), tip=member_tip(campaign, member))
            canvas.text(member.name, x + 80, 370, "label", 25, BONE, "center", 168)
            rank = cards.rank(member.level, character) if self._won else character.title
            canvas.text(rank, x + 80, 396, "body", 16, GOLD, "center", 168)
            canvas.text(cards.deeds_of(member), x + 80, 417, "body", 16, DIM, "center", 168)
        numbers = {
            tr("Missions"): len(history),
            trc("missions", "Won"): sum(record.won for record in history),
            tr("Rounds"): sum(record.rounds for record in history),
            tr("Undead destroyed"): sum(record.kills for record in history),
            tr("Bosses"): sum(record.bosses for record in history),
            tr("Survivors lost"): len(campaign.memorial),
        }
        cards.figures(
            canvas, [(label, str(number)) for label, number in numbers.items()], (32, 444, _WIDTH, 84), "campaign"
        )
        paint_mission_history(canvas, campaign, (32, 540, _WIDTH, 104))
        cards.heading(canvas, tr("In memory"), 32, 668, _WIDTH)
        names = "  ·  ".join(grave.member.name for grave in campaign.memorial)
        clipped(canvas, names or tr("Nobody. Not one was lost."), (32, 686, _WIDTH, 52), 19, DIM)

    def _story(self) -> str:
        campaign = self._campaign
        living, lost = campaign.party.members, [grave.member for grave in campaign.memorial]
        best = max((*living, *lost), key=lambda member: member.deeds.kills)
        missions, first = len(campaign.history), sum(not member.joined for member in living)
        if self._won:
            story = [
                trn("After {n} mission the ship lifts off.", "After {n} missions the ship lifts off.", missions),
                trn("{n} survivor is aboard.", "{n} survivors are aboard.", len(living)),
                trn("{n} came down in the dropship.", "{n} came down in the dropship.", first)
                if first
                else tr("None came down in the dropship."),
            ]
        else:
            story = [
                trn(
                    "After {n} mission, the squad's channel carries nothing but static.",
                    "After {n} missions, the squad's channel carries nothing but static.",
                    missions,
                )
            ]
        if best.deeds.kills:
            story.append(tr("{name} destroyed the most: {kills}.", name=best.name, kills=best.deeds.kills))
        return " ".join(story)
