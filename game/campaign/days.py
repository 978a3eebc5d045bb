"""What happens from the end of one mission to the next morning: the night, the scenes, and any ending."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.campaign import people, plague
from game.campaign.changes import apply_changes, filled
from game.campaign.conditions import why_not
from game.campaign.config import config_of
from game.campaign.injuries import mend, sicken
from game.campaign.missing import give_up_on_the_missing, wait_for_the_missing
from game.campaign.offers import draw_offers
from game.campaign.scenes import current_scene, option_refusal, queue_scenes, without_dropped_scenes
from game.campaign.state import Campaign, told, with_progress
from game.content.story import flags_in, name_key
from game.language import tr
from game.model.orders import Refused


def pass_the_day(campaign: Campaign, site: str | None, went: tuple[str, ...]) -> Campaign:
    """Let the day go by at the base, and for the missing. This comes before the mission's own results."""
    rooms = [config_of(campaign).base.rooms[key] for key in campaign.progress.rooms]
    stayed = [name for name in people.names_of(campaign) if name not in went]
    campaign = people.earn(wait_for_the_missing(campaign, site), stayed, sum(room.trains for room in rooms))
    campaign = apply_changes(campaign, (change for room in rooms for change in room.daily))
    return mend(campaign, 1 + sum(room.heals for room in rooms))


def pass_the_night(campaign: Campaign, spread: Mapping[str, int]) -> Campaign:
    """`spread` is the plague that the morning showed, whatever the mission has changed since."""
    return sicken(plague.infect(campaign, spread))


def would_end(campaign: Campaign, key: str, won: bool) -> bool:
    """Return whether this result at the site, with the night's plague after it, leads straight to an ending."""
    config = config_of(campaign)
    site = config.sites[key]
    if flags_in(site.won if won else site.lost) & config.endings.keys():
        return True
    after = apply_changes(pass_the_day(campaign, key, ()), site.on_win if won else site.on_loss)
    return bool(plague.infect(after, plague.tonight(campaign, key)).progress.endings_ahead)


def rest_refusal(campaign: Campaign) -> str | None:
    config = config_of(campaign)
    if not config.city or campaign.outcome or campaign.progress.scenes:
        return tr("That is not on offer.")
    is_forced = any(config.sites[offer.site].offer == "alone" for offer in campaign.progress.offers)
    return tr("Today will not wait.") if is_forced else None


def stay_in(campaign: Campaign) -> Campaign:
    """Spend the day at the base. Every site on offer is passed over."""
    if refusal := rest_refusal(campaign):
        raise Refused(refusal)
    campaign = told(replace(campaign, news=()), tr("The squad stays in."))
    return go_on(with_evening_scene(pass_the_night(pass_the_day(campaign, None, ()), plague.tonight(campaign, None))))


def with_evening_scene(campaign: Campaign) -> Campaign:
    return campaign if campaign.outcome or campaign.progress.endings_ahead else queue_scenes(campaign, "evening")


def answer_scene(campaign: Campaign, option: int) -> Campaign:
    """Take an option of the waiting scene, counted from 0. After the last scene, the next day begins."""
    if not (waiting := current_scene(campaign)) or not 0 <= option < len(waiting[0].options):
        raise Refused(tr("That is not on offer."))
    scene, cast = waiting
    chosen = scene.options[option]
    if refusal := option_refusal(campaign, chosen):
        raise Refused(refusal)
    before, campaign = people.names_of(campaign), with_progress(campaign, scenes=campaign.progress.scenes[1:])
    campaign = apply_changes(told(campaign, filled(chosen.text, cast)), chosen.do, cast)
    if scene.when == "no_seat" and people.names_of(campaign) == before:
        # The answer found room for everyone, or else the question would come back for ever.
        campaign = with_progress(campaign, more_seats=campaign.progress.more_seats + _without_a_seat(campaign))
    return go_on(campaign, is_new_day=scene.when != "opening")


def go_on(campaign: Campaign, is_new_day: bool = True) -> Campaign:
    """Stop at the next scene. If there is none, end the campaign or begin the morning."""
    campaign = without_dropped_scenes(campaign)
    if campaign.outcome:
        return give_up_on_the_missing(with_progress(campaign, scenes=(), offers=()))
    if campaign.progress.scenes:
        return campaign
    if campaign.progress.endings_ahead:
        return _end(campaign)
    config, campaign = config_of(campaign), with_progress(campaign, day=campaign.progress.day + is_new_day)
    if due := [key for key, ending in config.endings.items() if ending.at_dawn and not why_not(campaign, ending)]:
        return _end(with_progress(campaign, endings_ahead=tuple(due), day=campaign.progress.day - is_new_day))
    if config.city and campaign.progress.day > config.city.last_day:
        return go_on(replace(with_progress(campaign, day=config.city.last_day), outcome="lost"))
    return draw_offers(campaign) if config.city else campaign


def _without_a_seat(campaign: Campaign) -> int:
    seats = people.seats_of(campaign)
    return max(0, len(campaign.party.members) - seats) if seats else 0


def _end(campaign: Campaign) -> Campaign:
    endings, ahead = config_of(campaign).endings, campaign.progress.endings_ahead
    key = next((key for key in ahead if not why_not(campaign, endings[key])), ahead[-1])
    if endings[key].won and _without_a_seat(campaign):
        newest = sorted(campaign.party.members, key=lambda member: (member.deeds.missions, -member.joined))
        campaign = queue_scenes(campaign, "no_seat", newest[0].name, newest[1].name)
        if campaign.progress.scenes:
            return campaign
        return _end(people.depart(campaign, newest[0].name, tr("There was no seat.")))
    outcome = "won" if endings[key].won and campaign.party.members else "lost"
    ending = key if endings[key].won == (outcome == "won") else config_of(campaign).wiped_out
    return go_on(
        replace(with_progress(campaign, ending=ending and name_key(ending), endings_ahead=()), outcome=outcome)
    )


def warnings(campaign: Campaign) -> list[str]:
    """Return the warning of each ending that will come by itself on its day, unless the squad's flags change."""
    flags, endings = set(campaign.progress.flags), config_of(campaign).endings.values()
    coming = (
        one for one in endings if one.at_dawn and flags >= flags_in(one.needs) and not flags & flags_in(one.unless)
    )
    return [ending.warning for ending in coming if ending.warning]
