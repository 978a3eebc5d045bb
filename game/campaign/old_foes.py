"""The foes that follow a squad from mission to mission: a boss that got away, and its own dead."""

from msgspec.structs import replace

from game.campaign.config import config_of, content_of
from game.campaign.state import Campaign, Nemesis, told, with_progress
from game.content.story import name_key
from game.language import tr
from game.model.aftermath import Aftermath
from game.model.roster import Recruit

_AWAY_FOR = 2  # A boss that gets away is back this many days later.


def nemesis_due(campaign: Campaign) -> Nemesis | None:
    nemesis = campaign.progress.nemesis
    return nemesis if nemesis and nemesis.returns_on <= campaign.progress.day else None


def risen_due(campaign: Campaign) -> Recruit | None:
    """The squad meets its dead one at a time."""
    return next(iter(campaign.progress.risen), None)


def risen_name(recruit: Recruit) -> str:
    return tr("Risen {survivor}", survivor=recruit.name)


def settle_old_foes(campaign: Campaign, aftermath: Aftermath) -> Campaign:
    if (risen := risen_due(campaign)) and name_key(risen_name(risen)) in aftermath.names_destroyed:
        campaign = with_progress(campaign, risen=campaign.progress.risen[1:])
        campaign = told(campaign, tr("{name} is put to rest.", name=risen.name))
    day, names, progress = campaign.progress.day, config_of(campaign).boss_names, campaign.progress
    if (nemesis := nemesis_due(campaign)) and name_key(nemesis.name) in aftermath.names_destroyed:
        return told(with_progress(campaign, nemesis=None), tr("{boss} is destroyed.", boss=_titled(nemesis)), "good")
    if nemesis and nemesis.kind in aftermath.bosses_left:
        nemesis = replace(nemesis, escapes=nemesis.escapes + 1, returns_on=day + _AWAY_FOR)
        text = tr("{boss} gets away again, and will be stronger.", boss=_titled(nemesis))
        return told(with_progress(campaign, nemesis=nemesis), text, "bad")
    kinds = [kind for kind in aftermath.bosses_left if kind in content_of(campaign).undead]
    if progress.nemesis or not (names and kinds):
        return campaign
    nemesis = Nemesis(kinds[0], names[(campaign.dice.seed + progress.named_bosses) % len(names)], 1, day + _AWAY_FOR)
    campaign = with_progress(campaign, nemesis=nemesis, named_bosses=progress.named_bosses + 1)
    kind = content_of(campaign).undead[nemesis.kind].name
    return told(
        campaign, tr("The {kind} gets away. The squad calls it the {name}.", kind=kind, name=nemesis.name), "bad"
    )


def _titled(nemesis: Nemesis) -> str:
    return tr("The {name}", name=nemesis.name)
