"""Puts a campaign's own flags, people, threat and old foes into the mission that it is about to play."""

import re
from typing import Any

import msgspec
from msgspec.structs import replace

from game.campaign import people
from game.campaign.conditions import flags_of
from game.campaign.config import config_of, content_of
from game.campaign.offers import offer_of
from game.campaign.old_foes import nemesis_due, risen_due, risen_name
from game.campaign.plague import plague_in
from game.campaign.state import Campaign, site_id
from game.content.campaigns import SHORT_HANDED
from game.content.figure_look import FigureLook
from game.content.schema import Mission
from game.content.story import GOAL, SQUAD, CivilianEntry, EventDeed, StoryEvent, Trigger, flags_in, name_key
from game.content.translatable import translated
from game.language import tr
from game.systems.fallen import RISEN_KIND

_RISEN_ROUND, _NEMESIS_ROUND = 2, 4
_MOST_RELIEF = 0.75  # Clearing a district never takes more than this share of the Master's points.
_ESCORT = 3  # A returning boss comes in a mob of this size.


def threat_at(campaign: Campaign, key: str) -> float:
    """Return what the Master's points are multiplied by at this site."""
    config = config_of(campaign)
    return config.threat * config.sites[key].threat * (1 + plague_share(campaign, key))


def plague_share(campaign: Campaign, key: str) -> float:
    """Return the share that the site's district adds to the Master's points. A cleared district's is negative."""
    city, offer = config_of(campaign).city, offer_of(campaign, key)
    return max(-_MOST_RELIEF, city.plague_threat * plague_in(campaign, offer.district)) if city and offer else 0.0


def brought_by(campaign: Campaign, key: str) -> list[str]:
    """Return the names of those whom a win at this site brings home."""
    offer = offer_of(campaign, key)
    if config_of(campaign).sites[key].brings == "missing":
        return [one.member.name for one in campaign.progress.missing]
    return [people.people_of(campaign)[offer.person].name] if offer and offer.person else []


def mission_at(campaign: Campaign, key: str) -> Mission:
    """Return the site's mission for the screens, with the name of whoever waits there."""
    return _recast(campaign, key, content_of(campaign).missions[config_of(campaign).sites[key].mission])


def retold(campaign: Campaign, squad_size: int) -> Mission:
    """Return the current mission as the battle is to play it."""
    assert campaign.sortie
    key, config = site_id(campaign.sortie), config_of(campaign)
    mission = content_of(campaign).untranslated_mission(campaign.sortie.mission)
    assert mission
    if config.sites[key].civilian:  # A text with a new name in it could no longer be found in a catalogue.
        mission = _recast(campaign, key, translated(mission))
    flags = (
        flags_of(campaign)
        | flags_in(config.sites[key].mission_flags)
        | ({SHORT_HANDED} if squad_size < content_of(campaign).numbers.master.squad else set())
    )
    under = mission.threat.under | {
        campaign.rules: mission.threat.under.get(campaign.rules, 1) * threat_at(campaign, key)
    }
    return replace(
        mission,
        civilians=tuple(_in_own_likeness(campaign, civilian) for civilian in mission.civilians),
        flags_set=tuple(flag for flag in map(name_key, mission.campaign_flags) if flag in flags),
        threat=replace(mission.threat, under=under),
        events=(*mission.events, *_old_foes(campaign)),
    )


def _recast(campaign: Campaign, key: str, mission: Mission) -> Mission:
    civilian, names = config_of(campaign).sites[key].civilian, brought_by(campaign, key)
    if not (civilian and names):
        return mission
    stand_in = re.compile(rf"\b{re.escape(civilian)}\b")

    def renamed(data: Any) -> Any:
        if isinstance(data, dict):
            return {field: item if field == "map" else renamed(item) for field, item in data.items()}
        if isinstance(data, list):
            return list(map(renamed, data))
        return stand_in.sub(lambda _: names[0], data) if isinstance(data, str) else data

    return msgspec.convert(renamed(msgspec.json.decode(msgspec.json.encode(mission))), Mission)


def _in_own_likeness(campaign: Campaign, civilian: CivilianEntry) -> CivilianEntry:
    """One of the campaign's people has the same face while they wait for rescue as they have at the fort."""
    for person in people.people_of(campaign).values():
        if person.name == civilian.name:
            look = content_of(campaign).looks.get(kind := name_key(person.kind), FigureLook())
            return replace(civilian, figure=look.figure or kind, portrait=look.portrait, tint=look.tint)
    return civilian


def _old_foes(campaign: Campaign) -> list[StoryEvent]:
    events = []
    if risen := risen_due(campaign):
        comes = EventDeed(spawn=RISEN_KIND, size=1, at=GOAL, toward=SQUAD, name=risen_name(risen), risen=risen)
        line = EventDeed(say=tr("That is {name}. Still carrying the gun.", name=risen.name), by="survivor")
        events.append(StoryEvent(Trigger(round=_RISEN_ROUND), (comes, line)))
    if boss := nemesis_due(campaign):
        mob = content_of(campaign).undead[boss.kind].boss_of[0]
        comes = EventDeed(
            spawn=mob, size=_ESCORT, at=GOAL, toward=SQUAD, boss=boss.kind, title=boss.name, tougher=boss.escapes
        )
        line = EventDeed(say=tr("The {name} again. It has grown.", name=boss.name), by="survivor")
        events.append(StoryEvent(Trigger(round=_NEMESIS_ROUND), (comes, line)))
    return events
