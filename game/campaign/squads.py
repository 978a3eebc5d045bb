"""Builds the ready-made squad, and checks a squad's names and options, for a campaign or a skirmish."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle

from msgspec.structs import replace

from game.campaign.config import recruit_names
from game.content.content import load_content
from game.engine.career import Career
from game.engine.career.creator import Creator, objection
from game.errors import BadInput, unknown
from game.language import tr
from game.model.roster import Recruit
from game.model.round_state import Mod
from game.rulesets import load_ruleset
from game.session.battle_setup import MAX_SQUAD

LONGEST_NAME = 16


def ready_squad(rules: str, mods: tuple[Mod, ...] = ()) -> list[Recruit]:
    """Return a squad of the largest size.

    If the ruleset has too few ready-made survivors, they are repeated under other names.
    """
    squad = list(load_ruleset(rules, mods).characters.ready_made[:MAX_SQUAD])
    names = unused(recruit_names(load_content(mods)), (recruit.name for recruit in squad))
    spares = zip(cycle(tuple(squad)), names[: MAX_SQUAD - len(squad)])
    return squad + [replace(recruit, name=name) for recruit, name in spares]


def with_weapons(creator: Creator, squad: Sequence[Recruit], weapons: Sequence[str]) -> list[Recruit]:
    """Give the first survivors these main weapons, in order. The rest keep their own."""
    if len(weapons) > len(squad):
        raise BadInput(f"weapons: {len(weapons)} are named for a squad of {len(squad)}; name one a survivor at most")
    armed: list[Recruit] = []
    for recruit, weapon in zip(squad, weapons, strict=False):
        offered = creator.rearmed(recruit)
        if not offered:
            raise BadInput("weapons: these rules offer no choice of weapons; leave them out")
        if weapon not in offered:
            raise BadInput(f"weapons: {recruit.name} cannot take {weapon!r}; choose from {', '.join(offered)}")
        if shortage := creator.shortage(offered[weapon], armed):
            raise BadInput(f"weapons: {recruit.name}: {shortage}")
        armed.append(offered[weapon])
    return [*armed, *squad[len(armed) :]]


def unused(names: Iterable[str], taken: Iterable[str]) -> list[str]:
    spoken_for = set(map(_comparable, taken))
    return [name for name in names if _comparable(name) not in spoken_for]


def tidied(recruit: Recruit) -> Recruit:
    return replace(recruit, name=" ".join(recruit.name.split()))


def name_refusal(name: str, others: Iterable[str]) -> str | None:
    if not name.strip():
        return tr("Give every survivor a name.")
    if len(name) > LONGEST_NAME:
        return tr("A name has {most} letters at most.", most=LONGEST_NAME)
    if not unused([name], others):
        return tr("Two survivors are called {name}. Give each a name of their own.", name=name.strip())
    return None


def recruit_refusal(creator: Creator, recruit: Recruit, others: Sequence[Recruit]) -> str | None:
    taken = (other.name for other in others)
    return name_refusal(recruit.name, taken) or objection(creator, recruit) or creator.shortage(recruit, others)


def squad_refusal(career: Career, squad: Sequence[Recruit]) -> str | None:
    if not 1 <= len(squad) <= MAX_SQUAD:
        return tr("A squad is 1 to {most} survivors, not {count}.", most=MAX_SQUAD, count=len(squad))
    for n, recruit in enumerate(squad):
        if refusal := name_refusal(recruit.name, (other.name for other in squad[:n])):
            return refusal
        if refusal := objection(career.creator, recruit) or career.creator.shortage(recruit, squad[:n]):
            return f"{recruit.name}: {refusal}"
    return None


def options_refusal(career: Career, options: Mapping[str, str]) -> str | None:
    settings = {setting.id: setting for setting in career.settings}
    for name, value in options.items():
        if name not in settings:
            return unknown("set-up option", name, settings)
        if value not in settings[name].choices:
            return unknown(name, value, settings[name].choices)
    return None


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
