"""The window, display, events and console on Windows."""
