"""The demo, in which bots play both sides, and the silent battle behind the title screen."""
