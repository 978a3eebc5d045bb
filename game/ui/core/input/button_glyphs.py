"""The characters that stand for a gamepad's buttons in text. `button_pictures.py` draws them."""

A, B, X, Y = "ⒶⒷⓍⓎ"
LB, RB, LT, RT = "⬖⬗⬘⬙"
VIEW, START = "⧉☰"
LEFT_STICK, RIGHT_STICK, LEFT_CLICK, RIGHT_CLICK = "ⓁⓇ🅛🅡"
CROSS, UP, DOWN, LEFT, RIGHT = "✜⮝⮟⮜⮞"
