"""The end of a campaign: the squad's story in figures."""

from game.campaign.charter import career_of
from game.campaign.state import Campaign
from game.content.words import counted
from game.ui.app import App
from game.ui.campaign import cards
from game.ui.campaign.memorial import paint_road
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BONE, DIM, GOLD
from game.ui.kit.widgets import Button
from game.ui.menus.menu import Menu
from game.ui.menus.title import to_title

_WIDTH = 1216


class Ending(Menu):
    size = (1280, 830)

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self._campaign, self._won = campaign, campaign.outcome == "won"
        self.picture = "victory" if self._won else "defeat"
        self.title = f"{campaign.name}: {'out of the city' if self._won else 'no answer'}"
        app.sound.set_mood("menu")

    def lay_out(self) -> None:
        self.form.widgets = [Button((948, 750, 300, 56), "Main menu", self.back, primary=True)]

    def back(self) -> None:
        to_title(self.app)

    def paint(self, canvas: Canvas) -> None:
        campaign, history = self._campaign, self._campaign.history
        cards.clipped(canvas, self._story(), (32, 94, _WIDTH, 54), 20)
        last = [grave.member for grave in campaign.memorial if grave.after == len(history)]
        shown = campaign.party.members if self._won else last[-7:]
        for n, member in enumerate(shown):
            x = 32 + (_WIDTH - 174 * len(shown) + 14) / 2 + 174 * n
            dossier = career_of(campaign).creator.dossier(member.recruit)
            cards.picture(canvas, dossier.figure, (x, 160, 160, 190), GOLD, not self._won)
            canvas.text(member.name, x + 80, 370, "label", 25, BONE, "center", 168)
            canvas.text(f"Level {member.level} {dossier.title}", x + 80, 396, "body", 16, GOLD, "center", 168)
            canvas.text(cards.deeds_of(member), x + 80, 417, "body", 16, DIM, "center", 168)
        numbers = {
            "Missions": len(history),
            "Won": sum(record.won for record in history),
            "Rounds": sum(record.rounds for record in history),
            "Undead destroyed": sum(record.kills for record in history),
            "Bosses": sum(record.bosses for record in history),
            "Survivors lost": len(campaign.memorial),
        }
        cards.figures(canvas, [(label, str(number)) for label, number in numbers.items()], (32, 444, _WIDTH, 84))
        paint_road(canvas, campaign, (32, 540, _WIDTH, 104))
        cards.heading(canvas, "In memory", 32, 668, _WIDTH)
        names = "  ·  ".join(grave.member.name for grave in campaign.memorial)
        cards.clipped(canvas, names or "Nobody. Not one was lost.", (32, 686, _WIDTH, 52), 19, DIM)

    def _story(self) -> str:
        campaign = self._campaign
        living, lost = campaign.party.members, [grave.member for grave in campaign.memorial]
        best = max((*living, *lost), key=lambda member: member.deeds.kills)
        deadliest = f" {best.name} destroyed the most: {best.deeds.kills}." if best.deeds.kills else ""
        missions = counted(len(campaign.history), "mission")
        if not self._won:
            return f"After {missions}, the squad's channel carries nothing but static.{deadliest}"
        first = sum(not member.joined for member in living)
        return (
            f"After {missions} the ship lifts off with {counted(len(living), 'survivor')} aboard, "
            f"of whom {first or 'none'} came down in the dropship.{deadliest}"
        )
