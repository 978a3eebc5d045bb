"""The survivors of a campaign with a roster: who they are, who joins and goes, and the bonds between them."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.campaign.casualties import replace_dead_members
from game.campaign.config import career_of, config_of, level_for, squad_level
from game.campaign.state import Campaign, Grave, Personal, told, with_progress
from game.content.campaigns import Person
from game.content.story import name_key
from game.dice.dice import SeededDice
from game.language import tr
from game.model.party import Member
from game.model.roster import Recruit


def people_of(campaign: Campaign) -> Mapping[str, Person]:
    roster = config_of(campaign).roster
    return roster.people if roster else {}


def names_of(campaign: Campaign) -> list[str]:
    return [member.name for member in campaign.party.members]


def personal(campaign: Campaign, name: str) -> Personal:
    return campaign.progress.people.get(name, Personal())


def person_called(campaign: Campaign, name: str) -> Person | None:
    return people_of(campaign).get(personal(campaign, name).person or "")


def with_personal(campaign: Campaign, name: str, **changes: object) -> Campaign:
    people = campaign.progress.people | {name: replace(personal(campaign, name), **changes)}
    return with_progress(campaign, people=people)


def with_members(campaign: Campaign, members: list[Member]) -> Campaign:
    return replace(campaign, party=replace(campaign.party, members=tuple(members)))


def with_xp(campaign: Campaign, member: Member, earned: int) -> Member:
    xp = member.xp + earned
    return replace(member, xp=xp, level=max(member.level, level_for(campaign, xp)))


def earn(campaign: Campaign, names: list[str], xp: int) -> Campaign:
    members = campaign.party.members
    return with_members(campaign, [with_xp(campaign, one, xp) if one.name in names else one for one in members])


def has_room(campaign: Campaign) -> bool:
    """The missing keep their places, so that fetching them is always possible."""
    roster = config_of(campaign).roster
    return roster is not None and len(campaign.party.members) + len(campaign.progress.missing) < roster.most


def has_joined(campaign: Campaign, person: str) -> bool:
    return any(one.person == person for one in campaign.progress.people.values())


def strangers(campaign: Campaign) -> list[str]:
    """Return the ids of the people who can still be found by chance."""
    unmet = (key for key, person in people_of(campaign).items() if person.stranger and not has_joined(campaign, key))
    return [key for key in unmet if key not in campaign.progress.dead_strangers]


def enlist(campaign: Campaign, key: str) -> Campaign:
    """Add one of the campaign's people, a level below the squad and with the skills that suit them."""
    person, growth, party = people_of(campaign)[key], career_of(campaign).growth, campaign.party
    member = growth.enlist(party, Recruit(person.name, name_key(person.kind)), max(1, squad_level(party) - 1))
    while pick := growth.advice(party, member):
        member = growth.take(party, member, pick)
    campaign = with_members(campaign, [*party.members, replace(member, joined=len(campaign.history))])
    return with_personal(campaign, person.name, person=key, quirks=(person.quirk,))


def join(campaign: Campaign, key: str) -> Campaign:
    name = people_of(campaign)[key].name
    if has_joined(campaign, key):
        return campaign
    if not has_room(campaign):
        return told(campaign, tr("There is no bunk for {name}, who moves on.", name=name))
    return told(enlist(campaign, key), tr("{name} joins the squad.", name=name), "good")


def die(campaign: Campaign, name: str, cause: str) -> Campaign:
    return replace_dead_members(told(campaign, f"{name}: {cause}", "bad"), {name: cause}, SeededDice(campaign.dice))


def depart(campaign: Campaign, name: str, fate: str) -> Campaign:
    """Take a living survivor off the roster. The last one stays."""
    members = campaign.party.members
    if len(members) == 1:
        return campaign
    gone = (Grave(member, len(campaign.history), fate) for member in members if member.name == name)
    campaign = with_progress(told(campaign, f"{name}: {fate}"), departed=(*campaign.progress.departed, *gone))
    return with_members(campaign, [member for member in members if member.name != name])


def bonded_with(campaign: Campaign, name: str) -> list[str]:
    """Return everyone with whom the survivor has a bond, including the lost."""
    return [other for pair in campaign.progress.bonds if name in pair for other in pair if other != name]


def bond(campaign: Campaign, one: str, other: str) -> Campaign:
    if one == other or other in bonded_with(campaign, one):
        return campaign
    campaign = with_progress(campaign, bonds=(*campaign.progress.bonds, (one, other)))
    return told(campaign, tr("{one} and {other} now have a bond.", one=one, other=other), "good")


def seats_of(campaign: Campaign) -> int | None:
    """Return how many survivors can share a winning ending, if there is a limit."""
    roster = config_of(campaign).roster
    return min(roster.most, max(1, roster.seats + campaign.progress.more_seats)) if roster else None
