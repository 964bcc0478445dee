"""The window, display and gamepads on macOS. This follows pyglet's source, and has never run on a Mac."""
