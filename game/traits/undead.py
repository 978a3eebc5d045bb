"""The hooks that the traits of the undead name."""

from game.engine.battle import Battle
from game.engine.ruleset import Facts
from game.language import tr
from game.model.components import Health
from game.model.events import PowerUsed, Remark
from game.systems.alerting import make_noise, update_noticing
from game.systems.damage import FELLED_BY, credit, destroy, wound
from game.systems.melee import howl_radius
from game.systems.revival import is_in_mist

CRAWLING = "crawling"


def crawl(battle: Battle, figure: int, facts: Facts) -> bool:
    if facts["final"] or battle.trait_value(figure, "prone"):
        return False
    crawls = battle.passes("crawl", int(battle.trait_value(figure, "crawls_on")))
    verdict = tr("drags itself on") if crawls else tr("lies still")
    battle.show_roll(figure, tr("Crawler"), verdict, not crawls, quiet=not crawls)
    if crawls:
        battle.set_health(figure, Health(1))
        battle.gain(figure, CRAWLING)
    return crawls


def burn_down(battle: Battle, figure: int, facts: Facts) -> bool:
    lasts = int(battle.trait_value(figure, "burns_for"))
    if battle.tally(figure, "burns", 1) % lasts == 0:
        battle.emit(Remark(tr("{who} burns out."), figure))
        battle.trigger(figure, "burnt_out")
        wound(battle, figure, 1, final=True)
        update_noticing(battle, mob=battle.mob_of(figure))
    return False


def lie_in_mist(battle: Battle, figure: int, facts: Facts) -> bool:
    if not is_in_mist(battle, figure):
        return False
    battle.trigger(figure, "burnt_out")
    battle.set_health(figure, Health(0, "fallen"))
    return True


def rise_from_mist(battle: Battle, figure: int, facts: Facts) -> bool:
    if battle.status(figure) == "fallen":
        rises = battle.passes("mist", int(battle.trait_value(figure, "rises_on")))
        battle.show_roll(figure, tr("Red Mist"), tr("stands up") if rises else tr("stays down"), not rises)
        felled_by = battle.tally(figure, FELLED_BY)
        battle.set_tally(figure, FELLED_BY, 0)
        if rises:
            battle.emit(PowerUsed(figure, "mist", battle.cell(figure), 1.5))
            battle.set_health(figure, Health(1))
        else:
            destroy(battle, figure)
            if felled_by:
                credit(battle, felled_by, figure)
    return False


def howl(battle: Battle, figure: int, facts: Facts) -> bool:
    radius = howl_radius(battle, figure)
    battle.emit(PowerUsed(figure, "howl", battle.cell(figure), radius))
    make_noise(battle, battle.cell(figure), radius)
    return False


HOOKS = crawl, burn_down, lie_in_mist, rise_from_mist, howl
