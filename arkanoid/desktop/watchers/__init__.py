"""The watchers that come with the loop: the frame log, the history of frames, and the overlays that show it."""
