import pytest


@pytest.fixture
def install(home):
    """Return a function that installs a mod. The keyword `storm__weapons` stands for storm/weapons.toml."""

    def write(name="mine", **files):
        for file, text in files.items():
            path = home / "mods" / name / f"{file.replace('__', '/')}.toml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        return home / "mods" / name

    return write
