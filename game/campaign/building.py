"""Builds rooms and items from a campaign's stores."""

from collections.abc import Mapping

from game.campaign import people
from game.campaign.changes import add_item, add_stores, apply_changes, new_item, shortfall
from game.campaign.config import config_of
from game.campaign.state import Campaign, told, with_progress
from game.content.story import name_key
from game.language import tr
from game.model.orders import Refused
from game.model.roster import Item


def builder_of(campaign: Campaign) -> str | None:
    """Return the name of a fit survivor whose class builds better than the rest."""
    kind = name_key(config_of(campaign).base.builder or "")
    builders = (member.name for member in campaign.party.members if member.recruit.kind == kind)
    return next((name for name in builders if not people.personal(campaign, name).hurt), None)


def _less(cost: Mapping[str, int], saved: int) -> dict[str, int]:
    """A saving comes off the first store in the price, and nothing is ever free."""
    return {store: max(1, amount - saved * (n == 0)) for n, (store, amount) in enumerate(cost.items())}


def room_cost(campaign: Campaign, key: str) -> dict[str, int]:
    base = config_of(campaign).base
    return _less(base.rooms[key].cost, base.builder_saves * bool(builder_of(campaign)))


def room_refusal(campaign: Campaign, key: str) -> str | None:
    if campaign.progress.day < (first := config_of(campaign).base.rooms_from):
        return tr("From day {day}.", day=first)
    return tr("It is built.") if key in campaign.progress.rooms else shortfall(campaign, room_cost(campaign, key))


def build_room(campaign: Campaign, key: str) -> Campaign:
    if refusal := room_refusal(campaign, key):
        raise Refused(refusal)
    room = config_of(campaign).base.rooms[key]
    campaign = with_progress(add_stores(campaign, room_cost(campaign, key), -1), rooms=(*campaign.progress.rooms, key))
    return apply_changes(told(campaign, tr("Built: {room}.", room=room.name)), room.do)


def item_cost(campaign: Campaign, key: str) -> dict[str, int]:
    base = config_of(campaign).base
    return _less(base.items[key].cost, sum(base.rooms[room].saves for room in campaign.progress.rooms))


def item_as_built(campaign: Campaign, key: str) -> Item:
    return new_item(campaign, key, config_of(campaign).base.builder_uses if builder_of(campaign) else 1)


def item_refusal(campaign: Campaign, key: str) -> str | None:
    return shortfall(campaign, item_cost(campaign, key))


def build_item(campaign: Campaign, key: str) -> Campaign:
    """The item goes to the party's stores."""
    if refusal := item_refusal(campaign, key):
        raise Refused(refusal)
    return add_item(add_stores(campaign, item_cost(campaign, key), -1), item_as_built(campaign, key))
