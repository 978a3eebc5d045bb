"""String types that mark the fields in which stored files and mods hold the ids of game content.

When a file is opened, every id in such a field is updated from the renames in `assets/data/earlier_releases.toml`.
"""

from typing import Annotated, NamedTuple

from msgspec import Meta


class IdField(NamedTuple):
    sorts: tuple[str, ...]  # the tables of renames that apply
    must_exist: bool  # a file is refused if today's data lacks the id


def _required(sort: str) -> Meta:
    return Meta(extra={"id": IdField((sort,), True)})


def _optional(*sorts: str) -> Meta:
    return Meta(extra={"id": IdField(sorts, False)})


TraitId = Annotated[str, _required("trait")]
# A mod's file may name only some traits here, and a message about a wrong one lists only those.
ItemId = Annotated[TraitId, Meta(extra={"among": ("item",)})]
StoreId = Annotated[TraitId, Meta(extra={"among": ("store",)})]
GiftId = Annotated[TraitId, Meta(extra={"among": ("item", "store")})]
KindId = Annotated[str, _required("kind")]  # a survivor's class, or a kind of undead
ReactionId = Annotated[str, _required("reaction")]
DifficultyId = Annotated[str, _required("difficulty")]
RulesetId = Annotated[str, _required("ruleset")]
OptionId = Annotated[str, _required("option")]
ChoiceId = Annotated[str, _required("choice")]

MissionId = Annotated[str, _optional("mission")]  # a save holds its own copy of the mission
WeaponId = Annotated[str, _optional("weapon", "trait")]  # some rulesets treat a hand weapon as a trait
AbilityId = Annotated[str, _optional("action", "trait")]
CounterId = Annotated[str, _optional("counter", "trait")]  # a trait may keep a count under its own id
StatId = Annotated[str, _optional("stat")]
ValueId = Annotated[str, _optional("value", "stat")]
MomentId = Annotated[str, _optional("moment")]
HookId = Annotated[str, _optional("hook")]
SoundId = Annotated[str, _optional("sound")]
CommandId = Annotated[str, _optional("command")]
LessonId = Annotated[str, _optional("lesson")]  # a lesson, a puzzle or a tip
