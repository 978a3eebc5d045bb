"""The menu base classes, and the dialogs that several screens share."""
