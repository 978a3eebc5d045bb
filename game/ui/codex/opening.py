"""Opens the codex from any screen."""

from collections.abc import Sequence

from game.storage.mods import chosen_mods
from game.ui.app import App


def open_codex(app: App, topics: Sequence[str] = ()) -> None:
    """At the first topic, under the rules of the game in play. The imports wait, so that the title opens quickly."""
    in_play = next((scene.in_play for scene in reversed(app.scenes) if scene.in_play), None)
    if not in_play:
        app.show_wait()
    from game.rulesets import DEFAULT
    from game.ui.codex.scene import CodexScreen

    rules, mods = in_play or (DEFAULT, chosen_mods(app.settings.mods).mods)
    app.push(CodexScreen(app, rules, mods, topics, fixed=in_play is not None))
