"""All that a campaign is. Saves hold it, so a field is only ever added, with a default."""

from typing import Literal

from msgspec import Struct

from game.board.board import Board
from game.dice.dice import DiceState
from game.model.ids import DifficultyId, MissionId, RulesetId
from game.model.party import Member, NewsLine, Party
from game.model.round_state import Mod, Outcome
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
    after: int  # how many missions were over, the fatal one included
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
    pay: tuple[tuple[str, int], ...]  # each reason, and its XP
    news: tuple[NewsLine, ...]


class ModMaps(Struct, frozen=True):
    """Copies of the maps that mods give to the campaign's missions, so that the campaign needs no mod's folder."""

    missions: tuple[MissionId, ...] = ()
    boards: tuple[Board, ...] = ()  # one for each mission
    scenery: dict[str, bytes] = {}  # the files that `pack_scenery` makes of them


class Campaign(Struct, frozen=True):
    name: str
    rules: RulesetId
    difficulty: DifficultyId
    ironman: bool
    dice: DiceState
    party: Party
    mods: tuple[Mod, ...] = ()
    best_level: int = 1  # the highest that the squad's level has been
    history: tuple[MissionRecord, ...] = ()
    memorial: tuple[Grave, ...] = ()
    sortie: CurrentMission | None = None
    report: MissionReport | None = None  # until the player has read it
    news: tuple[NewsLine, ...] = ()  # of the camp, since the latest mission
    outcome: Outcome | None = None
    seating: Seating | None = None  # of a co-op campaign
    xp: int = 0  # all that its missions have paid
    mod_maps: ModMaps = ModMaps()
