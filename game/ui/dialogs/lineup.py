"""The half of a set-up screen that chooses the ruleset and the squad, and remembers them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.campaign.squads import LONGEST_NAME, options_refusal, ready_squad, squad_refusal, tidied
from game.content.content import load_content
from game.engine.career import Career, Setting
from game.engine.career.creator import CharacterSummary, CreatorField, Value
from game.errors import BadInput
from game.language import tr
from game.model.roster import Recruit
from game.model.round_state import Mod
from game.rulesets import DEFAULT, RULESETS, load_career, load_ruleset
from game.session.battle_setup import MAX_SQUAD
from game.storage.settings import Lineup
from game.ui.core.app import App
from game.ui.core.theme import BONE, DIM
from game.ui.dialogs.character_creator import CreatorScreen
from game.ui.render.appearance import portrait_for
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Tip, measure
from game.ui.widgets.form import Button, Choice, TextField, Widget
from game.ui.widgets.grid_form import field_widget

_BOX = 692, 100, 668, 592
_OPTION_ROW, _TALLEST = 46, 76
_DOT = "  ·  "


def _paint_summary(canvas: Canvas, character: CharacterSummary, x: float, y: float, width: float) -> None:
    """Draw as many names of the character's weapons and rules as fit."""
    tips, right = cards.line_tips(character)[: len(character.lines) - character.lists], x + width
    for n, tip in enumerate(tips):
        part, more = tip.title, len(tips) - n - 1
        if x + measure(_DOT + part, "body", 16, canvas.scale) > right - 44 * bool(more):
            part, tip, more = f"+{more + 1}", cards.character_tip(character.title, character), 0
        used = canvas.text(_DOT * bool(n) + part, x, y, "body", 16, DIM)
        canvas.spot((x, y - 11, used, 22), tip=tip)
        x += used
        if not more:
            return


class LineupPanel:
    def __init__(self, app: App, mods: tuple[Mod, ...], changed: Callable[[], None], campaign: bool) -> None:
        self._app, self._changed, self._campaign = app, changed, campaign
        self._mods, self._content = mods, load_content(mods)
        self._purpose = "campaign" if campaign else "skirmish"
        kept = app.settings.lineups.get(self._purpose, Lineup(DEFAULT))
        self.rules = kept.rules if kept.rules in RULESETS else DEFAULT
        self._size = min(kept.size, MAX_SQUAD)
        self._squads, self._options = dict(kept.squads), dict(kept.options)
        self.complaint: str | None = None
        self.tips: dict[Box, Tip] = {}  # Each tip is listed under its widget's box.
        self._choose_rules(self.rules)

    @property
    def squad(self) -> tuple[Recruit, ...]:
        return tuple(map(tidied, self._squads[self.rules][: self._size]))

    @property
    def options(self) -> dict[str, str]:
        return {setting.id: setting.chosen(self._options.get(self.rules, {})) for setting in self._settings}

    @property
    def _career(self) -> Career:
        return load_career(self.rules, self._mods)

    @property
    def _settings(self) -> list[Setting]:
        return [setting for setting in self._career.settings if self._campaign or not setting.campaign_only]

    def accept(self) -> bool:
        """Remember the squad and return True if it is valid. Otherwise `complaint` says what is wrong."""
        self.complaint = squad_refusal(self._career, self.squad)
        if not self.complaint:
            self.remember()
        return not self.complaint

    def remember(self) -> None:
        self._app.settings.lineups[self._purpose] = Lineup(self.rules, self._size, self._squads, self._options)
        self._app.keep_settings()

    def widgets(self) -> list[Widget]:
        x, y, width, _ = _BOX
        names, sizes = {rules: load_career(rules, self._mods).name for rules in RULESETS}, range(1, MAX_SQUAD + 1)
        widgets: list[Widget] = [
            Choice((x, y, width - 260, 48), tr("Rules"), names, self.rules, self._set_rules),
            Choice((x + width - 250, y, 250, 48), tr("Squad"), {n: str(n) for n in sizes}, self._size, self._set_size),
        ]
        self.tips = {widgets[0].box: Tip(self._career.name, self._career.text, topics=("tests",))}
        for n, setting in enumerate(self._settings):
            choices = {value: name for value, (name, _) in setting.choices.items()}
            box, chosen = (x, y + 56 + _OPTION_ROW * n, width, _OPTION_ROW - 6), self.options[setting.id]
            widgets.append(Choice(box, setting.label, choices, chosen, partial(self._set_option, setting.id)))
            self.tips[box] = Tip(*setting.choices[chosen], topics=("growth", "camp"))
        for n, recruit in enumerate(self._squads[self.rules][: self._size]):
            top = self._top(n)
            rename = partial(self._rename, n)
            widgets.append(
                TextField((x + 76, top, width - 420, 38), "", recruit.name, rename, LONGEST_NAME, tr("a name"))
            )
            if field := self._first_choice(recruit):
                place = x + width - 336, top, 228, 38
                widgets.append(field_widget(place, field._replace(label=""), partial(self._edit, n, field.id)))
                figure = self._career.creator.summary(recruit).figure
                self.tips[place] = Tip(field.label, field.text, topics=(f"figure.{figure}", "creation"))
            widgets.append(Button((x + width - 100, top, 100, 38), tr("Edit"), partial(self._open_creator, n)))
            self.tips[widgets[-1].box] = Tip(recruit.name, tr("Opens the character creator."), topics=("creation",))
        return widgets

    def paint(self, canvas: Canvas, squad: Sequence[Recruit]) -> None:
        """Draw the portraits and summaries. `squad` is the chosen squad with any skills that its level adds."""
        x, _, width, _ = _BOX
        for n, recruit in enumerate(squad):
            top, character = self._top(n), self._career.creator.summary(recruit)
            box = x, top, 66, min(66, self._top(n + 1) - top - 4)
            cards.picture(canvas, portrait_for(self._content, character.figure, recruit.name), box)
            canvas.spot(box, tip=cards.character_tip(recruit.name, character))
            if not self._first_choice(self.squad[n]):
                canvas.text(character.title, x + width - 222, top + 19, "label", 22, BONE, "center", 220)
            _paint_summary(canvas, character, x + 78, top + 50, width - 80)

    def _top(self, row: int) -> float:
        _, y, _, height = _BOX
        terms = 60 + _OPTION_ROW * len(self._settings)
        return y + terms + row * min(_TALLEST, (height - terms) / self._size)

    def _first_choice(self, recruit: Recruit) -> CreatorField | None:
        """Return the creator's first field if it is a choice, such as a class, so that the row can offer it too."""
        return next((f for f in self._career.creator.fields(recruit)[:1] if isinstance(f.options, Mapping)), None)

    def _choose_rules(self, rules: str) -> None:
        self.rules, self.complaint = rules, None
        kept = self._squads.get(rules, ())[:MAX_SQUAD]
        try:
            for recruit in kept:
                load_ruleset(rules, self._mods).characters.check_skills(recruit.kind, recruit.skills)
                self._career.creator.summary(recruit)
        except BadInput:
            kept = ()
            self.complaint = tr(
                "The remembered squad needs something that is gone, such as a mod. Here is the ready-made one."
            )
        self._squads[rules] = (*kept, *ready_squad(rules, self._mods)[len(kept) :])
        if options_refusal(self._career, self._options.get(rules, {})):
            del self._options[rules]

    def _set_rules(self, rules: str) -> None:
        self._choose_rules(rules)
        self._changed()

    def _set_size(self, size: int) -> None:
        self._size, self.complaint = size, None
        self._changed()

    def _set_option(self, setting: str, value: str) -> None:
        self._options[self.rules] = self.options | {setting: value}
        self._changed()

    def _rename(self, place: int, name: str) -> None:
        self._put(place, replace(self._squads[self.rules][place], name=name))

    def _edit(self, place: int, field: str, value: Value) -> None:
        self._put(place, self._career.creator.edit(self._squads[self.rules][place], field, value))

    def _put(self, place: int, recruit: Recruit) -> None:
        squad = self._squads[self.rules]
        self._squads[self.rules], self.complaint = (*squad[:place], recruit, *squad[place + 1 :]), None
        self._changed()

    def _open_creator(self, place: int) -> None:
        squad, ready_made = self.squad, load_ruleset(self.rules, self._mods).characters.ready_made
        others = [recruit for n, recruit in enumerate(squad) if n != place]
        done = partial(self._put, place)
        screen = CreatorScreen(self._app, self._content, self._career.creator, ready_made, squad[place], others, done)
        screen.in_play = self.rules, self._mods
        self._app.push(screen)
