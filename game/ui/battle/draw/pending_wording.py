"""Puts into words the cards and wind-ups that are on show: whose each is, when it strikes, and what an order does."""

from collections.abc import Iterator

from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.language import tr
from game.model.components import Figure, Pending
from game.session.pending_preview import Answer, answers_by_move, answers_by_tool
from game.systems.master.pending import effect_of, marked_cells
from game.ui.battle.draw.labels import Tag
from game.ui.battle.draw.pending import MARKED, is_lost_in, stopper_in
from game.ui.battle.input.hover import Hover
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import BONE, DIM, GREEN, SALMON
from game.ui.render.camera import Point
from game.ui.widgets.canvas import Phrase, Tip
from game.ui.widgets.master_card import card_tip

_ANSWERS: dict[Answer, Phrase] = {
    "stops": (tr("{effect}: stops it"), GREEN),
    "lets_go": (tr("{effect}: no longer stops it"), SALMON),
    "leaves": (tr("{effect}: gets clear of it"), GREEN),
    "stays": (tr("{effect}: ends in its area"), SALMON),
}


def title_of(battle: Battle, pending: Pending) -> str:
    """Return its name, with that of its boss or of the mob that it is played on."""
    name = effect_of(battle, pending.effect, pending.boss).name
    if pending.mob:
        return tr("{effect}: {mob}", effect=name, mob=battle.name(pending.mob))
    return tr("{boss}'s {effect}", boss=battle.get(pending.boss, Figure).title, effect=name) if pending.boss else name


def short_title_of(battle: Battle, pending: Pending) -> str:
    name = effect_of(battle, pending.effect, pending.boss).name
    return tr("{effect}: mob {letter}", effect=name, letter=battle.letter(pending.mob)) if pending.mob else name


def when_due(pending: Pending, in_this_round: bool) -> str:
    if pending.boss is None:
        return tr("as this round ends")
    return tr("this round, after the squad") if in_this_round else tr("next round, after the squad")


def standing_of(battle: Battle, view: BattleView, pending: Pending) -> Phrase:
    """Return when it strikes, or else why it will not."""
    if is_lost_in(battle, view, pending):
        return tr("stopped"), GREEN
    if stopper := stopper_in(battle, view, pending):
        return tr("stopped, if {name} stays", name=battle.name(stopper)), GREEN
    mob = view.figures[pending.boss].mob if pending.boss else None
    return when_due(pending, pending.round < view.round or mob in view.order[view.place + 1 :]), BONE


def tip_of(battle: Battle, pending: Pending) -> Tip:
    tip = card_tip(effect_of(battle, pending.effect, pending.boss))
    return tip._replace(title=title_of(battle, pending), topics=("wind_ups" if pending.boss else "cards",))


def mark_tags(battle: Battle, view: BattleView) -> Iterator[tuple[Tag, Tip, tuple[Point, ...]]]:
    """Yield a label for each mark on the ground, with the points above and below the mark at which it may stand."""
    for pending in view.pending.values():
        if pending.cell:
            effect, row = effect_of(battle, pending.effect, pending.boss), standing_of(battle, view, pending)
            (x, y), ring = pending.cell, int(effect.stopped_within)
            tag = Tag(title_of(battle, pending), DIM if row[1] == GREEN else MARKED, effect.icon, rows=(row,))
            # A wall may cut the mark short, and its label must not stand where it would have reached.
            rows = [cell[1] for cell in marked_cells(battle, pending)] + [y - ring, y + ring]
            top, bottom = min(rows), max(rows)
            points = tuple((x + 0.5, down) for down in (top, bottom + 2, top - 1, bottom + 3, y))
            yield tag, tip_of(battle, pending), points


def mob_details(battle: Battle, view: BattleView, mob: int, with_wind_ups: bool = True) -> Iterator[str]:
    """Yield what a mob's tag says of a card on it, or of its boss's wind-up."""
    for pending in view.pending.values():
        name = effect_of(battle, pending.effect, pending.boss).name
        if pending.mob == mob:
            yield tr("{card} next round", card=in_sentence(name))
        elif pending.boss in view.mobs[mob].figures and is_lost_in(battle, view, pending):
            yield tr("{effect} is stopped", effect=name)
        elif pending.boss in view.mobs[mob].figures and with_wind_ups:
            yield tr("winds up {effect}", effect=name)


def answer_rows(battle: Battle, hover: Hover) -> Iterator[Phrase]:
    """Yield a line for each card or wind-up that the hovered order has a bearing on."""
    answers: list[tuple[Pending, Answer]] = []
    if hover.tool and hover.subject:
        answers += answers_by_tool(battle, hover.tool, hover.subject)
    elif hover.orders and hover.path:
        answers += answers_by_move(battle, hover.path)
    for pending, answer in answers:
        text, colour = _ANSWERS[answer]
        yield text.format(effect=effect_of(battle, pending.effect, pending.boss).name), colour
