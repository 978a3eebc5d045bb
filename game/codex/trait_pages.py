"""Builds a page for each action, skill, item, own rule and condition that can come into play."""

from collections.abc import Iterator, Sequence

from game.campaign.config import read_configs
from game.codex.example_figures import ExampleFigures
from game.codex.figure_pages import weapon_topic
from game.codex.page_parts import Block, CodexPage, Prose, cards_under_heading, span
from game.codex.rule_pages import CodexFile
from game.content.content import load_content
from game.content.trait import Trait
from game.language import tr, trn
from game.rulesets import DEFAULT


def _conditions_given(trait: Trait) -> list[str]:
    return [*trait.gives, *(aura.trait for aura in trait.auras)]


def traits_in_play(examples: ExampleFigures, named: Sequence[str]) -> dict[str, Trait]:
    """Return the traits that can occur under this ruleset. The common files also hold those of other rulesets."""
    traits, common = examples.content.traits, load_content(examples.mods).traits
    characters = (*examples.classes.values(), *examples.kinds.values(), *examples.toughened.values())
    found = [
        *named,
        *examples.learnable,
        *(tool for tools in examples.tools.values() for tool in tools),
        *(key for key in traits if key not in common),
        *(key for character in characters for key in character.traits),
        *(key for weapon in examples.weapons.values() for key in weapon.traits),
        *examples.content.numbers.bosses.epithets,
        *filter(None, _lent_by_campaigns(examples) if examples.rules == DEFAULT else ()),
    ]
    for key in found:
        found += [lent for lent in _conditions_given(traits[key]) if lent not in found]
    return {key: traits[key] for key in found}


def _lent_by_campaigns(examples: ExampleFigures) -> Iterator[str | None]:
    for config in read_configs(examples.content).values():
        yield from (room.gives for room in config.base.rooms.values())
        yield from (change.quirk for scene in config.scenes.values() for one in scene.options for change in one.do)
        if roster := config.roster:
            yield from (roster.injured_trait, roster.bond_trait, *(person.quirk for person in roster.people.values()))


def action_pages(examples: ExampleFigures) -> Iterator[CodexPage]:
    for do, action in examples.ruleset.actions.items():
        blocks = cards_under_heading(tr("Gives"), [f"trait.{action.gives}"] if action.gives else [])
        yield CodexPage(f"action.{do}", "Actions", action.name, action.help, blocks, action.icon or do)


def trait_pages(examples: ExampleFigures, traits: dict[str, Trait], codex_file: CodexFile) -> Iterator[CodexPage]:
    trees = {pick.id: tree for tree in examples.trees for pick in tree.picks if pick.id in examples.learnable}
    groups = {field.id: field.group.split(":")[0] for field in examples.fields}
    for key, trait in sorted(traits.items(), key=lambda pair: pair[1].name):
        givers = [f"trait.{other}" for other in traits if key in _conditions_given(traits[other])]
        givers += [f"action.{do}" for do, action in examples.ruleset.actions.items() if action.gives == key]
        bearers = [f"figure.{kind}" for kind, one in (examples.classes | examples.kinds).items() if key in one.traits]
        bearers += [weapon_topic(weapon) for weapon in examples.weapons.values() if key in weapon.traits]
        bearers += [f"figure.{kind}" for kind, tools in examples.tools.items() if key in tools]
        if trait.is_tool:
            shelf, icon, label = "Actions", "", tr("Tool")
        elif key in trees:
            homes = (tree.name for tree in examples.trees if any(pick.id == key for pick in tree.picks))
            shelf, icon, label = "Skills", trees[key].icon, ", ".join(homes)
        elif trait.item or groups.get(key) in codex_file.groups or key in codex_file.goods:
            shelf, icon, label = "Items", "", groups.get(key, "")
        else:
            shelf, icon, label = "Conditions" if trait.until or (givers and not bearers) else "Own rules", "", ""
        blocks: list[Block] = [
            *map(Prose, _terms(examples, trait)),
            *cards_under_heading(tr("Weapon"), [f"weapon.{trait.weapon}"] if trait.weapon else []),
            *cards_under_heading(tr("Gives"), [f"trait.{lent}" for lent in _conditions_given(trait)]),
            *cards_under_heading(tr("Comes from"), givers),
            *cards_under_heading(tr("Found on"), bearers),
            *cards_under_heading(tr("See also"), ["growth"] if key in trees else ["tools"] if trait.is_tool else []),
        ]
        aliases = [
            *([f"action.{key}"] if trait.use else []),
            *([f"pick.{key}"] if key in trees or key in groups else []),
        ]
        icon = trait.icon or next((name for name, keys in codex_file.icons.items() if key in keys), icon)
        yield CodexPage(f"trait.{key}", shelf, trait.name, trait.text, blocks, icon, "", label, aliases)


def _terms(examples: ExampleFigures, trait: Trait) -> Iterator[str]:
    if trait.only in examples.classes:
        yield tr("Only the {trade} may take it.", trade=examples.ruleset.characters.classes[trait.only or ""])
    if trait.is_tool:
        yield trn(
            "It needs no roll, and is ready again next round.",
            "It needs no roll, and is ready again in {n} rounds.",
            trait.wait,
        )
    if trait.most > 1:
        yield trn("It may be taken {n} time.", "It may be taken {n} times.", trait.most)
    if trait.charges:
        count = span(min(trait.charges), max(trait.charges))
        yield {
            ("round", True): tr("Rounds of use when new: {count}.", count=count),
            ("round", False): tr("Rounds of use a mission: {count}.", count=count),
            ("use", True): tr("Uses when new: {count}.", count=count),
            ("use", False): tr("Uses a mission: {count}.", count=count),
        }[trait.wears, trait.item]


def training_pages(examples: ExampleFigures) -> Iterator[CodexPage]:
    """Yield a page for each thing that is learnt in ranks and is not a trait."""
    ranks = {
        field.id: (field.label, field.text, field.group, "")
        for field in examples.fields
        if isinstance(field.options, range)
    }
    ranks |= {pick.id: (pick.name, pick.text, tree.name, tree.icon) for tree in examples.trees for pick in tree.picks}
    note = tr("Where a figure depends on the survivor, it is that of {name}, ready-made.", name=examples.member.name)
    whose = Prose(note, aside=True)
    for key, (name, text, group, icon) in ranks.items():
        if key not in examples.learnable:
            blocks = [
                *[whose] * any(map(str.isdigit, text)),
                *cards_under_heading(tr("See also"), ["tests", "creation", "growth"]),
            ]
            yield CodexPage(f"pick.{key}", "Skills", name.split(":")[0], text, blocks, icon, label=group)
