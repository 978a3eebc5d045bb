"""Works out a figure's checks from its sheet and its situation in the battle."""

from game.engine.battle import Battle
from game.model.components import Sheet
from game.rulesets.d20.characters import AVERAGE, BEST, D20Characters, D20Check
from game.systems.adjacency import gap


def characters_of(battle: Battle) -> D20Characters:
    assert isinstance(battle.ruleset.characters, D20Characters)
    return battle.ruleset.characters


def morale_of(battle: Battle, figure: int) -> int:
    return max(1, min(BEST, battle.get(figure, Sheet).stats.get("morale", AVERAGE) + battle.tally(figure, "morale")))


def check_of(battle: Battle, figure: int, skill: str, *values: str) -> D20Check:
    characters = characters_of(battle)
    if battle.flow.night:
        values += ("dark",)
    if battle.trait_value(figure, "lonely"):
        others = [battle.cell(other) for other in battle.standing_allies() if other != figure]
        values += ("lonely",) * (gap(others, battle.cell(figure)) > characters.data.combat.company)
    stats, traits = battle.get(figure, Sheet).stats, battle.traits(figure)
    return characters.check(stats, traits, skill, *values, morale=morale_of(battle, figure))


def defence_of(battle: Battle, survivor: int, shot: bool) -> D20Check:
    """Return the survivor's best defending check, before the penalty for each attack. A shot cannot be parried."""
    combat = characters_of(battle).data.combat
    skills, values = (combat.dodges, ["defence"]) if shot else (combat.defences, ["defence", "parry"])
    return max((check_of(battle, survivor, skill, *values) for skill in skills), key=lambda check: check.number)


def speed_of(battle: Battle, figure: int) -> int:
    stats = battle.get(figure, Sheet).stats
    return stats.get("speed") or int(battle.trait_value(figure, "pace", battle.numbers.movement.move))
