"""Carries out each thing that the squad can do in camp."""

from collections import Counter
from collections.abc import Mapping

from game.dice.dice import Dice
from game.language import tr, trn
from game.rulesets.d20.camp_state import CampMember, CampState
from game.rulesets.d20.characters import D20Check


def infected(camp: CampState) -> list[CampMember]:
    return [camper for camper in camp.campers if camper.state["infected"]]


def worst_hurt(camp: CampState) -> CampMember:
    return max(camp.campers, key=lambda camper: (camper.health <= 0, camper.state["hurt"]))


def amounts(haul: Mapping[str, int]) -> str:
    """Word some supplies, such as "4 food, 1 treat"."""
    words = {
        "food": trn("{n} food", "{n} food", haul.get("food", 0)),
        "water": trn("{n} water", "{n} water", haul.get("water", 0)),
        "doses": trn("{n} medicine", "{n} medicine", haul.get("doses", 0)),
        "treats": trn("{n} treat", "{n} treats", haul.get("treats", 0)),
    }
    return ", ".join(text for supply, text in words.items() if haul.get(supply))


def bring(camp: CampState, haul: Counter[str]) -> None:
    camp.stores.update(haul)
    if found := amounts(haul):
        camp.tell(tr("The squad brings back {supplies}.", supplies=found), "good")
    else:
        camp.tell(tr("The squad brings back nothing."), "bad")


def _rest(camp: CampState, dice: Dice) -> None:
    camp.tell(tr("A day goes by."))
    camp.pass_day(dice)


def _scavenge(camp: CampState, dice: Dice) -> None:
    haul, numbers = Counter[str](), camp.numbers
    for camper in camp.awake:
        margin = camper.check("search").margin(dice)
        haul["food"] += numbers.find * (margin is not None)
        haul["doses"] += margin is not None and margin >= numbers.rich_find
        haul["water"] += numbers.find * camper.check("survival").passes(dice)
    bring(camp, haul)
    camp.pass_day(dice, tuple(camper for camper in camp.awake if not camper.check("fatigue").passes(dice)))


def _dress(camp: CampState, dice: Dice) -> None:
    patient, before = worst_hurt(camp), worst_hurt(camp).health
    camp.take("doses")
    patient.heal(max(1 - before, camp.numbers.dressing + camp.best_at("medicine").check("medicine").passes(dice)))
    camp.tell(tr("{name} heals {points}.", name=patient.name, points=patient.health - before), "good")


def _sing(camp: CampState, dice: Dice) -> None:
    singer, lowest = camp.best_at("performance"), min(camp.campers, key=lambda camper: camper.state["morale"])
    if singer.check("performance").passes(dice):
        lowest.shift_morale(1)
        terms = {"singer": singer.name, "name": lowest.name, "morale": lowest.state["morale"]}
        camp.tell(tr("{singer} sings. {name}'s morale rises to {morale}.", **terms), "good")
    else:
        camp.tell(tr("{singer} sings, and it helps nobody.", singer=singer.name))


def _cook(camp: CampState, dice: Dice) -> None:
    cook = camp.best_at("cooking")
    camp.take("food", len(camp.campers))
    if cook.check("cooking").passes(dice):
        _cheer(camp, tr("{name}'s meal tastes of the old days: +1 morale for all.", name=cook.name))
    else:
        camp.tell(tr("{name} burns the meal.", name=cook.name), "bad")


def _share(camp: CampState, dice: Dice) -> None:
    camp.take("treats")
    _cheer(camp, tr("A treat goes round the fire: +1 morale for all."))


def _cheer(camp: CampState, news: str) -> None:
    for camper in camp.campers:
        camper.shift_morale(1)
    camp.tell(news, "good")


def treatment(camp: CampState) -> D20Check:
    return D20Check("treatment", camp.numbers.treatment)


def _treat(camp: CampState, dice: Dice) -> None:
    for camper in sorted(infected(camp), key=lambda camper: camper.health):
        if camp.take("doses"):
            cured = treatment(camp).passes(dice)
            camper.state["infected"] = int(not cured)
            if cured:
                camp.tell(tr("{name} is cured.", name=camper.name), "good")
            else:
                camp.tell(tr("{name} is still infected.", name=camper.name), "bad")


CAMP_ACTIONS = {deed.__name__.lstrip("_"): deed for deed in (_rest, _scavenge, _treat, _dress, _sing, _cook, _share)}
