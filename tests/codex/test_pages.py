from fractions import Fraction

import pytest
from modding import mod_of

from game.codex.codex import load_codex
from game.codex.page_parts import SHELVES, Cards, Link, Prose, TablePart
from game.content.content import load_content
from game.content.parsing import parse
from game.paths import ASSETS
from game.rulesets import RULESETS, load_ruleset

DATA = ASSETS / "data"
each_ruleset = pytest.mark.parametrize("rules", RULESETS)


def table_of(page):
    return next(block for block in page.blocks if isinstance(block, TablePart))


def links(page):
    for block in page.blocks:
        if isinstance(block, Prose):
            yield from (topic for _, topic in block.runs if topic)
        elif isinstance(block, Cards):
            yield from block.topics
        elif isinstance(block, TablePart):
            yield from (cell.topic for row in block.rows for cell in row if isinstance(cell, Link))


def traits_listed(rules):
    return {topic.removeprefix("trait.") for topic in load_codex(rules).topics if topic.startswith("trait.")}


@each_ruleset
def test_every_link_leads_to_a_page(rules):
    codex = load_codex(rules)
    assert [(page.topic, link) for page in codex.pages for link in links(page) if link not in codex.topics] == []


@each_ruleset
def test_every_number_and_link_is_filled_in(rules):
    codex = load_codex(rules)
    assert [text for page in codex.pages for text in page.words if "{" in text or "](" in text] == []


@each_ruleset
def test_no_shelf_is_empty(rules):
    assert all(map(load_codex(rules).shelf, SHELVES))


@each_ruleset
def test_every_undead_class_action_and_mission_has_a_page(rules):
    content, ruleset = load_content((), rules), load_ruleset(rules)
    figures = [*content.kinds_under(rules), *(recruit.kind for recruit in ruleset.characters.ready_made)]
    wanted = {f"figure.{kind}" for kind in figures} | {f"action.{do}" for do in ruleset.actions}
    wanted |= {f"mission.{key}" for key in content.missions}
    wanted |= {f"weapon.{key}" for key in parse(DATA / rules / "weapons.toml")}
    assert wanted <= load_codex(rules).topics.keys()


@each_ruleset
def test_no_ruleset_lists_the_traits_of_another(rules):
    common = load_content().traits
    own = {name: load_content((), name).traits.keys() - common.keys() for name in RULESETS}
    own["storm"] = {*parse(DATA / "traits/skills.toml"), *parse(DATA / "traits/boons.toml")}
    own["storm"] |= parse(DATA / "traits/gear.toml").keys() - {"med_kit"}
    foreign = set().union(*own.values()) - own[rules]
    assert own[rules] <= traits_listed(rules)
    assert not foreign & traits_listed(rules)


def test_the_reaction_table_gives_the_odds_of_two_dice():
    rows = table_of(load_codex("storm").topics["reactions"]).rows
    for row, reaction in zip(rows, load_content().numbers.reactions.values(), strict=True):
        low, high = reaction.rolls
        assert row[-1] == Fraction(sum(6 - abs(7 - total) for total in range(low, high + 1)), 36)


def test_a_mod_changes_the_profile_and_the_odds():
    def chance(toughness):
        stats = {"t": toughness, "sv": 7}
        mod = mod_of(
            storm__profiles={"undead": {"infected": {"stats": stats}}}, storm__weapons={"carbine": {"stats": {"s": 4}}}
        )
        rows = table_of(load_codex("storm", (mod,)).topics["weapon.carbine"]).rows
        return next(row[1] for row in rows if row[0] == Link("figure.infected"))

    assert chance(4) == 3 * chance(6) > 0  # wounds on 4+, and on 6


def test_a_mods_text_is_never_read_as_a_link_or_a_number():
    typed = "See [this](senses) and {rules:senses.sense}."
    page = load_codex("storm", (mod_of(missions={"arrival": {"briefing": typed}}),)).topics["mission.arrival"]
    assert next(block for block in page.blocks if isinstance(block, Prose)).runs == [(typed, "")]


def test_search_puts_titles_first():
    assert load_codex("storm").search("  HUNTER ")[0].topic == "figure.hunter"


def test_search_needs_every_word():
    codex = load_codex("storm")
    assert codex.search("stripes stunned") == [codex.topics["reactions"]]
    assert codex.search("hunter (zzz") == []


@each_ruleset
def test_every_class_links_to_its_tools_and_their_conditions_have_pages(rules):
    codex, characters, content = load_codex(rules), load_ruleset(rules).characters, load_content((), rules)
    for recruit in characters.ready_made:
        action = characters.sure_action(recruit.kind) or content.numbers.tools.usual_action
        assert {f"trait.{action}", "trait.lure"} <= set(links(codex.topics[f"figure.{recruit.kind}"]))
        assert {*content.traits[action].gives, "lurking"} <= traits_listed(rules)
    assert {"alarm", "moans", "tools", "takedown"} <= codex.topics.keys()


@each_ruleset
@pytest.mark.parametrize("query", ["xp", "experience"])
def test_search_puts_whole_words_before_parts_of_words(rules, query):
    assert load_codex(rules).search(query)[0].topic == "growth"
