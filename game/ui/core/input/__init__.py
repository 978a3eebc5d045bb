"""Turns the keyboard, the mouse and gamepads into named commands. No screen reads pygame's events itself."""
