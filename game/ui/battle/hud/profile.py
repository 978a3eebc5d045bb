"""A figure's stats, weapon and rules, as lines of the readout."""

from game.engine.battle import Battle
from game.model.components import Sheet
from game.ui.battle.draw import wording
from game.ui.battle.hud.readout_content import Line
from game.ui.core.theme import DIM


def profile_of(battle: Battle, figure: int, brief: bool = False) -> list[Line]:
    """Return the lines about a figure. With `brief`, rules are only named, unless it is a boss."""
    stats = tuple((stat.label, stat.text) for stat in battle.ruleset.wording.stat_boxes(battle, figure))
    lines = [Line("", stats=stats)]
    if weapon := battle.get(figure, Sheet).main:
        lines.append(Line(battle.ruleset.wording.describe_weapon(weapon), colour=DIM, name=weapon.name))
    traits = wording.traits_of(battle, figure, reversed(battle.traits(figure)))
    if brief and not battle.trait_value(figure, "boss"):
        return [*lines, Line(", ".join(name for name, _ in traits), colour=DIM)]
    return lines + [Line(text, colour=DIM, name=name) for name, text in traits]
