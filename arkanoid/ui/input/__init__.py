"""Turns what the devices report into commands for menus and controls for paddles."""
