"""`replay`: watches a recorded battle, or checks it against today's rules."""

import argparse

from game.session.verify import first_difference
from game.storage.archive import Archive
from game.storage.replays import read_replay


def run(args: argparse.Namespace) -> int:
    archive = Archive(args.file)
    record = read_replay(archive)
    if args.verify:
        difference = first_difference(record)
        print(
            f"{args.file}: differs in {difference}"
            if difference
            else f"{args.file}: all {len(record.entries)} commands play the same"
        )
        return 1 if difference else 0
    from game.cli.window import open_window
    from game.ui.modes.replay.scene import watch

    with open_window(args) as app:
        watch(app, record, archive.files())
        app.run()
    return 0
