"""Turns keys, the mouse and gamepads into messages that are the same on every system."""
