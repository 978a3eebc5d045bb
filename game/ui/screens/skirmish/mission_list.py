"""The list of every mission that a skirmish can play, with the operations first."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.campaign.config import mission_pictures
from game.content.content import Content
from game.content.mission_facts import is_operation, most_rounds, operations_first
from game.content.schema import Mission
from game.language import tr, trn
from game.ui.core.app import App
from game.ui.core.theme import BONE, CYAN, DIM, GOLD
from game.ui.dialogs.menu import Menu
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.grid_form import CustomButton, GridForm, Pager, metal
from game.ui.widgets.mission_art import art
from game.ui.widgets.text_fitting import fitted, size_to_fit

_COLUMNS, _ROWS = 4, 6
_WIDTH, _HEIGHT, _GAP, _HEADING = 326, 84, 8, 34
_HEADINGS = {
    True: (tr("Operations"), tr("Short missions that tell a story.")),
    False: (tr("Tabletop missions"), tr("One plain goal, on a large board or a new city.")),
}


def facts_of(mission: Mission) -> list[str]:
    """Return the mission's length, where that can be said briefly, and the level that it is tuned for."""
    length = []
    if rounds := most_rounds(mission):
        length = [trn("Up to {n} round", "Up to {n} rounds", rounds)]
    elif max(mission.boards) > 1:
        length = [trn("Up to {n} board", "Up to {n} boards", max(mission.boards))]
    elif not any(objective.by_round for objective in mission.objectives):
        length = [tr("No round limit")]
    return [*length, tr("Tuned for level {level}", level=mission.level)]


class MissionList(Menu):
    title = tr("Missions")
    picture = "briefing"
    size = (1392, 840)

    def __init__(self, app: App, content: Content, chosen: str, choose: Callable[[str], None]) -> None:
        super().__init__(app)
        self.form = GridForm(app.sound.play)
        self._missions, self._pictures = operations_first(content.missions), mission_pictures(content)
        self._chosen, self._choose = chosen, choose
        groups = (list(keys) for _, keys in groupby(self._missions, self._is_operation))
        self._rows = [keys[n : n + _COLUMNS] for keys in groups for n in range(0, len(keys), _COLUMNS)]
        row = next(n for n, keys in enumerate(self._rows) if chosen in keys)
        self._pager = Pager(self._turn, row // _ROWS)
        self.form.focus = [key for keys in self._pager.cut(self._rows, _ROWS) for key in keys].index(chosen)

    def _is_operation(self, key: str) -> bool:
        return is_operation(self._missions[key])

    def lay_out(self) -> None:
        self.form.widgets, y = [], 84
        self._headings: dict[bool, float] = {}
        self._listed: list[str] = []
        for keys in self._pager.cut(self._rows, _ROWS):
            if (group := self._is_operation(keys[0])) not in self._headings:
                self._headings[group], y = y + _HEADING / 2, y + _HEADING
            for n, key in enumerate(keys):
                box, name = (32 + (_WIDTH + _GAP) * n, y, _WIDTH, _HEIGHT), self._missions[key].name
                self.form.widgets.append(CustomButton(box, name, partial(self._card, key), partial(self._pick, key)))
            self._listed += keys
            y += _HEIGHT + _GAP
        self.form.widgets += [
            *self._pager.buttons((1110, 756, 250, 56)),
            Button((32, 756, 220, 56), tr("Back"), self.back),
        ]

    def _turn(self) -> None:
        self.refresh()
        self.form.focus = len(self._listed)

    def _pick(self, key: str) -> None:
        self._choose(key)
        self.back()

    def _card(self, key: str, canvas: Canvas, box: Box, focused: bool) -> None:
        (x, y, width, height), mission, chosen = box, self._missions[key], key == self._chosen
        canvas.plate(box, metal(focused, chosen))
        frame = x + 6, y + 6, 96, height - 12
        if picture := self._pictures.get(key):
            canvas.surface.blit(art(picture, canvas.rect(frame).size), canvas.rect(frame))
        else:
            canvas.plate(frame, plates.WELL, 6)
            canvas.icon("march", x + 54, y + height / 2, 36, DIM)
        left, room, name = x + 112, width - 120, mission.name.upper()
        size = size_to_fit(canvas, name, "label", (23, 20, 18, 16), room)
        canvas.text(name, left, y + 19, "label", size, GOLD if chosen else BONE, most=room)
        for n, fact in enumerate(facts_of(mission)):
            canvas.text(fact, left, y + 44 + 21 * n, "body", 17, BONE if focused or chosen else DIM, most=room)

    def paint(self, canvas: Canvas) -> None:
        for group, y in self._headings.items():
            heading, about = _HEADINGS[group]
            used = canvas.text(heading.upper(), 32, y, "label", 22, CYAN, most=500)
            canvas.text(about, 48 + used, y + 1, "body", 17, DIM, most=800)
        if self.form.focus < len(self._listed):
            fitted(canvas, self._missions[self._listed[self.form.focus]].briefing, (276, 722, 810, 96), 18)
