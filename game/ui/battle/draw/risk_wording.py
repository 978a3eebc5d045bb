"""Puts a survivor's incoming odds into words, and into the label that stands by their figure."""

from collections.abc import Iterator

from game.engine.battle import Battle
from game.language import tr
from game.session.danger.report import SLIM_CHANCE, Danger, Risk
from game.systems.ground_risks import GroundRisks
from game.ui.battle.draw.labels import RiskTag
from game.ui.battle.input.hover import Hover
from game.ui.core.theme import DIM, GREEN, SALMON
from game.ui.widgets.canvas import Phrase
from game.ui.widgets.number_formats import percent

_MOST_LETTERS = 4
_LARGE_RISE = 0.05  # A rise of this much in the chance of falling gets a line of its own.
_SMALL_CHANGE = 0.03  # A smaller change in someone else's odds shows on their label alone.


def is_remote(risk: Risk) -> bool:
    """Return whether the danger is too slight to have a number of its own, and so raises no alarm."""
    return percent(risk.hurt) == percent(SLIM_CHANCE)


def _falls(battle: Battle, who: int, risk: Risk) -> str:
    """A civilian who goes down is dead."""
    chance = percent(risk.falls)
    return tr("{chance} dies", chance=chance) if who in battle.civilians() else tr("{chance} falls", chance=chance)


def _chances(battle: Battle, survivor: int, risk: Risk) -> list[str]:
    if not risk.hurt:
        return [tr("safe")]
    if battle.status(survivor) == "fallen" and not risk.revived:
        return [tr("{chance} fed on", chance=percent(risk.hurt))]
    falls = [_falls(battle, survivor, risk)] if risk.falls and not is_remote(risk) else []
    return [tr("{chance} hurt", chance=percent(risk.hurt)), *falls]


def odds(battle: Battle, survivor: int, risk: Risk) -> str:
    return ", ".join(_chances(battle, survivor, risk))


def tag_of(battle: Battle, survivor: int, risk: Risk) -> RiskTag:
    letters = [battle.letter(mob) for mob in sorted({*risk.mobs, *risk.marking_mobs})]
    if len(letters) > _MOST_LETTERS:
        letters[_MOST_LETTERS - 1 :] = [f"+{len(letters) - _MOST_LETTERS + 1}"]
    return RiskTag(tuple(_chances(battle, survivor, risk)), tuple(letters), bool(risk.hurt) and not is_remote(risk))


def acts_before(battle: Battle, danger: Danger, survivor: int, mob: int) -> bool:
    """Return whether the survivor has a turn in this round before the mob can strike them."""
    flow = battle.flow
    to_come = flow.order[flow.place :]
    if not danger.risk(survivor).may_still_act or survivor not in to_come:
        return False
    if mob not in to_come[: to_come.index(survivor)]:
        return True
    rounds = [step.round for step in danger.courses.get(mob, ()) if survivor in step.struck]
    return bool(rounds) and flow.round not in rounds


def is_avoidable(battle: Battle, danger: Danger, survivor: int) -> bool:
    """Return whether the survivor has a turn before every mob and mark that is likely to strike them."""
    risk = danger.risk(survivor)
    first = (acts_before(battle, danger, survivor, mob) for mob in risk.mobs)
    return bool(risk.mobs or risk.marks) and risk.may_still_act and not is_remote(risk) and all(first)


def _is_slight(*risks: Risk) -> bool:
    return all(not risk.hurt or is_remote(risk) for risk in risks)


def _barely_changes(now: Risk, then: Risk) -> bool:
    in_danger = not (_is_slight(now) or _is_slight(then))
    return in_danger and max(abs(now.hurt - then.hurt), abs(now.falls - then.falls)) < _SMALL_CHANGE


def changes(battle: Battle, before: Danger, after: Danger, slight: bool = True) -> Iterator[tuple[str, bool]]:
    """Yield a line for each other survivor whose odds an order changes, and whether the change is for the worse.

    Without `slight`, changes between no danger and a remote one are left out.
    """
    for survivor, now in before.risks.items():
        then, name = after.risk(survivor), battle.name(survivor)
        if survivor == battle.flow.active or (_is_slight(now, then) and (not slight or survivor in battle.civilians())):
            continue
        if _barely_changes(now, then):
            continue
        if hurt_changes := _chance(now.hurt) != _chance(then.hurt):
            yield _change(name, _chances(battle, survivor, then)[0], _chance(now.hurt)), then.hurt > now.hurt
        if then.falls - now.falls >= _LARGE_RISE or (not hurt_changes and percent(now.falls) != percent(then.falls)):
            yield _change(name, _falls(battle, survivor, then), percent(now.falls)), then.falls > now.falls


def tool_changes(battle: Battle, before: Danger, after: Danger) -> list[Phrase]:
    """Yield a line for everyone whose odds a tool changes, its user first. Slight changes would bury the others."""
    lines = _tool_changes(battle, before, after, slight=False) or _tool_changes(battle, before, after, slight=True)
    if not lines and any(risk.hurt for risk in before.risks.values()):
        is_same = all(odds(battle, who, now) == odds(battle, who, after.risk(who)) for who, now in before.risks.items())
        return [(tr("changes nobody's odds") if is_same else tr("barely changes the odds"), DIM)]
    return lines


def _tool_changes(battle: Battle, before: Danger, after: Danger, slight: bool) -> list[Phrase]:
    active = battle.flow.active or 0
    lines = list(changes(battle, before, after, slight))
    now, then = before.risk(active), after.risk(active)
    if _chance(now.hurt) != _chance(then.hurt) and (slight or not _is_slight(now, then)):
        text = _change(battle.name(active), _chances(battle, active, then)[0], _chance(now.hurt))
        lines.insert(0, (text, then.hurt > now.hurt))
    return [(text, SALMON if worse else GREEN) for text, worse in lines]


def _change(name: str, after: str, before: str) -> str:
    return tr("{name}: {after}, was {before}", name=name, after=after, before=before)


def _chance(hurt: float) -> str:
    return percent(hurt) if hurt else tr("safe")


def is_average(battle: Battle, hover: Hover, before: Danger, after: Danger) -> bool:
    """Return whether the odds that are shown after the hovered order depend on how its own dice fall."""
    preview = hover.preview
    rolls = bool(preview and ((preview.odds and not preview.takedown) or preview.chance is not None))
    own = after.risk(battle.flow.active or 0)
    return rolls and (not (own.hurt == 0 or is_remote(own)) or any(changes(battle, before, after)))


def is_passed_over(battle: Battle, hover: Hover, ground: GroundRisks | None, after: Danger) -> bool:
    """Return whether the hovered move ends on red ground, and yet no mob would attack the survivor there."""
    victim = hover.preview.takedown if hover.preview else None
    if victim and len(battle.members(battle.mob_of(victim) or 0)) == 1:
        return False  # The ground may be red only for the mob that the takedown destroys.
    ends_on_red = bool(ground and hover.path and hover.path[-1] in ground.attacked)
    return ends_on_red and not after.risk(battle.flow.active or 0).hurt
