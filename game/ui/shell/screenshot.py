"""Saves the battle screen as a picture, with no display."""

from game.ai.bot import Bot
from game.errors import BadInput
from game.launch.skirmish import LaunchedBattle
from game.model.orders import Move
from game.storage.outputs import Output
from game.ui.battle.scene import BattleScene
from game.ui.render.picture_file import save_picture
from game.ui.shell.main_loop import MainLoop

_SETTLING_FRAMES = 45


def save_screenshot(launched: LaunchedBattle, bot: Bot, round_number: int, size: tuple[int, int], out: Output) -> None:
    """Let a bot play up to a round, and save the screen with its next order previewed."""
    app, battle = MainLoop(offscreen=size), launched.session.battle

    def show_board() -> BattleScene:
        scene = BattleScene(app, launched, None, lambda _: None, lambda _: None)
        app.show(scene)
        return scene

    scene = show_board()
    while battle.flow.round < round_number and battle.flow.outcome is None:
        if battle.between_boards:
            launched.session.enter_next_board()
            scene = show_board()
        else:
            scene.controller.give(bot.decide(battle).order)
            scene.playback.skip()
    if battle.flow.active is None:
        raise BadInput(f"this battle ends in round {battle.flow.round}; give an earlier --round or another --seed")
    scene.playback.skip()
    scene.camera_control.jump(scene.view.figures[battle.flow.active].at)
    order = bot.decide(battle).order
    targets = [mob for mob in battle.mobs() if battle.handle(mob) == getattr(order, "target", None)]
    scene.builder.point_at(order.to if isinstance(order, Move) else battle.cells(targets[0])[0] if targets else None)
    for _ in range(_SETTLING_FRAMES):
        scene.update(0.06)
    scene.draw(app.screen)
    save_picture(app.screen, out)
