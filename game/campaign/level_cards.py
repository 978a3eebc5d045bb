"""The three cards that a level offers. They follow from the seed and the survivor, so loading never changes them."""

import random
from typing import NamedTuple

from game.campaign.config import career_of, config_of
from game.campaign.state import Campaign
from game.engine.career.growth import Pick, SkillTree

CARDS = 3


class LevelCard(NamedTuple):
    pick: Pick
    tree: SkillTree
    suggested: bool


def cards_for(campaign: Campaign, who: int) -> list[LevelCard]:
    """Return cards from as many different trees as can be, one of which suits the survivor.

    There are none if the survivor has nothing to learn.
    """
    growth, party = career_of(campaign).growth, campaign.party
    member = party.members[who]
    if not growth.advice(party, member):
        return []
    chance = random.Random(f"{campaign.dice.seed} {member.name} {member.recruit.skills} {member.recruit.set}")
    suited = growth.shortlist(party, member)
    offered = {pick.id: (pick, tree) for tree in growth.trees(party, member) for pick in tree.picks if not pick.refusal}
    rest = [key for key in offered if key not in config_of(campaign).no_cards]
    chance.shuffle(rest)
    chosen = [chance.choice([key for key in suited if key in rest] or rest)]
    while len(chosen) < CARDS and (rest := [key for key in rest if key not in chosen]):
        trees = [offered[key][1].name for key in chosen]
        chosen.append(min(rest, key=lambda key: offered[key][1].name in trees))
    chance.shuffle(chosen)
    return [LevelCard(*offered[key], key in suited) for key in chosen]
