"""Installs a mod whose zip was dropped on the window."""

from pathlib import Path

from game.errors import BadInput
from game.language import tr
from game.storage.mod_sharing import OfferedPack, install, offered_pack, replaced_folder
from game.storage.mods import chosen_mods
from game.ui.core.app import App
from game.ui.dialogs.confirm import Confirm
from game.ui.dialogs.mistakes import MistakeList
from game.ui.screens.mods import ModsScreen
from game.ui.screens.title import TitleScreen


def offer_pack(app: App, path: Path) -> None:
    """Check the zip, and install it if it is sound. Ask first if it would replace a mod. Raises BadInput."""
    app.show_wait()
    pack = offered_pack(path, chosen_mods(app.settings.mods).mods)
    if pack.checked.mistakes:
        app.push(MistakeList(app, tr("{file} was not installed.", file=path.name), pack.checked.mistakes))
    elif pack.replaces:
        question = tr(
            "You have {old}. The zip holds {new}. Yours would be kept in the folder {folder}.",
            old=_edition(pack.replaces.about, pack.name),
            new=_edition(pack.checked.about, pack.name),
            folder=replaced_folder().name,
        )
        app.push(Confirm(app, tr("Replace"), question, lambda: _replace(app, pack)))
    else:
        _install(app, pack)


def _edition(about: dict[str, str], name: str) -> str:
    title = about.get("name", name)
    if "version" in about:
        return tr("{mod}, version {version}", mod=title, version=about["version"])
    return tr("{mod}, with no version", mod=title)


def _replace(app: App, pack: OfferedPack) -> None:
    app.pop()
    try:
        _install(app, pack)
    except BadInput as error:
        app.tell(str(error))


def _install(app: App, pack: OfferedPack) -> None:
    install(pack)
    app.settings.mods = app.settings.mods | {pack.name: True}
    app.keep_settings()
    if isinstance(app.scene, TitleScreen):
        app.navigator.open_mods()
    title = pack.checked.about.get("name", pack.name)
    if isinstance(app.scene, ModsScreen):
        app.scene.point_at(pack.name)
        app.tell(tr("Installed {mod}.", mod=title))
    else:
        app.tell(tr("Installed {mod}. It applies when you next choose Skirmish or Campaign.", mod=title))
