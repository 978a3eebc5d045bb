"""A `storm` survivor is a class and a weapon."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.content.content import require
from game.engine.career.creator import CharacterSummary, Creator, CreatorField, Value
from game.language import tr
from game.model.components import Weapon
from game.model.roster import Recruit
from game.rulesets.storm.characters import PLAIN_CLASS, StormCharacters, clamp
from game.rulesets.storm.labels import LABELS, ROLES, boxes
from game.rulesets.storm.wording import StormWording

OWN, HEAVY = "own", "heavy_gun"


class StormCreator(Creator):
    def __init__(self, characters: StormCharacters, wording: StormWording) -> None:
        self._wording = wording
        self._characters, self._traits = characters, characters.content.traits

    def fields(self, recruit: Recruit) -> list[CreatorField]:
        characters, kind = self._characters, recruit.kind or PLAIN_CLASS
        profile = characters.data.classes[kind]
        weapons = {OWN: characters.weapons[profile.weapon or HEAVY], HEAVY: characters.weapons[HEAVY]}
        chosen = HEAVY if recruit.weapon == HEAVY else OWN
        about = [f"{weapons[OWN].name}: {self._wording.describe_weapon(weapons[OWN])}."]
        if profile.stats:
            about.append(", ".join(f"{LABELS[stat]} {value}" for stat, value in profile.stats.items()) + ".")
        about += [self._traits[trait].text for trait in profile.traits]
        if own_skills := [trait.name for trait in self._traits.values() if trait.only == kind]:
            about.append(tr("Can learn {skills}.", skills=", ".join(own_skills)))
        action = self._traits[characters.content.numbers.tools.for_class(profile.action)[0]]
        about.append(f"{action.name}: {action.text}")
        role = [ROLES[kind]] if kind in ROLES else []
        role += [tr("Sure action: {action}.", action=action.name)] if role else []
        names = {key: weapon.name for key, weapon in weapons.items()}
        return [
            CreatorField(
                "class",
                tr("Class"),
                tr("Class"),
                " ".join([*role, *about]),
                kind,
                characters.classes,
                gist=" ".join(role),
            ),
            CreatorField(
                "weapon",
                tr("One of the squad may take the heavy gun"),
                tr("Weapon"),
                self._about(weapons[chosen]),
                chosen,
                names,
                True,
            ),
        ]

    def _about(self, weapon: Weapon) -> str:
        rules = [self._traits[trait].text for trait in weapon.traits]
        return " ".join([f"{self._wording.describe_weapon(weapon)}.", *rules])

    def edit(self, recruit: Recruit, field: str, value: Value) -> Recruit:
        if field == "class":
            return replace(recruit, kind=str(value))
        return replace(recruit, weapon=HEAVY if value == HEAVY else None)

    def rearmed(self, recruit: Recruit) -> dict[str, Recruit]:
        choices = {HEAVY: HEAVY, self._own_weapon(recruit): OWN}
        return {weapon: self.edit(recruit, "weapon", choice) for weapon, choice in choices.items() if weapon}

    def shortage(self, recruit: Recruit, others: Sequence[Recruit]) -> str | None:
        holder = next(filter(self._takes_the_heavy_gun, others), None)
        if holder and self._takes_the_heavy_gun(recruit):
            return tr("A squad may take one heavy gun, and {name} has it.", name=holder.name)
        return None

    def fitted_in(self, recruit: Recruit, others: Sequence[Recruit]) -> Recruit:
        return self.edit(recruit, "weapon", OWN) if self.shortage(recruit, others) else recruit

    def _own_weapon(self, recruit: Recruit) -> str | None:
        return self._characters.data.classes[recruit.kind or PLAIN_CLASS].weapon

    def _takes_the_heavy_gun(self, recruit: Recruit) -> bool:
        """A mod's class whose own weapon is the heavy gun does not use up the squad's."""
        return recruit.weapon == HEAVY != self._own_weapon(recruit)

    def summary(self, recruit: Recruit) -> CharacterSummary:
        characters = self._characters
        character = characters.survivor(recruit.kind, recruit.skills, recruit.set, recruit.weapon)
        require("gear", "item", (item.id for item in recruit.gear), self._traits)
        gear = tuple(item.id for item in recruit.gear if item.left)
        ousted = {trait for item in gear for trait in self._traits[item].replaces}
        own = [trait for trait in character.traits if trait not in ousted]
        stats = {
            stat: clamp(stat, characters.content.value((*gear, *own), stat, base))
            for stat, base in character.sheet.stats.items()
        }
        swapped = [self._traits[item].weapon for item in gear if not self._traits[item].use]
        main = next((characters.weapon(name) for name in swapped if name), character.sheet.main)
        weapons = [weapon for weapon in (main, character.sheet.sidearm) if weapon]
        lines = [(weapon.name, self._wording.describe_weapon(weapon)) for weapon in weapons]
        topics = [f"weapon.{weapon.name}" for weapon in weapons]
        for key, times in Counter(own).items():
            if not (trait := self._traits[key]).plain:
                lines.append((f"{trait.name} ×{times}" if times > 1 else trait.name, trait.text))
                topics.append(f"trait.{key}")
        summary = CharacterSummary(character.kind, characters.classes[character.kind], boxes(stats, {}), lines, topics)
        return summary.with_tools(characters.content, characters.sure_action(character.kind), len(weapons))
