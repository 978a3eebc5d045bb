"""The campaign's flags, and whether the `if`, `unless` and `days` of a site, a scene or an ending hold."""

from game.campaign.config import config_of
from game.campaign.state import Campaign
from game.content.campaigns import NOBODY_LOST, Conditional, FlagWords
from game.content.story import as_typed, name_key
from game.language import tr


def flags_of(campaign: Campaign) -> set[str]:
    progress = campaign.progress
    return {*progress.flags, *[NOBODY_LOST] * (not (campaign.memorial or progress.missing or progress.departed))}


def why_not(campaign: Campaign, entry: Conditional) -> str | None:
    """Return why the entry's conditions do not hold, or None if they do."""
    flags, words = flags_of(campaign), config_of(campaign).flags
    for flag in map(name_key, as_typed(entry.needs)):
        if flag not in flags:
            named = words.get(flag)
            return (named.needed_text or tr("Needs: {flag}.", flag=named.name)) if named else tr("Not yet.")
    for flag in map(name_key, as_typed(entry.unless)):
        if flag in flags:
            return (flag in words and words[flag].barred_text) or tr("No longer.")
    if campaign.progress.day < entry.days[0]:
        return tr("Not before day {day}.", day=entry.days[0])
    return tr("No longer.") if campaign.progress.day > entry.days[1] else None


def goals(campaign: Campaign) -> list[tuple[FlagWords, bool]]:
    """Return the flags that the squad is working toward, and whether it has each."""
    flags = flags_of(campaign)
    return [(words, flag in flags) for flag, words in config_of(campaign).flags.items() if words.goal]
