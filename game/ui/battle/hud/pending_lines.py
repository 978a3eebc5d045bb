"""The lines of a readout about the cards and wind-ups that are on show."""

from collections.abc import Iterator
from fractions import Fraction

from game.content.delayed_effects import DelayedEffect
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Pending
from game.session.narration import harm_words
from game.session.pending_preview import chance_to_lose_nerve
from game.systems.master.effects import harm_to
from game.systems.master.pending import all_pending, comes_first, covers, effect_of, is_lost, is_stopped, stops_it
from game.ui.battle.draw.pending import MARKED
from game.ui.battle.draw.pending_wording import answer_rows, title_of, when_due
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.battle.input.hover import Hover
from game.ui.core.theme import DIM, GREEN, SALMON
from game.ui.widgets.master_card import answer_to
from game.ui.widgets.number_formats import percent


def hovered_pending(battle: Battle, hover: Hover) -> list[Pending]:
    """Return the cards and wind-ups that lie on the hovered cell, or belong to the hovered mob."""
    return [
        pending
        for pending in all_pending(battle).values()
        if covers(battle, pending, hover.cell)
        or stops_it(battle, pending, hover.cell)
        or (hover.subject and hover.subject in (pending.mob, pending.boss and battle.mob_of(pending.boss)))
    ]


def add_pending(battle: Battle, readout: Readout, hover: Hover) -> None:
    readout.lines[:0] = [Line(text, colour=colour) for text, colour in answer_rows(battle, hover)]
    marks, who = hovered_pending(battle, hover), hover.subject if hover.subject in battle.actors("standing") else None
    about = [line for pending in marks for line in _about(battle, pending, who or battle.flow.active, len(marks) > 1)]
    if hover.preview and hover.preview.odds:  # The odds of an attack need the room more.
        readout.extras[:0] = about
    else:
        place = next((n for n, line in enumerate(readout.lines) if line.heading), len(readout.lines))
        readout.lines[place:place] = about


def _about(battle: Battle, pending: Pending, survivor: int | None, brief: bool) -> Iterator[Line]:
    """The chances are those of the `survivor`. With `brief`, the answer is left out to make room for other marks."""
    effect = effect_of(battle, pending.effect, pending.boss)
    yield Line(title_of(battle, pending), colour=MARKED, heading=True)
    if is_lost(battle, pending):
        yield Line(tr("It is stopped."), colour=GREEN)
        return
    if is_stopped(battle, pending):
        yield Line(tr("It is stopped, while someone stays beside it."), colour=GREEN)
    else:
        yield Line(tr("Due {when}.", when=when_due(pending, comes_first(battle, pending))), colour=MARKED)
    yield Line(effect.text)
    if survivor:
        yield from _chances(battle, effect, survivor)
    if not brief:
        yield Line(answer_to(effect), colour=DIM)


def _chances(battle: Battle, effect: DelayedEffect, survivor: int) -> Iterator[Line]:
    if effect.hurts:
        harm = harm_to(battle, survivor, effect.hurts)
        text = tr("On the mark: {harm}", harm=harm_words(battle, harm.wounds))
        yield Line(text, percent(Fraction(7 - harm.need, 6)), SALMON)
    if effect.nerve is not None:
        yield Line(
            tr("On the mark: loses nerve"), percent(chance_to_lose_nerve(battle, survivor, effect.nerve)), SALMON
        )
