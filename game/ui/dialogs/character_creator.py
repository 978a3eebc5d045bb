"""The character creator, which lays out in columns whatever fields and budgets the ruleset offers."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from game.campaign.squads import LONGEST_NAME, recruit_refusal, tidied
from game.content.content import Content
from game.engine.career.creator import Creator, CreatorField, Value, fields_in_squad
from game.language import tr, trn
from game.model.roster import Recruit
from game.ui.core.app import App
from game.ui.core.theme import BONE, CYAN, DIM, FAINT, GOLD, GREEN, RED, SALMON
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.render.appearance import portrait_for
from game.ui.widgets import cards, plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button, Choice, TextField, Widget
from game.ui.widgets.grid_form import CustomButton, Pager, field_widget, metal
from game.ui.widgets.text_fitting import fitted

_LEFT, _WIDTH, _COLUMNS, _ROW, _BOTTOM = 448, 1060, 3, 38, 684
# At most 9 portraits are shown. With more than 3 in a row, there is no room to describe them.
_MOST_FACES, _DESCRIBED = 9, 3


class CreatorScreen(TooltipMenu):
    size = (1540, 860)
    title = tr("Character")

    def __init__(
        self,
        app: App,
        content: Content,
        creator: Creator,
        ready_made: Sequence[Recruit],
        recruit: Recruit,
        others: Sequence[Recruit],
        done: Callable[[Recruit], None],
    ) -> None:
        """Edit `recruit`. `others` are the rest of the squad."""
        super().__init__(app)
        self._creator, self._others, self._done = creator, others, done
        sheets = [replace(ready, name="") for ready in ready_made]
        self._ready_made = [ready for n, ready in enumerate(ready_made) if sheets.index(sheets[n]) == n]
        self._content, self._recruit = content, recruit
        self._pager = Pager(self.refresh)
        self._headings: list[tuple[str, float, float, float]] = []
        self._tips: dict[int, Tip] = {}
        self._withheld = ""

    @property
    def has_tooltips(self) -> bool:
        return False

    def topics(self) -> tuple[str, ...]:
        tip = self._tips.get(self.form.focus)
        return tip.topics if tip and tip.topics else ("creation",)

    def lay_out(self) -> None:
        recruit = self._recruit
        sheets = [replace(ready, name=recruit.name) for ready in self._ready_made]
        starts = {n: f"{ready.name}, {self._creator.summary(ready).title}" for n, ready in enumerate(self._ready_made)}
        start = sheets.index(recruit) if recruit in sheets else -1
        self.form.widgets = [
            Button((1208, 788, 300, 52), tr("Done"), self._finish, primary=True),
            Button((32, 788, 220, 52), tr("Cancel"), self.back),
            TextField((32, 96, 384, 44), "", recruit.name, self._rename, LONGEST_NAME, tr("a name")),
            Choice(
                (32, 146, 384, 40), "", starts | ({-1: tr("Your own")} if start < 0 else {}), start, self._start_from
            ),
        ]
        self._tips = {
            2: Tip(tr("Name"), trn("Type up to {n} letter.", "Type up to {n} letters.", LONGEST_NAME)),
            3: Tip(tr("Ready-made"), tr("Takes a ready-made character's sheet in place of this one. The name stays.")),
        }
        fields, top = fields_in_squad(self._creator, recruit, self._others), 96.0
        self._withheld = next((field.withheld for field in fields if field.withheld), "")
        if faces := self._faces(fields[0]) if fields else {}:
            top = self._lay_faces(fields.pop(0), faces, len(fields))
        self._lay_columns(fields, top)

    def _faces(self, field: CreatorField) -> dict[str, str]:
        """Return each option's figure if the field changes the miniature, so that portraits can be shown."""
        if not isinstance(field.options, Mapping) or len(field.options) > _MOST_FACES:
            return {}
        figures = {value: self._creator.summary(self._edited(field, value)).figure for value in field.options}
        return figures if len(set(figures.values())) > 1 else {}

    def _lay_faces(self, field: CreatorField, faces: Mapping[str, str], others: int) -> float:
        """Lay out the portraits, and return the y at which they end.

        They are larger when `others`, the number of other fields, is small.
        """
        assert isinstance(field.options, Mapping)
        height = 228 if others < 4 else 144 if others < 10 else 76
        across = -(-len(faces) // 2) if height > 76 else len(faces)
        if others < 4 and across > _DESCRIBED:
            across, height = _DESCRIBED, 156
        each = (_WIDTH + 10) / across
        for n, (value, figure) in enumerate(faces.items()):
            name, box = field.options[value], (_LEFT + each * (n % across), 96 + (height + 10) * (n // across))
            taken = next(f for f in self._creator.fields(self._edited(field, value)) if f.id == field.id)
            portrait = portrait_for(self._content, figure, self._recruit.name)
            paint = partial(_paint_face, portrait, name, taken.gist or taken.text, value == field.value)
            tip = Tip(name, taken.text, topics=(f"figure.{figure}",))
            self._add(CustomButton((*box, each - 10, height), name, paint, partial(self._edit, field, value)), tip)
        return 96 + (height + 10) * -(-len(faces) // across)

    def _lay_columns(self, fields: Sequence[CreatorField], top: float) -> None:
        columns = min((_columns(fields, int((_BOTTOM - top) // _ROW), even) for even in (True, False)), key=len)
        shown = self._pager.cut(columns, _COLUMNS)
        self.form.widgets += self._pager.buttons((_LEFT, 788, 240, 52))
        each = (_WIDTH + 16) / min(_COLUMNS, max(2, len(columns)))
        self._headings = []
        for across, column in enumerate(shown):
            for down, entry in enumerate(column):
                x, y = _LEFT + each * across, top + _ROW * down
                if isinstance(entry, str):
                    self._headings.append((entry, x, y + _ROW / 2, each - 16))
                else:
                    widget = field_widget((x, y, each - 16, _ROW - 3), entry, partial(self._edit, entry))
                    self._add(widget, Tip(entry.label, entry.text, warning=entry.withheld, topics=_topics_of(entry)))

    def _add(self, widget: Widget, tip: Tip) -> None:
        self._tips[len(self.form.widgets)] = tip
        self.form.widgets.append(widget)

    def _edited(self, field: CreatorField, value: Value) -> Recruit:
        return self._creator.edit(self._recruit, field.id, value)

    def _edit(self, field: CreatorField, value: Value) -> None:
        self._change_to(self._edited(field, value))

    def _rename(self, name: str) -> None:
        self._change_to(replace(self._recruit, name=name))

    def _start_from(self, number: int) -> None:
        self._change_to(replace(self._ready_made[number], name=self._recruit.name))

    def _change_to(self, recruit: Recruit) -> None:
        self._recruit = recruit
        self.refresh()

    def _refusal(self) -> str | None:
        return recruit_refusal(self._creator, self._recruit, self._others)

    def _finish(self) -> None:
        if self._refusal():
            self.app.sound.play("refuse")
        else:
            self._done(tidied(self._recruit))
            self.app.pop()

    def paint(self, canvas: Canvas) -> None:
        character = self._creator.summary(self._recruit)
        cards.picture(canvas, portrait_for(self._content, character.figure, self._recruit.name), (32, 196, 168, 212))
        cards.stat_boxes(canvas, character.stats[:12], 208, 196, 208, 2 if len(character.stats) <= 8 else 3)
        cards.heading(canvas, character.title, 32, 432, 384, CYAN)
        cards.rules_of(canvas, character, (32, 450, 384, 326))
        for text, x, y, width in self._headings:
            cards.heading(canvas, text, x, y, width)
        budgets = self._creator.budgets(self._recruit)
        each = (_WIDTH + 16) / max(_COLUMNS, len(budgets))
        for n, (label, spent, total) in enumerate(budgets):
            x, colour = _LEFT + each * n, RED if spent > total else GREEN if spent == total else GOLD
            canvas.text(label.upper(), x, 40, "label", 20, DIM, most=each - 106)
            canvas.text(f"{spent} / {total}", x + each - 16, 40, "label", 24, colour, "midright")
            canvas.spot(
                (x, 26, each - 16, 42),
                tip=Tip(label, tr("What is spent, out of what there is to spend."), topics=("creation",)),
            )
            cards.bar(canvas, (x, 58, each - 16, 6), spent / max(1, total), colour)
        tip = self._tips.get(self.form.focus, Tip(tr("Character"), tr("Point at anything to read what it does.")))
        cards.explain(canvas, self.pointed or tip, (_LEFT, 690, _WIDTH, 88), self.app.keys.codex_hint)
        refusal = self._refusal()
        fitted(canvas, refusal or self._withheld, (704, 790, 490, 60), 18, SALMON if refusal else DIM)


def _topics_of(field: CreatorField) -> tuple[str, ...]:
    return ("creation",) if isinstance(field.options, Mapping) else (f"pick.{field.id}",)


def _columns(fields: Sequence[CreatorField], rows: int, even: bool) -> list[list[CreatorField | str]]:
    """Arrange the fields in columns under their headings.

    A group is split only if it is too long for a column. With `even`, its parts are of equal length.
    """
    columns: list[list[CreatorField | str]] = []
    for group, grouped in groupby(fields, lambda field: field.group):
        members = list(grouped)
        most = math.ceil(len(members) / math.ceil(len(members) / (rows - 1))) if even else rows - 1
        for start in range(0, len(members), most):
            run: list[CreatorField | str] = [group, *members[start : start + most]]
            if columns and len(columns[-1]) + len(run) <= rows:
                columns[-1] += run
            else:
                columns.append(run)
    return columns


def _paint_face(portrait: str, name: str, text: str, chosen: bool, canvas: Canvas, box: Box, focused: bool) -> None:
    x, y, width, height = box
    canvas.plate(box, metal(focused, chosen) if focused or chosen else plates.WELL)
    wide = min((height - 16) * 0.8, width * 0.46)
    cards.picture(canvas, portrait, (x + 8, y + 8, wide, height - 16), GOLD if chosen else CYAN if focused else FAINT)
    left, room = x + wide + 18, width - wide - 26
    if height < 120:
        canvas.text(name.upper(), left, y + height / 2, "label", 19, GOLD if chosen else BONE, most=room)
        return
    canvas.text(name.upper(), left, y + 26, "label", 26, GOLD if chosen else BONE, most=room)
    fitted(canvas, text, (left, y + 46, room, height - 54), 16, BONE if chosen else DIM)
