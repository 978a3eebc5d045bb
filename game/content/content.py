"""Loads the game's data once for each combination of mods and ruleset."""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.content.briefing import with_briefing
from game.content.delayed_effects import DelayedEffects
from game.content.figure_look import FigureLook
from game.content.mod_consistency import Table, merged_story_faults
from game.content.mod_files import PROFILES, TRAITS
from game.content.mods import DATA, MergedData, read_built_in
from game.content.parsing import shape
from game.content.schema import Mission, Numbers, Undead
from game.content.story import all_deeds
from game.content.trait import Trait
from game.content.translatable import reworded
from game.content.vocabulary import OPERATIONS, DeclaredValue, Operation, check_trait, vocabulary
from game.errors import BadInput, unknown
from game.model.round_state import Mod

T = TypeVar("T")


class Effect(NamedTuple):
    """The change that one trait makes to a value."""

    cause: str
    how: Operation
    amount: float


class Content:
    def __init__(self, mods: tuple[Mod, ...], rules: str) -> None:
        self._data = MergedData(mods)
        self.looks = {kind: FigureLook(figure) for kind, figure in self.read("*/figures.toml", dict[str, str]).items()}
        self.looks |= shape(self._data.looks, dict[str, FigureLook], "undead.toml")
        self.pictures = self._data.pictures
        self.numbers = self.read("rules.toml", Numbers)
        self.delayed = self.read("master.toml", DelayedEffects)
        self.traits = self._traits_under(rules)
        self.undead = self.read("undead.toml", dict[str, Undead])
        self.missions = {key: with_briefing(one) for key, one in self.read("missions.toml", dict[str, Mission]).items()}
        self.common_classes = frozenset(self._data[PROFILES]["classes"])
        self._effects: dict[tuple[str, ...], dict[str, list[Effect]]] = {}
        self._kinds: dict[str, dict[str, Undead]] = {}
        for kind, undead in self.undead.items():
            require(f"undead.toml: {kind}", "trait", undead.traits, self.traits)
            require(f"undead.toml: {kind}", "kind of undead", undead.boss_of, self.undead)
        for name, mission in self.missions.items():
            kinds = (kind for group in mission.muster for kind in group.kinds)
            require(f"missions.toml: {name}", "kind of undead", kinds, self.undead)
        for name, effect in (self.delayed.cards | self.delayed.wind_ups).items():
            require(f"master.toml: {name}", "trait", filter(None, (effect.gives, effect.gives_boss)), self.traits)
        require("rules.toml: bosses.epithets", "trait", self.numbers.bosses.epithets, self.traits)
        require("rules.toml: master.kinds", "kind of undead", self.numbers.master.kinds, self.undead)

    def read(self, file: str, kind: type[T]) -> T:
        """Return one file of `assets/data/`, with the mods' tables merged over it, in the player's language."""
        return shape(reworded(self._data[file]), kind, file)

    def raw(self, file: str) -> Table:
        """Return a file's merged tables, neither translated nor converted to a type."""
        return self._data[file]

    def untranslated_mission(self, key: str | None) -> Mission | None:
        if key is not None and key not in self.missions:
            raise BadInput(unknown("mission", key, self.missions))
        return shape(self._data["missions.toml"][key], Mission, "missions.toml") if key else None

    def kinds_under(self, rules: str) -> dict[str, Undead]:
        """Return the common kinds of undead, and those that only this ruleset has."""
        if rules not in self._kinds:
            self._kinds[rules] = self.undead | self.read(f"{rules}/kinds.toml", dict[str, Undead])
        return self._kinds[rules]

    def profile_of(self, kind: str, profiles: Mapping[str, T]) -> T:
        """Return the kind's profile or, if the ruleset has none for it, that of the kind it is most like."""
        return profiles[self.most_like(kind, profiles)]

    def most_like(self, kind: str, choices: Container[str]) -> str:
        """Return the first of these kinds that is reached by following `like`, or else `figure`, from this one."""
        for _ in self.looks:  # Two kinds may each be like the other.
            if kind not in choices and (look := self.looks.get(kind)):
                kind = look.like or look.figure
        return kind if kind in choices else "zombie"

    def _traits_under(self, rules: str) -> dict[str, Trait]:
        """Return the common traits and the ruleset's own. A ruleset may replace any key of a common trait."""
        common, own = self._data[TRAITS], self._data[f"{rules}/traits.toml"] if rules else {}
        tables = common | {trait: common.get(trait, {}) | table for trait, table in own.items()}
        traits, values = shape(reworded(tables), dict[str, Trait], TRAITS), self._values_under(rules)
        for name, trait in traits.items():
            files = [TRAITS] * (name in common) + [f"{rules}/traits.toml"] * (name in own)
            check_trait(trait, f"{' or '.join(files)}: {name}", values)
        return traits

    def _values_under(self, rules: str) -> dict[str, DeclaredValue]:
        """Return the declared values, and a value for each of this ruleset's skills."""
        declared = vocabulary()
        if (skills := declared.skills.get(rules)) is None:
            return declared.values
        names = (name for table in skills.tables for name in self._data[skills.file][table])
        return dict.fromkeys(names, DeclaredValue("The modifier to a skill.", add=skills.add)) | declared.values

    def effects(self, traits: tuple[str, ...]) -> dict[str, list[Effect]]:
        """Return the changes that these traits make to each value, in the order in which they are applied."""
        known = self._effects.get(traits)
        if known is None:
            known = self._effects[traits] = {}
            for how in OPERATIONS:
                for trait in map(self.traits.__getitem__, traits):
                    for value, amount in getattr(trait, how).items():
                        known.setdefault(value, []).append(Effect(trait.name, how, amount))
        return known

    def value(self, traits: tuple[str, ...], name: str, base: float = 0) -> float:
        effects = self._effects.get(traits) or self.effects(traits)
        return applied(effects[name], base) if name in effects else base


def applied(effects: Iterable[Effect], base: float) -> float:
    for _, how, amount in effects:
        base = amount if how == "set" else base + amount if how == "add" else base * amount
    return base


def require(place: str, what: str, words: Iterable[str], known: Iterable[str]) -> None:
    choices = set(known)
    for word in words:
        if word not in choices:
            raise BadInput(f"{place}: {unknown(what, word, choices)}")


def load_content(mods: tuple[Mod, ...] = (), rules: str = "") -> Content:
    """Return the game's data with these mods merged in. With `rules`, the traits are as that ruleset has them."""
    return _content(mods, rules)


def reread_own_missions() -> bool:
    """Read the game's own missions again, and return whether any has changed. Raises BadInput, and then keeps all.

    A mission that has gone from the files is kept too, since a battle may be playing it.
    """
    content = load_content()
    known = content.raw("missions.toml")  # Every `Content` starts from this one table.
    changed = {key: table for key, table in read_built_in("missions.toml").items() if table != known.get(key)}
    for key, table in changed.items():
        file = f"operations/{key}.toml" if (DATA / "operations" / f"{key}.toml").is_file() else "missions.toml"
        mission = shape({key: table}, dict[str, Mission], file)[key]
        spawned = [deed.spawn for _, deed in all_deeds(mission)] + [entry.kind for entry in mission.sleepers]
        kinds = [*filter(None, spawned), *(kind for group in mission.muster for kind in group.kinds)]
        require(f"{file}: {key}", "kind of undead", kinds, content.undead)
        if faults := [f"{file}: {key}.{at}: {fault}" for at, fault in merged_story_faults(mission, content.raw)]:
            raise BadInput("\n".join(faults))
    if changed:
        known.update(changed)
        _content.cache_clear()
    return bool(changed)


@lru_cache(maxsize=16)
def _content(mods: tuple[Mod, ...], rules: str) -> Content:
    return Content(mods, rules)
