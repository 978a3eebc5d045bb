"""Reads and writes replays. A replay holds a battle's record and the scenery of its boards."""

from functools import partial
from pathlib import Path

from game.engine.battle import Battle
from game.errors import BadInput
from game.language import tr
from game.launch.skirmish import BoardWithScenery, LaunchedBattle
from game.session.aftermath import end_of
from game.session.battle_setup import resume
from game.session.record import Record
from game.session.session import Session
from game.storage.archive import Archive, FileHeader, Files, Unreadable, pack
from game.storage.known_ids import check_ids
from game.storage.outputs import Output
from game.tiled.packed_scenery import pack_scenery, unpack_scenery


def scenery_files(launched: LaunchedBattle) -> Files:
    return pack_scenery([stage.scenery() for stage in launched.stages] or [launched.scenery])


def with_stored_scenery(session: Session, files: Files) -> LaunchedBattle:
    """Return the session with its stored scenery.

    The boards already crossed are never shown again, so the current one fills their places in the list.
    """
    battle = session.battle
    boards = [battle.layout] * battle.flow.board + list(battle.further)
    return LaunchedBattle(
        session, stages=[BoardWithScenery(b, partial(unpack_scenery, files, n)) for n, b in enumerate(boards, 1)]
    )


def mission_name(battle: Battle) -> str:
    return battle.mission.name if battle.mission else tr("Scenario")


def progress_of(battle: Battle) -> str:
    flow, squad = battle.flow, battle.humans()
    alive = sum(end_of(battle, who) == "home" if flow.outcome else battle.status(who) != "dead" for who in squad)
    when = {
        "won": tr("won in round {round}", round=flow.round),
        "lost": tr("lost in round {round}", round=flow.round),
        None: tr("round {round}", round=flow.round),
    }
    count = tr("{alive} of {squad} came home") if flow.outcome else tr("{alive} of {squad} alive")
    return ", ".join((when[flow.outcome], count.format(alive=alive, squad=len(squad))))


def replay_header(battle: Battle, demo: bool = False, sort: str = "") -> FileHeader:
    """Return the header for a battle's replay. `sort` names the kind of game, such as a skirmish."""
    seed = tr("Seed {seed}", seed=battle.dice.state.seed)
    caption = "  ·  ".join(filter(None, (sort, f"{seed}, {progress_of(battle)}")))
    name = mission_name(battle)
    return FileHeader("replay", tr("Demo: {mission}", mission=name) if demo else name, caption)


def write_replay(path: Path, launched: LaunchedBattle) -> None:
    """Write the replay of a battle that was recorded with no screen. Raises BadInput."""
    session = launched.session
    assert session.recorder
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        content = pack(replay_header(session.battle), session.recorder.record, scenery_files(launched))
    except OSError as error:
        raise BadInput(f"{path}: the replay could not be written ({error.strerror}); choose another folder") from error
    Output(path, "replay").write(content)


def read_replay(archive: Archive) -> Record:
    """Return the replay's record after checking it. Raises Unreadable."""
    record = archive.game("replay", Record)
    try:
        check_ids(record, record.start.terms.rules, record.start.terms.mods)
        resume(record.states()[-1])
    except BadInput as error:
        raise Unreadable(archive.path, str(error)) from error
    return record
