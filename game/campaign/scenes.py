"""Chooses the scenes that play between missions, and casts them from whoever is there."""

from collections.abc import Mapping

from game.campaign import people
from game.campaign.changes import cost_of, shortfall
from game.campaign.conditions import why_not
from game.campaign.config import config_of
from game.campaign.state import Campaign, CastScene, MissionRecord, draw, site_id, with_progress
from game.content.campaigns import ANYONE, Scene, SceneMoment, SceneOption
from game.content.story import flags_in, name_key

_WEIGHT_OF_A_CONDITION = 2  # A scene that fits this evening is likelier than one that fits any.


def current_scene(campaign: Campaign) -> tuple[Scene, Mapping[str, str]] | None:
    """Return the scene that waits for an answer, and the name that each of its roles has."""
    waiting = campaign.progress.scenes
    return (config_of(campaign).scenes[waiting[0].scene], waiting[0].cast) if waiting else None


def option_refusal(campaign: Campaign, option: SceneOption) -> str | None:
    return why_not(campaign, option) or shortfall(campaign, cost_of(option.do))


def queue_scenes(campaign: Campaign, moment: SceneMoment, *given: str) -> Campaign:
    """Queue each scene of this moment that has `always`, or else one drawn by chance.

    `given` are the names for the roles that the moment itself gives. Only such scenes are played more than once, and
    only when no unseen one fits.
    """
    seen = campaign.progress.scenes_seen
    fitting = {}
    for key, scene in config_of(campaign).scenes.items():
        if scene.when == moment and (given or key not in seen) and _fits(campaign, scene):
            campaign, cast = _cast(campaign, scene, dict(zip("ab", given, strict=False)))
            if cast is not None:
                fitting[key] = scene, cast
    fresh = [key for key in fitting if key not in seen] or list(fitting)
    chosen = [key for key in fresh if fitting[key][0].always][: 1 if given else None]
    if fresh and not chosen:
        campaign, key = draw(campaign, "scene", [key for key in fresh for _ in range(_weight(fitting[key][0]))])
        chosen = [key]
    here = people.names_of(campaign)
    casts = ((key, fitting[key][1]) for key in chosen)
    queued = (CastScene(key, cast, tuple(name for name in cast.values() if name in here)) for key, cast in casts)
    scenes_seen = tuple(dict.fromkeys((*seen, *chosen)))
    return with_progress(campaign, scenes=(*campaign.progress.scenes, *queued), scenes_seen=scenes_seen)


def without_dropped_scenes(campaign: Campaign) -> Campaign:
    here = set(people.names_of(campaign))
    return with_progress(campaign, scenes=tuple(one for one in campaign.progress.scenes if here >= set(one.living)))


def _weight(scene: Scene) -> int:
    conditions = scene.needs, scene.after, scene.result, *(word != ANYONE for word in scene.cast.values())
    return 1 + _WEIGHT_OF_A_CONDITION * sum(map(bool, conditions))


def _todays_mission(campaign: Campaign) -> MissionRecord | None:
    return next((record for record in campaign.history[-1:] if record.day == campaign.progress.day), None)


def _fits(campaign: Campaign, scene: Scene) -> bool:
    today = _todays_mission(campaign)
    if scene.after and not (today and site_id(today) in flags_in(scene.after)):
        return False
    if scene.result and not (today and today.won == (scene.result == "won")):
        return False
    return not why_not(campaign, scene)


def _cast(campaign: Campaign, scene: Scene, given: dict[str, str]) -> tuple[Campaign, dict[str, str] | None]:
    """Fill the roles in order. A role that the moment has given must still fit its word, if it has one."""
    cast = dict(given)
    for role, word in ((name_key(role), name_key(word)) for role, word in scene.cast.items()):
        others = [name for other, name in cast.items() if other != role]
        names = [name for name in _candidates(campaign, word, others) if name not in others]
        if not names or cast.get(role, names[0]) not in names:
            return campaign, None
        if role not in cast:
            campaign, cast[role] = draw(campaign, "cast", names)
    return campaign, cast


def _candidates(campaign: Campaign, word: str, cast_so_far: list[str]) -> list[str]:
    members, here, today = campaign.party.members, people.names_of(campaign), _todays_mission(campaign)
    went = today.squad if today else ()
    match word:
        case "went" | "stayed":
            newcomers = [one.name for one in members if today and one.joined == len(campaign.history)]
            return [name for name in here if (name in went) == (word == "went") and name not in newcomers]
        case "hurt":
            return [name for name in here if people.personal(campaign, name).hurt]
        case "bitten":
            return [name for name in here if people.personal(campaign, name).turns_in]
        case "newest":
            return [one.name for one in members if one.joined and one.joined >= len(campaign.history) - 1][-1:]
        case "bonded":
            return [name for name in here if set(people.bonded_with(campaign, name)) & set(cast_so_far[:1])]
        case "dead":
            return [grave.member.name for grave in campaign.memorial[-1:]]
        case "missing":
            return [one.member.name for one in campaign.progress.missing]
    return [
        one.name for one in members if word in (ANYONE, one.recruit.kind, people.personal(campaign, one.name).person)
    ]
