"""Work at an objective or a cache, Stay and Follow, and the answer to a question."""

from game.engine.ability import Ability
from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.language import tr, trn
from game.model.components import Cache, Staying
from game.model.events import MarkerPlaced, Remark, Searched
from game.model.orders import Choose, Refused, Use
from game.systems.actions.plan import Plan
from game.systems.adjacency import beside
from game.systems.story.civilians import followers_of, leader_of, set_leader
from game.systems.story.deeds import do_deeds
from game.systems.story.jobs import Job, contents_of, entry_of, jobs_at_hand
from game.systems.story.names import answers_to
from game.systems.story.objective_progress import add_progress
from game.systems.story.questions import answer, open_question

_NO_WORK = tr("There is no work to do within reach.")
_NO_FOLLOWER = tr("No civilian is following this survivor.")
_NOBODY_TO_CALL = tr("No civilian who could follow is adjacent.")


def _plan_work(battle: Battle, survivor: int, order: Use) -> Plan:
    jobs = jobs_at_hand(battle, survivor)
    job = jobs.get(order.to) if order.to else None
    job = job or next((one for one in jobs.values() if order.to is None or order.to in one.cells), None)
    if job is None:
        raise Refused(_NO_WORK)

    def perform() -> None:
        text = tr("{who} works: {job} ({done} of {needed}).", job=job.label, done=job.done + 1, needed=job.needed)
        battle.emit(Remark(text, survivor))
        if job.objective:
            add_progress(battle, job.objective)
        elif job.cache:
            _search(battle, survivor, job.cache)

    return Plan(perform, says=_what_work_does(battle, job))


def _what_work_does(battle: Battle, job: Job) -> str:
    if left := job.needed - job.done - 1:
        return trn("to work, with {n} more action to go", "to work, with {n} more actions to go", left)
    if job.cache and (items := contents_of(battle, job.cache)):
        return tr("to find: {items}", items=", ".join(map(in_sentence, items)))
    return tr("to search it") if job.cache else tr("to finish the work")


def _search(battle: Battle, survivor: int, marker: int) -> None:
    entry, cache = entry_of(battle, marker), battle.get(marker, Cache)
    if battle.change(marker, Cache, work=cache.work + 1).work >= entry.actions:
        battle.world.drop(marker, Cache)
        battle.emit(MarkerPlaced(marker, "cache", None))
        do_deeds(battle, f"caches[{cache.entry}]", entry.do, survivor)
        battle.emit(Searched(survivor, entry.name))


def _could_follow(battle: Battle, survivor: int) -> list[int]:
    near = beside(battle, battle.cell(survivor)) if battle.civilians("standing") else []
    return [who for who in near if who in battle.civilians("standing") and leader_of(battle, who) != survivor]


def _could_stay(battle: Battle, survivor: int) -> list[int]:
    return followers_of(battle, survivor)


def _addressed(battle: Battle, order: Use, civilians: list[int], nobody: str) -> list[int]:
    there = [who for who in civilians if order.to in (None, battle.cell(who))]
    if not (named := [who for who in there if order.target is None or answers_to(battle, who, order.target)]):
        raise Refused(nobody)
    return named


def _plan_stay(battle: Battle, survivor: int, order: Use) -> Plan:
    civilians = _addressed(battle, order, _could_stay(battle, survivor), _NO_FOLLOWER)

    def perform() -> None:
        for civilian in civilians:
            set_leader(battle, civilian, None)
            battle.world.put(civilian, Staying())

    return Plan(perform, actions=0, says=tr("to have them stay"))


def _plan_follow(battle: Battle, survivor: int, order: Use) -> Plan:
    civilians = _addressed(battle, order, _could_follow(battle, survivor), _NOBODY_TO_CALL)

    def perform() -> None:
        for civilian in civilians:
            set_leader(battle, civilian, survivor)

    return Plan(perform, actions=0, says=tr("to have them follow"))


def plan_choose(battle: Battle, order: Choose) -> Plan:
    question = open_question(battle)
    if question is None:
        raise Refused(tr("Nobody has asked anything."))
    if not 1 <= order.option <= len(question.labels):
        raise Refused(tr("The answers are numbered 1 to {n}.", n=len(question.labels)))
    return Plan(lambda: answer(battle, order.option - 1), actions=0, answers=True)


STORY_USES: dict[str, Ability[Battle, Plan]] = {
    "work": Ability(
        _plan_work, lambda battle, who, what: [Use(what, at) for at in jobs_at_hand(battle, who)], _NO_WORK
    ),
    "stay": Ability(
        _plan_stay,
        lambda battle, who, what: [Use(what, battle.cell(one)) for one in _could_stay(battle, who)],
        _NO_FOLLOWER,
        free=True,
    ),
    "follow": Ability(
        _plan_follow,
        lambda battle, who, what: [Use(what, battle.cell(one)) for one in _could_follow(battle, who)],
        _NOBODY_TO_CALL,
        free=True,
    ),
}
