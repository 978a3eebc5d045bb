"""The squad's tools. Each costs one action, and none takes a roll."""

from game.traits.tools import drag, lines, lure, pinning_shot, shove

ABILITIES = lure.ABILITIES | shove.ABILITIES | pinning_shot.ABILITIES | drag.ABILITIES | lines.ABILITIES
