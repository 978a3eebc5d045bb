"""Carries out each thing that the squad can do in camp."""

from collections import Counter
from collections.abc import Mapping

from game.dice.dice import Dice
from game.language import tr, trn
from game.rulesets.d20.camp_state import CampMember, CampState
from game.rulesets.d20.sheets import D20Check


def infected(stay: CampState) -> list[CampMember]:
    return [camper for camper in stay.campers if camper.state["infected"]]


def worst_hurt(stay: CampState) -> CampMember:
    return max(stay.campers, key=lambda camper: (camper.health <= 0, camper.state["hurt"]))


def amounts(haul: Mapping[str, int]) -> str:
    """Word some supplies, such as "4 food, 1 treat"."""
    words = {
        "food": trn("{n} food", "{n} food", haul.get("food", 0)),
        "water": trn("{n} water", "{n} water", haul.get("water", 0)),
        "doses": trn("{n} medicine", "{n} medicine", haul.get("doses", 0)),
        "treats": trn("{n} treat", "{n} treats", haul.get("treats", 0)),
    }
    return ", ".join(text for supply, text in words.items() if haul.get(supply))


def bring(stay: CampState, haul: Counter[str]) -> None:
    stay.stores.update(haul)
    if found := amounts(haul):
        stay.tell(tr("The squad brings back {supplies}.", supplies=found), "good")
    else:
        stay.tell(tr("The squad brings back nothing."), "bad")


def _rest(stay: CampState, dice: Dice) -> None:
    stay.tell(tr("A day goes by."))
    stay.pass_day(dice)


def _scavenge(stay: CampState, dice: Dice) -> None:
    haul, living = Counter[str](), stay.living
    for camper in stay.awake:
        margin = camper.check("search").margin(dice)
        haul["food"] += living.find * (margin is not None)
        haul["doses"] += margin is not None and margin >= living.rich_find
        haul["water"] += living.find * camper.check("survival").passes(dice)
    bring(stay, haul)
    stay.pass_day(dice, tuple(camper for camper in stay.awake if not camper.check("fatigue").passes(dice)))


def _dress(stay: CampState, dice: Dice) -> None:
    patient, before = worst_hurt(stay), worst_hurt(stay).health
    stay.take("doses")
    patient.heal(max(1 - before, stay.living.dressing + stay.best_at("medicine").check("medicine").passes(dice)))
    stay.tell(tr("{name} heals {points}.", name=patient.name, points=patient.health - before), "good")


def _sing(stay: CampState, dice: Dice) -> None:
    singer, lowest = stay.best_at("performance"), min(stay.campers, key=lambda camper: camper.state["morale"])
    if singer.check("performance").passes(dice):
        lowest.shift_morale(1)
        terms = {"singer": singer.name, "name": lowest.name, "morale": lowest.state["morale"]}
        stay.tell(tr("{singer} sings. {name}'s morale rises to {morale}.", **terms), "good")
    else:
        stay.tell(tr("{singer} sings, and it helps nobody.", singer=singer.name))


def _cook(stay: CampState, dice: Dice) -> None:
    cook = stay.best_at("cooking")
    stay.take("food", len(stay.campers))
    if cook.check("cooking").passes(dice):
        _cheer(stay, tr("{name}'s meal tastes of the old days: +1 morale for all.", name=cook.name))
    else:
        stay.tell(tr("{name} burns the meal.", name=cook.name), "bad")


def _share(stay: CampState, dice: Dice) -> None:
    stay.take("treats")
    _cheer(stay, tr("A treat goes round the fire: +1 morale for all."))


def _cheer(stay: CampState, news: str) -> None:
    for camper in stay.campers:
        camper.shift_morale(1)
    stay.tell(news, "good")


def treatment(stay: CampState) -> D20Check:
    return D20Check("treatment", stay.living.treatment)


def _treat(stay: CampState, dice: Dice) -> None:
    for camper in sorted(infected(stay), key=lambda camper: camper.health):
        if stay.take("doses"):
            cured = treatment(stay).passes(dice)
            camper.state["infected"] = int(not cured)
            if cured:
                stay.tell(tr("{name} is cured.", name=camper.name), "good")
            else:
                stay.tell(tr("{name} is still infected.", name=camper.name), "bad")


PASTIMES = {deed.__name__.lstrip("_"): deed for deed in (_rest, _scavenge, _treat, _dress, _sing, _cook, _share)}
