"""A mod's picture, or a stock figure that it tints or scales, is drawn wherever a baked figure is."""

import io
import math

import pygame
import pytest
from screenplay import Player

from game.bake.figures.roster import ROSTER, rearmed
from game.content.content import load_content
from game.content.mod_folders import own_folder
from game.content.mods import load_mods
from game.ui.render.appearance import figure_for, portrait_for, portrait_of
from game.ui.render.miniatures import CustomFigure, lying, name_of, portrait, standing

HEAD, BODY, HAND, FACE = "#ff00ff", "#00ff00", "#ffff00", "#00ffff"


def png(picture):
    pygame.image.save(picture, file := io.BytesIO(), "a.png")
    return file.getvalue()


def doll():
    """Return a PNG of a figure with one hand out to the right, and with a wide, clear margin."""
    picture = pygame.Surface((300, 400), pygame.SRCALPHA)
    for colour, part in (HEAD, (30, 10, 40, 40)), (BODY, (20, 50, 60, 150)), (HAND, (80, 120, 30, 30)):
        picture.fill(colour, part)
    return png(picture)


def plain(colour, size):
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    return png(picture)


def where(image, colour):
    return pygame.mask.from_threshold(image, colour, (40, 40, 40, 255))


def rim(sprite):
    image, (x, y) = sprite
    return pygame.Vector3(image.get_at((x + 15, y + 54))[:3])


@pytest.fixture(autouse=True)
def display():
    pygame.display.set_mode((8, 8))


@pytest.fixture
def content_with():
    """Return a function that installs a mod with `doll.png`, `face.png` and these files, and loads it."""

    def load(files):
        (folder := own_folder() / "mine" / "storm").mkdir(parents=True, exist_ok=True)
        for name, data in ({"doll.png": doll(), "face.png": plain(FACE, (50, 50))} | files).items():
            (folder.parent / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return load_content(load_mods(["mine"]))

    return load


def test_a_picture_stands_as_high_as_a_figure_and_is_mirrored_to_face_west():
    figure = name_of(CustomFigure("zombie", "zombie", doll()))
    for facing, side in (0, 1), (math.pi, -1):
        image, (x, y) = standing(figure, 3, facing, 128)
        assert (where(image, HAND).centroid()[0] - x) * side > 15
        assert y == pytest.approx(standing("rifleman", 0, math.pi / 2, 128).anchor[1], abs=25)


@pytest.mark.parametrize("quarter", range(4))
def test_a_fallen_picture_lies_with_its_head_towards_its_facing(quarter):
    image, anchor = lying(name_of(CustomFigure("zombie", "zombie", doll())), 0, quarter * math.pi / 2, 128)
    towards = pygame.Vector2(where(image, HEAD).centroid()) - anchor
    assert towards.dot(pygame.Vector2(1, 0).rotate(quarter * 90)) > 45


@pytest.mark.parametrize(
    ("kind", "stock"), [("zombie", "zombie"), ("turned", "turned"), ("hunter", "hunter"), ("medic", "rifleman")]
)
@pytest.mark.parametrize("look", ['figure = "doll.png"', 'tint = "#ff00ff"\nscale = 0.6'])
def test_a_mods_figure_stands_on_its_sides_own_base(content_with, kind, stock, look):
    file, table = ("storm/profiles.toml", f"classes.{kind}") if kind == "medic" else ("undead.toml", kind)
    figure = figure_for(content_with({file: f"[{table}]\n{look}"}), kind)
    assert figure != kind
    assert rim(standing(figure, 0, -math.pi / 2, 128)).distance_to(rim(standing(stock, 0, -math.pi / 2, 128))) < 45


def test_a_tint_colours_a_stock_figure_and_a_scale_sizes_it():
    small, large = (name_of(CustomFigure("doctor", "civilian", tint="#00ff00", scale=scale)) for scale in (1, 2))
    for draw in standing, lying:
        green = [
            pygame.mask.from_threshold(draw(name, 0, 0, 128).image, "#40ff40", (40, 40, 40, 255)).count()
            for name in ("doctor", small, large)
        ]
        assert green[0] == 0 < green[1] and green[2] == pytest.approx(4 * green[1], rel=0.25)


@pytest.mark.parametrize("kind", ROSTER)
def test_every_stock_figure_can_be_lifted_off_its_base(kind):
    figure = name_of(CustomFigure(kind, "civilian", scale=1.01))
    for arms in "", *rearmed(kind):
        image, (_, y) = standing(figure, len(ROSTER[kind]) - 1, -math.pi / 2, 128, arms)
        baked, (_, baked_y) = standing(kind, len(ROSTER[kind]) - 1, -math.pi / 2, 128, arms)
        assert y - image.get_bounding_rect(250).top == pytest.approx(baked_y - baked.get_bounding_rect(250).top, abs=8)


def test_a_portrait_is_the_one_given_or_else_the_top_of_the_picture(content_with):
    undead = '[zombie]\nfigure = "doll.png"\n[turned]\nfigure = "doll.png"\nportrait = "face.png"'
    classes = '[classes.medic]\nportrait = "face.png"\n[classes.pyro]\ntint = "#808080"'
    content = content_with({"undead.toml": undead, "storm/profiles.toml": classes})
    cut = portrait(figure_for(content, "zombie"), (100, 120))
    assert where(cut, HEAD).count() > 1500 and not where(cut, HAND).count()
    for name in figure_for(content, "turned"), portrait_for(content, "medic", "Ilse"):
        assert where(portrait(name, (100, 120)), FACE).count() == 100 * 120
    assert portrait_for(content, "pyro", "Ilse").endswith("/ginger"), "a tinted class keeps its faces"


def test_a_picture_that_is_changed_and_reloaded_is_drawn_anew(content_with):
    for colour in HEAD, BODY:
        content = content_with({"undead.toml": '[zombie]\nfigure = "doll.png"', "doll.png": plain(colour, (9, 20))})
        assert where(standing(figure_for(content, "zombie"), 0, 0, 48).image, colour).count() > 1000


@pytest.mark.parametrize("scale", [0.5, 2])
@pytest.mark.parametrize(
    "picture",
    [plain(HEAD, (1, 1)), plain(HEAD, (1024, 1)), plain(HEAD, (1, 1024)), plain((0, 0, 0, 0), (9, 9)), doll()[:60]],
    ids=["dot", "row", "column", "clear", "undecodable"],
)
def test_an_odd_picture_still_gives_every_pose(picture, scale):
    for own in b"", picture:
        figure = name_of(CustomFigure("zombie", "zombie", picture, own, scale=scale))
        assert portrait(figure, (48, 48)).size == (48, 48)
        for facing in range(6):
            assert standing(figure, 0, facing, 24).image.width > 22
            assert lying(figure, 0, facing, 24).image.width


def test_a_civilian_is_drawn_as_their_entry_says(content_with):
    entries = '{ name = "Ana", at = [9, 9], figure = "doll.png" }, { name = "Bo", at = [9, 11], figure = "doctor" }'
    content_with({"missions.toml": f"[arrival]\ncivilians = [{entries}]"})
    player = Player().stage(mods=["mine"], mission="arrival", survivors=[{"at": [5, 10]}])
    ana, bo = (player.scene.view.figures[player.entity(name)].miniature for name in ("Ana", "Bo"))
    drawn = standing(ana, 0, 0, 128)
    assert where(drawn.image, HEAD).count() and rim(drawn).distance_to(rim(standing("doctor", 0, 0, 128))) < 45
    assert bo == "doctor"
    assert [portrait_of(player.battle, player.entity(name)) for name in ("Ana", "Bo")] == [ana, bo]


def test_a_picture_is_seen_on_the_board_and_in_the_panels(content_with):
    content_with({"undead.toml": '[zombie]\nfigure = "doll.png"\nportrait = "face.png"'})
    player = Player().stage(mods=["mine"], survivors=[{"at": [5, 10]}], mobs=[{"at": [[9, 10]]}])
    player.look()
    assert where(player.app.screen, HEAD).count() > 30 and where(player.app.screen, FACE).count() > 500
