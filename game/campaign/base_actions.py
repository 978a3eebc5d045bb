"""What the player does between missions. Each function returns the campaign as it is afterwards, or raises Refused."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.campaign.casualties import apply_camp_result
from game.campaign.config import career_of, config_of
from game.campaign.level_cards import cards_for
from game.campaign.squads import recruit_refusal, tidied
from game.campaign.state import Campaign
from game.dice.dice import SeededDice
from game.engine.career.creator import CreatorField, Value, fields_in_squad
from game.engine.career.growth import Pick
from game.language import tr
from game.model.orders import Refused
from game.model.party import Member
from game.model.roster import Item, Recruit


def learn(campaign: Campaign, who: int, pick: str) -> Campaign:
    growth, party = career_of(campaign).growth, campaign.party
    picks = (offer for tree in growth.trees(party, party.members[who]) for offer in tree.picks)
    _require_offer(pick, picks if config_of(campaign).whole_trees else (card.pick for card in cards_for(campaign, who)))
    return _with_member(campaign, who, growth.take(party, party.members[who], pick))


def spend_time(campaign: Campaign, option: str) -> Campaign:
    camp, dice = career_of(campaign).camp, SeededDice(campaign.dice)
    _require_offer(option, camp.options(campaign.party))
    return apply_camp_result(campaign, camp.choose(campaign.party, option, dice), dice)


def carry_refusal(campaign: Campaign, member: Member, item: Item) -> str | None:
    if not item.left:
        return tr("It is broken or spent.")
    if any(held.id == item.id for held in member.recruit.gear):
        return tr("{name} already carries one.", name=member.name)
    return career_of(campaign).camp.carry_refusal(member, item)


def hand_out(campaign: Campaign, who: int, item: Item) -> Campaign:
    member = campaign.party.members[who]
    if refusal := carry_refusal(campaign, member, item):
        raise Refused(refusal)
    return _with_gear(campaign, who, (*member.recruit.gear, item), _without(campaign.party.stores, item))


def stow(campaign: Campaign, who: int, item: Item) -> Campaign:
    gear = _without(campaign.party.members[who].recruit.gear, item)
    return _with_gear(campaign, who, gear, (*campaign.party.stores, item))


def comrades_of(campaign: Campaign, member: Member) -> list[Recruit]:
    return [other.recruit for other in campaign.party.members if other.name != member.name]


def refits(campaign: Campaign, member: Member) -> list[CreatorField]:
    fields = fields_in_squad(career_of(campaign).creator, member.recruit, comrades_of(campaign, member))
    return [field for field in fields if field.refit]


def refit(campaign: Campaign, who: int, field: str, value: Value) -> Campaign:
    member = campaign.party.members[who]
    if field not in {offered.id for offered in refits(campaign, member)}:
        raise Refused(tr("That cannot be changed now."))
    creator = career_of(campaign).creator
    recruit = creator.edit(member.recruit, field, value)
    if recruit != member.recruit and (shortage := creator.shortage(recruit, comrades_of(campaign, member))):
        raise Refused(shortage)
    return _with_gear_checked(campaign, who, replace(member, recruit=recruit))


def is_newcomer(campaign: Campaign, member: Member) -> bool:
    """Return whether this is a recruit whose name and sheet may still be changed."""
    return member.joined > 0 and not (member.deeds.missions or config_of(campaign).roster)


def edit_recruit(campaign: Campaign, who: int, recruit: Recruit) -> Campaign:
    """Replace the sheet of a recruit who has not yet been on a mission.

    Unless only the name changes, their skills are picked again.
    """
    career, party = career_of(campaign), campaign.party
    member, recruit = party.members[who], tidied(recruit)
    if not is_newcomer(campaign, member):
        raise Refused(tr("{name} is no longer a recruit.", name=member.name))
    if refusal := recruit_refusal(career.creator, recruit, comrades_of(campaign, member)):
        raise Refused(refusal)
    if replace(recruit, name=member.origin.name) == member.origin:
        renamed = replace(member, origin=recruit, recruit=replace(member.recruit, name=recruit.name))
        return _with_member(campaign, who, renamed)
    fresh = career.growth.enlist(party, recruit, member.level)
    fresh = replace(fresh, xp=member.xp, joined=member.joined, recruit=replace(fresh.recruit, gear=member.recruit.gear))
    return _with_gear_checked(campaign, who, fresh)


def _with_gear_checked(campaign: Campaign, who: int, member: Member) -> Campaign:
    """Store the changed member, and move any gear that they can no longer carry to the stores."""
    gear = member.recruit.gear
    campaign = _with_gear(_with_member(campaign, who, member), who, (), (*campaign.party.stores, *gear))
    for item in gear:
        if not carry_refusal(campaign, campaign.party.members[who], item):
            campaign = hand_out(campaign, who, item)
    return campaign


def _require_offer(wanted: str, offers: Iterable[Pick]) -> None:
    if refusal := next((offer.refusal for offer in offers if offer.id == wanted), tr("That is not on offer.")):
        raise Refused(refusal)


def _without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    if item not in items:
        raise Refused(tr("It is not there."))
    place = items.index(item)
    return items[:place] + items[place + 1 :]


def _with_gear(campaign: Campaign, who: int, gear: tuple[Item, ...], stores: tuple[Item, ...]) -> Campaign:
    member = campaign.party.members[who]
    campaign = replace(campaign, party=replace(campaign.party, stores=stores))
    return _with_member(campaign, who, replace(member, recruit=replace(member.recruit, gear=gear)))


def _with_member(campaign: Campaign, who: int, member: Member) -> Campaign:
    members = campaign.party.members
    return replace(campaign, party=replace(campaign.party, members=(*members[:who], member, *members[who + 1 :])))
