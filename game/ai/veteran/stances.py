"""Scores Evade, Overwatch, Focus, Hide and Hold."""

from game.ai.bot import plan_or_none
from game.ai.veteran.assessment import Assessment, Options, ScoredOrder
from game.ai.veteran.threat import Threat
from game.language import tr
from game.model.orders import Evade, Focus, Hide, Hold, Overwatch
from game.systems.actions.attacking import gunfire_plan
from game.systems.actions.plan import Plan
from game.systems.actions.stances import later_places
from game.systems.volleys import Volley

EVASION = 0.33  # Evading avoids this share of the expected harm.
ON_ANOTHER = 0.4  # This is the chance of also being hit by a charge that reaches a comrade first.
SNAP_SHOT = 0.6  # Overwatch is worth this share of a volley, because it has a penalty and nothing may come.
UNSEEN = 0.4  # This is the chance that a mob behind a wall comes into sight.
FOCUS = 0.2  # Focus is worth this share of a volley.
FOCUSING, WATCHING = 0.003, 0.004  # These are the worths when no target is expected.
LYING_LOW = 0.25  # Hiding is worth this share of the cost of waking the mobs nearby.
HIDES_WITHIN = 24


def stances(view: Assessment) -> Options:
    chargers = [t for t in view.hunters if t.acts and t.span < t.lunge + 1.5 and t.ways[view.here] < t.lunge + 1.5]
    for option in (_evade(view, chargers), *_keep_watch(view, chargers), _hide(view), _hold(view)):
        if option and option.worth > view.to_beat and (plan := plan_or_none(view.battle, option.order)):
            yield option._replace(worth=option.worth * float(plan.chance or 1) / max(1, plan.actions))


def _evade(view: Assessment, chargers: list[Threat]) -> ScoredOrder | None:
    if not chargers:
        return None
    harm = sum(t.charge_damage * t.acts * (1 if t.span <= t.from_squad + 1 else ON_ANOTHER) for t in chargers)
    worst = max(chargers, key=lambda threat: threat.charge_damage)
    return ScoredOrder(EVASION * harm * view.frailty, Evade(), tr("{who} gets ready to dodge {mob}", mob=worst.name))


def _keep_watch(view: Assessment, chargers: list[Threat]) -> list[ScoredOrder]:
    """Score Overwatch and Focus.

    Overwatch ends the activation, so Focus comes first if there is time. A travelling squad does not fire on mobs
    that are not hunting.
    """
    coming = [t for t in view.hunters if t.span - (t.lunge if t in chargers else t.stride) < view.range_against(t)]
    target = max(coming, key=view.prospect, default=None)
    if view.foes:
        return []
    if target is None:
        watch = ScoredOrder(WATCHING * (not view.travels), Overwatch(), tr("{who} goes on overwatch"))
        focus = ScoredOrder(FOCUSING, Focus(), tr("{who} steadies their aim for the next attack"))
    else:
        volley, inches = view.prospect(target), view.range_against(target)
        likely = target.acts * (
            1 if target in chargers or target.seen_from(view.here, inches + target.stride) else UNSEEN
        )
        watch = ScoredOrder(
            WATCHING + SNAP_SHOT * volley * likely * bool(view.gun),
            Overwatch(),
            tr("{who} goes on overwatch for {mob}", mob=target.name),
        )
        aims = view.gun is None or view.gun.shape == "shot"
        focus = ScoredOrder(
            FOCUSING + FOCUS * volley * aims, Focus(), tr("{who} steadies their aim for {mob}", mob=target.name)
        )
    if target and view.gun and (shot := _plan_of_gunfire(view)):
        watch = watch._replace(worth=watch.worth - view.noise_cost(shot) * likely)
    spare = watch.worth > view.to_beat and (plan := plan_or_none(view.battle, Focus())) and plan.actions
    if spare and spare < view.turn.actions:
        return [focus._replace(worth=max(focus.worth, watch.worth * bool(view.gun)))]
    return [focus, watch]


def _plan_of_gunfire(view: Assessment) -> Plan | None:
    """Return a plan that is as loud as a volley from here, if gunfire is heard at all."""
    if view.gun is None or not view.battle.terms.director:
        return None
    return gunfire_plan(view.battle, Volley(view.me, view.here, view.gun, ()), lambda: None)


def _hold(view: Assessment) -> ScoredOrder | None:
    """Wait for a quick mob that will come into range without reaching anyone, and then have two whole volleys."""
    if view.turn.acted or view.turn.held or view.attack or not view.gun or (view.travels and not view.must_fight):
        return None
    later = later_places(view.battle)
    for threat in (t for t in view.hunters if t.mob in later and not view.harm_from(t)):
        if view.range_against(threat) > threat.span - threat.stride and threat.from_squad > threat.lunge + 2:
            deed = tr("{who} waits for {mob} to come nearer", mob=threat.name)
            return ScoredOrder(view.prospect(threat), Hold(threat.handle), deed)
    return None


def _hide(view: Assessment) -> ScoredOrder | None:
    unaware_mobs = view.unaware_mobs(HIDES_WITHIN) if view.travels and not view.hunters else []
    return (
        ScoredOrder(
            LYING_LOW * view.waking_cost(unaware_mobs), Hide(), tr("{who} hides from {mob}", mob=unaware_mobs[0].name)
        )
        if unaware_mobs
        else None
    )
