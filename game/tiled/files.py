"""Opens a map, tileset or template, in XML or JSON, as one kind of tree."""

import codecs
import json
import re
import stat
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.errors import BadInput
from game.tiled.json_form import tree_from_json
from game.tiled.limits import MAX_FILE_MB, part_allowance
from game.tiled.locations import MapLocation, quoted

SAVE_AGAIN = "open it in Tiled and save it again, or go back to an earlier copy"


def read_bytes(path: Path, what: str, wanted_by: MapLocation | None) -> bytes:
    """Read a file. An error names the file that refers to this one, since that is where it must be fixed."""
    place, name = (wanted_by, f"the {what} {path}") if wanted_by else (MapLocation(path), f"the {what}")
    fix = "put it there, or open the map in Tiled and locate it" if wanted_by else "check the path"
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise place.error(f"{name} is not a file; {fix}")
        if status.st_size > MAX_FILE_MB * 2**20:
            smaller = "choose Base64 (zlib compressed) under Map > Map Properties" if what == "map" else "split it"
            raise place.error(f"{name} is larger than {MAX_FILE_MB} MB; {smaller}")
        return path.read_bytes()
    except OSError as error:
        raise place.error(f"cannot open {name} ({error.strerror}); {fix}") from None


def read_tree(path: Path, tag: str, wanted_by: MapLocation | None = None) -> Element:
    """Parse a file into a tree. `tag` is what the file must hold: a map, a tileset or a template."""
    content = read_bytes(path, tag, wanted_by)
    place = MapLocation(path)
    is_json = content.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")
    root = _from_json(content, tag, place) if is_json else _from_xml(content, tag, place)
    if root.tag != tag:
        raise place.error(f"this file holds a {quoted(root.tag)}, not a {tag}; choose a {tag} saved by Tiled")
    return root


def _from_json(content: bytes, tag: str, place: MapLocation) -> Element:
    part_allowance().spend(content.count(b"{") + content.count(b"["), place)
    try:
        return tree_from_json(json.loads(content), tag, place)
    except BadInput:
        raise
    except ValueError as error:
        raise place.error(f"not a Tiled {tag}, or a damaged one ({error}); {SAVE_AGAIN}") from None
    except RecursionError:
        raise place.error("it is nested too deeply; move its layers out of their groups in Tiled") from None


def _from_xml(content: bytes, tag: str, place: MapLocation) -> Element:
    def check_doctype(name: str, system: str | None, public: str | None, has_declarations: bool) -> None:
        # Entities can swell a small file far past the size limit, and Tiled never writes them.
        if has_declarations:
            raise place.error("its DOCTYPE declares entities; delete the DOCTYPE, or save it again from Tiled")

    def start(name: str, attributes: dict[str, str]) -> None:
        # A layer saved as XML has an element for each cell, which is read as CSV to spare the memory.
        is_cell = name == "tile" and within[-1] in ("data", "chunk")
        within.append(None if is_cell else name)
        if is_cell:
            builder.data(attributes.get("gid", "0") + ",")
        else:
            parts.spend(1, place)
            builder.start(name, attributes)

    def end(name: str) -> None:
        if within.pop():
            builder.end(name)

    builder, parts, within = TreeBuilder(), part_allowance(), list[str | None]([None])
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = check_doctype
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(content, True)
    except BadInput:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise place.error(f"not a Tiled {tag}, or a damaged one ({error}); {SAVE_AGAIN}") from None
    return builder.close()


def is_json_map(path: Path) -> bool:
    """Return whether a `.json` file is a map. Tiled once gave maps that ending, and scenarios use it too."""
    return re.search(rb'"tilewidth"\s*:', read_bytes(path, "file", None)) is not None
