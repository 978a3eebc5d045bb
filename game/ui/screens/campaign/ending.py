"""The screen at the end of a campaign, with its ending and what became of each survivor."""

from game.campaign.endings import ending_of, fates_of
from game.campaign.state import Campaign
from game.language import tr
from game.storage.chronicles import write_chronicle
from game.ui.core.app import App
from game.ui.core.theme import GOLD, SALMON
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.screens.campaign.chronicle_picture import chronicle_png
from game.ui.screens.campaign.fates import paint_fate, paint_totals, subtitle_of, title_of
from game.ui.screens.campaign.memorial import paint_mission_history
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.grid_form import Pager
from game.ui.widgets.text_fitting import fitted, with_paths

_LEFT, _WIDTH, _GAP = 32, 1436, 10
_FATES_Y, _TOTALS_Y, _FOOT_Y = 178, 684, 778
_FEW, _EACH_PAGE, _ROAD = 6, 9, 112


class EndingScreen(TooltipMenu):
    size = (1500, 860)

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self._campaign, self._won = campaign, campaign.outcome == "won"
        self._fates, self._pager = fates_of(campaign), Pager(self.refresh)
        self._note = "", GOLD  # This says where the chronicle was saved, or why it was not.
        self.in_play = campaign.rules, campaign.mods
        self.title, self.picture = title_of(campaign), "victory" if self._won else "defeat"
        app.sound.set_mood(0)

    def lay_out(self) -> None:
        self._shown = self._pager.cut(self._fates, _EACH_PAGE)
        self.form.widgets = [
            Button((_LEFT + _WIDTH - 260, _FOOT_Y, 260, 56), tr("Main menu"), self.back, primary=True),
            Button((_LEFT, _FOOT_Y, 320, 56), tr("Save the chronicle"), self._save_chronicle),
            *self._pager.buttons((_LEFT + _WIDTH - 480, _FOOT_Y, 208, 56)),
        ]

    def back(self) -> None:
        self.app.navigator.to_title()

    def _save_chronicle(self) -> None:
        self.app.show_wait()
        try:
            path = write_chronicle(self._campaign.name, chronicle_png(self._campaign))
            self._note = tr("Saved as {path}", path=path), GOLD
        except OSError as error:
            self._note = tr("The chronicle could not be written: {reason}.", reason=error.strerror), SALMON
        self.refresh()

    def paint(self, canvas: Canvas) -> None:
        campaign, colour = self._campaign, GOLD if self._won else SALMON
        canvas.text(subtitle_of(campaign), _LEFT + _WIDTH, 48, "label", 23, colour, "midright", 620)
        fitted(canvas, ending_of(campaign).text, (_LEFT, 94, _WIDTH, 76), 24)
        are_few = len(self._fates) <= _FEW
        across, down = (3, 3) if not are_few else (2, 2) if len(self._fates) <= 4 else (3, 2)
        wide, tall = (_WIDTH + _GAP) / across, (_TOTALS_Y - _FATES_Y - _ROAD * are_few) / down
        for n, fate in enumerate(self._shown):
            box = _LEFT + wide * (n % across), _FATES_Y + tall * (n // across), wide - _GAP, tall - _GAP
            paint_fate(canvas, campaign, fate, box)
        if are_few:
            paint_mission_history(canvas, campaign, (_LEFT, _TOTALS_Y - _ROAD, _WIDTH, _ROAD))
        paint_totals(canvas, campaign, (_LEFT, _TOTALS_Y, _WIDTH, 78))
        with_paths(canvas, self._note[0], (_LEFT + 340, _FOOT_Y + 4, 600, 68), 17, self._note[1])
