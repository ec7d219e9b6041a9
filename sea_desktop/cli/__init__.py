"""The commands. Qt is imported only to open the window."""
