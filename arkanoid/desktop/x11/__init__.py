"""The window, display, keyboard and screensaver under X11 or XWayland."""
