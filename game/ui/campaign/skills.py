"""The base's page for advancement: a column for each of the ruleset's trees."""

from functools import partial

from game.ai.quartermaster import train
from game.campaign.base import learn
from game.engine.growth import Pick, Tree
from game.language import tr, trn
from game.ui.campaign import cards
from game.ui.campaign.page import FOOT, LEFT, TOP, WIDTH, Page
from game.ui.campaign.tiles import Tile, metal
from game.ui.kit import icons
from game.ui.kit.canvas import Box, Canvas, Tip
from game.ui.kit.theme import BONE, CYAN, DIM, FAINT, GOLD, GREEN, ORANGE, PURPLE, RED, RULE
from game.ui.kit.widgets import Button, Widget

_TREES = TOP + 66
_PICKS = _TREES + 52
_FEW = 3  # a pick with more ranks than this is a scale
_COLOURS = RED, GREEN, CYAN, PURPLE, ORANGE, GOLD


class SkillsPage(Page):
    name, icon, topic = tr("Skills"), "skill", "growth"

    def reminder(self) -> str | None:
        names = [self.campaign.party.members[who].name for who in self.base.pupils()]
        if not names:
            return None
        return trn(
            "{names} can still learn something.",
            "{names} can still learn something.",
            len(names),
            names=", ".join(names),
        )

    def _columns(self) -> list[tuple[Tree, float, float, str]]:
        """Each tree with its left edge, width and colour."""
        trees = self.career.growth.trees(self.campaign.party, self.member)
        each = min(400, (WIDTH + 12) / max(1, len(trees)))
        return [(tree, LEFT + each * n, each - 12, _COLOURS[n % len(_COLOURS)]) for n, tree in enumerate(trees)]

    def widgets(self) -> list[Widget]:
        columns, base = self._columns(), self.base
        tall = min(52, (FOOT[1] - 6 - _PICKS) / max([1, *(len(tree.picks) for tree, *_ in columns)]))
        widgets: list[Widget] = [
            Tile(
                (x, _PICKS + tall * n, width, tall - 5),
                pick.name,
                partial(_paint_pick, pick, colour),
                partial(base.change, partial(learn, who=base.who, pick=pick.id)),
                Tip(pick.name, pick.text, pick.refusal or "", (f"pick.{pick.id}",)),
            )
            for tree, x, width, colour in columns
            for n, pick in enumerate(tree.picks)
        ]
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
        member, party = self.member, self.campaign.party
        stats = self.career.creator.dossier(member.recruit).stats[:10]
        learning = self.base.who in self.base.pupils()
        canvas.text(member.name.upper(), LEFT, TOP + 14, "stencil", 27, most=290)
        purse = self.career.growth.purse(party, member)
        canvas.text(purse, LEFT, TOP + 42, "body", 18, CYAN if learning else DIM, most=290)
        cards.stat_boxes(canvas, stats, LEFT + 300, TOP + 2, 500, max(8, len(stats)))
        for tree, x, width, colour in self._columns():
            canvas.stamp(icons.badge(tree.icon, canvas.px(38), colour), x + 21, _TREES + 21)
            canvas.text(tree.name.upper(), x + 48, _TREES + 21, "label", 24, colour, most=width - 74)
            if taken := sum(pick.taken for pick in tree.picks):
                canvas.text(str(taken), x + width - 6, _TREES + 21, "label", 22, GOLD, "midright")
            canvas.fill((x, _TREES + 44, width, 2), colour)
        hint = Tip(tr("Skills"), tr("Point at anything to read what it does, and press to learn it. It can be undone."))
        self.explain(canvas, self.tip or hint)


def _paint_pick(pick: Pick, colour: str, canvas: Canvas, box: Box, focused: bool) -> None:
    x, y, width, height = box
    middle, right = y + height / 2, x + width - 10
    learnt = pick.taken == pick.most or (pick.taken > 0 and pick.most <= _FEW)
    canvas.plate(box, metal(focused, learnt, not pick.refusal), 6)
    if pick.most > _FEW:
        cards.bar(canvas, (x + 32, y + height - 7, width - 42, 2), pick.taken / pick.most, colour)
    if pick.taken:
        canvas.icon("face_down", x + 17, middle, 15, GOLD)
    else:
        canvas.icon("diamond", x + 17, middle, 15, RULE if pick.refusal else colour)
    if pick.most > 1:
        times = f"{pick.taken}/{pick.most}"
        right -= canvas.text(times, right, middle, "label", 17, BONE if pick.taken else DIM, "midright") + 14
    if pick.cost and pick.taken < pick.most:
        right -= canvas.text(pick.cost, right, middle, "label", 17, DIM if pick.refusal else GOLD, "midright") + 6
    ink = "#ffe09a" if learnt else FAINT if pick.refusal and not focused else BONE
    cards.caption(canvas, pick.name, (x + 32, y, right - x - 32, height), ink)
