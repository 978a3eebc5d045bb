"""What a mob's reaction leaves for the squad to answer: a moan, an ambush from cover, or a chance of a takedown."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.board import Cell
from game.engine.battle import Battle
from game.language import tr, trn
from game.session.danger.report import Danger
from game.session.moan_preview import Moan
from game.systems.horde.forecast import Forecast, is_stunned
from game.systems.horde.lurking import LURKING, lunge_zone_for
from game.ui.widgets.number_formats import inches

# With the director on, each row of the reaction table has an icon, by its acts.
_ICONS: dict[tuple[str, ...], str] = {
    ("advance", "moan"): "advance_moan",
    ("moan", "advance"): "moan",
    ("shelter", "moan"): "cover_moan",
    ("moan", "shelter"): "moan_cover",
    ("advance", "surge"): "sprint",
}
MOB_ICONS = frozenset((*_ICONS.values(), "stunned", "lurk", "watch"))


class Marks(NamedTuple):
    moan: Moan | None = None  # the first that it will make
    lurks: frozenset[Cell] = frozenset()  # where it would lunge now
    will_lurk: frozenset[Cell] = frozenset()  # the same, after its next turn
    stunned: bool = False  # and has a figure that a takedown can destroy


def marks_of(battle: Battle, danger: Danger | None, mob: int) -> Marks:
    stunned = is_stunned(battle, mob) and not battle.trait_value(mob, "dozes")
    stunned = stunned and len(battle.members(mob)) > len(battle.bosses(mob))
    if not battle.terms.director:
        return Marks(stunned=stunned)
    steps = danger.courses.get(mob, ()) if danger else ()
    moan = next((step.moan for step in steps if step.moan), None)
    will_lurk = next((step.lurk_zone for step in steps if step.lurk_zone), frozenset())
    return Marks(moan, lunge_zone_for(battle, mob, battle.flow.active), will_lurk, stunned)


def icon_of(battle: Battle, marks: Marks, plan: Forecast | None) -> str | None:
    """Return the icon that replaces that of the mob's state, if any. `plan` is for its next turn."""
    if not battle.terms.director:
        return None
    if marks.lurks or marks.stunned:
        return "lurk" if marks.lurks else "stunned"
    return _ICONS.get(plan.acts) if plan and plan.deed == "react" else None


def lunge_range(battle: Battle) -> str:
    return inches(battle.content.value((LURKING,), "lurks"))


def tag_details(battle: Battle, marks: Marks) -> Iterator[str]:
    if marks.stunned:
        yield tr("open to a takedown")
    if marks.lurks:
        yield tr("lurks: lunges within {distance}", distance=lunge_range(battle))
    if (moan := marks.moan) and (moan.hearers or moan.sleepers):
        heard = [*map(battle.letter, moan.hearers), *[tr("sleepers")] * bool(moan.sleepers)]
        yield tr("moan draws {mobs}", mobs=", ".join(heard))
    if marks.will_lurk and not marks.lurks:
        yield tr("will lurk")


def lunge_warning(battle: Battle, mobs: list[int]) -> str:
    return trn("{mobs} will lunge", "{mobs} will lunge", len(mobs), mobs=", ".join(map(battle.name, mobs)))
