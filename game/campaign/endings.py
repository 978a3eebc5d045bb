"""How a finished campaign ended, and what became of each survivor."""

from typing import Literal, NamedTuple

from game.campaign.changes import filled
from game.campaign.config import config_of
from game.campaign.people import person_called
from game.campaign.state import Campaign
from game.content.campaigns import Ending
from game.language import tr
from game.model.party import Member


class SurvivorsFate(NamedTuple):
    member: Member
    end: Literal["lived", "departed", "dead"]  # Those who lived were on the roster at the end, won or lost.
    text: str


def ending_of(campaign: Campaign) -> Ending:
    """A campaign that names no ending for a squad that is gone, or for its last day, has a plain one."""
    ending = config_of(campaign).endings.get(campaign.progress.ending or "")
    return ending or Ending(won=False, text=tr("The squad's channel carries nothing but static."))


def fates_of(campaign: Campaign) -> list[SurvivorsFate]:
    ending, fates = ending_of(campaign), []
    for member in campaign.party.members:
        person = person_called(campaign, member.name)
        text = filled(ending.fate, {"name": member.name}) or (person.fate if person and ending.won else "")
        fates.append(SurvivorsFate(member, "lived", text))
    fates += [SurvivorsFate(one.member, "departed", one.cause) for one in campaign.progress.departed]
    return fates + [SurvivorsFate(grave.member, "dead", grave.cause) for grave in campaign.memorial]
