"""The mission's briefing, where the squad and the difficulty are chosen."""

from functools import partial

from game.content.content import load_content
from game.errors import BadInput
from game.rulesets import DEFAULT, load_ruleset
from game.session.assembly import MAX_SQUAD
from game.ui.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import face
from game.ui.kit.theme import CYAN, DIM, GOLD, SALMON
from game.ui.kit.widgets import Button, Choice, TextField
from game.ui.menus.menu import Menu
from game.ui.tour import Tour, fresh_skirmish

_SQUAD_X, _SQUAD_Y, _ROW = 620, 160, 70


class Briefing(Menu):
    picture = "briefing"
    size = (1320, 760)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._content, self._ruleset = load_content(), load_ruleset(DEFAULT)
        self._skirmish = fresh_skirmish()
        self._roster = [list(recruit) for recruit in self._ruleset.ready_made]
        self._seed = ""
        self._complaint: str | None = None

    def lay_out(self) -> None:
        skirmish = self._skirmish
        self.title = self._content.missions[skirmish.mission].name
        difficulties = {name: level.name for name, level in self._content.numbers.difficulties.items()}
        sizes = {size: str(size) for size in range(1, MAX_SQUAD + 1)}
        self.form.widgets = [
            Button((988, 676, 300, 56), "Deploy", self._deploy, primary=True),
            Choice(
                (32, 480, 548, 48), "Difficulty", difficulties, skirmish.difficulty, partial(self._set, "difficulty")
            ),
            TextField((32, 580, 548, 48), "Seed", self._seed, self._set_seed, 9, "random", "0123456789".__contains__),
            Choice((_SQUAD_X, 100, 668, 48), "Squad", sizes, skirmish.squad, partial(self._set, "squad")),
        ]
        for n, recruit in enumerate(self._roster[: skirmish.squad]):
            y = _SQUAD_Y + _ROW * n
            self.form.widgets += [
                TextField((_SQUAD_X + 72, y, 330, 40), "", recruit[0], partial(recruit.__setitem__, 0), 16, "a name"),
                Choice(
                    (_SQUAD_X + 412, y, 256, 40), "", self._ruleset.classes, recruit[1], partial(recruit.__setitem__, 1)
                ),
            ]
        self.form.widgets.append(Button((32, 676, 220, 56), "Back", self.back))

    def _set(self, name: str, value: object) -> None:
        self._skirmish = self._skirmish._replace(**{name: value})  # type: ignore[arg-type]
        self.refresh()

    def _set_seed(self, text: str) -> None:
        self._seed = text

    def _deploy(self) -> None:
        roster = tuple((name.strip(), kind) for name, kind in self._roster[: self._skirmish.squad])
        names = {name for name, _ in roster}
        if "" in names or len(names) < len(roster):
            self._complaint = "Give every survivor a name of their own."
            return
        skirmish = self._skirmish._replace(roster=roster, seed=int(self._seed) if self._seed else self._skirmish.seed)
        try:
            Tour(self.app, skirmish).begin()
        except BadInput as error:
            self._complaint = str(error)

    def paint(self, canvas: Canvas) -> None:
        mission = self._content.missions[self._skirmish.mission]
        y = canvas.paragraph(mission.briefing, 32, 100, 548, 21) + 30
        dusk, dawn = mission.night
        facts = (
            ("diamond", f"{mission.objective}. At least half the squad must get out."),
            ("clock", f"{mission.rounds} rounds."),
            ("moon", f"Night in rounds {dusk} to {dawn}: you shoot only as far as you roll."),
        )
        for icon, text in facts:
            canvas.icon(icon, 44, y + 12, 22, GOLD)
            y = canvas.paragraph(text, 70, y, 510, 19) + 12
        canvas.text(self._content.numbers.difficulties[self._skirmish.difficulty].text, 48, 548, "body", 17, DIM)
        for n, (_, kind) in enumerate(self._roster[: self._skirmish.squad]):
            top = _SQUAD_Y + _ROW * n
            canvas.stamp(face(kind, (canvas.px(62), canvas.px(62)), CYAN), _SQUAD_X, top, "topleft")
            character = self._ruleset.survivor(kind, (), {}, None)
            gear = [f"{gun.name}: {self._ruleset.describe(gun)}" for gun in [character.sheet.main] if gun]
            gear += [self._content.traits[trait].name for trait in character.traits]
            canvas.text("  ·  ".join(gear), _SQUAD_X + 74, top + 52, "body", 16, DIM, most=590)
        if self._complaint:
            canvas.text(self._complaint, 968, 704, "body", 18, SALMON, "midright", 690)
