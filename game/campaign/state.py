"""The whole state of a campaign. Saves hold these structs, so never remove a field, and give a new one a default."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.board.board import Board
from game.dice.dice import DiceState, SeededDice
from game.model.ids import DifficultyId, KindId, MissionId, RulesetId, TraitId
from game.model.party import Member, NewsLine, Party, Tone
from game.model.roster import Recruit
from game.model.round_state import DEFAULT_MASTER, Mod, Outcome
from game.model.seats import Seating

T = TypeVar("T")

TABLETOP = "tabletop"  # A save that names no campaign is of this one.


class CurrentMission(Struct, frozen=True):
    """The mission under way."""

    mission: MissionId
    seed: int
    site: str = ""  # If empty, the site has the mission's id.
    squad: tuple[str, ...] = ()  # If empty, everyone goes.


class MissionRecord(Struct, frozen=True):
    """A mission that is over."""

    mission: MissionId
    won: bool
    rounds: int
    kills: int
    bosses: int
    site: str = ""  # If empty, the site has the mission's id.
    squad: tuple[str, ...] = ()
    day: int = 0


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


class Personal(Struct, frozen=True):
    """What a campaign with a roster knows of one survivor, beyond their sheet."""

    person: str | None = None  # their id among the campaign's people
    quirks: tuple[TraitId, ...] = ()
    hurt: int = 0  # the days that they must still miss
    turns_in: int = 0  # the days until a bite kills them, or 0 if they have none


class Missing(Struct, frozen=True):
    """A survivor who was left behind, and can still be fetched."""

    member: Member
    district: str
    days: int  # how many more mornings offer the chance


class Nemesis(Struct, frozen=True):
    """A boss that got away."""

    kind: KindId
    name: str
    escapes: int
    returns_on: int  # It is in every mission from this day on, until it gets away again.


class Offer(Struct, frozen=True):
    """A site that can be taken today."""

    site: str
    district: str
    person: str | None = None  # the id of the stranger who waits there


class CastScene(Struct, frozen=True):
    """A scene that waits for its answer."""

    scene: str
    cast: dict[str, str]  # the name that each role has
    living: tuple[str, ...]  # If one of these has gone by the scene's turn, it is dropped.


class ChronicleLine(Struct, frozen=True):
    day: int
    text: str
    tone: Tone = "plain"


class Progress(Struct, frozen=True, omit_defaults=True):
    """How far the campaign's story has got. Ids and flags are held as `name_key` gives them."""

    flags: tuple[str, ...] = ()
    day: int = 1
    next_site: str | None = None  # in a chain
    offers: tuple[Offer, ...] = ()
    plague: dict[str, int] = {}
    stores: dict[TraitId, int] = {}
    rooms: tuple[str, ...] = ()
    people: dict[str, Personal] = {}  # by name, for everyone who has ever joined
    bonds: tuple[tuple[str, str], ...] = ()
    missing: tuple[Missing, ...] = ()
    risen: tuple[Recruit, ...] = ()
    nemesis: Nemesis | None = None
    named_bosses: int = 0
    departed: tuple[Grave, ...] = ()  # those who left alive
    dead_strangers: tuple[str, ...] = ()  # the ids of the people who died before they could join
    more_seats: int = 0
    scenes: tuple[CastScene, ...] = ()  # The first is the one to answer.
    scenes_seen: tuple[str, ...] = ()
    endings_ahead: tuple[str, ...] = ()  # One of these comes once the scenes are answered.
    ending: str | None = None
    chronicle: tuple[ChronicleLine, ...] = ()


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
    story: str = TABLETOP  # This is its id in `campaigns.toml`.
    progress: Progress = Progress()


def site_id(mission: CurrentMission | MissionRecord) -> str:
    return mission.site or mission.mission


def with_progress(campaign: Campaign, **changes: object) -> Campaign:
    return replace(campaign, progress=replace(campaign.progress, **changes))


def told(campaign: Campaign, text: str, tone: Tone = "plain") -> Campaign:
    """Return the campaign with one more line in its news and in its chronicle."""
    chronicle = (*campaign.progress.chronicle, ChronicleLine(campaign.progress.day, text, tone))
    return with_progress(replace(campaign, news=(*campaign.news, NewsLine(text, tone))), chronicle=chronicle)


def roll(campaign: Campaign, label: str, sides: int = 6) -> tuple[Campaign, int]:
    """Roll one of the campaign's dice, and return the campaign that has used it up."""
    dice = SeededDice(campaign.dice)
    face = dice.roll(label, sides)
    return replace(campaign, dice=dice.state), face


def draw(campaign: Campaign, label: str, choices: Sequence[T]) -> tuple[Campaign, T]:
    campaign, face = roll(campaign, label, len(choices))
    return campaign, choices[face - 1]
