"""Shows what a skirmish's survivors have learnt, and lets the player choose otherwise."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.campaign.skirmish_training import Picks, SkirmishTraining
from game.content.content import Content
from game.engine.career.growth import SkillTree
from game.language import tr
from game.model.roster import Recruit
from game.ui.core.app import App
from game.ui.core.theme import BONE, CYAN, DIM, GOLD
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.render.appearance import portrait_for
from game.ui.widgets import cards, skill_trees
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button
from game.ui.widgets.grid_form import CustomButton, GridForm, metal
from game.ui.widgets.page_area import FOOT, LEFT, TOP, WIDTH
from game.ui.widgets.text_fitting import fitted


class TrainingScreen(TooltipMenu):
    size = (1540, 860)

    def __init__(
        self, app: App, content: Content, training: SkirmishTraining, squad: Sequence[Recruit], picks: list[Picks]
    ) -> None:
        """Show the squad. `picks` has an entry for each survivor, and is changed in place as the player chooses."""
        super().__init__(app)
        self.form = GridForm(app.sound.play)
        self.title = tr("Skills at level {level}", level=training.level)
        self._content = content
        self._training, self._squad, self._picks, self._who = training, squad, picks, 0

    @property
    def has_tooltips(self) -> bool:
        return False

    @property
    def _tip(self) -> Tip:
        focused = self.form.focused
        return self.pointed or (isinstance(focused, CustomButton) and focused.tip) or skill_trees.HINT

    def topics(self) -> tuple[str, ...]:
        return self._tip.topics

    def lay_out(self) -> None:
        training, picks = self._training, self._picks[self._who]
        self._grown = [training.grown(*pair) for pair in zip(self._squad, self._picks, strict=False)]
        self._can_learn = [training.can_learn(*pair) for pair in zip(self._squad, self._picks, strict=False)]
        self._member = training.member(self._squad[self._who], picks or ())
        self._trees = self._usual_trees() if picks is None else training.trees(self._member)
        tall = min(130, 680 / len(self._squad))
        self.form.widgets = [
            CustomButton(
                (32, 96 + tall * n, 348, tall - 8), one.name, partial(self._paint_one, n), partial(self._choose, n)
            )
            for n, one in enumerate(self._squad)
        ]
        self.form.widgets.append(Button((32, 784, 220, 56), tr("Back"), self.back))
        label, other = (tr("Choose"), ()) if picks is None else (tr("Suggest"), None)
        self.form.widgets.append(Button((LEFT + WIDTH - 160, TOP + 4, 160, 44), label, partial(self._set, other)))
        starred = () if picks is None else training.shortlist(self._member)
        self.form.widgets += skill_trees.pick_tiles(self._trees, starred, self._learn)
        if picks:
            undo = partial(self._set, picks[:-1])
            self.form.widgets.append(Button((LEFT + WIDTH - 288, TOP + 4, 120, 44), tr("Undo"), undo))
        self.form.focus = min(self.form.focus, len(self.form.widgets) - 1)

    def _usual_trees(self) -> list[SkillTree]:
        """Return the trees with the usual choices marked, but allowing whatever an untrained survivor could take."""
        fresh = {pick.id: pick.refusal for tree in self._training.trees(self._member) for pick in tree.picks}
        return [
            tree._replace(picks=picks)
            for tree in self._training.trees(replace(self._member, recruit=self._grown[self._who]))
            if (picks := [pick._replace(refusal=fresh[pick.id]) for pick in tree.picks if pick.id in fresh])
        ]

    def _choose(self, who: int) -> None:
        self._who = who
        self.refresh()

    def _set(self, picks: Picks) -> None:
        self._picks[self._who] = picks
        self.refresh()

    def _learn(self, pick: str) -> None:
        if self._training.allows(self._member, pick):
            self._set([*(self._picks[self._who] or ()), pick])
        else:
            self.app.sound.play("refuse")

    def paint(self, canvas: Canvas) -> None:
        grown = self._grown[self._who]
        if self._picks[self._who] is None:
            caption = tr("The usual choices")
            advice = tr("These were chosen for them. Press Choose, or any skill, to start afresh with your own.")
        else:
            caption = self._training.spending_caption(self._member)
            advice = tr("These are your own choices. Suggest brings back the usual ones.")
        fitted(canvas, advice, (LEFT, 104, WIDTH, 50), 19, DIM)
        stats = self._training.career.creator.summary(grown).stats
        skill_trees.paint_learner(canvas, grown.name, caption, self._can_learn[self._who], stats)
        skill_trees.paint_trees(canvas, self._trees)
        cards.explain(canvas, self._tip, FOOT, self.app.keys.codex_hint)

    def _paint_one(self, who: int, canvas: Canvas, box: Box, focused: bool) -> None:
        x, y, width, height = box
        chosen, character = who == self._who, self._training.career.creator.summary(self._grown[who])
        canvas.plate(box, metal(focused, chosen, usable=False))
        wide = (height - 12) * 0.85
        portrait = portrait_for(self._content, character.figure, self._squad[who].name)
        cards.picture(canvas, portrait, (x + 6, y + 6, wide, height - 12), GOLD if chosen else CYAN)
        left, room, middle = x + wide + 18, width - wide - 30, y + height / 2
        canvas.text(self._squad[who].name, left, middle - 22, "label", 26, BONE, most=room)
        canvas.text(character.title, left, middle + 4, "body", 17, BONE if chosen else DIM, most=room)
        if self._can_learn[who]:
            canvas.text(tr("Can learn").upper(), left, middle + 26, "label", 17, CYAN, most=room)
