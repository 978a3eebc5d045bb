"""One-line hints, each given on the first day that it is of use."""

from game.campaign import building, people
from game.campaign.config import config_of
from game.campaign.state import Campaign
from game.language import tr
from game.ui.core.app import App

_MOST = 2


def hints_due(app: App, campaign: Campaign) -> dict[str, str]:
    """Return the hints to show today, by their ids."""
    config, names = config_of(campaign), people.names_of(campaign)
    states, has_choice = [people.personal(campaign, name) for name in names], len(campaign.progress.offers) > 1
    hints = (
        ("choice", has_choice, tr("Take one site. The plague rises in the others.")),
        ("bite", any(one.turns_in for one in states), tr("A bite kills in time. Cure it under People.")),
        ("injury", any(one.hurt for one in states), tr("Injuries mend with time, or faster under People.")),
        (
            "build",
            any(not building.room_refusal(campaign, room) for room in config.base.rooms),
            tr("The stores can pay for a room. See Build."),
        ),
        (
            "party",
            config.roster and len(names) > config.roster.party,
            tr("Press a portrait below to change who goes."),
        ),
    )
    due = [(key, text) for key, holds, text in hints if holds and key not in app.settings.hints_given]
    return dict(due[:_MOST]) if app.settings.tips else {}


def remember_hints(app: App, given: dict[str, str]) -> None:
    if new := [key for key in given if key not in app.settings.hints_given]:
        app.settings.hints_given = (*app.settings.hints_given, *new)
        app.keep_settings()
