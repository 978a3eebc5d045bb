"""A mod's pictures are checked when it is read, and then travel with it."""

import io
import json
import shutil
import struct
import zlib
from random import Random

import pygame
import pytest

from game.content.content import load_content
from game.content.mod_folders import EXAMPLES, own_folder
from game.content.mod_pictures import read_pictures
from game.content.mods import load_mods
from game.errors import BadInput
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.round_state import Mod
from game.storage.archive import Archive, FileHeader, pack
from game.storage.mods import chosen_mods
from game.storage.replays import read_replay, write_replay
from game.storage.saves import Save, SavedBattle, read_save


def png(side=8, seed=0):
    """Return a PNG of noise, which takes about four bytes for each pixel."""
    file = io.BytesIO()
    pygame.image.save(
        pygame.image.frombytes(Random(seed).randbytes(side * side * 4), (side, side), "RGBA"), file, "a.png"
    )
    return file.getvalue()


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def claiming(width, height):
    return png()[:8] + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)) + png()[33:]


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b"", "is not a PNG file"),
        (b"\xff\xd8\xff\xe0 JFIF", "is not a PNG file"),
        (png()[:20], "is damaged or cut short"),
        (png()[:-30], "is damaged or cut short"),
        (png()[:60] + b"x" + png()[61:], "is damaged or cut short"),
        (png()[:33] + chunk(b"IEND", b""), "is damaged or cut short"),
        (png()[:33] + chunk(b"IDAT", b"not pixels") + chunk(b"IEND", b""), "is damaged or cut short"),
        (claiming(8, 80), "is damaged or cut short"),
        (claiming(0, 8), "is damaged or cut short"),
        (claiming(60_000, 60_000), "is 60000 by 60000 pixels; scale it down to at most 1024"),
        (png(400), "is over the limit of 500 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_is_named_with_its_file_key_and_fix(install, file, words):
    (install(undead='[zombie]\nfigure = "a.png"') / "a.png").write_bytes(file)
    (complaint,) = chosen_mods({}).complaints["mine"].splitlines()
    assert complaint.startswith(f"mods/mine/undead.toml: zombie.figure: 'a.png' {words}")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('figure = "../outside.png"', "is outside the mod's folder"),
        ("figure = 'C:\\art\\ghoul.png'", "is outside the mod's folder"),
        ('portrait = "/ghoul.png"', "is outside the mod's folder"),
        ('figure = "goul.png"', "did you mean 'ghoul.png'?"),
        ('figure = "art/thing.png"', "is not in the mod's folder; copy it there"),
        ('figure = "ghoul.jpg"', "is not a .png file"),
        ('figure = "ghoul"', "or give the path of a .png file"),
        ('portrait = "zombie"', "is not a .png file"),
        ("portrait = 3", "give some text in quotes"),
        ('tint = "green"', 'such as "#88aa44"'),
        ("scale = 3", "the nearest valid value is 2"),
        ('like = "huntr"', "did you mean 'hunter'?"),
    ],
)
def test_a_bad_look_is_named_with_its_key(install, line, words):
    folder = install(undead=f"[zombie]\n{line}")
    for file in folder / "ghoul.png", folder.parent / "outside.png":
        file.write_bytes(png())
    (complaint,) = chosen_mods({}).complaints["mine"].splitlines()
    assert f"undead.toml: zombie.{line.split()[0]}: " in complaint and words in complaint


@pytest.mark.parametrize(("link", "target", "path"), [("a.png", "b.png", "a.png"), ("art", ".", "art/b.png")])
def test_a_picture_is_not_read_through_a_link(install, tmp_path, link, target, path):
    (tmp_path / "b.png").write_bytes(png())
    folder = install(undead=f'[zombie]\nfigure = "{path}"')
    (folder / link).symlink_to(tmp_path / target)
    assert "link" in chosen_mods({}).complaints["mine"]
    pictures, complaints = read_pictures(folder, {"figure": path})
    assert not pictures and "link" in complaints[path]


def test_a_path_ignores_letter_case_and_the_kind_of_slash(install):
    folder = install(undead="[zombie]\nFigure = ' .\\ART\\ghoul.png'")
    (folder / "Art").mkdir()
    (folder / "Art" / "Ghoul.PNG").write_bytes(png())
    content = load_content(load_mods(["mine"]))
    assert content.pictures[content.looks["zombie"].figure] == png()


def test_only_the_pixels_of_the_pictures_in_use_are_carried(install):
    folder = install(undead='[zombie]\nfigure = "a.png"\n[turned]\nportrait = "A.png"')
    (folder / "a.png").write_bytes(png()[:33] + chunk(b"tEXt", b"Author\0Someone") + png()[33:])
    (folder / "spare.png").write_bytes(png())
    assert load_mods(["mine"])[0].pictures == (("a.png", png()),)


@pytest.mark.parametrize(("count", "side", "words"), [(33, 2, "limit of 32 pictures"), (3, 300, "limit of 1 MB")])
def test_a_mods_pictures_are_limited_in_number_and_size(tmp_path, count, side, words):
    for n in range(count):
        (tmp_path / f"{n}.png").write_bytes(png(side))
    pictures, complaints = read_pictures(tmp_path, {"all": [{"figure": f"{n}.png"} for n in range(count)]})
    assert len(pictures) == count - 1 and words in complaints[f"{count - 1}.png"]


def test_the_mod_that_takes_all_the_pictures_over_their_limit_is_left_out(install):
    for name in "abcde":
        folder = install(name, undead='[zombie]\nfigure = "a.png"\nportrait = "b.png"')
        for file in "a.png", "b.png":
            (folder / file).write_bytes(png(340))
    mods, complaints = chosen_mods({})
    assert len(mods) == 4 and "limit of 4 MB" in complaints["e"]


def test_a_picture_in_a_save_is_checked_again():
    tables = json.dumps({"undead.toml": {"zombie": {"figure": "a.png"}}})
    for pictures in (), (("a.png", claiming(60_000, 60_000)),):
        with pytest.raises(BadInput, match=r"mods/kept.*'a\.png'"):
            load_content((Mod("kept", tables, pictures),))


def test_a_save_and_a_replay_keep_the_pictures_of_a_deleted_mod(tmp_path):
    folder = shutil.copytree(EXAMPLES / "butchers_row", own_folder() / "mine")
    launched = launch_skirmish(Skirmish("butchers_row", mods=load_mods(["mine"])))
    launched.session.start_recording()
    save = Save(battle=SavedBattle.of("ab", launched.session))
    (tmp_path / "a.save").write_bytes(pack(FileHeader("save", "", ""), save, {}))
    write_replay(tmp_path / "a.replay", launched)
    shutil.rmtree(folder)
    for stored in read_save(Archive(tmp_path / "a.save")).battle.now, read_replay(Archive(tmp_path / "a.replay")).start:
        assert stored.terms.mods[0].pictures == (("bloater.png", (EXAMPLES / "butchers_row/bloater.png").read_bytes()),)


def test_a_new_kind_cannot_take_the_id_of_another_figure(install):
    kind = '[{}]\nname = "A"\nplural = "As"\ntraits = []\nfigure = "zombie"\n'
    install(undead=kind.format("sentry") + kind.format("doctor"))
    complaints = chosen_mods({}).complaints["mine"]
    assert "sentry.figure" in complaints and "doctor.figure" not in complaints
