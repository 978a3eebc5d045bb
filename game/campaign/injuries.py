"""Injuries and bites in a campaign with a roster: how they are got, how they pass, and how they are treated."""

from game.campaign import people
from game.campaign.changes import add_stores, shortfall
from game.campaign.config import config_of
from game.campaign.scenes import queue_scenes
from game.campaign.state import Campaign, roll, told
from game.language import tr, trn
from game.model.aftermath import Fate
from game.model.orders import Refused


def injure(campaign: Campaign, fate: Fate) -> Campaign:
    """Apply what the mission did to a survivor who came home. A fall or a bite also brings a scene."""
    roster, name, has_fallen = config_of(campaign).roster, fate.name, bool(fate.tally.get("falls"))
    if not roster or not (has_fallen or fate.wounds == 1 < fate.full):
        return campaign
    was = people.personal(campaign, name)
    if days := roster.fall_days if has_fallen else roster.wound_days:
        campaign = people.with_personal(campaign, name, hurt=was.hurt + days)
        text = trn(
            "{name} is injured, and out for {n} day.",
            "{name} is injured, and out for {n} days.",
            was.hurt + days,
            name=name,
        )
        campaign = told(campaign, text, "bad")
    if not has_fallen:
        return campaign
    campaign, face = roll(campaign, "bite")
    if face < roster.bites_on or was.turns_in:
        return queue_scenes(campaign, "fall", name)
    campaign = people.with_personal(campaign, name, turns_in=roster.bite_days)
    return queue_scenes(told(campaign, tr("{name} has been bitten.", name=name), "bad"), "bite", name)


def mend(campaign: Campaign, days: int) -> Campaign:
    for name in people.names_of(campaign):
        if hurt := people.personal(campaign, name).hurt:
            campaign = people.with_personal(campaign, name, hurt=max(0, hurt - days))
    return campaign


def sicken(campaign: Campaign) -> Campaign:
    """Let a night pass for each bite. One whose days have run out kills."""
    for name in people.names_of(campaign):
        if (days := people.personal(campaign, name).turns_in) == 1:
            campaign = people.die(campaign, name, tr("Died of a bite on day {day}.", day=campaign.progress.day))
        elif days:
            campaign = people.with_personal(campaign, name, turns_in=days - 1)
    return campaign


def treatment_cost(campaign: Campaign, name: str) -> dict[str, int] | None:
    """Return the price of curing the survivor's bite or, if they have none, of treating their injury."""
    roster, was = config_of(campaign).roster, people.personal(campaign, name)
    if not (roster and (was.turns_in or was.hurt)):
        return None
    return (roster.cure if was.turns_in else roster.treatment) or None


def treatment_refusal(campaign: Campaign, name: str) -> str | None:
    cost = treatment_cost(campaign, name)
    return shortfall(campaign, cost) if cost else tr("There is nothing to treat.")


def treat(campaign: Campaign, name: str) -> Campaign:
    roster, was = config_of(campaign).roster, people.personal(campaign, name)
    if (refusal := treatment_refusal(campaign, name)) or not roster:
        raise Refused(refusal)
    campaign = add_stores(campaign, treatment_cost(campaign, name) or {}, -1)
    if was.turns_in:
        return told(people.with_personal(campaign, name, turns_in=0), tr("{name}'s bite is cured.", name=name), "good")
    return people.with_personal(campaign, name, hurt=max(0, was.hurt - roster.treated_days))
