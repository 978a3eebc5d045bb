"""A `tiny` survivor is a look, their arms, two steps of training and three traits."""

from msgspec.structs import asdict, replace

from game.engine.career.creator import Budget, CharacterSummary, Creator, CreatorField, Value
from game.language import tr, trc
from game.model.roster import Recruit
from game.rulesets.tiny.characters import KINDS, PLAIN_FIGURE, TRAINING, Arms, TinyCharacters
from game.rulesets.tiny.growth import KIND_NAMES, stats_of
from game.rulesets.tiny.wording import TinyWording, boxes

_NONE = "none"
_TRAINING = {"none": tr("None: 1D6"), "proficient": tr("Proficient: 2D6"), "mastered": tr("Mastered: 3D6")}
_ODDS = (tr("1D6: 33%"), tr("2D6: 56%"), tr("3D6: 70%"))


class TinyCreator(Creator):
    def __init__(self, characters: TinyCharacters, wording: TinyWording) -> None:
        self._wording = wording
        self._characters, self._data, self._traits = characters, characters.data, characters.content.traits

    def fields(self, recruit: Recruit) -> list[CreatorField]:
        characters, data, traits = self._characters, self._data, self._traits
        arms, stats = characters.arms_of(recruit.weapon), stats_of(characters, recruit)
        guns = {_NONE: trc("gun", "None")} | {gun: characters.weapons[gun].name for gun in data.guns}
        blades = {_NONE: tr("Bare hands")} | {blade: traits[blade].name for blade in data.melee}
        gun = tr(
            "Reaches anything in sight for 1 damage, and takes an action to load. "
            "Taking one lays down a heavy weapon, which needs both hands."
        )
        blade = traits[arms.melee].text if arms.melee else tr("Bare hands attack at a disadvantage.")
        look = tr("Only the figure and portrait.")
        fields = [
            CreatorField(
                "look", tr("Who"), trc("appearance", "Look"), look, recruit.kind or PLAIN_FIGURE, data.classes
            ),
            CreatorField("gun", trc("weapons", "Arms"), tr("Gun"), gun, arms.gun or _NONE, guns, True),
            CreatorField("melee", trc("weapons", "Arms"), tr("Melee"), blade, arms.melee or _NONE, blades, True),
        ]
        for kind in KINDS:
            text = tr(
                "An attack is a test of {odds} to hit. Proficient costs one step, and mastered two.",
                odds=_ODDS[stats[kind]],
            )
            fields.append(CreatorField(kind, tr("Training"), KIND_NAMES[kind], text, TRAINING[stats[kind]], _TRAINING))
        return fields + [
            CreatorField(key, tr("Traits"), traits[key].name, traits[key].text, key in recruit.skills)
            for key in data.traits
            if key not in data.growth.earned
        ]

    def edit(self, recruit: Recruit, field: str, value: Value) -> Recruit:
        if field == "look":
            return replace(recruit, kind=str(value))
        stats = stats_of(self._characters, recruit)
        recruit = replace(recruit, set=recruit.set | {kind: TRAINING[stats[kind]] for kind in KINDS})
        if field in KINDS:
            return replace(recruit, set=recruit.set | {field: value})
        if field in ("gun", "melee"):
            return replace(
                recruit, weapon=self._with_weapon(self._characters.arms_of(recruit.weapon), field, str(value))
            )
        return replace(recruit, skills=tuple(key for key in recruit.skills if key != field) + (field,) * bool(value))

    def rearmed(self, recruit: Recruit) -> dict[str, Recruit]:
        guns = {gun: self.edit(recruit, "gun", gun) for gun in self._data.guns}
        unarmed = self.edit(recruit, "gun", _NONE)
        return guns | {blade: self.edit(unarmed, "melee", blade) for blade in self._data.melee}

    def _with_weapon(self, arms: Arms, hand: str, weapon: str) -> dict[str, int | float | str]:
        """Swap one weapon. A heavy weapon and a gun both need two hands, so taking one removes the other."""
        chosen = asdict(arms) | {hand: weapon}
        if self._data.melee.get(chosen["melee"]) == "heavy" and chosen["gun"] not in (None, _NONE):
            chosen["gun" if hand == "melee" else "melee"] = None
        return {key: value for key, value in chosen.items() if value not in (None, _NONE)}

    def budgets(self, recruit: Recruit) -> list[Budget]:
        stats, growth = stats_of(self._characters, recruit), self._data.growth
        return [
            Budget(tr("Training"), sum(stats[kind] for kind in KINDS), growth.first_training),
            Budget(tr("Traits"), len(recruit.skills), growth.first_traits),
        ]

    def refusal(self, recruit: Recruit) -> str | None:
        earned = [self._traits[key].name for key in recruit.skills if key in self._data.growth.earned]
        return tr("{trait} has to be earned.", trait=earned[0]) if earned else None

    def summary(self, recruit: Recruit) -> CharacterSummary:
        characters = self._characters
        character = characters.survivor(recruit.kind, recruit.skills, recruit.set, recruit.weapon)
        gun, own = character.sheet.main, [self._traits[key] for key in character.traits]
        lines = [(gun.name, self._wording.describe_weapon(gun))] if gun else []
        lines += [(trait.name, trait.text) for trait in own if not trait.plain]
        topics = [f"weapon.{gun.name}"] if gun else []
        topics += [f"trait.{key}" for key in character.traits if not self._traits[key].plain]
        stats = boxes(character.sheet.stats, characters.content.value(character.traits, "move", self._data.move))
        summary = CharacterSummary(character.kind, characters.classes[character.kind], stats, lines, topics)
        return summary.with_tools(characters.content, characters.sure_action(character.kind), len(lines))
