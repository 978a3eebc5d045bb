"""Making a survivor: a classification, and a budget of points to spread among the skills."""

from msgspec.structs import replace

from game.engine.career.creator import Budget, CharacterSummary, Creator, CreatorField, Value
from game.engine.wording import Stat
from game.language import tr, trc, trn
from game.model.roster import Recruit
from game.rulesets.paradise.characters import PLAIN, ParadiseCharacters
from game.rulesets.paradise.check import ParadiseCheck
from game.rulesets.paradise.wording import TOKENS, ParadiseWording

_CLASS = "class"


class ParadiseCreator(Creator):
    def __init__(self, characters: ParadiseCharacters, wording: ParadiseWording) -> None:
        self._wording = wording
        self._characters, self._data = characters, characters.data
        foe, targets = {kind: feral.target for kind, feral in characters.data.undead.items()}, characters.data.targets
        zombie, infected = (
            (trc("against", "a Zombie"), foe["zombie"]),
            (trc("against", "the Infected"), foe["infected"]),
        )
        boss, orbrey = (trc("against", "a boss"), foe["hunter"]), (trc("against", "an Orbrey"), foe["orbrey"])
        self._trials = {skill: [zombie, infected, boss] for skill in characters.data.skills} | {
            "force": [zombie, (trc("against", "a gate"), targets.gate), orbrey],
            "swipe": [orbrey],
            "mend": [(trc("against", "a fallen comrade"), targets.mend)],
            "will": [(trc("against", "a shock"), targets.nerve), infected],
        }

    def fields(self, recruit: Recruit) -> list[CreatorField]:
        data, totals = self._data, self._characters.numbers(recruit)
        kind = recruit.kind or next(iter(data.classes))
        entry = data.classes[kind]
        bonus = ", ".join(f"{data.skills[skill].name} {amount:+}" for skill, amount in entry.bonus.items())
        about = " ".join((entry.text, tr("{bonuses}, on top of any points.", bonuses=bonus)))
        names = {key: other.name for key, other in data.classes.items()}
        points = range(data.creation.most + 1)
        return [
            CreatorField(_CLASS, tr("Undead"), tr("Classification"), about, kind, names),
            *(
                CreatorField(
                    key, tr("Skills"), skill.name, self._explain(key, totals[key]), recruit.set.get(key, 0), points
                )
                for key, skill in data.skills.items()
            ),
        ]

    def _explain(self, skill: str, total: int) -> str:
        entry, trials = self._data.skills[skill], self._trials[skill]
        odds = ", ".join(
            f"{what} ({need}) {ParadiseCheck(skill, entry.name, total, need).percent}" for what, need in trials
        )
        return " ".join((entry.text, tr("3D6{bonus} against {odds}.", bonus=f"{total:+}", odds=odds)))

    def edit(self, recruit: Recruit, field: str, value: Value) -> Recruit:
        if field == _CLASS:
            return replace(recruit, kind=str(value))
        return replace(recruit, set={**recruit.set, field: int(value)})

    def budgets(self, recruit: Recruit) -> list[Budget]:
        spent = sum(int(recruit.set.get(skill, 0)) for skill in self._data.skills)
        return [Budget(tr("Skill points"), spent, self._data.creation.points)]

    def refusal(self, recruit: Recruit) -> str | None:
        most = self._data.creation.most
        if recruit.kind is None:
            return tr("Choose a classification.")
        if any(name not in self._data.skills or points not in range(most + 1) for name, points in recruit.set.items()):
            return tr("Points go on skills alone, 0 to {most} on each.", most=most)
        return None

    def summary(self, recruit: Recruit) -> CharacterSummary:
        characters, numbers = self._characters, self._characters.numbers(recruit)
        character = characters.survivor(recruit.kind, recruit.skills, recruit.set, recruit.weapon)
        stats = [
            *self._wording.boxes(numbers),
            Stat(trc("stat", "Tokens"), str(numbers["tokens"]), TOKENS),
            Stat(
                trc("stat", "Flesh"),
                str(character.sheet.wounds),
                tr("The harm that they can take before they fall apart."),
            ),
        ]
        lines, topics = [], []
        for key in sorted(dict.fromkeys(character.traits), key=lambda key: key not in self._data.powers):
            trait, power = characters.content.traits[key], self._data.powers.get(key)
            if not trait.plain:
                price = [trn("{n} Action Token.", "{n} Action Tokens.", power.cost)] if power else []
                lines.append((trait.name, " ".join([*price, trait.text])))
                topics.append(f"trait.{key}")
        summary = CharacterSummary(character.kind, characters.classes[recruit.kind or PLAIN], stats, lines, topics)
        return summary.with_tools(characters.content, characters.sure_action(character.kind), len(lines))
