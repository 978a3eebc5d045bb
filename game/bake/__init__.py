"""The offline baker of art and sound: `python -m game.bake`. The game itself never imports it."""
