"""Shows a window's frames and waits for the display. Each system's folder has its own subclass of `Driver`."""
