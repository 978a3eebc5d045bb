"""Builds a page for each kind of undead, class, weapon and mission."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce

from game.campaign.config import mission_pictures, read_configs
from game.campaign.state import TABLETOP
from game.codex.example_figures import ExampleFigures
from game.codex.master_tables import wind_up_blocks
from game.codex.page_parts import (
    Block,
    Boxes,
    Cell,
    CodexPage,
    Heading,
    Link,
    Prose,
    TablePart,
    cards_under_heading,
    span,
)
from game.content.campaigns import MOST_RISK
from game.content.mission_facts import is_operation, operations_first
from game.content.schema import Undead
from game.engine.ruleset import Character
from game.engine.wording import Stat
from game.language import tr
from game.model.aftermath import Aftermath
from game.model.components import Weapon

_ONE_ATTACK = tr(
    "The chance that one shot or blow does harm: in the open, with no charge and no modifier from the board."
)
_HARM = tr("Their shot"), tr("Their blow"), tr("Its blow")


def weapon_topic(weapon: Weapon) -> str:
    """Return the weapon's topic, which uses its name because a figure's weapon has no id."""
    return f"weapon.{weapon.name}"


def _weapons_and_traits(examples: ExampleFigures, character: Character) -> list[Block]:
    arms = [weapon_topic(weapon) for weapon in (character.sheet.main, character.sheet.sidearm) if weapon]
    traits = [f"trait.{key}" for key in character.traits if not examples.content.traits[key].plain]
    return cards_under_heading(tr("Weapons and rules"), [*arms, *traits])


def _about(examples: ExampleFigures, undead: Undead) -> str:
    if undead.boss_of:
        kinds = (examples.battle.kinds[kind].plural for kind in undead.boss_of)
        mobs = reduce(lambda one, other: tr("{one} or {other}", one=one, other=other), kinds)
        return tr("A boss that comes with {mobs}.", mobs=mobs)
    if max(undead.size) == 1:
        return tr("It stands alone.")
    return tr("They come in mobs of {size}.", size=span(min(undead.size), max(undead.size)))


def undead_pages(examples: ExampleFigures) -> Iterator[CodexPage]:
    for kind, figure in examples.undead.items():
        undead, character, toughened = examples.battle.kinds[kind], examples.kinds[kind], examples.toughened[kind]
        rows: list[list[Cell]] = [
            [Link(f"figure.{name}"), examples.shot(who, figure), examples.blow(who, figure), examples.blow(figure, who)]
            for name, who in examples.survivors.items()
        ]
        boxes = examples.ruleset.wording.stat_boxes(examples.battle, figure)
        blocks: list[Block] = [Boxes(boxes), *_weapons_and_traits(examples, character)]
        if undead.boss_of:
            blocks += wind_up_blocks(examples, kind)
        if toughened != character:
            blocks += cards_under_heading(
                tr("Against a big squad"), [f"trait.{k}" for k in toughened.traits if k not in character.traits]
            )
            card = examples.ruleset.wording.stat_boxes(examples.battle, examples.stand(toughened))
            changes = [f"{stat.label} {stat.text}" for stat in card if stat[:2] not in [box[:2] for box in boxes]]
            if changes:
                blocks.append(Prose(tr("Against a big squad it has {stats}.", stats=", ".join(changes)), aside=True))
        blocks += [
            Heading(tr("Chance of harm, against ready-made survivors")),
            TablePart((tr("Survivor"), *_HARM), rows),
            Prose(_ONE_ATTACK, aside=True),
            *cards_under_heading(tr("See also"), [*(("bosses", "wind_ups") if undead.boss_of else ("mobs",)), "card"]),
        ]
        summary = f"{_about(examples, undead)} {examples.ruleset.wording.health_label}: {character.sheet.wounds}."
        label = tr("Boss") if undead.boss_of else ""
        yield CodexPage(
            f"figure.{kind}", "Undead", undead.name, summary, blocks, figure=kind, label=label, is_boss=bool(label)
        )


def class_pages(examples: ExampleFigures) -> Iterator[CodexPage]:
    for kind, who in examples.survivors.items():
        recruit, character = examples.recruits[kind], examples.classes[kind]
        overview = examples.career.creator.summary(recruit)
        rows: list[list[Cell]] = [
            [Link(f"figure.{name}"), examples.shot(who, figure), examples.blow(who, figure), examples.blow(figure, who)]
            for name, figure in examples.undead.items()
        ]
        blocks: list[Block] = [
            Boxes(overview.stats),
            Prose(examples.career.creator.fields(recruit)[0].text),
            *_weapons_and_traits(examples, character),
            *cards_under_heading(tr("Tools"), [f"trait.{tool}" for tool in examples.tools[kind]]),
            *cards_under_heading(
                tr("Theirs alone to learn"), [f"trait.{k}" for k, t in examples.learnable.items() if t.only == kind]
            ),
            Heading(tr("Chance of harm, against the undead")),
            TablePart((tr("Foe"), *_HARM), rows),
            Prose(_ONE_ATTACK, aside=True),
            *cards_under_heading(tr("See also"), ["creation", "card"]),
        ]
        names = ", ".join(name for name, _ in overview.lines[:3])
        whose = tr("{name}, ready-made", name=recruit.name) if recruit.name else tr("A new recruit")
        summary = f"{whose}: {names}. {examples.ruleset.wording.health_label}: {character.sheet.wounds}."
        yield CodexPage(
            f"figure.{kind}",
            "Classes",
            examples.ruleset.characters.classes[kind],
            summary,
            blocks,
            figure=overview.figure,
        )


def weapon_pages(examples: ExampleFigures) -> Iterator[CodexPage]:
    everyone = examples.classes | examples.kinds
    for key, weapon in examples.weapons.items():
        bearers = [kind for kind, one in everyone.items() if weapon in (one.sheet.main, one.sheet.sidearm)]
        blocks = cards_under_heading(tr("Its rules"), [f"trait.{trait}" for trait in weapon.traits])
        living = [kind for kind in bearers if kind in examples.survivors]
        if weapon.range and (living or not bearers):
            kind = (living or [*examples.survivors])[0]
            rows: list[list[Cell]] = [
                [Link(f"figure.{name}"), examples.shot(examples.survivors[kind], figure, weapon)]
                for name, figure in examples.undead.items()
            ]
            if any(isinstance(row[1], Fraction) and row[1] for row in rows):
                each = tr("One shot does harm") if weapon.shape == "shot" else tr("A figure under it is harmed")
                whose = tr("In the hands of the {trade}", trade=examples.ruleset.characters.classes[kind])
                blocks += [Heading(whose), TablePart((tr("Foe"), each), rows)]
        blocks += cards_under_heading(tr("Carried by"), [f"figure.{kind}" for kind in bearers])
        summary = examples.ruleset.wording.describe_weapon(weapon)
        if not weapon.range:
            width, parts = f"{weapon.width:g}", summary.removeprefix('0"').strip(", ").split(", ")
            effect = ", ".join(part for part in parts if f'{width}"' not in part)
            summary = tr('A {inches}" blast: {effect}', inches=width, effect=effect)
        icon = "shoot" if weapon.shape == "shot" else "firebomb"
        yield CodexPage(
            f"weapon.{key}", "Weapons", weapon.name, f"{summary}.", blocks, icon, aliases=[weapon_topic(weapon)]
        )


def mission_pages(examples: ExampleFigures) -> Iterator[CodexPage]:
    postings, pictures = read_configs(examples.content)[TABLETOP].sites, mission_pictures(examples.content)
    for key, mission in operations_first(examples.content.missions).items():
        blocks: list[Block] = [Prose(mission.briefing), Heading(tr("Terms")), *map(Prose, mission.terms)]
        blocks.append(Prose(tr("It is tuned for a squad of level {level}.", level=mission.level)))
        if posting := postings.get(key):
            pay = sum(xp for _, xp in examples.career.growth.pay(Aftermath(True, 0, 0, 0, ()), posting.xp))
            facts = Stat(tr("RISK"), f"{posting.risk} / {MOST_RISK}", ""), Stat(tr("XP BEFORE KILLS"), str(pay), "")
            blocks += [Heading(tr("In a campaign")), Boxes(facts), Prose(posting.stake)]
        parts = {
            "preparing": mission.preparation,
            "civilians": mission.civilians,
            "caches": mission.caches,
            "sleepers": mission.sleepers,
            "events": mission.events,
        }
        related = ["objectives", *(topic for topic, part in parts.items() if part), "master", "night"]
        blocks += cards_under_heading(tr("See also"), related)
        summary = mission.objective if mission.objective.endswith((".", "!", "?")) else f"{mission.objective}."
        label = tr("Operation") if is_operation(mission) else ""
        yield CodexPage(
            f"mission.{key}", "Missions", mission.name, summary, blocks, label=label, picture=pictures.get(key)
        )
