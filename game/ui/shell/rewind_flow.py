"""Leads from the battle screen to the choice of a turn, and back to the battle as it was then."""

from functools import partial

from game.language import tr
from game.session.rewind import Rewinds, TurnStart
from game.ui.battle.scene import BattleScene
from game.ui.battle.seek import seek_to
from game.ui.modes.rewind.dialogs import RewindPicker, rewinds_left


def open_rewind(scene: BattleScene, rewinds: Rewinds) -> None:
    """Open the picker, or say why there is no rewind."""
    app = scene.app
    scene.playback.skip()  # The picker tells of everything that has happened, so the board must show it too.
    if (refusal := rewinds.refusal) is None:
        app.push(RewindPicker(app, rewinds, partial(_go_back, scene, rewinds)))
        return
    app.sound.play("refuse")
    (scene.controller.say if app.scene is scene else app.tell)(refusal)


def _go_back(scene: BattleScene, rewinds: Rewinds, turn: TurnStart) -> None:
    session = scene.session
    assert session.recorder
    rewinds.go_back(turn)
    record = session.recorder.record
    seek_to(scene, record, record.states(), turn.position)
    scene.playback.dialogue.clear()
    note = tr("Rewound to {name}'s turn.", name=session.battle.name(turn.who))
    scene.playback.note(note)
    scene.controller.rewound()
    scene.builder.refresh()
    scene.builder.cancel()
    scene.controller.say(f"{note} {rewinds_left(rewinds)}", warns=False)
    scene.camera_control.jump(scene.view.figures[turn.who].at)
    scene.app.show(scene)
