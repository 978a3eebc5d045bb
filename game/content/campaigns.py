"""The types of `campaigns.toml`: a campaign's sites, city, people, base, scenes and endings."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import field

from game.content.data_entry import DataEntry
from game.content.schema import Span
from game.content.story import Flags, Word
from game.model.ids import ItemId, MissionId, StoreId, TraitId
from game.model.mod_limits import ShortName, between, called, characters, items

MOST_RISK, MOST_PEOPLE, LAST_DAY = 5, 8, 99
ANYONE = "anyone"
# A scene's role takes one of these words, a class or a person's id.
CAST_WORDS = ANYONE, "went", "stayed", "hurt", "bitten", "newest", "bonded", "dead", "missing"
# The campaign sets these flags by itself.
SHORT_HANDED, NOBODY_LOST = "short_handed", "nobody_lost"

Sentence = Annotated[str, characters(160)]
Paragraph = Annotated[str, characters(400)]
Count = Annotated[int, between(0, 20)]
Cost = Annotated[dict[StoreId, int], between(1, 20)]
Share = Annotated[float, between(0, 1)]

SceneMoment = Literal["evening", "opening", "fall", "bite", "grief", "death", "no_seat"]
# The moment itself gives these roles: the survivor concerned, and then the dead one or the other without a seat.
GIVEN_ROLES: dict[SceneMoment, tuple[str, ...]] = {
    "fall": ("a",),
    "bite": ("a",),
    "grief": ("a", "b"),
    "death": ("a", "b"),
    "no_seat": ("a", "b"),
}


class Conditional(DataEntry, frozen=True, kw_only=True):
    needs: Flags = field(name="if", default=())
    unless: Flags = ()
    days: Annotated[Span, between(1, LAST_DAY)] = (1, LAST_DAY)


class Change(DataEntry, frozen=True):
    """What a result or an answer does to the campaign. It may have any of these keys."""

    set: Flags = ()
    clear: Flags = ()
    stores: Annotated[dict[StoreId, int], between(-20, 20)] = {}
    item: ItemId | None = None
    joins: Word | None = None  # a person's id, or `anyone`
    plague: Annotated[dict[Word, int], between(-9, 9)] = {}
    seats: Annotated[int, between(-8, 8)] = 0
    ending: Word | None = None
    # The rest happen to the survivor who has this role in the scene.
    who: Word = "a"
    hurt: Annotated[int, between(-9, 9)] = 0  # days
    cured: bool = False
    xp: Annotated[int, between(0, 999)] = 0
    quirk: TraitId | None = None
    bond: Word | None = None  # the other survivor's role
    # These take them off the roster, and say what became of them.
    departs: Sentence = ""
    dies: Sentence = ""

    @property
    def is_personal(self) -> bool:
        return any((self.hurt, self.cured, self.xp, self.quirk, self.bond, self.departs, self.dies))


Changes = Annotated[tuple[Change, ...], items(0, 8)]


class Site(Conditional, frozen=True, kw_only=True):
    """A mission's place in a campaign."""

    mission: MissionId
    stake: Sentence = ""
    risk: Annotated[int, between(1, MOST_RISK)] = 3
    xp: Annotated[int, between(0, 999)] = 0
    threat: Annotated[float, between(0.1, 4)] = 1.0
    # These name a site to go on to, or endings, of which the first whose conditions hold is taken.
    won: Flags = ()
    lost: Flags = ()
    on_win: Changes = ()
    on_loss: Changes = ()
    on_done: dict[Word, Changes] = {}  # by the id of an objective
    mission_flags: Flags = ()  # These are set for this mission alone.
    level: Count = 0  # The squad must have reached this level.
    repeat: bool = False
    city: bool = False  # It is played in a new city each time.
    # The rest matter only in a campaign of days.
    district: Word | None = None  # With none, it turns up anywhere.
    fallen_near: Count = 0  # This many of the districts that border its own must have fallen.
    offer: Annotated[Literal["by_chance", "first", "alone"], called("way to offer")] = "by_chance"
    brings: Annotated[Literal["stranger", "missing"] | None, called("sort of person")] = None
    civilian: ShortName = ""  # This civilian of the mission takes the name of whoever it brings.


class FlagWords(DataEntry, frozen=True):
    """What the player is told about a flag. A flag with no entry is never shown."""

    name: ShortName
    text: Sentence = ""
    goal: bool = False  # The screens always show whether the squad has it.
    needed_text: Sentence = ""  # Why a site that needs it is closed.
    barred_text: Sentence = ""  # Why a site that it rules out is closed.
    set_text: Sentence = ""
    clear_text: Sentence = ""


class District(DataEntry, frozen=True):
    name: ShortName
    at: tuple[Share, Share]  # its centre on the city's picture
    borders: Annotated[tuple[Word, ...], items(0, 8)] = ()  # Only one of two neighbours need list the other.
    plague: Count = 0
    falls_at: Annotated[int, between(1, 20)] = 3
    ending: Word | None = None  # Its fall ends the campaign.


class City(DataEntry, frozen=True):
    """The rules of a campaign that is played in days."""

    last_day: Annotated[int, between(1, LAST_DAY)]
    districts: dict[str, District]
    picture: Word = ""
    offers: Annotated[int, between(1, 3)] = 3
    outbreaks: Count = 0  # This many districts start with one more plague.
    plague_threat: Share = 0.1  # Each point of a district's plague adds this share to the Master's points.
    most_cleared: Annotated[int, between(0, 3)] = 0  # A district's plague can go this far below nothing.


class Person(DataEntry, frozen=True):
    name: Annotated[str, characters(16)]
    kind: Word = field(name="class")
    past: Sentence
    quirk: TraitId
    fate: Sentence  # what becomes of them if the campaign is won
    stranger: bool = False  # They can be found by chance, as well as by name.


class Roster(DataEntry, frozen=True):
    """The rules of a campaign whose survivors are its own people. Nobody replaces the dead."""

    people: dict[str, Person]
    start: Annotated[tuple[Word, ...], items(1, 7)]
    most: Annotated[int, between(1, MOST_PEOPLE)] = MOST_PEOPLE
    party: Annotated[int, between(1, 7)] = 4  # This many may go on a mission.
    seats: Annotated[int, between(1, MOST_PEOPLE)] = MOST_PEOPLE  # This many can share a winning ending.
    wound_days: Count = 1  # This is the injury of someone who comes home on their last wound.
    fall_days: Count = 2
    injured_trait: TraitId | None = None
    bites_on: Annotated[int, between(1, 7)] = 5  # the D6 on which someone who fell was bitten
    bite_days: Annotated[int, between(1, 20)] = 3
    treatment: Cost = {}
    treated_days: Count = 2
    cure: Cost = {}
    bond_trait: TraitId | None = None
    fetch_days: Annotated[int, between(1, 20)] = 2


class Buildable(DataEntry, frozen=True):
    cost: Cost


class Room(Buildable, frozen=True):
    name: ShortName
    text: Sentence
    do: Changes = ()  # when it is built
    daily: Changes = ()
    heals: Count = 0  # more days of injury, each day
    trains: Annotated[int, between(0, 999)] = 0  # XP, each day, for those who stay behind
    gives: TraitId | None = None  # to everyone who goes on a mission
    saves: Count = 0  # off the price of each item


class Base(DataEntry, frozen=True):
    stores: Annotated[dict[StoreId, int], between(0, 99)] = {}  # at the start
    rooms: dict[str, Room] = {}
    rooms_from: Annotated[int, between(1, LAST_DAY)] = 1  # the first day on which a room can be built
    items: dict[str, Buildable] = {}  # by the item's id
    builder: Word | None = None  # While a survivor of this class is fit, rooms are cheaper and items last longer.
    builder_saves: Count = 1
    builder_uses: Annotated[float, between(1, 4)] = 1.5


class SceneLine(DataEntry, frozen=True):
    say: Sentence
    by: Word = ""  # a role, or a voice with no portrait; with none, the narrator


class SceneOption(Conditional, frozen=True, kw_only=True):
    label: Annotated[str, characters(60)]
    text: Sentence  # what comes of it
    do: Changes = ()


class Scene(Conditional, frozen=True, kw_only=True):
    title: Annotated[str, characters(32)]
    lines: Annotated[tuple[SceneLine, ...], items(1, 6)]
    options: Annotated[tuple[SceneOption, ...], items(2, 3)]
    when: Annotated[SceneMoment, called("moment")] = "evening"
    cast: dict[Word, Word] = {}
    after: Flags = ()  # It follows only one of these sites.
    result: Annotated[Literal["won", "lost"] | None, called("result")] = None
    always: bool = False  # It plays as soon as it can, in place of one drawn by chance.


class Ending(Conditional, frozen=True, kw_only=True):
    won: bool
    text: Paragraph = ""
    title: Annotated[str, characters(32)] = ""
    fate: Sentence = ""  # what becomes of each living survivor, `{name}`, in place of their own
    at_dawn: bool = False  # It comes by itself on the first morning that its conditions hold.
    warning: Sentence = ""  # This is shown for as long as such an ending would come.


class CampaignConfig(DataEntry, frozen=True):
    name: ShortName
    sites: dict[str, Site]
    endings: dict[str, Ending]
    text: Annotated[str, characters(280)] = ""
    terms: Annotated[tuple[str, ...], items(0, 3), characters(110)] = ()
    start: Word | None = None  # In a chain, this site is first. With none, every site whose conditions hold is open.
    wiped_out: Word | None = None  # the ending for when nobody is left
    threat: Annotated[float, between(0.1, 4)] = 1.0
    whole_trees: bool = True  # A level may be spent on any skill, and not only on its three cards.
    no_cards: tuple[TraitId, ...] = ()  # These skills do nothing in this campaign, so no card offers them.
    boss_names: Annotated[tuple[ShortName, ...], items(0, 24)] = ()  # With any, a boss that gets away returns.
    flags: dict[str, FlagWords] = {}
    city: City | None = None
    roster: Roster | None = None
    base: Base = Base()
    scenes: dict[str, Scene] = {}


def all_changes(config: CampaignConfig) -> Iterator[tuple[str, Change, Scene | None]]:
    """Yield each change with its key, and the scene that it is part of."""
    lists: list[tuple[str, tuple[Change, ...], Scene | None]] = []
    for key, site in config.sites.items():
        lists += [(f"sites.{key}.on_win", site.on_win, None), (f"sites.{key}.on_loss", site.on_loss, None)]
        lists += [(f"sites.{key}.on_done.{name}", changes, None) for name, changes in site.on_done.items()]
    for key, room in config.base.rooms.items():
        lists += [(f"base.rooms.{key}.do", room.do, None), (f"base.rooms.{key}.daily", room.daily, None)]
    for key, scene in config.scenes.items():
        lists += [(f"scenes.{key}.options[{n}].do", option.do, scene) for n, option in enumerate(scene.options)]
    for key, changes, part_of in lists:
        yield from ((f"{key}[{n}]", change, part_of) for n, change in enumerate(changes))
