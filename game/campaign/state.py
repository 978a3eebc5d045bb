"""The whole state of a campaign. Saves hold these structs, so never remove a field, and give a new one a default."""

from typing import Literal

from msgspec import Struct

from game.board.board import Board
from game.dice.dice import DiceState
from game.model.ids import DifficultyId, MissionId, RulesetId
from game.model.party import Member, NewsLine, Party
from game.model.round_state import DEFAULT_MASTER, Mod, Outcome
from game.model.seats import Seating


class CurrentMission(Struct, frozen=True):
    """The mission under way."""

    mission: MissionId
    seed: int


class MissionRecord(Struct, frozen=True):
    """A mission that is over."""

    mission: MissionId
    won: bool
    rounds: int
    kills: int
    bosses: int


class Grave(Struct, frozen=True):
    member: Member
    after: int  # This is the number of missions played, including the fatal one.
    cause: str


class SurvivorResult(Struct, frozen=True):
    """What a mission did to one survivor."""

    before: Member
    fate: Literal["home", "dead", "left"]
    kills: int
    xp: int
    level: int


class MissionReport(Struct, frozen=True):
    """The latest mission's debrief."""

    returns: tuple[SurvivorResult, ...]
    pay: tuple[tuple[str, int], ...]  # Each entry is a reason and the XP that it earned.
    news: tuple[NewsLine, ...]


class ModMaps(Struct, frozen=True):
    """Copies of the maps that mods give to the campaign's missions, so that the campaign needs no mod's folder."""

    missions: tuple[MissionId, ...] = ()
    boards: tuple[Board, ...] = ()  # There is one board for each mission.
    scenery: dict[str, bytes] = {}  # These are the files that `pack_scenery` makes for the boards.


class Campaign(Struct, frozen=True):
    name: str
    rules: RulesetId
    difficulty: DifficultyId
    ironman: bool
    dice: DiceState
    party: Party
    mods: tuple[Mod, ...] = ()
    best_level: int = 1  # This is the highest level that the squad has reached.
    history: tuple[MissionRecord, ...] = ()
    memorial: tuple[Grave, ...] = ()
    sortie: CurrentMission | None = None
    report: MissionReport | None = None  # The report is kept until the player has read it.
    news: tuple[NewsLine, ...] = ()  # This is what has happened in camp since the latest mission.
    outcome: Outcome | None = None
    seating: Seating | None = None  # A lone player with no name needs no seats.
    xp: int = 0  # This is the total XP that the missions have paid.
    mod_maps: ModMaps = ModMaps()
    director: bool = False
    master: str = DEFAULT_MASTER  # This is the Master's bot.
