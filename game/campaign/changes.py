"""Carries out the changes of a site, a room or a scene's answer, and describes them beforehand."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import ceil
from statistics import median_high

from msgspec.structs import replace

from game.campaign import people
from game.campaign.conditions import flags_of
from game.campaign.config import config_of, content_of
from game.campaign.plague import change_by, districts_of, has_fallen, infect
from game.campaign.state import Campaign, draw, told, with_progress
from game.content.campaign_checks import ROLE
from game.content.campaigns import ANYONE, Change
from game.content.story import flags_in, name_key
from game.engine.phrases import in_sentence
from game.language import tr, trn
from game.model.party import NewsLine
from game.model.roster import Item

Cast = Mapping[str, str]  # the name that each role of a scene has


def filled(text: str, cast: Cast) -> str:
    """Put names in place of the roles in an author's text, and leave all else as it was typed."""
    return ROLE.sub(lambda role: cast.get(name_key(role[1]), role[0]), text)


def amounts_text(campaign: Campaign, amounts: Mapping[str, int]) -> str:
    traits = content_of(campaign).traits
    return ", ".join(f"{amount} {in_sentence(traits[store].name)}" for store, amount in amounts.items())


def shortfall(campaign: Campaign, cost: Mapping[str, int]) -> str | None:
    """Return why the squad cannot pay this, or None if it can."""
    if all(campaign.progress.stores.get(store, 0) >= amount for store, amount in cost.items()):
        return None
    return tr("It needs {cost}.", cost=amounts_text(campaign, cost))


def cost_of(changes: Iterable[Change]) -> Counter[str]:
    total = Counter[str]()
    for change in changes:
        total.subtract(change.stores)
    return +total


def add_stores(campaign: Campaign, amounts: Mapping[str, int], sign: int = 1) -> Campaign:
    stores = campaign.progress.stores
    changed = {store: max(0, stores.get(store, 0) + sign * amount) for store, amount in amounts.items()}
    return with_progress(campaign, stores=stores | changed)


def new_item(campaign: Campaign, item: str, times: float = 1.0) -> Item:
    uses = ceil(times * median_high(content_of(campaign).traits[item].charges or (1,)))
    return Item(item, uses, uses)


def add_item(campaign: Campaign, item: Item) -> Campaign:
    return replace(campaign, party=replace(campaign.party, stores=(*campaign.party.stores, item)))


def apply_changes(campaign: Campaign, changes: Iterable[Change], cast: Cast | None = None) -> Campaign:
    for change in changes:
        campaign = infect(add_stores(_change_flags(campaign, change), change.stores), change.plague)
        campaign = with_progress(campaign, more_seats=campaign.progress.more_seats + change.seats)
        if change.item:
            campaign = add_item(campaign, new_item(campaign, change.item))
        if change.joins:
            campaign = _join(campaign, name_key(change.joins))
        if change.ending:
            campaign = with_progress(campaign, endings_ahead=(name_key(change.ending),))
        if cast and (name := cast.get(name_key(change.who))) in people.names_of(campaign):
            campaign = _change_survivor(campaign, change, str(name), cast)
    return campaign


def _change_flags(campaign: Campaign, change: Change) -> Campaign:
    before, words = set(campaign.progress.flags), config_of(campaign).flags
    after = (before | flags_in(change.set)) - flags_in(change.clear)
    for flag in sorted((before ^ after) & words.keys()):
        if text := words[flag].set_text if flag in after else words[flag].clear_text:
            campaign = told(campaign, text, "good" if flag in after else "bad")
    return with_progress(campaign, flags=tuple(sorted(after)))


def _join(campaign: Campaign, key: str) -> Campaign:
    if key != ANYONE:
        return people.join(campaign, key)
    return people.join(*draw(campaign, "stranger", found)) if (found := people.strangers(campaign)) else campaign


def _change_survivor(campaign: Campaign, change: Change, name: str, cast: Cast) -> Campaign:
    was = people.personal(campaign, name)
    quirks = tuple(dict.fromkeys((*was.quirks, *filter(None, [change.quirk]))))
    hurt, turns_in = max(0, was.hurt + change.hurt), 0 if change.cured else was.turns_in
    campaign = people.with_personal(campaign, name, quirks=quirks, hurt=hurt, turns_in=turns_in)
    campaign = people.earn(campaign, [name], change.xp)
    if change.bond:
        campaign = people.bond(campaign, name, cast[name_key(change.bond)])
    if change.dies:
        return people.die(campaign, name, filled(change.dies, cast))
    return people.depart(campaign, name, filled(change.departs, cast)) if change.departs else campaign


def described(campaign: Campaign, changes: Iterable[Change], cast: Cast | None = None) -> list[NewsLine]:
    """Return a few words for each thing that the changes would do. A flag with no entry in `flags` has none."""
    lines: list[NewsLine] = []
    for change in changes:
        lines += [*_describe_flags(campaign, change), *_describe_squad(campaign, change)]
        if cast and (name := cast.get(name_key(change.who))):
            lines += _describe_survivor(campaign, change, name, cast)
    return lines


def _signed(text: str, is_good: bool) -> NewsLine:
    return NewsLine(text, "good" if is_good else "bad")


def _describe_flags(campaign: Campaign, change: Change) -> Iterator[NewsLine]:
    words, flags = config_of(campaign).flags, flags_of(campaign)
    for flag in sorted(flags_in(change.set) & words.keys() - flags):
        yield NewsLine(words[flag].name, "good" if words[flag].goal else "plain")
    for flag in sorted(flags_in(change.clear) & words.keys() & flags):
        yield NewsLine(tr("Lose: {flag}", flag=words[flag].name), "bad")


def _describe_squad(campaign: Campaign, change: Change) -> Iterator[NewsLine]:
    traits = content_of(campaign).traits
    for store, amount in change.stores.items():
        yield _signed(f"{amount:+} {in_sentence(traits[store].name)}", amount > 0)
    if change.item:
        yield NewsLine(traits[change.item].name, "good")
    if change.joins:
        yield from joining(campaign, name_key(change.joins))
    for key, wanted in ((name_key(key), gain) for key, gain in change.plague.items()):
        name = districts_of(campaign)[key].name
        if gain := change_by(campaign, key, wanted):
            yield _signed(tr("{district}: plague {gain}", district=name, gain=f"{gain:+}"), gain < 0)
        elif wanted < 0 and not has_fallen(campaign, key):
            yield NewsLine(tr("{district}: no more plague to clear", district=name))
    if change.seats:
        yield _signed(tr("Seats {gain}", gain=f"{change.seats:+}"), change.seats > 0)
    if change.ending:
        yield NewsLine(tr("The campaign ends"), "plain")


def joining(campaign: Campaign, key: str) -> Iterator[NewsLine]:
    """Describe who would join, if anyone can."""
    if people.has_joined(campaign, key) or (key == ANYONE and not people.strangers(campaign)):
        return
    if not people.has_room(campaign):
        yield NewsLine(tr("No bunk is free for anyone new"))
    elif key == ANYONE:
        yield NewsLine(tr("A survivor joins"), "good")
    else:
        yield NewsLine(tr("{name} joins", name=people.people_of(campaign)[key].name), "good")


def _describe_survivor(campaign: Campaign, change: Change, name: str, cast: Cast) -> Iterator[NewsLine]:
    was = people.personal(campaign, name)
    if (days := max(0, was.hurt + change.hurt)) != was.hurt:
        text = trn("{name} is injured for {n} day", "{name} is injured for {n} days", days, name=name)
        yield _signed(text if days else tr("{name} is fit", name=name), days < was.hurt)
    if change.cured and was.turns_in:
        yield NewsLine(tr("{name} is cured", name=name), "good")
    if change.xp:
        yield NewsLine(tr("{name}: +{xp} XP", name=name, xp=change.xp), "good")
    if change.quirk and change.quirk not in was.quirks:
        trait = content_of(campaign).traits[change.quirk]
        text = tr("{name} gains {quirk}: {text}", name=name, quirk=trait.name, text=trait.text)
        yield NewsLine(text, "bad" if trait.drawback else "plain")
    if change.bond and (other := cast[name_key(change.bond)]) not in people.bonded_with(campaign, name):
        roster, text = config_of(campaign).roster, tr("A bond: {one} and {other}", one=name, other=other)
        effect = content_of(campaign).traits[roster.bond_trait].text if roster and roster.bond_trait else ""
        yield NewsLine(f"{text}. {effect}" if effect else text, "good")
    if change.dies:
        yield NewsLine(tr("{name} dies", name=name), "bad")
    elif change.departs and len(campaign.party.members) > 1:
        yield NewsLine(tr("{name} leaves the squad", name=name), "bad")
