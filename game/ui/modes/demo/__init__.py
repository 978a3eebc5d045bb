"""The bot's battle behind the title screen."""
