"""Applies the result of a finished battle to the campaign."""

from msgspec.structs import replace

from game.campaign import missing, people
from game.campaign.casualties import apply_camp_result
from game.campaign.changes import add_stores, amounts_text, apply_changes, described
from game.campaign.config import career_of, config_of, squad_level
from game.campaign.days import go_on, pass_the_day, pass_the_night, with_evening_scene
from game.campaign.injuries import injure
from game.campaign.missions import mission_roster
from game.campaign.offers import offer_of
from game.campaign.old_foes import settle_old_foes
from game.campaign.plague import tonight
from game.campaign.retelling import brought_by, mission_at
from game.campaign.scenes import queue_scenes
from game.campaign.state import Campaign, MissionRecord, MissionReport, SurvivorResult, site_id, told, with_progress
from game.content.campaigns import Change
from game.content.story import as_typed, name_key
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
    key, sent, graves = site_id(campaign.sortie), mission_roster(campaign), len(campaign.memorial)
    site, went = config_of(campaign).sites[key], tuple(recruit.name for recruit in sent)
    pay = tuple(career_of(campaign).growth.pay(aftermath, site.xp))
    paid = sum(xp for _, xp in pay)
    figures = aftermath.won, aftermath.rounds, kills, aftermath.bosses
    record = MissionRecord(site.mission, *figures, key, went, campaign.progress.day)
    campaign = replace(campaign, history=(*campaign.history, record), sortie=None, xp=campaign.xp + paid)
    campaign, returns = _pay(_chronicled(campaign, key), sent, aftermath, paid)
    campaign, spread = _with_next_step(campaign, key, aftermath.won), tonight(campaign, key)
    if has_a_night := config_of(campaign).city and not campaign.progress.endings_ahead:
        campaign = pass_the_day(campaign, key, went)
    campaign = _come_home(_apply_results(campaign, key, aftermath), key, aftermath)
    if has_a_night and not campaign.outcome:
        campaign = pass_the_night(settle_old_foes(campaign, aftermath), spread)
    else:  # No foe can return any more, but the chronicle must tell of those that were destroyed.
        campaign = settle_old_foes(campaign, replace(aftermath, bosses_left=()))
    if not (campaign.outcome or campaign.progress.endings_ahead):
        campaign = with_evening_scene(_count_the_cost(campaign, aftermath, graves))
    best_level = max(campaign.best_level, squad_level(campaign.party))
    return go_on(replace(campaign, best_level=best_level, report=MissionReport(returns, pay, campaign.news)))


def _chronicled(campaign: Campaign, key: str) -> Campaign:
    """The mission's own line goes in the chronicle, but not in the news, since the debrief has just shown it."""
    mission, won = mission_at(campaign, key), campaign.history[-1].won
    line = f"{mission.name}: {mission.victory if won else mission.defeat}"
    return replace(told(campaign, line, "good" if won else "bad"), news=())


def _pay(
    campaign: Campaign, sent: tuple[Recruit, ...], aftermath: Aftermath, paid: int
) -> tuple[Campaign, tuple[SurvivorResult, ...]]:
    squad, fates = {one.name: one for one in campaign.party.members}, {one.name: one for one in aftermath.fates}
    returns = []
    for recruit in sent:
        before, fate = squad[recruit.name], fates[recruit.name]
        earned = int(paid * fate.xp_times)
        squad[recruit.name] = after = people.with_xp(campaign, _after_mission(before, recruit, fate), earned)
        returns.append(SurvivorResult(before, fate.end, fate.kills, earned, after.level))
    return people.with_members(campaign, list(squad.values())), tuple(returns)


def _with_next_step(campaign: Campaign, key: str, won: bool) -> Campaign:
    """Note the site or the endings that the result leads to. In a chain, a site that names neither is played again."""
    config = config_of(campaign)
    ahead = [name_key(name) for name in as_typed(config.sites[key].won if won else config.sites[key].lost)]
    next_site = next((name for name in ahead if name in config.sites), key if config.start else None)
    endings = tuple(name for name in ahead if name in config.endings)
    return with_progress(campaign, next_site=next_site, endings_ahead=endings)


def _apply_results(campaign: Campaign, key: str, aftermath: Aftermath) -> Campaign:
    site = config_of(campaign).sites[key]
    if not any(fate.end == "home" for fate in aftermath.fates) and not aftermath.won:
        aftermath = replace(aftermath, found={}, done=())
    if aftermath.found and config_of(campaign).base.stores:
        text = tr("Brought home: {stores}.", stores=amounts_text(campaign, aftermath.found))
        campaign = told(add_stores(campaign, aftermath.found), text, "good")
    done = (change for name, changes in site.on_done.items() if name_key(name) in aftermath.done for change in changes)
    changes = *(site.on_win if aftermath.won else site.on_loss), *done
    for line in described(campaign, map(_unannounced_part, changes)):
        campaign = replace(campaign, news=(*campaign.news, NewsLine(f"{line.text}.", line.tone)))
    campaign = apply_changes(campaign, changes)
    return _bring_home(campaign, key, aftermath)


def _bring_home(campaign: Campaign, key: str, aftermath: Aftermath) -> Campaign:
    """Settle what becomes of the missing, or of the stranger, for whom the squad went."""
    offer, killed = offer_of(campaign, key), _cause_of_loss(campaign, "dead", mission_at(campaign, key).name)
    dead = [name for name in brought_by(campaign, key) if name in aftermath.civilians_dead]
    if config_of(campaign).sites[key].brings == "missing":
        for name in dead:
            campaign = missing.lose(campaign, name, killed)
        return (missing.fetch if aftermath.won else missing.count_a_day)(campaign, brought_by(campaign, key))
    if not (offer and offer.person):
        return campaign
    if dead:
        campaign = with_progress(campaign, dead_strangers=(*campaign.progress.dead_strangers, offer.person))
        return told(campaign, f"{dead[0]}: {killed}", "bad")
    return people.join(campaign, offer.person) if aftermath.won else campaign


def _unannounced_part(change: Change) -> Change:
    """Flags and newcomers tell their own news when they are applied."""
    return Change(stores=change.stores, item=change.item, plague=change.plague, seats=change.seats)


def _come_home(campaign: Campaign, key: str, aftermath: Aftermath) -> Campaign:
    """Take the lost off the roster, and let the ruleset's camp deal with the rest."""
    mission, offer, causes = mission_at(campaign, key), offer_of(campaign, key), {}
    for fate in (fate for fate in aftermath.fates if fate.end != "home"):
        if fate.end == "left" and offer and missing.can_go_missing(campaign):
            campaign = missing.leave_behind(campaign, fate.name, offer.district)
        else:
            causes[fate.name] = _cause_of_loss(campaign, fate.end, mission.name)
            campaign = replace(told(campaign, f"{fate.name}: {causes[fate.name]}", "bad"), news=campaign.news)
    squad, dice = {member.name: member for member in campaign.party.members}, SeededDice(campaign.dice)
    home = replace(campaign.party, members=tuple(member for name, member in squad.items() if name not in causes))
    is_ending = bool(campaign.progress.endings_ahead)
    camp = CampResult(home) if is_ending else career_of(campaign).camp.come_home(home, mission, aftermath, dice)
    squad |= {member.name: member for member in camp.party.members}
    party = replace(camp.party, members=tuple(squad.values()))
    return apply_camp_result(campaign, CampResult(party, camp.news, [*causes.items(), *camp.dead]), dice)


def _count_the_cost(campaign: Campaign, aftermath: Aftermath, earlier_graves: int) -> Campaign:
    """Apply the injuries, the bonds and the grief of a campaign that has its own people."""
    if not config_of(campaign).roster:
        return campaign
    here = people.names_of(campaign)
    for fate in (fate for fate in aftermath.fates if fate.end == "home" and fate.name in here):
        if fate.saved_by and fate.saved_by in here:
            campaign = people.bond(campaign, fate.saved_by, fate.name)
        campaign = injure(campaign, fate)
    return _mourn(campaign, [grave.member.name for grave in campaign.memorial[earlier_graves:]])


def _mourn(campaign: Campaign, dead: list[str]) -> Campaign:
    """Give a scene to each of the dead who had a friend. If none had, one scene marks the first death."""
    here, went = people.names_of(campaign), campaign.history[-1].squad
    friends = {name: [one for one in people.bonded_with(campaign, name) if one in here] for name in dead}
    for name in filter(friends.get, dead):
        campaign = queue_scenes(campaign, "grief", friends[name][0], name)
    if dead and here and not any(friends.values()):
        return queue_scenes(campaign, "death", max(here, key=lambda one: one in went), dead[0])
    return campaign


def _cause_of_loss(campaign: Campaign, end: str, mission: str) -> str:
    if config_of(campaign).city:
        when = tr("day {day}", day=campaign.progress.day)
    else:
        when = tr("mission {number}", number=len(campaign.history))
    if end == "dead":
        return tr("Killed in {mission}, {when}.", mission=mission, when=when)
    return tr("Left behind in {mission}, {when}.", mission=mission, when=when)


def _after_mission(member: Member, sent: Recruit, fate: Fate) -> Member:
    """Return the member with this mission added to their record, and with the gear that they brought back."""
    full = {item.id: item.full for item in sent.gear}
    gear = [item for item in member.recruit.gear if item.id not in full]
    gear += [Item(item.id, item.left, max(item.full, full.get(item.id, 0))) for item in fate.gear]
    deeds = ServiceRecord(member.deeds.missions + 1, member.deeds.kills + fate.kills, member.deeds.dealt + fate.dealt)
    return replace(member, recruit=replace(member.recruit, gear=tuple(gear)), deeds=deeds)
