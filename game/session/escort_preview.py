"""What civilians will do if the active survivor's turn ends after a walk, and what leaving would leave undone."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from game.board.paths import Path
from game.content.story import Objective
from game.engine.battle import Battle
from game.systems.noticing import Alert, Exposure, foresee_alerts
from game.systems.story.civilians import followers_of, following_paths, would_join
from game.systems.story.objectives import area_of, status_of, still_there, still_to_do


class Escort(NamedTuple):
    paths: Mapping[int, Path] = {}
    alerts: tuple[Alert, ...] = ()  # the mobs that will notice a follower on the way
    joining: tuple[int, ...] = ()


def escort_after(battle: Battle, legs: Sequence[Path] = (), woken: Collection[int] = ()) -> Escort:
    """Civilians join at the end of each leg. `woken` is the mobs that notice the survivor first, which are left out."""
    me = battle.flow.active
    if me is None or not battle.civilians("standing"):
        return Escort()
    legs = [leg for leg in legs if len(leg) > 1]
    cell, ground, joining = legs[-1][-1] if legs else battle.cell(me), battle.ground, set[int]()
    for n, leg in enumerate(legs, 1):
        ground = battle.ground.after(tuple(chain(*legs[:n])))
        joining.update(would_join(battle, leg[-1], ground))
    paths = following_paths(battle, me, cell, ground, sorted({*followers_of(battle, me), *joining}))
    with battle.supposing(ground):
        alerts = [alert for who, way in paths.items() for alert in foresee_alerts(battle, Exposure(who, way))]
    firsts = {alert.mob: alert for alert in reversed(alerts) if alert.mob not in woken}
    return Escort(paths, tuple(firsts.values()), tuple(sorted(joining)))


def left_undone(battle: Battle) -> list[Objective]:
    """Return the needed objectives that would still be to do if the active survivor left the board now."""
    needed = (one for one in still_to_do(battle) if one.kind != "leave")
    return [one for one in needed if status_of(battle, one) != "failed" and not _is_delivered(battle, one)]


def _is_delivered(battle: Battle, objective: Objective) -> bool:
    """Return whether an escort will be done by the followers' own move, which comes before the survivor leaves."""
    if objective.kind != "escort" or not (named := still_there(battle, objective)):
        return False
    paths, area = escort_after(battle).paths, area_of(battle, objective)
    return all((paths[who][-1] if who in paths else battle.cell(who)) in area for who in named)
