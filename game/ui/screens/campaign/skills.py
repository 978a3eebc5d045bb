"""The base's page for learning any skill of the trees."""

from collections.abc import Sequence
from functools import partial

from game.ai.campaign_choices import train
from game.campaign.base_actions import learn
from game.campaign.missions import summary_of
from game.engine.career.growth import SkillTree
from game.language import tr
from game.ui.screens.campaign.page import BasePage
from game.ui.widgets import skill_trees
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.page_area import LEFT, TOP, WIDTH
from game.ui.widgets.skill_trees import still_to_learn


class SkillsPage(BasePage):
    name, icon, topic = tr("Skills"), "skill", "growth"

    def reminder(self) -> str | None:
        return still_to_learn([self.campaign.party.members[who].name for who in self.base.learners()])

    @property
    def trees(self) -> Sequence[SkillTree]:
        return self.career.growth.trees(self.campaign.party, self.member)

    def widgets(self) -> list[Widget]:
        base = self.base
        starred = self.career.growth.shortlist(self.campaign.party, self.member)
        tiles = skill_trees.pick_tiles(
            self.trees, starred, lambda pick: base.change(partial(learn, who=base.who, pick=pick))
        )
        return [*tiles, *self.buttons()]

    def buttons(self, from_cards: bool = False) -> list[Widget]:
        base, box = self.base, (LEFT + WIDTH - 160, TOP + 4, 160, 44)
        widgets: list[Widget] = []
        if base.who in base.learners():
            widgets.append(
                Button(box, tr("Suggest"), partial(base.change, partial(train, who=base.who, from_cards=from_cards)))
            )
        elif base.learners():
            widgets.append(Button(box, tr("Next"), partial(base.choose, base.learners()[0]), primary=True))
        else:
            widgets.append(Button(box, tr("Done"), partial(base.turn_to, base.pages[0]), primary=True))
        if base.can_undo:
            widgets.append(Button((box[0] - 128, TOP + 4, 120, 44), tr("Undo"), base.undo))
        return widgets

    def paint_learner(self, canvas: Canvas) -> None:
        member, learning = self.member, self.base.who in self.base.learners()
        caption = self.career.growth.spending_caption(self.campaign.party, member)
        skill_trees.paint_learner(canvas, member.name, caption, learning, summary_of(self.campaign, member).stats)

    def paint(self, canvas: Canvas) -> None:
        self.paint_learner(canvas)
        skill_trees.paint_trees(canvas, self.trees)
        self.explain(canvas, self.tip or skill_trees.HINT)
