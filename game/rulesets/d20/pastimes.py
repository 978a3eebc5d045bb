"""What comes of each thing that the squad can do in camp."""

from collections import Counter

from game.dice.dice import Dice
from game.rulesets.d20.days import SUPPLIES, Camper, Stay
from game.rulesets.d20.sheets import Check


def infected(stay: Stay) -> list[Camper]:
    return [camper for camper in stay.campers if camper.state["infected"]]


def worst_hurt(stay: Stay) -> Camper:
    return max(stay.campers, key=lambda camper: (camper.health <= 0, camper.state["hurt"]))


def bring(stay: Stay, haul: Counter[str]) -> None:
    stay.stores.update(haul)
    found = ", ".join(f"{haul[supply]} {name.lower()}" for supply, name in SUPPLIES.items() if haul[supply])
    stay.tell(
        f"The squad brings back {found or 'nothing'}.".replace(" 1 treats", " 1 treat"), "good" if found else "bad"
    )


def _rest(stay: Stay, dice: Dice) -> None:
    stay.tell("A day goes by.")
    stay.pass_day(dice)


def _scavenge(stay: Stay, dice: Dice) -> None:
    haul, living = Counter[str](), stay.living
    for camper in stay.awake:
        margin = camper.check("search").margin(dice)
        haul["food"] += living.find * (margin is not None)
        haul["doses"] += margin is not None and margin >= living.rich_find
        haul["water"] += living.find * camper.check("survival").passes(dice)
    bring(stay, haul)
    stay.pass_day(dice, tuple(camper for camper in stay.awake if not camper.check("fatigue").passes(dice)))


def _dress(stay: Stay, dice: Dice) -> None:
    patient, before = worst_hurt(stay), worst_hurt(stay).health
    stay.take("doses")
    patient.heal(max(1 - before, stay.living.dressing + stay.best_at("medicine").check("medicine").passes(dice)))
    stay.tell(f"{patient.name} heals {patient.health - before}.", "good")


def _sing(stay: Stay, dice: Dice) -> None:
    singer, lowest = stay.best_at("performance"), min(stay.campers, key=lambda camper: camper.state["morale"])
    if singer.check("performance").passes(dice):
        lowest.shift_morale(1)
        stay.tell(f"{singer.name} sings. {lowest.name}'s morale rises to {lowest.state['morale']}.", "good")
    else:
        stay.tell(f"{singer.name} sings, and it helps nobody.")


def _cook(stay: Stay, dice: Dice) -> None:
    cook = stay.best_at("cooking")
    stay.take("food", len(stay.campers))
    if cook.check("cooking").passes(dice):
        _cheer(stay, f"{cook.name}'s meal tastes of the old days")
    else:
        stay.tell(f"{cook.name} burns the meal.", "bad")


def _share(stay: Stay, dice: Dice) -> None:
    stay.take("treats")
    _cheer(stay, "A treat goes round the fire")


def _cheer(stay: Stay, why: str) -> None:
    for camper in stay.campers:
        camper.shift_morale(1)
    stay.tell(f"{why}: +1 morale for all.", "good")


def treatment(stay: Stay) -> Check:
    return Check("treatment", stay.living.treatment)


def _treat(stay: Stay, dice: Dice) -> None:
    for camper in sorted(infected(stay), key=lambda camper: camper.health):
        if stay.take("doses"):
            cured = treatment(stay).passes(dice)
            camper.state["infected"] = int(not cured)
            stay.tell(f"{camper.name} is {'cured' if cured else 'still infected'}.", "good" if cured else "bad")


PASTIMES = {deed.__name__.lstrip("_"): deed for deed in (_rest, _scavenge, _treat, _dress, _sing, _cook, _share)}
