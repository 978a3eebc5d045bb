"""Puts a survivor's incoming odds into words, and into the label that stands by their figure."""

from collections.abc import Iterator

from game.engine.battle import Battle
from game.language import tr
from game.session.danger.report import Danger, Risk
from game.ui.battle.draw.labels import RiskTag
from game.ui.widgets.number_formats import percent

_MOST_LETTERS = 4


def is_remote(risk: Risk) -> bool:
    """Return whether the only danger is from dice too unlikely to have been followed."""
    return bool(risk.unlikely) and not risk.mobs and risk.hurt < 0.005


def _chances(battle: Battle, survivor: int, risk: Risk) -> list[str]:
    if not risk.hurt:
        return [tr("safe")]
    if battle.status(survivor) == "fallen":
        return [tr("{chance} fed on", chance=percent(risk.hurt))]
    falls = [tr("{chance} falls", chance=percent(risk.falls))] if risk.falls and not is_remote(risk) else []
    return [tr("{chance} hurt", chance=percent(risk.hurt)), *falls]


def odds(battle: Battle, survivor: int, risk: Risk) -> str:
    return ", ".join(_chances(battle, survivor, risk))


def tag_of(battle: Battle, survivor: int, risk: Risk) -> RiskTag:
    letters = [battle.letter(mob) for mob in sorted(risk.mobs)]
    if len(letters) > _MOST_LETTERS:
        letters[_MOST_LETTERS - 1 :] = [f"+{len(letters) - _MOST_LETTERS + 1}"]
    return RiskTag(tuple(_chances(battle, survivor, risk)), tuple(letters), bool(risk.hurt) and not is_remote(risk))


def changes(battle: Battle, before: Danger, after: Danger) -> Iterator[tuple[str, bool]]:
    """Yield a line for each other survivor whose odds an order changes, and whether the change is for the worse."""
    for survivor, now in before.risks.items():
        then = after.risk(survivor)
        if survivor == battle.flow.active:
            continue
        if (old := _chance(now.hurt)) != (new := _chance(then.hurt)):
            text = tr("{name}: {before} > {after}", name=battle.name(survivor), before=old, after=new)
            yield text, then.hurt > now.hurt
        elif (old := percent(now.falls)) != (new := percent(then.falls)):
            text = tr("{name} falls: {before} > {after}", name=battle.name(survivor), before=old, after=new)
            yield text, then.falls > now.falls


def _chance(hurt: float) -> str:
    return percent(hurt) if hurt else tr("safe")
