"""Works out a figure's checks from its sheet and its situation in the battle."""

from game.engine.battle import Battle
from game.model.components import Sheet
from game.rulesets.d20.sheets import AVERAGE, BEST, D20Check, Sheets
from game.systems.adjacency import gap


def sheets_of(battle: Battle) -> Sheets:
    assert isinstance(battle.ruleset.characters, Sheets)
    return battle.ruleset.characters


def morale_of(battle: Battle, figure: int) -> int:
    return max(1, min(BEST, battle.get(figure, Sheet).stats.get("morale", AVERAGE) + battle.tally(figure, "morale")))


def check_of(battle: Battle, figure: int, skill: str, *values: str) -> D20Check:
    sheets = sheets_of(battle)
    if battle.flow.night:
        values += ("dark",)
    if battle.trait_value(figure, "lonely"):
        others = [battle.cell(other) for other in battle.standing_allies() if other != figure]
        values += ("lonely",) * (gap(others, battle.cell(figure)) > sheets.book.combat.company)
    stats, traits = battle.get(figure, Sheet).stats, battle.traits(figure)
    return sheets.check(stats, traits, skill, *values, morale=morale_of(battle, figure))


def defence_of(battle: Battle, survivor: int, shot: bool) -> D20Check:
    """Return the survivor's best defending check, before the penalty for each attack. A shot cannot be parried."""
    combat = sheets_of(battle).book.combat
    skills, values = (combat.dodges, ["defence"]) if shot else (combat.defences, ["defence", "parry"])
    return max((check_of(battle, survivor, skill, *values) for skill in skills), key=lambda check: check.number)


def speed_of(battle: Battle, figure: int) -> int:
    stats = battle.get(figure, Sheet).stats
    return stats.get("speed") or int(battle.trait_value(figure, "pace", battle.numbers.movement.move))
