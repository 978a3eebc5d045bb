"""How `d20` words its stats, rolls, weapons and cover for the screen and the log."""

from collections.abc import Callable, Sequence
from functools import partial

from game.board.board import Terrain
from game.engine.battle import Battle
from game.engine.strike import OddsNote
from game.engine.wording import Stat
from game.language import tr, trc, trn
from game.model.components import Health, Sheet, Weapon
from game.rulesets.d20 import actions
from game.rulesets.d20.characters import D20Characters, D20Check, Stats, signed
from game.rulesets.d20.checks import check_of, morale_of, speed_of
from game.systems.adjacency import is_undead


def survivor_boxes(
    characters: D20Characters, stats: Stats, morale: int, check: Callable[[str], D20Check]
) -> list[Stat]:
    data, boxes = characters.data, []
    skills = data.skills | data.resistances
    for key, ability in data.abilities.items():
        numbers = [f"{skill.name} {check(rank).number}" for rank, skill in skills.items() if skill.ability == key]
        checks = [tr("Checks: {checks}.", checks=", ".join(numbers))] if numbers else []
        boxes.append(Stat(ability.label, str(stats[key]), "\n".join([f"{ability.name}. {ability.text}", *checks])))
    meaning = tr("Morale, 1 to 10. Raising it heals 1.")
    return [*boxes, Stat(trc("stat", "MOR"), str(morale), f"{meaning}\n{mood_text(characters, morale)}")]


def mood_text(characters: D20Characters, morale: int) -> str:
    mood = characters.data.mood(morale)
    terms = {"mood": mood.name, "resistances": signed(mood.resistances), "skills": signed(mood.actions)}
    if mood.actions:
        return tr("{mood}: {resistances} to resistances and {skills} to skills.", **terms)
    if mood.resistances:
        return tr("{mood}: {resistances} to resistances.", **terms)
    return tr("{mood}: no modifier.", **terms)


def undead_boxes(characters: D20Characters, stats: Stats, health: int, speed: int) -> list[Stat]:
    def attack(name: str, modifier: int) -> str:
        number, damage = stats["strength"] + stats["melee"] + modifier, characters.blow(stats, stats[name])
        times = f" ×{stats['attacks']}" * (stats["attacks"] > 1)
        return tr("≤{number} for {damage}", number=number, damage=damage) + times

    boxes = (
        (tr("Health"), f"{health}/{stats['health']}", tr("The damage that destroys it.")),
        (tr("Speed"), str(speed), tr("The inches of its move. Adds to its initiative.")),
        (trc("noun", "Scratch"), attack("scratch", 0), tr("Its attack when it charges.")),
        (trc("noun", "Bite"), attack("bite", characters.data.combat.bite), tr("Its other attack, which may infect.")),
    )
    return [Stat(*box) for box in boxes]


_ROLLS = {"defence": trc("roll", "defence"), "scratch": trc("roll", "scratch"), "bite": trc("roll", "bite")}


def _to_hit(modifier: int) -> str:
    return tr("{modifier} to hit", modifier=signed(modifier))


class D20Wording:
    health_label = tr("Health")

    def __init__(self, characters: D20Characters) -> None:
        self._characters = characters
        skills = {
            key: skill.name for key, skill in (self._characters.data.skills | self._characters.data.resistances).items()
        }
        self.labels = skills | _ROLLS | actions.FLURRIES

    def stat_boxes(self, battle: Battle, figure: int) -> list[Stat]:
        stats = battle.get(figure, Sheet).stats
        if is_undead(battle, figure):
            return undead_boxes(self._characters, stats, battle.get(figure, Health).wounds, speed_of(battle, figure))
        return survivor_boxes(self._characters, stats, morale_of(battle, figure), partial(check_of, battle, figure))

    def damage_text(self, amount: int) -> str:
        return trn("{n} damage", "{n} damage", amount)

    def health_text(self, amount: int) -> str:
        return trn("{n} health", "{n} health", amount)

    def describe_weapon(self, weapon: Weapon) -> str:
        parts = [f'{weapon.range:g}"', tr("damage {damage}", damage=weapon.stats["damage"])]
        parts += [tr('a {inches}" blast', inches=f"{weapon.width:g}")] * (weapon.shape == "blast")
        parts += [_to_hit(weapon.stats["aim"])] if "aim" in weapon.stats else []
        return ", ".join([*parts, *(self._characters.content.traits[trait].name for trait in weapon.traits)])

    def melee_weapon_name(self, battle: Battle, survivor: int) -> str:
        return self._characters.hand_weapon(battle.get(survivor, Sheet).stats, battle.traits(survivor))[0]

    def describe_cover(self, cover: Terrain) -> str:
        return _to_hit(self._characters.data.combat.cover[cover.name.lower()])

    def nerve_notes(self, battle: Battle, survivor: int) -> Sequence[OddsNote]:
        return ()
