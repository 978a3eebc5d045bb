"""Draws a survivor's skill trees, each in a column."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.career.growth import Pick, SkillTree
from game.engine.wording import Stat
from game.language import tr, trn
from game.ui.core import icons
from game.ui.core.theme import BONE, CYAN, DIM, FAINT, GOLD, GREEN, ORANGE, PURPLE, RED, RULE
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Widget
from game.ui.widgets.grid_form import CustomButton, metal
from game.ui.widgets.page_area import FOOT, LEFT, TOP, WIDTH
from game.ui.widgets.stat_strip import stat_strip

_TREES = TOP + 66
_PICKS = _TREES + 52
_FEW = 3  # A pick with more ranks than this is drawn with a progress bar.
_COLOURS = RED, GREEN, CYAN, PURPLE, ORANGE, GOLD
HINT = Tip(
    tr("Skills"),
    tr("Point at anything to read what it does, and press to learn it. A star marks what suits this survivor."),
    topics=("growth",),
)


def _columns(trees: Sequence[SkillTree]) -> list[tuple[SkillTree, float, float, str]]:
    """Return each tree with its left edge, width and colour."""
    each = min(400, (WIDTH + 12) / max(1, len(trees)))
    return [(tree, LEFT + each * n, each - 12, _COLOURS[n % len(_COLOURS)]) for n, tree in enumerate(trees)]


def colours_of(trees: Sequence[SkillTree]) -> dict[str, str]:
    return {tree.name: colour for tree, _, _, colour in _columns(trees)}


def pick_tiles(trees: Sequence[SkillTree], starred: Sequence[str], learn: Callable[[str], None]) -> list[Widget]:
    tall = min(52, (FOOT[1] - 6 - _PICKS) / max([1, *(len(tree.picks) for tree in trees)]))
    return [
        CustomButton(
            (x, _PICKS + tall * n, width, tall - 5),
            pick.name,
            partial(_paint_pick, pick, colour, pick.id in starred),
            partial(learn, pick.id),
            Tip(pick.name, pick.text, "" if pick.taken else pick.refusal or "", (f"pick.{pick.id}",)),
        )
        for tree, x, width, colour in _columns(trees)
        for n, pick in enumerate(tree.picks)
    ]


def paint_learner(canvas: Canvas, name: str, points_text: str, learning: bool, stats: Sequence[Stat]) -> None:
    canvas.text(name.upper(), LEFT, TOP + 14, "stencil", 27, most=290)
    canvas.text(points_text, LEFT, TOP + 42, "body", 18, CYAN if learning else DIM, most=290)
    boxes = stat_strip(canvas, [(stat.label, stat.text) for stat in stats[:10]], (LEFT + 300, TOP + 2, 500, 50))
    for stat, box in zip(stats, boxes, strict=False):
        canvas.spot(box, tip=Tip(stat.label, stat.meaning, topics=("card",)))


def paint_trees(canvas: Canvas, trees: Sequence[SkillTree]) -> None:
    for tree, x, width, colour in _columns(trees):
        canvas.stamp(icons.badge(tree.icon, canvas.px(38), colour), x + 21, _TREES + 21)
        canvas.text(tree.name.upper(), x + 48, _TREES + 21, "label", 24, colour, most=width - 74)
        if taken := sum(pick.taken for pick in tree.picks):
            canvas.text(str(taken), x + width - 6, _TREES + 21, "label", 22, GOLD, "midright")
        canvas.fill((x, _TREES + 44, width, 2), colour)
        names, topics = ", ".join(pick.name for pick in tree.picks), (f"pick.{pick.id}" for pick in tree.picks)
        canvas.spot((x, _TREES, width, 44), tip=Tip(tree.name, names, topics=("growth", *topics)))


def _paint_pick(pick: Pick, colour: str, starred: bool, canvas: Canvas, box: Box, focused: bool) -> None:
    x, y, width, height = box
    middle, right = y + height / 2, x + width - 10
    learnt = pick.taken == pick.most or (pick.taken > 0 and pick.most <= _FEW)
    canvas.plate(box, metal(focused, learnt, not pick.refusal), 6)
    if pick.most > _FEW:
        cards.bar(canvas, (x + 32, y + height - 7, width - 42, 2), pick.taken / pick.most, colour)
    if starred:
        canvas.icon("skill", x + 17, middle, 22, CYAN)
        canvas.frame((x + 2, y + 2, width - 4, height - 4), CYAN)
    elif pick.taken:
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


def still_to_learn(learners: Sequence[str]) -> str | None:
    names, count = ", ".join(learners), len(learners)
    if not count:
        return None
    return trn("{names} can still learn something.", "These can still learn something: {names}.", count, names=names)
