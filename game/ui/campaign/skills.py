"""The base's page for advancement."""

from collections.abc import Sequence
from functools import partial

from game.ai.quartermaster import train
from game.campaign.base import learn
from game.engine.growth import Tree
from game.language import tr, trn
from game.ui.campaign import trees
from game.ui.campaign.page import LEFT, TOP, WIDTH, Page
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button, Widget


def still_to_learn(pupils: Sequence[str]) -> str | None:
    names, count = ", ".join(pupils), len(pupils)
    if not count:
        return None
    return trn("{names} can still learn something.", "These can still learn something: {names}.", count, names=names)


class SkillsPage(Page):
    name, icon, topic = tr("Skills"), "skill", "growth"

    def reminder(self) -> str | None:
        return still_to_learn([self.campaign.party.members[who].name for who in self.base.pupils()])

    @property
    def _trees(self) -> Sequence[Tree]:
        return self.career.growth.trees(self.campaign.party, self.member)

    def widgets(self) -> list[Widget]:
        base = self.base
        starred = self.career.growth.shortlist(self.campaign.party, self.member)
        widgets = trees.pick_tiles(
            self._trees, starred, lambda pick: base.change(partial(learn, who=base.who, pick=pick))
        )
        box = LEFT + WIDTH - 160, TOP + 4, 160, 44
        if base.who in base.pupils():
            widgets.append(Button(box, tr("Suggest"), partial(base.change, partial(train, who=base.who))))
        elif base.pupils():
            widgets.append(Button(box, tr("Next"), partial(base.choose, base.pupils()[0]), primary=True))
        else:
            widgets.append(Button(box, tr("Done"), partial(base.turn_to, base.pages[0]), primary=True))
        if base.can_undo:
            widgets.append(Button((box[0] - 128, TOP + 4, 120, 44), tr("Undo"), base.undo))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        member, learning = self.member, self.base.who in self.base.pupils()
        purse = self.career.growth.purse(self.campaign.party, member)
        trees.paint_pupil(canvas, member.name, purse, learning, self.career.creator.dossier(member.recruit).stats)
        trees.paint_trees(canvas, self._trees)
        self.explain(canvas, self.tip or trees.HINT)
