"""Warns a besieged survivor of being pinpointed, which is shown as Exposed, and says if a move is far enough."""

from typing import NamedTuple

from game.board.paths import Path
from game.engine.battle import Battle
from game.language import tr, trn
from game.session.pinpoint_preview import pinpointing_at
from game.systems.alarm import points_for
from game.systems.master.pinpointing import PINPOINTED
from game.ui.core.theme import GOLD, GREEN, ORANGE, SALMON
from game.ui.widgets.canvas import Phrase, Tip
from game.ui.widgets.number_formats import inches


class PinpointWarning(NamedTuple):
    label: str
    text: str
    colour: str


def pinpoint_warning(battle: Battle, survivor: int) -> PinpointWarning | None:
    found = pinpointing_at(battle, survivor, battle.cell(survivor)) if survivor in battle.humans("standing") else None
    if found is None:
        return None
    if found.is_far_enough:
        return PinpointWarning(tr("Moved enough"), tr("Ending a turn here starts the count to Exposed again."), GREEN)
    if not (left := found.rounds_left):
        points = points_for(battle, "pinpointed")
        cost = tr("Staying here adds {points} to the alarm, if a mob hunts as the round ends.", points=points)
        return PinpointWarning(tr("Exposed"), cost, SALMON)
    when = trn(
        "Exposed when {n} more round ends with a mob hunting.",
        "Exposed when {n} more rounds end with a mob hunting.",
        left,
    )
    when += " " + tr("Staying on then adds {points} to the alarm.", points=points_for(battle, "pinpointed"))
    return PinpointWarning(tr("Exposed in {n}", n=left), when, ORANGE if left == 1 else GOLD)


def pinpoint_tip(battle: Battle, warning: PinpointWarning) -> Tip:
    trait = battle.content.traits[PINPOINTED]
    return Tip(warning.label, f"{warning.text}\n{trait.name}: {trait.text}", topics=(f"trait.{PINPOINTED}", "alarm"))


def move_row(battle: Battle, path: Path) -> Phrase | None:
    """Say whether the active survivor's turn, if it ended where this path does, would count as a new spot."""
    found = pinpointing_at(battle, battle.flow.active, path[-1]) if path and battle.flow.active else None
    if found is None:
        return None
    if found.is_far_enough:
        if found.rounds_left:
            return tr("Far enough to put off Exposed"), GREEN
        return tr("Far enough to shake off Exposed"), GREEN
    gone, needed = inches(found.inches), inches(battle.numbers.alarm.shift)
    if found.rounds_left:
        text = tr("Only {gone} of {needed}: Exposed in {n}", gone=gone, needed=needed, n=found.rounds_left)
        return text, ORANGE if found.rounds_left == 1 else GOLD
    return tr("Only {gone} of {needed}: still Exposed", gone=gone, needed=needed), SALMON
