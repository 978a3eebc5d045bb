"""The reawakened and the ferals, as `assets/data/paradise/` gives them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.content.content import Content, require
from game.engine.ruleset import Character, WeaponSpec
from game.engine.stat_overrides import vetted
from game.errors import BadInput, unknown
from game.language import tr
from game.model.components import Sheet, Weapon
from game.model.roster import Recruit
from game.rulesets.paradise.schema import PROFILES, CampData, data_of

PLAIN = "reawakened"  # This is the trait that every survivor has, and the kind of one with no classification.
TORN = "torn"
_THROWN = "rubble"
_LIMITS = {"flesh": (1, 20), "tokens": (0, 9), "target": (3, 30), "blows": (1, 6), "harm": (1, 9)}
_SKILL_LIMITS = -10, 10


class ParadiseCharacters:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.data = data = data_of(content)
        self.nights = content.read("paradise/camp.toml", CampData)
        self.ready_made = [Recruit(made.name, made.kind, set=dict(made.points)) for made in data.squad]
        self.classes = {kind: entry.name for kind, entry in data.classes.items()} | {PLAIN: tr("Reawakened")}
        self.weapons = content.read("paradise/weapons.toml", dict[str, Weapon])
        self._kinds = content.kinds_under("paradise")
        self.learnable = [pick for tree in data.growth.trees.values() for pick in tree.picks]
        self._from_camp = [TORN, *filter(None, (deed.gives for deed in self.nights.undertakings.values()))]
        require(PROFILES, "trait", [*self.learnable, *self._from_camp, *data.powers], content.traits)
        for name, kind in data.classes.items():
            require(f"{PROFILES}: classes.{name}", "trait", kind.traits, content.traits)
            require(f"{PROFILES}: classes.{name}", "skill", kind.bonus, data.skills)
            require(f"{PROFILES}: classes.{name}", "advance", kind.picks, self.learnable)
        require(PROFILES, "weapon", filter(None, (feral.weapon for feral in data.undead.values())), self.weapons)

    def check_skills(self, kind: str | None, skills: Sequence[str]) -> None:
        require("skills", "advance", skills, [*self.learnable, *self._from_camp])
        for skill, count in Counter(skills).items():
            if count > (most := self.content.traits[skill].most):
                raise BadInput(f"skills: {skill} may be taken only {'once' if most == 1 else f'{most} times'}")

    def survivor(
        self, kind: str | None, skills: Sequence[str], overrides: Mapping[str, int | str], weapon: WeaponSpec
    ) -> Character:
        data = self.data
        if kind is not None and kind not in data.classes:
            raise BadInput(unknown("classification", kind, data.classes))
        if weapon is not None:
            raise BadInput("weapon: the reawakened carry none under these rules; take it out")
        require("skills", "advance", skills, self.content.traits)
        blank = dict.fromkeys(data.skills, 0) | {"flesh": data.body.flesh, "tokens": data.body.tokens}
        stats = _overridden(blank, overrides)
        for skill, bonus in data.classes[kind].bonus.items() if kind else ():
            stats[skill] += bonus
        traits = (PLAIN, *(data.classes[kind].traits if kind else ()), *skills)
        flesh = max(1, int(self.content.value(traits, "flesh", stats["flesh"])))
        return Character(kind or PLAIN, Sheet(stats, flesh, self.weapons[_THROWN]), traits)

    def numbers(self, recruit: Recruit) -> dict[str, int]:
        """Return the recruit's skills, Flesh and tokens, including everything that they have learnt."""
        character = self.survivor(recruit.kind, recruit.skills, recruit.set, recruit.weapon)
        stats = character.sheet.stats.items()
        return {name: int(self.content.value(character.traits, name, base)) for name, base in stats}

    def next_advance(self, recruit: Recruit) -> str | None:
        own = self.data.classes[recruit.kind].picks if recruit.kind else ()
        wanted = Counter[str]()
        for pick in (*own, *self.data.growth.picks, *self.learnable * 3):
            wanted[pick] += 1
            if recruit.skills.count(pick) < min(wanted[pick], self.content.traits[pick].most):
                return pick
        return None

    def seasoned(self, recruit: Recruit, level: int) -> Recruit:
        while len(recruit.skills) < level - 1 and (pick := self.next_advance(recruit)):
            recruit = replace(recruit, skills=(*recruit.skills, pick))
        return recruit

    def sure_action(self, kind: str) -> str | None:
        return None

    def weapon(self, name: str) -> Weapon:
        return self.weapons[name]

    def undead(self, kind: str, overrides: Mapping[str, int | str], squad_size: int) -> Character:
        feral, entry = self.content.profile_of(kind, self.data.undead), self._kinds[kind]
        profile = {"target": feral.target, "flesh": feral.flesh, "blows": feral.blows, "harm": feral.harm}
        stats = _overridden(profile, overrides)
        sheet = Sheet(stats, stats["flesh"], self.weapons[feral.weapon] if feral.weapon else None)
        named = entry.boss_of or self.content.value(entry.traits, "guards")
        return Character(kind, sheet, entry.traits, entry.name if named else "")

    def turn_undead(self, sheet: Sheet) -> Sheet:
        return replace(self.undead("turned", {}, 1).sheet, main=sheet.main)


def _overridden(stats: Mapping[str, int], overrides: Mapping[str, int | str]) -> dict[str, int]:
    return {**stats, **vetted(overrides, {name: _LIMITS.get(name, _SKILL_LIMITS) for name in stats})}
