import tomllib

import pygame

from game.bake.campaign.landmarks import LANDMARKS
from game.paths import ASSETS

FOLDER = ASSETS / "campaign"


def test_every_skill_in_a_tree_has_a_picture():
    skills = tomllib.loads((ASSETS / "data/traits/skills.toml").read_text("utf-8"))
    names = [name for name, skill in skills.items() if "trees" in skill]
    assert names
    for name in [*names, "any"]:
        assert pygame.image.load(FOLDER / f"skills/{name}.jpg").size == (360, 260)


def test_each_of_the_thirteen_districts_lies_under_its_landmark():
    numbers = pygame.surfarray.array_red(pygame.image.load(FOLDER / "novelina_districts.png"))
    assert numbers.shape == (800, 540)
    assert set(numbers.flat) == set(range(14))
    assert [numbers[int(x * 800), int(y * 540)] for x, y in LANDMARKS.values()] == list(range(1, 14))
