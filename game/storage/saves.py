"""What a save holds, and how one is read and checked."""

import os
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.ai.master import checked_name, masters_order
from game.campaign.checks import check_campaign
from game.campaign.state import Campaign
from game.engine.snapshot import Snapshot
from game.errors import BadInput
from game.language import tr
from game.launch.skirmish import BoardWithScenery, Skirmish
from game.model.ids import ChoiceId, DifficultyId, MissionId, OptionId, RulesetId, WeaponId
from game.model.roster import Recruit
from game.model.round_state import DEFAULT_MASTER, Mod
from game.model.seats import Seating
from game.rulesets import DEFAULT
from game.session.battle_setup import resume
from game.session.record import Record
from game.session.session import Session
from game.storage.archive import Archive, Files, Unreadable
from game.storage.known_ids import check_ids
from game.tiled.packed_scenery import unpack_scenery


class SavedCamera(Struct, frozen=True):
    """Where the camera was. The log, the stains and the corpses come back from the record."""

    centre: tuple[float, float]
    ppi: int
    screen: tuple[int, int]


class SavedSkirmish(Struct, frozen=True):
    """The choices that the Play again button reuses. They are described on `Skirmish`."""

    mission: MissionId = "arrival"
    map: str | None = None  # Only the file's name is kept, because its path can reveal the player's user name.
    rules: RulesetId = DEFAULT
    difficulty: DifficultyId = "normal"
    squad: int = 4
    seed: int = 1
    level: int = 1
    short: bool = False
    director: bool = False
    generated: bool = False
    roster: tuple[Recruit, ...] = ()
    mods: tuple[Mod, ...] = ()
    options: dict[OptionId, ChoiceId] = {}
    seating: Seating | None = None
    weapons: tuple[WeaponId, ...] = ()
    master: str = DEFAULT_MASTER

    @classmethod
    def of(cls, skirmish: Skirmish) -> "SavedSkirmish":
        choices: dict[str, Any] = {field: getattr(skirmish, field) for field in cls.__struct_fields__}
        # A file's name may hold bytes that are not text, which JSON cannot store.
        choices["map"] = os.fsencode(skirmish.map.name).decode(errors="replace") if skirmish.map else None
        return cls(**choices)

    def skirmish(self, start: Snapshot, files: Files) -> Skirmish:
        """Return the skirmish. A player's or a mod's map comes from the save's copy, since its file may have moved."""
        skirmish, boards = Skirmish(**asdict(self)), (start.board, *start.further)
        if self.map:
            return skirmish._replace(
                map=Path(self.map), stored_map=BoardWithScenery(boards[0], partial(unpack_scenery, files, 1))
            )
        if self.mods and not self.generated:
            return skirmish._replace(
                stored_map=BoardWithScenery(boards[-1], partial(unpack_scenery, files, len(boards)))
            )
        return skirmish


class SavedBattle(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,32}\Z")]  # The id names the battle's autosave and its replay.
    now: Snapshot
    record: Record
    undoable: int = 0
    no_undo: str = ""
    glance: SavedCamera | None = None
    skirmish: SavedSkirmish | None = None
    seating: Seating | None = None
    rewinds: Annotated[int, Meta(ge=0)] = 0  # how many have been used
    conceded: bool = False

    @classmethod
    def of(cls, battle_id: str, session: Session, **more: Any) -> "SavedBattle":
        assert session.recorder
        now, record = session.battle.snapshot(), session.recorder.record
        more |= {"rewinds": session.rewinds, "conceded": session.conceded}
        return cls(battle_id, now, record, session.undoable, session.no_undo, seating=session.seating, **more)

    def session(self) -> Session:
        session = Session(resume(self.now), self.seating, rests_between_boards=True)
        session.master = masters_order  # A demo may be saved in the bot's turn, whose orders must reach the record.
        session.resume_recording(self.record, self.undoable)
        session.no_undo, session.rewinds, session.conceded = self.no_undo, self.rewinds, self.conceded
        return session


class Save(Struct, frozen=True):
    campaign: Campaign | None = None
    battle: SavedBattle | None = None


def read_save(archive: Archive) -> Save:
    """Return the save after checking it. Raises Unreadable."""
    save = archive.game("save", Save)
    try:
        terms = save.battle.now.terms if save.battle else save.campaign
        if terms is None:
            raise BadInput(tr("it holds no game"))
        check_ids(save, terms.rules, terms.mods)
        if save.campaign:
            check_campaign(save.campaign)
            checked_name(save.campaign.master)
        if save.battle:
            for state in save.battle.record.start, save.battle.now:
                checked_name(state.terms.master_bot)
            resume(save.battle.now)
    except BadInput as error:
        raise Unreadable(archive.path, str(error)) from error
    return save
