"""Opens a real window, and stores what it shows of several screens in the file that the first argument names."""

import random
import sys

import numpy
import pygame
from campaign.last_ship import new_run
from screenplay import Player

from game.ui.screens.title import TitleScreen
from game.ui.shell.campaign_flow import show_campaign
from game.ui.shell.main_loop import MainLoop


class Photographer(Player):
    def __init__(self):
        self.app, self.pictures = MainLoop(), {}
        self.app.settings.speed, self.app.settings.reduced_motion = "instant", True

    def take(self, name):
        for _ in range(30):
            self.look()
        self.app.window.flip()
        self.pictures[name] = pygame.surfarray.array3d(self.app.window.native.get_surface())


random.seed(0)
player = Photographer()
player.app.show(TitleScreen(player.app))
player.take("title")
player.press("Skirmish")
player.take("skirmish")
show_campaign(player.app, new_run())
player.take("campaign")
player.stage(survivors=[{"name": "Ilse", "at": [18, 10]}], mobs=[{"at": [[30, 10]]}])
player.take("battle")
player.key("escape")
player.take("pause")
numpy.savez(sys.argv[1], alpha_mask=player.app.window.native.get_surface().get_masks()[3] % 2**32, **player.pictures)
