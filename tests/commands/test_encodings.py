"""Output in an encoding that cannot spell a name, as a pipe's is on Windows."""

import io
import json
import sys

import pytest

from game.cli import main
from game.paths import MAPS

NAME = "площадь"


@pytest.fixture
def printed(monkeypatch):
    def printed(*args):
        monkeypatch.setattr(sys, "stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp1252"))
        assert main(list(map(str, args))) == 0
        stream.seek(0)
        return stream.read()

    return printed


def test_a_path_is_printed_with_escapes(printed, tmp_path, monkeypatch):
    monkeypatch.setenv("PLAGUESTORM_HOME", str(tmp_path / NAME))
    file = tmp_path / f"{NAME}.tmx"
    for command in ("new-map", file, "--starter"), ("check-map", file), ("new-language", "de"):
        assert ascii(NAME).strip("'") in printed(*command)


def test_json_keeps_a_name_exactly(printed, tmp_path):
    text = (MAPS / "starter.tmx").read_text(encoding="utf-8")
    marked = f'<objectgroup><object name="{NAME}" type="light" x="1" y="1"/></objectgroup></map>'
    (tmp_path / "a.tmx").write_text(text.replace("</map>", marked), encoding="utf-8")
    assert json.loads(printed("check-map", tmp_path / "a.tmx", "--json"))["objects"][-1]["name"] == NAME


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_picture_may_have_a_name_that_is_not_utf_8(printed, tmp_path):
    picture = tmp_path / "caf\udce9.png"
    printed("check-map", MAPS / "starter.tmx", "--picture", picture)
    assert picture.read_bytes().startswith(b"\x89PNG")
