"""The game's own campaigns follow the rules that a mod's must."""

import json

from game.content.mod_files import CAMPAIGNS
from game.content.mod_mistakes import ModMistakes
from game.content.mod_reading import MAX_KB
from game.content.mods import DATA, MergedData, read_built_in
from game.model.round_state import Mod


def test_a_mod_could_hold_a_copy_of_each_campaign():
    copies = {f"{name}_copy": table for name, table in read_built_in(CAMPAIGNS).items()}
    mistakes = ModMistakes("copies")
    merged = MergedData((Mod("copies", json.dumps({CAMPAIGNS: copies})),), mistakes)
    mistakes.raise_any()
    assert {"last_ship_copy", "tabletop_copy"} <= merged[CAMPAIGNS].keys()


def test_the_last_ship_is_within_the_size_of_a_mod():
    assert sum(file.stat().st_size for file in DATA.glob("campaigns/last_ship*.toml")) <= MAX_KB * 1000
