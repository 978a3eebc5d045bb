"""What tiles, layers and objects mean for play."""

import pytest

from game.board.board import Site


def test_the_topmost_tile_that_says_something_wins_for_terrain_and_floor_apart(maps):
    board = maps.load(maps.layer("###1"), maps.layer(":.2:")).board
    assert (board.terrain[0], board.floors[0]) == (":##:", "0021")


def test_a_layer_or_its_group_speaks_for_tiles_with_nothing_of_their_own(maps):
    group = f"<group>{maps.properties(floor=1, terrain='wall')}{maps.layer('.#2 ', terrain='Rubble')}</group>"
    board = maps.load(group).board
    assert (board.terrain[0], board.floors[0]) == (":#:.", "1120")


def test_open_can_be_painted_over_a_wall(maps):
    assert maps.load(maps.layer("####"), maps.layer(" .  ", terrain="open")).board.terrain[0] == "#.##"


def test_a_class_gives_terrain_unless_the_property_does(maps):
    tiles = '<tile id="0" class=" Door"/><tile id="1" type="tree"/>'
    tiles += f'<tile id="2" type="wall">{maps.properties(terrain="gate")}</tile>'
    assert maps.load(maps.layer(".#: "), tilesets=maps.sheet(tiles)).board.terrain[0] == "+.g."


def test_hidden_things_count_for_play_and_are_not_drawn(maps):
    hidden = f'<group visible="0">{maps.layer("#   ")}</group>'
    city = maps.load(hidden, maps.things('<object type="tank" gid="1" x="16" y="16" visible="0"/>'))
    assert city.board.terrain[0] == "#..." and city.board.sites == (Site("tank", (1, 0)),)
    assert city.scenery.layers == ()


@pytest.mark.parametrize(
    "thing, cell",
    [
        ('x="40" y="56"><point/>', (2, 3)),
        ('x="16" y="16" width="48" height="16"><ellipse/>', (2, 1)),
        ('x="64" y="16" width="48" height="16" rotation="90">', (3, 2)),
        ('x="32" y="32" width="32" height="32" rotation="180">', (1, 1)),
        ('gid="1" x="32" y="64" width="16" height="48">', (2, 2)),
        ('gid="1" x="32" y="64" width="16" height="48" rotation="90">', (3, 4)),
        ('x="0" y="0"><polygon points="64,64 80,64 80,80"/>', (4, 4)),
    ],
)
def test_a_point_site_is_the_cell_under_the_centre(maps, thing, cell):
    board = maps.load(maps.things(f'<object type="salvage" {thing}</object>'), size=(8, 8)).board
    assert board.sites == (Site("salvage", cell),)


def test_a_tilesets_alignment_and_a_layers_offset_move_an_object(maps):
    things = maps.things('<object type="tank" gid="1" x="15" y="15"/>', more='offsetx="16.5"')
    city = maps.load(things, tilesets=maps.sheet(more='objectalignment="center"'))
    assert city.board.sites == (Site("tank", (1, 0)),)


@pytest.mark.parametrize(
    "thing, at, size",
    [
        ('x="15" y="17" width="35" height="30"', (1, 1), (2, 2)),
        ('x="-32" y="96" width="64" height="999"', (0, 6), (2, 2)),
        ('x="30" y="30"', (1, 1), (1, 1)),
        ('x="64" y="0" width="48" height="16" rotation="90"', (3, 0), (1, 3)),
    ],
    ids=["unsnapped", "over the edge", "a click", "turned"],
)
def test_an_area_is_the_cells_whose_centres_it_covers(maps, thing, at, size):
    board = maps.load(maps.things(f'<object type=" Spawn" name="North" {thing}/>'), size=(8, 8)).board
    assert board.sites == (Site("spawn", at, size, "North"),)


@pytest.mark.parametrize(
    "thing, words",
    [
        ('<object id="4" type="tnak"/>', "did you mean 'tank'"),
        ('<object id="4" name=" "/>', "no class or name"),
        ('<object id="4" type="area"/>', "fill in its Name"),
        ('<object id="4" type="civilian" name=" "/>', "fill in its Name"),
        ('<object id="4" name="ward" x="-99"/>', "this area is off the board"),
        ('<object id="4" type="tank" x="-9"/>', "off the board"),
        ('<object id="4" type="goal" x="64" width="32" height="32"/>', "off the board"),
        ('<object id="4"><text>Hello</text></object>', "text is not drawn"),
        ('<object id="4" type="wall" width="32" height="32"/>', "paint that on a tile layer"),
        ('<object id="4" gid="4" x="0" y="16"/>', "paint barricade under it"),
    ],
)
def test_an_object_that_does_nothing_is_a_warning(maps, thing, words):
    city = maps.load(maps.things(thing))
    (warning,) = city.warnings
    assert warning.startswith("layer 'things', object 4") and words in warning
    assert city.board.sites == ()


@pytest.mark.parametrize(
    "thing, words",
    [
        ('type="area" y="0">', None),
        ('y="0">', None),
        ('type="trigger" y="0">', None),
        ('gid="1" y="32">', None),
        ('type="gaol" y="0">', "did you mean 'goal'?"),
        ('y="0"><ellipse/>', "bounding box"),
        ('y="0"><text>Ward</text>', "text is not drawn"),
    ],
)
def test_any_named_object_is_an_area(maps, thing, words):
    city = maps.load(maps.things(f'<object name="Ward" x="16" width="32" height="32" {thing}</object>'))
    assert city.board.sites == (Site("area", (1, 0), (2, 2), "Ward"),)
    assert [words in warning for warning in city.warnings] == ([True] if words else [])


def test_a_class_typed_as_the_name_is_a_warning(maps):
    (warning,) = maps.load(maps.things('<object name="Goal"/>')).warnings
    assert "set Class to goal" in warning


@pytest.mark.parametrize("kind, name", [("civilian", "Reyes"), ("cache", "Locker"), ("cache", ""), ("sleepers", "")])
def test_civilians_caches_and_sleepers_are_points_with_their_names(maps, kind, name):
    city = maps.load(maps.things(f'<object type="{kind}" name="{name}" width="48" height="16"/>'))
    assert (city.board.sites, city.warnings) == ((Site(kind, (1, 0), name=name),), ())


def test_a_slip_made_many_times_is_one_warning(maps):
    (warning,) = maps.load(maps.things('<object type="coin"/>' * 50)).warnings
    assert "(and 42 more)" in warning


def test_a_floor_that_is_not_a_number_belongs_to_some_other_game(maps):
    city = maps.load(maps.layer("....", floor="wood"))
    assert city.board.floors[0] == "0000" and "not a number" in city.warnings[0]


def test_shifting_terrain_by_a_whole_cell_is_a_warning(maps):
    city = maps.load(maps.layer("#   ", more='offsetx="16"'), maps.layer("....", more='offsetx="16"'))
    assert city.board.terrain[0] == "#..."
    assert city.warnings == ("layer 'ground': its offset moves the picture, not the terrain; set it to 0",)


def test_a_class_or_property_that_is_nearly_ours_is_a_warning(maps):
    city = maps.load(maps.layer("....", "....", more='class="Walls"', terain="wall"))
    assert [warning.rpartition("; ")[2] for warning in city.warnings] == [
        "did you mean 'wall'?",
        "did you mean 'terrain'?",
    ]


def test_tiles_too_deep_to_draw_still_count(maps, monkeypatch):
    monkeypatch.setattr("game.tiled.to_scenery.MAX_DRAWN", 16)
    city = maps.load(maps.layer("##..", "...."), maps.layer(" ...", "...."), maps.layer("....", "...."))
    assert city.board.terrain[0] == "##.."
    assert [len(layer.placed) for layer in city.scenery.layers] == [1, 7, 8]
    assert "only the top 2 tiles" in city.warnings[0]


def test_tilesets_with_no_terrain_are_warned_of_unless_a_layer_gives_it(maps):
    rows, plain = ("....", "...."), maps.sheet()
    (warning,) = maps.load(maps.layer(*rows), tilesets=plain).warnings
    assert "no tile has a terrain" in warning
    assert maps.load(maps.layer(*rows, terrain="rubble"), tilesets=plain).warnings == ()
    assert maps.load(maps.layer(*rows)).warnings == ()
