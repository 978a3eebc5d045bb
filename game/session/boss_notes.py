"""Says in a line what a boss does."""

from game.engine.battle import Battle
from game.language import tr
from game.model.components import Figure


def boss_line(battle: Battle, boss: int) -> str:
    """Return its kind's own line, followed by the rule behind its epithet if it has one."""
    figure, traits = battle.get(boss, Figure), battle.content.traits
    gifts = [
        traits[trait].text
        for trait, epithet in battle.numbers.bosses.epithets.items()
        if trait in battle.traits(boss) and figure.title == _with_epithet(battle, figure.kind, epithet)
    ]
    return " ".join((battle.kinds[figure.kind].text or _from_rules(battle, figure.kind), *gifts))


def _with_epithet(battle: Battle, kind: str, epithet: str) -> str:
    return tr("{epithet} {boss}", epithet=epithet, boss=battle.kinds[kind].title)


def _from_rules(battle: Battle, kind: str) -> str:
    """Describe a boss that has no line by the last of its rules that no ordinary undead has."""
    ordinary = {trait for undead in battle.kinds.values() if not undead.boss_of for trait in undead.traits}
    own = [battle.content.traits[trait] for trait in battle.kinds[kind].traits if trait not in ordinary]
    texts = [trait.text for trait in sorted(own, key=lambda trait: "boss" not in trait.set) if trait.text]
    return texts[-1] if texts else tr("Its mob always hunts.")
