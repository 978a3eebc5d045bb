"""What every screen is drawn with: colours, type, icons, panels and widgets."""
