"""The fort's page for the dead, this morning's news, and the run so far."""

from game.language import tr
from game.model.party import NewsLine
from game.ui.core.theme import CYAN, FAINT, GOLD
from game.ui.screens.campaign.memorial import MemorialPage
from game.ui.screens.campaign.page import PageHost
from game.ui.widgets import cards
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Widget
from game.ui.widgets.grid_form import Pager
from game.ui.widgets.page_area import BOTTOM, LEFT, TOP, WIDTH
from game.ui.widgets.text_fitting import fitted

_GRAVES, _GRAVE_HEIGHT, _NEWS_ROWS, _ROW, _DAY = 4, 162, 5, 26, 84


class ChroniclePage(MemorialPage):
    def __init__(self, base: PageHost) -> None:
        super().__init__(base)
        self._line_pager = Pager(base.refresh)

    def _news(self) -> list[tuple[bool, NewsLine]]:
        notes = self.campaign.news[-_NEWS_ROWS:] or [NewsLine(tr("All quiet."))]
        return cards.note_rows(notes, WIDTH, self.base.app.scale)

    def _top(self) -> float:
        return TOP + 96 + _ROW * len(self._news())

    def _lines(self) -> list[tuple[int, tuple[bool, NewsLine]]]:
        """Return this page's rows of the chronicle with their days, the latest day first."""
        rows = [
            (line.day, row)
            for line in sorted(self.campaign.progress.chronicle, key=lambda line: -line.day)
            for row in cards.note_rows([NewsLine(line.text, line.tone)], WIDTH - _DAY, self.base.app.scale)
        ]
        return list(self._line_pager.cut(rows, int((BOTTOM + 8 - self._top()) // _ROW)))

    def widgets(self) -> list[Widget]:
        self.pager.cut(self.campaign.memorial, _GRAVES)
        self._lines()
        turners = self.pager.buttons((200, TOP - 8, 160, 34))
        return [*turners, *self._line_pager.buttons((LEFT + WIDTH - 180, self._top() - 42, 180, 36))]

    def paint(self, canvas: Canvas) -> None:
        memorial, top = self.campaign.memorial, self._top()
        cards.heading(canvas, tr("The lost: {count}", count=len(memorial)), 16, TOP + 12, 336)
        for n, grave in enumerate(self.pager.cut(memorial[::-1], _GRAVES)):
            self.paint_grave(canvas, grave, (8, TOP + 34 + (_GRAVE_HEIGHT + 4) * n, 352, _GRAVE_HEIGHT - 2))
        if not memorial:
            fitted(canvas, tr("The wall is bare. Keep it that way."), (16, TOP + 36, 336, 80), 19, FAINT)
        cards.heading(canvas, tr("This morning"), LEFT, TOP + 12, WIDTH, CYAN)
        cards.draw_notes(canvas, self._news(), LEFT, TOP + 34)
        cards.heading(canvas, tr("The chronicle"), LEFT, top - 24, WIDTH)
        before = None
        for n, (day, row) in enumerate(self._lines()):
            if day != before:
                canvas.text(
                    tr("Day {day}", day=day).upper(), LEFT, top + _ROW * n + 12, "label", 20, GOLD, most=_DAY - 6
                )
            cards.draw_notes(canvas, [row], LEFT + _DAY, top + _ROW * n)
            before = day
