"""A mod works as one zip, and a pack from a stranger reads and writes nothing outside its own folder."""

import os
import re
import shutil
import stat
import zipfile

import pytest

from game.cli import main
from game.content import mod_packs, pack_cache
from game.content.mod_folders import EXAMPLES, mission_map, mod_folders
from game.content.mod_reading import read_mods
from game.errors import BadInput
from game.paths import MAPS
from game.storage.mods import chosen_mods
from game.tiled.load import load_map
from game.tiled.starter_files import write_starter
from game.tiled.tilesets import TSX

CROWDS = "[zombie]\nsize = 9"
OWN_MAP = '[arrival]\nmap = "own.tmx"'
STARTER = (MAPS / "starter.tmx").read_text()
TILESET = '<tileset firstgid="1" source="../assets/tiles/city.tsx" />'


@pytest.fixture
def pack(home):
    def write(entries, name="mine.zip", method=zipfile.ZIP_DEFLATED):
        (home / "mods").mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(home / "mods" / name, "w", method) as archive:
            for entry, content in entries.items():
                archive.writestr(entry, content)
        return home / "mods" / name

    return write


def refusal(install):
    """Return why the mod `mine` is left out, and check that another mod is still used."""
    install("sound", undead=CROWDS)
    mods, complaints = chosen_mods({})
    assert [mod.name for mod in mods] == ["sound"]
    return complaints["mine"]


@pytest.mark.parametrize(("wrapper", "slash"), [("", "/"), ("Mine 1.2/", "/"), ("story/", "/"), ("mine\\", "\\")])
def test_a_zip_is_the_same_mod_however_it_was_made(pack, wrapper, slash):
    example = EXAMPLES / "butchers_row"
    files = {wrapper + slash.join(file.relative_to(example).parts): file.read_bytes() for file in example.rglob("*.*")}
    litter = ["__MACOSX/undead.toml", ".DS_Store", f"{wrapper}._undead.toml", "Thumbs.db", f"{wrapper}Desktop.ini"]
    pack({f"{wrapper}storm{slash}": ""} | files | dict.fromkeys(litter, b"\0\5\x16"), "Mine.ZIP")
    (mod,), complaints = chosen_mods({})
    assert (mod.name, mod.tables, complaints) == ("mine", read_mods(["butchers_row"])[0].tables, {})
    assert {path.name for path in mod_folders()["mine"].iterdir()} == {path.name for path in example.iterdir()}


def test_a_zip_is_played_on_its_own_map(pack):
    pack({"missions.toml": OWN_MAP, "own.tmx": STARTER})
    assert mission_map("mine/own.tmx").read_text() == STARTER
    assert main(["simulate", "--mod", "mine", "--games", "1", "--squad", "1"]) == 0


def test_a_folder_takes_the_place_of_a_zip_of_its_name(pack, install):
    pack({"undead.toml": CROWDS})
    folder = install(undead="")
    assert mod_folders()["mine"] == folder


def test_a_changed_zip_is_unpacked_again_and_the_old_copy_goes_after_a_day(pack):
    pack({"undead.toml": CROWDS})
    old = mod_folders()["mine"]
    pack({"undead.toml": "[zombie]\nsize = 10"})
    new = mod_folders()["mine"]
    assert (new / "undead.toml").read_text().endswith("10")
    chosen_mods({})
    assert old.is_dir()
    for folder in old, new:
        os.utime(folder, (0, 0))
    chosen_mods({"mine": False})
    assert list(pack_cache.cache_folder().iterdir()) == [new]


def test_two_processes_may_unpack_the_same_zip_at_once(pack, monkeypatch):
    path = pack({"undead.toml": CROWDS})

    def overtaken(pack, folder):
        monkeypatch.setattr(pack_cache, "unpack", mod_packs.unpack)
        pack_cache.unpacked(pack)
        mod_packs.unpack(pack, folder)

    monkeypatch.setattr(pack_cache, "unpack", overtaken)
    folder = pack_cache.unpacked(path)
    assert (folder / "undead.toml").read_text() == CROWDS
    assert list(pack_cache.cache_folder().iterdir()) == [folder]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("../stray.txt", "leads outside"),
        ("a/../../../stray.txt", "leads outside"),
        ("..\\stray.txt", "leads outside"),
        ("{tmp}/stray.txt", "leads outside"),
        ("C:stray.txt", "leads outside"),
        ("art/nul.png", "rename it"),
        ("Undead.toml", "another entry has this name"),
        ("undead.toml/stray.txt", "another entry has this name"),
        ("a/" * 2000 + "stray.txt", "shorten it"),
    ],
    ids=lambda text: text[:24],
)
def test_an_entry_with_an_unsafe_name_is_refused(pack, install, tmp_path, entry, words):
    pack({"undead.toml": CROWDS, entry.format(tmp=tmp_path): "no"})
    assert words in refusal(install)
    assert not list(tmp_path.rglob("*stray*")) and not list(pack_cache.cache_folder().iterdir())


def test_a_link_in_a_zip_is_refused(pack, install):
    link = zipfile.ZipInfo("undead.toml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    pack({link: "../../settings.json"})
    assert "cannot hold a link" in refusal(install)


@pytest.mark.parametrize(
    ("limit", "entries", "words"),
    [
        ("MAX_PACKED_MB", {"noise": os.urandom(1_100_000)}, "zip is at most 1 MB"),
        ("MAX_UNPACKED_MB", {"zeros": bytes(1_100_000)}, "unpacks to at most 1 MB"),
        ("MAX_ENTRIES", {"more": ""}, "at most 1 files"),
    ],
)
def test_a_zip_past_a_limit_is_refused(pack, install, monkeypatch, limit, entries, words):
    monkeypatch.setattr(mod_packs, limit, 1)
    pack({"undead.toml": CROWDS} | entries)
    assert words in refusal(install)


def test_an_encrypted_or_unusually_compressed_zip_is_refused(pack, install):
    content = bytearray((path := pack({"undead.toml": CROWDS})).read_bytes())
    content[content.index(b"PK\1\2") + 8] |= 1
    path.write_bytes(content)
    assert "no password" in refusal(install)
    pack({"undead.toml": CROWDS}, method=zipfile.ZIP_BZIP2)
    assert "Deflate" in refusal(install)


def test_a_damaged_zip_is_whole_or_is_refused(pack, tmp_path):
    content = (path := pack({"undead.toml": CROWDS * 9})).read_bytes()
    cut = [content[:n] for n in range(len(content))]
    flipped = [content[:n] + bytes([content[n] ^ 0xFF]) + content[n + 1 :] for n in range(len(content))]
    for n, damaged in enumerate([b"Not a zip.", *cut, *flipped]):
        path.write_bytes(damaged)
        (folder := tmp_path / str(n)).mkdir()
        try:
            mod_packs.unpack(path, folder)
        except BadInput as error:
            assert str(error).startswith(str(path))
        else:
            assert all(file.read_text() == CROWDS * 9 for file in folder.iterdir())


@pytest.mark.parametrize("link", ["undead.toml", "storm", "art/own.png"])
def test_a_link_in_a_folder_is_refused(install, tmp_path, link):
    (tmp_path / "outside").write_text("private words")
    (folder := install(mod="")).joinpath("art").mkdir()
    (folder / link).symlink_to(tmp_path / "outside")
    complaint = refusal(install)
    assert "cannot hold a link" in complaint and "private" not in complaint


@pytest.mark.parametrize(
    "reference",
    [
        '<tileset firstgid="1" source="../../../outside.tsx"/>',
        '<tileset firstgid="1" source="{outside}"/>',
        '<tileset firstgid="1" source=".hidden/outside.tsx"/>',
        '<tileset firstgid="1" source="inner.tsx"/>',
        TILESET + '<imagelayer><image source="..\\..\\..\\outside.tsx"/></imagelayer>',
        TILESET + '<objectgroup><object template="{outside}"/></objectgroup>',
    ],
)
def test_a_mods_map_reads_nothing_outside_the_mod(install, tmp_path, reference):
    (outside := tmp_path / "outside.tsx").write_text("<private/>")
    folder = install(missions=OWN_MAP)
    (folder / ".hidden").symlink_to(tmp_path)
    (folder / "inner.tsx").write_text(f'<tileset><image source="{outside}"/></tileset>')
    (folder / "own.tmx").write_text(STARTER.replace(TILESET, reference.format(outside=outside)))
    complaint = refusal(install)
    assert re.match(r"mods/mine/missions.toml: arrival.map: (own.tmx|inner.tsx).* is outside the mod; copy", complaint)
    assert "private" not in complaint
    assert main(["simulate", "--mod", "mine", "--games", "1"]) == 2


@pytest.mark.parametrize(
    "source", ["../assets/tiles/city.tsx", "../../maps/city-tiles-0a1b2c3d/city.tsx", str(TSX), None]
)
def test_a_mods_map_may_use_the_games_tileset(install, source):
    folder = install(missions=OWN_MAP)
    if source:
        (folder / "own.tmx").write_text(STARTER.replace("../assets/tiles/city.tsx", source))
    else:
        write_starter(folder / "own.tmx")
    shutil.make_archive(folder.with_name("zipped"), "zip", folder)
    assert chosen_mods({}).complaints == {}
    for mod in "mine", "zipped":
        assert load_map(mission_map(f"{mod}/own.tmx")).board == load_map(MAPS / "starter.tmx").board
