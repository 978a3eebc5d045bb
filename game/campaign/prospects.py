"""What a site risks and offers, for the screens. It is read from the same data that the mission's result applies."""

from collections import Counter
from typing import NamedTuple

from game.campaign import plague
from game.campaign.changes import amounts_text, described, joining
from game.campaign.config import config_of, content_of
from game.campaign.days import would_end
from game.campaign.offers import flags_won_at, is_lost_for_good, offer_of
from game.campaign.old_foes import nemesis_due, risen_due
from game.campaign.retelling import brought_by, mission_at, plague_share
from game.campaign.state import Campaign
from game.content.campaigns import MOST_RISK
from game.content.goals import objectives_of
from game.content.story import all_deeds, name_key
from game.language import tr, trn
from game.model.party import NewsLine


class Prospects(NamedTuple):
    risk: int
    rewards: list[NewsLine]  # for a win
    extras: list[NewsLine]  # for optional objectives and caches
    dangers: list[NewsLine]  # including what a loss does
    if_passed_over: list[NewsLine]


def prospects_of(campaign: Campaign, key: str) -> Prospects:
    site, offer = config_of(campaign).sites[key], offer_of(campaign, key)
    worsened = max(0, plague.plague_in(campaign, offer.district)) // 2 if offer else 0
    rewards, extras = _gains(campaign, key)
    return Prospects(
        min(MOST_RISK, site.risk + worsened), rewards, extras, _dangers(campaign, key), _passed_over(campaign, key)
    )


def sites_left_for(campaign: Campaign, flag: str) -> list[str]:
    """Return the sites, on offer or still to come, at which a win or an objective would set this flag."""
    sites = config_of(campaign).sites
    return [key for key in sites if not is_lost_for_good(campaign, key) and flag in flags_won_at(sites[key])]


def _gains(campaign: Campaign, key: str) -> tuple[list[NewsLine], list[NewsLine]]:
    site, mission, offer = config_of(campaign).sites[key], mission_at(campaign, key), offer_of(campaign, key)
    rewards, extras = described(campaign, site.on_win), []
    if offer and offer.person:
        rewards += joining(campaign, offer.person)
    elif names := brought_by(campaign, key):
        rewards.append(NewsLine(tr("Brings home {names}", names=", ".join(names)), "good"))
    on_done = {name_key(name): changes for name, changes in site.on_done.items()}
    for objective in objectives_of(mission):
        lines = described(campaign, on_done.get(name_key(objective.id), ()))
        if not objective.optional:
            rewards += lines
        elif lines:
            extras.append(NewsLine(f"{objective.label}: {', '.join(line.text for line in lines)}", "good"))
    found = Counter[str]()
    for _, deed in all_deeds(mission):
        if deed.give and content_of(campaign).traits[deed.give].store:
            found[deed.give] += deed.amount
    if found:
        extras.append(NewsLine(tr("To be found: up to {stores}", stores=amounts_text(campaign, found))))
    return rewards, extras


def _dangers(campaign: Campaign, key: str) -> list[NewsLine]:
    config, dangers, share = config_of(campaign), [], plague_share(campaign, key)
    if share > 0:
        dangers.append(tr("The plague here adds {share} to the horde", share=f"{share:.0%}"))
    if nemesis := nemesis_due(campaign):
        dangers.append(tr("The {name} will come", name=nemesis.name))
    if risen := risen_due(campaign):
        dangers.append(tr("{name} will come, as a Turned", name=risen.name))
    site = config.sites[key]
    if would_end(campaign, key, won=False):
        dangers.append(tr("A loss ends the campaign"))
    if losses := [line.text for line in described(campaign, site.on_loss) if line.tone == "bad"]:
        dangers.append(tr("If lost: {results}", results=", ".join(losses)))
    relief = NewsLine(tr("Cleared streets take {share} off the horde", share=f"{-share:.0%}"), "good")
    return [relief] * (share < 0) + [NewsLine(text, "bad") for text in dangers]


def _passed_over(campaign: Campaign, key: str) -> list[NewsLine]:
    site, offer, lines = config_of(campaign).sites[key], offer_of(campaign, key), []
    if offer is None or site.offer == "alone":
        return []
    district = plague.districts_of(campaign)[offer.district]
    if not plague.has_fallen(campaign, offer.district):
        if (
            plague.plague_in(campaign, offer.district) + plague.tonight(campaign, None)[offer.district]
            >= district.falls_at
        ):
            gone = tr("{district} falls tonight, with this site", district=district.name)
            lines.append(
                NewsLine(gone if site.district else tr("{district} falls tonight", district=district.name), "bad")
            )
        else:
            lines.append(NewsLine(tr("{district} worsens", district=district.name)))
    if campaign.progress.day == site.days[1] and site.district:
        lines.append(NewsLine(tr("Today is the last chance"), "bad"))
    for one in campaign.progress.missing if site.brings == "missing" else ():
        name, days = one.member.name, one.days - 1
        waits = trn("{name} can wait {n} more day", "{name} can wait {n} more days", days, name=name)
        lines.append(NewsLine(waits if days else tr("{name} turns tonight", name=name), "plain" if days else "bad"))
    return lines
