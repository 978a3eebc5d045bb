"""What a save holds. The format is released: a field is only ever added, with a default."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from game.campaign.checks import check_campaign
from game.campaign.state import Campaign
from game.engine.battle import Snapshot
from game.errors import BadInput
from game.language import tr
from game.model.seats import Seating
from game.session.record import Record
from game.session.session import Session
from game.storage.archive import Archive, Unreadable
from game.storage.replays import revive


class Glance(Struct, frozen=True):
    """Where the camera was. The log, the stains and the corpses come back from the record."""

    centre: tuple[float, float]
    ppi: int
    screen: tuple[int, int]


class SavedBattle(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,32}\Z")]  # names its autosave and its replay
    now: Snapshot
    record: Record
    undoable: int = 0
    no_undo: str = ""
    glance: Glance | None = None
    skirmish: dict[str, Any] | None = None  # the choices that Play again makes again
    seating: Seating | None = None

    @classmethod
    def of(cls, battle_id: str, session: Session, **more: Any) -> "SavedBattle":
        assert session.recorder
        now, record = session.battle.snapshot(), session.recorder.record
        return cls(battle_id, now, record, session.undoable, session.no_undo, seating=session.seating, **more)

    def session(self) -> Session:
        session = Session(revive(self.now), self.seating)
        session.resume_recording(self.record, self.undoable)
        session.no_undo = self.no_undo
        return session


class Save(Struct, frozen=True):
    campaign: Campaign | None = None
    battle: SavedBattle | None = None


def read_save(archive: Archive) -> Save:
    """Raises Unreadable."""
    save = archive.game("save", Save)
    try:
        if save.campaign:
            check_campaign(save.campaign)
        if save.battle:
            revive(save.battle.now)
        elif not save.campaign:
            raise BadInput(tr("it holds no game"))
    except BadInput as error:
        raise Unreadable(archive.path, str(error)) from error
    return save
