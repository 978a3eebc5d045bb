"""Applies the result of a finished battle to the campaign."""

from msgspec.structs import replace

from game.campaign.casualties import replace_dead_members
from game.campaign.config import career_of, config_of, content_of, level_for
from game.campaign.missions import has_base, mission_roster, squad_level
from game.campaign.state import Campaign, MissionRecord, MissionReport, SurvivorResult
from game.dice.dice import SeededDice
from game.engine.battle import Battle
from game.engine.career.camp import CampResult
from game.language import tr
from game.model.aftermath import Aftermath, Fate
from game.model.party import Member, NewsLine, ServiceRecord
from game.model.roster import Item, Recruit
from game.session.aftermath import aftermath_of


def finish_mission(campaign: Campaign, battle: Battle) -> Campaign:
    return apply_aftermath(campaign, aftermath_of(battle), battle.flow.kills)


def apply_aftermath(campaign: Campaign, aftermath: Aftermath, kills: int) -> Campaign:
    """Return the campaign after its current mission. `kills` includes the kills that earn no XP."""
    assert campaign.sortie
    key, career, dice = campaign.sortie.mission, career_of(campaign), SeededDice(campaign.dice)
    mission_config, mission = config_of(campaign).missions[key], content_of(campaign).missions[key]
    pay = tuple(career.growth.pay(aftermath, mission_config.xp))
    paid = sum(xp for _, xp in pay)
    history = (*campaign.history, MissionRecord(key, aftermath.won, aftermath.rounds, kills, aftermath.bosses))
    had_base = has_base(campaign)
    sent, fates = {recruit.name: recruit for recruit in mission_roster(campaign)}, {f.name: f for f in aftermath.fates}
    campaign = replace(campaign, history=history, sortie=None, xp=campaign.xp + paid)
    squad, returns, causes = {member.name: member for member in campaign.party.members}, [], {}
    for name, recruit in sent.items():
        before, fate = squad[name], fates[name]
        earned = int(paid * fate.xp_times)
        squad[name] = _with_xp(campaign, _after_mission(before, recruit, fate), earned)
        returns.append(SurvivorResult(before, fate.end, fate.kills, earned, squad[name].level))
        if fate.end != "home":
            causes[name] = _cause_of_loss(fate, mission.name, len(history))

    escaped = mission_config.role == "finale" and aftermath.won
    home = replace(campaign.party, members=tuple(member for name, member in squad.items() if name not in causes))
    camp_result = CampResult(home) if escaped else career.camp.come_home(home, mission, aftermath, dice)
    squad |= {member.name: member for member in camp_result.party.members}
    party = replace(camp_result.party, members=tuple(squad.values()))
    campaign = replace(campaign, party=party, news=(*_base_news(had_base, has_base(campaign)), *camp_result.news))
    campaign = replace_dead_members(
        replace(campaign, outcome="won" if escaped else None), causes | dict(camp_result.dead), dice
    )
    best_level = max(campaign.best_level, squad_level(campaign.party))
    return replace(campaign, best_level=best_level, report=MissionReport(tuple(returns), pay, campaign.news))


def _base_news(had: bool, has: bool) -> list[NewsLine]:
    if had == has:
        return []
    if has:
        return [NewsLine(tr("The squad has a base, and new missions are open."), "good")]
    return [NewsLine(tr("The base is given up. The squad must seize another."), "bad")]


def _cause_of_loss(fate: Fate, mission: str, number: int) -> str:
    if fate.end == "dead":
        return tr("Killed in {mission}, mission {number}.", mission=mission, number=number)
    return tr("Left behind in {mission}, mission {number}.", mission=mission, number=number)


def _after_mission(member: Member, sent: Recruit, fate: Fate) -> Member:
    """Return the member with this mission added to their record, and with the gear that they brought back."""
    full = {item.id: item.full for item in sent.gear}
    gear = [item for item in member.recruit.gear if item.id not in full]
    gear += [Item(item.id, item.left, max(item.full, full.get(item.id, 0))) for item in fate.gear]
    deeds = ServiceRecord(member.deeds.missions + 1, member.deeds.kills + fate.kills, member.deeds.dealt + fate.dealt)
    return replace(member, recruit=replace(member.recruit, gear=tuple(gear)), deeds=deeds)


def _with_xp(campaign: Campaign, member: Member, earned: int) -> Member:
    xp = member.xp + earned
    return replace(member, xp=xp, level=max(member.level, level_for(campaign, xp)))
